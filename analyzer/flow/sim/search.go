package sim

import (
	"maps"
	"slices"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/flow"
)

// A style is a way to choose the guesses.
type style uint8

const (
	// roomy makes arguments large, so that guards let work-items through, and the host's constants the group's size.
	roomy style = iota
	// snug makes the arguments that are no extents as small as the group, so that halos and offsets meet.
	snug
	// sparse makes everything large and unlike all else, and the group tiny, so that nothing meets by accident.
	sparse
	// ragged makes arguments that the group's size does not divide.
	ragged
)

const (
	usualSubGroup  = 32
	widestSubGroup = 64
	// furtherTrials are made, at most, to reach code that the first two did not.
	furtherTrials = 3
)

// The sides of a work-group of one, two or three dimensions, where none is stated.
var (
	tinySides  = [3]int64{2, 2, 2}
	usualSides = [3]int64{8, 4, 2}
	warpSides  = [3]int64{32, 8, 4}
	wideSides  = [3]int64{1024, 32, 8}
)

// A plan describes one trial.
type plan struct {
	style        style
	size         [3]int64
	subGroupSize int64
	unit         int64 // the value of the host's constants
	salt         int64 // varies the invented data
	interior     bool  // the first work-group to run is not the launch's first
	pins         map[int]int64
	observed     ast.Expr // a condition to watch, in place of seeking races
}

// A trial is the outcome of a plan.
type trial struct {
	Observation
	plan  plan
	races []Race
	// unsound holds the memories that show that the host would never launch the kernel like this.
	unsound       map[*ast.Object]bool
	wishes        []wish
	wantsInterior bool // the first work-group was kept out of some code
	// sharesOut says that the work-items use local memory in different ways.
	sharesOut bool
	hasty     bool // it took a shortcut
	gains     bool // it reached code that an earlier trial wished for
	// offsetByArgument says that an argument decides an address in local memory.
	offsetByArgument bool
	steps            int
	items            int64 // in a group
}

// planFor returns a plan with so many work-items in a group that has one, two or three dimensions.
func (m *machine) planFor(s style, sides [3]int64) plan {
	p, dimensions := plan{style: s, size: [3]int64{1, 1, 1}, subGroupSize: usualSubGroup}, 0
	for _, varies := range m.varies {
		dimensions += int(truth(varies))
	}
	for d := 2; d >= 0; d-- {
		if m.varies[d] {
			p.size[d] = sides[dimensions-1]
		}
		if m.root.Size[d] > 0 {
			p.size[d] = m.root.Size[d]
		}
		if p.size[d] > 1 || p.unit == 0 {
			p.unit = p.size[d]
		}
	}
	if m.root.Effects.Any(flow.AsksSubGroup) && m.root.Size[0] == 0 {
		p.unit = usualSubGroup
	}
	p.unit = max(p.unit, 2)
	return p
}

// Races looks for races in a root, whose work-items differ in some dimensions. They come in order of time.
func Races(program *flow.Program, root *flow.Root, varies [3]bool) []Race {
	effects := root.Effects
	// A kernel that asks for no id is a task, of one work-item.
	if !effects.Any(flow.WritesLocal|flow.ContendsGlobal) || !effects.Any(flow.AsksItem) || !root.Kernel && !effects.Any(flow.WritesLocal|flow.AsksLocalID) {
		return nil
	}
	if !effects.Any(flow.AsksLocalID|flow.AsksGroup|flow.WritesLocal|flow.Syncs|flow.AsksSubGroup|flow.AsksSubGroupItem) && !slices.ContainsFunc(root.Size[:], func(n int64) bool { return n > 0 }) {
		// It knows nothing of groups, so one group can stand for the whole launch.
		for d := range varies {
			varies[d] = effects.Any(flow.AsksGlobalID0.In(d))
		}
	}
	m := newMachine(program, root, varies)
	defer m.release()
	return m.sift(m.explore(m.planFor(roomy, usualSides)))
}

