// Package bounds finds accesses beyond arrays of known size, one function or one call at a time.
//
// A cheap estimate of each index, which ignores all branches, picks out the few suspects. For each of those it then
// seeks a witness: a work-item and a round of each loop that pass every test on the way to the access.
package bounds

import (
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/flow"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/analyzer/unit"
)

// stepBudget bounds the work on one function. A step is about one node of the tree.
const stepBudget = 400_000

// An Overrun is an access outside its array.
type Overrun struct {
	Access ast.Expr
	// Array is the array that was subscripted, or the name of the variable that a pointer leads into.
	Array ast.Expr
	// First and Last are the elements reached, and Length is how many there are.
	First, Last, Length int64
	// HostLength is the array's length as declared, if the host decides it. The access is then just past its end,
	// or before its start, and the numbers are only an example.
	HostLength ast.Expr
	// The witness: the loops' counters, and the work-item if its id matters.
	Counters []Binding
	Item     [3]int64
	HasItem  bool
	// OtherGroup says that it happens only outside the first work-group.
	OtherGroup bool
}

// A Binding is the value of a counter in one round.
type Binding struct {
	Variable *ast.Object
	Value    int64
}

type checker struct {
	function *unit.Decl
	info     *check.Info
	size     [3]int64
	steps    int
	depth    int
	found    []Overrun

	// passed is what one call gives the function, or nil if it is judged for all its callers.
	passed *passed
	// host is a constant of the host's that is being tried with a value.
	host      token.Name
	hostValue int64

	// These are worked out when first needed.
	stored []bool // by slot
	loops  map[*ast.Object][]flow.Counter
	hidden *flow.Definitions

	// groups is 1 in each dimension in which the access at hand is to be tried in a second work-group.
	groups [3]int64
	// With bound, ids and counters have the one value below. Otherwise they have all their values.
	bound       bool
	item        [3]int64
	group       int64
	counters    []Binding
	asked       [3]bool
	askedGlobal bool
}

// Find returns the overruns in a function, whose work-group has some size, with 0 for what is not known.
func Find(function *unit.Decl, size [3]int64) []Overrun {
	return newChecker(function, size).find()
}

func newChecker(function *unit.Decl, size [3]int64) *checker {
	return &checker{function: function, info: function.Info(), size: size, steps: stepBudget}
}

func (c *checker) find() []Overrun {
	info := c.info
	for _, x := range info.Subscripts {
		array := x.X.Type()
		if literal, ok := x.Index.(*ast.Literal); ok && array.Kind == types.Array && literal.Bits < uint64(array.Len) {
			continue
		}
		if c.passed == nil && array.Kind == types.Array && array.Len > 0 && !isFlexible(x.X) && !isFlattened(x.X) {
			c.check(x, func() reach { return reach{x.X, c.eval(x.Index), 1, 1, array.Len} })
		} else if length, host := hostLength(x.X); c.passed == nil && length != nil {
			c.checkHostSized(x, length, host)
		} else if array.Kind == types.Pointer && c.mayLocate(x.X) || array.Kind == types.Array {
			c.check(x, func() reach { return c.within(x, x.Type(), 1) })
		}
	}
	for _, store := range info.Stores {
		if x, ok := store.Target.(*ast.Unary); ok && c.mayLocate(x.X) {
			c.check(x, func() reach { return c.within(x, x.Type(), 1) })
		}
	}
	for _, call := range info.Calls {
		if f := call.Builtin(); f != nil && (f.Class == builtins.VectorLoad || f.Class == builtins.VectorStore) && len(call.Args) >= 2 {
			if pointer := call.Args[len(call.Args)-1]; c.mayLocate(pointer) {
				count, _ := flow.VectorAccess(f.Name)
				c.check(call, func() reach { return c.within(call, pointer.Type().Elem, count) })
			}
		}
	}
	return c.found
}

