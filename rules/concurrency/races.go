package concurrency

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/flow"
	"github.com/cllint/cllint/analyzer/flow/sim"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// A hazard is one thing to mend: a race, and the others that go away with it.
type hazard struct {
	sim.Race
	root   *flow.Root
	others []sim.Race
}

// hazards gives a []hazard.
var hazards = &analyzer.Analyzer{
	Name:     "flow-races",
	Scope:    analyzer.PerUnit,
	Requires: []*analyzer.Analyzer{flow.Programs, branches},
	Run: func(pass *analyzer.Pass) any {
		program := pass.ResultOf(flow.Programs).(*flow.Program)
		var all []hazard
		reported := map[[2]ast.Expr]bool{}
		for _, a := range pass.ResultOf(branches).([]analysed) {
			for _, h := range group(sim.Races(program, a.Root, a.Varies)) {
				// Kernels that share a helper share its races.
				if sites := [2]ast.Expr{h.First.Node, h.Second.Node}; !reported[sites] {
					reported[sites], h.root = true, a.Root
					all = append(all, h)
				}
			}
		}
		return all
	},
}

// group sorts the races of a kernel into hazards.
func group(races []sim.Race) (all []hazard) {
	slices.SortStableFunc(races, func(a, b sim.Race) int {
		// What no barrier would mend comes first, since the other races on its memory follow from it.
		return cmp.Or(cmp.Compare(b.Fault/sim.Simultaneous, a.Fault/sim.Simultaneous), cmp.Compare(a.Trial, b.Trial),
			cmp.Compare(a.Second.Time, b.Second.Time), cmp.Compare(min(a.First.Action, a.Second.Action), min(b.First.Action, b.Second.Action)))
	})
	for _, race := range races {
		if i := slices.IndexFunc(all, func(h hazard) bool { return h.covers(race) }); i >= 0 {
			all[i].others = append(all[i].others, race)
		} else {
			all = append(all, hazard{Race: race})
		}
	}
	return all
}

func (h *hazard) covers(race sim.Race) bool {
	shares := func(r sim.Race) bool {
		return r.Fault == race.Fault && (r.Second.Node == race.Second.Node || r.First.Node == race.Second.Node && r.Second.Node == race.First.Node)
	}
	switch {
	case h.Fault == sim.Simultaneous:
		return h.Memory == race.Memory && (race.Fault == sim.Simultaneous || race.Barrier == h.Barrier || race.First.Node == h.Second.Node || race.Second.Node == h.Second.Node)
	case h.Fault != race.Fault:
		return false
	case h.Barrier == race.Barrier && (h.Memory == race.Memory || h.Fault == sim.Unfenced):
		return true
	}
	// A barrier ahead of the second access would also part these two.
	return h.Trial == race.Trial && race.First.Time < h.Second.Time && h.Second.Time <= race.Second.Time && h.Fault == sim.Unordered ||
		h.Fault == sim.Unordered && (shares(h.Race) || slices.ContainsFunc(h.others, shares))
}

// hazardsOf returns the hazards that one rule reports.
func hazardsOf(pass *analyzer.Pass, fault sim.Fault) []hazard {
	return slices.DeleteFunc(slices.Clone(pass.ResultOf(hazards).([]hazard)), func(h hazard) bool { return h.Fault != fault })
}

// who names the work-item of an access.
func (h *hazard) who(a sim.Access) string {
	if a.Action == sim.CopyFrom || a.Action == sim.CopyInto {
		return "an async copy"
	}
	name := "work-item " + flow.ItemName(a.Item, h.Size[1]*h.Size[2] > 1)
	switch {
	case a.SecondGroup:
		name += " of another work-group"
	case h.Second.SecondGroup:
		name += " of one work-group"
	}
	return name
}

func verb(a sim.Access) string {
	switch {
	case a.Action == sim.Atomic:
		return "atomically updates"
	case a.Update:
		return "updates"
	case a.Action.Changes():
		return "writes"
	}
	return "reads"
}

// element names the memory that both accesses reach.
func (h *hazard) element() string {
	t := h.Memory.Type
	switch {
	case t.Kind != types.Array && t.Kind != types.Pointer:
		return fmt.Sprintf("'%s'", h.Memory.Name)
	case h.Index < 0:
		return fmt.Sprintf("an element of '%s' that the data chooses", h.Memory.Name)
	}
	return fmt.Sprintf("element %d of '%s'", h.Index, h.Memory.Name)
}

// witness says who does what.
func (h *hazard) witness() string {
	return fmt.Sprintf("%s %s %s, which %s %s", h.who(h.Second), verb(h.Second), h.element(), h.who(h.First), verb(h.First))
}

// place returns where to report the second access.
func (h *hazard) place(pass *analyzer.Pass) token.Range {
	if h.First.Node == h.Second.Node {
		return apartFrom(pass, h.Second.Node, h.Memory.Pos())
	}
	return apartFrom(pass, h.Second.Node, h.First.Node)
}

// notes points at the first access, and at a few more accesses of the hazard.
func (h *hazard) notes(pass *analyzer.Pass) []analyzer.Related {
	const most = 6
	var notes []analyzer.Related
	seen := []ast.Expr{h.Second.Node}
	add := func(a sim.Access, format string, args ...any) {
		if len(notes) < most && !slices.Contains(seen, a.Node) {
			seen, notes = append(seen, a.Node), append(notes, note(apartFrom(pass, a.Node, h.Second.Node), format, args...))
		}
	}
	add(h.First, "%s %s it here", h.who(h.First), verb(h.First))
	for _, other := range h.others {
		add(other.Second, "this access to '%s' races too", other.Memory.Name)
		add(other.First, "this access to '%s' races too", other.Memory.Name)
	}
	return notes
}

func fenceFlag(space types.Space) string {
	if space == types.Global {
		return "CLK_GLOBAL_MEM_FENCE"
	}
	return "CLK_LOCAL_MEM_FENCE"
}
