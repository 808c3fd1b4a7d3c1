package memory

import (
	"fmt"
	"slices"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/flow"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// SelectGuardedLoad reports loads that rely on select to keep them in bounds.
var SelectGuardedLoad = &analyzer.Analyzer{
	Name:    "select-guarded-load",
	Summary: "select() is used to guard a load, but evaluates both of its values",
	Doc: "`select(a, b, c)` is a function, so `a` and `b` are both evaluated whatever `c` is. A load that is in bounds only when it " +
		"is chosen still happens when it is not. Most devices return some value that is then thrown away; AMD's end the program " +
		"with a memory access fault when the address is on an unmapped page. Write `c ? b : a` with a scalar condition, which " +
		"evaluates one side only, or clamp the index.\n\n" +
		"The rule reports a load in an argument of `select` or `bitselect`, also by a helper that only returns it, " +
		"when the condition tests the pointer for null, or bounds the load's index in the way that a guard would. It says nothing if the index is clamped, if both arguments load with the " +
		"same index, or if the function accesses the same element anyway.",
	Bad: `__kernel void differences(__global const int *in, __global int *out)
{
    int i = get_global_id(0);
    out[i] = in[i] - select(0, in[i - 1], i > 0);
}
`,
	Good: `__kernel void differences(__global const int *in, __global int *out)
{
    int i = get_global_id(0);
    out[i] = in[i] - (i > 0 ? in[i - 1] : 0);
}
`,
	Reports:  []string{"https://github.com/ROCm/legacy-rocm-build/issues/253"},
	Group:    analyzer.Flow,
	Severity: analyzer.Warning,
	Requires: []*analyzer.Analyzer{flow.DefinitionsAnalysis},
	Parts: []*analyzer.Analyzer{
		{Scope: analyzer.PerUnit, Requires: []*analyzer.Analyzer{flow.DefinitionsAnalysis}, Run: runSelectGuardedAccessor},
	},
	Run: runSelectGuardedLoad,
}

func runSelectGuardedLoad(pass *analyzer.Pass) any {
	for _, call := range pass.Decl.Info().Calls {
		if pass.Decl.Function == nil || !mayGuard(call) {
			continue
		}
		g := guards{function: pass.Decl, definitions: pass.ResultOf(flow.DefinitionsAnalysis).(*flow.Definitions)}
		if l, ok := g.guardedLoad(call); ok {
			reportGuardedLoad(pass, call, l)
		}
	}
	return nil
}

// runSelectGuardedAccessor finds the loads that show only in another function's body.
func runSelectGuardedAccessor(pass *analyzer.Pass) any {
	for _, function := range pass.Functions {
		for _, call := range function.Info().Calls {
			if !mayGuard(call) {
				continue
			}
			g := guards{function: function, definitions: pass.ResultFor(flow.DefinitionsAnalysis, function).(*flow.Definitions)}
			if _, direct := g.guardedLoad(call); direct {
				continue
			}
			g.unit = pass.Unit
			if l, ok := g.guardedLoad(call); ok {
				reportGuardedLoad(pass, call, l)
			}
		}
	}
	return nil
}

// guardedLoad returns a load that relies on the condition of a select.
func (g guards) guardedLoad(call *ast.Call) (load, bool) {
	arms := [2][]load{g.loadsIn(call.Args[0]), g.loadsIn(call.Args[1])}
	for arm, loads := range arms {
		for _, l := range loads {
			if g.protects(call.Args[2], arm == 1, l, 0) && !l.heeds(call.Args[2]) && !slices.ContainsFunc(arms[1-arm], l.hasIndexOf) &&
				!g.madeAnyway(call, l) {
				isCond := func(test ast.Expr) bool { return sameExpr(test, call.Args[2]) }
				return l, flow.ReachedIn(g.function, call) && !slices.ContainsFunc(flow.TestsBefore(g.function, call), isCond)
			}
		}
	}
	return load{}, false
}

// mayGuard reports whether a call is a select that is worth a closer look.
func mayGuard(call *ast.Call) bool {
	return isSelect(call) && mayCompare(call.Args[2]) && (!isPlain(call.Args[0]) || !isPlain(call.Args[1]))
}

func isPlain(x ast.Expr) bool {
	switch ast.Unparen(x).(type) {
	case *ast.Ident, *ast.Literal:
		return true
	}
	return false
}

func isSelect(call *ast.Call) bool {
	builtin := call.Builtin()
	return builtin != nil && len(call.Args) == 3 && (builtin.Name == "select" || builtin.Name == "bitselect")
}

// mayCompare rules out, at no cost, the bit mixing for which hash functions call bitselect thousands of times.
func mayCompare(cond ast.Expr) bool {
	x, ok := ast.Unparen(cond).(*ast.Binary)
	_, isElement := ast.Unparen(cond).(*ast.Index)
	return !isElement && (!ok || x.Op != token.Caret)
}

func reportGuardedLoad(pass *analyzer.Pass, call *ast.Call, l load) {
	d := analyzer.Diagnostic{
		Range: call.Range(),
		Message: fmt.Sprintf("'%s' evaluates both values, so '%s' is loaded even when '%s' rules it out, which is a memory fault on AMD; "+
			"use '?:' with a scalar condition, or clamp the index",
			call.Builtin().Name, pass.Map.Quote(pass.Map.UseSite(l.at.Range())), pass.Map.Quote(call.Args[2].Range())),
	}
	var parts [3]string
	for i, arg := range call.Args {
		span, ok := pass.Map.Editable(arg.Range())
		if !ok {
			break
		}
		if parts[i] = span.Text(); !isOperand(arg) {
			parts[i] = "(" + parts[i] + ")"
		}
	}
	if parts[2] != "" && call.Builtin().Name == "select" && call.Args[2].Type().IsInteger() {
		d.Fixes = pass.Replace(call, fmt.Sprintf("(%s ? %s : %s)", parts[2], parts[1], parts[0]))
		for i := range d.Fixes {
			d.Fixes[i].Unsafe = true // the side that is not chosen no longer has its effects
		}
	}
	pass.Report(d)
}

// isOperand reports whether x can stand in a conditional expression without parentheses.
func isOperand(x ast.Expr) bool {
	switch x.(type) {
	case *ast.Assign, *ast.Conditional:
		return false
	}
	return true
}

// A load reads base[index]. The index is nil for *base.
type load struct {
	at, base, index ast.Expr
	// If at calls a helper that makes the load, the index is in terms of these, the helper's parameters.
	parameters []*ast.Param
}

// argument returns what the call of a helper passes for a parameter, and any other expression as it is.
func (l load) argument(x ast.Expr) ast.Expr {
	for i, p := range l.parameters {
		if variable := flow.NamedVariable(x); variable != nil && p.Declarator.Object == variable {
			return l.at.(*ast.Call).Args[i]
		}
	}
	return x
}

// heeds reports whether the address is made from the condition itself, as in a[i - (i > 0)].
func (l load) heeds(cond ast.Expr) (found bool) {
	if isPlain(cond) {
		return false
	}
	ast.Inspect(l.at, func(node ast.Node) bool {
		x, ok := node.(ast.Expr)
		found = found || ok && sameExpr(x, cond)
		return !found
	})
	return found
}

// loadOf also knows, if g has a unit, the call of a helper that does nothing but return a load.
func (g guards) loadOf(node ast.Node) (load, bool) {
	call, ok := node.(*ast.Call)
	if !ok || g.unit == nil || call.Builtin() != nil {
		return directLoad(node)
	}
	helper := flow.CalledDefinition(g.unit, call)
	if helper == nil || helper == g.function || helper.Body() == nil || len(helper.Body().Stmts) != 1 {
		return load{}, false
	}
	result, ok := helper.Body().Stmts[0].(*ast.Return)
	if !ok {
		return load{}, false
	}
	l, ok := directLoad(ast.Unparen(result.X))
	if l.at, l.parameters = call, helper.Function.Declarator.Params(); !ok || len(l.parameters) != len(call.Args) {
		return load{}, false
	}
	l.base = l.argument(l.base)
	return l, true
}

// directLoad takes apart an expression that reads memory through a pointer or an array.
func directLoad(node ast.Node) (l load, ok bool) {
	switch x := node.(type) {
	case *ast.Index:
		l = load{at: x, base: x.X, index: x.Index}
	case *ast.Member:
		if x.Arrow {
			l = load{at: x, base: x.X}
		}
	case *ast.Unary:
		if x.Op == token.Star {
			l = load{at: x, base: x.X}
		}
	case *ast.Call:
		if builtin := x.Builtin(); builtin != nil && builtin.Class == builtins.VectorLoad && len(x.Args) == 2 {
			l = load{at: x, base: x.Args[1], index: x.Args[0]}
		}
	}
	return l, l.at != nil && l.base.Type().Decay().Kind == types.Pointer
}

// loadsIn lists the loads that evaluating x always makes.
func (g guards) loadsIn(x ast.Expr) (loads []load) {
	var visit func(ast.Node) bool
	visit = func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.SizeOf:
			return false
		case *ast.Conditional:
			ast.Inspect(n.Cond, visit)
			return false
		case *ast.Binary:
			if n.Op == token.AndAnd || n.Op == token.OrOr {
				ast.Inspect(n.X, visit)
				return false
			}
		case *ast.Unary:
			if n.Op == token.Amp {
				return false
			}
		}
		if l, ok := g.loadOf(node); ok && !l.isFixed() {
			loads = append(loads, l)
		}
		return true
	}
	ast.Inspect(x, visit)
	return loads
}

