package address

import (
	"slices"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/flow"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/analyzer/unit"
)

// An evaluation is the state that the frames of one chain of calls share.
type evaluation struct {
	steps       int
	loops       []*ast.Loop   // numbers their rounds as sources
	named       []*ast.Object // the variables met so far
	pending     []*ast.Object // those whose values are being joined
	needsCaller bool          // a parameter of the outermost function was met
}

// A frame evaluates the expressions of one function. An integer is an Address with nothing but an offset.
type frame struct {
	*evaluation
	function    *unit.Decl
	definitions *flow.Definitions
	call        *ast.Call // that leads here, or nil
	caller      *frame
}

func number(o offset) Address { return Address{offset: o} }

// anyOf returns a value of which only the type is known. A pointer is trusted to be aligned for its own type.
func anyOf(t *types.Type, depends sourceSet) Address {
	if t.Kind != types.Pointer && t.Kind != types.Array {
		return Address{offset: unknown(1, depends), hosted: t.Kind == types.Unknown}
	}
	align, known := t.Elem.Align()
	return Address{offset: unknown(uint8(min(max(align, 1), 128)), depends), hosted: !known && t.Elem.Kind != types.Void}
}

// moved returns a, count elements of type t further on.
func (a Address) moved(count Address, t *types.Type) Address {
	size, known := t.Size()
	if t.Kind == types.Void {
		size, known = 1, true
	}
	if a.hosted = a.hosted || count.hosted || !known; known {
		a.offset = a.offset.plus(count.offset.scaled(uint8(size)))
	} else {
		a.offset = a.offset.plus(unknown(1, count.offset.depends))
	}
	return a
}

// flat returns a as an integer, in which the root is one more unknown.
func (a Address) flat() Address {
	return Address{offset: a.offset.plus(unknown(uint8(min(a.Align, 128)), 0)), hosted: a.hosted}
}

func (a Address) either(b Address) Address {
	if a.Root != b.Root {
		a, b = a.flat(), b.flat()
	}
	a.offset, a.hosted = a.offset.either(b.offset), a.hosted || b.hosted
	return a
}

// afresh evaluates x with a new allowance of steps.
func (f *frame) afresh(x ast.Expr) Address {
	f.steps = 0
	return f.value(x)
}

func (f *frame) value(x ast.Expr) Address {
	t := x.Type()
	if f.steps++; f.steps > maxSteps {
		return Address{offset: unknown(1, everySource), hosted: true}
	}
	if t.Kind == types.Array {
		return f.place(x)
	}
	if value, known := check.IntValue(x); known {
		return number(constant(value))
	}
	switch x := x.(type) {
	case *ast.Paren:
		return f.value(x.X)
	case *ast.Ident:
		return f.name(x)
	case *ast.Cast:
		return f.converted(x.X, t)
	case *ast.Binary:
		return f.operation(t, x.Op, f.value(x.X), x.X.Type(), x.Y)
	case *ast.Conditional:
		if x.Then != nil {
			return f.value(x.Then).either(f.value(x.Else))
		}
	case *ast.Call:
		if builtin := x.Builtin(); builtin != nil {
			return f.builtin(x, builtin)
		}
	case *ast.Unary:
		switch x.Op {
		case token.Amp:
			return f.place(x.X)
		case token.Minus:
			return f.operation(t, token.Minus, Address{}, t, x.X)
		case token.Inc, token.Dec:
			if x.Postfix {
				return f.value(x.X)
			}
			return f.defined(x)
		}
	}
	return anyOf(t, everySource)
}

func (f *frame) converted(x ast.Expr, to *types.Type) Address {
	switch from := x.Type(); {
	case from.IsFloat() || to.IsFloat() || to.Kind == types.Bool || from.Kind == types.Vector:
		return anyOf(to, everySource)
	case to.Kind == types.Pointer:
		return f.value(x)
	}
	return f.value(x).flat()
}

