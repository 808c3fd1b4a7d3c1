package portability

import (
	"fmt"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/rules/internal/needs"
)

// InlineWithoutStatic finds functions that have only an inline definition.
var InlineWithoutStatic = &analyzer.Analyzer{
	Name:    "inline-without-static",
	Summary: "a plain `inline` function, which leaves no symbol to link",
	Doc: "OpenCL C follows C99, where a function that is only ever declared `inline` has no external definition. If the compiler " +
		"chooses to keep a call, as it does for a large function or under `-cl-opt-disable`, linking fails with an undefined " +
		"symbol. Which calls it keeps differs between vendors and releases.\n\n" +
		"Write `static inline`. `--unsafe-fixes` does that; it is unsafe because 1.1 drivers refuse `static`, and for those " +
		"the cure is to drop `inline`. A function that is `always_inline`, or has a declaration without `inline`, is sound, and a " +
		"project that redefines `inline` in any branch has dealt with it. A file gets one finding.",
	Bad:      "inline float square(float x)\n{\n    return x * x;\n}\n\n" + squaresKernel,
	Good:     "static inline float square(float x)\n{\n    return x * x;\n}\n\n" + squaresKernel,
	Reports:  []string{"https://github.com/darktable-org/darktable/pull/9359"},
	Group:    analyzer.Vendor,
	Severity: analyzer.Warning,
	Scope:    analyzer.PerUnit,
	Run:      inlineWithoutStatic,
}

const squaresKernel = "__kernel void squares(__global float *x)\n{\n    size_t i = get_global_id(0);\n    x[i] = square(x[i]);\n}\n"

func inlineWithoutStatic(pass *analyzer.Pass) any {
	s := pass.Settings
	refusesStatic := before12(s) || s.Targets.Any(target.RefusesStatic)
	for _, decl := range pass.Unit.Reachable(pass.Functions...) {
		f := decl.Function
		if !f.Inline || f.Static || f.Extern || f.Kernel || f.MaybeKernel {
			continue
		}
		keywords := inlineKeywords(pass, f)
		if keywords == nil || needs.Defines(pass.Map, keywords[0].Name) {
			continue
		}
		// An author who picks the spelling by version or vendor knows what that compiler does.
		if branches := pass.Map.Branches(keywords[0].Pos); pass.Map.Excluded(branches, needs.UnnamedVendor) || pass.Map.Excluded(branches, since12) {
			continue
		}
		advice, fix := "write 'static inline'", analyzer.SuggestedFix{Message: "add 'static'", Unsafe: true}
		if refusesStatic {
			advice, fix.Message = "drop 'inline', since OpenCL C 1.1 has no 'static'", "drop 'inline'"
		}
		d := analyzer.Diagnostic{Range: keywords[0].Range(), Fold: "inline", Message: fmt.Sprintf(
			"'%s' is inline but not static, so it leaves no symbol, and linking fails on any compiler that keeps a call; %s", f.Name, advice)}
		for _, keyword := range keywords {
			if span, ok := pass.Map.Editable(keyword.Range()); ok {
				fix.Edits = append(fix.Edits, inlineEdit(span, refusesStatic))
			}
		}
		if len(fix.Edits) == len(keywords) {
			d.Fixes = []analyzer.SuggestedFix{fix}
		}
		pass.Report(d)
	}
	return nil
}

func inlineEdit(keyword source.Span, drop bool) analyzer.Edit {
	if !drop {
		return analyzer.Edit{Span: keyword, NewText: "static " + keyword.Text()}
	}
	if keyword.End < len(keyword.File.Text) && keyword.File.Text[keyword.End] == ' ' {
		keyword.End++
	}
	return analyzer.Edit{Span: keyword}
}

// since12 is the preprocess.Device of a compiler for 1.2.
func since12(name token.Name) (int64, bool) {
	word := name.String()
	return int64(target.CL12), word == "CL_VERSION_1_2" || target.Values(word, target.AnyVersion, target.Portable) != nil
}

// inlineKeywords returns the inline of a definition and then those of the function's other declarations.
// It returns nil if any of them may give the function a symbol, or have all its calls inlined.
func inlineKeywords(pass *analyzer.Pass, definition *ast.Object) []token.Token {
	keywords := []token.Token{definition.Specifiers.Keyword(token.Inline)}
	for o := pass.Unit.Lookup(definition.Name); o != nil && o.Specifiers != nil; o = o.Previous {
		if defined := pass.Unit.Definition(o); o != definition && (defined == nil || defined.Function != definition) {
			continue // another overload
		}
		s := o.Specifiers
		if !s.Has(token.Inline) || s.Has(token.Extern) || len(s.Assumed) > 0 || len(o.Declarator.Assumed) > 0 ||
			o.Attribute("always_inline") != nil || o.Attribute("gnu_inline") != nil {
			return nil
		}
		if o != definition {
			keywords = append(keywords, s.Keyword(token.Inline))
		}
	}
	if !keywords[0].IsValid() {
		return nil
	}
	return keywords
}