// isFixed reports whether l is a constant element of an array, which needs no guard.
func (l load) isFixed() bool {
	if l.index == nil || l.base.Type().Kind != types.Array {
		return false
	}
	_, constant := check.IntValue(l.index)
	return constant
}

func (l load) hasIndexOf(other load) bool { return l.index != nil && l.sameIndex(other) }

func (l load) sameIndex(other load) bool {
	if l.parameters != nil && other.parameters != nil && l.index == other.index {
		return slices.EqualFunc(l.at.(*ast.Call).Args, other.at.(*ast.Call).Args, func(a, b ast.Expr) bool {
			return !a.Type().IsInteger() || sameExpr(a, b)
		})
	}
	return sameExpr(l.argument(l.index), other.argument(other.index))
}

// madeAnyway reports whether the function accesses l's element outside any select, under no more conditions than the call.
func (g guards) madeAnyway(call *ast.Call, l load) (found bool) {
	tests := flow.TestsBefore(g.function, call)
	ast.Inspect(g.function.Body(), func(node ast.Node) bool {
		if other, ok := node.(*ast.Call); ok && isSelect(other) {
			return false
		}
		if other, ok := g.loadOf(node); ok && !found && sameExpr(other.base, l.base) && l.sameIndex(other) {
			found = !slices.ContainsFunc(flow.TestsBefore(g.function, node), func(test ast.Expr) bool { return !slices.Contains(tests, test) })
		}
		return !found
	})
	return found
}