// operation returns "left op y", which has type t.
func (f *frame) operation(t *types.Type, op token.Kind, left Address, leftType *types.Type, y ast.Expr) Address {
	right := number(constant(1))
	if y != nil {
		right = f.value(y)
	}
	if op == token.Comma {
		return right
	}
	if op == token.Minus {
		right = right.flat()
		right.offset = right.offset.scaled(0xff)
	}
	leftType = leftType.Decay()
	rightIsPointer := y != nil && y.Type().Decay().Kind == types.Pointer
	a, b := left.offset, right.offset
	result := Address{offset: unknown(1, a.depends|b.depends), hosted: left.hosted || right.hosted}
	switch sum := op == token.Plus || op == token.Minus; {
	case sum && leftType.Kind == types.Pointer && !rightIsPointer:
		return left.moved(right, leftType.Elem)
	case op == token.Plus && rightIsPointer:
		return right.moved(left, y.Type().Elem)
	case leftType.Kind == types.Pointer || t.IsFloat():
	case sum:
		result.offset = a.plus(b)
	case op == token.Star:
		result.offset = a.times(b)
	case op == token.Shl && b.isConstant() && b.depends == 0:
		result.offset = a.scaled(uint8(uint64(1) << (b.constant % 32)))
	case op == token.Shl:
		result.offset = unknown(a.factor(), result.offset.depends)
	case op == token.Amp: // it keeps the zeros at the low end of either
		result.offset = unknown(max(a.factor()-1, b.factor()-1)+1, result.offset.depends)
	case op == token.Pipe || op == token.Caret || op == token.Percent:
		result.offset = unknown(a.factor()|b.factor(), result.offset.depends)
	}
	return result
}

func (f *frame) builtin(call *ast.Call, builtin *builtins.Function) Address {
	const items = sourceSet(7<<itemID | 1<<laneID)
	dimension, known := int64(0), true
	if builtin.Class == builtins.WorkItem && len(call.Args) == 1 {
		dimension, known = check.IntValue(call.Args[0])
		known = known && dimension >= 0 && dimension < 3
	}
	d, args := source(dimension), call.Args
	switch name := builtin.Name; {
	case !known:
	case name == "get_global_id":
		return number(counting(itemID+d, 1<<(groupID+d)|1<<laneID))
	case name == "get_local_id":
		return number(counting(itemID+d, 1<<laneID))
	case name == "get_group_id":
		return number(counting(groupID+d, 0))
	case name == "get_local_linear_id", name == "get_global_linear_id":
		return number(counting(itemID, items|7<<groupID))
	case name == "get_sub_group_local_id":
		return number(counting(laneID, items))
	case name == "get_sub_group_id":
		return number(unknown(1, items))
	case builtin.Class == builtins.WorkItem:
		return number(unknown(1, 0))
	case name == "mul24" && len(args) == 2:
		return f.operation(call.Type(), token.Star, f.value(args[0]), args[0].Type(), args[1])
	case name == "mad24" && len(args) == 3:
		product := f.operation(call.Type(), token.Star, f.value(args[0]), args[0].Type(), args[1])
		return f.operation(call.Type(), token.Plus, product, args[0].Type(), args[2])
	case (name == "min" || name == "max") && len(args) == 2:
		return f.value(args[0]).either(f.value(args[1]))
	case (builtin.Class == builtins.Conversion || builtin.Class == builtins.Reinterpretation) && len(args) == 1:
		return f.converted(args[0], call.Type())
	}
	return anyOf(call.Type(), everySource)
}

// place returns the address of an lvalue.
func (f *frame) place(x ast.Expr) (a Address) {
	switch x := ast.Unparen(x).(type) {
	case *ast.Ident:
		align, known := alignmentOf(x.Object)
		a = Address{Root: x.Object, Align: align, hosted: !known}
		if !known {
			a.offset = unknown(1, 0)
		}
	case *ast.Index:
		if x.X.Type().Decay().Kind != types.Pointer {
			return anyOf(types.PointerTo(x.Type()), everySource)
		}
		return f.value(x.X).moved(f.value(x.Index), x.Type())
	case *ast.Unary:
		if x.Op != token.Star {
			return anyOf(types.PointerTo(x.Type()), everySource)
		}
		return f.value(x.X)
	case *ast.Member:
		record := x.X.Type()
		if x.Arrow {
			a, record = f.value(x.X), record.Elem
		} else {
			a = f.place(x.X)
		}
		if x.Field == nil || record == nil || record.Record == nil {
			return Address{offset: unknown(1, everySource), hosted: true}
		}
		if _, sized := record.Size(); !sized {
			return Address{offset: unknown(1, everySource), hosted: true}
		}
		a.offset = a.offset.plus(constant(x.Field.Offset))
		if record.Kind == types.Union { // its other members may be what it holds
			a.Holds = record
			return a
		}
	default:
		return anyOf(types.PointerTo(x.Type()), everySource)
	}
	a.Holds = x.Type().Innermost()
	return a
}

