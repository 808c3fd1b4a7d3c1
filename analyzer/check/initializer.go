package check

import (
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// initializer checks the initializer of an object of type t, and returns t with any missing length filled in.
func (c *checker) initializer(x ast.Expr, t *types.Type, u use) *types.Type {
	if list, ok := x.(*ast.InitList); ok {
		t = c.initList(list, t, u)
		list.SetType(t)
		return t
	}
	from := c.expr(x)
	switch {
	case t.Kind != types.Array:
		c.convert(x, t, u)
		return t
	case initializesArray(x, t):
		return withLength(t, from.Len)
	case from.Kind != types.Unknown && t.Innermost().Kind != types.Unknown: // EACH(i) a[i] = 0 reads as a declaration
		c.errorf(x, "an array cannot be initialised from %s; list its elements in braces, or copy them in a loop", from)
	}
	return withLength(t, types.UnknownLen)
}

func (c *checker) uncheckedInitializer(x ast.Expr) { c.initializer(x, unknown, use{}) }

// initializesArray reports whether a checked expression fills a whole array, as a string does one of characters.
func initializesArray(x ast.Expr, array *types.Type) bool {
	switch ast.Unparen(x).(type) {
	case *ast.StringLit:
		kind := array.Elem.Kind
		return kind == types.Char || kind == types.UChar || kind == types.Unknown
	case *ast.CompoundLit:
		return x.Type().Kind == types.Array && compatible(x.Type(), array, anyQualifiers)
	}
	return false
}

func withLength(array *types.Type, length int64) *types.Type {
	if !array.Unbounded {
		return array
	}
	return types.ArrayOf(array.Elem, length)
}

func isAggregate(t *types.Type) bool { return t.Kind == types.Array || t.IsRecord() }

// A place is the next element to fill in one aggregate.
type place struct {
	typ   *types.Type
	index int64
}

// element returns the type of the element at p, or nil if the aggregate is full.
func (p *place) element() *types.Type {
	switch t := p.typ; {
	case t.Kind == types.Array:
		if t.Len < 0 || p.index < t.Len {
			return t.Elem
		}
	case !t.Record.Complete || t.Record.Open:
		return unknown
	case p.index < int64(len(t.Record.Fields)):
		return t.Record.Fields[p.index].Type
	}
	return nil
}

func (p *place) advance() {
	if p.index++; p.typ.Kind == types.Union {
		p.index = int64(len(p.typ.Record.Fields))
	}
}

// A cursor walks an aggregate in the order in which a list fills it. It holds more than one place where inner braces
// are left out.
type cursor struct {
	places []place
	// lost is set while something unknown hides which element comes next.
	lost bool
}

func (r *cursor) top() *place { return &r.places[len(r.places)-1] }

// next returns the type of the next element, which is unknown if there are too many values: compilers only warn of that.
func (r *cursor) next() *types.Type {
	for !r.lost {
		if t := r.top().element(); t != nil {
			return t
		}
		if len(r.places) == 1 {
			break
		}
		r.places = r.places[:len(r.places)-1]
		r.top().advance()
	}
	return unknown
}

// descend steps into aggregates whose braces are left out, until it reaches the element that x fills.
func (r *cursor) descend(t *types.Type, x ast.Expr) *types.Type {
	for from := x.Type(); isAggregate(t); {
		if t.Kind == types.Array && initializesArray(x, t) || t.IsRecord() && types.Identical(from, t) {
			break
		}
		inner := place{typ: t}
		if from.Kind == types.Unknown || t.Kind == types.Array && t.Len < 0 || inner.element() == nil {
			r.lost = true
			return unknown
		}
		r.places = append(r.places, inner)
		t = inner.element()
	}
	return t
}

func (c *checker) initList(list *ast.InitList, t *types.Type, u use) *types.Type {
	switch {
	case t.Kind == types.Vector:
		c.lanes(list, list.Values, t)
		return t
	case !isAggregate(t):
		target := t
		for _, value := range list.Values {
			c.element(value, target, u)
			target = unknown
		}
		return t
	case len(list.Values) == 1 && t.Kind == types.Array:
		if text, ok := list.Values[0].(*ast.StringLit); ok && t.Elem.Kind != types.Unknown && initializesArray(text, t) {
			return c.initializer(text, t, u)
		}
	}
	var room [4]place
	r := cursor{places: append(room[:0], place{typ: t})}
	length, counted := int64(0), true
	for _, value := range list.Values {
		if designated, ok := value.(*ast.Designated); ok {
			r = c.designate(designated.Path, t)
			value = designated.Value
			designated.SetType(r.next())
		}
		target := r.next()
		if inner, ok := value.(*ast.InitList); ok {
			c.initializer(inner, target, u)
		} else if from := c.expr(value); !from.IsArithmetic() || !target.IsArithmetic() {
			target = r.descend(target, value)
			c.convert(value, target, u)
			if isHostMacro(value) {
				counted = false
			}
			// Either may stand for several values, which only matters where the elements differ.
			if (!counted || target.Kind == types.Unknown) && (len(r.places) > 1 || t.Kind != types.Array) {
				r.lost = true
			}
		}
		counted = counted && !r.lost
		length = max(length, r.places[0].index+1)
		r.top().advance()
	}
	if !counted {
		length = types.UnknownLen
	}
	return withLength(t, length)
}

// element checks one value in the braces around something that has no elements to designate.
func (c *checker) element(x ast.Expr, t *types.Type, u use) {
	if designated, ok := x.(*ast.Designated); ok {
		c.designate(designated.Path, t)
		designated.SetType(unknown)
		x, t = designated.Value, unknown
	}
	c.initializer(x, t, u)
}

// designate returns the cursor that stands at the element of t that a path names.
func (c *checker) designate(path []ast.Designator, t *types.Type) cursor {
	r, outer := cursor{}, t
	for _, step := range path {
		if step.Index != nil {
			t = c.designateElement(&r, step, t)
		} else {
			t = c.designateField(&r, step.Field, t)
		}
	}
	if len(r.places) == 0 {
		return cursor{places: []place{{typ: outer}}, lost: true}
	}
	return r
}

func (c *checker) designateElement(r *cursor, step ast.Designator, t *types.Type) *types.Type {
	index, known := c.integerConstant(step.Index, "an array designator")
	if step.Last != nil {
		index, known = c.integerConstant(step.Last, "an array designator")
	}
	switch {
	case t.Kind == types.Unknown:
	case t.Kind != types.Array:
		c.errorf(step.Index, "%s is not an array, so it has no element to designate", t)
	case !known:
	case index < 0 || t.Len >= 0 && index >= t.Len || index > types.MaxSize:
		c.errorf(step.Index, "%s has no element %d", t, index)
	default:
		r.places = append(r.places, place{t, index})
		return t.Elem
	}
	r.lost = true
	return unknown
}

func (c *checker) designateField(r *cursor, name token.Token, t *types.Type) *types.Type {
	switch {
	case t.Kind == types.Unknown:
	case !t.IsRecord():
		c.errorf(name, "%s is not a struct or union, so it has no member to designate", t)
	case !t.Record.Complete:
	case t.Record.Named[name.Name] == nil:
		c.noMember(name, t)
	default:
		for {
			field := t.Record.Fields[t.Record.Named[name.Name].Index]
			r.places = append(r.places, place{t, int64(field.Index)})
			if t = field.Type; field.Name != 0 {
				return t
			}
		}
	}
	r.lost = true
	return unknown
}

// lanes checks the values of a vector literal or of a vector's braces.
func (c *checker) lanes(whole ast.Expr, values []ast.Expr, vector *types.Type) {
	count, exact := int64(0), true
	for _, x := range values {
		switch x.(type) {
		case *ast.InitList, *ast.Designated:
			c.element(x, vector.Elem, use{how: Initialized, node: whole})
			count++
			continue
		}
		switch t := c.expr(x); {
		case t.IsArithmetic():
			count++
		case t.Kind == types.Unknown:
			count, exact = count+1, false
		case t.Kind != types.Vector:
			c.errorf(x, "a lane of %s must be a number, and this is %s", vector, t)
			exact = false
		case t.Elem.Kind != vector.Elem.Kind:
			c.errorf(x, "%s cannot be built from %s, as vectors never convert implicitly; use 'convert_%s'", vector, t,
				types.VectorOf(vector.Elem.Kind, t.Len).String())
			exact, count = false, count+1
		default:
			count += t.Len
		}
	}
	if count > vector.Len || exact && count < vector.Len && count > 0 {
		c.errorf(whole, "%s has %d lanes, and this gives it %d", vector, vector.Len, count)
	}
}
