// Package report writes findings in each output format, and the summary that closes a run.
package report

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/internal/terminal"
)

// A Report is the outcome of a run, with what is needed to show it.
type Report struct {
	Findings []Finding
	Files    []driver.FileSummary
	Failures []driver.Failure
	// Devices and Kernels are what 'cllint verify' used and tried.
	Devices []Device
	Kernels []Kernel

	// Name returns a path as the user would write it.
	Name func(path string) string
	// Repository returns the folder that the CI formats' paths start from.
	Repository func() string
	// Quotable reports whether a file's text may be shown.
	Quotable func(*source.File) bool
	// Unfolded names the rules whose findings the text format lists in full, however many files have them.
	Unfolded []string
	Palette  terminal.Palette
	Version  func() string // cllint's

	repository string   // what Repository returned
	last       struct { // the last position that was looked up on a long line
		file   *source.File
		offset int
		source.Position
	}
}

// A Finding is one of the driver's, with what devices made of it if it was verified.
type Finding struct {
	driver.Finding
	Verdict Verdict // empty unless verified
	// Reason says in one line why the verdict is what it is, or what to supply to get a firmer one.
	Reason   string
	Evidence []Evidence
}

// A Verdict says whether devices showed the fault.
type Verdict string

// The verdicts.
const (
	Confirmed     Verdict = "confirmed"
	NotReproduced Verdict = "not-reproduced"
	Inconclusive  Verdict = "inconclusive"
)

// Evidence is what one device showed about one finding.
type Evidence struct {
	Device  string  `json:"device"`
	Verdict Verdict `json:"verdict"`
	// Summary is one line. Log is the driver's own words, and may have several.
	Summary string `json:"summary"`
	Log     string `json:"log,omitempty"`
}

// Wrap returns the driver's findings with no verdicts.
func Wrap(findings []driver.Finding) []Finding {
	wrapped := make([]Finding, len(findings))
	for i := range findings {
		wrapped[i].Finding = findings[i]
	}
	return wrapped
}

// A Format is a way to write findings.
type Format struct {
	Name  string
	write func(*Report, *bufio.Writer) error
}

// Formats lists the formats, the default first.
var Formats = []Format{
	{"text", (*Report).writeText},
	{"concise", (*Report).writeConcise},
	{"json", (*Report).writeJSON},
	{"sarif", (*Report).writeSARIF},
	{"github", (*Report).writeGitHub},
	{"gitlab", (*Report).writeGitLab},
}

// Write writes the findings to w.
func (r *Report) Write(w io.Writer, format Format) error {
	buffered := bufio.NewWriterSize(w, 32<<10)
	if err := format.write(r, buffered); err != nil {
		return err
	}
	return buffered.Flush()
}

// Fails reports whether any finding is at least this severe.
func (r *Report) Fails(least analyzer.Severity) bool {
	for i := range r.Findings {
		if r.Findings[i].Severity >= least {
			return true
		}
	}
	return false
}

// position is File.Position, but counts on from the last answer, since a generated file may be one line with thousands
// of findings.
func (r *Report) position(file *source.File, offset int) source.Position {
	last := &r.last
	switch {
	case last.file != file || last.Line != file.LineOf(offset) || last.Column < 256 || offset < last.offset/2:
		last.file, last.Position = file, file.Position(offset)
	case offset >= last.offset:
		last.Column += utf8.RuneCount(file.Text[last.offset:offset])
	default:
		last.Column -= utf8.RuneCount(file.Text[offset:last.offset])
	}
	last.offset = offset
	return last.Position
}

// bounds returns the positions of the first character of span and just after its last.
func (r *Report) bounds(span source.Span) (from, to source.Position) {
	return r.position(span.File, span.Start), r.position(span.File, span.End)
}

// circumstances says in which builds a finding shows, or is empty if in all.
func (f *Finding) circumstances() string {
	var parts []string
	if len(f.Variants) > 0 {
		parts = append(parts, "in "+noun(len(f.Variants), "variant")+" "+strings.Join(f.Variants, ", "))
	}
	if f.Condition != "" {
		parts = append(parts, "when built with "+f.Condition)
	}
	return strings.Join(parts, ", ")
}

// Message returns a finding's message with the builds in which it shows.
func Message(f *driver.Finding) string { return (&Finding{Finding: *f}).oneLine() }

// oneLine returns the message with its circumstances and verdict, for formats that have no other place for them.
func (f *Finding) oneLine() string {
	message := f.Message
	if when := f.circumstances(); when != "" {
		message += " (" + when + ")"
	}
	if f.Verdict != "" {
		message += " (" + f.verdictLine() + ")"
	}
	return message
}

func (f *Finding) verdictLine() string {
	if f.Reason == "" {
		return string(f.Verdict)
	}
	return string(f.Verdict) + ": " + f.Reason
}

// Count returns a number with its noun, such as "2 files".
func Count(n int, singular string) string { return fmt.Sprintf("%d %s", n, noun(n, singular)) }

func noun(n int, singular string) string {
	switch {
	case n == 1:
		return singular
	case strings.HasSuffix(singular, "x"):
		return singular + "es"
	}
	return singular + "s"
}