// alignmentOf returns the alignment that a declared object is sure to have, or 0.
func alignmentOf(object *ast.Object) (align int64, known bool) {
	if object.Specifiers == nil || len(object.Specifiers.Assumed)+len(object.Declarator.Assumed) > 0 {
		return 0, false
	}
	if align, known = object.Type.Align(); !known {
		return 0, false
	}
	if attribute := object.Attribute("aligned"); attribute != nil {
		stated := int64(128) // without a number, it asks for the most that any type needs
		if len(attribute.Args) > 0 {
			if stated, known = check.IntValue(attribute.Args[0]); !known {
				return 0, false
			}
		}
		align = max(align, stated)
	}
	return align, true
}

func (f *frame) name(use *ast.Ident) Address {
	object := flow.NamedVariable(use)
	if object == nil {
		return anyOf(use.Type(), 0)
	}
	f.named = append(f.named, object)
	if definition := f.definitions.Reaching(use); definition != nil {
		return f.defined(definition)
	}
	if counter := f.definitions.Counter(use); counter != nil && counter.Entry != nil && (counter.Op == token.Plus || counter.Op == token.Minus) {
		return f.counted(counter)
	}
	return f.joined(object)
}

// defined returns the value that a definition gives.
func (f *frame) defined(definition ast.Node) Address {
	switch d := definition.(type) {
	case *ast.Declarator:
		if d.Init == nil {
			return f.argument(d.Object)
		}
		return f.converted(d.Init, d.Object.Type)
	case *ast.Assign:
		if d.Op == token.Assign {
			return f.converted(d.Y, d.X.Type())
		}
		return f.operation(d.Type(), d.Op.Operation(), f.value(d.X), d.X.Type(), d.Y)
	case *ast.Unary:
		_, op, _ := flow.Stepping(d)
		return f.operation(d.Type(), op, f.value(d.X), d.X.Type(), nil)
	}
	return number(unknown(1, everySource))
}

func (f *frame) argument(param *ast.Object) Address {
	t, function := param.Type, f.function.Function
	switch {
	case f.caller != nil && param.Slot < len(f.call.Args):
		return f.caller.converted(f.call.Args[param.Slot], t)
	case !function.Kernel && !function.MaybeKernel:
		f.needsCaller = true
	case t.Kind == types.Pointer && t.Elem.Space != types.Local: // a buffer starts at an address that suits every type
		return Address{Root: param, Holds: t.Elem.Innermost()}
	case t.Kind == types.Pointer:
		a := anyOf(t, 0)
		a.Root, a.Holds = param, t.Elem.Innermost()
		return a
	}
	return anyOf(t, 0)
}

// stride returns what one step adds to a variable, in bytes if it is a pointer.
func (f *frame) stride(object *ast.Object, op token.Kind, step ast.Expr) Address {
	return f.operation(object.Type, op, Address{}, object.Type, step)
}

func (f *frame) counted(counter *flow.Counter) Address {
	if slices.Contains(f.pending, counter.Object) {
		return anyOf(counter.Object.Type, everySource)
	}
	f.pending = append(f.pending, counter.Object)
	a, stride := f.defined(counter.Entry), f.stride(counter.Object, counter.Op, counter.Step)
	f.pending = f.pending[:len(f.pending)-1]
	if _, _, rounds, known := counter.Rounds(); known && rounds <= 1 {
		return a
	}
	if !slices.Contains(f.loops, counter.Loop) {
		f.loops = append(f.loops, counter.Loop)
	}
	round := unknown(1, everySource)
	if s := loopRound + slices.Index(f.loops, counter.Loop); s < sources {
		round = counting(s, 0)
	}
	a.offset, a.hosted = a.offset.plus(stride.offset.times(round)), a.hosted || stride.hosted
	return a
}

// joined returns what holds of a variable wherever it is used.
func (f *frame) joined(object *ast.Object) Address {
	sources := f.definitions.Of(object)
	if sources.Hidden || slices.Contains(f.pending, object) || object.Kind != ast.Parameter && len(sources.Values) == 0 {
		return anyOf(object.Type, everySource)
	}
	f.pending = append(f.pending, object)
	defer func() { f.pending = f.pending[:len(f.pending)-1] }()

	var a Address
	values := sources.Values
	if object.Kind == ast.Parameter {
		a = f.argument(object)
	} else {
		a, values = f.converted(values[0], object.Type), values[1:]
	}
	for _, value := range values {
		a = a.either(f.converted(value, object.Type))
	}
	for _, change := range sources.Steps {
		_, op, step := flow.Stepping(change)
		if op != token.Plus && op != token.Minus {
			return anyOf(object.Type, everySource)
		}
		stride := f.stride(object, op, step)
		a.offset, a.hosted = a.offset.plus(unknown(stride.offset.factor(), everySource)), a.hosted || stride.hosted
	}
	return a
}