// explore makes the first trial, and further ones for as long as they are likely to show more.
func (m *machine) explore(p plan) []*trial {
	last := m.run(p)
	trials, spent := []*trial{last}, last.steps
	try := func() {
		p.salt++
		last = m.run(p)
		trials, spent = append(trials, last), spent+last.steps
	}
	usual := p
	if first := last; spent < trialSteps {
		if resized := p; m.resize(&resized) && first.offsetByArgument {
			p = resized
			try()
			p = usual
		}
		if !first.offsetByArgument && m.resize(&p) || m.learned || first.offsetByArgument || m.hasWishes(first) {
			p.style, p.interior, p.salt = snug, first.wantsInterior, last.plan.salt
			try()
		}
	}
	if m.hosts != 0 && usual.unit < m.launch.total() && slices.ContainsFunc(trials, (*trial).isSuspect) {
		// A host-supplied constant may be the size of the whole group, not of its side.
		p.unit = m.launch.total()
		try()
	}
	p = usual
	p.salt = last.plan.salt
	for from, left := 0, furtherTrials; from < len(trials) && left > 0 && spent < trialSteps; {
		source := trials[from]
		if p.style, p.interior = source.plan.style, source.plan.interior; !m.grant(source, &p) {
			from++
			continue
		}
		try()
		left--
		// One wish that came true may have barred the way to another.
		for i := range source.wishes {
			source.wishes[i].tried = source.wishes[i].tried && !last.gains
		}
	}
	return trials
}

func (t *trial) has(r *Race) bool {
	return slices.ContainsFunc(t.races, func(other Race) bool { return other.sameSites(r) })
}

func (t *trial) isSuspect() bool {
	return len(t.unsound) > 0 || slices.ContainsFunc(t.races, func(r Race) bool { return r.blind })
}

// resize gives a plan the group size that the kernel has shown, and reports whether that changes it.
func (m *machine) resize(p *plan) bool {
	shown := func(d int) int64 {
		if m.fits[d] > 0 {
			return floorPowerOfTwo(min(m.fits[d], 1024))
		}
		return 2 * floorPowerOfTwo(min(m.exceeds[d], 512)) * truth(m.exceeds[d] > 0)
	}
	before := p.size
	for d := range p.size {
		if m.root.Size[d] == 0 && shown(d) > 0 {
			p.size[d] = shown(d)
		}
	}
	if p.size == before && m.root.Size == [3]int64{} {
		for d := 0; p.size[0]*p.size[1]*p.size[2] < shown(linear); d = (d + 1) % 3 {
			p.size[d] <<= truth(m.varies[d])
		}
	}
	return p.size != before
}

// grant pins the guesses of a plan that may lead to code that a trial left unreached, and reports whether there is any.
func (m *machine) grant(t *trial, p *plan) (left bool) {
	pins, taken := maps.Clone(t.plan.pins), origin(0)
	for i := range t.wishes {
		w := &t.wishes[i]
		// Other data is worth one try, which the second trial has had.
		if m.reached[w.code] == entered || w.tried || w.guess < 0 && len(t.plan.pins) == 0 && t.plan.salt == 0 || w.guess >= 0 && taken.any(guessBit(w.guess)) {
			continue
		}
		if left, w.tried = true, true; w.guess >= 0 {
			if pins == nil {
				pins = map[int]int64{}
			}
			pins[w.guess], taken = w.value, taken|guessBit(w.guess)
		}
	}
	p.pins = pins
	return left
}

func (m *machine) hasWishes(t *trial) bool {
	return slices.ContainsFunc(t.wishes, func(w wish) bool { return m.reached[w.code] != entered })
}

// An Observation says how a branch went in a trial.
type Observation struct {
	Reached bool
	// Varies says that its condition was made from an id, or from data that differs between work-items.
	Varies bool
	// Splits says that work-items went different ways, and SplitsSubGroup that some of one sub-group did.
	Splits, SplitsSubGroup bool
	// Unsure says that its condition was not known at some time, or that its loop did not end.
	Unsure bool
	// Cut says that it may run more often than it did.
	Cut bool
}

// Observe runs a root with arguments that its work-group's size does not divide, and watches one condition.
func Observe(program *flow.Program, root *flow.Root, varies [3]bool, cond ast.Expr, severalWarps bool) Observation {
	m := newMachine(program, root, varies)
	defer m.release()
	sides := warpSides
	if severalWarps {
		sides[0] *= 4
	}
	p := m.planFor(ragged, sides)
	p.observed = cond
	t := m.run(p)
	t.Unsure = t.Unsure || t.steps >= trialSteps
	return t.Observation
}
