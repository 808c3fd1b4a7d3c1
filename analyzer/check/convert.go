package check

import (
	"fmt"
	"slices"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// A use says where a value is converted.
type use struct {
	how    Usage
	node   ast.Node
	object *ast.Object // that receives the value, or nil
}

// explain words a conversion that fails.
func (u use) explain(x ast.Expr, from, to *types.Type) string {
	switch u.how {
	case Assigned:
		return fmt.Sprintf("%s cannot be assigned to %s", describe(from), describe(to))
	case Returned:
		return fmt.Sprintf("%s cannot be returned as %s", describe(from), describe(to))
	case Passed:
		call := u.node.(*ast.Call)
		callee, position := calleeName(call), slices.Index(call.Args, x)+1
		return fmt.Sprintf("argument %d of %s must be %s, and this is %s", position, callee, describe(to), describe(from))
	}
	return fmt.Sprintf("%s cannot be initialised from %s", describe(to), describe(from))
}

// convert checks that a checked expression converts implicitly to a type.
func (c *checker) convert(x ast.Expr, to *types.Type, u use) {
	from := x.Type()
	if from.IsArithmetic() && to.IsArithmetic() || from.Kind == types.Unknown || to.Kind == types.Unknown || to.Kind == types.Array {
		return
	}
	if from = valueOf(from); from.Kind == types.Pointer && to.Kind == types.Pointer {
		c.convertPointer(x, from, to.Bare(), u)
		return
	}
	if converts(from, to, mayBeZero(x)) {
		return
	}
	advice := ""
	switch {
	case from.Kind == types.Vector && to.Kind == types.Vector:
		advice = "; " + vectorAdvice(from, to)
	case from.Kind == types.Vector && to.IsArithmetic():
		advice = "; select one lane, as in '.x'"
	case from.Kind == types.Pointer && compatible(from.Elem, to, anyQualifiers):
		advice = "; dereference or subscript it"
	case to.Kind == types.Pointer && compatible(from, to.Elem, anyQualifiers) && isLvalue(x):
		advice = "; take its address with '&'"
	}
	problem := c.errorf(x, "%s%s", u.explain(x, from, to), advice)
	if u.how != Initialized {
		problem.declaredAt(u.object)
	}
}

// converts reports whether a value converts implicitly, apart from one pointer to another.
func converts(from, to *types.Type, zero bool) bool {
	if from.Kind == types.Atomic && to.Kind != types.Atomic {
		from = from.Elem
	}
	switch to.Kind {
	case types.Bool:
		return isScalar(from)
	case types.Vector, types.Atomic:
		return from.IsArithmetic() || types.Identical(from, to)
	case types.Pointer:
		return zero
	case types.Sampler:
		return from.Kind == types.Sampler || from.IsInteger()
	case types.Event, types.Opaque, types.Block:
		return zero || compatible(from, to, anyQualifiers)
	}
	return from.IsArithmetic() && to.IsArithmetic() || compatible(from, to, anyQualifiers)
}

func (c *checker) convertPointer(x ast.Expr, from, to *types.Type, u use) {
	if from == to || !c.listPointer(x, from, to, u) {
		return
	}
	if from.Elem.Kind == types.Void || to.Elem.Kind == types.Void || targetsAgree(from.Elem, to.Elem) {
		return
	}
	advice := "cast it if the bytes are meant to be read as the other type"
	if from.Elem.Kind == types.Array && targetsAgree(from.Elem.Innermost(), to.Elem) {
		advice = "take the address of its first element"
	}
	problem := c.errorf(x, "%s; recent clang-based compilers refuse pointers to different types, so %s", u.explain(x, from, to), advice)
	if problem.Code = IncompatiblePointer; u.how != Initialized {
		problem.declaredAt(u.object)
	}
}

// listPointer lists a use of a pointer for the rules, and reports whether its type differs at all.
func (c *checker) listPointer(x ast.Expr, from, to *types.Type, u use) bool {
	if types.Identical(from, to) || isNullPointer(x) {
		return false
	}
	c.info.Pointers = append(c.info.Pointers, PointerUse{How: u.how, Value: x, From: from, To: to, Node: u.node, Object: u.object})
	return true
}

// targetsAgree reports whether pointers to a and b mix in every compiler: they differ in qualifiers or sign at most.
func targetsAgree(a, b *types.Type) bool {
	if types.Char <= min(a.Kind, b.Kind) && max(a.Kind, b.Kind) <= types.ULongLong {
		return (a.Kind-types.Char)/2 == (b.Kind-types.Char)/2
	}
	return compatible(a, b, anyQualifiers)
}

// mayBeZero reports whether a checked expression is a null pointer constant, or may be one on the host's say.
func mayBeZero(x ast.Expr) bool {
	if !x.Type().IsInteger() {
		return isNullPointer(x)
	}
	folded := fold(x, 0)
	return folded.state == hostSupplied || folded.state == folds && folded.bits == 0
}

// isNullPointer reports whether a checked expression is (void *)0, which fits a pointer into any address space.
func isNullPointer(x ast.Expr) bool {
	cast, ok := ast.Unparen(x).(*ast.Cast)
	if !ok {
		return false
	}
	t := cast.Type()
	if t.Kind != types.Pointer || t.Elem.Kind != types.Void || t.Elem.Const || t.Elem.Volatile || t.Elem.Space > types.Private && t.Elem.Space != types.Generic {
		return false
	}
	value, known := IntValue(cast.X)
	return known && value == 0
}

func (c *checker) cast(x *ast.Cast) *types.Type {
	to := c.typeName(x.To)
	if to.Kind == types.Pointer {
		c.info.Casts = append(c.info.Casts, x)
	}
	if list, ok := x.X.(*ast.Paren); ok && to.Kind == types.Vector {
		return c.commaLiteral(x, to, list)
	}
	c.expr(x.X)
	return c.castTo(x, to, x.X)
}

// commaLiteral checks a vector literal that was parsed as a cast, since the parser could not tell its type to be a vector.
func (c *checker) commaLiteral(x *ast.Cast, vector *types.Type, list *ast.Paren) *types.Type {
	var values []ast.Expr
	first := list.X
	for comma, ok := first.(*ast.Binary); ok && comma.Op == token.Comma; comma, ok = first.(*ast.Binary) {
		comma.SetType(unknown)
		values, first = append(values, comma.Y), comma.X
	}
	values = append(values, first)
	slices.Reverse(values)
	t := c.vectorLit(x, vector, values)
	list.SetType(list.X.Type())
	return t
}

func (c *checker) vectorLit(x ast.Expr, t *types.Type, values []ast.Expr) *types.Type {
	if t.Kind == types.Vector && len(values) > 1 {
		c.refuseSpace(x, t)
		c.lanes(x, values, t)
		return t.Bare()
	}
	if len(values) == 0 {
		return c.invalid(x, token.Pos{}, "a vector literal needs at least one value")
	}
	for _, value := range values {
		c.expr(value)
	}
	return c.castTo(x, t, values[len(values)-1])
}

// castTo checks the explicit conversion of a checked operand.
func (c *checker) castTo(x ast.Expr, to *types.Type, operand ast.Expr) *types.Type {
	from := valueOf(operand.Type())
	if to.Kind == types.Array || to.Kind == types.Function {
		return c.invalid(x, token.Pos{}, "nothing can be cast to %s; cast to a pointer", to)
	}
	if from.Kind == types.Atomic {
		from = from.Elem
	}
	switch to = valueOf(to); {
	case to.Kind == types.Unknown, from.Kind == types.Unknown, to.Kind == types.Void, from.IsArithmetic() && to.Lane().IsArithmetic():
	case from.Kind == types.Pointer && to.Kind == types.Pointer:
		c.listPointer(operand, from, to, use{how: Converted, node: x})
	case from.IsInteger() && to.Kind == types.Pointer, from.Kind == types.Pointer && to.IsInteger():
	case converts(from, to, mayBeZero(operand)), to.Kind == types.Union && hasMemberOfType(to.Record, from):
	case (from.Loose && to.Kind != types.Vector || to.Loose) && sameSize(from, to):
	case from.Kind == types.Vector && to.Kind == types.Vector:
		c.errorf(x, "%s cannot be cast to %s; %s", from, to, vectorAdvice(from, to))
	case from.Kind == types.Vector && to.IsArithmetic():
		c.errorf(x, "%s cannot be cast to %s; select one lane, or reinterpret its bits with an 'as_' function", from, to)
	default:
		c.errorf(x, "%s cannot be cast to %s", from, to)
	}
	return to
}

func sameSize(a, b *types.Type) bool {
	first, _ := a.Size()
	second, _ := b.Size()
	return first == second
}

func hasMemberOfType(record *types.Record, t *types.Type) bool {
	return record.Open || !record.Complete ||
		slices.ContainsFunc(record.Fields, func(field *types.Field) bool { return compatible(field.Type, t, anyQualifiers) })
}
