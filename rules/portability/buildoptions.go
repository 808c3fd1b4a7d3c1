package portability

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/internal/spell"
)

// BuildOptions judges the options that the host gives clBuildProgram.
var BuildOptions = &analyzer.Analyzer{
	Name:    "build-options",
	Summary: "a build option that is mistyped, one vendor's, or meant for the host's compiler",
	Doc: "A driver that does not know an option fails the build with `CL_INVALID_BUILD_OPTIONS`, and only those of the " +
		"specification are known to all. This rule reads `--build-options` and `build-options` in `cllint.toml`, and reports:\n\n" +
		"- an unknown option or version, with the nearest known one;\n" +
		"- a typographic dash, as pasted from a web page;\n" +
		"- one vendor's option, such as `-cl-nv-verbose` or `-O3`, unless that vendor is the only target;\n" +
		"- flags for the host's compiler, which reach the device's when a build system passes on its `CFLAGS`. " +
		"AMD's accepts `-fstack-protector`, and its back end then fails with an address-space mismatch;\n" +
		"- an option for `clLinkProgram`, or one that the version lacks.\n\n" +
		"Have the host add a vendor's option only when it finds that vendor.",
	Bad:      "// options: -cl-fast-math\n" + clearKernel,
	Good:     "// options: -cl-fast-relaxed-math\n" + clearKernel,
	Group:    analyzer.Vendor,
	Severity: analyzer.Warning,
	Scope:    analyzer.PerUnit,
	Run:      buildOptions,
}

const clearKernel = "__kernel void clear(__global float *x)\n{\n    x[get_global_id(0)] = 0.0f;\n}\n"

// standardOptions lists the specification's options for clBuildProgram, beside -D, -I and -cl-std.
var standardOptions = [...]struct {
	name  string
	since target.Version
}{
	{"-cl-single-precision-constant", target.CL10}, {"-cl-denorms-are-zero", target.CL10}, {"-cl-opt-disable", target.CL10},
	{"-cl-mad-enable", target.CL10}, {"-cl-no-signed-zeros", target.CL10}, {"-cl-unsafe-math-optimizations", target.CL10},
	{"-cl-finite-math-only", target.CL10}, {"-cl-fast-relaxed-math", target.CL10}, {"-cl-strict-aliasing", target.CL10},
	{"-w", target.CL10}, {"-Werror", target.CL10}, {"-cl-fp32-correctly-rounded-divide-sqrt", target.CL12},
	{"-cl-kernel-arg-info", target.CL12}, {"-cl-uniform-work-group-size", target.CL20}, {"-g", target.CL20},
}

// vendorOptions lists the starts of options that only some vendors know.
var vendorOptions = [...]struct {
	prefixes string
	who      target.Set
}{
	{"-cl-nv- -nv-", target.NVIDIA},
	{"-fdisable-avx -fenable-avx -fbin- -fno-bin- -fper-pointer-uav -fno-alias -save-temps -legacy -mllvm -Wb, -Wf, -Wh, -mcumode " +
		"-mwavefrontsize64 -mcode-object-version -cl-amd- -O", target.AMD},
	{"-cl-intel- -ze- -igc_opts -dump-opt-llvm -gline-tables-only -profiling -cl-take-global-address -cl-no-subgroup-ifp", target.Intel},
	{"-cl-auto-vectorize- -cl-apple-", target.Apple},
	{"-qcom- -cl-qcom-", target.Adreno},
	{"-cl-arm- -fkernel-vectorizer -fno-kernel-vectorizer -fkernel-unroller -fno-kernel-unroller", target.Mali},
}

// hostOptions lists the starts of options for a host's C compiler or linker.
const hostOptions = "-f -m -W -std= -pthread -pipe -pedantic -g -l -L -isystem -shared -static -specs -arch"

