//go:build tools

package main

import (
	"slices"

	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/token"
)

// Places are chosen from raw tokens, so that what the parser and branch exploration miss is not left out of the count.

// walk calls visit for each token, with the directive's name if the token is part of one.
func walk(file *preprocess.File, visit func(i int, directive string)) {
	directive := ""
	for i, t := range file.Tokens[:len(file.Tokens)-1] {
		if t.Flags&token.LineStart != 0 {
			if directive = ""; t.Kind == token.Hash {
				directive = file.Tokens[i+1].String()
			}
		}
		visit(i, directive)
	}
}

// statementEnds returns the offsets after the semicolons of statements in functions.
func statementEnds(file *preprocess.File, inBranch bool) (ends []int) {
	var open []bool // for each open bracket, whether it holds statements
	var saved [][]bool
	previous := token.EOF
	walk(file, func(i int, directive string) {
		t := file.Tokens[i]
		if directive != "" {
			switch {
			case t.Flags&token.LineStart == 0:
			case directive == "if" || directive == "ifdef" || directive == "ifndef":
				saved = append(saved, slices.Clone(open))
			case (directive == "else" || directive == "elif") && len(saved) > 0:
				open = slices.Clone(saved[len(saved)-1])
			case directive == "endif" && len(saved) > 0:
				saved = saved[:len(saved)-1]
			}
			return
		}
		inStatements := len(open) > 0 && open[len(open)-1]
		switch next := file.Tokens[i+1].Kind; t.Kind {
		case token.LBrace:
			open = append(open, previous == token.RParen || inStatements && previous != token.Assign && previous != token.Ident &&
				previous != token.Struct && previous != token.Union)
		case token.LParen:
			open = append(open, false)
		case token.RBrace, token.RParen:
			open = open[:max(len(open)-1, 0)]
		case token.Semicolon:
			if live, varies := judge(file, file.BranchAt(t.Pos.Offset)); inStatements && next != token.Else && next != token.While && live && (varies || !inBranch) {
				ends = append(ends, int(t.Pos.Offset)+1)
			}
		}
		previous = t.Kind
	})
	return ends
}

// judge says whether a branch is OpenCL code, as against #if 0 or another language's, and whether a macro that the
// file does not define decides it.
func judge(file *preprocess.File, b *preprocess.Branch) (live, varies bool) {
	for ; b != nil; b = b.Parent {
		if b.IncludeGuard {
			continue
		}
		names := b.Names()
		if condition := b.String(); len(names) == 0 && condition != "1" && condition != "!0" {
			return false, false
		}
		for _, name := range names {
			if target.Role(name.String(), target.AnyVersion, target.Portable) == target.ForeignMacro {
				return false, false
			}
			varies = varies || !slices.ContainsFunc(file.Definitions(), func(m *preprocess.Macro) bool { return m.Name == name })
		}
	}
	return true, varies
}

// stripped returns the text with every #include, #define and typedef blanked out.
func stripped(file *preprocess.File) []byte {
	text := slices.Clone(file.Text)
	inTypedef, depth := false, 0
	walk(file, func(i int, directive string) {
		t := file.Tokens[i]
		inTypedef = inTypedef || directive == "" && t.Kind == token.Typedef
		if directive != "include" && directive != "define" && (!inTypedef || directive != "") {
			return
		}
		end := file.TokenSpan(t.Pos.Offset).End
		if next := file.Tokens[i+1]; next.Flags&token.LineStart == 0 {
			end = int(next.Pos.Offset) // line splices go too
		}
		for at := int(t.Pos.Offset); at < end; at++ {
			if text[at] != '\n' {
				text[at] = ' '
			}
		}
		switch {
		case directive != "":
		case t.Kind == token.LBrace:
			depth++
		case t.Kind == token.RBrace:
			depth--
		case t.Kind == token.Semicolon && depth == 0:
			inTypedef = false
		}
	})
	return text
}
