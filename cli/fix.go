package cli

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/internal/fix"
	"github.com/cllint/cllint/internal/report"
	"github.com/cllint/cllint/internal/terminal"
)

// fix applies or shows the fixes.
func (j *job) fix(ctx context.Context, f *lintFlags) error {
	roots := slices.Concat(j.plan.Folders, j.plan.Files)
	if j.stdinPath != "" && len(roots) > 1 {
		return errors.New("--fix and --diff take either stdin or paths, not both")
	}
	request, progress := j.request()
	outcome, err := fix.Plan(ctx, fix.Job{Session: j.session, Loader: j.loader, Request: request, Roots: roots, Unsafe: f.unsafe})
	progress.Clear()
	if err != nil {
		return err
	}
	if len(outcome.Outside) > 0 && !f.out.quiet {
		defer j.say("Fixes outside the named paths were left alone, in %s.", j.names(outcome.Outside))
	}
	if f.diff {
		return j.showFixes(outcome, f.out)
	}
	result := j.complete(outcome.After)
	if j.stdinPath != "" {
		err = j.printFixed()
	} else {
		result, err = j.writeFixes(ctx, outcome)
	}
	if err != nil {
		return err
	}
	if len(outcome.Changes) > 0 && !f.out.quiet {
		defer j.say("Fixed %s.", tally(outcome))
	}
	return j.publish(j.newReport(result), f.out)
}

func tally(outcome *fix.Outcome) string {
	return report.Count(outcome.Fixed(), "finding") + " in " + report.Count(len(outcome.Changes), "file")
}

// printFixed writes the text from stdin, fixed or not, to stdout, as an editor's filter expects. Findings go to stderr.
func (j *job) printFixed() error {
	file, err := j.loader.Read(j.stdinPath)
	if err != nil {
		return err
	}
	err = j.printCode(string(file.Text), nil)
	j.stdout = j.stderr
	return err
}

// writeFixes saves the changes, leaves in outcome those that it could, and returns the findings of the files as saved.
func (j *job) writeFixes(ctx context.Context, outcome *fix.Outcome) (*driver.Result, error) {
	var failures []driver.Failure
	outcome.Changes = slices.DeleteFunc(outcome.Changes, func(change fix.Change) bool {
		err := change.Write()
		if err != nil {
			failures = append(failures, driver.Failure{Path: change.Path, Err: err})
			j.loader.RemoveOverlay(change.Path)
			j.session.Invalidate(change.Path)
		}
		return err != nil
	})
	if failures == nil {
		return outcome.After, nil
	}
	for _, failure := range failures {
		j.say("cllint: %s was not fixed: %s", j.name(failure.Path), report.Cause(failure, j.name))
	}
	j.status = exitFailure
	return j.lint(ctx)
}

func (j *job) showFixes(outcome *fix.Outcome, out *outputFlags) error {
	styles := map[byte]terminal.Style{'-': terminal.Red, '+': terminal.Green, '@': terminal.Cyan}
	for _, change := range outcome.Changes {
		if err := j.printCode(string(change.Diff(filepath.ToSlash(j.relative(change.Path)))), styles); err != nil {
			return err
		}
	}
	summary := "There is nothing to fix."
	if len(outcome.Changes) > 0 {
		summary, j.status = "Would fix "+tally(outcome)+".", exitFindings
	}
	if left := len(outcome.After.Findings); left > 0 {
		summary += fmt.Sprintf(" That leaves %s", report.Count(left, "finding"))
		if outcome.Unsafe > 0 {
			summary += fmt.Sprintf(", of which --unsafe-fixes mends %d", outcome.Unsafe)
		}
		summary += "."
	}
	j.conclude(j.newReport(j.complete(outcome.After)), out, []string{summary})
	return nil
}

// printCode writes a file's own bytes to a pipe, and to a terminal their safe form, styled by each line's first byte.
func (j *job) printCode(text string, styles map[byte]terminal.Style) error {
	if terminal.IsScreen(j.stdout) {
		var safe strings.Builder
		palette := terminal.PaletteFor(j.stdout)
		for line := range strings.Lines(text) {
			clean := terminal.CleanCode(strings.TrimRight(line, "\r\n"))
			if style, ok := styles[line[0]]; ok {
				clean = palette.Paint(style, clean)
			}
			safe.WriteString(clean + "\n")
		}
		text = safe.String()
	}
	_, err := fmt.Fprint(j.stdout, text)
	return err
}
