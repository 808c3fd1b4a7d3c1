package portability

import (
	"fmt"
	"strings"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/rules/internal/needs"
)

// LongLong finds the reserved types long long and long double, and their literals.
var LongLong = &analyzer.Analyzer{
	Name:    "long-long",
	Summary: "the reserved type `long long`, or a literal of it",
	Doc: "In OpenCL C `long` has 64 bits on every device, and `long long` is reserved for 128. Some NVIDIA and Intel compilers " +
		"refuse it or crash, and SPIR-V cannot express it. Those that accept it give it 16 bytes, so a buffer or struct no " +
		"longer matches the host's, and a product with a `ULL` literal no longer wraps at 64 bits. `long double` is reserved too.\n\n" +
		"Write `long`, `ulong` and the suffixes `L` and `UL`. `--unsafe-fixes` does that. " +
		"A file gets one finding for its types and one for its literals.",
	Bad:  "__kernel void step_seed(__global unsigned long long *seed)\n{\n    seed[get_global_id(0)] *= 6364136223846793005UL;\n}\n",
	Good: "__kernel void step_seed(__global unsigned long *seed)\n{\n    seed[get_global_id(0)] *= 6364136223846793005UL;\n}\n",
	Reports: []string{
		"https://github.com/GPUOpen-Tools/compressonator/pull/209",
		"https://github.com/intel/intel-graphics-compiler/issues/405",
		"https://github.com/KhronosGroupArchives/WebCL-conformance/issues/61",
	},
	Group:    analyzer.Vendor,
	Severity: analyzer.Warning,
	Run:      longLong,
}

func isReserved(t *types.Type) bool {
	return t != nil && (t.Kind == types.LongLong || t.Kind == types.ULongLong || t.Kind == types.LongDouble)
}

func longLong(pass *analyzer.Pass) any {
	const reserved = "is reserved for 128 bits, and some NVIDIA, Intel and Mesa compilers refuse it"
	info := pass.Decl.Info()
	for _, s := range info.Specifiers {
		if first := s.Keyword(token.Long); isReserved(s.Type) && first.IsValid() && !isForOneVendor(pass, first.Pos) {
			wrong, right := "long long", "long"
			switch s.Type.Kind {
			case types.ULongLong:
				wrong, right = "unsigned long long", "unsigned long"
			case types.LongDouble:
				wrong, right = "long double", "double"
			}
			d := analyzer.Diagnostic{Range: first.Range(), Fold: "type", Message: fmt.Sprintf("'%s' %s; write '%s', which has 64", wrong, reserved, right)}
			if second, ok := keywordAfter(s, first); ok {
				d.Range.Last = second.Pos
				d.Fixes = unsafe(pass.Replace(d.Range, second.String()))
			}
			pass.Report(d)
		}
	}
	for _, literal := range info.Literals {
		if isReserved(literal.Type()) && !isForOneVendor(pass, literal.Pos) {
			text := literal.String()
			last := strings.LastIndexAny(text, "lL")
			better := text[:last] + text[last+1:]
			pass.Report(analyzer.Diagnostic{Range: literal.Range(), Fold: "literal", Fixes: unsafe(pass.Replace(literal, better)),
				Message: fmt.Sprintf("the type of '%s' %s; write '%s', which has 64", text, reserved, better)})
		}
	}
	return nil
}

// keywordAfter returns the long or double that follows the first long at once.
func keywordAfter(s *ast.Specifiers, first token.Token) (token.Token, bool) {
	for i, next := range s.Keywords[1:] {
		if s.Keywords[i] == first {
			return next, next.Kind == token.Long || next.Kind == token.Double
		}
	}
	return token.Token{}, false
}

// isForOneVendor reports whether the token at pos is only compiled once a macro has named the vendor, so that its
// author knows what that compiler does.
func isForOneVendor(pass *analyzer.Pass, pos token.Pos) bool {
	return pass.Map.Excluded(pass.Map.Branches(pos), needs.UnnamedVendor)
}
