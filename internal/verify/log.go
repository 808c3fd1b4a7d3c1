package verify

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/internal/device"
)

// A Message is one error or warning in a build log.
type Message struct {
	Error bool
	Text  string // without its place and severity
	// Places holds where it points, and then where the macros that lead there spell it. A linker's message has none.
	Places []Place
	// Log is its lines of the log, with the user's names for the files.
	Log string
}

// A Place is a position in one of the unit's files. Column counts bytes, and is 0 if the driver gives none.
type Place struct {
	File         *source.File
	Line, Column int
}

var (
	// placePattern matches clang's file:line:column and EDG's "file", line N.
	placePattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?:^|Spelling=|^(?i:error|warning|note): )((?:[A-Za-z]:)?[^:]*?):(\d+):(\d+)|^"(.*)", line (\d+)`)
	})
	severityPattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)(?:^|: |^ptxas(?: [^;]*;)? +)(fatal error|catastrophic error|error|fatal|warning|note)(?:\(s\) while linking| #[-\w]+)? *: *`)
	})
)

// Messages reads a build log.
func (p *Program) Messages(log string) []Message {
	var messages []Message
	for line := range strings.Lines(strings.NewReplacer(p.aliases...).Replace(log)) {
		severity := severityPattern().FindStringSubmatchIndex(line)
		places, rest := []Place(nil), 0
		if severity != nil {
			line, places, rest = p.locate(line)
			severity = severityPattern().FindStringSubmatchIndex(line)
		}
		kind := ""
		if severity != nil {
			kind = strings.ToLower(line[severity[2]:severity[3]])
		}
		if kind != "" && kind != "note" {
			text := strings.TrimSpace(strings.TrimLeft(line[max(severity[1], rest):], ">:"))
			if before, path, found := strings.Cut(text, p.scratch); found && p.scratch != "" { // the driver's own copy of the file
				text = before + filepath.Base(p.Unit.Main.Path) + strings.TrimLeftFunc(path, func(c rune) bool { return isWordRune(c) || strings.ContainsRune("/.-", c) })
			}
			messages = append(messages, Message{kind != "warning", text, places, line})
		} else if len(messages) > 0 {
			last := &messages[len(messages)-1]
			last.Log += line
			if kind == "note" && strings.Contains(line, "expanded from") {
				last.Places = append(last.Places, places...)
			} else if last.Text == "" {
				last.Text = strings.TrimSpace(line)
			}
		}
	}
	return messages
}

// locate finds the places in a line. It returns the line with the user's names for them, and where the last one ends.
func (p *Program) locate(line string) (named string, places []Place, end int) {
	done := 0
	for _, at := range placePattern().FindAllStringSubmatchIndex(line, -1) {
		name, number, column := at[2:4], at[4:6], 0
		if name[0] < 0 {
			name, number = at[8:10], at[10:12]
		} else {
			column, _ = strconv.Atoi(line[at[6]:at[7]]) // the pattern admits only digits
		}
		row, _ := strconv.Atoi(line[number[0]:number[1]])
		shown := line[name[0]:number[1]]
		if place, ok := p.resolve(device.Place{File: line[name[0]:name[1]], Line: row, Column: column}); ok {
			places, shown = append(places, place), filepath.Base(place.File.Path)+line[name[1]:number[0]]+strconv.Itoa(place.Line)
		}
		named += line[done:name[0]] + shown + line[number[1]:at[1]]
		done, end = at[1], len(named)
	}
	return named + line[done:], places, end
}

// resolve finds the file that a driver means. Each has a name of its own for the text that it was given.
func (p *Program) resolve(at device.Place) (Place, bool) {
	name := filepath.ToSlash(filepath.Clean(strings.NewReplacer(p.aliases...).Replace(at.File)))
	file := p.Unit.Main.File
	files := p.Unit.Map.Files()
	// The simulator cuts the folders that a path shares with its own.
	i := slices.IndexFunc(files[1:], func(f *preprocess.File) bool {
		path := filepath.ToSlash(f.Path)
		return !f.Virtual && (path == name || strings.HasSuffix(path, "/"+name) || strings.HasSuffix(name, path))
	})
	if i >= 0 {
		file = files[1+i].File
	} else if ext := filepath.Ext(name); ext != "" && ext != ".cl" || strings.Contains(name, "built-in") || strings.Contains(name, "scratch space") || strings.Contains(name, "command line") {
		return Place{}, false
	} else {
		at.Line -= p.shift
	}
	return Place{file, at.Line, at.Column}, at.Line >= 1 && at.Line <= file.LineCount()
}

// offset returns the byte that a place points at.
func (p Place) offset() int {
	line := p.File.Line(p.Line)
	return min(line.Start+max(p.Column-1, 0), line.End)
}

// onLines reports whether p lies on one of the lines of span.
func (p Place) onLines(span source.Span) bool {
	return span.File != nil && span.File.Path == p.File.Path &&
		span.File.LineOf(span.Start) <= p.Line && p.Line <= span.File.LineOf(max(span.Start, span.End-1))
}

// within reports whether p lies in span or just after it, as far as the driver says.
func (p Place) within(span source.Span) bool {
	return p.onLines(span) && (p.Column == 0 || span.Start <= p.offset() && p.offset() <= span.End)
}

// span returns the rest of the word at p, or its line.
func (p Place) span() source.Span {
	span := p.File.Line(p.Line)
	if p.Column > 0 {
		span.Start = p.offset()
		word := strings.IndexFunc(span.Text(), func(c rune) bool { return !isWordRune(c) })
		if word > 0 {
			span.End = span.Start + word
		}
	}
	return span
}

func isWordRune(c rune) bool {
	return c == '_' || '0' <= c && c <= '9' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z'
}

// words returns the identifiers and numbers in text.
func words(text string) []string {
	return strings.FieldsFunc(text, func(c rune) bool { return !isWordRune(c) })
}

func containsAny(text string, parts ...string) bool {
	text = strings.ToLower(text)
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

func (m Message) String() string {
	if len(m.Places) == 0 {
		return m.Text
	}
	return fmt.Sprintf("%s: %s", m.Places[0], m.Text)
}

func (p Place) String() string { return fmt.Sprintf("%s:%d", filepath.Base(p.File.Path), p.Line) }
