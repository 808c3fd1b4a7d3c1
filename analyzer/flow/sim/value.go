package sim

import (
	"math/bits"

	"github.com/cllint/cllint/analyzer/types"
)

// A mask is a set of lanes. A lane is one of the work-items that are run.
type mask uint32

const maxLanes = 32

func (k mask) first() int { return bits.TrailingZeros32(uint32(k)) }

// An origin says what a value was made from, and so how far it can be trusted.
type origin uint64

const (
	item       origin = 1 << iota // an id that differs between lanes
	global                        // a global id or a group's id
	data                          // invented: memory at an address that differs between lanes
	loaded                        // invented: memory that the kernel writes, at one address for all lanes
	perGroup                      // invented: memory at an address that differs between groups
	ticket                        // the result of an atomic
	binned                        // data that was cut down to a small range, so that values are bound to repeat
	lost                          // not known at all
	hostTest                      // in a guard: a test of host-supplied names alone, which may hide an id
	hostBound                     // a comparison of such a name, as in "tid < span"
	patterned                     // an id's remainder or some of its bits
	firstGuess                    // one bit for each guess, from here up

	guessed = ^(firstGuess - 1)
	varying = item | data
)

func (o origin) any(others origin) bool { return o&others != 0 }

// A kind says how to read a value. Static types do not do, since whatever touches a host-supplied name has none.
type kind uint8

// The integer kinds are in order of rank.
const (
	i32 kind = iota
	u32
	i64
	u64
	// An opaque value is a digest of what it was made from: enough to tell whether two lanes hold the same value.
	// Floats are opaque, and so are aggregates apart from their known parts.
	opaque
	pointer // an offset in bytes
)

// A value is what each lane holds for one expression.
type value struct {
	n     int64 // for all lanes, unless lanes is set
	from  origin
	elem  *types.Type // what a pointer leads to
	lanes int32       // where the machine's arena holds a number for each lane, or 0
	// ref is an opaque value's newest part. For a pointer it is a memory, or the complement of a private variable.
	ref  int32
	kind kind
}

// A part is a stretch of an aggregate whose value is known. It hides older parts that it overlaps.
type part struct {
	offset, size int64
	value        value
	older        int32
	count        int32 // of this part and the older ones
}

const mostParts = 48

func number(n int64, from origin) value { return value{n: n, from: from} }

func unknown(from origin) value { return value{kind: opaque, from: from | lost} }

func (v *value) isInteger() bool { return v.kind < opaque }

func (v *value) hasParts() bool { return v.kind == opaque && v.ref != 0 }

// mix hashes two numbers.
func mix(a, b int64) int64 {
	high, low := bits.Mul64(uint64(a)^0x9e3779b97f4a7c15, uint64(b)^0xd1b54a32d192ed03)
	return int64(high ^ low)
}

func hashText(text string) (hash int64) {
	for i := range len(text) {
		hash = hash*131 + int64(text[i])
	}
	return hash
}

// fresh gives v room for a number in each lane, which stays valid until the next call.
func (m *machine) fresh(v *value) []int64 {
	start, end := len(m.arena), len(m.arena)+m.width
	if end > cap(m.arena) {
		m.arena = append(m.arena, make([]int64, m.width)...)
	}
	m.arena, v.lanes = m.arena[:end], int32(start)
	return m.arena[start:end]
}

// spread returns the number of each lane. Two results are valid at once if they use different spares.
func (m *machine) spread(v *value, spare int) []int64 {
	if v.lanes != 0 {
		return m.arena[v.lanes:][:m.width]
	}
	all := m.spares[spare][:m.width]
	for i := range all {
		all[i] = v.n
	}
	return all
}

func (m *machine) at(v *value, lane int) int64 {
	if v.lanes == 0 {
		return v.n
	}
	return m.arena[int(v.lanes)+lane]
}

