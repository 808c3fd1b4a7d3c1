package sim

import (
	"math/bits"
	"strings"

	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// binLimit is the largest mask or modulus that is taken to sort data into bins.
const binLimit = 4096

// wrap returns n as a kind holds it.
func (k kind) wrap(n int64) int64 {
	switch k {
	case i32:
		return int64(int32(n))
	case u32:
		return int64(uint32(n))
	}
	return n
}

// kindOf returns the kind of an integer type after promotion.
func kindOf(t types.Kind) kind {
	switch t {
	case types.UInt:
		return u32
	case types.Long, types.LongLong:
		return i64
	case types.ULong, types.ULongLong:
		return u64
	}
	return i32
}

// Wrap returns n as an integer type holds it.
func Wrap(t types.Kind, n int64) int64 {
	switch t {
	case types.Bool:
		return truth(n != 0)
	case types.Enum:
		t = types.Int
	}
	return check.Wrap(n, t)
}

func truth(b bool) int64 {
	if b {
		return 1
	}
	return 0
}

// narrow converts an integer. It keeps the lanes where they fit, so that an id can still be recognized.
func (m *machine) narrow(v value, t types.Kind) value {
	to := kindOf(t)
	if t >= types.Int && (to == v.kind || to >= i64) {
		v.kind = to
		return v
	}
	if v.kind = to; t <= types.UChar && v.from.any(data) {
		v.from |= binned
	}
	if v.lanes == 0 {
		v.n = Wrap(t, v.n)
		return v
	}
	for _, n := range m.spread(&v, 0) {
		if Wrap(t, n) != n {
			return m.each(v, func(n int64) int64 { return Wrap(t, n) })
		}
	}
	return v
}

// Apply carries out a binary operator on integers of two types, as a device does. Division by zero gives 0.
func Apply(op token.Kind, left, right types.Kind, x, y int64) int64 {
	if op == token.Shl || op == token.Shr {
		right = left
	}
	return apply(op, max(kindOf(left), kindOf(right)), x, y)
}

// apply carries out a binary operator on two numbers of one kind. Shifts take their count modulo the width.
func apply(op token.Kind, k kind, x, y int64) int64 {
	switch op {
	case token.Plus:
		return k.wrap(x + y)
	case token.Minus:
		return k.wrap(x - y)
	case token.Star:
		return k.wrap(x * y)
	case token.Amp:
		return k.wrap(x & y)
	case token.Pipe:
		return k.wrap(x | y)
	case token.Caret:
		return k.wrap(x ^ y)
	case token.Shl, token.Shr:
		if y &= 63; k < i64 {
			y &= 31
		}
		if op == token.Shl {
			return k.wrap(x << y)
		} else if k == u64 {
			return int64(uint64(x) >> y)
		}
		return x >> y
	}
	x, y = k.wrap(x), k.wrap(y)
	if op == token.Slash || op == token.Percent {
		return k.wrap(divide(op, k, x, y))
	}
	if k == u64 {
		x, y = x^(-1<<63), y^(-1<<63)
	}
	switch op {
	case token.Less:
		return truth(x < y)
	case token.Greater:
		return truth(x > y)
	case token.LessEqual:
		return truth(x <= y)
	case token.GreaterEqual:
		return truth(x >= y)
	case token.Equal:
		return truth(x == y)
	}
	return truth(x != y)
}

func divide(op token.Kind, k kind, x, y int64) int64 {
	switch {
	case y == 0:
		return 0
	case k == u64 && op == token.Slash:
		return int64(uint64(x) / uint64(y))
	case k == u64:
		return int64(uint64(x) % uint64(y))
	case op == token.Slash:
		return x / y
	}
	return x % y
}

// arithmetic carries out a binary operator on two integers.
func (m *machine) arithmetic(op token.Kind, x, y value) value {
	z := value{kind: max(x.kind, y.kind), from: x.from | y.from}
	switch op {
	case token.Shl, token.Shr:
		z.kind = x.kind
	case token.Slash, token.Percent:
		if m.nonzero(&y) != m.active {
			z.from |= lost
		}
		m.noteDivision(&x, &y)
	}
	if (op == token.Percent || op == token.Amp) && x.from.any(data) && y.lanes == 0 && uint64(y.n) <= binLimit {
		z.from |= binned
		if x.from&(varying|ticket) == data && y.from == 0 {
			z.from &^= lost // whatever was done to the data, it falls in some bin
		}
	}
	switch {
	case op == token.Minus && x.from&(varying|global) == item && y.from.any(m.hosts) && !y.from.any(varying|global):
		m.noteRole(y.from&m.hosts&^x.from, margin)
	case op == token.Shr && x.from.any(guessed) && !x.from.any(varying) && y.from.any(item):
		z.from |= data // a table packed into one number, whose bits no guess would get right
	case (op == token.Percent || op == token.Amp || op == token.Caret) && x.from.any(item):
		z.from |= patterned
	}
	k := z.kind
	if op.IsComparison() {
		z.kind = i32
	}
	if x.lanes == 0 && y.lanes == 0 {
		z.n = apply(op, k, x.n, y.n)
		return z
	}
	xs, ys := m.spread(&x, 0), m.spread(&y, 1)
	out := m.fresh(&z)
	switch op {
	case token.Plus:
		for i := range out {
			out[i] = k.wrap(xs[i] + ys[i])
		}
	case token.Star:
		for i := range out {
			out[i] = k.wrap(xs[i] * ys[i])
		}
	default:
		for i := range out {
			out[i] = apply(op, k, xs[i], ys[i])
		}
	}
	return z
}

// nonzero returns the active lanes in which an integer is true.
func (m *machine) nonzero(v *value) (k mask) {
	if v.lanes == 0 {
		return m.active * mask(truth(v.n != 0))
	}
	for i, n := range m.spread(v, 0) {
		k |= mask(truth(n != 0)) << i
	}
	return k & m.active
}

// operate carries out a binary operator on any two values. The result has type t.
func (m *machine) operate(op token.Kind, x, y value, t *types.Type) value {
	switch {
	case x.kind == pointer || y.kind == pointer:
		return m.pointerArithmetic(op, x, y)
	case t.Kind == types.Vector:
		if !op.IsComparison() && isSmallIntVector(t) && keepsLanes(x, y) {
			return m.eachLane(t, []value{x, y}, func(v []value) value { return m.arithmetic(op, v[0], v[1]) })
		}
	case op.IsComparison():
		return m.compare(op, x, y)
	case x.isInteger() && y.isInteger():
		return m.arithmetic(op, x, y)
	case t.IsInteger():
		return m.arithmetic(op, m.integer(x), m.integer(y))
	}
	if op != token.Plus && op != token.Star && y.lanes == 0 {
		y.n = ^y.n
	}
	return m.blend(x, y, int64(op))
}

// keepsLanes reports whether vectors hold coordinates, as against data.
func keepsLanes(operands ...value) (keep bool) {
	for _, v := range operands {
		if v.from.any(data) && !v.hasParts() {
			return false
		}
		keep = keep || v.hasParts() || v.from != 0
	}
	return keep
}

// eachLane applies an integer operation to the lanes of vectors. A scalar among them stands for all lanes.
func (m *machine) eachLane(t *types.Type, operands []value, operation func([]value) value) value {
	vector, size := value{kind: opaque}, m.sizeOf(t.Elem)
	var lanes [3]value
	for i := range t.Len {
		for j, v := range operands {
			if !v.isInteger() {
				v = m.partOf(v, i*size, size)
			}
			lanes[j] = m.narrow(m.integer(v), t.Elem.Kind)
		}
		vector = m.withPart(vector, i*size, size, operation(lanes[:len(operands)]))
	}
	return vector
}

// compare orders opaque values by their digests, so that a test and its opposite never both hold.
func (m *machine) compare(op token.Kind, x, y value) value {
	equality := op == token.Equal || op == token.NotEqual
	if x.isInteger() && y.isInteger() {
		m.noteComparison(op, &x, &y)
		z := m.arithmetic(op, x, y)
		if m.hidesID(z.from) {
			z.from |= hostBound
		}
		if equality && z.from.any(ticket) {
			z.from |= lost // the last work-item to arrive may read what all others wrote
		}
		return z
	}
	x, y = m.digest(x), m.digest(y)
	from := x.from | y.from
	if from&varying == item || from == 0 {
		return value{from: from | lost}
	}
	salt := m.plan.salt
	shuffle := func(v value) value {
		if v.kind = i64; v.from == 0 {
			v.n &= 0xffff // a constant lies amid the data
			return v
		}
		return m.each(v, func(n int64) int64 { return mix(n, salt) })
	}
	z := m.arithmetic(op, shuffle(x), shuffle(y))
	if !from.any(data) {
		z.from |= loaded
	}
	return z
}

func (m *machine) pointerArithmetic(op token.Kind, x, y value) value {
	both := x.kind == y.kind
	switch {
	case !both && op == token.Plus && y.kind == pointer:
		return m.advance(y, x)
	case !both && op == token.Plus:
		return m.advance(x, y)
	case !both && op == token.Minus && x.kind == pointer:
		y = m.integer(y)
		y.kind = i64
		return m.advance(x, m.arithmetic(token.Minus, number(0, 0), y))
	case !both && op.IsComparison() && (x.isInteger() || y.isInteger()):
		return number(truth(op == token.NotEqual), 0) // with null
	case both && x.ref == y.ref && (op == token.Minus || op.IsComparison()):
		size := m.sizeOf(x.elem)
		x.kind, y.kind = i64, i64
		z := m.arithmetic(op, x, y)
		if op == token.Minus {
			z = m.arithmetic(token.Slash, z, number(size, 0))
		}
		return z
	}
	return unknown(x.from | y.from)
}

// advance moves a pointer by so many elements.
func (m *machine) advance(p, index value) value {
	index = m.integer(index)
	size := m.sizeOf(p.elem)
	if p.from |= index.from; p.lanes == 0 && index.lanes == 0 {
		p.n += index.n * size
		return p
	}
	offsets, indices := m.spread(&p, 0), m.spread(&index, 1)
	for i, out := 0, m.fresh(&p); i < len(out); i++ {
		out[i] = offsets[i] + indices[i]*size
	}
	return p
}

// integerFunction returns the built-in function of that name, if indices are commonly made with it.
func (m *machine) integerFunction(name string, arity int) func([]value) value {
	choose := func(op token.Kind, x, y value) value {
		m.noteComparison(op, &x, &y)
		test := m.arithmetic(op, x, y)
		z := m.pick(m.nonzero(&test), x, y)
		if z.from.any(data) {
			z.from |= binned
		}
		return z
	}
	switch {
	case arity == 1 && (strings.HasPrefix(name, "convert_") || strings.HasPrefix(name, "as_")):
		return func(v []value) value { return v[0] }
	case arity == 1 && name == "abs":
		return func(v []value) value { return m.each(v[0], func(n int64) int64 { return max(n, -n) }) }
	case arity == 1 && (name == "clz" || name == "ctz" || name == "popcount"):
		return func(v []value) value {
			return m.each(v[0], func(n int64) int64 { return countBits(name, v[0].kind, n) })
		}
	case arity == 2 && name == "min":
		return func(v []value) value { return choose(token.Less, v[0], v[1]) }
	case arity == 2 && name == "max":
		return func(v []value) value { return choose(token.Greater, v[0], v[1]) }
	case arity == 2 && name == "mul24":
		return func(v []value) value { return m.arithmetic(token.Star, v[0], v[1]) }
	case arity == 3 && name == "mad24":
		return func(v []value) value { return m.arithmetic(token.Plus, m.arithmetic(token.Star, v[0], v[1]), v[2]) }
	case arity == 3 && name == "clamp":
		return func(v []value) value { return choose(token.Less, choose(token.Greater, v[0], v[1]), v[2]) }
	}
	return nil
}

func countBits(name string, k kind, n int64) int64 {
	width, word := 64, uint64(n)
	if k < i64 {
		width, word = 32, uint64(uint32(n))
	}
	switch name {
	case "clz":
		return int64(width - bits.Len64(word))
	case "ctz":
		return int64(min(width, bits.TrailingZeros64(word)))
	}
	return int64(bits.OnesCount64(word))
}
