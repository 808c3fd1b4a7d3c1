package core

import (
	"slices"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// A pass sees the code under one set of macros, and a fix must be right under all of them. This file holds the tests for that.

// typeMayVary reports whether other macros could give x, which stands at use, another type.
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

func constantMemory(t *target.Target) int64 { return t.ConstantMemory }

// isOnlyRead reports whether every mention of a program-scope variable in its file, in any branch or macro, reads a
// value from it in a function. Then its address space shows in no pointer's type and in no other initializer.
func isOnlyRead(pass *analyzer.Pass, o *ast.Object) bool {
	file := pass.Map.FileAt(o.Pos())
	if len(pass.Map.Expansions(o.Pos())) > 0 {
		return false
	}
	holdsArrays := holdsArray(o.Type)
	hasKernel := slices.ContainsFunc(file.Tokens, func(t token.Token) bool { return t.Kind == token.Kernel })
	if holdsArrays && !hasKernel {
		return false // other files use it, and arrays are often passed on
	}
	macros := map[token.Name]bool{}
	for _, f := range pass.Map.Files() {
		for _, macro := range f.Definitions() {
			macros[macro.Name] = macros[macro.Name] || slices.ContainsFunc(macro.Body, func(t token.Token) bool { return t.Kind == token.Amp })
		}
	}
	var calls []bool // for each open parenthesis, whether it belongs to a macro that may take an address
	depth := 0
	for i, t := range file.Tokens {
		switch t.Kind {
		case token.LBrace:
			depth++
		case token.RBrace:
			depth--
		case token.LParen:
			calls = append(calls, i > 0 && macros[file.Tokens[i-1].Name] || len(calls) > 0 && calls[len(calls)-1])
		case token.RParen:
			calls = calls[:max(0, len(calls)-1)]
		}
		if t.Name != o.Name || t.Pos.Offset == o.Pos().Offset {
			continue
		}
		if depth <= 0 || len(calls) > 0 && calls[len(calls)-1] || followsAddressOf(file.Tokens[:i]) || decays(o.Type, file.Tokens[i+1:]) && !followsSizeof(file.Tokens[:i]) {
			return false
		}
	}
	return true
}

func holdsArray(t *types.Type) bool {
	return t.Kind == types.Array || t.IsRecord() && slices.ContainsFunc(t.Record.Fields, func(f *types.Field) bool { return holdsArray(f.Type) })
}

func trimOpenParens(before []token.Token) []token.Token {
	for len(before) > 0 && before[len(before)-1].Kind == token.LParen {
		before = before[:len(before)-1]
	}
	return before
}

func followsSizeof(before []token.Token) bool {
	before = trimOpenParens(before)
	return len(before) > 0 && before[len(before)-1].Kind == token.Sizeof
}

// followsAddressOf reports whether the tokens end in an & that may be unary.
func followsAddressOf(before []token.Token) bool {
	before = trimOpenParens(before)
	n := len(before)
	if n < 2 || before[n-1].Kind != token.Amp {
		return false
	}
	left := before[n-2].Kind
	isMacroBody := n > 2 && before[n-3].String() == "define"
	return left != token.Ident && left != token.Number && left != token.RBracket || isMacroBody
}

// decays reports whether the subscripts and members at the start of after leave an array of a variable of type t.
func decays(t *types.Type, after []token.Token) bool {
	for {
		switch {
		case t.Kind == types.Array && after[0].Kind == token.LBracket:
			end := 0
			for depth := 1; depth > 0; depth += nesting(after[end].Kind) {
				if end++; !after[end].IsValid() {
					return true
				}
			}
			t, after = t.Elem, after[end+1:]
		case t.IsRecord() && after[0].Kind == token.Dot:
			i := slices.IndexFunc(t.Record.Fields, func(f *types.Field) bool { return f.Name == after[1].Name })
			if i < 0 {
				return holdsArray(t)
			}
			t, after = t.Record.Fields[i].Type, after[2:]
		default:
			return holdsArray(t)
		}
	}
}
