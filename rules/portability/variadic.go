package portability

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/rules/internal/needs"
)

// VariadicMacro finds definitions of variadic macros before 3.0.
var VariadicMacro = &analyzer.Analyzer{
	Name:    "variadic-macro",
	Summary: "a macro with `...`, which OpenCL C forbids before 3.0",
	Doc: "Most compilers let variadic macros through, but the specification forbids them before 3.0. Intel's refuse the definition " +
		"itself, even if nothing uses it, and so does NVIDIA's under `-cl-std=CL1.2` or `CL2.0`.\n\n" +
		"Give the macro a fixed list of parameters, or pass the arguments in their own parentheses: `#define LOG(args) printf args`, " +
		"used as `LOG((\"%d\", x))`. A file gets one finding.",
	Bad:  "#define CALL(f, ...) f(__VA_ARGS__)\n\n" + callKernel,
	Good: "#define CALL(f, a, b) f(a, b)\n\n" + callKernel,
	Reports: []string{
		"https://github.com/StreamHPC/gromacs/issues/26",
		"https://github.com/clMathLibraries/clRNG/issues/17",
	},
	Setting:  `std = "CL3.0"`,
	Group:    analyzer.Vendor,
	Severity: analyzer.Warning,
	Scope:    analyzer.PerUnit,
	Run:      variadicMacro,
}

const callKernel = "__kernel void floor_at_zero(__global float *x)\n{\n    size_t i = get_global_id(0);\n    x[i] = CALL(fmax, x[i], 0.0f);\n}\n"

// variadicNames holds the name of each variadic macro that a file defines in any branch.
var variadicNames needs.Memo[[]token.Token]

func findVariadicNames(file *preprocess.File) (names []token.Token) {
	for _, macro := range file.Definitions() {
		if macro.Variadic {
			names = append(names, token.Token{Kind: token.Ident, Name: macro.Name, Pos: macro.Pos})
		}
	}
	return names
}

func variadicMacro(pass *analyzer.Pass) any {
	s := pass.Settings
	if s.Std >= target.CL30 || !s.Targets.Any(target.RefusesVariadicMacros) {
		return nil
	}
	for _, file := range pass.Map.Files() {
		for _, name := range variadicNames.Of(file, findVariadicNames) {
			if span := file.TokenSpan(name.Pos.Offset); isDefinedForAll(pass, file, name) {
				pass.Report(analyzer.Diagnostic{Span: span, Fold: "variadic", Message: fmt.Sprintf(
					"'%s' is a variadic macro, which OpenCL C forbids before 3.0 and which is refused on %s; give it a fixed list of parameters",
					name, s.Targets.With(target.RefusesVariadicMacros))})
			}
		}
	}
	return nil
}

// isDefinedForAll reports whether some build before 3.0 carries out a definition without having named the vendor.
// The definition is a fault even if nothing uses it, so no pass over untaken branches need show a difference.
func isDefinedForAll(pass *analyzer.Pass, file *preprocess.File, name token.Token) bool {
	b := file.BranchAt(name.Pos.Offset)
	if b == nil {
		return true
	}
	s := pass.Settings
	return !pass.Map.Excluded(pass.Map.Model().Enclosing(b), func(name token.Name) (int64, bool) {
		word := name.String()
		if value, known := since12(name); known {
			return value, true
		}
		if _, names := needs.UnnamedVendor(name); names || target.VersionOf(word) >= target.CL30 {
			return 0, true
		}
		if i := slices.IndexFunc(s.Macros, func(m preprocess.MacroOption) bool { return m.Name == word }); i >= 0 {
			value, err := strconv.ParseInt(s.Macros[i].Value, 0, 64)
			return value, s.Macros[i].Undefine || err == nil && value != 0
		}
		role := target.Role(word, s.Std, s.Targets)
		return 0, role == target.ForeignMacro || role == target.HostMacro && s.Strict
	})
}
