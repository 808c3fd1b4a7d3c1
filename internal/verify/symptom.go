package verify

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cllint/cllint/internal/device"
)

// A symptom is something wrong that a device showed. It does not say why.
type symptom struct {
	kind      symptomKind
	text, log string
	// spareLanes is that of a mismatch's Difference, and acrossGroups that of the simulator's report.
	spareLanes, acrossGroups bool
}

type symptomKind uint8

const (
	died symptomKind = iota // a crash, or a dead queue
	hung
	strayed
	reported     // by the simulator
	unsteady     // two runs differ
	optimisation // the output changes with the optimiser
	disagrees    // with another device
)

func (s *symptom) isMismatch() bool { return s.kind >= unsteady }

// symptomOf runs a trial on a real device in several ways, and returns the first thing that went wrong, or nil.
func (j *job) symptomOf(s *subject, b *bench, t trial) *symptom {
	r := j.run(s, b, t)
	switch {
	case !r.launched():
		return nil
	case r.timedOut():
		return &symptom{kind: hung, text: r.String(), log: r.Output}
	case !r.ok():
		return &symptom{kind: died, text: r.String(), log: r.Output}
	case r.stray() >= 0:
		i := r.stray()
		return &symptom{kind: strayed, text: fmt.Sprintf("it writes at byte %d of '%s', which has %d", r.Buffers[i].StrayOffset, s.params[i].Name, len(t.plan.Args[i].Data))}
	case s.unordered:
		return nil
	}
	differs := func(on *bench, other trial) *Difference {
		if again := j.run(s, on, other); again.finished() && again.stray() < 0 {
			return t.plan.Compare(r.Run, again.Run)
		}
		return nil
	}
	if d := differs(b, trial{plan: t.plan, program: t.program, round: 1}); d != nil {
		return &symptom{kind: unsteady, spareLanes: d.SpareLanes, text: "two runs on the same input differ: " + d.String()}
	}
	if d := differs(b, trial{plan: t.plan, program: t.program, option: NoOptimisation}); d != nil {
		return &symptom{kind: optimisation, spareLanes: d.SpareLanes, text: "the output changes with " + NoOptimisation + ": " + d.String()}
	}
	for _, other := range j.benches {
		if other.Kind == device.Simulator {
			continue // some of its builtins give wrong results
		}
		if d := differs(other, t); d != nil {
			return &symptom{kind: disagrees, spareLanes: d.SpareLanes, text: fmt.Sprintf("the output differs from %s's: %s", other.Label, d)}
		}
	}
	return nil
}

// change says how what a kernel writes or prints differs between two runs, or is empty.
func change(s *subject, plan *Plan, before, after *run) string {
	if d := plan.Compare(before.Run, after.Run); d != nil && !s.unordered {
		return d.String()
	}
	// Work-items print in any order.
	x, y := slices.Sorted(strings.Lines(before.Output)), slices.Sorted(strings.Lines(after.Output))
	if !s.prints || slices.Equal(x, y) {
		return ""
	}
	for len(x) > 0 && len(y) > 0 && x[0] == y[0] {
		x, y = x[1:], y[1:]
	}
	return fmt.Sprintf("it prints %.60q against %.60q", append(x, "")[0], append(y, "")[0])
}

// simulator returns the bench of the simulator, or nil.
func (j *job) simulator() *bench {
	if i := slices.IndexFunc(j.benches, func(b *bench) bool { return b.Kind == device.Simulator }); i >= 0 {
		return j.benches[i]
	}
	return nil
}

// placesOf returns the places of a report of the simulator's that lie in the program's files.
func placesOf(program *Program, r device.Report) (places []Place) {
	for _, at := range r.Places {
		if place, ok := program.resolve(at); ok {
			places = append(places, place)
		}
	}
	return places
}

// describeReport says in one line what the simulator saw, and where.
func describeReport(program *Program, r device.Report) string {
	text := strings.ToLower(r.Summary[:1]) + r.Summary[1:]
	var places []string
	for _, place := range placesOf(program, r) {
		places = append(places, place.String())
	}
	if places = slices.Compact(places); len(places) > 0 {
		text += " at " + strings.Join(places, " and ")
	}
	if len(r.WorkItems) == 1 {
		text += ", in work-item " + r.WorkItems[0]
	} else if len(r.WorkItems) > 1 {
		text += ", between work-items " + strings.Join(r.WorkItems, " and ")
	}
	return text
}
