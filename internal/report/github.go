package report

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/internal/terminal"
)

// maxStepSummary is GitHub's limit in bytes. It drops a longer summary whole.
const maxStepSummary = 1 << 20

// writeGitHub writes workflow commands, and the whole table to the step summary, since GitHub shows only the first ten
// annotations of each severity.
func (r *Report) writeGitHub(w *bufio.Writer) error {
	escapes := []string{"%", "%25", "\r", "%0D", "\n", "%0A"}
	data, property := strings.NewReplacer(escapes...), strings.NewReplacer(append(escapes, ":", "%3A", ",", "%2C")...)
	// The runner turns the escapes back into line breaks, and then prints whatever else the text holds as it is.
	escape := func(replacer *strings.Replacer, text string) string { return terminal.Clean(replacer.Replace(text)) }
	for _, f := range r.Failures {
		writeLine(w, "::error file=", escape(property, r.ciPath(f.Path).path), ",title=cllint could not check this::",
			escape(data, r.Name(f.Path)+": "+Cause(f, r.Name)))
	}
	findings := r.worstFirst()
	for _, f := range findings {
		at := r.ciSpan(f.Span)
		fmt.Fprintf(w, "::%s file=%s,line=%d,endLine=%d", f.Severity, escape(property, at.path), at.from.Line, at.to.Line)
		if at.from.Line == at.to.Line { // GitHub refuses columns on a range of lines
			fmt.Fprintf(w, ",col=%d,endColumn=%d", at.from.Column, max(at.from.Column, at.to.Column-1))
		}
		// The log shows the message alone, so it repeats the place.
		lines := []string{at.String() + ": " + terminal.Clean(f.oneLine())}
		for _, note := range f.Related[:min(len(f.Related), maxNotes)] {
			lines = append(lines, "note: "+r.ciSpan(note.Span).String()+": "+terminal.Clean(note.Message))
		}
		for _, e := range f.Evidence {
			lines = append(lines, "on "+terminal.Clean(e.Device+": "+e.Summary))
		}
		writeLine(w, ",title=", escape(property, "cllint ("+f.Rule.Name+")"), "::", escape(data, strings.Join(lines, "\n")))
	}
	if path := os.Getenv("GITHUB_STEP_SUMMARY"); path != "" {
		return errors.Join(w.Flush(), r.appendStepSummary(path, findings))
	}
	return nil
}

func (p ciPlace) String() string {
	return fmt.Sprintf("%s:%d:%d", terminal.Clean(p.path), p.from.Line, p.from.Column)
}

// worstFirst orders the findings by severity, then by verdict, then with a rare rule ahead of one that fires everywhere.
func (r *Report) worstFirst() []*Finding {
	findings, counts := make([]*Finding, len(r.Findings)), map[*analyzer.Analyzer]int{}
	for i := range findings {
		findings[i] = &r.Findings[i]
		counts[findings[i].Rule]++
	}
	rank := func(v Verdict) int { return slices.Index([]Verdict{Confirmed, "", Inconclusive, NotReproduced}, v) }
	slices.SortStableFunc(findings, func(a, b *Finding) int {
		if a.Rule == b.Rule && a.Severity == b.Severity && a.Verdict == b.Verdict {
			return 0
		}
		return cmp.Or(cmp.Compare(b.Severity, a.Severity), rank(a.Verdict)-rank(b.Verdict), counts[a.Rule]-counts[b.Rule],
			cmp.Compare(a.Rule.Name, b.Rule.Name))
	})
	return findings
}

func (r *Report) appendStepSummary(path string, findings []*Finding) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	room := maxStepSummary
	if info, err := file.Stat(); err == nil {
		room -= int(info.Size())
	}
	_, err = file.WriteString(r.stepSummary(findings, room))
	return errors.Join(err, file.Close())
}

func (r *Report) stepSummary(findings []*Finding, room int) string {
	const reserve = 256 // for the line that says what did not fit
	var out strings.Builder
	out.WriteString("\n## cllint\n\n" + r.headline() + " " + r.verdicts() + "\n\n")
	if len(findings) > 0 {
		out.WriteString("| Severity | Place | Rule | Message |\n|---|---|---|---|\n")
	}
	for i, f := range findings {
		row := fmt.Sprintf("| %s | %s | %s | %s |\n", f.Severity, literal(r.ciSpan(f.Span).String()), literal(f.Rule.Name), literal(f.oneLine()))
		if out.Len()+len(row) > room-reserve {
			fmt.Fprintf(&out, "\nThe step's log has the other %d, which do not fit in a summary.\n", len(findings)-i)
			break
		}
		out.WriteString(row)
	}
	return out.String()
}

// literal returns Markdown that shows text as it is. Entities keep it from the Markdown parser, and the code element
// from the filters that make mentions and emoji.
func literal(text string) string {
	var out strings.Builder
	text = terminal.Clean(text)
	for i, c := range text {
		if strings.ContainsRune("\\`*_[]<>&|~$@!#", c) || c == ':' && strings.HasPrefix(text[i:], "://") || c == '.' && strings.HasSuffix(text[:i], "www") {
			fmt.Fprintf(&out, "&#%d;", c)
		} else {
			out.WriteRune(c)
		}
	}
	return "<code>" + out.String() + "</code>"
}
