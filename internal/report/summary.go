package report

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/internal/fix"
)

// summaryNames is how many assumed names or missing includes the summary lists.
const summaryNames = 5

// FailureLines says, one to a line, on which paths cllint could not do its job.
func (r *Report) FailureLines() []string {
	lines := make([]string, len(r.Failures))
	for i, f := range r.Failures {
		lines[i] = r.Name(f.Path) + ": " + Cause(f, r.Name)
	}
	return lines
}

// Cause returns a failure's error without the system call and the path that Go puts before it.
func Cause(f driver.Failure, name func(path string) string) string {
	pathError, ok := errors.AsType[*fs.PathError](f.Err)
	switch {
	case !ok:
		return f.Err.Error()
	case pathError.Path != f.Path:
		return name(pathError.Path) + ": " + pathError.Err.Error()
	}
	return pathError.Err.Error()
}

// Summary returns the lines that close a run: what was found, and how much of the code that rests on.
func (r *Report) Summary() []string {
	lines := slices.Concat([]string{r.headline(), r.verdicts()}, r.fixable(), r.missingIncludes(), r.assumptions(), r.unchecked())
	return slices.DeleteFunc(lines, func(line string) bool { return line == "" })
}

func (r *Report) count(test func(*Finding) bool) (n int) {
	for i := range r.Findings {
		if test(&r.Findings[i]) {
			n++
		}
	}
	return n
}

func (r *Report) headline() string {
	var found []string
	for _, severity := range []analyzer.Severity{analyzer.Error, analyzer.Warning} {
		if n := r.count(func(f *Finding) bool { return f.Severity == severity }); n > 0 {
			found = append(found, Count(n, severity.String()))
		}
	}
	line := "Checked " + Count(len(r.Files), "file") + ": " + cmp.Or(strings.Join(found, " and "), "no findings") + "."
	if len(r.Files)+len(r.Findings) == 0 {
		line = "No file was checked."
	} else if len(r.Failures) > 0 {
		line += " " + Count(len(r.Failures), "path") + " could not be checked."
	}
	return line
}

func (r *Report) verdicts() string {
	var parts []string
	for _, verdict := range []Verdict{Confirmed, NotReproduced, Inconclusive} {
		if n := r.count(func(f *Finding) bool { return f.Verdict == verdict }); n > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", n, verdict))
		}
	}
	if parts == nil {
		return ""
	}
	return "Verdicts: " + strings.Join(parts, ", ") + "."
}

func (r *Report) fixable() []string {
	safe := r.count(func(f *Finding) bool { return fix.Preferred(&f.Finding, false) != nil })
	unsafe := r.count(func(f *Finding) bool { return fix.Preferred(&f.Finding, true) != nil }) - safe
	switch {
	case unsafe == 0 && safe == 0:
		return nil
	case unsafe == 0:
		return []string{fmt.Sprintf("--fix mends %d.", safe)}
	case safe == 0:
		return []string{fmt.Sprintf("--fix --unsafe-fixes mends %d, but may change what the code means.", unsafe)}
	}
	return []string{fmt.Sprintf("--fix mends %d, and with --unsafe-fixes, which may change what the code means, %d more.", safe, unsafe)}
}

func (r *Report) missingIncludes() []string {
	files, names := Rank(r.Files, func(f *driver.FileSummary) []string { return f.MissingIncludes })
	if files == 0 {
		return nil
	}
	return []string{fmt.Sprintf("Includes not found, in %s: %s. Give their folders with -I.", Count(files, "file"), listUses(names))}
}

func (r *Report) assumptions() []string {
	files, names := Rank(r.Files, func(f *driver.FileSummary) []string { return f.AssumedNames })
	if files == 0 {
		return nil
	}
	lines := []string{
		fmt.Sprintf("Names assumed to come from the host, in %s: %s.", Count(files, "file"), listUses(names)),
		"  What rests on them was not checked. Supply them with -D or --include, or in cllint.toml ('cllint init' starts one).",
	}
	// In a large project the names often come from includes that one macro gates, and that macro is the one to supply.
	_, gates := Rank(r.Files, func(f *driver.FileSummary) []string {
		if len(f.AssumedNames) == 0 {
			return nil
		}
		return f.BranchNames
	})
	if files > foldAbove && len(gates) > 0 && gates[0].Files > files/2 {
		lines = append(lines, fmt.Sprintf("  %d of those files test %s with #if, so start with that.", gates[0].Files, gates[0].Name))
	}
	return lines
}

func (r *Report) unchecked() (lines []string) {
	var statements, skipped, unseen int
	var mostSkipped, mostUnseen driver.FileSummary
	for _, f := range r.Files {
		statements, skipped, unseen = statements+f.Statements, skipped+f.SkippedStatements, unseen+f.UnseenLines
		if f.SkippedStatements > mostSkipped.SkippedStatements {
			mostSkipped = f
		}
		if f.UnseenLines > mostUnseen.UnseenLines {
			mostUnseen = f
		}
	}
	where := func(path string, part, whole int) string {
		switch {
		case len(r.Files) == 1:
			return ""
		case part == whole:
			return " (in " + r.Name(path) + ")"
		}
		return fmt.Sprintf(" (%d in %s)", part, r.Name(path))
	}
	if skipped > 0 {
		lines = append(lines, fmt.Sprintf("Skipped as not understood: %d of %s%s.", skipped, Count(statements, "statement"),
			where(mostSkipped.Path, mostSkipped.SkippedStatements, skipped)))
	}
	if unseen > 0 {
		lines = append(lines, fmt.Sprintf("Never seen, in #if branches that were not taken: %s%s.", Count(unseen, "line"),
			where(mostUnseen.Path, mostUnseen.UnseenLines, unseen)))
	}
	return lines
}

// A Use is a name, and the number of files that rest on it.
type Use struct {
	Name  string
	Files int
}

// Rank counts the files that have any of some names, and lists the names with the most used first.
func Rank(summaries []driver.FileSummary, namesOf func(*driver.FileSummary) []string) (files int, uses []Use) {
	counts := map[string]int{}
	for i := range summaries {
		names := namesOf(&summaries[i])
		files += min(len(names), 1)
		for _, name := range names {
			counts[name]++
		}
	}
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		uses = append(uses, Use{name, counts[name]})
	}
	slices.SortStableFunc(uses, func(a, b Use) int { return cmp.Compare(b.Files, a.Files) })
	return files, uses
}

func listUses(uses []Use) string {
	var parts []string
	for _, use := range uses[:min(len(uses), summaryNames)] {
		if uses[0].Files > 1 && len(uses) > 1 {
			use.Name += fmt.Sprintf(" (%d)", use.Files)
		}
		parts = append(parts, use.Name)
	}
	list := strings.Join(parts, ", ")
	if more := len(uses) - len(parts); more > 0 {
		list += fmt.Sprintf(" and %d more", more)
	}
	return list
}
