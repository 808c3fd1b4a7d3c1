package sim

import (
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/flow"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// eval returns the value of an expression in the active lanes, and records its accesses to shared memory.
func (m *machine) eval(x ast.Expr) value {
	if m.steps--; m.steps < 0 {
		return unknown(0)
	}
	switch x := x.(type) {
	case *ast.Ident:
		return m.name(x)
	case *ast.Literal:
		if t := x.Type(); t.IsInteger() {
			return value{n: int64(x.Bits), kind: kindOf(t.Kind)}
		}
		return value{n: int64(x.Bits), kind: opaque}
	case *ast.Paren:
		return m.eval(x.X)
	case *ast.Binary:
		return m.binary(x)
	case *ast.Index, *ast.Member:
		return m.load(m.address(x), x)
	case *ast.Assign:
		return m.assign(x)
	case *ast.Unary:
		return m.unary(x)
	case *ast.Call:
		return m.call(x)
	case *ast.Cast:
		return m.cast(x)
	case *ast.Conditional:
		return m.conditional(x)
	case *ast.VectorLit:
		return m.vector(x)
	case *ast.CompoundLit:
		return m.initial(x.List, x.Type())
	case *ast.SizeOf:
		return folded(x)
	case *ast.Selection:
		return m.eval(x.Chosen)
	case *ast.StmtExpr:
		for i, stmt := range x.Body.Stmts {
			if last, ok := stmt.(*ast.ExprStmt); ok && i == len(x.Body.Stmts)-1 {
				return m.eval(last.X)
			}
			m.exec(stmt)
		}
	case *ast.StringLit:
		return value{kind: opaque}
	}
	return unknown(0)
}

// folded returns the checker's value of an integer expression.
func folded(x ast.Expr) value {
	if n, known := check.IntValue(x); known {
		return value{n: n, kind: kindOf(x.Type().Kind)}
	}
	return unknown(0)
}

func (m *machine) name(x *ast.Ident) value {
	object := x.Object
	if index, ok := m.variableOf(object); ok && !m.vars[index].shared && object.Type.Kind != types.Array {
		return m.vars[index].value
	}
	switch object.Kind {
	case ast.Assumed:
		if guess, ok := m.guess(hashText(x.String()), fromHost); ok && !m.overwritten[object.Name] {
			return guess
		}
	case ast.Constant:
		if !object.ValueKnown {
			if guess, ok := m.guess(hashText(x.String()), fromHost); ok {
				return guess
			}
		}
		return folded(x)
	case ast.Variable:
		if t := object.Type; t.Kind != types.Array && (t.Const || t.Space == types.Constant) && object.Declarator != nil && object.Declarator.Init != nil {
			return m.initial(object.Declarator.Init, t)
		}
		return m.load(m.address(x), x)
	}
	return unknown(0)
}

func (m *machine) binary(x *ast.Binary) value {
	switch {
	case x.Op == token.Comma:
		m.eval(x.X)
		return m.eval(x.Y)
	case (x.Op == token.AndAnd || x.Op == token.OrOr) && x.Type().Kind != types.Vector:
		return m.logical(x)
	}
	left := m.eval(x.X)
	return m.operate(x.Op, left, m.eval(x.Y), x.Type())
}

// test evaluates a condition, and returns the active lanes in which it holds.
func (m *machine) test(cond ast.Expr) (holds mask, from origin) {
	m.compared = comparison{}
	v := m.eval(cond)
	switch {
	case v.kind == pointer:
		return m.active, 0
	case v.from == 0 && v.kind == opaque, v.from == lost:
		v = folded(cond)
	case v.from.any(lost) && v.from.any(data) && !v.from.any(ticket) && m.plan.observed == nil:
		// Whatever was done to the data, some lanes will pass a test of it.
		v = m.blend(m.answer(flow.LocalLinearID, 0), number(int64(m.serial), 0), 0)
		v.from = data
	}
	if v = m.integer(v); m.compared.op == 0 && v.from.any(guessed) {
		m.compared = comparison{token.NotEqual, v, value{}}
	}
	holds = m.nonzero(&v)
	m.observe(cond, holds, v.from)
	return holds, v.from
}

func (m *machine) logical(x *ast.Binary) value {
	active, guard := m.active, m.guard
	holds, from := m.test(x.X)
	open := holds
	if x.Op == token.OrOr {
		open = active &^ holds
	}
	switch {
	case from.any(lost):
		m.skip(x.Y, false)
	case open != 0:
		m.active, m.guard = open, guard|guardOf(from, m.hosts)
		also, more := m.test(x.Y)
		holds, from = holds&^open|also, from|more
		m.active, m.guard = active, guard
	}
	if holds == 0 || holds == active {
		return number(truth(holds != 0), from)
	}
	return m.pick(holds, number(1, from), number(0, 0))
}

func (m *machine) conditional(x *ast.Conditional) value {
	if x.Cond.Type().Kind == types.Vector || x.Then == nil {
		cond := m.eval(x.Cond)
		return m.blur(m.blend(cond, m.blend(m.eval(x.Then), m.eval(x.Else), 0), 0))
	}
	active, guard := m.active, m.guard
	holds, from := m.test(x.Cond)
	if from.any(lost) {
		m.skip(x, false)
		return unknown(from)
	}
	m.guard |= guardOf(from, m.hosts)
	var then, otherwise value
	if m.active = holds; holds != 0 {
		then = m.convert(m.eval(x.Then), x.Type())
	}
	if m.active = active &^ holds; m.active != 0 {
		otherwise = m.convert(m.eval(x.Else), x.Type())
	}
	m.active, m.guard = active, guard
	return m.selected(holds, from, then, otherwise)
}

// selected returns then in the lanes that a condition holds in, and otherwise in the rest.
func (m *machine) selected(holds mask, from origin, then, otherwise value) value {
	switch holds {
	case 0:
		then = otherwise
	case m.active:
	default:
		then = m.pick(holds, then, otherwise)
	}
	then.from |= from & (varying | loaded | lost)
	return then
}

func (m *machine) unary(x *ast.Unary) value {
	switch x.Op {
	case token.Star:
		return m.load(m.eval(x.X), x)
	case token.Amp:
		return m.address(x.X)
	case token.Inc, token.Dec:
		op := token.Plus
		if x.Op == token.Dec {
			op = token.Minus
		}
		before, after := m.modify(x.X, op, number(1, 0), x)
		if x.Postfix {
			return before
		}
		return after
	case token.Not:
		if x.Type().Kind != types.Vector {
			holds, from := m.test(x.X)
			v := m.selected(holds, from, number(0, 0), number(1, 0))
			v.from |= from
			return v
		}
	case token.Minus:
		return m.operate(token.Minus, number(0, 0), m.eval(x.X), x.Type())
	case token.Tilde:
		return m.operate(token.Caret, m.eval(x.X), number(-1, 0), x.Type())
	}
	return m.eval(x.X)
}

func (m *machine) assign(x *ast.Assign) value {
	target := x.X.Type()
	stores := m.storing
	m.storing = stores || target.Space == types.Local || target.Space == types.Global
	v := m.evalAs(x.Y, target)
	m.storing = stores
	if x.Op != token.Assign {
		_, v = m.modify(x.X, x.Op.Operation(), v, x)
		return v
	}
	v = m.convert(v, target)
	if name, ok := x.X.(*ast.Ident); ok {
		if index, ok := m.variableOf(name.Object); ok && !m.vars[index].shared {
			m.set(index, v)
			return v
		} else if name.Object.Kind == ast.Assumed {
			m.overwritten[name.Object.Name] = true
		}
	}
	m.store(m.address(x.X), v, x.X, false)
	if sum, ok := ast.Unparen(x.Y).(*ast.Binary); ok && sum.Op == token.Plus {
		_, literal := sum.Y.(*ast.Literal)
		m.noteCount(x.X, literal)
	}
	m.noteStore(x)
	return v
}

// modify carries out a compound assignment.
func (m *machine) modify(target ast.Expr, op token.Kind, operand value, whole ast.Expr) (before, after value) {
	t := target.Type()
	result := t
	if t.IsInteger() && !operand.isInteger() {
		result = types.Basic(types.Float)
	}
	if name, ok := target.(*ast.Ident); ok {
		if index, ok := m.variableOf(name.Object); ok && !m.vars[index].shared {
			before = m.vars[index].value
			after = m.convert(m.operate(op, before, operand, result), t)
			m.set(index, after)
			return before, after
		} else if name.Object.Kind == ast.Assumed {
			m.overwritten[name.Object.Name] = true
		}
	}
	p := m.address(target)
	before = m.load(p, target)
	after = m.convert(m.operate(op, before, operand, result), t)
	m.store(p, after, target, true)
	m.noteCount(target, op == token.Plus && operand.from == 0)
	m.noteStore(whole)
	return before, after
}

func (m *machine) cast(x *ast.Cast) value {
	v, t := m.eval(x.X), x.Type()
	if list, ok := ast.Unparen(x.X).(*ast.Binary); ok && list.Op == token.Comma && t.Kind == types.Unknown {
		return m.blur(v) // a literal of a host-supplied vector type
	}
	if t.IsInteger() && v.kind == opaque {
		if v.from == 0 {
			return folded(x)
		} else if v.from.any(data) && x.X.Type().IsFloat() {
			v.from |= binned
		}
	}
	return m.convert(v, t)
}

func (m *machine) vector(x *ast.VectorLit) value {
	t := x.Type()
	if len(x.Args) == 1 {
		return m.convert(m.eval(x.Args[0]), t)
	}
	whole, offset := value{kind: opaque}, int64(0)
	for i, arg := range x.Args {
		v := m.eval(arg)
		if !isSmallIntVector(t) {
			whole = m.blend(whole, v, int64(i))
			continue
		}
		size := m.sizeOf(t.Elem)
		if from := arg.Type(); from.Kind == types.Vector {
			size *= from.Len
		} else {
			v = m.convert(v, t.Elem)
		}
		whole, offset = m.withPart(whole, offset, size, v), offset+size
	}
	return whole
}
