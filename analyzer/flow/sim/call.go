package sim

import (
	"strings"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/flow"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/analyzer/unit"
)

const (
	deepest = 24 // calls within calls
	// smallHelper is the number of tokens up to which a function is run just to learn its result.
	smallHelper = 400
)

func (m *machine) call(x *ast.Call) value {
	if query, dimension := flow.QueryOf(x); query != flow.NoQuery {
		if dimension < 0 && len(x.Args) == 1 {
			d := m.eval(x.Args[0])
			if dimension = int(d.n); d.lanes != 0 || d.from != 0 || dimension < 0 || dimension > 2 {
				return unknown(item)
			}
		}
		return m.answer(query, max(dimension, 0))
	}
	start := len(m.args)
	for _, arg := range x.Args {
		v := m.eval(arg)
		m.args = append(m.args, v)
	}
	args := m.args[start:]
	var result value
	if function := x.Builtin(); function != nil {
		result = m.builtin(x, function, args)
	} else if effects, function := m.program.EffectsOfCall(x); function == nil {
		result = m.hostCall(x, args)
	} else if m.depth < deepest && m.matters(function, effects, args) {
		result = m.enter(function, args)
	} else {
		if effects.Any(flow.Syncs | flow.Opaque) {
			m.fence(nil, flow.LocalFence|flow.GlobalFence)
		}
		result = m.estimate(x, hashText(function.Function.Name.String()), function.Function.Type.Signature.Params, args)
	}
	m.args = m.args[:start]
	return result
}

// matters reports whether a function has to be run: for what it does, or because an index may come of it.
func (m *machine) matters(function *unit.Decl, effects flow.Effects, args []value) bool {
	if effects.Any(flow.Syncs | flow.AsksItem | flow.WritesLocal | flow.ContendsGlobal) {
		return true
	}
	indexes, exact := !function.Function.Type.Signature.Result.Lane().IsFloat(), len(args) == 0
	for i := range args {
		v := &args[i]
		if v.kind == pointer && v.ref >= 0 && !m.memories[v.ref].readOnly {
			return true
		}
		exact = exact || v.isInteger() && !v.from.any(data) || v.hasParts() || v.kind == pointer
	}
	return len(function.Tokens) < smallHelper && (indexes && exact || effects.Any(flow.Opaque))
}

func (m *machine) enter(function *unit.Decl, args []value) value {
	caller, active, guard, outerExits := m.frame, m.active, m.guard, m.outerExits
	m.outerExits |= caller.exits
	m.frame = frame{base: len(m.vars), result: unknown(0), gone: m.all &^ m.alive(), entered: guard}
	m.openFrame(function)
	for i, param := range function.Function.Declarator.Params() {
		if object := param.Declarator.Object; object != nil && i < len(args) {
			m.bind(object, m.convert(args[i], object.Type))
		}
	}
	m.depth++
	m.exec(function.Body())
	m.depth--
	result := m.convert(m.frame.result, function.Function.Type.Signature.Result)
	result.from |= m.frame.exits & (data | lost)
	m.vars = m.vars[:m.frame.base]
	m.frame, m.active, m.guard, m.outerExits = caller, active, guard, outerExits
	return result
}

func (m *machine) openFrame(function *unit.Decl) {
	slots := function.Info().Slots
	m.steps -= slots / 4
	for range slots {
		m.vars = append(m.vars, variable{value: unknown(0)})
	}
}

func (m *machine) bind(param *ast.Object, v value) {
	if index, ok := m.variableOf(param); ok {
		m.vars[index] = variable{value: v, size: m.sizeOf(param.Type), lanes: m.active, guard: m.guard}
	}
}

// estimate stands in for a function that is not run. Its results are a digest of all that it is given.
func (m *machine) estimate(x *ast.Call, name int64, params []*types.Type, args []value) value {
	all := value{kind: opaque, n: name}
	for i, v := range args {
		switch {
		case v.kind != pointer:
		case v.ref < 0 && int(^v.ref) < len(m.vars):
			v = m.vars[^v.ref].value
			v.from &^= lost // most likely it is there to be set
		case v.from.any(varying):
			v.from = v.from&^item | data
		default:
			v.from |= loaded
		}
		all = m.blend(all, v, int64(i))
	}
	for i, v := range args {
		if v.kind == pointer && v.ref < 0 && int(^v.ref) < len(m.vars) && (i >= len(params) || params[i].Kind != types.Pointer || !params[i].Elem.Const) {
			m.vars[^v.ref].value, m.vars[^v.ref].lanes = m.blur(all), m.all
		}
	}
	if t := x.Type(); !t.Lane().IsFloat() {
		return m.convert(m.blur(all), t)
	}
	return all
}

