package fix

import (
	"bytes"
	"context"
	"fmt"
	"slices"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/source"
)

// A round applies one set of fixes that do not overlap. A rule judges its fix in one unit under one set of macros, so
// the round lints again, and takes back any fix that brings an error to another unit or variant.
type round struct {
	*planner
	baseline map[errorKey]int
	accepted []candidate
	result   *driver.Result    // with the accepted fixes
	files    []*source.File    // all that the round may edit, as they were at its start
	shown    map[string][]byte // the overlays that it has set
}

type errorKey struct{ path, rule string }

func countErrors(result *driver.Result) map[errorKey]int {
	counts := map[errorKey]int{}
	for _, finding := range result.Findings {
		if finding.Severity == analyzer.Error {
			counts[errorKey{finding.Span.File.Path, finding.Rule.Name}]++
		}
	}
	for _, failure := range result.Failures {
		counts[errorKey{path: failure.Path}]++
	}
	return counts
}

func (r *round) run(ctx context.Context, candidates []candidate) error {
	// Mended bytes may lay bare errors that were there all along, so they go first, alone and untested.
	mendsCode := func(c candidate) bool { return c.finding.Rule.Group != analyzer.Bytes }
	if slices.ContainsFunc(candidates, func(c candidate) bool { return !mendsCode(c) }) {
		candidates, r.baseline = slices.DeleteFunc(candidates, mendsCode), nil
	}
	seen := map[string]bool{}
	for _, c := range candidates {
		for _, edit := range c.edits {
			if file := edit.Span.File; !seen[file.Path] {
				r.files, seen[file.Path], r.shown[file.Path] = append(r.files, file), true, file.Text
			}
		}
	}
	if err := r.admit(ctx, candidates); err != nil {
		return err
	}
	if err := r.show(r.accepted); err != nil {
		return err
	}
	for _, file := range r.files {
		if r.changes[file.Path] == nil {
			r.changes[file.Path] = &Change{Path: file.Path, Before: file.Text}
		}
		r.changes[file.Path].After = r.shown[file.Path]
	}
	for _, c := range r.accepted {
		r.changes[c.edits[0].Span.File.Path].Fixed++
	}
	return nil
}

// admit accepts those of batch that do no harm, and finds the others by halving.
func (r *round) admit(ctx context.Context, batch []candidate) error {
	trial := slices.Concat(r.accepted, batch)
	if err := r.show(trial); err != nil {
		return err
	}
	result, err := r.Session.Lint(ctx, r.Request)
	switch {
	case err != nil:
		return err
	case !r.isWorse(result):
		r.accepted, r.result = trial, result
		return nil
	case len(batch) == 1:
		r.refused[keyOf(batch[0].finding)] = true
		return nil
	}
	if err := r.admit(ctx, batch[:len(batch)/2]); err != nil {
		return err
	}
	return r.admit(ctx, batch[len(batch)/2:])
}

func (r *round) isWorse(result *driver.Result) bool {
	if r.baseline == nil {
		return false
	}
	for key, count := range countErrors(result) {
		if count > r.baseline[key] {
			return true
		}
	}
	return false
}

// show makes the session see the round's files with exactly these fixes.
func (r *round) show(fixes []candidate) error {
	edits := map[string][]analyzer.Edit{}
	for _, c := range fixes {
		for _, edit := range c.edits {
			edits[edit.Span.File.Path] = append(edits[edit.Span.File.Path], edit)
		}
	}
	for _, file := range r.files {
		for _, edit := range edits[file.Path] {
			if edit.Span.File != file && !bytes.Equal(edit.Span.File.Text, file.Text) {
				return fmt.Errorf("%s: %w", file.Path, ErrChanged)
			}
		}
		text, err := analyzer.ApplyEdits(file.Text, edits[file.Path])
		if err != nil {
			return fmt.Errorf("internal error: %s: %w", file.Path, err)
		}
		if !bytes.Equal(text, r.shown[file.Path]) {
			r.shown[file.Path] = text
			r.Loader.SetOverlay(file.Path, text)
			r.Session.Invalidate(file.Path)
		}
	}
	return nil
}
