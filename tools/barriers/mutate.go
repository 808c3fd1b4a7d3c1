//go:build tools

package main

import (
	"context"
	"fmt"
	"log"
	"slices"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/unit"
	"github.com/cllint/cllint/internal/corpus"
	"github.com/cllint/cllint/internal/device"
	"github.com/cllint/cllint/internal/verify"
	"github.com/cllint/cllint/rules/concurrency"
)

type mutation int

const (
	deleted mutation = iota
	moved
	mutations
)

func (m mutation) String() string { return [...]string{"deleted", "moved"}[m] }

// fault is what Oclgrind has to see in a mutant.
func (m mutation) fault() device.Fault { return [...]device.Fault{device.Race, device.Divergence}[m] }

// isFoundBy reports whether a rule is one that finds the mutation.
func (m mutation) isFoundBy(rule *analyzer.Analyzer) bool {
	return (rule == concurrency.BarrierDivergence || rule == concurrency.BarrierAfterGuard) == (m == moved)
}

// mostKernels bounds the kernels that are run for one barrier.
const mostKernels = 2

// A site is a barrier as it is written, and the launches that reach it.
type site struct {
	span     source.Span
	launches []*launch
}

// A launch is a run of one kernel, and what Oclgrind sees in it before any mutation.
type launch struct {
	*device.Launch
	before []device.Report
}

type bench struct {
	ctx     context.Context
	worker  *device.Worker
	scratch string
}

// measure makes and judges all mutants of one file.
func (b *bench) measure(entry corpus.Entry) (tallies [mutations]tally, err error) {
	u, err := driver.NewSession(new(source.Loader), nil).Load(new(driver.Request), entry.Path, entry.Settings)
	if err != nil {
		return tallies, err
	}
	program, err := verify.NewProgram(u, entry.Settings, b.scratch)
	if err != nil {
		return tallies, err
	}
	sites, err := b.sites(u, program)
	if err != nil {
		return tallies, err
	}
	for _, s := range sites {
		for m := range mutations {
			edit := analyzer.Edit{Span: s.span, NewText: "(void)0"}
			if m == moved {
				edit.NewText = fmt.Sprintf("if (get_local_id(%d) == 0) %s", slices.Index(s.launches[0].Local, slices.Max(s.launches[0].Local)), s.span.Text())
			}
			t, err := b.judge(entry, program, s, m, edit)
			if err != nil {
				return tallies, err
			}
			if *verbose && (t.found < t.faulty || t.bare < t.faulty || t.unshown > 0) {
				log.Printf("%s: %s:%d %s: %+v", entry.Name, s.span.File.Path, s.span.From().Line, m, t)
			}
			tallies[m].add(t)
		}
	}
	return tallies, nil
}

// sites returns the barriers that the unit's kernels reach, if Oclgrind can run them.
func (b *bench) sites(u *unit.Unit, program *verify.Program) (sites []*site, err error) {
	for _, kernel := range u.Kernels() {
		var l *launch
		for _, span := range barriersOf(u, kernel) {
			i := slices.IndexFunc(sites, func(s *site) bool { return s.span == span })
			if i >= 0 && len(sites[i].launches) == mostKernels {
				continue
			}
			if l == nil {
				if l, err = b.prepare(u, kernel, program); err != nil {
					return nil, err
				} else if l == nil {
					break
				}
			}
			if i < 0 {
				i, sites = len(sites), append(sites, &site{span: span})
			}
			sites[i].launches = append(sites[i].launches, l)
		}
	}
	return sites, nil
}

func barriersOf(u *unit.Unit, kernel *unit.Decl) (spans []source.Span) {
	for _, function := range u.Reachable(kernel) {
		for _, call := range function.Info().Calls {
			if builtin := call.Builtin(); builtin != nil && builtin.Class == builtins.Barrier && !slices.Contains(spans, spanOf(u, call)) {
				spans = append(spans, spanOf(u, call))
			}
		}
	}
	return spans
}

// spanOf returns the text of a call, or of the use of a macro that stands for that call alone.
func spanOf(u *unit.Unit, call *ast.Call) source.Span {
	const longestCall = 8 // tokens
	if expansions := u.Map.Expansions(call.Close); len(expansions) > 0 && len(expansions[0].Macro.Body) <= longestCall {
		return u.Map.Span(expansions[0].Call)
	}
	return u.Map.Span(call.Range())
}

