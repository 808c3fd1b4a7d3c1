package uniform

import (
	"strings"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/flow"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

const (
	// smallestSubGroup is the least divisor of an id that is taken to be the size of a sub-group or work-group.
	smallestSubGroup = 8
	// smallHelper is the number of tokens up to which a function is entered just to learn its result.
	smallHelper = 400
)

// isPrivate reports whether each work-item has its own copy of a variable.
func isPrivate(object *ast.Object) bool {
	t := object.Type
	return object.Depth > 0 && (object.Kind == ast.Parameter ||
		object.Kind == ast.Variable && (t.Space == types.Private || t.Space == types.UnknownSpace && t.Kind != types.Array))
}

// pointsToPrivate reports whether a variable's fact also stands for what it points to.
func pointsToPrivate(t *types.Type) bool {
	return t.Kind == types.Pointer && (t.Elem.Space == types.Private || t.Elem.Space == types.Unqualified)
}

func (a *analysis) set(object *ast.Object, f fact) {
	if object.Slot < len(a.vars) {
		a.vars[object.Slot] = f
	}
}

func (a *analysis) get(object *ast.Object) fact {
	switch {
	case isPrivate(object) && object.Slot < len(a.vars):
		return a.vars[object.Slot]
	case object.Kind == ast.Assumed:
		return fact{Variance: Host}
	case object.Kind == ast.Variable && !object.Type.Const && object.Type.Space != types.Constant:
		return fact{Variance: Input}
	}
	return fact{}
}

func (a *analysis) expr(x ast.Expr) fact {
	if a.steps--; a.steps < 0 {
		return fact{}
	}
	switch x := x.(type) {
	case *ast.Ident:
		return a.get(x.Object)
	case *ast.Paren:
		return a.expr(x.X)
	case *ast.Cast:
		return a.expr(x.X)
	case *ast.Unary:
		f := a.expr(x.X)
		switch {
		case x.Op == token.Inc || x.Op == token.Dec:
			a.assign(x.X, f, x)
		case x.Op == token.Star:
			return a.load(f, x.X)
		case x.Op == token.Not && f.varies() && !isTest(x.X):
			f.Variance |= Equality
		}
		return f
	case *ast.Binary:
		return a.binary(x)
	case *ast.Assign:
		f := a.expr(x.Y)
		if x.Op != token.Assign {
			f = a.combine(x.Op.Operation(), a.expr(x.X), f, x.Y)
		} else if _, plain := x.X.(*ast.Ident); !plain {
			a.expr(x.X)
		}
		a.assign(x.X, f, x)
		return f
	case *ast.Conditional:
		var f fact
		cond := a.choose(nil, x.Cond, func() { f = join(f, a.expr(x.Then)) }, func() { f = join(f, a.expr(x.Else)) })
		return join(f, cond)
	case *ast.Index:
		return a.load(a.combine(token.Plus, a.expr(x.X), a.expr(x.Index), x.Index), x.X)
	case *ast.Member:
		if x.Arrow {
			return a.load(a.expr(x.X), x.X)
		}
		return a.expr(x.X)
	case *ast.Call:
		return a.call(x)
	case *ast.VectorLit:
		return a.parts(x.Args)
	case *ast.InitList:
		return a.parts(x.Values)
	case *ast.Designated:
		return a.expr(x.Value)
	case *ast.CompoundLit:
		return a.expr(x.List)
	case *ast.Selection:
		return a.expr(x.Chosen)
	case *ast.StmtExpr:
		for i, stmt := range x.Body.Stmts {
			if last, ok := stmt.(*ast.ExprStmt); ok && i == len(x.Body.Stmts)-1 {
				return a.expr(last.X)
			}
			a.stmt(stmt)
		}
	}
	return fact{}
}

func isTest(x ast.Expr) bool {
	test, ok := ast.Unparen(x).(*ast.Binary)
	return ok && (test.Op.IsComparison() || test.Op == token.AndAnd || test.Op == token.OrOr)
}

func (a *analysis) parts(values []ast.Expr) (f fact) {
	for _, value := range values {
		f = join(f, a.expr(value))
	}
	if len(values) > 1 && f.varies() {
		f.Variance |= Blurred
	}
	return f
}

// load returns the fact of what lies at an address, which is made from pointer.
func (a *analysis) load(address fact, pointer ast.Expr) fact {
	a.shown |= address.Variance & Local
	if t := pointer.Type(); t.Kind == types.Pointer || t.Kind == types.Array {
		if t.Elem.Space == types.Local {
			a.shown |= (address.Variance & Global) / global0
		}
		if t.Elem.Space == types.Private || t.Elem.Space == types.Unqualified {
			return address
		}
	}
	if address.Variance |= Input; address.varies() {
		address.Variance |= Data
	}
	return address
}

func (a *analysis) assign(target ast.Expr, f fact, by ast.Node) {
	root, indirect := flow.RootOf(target)
	if root == nil || !isPrivate(root.Object) || indirect && !pointsToPrivate(root.Object.Type) {
		return
	}
	f = join(f, a.control(false))
	if _, whole := ast.Unparen(target).(*ast.Ident); !whole {
		if root.Object.Type.Kind == types.Unknown && root.Object.Kind == ast.Parameter {
			return // it may be a pointer to shared memory
		}
		if f.varies() {
			f.Variance |= Blurred
		}
		f = join(f, a.get(root.Object))
	}
	a.set(root.Object, a.explained(f, by, root.Object))
}

func (a *analysis) binary(x *ast.Binary) fact {
	switch x.Op {
	case token.Comma:
		a.expr(x.X)
		return a.expr(x.Y)
	case token.AndAnd, token.OrOr:
		var f fact
		then, otherwise := func() { f = a.expr(x.Y) }, func() {}
		if x.Op == token.OrOr {
			then, otherwise = otherwise, then
		}
		cond := a.choose(nil, x.X, then, otherwise)
		// A constant on the right can settle it too, as in "id < n && 0".
		if cond.varies() && f.Variance == 0 {
			if value, known := check.IntValue(x.Y); known && (value != 0) == (x.Op == token.OrOr) {
				return f
			}
		}
		return join(cond, f)
	}
	left, right := a.expr(x.X), a.expr(x.Y)
	if x.Op == token.Star && right.varies() && !left.varies() {
		return a.combine(x.Op, right, left, x.X)
	}
	if x.Op.IsComparison() && right.varies() && !left.varies() {
		return a.compare(x.Op == token.Greater || x.Op == token.LessEqual, x.Op, right, left, x.X)
	} else if x.Op.IsComparison() {
		return a.compare(x.Op == token.Less || x.Op == token.GreaterEqual, x.Op, left, right, x.Y)
	}
	f := a.combine(x.Op, left, right, x.Y)
	if !f.varies() && isRounding(x, right) {
		f.Variance |= rounded
	}
	return f
}

// isRounding reports whether x has the form of n / tile * tile, n & ~(tile - 1) or n * get_local_size(0).
func isRounding(x *ast.Binary, right fact) bool {
	quotient, divides := ast.Unparen(x.X).(*ast.Binary)
	_, inverts := ast.Unparen(x.Y).(*ast.Unary)
	return x.Op == token.Star && (divides && quotient.Op == token.Slash || right.Variance == Size) || x.Op == token.Amp && inverts
}

// compare returns the fact of a test of id against bound. With cuts, it is "id < bound" or its opposite.
func (a *analysis) compare(cuts bool, op token.Kind, id, bound fact, boundExpr ast.Expr) fact {
	f := join(id, bound)
	if !f.varies() {
		return f
	}
	if op == token.Equal || op == token.NotEqual {
		f.Variance |= Equality
	} else if cuts && bound.Any(rounded) && !f.Any(Data) && !bound.varies() && id.Any(Global|Host) {
		return fact{Variance: f.Variance&^varying | group} // whole tiles are in or out
	} else if value, known := check.IntValue(boundExpr); known {
		size := a.root.Size[0]
		if cuts && id.Variance == global0 && size > 0 && value%size == 0 {
			return fact{Variance: group}
		}
		if value < 2*smallestSubGroup {
			f.Variance |= nearZero
		}
	}
	return f
}

// combine returns the fact of arithmetic. It knows the ways in which kernels turn one kind of id into another.
func (a *analysis) combine(op token.Kind, left, right fact, rightExpr ast.Expr) fact {
	f := join(left, right)
	ids := f.Variance & varying
	if ids == 0 {
		return f
	}
	switch op {
	case token.Plus, token.Pipe:
		if ids.Any(Local) && (left.Variance&(group|varying) == group || right.Variance&(group|varying) == group) {
			f.Variance = f.Variance&^Local | (ids&Local)*global0
		}
	case token.Minus:
		// What is left of an id without its faster part: gid - lid, lid - lid % 32, lid - get_sub_group_local_id().
		if l, r := left.Variance&varying, right.Variance&varying; l != 0 && r != 0 && !f.Any(Data) {
			if l == (r&Local)*global0 && r&^Local == 0 {
				return fact{Variance: f.Variance&^varying | group}
			}
			f.Variance |= Blurred
		}
	case token.Slash, token.Shr, token.Amp, token.Star, token.Percent:
		if !right.varies() && !left.Any(Data|exchanged) {
			return a.coarsen(op, f, right, rightExpr)
		}
	}
	return f
}

// coarsen returns the fact of an id whose low part an operation may drop.
func (a *analysis) coarsen(op token.Kind, f, right fact, rightExpr ast.Expr) fact {
	divisor, known := check.IntValue(rightExpr)
	if n := divisor; known && f.Any(local0) && op != token.Star && op != token.Shr {
		if op == token.Amp {
			n++
		}
		if n&(n-1) == 0 {
			a.warps |= n
		}
	}
	switch {
	case op == token.Star && known && divisor == 0:
		return fact{}
	case op == token.Star, op == token.Percent:
		return f
	case !known && op == token.Amp:
		if _, inverted := ast.Unparen(rightExpr).(*ast.Unary); !inverted {
			return f
		}
	case op == token.Amp:
		divisor &= -divisor
	case op == token.Shr:
		divisor = 1 << min(max(divisor, 0), 32)
	}
	if known && divisor < smallestSubGroup || !known && (right.Any(Input) || !right.Any(Size|Host)) {
		return f
	}
	size, ids := a.root.Size[0], f.Variance&varying
	f.Variance &^= varying
	switch {
	case known && size > 0 && ids&^(local0|global0) == 0 && divisor%size == 0:
		return fact{Variance: f.Variance | group}
	case ids&^Global == 0 && (!known || size == 0 && a.warps != a.warps|divisor):
		a.groupSizes |= divisor
		return fact{Variance: f.Variance | group} // the divisor is most likely the work-group's size
	case !known && right.Any(Size):
		f.Variance |= Blurred
	}
	f.Variance |= SubGroup
	return f
}

func (a *analysis) call(x *ast.Call) fact {
	if len(a.calls) == 0 {
		delete(a.ahead, x)
	}
	if query, dimension := flow.QueryOf(x); query != flow.NoQuery {
		return a.explained(fact{Variance: a.answer(query, dimension)}, x, nil)
	}
	var all fact
	var room [8]fact
	args := room[:0]
	for _, arg := range x.Args {
		f := a.expr(arg)
		args, all = append(args, f), join(all, f)
	}
	if function := x.Builtin(); function != nil {
		return a.builtin(x, function, args, all)
	}
	effects, function := a.program.EffectsOfCall(x)
	if function == nil {
		// A host-supplied macro may turn an id into a group's number, or set its argument to anything.
		a.shown |= all.Variance & Local
		return fact{Variance: Host}
	}
	matters := effects.Any(flow.Syncs|flow.AsksItem|flow.UsesAtomics) ||
		all.varies() && (len(function.Tokens) < smallHelper || a.result == nil && effects.Any(flow.WritesLocal))
	var final state
	if matters && len(a.calls) < deepest && a.vars != nil {
		all, final = a.enter(x, function, args)
	} else if all.varies() {
		all.Variance |= Blurred
	}
	for i, param := range function.Function.Declarator.Params() {
		if object := param.Declarator.Object; i < len(x.Args) && object != nil && pointsToPrivate(object.Type) && !object.Type.Elem.Const {
			f := all
			if object.Slot < len(final) {
				f = final[object.Slot]
			}
			a.assignThrough(x.Args[i], f, x)
		}
	}
	return all
}

// assignThrough lets a call change what a private pointer leads to.
func (a *analysis) assignThrough(pointer ast.Expr, f fact, by *ast.Call) {
	root, _ := flow.RootOf(pointer)
	if f.varies() && root != nil && isPrivate(root.Object) {
		f.Variance |= Blurred
		a.set(root.Object, a.explained(join(f, a.get(root.Object)), by, root.Object))
	}
}

func (a *analysis) answer(query flow.Query, dimension int) Variance {
	var id Variance
	switch query {
	case flow.LocalID:
		id = local0
	case flow.GlobalID:
		id = global0
	case flow.LocalLinearID:
		return Local & a.ids &^ a.unshown()
	case flow.GlobalLinearID:
		return Global & a.ids
	case flow.GroupID:
		return group
	case flow.SubGroupID:
		return SubGroup
	case flow.SubGroupLocalID, flow.SubGroupMask:
		return subGroupItem
	default:
		return Size
	}
	if dimension < 0 {
		return Input
	}
	if id <<= dimension; !a.ids.Any(id) && query == flow.GlobalID {
		return group
	}
	return id & a.ids
}

// unshown returns the dimensions about which the linear id shows nothing.
func (a *analysis) unshown() Variance {
	if a.result == nil {
		return Local &^ local0
	}
	return 0
}

func (a *analysis) builtin(x *ast.Call, function *builtins.Function, args []fact, all fact) fact {
	if flow.CallEffects(x).Any(flow.Syncs) {
		a.noteSync(x)
	}
	switch function.Class {
	case builtins.Barrier, builtins.SubGroupBarrier, builtins.AsyncCopy:
		return fact{}
	case builtins.WorkGroupCollective:
		if flow.SameForAll(function) {
			return fact{Variance: Input}
		}
	case builtins.SubGroupCollective, builtins.SubGroupNonUniform:
		// A shuffle from one lane is a broadcast, and a butterfly of shuffles leaves one value in all lanes.
		if flow.SameForAll(function) || strings.Contains(function.Name, "shuffle") {
			f := fact{Variance: Input}
			if all.varies() && a.root.Effects.Any(flow.AsksSubGroup) {
				f.Variance |= SubGroup | Data
			}
			return a.explained(f, x, nil)
		}
	case builtins.Atomic:
		a.shown |= all.Variance & Local
		if strings.Contains(function.Name, "load") || len(x.Args) == 2 && isZero(x.Args[1]) {
			return a.load(all, x.Args[0])
		}
	case builtins.VectorLoad, builtins.VectorStore, builtins.ImageRead:
		if len(x.Args) > 0 {
			return a.load(all, x.Args[len(x.Args)-1])
		}
		return all
	default:
		if len(args) == 3 && strings.HasPrefix(function.Name, "mad") {
			return a.combine(token.Plus, join(args[0], args[1]), args[2], x.Args[2])
		}
		return all
	}
	return a.explained(fact{Variance: exchanged | Data | Input}, x, nil)
}

func isZero(x ast.Expr) bool {
	value, known := check.IntValue(x)
	return known && value == 0
}
