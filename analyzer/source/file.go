// Package source holds the text of files and turns byte offsets into lines and columns.
package source

import (
	"bytes"
	"slices"
	"sync"
	"unicode/utf8"
)

// BOM is the UTF-8 byte order mark.
const BOM = "\xef\xbb\xbf"

// A File is the immutable content of one file, exactly as it was saved.
type File struct {
	Path string // absolute and clean, unless Virtual
	Text []byte
	// Virtual marks text that no user can edit, such as the predefined macros.
	Virtual bool

	indexOnce sync.Once
	lines     []int32 // the offset at which each line starts
}

// A Position is a place in a file. Both numbers start at 1, and Column counts characters.
type Position struct{ Line, Column int }

// A Span is the bytes [Start, End) of a file.
type Span struct {
	File       *File
	Start, End int
}

// Text returns the bytes that s covers.
func (s Span) Text() string { return string(s.File.Text[s.Start:s.End]) }

// From returns the position of the first character of s.
func (s Span) From() Position { return s.File.Position(s.Start) }

// To returns the position just after the last character of s.
func (s Span) To() Position { return s.File.Position(s.End) }

// Contains reports whether inner lies within s.
func (s Span) Contains(inner Span) bool {
	return s.File.Path == inner.File.Path && s.Start <= inner.Start && inner.End <= s.End
}

// Position returns the line and column of offset. LF, CRLF and CR each end a line, and a BOM takes no column.
func (f *File) Position(offset int) Position {
	line := f.LineOf(offset)
	start := min(f.Line(line).Start, offset)
	return Position{line, utf8.RuneCount(f.Text[start:offset]) + 1}
}

// LineOf returns the number of the line that holds offset.
func (f *File) LineOf(offset int) int {
	line, atStart := slices.BinarySearch(f.lineStarts(), int32(offset))
	if atStart {
		line++
	}
	return line
}

// LineCount returns the number of lines. Text that ends in a line break has an empty last line.
func (f *File) LineCount() int { return len(f.lineStarts()) }

// Line returns the numbered line without its line break or a BOM.
func (f *File) Line(number int) Span {
	starts := f.lineStarts()
	start, end := int(starts[number-1]), len(f.Text)
	if number < len(starts) {
		end = int(starts[number])
	}
	if start == 0 && bytes.HasPrefix(f.Text, []byte(BOM)) {
		start = len(BOM)
	}
	return Span{f, start, start + len(bytes.TrimRight(f.Text[start:end], "\r\n"))}
}

func (f *File) lineStarts() []int32 {
	f.indexOnce.Do(func() {
		f.lines = make([]int32, 1, len(f.Text)/32+1)
		for i, c := range f.Text {
			if c <= '\r' && (c == '\n' || c == '\r' && (i+1 == len(f.Text) || f.Text[i+1] != '\n')) {
				f.lines = append(f.lines, int32(i+1))
			}
		}
	})
	return f.lines
}

// IsWide reports whether the file was saved as UTF-16 or UTF-32, which no OpenCL compiler reads.
func (f *File) IsWide() bool {
	t := f.Text
	if bytes.HasPrefix(t, []byte("\xff\xfe")) || bytes.HasPrefix(t, []byte("\xfe\xff")) || bytes.HasPrefix(t, []byte("\x00\x00\xfe\xff")) {
		return true
	}
	// Without a mark, the NULs show that the first three characters are ASCII ones of two or four bytes.
	var shape []byte
	for _, c := range t[:min(len(t), 12)] {
		shape = append(shape, '0'+min(c, 1))
	}
	return slices.ContainsFunc([]string{"101010", "010101", "100010001000", "000100010001"}, func(wide string) bool {
		return bytes.HasPrefix(shape, []byte(wide))
	})
}
