package core

import (
	"slices"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/token"
)

// typeMayVary reports whether other macros could give x, which stands at use, another type. A pass sees the code
// under one set of macros, and a safe fix is right under all of them.
func typeMayVary(pass *analyzer.Pass, x ast.Expr, use token.Pos) bool {
	v := variation{pass, pass.Map.Branches(use)}
	return v.expr(x)
}

// A variation looks for parts of a type that come from the build options, or from a branch that does not hold the use too.
type variation struct {
	pass   *analyzer.Pass
	around []*preprocess.Branch
}

func (v variation) at(pos token.Pos) bool {
	return slices.ContainsFunc(v.pass.Map.Branches(pos), func(b *preprocess.Branch) bool { return !slices.Contains(v.around, b) })
}

// spelled reports whether the token at pos is under such a branch or comes from a macro, whose name may be pasted
// together from the options.
func (v variation) spelled(pos token.Pos) bool {
	return v.at(pos) || slices.ContainsFunc(v.pass.Map.Expansions(pos), func(e preprocess.Expansion) bool {
		return e.Macro.Function || slices.ContainsFunc(v.pass.Settings.Macros, func(o preprocess.MacroOption) bool { return o.Name == e.Macro.Name.String() })
	})
}

func (v variation) specifiers(s *ast.Specifiers) bool {
	for ; s != nil; s = s.Typedef.Specifiers {
		if s.Typeof != nil || s.TypeName.IsValid() && v.spelled(s.TypeName.Pos) {
			return true
		}
		if s.Typedef == nil {
			break
		}
		if v.declarator(s.Typedef) {
			return true
		}
	}
	return false
}

// declarator also counts a vector whose width an attribute gives, since that is often a macro.
func (v variation) declarator(o *ast.Object) bool {
	return o.Specifiers != nil && (v.at(o.Pos()) || o.Attribute("ext_vector_type") != nil || o.Attribute("vector_size") != nil)
}

func (v variation) object(o *ast.Object) bool { return v.declarator(o) || v.specifiers(o.Specifiers) }

func (v variation) expr(x ast.Expr) (varies bool) {
	ast.Inspect(x, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.Index:
			varies = varies || v.expr(node.X) // the index has no say in the type
			return false
		case *ast.Ident:
			varies = varies || v.spelled(node.Pos) || v.object(node.Object)
		case *ast.Member:
			if varies = varies || v.spelled(node.Name.Pos); node.Field != nil {
				member, ok := node.Field.Declaration.(*ast.Object)
				varies = varies || !ok || v.object(member)
			}
		case *ast.Specifiers:
			varies = varies || v.specifiers(node)
		}
		return !varies
	})
	return varies
}
