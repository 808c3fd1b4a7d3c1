// Package dialect says under which versions of the language a piece of code may be read. Some code is right only with a
// feature that came with 2.0, some only without it, and the settings seldom rule out either.
package dialect

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/rules/internal/needs"
)

// A Feature is a part of the language that came with 2.0.
type Feature struct {
	// macro is set if 3.0 made the feature optional.
	macro string
	// onRequest marks one that no compiler offers unless the host asks for a version.
	onRequest bool
}

// The features. All but those on request build on NVIDIA with no options (measured with driver 580).
var (
	GenericSpace    = Feature{macro: "__opencl_c_generic_address_space"}
	GlobalVariables = Feature{macro: "__opencl_c_program_scope_global_variables"}
	StaticLocals    = Feature{}
	// NestedPointers lets a kernel's arguments hold pointers.
	NestedPointers = Feature{onRequest: true}
)

// Readings is a set of the two ways to read code.
type Readings uint8

// The readings.
const (
	Without Readings = 1 << iota // as in 1.2
	With                         // as in 2.0
	Both    = Without | With
)

// Allowed returns the readings that the settings, and the conditionals around pos, leave open.
func Allowed(pass *analyzer.Pass, pos token.Pos, feature Feature) Readings {
	s, std := pass.Settings, needs.Std(pass.Settings)
	switch {
	case std != target.AnyVersion && std < target.CL20:
		return Without
	case std == target.CL20, std > target.CL20 && feature.macro == "", slices.Contains(s.Requires, feature.macro):
		return With
	case isGuarded(pass, pos, feature), std == target.AnyVersion && needs.Means20(pass.Map, pos):
		return With
	case std > target.CL20 || feature.onRequest:
		return Both
	case s.Targets.Every(target.GenericByDefault):
		return With
	case s.Targets.Any(target.GenericByDefault):
		return Both
	}
	return Without
}

// isGuarded reports whether no compiler that lacks the feature gets to see the token at pos as this pass does.
func isGuarded(pass *analyzer.Pass, pos token.Pos, feature Feature) bool {
	// Where the source tests the feature's macro, the test may have emptied its macros for address spaces, or led to an
	// #error. Another pass takes the other branch.
	if feature.macro != "" && !pass.Settings.Strict && macroValue(pass, feature.macro) != 0 && isTested(pass, token.Intern(feature.macro)) {
		return true
	}
	noVersion := needs.Std(pass.Settings) == target.AnyVersion
	if noVersion && refusesOlder(pass) {
		return true
	}
	branches := pass.Map.Branches(pos)
	if len(branches) == 0 {
		// If this pass chose a later version, the declarations in reach may be that version's. The base pass saw this code too.
		return noVersion && max(macroValue(pass, "__OPENCL_C_VERSION__"), macroValue(pass, "__OPENCL_VERSION__")) >= int(target.CL20)
	}
	// Old compilers lack CL_VERSION_2_0, and recent ones define it under any version. Authors count on either.
	return pass.Map.Excluded(branches, lacking(feature, noVersion, 0)) || pass.Map.Excluded(branches, lacking(feature, noVersion, target.CL20))
}

// lacking describes a compiler without the feature, on which CL_VERSION_2_0 has the given value.
func lacking(feature Feature, noVersion bool, version20 target.Version) preprocess.Device {
	return func(name token.Name) (int64, bool) {
		switch name.String() {
		case feature.macro:
			return 0, true
		case "__OPENCL_C_VERSION__", "__OPENCL_VERSION__":
			return int64(target.CL12), noVersion
		case "CL_VERSION_2_0":
			return int64(version20), noVersion
		case target.NVIDIACompiler:
			return 0, noVersion && !feature.onRequest
		}
		// A host that has queried the device passes on what it found, in a macro that says so.
		vendors := needs.VendorsOf(name)
		isNVIDIA := len(vendors) == 1 && vendors[0].Quirks&target.GenericByDefault != 0
		return 0, noVersion && (isNVIDIA && !feature.onRequest || needs.Holds(name, "CL2", "CL_2", "CL_C_2", "SVM", "GENERIC_ADDR", "GENERIC_AS"))
	}
}

func isTested(pass *analyzer.Pass, macro token.Name) bool {
	return slices.ContainsFunc(pass.Map.Files(), func(file *preprocess.File) bool {
		return slices.ContainsFunc(file.Branches, func(b *preprocess.Branch) bool { return slices.Contains(b.OwnNames(), macro) })
	})
}

// refusesOlder reports whether an #error stops every compiler before 2.0.
func refusesOlder(pass *analyzer.Pass) bool {
	since20 := needs.Need{Requirement: builtins.Requirement{Since: target.CL20}}
	return !pass.Map.Incomplete() && !pass.Settings.Targets.Every(target.GenericByDefault) && needs.NewJudge(pass).Gap(since20) == nil
}

func macroValue(pass *analyzer.Pass, name string) (value int) {
	if macro := pass.Map.Macro(token.Intern(name)); macro != nil && len(macro.Body) == 1 {
		value, _ = strconv.Atoi(macro.Body[0].String())
	}
	return value
}

// A Verdict is the outcome for code that some readings refuse.
type Verdict struct {
	// Refusing holds the allowed readings that refuse the code. If it is empty there is nothing to report.
	Refusing Readings
	Severity analyzer.Severity
	// Who is a clause for the message, such as "OpenCL C 1.2 refuses it".
	Who string
}

// Judge gives the verdict on the code at pos, which the readings in refusing refuse.
func Judge(pass *analyzer.Pass, pos token.Pos, feature Feature, refusing Readings) Verdict {
	if refusing == Both {
		return Verdict{Both, analyzer.Error, "every compiler refuses it"}
	}
	allowed := Allowed(pass, pos, feature)
	v := Verdict{Refusing: refusing & allowed, Severity: analyzer.Warning}
	if v.Refusing == allowed {
		v.Severity = analyzer.Error
	}
	switch v.Refusing {
	case Without:
		v.Who = whoLacks(pass.Settings, feature)
	case With:
		v.Who = whoHas(pass.Settings, feature)
	}
	return v
}

// Report reports d as severely as the verdict says.
func (v Verdict) Report(pass *analyzer.Pass, d analyzer.Diagnostic) {
	if v.Refusing != 0 {
		d.Severity = v.Severity
		pass.Report(d)
	}
}

func whoLacks(s *analyzer.Settings, feature Feature) string {
	switch std := needs.Std(s); {
	case std > target.CL20:
		return fmt.Sprintf("devices without %s refuse it", feature.macro)
	case std != target.AnyVersion:
		return fmt.Sprintf("OpenCL C %s refuses it", std.String()[2:])
	case feature.onRequest:
		return "compilers refuse it without -cl-std=CL2.0"
	case s.Targets == target.Portable:
		return "every vendor but NVIDIA refuses it without -cl-std=CL2.0"
	}
	strict := s.Targets.Where(func(t *target.Target) bool { return t.Quirks&target.GenericByDefault == 0 })
	return fmt.Sprintf("it is refused on %s without -cl-std=CL2.0", strict)
}

func whoHas(s *analyzer.Settings, feature Feature) string {
	switch std := needs.Std(s); {
	case std > target.CL20:
		return fmt.Sprintf("devices with %s refuse it", feature.macro)
	case std == target.AnyVersion && s.Targets.Any(target.GenericByDefault):
		return "OpenCL C 2.0 refuses it, as does NVIDIA without -cl-std"
	}
	return "OpenCL C 2.0 refuses it"
}
