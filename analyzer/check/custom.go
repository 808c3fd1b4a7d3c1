package check

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/types"
)

// callCustom checks a call of a built-in that no list of overloads describes.
func (c *checker) callCustom(x *ast.Call, function *builtins.Function) *types.Type {
	name := function.Name
	if intrinsic, ok := strings.CutPrefix(name, "__builtin_"); ok {
		return c.callIntrinsic(x, intrinsic)
	}
	c.eachExpr(x.Args)
	switch {
	case function.Class == builtins.Reinterpretation:
		named := builtins.LookupType(strings.TrimPrefix(name, "as_"))
		if named == nil {
			return unknown
		}
		if c.hasArguments(x, 1) {
			c.reinterpret(x, named.Type)
		}
		return named.Type
	case name == "to_global":
		return c.narrowSpace(x, types.Global)
	case name == "to_local":
		return c.narrowSpace(x, types.Local)
	case name == "to_private":
		return c.narrowSpace(x, types.Private)
	case strings.Contains(name, "_pipe"):
		return c.callPipe(x)
	case name == "enqueue_kernel":
		c.enqueueKernel(x)
		return intType
	case strings.HasPrefix(name, "get_kernel_"):
		if count := 1 + strings.Count(name, "ndrange"); c.hasArguments(x, count) {
			c.requireKind(x, count-1, types.Block, "a block")
		}
		return types.Basic(types.UInt)
	}
	return unknown
}

// hasArguments reports whether a call has one of the numbers of arguments, and complains if it cannot have.
func (c *checker) hasArguments(x *ast.Call, counts ...int) bool {
	if slices.Contains(counts, len(x.Args)) {
		return true
	}
	if !slices.ContainsFunc(x.Args, isHostMacro) {
		c.wrongCount(x, &types.Signature{Params: make([]*types.Type, counts[0])}, nil)
	}
	return false
}

// requireKind returns the type of an argument, or nil if it is not known to be of the kind.
func (c *checker) requireKind(x *ast.Call, i int, kind types.Kind, what string) *types.Type {
	t := valueOf(x.Args[i].Type())
	if t.Kind == kind {
		return t
	}
	if t.Kind != types.Unknown {
		c.errorf(x.Args[i], "argument %d of %s must be %s, and this is %s", i+1, x.Callee.Name, what, t)
	}
	return nil
}

func (c *checker) reinterpret(x *ast.Call, to *types.Type) {
	from := x.Args[0].Type() // an array does not decay here
	have, haveKnown := from.Size()
	want, wantKnown := to.Size()
	switch {
	case from.Kind == types.Void:
		c.errorf(x.Args[0], "this has no value to reinterpret")
	case haveKnown && wantKnown && have != want:
		c.errorf(x, "%s keeps the bits, but %s has %s and %s has %d; use a type of the same size, or a 'convert_' function",
			x.Callee.Name, from, plural(have, "byte"), to, want)
	}
}

// narrowSpace types to_global and its kin.
func (c *checker) narrowSpace(x *ast.Call, space types.Space) *types.Type {
	if !c.hasArguments(x, 1) {
		return unknown
	}
	from := c.requireKind(x, 0, types.Pointer, "a pointer")
	if from == nil {
		return unknown
	}
	c.listPointer(x.Args[0], from, types.PointerTo(from.Elem.In(types.Generic)), use{how: Passed, node: x})
	return types.PointerTo(from.Elem.In(space))
}

func (c *checker) callPipe(x *ast.Call) *types.Type {
	name := x.Callee.Name.String()
	count, reservation := types.Basic(types.UInt), builtins.LookupType("reserve_id_t").Type
	signature := types.Signature{Result: count, Params: []*types.Type{unknown}}
	switch {
	case strings.Contains(name, "reserve_"):
		signature = types.Signature{Result: reservation, Params: []*types.Type{unknown, count}}
	case strings.Contains(name, "commit_"):
		signature = types.Signature{Result: voidType, Params: []*types.Type{unknown, reservation}}
	case strings.HasPrefix(name, "get_"):
	case len(x.Args) == 4:
		signature = types.Signature{Result: intType, Params: []*types.Type{unknown, reservation, count, unknown}}
	default:
		signature = types.Signature{Result: intType, Params: []*types.Type{unknown, unknown}}
	}
	if last := len(x.Args) - 1; takes(&signature, len(x.Args)) {
		if pipe := c.requireKind(x, 0, types.Pipe, "a pipe"); pipe != nil && signature.Result == intType {
			packet := c.requireKind(x, last, types.Pointer, "a pointer to a packet")
			if packet != nil && !compatible(packet.Elem, pipe.Elem, anyQualifiers) {
				c.errorf(x.Args[last], "this pipe's packets are %s, and this points to %s", pipe.Elem, packet.Elem)
			}
		}
	}
	return c.pass(x, &signature, nil)
}

