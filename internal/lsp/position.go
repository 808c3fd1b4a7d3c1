package lsp

import (
	"fmt"
	"slices"
	"unicode/utf16"
	"unicode/utf8"

	"go.lsp.dev/protocol"

	"github.com/cllint/cllint/analyzer/source"
)

// A ruler converts between the byte offsets of a file and the protocol's lines and UTF-16 columns.
type ruler struct {
	file *source.File
	// buffer says that the text is the editor's own, where a BOM takes a column. In a file that it opens, it takes none.
	buffer bool

	// The last answer, from which the next goes on: a generated file may have thousands of findings on one line.
	lastOffset int
	last       protocol.Position
}

func (r *ruler) line(index int) source.Span {
	line := r.file.Line(index + 1)
	if index == 0 && r.buffer {
		line.Start = 0
	}
	return line
}

func (r *ruler) position(offset int) protocol.Position {
	index := r.file.LineOf(offset) - 1
	from, column := min(r.line(index).Start, offset), 0
	if int(r.last.Line) == index && from < r.lastOffset && r.lastOffset <= offset {
		from, column = r.lastOffset, int(r.last.Character)
	}
	r.lastOffset = offset
	r.last = protocol.Position{Line: uint32(index), Character: uint32(column + width(r.file.Text[from:offset]))}
	return r.last
}

func (r *ruler) rangeOf(span source.Span) protocol.Range {
	start := r.position(span.Start)
	rest := *r // the next span may start before this one ends
	return protocol.Range{Start: start, End: rest.position(span.End)}
}

// offset returns the byte at a position. As the protocol asks, a position past the end of a line means its end.
func (r *ruler) offset(at protocol.Position) int {
	if int(at.Line) >= r.file.LineCount() {
		return len(r.file.Text)
	}
	line := r.line(int(at.Line))
	offset, left := line.Start, int(at.Character)
	for offset < line.End {
		c, size := utf8.DecodeRune(r.file.Text[offset:])
		if left -= utf16.RuneLen(c); left < 0 {
			break
		}
		offset += size
	}
	return offset
}

// width returns the length of text in UTF-16 code units.
func width(text []byte) (units int) {
	for _, c := range string(text) {
		units += utf16.RuneLen(c)
	}
	return units
}

// applyChanges returns the text of a buffer after the editor's changes, each of which sees the one before it.
func applyChanges(text []byte, changes []protocol.TextDocumentContentChangeEvent) ([]byte, error) {
	for _, change := range changes {
		switch change := change.(type) {
		case *protocol.TextDocumentContentChangeWholeDocument:
			text = []byte(change.Text)
		case *protocol.TextDocumentContentChangePartial:
			r := ruler{file: &source.File{Text: text}, buffer: true}
			start, end := r.offset(change.Range.Start), r.offset(change.Range.End)
			if end < start {
				return nil, fmt.Errorf("a change at line %d ends before it starts", change.Range.Start.Line+1)
			}
			text = slices.Concat(text[:start], []byte(change.Text), text[end:])
		}
	}
	return text, nil
}
