package sim

import (
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/flow"
	"github.com/cllint/cllint/analyzer/types"
)

// A memory is a buffer or variable that all lanes can reach. Different ones are taken never to overlap.
// Its contents are not kept: a read gives a digest of the address and of how many writes came before.
type memory struct {
	object  *ast.Object
	space   types.Space
	size    int64 // 0 if it is not known
	version int64
	// readOnly marks one in which no race is sought, so that its accesses are not recorded.
	readOnly bool
	// doubtful marks one that each work-item may have for itself: it is a helper's argument, or its space is not known.
	doubtful bool

	events  []event // since the last barrier that fenced its space
	writes  bool    // some event is more than a read
	settled int     // how many events there were after the last atomic that a plain read may safely come before
	history []event // the events in global memory before those, in all groups
}

// An Action is a way to access memory.
type Action uint8

// The actions.
const (
	Read     Action = iota
	CopyFrom        // an async copy
	Write
	CopyInto
	Atomic
)

// Changes reports whether a changes memory.
func (a Action) Changes() bool { return a >= Write }

// An event is one access, made by several lanes at once.
type event struct {
	node    ast.Expr
	barrier *ast.Call // the last one before it
	address value
	stored  value
	size    int64
	guard   origin // what decided the branches around it
	exits   origin // what decided the exits before it
	lanes   mask
	// serial counts statements, phase barriers and subGroupPhase the sub-groups' barriers and collectives.
	serial, phase, subGroupPhase int32
	action                       Action
	second                       bool // it is in the second work-group
	update                       bool // a write of what was made from the old value
	counts                       bool // an update that adds a constant
}

// programScope returns the address of a variable that all lanes share.
func (m *machine) programScope(object *ast.Object) value {
	return value{kind: pointer, ref: m.memoryOf(object, object.Type), elem: object.Type}
}

// memoryOf returns the memory that holds a variable of type t, or that a parameter points to.
func (m *machine) memoryOf(object *ast.Object, t *types.Type) int32 {
	for i := range m.memories {
		if m.memories[i].object == object {
			return int32(i)
		}
	}
	m.steps -= len(m.memories) / 4
	fresh := memory{object: object, space: t.Space}
	fresh.doubtful = object.Kind == ast.Parameter && !m.root.Kernel || object.Kind == ast.Variable && t.Space == types.UnknownSpace
	fresh.readOnly = t.Const || !flow.IsShared(t.Space) || t.Space != types.Local && !flow.MayBeLocal(object) && !m.root.MayContend(object)
	if n := len(m.memories); n < cap(m.memories) {
		old := &m.memories[:n+1][n]
		fresh.events, fresh.history = old.events[:0], old.history[:0]
	}
	m.memories = append(m.memories, fresh)
	return int32(len(m.memories) - 1)
}

func (m *machine) read(p *value, size int64, t *types.Type, node ast.Expr) value {
	memory := &m.memories[p.ref]
	m.record(Read, p, size, node)
	if table := memory.object; memory.readOnly && t.IsInteger() && t != m.unknownMember && !p.from.any(data|lost) &&
		table.Kind == ast.Variable && table.Declarator != nil && table.Declarator.Init != nil {
		return m.lookUp(table, p, t)
	}
	key := mix(int64(p.ref), memory.version)
	if memory.space == types.Local {
		key += m.launch.group[0] + m.launch.group[1] + m.launch.group[2]
	}
	v := m.each(value{kind: opaque, n: p.n, lanes: p.lanes}, func(n int64) int64 { return mix(n, key) })
	switch {
	case p.from.any(varying):
		v.from = data | p.from&lost
	case p.from.any(lost):
		v.from = lost
	case memory.version > 0 || memory.space == types.Local || p.from.any(loaded):
		v.from = loaded
	default:
		v.from = perGroup
	}
	return m.typed(v, t)
}

