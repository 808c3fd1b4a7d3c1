package report

import (
	"bufio"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/mattn/go-runewidth"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/internal/terminal"
)

const (
	maxNotes    = 4   // related places shown in full for one finding
	maxPlaces   = 6   // further ones that are named
	maxLogLines = 6   // lines shown of a driver's log
	excerptSide = 100 // bytes of a long line shown before the place, and after it
	gutter      = "      "
)

func (r *Report) writeConcise(w *bufio.Writer) error {
	for i := range r.Findings {
		r.writeHeading(w, &r.Findings[i], r.Findings[i].oneLine())
	}
	return nil
}

func (r *Report) writeText(w *bufio.Writer) error {
	folds := r.findFolds()
	for i := range r.Findings {
		if f := &r.Findings[i]; folds.shows(f) {
			r.writeFinding(w, f)
		}
	}
	r.writeFolds(w, folds)
	return nil
}

func styleOf(severity analyzer.Severity) terminal.Style {
	if severity == analyzer.Error {
		return terminal.Red
	}
	return terminal.Yellow
}

func writeLine(w *bufio.Writer, parts ...string) {
	for _, part := range parts {
		_, _ = w.WriteString(part) // the writer keeps its first error for Flush
	}
	_ = w.WriteByte('\n')
}

func (r *Report) place(span source.Span) string {
	at := r.position(span.File, span.Start)
	name := r.Name(span.File.Path)
	if strings.HasPrefix(strings.TrimSpace(name), ":") {
		name = "./" + name // a line that begins with "::" is a command to GitHub's runner
	}
	return terminal.Clean(name) + ":" + strconv.Itoa(at.Line) + ":" + strconv.Itoa(at.Column)
}

func (r *Report) writeHeading(w *bufio.Writer, f *Finding, message string) {
	paint := r.Palette.Paint
	writeLine(w, paint(terminal.Bold, r.place(f.Span)), ": ", paint(styleOf(f.Severity), f.Severity.String()), ": ",
		terminal.Clean(message), " ", paint(terminal.Dim, "["+f.Rule.Name+"]"))
}

func (r *Report) writeFinding(w *bufio.Writer, f *Finding) {
	label := func(style terminal.Style, name, text string) {
		writeLine(w, "  ", r.Palette.Paint(style, name), ": ", terminal.Clean(text))
	}
	r.writeHeading(w, f, f.Message)
	r.writeExcerpt(w, f.Span, styleOf(f.Severity))
	shown, others := splitNotes(f.Related)
	for _, note := range shown {
		writeLine(w, "  ", r.place(note.Span), ": ", r.Palette.Paint(terminal.Cyan, "note"), ": ", terminal.Clean(note.Message))
		r.writeExcerpt(w, note.Span, terminal.Cyan)
	}
	if len(others) > 0 {
		label(terminal.Cyan, "note", r.listPlaces(others, f.Span.File))
	}
	if when := f.circumstances(); when != "" {
		label(terminal.Cyan, "note", "found "+when)
	}
	for _, fix := range f.Fixes {
		name := "fix"
		if fix.Unsafe {
			name = "unsafe fix"
		}
		label(terminal.Green, name, fix.Message)
	}
	if f.Verdict != "" {
		label(terminal.Bold, "verdict", f.verdictLine())
	}
	for _, e := range f.Evidence {
		label(terminal.Dim, "  "+terminal.Clean(e.Device), e.Summary)
		r.writeLog(w, e.Log)
	}
	writeLine(w)
}

// splitNotes chooses the notes to show in full: the first few that each say something new.
func splitNotes(notes []driver.Note) (shown, others []driver.Note) {
	for _, note := range notes {
		if len(shown) < maxNotes && !slices.ContainsFunc(shown, func(n driver.Note) bool { return n.Message == note.Message }) {
			shown = append(shown, note)
		} else {
			others = append(others, note)
		}
	}
	return shown, others
}

// listPlaces names the lines of notes, and their files where that is not the finding's.
func (r *Report) listPlaces(notes []driver.Note, own *source.File) string {
	var places []string
	for _, note := range notes[:min(len(notes), maxPlaces)] {
		place := strconv.Itoa(note.Span.File.LineOf(note.Span.Start))
		if path := note.Span.File.Path; path == own.Path {
			place = "line " + place
		} else {
			place = r.Name(path) + ":" + place
		}
		if !slices.Contains(places, place) {
			places = append(places, place)
		}
	}
	text := "see also " + strings.Join(places, ", ")
	if len(notes) > maxPlaces {
		text += " and " + strconv.Itoa(len(notes)-maxPlaces) + " more, which --format json lists"
	}
	return text
}

func (r *Report) writeLog(w *bufio.Writer, log string) {
	count := 0
	for line := range strings.Lines(strings.TrimSpace(log)) {
		if count++; count > maxLogLines {
			writeLine(w, gutter, r.Palette.Paint(terminal.Dim, "> ... (--format json has the whole log)"))
			break
		}
		writeLine(w, gutter, r.Palette.Paint(terminal.Dim, "> "+terminal.CleanCode(strings.TrimRight(line, "\r\n"))))
	}
}

// writeExcerpt shows the first line of span, underlined.
func (r *Report) writeExcerpt(w *bufio.Writer, span source.Span, style terminal.Style) {
	file := span.File
	if file.IsWide() || !r.Quotable(file) {
		return
	}
	number := file.LineOf(span.Start)
	line := file.Line(number)
	if line.Start == line.End {
		return
	}
	start := min(max(span.Start, line.Start), line.End)
	end := characterAt(file, max(start, min(span.End, line.End, start+excerptSide)))
	from, to := characterAt(file, max(line.Start, start-excerptSide)), characterAt(file, min(line.End, end+excerptSide))
	from, end = min(from, start), max(end, start)
	piece := func(from, to int) string { return terminal.CleanCode(string(file.Text[from:to])) }
	before, marked, after := piece(from, start), piece(start, end), piece(end, max(to, end))
	if from > line.Start {
		before = "..." + before
	}
	if to < line.End {
		after += "..."
	}
	digits := strconv.Itoa(number)
	margin := strings.Repeat(" ", max(len(gutter), len(digits)))
	writeLine(w, r.Palette.Paint(terminal.Dim, margin[len(digits):]+digits+" |"), " ", terminal.Clean(strings.TrimRight(before+marked+after, " ")))
	writeLine(w, r.Palette.Paint(terminal.Dim, margin+" |"), " ", strings.Repeat(" ", width(before)),
		r.Palette.Paint(style, "^"+strings.Repeat("~", max(width(marked)-1, 0))))
}

// characterAt returns the start of the UTF-8 character that holds offset.
func characterAt(file *source.File, offset int) int {
	for start := offset; start >= 0 && start < len(file.Text) && offset-start < utf8.UTFMax; start-- {
		if _, size := utf8.DecodeRune(file.Text[start:]); start+size > offset && size > 1 {
			return start
		}
	}
	return offset
}

// width returns the number of terminal cells that printable text takes.
func width(text string) int {
	if utf8.RuneCountInString(text) == len(text) {
		return len(text)
	}
	return runewidth.StringWidth(text)
}
