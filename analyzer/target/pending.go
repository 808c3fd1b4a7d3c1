package target

// A Set is a choice of targets. The zero value is "portable": all current vendors.
type Set uint16

// ParseSet reads names such as "portable", "nvidia" and "legacy".
func ParseSet(names []string) (Set, error) { return 0, nil }

// Names returns the names of the targets in s.
func (s Set) Names() []string { return nil }

// PrivateBudget returns the bytes of private memory per work-item above which some target in s suffers.
func (s Set) PrivateBudget() int64 { return 1024 }

// Predefined returns the #define lines that open every unit in the base pass.
func Predefined(std Version, targets Set, buildOptions []string) string { return "" }

// A MacroRole says who decides whether a macro is defined.
type MacroRole uint8

// The roles of a macro.
const (
	HostMacro    MacroRole = iota // the host program: cllint knows nothing of it
	DeviceMacro                   // it differs between the targets or their devices: an extension, feature, version or vendor
	FixedMacro                    // every compiler among the targets agrees with Predefined, whether it is defined there or not
	ForeignMacro                  // it marks another language or a host compiler: CUDA, HIP, Metal, C++, an editor
)

// Role classifies a macro name, so that branch exploration knows which macros it may vary.
func Role(name string, std Version, targets Set) MacroRole { return HostMacro }
