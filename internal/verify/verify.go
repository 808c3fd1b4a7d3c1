// Package verify builds and runs kernels on real devices, and says what they show of each finding.
package verify

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/unit"
	"github.com/cllint/cllint/internal/config"
	"github.com/cllint/cllint/internal/device"
	"github.com/cllint/cllint/internal/report"
)

// mostLanes bounds the files that are verified at once, since each holds a context on every device.
const mostLanes = 8

// Options say what to verify, and where.
type Options struct {
	Host *device.Host
	// Devices are those that passed the control.
	Devices []*Device
	// Understudy, if not nil, is a CPU that rehearses launches for the GPUs when Devices has none.
	Understudy *Device

	// Session and Request are those of the run that made the findings.
	Session *driver.Session
	Request *driver.Request
	// Launch returns what the settings say of a kernel.
	Launch func(path, kernel string) config.Launch

	// All takes every kernel, and not only the flagged ones.
	All bool
	// BuildOnly launches nothing.
	BuildOnly bool
	// Time times every kernel that allows it over work-group sizes.
	Time bool
	// Progress, if not nil, is called from any goroutine.
	Progress func(done, total int, activity string)
}

// A Result is what the devices showed.
type Result struct {
	// Findings holds those that were given, with their verdicts, and those that no rule predicted; sorted by place.
	Findings []report.Finding
	Kernels  []report.Kernel
	Failures []driver.Failure
}

// A verifier is one call of Run.
type verifier struct {
	Options
	checks map[string]ruleCheck
	// gpus lets one kernel at a time run on the GPUs, which others may be using.
	gpus sync.Mutex

	mu          sync.Mutex
	done, total int
}

// Run verifies the findings of a lint run. It fails only if ctx is cancelled or no child can be started.
func Run(ctx context.Context, options Options, linted *driver.Result) (*Result, error) {
	v := &verifier{Options: options, checks: ruleChecks()}
	result := &Result{Findings: report.Wrap(linted.Findings)}
	jobs := v.jobs(linted, result.Findings)
	v.total = len(jobs)

	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(min(runtime.GOMAXPROCS(0), mostLanes))
	for _, j := range jobs {
		group.Go(func() error { return j.do(ctx) })
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	for _, j := range jobs {
		result.Kernels, result.Failures = append(result.Kernels, j.summaries...), append(result.Failures, j.failures...)
		for _, found := range j.unpredicted {
			// A header's fault shows in each file that includes it.
			if !slices.ContainsFunc(result.Findings, func(f report.Finding) bool { return samePlace(&f, &found) && f.Message == found.Message }) {
				result.Findings = append(result.Findings, found)
			}
		}
	}
	slices.SortStableFunc(result.Findings, func(a, b report.Finding) int {
		return cmp.Or(cmp.Compare(a.Span.File.Path, b.Span.File.Path), cmp.Compare(a.Span.Start, b.Span.Start))
	})
	return result, nil
}

func samePlace(a, b *report.Finding) bool {
	return a.Rule == b.Rule && a.Span.File.Path == b.Span.File.Path && a.Span.Start == b.Span.Start
}

// jobs returns one job for each way in which a file has to be built.
func (v *verifier) jobs(linted *driver.Result, findings []report.Finding) (jobs []*job) {
	type key struct {
		path     string
		settings *analyzer.Settings
	}
	known := map[key]*job{}
	jobFor := func(path string, settings *analyzer.Settings) *job {
		if known[key{path, settings}] == nil {
			j := &job{verifier: v, path: path, settings: settings, explores: !slices.Contains(v.Request.Settings(path), settings)}
			known[key{path, settings}], jobs = j, append(jobs, j)
		}
		return known[key{path, settings}]
	}
	for i := range findings {
		if f := &findings[i]; f.Rule == driver.UnusedSuppression {
			f.Verdict, f.Reason = report.Inconclusive, "it concerns a comment, of which no device can say anything"
		} else {
			j := jobFor(f.Unit, f.Settings)
			j.findings = append(j.findings, f)
		}
	}
	for _, file := range linted.Files {
		if v.All && !file.Included {
			for _, settings := range v.Request.Settings(file.Path) {
				jobFor(file.Path, settings)
			}
		}
	}
	slices.SortStableFunc(jobs, func(a, b *job) int { return cmp.Compare(a.path, b.path) })
	return jobs
}

func (v *verifier) progress(finished int, format string, args ...any) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.done += finished; v.Progress != nil {
		v.Progress(v.done, v.total, fmt.Sprintf(format, args...))
	}
}

// passes returns the units of all passes over a file. A device's own macros may take a branch that the base pass did not.
func (v *verifier) passes(ctx context.Context, path string, settings *analyzer.Settings) (units []*unit.Unit, err error) {
	exploring := *settings
	exploring.Strict, exploring.Select, exploring.Ignore = false, []string{driver.UnusedSuppression.Name}, nil
	var mu sync.Mutex
	_, err = v.Session.Lint(ctx, &driver.Request{
		Kernels: []string{path}, Project: v.Request.Project,
		Settings: func(string) []*analyzer.Settings { return []*analyzer.Settings{&exploring} },
		Observe: func(_ string, u *unit.Unit) {
			mu.Lock()
			defer mu.Unlock()
			units = append(units, u)
		},
	})
	return units, err
}
