package sim

import (
	"slices"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/flow"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// Sizes that stand in for those the host decides. They only have to keep different elements apart.
const (
	unknownSize   = 64
	unknownLength = 1 << 12
	unknownField  = 1 << 24
)

// A variable is a parameter or variable of a call in progress.
type variable struct {
	value value
	size  int64
	// lanes are those that have given it a value, and guard what decided that its declaration was reached.
	lanes mask
	guard origin
	// shared marks a __local variable, whose value is its address.
	shared bool
}

func (m *machine) sizeOf(t *types.Type) int64 {
	switch t.Kind {
	case types.Int, types.UInt, types.Float:
		return 4
	case types.Array:
		return max(m.lengthOf(t)*m.sizeOf(t.Elem), 1)
	}
	if size, known := t.Size(); known {
		return max(size, 1)
	} else if t.IsRecord() {
		return unknownField << 6
	}
	return unknownSize
}

func (m *machine) lengthOf(array *types.Type) int64 {
	if array.Len != types.UnknownLen {
		return array.Len
	}
	if length, ok := m.lengths[array.Bare()]; ok {
		return length
	}
	return unknownLength
}

// measure works out the lengths of an array whose bounds the host supplies, and reports whether all are known.
func (m *machine) measure(d *ast.Declarator) bool {
	t, known := d.Object.Type, true
	for i := len(d.Derivations) - 1; t.Kind == types.Array; i, t = i-1, t.Elem {
		if t.Len != types.UnknownLen {
			continue
		}
		length := unknown(0)
		if i >= 0 && d.Derivations[i].Len != nil {
			length = m.size(d.Derivations[i].Len, t.Space != types.Private)
		}
		if length.from.any(lost|varying) || length.n <= 0 || length.n > 1<<24 {
			known = false
			continue
		}
		m.lengths[t.Bare()] = length.n
	}
	return known
}

func (m *machine) variableOf(object *ast.Object) (index int, ok bool) {
	index = m.frame.base + object.Slot
	return index, object.Depth > 0 && (object.Kind == ast.Variable || object.Kind == ast.Parameter) && index < len(m.vars)
}

// address returns a pointer to an lvalue, or some other value if it has no address that is known.
func (m *machine) address(x ast.Expr) value {
	if m.steps--; m.steps < 0 {
		return unknown(0)
	}
	switch x := x.(type) {
	case *ast.Paren:
		return m.address(x.X)
	case *ast.Ident:
		index, ok := m.variableOf(x.Object)
		switch {
		case ok && m.vars[index].shared:
			return m.vars[index].value
		case ok:
			return value{kind: pointer, ref: ^int32(index), elem: x.Object.Type}
		case x.Object.Kind == ast.Variable:
			return m.programScope(x.Object)
		}
		return unknown(0)
	case *ast.Unary:
		if x.Op == token.Star {
			return m.eval(x.X)
		}
	case *ast.Index:
		return m.element(x)
	case *ast.Member:
		if x.Arrow {
			return m.member(m.eval(x.X), x)
		}
		return m.member(m.address(x.X), x)
	}
	m.vars = append(m.vars, variable{value: m.eval(x), lanes: m.active, guard: m.guard})
	m.vars[len(m.vars)-1].size = m.sizeOf(x.Type())
	return value{kind: pointer, ref: ^int32(len(m.vars) - 1), elem: x.Type()}
}

func (m *machine) element(x *ast.Index) value {
	var p value
	if x.X.Type().Kind == types.Vector {
		if p = m.address(x.X); p.kind == pointer {
			p.elem = x.X.Type().Elem
		}
	} else {
		p = m.eval(x.X)
	}
	index := m.eval(x.Index)
	if p.kind != pointer {
		return unknown(p.from | index.from)
	}
	if array := x.X.Type(); p.ref >= 0 && array.Kind == types.Array && array.Len > 0 && index.lanes != 0 && !m.memories[p.ref].readOnly {
		m.noteSubscript(&index, array.Len)
	}
	return m.advance(p, index)
}

func (m *machine) member(p value, x *ast.Member) value {
	if p.kind != pointer {
		return unknown(p.from)
	}
	owner, offset := p.elem, int64(0)
	switch p.elem = x.Type(); {
	case x.Field != nil && owner.IsRecord() && (owner.Record.Sized || owner.Kind == types.Union):
		offset = x.Field.Offset
	case x.Field != nil && owner.IsRecord():
		offset = int64(max(0, slices.Index(owner.Record.Fields, x.Field))) * unknownField
		if p.elem.IsRecord() && !p.elem.Record.Sized {
			p.from |= lost
		}
	case len(x.Lanes) > 0 && owner.Kind == types.Vector:
		offset = int64(x.Lanes[0]) * m.sizeOf(owner.Elem)
		for i, lane := range x.Lanes {
			if int(lane) != int(x.Lanes[0])+i {
				p.elem, offset = owner, 0
				p.from |= origin(truth(p.ref < 0)) * lost
			}
		}
	default:
		// Each member of a host-supplied type takes one of its bytes.
		offset, p.elem = hashText(x.Name.String())&(unknownSize-1), m.unknownMember
		if owner == m.unknownMember {
			offset = 0
		}
	}
	if offset == 0 {
		return p
	}
	return m.each(p, func(n int64) int64 { return n + offset })
}

// load reads through a pointer. An array gives a pointer to its first element.
func (m *machine) load(p value, node ast.Expr) value {
	if p.kind != pointer {
		return unknown(p.from)
	}
	t := p.elem
	if t.Kind == types.Array {
		if _, member := node.(*ast.Member); member && t.Len == 1 && p.ref >= 0 {
			p.from |= lost // it stands for an array whose length the host sets
		}
		p.elem = t.Elem
		return p
	}
	if p.ref >= 0 {
		return m.read(&p, m.sizeOf(t), t, node)
	}
	return m.typed(m.readPrivate(&p, m.sizeOf(t)), t)
}

// typed gives what was read the kind of its type.
func (m *machine) typed(v value, t *types.Type) value {
	if t == m.unknownMember {
		return v
	}
	return m.convert(v, t)
}

func (m *machine) readPrivate(p *value, size int64) value {
	if int(^p.ref) >= len(m.vars) {
		return unknown(p.from)
	}
	v := &m.vars[^p.ref]
	offset, agree := m.common(p)
	switch {
	case !agree || p.from.any(lost):
		return m.blur(m.blend(v.value, value{kind: opaque, n: p.n, lanes: p.lanes, from: p.from}, 0))
	case offset == 0 && size >= v.size:
		return v.value
	}
	return m.partOf(v.value, offset, size)
}

// store writes through a pointer.
func (m *machine) store(p, v value, node ast.Expr, update bool) {
	if p.kind != pointer {
		return
	}
	size := m.sizeOf(p.elem)
	if p.ref >= 0 {
		m.write(&p, size, v, node, update)
	} else {
		m.writePrivate(&p, size, v)
	}
}

func (m *machine) writePrivate(p *value, size int64, v value) {
	index := int(^p.ref)
	if index >= len(m.vars) {
		return
	}
	target := &m.vars[index]
	offset, agree := m.common(p)
	switch {
	case !agree || p.from.any(lost):
		v.from |= p.from
		target.value = m.blur(m.blend(target.value, v, 0))
	case offset == 0 && size >= target.size:
		m.set(index, v)
	default:
		v.from |= m.guard &^ target.guard & data
		if target.lanes&^m.active&m.alive() != 0 {
			v = m.pick(m.active, v, m.partOf(target.value, offset, size))
			v.from |= m.guard &^ target.guard & item
		}
		target.value, target.lanes = m.withPart(target.value, offset, size, v), target.lanes|m.active
	}
}

// set gives a variable a value in the active lanes.
func (m *machine) set(index int, v value) {
	target := &m.vars[index]
	decided := m.guard &^ target.guard
	if target.lanes&^m.active&m.alive() != 0 {
		v = m.pick(m.active, v, target.value)
		v.from |= decided & item
	}
	v.from |= decided & data
	target.value, target.lanes = v, target.lanes|m.active
}

// declare brings a variable into being.
func (m *machine) declare(d *ast.Declarator) {
	object := d.Object
	index, ok := m.variableOf(object)
	if !ok {
		return
	}
	t := object.Type
	sized := t.Kind != types.Array || m.measure(d)
	if t.Space != types.Private && (t.Space != types.UnknownSpace || flow.MayBeLocal(object)) {
		p := m.programScope(object)
		if sized && p.kind == pointer {
			m.memories[p.ref].size = m.sizeOf(t)
		}
		m.vars[index] = variable{value: p, shared: true}
		return
	}
	v := variable{value: value{kind: opaque, from: lost}, size: m.sizeOf(t), guard: m.guard}
	if t.Kind == types.Array || t.Kind == types.Vector || t.IsRecord() {
		v.value.from = 0
	}
	m.vars[index] = v
	if d.Init != nil {
		v.value, v.lanes = m.initial(d.Init, t), m.active
		m.vars[index] = v
	}
}

// initial returns the value of an initializer. It follows plain lists, and blurs the rest.
func (m *machine) initial(init ast.Expr, t *types.Type) value {
	list, ok := init.(*ast.InitList)
	if !ok {
		return m.convert(m.evalAs(init, t), t)
	}
	whole, plain := value{kind: opaque}, len(list.Values) <= mostParts
	for i, x := range list.Values {
		elem, offset := t.Elem, int64(0)
		switch {
		case t.Kind == types.Array || t.Kind == types.Vector:
			offset = int64(i) * m.sizeOf(elem)
		case t.Kind == types.Struct && t.Record.Sized && i < len(t.Record.Fields):
			elem, offset = t.Record.Fields[i].Type, t.Record.Fields[i].Offset
		default:
			elem, plain = types.Basic(types.Unknown), false
		}
		if named, ok := x.(*ast.Designated); ok {
			x, plain = named.Value, false
		} else if _, nested := x.(*ast.InitList); !nested && elem.Kind == types.Array {
			plain = false
		}
		if v := m.initial(x, elem); plain {
			whole = m.withPart(whole, offset, m.sizeOf(elem), v)
		} else {
			whole = m.blur(m.blend(whole, v, 0))
		}
	}
	return whole
}

// lookUp reads a table of integers from its initializer.
func (m *machine) lookUp(table *ast.Object, p *value, t *types.Type) value {
	v, size := *p, m.sizeOf(t)
	v.kind, v.ref, v.elem = kindOf(t.Kind), 0, nil
	known := true
	v = m.each(v, func(offset int64) int64 {
		x, inner := table.Declarator.Init, table.Type
		for inner.Kind == types.Array {
			list, ok := x.(*ast.InitList)
			stride := m.sizeOf(inner.Elem)
			if !ok || offset < 0 || offset/stride >= int64(len(list.Values)) {
				known = known && ok && p.lanes != 0 // an idle lane may hold any address
				return 0
			}
			x, inner, offset = list.Values[offset/stride], inner.Elem, offset%stride
		}
		n, ok := check.IntValue(x)
		known = known && ok && inner.IsInteger() && m.sizeOf(inner) == size
		return n
	})
	if !known {
		v.from |= lost
	}
	return v
}
