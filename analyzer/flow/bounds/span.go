package bounds

import (
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/flow"
	"github.com/cllint/cllint/analyzer/flow/sim"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// A span holds the values that an integer may take. Once the counters and ids are bound, it is one value.
type span struct {
	low, high int64
	known     bool
}

// huge is beyond any index, and small enough for the product of two.
const huge = 1 << 31

var everything = span{-huge, huge, true}

func exactly(n int64) span { return span{n, n, true} }

func (s span) isPoint() bool { return s.known && s.low == s.high }

func (s span) hull(t span) span {
	return span{min(s.low, t.low), max(s.high, t.high), s.known && t.known}
}

func (c *checker) eval(x ast.Expr) span {
	if c.steps--; c.steps < 0 || x == nil || !c.isInteger(x) {
		return span{}
	}
	switch x := x.(type) {
	case *ast.Literal:
		return exactly(int64(x.Bits))
	case *ast.Paren:
		return c.eval(x.X)
	case *ast.Ident:
		if variable := flow.NamedVariable(x); variable != nil {
			return converted(c.variable(variable), x.Type())
		} else if x.Name == c.host && x.Object.Kind == ast.Assumed {
			return exactly(c.hostValue)
		}
	case *ast.Cast:
		if c.isInteger(x.X) {
			return converted(c.eval(x.X), x.Type())
		}
	case *ast.Unary:
		switch v := c.eval(x.X); x.Op {
		case token.Minus:
			return operate(token.Minus, exactly(0), v, x.Type(), x.Type())
		case token.Not:
			return operate(token.Equal, v, exactly(0), x.X.Type(), x.X.Type())
		}
	case *ast.Binary:
		return c.binary(x)
	case *ast.Conditional:
		if cond := c.eval(x.Cond); !cond.isPoint() {
			return c.loosely(c.eval(x.Then).hull(c.eval(x.Else)))
		} else if cond.low != 0 {
			return c.eval(x.Then)
		}
		return c.eval(x.Else)
	case *ast.Call:
		return c.call(x)
	case *ast.Index, *ast.Member:
		return span{}
	}
	if n, known := check.IntValue(x); known {
		return exactly(n)
	}
	return span{}
}

// isInteger also holds for what is made from a host's constant, while that is tried with a value.
func (c *checker) isInteger(x ast.Expr) bool {
	return x.Type().IsInteger() || c.host != 0 && x.Type().Kind == types.Unknown
}

func kindOf(t *types.Type) types.Kind {
	if t.Kind == types.Unknown {
		return types.Int
	}
	return t.Kind
}

// loosely returns a span that is only an estimate, which is no use for a witness.
func (c *checker) loosely(s span) span {
	s.known = s.known && !c.bound
	return s
}

func converted(s span, t *types.Type) span {
	if s.isPoint() {
		return exactly(sim.Wrap(kindOf(t), s.low))
	}
	return s
}

func (c *checker) binary(x *ast.Binary) span {
	left := c.eval(x.X)
	if x.Op == token.AndAnd || x.Op == token.OrOr {
		settles := func(s span) bool { return s.isPoint() && (s.low != 0) == (x.Op == token.OrOr) }
		right := c.eval(x.Y)
		if settles(left) || left.isPoint() == right.isPoint() && !left.isPoint() {
			right = left
		}
		if !settles(right) && !left.isPoint() {
			return span{}
		}
		return operate(token.NotEqual, right, exactly(0), types.Basic(types.Long), types.Basic(types.Long))
	}
	if !left.known || x.Op == token.Comma {
		return span{}
	}
	return operate(x.Op, left, c.eval(x.Y), x.X.Type(), x.Y.Type())
}

func operate(op token.Kind, x, y span, left, right *types.Type) span {
	switch divides := op == token.Slash || op == token.Percent; {
	case !x.known || !y.known || divides && y.isPoint() && y.low == 0:
		return span{}
	case x.isPoint() && y.isPoint():
		return exactly(sim.Apply(op, kindOf(left), kindOf(right), x.low, y.low))
	case op.IsComparison():
		return span{0, 1, true}
	case x.low < -huge || x.high > huge || y.low < -huge || y.high > huge:
		return everything
	case op == token.Amp && y.low >= 0:
		return span{0, y.high, true}
	case op == token.Percent && x.low >= 0 && y.low > 0:
		return span{0, min(x.high, y.high-1), true}
	case op == token.Plus, op == token.Minus, op == token.Star, op == token.Slash && y.low > 0,
		(op == token.Shl || op == token.Shr) && y.low >= 0 && y.high < 31:
		// These are monotonic in each operand.
		corner := func(a, b int64) span { return exactly(sim.Apply(op, types.Long, types.Long, a, b)) }
		return corner(x.low, y.low).hull(corner(x.low, y.high)).hull(corner(x.high, y.low)).hull(corner(x.high, y.high))
	}
	return everything
}

func (c *checker) call(x *ast.Call) span {
	if query, d := flow.QueryOf(x); d >= 0 {
		return c.answer(query, d)
	}
	function := x.Builtin()
	if function == nil || len(x.Args) < 2 {
		return span{}
	}
	t := x.Type()
	switch a, b := c.eval(x.Args[0]), c.eval(x.Args[1]); function.Name {
	case "min":
		return span{min(a.low, b.low), min(a.high, b.high), a.known && b.known && a.low >= -huge && b.low >= -huge}
	case "max":
		return span{max(a.low, b.low), max(a.high, b.high), a.known && b.known && a.low >= -huge && b.low >= -huge}
	case "mul24":
		return operate(token.Star, a, b, t, t)
	case "mad24":
		return operate(token.Plus, operate(token.Star, a, b, t, t), c.eval(x.Args[len(x.Args)-1]), t, t)
	}
	return span{}
}

// farGroup is the number of a work-group that a kernel which asks for its group's id can be expected to have.
const farGroup = 1 << 10

func (c *checker) answer(query flow.Query, d int) span {
	if c.passed != nil && !c.passed.byAll {
		return span{}
	}
	size := c.size[d]
	local, group := span{0, max(size-1, 0), true}, span{0, farGroup * c.groups[d], true}
	if c.bound {
		local, group = exactly(c.item[d]), exactly(c.group*c.groups[d])
	}
	switch query {
	case flow.LocalID:
		c.asked[d] = true
		return local
	case flow.GlobalID:
		c.asked[d], c.askedGlobal = true, true
		if size == 0 {
			size = farGroup // any size will do, as nothing else is known that depends on it
		}
		return span{local.low + group.low*size, local.high + group.high*size, true}
	case flow.LocalSize:
		return span{size, size, size > 0}
	}
	return span{}
}

// variable returns the values of a counter, or of a variable that keeps its first value.
func (c *checker) variable(object *ast.Object) span {
	if object.Kind == ast.Parameter {
		return c.argumentFor(object).value
	}
	if object.Kind != ast.Variable || object.Type.Space != types.Private {
		return span{}
	}
	for i := len(c.counters) - 1; i >= 0; i-- {
		if c.counters[i].Variable == object {
			return exactly(c.counters[i].Value)
		}
	}
	if c.depth > 32 {
		return span{}
	}
	c.depth++
	defer func() { c.depth-- }()
	if init := c.onlyValue(object); init != nil || c.bound {
		return c.eval(init)
	}
	var all span
	for _, counter := range c.countersOf(object) {
		if s := c.counted(counter); s.known && all.known {
			all = all.hull(s)
		} else if s.known {
			all = s
		}
	}
	return all
}

// counted estimates the values that a loop gives to one of its counters.
func (c *checker) counted(counter flow.Counter) span {
	object, loop := counter.Object, counter.Loop
	first := c.eval(counter.First)
	op, limit := counter.Limit()
	if !first.known || loop.Cond == nil {
		return first
	} else if limit == nil {
		if test, ok := ast.Unparen(loop.Cond).(*ast.Binary); ok && (!test.Op.IsComparison() || c.eval(test.Y).known) {
			return everything
		}
		return first
	}
	last := c.eval(limit)
	switch {
	case !last.known:
		return first
	case op == token.Less:
		return span{first.low, max(first.low, last.high-1), true}
	case op == token.LessEqual:
		return span{first.low, max(first.low, last.high), true}
	case op == token.Greater:
		return span{min(first.high, last.low+1), first.high, true}
	case op == token.GreaterEqual && object.Type.IsUnsigned() && last.low == 0:
		return everything
	}
	return first.hull(last)
}
