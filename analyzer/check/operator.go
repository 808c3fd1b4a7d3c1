package check

import (
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// promoted returns the type of a scalar number after the integer promotions.
func promoted(t *types.Type) *types.Type {
	kind := arithmeticKind(t)
	switch {
	case kind < types.Int:
		return intType
	case kind != t.Kind:
		return types.Basic(kind)
	}
	return t.Bare()
}

// common returns the type in which two scalar numbers meet. The kinds are in order of rank, signed before unsigned,
// and each signed type can hold all values of the ranks below it.
func common(a, b *types.Type) *types.Type {
	a, b = promoted(a), promoted(b)
	if a.Kind < b.Kind || a.Kind == b.Kind && a.AddressSized {
		a, b = b, a
	}
	if a.AddressSized && !b.AddressSized && b.Kind == types.Long {
		return types.Basic(a.Kind) // it has 64 bits on every device
	}
	return a
}

// binary checks a chain of operators without recursing down its left side, which may be any length.
func (c *checker) binary(x *ast.Binary) *types.Type {
	base := len(c.chain)
	for {
		inner, ok := x.X.(*ast.Binary)
		if !ok {
			break
		}
		c.chain, x = append(c.chain, x), inner
	}
	t := c.expr(x.X)
	for {
		t = c.operate(x, x.Op, t, c.expr(x.Y))
		x.SetType(t)
		if len(c.chain) == base {
			return t
		}
		x, c.chain = c.chain[len(c.chain)-1], c.chain[:len(c.chain)-1]
	}
}

func needsIntegers(op token.Kind) bool {
	return op == token.Percent || op == token.Shl || op == token.Shr || token.Amp <= op && op <= token.Pipe
}

func givesTruth(op token.Kind) bool {
	return op.IsComparison() || op == token.AndAnd || op == token.OrOr
}

// operate returns the type of a op b, for a binary operator or the one in a compound assignment.
func (c *checker) operate(x ast.Expr, op token.Kind, a, b *types.Type) *types.Type {
	if op == token.Comma {
		return valueOf(b)
	}
	if a.IsArithmetic() && b.IsArithmetic() {
		switch {
		case givesTruth(op):
			return intType
		case needsIntegers(op) && (a.IsFloat() || b.IsFloat()):
		case op == token.Shl || op == token.Shr:
			return promoted(a)
		default:
			return common(a, b)
		}
	}
	o := operation{whole: x, op: op, a: valueOf(a), b: valueOf(b)}
	switch x := x.(type) {
	case *ast.Binary:
		o.at, o.left, o.right = x.OpPos, x.X, x.Y
	case *ast.Assign:
		o.at, o.left, o.right = x.OpPos, x.X, x.Y
	}
	return c.mixedOperands(&o)
}

// An operation is a binary operator whose operands are not just two numbers.
type operation struct {
	whole, left, right ast.Expr
	op                 token.Kind
	at                 token.Pos
	a, b               *types.Type // of the operands' values
}

func (c *checker) mixedOperands(o *operation) *types.Type {
	a, b := o.a, o.b
	switch {
	case a.Kind == types.Unknown || b.Kind == types.Unknown:
		if o.op == token.Plus && a.Kind == types.Pointer {
			return a
		} else if o.op == token.Plus && b.Kind == types.Pointer {
			return b
		}
		return unknown
	case a.Lane().IsArithmetic() && b.Lane().IsArithmetic():
		if needsIntegers(o.op) && (a.Lane().IsFloat() || b.Lane().IsFloat()) {
			advice := ""
			if o.op == token.Percent {
				advice = "; use 'fmod'"
			}
			return c.invalid(o.whole, o.at, "%s needs integers, and has %s and %s%s", o.op, a, b, advice)
		}
		return c.vectorOperands(o)
	case (o.op == token.Equal || o.op == token.NotEqual) && (comparesHandle(a, b, o.right) || comparesHandle(b, a, o.left)):
		return intType
	case isScalar(a) && isScalar(b):
		if t := c.pointerOperands(o); t != nil {
			return t
		}
	}
	return c.invalid(o.whole, o.at, "%s cannot be applied to %s and %s", o.op, a, b)
}

// comparesHandle reports whether a queue or an event of device-side enqueueing can be compared with another operand.
func comparesHandle(handle, other *types.Type, operand ast.Expr) bool {
	return (handle.Opaque == "queue_t" || handle.Opaque == "clk_event_t") && converts(other, handle, mayBeZero(operand))
}

func (c *checker) vectorOperands(o *operation) *types.Type {
	if o.op == token.Shl || o.op == token.Shr {
		if o.b.Kind == types.Vector && (o.a.Kind != types.Vector || o.a.Len != o.b.Len) {
			return c.invalid(o.whole, o.at, "%s cannot be shifted by %s; both need the same number of lanes", o.a, o.b)
		}
		return o.a
	}
	t := c.commonVector(o)
	if t.Kind == types.Vector && givesTruth(o.op) {
		return maskOf(t)
	}
	return t
}

// commonVector returns the type in which a vector meets another, or a scalar number.
func (c *checker) commonVector(o *operation) *types.Type {
	vector, other, scalar := o.a, o.b, o.right
	if vector.Kind != types.Vector {
		vector, other, scalar = o.b, o.a, o.left
	}
	if other.Kind == types.Vector {
		if !types.Identical(vector, other) {
			return c.invalid(o.whole, o.at, "%s cannot mix %s and %s; %s", o.op, vector, other, vectorAdvice(other, vector))
		}
		return vector
	}
	if arithmeticKind(other) <= vector.Elem.Kind {
		return vector
	}
	var literals []*ast.Literal
	if other.Kind == types.Double && vector.Elem.Kind == types.Float && unsuffixed(scalar, &literals, 0) {
		problem := c.errorf(o.whole, "%s mixes %s with a 'double', which compilers for devices with doubles refuse; write '%sf', "+
			"or build with -cl-single-precision-constant",
			o.op, vector, literals[0].String())
		problem.At, problem.Only, problem.Unsuffixed = o.at, WithDouble, literals
		return vector
	}
	c.invalid(o.whole, o.at, "%s mixes %s with %s, which outranks its lanes; cast the scalar to %s", o.op, vector, other, vector.Elem)
	return unknown
}

// vectorAdvice says how to get from one vector type to another.
func vectorAdvice(from, to *types.Type) string {
	if from.Len != to.Len {
		return "select lanes with a swizzle, or build a vector of the right length"
	}
	return "use 'convert_" + to.Resolved().Bare().String() + "'"
}

// maskOf returns the type of a comparison of vectors: signed lanes of the same size.
func maskOf(vector *types.Type) *types.Type {
	lane := types.Long
	switch size, _ := vector.Elem.Size(); size {
	case 1:
		lane = types.Char
	case 2:
		lane = types.Short
	case 4:
		lane = types.Int
	}
	return types.VectorOf(lane, vector.Len)
}

// pointerOperands types an operation on scalars of which one at least is a pointer. It is nil if there is no such operation.
func (c *checker) pointerOperands(o *operation) *types.Type {
	a, b := o.a, o.b
	both := a.Kind == types.Pointer && b.Kind == types.Pointer
	switch {
	case o.op == token.AndAnd || o.op == token.OrOr:
		return intType
	case a.IsFloat() || b.IsFloat() || a.Kind == types.Block || b.Kind == types.Block:
	case o.op.IsComparison():
		if both {
			c.meet(o, Compared)
		}
		return intType
	case o.op == token.Minus && both:
		if !compatible(a.Elem, b.Elem, anyQualifiers) {
			c.errorf(o.whole, "%s and %s point to different types, so they cannot be subtracted; cast one", a, b).Code = IncompatiblePointer
		}
		c.listPointer(o.right, b, a, use{how: Compared, node: o.whole})
		c.stepped(o.whole, a)
		return ptrdiffType
	case (o.op == token.Plus || o.op == token.Minus) && b.IsInteger():
		return c.stepped(o.whole, a)
	case o.op == token.Plus && a.IsInteger():
		return c.stepped(o.whole, b)
	}
	return nil
}

// stepped checks that a pointer's target has a size to step by. Compilers step a pointer to void by bytes.
func (c *checker) stepped(x ast.Expr, pointer *types.Type) *types.Type {
	if elem := c.completed(pointer.Elem); elem.Kind != types.Void {
		c.requireComplete(x, elem, "pointer arithmetic")
	}
	return pointer
}

// meet checks two pointers that are compared or merged, and reports whether their targets agree.
func (c *checker) meet(o *operation, how Usage) bool {
	if isNullPointer(o.left) || isNullPointer(o.right) {
		return true
	}
	c.listPointer(o.right, o.b, o.a, use{how: how, node: o.whole})
	if o.a.Elem.Kind == types.Void || o.b.Elem.Kind == types.Void || targetsAgree(o.a.Elem, o.b.Elem) {
		return true
	}
	problem := c.errorf(o.whole, "%s and %s point to different types, which compilers warn of and strict ones refuse; cast one", o.a, o.b)
	problem.Code, problem.At, problem.Tolerated = IncompatiblePointer, o.at, true
	return false
}

func (c *checker) assign(x *ast.Assign) *types.Type {
	c.info.Stores = append(c.info.Stores, Store{Expr: x, Target: x.X})
	to, from := c.expr(x.X), c.expr(x.Y)
	if !c.modifiable(x.X, x.OpPos) {
		return unknown
	}
	if x.Op == token.Assign {
		if !to.IsArithmetic() || !from.IsArithmetic() {
			c.convert(x.Y, to, use{how: Assigned, node: x, object: objectOf(x.X)})
		}
	} else if result := c.operate(x, x.Op.Operation(), to, from); result.Kind != types.Unknown && to.Kind != types.Unknown &&
		!converts(result, to, result.Kind == types.Pointer) {
		c.invalid(x, x.OpPos, "%s gives %s, which cannot be stored in %s", x.Op, result, to)
	}
	return valueOf(to)
}

func (c *checker) unary(x *ast.Unary) *types.Type {
	if x.Op == token.Inc || x.Op == token.Dec {
		c.info.Stores = append(c.info.Stores, Store{Expr: x, Target: x.X})
	}
	t := c.expr(x.X)
	if x.Op == token.Amp {
		return c.addressOf(x, t)
	}
	switch t = valueOf(t); {
	case t.Kind == types.Unknown, x.Op == token.Extension:
		return t
	case x.Op == token.Star:
		if t.Kind == types.Pointer {
			return c.completed(t.Elem)
		}
		c.errorf(x, "'*' needs a pointer, and this is %s", t).declaredAt(objectOf(x.X)).At = x.OpPos
		return unknown
	case x.Op == token.Inc || x.Op == token.Dec:
		return c.increment(x, t)
	case x.Op == token.Not && isScalar(t):
		return intType
	case x.Op == token.Not && t.Kind == types.Vector:
		return maskOf(t)
	case x.Op == token.Tilde && t.Lane().IsFloat():
	case t.Kind == types.Vector:
		return t
	case t.IsArithmetic():
		return promoted(t)
	}
	return c.invalid(x, x.OpPos, "%s cannot be applied to %s", x.Op, t)
}

func (c *checker) increment(x *ast.Unary, t *types.Type) *types.Type {
	switch {
	case t.Kind == types.Vector && t.Elem.IsFloat():
		return c.invalid(x, x.OpPos, "%s cannot be applied to %s; write '%c= 1'", x.Op, t, x.Op.String()[0])
	case !t.Lane().IsArithmetic() && t.Kind != types.Pointer:
		return c.invalid(x, x.OpPos, "%s cannot be applied to %s", x.Op, t)
	case !c.modifiable(x.X, x.OpPos):
		return unknown
	case t.Kind == types.Pointer:
		return c.stepped(x, t)
	}
	return t
}

func (c *checker) addressOf(x *ast.Unary, t *types.Type) *types.Type {
	isLane := false
	switch inner := ast.Unparen(x.X).(type) {
	case *ast.Member:
		isLane = inner.Lanes != nil
	case *ast.Index:
		isLane = inner.X.Type().Kind == types.Vector
	}
	switch {
	case t.Kind == types.Unknown && t.Space == types.UnknownSpace && isHostMacro(x.X):
		return unknown // the macro may expand to more than the operand
	case isLane:
		return c.invalid(x, x.OpPos, "the lanes of a vector have no address; copy the lane to a variable, or use a union")
	case !isLvalue(x.X):
		return c.invalid(x, x.OpPos, "this is a value and not a variable, so it has no address")
	case t.Kind == types.Image || t.Kind == types.Sampler || t.Kind == types.Pipe || t.Kind == types.Block:
		return c.invalid(x, x.OpPos, "a value of type %s has no address", t)
	}
	return types.PointerTo(t)
}
