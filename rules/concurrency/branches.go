package concurrency

import (
	"fmt"
	"slices"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/flow"
	"github.com/cllint/cllint/analyzer/flow/sim"
	"github.com/cllint/cllint/analyzer/flow/uniform"
	"github.com/cllint/cllint/analyzer/token"
)

// An analysed root is one with what is known of its branches.
type analysed struct {
	*flow.Root
	*uniform.Result
}

// branches gives a []analysed, without the divergences that a trial refutes.
var branches = &analyzer.Analyzer{
	Name:     "flow-branches",
	Scope:    analyzer.PerUnit,
	Requires: []*analyzer.Analyzer{flow.Programs},
	Run: func(pass *analyzer.Pass) any {
		program := pass.ResultOf(flow.Programs).(*flow.Program)
		var all []analysed
		for _, root := range program.Roots {
			result := uniform.Analyze(program, root)
			result.Divergences = slices.DeleteFunc(result.Divergences[:min(len(result.Divergences), mostDivergences)], func(d *uniform.Divergence) bool {
				return !diverges(program, root, result.Varies, d)
			})
			all = append(all, analysed{root, result})
		}
		return all
	},
}

// mostDivergences bounds the branches that are judged in one kernel, since each may take a trial.
const mostDivergences = 32

// diverges settles the branches that depend on an id and may still go the same way for all.
func diverges(program *flow.Program, root *flow.Root, varies [3]bool, d *uniform.Divergence) bool {
	loop, isLoop := d.Branch.(*ast.Loop)
	stated := root.Size[0] > 0
	subGroupOnly := !slices.ContainsFunc(d.Syncs, func(s uniform.Sync) bool { return !uniform.SubGroupOnly(s.Call) })
	if isLoop && !stated {
		// A constant stride is the size of the work-group, and all is well if it divides the bound.
		for _, counter := range flow.HeadCounters(loop) {
			if stride, bound, known := strideAndBound(counter); known && !d.Variance.Any(uniform.Data) {
				return bound%stride != 0
			}
		}
	}
	// Otherwise a test of an id is taken to be there for a reason.
	refutable := !d.Variance.Any(uniform.Data) && isLoop ||
		!d.Variance.Any(uniform.Data|uniform.Equality|uniform.Input|uniform.Host) && (d.Variance.Any(uniform.Size) || (stated || subGroupOnly) && !d.Variance.Any(uniform.Global))
	blurred := d.Variance.Any(uniform.Blurred)
	if !refutable && !blurred {
		return true
	}
	seen := sim.Observe(program, root, varies, d.Cond, d.Variance.Any(uniform.SubGroup))
	splits := seen.Splits
	if subGroupOnly {
		splits = seen.SplitsSubGroup
	}
	switch {
	case splits:
		return true
	case blurred && !seen.Varies:
		return false
	case isLoop && refutable && (!seen.Reached || seen.Unsure):
		return d.Variance.Any(uniform.Input) && !d.Variance.Any(uniform.Host)
	}
	return !refutable || !seen.Reached || seen.Unsure || seen.Cut && !isLoop
}

// strideAndBound returns the constants of a loop of the form "i = id; i < bound; i += stride".
func strideAndBound(counter flow.Counter) (stride, bound int64, known bool) {
	stride, known = counter.Stride()
	op, limit := counter.Limit()
	if !known || stride < 2 || op != token.Less && op != token.LessEqual {
		return 0, 0, false
	}
	if bound, known = check.IntValue(limit); op == token.LessEqual {
		bound++
	}
	return stride, bound, known
}

// divergences yields the divergences of one kind, once for each branch however many kernels reach it.
func divergences(pass *analyzer.Pass, guards bool) func(func(*flow.Root, *uniform.Divergence) bool) {
	return func(yield func(*flow.Root, *uniform.Divergence) bool) {
		var seen []ast.Expr
		for _, a := range pass.ResultOf(branches).([]analysed) {
			for _, d := range a.Divergences {
				if d.IsGuard() != guards || slices.Contains(seen, d.Cond) {
					continue
				}
				if seen = append(seen, d.Cond); !yield(a.Root, d) {
					return
				}
				if guards {
					break
				}
			}
		}
	}
}

// syncName says what a call is, and who has to reach it.
func syncName(call *ast.Call) (name, group string) {
	name, group = "'"+call.Builtin().Name+"'", "work-group"
	if class := call.Builtin().Class; class == builtins.Barrier || class == builtins.SubGroupBarrier {
		name = "barrier"
	}
	if uniform.SubGroupOnly(call) {
		group = "sub-group"
	}
	return name, group
}

// chainNotes shows how an id gets to a branch.
func chainNotes(pass *analyzer.Pass, d *uniform.Divergence) (notes []analyzer.Related) {
	const most = 6
	for i, step := range d.Chain {
		switch {
		case step.Variable == nil:
			notes = append(notes, note(step.Node, "'%s' differs between work-items", pass.Map.Quote(step.Node.Range())))
		case i < most/2 || i >= len(d.Chain)-most/2:
			notes = append(notes, note(step.Node, "so '%s' does", step.Variable.Name))
		}
	}
	return notes
}

// syncNotes shows the calls that lead to the first barrier of a divergence, and its other barriers.
func syncNotes(pass *analyzer.Pass, d *uniform.Divergence, shown *ast.Call) (notes []analyzer.Related) {
	for _, call := range d.Syncs[0].Path {
		if call != shown {
			notes = append(notes, note(call, "reached through this call of '%s'", call.Callee.Name))
		}
	}
	for _, other := range d.Syncs[1:] {
		name, _ := syncName(other.Call)
		notes = append(notes, note(apartFrom(pass, other.Call, d.Cond), "the same holds for this %s", name))
	}
	return notes
}

// apartFrom lifts a node out of the macros that do not also hold another one: a macro for a barrier or an atomic is
// not at fault for where it is used.
func apartFrom(pass *analyzer.Pass, node, other ast.Node) token.Range {
	at, shared := node.Range(), pass.Map.Expansions(other.Range().First)
	for _, expansion := range pass.Map.Expansions(at.First) {
		if slices.Contains(shared, expansion) {
			break
		}
		at = expansion.Call
	}
	return at
}

func note(at ast.Node, format string, args ...any) analyzer.Related {
	return analyzer.Related{Range: at.Range(), Message: fmt.Sprintf(format, args...)}
}
