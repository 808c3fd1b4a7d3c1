package verify

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/internal/device"
	"github.com/cllint/cllint/internal/report"
)

// launchAdvice asks for a kernel's real launch.
func launchAdvice(s *subject) string {
	return fmt.Sprintf("invented inputs may be the cause; give the launch size and arguments under [kernels.%s] in cllint.toml", s.Name)
}

// runEvidence returns what a device shows of a fault that needs the kernel to run.
func (j *job) runEvidence(f *report.Finding, b *bench) *evidence {
	var best *evidence
	for _, s := range j.subjectsOf(f) {
		r := j.mainRun(s, b)
		switch {
		case !r.launched():
			e := shows(untried, "builds; %s", r)
			if r.withheld {
				e.advice = "it may not be launched on a GPU; install Oclgrind or PoCL"
			}
			best = heavier(best, e)
		case b.Kind == device.Simulator && !j.checkOf(f).byOutput:
			e, _ := j.simulate(f, s)
			best = heavier(best, e)
		default:
			best = heavier(best, j.observe(f, s, b))
		}
		if best.weight == proven {
			break
		}
	}
	return heavier(best, shows(untried, "builds, but no kernel reaches it").advising("no kernel in the file reaches it; verify a file that calls it"))
}

// controlOf returns the program without the finding's fault, or nil.
func (j *job) controlOf(f *report.Finding) *Program {
	if control := j.checkOf(f).control; control != nil {
		return j.withEdits(control(j, f))
	}
	return nil
}

// simulate looks for the finding's fault on the simulator, over several launches. It returns the plan that showed it.
func (j *job) simulate(f *report.Finding, s *subject) (best *evidence, shown *Plan) {
	b, c := j.simulator(), j.checkOf(f)
	if b == nil {
		return nil, nil
	} else if c.fault == device.Unsupported {
		return shows(untried, "builds; the simulator does not look for this fault"), nil
	}
	tried := 0
	for i := range 1 + len(c.styles) {
		plan := s.plan
		if i > 0 {
			if plan = j.planFor(s, c.styles[i-1]); plan == nil || plan == s.plan {
				continue
			}
		}
		t := trial{plan: plan, program: j.program, tracking: c.fault == device.Uninitialized}
		r := j.run(s, b, t)
		for _, seen := range r.reports(c.fault) {
			if w := j.weigh(f, s, t, seen); w > untried {
				e := shows(w, "%s (%s)", describeReport(j.program, seen), plan).advising(launchAdvice(s))
				if w == proven {
					return e, plan
				}
				best = heavier(best, e)
			}
		}
		if !r.finished() {
			best = heavier(best, shows(untried, "builds; %s", r))
			break
		}
		tried++
	}
	if tried > 0 {
		best = heavier(best, shows(tolerated, "reports no such fault there in %s", report.Count(tried, "run")))
	}
	return best, nil
}

// weigh says whether a report of the simulator's is the finding's fault. It is untried if the report is about something else.
func (j *job) weigh(f *report.Finding, s *subject, t trial, seen device.Report) weight {
	c, places := j.checkOf(f), placesOf(j.program, seen)
	r := j.run(s, j.simulator(), t)
	inSpan := func(p Place) bool { return p.within(f.Span) || !p.onLines(f.Span) && p.touches(f) }
	// A store is placed at its operator, which lies after the element that the finding names.
	stores := func(p Place) bool {
		return p.onLines(f.Span) && p.offset() >= f.Span.End && containsAny(seen.Summary, "write", "store")
	}
	switch {
	case c.byControl:
		if !j.controlRemoves(f, s, t, seen) {
			return untried
		}
	case len(places) == 0:
		return untried
	case c.fault == device.Race:
		both := !slices.ContainsFunc(places, func(p Place) bool { return !p.touches(f) })
		if !slices.ContainsFunc(places, func(p Place) bool { return p.onLines(f.Span) && (both || p.within(f.Span) || stores(p)) }) {
			return untried
		}
	case c.fault == device.Divergence:
		if !slices.ContainsFunc(places, func(p Place) bool { return p.touches(f) }) {
			return untried
		}
	case c.fault == device.Misaligned:
		// The access may lie anywhere that the pointer goes.
		if j.controlOf(f) != nil && !j.controlRemoves(f, s, t, seen) || j.controlOf(f) == nil && !places[0].touches(f) {
			return untried
		}
	case !inSpan(places[0]) && !stores(places[0]):
		return untried
	}
	if t.plan.Complete || !j.inputsMayCause(f, s, t.plan, r, seen) {
		return proven
	}
	return doubtful
}

