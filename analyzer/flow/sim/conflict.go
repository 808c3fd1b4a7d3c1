package sim

import (
	"cmp"
	"slices"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/flow"
	"github.com/cllint/cllint/analyzer/types"
)

// A Fault says what would mend a race.
type Fault uint8

// The faults.
const (
	// Unordered accesses lack a barrier between them.
	Unordered Fault = iota
	// Unfenced accesses have a barrier between them that does not fence their space.
	Unfenced
	// Simultaneous accesses are ones that no barrier could order: all are in one step, or in different work-groups.
	Simultaneous
)

// An Access is one side of a race.
type Access struct {
	Node   ast.Expr
	Action Action
	// Update marks a write of what was made from the old value, as by +=.
	Update bool
	// Item is the work-item's local id, and SecondGroup says that it is not in the first work-group.
	Item        [3]int64
	SecondGroup bool
	// Time orders the statements of a trial.
	Time int32
}

// A Race is two accesses by different work-items to one address, at least one of which changes it.
type Race struct {
	Fault         Fault
	First, Second Access
	Memory        *ast.Object
	Space         types.Space
	// Index counts the innermost elements of Memory, or is -1 where data decides it.
	Index int64
	// Barrier is the last one before the second access, or nil.
	Barrier *ast.Call
	// Size is that of the work-group.
	Size [3]int64
	// Collides says that both work-items update the element.
	Collides bool
	// Trial numbers the trial that found it, within which times compare.
	Trial int

	// overlap marks two writes, as a launch that the host never makes would also cause, and blind those of them that
	// were not preceded by a read. silent marks an overlap of values that may be equal.
	overlap, blind, silent bool
	// certain marks a race that does not rest on the values that were chosen, and fragile one that may rest on
	// two of them being equal.
	certain, fragile bool
}

func (r *Race) sameSites(other *Race) bool {
	return r.First.Node == other.First.Node && r.Second.Node == other.Second.Node && r.Fault == other.Fault &&
		r.First.Action == other.First.Action && r.Second.Action == other.Second.Action && r.Memory == other.Memory && r.silent == other.silent
}

// mostRaces bounds the races that one trial keeps.
const mostRaces = 64

// A touch is one lane's share of an event.
type touch struct {
	address     int64
	event, lane int32
}

// findConflicts compares each access with the writes that overlap it: within the first group, or across two.
func (m *machine) findConflicts(memory *memory, events []event, across bool) {
	writes, widest, plain := m.touches[:0], int64(0), false
	for i := range events {
		e := &events[i]
		if e.action == CopyFrom || e.action == CopyInto {
			e.lanes &= -e.lanes
		}
		if plain = plain || e.action != Atomic; e.action.Changes() {
			widest = max(widest, e.size)
			for rest := e.lanes; rest != 0; rest &= rest - 1 {
				writes = append(writes, touch{m.at(&e.address, rest.first()), int32(i), int32(rest.first())})
			}
		}
	}
	if m.touches = writes; !plain || len(writes) == 0 {
		return
	}
	slices.SortFunc(writes, func(a, b touch) int {
		return cmp.Or(cmp.Compare(a.address, b.address), cmp.Compare(a.event, b.event), cmp.Compare(a.lane, b.lane))
	})
	c := conflicts{machine: m, memory: memory, events: events, writes: writes, across: across}
	budget := 8 * trialSteps
	for i := range events {
		e := &events[i]
		c.found = c.found[:0]
		for rest := e.lanes; rest != 0 && budget > 0; rest &= rest - 1 {
			t := touch{m.at(&e.address, rest.first()), int32(i), int32(rest.first())}
			for _, w := range writes[c.from(t.address-widest+1):] {
				if budget--; w.address >= t.address+e.size {
					break
				}
				// Two writes are compared from the side of the later one.
				earlier := w.event < t.event || w.event == t.event && w.lane < t.lane
				if w.address+events[w.event].size > t.address && (earlier || !e.action.Changes()) && !slices.Contains(c.found, w.event) {
					c.compare(w, t)
				}
			}
		}
	}
	m.steps -= (8*trialSteps - budget) / 16
}

// conflicts is one search among the events of a memory.
type conflicts struct {
	*machine
	memory *memory
	events []event
	writes []touch // sorted by address
	across bool
	found  []int32 // the writes that the present event is known to race with
}

