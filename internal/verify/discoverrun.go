package verify

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cllint/cllint/internal/device"
	"github.com/cllint/cllint/internal/report"
)

// reportRuns makes a finding of what went wrong with a kernel that has no finding to explain it.
func (j *job) reportRuns(s *subject) {
	explains := func(f *report.Finding) bool {
		c := j.checkOf(f)
		return (c.atRunTime || c.special != nil && f.Function != "") && f.Verdict != report.NotReproduced
	}
	if s.plan == nil || slices.ContainsFunc(s.findings, explains) {
		return
	}
	w := doubtful
	if s.plan.Complete {
		w = proven
	}
	var faults, mismatches discoveries
	at := discovery{span: j.spanOf(s.Decl.Function.Pos()), function: s.Name}
	for _, b := range j.benches {
		seen, weight := j.oddityOf(s, b), w
		if seen == nil {
			continue
		} else if isRemark(s, seen) {
			s.remarks[b] = seen.text
			continue
		}
		advice := launchAdvice(s)
		if seen.kind == hung {
			weight, advice = doubtful, advice+", or raise --timeout"
		} else if seen.isMismatch() && s.floats && s.plan.Complete {
			weight, advice = doubtful, "rounding that grows from step to step could explain it"
		}
		e := shows(weight, "%s (%s)", seen.text, s.plan).withLog(seen.log).advising(advice)
		if at.message = fmt.Sprintf("'%s' goes wrong on %s: %s", s.Name, b.Label, seen.text); seen.isMismatch() {
			at.rule = outputMismatch
			mismatches.add(j, b, at, e)
		} else {
			at.rule = runFault
			faults.add(j, b, at, e)
		}
	}
	if len(faults) == 0 { // outputs differ as a matter of course after a fault
		faults = mismatches
	}
	j.publish(faults)
}

// oddityOf returns what went wrong in a kernel's main run on any kind of device, or nil.
func (j *job) oddityOf(s *subject, b *bench) *symptom {
	r := j.mainRun(s, b)
	switch {
	case b.Kind != device.Simulator:
		return j.symptomOf(s, b, trial{plan: s.plan, program: j.program})
	case r.timedOut() && len(j.benches) == 1:
		return &symptom{kind: hung, text: r.String()}
	case r.launched():
		for _, seen := range r.Reports {
			// An array of no elements has its own rule.
			if seen.Fault > device.OtherFault && !strings.HasSuffix(seen.Summary, "size (0)") {
				return &symptom{kind: reported, text: describeReport(j.program, seen), acrossGroups: seen.AcrossGroups}
			}
		}
	}
	return nil
}

// isRemark reports whether sound kernels show a symptom so often, on invented input, that it makes no finding: random
// tables of indices make races and stray accesses, a kernel may be meant for one work-group, and devices may differ.
func isRemark(s *subject, seen *symptom) bool {
	if seen.spareLanes {
		return true
	}
	return !s.plan.Complete && (seen.kind == disagrees || seen.acrossGroups || seen.kind >= strayed && s.indexesByData())
}
