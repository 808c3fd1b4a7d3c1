// Package fix applies the fixes that rules suggest. It works in memory until the findings settle, and only then shows
// or writes what changed.
package fix

import (
	"bytes"
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/source"
)

// maxRounds ends a run in which fixes undo one another. Real ones settle in two or three rounds.
const maxRounds = 100

// A Job says what to fix.
type Job struct {
	// Session must read through Loader. Plan leaves the fixed texts there as overlays, so a caller that goes on to lint
	// the unfixed files gives it a pair of its own.
	Session *driver.Session
	Loader  *source.Loader
	Request *driver.Request
	// Roots lists the files and folders that the user named, as absolute paths. Nothing outside them is edited, even
	// through a symbolic link. A root need not exist, as with standard input.
	Roots []string
	// Unsafe admits the fixes that may change what the code means.
	Unsafe bool
}

// An Outcome is what fixing would do.
type Outcome struct {
	// Changes lists the files whose text differs, sorted by path.
	Changes []Change
	// Before and After hold the findings without and with the changes.
	Before, After *driver.Result
	// Unsafe counts the findings of After that only an unsafe fix would mend, and that were left for that reason.
	Unsafe int
	// Outside lists, sorted, the files that have fixes and were left alone because they lie outside the roots.
	Outside []string
}

// Fixed returns how many findings the changes mend.
func (o *Outcome) Fixed() (count int) {
	for _, change := range o.Changes {
		count += change.Fixed
	}
	return count
}

// Plan lints, fixes and lints again until nothing changes, so that a second run finds nothing to do. It writes no file.
func Plan(ctx context.Context, job Job) (*Outcome, error) {
	result, err := job.Session.Lint(ctx, job.Request)
	if err != nil {
		return nil, err
	}
	p := &planner{Job: job, scope: newScope(job.Roots), changes: map[string]*Change{}, refused: map[findingKey]bool{}}
	outcome := &Outcome{Before: result, After: result}
	for range maxRounds {
		candidates := p.choose(outcome)
		if len(candidates) == 0 {
			for _, path := range slices.Sorted(maps.Keys(p.changes)) {
				if change := p.changes[path]; !bytes.Equal(change.Before, change.After) {
					outcome.Changes = append(outcome.Changes, *change)
				}
			}
			return outcome, nil
		}
		r := &round{planner: p, baseline: countErrors(outcome.After), result: outcome.After, shown: map[string][]byte{}}
		if err := r.run(ctx, candidates); err != nil {
			return nil, err
		}
		outcome.After = r.result
	}
	return nil, errors.New("internal error: the fixes do not settle, so no file was changed")
}

// Preferred returns the fix that Plan would take for a finding, or nil.
func Preferred(finding *driver.Finding, unsafe bool) *analyzer.SuggestedFix {
	for i := range finding.Fixes {
		if fix := &finding.Fixes[i]; len(fix.Edits) > 0 && (unsafe || !fix.Unsafe) {
			return fix
		}
	}
	return nil
}

type planner struct {
	Job
	scope   *scope
	changes map[string]*Change
	// refused holds the findings whose fix was tried and brought a new error.
	refused map[findingKey]bool
}

// A findingKey tells a finding again after edits elsewhere on its line.
type findingKey struct {
	path, rule, message string
	line                int
}

// A candidate is one finding's fix.
type candidate struct {
	finding *driver.Finding
	edits   []analyzer.Edit
}

func keyOf(f *driver.Finding) findingKey {
	return findingKey{f.Span.File.Path, f.Rule.Name, f.Message, f.Span.From().Line}
}

// choose returns fixes for the findings of outcome.After that can be made together, and notes there the ones that may
// not be made. Of two that overlap, the second waits for the next round, when its rule has seen the first's result.
func (p *planner) choose(outcome *Outcome) (chosen []candidate) {
	outcome.Unsafe, outcome.Outside = 0, nil
	taken := claims{}
	for i := range outcome.After.Findings {
		finding := &outcome.After.Findings[i]
		fix := Preferred(finding, p.Unsafe)
		if fix == nil {
			if Preferred(finding, true) != nil {
				outcome.Unsafe++
			}
			continue
		}
		outside := slices.IndexFunc(fix.Edits, func(e analyzer.Edit) bool {
			// The driver has judged the finding's own file, which may have been named although it is excluded.
			path := e.Span.File.Path
			return !p.scope.holds(e.Span.File) || path != finding.Span.File.Path && p.Request.Excluded != nil && p.Request.Excluded(path)
		})
		switch {
		case outside >= 0:
			outcome.Outside = append(outcome.Outside, fix.Edits[outside].Span.File.Path)
		case changesText(fix.Edits) && !p.refused[keyOf(finding)] && taken.claim(fix.Edits):
			chosen = append(chosen, candidate{finding, fix.Edits})
		}
	}
	slices.Sort(outcome.Outside)
	outcome.Outside = slices.Compact(outcome.Outside)
	return chosen
}

func changesText(edits []analyzer.Edit) bool {
	return slices.ContainsFunc(edits, func(e analyzer.Edit) bool { return e.Span.Text() != e.NewText })
}

// claims holds, for each path, the edits chosen so far, in order.
type claims map[string][]analyzer.Edit

// claim adds all of edits, or none if one of them clashes with an earlier fix.
func (c claims) claim(edits []analyzer.Edit) bool {
	if slices.ContainsFunc(edits, c.clashes) {
		return false
	}
	for _, edit := range edits {
		path := edit.Span.File.Path
		c[path] = slices.Insert(c[path], c.place(edit), edit)
	}
	return true
}

func (c claims) place(edit analyzer.Edit) int {
	i, _ := slices.BinarySearchFunc(c[edit.Span.File.Path], edit.Span.Start, func(e analyzer.Edit, start int) int { return e.Span.Start - start })
	return i
}

// clashes reports whether edit overlaps a different one, or starts where it does, which would leave their order open.
func (c claims) clashes(edit analyzer.Edit) bool {
	list, i := c[edit.Span.File.Path], c.place(edit)
	if i < len(list) && list[i].Span.Start == edit.Span.Start {
		return list[i].Span.End != edit.Span.End || list[i].NewText != edit.NewText
	}
	return i > 0 && list[i-1].Span.End > edit.Span.Start || i < len(list) && list[i].Span.Start < edit.Span.End
}