// hostCall stands in for a host-supplied function or macro. It may hold a barrier, and change the variables it is given.
func (m *machine) hostCall(x *ast.Call, args []value) value {
	var from origin
	// What is worked out from sizes alone, as by DIV_UP(n, TILE), has no use for a barrier.
	pure := len(args) > 0 && x != m.statement
	for i, v := range args {
		from |= v.from
		pure = pure && v.isInteger() && !v.from.any(varying|loaded|lost)
		if v.kind == pointer && v.ref < 0 {
			m.spoil(int(^v.ref), false)
		} else if root, indirect := flow.RootOf(x.Args[i]); x == m.statement && root != nil && !indirect && !root.Object.Type.Const {
			if index, ok := m.variableOf(root.Object); ok && (i == 0 || m.vars[index].value.from&(item|guessed) == 0) && v.kind != pointer {
				m.spoil(index, false)
			}
		}
	}
	if !m.storing && !pure {
		m.fence(nil, flow.LocalFence|flow.GlobalFence)
	}
	return unknown(from)
}

func (m *machine) builtin(x *ast.Call, function *builtins.Function, args []value) value {
	switch function.Class {
	case builtins.Barrier:
		flags := int64(flow.LocalFence | flow.GlobalFence)
		if len(args) > 0 && args[0].isInteger() && args[0].from == 0 {
			flags = args[0].n
		}
		m.fence(x, flags)
		return value{}
	case builtins.WorkGroupCollective:
		m.fence(x, flow.LocalFence|flow.GlobalFence)
		return m.collective(x, function, args, 0)
	case builtins.SubGroupBarrier, builtins.SubGroupCollective, builtins.SubGroupNonUniform:
		m.subGroupPhase++
		return m.collective(x, function, args, m.launch.subGroupSize)
	case builtins.AsyncCopy:
		m.asyncCopy(x, args)
		return value{kind: opaque}
	case builtins.Atomic:
		return m.atomic(x, function.Name, args)
	case builtins.VectorLoad:
		p, size := m.vectorAddress(function.Name, args)
		switch {
		case p.kind != pointer:
			return p
		case p.ref >= 0:
			return m.read(&p, size, x.Type(), x)
		}
		return m.readPrivate(&p, size)
	case builtins.VectorStore:
		if p, size := m.vectorAddress(function.Name, args); p.kind == pointer && p.ref >= 0 {
			m.write(&p, size, args[0], x, false)
		} else if p.kind == pointer {
			m.writePrivate(&p, size, args[0])
		}
		return value{}
	case builtins.ImageRead:
		var texel value
		for _, v := range args {
			texel = m.blend(texel, v, 0)
		}
		if texel.from &^= guessed; texel.from.any(varying) {
			texel.from = texel.from&^(item|lost) | data
		} else {
			texel.from |= loaded
		}
		return texel
	case builtins.ImageQuery:
		return m.convert(value{kind: opaque, n: hashText(function.Name), from: perGroup}, x.Type())
	case builtins.ImageWrite, builtins.Fence, builtins.Printf:
		return value{}
	}
	return m.compute(x, function.Name, args)
}

// compute returns the result of a built-in function with no effect on other work-items.
func (m *machine) compute(x *ast.Call, name string, args []value) value {
	t, integers := x.Type(), true
	for i := range args {
		integers = integers && args[i].isInteger()
	}
	if integers && (t.IsInteger() || t.Kind == types.Unknown) {
		if name == "select" && len(args) == 3 {
			return m.selected(m.nonzero(&args[2]), args[2].from, args[1], args[0])
		} else if function := m.integerFunction(name, len(args)); function != nil {
			return m.convert(function(args), t)
		}
	} else if isSmallIntVector(t) && keepsLanes(args...) && types.Identical(x.Args[0].Type().Lane(), t.Elem) {
		if function := m.integerFunction(name, len(args)); function != nil {
			return m.eachLane(t, args, function)
		}
	}
	if !t.Lane().IsFloat() && (integers || t.Kind == types.Vector) {
		return m.estimate(x, hashText(name), nil, args)
	}
	result := value{kind: opaque, n: int64(len(name))<<8 | int64(name[len(name)-1])}
	for i, v := range args {
		if v.kind == pointer && v.ref < 0 {
			m.writePrivate(&v, m.sizeOf(v.elem), result) // as by fract or sincos
		} else {
			result = m.blend(result, v, int64(i))
		}
	}
	if t.IsInteger() && result.from.any(data) && strings.HasPrefix(name, "convert_") {
		result.from |= binned
	}
	if t.IsInteger() && !result.from.any(varying) && strings.HasPrefix(name, "is") {
		result.from |= loaded // a truth value, which no guess would do for
	}
	return m.convert(result, t)
}