func (m *machine) write(p *value, size int64, v value, node ast.Expr, update bool) {
	memory := &m.memories[p.ref]
	memory.version++
	m.usesGlobal = m.usesGlobal || v.from.any(global)
	e := m.record(Write, p, size, node)
	if e == nil {
		return
	}
	e.stored, e.update = m.digest(v), update
	if n := len(memory.events); n > 1 && !update {
		old := &memory.events[n-2]
		e.update = old.action == Read && (old.serial == e.serial || v.from.any(loaded|perGroup|data) && old.phase == e.phase) && m.sameLanes(m.active, &old.address, p)
	}
	if p.from.any(data|loaded) || memory.space != types.Local {
		return
	}
	for rest := m.active; rest != 0; rest &= rest - 1 {
		if at := m.at(p, rest.first()); at < 0 || memory.size != 0 && at+size > memory.size {
			m.trial.unsound[memory.object] = true
		}
	}
}

func (m *machine) sameLanes(lanes mask, x, y *value) bool {
	for rest := lanes; rest != 0; rest &= rest - 1 {
		if m.at(x, rest.first()) != m.at(y, rest.first()) {
			return false
		}
	}
	return true
}

// record notes an access by the active lanes, unless nothing can be said about it.
func (m *machine) record(action Action, p *value, size int64, node ast.Expr) *event {
	memory := &m.memories[p.ref]
	m.usesGlobal = m.usesGlobal || (p.from | m.guard).any(global)
	if memory.readOnly || p.from.any(lost|m.pinned) || m.locked || m.active == 0 || m.plan.observed != nil {
		return nil
	}
	if memory.space == types.Local && p.from.any(guessed&^m.hosts) {
		m.trial.offsetByArgument = true
		m.noteRole(p.from&^m.hosts, offsets)
	}
	// A kernel that asks for its local id and never uses it has a variant for GPUs that does.
	byData := p.from.any(data) && !m.root.Effects.Any(flow.AsksLocalID|flow.AsksGroup)
	if memory.space == types.Local && (byData || p.from.any(item) || m.guard&(item|global) == item || action == Atomic || action == CopyInto) {
		m.trial.sharesOut = true
	}
	memory.writes = memory.writes || action.Changes()
	memory.events = append(memory.events, event{
		node: node, barrier: m.barrier, address: *p, size: size, guard: m.guard, exits: m.frame.exits | m.outerExits, lanes: m.active,
		serial: m.serial, phase: m.phase, subGroupPhase: m.subGroupPhase, action: action, second: m.second,
	})
	m.last = p.ref
	return &memory.events[len(memory.events)-1]
}

// noteCount marks the store to target that was just made as one that adds a constant, if it does.
func (m *machine) noteCount(target ast.Expr, constant bool) {
	if constant && int(m.last) < len(m.memories) {
		if events := m.memories[m.last].events; len(events) > 0 && events[len(events)-1].node == target {
			events[len(events)-1].counts = true
		}
	}
}

func (m *machine) noteStore(store ast.Expr) {
	m.storesDone = m.storesDone || store == m.root.Summary.LastLocalStore
}

// fence ends a phase: at a barrier with some flags, or with no call where code that is not run may hold one.
func (m *machine) fence(call *ast.Call, flags int64) {
	for i := range m.memories {
		memory := &m.memories[i]
		if len(memory.events) == 0 || memory.space == types.Local && flags&flow.LocalFence == 0 || memory.space == types.Global && flags&flow.GlobalFence == 0 {
			continue
		}
		if memory.writes && !m.second {
			m.findConflicts(memory, memory.events, false)
		}
		if memory.space != types.Local && m.launch.groups != [3]int64{1, 1, 1} {
			memory.history = append(memory.history, memory.events...)
		}
		memory.events, memory.writes, memory.settled = memory.events[:0], false, 0
	}
	m.steps -= len(m.memories) / 8
	m.phase++
	if call != nil {
		// Every work-item is here, whatever decided the exits before.
		m.barrier, m.locked, m.frame.exits, m.outerExits = call, false, m.frame.exits&^(data|lost|hostTest), 0
	}
}
