package language

import (
	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/rules/internal/declared"
)

// ZeroLengthArray finds arrays with no elements.
var ZeroLengthArray = &analyzer.Analyzer{
	Name:    "zero-length-array",
	Summary: "an array has no elements",
	Doc: "C99, and so OpenCL C, requires an array to have at least one element. `T a[0]` and `T a[] = {}` are GNU extensions. " +
		"Clang's front end takes them, but SPIR-V, which Intel's and Mesa's compilers go through, has no such type, " +
		"and every access to one is out of bounds.\n\n" +
		"Give the array its real length. In a union, that is the length that covers the other members. " +
		"Where a macro may make the length 0, put the declaration under `#if`.",
	Bad: `typedef union {
    uchar letter[8];
    uint word[0];
} plate_t;
`,
	Good: `typedef union {
    uchar letter[8];
    uint word[2];
} plate_t;
`,
	Reports:  []string{"https://github.com/openwall/john/issues/5877", "https://github.com/KhronosGroup/SPIRV-LLVM-Translator/issues/417"},
	Group:    analyzer.Language,
	Severity: analyzer.Warning,
	Run:      zeroLengthArray,
}

func zeroLengthArray(pass *analyzer.Pass) any {
	for _, o := range pass.Decl.Info().Objects {
		if o.Declarator != nil && len(o.Declarator.Derivations) > 0 && hasZeroLength(o) {
			pass.Reportf(declared.Where(o), "%s is an array of no elements, which OpenCL C forbids and drivers that go through SPIR-V, "+
				"such as Intel's and Mesa's, may refuse; give it its real length", declared.Name(o))
		}
	}
	return nil
}

func hasZeroLength(o *ast.Object) bool {
	for _, derivation := range o.Declarator.Derivations {
		if derivation.Kind != types.Array {
			continue
		}
		if derivation.Len == nil {
			if list, ok := o.Declarator.Init.(*ast.InitList); ok && len(list.Values) == 0 {
				return true
			}
		} else if length, known := check.IntValue(derivation.Len); known && length == 0 {
			return true
		}
	}
	return false
}