// prepare runs a kernel as it is. It gives no launch if that cannot be done.
func (b *bench) prepare(u *unit.Unit, kernel *unit.Decl, program *verify.Program) (*launch, error) {
	info := b.worker.Device.Info
	plan, err := verify.NewKernel(u, kernel, program.Settings).Plan(verify.PlanOptions{MaxWorkGroup: min(info.MaxWorkGroup, 256), MaxWorkItems: info.MaxWorkItems})
	if err != nil {
		log.Printf("%s: %s is not run: %v", u.Main.Path, kernel.Function.Name, err)
		return nil, nil
	}
	run, err := b.worker.Run(b.ctx, verify.ForSimulator(program.Source()), &plan.Launch)
	if err != nil {
		return nil, err
	}
	if !run.OK() {
		log.Printf("%s: %s is not run: %v", u.Main.Path, kernel.Function.Name, run.Outcome)
		return nil, nil
	}
	return &launch{&plan.Launch, run.Reports}, nil
}

func (b *bench) judge(entry corpus.Entry, program *verify.Program, s *site, m mutation, edit analyzer.Edit) (tally, error) {
	mutant, err := program.Edited([]analyzer.Edit{edit})
	if err != nil {
		return tally{}, err
	}
	faulty := false
	for _, l := range s.launches {
		run, err := b.worker.Run(b.ctx, verify.ForSimulator(mutant.Source()), l.Launch)
		if err != nil {
			return tally{}, err
		}
		if faulty = slices.ContainsFunc(run.Reports, func(r device.Report) bool { return r.Fault == m.fault() && !l.had(r) }); faulty {
			break
		}
	}
	flagged := *entry.Settings
	flagged.Strict = false
	// With no flags, a file that the host puts ahead of the kernel is linted on its own.
	paths := []string{entry.Path}
	if slices.Contains(flagged.ForcedIncludes, edit.Span.File.Path) {
		paths = append(paths, edit.Span.File.Path)
	}
	var found [2]int
	for i, settings := range []*analyzer.Settings{&flagged, {}} {
		before, err := b.lint(paths, settings, m)
		if err != nil {
			return tally{}, err
		}
		after, err := b.lint(paths, settings, m, edit)
		if err != nil {
			return tally{}, err
		}
		if slices.ContainsFunc(after, func(place string) bool { return !slices.Contains(before, place) }) {
			found[i] = 1
		}
	}
	if !faulty {
		return tally{made: 1, unshown: found[0]}, nil
	}
	return tally{made: 1, faulty: 1, found: found[0], bare: found[1]}, nil
}

// had reports whether the unchanged kernel had the same fault on the same lines.
func (l *launch) had(report device.Report) bool {
	lines := func(r device.Report) (lines []int) {
		for _, place := range r.Places {
			lines = append(lines, place.Line)
		}
		slices.Sort(lines)
		return lines
	}
	return slices.ContainsFunc(l.before, func(old device.Report) bool {
		return old.Fault == report.Fault && slices.Equal(lines(old), lines(report))
	})
}

// lint returns the lines and messages of the findings that a mutation may cause.
func (b *bench) lint(paths []string, settings *analyzer.Settings, m mutation, edits ...analyzer.Edit) (places []string, err error) {
	loader := new(source.Loader)
	for _, edit := range edits {
		text, err := analyzer.ApplyEdits(edit.Span.File.Text, edits)
		if err != nil {
			return nil, err
		}
		loader.SetOverlay(edit.Span.File.Path, text)
	}
	result, err := driver.NewSession(loader, concurrency.Rules).Lint(b.ctx, &driver.Request{
		Kernels: paths, Settings: func(string) []*analyzer.Settings { return []*analyzer.Settings{settings} },
	})
	if err != nil {
		return nil, err
	}
	for _, failure := range result.Failures {
		return nil, failure.Err
	}
	for _, f := range result.Findings {
		if m.isFoundBy(f.Rule) {
			places = append(places, fmt.Sprintf("%s:%d: %s", f.Span.File.Path, f.Span.From().Line, f.Message))
		}
	}
	return places, nil
}
