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
		"The rule reports a load in an argument of `select` or `bitselect` when the condition tests the pointer for null, or bounds " +
		"the load's index in the way that a guard would. It says nothing if the index is clamped, if both arguments load with the " +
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
	Run:      runSelectGuardedLoad,
}

func runSelectGuardedLoad(pass *analyzer.Pass) any {
	for _, call := range pass.Decl.Info().Calls {
		if !isSelect(call) || pass.Decl.Function == nil || !mayCompare(call.Args[2]) {
			continue
		}
		arms := [2][]load{loadsIn(call.Args[0]), loadsIn(call.Args[1])}
		if len(arms[0])+len(arms[1]) == 0 {
			continue
		}
		g := guards{pass.Decl, pass.ResultOf(flow.DefinitionsAnalysis).(*flow.Definitions)}
		for arm, loads := range arms {
			i := slices.IndexFunc(loads, func(l load) bool {
				return g.protects(call.Args[2], arm == 1, l, 0) && !slices.ContainsFunc(arms[1-arm], l.hasIndexOf) && !madeAnyway(pass, call, l)
			})
			if i >= 0 && flow.ReachedIn(pass.Decl, call) {
				reportGuardedLoad(pass, call, loads[i])
				break
			}
		}
	}
	return nil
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
type load struct{ at, base, index ast.Expr }

// loadOf takes apart an expression that reads memory through a pointer or an array.
func loadOf(node ast.Node) (l load, ok bool) {
	switch x := node.(type) {
	case *ast.Index:
		l = load{x, x.X, x.Index}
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
			l = load{x, x.Args[1], x.Args[0]}
		}
	}
	return l, l.at != nil && l.base.Type().Decay().Kind == types.Pointer
}

// loadsIn lists the loads that evaluating x always makes.
func loadsIn(x ast.Expr) (loads []load) {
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
		if l, ok := loadOf(node); ok && !l.isFixed() {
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

func (l load) hasIndexOf(other load) bool { return l.index != nil && sameExpr(l.index, other.index) }

// madeAnyway reports whether the function accesses l's element outside any select, under no more conditions than the call.
func madeAnyway(pass *analyzer.Pass, call *ast.Call, l load) (found bool) {
	tests := flow.TestsBefore(pass.Decl, call)
	ast.Inspect(pass.Decl.Body(), func(node ast.Node) bool {
		if other, ok := node.(*ast.Call); ok && isSelect(other) {
			return false
		}
		if other, ok := loadOf(node); ok && !found && sameExpr(other.base, l.base) && sameExpr(other.index, l.index) {
			found = !slices.ContainsFunc(flow.TestsBefore(pass.Decl, node), func(test ast.Expr) bool { return !slices.Contains(tests, test) })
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