func buildOptions(pass *analyzer.Pass) any {
	s := pass.Settings
	for i := 0; i < len(s.BuildOptions); i++ {
		option := s.BuildOptions[i]
		problem, severity := judgeOption(s, option)
		if problem != "" {
			pass.Report(analyzer.Diagnostic{Span: optionSpan(s, option), Severity: severity, Message: fmt.Sprintf("%q %s", option, problem)})
		}
		// The value of an option that is not the specification's is no second mistake.
		if i+1 < len(s.BuildOptions) && !isStandard(option) && (option == "-mllvm" || option == "-Xclang" || !startsWithDash(s.BuildOptions[i+1])) {
			i++
		}
	}
	return nil
}

func isStandard(option string) bool {
	for _, known := range standardOptions {
		if known.name == option {
			return true
		}
	}
	return false
}

func isDash(c rune) bool { return unicode.Is(unicode.Dash, c) || c == '\u00ad' }

func startsWithDash(option string) bool { return strings.IndexFunc(option, isDash) == 0 }

func hasPrefixIn(option, prefixes string) bool {
	return slices.ContainsFunc(strings.Fields(prefixes), func(prefix string) bool { return strings.HasPrefix(option, prefix) })
}

func judgeOption(s *analyzer.Settings, option string) (problem string, severity analyzer.Severity) {
	plain := strings.Map(func(c rune) rune {
		if isDash(c) {
			return '-'
		}
		return c
	}, option)
	if plain != option {
		return fmt.Sprintf("has a typographic dash, so no driver knows it; write %q", plain), analyzer.Error
	}
	var names []string
	for _, known := range standardOptions {
		if names = append(names, known.name); known.name != option {
			continue
		}
		if old := s.Targets.Where(func(t *target.Target) bool { return t.Newest < known.since }); old != nil && s.Std < known.since {
			return fmt.Sprintf("came with OpenCL %s, so it may be refused on %s; pass it only to newer devices", known.since.Number(), old), analyzer.Warning
		}
		return "", 0
	}
	for _, own := range vendorOptions {
		if !hasPrefixIn(option, own.prefixes) {
			continue
		}
		if s.Targets == own.who {
			return "", 0
		}
		if severity = analyzer.Warning; !s.Targets.Has(own.who) {
			severity = analyzer.Error
		}
		return fmt.Sprintf("is known to %s, and other vendors refuse it; pass it only to that vendor's devices", own.who.Targets()), severity
	}
	version, isStd := strings.CutPrefix(option, "-cl-std=")
	switch nearest := spell.Closest(option, append(names, "-cl-std=CL1.2", "-cl-std=CL2.0", "-cl-std=CL3.0")); {
	case isStd && strings.HasPrefix(strings.ToUpper(version), "CLC++"):
		return "asks for C++ for OpenCL, which few drivers have and cllint does not read", analyzer.Warning
	case isStd:
		return "names no version of OpenCL C; use CL1.1, CL1.2, CL2.0, CL3.0 or CL3.1", analyzer.Error
	case option == "-create-library" || option == "-enable-link-options":
		return "is for clLinkProgram, so clBuildProgram refuses it; remove it", analyzer.Error
	case hasPrefixIn(option, "-fstack-protector -fstack-clash-protection -fcf-protection -ftrivial-auto-var-init"):
		return "hardens host code: most drivers refuse it, and AMD's back end can fail on it; keep the host's flags out of device builds", analyzer.Warning
	case hasPrefixIn(option, hostOptions+" -x -X -spir-std"):
		return "is not OpenCL's, so drivers such as NVIDIA's and PoCL refuse it; keep the host compiler's flags out of device builds", analyzer.Warning
	case nearest != "" && len(option) > len("-cl"):
		return fmt.Sprintf("is unknown, so drivers refuse it; did you mean %q?", nearest), analyzer.Error
	}
	return "is unknown, so drivers refuse it; remove it", analyzer.Warning
}

// optionSpan returns where an option is written. One from the command line is in no file that a user can edit.
func optionSpan(s *analyzer.Settings, option string) source.Span {
	span := s.BuildOptionsAt
	if span.File == nil || !strings.Contains(span.Text(), option) {
		return source.Span{File: &source.File{Virtual: true}}
	}
	span.Start += strings.Index(span.Text(), option)
	span.End = span.Start + len(option)
	return span
}
