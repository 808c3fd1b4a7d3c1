// Package reduce shrinks a kernel file to a few anonymous lines that still fail in the same way.
//
// Each pass proposes edits to the best program so far, first all at once and then in ever smaller groups. The front end
// discards the candidates that are broken in a new way, and an Oracle tries the others, several at a time.
package reduce

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/unit"
	"github.com/cllint/cllint/internal/verify"
)

const (
	// repeats is how often a failure is tried to learn whether it is flaky.
	repeats = 5
	// confirmations is how often the result is tried again.
	confirmations = 4
	maxLog        = 16 << 10
)

// ErrNoFailure says that there is nothing to reduce.
var ErrNoFailure = errors.New("it does not fail")

// A Job is one reduction.
type Job struct {
	Unit     *unit.Unit
	Settings *analyzer.Settings
	// Findings are those of the unit, and Rules all rules.
	Findings []driver.Finding
	Rules    []*analyzer.Analyzer
	Oracle   Oracle

	KeepNames bool
	// Parallel is how many candidates are tried at once.
	Parallel int
	// Budget limits the search, from when the failure is found.
	Budget time.Duration
	// Found and Progress, if not nil, are told of the failure, and of the best program after each round of tests.
	Found    func(*Failure)
	Progress func(pass string, best *Program, tests int)
}

// A Result is the smallest program that was found.
type Result struct {
	*Program
	Failure *Failure
	// Failed says how many of Tries repeated the failure on the result. Both are 0 if that was interrupted.
	Failed, Tries int
	Workarounds   []verify.Workaround
	// Leftovers describes the user's own names and text that the program still holds.
	Leftovers []string
	// Stopped is why the search ended before its passes had nothing left, or nil.
	Stopped error
	// Tests counts the candidates that the oracle saw, and Discarded those that the front end spared it.
	Tests, Discarded int
	// StartLines is the size of the file with its includes.
	StartLines int
}

// Run reduces. Once the failure is found, cancelling ctx only ends the search early.
func Run(ctx context.Context, job Job) (*Result, error) {
	original := job.original()
	failure, err := job.Oracle.Find(ctx, original, job.Findings)
	if err != nil {
		return nil, err
	} else if failure == nil {
		return nil, ErrNoFailure
	}
	if job.Found != nil {
		job.Found(failure)
	}
	s := newSearch(job, failure)
	limited, cancel := context.WithTimeout(ctx, job.Budget)
	defer cancel()
	if err := s.start(ctx, original); err != nil {
		return nil, err
	}
	// Names go first, and outside the budget, so that whatever is printed is safe to post.
	stopped := s.anonymise(ctx, false)
	if stopped == nil {
		stopped = s.shrinkReliably(limited)
	}
	if ctx.Err() == nil {
		// What resisted in the whole file may go now that the code around it has.
		clear(s.futile)
		stopped = cmp.Or(stopped, s.anonymise(ctx, true), s.renumber(ctx))
	}
	result := &Result{Stopped: stopped, StartLines: original.Lines()}
	if err := s.conclude(ctx, result); err != nil {
		return nil, err
	}
	return result, nil
}

// original returns the user's file as a program. Its text needs no other file, and its tree is that of the real one.
func (job *Job) original() *Program {
	front := &frontEnd{
		path: filepath.Join(os.TempDir(), "cllint-candidate", "kernel.cl"), // nothing is there for an include to find
		base: analyzer.Settings{
			Targets: job.Settings.Targets, Requires: job.Settings.Requires, LocalSize: job.Settings.LocalSize,
			Thresholds: job.Settings.Thresholds, Strict: true,
		},
		rules: job.Rules,
	}
	options := slices.Clone(job.Settings.BuildOptions)
	if job.Settings.Std != target.AnyVersion {
		options = append(options, "-cl-std="+job.Settings.Std.String())
	}
	p := (&Program{front: front, verbatim: true}).with(inline(job.Unit, job.Settings), options)
	p.load, p.settings = func() *unit.Unit { return job.Unit }, job.Settings
	return p
}