// inputsMayCause reports whether the fault might not show with the arguments that the host really passes.
func (j *job) inputsMayCause(f *report.Finding, s *subject, plan *Plan, r *run, seen device.Report) bool {
	// A read from outside any object gives the simulator an undefined value.
	elsewhere := slices.ContainsFunc(r.reports(device.InvalidAccess), func(other device.Report) bool {
		return !slices.ContainsFunc(placesOf(j.program, other), func(p Place) bool { return p.touches(f) })
	})
	switch f.Rule.Name {
	case "unproven-alignment":
		return true
	case "misaligned-cast", "out-of-bounds":
		return j.restsOnInputs(f, s) || seen.Fault == device.InvalidAccess && seen.Space == "global" && seen.Offset > 0
	case "select-guarded-load":
		return seen.Space == "global" && seen.Offset > 0 && (plan.options.Style != Tight || elsewhere) || j.restsOnInputs(f, s) && seen.Offset > 0
	case "data-race", "missing-barrier":
		oneGroup := seen.AcrossGroups && s.groupID == 0 && s.cooperates && len(s.given.GlobalSize) == 0
		return seen.Space == "global" && (oneGroup || j.restsOnInputs(f, s))
	case "barrier-divergence":
		// An early return may only be there in case the host's work-groups are too large, as invented ones can be.
		returns := slices.ContainsFunc(spansOf(f), func(span source.Span) bool { return strings.HasPrefix(span.Text(), "return") })
		return returns && !plan.sizeIsStated() && len(j.run(s, j.simulator(), trial{plan: j.planFor(s, Narrow), program: j.program}).reports(device.Divergence)) == 0
	}
	return false
}

// restsOnInputs reports whether an address within a finding depends on the content of a buffer, or on an invented
// number that is not the size of the data.
func (j *job) restsOnInputs(f *report.Finding, s *subject) (rests bool) {
	for _, function := range s.functions {
		var addresses []ast.Expr
		for _, index := range function.Info().Subscripts {
			addresses = append(addresses, index.Index)
		}
		for _, cast := range function.Info().Casts {
			addresses = append(addresses, cast.X)
		}
		for _, x := range addresses {
			if !f.Span.Contains(j.spanOf(j.unit.Map.UseSite(x.Range()))) && !f.Span.Contains(j.spanOf(x)) {
				continue
			}
			o := s.originOf(x)
			rests = rests || o.memory && x.Type().IsInteger() || slices.ContainsFunc(o.params, func(param *ast.Object) bool {
				_, given := s.given.Args[param.Name.String()]
				return param.Type.IsInteger() && !given && !roleOf(param.Name.String(), s.uses[param]).isCount()
			})
		}
	}
	return rests
}

