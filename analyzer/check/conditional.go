package check

import (
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

func (c *checker) conditional(x *ast.Conditional) *types.Type {
	cond := valueOf(c.expr(x.Cond))
	o := operation{whole: x, op: token.Question, at: x.OpPos, left: x.Cond, right: x.Else, a: cond}
	if x.Then != nil {
		o.left, o.a = x.Then, valueOf(c.expr(x.Then))
	}
	o.b = valueOf(c.expr(x.Else))
	switch {
	case cond.Lane().IsFloat():
		c.errorf(x.Cond, "the condition of '?:' cannot be %s in OpenCL C; compare it with 0", cond)
		return unknown
	case cond.Kind == types.Vector:
		return c.selectLanes(&o, cond)
	case !isScalar(cond) && cond.Kind != types.Unknown:
		c.errorf(x.Cond, "a condition must be a number or a pointer, and this is %s", cond)
	}
	t := c.merge(&o)
	if cond.Kind == types.Unknown && t.IsArithmetic() {
		return unknown // a vector condition would make it a vector
	}
	return t
}

// merge returns the type in which the two arms of ?: meet.
func (c *checker) merge(o *operation) *types.Type {
	switch a, b := o.a, o.b; {
	case a.Kind == types.Unknown || b.Kind == types.Unknown:
		return unknown
	case a.IsArithmetic() && b.IsArithmetic():
		return common(a, b)
	case a.Lane().IsArithmetic() && b.Lane().IsArithmetic():
		return c.commonVector(o)
	case a.Kind == types.Vector || b.Kind == types.Vector:
	case a.Kind == types.Void || b.Kind == types.Void:
		return voidType
	case a.Kind == types.Pointer && b.Kind == types.Pointer:
		return c.mergePointers(o)
	case a.Kind == types.Pointer && b.IsInteger():
		return a
	case b.Kind == types.Pointer && a.IsInteger():
		return b
	case a.Kind == types.Block || b.Kind == types.Block:
		return c.invalid(o.whole, o.at, "'?:' cannot choose between blocks; use 'if'")
	case types.Identical(a, b):
		return a
	}
	return c.invalid(o.whole, o.at, "the two arms of '?:' are %s and %s, which have no common type", o.a, o.b)
}

func (c *checker) mergePointers(o *operation) *types.Type {
	agree := c.meet(o, Merged)
	switch {
	case isNullPointer(o.left):
		return o.b
	case isNullPointer(o.right):
		return o.a
	}
	a, b := o.a.Elem, o.b.Elem
	q := types.Qualifiers{Space: a.Space, Const: a.Const || b.Const, Volatile: a.Volatile || b.Volatile}
	switch {
	case a.Space == b.Space:
	case min(a.Space, b.Space) == types.Unqualified && max(a.Space, b.Space) == types.Private:
		q.Space = types.Unqualified
	default:
		q.Space = types.UnknownSpace // either it is generic, or the mismatch is reported here and need not be again
	}
	switch {
	case b.Kind == types.Unknown:
		a = b
	case !agree || b.Kind == types.Void:
		a = voidType
	}
	return types.PointerTo(a.With(q))
}

// selectLanes types ?: with a vector condition, which chooses lane by lane.
func (c *checker) selectLanes(o *operation, cond *types.Type) *types.Type {
	a, b := o.a, o.b
	var t *types.Type
	switch {
	case a.Kind == types.Unknown || b.Kind == types.Unknown:
		return unknown
	case !a.Lane().IsArithmetic() || !b.Lane().IsArithmetic():
		return c.invalid(o.whole, o.at, "with a vector condition, '?:' chooses between numbers, and has %s and %s", a, b)
	case a.IsArithmetic() && b.IsArithmetic(): // they are not promoted
		t = types.VectorOf(max(arithmeticKind(a), arithmeticKind(b)), cond.Len)
	default:
		if t = c.commonVector(o); t.Kind == types.Unknown {
			return t
		}
	}
	if !types.Identical(maskOf(t), maskOf(cond)) {
		return c.invalid(o.whole, o.at, "to choose lanes of %s the condition must be %s, and it is %s", t, maskOf(t), cond)
	}
	return t
}
