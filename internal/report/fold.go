package report

import (
	"bufio"
	"fmt"
	"slices"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/internal/terminal"
)

const (
	foldAbove = 10 // a rule that fires in more files than this is folded
	foldShows = 3  // the files whose first finding a folded rule still shows
)

// A fold gathers the findings of one rule at one severity, so that a few errors never hide among many warnings.
type fold struct {
	foldKey
	findings, files int
	lastPath        string
	examples        []*Finding
}

type foldKey struct {
	rule     *analyzer.Analyzer
	severity analyzer.Severity
}

type folds []*fold

func (all folds) of(f *Finding) *fold {
	for _, fold := range all {
		if fold.foldKey == (foldKey{f.Rule, f.Severity}) {
			return fold
		}
	}
	return nil
}

func (all folds) shows(f *Finding) bool {
	fold := all.of(f)
	return fold == nil || f.Verdict == Confirmed || slices.Contains(fold.examples, f)
}

// findFolds returns the folds of the rules that fire in many files. What a device confirmed is never folded.
func (r *Report) findFolds() (all folds) {
	for i := range r.Findings {
		f := &r.Findings[i]
		if f.Verdict == Confirmed {
			continue
		}
		group := all.of(f)
		if group == nil {
			group = &fold{foldKey: foldKey{f.Rule, f.Severity}}
			all = append(all, group)
		}
		group.findings++
		if path := f.Span.File.Path; path != group.lastPath {
			group.files, group.lastPath = group.files+1, path
			if group.files <= foldShows {
				group.examples = append(group.examples, f)
			}
		}
	}
	return slices.DeleteFunc(all, func(f *fold) bool { return f.files <= foldAbove || slices.Contains(r.Unfolded, f.rule.Name) })
}

func (r *Report) writeFolds(w *bufio.Writer, all folds) {
	for _, f := range all {
		name := f.rule.Name
		writeLine(w, r.Palette.Paint(styleOf(f.severity), name), fmt.Sprintf(": %s in %d files, of which %d are shown above; --select %s lists them all",
			Count(f.findings, f.severity.String()), f.files, len(f.examples), name))
		setting := fmt.Sprintf("ignore = [%q]", name)
		if own := settingOf(f.rule); own != "" {
			setting = own + ", or else " + setting
		}
		writeLine(w, "  ", r.Palette.Paint(terminal.Cyan, "note"), ": if this is by design, settle it in cllint.toml: ", setting)
		writeLine(w)
	}
}