// from returns the first write at or after an address.
func (c *conflicts) from(address int64) int {
	low, high := 0, len(c.writes)
	for low < high {
		if middle := (low + high) / 2; c.writes[middle].address < address {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}

func isCopy(e *event) bool { return e.action == CopyFrom || e.action == CopyInto }

// compare judges a write and another access to the same bytes.
func (c *conflicts) compare(w, t touch) {
	write, other := &c.events[w.event], &c.events[t.event]
	switch {
	case c.across != (write.second != other.second), isCopy(write) && isCopy(other), write.action == Atomic && other.action == Atomic:
		return
	case c.across, isCopy(write), isCopy(other):
	case w.lane == t.lane, write.subGroupPhase != other.subGroupPhase && c.sameSubGroup(int(w.lane), int(t.lane)):
		return
	}
	race := Race{Memory: c.memory.object, Space: c.memory.space, Size: c.launch.size}
	if !c.isTrusted(write, other) || !c.isHarmful(w, t, &race) {
		return
	}
	first, second := w, t
	if t.event < w.event {
		first, second = t, w
	}
	if !c.classify(&c.events[first.event], &c.events[second.event], first, second, &race) {
		return
	}
	race.First, race.Second, race.Barrier = c.describe(first), c.describe(second), c.events[second.event].barrier
	race.Index = max(w.address, t.address) / c.sizeOf(c.elementOf())
	both := write.address.from | other.address.from
	if both.any(data | loaded) {
		race.Index = -1
	}
	a, b := write.address.from&guessed, other.address.from&guessed
	race.fragile = a&^b != 0 && b&^a != 0 || both.any(data) && both.any(c.hosts)
	race.certain = !c.across && write.serial == other.serial && race.Fault == Simultaneous && (write.update || race.overlap && !c.trial.hasty) &&
		(both.any(data) || !both.any(guessed) && c.launch.size[0] == c.launch.total() && !c.root.Effects.Any(flow.AsksSubGroup|flow.AsksSubGroupItem))
	c.found = append(c.found, w.event)
	races := &c.trial.races
	if len(*races) < mostRaces && !slices.ContainsFunc(*races, func(old Race) bool { return old.sameSites(&race) }) {
		*races = append(*races, race)
	}
}

func (c *conflicts) elementOf() *types.Type {
	t := c.memory.object.Type
	if c.memory.object.Kind == ast.Parameter {
		t = t.Elem
	}
	return t.Innermost()
}

func (c *conflicts) describe(t touch) Access {
	e := &c.events[t.event]
	return Access{Node: e.node, Action: e.action, Update: e.update, Item: c.launch.items[t.lane], SecondGroup: e.second, Time: e.serial}
}

// isTrusted reports whether two accesses would also meet with real data, and real values for the host's names.
func (c *conflicts) isTrusted(write, other *event) bool {
	local := c.memory.space == types.Local || c.memory.object.Kind == ast.Variable && c.memory.space == types.UnknownSpace
	exchange := local && !other.action.Changes() && write.address.from.any(item)
	// In "count[bin]++" the read and the write are one step.
	update := write.update && write.serial == other.serial && c.sameLanes(write.lanes, &write.address, &other.address)
	for _, e := range [...]*event{write, other} {
		guards := e.guard | e.exits
		switch {
		case c.hidesID(e.address.from), e.guard.any(hostBound),
			guards.any(hostTest) && e.action.Changes() && !e.address.from.any(item),
			guards.any(lost) && !exchange,
			e.address.from&(loaded|data) == loaded && (!local || e.action == Write),
			c.across && (e.address.from.any(data|loaded|perGroup) || guards.any(data|loaded)):
			return false
		}
	}
	if c.memory.doubtful {
		// Only an exchange makes no sense if each work-item has the memory for itself.
		passedOn := write.address.from&varying == item && other.address.from&varying != data && write.serial < other.serial
		bothByID := c.memory.space == types.Local && other.address.from.any(item)
		if !exchange || !passedOn && !bothByID {
			return false
		}
	}
	invented := data | loaded
	switch a, b := write.address.from, other.address.from; {
	case a.any(invented) && b.any(invented):
		// Data may be a permutation, unless it has been sorted into bins or is being counted.
		return update && a&(item|ticket|loaded) == 0 && (a.any(binned) || write.counts)
	case a.any(invented) || b.any(invented):
		if !local {
			return false
		}
	}
	// Data may let just one work-item through, or only ones that keep apart.
	if write.guard.any(data) && other.guard.any(data) || (write.guard|write.exits).any(data) && (other.guard|other.exits).any(data) && !exchange {
		mixed := write.action == Atomic && other.action == Write || write.action == Write && other.action == Atomic
		return (update || mixed && write.address.from|other.address.from == 0) && !write.guard.any(ticket)
	}
	return true
}

// isHarmful reports whether the order of two accesses can change a result.
func (c *conflicts) isHarmful(w, t touch, race *Race) bool {
	write, other := &c.events[w.event], &c.events[t.event]
	local := c.memory.space == types.Local
	switch {
	case write.action == Write && other.action == Write:
		race.overlap, race.blind = true, !c.hasRead(t)
		race.silent = (write.stored.from | other.stored.from).any(lost) || c.at(&write.stored, int(w.lane)) == c.at(&other.stored, int(t.lane))
		return !race.silent || other.address.from.any(item) && !c.across
	case other.action != Read:
		return true
	case write.action == Atomic:
		// A plain look before an atomic only saves work.
		return int(t.event) >= c.memory.settled && (local || w.event < t.event && !c.across && c.root.Effects.Any(flow.SyncsGroup|flow.AsksLocalID))
	case write.action != Write:
		return true
	case !local && write.stored.from == 0 && (write.guard | write.exits).any(data):
		return false // a flag that lets others stop early
	}
	// A work-item that has stored the same value there itself reads it whichever write comes last.
	for _, own := range c.writes[c.from(w.address):] {
		if own.address != w.address {
			break
		}
		if e := &c.events[own.event]; own.lane == t.lane && own.event < t.event && e.second == other.second && e.action == Write &&
			(e.stored.from.any(lost) || c.at(&e.stored, int(own.lane)) == c.at(&write.stored, int(w.lane))) {
			return false
		}
	}
	return true
}

// hasRead reports whether a lane read an address before it wrote there.
func (c *conflicts) hasRead(t touch) bool {
	for i := int(t.event) - 1; i >= max(0, int(t.event)-32); i-- {
		if e := &c.events[i]; e.action == Read && e.lanes>>t.lane&1 != 0 && c.at(&e.address, int(t.lane)) == t.address {
			return true
		}
	}
	return false
}

// classify sets the fault of a race, and reports whether it is one to speak of.
func (c *conflicts) classify(first, second *event, a, b touch, race *Race) bool {
	// One of two writes to the same address in one step is lost, barrier or no barrier.
	collides := func(e *event, lane int32) bool {
		return e.update && e.lanes>>lane&1 != 0 && c.at(&e.address, int(lane)) == c.at(&e.address, int(a.lane+b.lane-lane))
	}
	race.Collides = second.update && (c.across && first.serial != second.serial && first.node == second.node || collides(second, a.lane) && (first.serial == second.serial || first.action == Read))
	switch effects := c.root.Effects; {
	case c.across:
		race.Fault = Simultaneous
		// Only a kernel that shows it runs in several groups: by asking which it is in, or by adding up their results.
		if race.Collides {
			return c.usesGlobal
		}
		shows := effects.Any(flow.AsksGroup)
		for d := range 3 {
			shows = shows || effects.Any(flow.AsksGlobalID0.In(d)) && c.launch.size[d] == 1
		}
		write, other := first, second
		if other.action == Write {
			write, other = other, write
		}
		// A kernel that fills out[lid] is meant for one group. One that writes every other cell loads whole tiles, but
		// uses only the cells that nobody writes.
		checkered := (write.guard | write.exits).any(patterned) && !(other.guard | other.exits).any(patterned)
		return shows && c.usesGlobal && write.address.from&(item|global) != item && !checkered
	case first.phase != second.phase:
		// Reading global memory, passing a local barrier and writing it back is sound on every device.
		race.Fault = Unfenced
		return first.action.Changes() && (!race.overlap || c.memory.space == types.Local)
	case a.event == b.event, race.Collides:
		race.Fault = Simultaneous
	case c.memory.space != types.Local && c.memory.object.Kind == ast.Parameter && !effects.Any(flow.AsksLocalID|flow.Syncs|flow.AsksSubGroup|flow.AsksSubGroupItem):
		race.Fault = Simultaneous
	}
	return true
}