// start finds the plainest form of the file that fails, and learns how reliably it does.
func (s *search) start(ctx context.Context, original *Program) error {
	for _, file := range s.Unit.Map.Files() {
		for _, t := range file.Tokens {
			if t.Kind == token.Ident {
				s.taken[t.String()] = true
			}
		}
	}
	formatted := &Program{front: original.front}
	forms := []*Program{
		formatted.with(expand(s.Unit), original.Options),
		formatted.with(original.Text, original.Options),
		original.with(original.Text, original.Options),
	}
	// That the plainest form fails at once is the usual case, and shows that the failure repeats.
	if accepted, err := s.tryOnce(ctx, forms[0]); accepted || err != nil {
		return err
	}
	failed, err := s.repeat(ctx, original, repeats)
	if err != nil {
		return err
	} else if failed == 0 {
		return fmt.Errorf("%s, but not again in %d more tries; a failure that does not repeat cannot be reduced", s.failure, repeats)
	}
	s.allowFor(failed)
	for _, form := range forms {
		if accepted, err := s.tryOnce(ctx, form); accepted || err != nil {
			return err
		}
	}
	return fmt.Errorf("%s, but not once its includes and macros are written into one file", s.failure)
}

// allowFor sets how often candidates are tried, given how many of the repeats failed.
func (s *search) allowFor(failed int) {
	if failed < repeats {
		s.attempts = 4 * repeats / max(failed, 1)
	}
}

// shrinkReliably shrinks, and does so again with more attempts if the failure turns out to be flaky.
func (s *search) shrinkReliably(ctx context.Context) error {
	if err := s.shrink(ctx); err != nil || s.attempts > 1 {
		return err
	}
	failed, err := s.repeat(ctx, s.best(), confirmations)
	if s.steady = failed == confirmations; err != nil || s.steady {
		return err
	}
	s.allowFor(failed)
	clear(s.seen)
	clear(s.futile)
	return s.shrink(ctx)
}

// repeat tries a program several times.
func (s *search) repeat(ctx context.Context, p *Program, times int) (failed int, err error) {
	failures, err := s.each(ctx, slices.Repeat([]*Program{p}, times), func(ctx context.Context, p *Program) (*Failure, error) {
		return s.Oracle.Try(ctx, p, s.failure)
	})
	for _, failure := range failures {
		if s.failure.same(failure) {
			failed++
		}
	}
	return failed, err
}

// conclude fills in the result. It goes back to a larger program if the best one no longer fails.
func (s *search) conclude(ctx context.Context, result *Result) error {
	best := s.history[len(s.history)-1]
	for _, step := range slices.Backward(s.history) {
		if s.steady {
			result.Failed, result.Tries = confirmations, confirmations
			break
		}
		tries := max(s.attempts, confirmations)
		failed, err := s.repeat(ctx, step.program, tries)
		if ctx.Err() != nil {
			break
		} else if err != nil {
			return err
		}
		if failed > 0 {
			best, result.Failed, result.Tries = step, failed, tries
			break
		} else if step == s.history[0] {
			return fmt.Errorf("%s, but it has stopped doing so", s.failure)
		}
	}
	result.Program, result.Tests, result.Discarded = best.program, s.tests, s.discarded
	result.Failure = s.scrubbed(best)
	if !s.KeepNames {
		result.Leftovers = best.program.leftovers()
	}
	var err error
	if result.Workarounds, err = s.Oracle.Workarounds(ctx, best.program, s.failure); ctx.Err() != nil {
		return nil
	}
	return err
}

// scrubbed returns a step's failure with no path in it. A driver knows only the program's names, but the user's command
// may print the old ones.
func (s *search) scrubbed(best step) *Failure {
	failure := *best.failure
	failure.Log = withoutPaths(failure.Log[:min(len(failure.Log), maxLog)])
	if failure.Stage == InCommand && !s.KeepNames {
		hidden := map[string]bool{}
		for _, name := range s.history[0].program.userNames() {
			hidden[name.text] = len(name.text) > 2
		}
		for _, name := range best.program.userNames() {
			delete(hidden, name.text)
		}
		failure.Log = mapWords(failure.Log, func(word string) string {
			if hidden[word] {
				return "..."
			}
			return word
		})
	}
	return &failure
}
