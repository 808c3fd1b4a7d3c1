package check

import (
	"cmp"
	"math"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// IntValue folds a checked expression to an integer, as its type would hold it. It looks through const variables with
// constant initializers, so it says what the value is, not whether the language calls it a constant expression.
func IntValue(x ast.Expr) (value int64, known bool) {
	if folded := fold(x, 0); folded.state == folds && !folded.float {
		return folded.bits, true
	}
	return 0, false
}

// FloatValue folds a checked scalar expression to a number, in the same way as IntValue.
func FloatValue(x ast.Expr) (value float64, known bool) {
	if folded := fold(x, 0); folded.state == folds {
		return folded.number(), true
	}
	return 0, false
}

// A certainty says how much is known of a value.
type certainty uint8

const (
	folds        certainty = iota
	hostSupplied           // it may be a constant, but cllint cannot tell which
	atRunTime
)

// A constant is the result of folding.
type constant struct {
	bits            int64 // the integer, or the bits of a float64
	state           certainty
	float, unsigned bool
}

func integer(n int64) constant { return constant{bits: n} }

func floating(f float64) constant { return constant{bits: int64(math.Float64bits(f)), float: true} }

func truth(holds bool) constant {
	if holds {
		return integer(1)
	}
	return integer(0)
}

func (v constant) number() float64 {
	switch {
	case v.float:
		return math.Float64frombits(uint64(v.bits))
	case v.unsigned:
		return float64(uint64(v.bits))
	}
	return float64(v.bits)
}

// as converts v to a scalar type.
func (v constant) as(t *types.Type) constant {
	switch {
	case v.state != folds:
		return v
	case t.Kind == types.Bool:
		return truth(v.number() != 0)
	case t.IsFloat():
		return floating(round(v.number(), t))
	case !t.IsInteger():
		return constant{state: hostSupplied}
	case v.float:
		f := math.Trunc(v.number())
		if math.IsNaN(f) || math.Abs(f) >= math.MaxInt64 || wrap(int64(f), t) != int64(f) {
			return constant{state: hostSupplied} // devices differ on values out of range
		}
		v.bits = int64(f)
	}
	return constant{bits: wrap(v.bits, t), unsigned: isUnsigned(t)}
}

func round(f float64, t *types.Type) float64 {
	if t.Kind <= types.Float {
		return float64(float32(f))
	}
	return f
}

func wrap(n int64, t *types.Type) int64 { return Wrap(n, arithmeticKind(t)) }

// Wrap returns n as an integer of some kind holds it.
func Wrap(n int64, kind types.Kind) int64 {
	switch kind {
	case types.Char:
		return int64(int8(n))
	case types.UChar:
		return int64(uint8(n))
	case types.Short:
		return int64(int16(n))
	case types.UShort:
		return int64(uint16(n))
	case types.Int:
		return int64(int32(n))
	case types.UInt:
		return int64(uint32(n))
	}
	return n
}

// maxFoldDepth bounds the recursion down a chain of operators.
const maxFoldDepth = 10000

func fold(x ast.Expr, depth int) constant {
	if x == nil || x.Type() == nil || depth > maxFoldDepth {
		return constant{state: hostSupplied}
	}
	if t := x.Type(); !t.IsArithmetic() && t.Kind != types.Pointer { // a pointer has no value, but may be a variable
		return constant{state: hostSupplied}
	}
	return foldNode(x, depth+1).as(x.Type())
}

func foldNode(x ast.Expr, depth int) constant {
	switch x := x.(type) {
	case *ast.Literal:
		return constant{bits: int64(x.Bits), float: x.Type().IsFloat()}
	case *ast.Ident:
		return foldObject(x.Object)
	case *ast.Paren:
		return fold(x.X, depth)
	case *ast.Cast:
		return fold(x.X, depth)
	case *ast.Selection:
		return fold(x.Chosen, depth)
	case *ast.Unary:
		return foldUnary(x, depth)
	case *ast.Binary:
		return foldBinary(x, depth)
	case *ast.Conditional:
		cond := fold(x.Cond, depth)
		switch {
		case cond.state != folds:
			return cond
		case cond.number() == 0:
			return fold(x.Else, depth)
		}
		return fold(cmp.Or(x.Then, x.Cond), depth)
	case *ast.SizeOf:
		return foldSize(x)
	case *ast.Call:
		return foldCall(x, depth)
	case *ast.Assign:
		return constant{state: atRunTime}
	case *ast.Index, *ast.Member:
		if t := x.Type(); !t.Const && t.Space != types.Constant && t.Space != types.UnknownSpace && isLvalue(x) {
			return constant{state: atRunTime}
		}
	}
	return constant{state: hostSupplied}
}

func foldObject(object *ast.Object) constant {
	switch t := object.Type; {
	case object.ValueKnown:
		return constant{bits: object.Value, float: t.IsFloat()}
	case object.Kind == ast.Parameter:
	case object.Kind != ast.Variable:
		return constant{state: hostSupplied}
	case (t.Const || t.Space == types.Constant || t.Space == types.UnknownSpace) && !t.Volatile && !object.RunTime:
		return constant{state: hostSupplied}
	}
	return constant{state: atRunTime}
}

func foldSize(x *ast.SizeOf) constant {
	t := x.X.Type()
	size, known := t.Size()
	switch x.Op {
	case token.Alignof:
		size, known = t.Align()
		if object := objectOf(x.X); object != nil && object.Attribute("aligned") != nil {
			known = false
		}
	case token.VecStep:
		if lane, _ := t.Lane().Size(); lane > 0 {
			size /= lane
		}
	}
	if !known {
		return constant{state: hostSupplied}
	}
	return integer(size)
}

func foldUnary(x *ast.Unary, depth int) constant {
	if x.Op == token.Inc || x.Op == token.Dec {
		return constant{state: atRunTime}
	}
	v := fold(x.X, depth)
	switch {
	case v.state != folds:
	case x.Op == token.Not:
		return truth(v.number() == 0)
	case x.Op == token.Tilde:
		return integer(^v.bits)
	case x.Op == token.Minus && v.float:
		return floating(-v.number())
	case x.Op == token.Minus:
		return integer(-v.bits)
	}
	return v
}

func foldBinary(x *ast.Binary, depth int) constant {
	if x.Op == token.AndAnd || x.Op == token.OrOr {
		// Rules fold each link of a chain, so give up on one with hundreds of run-time operands, or it takes quadratic time.
		right := fold(x.Y, depth)
		if right.state == atRunTime {
			depth += maxFoldDepth / 256
		}
		v := fold(x.X, depth)
		if v.state == folds && (v.number() != 0) == (x.Op == token.AndAnd) {
			v = right
		}
		return v.as(types.Basic(types.Bool))
	}
	// Chains lean left, so the right operand is the cheap one to give up on.
	b := fold(x.Y, depth)
	if b.state == atRunTime {
		return b
	}
	a := fold(x.X, depth)
	if state := max(a.state, b.state); state != folds {
		return constant{state: state}
	}
	t := x.Type()
	switch {
	case x.Op == token.Comma:
		return b
	case x.Op == token.Shl || x.Op == token.Shr:
		return foldShift(x.Op, a, b.bits, t)
	case x.Op.IsComparison():
		t = common(x.X.Type(), x.Y.Type())
		return foldComparison(x.Op, a.as(t), b.as(t))
	case t.IsFloat():
		return foldFloats(x.Op, a.as(t).number(), b.as(t).number())
	}
	return foldIntegers(x.Op, a.as(t), b.as(t))
}

// foldShift uses only the low bits of the count, as OpenCL C does.
func foldShift(op token.Kind, v constant, count int64, t *types.Type) constant {
	size, _ := t.Size()
	switch count &= size*8 - 1; {
	case count >= 64:
		return constant{state: hostSupplied}
	case op == token.Shl:
		return integer(v.bits << count)
	case v.unsigned:
		return integer(int64(uint64(v.bits) >> count))
	}
	return integer(v.bits >> count)
}

func foldComparison(op token.Kind, a, b constant) constant {
	order := cmp.Compare(a.bits, b.bits)
	switch {
	case a.float && (math.IsNaN(a.number()) || math.IsNaN(b.number())):
		return truth(op == token.NotEqual)
	case a.float:
		order = cmp.Compare(a.number(), b.number())
	case a.unsigned:
		order = cmp.Compare(uint64(a.bits), uint64(b.bits))
	}
	switch op {
	case token.Less:
		return truth(order < 0)
	case token.Greater:
		return truth(order > 0)
	case token.LessEqual:
		return truth(order <= 0)
	case token.GreaterEqual:
		return truth(order >= 0)
	}
	return truth((order == 0) == (op == token.Equal))
}

func foldFloats(op token.Kind, a, b float64) constant {
	switch op {
	case token.Plus:
		return floating(a + b)
	case token.Minus:
		return floating(a - b)
	case token.Star:
		return floating(a * b)
	}
	return floating(a / b)
}

func foldIntegers(op token.Kind, a, b constant) constant {
	x, y := a.bits, b.bits
	switch op {
	case token.Plus:
		return integer(x + y)
	case token.Minus:
		return integer(x - y)
	case token.Star:
		return integer(x * y)
	case token.Amp:
		return integer(x & y)
	case token.Caret:
		return integer(x ^ y)
	case token.Pipe:
		return integer(x | y)
	}
	if y == 0 {
		return constant{state: hostSupplied}
	}
	quotient := x / y
	if a.unsigned {
		quotient = int64(uint64(x) / uint64(y))
	}
	if op == token.Slash {
		return integer(quotient)
	}
	return integer(x - quotient*y)
}
