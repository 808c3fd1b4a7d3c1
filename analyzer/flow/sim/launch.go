package sim

import (
	"math/bits"
	"slices"

	"github.com/cllint/cllint/analyzer/flow"
)

// A launch is the shape in which a kernel is run.
type launch struct {
	size   [3]int64 // of a work-group
	groups [3]int64
	group  [3]int64 // the one that is running
	// subGroupSize is at most the whole work-group.
	subGroupSize int64
	// items holds the local id of each lane.
	items [][3]int64
}

func (l *launch) total() int64 { return l.size[0] * l.size[1] * l.size[2] }

func (l *launch) linear(id [3]int64) int64 { return id[0] + l.size[0]*(id[1]+l.size[1]*id[2]) }

// sample chooses the lanes. Of a large group it takes the first few work-items, the last, and those at powers of two,
// which are the ones that reductions, scans, halos and transposes pair up.
func (l *launch) sample() {
	l.items = nil
	total := l.total()
	add := func(linear int64) {
		id := [3]int64{linear % l.size[0], linear / l.size[0] % l.size[1], linear / l.size[0] / l.size[1]}
		if 0 <= linear && linear < total && len(l.items) < maxLanes && !slices.Contains(l.items, id) {
			l.items = append(l.items, id)
		}
	}
	if total <= 16 {
		for i := range total {
			add(i)
		}
		return
	}
	row := l.size[0]
	for _, linear := range [...]int64{0, 1, 2, 3, total - 1, total - 2, row - 1, row, row + 1, total - row, total/2 - 1} {
		add(linear)
	}
	for power := int64(4); power < total; power *= 2 {
		add(power)
	}
	add(l.subGroupSize + 1)
	slices.SortFunc(l.items, func(a, b [3]int64) int { return int(l.linear(a) - l.linear(b)) })
}

func floorPowerOfTwo(n int64) int64 { return 1 << (bits.Len64(uint64(max(n, 1))) - 1) }

// answer returns the result of a work-item function.
func (m *machine) answer(query flow.Query, d int) value {
	l := &m.launch
	v := value{kind: u64}
	ofItem := func(from origin, differs bool, n func(id [3]int64) int64) {
		if v.from, v.n = from, n(l.items[0]); differs {
			v.from |= item
			for i, out := 0, m.fresh(&v); i < len(out); i++ {
				out[i] = n(l.items[i])
			}
		}
	}
	if cached := &m.answers[query][d]; cached.kind != i32 {
		return *cached
	}
	switch query {
	case flow.LocalID:
		ofItem(0, l.size[d] > 1, func(id [3]int64) int64 { return id[d] })
	case flow.GlobalID:
		ofItem(global, l.size[d] > 1, func(id [3]int64) int64 { return l.group[d]*l.size[d] + id[d] })
	case flow.LocalLinearID:
		ofItem(0, true, l.linear)
	case flow.GlobalLinearID:
		ofItem(global, true, func(id [3]int64) (linear int64) {
			for d := 2; d >= 0; d-- {
				linear = linear*l.groups[d]*l.size[d] + l.group[d]*l.size[d] + id[d]
			}
			return linear
		})
	case flow.SubGroupID:
		ofItem(0, l.subGroupSize < l.total(), func(id [3]int64) int64 { return l.linear(id) / l.subGroupSize })
	case flow.SubGroupLocalID:
		ofItem(0, true, func(id [3]int64) int64 { return l.linear(id) % l.subGroupSize })
	case flow.GroupID:
		v.n, v.from = l.group[d], global
	case flow.LocalSize:
		v.n = l.size[d]
	case flow.GlobalSize:
		v.n = l.size[d] * l.groups[d]
	case flow.NumGroups:
		v.n = l.groups[d]
	case flow.SubGroupSize:
		v.n = l.subGroupSize
	case flow.NumSubGroups:
		v.n = (l.total() + l.subGroupSize - 1) / l.subGroupSize
	case flow.GlobalOffset:
	default:
		return unknown(item)
	}
	if query >= flow.SubGroupID {
		v.kind = u32
	}
	m.answers[query][d] = v
	return v
}

// linear stands for all dimensions together.
const linear = 3

// localID returns the dimension whose local id v is, or -1, and what has been added to it.
func (m *machine) localID(v *value) (dimension int, added int64) {
	if v.from != item || v.lanes == 0 || !v.isInteger() {
		return -1, 0
	}
	numbers, l := m.spread(v, 0), &m.launch
next:
	for d := range linear + 1 {
		for lane, id := range l.items {
			if d == linear && numbers[lane] != numbers[0]+l.linear(id) || d < linear && (l.size[d] == 1 || numbers[lane] != numbers[0]+id[d]) {
				continue next
			}
		}
		return d, numbers[0]
	}
	return -1, 0
}

// noteSubscript learns the size of the work-group from an array with an element for each work-item.
func (m *machine) noteSubscript(index *value, length int64) {
	if m.plan.salt != 0 || m.guard.any(item) {
		return
	}
	if d, added := m.localID(index); d >= 0 && added < length && (m.fits[d] == 0 || length-added < m.fits[d]) {
		m.fits[d] = length - added
	}
}

// noteLimit learns the size of the work-group from a test such as "lid < 128".
func (m *machine) noteLimit(id, limit *value) {
	if m.plan.salt != 0 || limit.lanes != 0 || limit.from != 0 || limit.n < 4 || limit.n > 1024 {
		return
	}
	if d, added := m.localID(id); d >= 0 && added == 0 && m.at(id, m.width-1) < limit.n {
		m.exceeds[d] = max(m.exceeds[d], limit.n)
	}
}
