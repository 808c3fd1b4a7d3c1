// Package sim looks for races by running a few work-items of a kernel in lock-step, for a few rounds of each loop,
// with plausible values for all that the source does not give. Every race that it reports has a witness.
package sim

import (
	"sync"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/flow"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// trialSteps bounds one trial. A step is about one node of the tree, for all lanes.
const trialSteps = 24_000

// A machine runs trials of one root.
type machine struct {
	program *flow.Program
	root    *flow.Root
	varies  [3]bool
	// unknownMember is the type of a member of a host-supplied type.
	unknownMember *types.Type

	// What the trials learn, and hand on to later ones.
	regions       map[ast.Node]*region
	reached       map[ast.Node]coverage
	wished        []wish
	shortcuts     map[ast.Expr]shortcut
	inputs        []*ast.Object
	guesses       []guess
	fits, exceeds [linear + 1]int64 // bounds on the size of the work-group
	learned       bool              // a role that changes the value of a host-supplied constant

	lengths     map[*types.Type]int64
	overwritten map[token.Name]bool // the host-supplied names that turn out to be variables

	arena    []int64
	parts    []part
	vars     []variable
	args     []value
	memories []memory
	touches  []touch
	spares   [2][maxLanes]int64
	state
}

// state is what each trial starts afresh.
type state struct {
	plan    plan
	trial   *trial
	launch  launch
	answers [flow.SubGroupMask + 1][3]value
	steps   int

	width       int
	all, active mask
	guard       origin // what decided the branches around the code
	outerExits  origin // the exits of the callers' frames
	frame       frame
	depth       int
	statement   ast.Expr // the expression whose value is thrown away
	storing     bool     // a value for shared memory is being worked out
	compared    comparison

	divisors      origin // the guesses that have divided since a size was begun
	hosts, pinned origin // the guesses that are host-supplied names, and those set to reach some code

	barrier                      *ast.Call
	serial, phase, subGroupPhase int32
	last                         int32 // the memory of the last event
	tickets                      int64
	locked                       bool // an atomic may have taken a lock since the last barrier
	second                       bool // the second work-group is running
	handshakes                   bool // work-groups may order themselves through an atomic
	usesGlobal                   bool // the group's or global id has decided an access
	storesDone                   bool // the root's last store to local memory has run
}

var machines = sync.Pool{New: func() any {
	return &machine{
		regions: map[ast.Node]*region{}, reached: map[ast.Node]coverage{}, shortcuts: map[ast.Expr]shortcut{},
		lengths: map[*types.Type]int64{}, overwritten: map[token.Name]bool{},
		arena: make([]int64, 1, 1<<12), parts: make([]part, 1, 64), unknownMember: types.Basic(types.UChar).Clone(),
	}
}}

func newMachine(program *flow.Program, root *flow.Root, varies [3]bool) *machine {
	m := machines.Get().(*machine)
	m.program, m.root, m.varies = program, root, varies
	return m
}

func (m *machine) release() {
	clear(m.regions)
	clear(m.reached)
	clear(m.shortcuts)
	m.inputs, m.wished = m.inputs[:0], m.wished[:0]
	m.guesses, m.fits, m.exceeds, m.learned = m.guesses[:0], [linear + 1]int64{}, [linear + 1]int64{}, false
	m.program, m.root, m.state = nil, nil, state{}
	machines.Put(m)
}

// run makes one trial: of the first work-group, and of a second one where the two may collide.
func (m *machine) run(p plan) *trial {
	t := &trial{plan: p, unsound: map[*ast.Object]bool{}}
	m.state = state{plan: p, trial: t}
	m.arena, m.parts, m.memories = m.arena[:1], m.parts[:1], m.memories[:0]
	for i := range m.guesses {
		m.guesses[i].set = false
	}
	m.shape()
	m.runGroup()
	t.steps, t.items = trialSteps-m.steps, m.launch.total()
	if m.groupsMayCollide() {
		for d, groups := range m.launch.groups {
			m.launch.group[d] += truth(groups > 1)
		}
		m.second = true
		m.runGroup()
		for i := range m.memories {
			m.findConflicts(&m.memories[i], m.memories[i].history, true)
		}
	}
	return t
}

func (m *machine) runGroup() {
	clear(m.lengths)
	clear(m.overwritten)
	clear(m.answers[:])
	for _, r := range m.regions {
		r.rounds = 0
	}
	for i := range m.memories {
		m.memories[i].version = 0
	}
	m.steps, m.width = trialSteps, len(m.launch.items)
	m.all = mask(1<<m.width - 1)
	m.active, m.frame, m.vars, m.args, m.locked, m.storesDone = m.all, frame{}, m.vars[:0], m.args[:0], false, false
	function := m.root.Function
	m.openFrame(function)
	for i, param := range function.Function.Declarator.Params() {
		if object := param.Declarator.Object; object != nil {
			m.bind(object, m.argument(object, int64(i)))
		}
	}
	for _, stmt := range function.Body().Stmts {
		if m.isQuiet() {
			break
		}
		m.step(stmt)
	}
	m.steps = max(m.steps, 0)
	m.fence(nil, flow.LocalFence|flow.GlobalFence)
}

func (m *machine) argument(param *ast.Object, position int64) value {
	t := param.Type
	from := fromArgument
	if !m.root.Kernel {
		from = fromHost // a helper's argument may be an id, like a host-supplied name
	}
	switch {
	case t.Kind == types.Pointer:
		return value{kind: pointer, ref: m.memoryOf(param, t.Elem), elem: t.Elem}
	case t.IsInteger() || t.Kind == types.Unknown:
		if guess, ok := m.guess(position, from); ok {
			return m.convert(guess, t)
		}
	case m.root.Kernel:
		return value{kind: opaque, n: mix(position, 0), from: perGroup}
	}
	return unknown(0)
}

// isQuiet reports whether the rest of the root can only read what has been fenced, as after a table was set up.
func (m *machine) isQuiet() bool {
	return m.storesDone && !m.root.Effects.Any(flow.ContendsGlobal) && !m.root.CalleeEffects.Any(flow.WritesLocal) && m.plan.observed == nil && !m.hasWrites()
}

// hasWrites reports whether some write has not been fenced yet.
func (m *machine) hasWrites() bool {
	for i := range m.memories {
		if m.memories[i].writes {
			return true
		}
	}
	return false
}

// shape sets the launch of a trial.
func (m *machine) shape() {
	l, root := &m.launch, m.root
	l.size, l.groups, l.items = m.plan.size, [3]int64{1, 1, 1}, make([][3]int64, 1)
	m.width, m.all, m.active, m.steps, m.vars = 1, 1, 1, trialSteps, m.vars[:0]
	stated := func(x ast.Expr, otherwise int64) int64 {
		v := m.size(x, true)
		if v.from.any(lost) || v.n < 1 || v.n > 1<<16 {
			return otherwise
		}
		return v.n
	}
	function := root.Function.Function
	if attribute := function.Attribute("reqd_work_group_size"); attribute != nil {
		for d, arg := range attribute.Args[:min(3, len(attribute.Args))] {
			if root.Size[d] == 0 && l.size[d] > 1 {
				l.size[d] = stated(arg, l.size[d])
			}
		}
	}
	// A kernel that never asks which sub-group it is in is most likely launched with just one.
	l.subGroupSize = l.total()
	if attribute := function.Attribute("intel_reqd_sub_group_size"); attribute != nil && len(attribute.Args) == 1 {
		l.subGroupSize = stated(attribute.Args[0], m.plan.subGroupSize)
	} else if root.Effects.Any(flow.AsksSubGroup) || root.Size[0] > widestSubGroup {
		l.subGroupSize = m.plan.subGroupSize
	}
	if root.Size[0] == 0 && root.Effects.Any(flow.AsksSubGroup) {
		l.size[0] = max(l.size[0], 2*l.subGroupSize)
	}
	l.subGroupSize = min(l.subGroupSize, l.total())
	for d := range l.groups {
		if root.Effects.Any((flow.AsksGroup0 | flow.AsksGlobalID0).In(d)) {
			l.group[d] = truth(m.plan.interior)
			l.groups[d] = 2 + 2*l.group[d]
		}
	}
	l.sample()
}

// groupsMayCollide reports whether a second work-group is worth running.
func (m *machine) groupsMayCollide() bool {
	if m.handshakes || !m.usesGlobal || !m.root.Kernel || !m.root.Effects.Any(flow.AsksGroup|flow.AsksLocalID) {
		return false
	}
	for i := range m.memories {
		events := m.memories[i].history
		for j := range events {
			if e := &events[j]; e.action == Write && (!e.address.from.any(global) || e.node != events[0].node && m.differ(e, &events[0])) {
				return true
			}
		}
	}
	return false
}

// differ reports whether two events use one memory in different ways.
func (m *machine) differ(a, b *event) bool {
	return a.action != b.action && (a.lanes != b.lanes || !m.sameLanes(a.lanes, &a.address, &b.address))
}

// observe notes how the branch that a plan asks about has gone.
func (m *machine) observe(cond ast.Expr, holds mask, from origin) {
	if cond != m.plan.observed {
		return
	}
	o := &m.trial.Observation
	o.Reached = true
	o.Unsure = o.Unsure || from.any(lost)
	o.Varies = o.Varies || from.any(varying) && !from.any(lost)
	for rest := m.active; rest != 0 && !from.any(lost); rest &= rest - 1 {
		for other := m.active &^ holds; holds>>rest.first()&1 != 0 && other != 0; other &= other - 1 {
			o.Splits = true
			o.SplitsSubGroup = o.SplitsSubGroup || m.sameSubGroup(rest.first(), other.first())
		}
	}
}

// unobserve notes that code is passed over which may hold the branch that a plan asks about.
func (m *machine) unobserve(r *region) {
	if m.plan.observed != nil {
		loop, _ := r.node.(*ast.Loop)
		ast.Inspect(r.node, func(node ast.Node) bool {
			m.trial.Cut = m.trial.Cut || node == m.plan.observed
			m.trial.Unsure = m.trial.Unsure || loop != nil && loop.Cond == m.plan.observed
			return true
		})
		m.steps -= r.nodes / 8
	}
}

func (m *machine) sameSubGroup(a, b int) bool {
	l := &m.launch
	return l.linear(l.items[a])/l.subGroupSize == l.linear(l.items[b])/l.subGroupSize
}
