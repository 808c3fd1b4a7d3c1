package core

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/rules/internal/layout"
	"github.com/cllint/cllint/rules/internal/needs"
)

// A mentionIndex lists where a file names things, in all of its branches and macros.
type mentionIndex struct {
	byName map[token.Name][]mention
	// hasKernel and hasSpace say that the code spells __kernel or an address space, so it is never built as C or CUDA.
	hasKernel, hasSpace bool
}

type mention struct {
	index int // of the token
	// exposed marks a mention outside any function, or in an argument of a macro that may take an address.
	exposed bool
}

var mentions needs.Memo[*mentionIndex]

func indexMentions(file *preprocess.File) *mentionIndex {
	index := &mentionIndex{byName: map[token.Name][]mention{}}
	for _, t := range layout.Code(file) {
		index.hasKernel, index.hasSpace = index.hasKernel || t.Kind == token.Kernel, index.hasSpace || t.Kind.IsAddressSpace()
	}
	takesAddress := map[token.Name]bool{}
	for _, macro := range file.Definitions() {
		if slices.ContainsFunc(macro.Body, func(t token.Token) bool { return t.Kind == token.Amp }) {
			takesAddress[macro.Name] = true
		}
	}
	depth, inMacro := 0, []bool{false} // for each open parenthesis
	for i, t := range file.Tokens {
		switch top := len(inMacro) - 1; t.Kind {
		case token.LBrace, token.RBrace:
			depth += nesting(t.Kind)
		case token.LParen:
			inMacro = append(inMacro, inMacro[top] || i > 0 && takesAddress[file.Tokens[i-1].Name])
		case token.RParen:
			inMacro = inMacro[:max(1, top)]
		case token.Ident:
			index.byName[t.Name] = append(index.byName[t.Name], mention{i, depth <= 0 || inMacro[top]})
		}
	}
	return index
}

// canBeConstant reports whether a program-scope variable may move to __constant memory under any macros: only OpenCL
// compilers read its file, and every mention there reads a value from it in a function. Then its address space shows in
// no pointer's type and in no other initializer.
func canBeConstant(pass *analyzer.Pass, o *ast.Object) bool {
	file := pass.Map.FileAt(o.Pos())
	index := mentions.Of(file, indexMentions)
	isPlainOpenCL := strings.HasPrefix(strings.ToLower(filepath.Ext(file.Path)), ".cl") &&
		!slices.ContainsFunc(file.Branches, func(b *preprocess.Branch) bool { return !b.IncludeGuard }) && index.byName[token.Intern("include")] == nil
	switch {
	case len(pass.Map.Expansions(o.Pos())) > 0, !index.hasKernel && !index.hasSpace && !isPlainOpenCL:
		return false
	case !index.hasKernel && holdsArray(o.Type):
		return false // other files use it, and arrays are often passed on
	}
	return !slices.ContainsFunc(index.byName[o.Name], func(m mention) bool {
		before, after := file.Tokens[:m.index], file.Tokens[m.index+1:]
		return file.Tokens[m.index].Pos.Offset != o.Pos().Offset &&
			(m.exposed || followsAddressOf(before) || decays(o.Type, after) && !followsSizeof(before))
	})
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