// isFlexible reports whether x is a member of one element, which stands for an array of any length.
func isFlexible(x ast.Expr) bool {
	_, member := ast.Unparen(x).(*ast.Member)
	return member && x.Type().Len == 1
}

// isFlattened reports whether x is a[0], through which kernels reach all rows of an array.
func isFlattened(x ast.Expr) bool {
	row, ok := ast.Unparen(x).(*ast.Index)
	if !ok {
		return false
	}
	n, known := check.IntValue(row.Index)
	return known && n == 0
}

// A reach is the stretch of an array that an access covers, in some unit.
type reach struct {
	array                  ast.Expr
	offset                 span
	width, element, length int64
}

func (r reach) overruns() bool {
	return r.offset.known && (r.offset.low < 0 || r.offset.high > r.length-r.width)
}

func (c *checker) check(access ast.Expr, measure func() reach) {
	c.bound, c.counters, c.groups, c.asked, c.askedGlobal = false, c.counters[:0], [3]int64{}, [3]bool{}, false
	r := measure()
	if c.askedGlobal && r.array != nil && r.array.Type().Space == types.Local {
		for _, call := range c.info.Calls {
			if query, d := flow.QueryOf(call); query == flow.GroupID && d >= 0 {
				c.groups[d] = 1
			}
		}
		r = measure()
	}
	if r.overruns() {
		c.witness(access, measure)
	}
}

// within returns the bytes of a variable that an access through a pointer covers: count elements of type t.
func (c *checker) within(access ast.Expr, t *types.Type, count int64) reach {
	var name *ast.Ident
	var offset span
	if call, ok := access.(*ast.Call); ok {
		_, stride := flow.VectorAccess(call.Builtin().Name)
		pointer := call.Args[len(call.Args)-1]
		name, offset = c.locate(pointer)
		offset = c.moved(offset, token.Plus, call.Args[len(call.Args)-2], t, stride)
	} else {
		name, offset = c.place(access)
	}
	if name == nil || t.Kind == types.Array {
		return reach{}
	}
	width, known := t.Size()
	length, element := c.extent(name)
	if !known || element == 0 {
		return reach{}
	}
	if t.Kind == types.Vector && t.Len == 3 {
		width = width / 4 * 3
	}
	return reach{name, offset, width * count, element, length}
}

// extent returns the size of the variable that a name stands for, and that of its elements, which is 0 if either is not known.
func (c *checker) extent(name *ast.Ident) (length, element int64) {
	if c.passed != nil {
		given := c.argumentFor(name.Object)
		return given.length, given.element
	}
	length, sized := name.Type().Size()
	if sized && !name.Object.Extern {
		element, _ = name.Type().Innermost().Size()
	}
	return length, element
}

// mayLocate tells quickly whether a pointer may lead into a variable.
func (c *checker) mayLocate(pointer ast.Expr) bool {
	root, _ := flow.RootOf(pointer)
	t := pointer.Type()
	return root != nil && (root.Object.Kind == ast.Variable || c.passed != nil) && (t.Kind == types.Pointer || t.Kind == types.Array) &&
		(root.Object.Type.Kind != types.Pointer || t.Elem.Space != types.Global)
}

// locate returns the variable that a pointer leads into, and the offset in bytes.
func (c *checker) locate(pointer ast.Expr) (*ast.Ident, span) {
	if c.steps--; c.steps < 0 {
		return nil, span{}
	}
	if pointer.Type().Kind == types.Array {
		return c.place(pointer)
	}
	switch x := ast.Unparen(pointer).(type) {
	case *ast.Cast:
		return c.locate(x.X)
	case *ast.Unary:
		if x.Op == token.Amp {
			return c.place(x.X)
		}
	case *ast.Binary:
		if base, index := flow.PointerAndOffset(x); (x.Op == token.Plus || x.Op == token.Minus) && x.Type().Kind == types.Pointer {
			name, offset := c.locate(base)
			return name, c.moved(offset, x.Op, index, x.Type().Elem, 1)
		}
	case *ast.Ident:
		if given := c.argumentFor(x.Object); given.element != 0 {
			return x, given.value
		}
		if variable := flow.NamedVariable(x); variable != nil && c.depth < 32 {
			if init := c.onlyValue(variable); init != nil {
				c.depth++
				defer func() { c.depth-- }()
				return c.locate(init)
			}
		}
	}
	return nil, span{}
}