func (m *machine) vectorAddress(name string, args []value) (p value, size int64) {
	if len(args) < 2 || args[len(args)-1].kind != pointer {
		return unknown(data), 0
	}
	count, stride := flow.VectorAccess(name)
	p = args[len(args)-1]
	return m.advance(p, m.arithmetic(token.Star, m.integer(args[len(args)-2]), value{n: stride, kind: i64})), count * m.sizeOf(p.elem)
}

// collective returns the result of a function of the work-group, or of sub-groups of some size.
func (m *machine) collective(x *ast.Call, function *builtins.Function, args []value, subGroupSize int64) value {
	var all value
	for _, v := range args {
		all.from |= v.from
	}
	switch {
	case function.Name == "sub_group_elect":
		return m.arithmetic(token.Equal, m.answer(flow.SubGroupLocalID, 0), number(0, 0))
	case !flow.SameForAll(function):
		return unknown(all.from | item)
	}
	result := value{kind: opaque, n: mix(int64(m.steps), m.launch.group[0]), from: loaded | all.from&lost}
	if subGroupSize != 0 && subGroupSize < m.launch.total() {
		if !all.from.any(varying) {
			return unknown(0)
		}
		result = m.blend(result, m.answer(flow.SubGroupID, 0), 0)
		result.from = result.from&^item | data
	}
	return m.convert(result, x.Type())
}

// asyncCopy records a copy as made by none of the lanes. Waiting for it is taken to order everything.
func (m *machine) asyncCopy(x *ast.Call, args []value) {
	if len(args) != 4 && len(args) != 5 {
		m.fence(x, flow.LocalFence|flow.GlobalFence)
		return
	}
	count := int64(1)
	if n := args[2]; n.isInteger() && n.from == 0 && n.lanes == 0 {
		count = min(max(n.n, 1), unknownLength)
	}
	for i, how := range [...]Action{CopyInto, CopyFrom} {
		if p := args[i]; p.kind == pointer && p.ref >= 0 && m.memories[p.ref].space == types.Local {
			m.record(how, &p, count*m.sizeOf(p.elem), x.Args[i])
		}
	}
}

func (m *machine) atomic(x *ast.Call, name string, args []value) value {
	if len(args) == 0 {
		return unknown(item)
	}
	p, used := args[0], x != m.statement
	swaps := strings.Contains(name, "cmpxchg") || strings.Contains(name, "compare_exchange")
	if p.kind == pointer && p.ref >= 0 && !strings.Contains(name, "load") {
		memory := &m.memories[p.ref]
		memory.version++
		if e := m.record(Atomic, &p, m.sizeOf(p.elem), x); e != nil && (swaps || isIdempotent(name)) {
			memory.settled = len(memory.events)
		}
	}
	if !used {
		return value{}
	}
	m.handshakes = m.handshakes || p.kind != pointer || p.ref < 0 || m.memories[p.ref].space != types.Local
	if swaps && len(args) > 2 && args[2].from != 0 && args[2].from != item && args[2].from != item|global {
		return unknown(data | ticket) // an update in a loop, which protects nothing else
	}
	if swaps || strings.Contains(name, "xchg") || strings.Contains(name, "exchange") || strings.Contains(name, "load") || strings.Contains(name, "flag") {
		m.locked = true
		return unknown(data | ticket)
	}
	result := value{from: data | ticket}
	for i, out := 0, m.fresh(&result); i < len(out); i++ {
		out[i] = m.tickets
		m.tickets += int64(m.active >> i & 1)
	}
	return result
}

// isIdempotent reports whether an atomic is one that kernels skip after a plain look at the old value.
func isIdempotent(name string) bool {
	for _, word := range [...]string{"_min", "_max", "_or", "_and"} {
		if strings.Contains(name, word) {
			return true
		}
	}
	return false
}
