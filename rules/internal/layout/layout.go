// Package layout answers questions about a file's bytes and raw tokens, for rules that look at all of its branches at once.
package layout

import (
	"bytes"
	"iter"
	"sort"
	"strings"

	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/token"
)

// IsWordByte reports whether c is an ASCII character of a name or number.
func IsWordByte(c byte) bool { return c-'0' < 10 || (c|0x20)-'a' < 26 || c == '_' }

// CanDelete reports whether the white space at span can go without joining its neighbours into something new.
func CanDelete(span source.Span) bool {
	text := span.File.Text
	if bytes.HasSuffix(bytes.TrimRight(text[:span.Start], " \t"), []byte(`\`)) {
		return false // it may be all that keeps a backslash from splicing two lines
	}
	if span.Start == 0 || span.End == len(text) {
		return true
	}
	const separators = " \t\r\n;,{}[])"
	before, after := text[span.Start-1], text[span.End]
	return before == '(' || strings.IndexByte(separators, before) >= 0 || strings.IndexByte(separators, after) >= 0
}

// TokenBefore returns the index of the last token that starts at or before offset, or -1.
func TokenBefore(file *preprocess.File, offset int) int {
	return sort.Search(len(file.Tokens)-1, func(i int) bool { return int(file.Tokens[i].Pos.Offset) > offset }) - 1
}

// Code yields the tokens that are not part of a directive, with their indexes.
func Code(file *preprocess.File) iter.Seq2[int, token.Token] {
	return func(yield func(int, token.Token) bool) {
		inDirective := false
		for i, t := range file.Tokens {
			if i == 0 || t.Flags&token.LineStart != 0 {
				inDirective = t.Kind == token.Hash
			}
			if !inDirective && t.IsValid() && !yield(i, t) {
				return
			}
		}
	}
}

// A Place says whether a compiler has to make sense of some text.
type Place uint8

// The places.
const (
	Compiled      Place = iota
	MaybeCompiled       // in a conditional or a directive
	Prose               // under #if 0, or the text of a directive such as #error
)

// Places tells the place of offsets that are asked for in rising order.
type Places struct {
	file      *preprocess.File
	branches  []*preprocess.Branch // those not yet reached
	open      []openBranch
	next      int // the first token not yet reached
	directive token.Token
}

type openBranch struct {
	end   int
	place Place
}

// NewPlaces starts at the top of file.
func NewPlaces(file *preprocess.File) *Places { return &Places{file: file, branches: file.Branches} }

// At returns the place of offset.
func (p *Places) At(offset int) Place {
	for ; len(p.branches) > 0 && int(p.branches[0].Start) <= offset; p.branches = p.branches[1:] {
		branch := p.branches[0]
		place := p.enclosing(int(branch.Start))
		if branch.String() == "0" {
			place = Prose
		} else if !branch.IncludeGuard {
			place = max(place, MaybeCompiled)
		}
		p.open = append(p.open, openBranch{int(branch.End), place})
	}
	return max(p.enclosing(offset), p.onLine(offset))
}

func (p *Places) enclosing(offset int) Place {
	for len(p.open) > 0 && p.open[len(p.open)-1].end <= offset {
		p.open = p.open[:len(p.open)-1]
	}
	if len(p.open) == 0 {
		return Compiled
	}
	return p.open[len(p.open)-1].place
}

func (p *Places) onLine(offset int) Place {
	tokens := p.file.Tokens
	for ; tokens[p.next].IsValid() && int(tokens[p.next].Pos.Offset) <= offset; p.next++ {
		if t := tokens[p.next]; p.next == 0 || t.Flags&token.LineStart != 0 {
			if p.directive = (token.Token{}); t.Kind == token.Hash {
				p.directive = tokens[p.next+1]
			}
		}
	}
	// What stands before the first token of a line is no part of the directive on the line above.
	if !p.directive.IsValid() || p.file.LineOf(int(tokens[p.next-1].Pos.Offset)) != p.file.LineOf(offset) {
		return Compiled
	}
	switch p.directive.String() {
	case "error", "warning":
		return Prose
	case "include":
		if last := p.next - 1; tokens[last].Pos != p.directive.Pos && tokens[last].Kind != token.StringLit && tokens[last].Kind != token.Greater {
			return Prose // a file's name between angle brackets
		}
	case "pragma":
		if name := tokens[TokenBefore(p.file, int(p.directive.Pos.Offset))+1].String(); name == "mark" || name == "region" || name == "endregion" {
			return Prose
		}
	}
	return MaybeCompiled
}
