package sim

import (
	"cmp"
	"maps"
	"slices"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/flow"
	"github.com/cllint/cllint/analyzer/types"
)

// sift keeps the races that do not come of a launch that the host would never make.
//
// Too large a group or too small a pitch shows as writes that overlap. So overlapping writes count only if they remain
// in a sparse launch of tiny groups, and where they do not, the trial says nothing about that memory. A race in global
// memory always has to remain in a sparse launch, since the host's arguments decide its layout.
func (m *machine) sift(trials []*trial) (found []Race) {
	// The largest group shows the first of a run of races.
	slices.SortStableFunc(trials, func(a, b *trial) int { return cmp.Compare(b.items, a.items) })
	c := checks{machine: m}
	for i, t := range trials {
		for j := range t.races {
			r := &t.races[j]
			matters := slices.ContainsFunc(t.races, func(other Race) bool { return other.Memory == r.Memory && !other.silent })
			if matters && r.blind && !r.certain && !c.remains(r, t, tinySides) {
				t.unsound[r.Memory] = true
			}
		}
		for _, r := range t.races {
			if r.Trial = i; !r.silent && !slices.ContainsFunc(found, func(old Race) bool { return old.sameSites(&r) }) && c.confirms(&r, t) {
				found = append(found, r)
			}
		}
	}
	return found
}

// checks holds the sparse trials that have been made.
type checks struct {
	*machine
	made []*trial
}

func (c *checks) confirms(r *Race, t *trial) bool {
	local := r.Space == types.Local || r.Space == types.UnknownSpace && r.Memory.Kind == ast.Variable
	switch {
	case c.root.Effects&(flow.WritesLocal|flow.Syncs) == flow.WritesLocal && !t.sharesOut && r.Space != types.UnknownSpace && c.root.Size[0] == 0:
		return false // with no barrier either, local memory is scratch space in a kernel for CPUs, whose groups have one work-item
	case !t.unsound[r.Memory] && (r.certain || local && !r.overlap && !r.fragile && r.Fault != Simultaneous):
		return true
	case r.Second.SecondGroup && !r.Collides && !c.remains(r, t, wideSides):
		return false // a group that is smaller than the kernel takes for granted reaches into its neighbour's share
	case t.unsound[r.Memory] || r.overlap || r.Collides || r.Index < 0:
		return c.remains(r, t, tinySides)
	}
	return c.remains(r, t, usualSides)
}

// remains reports whether a race of one trial is also found in a sparse launch.
func (c *checks) remains(r *Race, like *trial, sides [3]int64) bool {
	p := c.planFor(sparse, sides)
	p.pins, p.salt, p.interior, p.unit = like.plan.pins, like.plan.salt, like.plan.interior, max(p.unit, 64)
	if c.root.Function.Function.Attribute("reqd_work_group_size") != nil && c.root.Size[0] == 0 {
		p.unit = 16
	}
	// The kernel may rely on any one size of sub-group.
	for _, size := range [...]int64{widestSubGroup, 8} {
		p.subGroupSize = size
		i := slices.IndexFunc(c.made, func(t *trial) bool {
			return t.plan.size == p.size && t.plan.subGroupSize == size && t.plan.salt == p.salt && maps.Equal(t.plan.pins, p.pins)
		})
		if i < 0 {
			i, c.made = len(c.made), append(c.made, c.run(p))
		}
		if check := c.made[i]; check.unsound[r.Memory] || !check.has(r) {
			return false
		}
		if !c.root.Effects.Any(flow.AsksSubGroup) {
			break
		}
	}
	return true
}
