package verify

import (
	"context"
	"path/filepath"
	"slices"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/unit"
	"github.com/cllint/cllint/internal/report"
)

// A job verifies one file under one set of macros, on all devices.
type job struct {
	*verifier
	path     string
	settings *analyzer.Settings
	// explores says that cllint chose some of the macros, so a failure may only mean that no host builds the file so.
	explores bool
	findings []*report.Finding

	ctx     context.Context
	unit    *unit.Unit
	program *Program
	benches []*bench
	// understudy rehearses for the GPUs, and shows in no evidence. It may be nil.
	understudy *bench
	subjects   []*subject
	units      []*unit.Unit        // of all passes, once they are needed
	edited     map[string]*Program // by their edits

	unpredicted []report.Finding
	summaries   []report.Kernel
	failures    []driver.Failure
}

// An interruption unwinds a job when cllint itself cannot go on. Whatever a driver does is a result, and never one.
type interruption struct{ error }

func must[T any](value T, err error) T {
	if err != nil {
		panic(interruption{err})
	}
	return value
}

func (j *job) do(ctx context.Context) (err error) {
	j.ctx, j.edited = ctx, map[string]*Program{}
	defer j.release()
	defer func() {
		caught := recover()
		if stop, ok := caught.(interruption); ok {
			err = stop.error
		} else if failure := unit.Recovered(caught); failure != nil {
			j.fail(failure)
		}
	}()
	if j.unit, err = j.Session.Load(j.Request, j.path, j.settings); err != nil {
		j.fail(err)
		return nil
	}
	j.program = must(NewProgram(j.unit, j.settings, j.Host.TempDir()))
	j.chooseSubjects()
	for _, d := range j.Devices {
		j.benches = append(j.benches, j.newBench(d))
	}
	if j.Understudy != nil {
		j.understudy = j.newBench(j.Understudy)
	}

	j.progress(0, "building %s", filepath.Base(j.path))
	each(j.benches, j.buildAllWays)
	for _, s := range j.subjects {
		j.progress(0, "running %s", s.Name)
		j.exercise(s)
	}
	for _, f := range j.findings {
		j.judge(f)
	}
	if !j.explores {
		j.reportBuilds()
		for _, s := range j.subjects {
			j.reportRuns(s)
			j.summaries = append(j.summaries, j.summarise(s))
		}
	}
	return nil
}

// release ends the children, and drops all but the results.
func (j *job) release() {
	for _, b := range append(j.benches, j.understudy) {
		if b != nil {
			b.close()
		}
	}
	j.unit, j.units, j.program, j.benches, j.understudy, j.subjects, j.edited = nil, nil, nil, nil, nil, nil, nil
	j.progress(1, "%s", filepath.Base(j.path))
}

// fail records that the file could not be verified.
func (j *job) fail(err error) {
	j.failures = append(j.failures, driver.Failure{Path: j.path, Err: err})
	for _, f := range j.findings {
		if f.Verdict == "" {
			f.Verdict, f.Reason = report.Inconclusive, "the file could not be verified"
		}
	}
}

// each works on several benches at once. A panic in one is raised again when all are done.
func each(benches []*bench, work func(*bench)) {
	panics := make(chan any, len(benches))
	for _, b := range benches {
		go func() {
			defer func() { panics <- recover() }()
			work(b)
		}()
	}
	var first any
	for range benches {
		if caught := <-panics; first == nil {
			first = caught
		}
	}
	if first != nil {
		panic(first)
	}
}

// chooseSubjects picks the kernels to run, and notes which findings lie in each.
func (j *job) chooseSubjects() {
	for _, decl := range j.unit.Kernels() {
		var own []*report.Finding
		functions := j.unit.Reachable(decl)
		for _, f := range j.findings {
			if j.concerns(f, decl, functions) {
				own = append(own, f)
			}
		}
		if len(own) > 0 || j.All && !j.explores {
			s := j.newSubject(decl)
			s.findings, j.subjects = own, append(j.subjects, s)
		}
	}
}

func (j *job) newSubject(kernel *unit.Decl) *subject {
	k := NewKernel(j.unit, kernel, j.settings)
	return &subject{Kernel: k, given: j.Launch(j.path, k.Name), plans: map[Style]*Plan{}, remarks: map[*bench]string{}}
}

// concerns reports whether a finding lies in what a kernel reaches. One outside all functions concerns every kernel.
func (j *job) concerns(f *report.Finding, kernel *unit.Decl, functions []*unit.Decl) bool {
	return f.Function == "" || slices.ContainsFunc(functions, func(function *unit.Decl) bool {
		return function.Function.Name.String() == f.Function && (function == kernel || !function.Function.Kernel || f.Rule.Scope != analyzer.PerUnit)
	})
}

// subjectsOf returns the kernels that a finding concerns.
func (j *job) subjectsOf(f *report.Finding) (subjects []*subject) {
	for _, s := range j.subjects {
		if slices.Contains(s.findings, f) {
			subjects = append(subjects, s)
		}
	}
	return subjects
}

// spanOf returns where a node is written.
func (j *job) spanOf(node ast.Node) source.Span { return j.unit.Map.Span(node.Range()) }

// spansOf returns all the places that a finding points at, its own first.
func spansOf(f *report.Finding) []source.Span {
	spans := []source.Span{f.Span}
	for _, note := range f.Related {
		spans = append(spans, note.Span)
	}
	return spans
}

// touches reports whether p lies on a line that the finding points at.
func (p Place) touches(f *report.Finding) bool { return slices.ContainsFunc(spansOf(f), p.onLines) }

// quotable reports whether the driver's words may be shown: they quote the files that it read.
func (j *job) quotable() bool {
	return j.Request.Quotable == nil || !slices.ContainsFunc(j.unit.Map.Files(), func(f *preprocess.File) bool { return !j.Request.Quotable(f.File) })
}

// summarise says how far each device got with a kernel.
func (j *job) summarise(s *subject) report.Kernel {
	summary := report.Kernel{Path: j.path, Name: s.Name, Variant: j.settings.Variant}
	if s.plan != nil {
		summary.Launch = s.plan.String()
	}
	for _, b := range j.benches {
		on := report.KernelRun{Device: b.Label, Timings: s.timings[b], Remark: s.remarks[b]}
		if info := b.kernel(s); info != nil {
			on.Built, on.LocalMemory = true, info.LocalMemory
			if b.sizesPrivate {
				on.PrivateMemory = &info.PrivateMemory
			}
		}
		r := j.mainRun(s, b)
		on.Launched, on.Finished, on.Withheld, on.Outcome = r.launched(), r.finished(), r.withheld, r.String()
		summary.Devices = append(summary.Devices, on)
	}
	return summary
}
