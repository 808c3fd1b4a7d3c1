package verify

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/internal/device"
	"github.com/cllint/cllint/internal/report"
)

// timedRuns is how often a timed launch is repeated.
const timedRuns = 3

// time measures a kernel over work-group sizes, if the user asks, has chosen a size, or has a finding about its cost.
// A kernel whose work-items cooperate or know their group may be right for one size only, and is left alone.
func (j *job) time(s *subject) {
	wanted := j.Time || len(s.given.LocalSize) > 0 || slices.ContainsFunc(s.findings, func(f *report.Finding) bool { return j.checkOf(f).timed })
	// Repeated runs work on their own output, on which a loop that is not plainly counted might never end.
	if !wanted || s.plan == nil || s.cooperates || s.prints || s.globalID == 0 || s.localID|s.groupID != 0 || j.misfits(s, s.plan) {
		return
	}
	program, free := j.program, *s.Kernel
	if attribute := s.Decl.Function.Attribute("reqd_work_group_size"); attribute != nil {
		span, editable := j.unit.Map.Editable(attribute.Range())
		if !editable {
			return
		}
		program, free.Required = j.withEdits([]analyzer.Edit{{Span: span}}), [3]int{}
	}
	options := j.planOptions(s, Timed)
	options.Given.LocalSize = nil
	base, err := free.Plan(options)
	if err != nil || program == nil {
		return
	}
	if s.Ends(base) {
		base.Timings = timedRuns
	}
	sizes := [][][]int{{{1}, {16}, {64}, {256}, {1024}}, {{1, 1}, {4, 4}, {8, 8}, {16, 16}, {64, 1}}, {{1, 1, 1}, {4, 4, 4}, {8, 8, 4}, {32, 1, 1}}}[len(base.Global)-1]
	if s.plan.sizeIsStated() && !slices.ContainsFunc(sizes, func(size []int) bool { return slices.Equal(size, s.plan.Local) }) {
		sizes = append(sizes, s.plan.Local)
	}
	s.timings = map[*bench][]report.Timing{}
	for _, size := range sizes {
		plan := *base
		plan.Local = size
		for _, b := range j.benches {
			if b.Kind == device.Simulator || !j.mainRun(s, b).ok() {
				continue
			}
			if r := j.run(s, b, trial{plan: &plan, program: program}); r.ok() && r.Elapsed > 0 {
				s.timings[b] = append(s.timings[b], report.Timing{LocalSize: formatSize(size), Time: r.Elapsed})
			} else if r.launched() && !r.ok() {
				return
			}
		}
	}
}

// describeTimings compares the fastest size with the kernel's own, or else with the slowest.
func (s *subject) describeTimings(b *bench) string {
	timings := s.timings[b]
	if len(timings) < 2 {
		return ""
	}
	byTime := func(a, b report.Timing) int { return cmp.Compare(a.Time, b.Time) }
	best, other := slices.MinFunc(timings, byTime), slices.MaxFunc(timings, byTime)
	own := slices.IndexFunc(timings, func(t report.Timing) bool { return t.LocalSize == formatSize(s.plan.Local) })
	if own >= 0 && s.plan.sizeIsStated() {
		other = timings[own]
	}
	if other == best {
		return fmt.Sprintf("groups of %s are the fastest of %d sizes", best.LocalSize, len(timings))
	}
	return fmt.Sprintf("groups of %s take %.1f times as long as groups of %s", other.LocalSize, float64(other.Time)/float64(best.Time), best.LocalSize)
}