// place is locate for an lvalue.
func (c *checker) place(lvalue ast.Expr) (*ast.Ident, span) {
	switch x := ast.Unparen(lvalue).(type) {
	case *ast.Ident:
		if x.Object.Kind == ast.Variable {
			return x, exactly(0)
		}
	case *ast.Index:
		if x.X.Type().Kind != types.Vector {
			name, offset := c.locate(x.X)
			return name, c.moved(offset, token.Plus, x.Index, x.Type(), 1)
		}
	case *ast.Unary:
		if x.Op == token.Star {
			return c.locate(x.X)
		}
	case *ast.Member:
		if x.Field != nil && !x.Arrow {
			name, offset := c.place(x.X)
			return name, operate(token.Plus, offset, exactly(x.Field.Offset), long(), long())
		}
	}
	return nil, span{}
}

func long() *types.Type { return types.Basic(types.Long) }

// moved returns an offset after a step of index times stride elements.
func (c *checker) moved(offset span, op token.Kind, index ast.Expr, element *types.Type, stride int64) span {
	if !offset.known {
		return offset
	}
	size, known := element.Size()
	return operate(op, offset, operate(token.Star, c.eval(index), span{size * stride, size * stride, known}, long(), long()), long(), long())
}

// onlyValue returns the initializer of a variable that is never changed, or nil.
func (c *checker) onlyValue(object *ast.Object) ast.Expr {
	if object.Kind != ast.Variable || object.Declarator == nil || object.Declarator.Init == nil || c.mayChange(object) {
		return nil
	}
	return object.Declarator.Init
}

func (c *checker) mayChange(object *ast.Object) bool {
	if object.Type.Const {
		return false
	}
	if c.stored == nil {
		c.stored = make([]bool, c.info.Slots+1)
		for _, store := range c.info.Stores {
			if changed := flow.NamedVariable(store.Target); changed != nil && changed.Slot < len(c.stored) {
				c.stored[changed.Slot] = true
			}
		}
	}
	return object.Slot >= len(c.stored) || c.stored[object.Slot] || c.bound && c.isHidden(object)
}

// isHidden reports whether a variable may change in a way that no store shows.
func (c *checker) isHidden(object *ast.Object) bool {
	if c.hidden == nil {
		c.hidden = flow.DefinitionsOf(c.function)
	}
	return c.function.Skipped() > 0 || c.hidden.Of(object).Hidden
}

// countersOf returns the ways in which loops step a variable.
func (c *checker) countersOf(object *ast.Object) []flow.Counter {
	if c.loops == nil {
		c.loops = map[*ast.Object][]flow.Counter{}
		c.findLoops(nil, c.function.Body())
	}
	return c.loops[object]
}

// findLoops leaves out expressions, which are most of a function.
func (c *checker) findLoops(before []ast.Stmt, stmt ast.Stmt) {
	switch s := stmt.(type) {
	case *ast.Block:
		for i, inner := range s.Stmts {
			c.findLoops(s.Stmts[:i], inner)
		}
	case *ast.If:
		c.findLoops(nil, s.Then)
		c.findLoops(nil, s.Else)
	case *ast.Switch:
		c.findLoops(nil, s.Body)
	case *ast.Loop:
		for _, counter := range flow.CountersAfter(before, s) {
			c.loops[counter.Object] = append(c.loops[counter.Object], counter)
		}
		c.findLoops(nil, s.Body)
	}
}