// common returns the number that all active lanes hold, if they agree.
func (m *machine) common(v *value) (n int64, agree bool) {
	if v.lanes == 0 || m.active == 0 {
		return v.n, true
	}
	n = m.at(v, m.active.first())
	for rest := m.active; rest != 0; rest &= rest - 1 {
		if m.at(v, rest.first()) != n {
			return 0, false
		}
	}
	return n, true
}

// each replaces the number of each lane.
func (m *machine) each(v value, change func(int64) int64) value {
	if v.lanes == 0 {
		v.n = change(v.n)
		return v
	}
	old := m.spread(&v, 0)
	for i, out := 0, m.fresh(&v); i < len(out); i++ {
		out[i] = change(old[i])
	}
	return v
}

// digest returns v as one opaque value with no parts.
func (m *machine) digest(v value) value {
	parts := v.ref
	if v.kind != opaque {
		parts = 0
	}
	v.kind, v.ref, v.elem = opaque, 0, nil
	for ; parts != 0; parts = m.parts[parts].older {
		v = m.blend(v, m.parts[parts].value, m.parts[parts].offset)
	}
	return v
}

// blend returns the digest of an operation that does not care for the order of its operands.
func (m *machine) blend(x, y value, operation int64) value {
	m.steps--
	if x.hasParts() {
		x = m.digest(x)
	}
	if y.hasParts() {
		y = m.digest(y)
	}
	z := value{kind: opaque, from: x.from | y.from}
	if x.lanes == 0 && y.lanes == 0 {
		z.n = mix(x.n+y.n, x.n^y.n+operation)
		return z
	}
	xs, ys := m.spread(&x, 0), m.spread(&y, 1)
	for i, out := 0, m.fresh(&z); i < len(out); i++ {
		out[i] = mix(xs[i]+ys[i], xs[i]^ys[i]+operation)
	}
	return z
}

// integer returns the number that an opaque value stands for: a small one for data, and a guess where it is one
// unknown for the whole launch.
func (m *machine) integer(v value) value {
	if v.isInteger() {
		return v
	}
	if v.kind == pointer {
		return value{from: v.from | lost}
	}
	v = m.digest(v)
	switch {
	case v.from.any(lost), v.from&varying == item, v.from == 0:
		return value{from: v.from | lost}
	case !v.from.any(data | loaded):
		if n, agree := m.common(&v); agree {
			if guess, ok := m.guess(n, fromMemory); ok {
				guess.from |= v.from &^ guessed
				return guess
			}
		}
		v.from |= loaded
	}
	v.kind = i32
	salt := m.plan.salt
	return m.each(v, func(n int64) int64 { return mix(n, salt) >> 20 & 3 })
}

// convert returns v as a value of type t.
func (m *machine) convert(v value, t *types.Type) value {
	switch {
	case t.IsInteger():
		return m.narrow(m.integer(v), t.Kind)
	case t.IsFloat():
		return m.digest(v)
	case t.Kind == types.Pointer:
		return recast(v, t.Elem)
	case t.Kind == types.Vector && v.isInteger() && isSmallIntVector(t):
		vector, size := value{kind: opaque}, m.sizeOf(t.Elem)
		for i := range t.Len {
			vector = m.withPart(vector, i*size, size, v)
		}
		return vector
	case t.Kind == types.Vector && v.isInteger():
		return m.digest(v)
	}
	return v
}

// isSmallIntVector reports whether t may hold coordinates, so that its lanes are worth keeping apart.
func isSmallIntVector(t *types.Type) bool {
	return t.Kind == types.Vector && t.Len <= 4 && t.Elem.IsInteger()
}

// recast points a pointer at another type. Offsets in units of a host-supplied type do not carry over to another.
func recast(v value, elem *types.Type) value {
	if v.kind != pointer {
		if !v.isInteger() || v.from != 0 {
			return unknown(v.from)
		}
		return v
	}
	from, to := v.elem.Innermost(), elem.Innermost()
	if (from.Kind == types.Unknown || to.Kind == types.Unknown) && (from.Kind != to.Kind || from.Alias != to.Alias) {
		v.from |= lost
	}
	// A parameter declared as rows[][N] has lost the N that its argument still has.
	if elem.Kind != types.Array || v.elem.Kind != types.Array || elem.Len != types.UnknownLen {
		v.elem = elem
	}
	return v
}