// controlRemoves reports whether a report of the simulator's is gone from the same launch of the control.
func (j *job) controlRemoves(f *report.Finding, s *subject, t trial, seen device.Report) bool {
	if t.program = j.controlOf(f); t.program == nil {
		return false
	}
	lines := func(program *Program, r device.Report) (names []string) {
		for _, place := range placesOf(program, r) {
			names = append(names, place.String())
		}
		slices.Sort(names)
		return names
	}
	count := func(program *Program, r *run) (n int) {
		for _, other := range r.reports(seen.Fault) {
			if other.Space == seen.Space && slices.Equal(lines(program, other), lines(j.program, seen)) {
				n++
			}
		}
		return n
	}
	after := j.run(s, j.simulator(), t)
	before := j.run(s, j.simulator(), trial{plan: t.plan, program: j.program, tracking: t.tracking})
	return after.finished() && count(t.program, after) < count(j.program, before)
}

// observe returns what a real device shows of a finding. It has only symptoms, which must be tied to the finding.
func (j *job) observe(f *report.Finding, s *subject, b *bench) *evidence {
	c, control := j.checkOf(f), j.controlOf(f)
	simulated, plan := j.simulate(f, s)
	if plan == nil || plan.options.Style >= Varied {
		if plan = s.plan; c.fault == device.Divergence && j.planFor(s, Ragged) != nil {
			plan = j.planFor(s, Ragged)
		}
	}
	t, mended := trial{plan: plan, program: j.program}, trial{plan: plan, program: control}
	r := j.run(s, b, t)
	if !r.launched() {
		return shows(untried, "builds; %s", r)
	}
	if c.byOutput && control != nil && r.ok() {
		steady := j.run(s, b, trial{plan: plan, program: j.program, round: 1})
		if after := j.run(s, b, mended); after.ok() && steady.ok() && change(s, plan, r, steady) == "" {
			if difference := change(s, plan, r, after); difference != "" {
				return shows(proven, "the result is not that of the mended kernel: %s", difference)
			}
			return shows(tolerated, "runs, and gives the result of the mended kernel")
		}
	}
	seen := j.symptomOf(s, b, t)
	if seen == nil {
		return shows(tolerated, "runs, and nothing shows (%s)", plan).also(j.fixNote(f, b, b.working))
	}
	e := shows(doubtful, "%s (%s)", seen.text, plan).withLog(seen.log).advising(launchAdvice(s))
	if simulated != nil && simulated.weight == doubtful || !plan.Complete && (f.Rule.Name == "unproven-alignment" || c.fault != device.Divergence && j.restsOnInputs(f, s)) {
		return e
	}
	alone := !slices.ContainsFunc(s.findings, func(other *report.Finding) bool { return other != f && j.checkOf(other).atRunTime })
	switch {
	case control != nil && j.run(s, b, mended).ok() && j.symptomOf(s, b, mended) == nil:
		e.weight = proven
		e.also("it is sound once that fault alone is removed")
	case !alone:
		e.advice = "the kernel goes wrong, but has other findings that may be the cause; mend those, or install Oclgrind"
	case simulated != nil && simulated.weight > untried:
		if simulated.weight == proven && mayCause(c.fault, seen) {
			e.weight = proven
		}
	case c.fault == device.Divergence && j.soundWhenEven(s, b, plan),
		c.fault == device.Race && seen.isMismatch() && !j.misfits(s, plan) && (plan.Complete || !s.indexesByData()),
		f.Rule.Name == "strict-aliasing" && seen.kind == optimisation && !j.misfits(s, plan):
		e.weight = proven
	}
	return e
}

// mayCause reports whether a fault that the simulator saw explains a symptom on a real device.
func mayCause(fault device.Fault, seen *symptom) bool {
	return seen.isMismatch() || fault == device.Divergence || fault != device.Race && seen.kind != hung
}

// soundWhenEven reports whether a kernel that failed with ragged counts runs well with counts that fill its work-groups.
func (j *job) soundWhenEven(s *subject, b *bench, failed *Plan) bool {
	even := trial{plan: s.plan, program: j.program}
	return failed != s.plan && failed.options.Style == Ragged && !j.run(s, b, trial{plan: failed, program: j.program}).ok() &&
		j.run(s, b, even).ok() && j.symptomOf(s, b, even) == nil
}