// enqueueKernel checks the queue, flags and range, perhaps three arguments on events, the block, and its local sizes.
func (c *checker) enqueueKernel(x *ast.Call) {
	if slices.ContainsFunc(x.Args, func(arg ast.Expr) bool { return arg.Type().Kind == types.Unknown }) {
		return
	}
	count := types.Basic(types.UInt)
	params := []*types.Type{builtins.LookupType("queue_t").Type, intType, builtins.LookupType("ndrange_t").Type}
	if len(x.Args) >= 7 && x.Args[3].Type().Kind != types.Block {
		events := builtins.LookupType("clk_event_t").Type.In(types.Generic)
		params = append(params, count, types.PointerTo(events), types.PointerTo(events))
	}
	at := len(params)
	params = append(params, unknown)
	if at < len(x.Args) {
		block := c.requireKind(x, at, types.Block, "a block")
		if block == nil {
			return
		}
		for _, param := range block.Elem.Signature.Params {
			params = append(params, count)
			if !isVague(param) && (param.Kind != types.Pointer || param.Elem.Kind != types.Void || !sameSpace(param.Elem.Space, types.Local, c.Std)) {
				c.errorf(x.Args[at], "an enqueued block can only take '__local void *' parameters, and this one takes %s", param)
				return
			}
		}
	}
	c.pass(x, &types.Signature{Result: intType, Params: params}, nil)
}

// callIntrinsic checks a call of one of clang's __builtin_ functions, of which only the common ones have a known type.
func (c *checker) callIntrinsic(x *ast.Call, name string) *types.Type {
	if name == "offsetof" && len(x.Args) == 2 {
		c.operand(x.Args[0])
		c.uninterpreted(x.Args[1])
		return sizeType
	}
	for _, arg := range x.Args {
		c.operand(arg)
	}
	switch name {
	case "astype", "convertvector":
		if !c.hasArguments(x, 2) {
			return unknown
		}
		from, to := x.Args[0].Type(), valueOf(x.Args[1].Type())
		if name == "astype" {
			c.reinterpret(x, to)
		} else if from.Kind != types.Unknown && to.Kind != types.Unknown && (from.Kind != types.Vector || to.Kind != types.Vector || from.Len != to.Len) {
			c.errorf(x, "%s converts between vectors of the same length, and has %s and %s", x.Callee.Name, from, to)
		}
		return to
	case "shufflevector":
		if len(x.Args) > 3 && x.Args[0].Type().Kind == types.Vector && !slices.ContainsFunc(x.Args, isHostMacro) {
			return types.VectorOf(x.Args[0].Type().Elem.Kind, int64(len(x.Args)-2))
		}
	case "choose_expr":
		if c.hasArguments(x, 3) {
			if chosen := chosenArgument(x); chosen != nil {
				return valueOf(chosen.Type())
			}
		}
	}
	if kind := intrinsicResult(name); kind != types.Unknown {
		return types.Basic(kind)
	}
	return unknown
}

func intrinsicResult(name string) types.Kind {
	switch name {
	case "inff", "nanf", "huge_valf":
		return types.Float
	case "inf", "nan", "huge_val":
		return types.Double
	case "expect":
		return types.Long
	case "constant_p", "types_compatible_p", "clz", "clzl", "clzll", "ctz", "ctzl", "ctzll", "popcount", "popcountl", "popcountll":
		return types.Int
	case "unreachable", "trap", "assume", "prefetch":
		return types.Void
	}
	return types.Unknown
}

// chosenArgument returns the arm that a checked __builtin_choose_expr stands for, or nil.
func chosenArgument(x *ast.Call) ast.Expr {
	switch cond, known := IntValue(x.Args[0]); {
	case !known:
		return nil
	case cond != 0:
		return x.Args[1]
	}
	return x.Args[2]
}

func foldCall(x *ast.Call, depth int) constant {
	function := x.Builtin()
	if function == nil || !function.Custom {
		return constant{state: atRunTime}
	}
	switch name := strings.TrimPrefix(function.Name, "__builtin_"); {
	case name == "expect" && len(x.Args) == 2:
		return fold(x.Args[0], depth)
	case name == "choose_expr" && len(x.Args) == 3:
		return fold(chosenArgument(x), depth)
	case name == "types_compatible_p" && len(x.Args) == 2:
		if a, b := x.Args[0].Type(), x.Args[1].Type(); !hasUnknown(a) && !hasUnknown(b) {
			return truth(types.Identical(a, b))
		}
	case name == "offsetof" && len(x.Args) == 2:
		record := cmp.Or(x.Args[0].Type().Record, &types.Record{})
		if member, ok := x.Args[1].(*ast.Ident); ok && record.Sized && record.Named[member.Name] != nil {
			return integer(record.Named[member.Name].Offset)
		}
	}
	return constant{state: hostSupplied}
}
