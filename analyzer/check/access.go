package check

import (
	"strings"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

func (c *checker) index(x *ast.Index) *types.Type {
	c.info.Subscripts = append(c.info.Subscripts, x)
	base, index := c.expr(x.X), c.expr(x.Index)
	offset := x.Index
	if isPointerLike(index) && base.IsInteger() {
		base, index, offset = index, base, x.X
	}
	switch {
	case base.Kind == types.Unknown:
		return unknown
	case !isPointerLike(base) && base.Kind != types.Vector:
		if index.Kind == types.Unknown && base.IsInteger() { // it may be written i[array]
			return unknown
		}
		c.errorf(x, "only an array or a pointer can be subscripted, and this is %s", base).declaredAt(objectOf(x.X)).At = x.Open
		return unknown
	case !index.IsInteger() && index.Kind != types.Unknown:
		c.errorf(offset, "a subscript must be an integer, and this is %s", index)
	}
	if base.Kind == types.Vector {
		return base.Elem.With(base.Qualifiers)
	}
	elem := c.completed(base.Elem)
	if elem.Kind > types.Enum && !c.requireComplete(x, elem, "an element") && elem.Record == nil {
		return unknown
	}
	return elem
}

// objectOf returns the object that a checked expression names, or nil.
func objectOf(x ast.Expr) *ast.Object {
	if name, ok := ast.Unparen(x).(*ast.Ident); ok {
		return name.Object
	}
	return nil
}

func (c *checker) member(x *ast.Member) *types.Type {
	t := c.expr(x.X)
	switch {
	case t.Kind == types.Unknown && x.Arrow:
		return unknown
	case x.Arrow && isPointerLike(t):
		t = c.completed(t.Elem)
	case x.Arrow && (t.IsRecord() || t.Kind == types.Vector):
		return c.invalid(x, x.Name.Pos, "%s is not a pointer; write '.' in place of '->'", t)
	case isPointerLike(t) && (t.Elem.IsRecord() || t.Elem.Kind == types.Vector):
		return c.invalid(x, x.Name.Pos, "%s has no members itself; write '->' in place of '.', or subscript it", t)
	case t.Space == types.Unqualified && t.IsRecord() && !isLvalue(x.X):
		t = t.In(types.Private) // a temporary
	}
	switch {
	case t.Kind == types.Unknown:
		return unknown.In(t.Space)
	case t.Kind == types.Vector:
		return c.swizzle(x, t)
	case t.Kind == types.Opaque: // ndrange_t is a struct whose members each vendor chooses
		return unknown
	case !t.IsRecord():
		c.errorf(x, "%s is not a struct, a union or a vector, so it has no member %s", t, x.Name).declaredAt(objectOf(x.X)).At = x.Name.Pos
		return unknown
	case !t.Record.Complete && !c.requireComplete(x, t, "a member access"):
		return unknown.In(t.Space)
	}
	if x.Field = t.Record.Named[x.Name.Name]; x.Field == nil {
		c.noMember(x.Name, t)
		return unknown.In(t.Space)
	}
	field := c.completed(x.Field.Type)
	q := field.Qualifiers
	q.Space, q.Const, q.Volatile = t.Space, q.Const || t.Const, q.Volatile || t.Volatile
	return field.With(q)
}

func (c *checker) noMember(name token.Token, t *types.Type) {
	if t.Record.Open || c.mayBeHostMacro(name) || c.silenced() {
		return
	}
	advice := suggest(name.Name, memberNames(t.Record), "add it, or use one that it has")
	c.errorf(name, "%s has no member %s; %s", t, name, advice).note(t.Record.Pos, "it is defined here").
		Basis = token.Range{First: t.Record.Pos, Last: t.Record.End}
}

// Runs of lanes that swizzles share, so that the common ones allocate nothing.
var (
	lanesInOrder = [...]uint8{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}
	evenLanes    = [...]uint8{0, 2, 4, 6, 8, 10, 12, 14}
	oddLanes     = [...]uint8{1, 3, 5, 7, 9, 11, 13, 15}
)

func (c *checker) swizzle(x *ast.Member, vector *types.Type) *types.Type {
	text := x.Name.String()
	if vector.Len > int64(len(lanesInOrder)) {
		return unknown
	}
	lanes, numbered := halfLanes(text, vector.Len), false
	if lanes == nil {
		lanes, numbered = namedLanes(text)
		if lanes == nil {
			// Macros give lanes names, as "#define m_count x" does, and are pasted on in place of a number.
			if c.hostMayAdd() && (strings.ToLower(text) != text || strings.Contains(text, "_")) || c.view.incomplete() && len(text) > 4 {
				c.assume(x.Name)
				return unknown
			}
			return c.invalid(x, x.Name.Pos, "%s does not name lanes of %s; use letters from 'xyzw', or 's' and then digits", x.Name, vector)
		}
		for i, lane := range lanes {
			if int64(lane) >= vector.Len {
				name := text[i : i+1]
				if numbered {
					name = text[:1] + text[i+1:i+2]
				}
				return c.invalid(x, x.Name.Pos, "%s has %d lanes, so it has no lane '%s'", vector, vector.Len, name)
			}
		}
		if n := len(lanes); n > 4 && n != 8 && n != 16 {
			return c.invalid(x, x.Name.Pos, "%s selects %d lanes, and a vector has 2, 3, 4, 8 or 16", x.Name, n)
		}
	}
	x.Lanes = lanes
	return types.VectorOf(vector.Elem.Kind, int64(len(lanes))).With(vector.Qualifiers)
}

// halfLanes returns the lanes of lo, hi, even or odd, and nil for any other name. Three lanes count as four.
func halfLanes(text string, count int64) []uint8 {
	half := (count + 1) / 2
	switch text {
	case "lo":
		return lanesInOrder[:half:half]
	case "hi":
		return lanesInOrder[half : 2*half : 2*half]
	case "even":
		return evenLanes[:half:half]
	case "odd":
		return oddLanes[:half:half]
	}
	return nil
}

// namedLanes returns the lanes of a name such as xyz, rgb or s01, or nil if it is not one.
func namedLanes(text string) (lanes []uint8, numbered bool) {
	alphabet := "xyzw"
	switch {
	case len(text) > 1 && text[0]|0x20 == 's':
		alphabet, text, numbered = "0123456789abcdef", strings.ToLower(text[1:]), true
	case strings.IndexByte("rgba", text[0]) >= 0:
		alphabet = "rgba"
	}
	if first := strings.Index(alphabet, text); first >= 0 {
		end := first + len(text)
		return lanesInOrder[first:end:end], numbered
	}
	lanes = make([]uint8, len(text))
	for i := range lanes {
		lane := strings.IndexByte(alphabet, text[i])
		if lane < 0 {
			return nil, false
		}
		lanes[i] = uint8(lane)
	}
	return lanes, numbered
}

// isLvalue reports whether a checked expression designates an object, or may do so.
func isLvalue(x ast.Expr) bool {
	for x.Type().Kind != types.Unknown {
		switch inner := x.(type) {
		case *ast.Ident:
			return inner.Object.Kind == ast.Variable || inner.Object.Kind == ast.Parameter || x.Type().Kind == types.Array
		case *ast.Index:
			if inner.X.Type().Kind != types.Vector {
				return true
			}
			x = inner.X
		case *ast.Member:
			if inner.Arrow {
				return true
			}
			x = inner.X
		case *ast.Paren:
			x = inner.X
		case *ast.Selection:
			x = inner.Chosen
		case *ast.Unary:
			return inner.Op == token.Star
		case *ast.VectorLit: // clang makes a compound literal of it
			return len(inner.Args) != 1 || inner.Args[0].Type().Kind != types.Vector
		case *ast.CompoundLit, *ast.StringLit:
			return true
		default:
			return false
		}
	}
	return true
}

// repeatsLane reports whether an lvalue goes through a swizzle that names a lane twice.
func repeatsLane(x ast.Expr) bool {
	for {
		member, ok := ast.Unparen(x).(*ast.Member)
		if !ok || member.Lanes == nil {
			return false
		}
		used := 0
		for _, lane := range member.Lanes {
			if used&(1<<lane) != 0 {
				return true
			}
			used |= 1 << lane
		}
		x = member.X
	}
}

// modifiable reports whether target can be written, and complains if not. __constant and the opaque types
// are left to their rules.
func (c *checker) modifiable(target ast.Expr, at token.Pos) bool {
	t, object := target.Type(), objectOf(target)
	var problem *Error
	switch {
	case t.Kind == types.Unknown:
		return true
	case !isLvalue(target):
		problem = c.errorf(target, "this is a value and not a variable, so it cannot be changed")
	case t.Kind == types.Array:
		problem = c.errorf(target, "an array cannot be changed as a whole; write its elements one by one")
	case t.Space == types.Constant, t.Kind == types.Image, t.Kind == types.Sampler, t.Kind == types.Pipe, t.Kind == types.Block:
		return true
	case t.Const && object != nil:
		problem = c.errorf(target, "%s is 'const', so it cannot be changed", object.Name)
	case t.Const:
		problem = c.errorf(target, "this %s is 'const', so it cannot be changed", t)
	case t.IsRecord() && t.Record.HasConst:
		problem = c.errorf(target, "%s has a 'const' member, so it cannot be assigned as a whole", t)
	case t.Record != nil && !t.Record.Complete:
		return c.requireComplete(target, t, "an assignment")
	case t.Kind == types.Void:
		problem = c.errorf(target, "a pointer to 'void' gives no type to store; cast it first")
	case t.Kind == types.Atomic:
		problem = c.errorf(target, "operators do not apply to %s; use 'atomic_store' or another atomic function", t)
	case object == nil && repeatsLane(target):
		problem = c.errorf(target, "this swizzle names a lane twice, so it cannot be assigned")
	case object != nil && c.body != nil && 0 < object.Depth && object.Depth < c.body.depth && t.Space == types.Private:
		problem = c.errorf(target, "a block holds its own copy of %s, which it cannot change", object.Name)
	default:
		return true
	}
	problem.declaredAt(object).At = at
	return false
}