// sameExpr reports whether two expressions of the kinds that addresses are made of are written alike.
func sameExpr(a, b ast.Expr) bool {
	a, b = ast.Unparen(a), ast.Unparen(b)
	switch a := a.(type) {
	case nil:
		return b == nil
	case *ast.Ident:
		b, ok := b.(*ast.Ident)
		return ok && a.Name == b.Name
	case *ast.Literal:
		b, ok := b.(*ast.Literal)
		return ok && a.Bits == b.Bits
	case *ast.Cast:
		b, ok := b.(*ast.Cast)
		return ok && sameExpr(a.X, b.X)
	case *ast.Binary:
		b, ok := b.(*ast.Binary)
		return ok && a.Op == b.Op && sameExpr(a.X, b.X) && sameExpr(a.Y, b.Y)
	case *ast.Index:
		b, ok := b.(*ast.Index)
		return ok && sameExpr(a.X, b.X) && sameExpr(a.Index, b.Index)
	case *ast.Member:
		b, ok := b.(*ast.Member)
		return ok && a.Name.Name == b.Name.Name && sameExpr(a.X, b.X)
	case *ast.Call:
		b, ok := b.(*ast.Call)
		return ok && sameExpr(a.Fun, b.Fun) && slices.EqualFunc(a.Args, b.Args, sameExpr)
	}
	return false
}
