// Package preprocess scans OpenCL C source and runs the C preprocessor over it.
package preprocess

import (
	"cmp"
	"slices"
	"sync"

	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/token"
)

// A File is a source file split into tokens. It is immutable, and scanned once however many units include it.
// The tokens' positions have offsets but no origin. A file that IsWide has no tokens.
type File struct {
	*source.File
	// Tokens ends with an EOF token. A BOM, a NUL, and a non-ASCII character that cannot be part of a name count as
	// white space, so that each earns its own finding and no other.
	Tokens []token.Token
	// NonASCII holds the offset of each character outside comments and literals that is not ASCII, but for a leading BOM.
	NonASCII []int
	// Remarks holds the comments that mention "cllint:".
	Remarks []source.Span
	// Embedded marks OpenCL C that is wrapped in C++ raw strings. Only the strings' content has tokens.
	Embedded bool
	// CutShort marks a file whose end may be hidden by a comment or a conditional that is never closed.
	CutShort bool
	// Branches lists the branches of all conditionals, in source order.
	Branches []*Branch

	directives []directive
	errors     []fileError
	guard      token.Name // the macro of its include guard, or 0
	// steers marks a file that bears on how other files are judged: it refuses some devices or versions, or redefines a keyword.
	steers bool

	// templateEnds holds, in a file that isTemplate, the end of each token that C would end elsewhere, by its offset.
	templateEnds map[int]int

	indexOnce sync.Once
	byName    map[token.Name][]*directive // each #define and #undef
}

// A fileError is a mistake that holds whichever branches are taken.
type fileError struct {
	offset  uint32
	message string
}

// TokenSpan returns the bytes of the token that starts at offset.
func (f *File) TokenSpan(offset uint32) source.Span {
	start, end := int(offset), int(offset)
	if after, ok := f.templateEnds[start]; ok {
		end = after
	} else if start < len(f.Text) {
		_, end, _ = lexSpliced(view(f.Text), start)
	}
	return source.Span{File: f.File, Start: start, End: end}
}

// TokenAt returns the index of the first token at or after offset.
func (f *File) TokenAt(offset uint32) int {
	i, _ := slices.BinarySearchFunc(f.Tokens, offset, func(t token.Token, offset uint32) int { return cmp.Compare(t.Pos.Offset, offset) })
	return i
}

// Definitions returns the macros that the file defines in any branch, taken or not. Their Pos has no origin.
func (f *File) Definitions() (macros []*Macro) {
	for i := range f.directives {
		if d := &f.directives[i]; d.macro != nil {
			macros = append(macros, d.macro)
		}
	}
	return macros
}

// Refusals returns the branches that hold an #error directly.
func (f *File) Refusals() (branches []*Branch) {
	for _, b := range f.Branches {
		if b.Refuses {
			branches = append(branches, b)
		}
	}
	return branches
}

// changesOf returns the directives that define or undefine name, in order.
func (f *File) changesOf(name token.Name) []*directive {
	f.indexOnce.Do(func() {
		f.byName = map[token.Name][]*directive{}
		for i := range f.directives {
			if d := &f.directives[i]; (d.macro != nil || d.kind == hashUndef) && len(d.args) > 0 {
				f.byName[d.args[0].Name] = append(f.byName[d.args[0].Name], d)
			}
		}
	})
	return f.byName[name]
}

// BranchAt returns the innermost branch around offset, or nil.
func (f *File) BranchAt(offset uint32) *Branch {
	i, _ := slices.BinarySearchFunc(f.Branches, offset, func(b *Branch, offset uint32) int { return cmp.Compare(b.Start, offset) })
	if i == 0 {
		return nil
	}
	b := f.Branches[i-1]
	for b != nil && b.End <= offset {
		b = b.Parent
	}
	return b
}