// withPart returns an aggregate after a store to some of its bytes.
func (m *machine) withPart(whole value, offset, size int64, v value) value {
	if whole.kind != opaque {
		whole = m.blur(whole)
	}
	if newest := &m.parts[whole.ref]; whole.ref != 0 && newest.offset == offset && newest.size == size {
		whole.ref = newest.older
	} else if newest.count >= mostParts {
		whole = m.blur(whole)
	}
	m.parts = append(m.parts, part{offset, size, v, whole.ref, m.parts[whole.ref].count + 1})
	whole.ref = int32(len(m.parts) - 1)
	return whole
}

// blur forgets the structure of a value. Numbers that were worked out exactly cannot be invented again later.
func (m *machine) blur(v value) value {
	if v = m.digest(v); !v.from.any(data) {
		v.from |= lost
	}
	return v
}

// partOf returns some of the bytes of an aggregate.
func (m *machine) partOf(whole value, offset, size int64) value {
	if whole.kind != opaque {
		return m.blur(whole)
	}
	var room [8]int32
	inside := room[:0]
	rest, found := whole, false
	rest.ref = 0
	for at := whole.ref; at != 0; at = m.parts[at].older {
		p := &m.parts[at]
		switch {
		case p.offset >= offset+size || offset >= p.offset+p.size:
			continue
		case p.offset == offset && p.size == size:
			rest = p.value
		case p.offset >= offset && p.offset+p.size <= offset+size:
			inside = append(inside, at)
			continue
		case p.offset <= offset && offset+size <= p.offset+p.size:
			rest = m.partOf(p.value, offset-p.offset, size)
		default:
			rest = m.blur(p.value)
		}
		found = true
		break
	}
	if !found {
		rest = m.each(rest, func(n int64) int64 { return mix(n, offset) })
	}
	for i := len(inside) - 1; i >= 0; i-- {
		p := m.parts[inside[i]]
		rest = m.withPart(rest, p.offset-offset, p.size, p.value)
	}
	return rest
}

// pick returns x in the lanes of k and y in the others.
func (m *machine) pick(k mask, x, y value) value {
	switch {
	case x.hasParts() || y.hasParts():
		return m.pickParts(k, x, y)
	case x.kind == pointer || y.kind == pointer:
		if x.kind != y.kind || x.ref != y.ref {
			return unknown(x.from | y.from)
		}
	case x.isInteger() && y.kind == opaque:
		y = m.integer(y)
	case x.kind == opaque && y.isInteger():
		x = m.integer(x)
	}
	z := x
	z.kind, z.from = max(x.kind, y.kind), x.from|y.from
	if x.lanes == y.lanes && (x.lanes != 0 || x.n == y.n) {
		return z
	}
	xs, ys := m.spread(&x, 0), m.spread(&y, 1)
	for i, out := 0, m.fresh(&z); i < len(out); i++ {
		if out[i] = ys[i]; k>>i&1 != 0 {
			out[i] = xs[i]
		}
	}
	return z
}

// pickParts keeps the parts of two aggregates apart if both have the same ones, as coordinates do.
func (m *machine) pickParts(k mask, x, y value) value {
	if x.hasParts() && y.hasParts() {
		p, q := m.parts[x.ref], m.parts[y.ref]
		if p.offset == q.offset && p.size == q.size && p.count <= 4 {
			x.ref, y.ref = p.older, q.older
			return m.withPart(m.pick(k, x, y), p.offset, p.size, m.pick(k, p.value, q.value))
		}
	}
	return m.blur(m.pick(k, m.digest(x), m.digest(y)))
}
