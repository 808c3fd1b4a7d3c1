package declared

import (
	"slices"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/rules/internal/layout"
	"github.com/cllint/cllint/rules/internal/needs"
)

// Sources that are also built as C or CUDA write their qualifiers as macros, which are empty in those builds:
//
//	#ifdef USE_OPENCL
//	#define GLOBAL __global
//	#else
//	#define GLOBAL
//	#endif
//
// With no flags a pass may take that branch. A qualifier that is missing there is no fault, and the pass that takes the
// other branch checks the same declaration with it.

// Erased reports whether o, which may be nil, is declared with a macro that is __kernel or an address space under other
// conditions, and is not here.
func Erased(pass *analyzer.Pass, o *ast.Object) bool {
	for ; o != nil && o.Specifiers != nil && !pass.Settings.Strict; o = o.Specifiers.Typedef {
		if o.Specifiers.First.IsValid() && mentionsErased(pass.Map, token.Range{First: o.Specifiers.First, Last: Where(o).Last}) {
			return true
		}
	}
	return false
}

// ErasedIn is Erased for the casts in x, and for the variables, members and functions that it names.
func ErasedIn(pass *analyzer.Pass, x ast.Expr) (found bool) {
	ast.Inspect(x, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.Cast:
			found = found || !pass.Settings.Strict && mentionsErased(pass.Map, token.Range{First: node.Open, Last: node.To.Range().Last})
		case *ast.Ident:
			found = found || Erased(pass, node.Object)
		case *ast.Member:
			if node.Field != nil {
				member, _ := node.Field.Declaration.(*ast.Object)
				found = found || Erased(pass, member)
			}
		}
		return !found
	})
	return found
}

func mentionsErased(m *preprocess.Map, r token.Range) bool {
	span, file := m.Span(m.UseSite(r)), m.FileAt(r.First)
	if span.File != file.File {
		return false
	}
	first, last := layout.TokenBefore(file, span.Start), layout.TokenBefore(file, span.End-1)
	if first < 0 || last < first {
		return false
	}
	// An empty macro in front left no token in the range, and nor did one whose argument starts it.
	for first > 0 && file.Tokens[first-1].Kind.IsWord() ||
		first > 1 && file.Tokens[first-1].Kind == token.LParen && file.Tokens[first-2].Kind == token.Ident && m.Macro(file.Tokens[first-2].Name) != nil {
		first--
	}
	if !slices.ContainsFunc(file.Tokens[first:last+1], func(t token.Token) bool { return t.Kind.IsWord() && m.Macro(t.Name) != nil }) {
		return false
	}
	seen := map[token.Name]bool{}
	var isErased func(t token.Token) bool
	isErased = func(t token.Token) bool {
		if !t.Kind.IsWord() || seen[t.Name] {
			return false
		}
		seen[t.Name] = true
		macro := m.Macro(t.Name)
		if macro == nil || macro.Predefined {
			return false
		}
		return !slices.ContainsFunc(macro.Body, isQualifier) && (isQualifier(t) || isEverQualifier(m, t.Name)) || slices.ContainsFunc(macro.Body, isErased)
	}
	return slices.ContainsFunc(file.Tokens[first:last+1], isErased)
}

// isQualifier leaves out __private, whose absence may be all that makes the generic reading differ.
func isQualifier(t token.Token) bool {
	return t.Kind == token.Kernel || t.Kind == token.Global || t.Kind == token.Constant || t.Kind == token.Local
}

var qualifierMacros needs.Memo[map[token.Name]bool]

func isEverQualifier(m *preprocess.Map, name token.Name) bool {
	return slices.ContainsFunc(m.Files(), func(file *preprocess.File) bool {
		return qualifierMacros.Of(file, func(file *preprocess.File) map[token.Name]bool {
			names := map[token.Name]bool{}
			for _, macro := range file.Definitions() {
				if slices.ContainsFunc(macro.Body, isQualifier) {
					names[macro.Name] = true
				}
			}
			return names
		})[name]
	})
}
