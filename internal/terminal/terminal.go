// Package terminal makes text safe to print, and draws colours and progress where there is a terminal to show them.
package terminal

import (
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/term"
)

// LogCommand starts a command to GitHub's runner wherever it stands in a line of the log. No C code has it.
const LogCommand = "##["

// IsUnsafe reports whether a character may move the cursor, begin an escape sequence, reorder text or not show at all.
func IsUnsafe(c rune) bool {
	if c < utf8.RuneSelf {
		return c < ' ' || c == 0x7f
	}
	return unicode.In(c, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) || c == 0xfeff || c == 0x200b
}

// Clean returns text as one line that is safe to print, with unsafe characters and invalid bytes spelled out.
func Clean(text string) string {
	text = strings.ReplaceAll(text, LogCommand, `##\x5b`)
	var out strings.Builder
	done := 0
	for i := 0; i < len(text); {
		if text[i]-' ' < 0x7f-' ' {
			i++
			continue
		}
		c, size := utf8.DecodeRuneInString(text[i:])
		if invalid := c == utf8.RuneError && size == 1; invalid || IsUnsafe(c) {
			out.WriteString(text[done:i])
			if size == 1 {
				fmt.Fprintf(&out, `\x%02x`, text[i])
			} else {
				fmt.Fprintf(&out, `\u%04x`, c)
			}
			done = i + size
		}
		i += size
	}
	if done == 0 {
		return text
	}
	return out.String() + text[done:]
}

// CleanCode is Clean for a line of source, whose tabs become spaces.
func CleanCode(line string) string { return Clean(strings.ReplaceAll(line, "\t", "    ")) }

// IsScreen reports whether w is a terminal.
func IsScreen(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// takesEscapes reports whether w is a terminal that understands escape sequences.
func takesEscapes(w io.Writer) bool {
	return IsScreen(w) && os.Getenv("TERM") != "dumb" && enableEscapes(w.(*os.File))
}

// A Palette colours text. The zero value leaves it plain.
type Palette struct{ On bool }

// PaletteFor returns colours if w is a terminal and NO_COLOR is not set.
func PaletteFor(w io.Writer) Palette { return Palette{os.Getenv("NO_COLOR") == "" && takesEscapes(w)} }

// A Style is the parameter of an escape sequence that sets a colour.
type Style string

// The styles.
const (
	Bold   Style = "1"
	Dim    Style = "2"
	Red    Style = "1;31"
	Green  Style = "1;32"
	Yellow Style = "1;33"
	Cyan   Style = "1;36"
)

// Paint returns text in a style.
func (p Palette) Paint(style Style, text string) string {
	if !p.On {
		return text
	}
	return "\x1b[" + string(style) + "m" + text + "\x1b[0m"
}
