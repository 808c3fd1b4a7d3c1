package unset

import (
	"slices"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/flow"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

func (w *walker) slot(name *ast.Ident) *slot {
	if object := name.Object; object.Depth > 0 && (object.Kind == ast.Variable || object.Kind == ast.Parameter) {
		return &w.slots[object.Slot]
	}
	return nil
}

// worth returns p, unless nothing more can be learnt of its variable.
func (w *walker) worth(p place) place {
	if v := p.v; v == nil || v.fresh == allCells && w.have[v.index] == allCells && v.gap == nil {
		return place{}
	}
	return p
}

// lvalue evaluates what x needs to find its object. Of a swizzle it returns the whole vector's place.
func (w *walker) lvalue(x ast.Expr) place {
	switch x := x.(type) {
	case *ast.Ident:
		if slot := w.slot(x); slot != nil {
			return w.worth(place{v: slot.storage})
		}
		return place{}
	case *ast.Paren:
		return w.lvalue(x.X)
	case *ast.Index:
		if x.X.Type().Kind == types.Vector {
			return w.element(w.lvalue(x.X), x.X.Type(), x.Index, 1)
		}
		p := w.pointer(x.X)
		element := w.element(p, x.X.Type(), x.Index, 1)
		// A field's neighbours are safe from any index. Those of a row are not: a[0][i] walks a whole table.
		if _, isField := ast.Unparen(x.X).(*ast.Member); isField && element.hi == far && x.X.Type().Kind == types.Array {
			if size, known := x.X.Type().Size(); known {
				one, _ := x.Type().Size()
				return place{v: p.v, lo: p.lo, hi: p.hi}.shifted(0, max(size-one, 0))
			}
		}
		return element
	case *ast.Member:
		var p place
		if x.Arrow {
			p = w.pointer(x.X)
		} else {
			p = w.lvalue(x.X)
		}
		if p.v == nil || x.Lanes != nil && !isSwizzle(x.X) {
			return p
		}
		if p.sweep = nil; x.Field == nil {
			return p.shifted(-far, far)
		}
		return p.shifted(x.Field.Offset, x.Field.Offset)
	case *ast.Unary:
		if x.Op == token.Star {
			return w.pointer(x.X)
		}
	}
	w.operate(x)
	return place{}
}

func isSwizzle(x ast.Expr) bool {
	member, ok := ast.Unparen(x).(*ast.Member)
	return ok && member.Lanes != nil
}

func isLvalue(x ast.Expr) bool {
	switch x := ast.Unparen(x).(type) {
	case *ast.Ident, *ast.Index, *ast.Member:
		return true
	case *ast.Unary:
		return x.Op == token.Star
	}
	return false
}

func isPointer(x ast.Expr) bool {
	return x.Type().Kind == types.Pointer || x.Type().Kind == types.Array
}

// pointer evaluates x and returns where it points. Whoever keeps the pointer must let it escape.
func (w *walker) pointer(x ast.Expr) place {
	switch x := ast.Unparen(x).(type) {
	case *ast.Cast:
		if x.Type().Kind == types.Pointer {
			return w.pointer(x.X)
		}
	case *ast.Unary:
		if x.Op == token.Amp {
			if name, ok := ast.Unparen(x.X).(*ast.Ident); ok {
				w.repoint(name, false)
			}
			return w.lvalue(x.X).anyLane(x.X)
		}
	case *ast.Binary:
		if base, offset := flow.PointerAndOffset(x); (x.Op == token.Plus || x.Op == token.Minus) && isPointer(base) && !isPointer(offset) {
			sign := int64(1)
			if x.Op == token.Minus {
				sign = -1
			}
			return w.element(w.pointer(base), base.Type(), offset, sign)
		}
	}
	switch {
	case !isLvalue(x):
		w.operate(x)
	case x.Type().Kind == types.Array:
		return w.lvalue(x)
	case x.Type().Kind == types.Unknown: // the host's type may be an array
		w.escape(w.lvalue(x))
	default:
		w.load(x, w.lvalue(x))
		if name, ok := ast.Unparen(x).(*ast.Ident); ok && w.slot(name) != nil {
			return w.worth(w.slot(name).target)
		}
	}
	return place{}
}

func (p place) anyLane(x ast.Expr) place {
	if isSwizzle(x) {
		return p.shifted(-far, far)
	}
	return p
}

// repoint notes that a pointer variable changes. If it only moves, and not in a loop, it stays within its target.
func (w *walker) repoint(name *ast.Ident, moves bool) {
	slot := w.slot(name)
	switch {
	case slot == nil || slot.target.v == nil:
	case moves && len(w.loops) == 0:
		slot.target = slot.target.shifted(-far, far)
	default:
		w.escape(slot.target)
		slot.target = place{}
	}
}

// element evaluates index and returns the place so many elements on from p, in an array, pointer or vector type.
func (w *walker) element(p place, container *types.Type, index ast.Expr, sign int64) place {
	w.value(index)
	if p.v == nil {
		return p
	}
	if container.Elem != nil {
		if size, known := container.Elem.Size(); known && size < 1<<20 {
			if r, known := w.span(index); known {
				if p.sweep = nil; p.lo == p.hi {
					p.sweep, p.stride = r.sweep, size
				}
				return p.shifted(min(sign*r.lo, sign*r.hi)*size, max(sign*r.lo, sign*r.hi)*size)
			}
		}
	}
	p.sweep = nil
	return p.shifted(-2*far, 2*far)
}

// A span holds the values of an index. If it has a sweep, that loop's rounds give it each of them.
type span struct {
	lo, hi int64
	sweep  *loop
}

func (w *walker) span(x ast.Expr) (r span, known bool) {
	if value, known := check.IntValue(x); known {
		return span{lo: value, hi: value}, value == int64(int32(value))
	}
	switch x := ast.Unparen(x).(type) {
	case *ast.Ident:
		return w.counterSpan(x.Object)
	case *ast.Binary:
		a, aKnown := w.span(x.X)
		b, bKnown := w.span(x.Y)
		switch {
		case !aKnown || !bKnown:
			return r, false
		case x.Op == token.Plus:
			r.lo, r.hi = a.lo+b.lo, a.hi+b.hi
		case x.Op == token.Minus:
			r.lo, r.hi = a.lo-b.hi, a.hi-b.lo
		case x.Op == token.Star && a.lo >= 0 && b.lo >= 0:
			r.lo, r.hi = a.lo*b.lo, a.hi*b.hi
		default:
			return r, false
		}
		if x.Op != token.Star && b.lo == b.hi {
			r.sweep = a.sweep
		} else if x.Op != token.Star && a.lo == a.hi {
			r.sweep = b.sweep
		}
		return r, r.lo == int64(int32(r.lo)) && r.hi == int64(int32(r.hi))
	}
	return r, false
}

func (w *walker) counterSpan(object *ast.Object) (r span, known bool) {
	for _, l := range slices.Backward(w.loops) {
		if l.counter.Object != object {
			continue
		}
		first, stride, rounds, known := l.counter.Rounds()
		if !known || rounds == 0 {
			break
		}
		if !l.counted {
			l.counted, l.steady = true, l.counter.Steady()
		}
		last := first + stride*(rounds-1)
		if r = (span{lo: min(first, last), hi: max(first, last)}); stride == 1 || stride == -1 {
			r.sweep = l
		}
		return r, l.steady
	}
	return r, false
}

// extent returns the bytes that an access of type t at p touches. Records have padding, and a vector of three a fourth lane.
func (p place) extent(t *types.Type) extent {
	size, known := t.Size()
	if !known || p.v.grain == far {
		return extent{lo: -far, hi: far}
	}
	if t.Kind == types.Vector && t.Len == 3 {
		size -= size / 4
	}
	return p.within(extent{hi: size, every: !t.IsRecord()})
}

// lanes returns the type of the vector that x takes lanes of, and those lanes; or a nil type if x is no vector or swizzle.
func lanes(x ast.Expr) (vector *types.Type, numbers []uint8) {
	if member, ok := ast.Unparen(x).(*ast.Member); ok && member.Lanes != nil {
		if vector = member.X.Type(); member.Arrow {
			vector = vector.Elem
		}
		return vector, member.Lanes
	}
	if t := x.Type(); t.Kind == types.Vector && t.Len <= int64(len(inOrder)) {
		return t, inOrder[:t.Len]
	}
	return nil, nil
}

var inOrder = [...]uint8{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}

func (p place) lane(vector *types.Type, number uint8) extent {
	size, _ := vector.Elem.Size()
	return p.within(extent{int64(number) * size, int64(number+1) * size, true})
}

// junk is a vector value of which some lanes, but not all, are unset. That is harmless until one of those is used.
type junk struct {
	at     ast.Expr
	place  place
	extent extent // of the first unset lane
	lane   uint8
}

// load reads the lvalue x, which is at p.
func (w *walker) load(x ast.Expr, p place) *junk {
	if p.v == nil || ast.Unparen(x) == w.kept {
		return nil
	}
	have := w.known(p.v)
	vector, numbers := lanes(x)
	if vector == nil {
		e := p.extent(x.Type())
		e.every = e.every && !inUnion(x) // the wider member of a pun may be read only to be cut down
		w.read(x, p, e)
		return nil
	}
	var first *junk
	some := false
	for _, number := range numbers {
		switch e := p.lane(vector, number); {
		case int64(number) >= vector.Len: // the .hi or .odd of three lanes
		case !p.v.lacks(e, have):
			some = true
		case first == nil:
			first = &junk{x, p, e, number}
		}
	}
	switch {
	case first == nil:
		w.readGap(x, p.v)
	case !some:
		e := p.extent(vector)
		if e.every = false; isSwizzle(x) {
			e = first.extent
		}
		w.read(x, place{v: p.v}, e)
	default:
		return first
	}
	return nil
}

func inUnion(x ast.Expr) bool {
	member, ok := ast.Unparen(x).(*ast.Member)
	return ok && (member.X.Type().Kind == types.Union || member.Arrow && member.X.Type().Elem != nil && member.X.Type().Elem.Kind == types.Union)
}

// use notes that every lane of a value matters.
func (w *walker) use(j *junk) {
	if j != nil {
		w.suspect(j.place.v, &suspect{at: j.at, extent: j.extent, lane: int(j.lane) + 1})
	}
}

func (w *walker) known(v *variable) cells {
	if v.shared {
		return v.written
	}
	return w.have[v.index]
}

func (w *walker) read(x ast.Expr, p place, e extent) {
	v, have := p.v, w.known(p.v)
	if v.lacks(e, have) {
		if len(v.loans) == 0 && (v.spoiled == 0 || !w.under(v.spoiledAt)) {
			v.spoiled, v.spoiledAt = v.cover(e), w.here()
		}
		w.suspect(v, &suspect{at: x, extent: e})
		return
	}
	size, _ := x.Type().Size()
	if e.every = true; p.sweep != nil && p.stride == size && !x.Type().IsRecord() && len(w.guards) == p.sweep.guards && v.lacks(e, have) {
		w.suspect(v, &suspect{at: x, extent: e, sweep: p.sweep})
	}
	w.readGap(x, v)
}

// readGap reports a read that every path through a gap comes to.
func (w *walker) readGap(x ast.Expr, v *variable) {
	if v.gap != nil && v.gapAt == w.here() {
		v.suspects = append(v.suspects, &suspect{at: x, extent: extent{lo: -far, hi: far}, loans: len(v.loans), gap: v.gap, settled: true})
		v.gap = nil
	}
}

func (w *walker) suspect(v *variable, s *suspect) {
	// What a function does with a caller's private memory under a condition, the caller may know that it will not.
	if len(v.suspects) >= maxSuspects || w.borrowed && !v.shared && slices.ContainsFunc(w.guards, func(g guard) bool { return g.branch }) {
		return
	}
	s.have, s.loans = w.known(v), len(v.loans)
	s.firstRound = v.loopDepth >= len(w.loops) || len(w.guards) <= w.loops[v.loopDepth].guards
	s.settled = s.firstRound && s.sweep == nil && !v.shared
	v.suspects = append(v.suspects, s)
}

// store writes the lvalue x, which is at p.
func (w *walker) store(x ast.Expr, p place) {
	if p.v == nil {
		return
	}
	if !isSwizzle(x) {
		e := p.extent(x.Type())
		if t := x.Type(); t.Kind == types.Vector && t.Len == 3 {
			e.hi++ // the padding too, so that the variable counts as full
		}
		w.write(p.v, p.v.cover(e))
		return
	}
	var touched cells
	vector, numbers := lanes(x)
	for _, number := range numbers {
		touched |= p.v.cover(p.lane(vector, number))
	}
	w.write(p.v, touched)
}

func (w *walker) write(v *variable, touched cells) {
	filled := func(set cells) cells {
		if set |= touched; set&v.full == v.full {
			return allCells
		}
		return set
	}
	w.have[v.index], v.written, v.gap = filled(w.have[v.index]), filled(v.written), nil
	if touched != v.spoiled || !w.under(v.spoiledAt) {
		v.fresh = filled(v.fresh)
	}
}

// escape lets a pointer go where the walk cannot follow it.
func (w *walker) escape(p place) {
	if v := p.v; v != nil && (v.object.Kind != ast.Parameter || !v.object.Type.Elem.Const) {
		v.spoiled = 0
		w.write(v, allCells)
	}
}

// mention lets everything that a node names escape.
func (w *walker) mention(node ast.Node) {
	ast.Inspect(node, func(node ast.Node) bool {
		if name, ok := node.(*ast.Ident); ok && name.Object != nil && w.slot(name) != nil {
			w.escape(place{v: w.slot(name).storage})
			w.repoint(name, false)
		}
		return true
	})
}

func (w *walker) lend(call *ast.Call, arg int, p place) {
	if p.v == nil {
		return
	}
	if len(p.v.loans) == maxLoans {
		w.escape(p)
		return
	}
	l := loan{call, arg, place{v: p.v, lo: p.lo, hi: p.hi}}
	if w.known(p.v) != allCells {
		w.suspect(p.v, &suspect{at: call.Args[arg], loan: &l})
	}
	p.v.loans, p.v.spoiled = append(p.v.loans, l), 0
}
