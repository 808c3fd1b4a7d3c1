// Package uniform finds which values and branches differ between the work-items of a work-group or sub-group.
//
// It follows every path of a root function once, and loops until nothing changes, entering the functions that matter
// with the facts of each call. Whatever the host supplies counts as uniform, so that nothing is said about it.
package uniform

import (
	"math/bits"
	"slices"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/flow"
)

// A Variance says what a value depends on.
type Variance uint32

// The parts of a variance. The first ones make a value differ between work-items.
const (
	local0 Variance = 1 << iota // a local id, in each dimension
	_
	_
	global0 // a global id, also where it is spelled out as group * size + local id
	_
	_
	subGroupItem // the id in the sub-group
	exchanged    // the result of an atomic, scan or shuffle
	// SubGroup marks a value that differs only between sub-groups, or between other runs of work-items.
	SubGroup

	group // a group's id
	// Size marks a value that depends on the work-group's or the launch's size.
	Size
	// Input marks a value that depends on an argument or on memory.
	Input
	// Host marks a value that depends on a host-supplied name.
	Host
	// Data marks a value that was read from memory at an address that differs between work-items.
	Data
	// Blurred marks a value of which only some part may differ, as where one member of a struct does.
	Blurred
	// Equality marks a test that may single out one work-item, as against one that cuts the ids at some point.
	Equality
	rounded  // a count that was made a multiple of something
	nearZero // a test against a small constant

	Local   = local0 * 7
	Global  = global0 * 7
	varying = Local | Global | subGroupItem | exchanged | SubGroup
	// Rows of a work-group are commonly whole sub-groups, so only the first dimension is sure to differ within one.
	withinSubGroup = local0 | global0 | subGroupItem | exchanged
)

// Any reports whether v holds one of the others.
func (v Variance) Any(others Variance) bool { return v&others != 0 }

// A fact is what is known of a value: its variance, and the last step of the chain that explains it.
type fact struct {
	Variance
	why int32
}

func (f fact) varies() bool { return f.Any(varying) }

// join keeps the explanation of the lowest dimension, which is the surest to differ.
func join(a, b fact) fact {
	if bits.TrailingZeros32(uint32(b.Variance&varying)) < bits.TrailingZeros32(uint32(a.Variance&varying)) {
		a.why = b.why
	}
	a.Variance |= b.Variance
	return a
}

// A Step is one link of the chain from an id to a branch.
type Step struct {
	// Node is the call that the difference starts from, or the expression that a variable gets it from.
	Node     ast.Node
	Variable *ast.Object // nil for the call
	previous int32
}

// A Divergence is a branch that keeps some work-items from a call that all must reach.
type Divergence struct {
	Branch   ast.Stmt // the if, switch or loop; nil for ?:, && and ||
	Cond     ast.Expr
	Exit     ast.Stmt // the return, break, continue or goto that it leads to, or nil if it encloses the calls
	Depth    int      // how many calls lead from the root to the branch
	Variance Variance
	Chain    []Step
	Syncs    []Sync
}

// A Sync is a call of a barrier, async copy or collective, and the calls that lead to it from the root.
type Sync struct {
	Call *ast.Call
	Path []*ast.Call
}

// IsGuard reports whether d is a return for the work-items beyond the end of the data.
func (d *Divergence) IsGuard() bool {
	_, returns := d.Exit.(*ast.Return)
	_, tests := d.Branch.(*ast.If)
	return returns && tests && d.Variance&(varying|Data|Equality|nearZero)&^Global == 0
}

// SubGroupOnly reports whether a call concerns only the caller's sub-group.
func SubGroupOnly(call *ast.Call) bool { return flow.CallEffects(call) == flow.SyncsSubGroup }

// A Result is what the analysis of one root found.
type Result struct {
	// Varies tells in which dimensions the work-items of a group differ, as far as the kernel states or shows it.
	Varies [3]bool
	// Divergences holds one entry for each branch, in the order in which their first calls are met.
	Divergences []*Divergence
	// Barriers lists the work-group barriers that can be reached.
	Barriers []*ast.Call
}

// Analyze follows a root function.
func Analyze(program *flow.Program, root *flow.Root) *Result {
	result := &Result{Varies: shape(program, root)}
	if root.Effects.Any(flow.Syncs) {
		a := newAnalysis(program, root, result.Varies)
		a.result = result
		if a.run(); a.warps&a.groupSizes != 0 {
			// What was taken for the work-group's size has turned out to be a part of it.
			again := newAnalysis(program, root, result.Varies)
			*result, again.result, again.warps = Result{Varies: result.Varies}, result, a.warps
			again.run()
		}
	}
	return result
}

// shape decides which dimensions vary. Kernels often take a row from dimension 1 or 2 with a local size of 1 there,
// so a dimension counts only if its local id, and not just its global id, decides an address or a branch.
func shape(program *flow.Program, root *flow.Root) (varies [3]bool) {
	var shown Variance
	stated := !slices.Contains(root.Size[:], 0)
	if !stated && root.Effects.Any(flow.AsksLocalID&^flow.AsksLocalID0) {
		a := newAnalysis(program, root, [3]bool{true, true, true})
		a.run()
		shown = a.shown
	}
	if shown == 0 {
		shown = local0
	}
	for d, size := range root.Size {
		varies[d] = size > 1 || size == 0 && shown.Any(local0<<d)
	}
	return varies
}

// noteSync records the branches that keep work-items from a call.
func (a *analysis) noteSync(call *ast.Call) {
	if a.result == nil {
		return
	}
	if call.Builtin().Class == builtins.Barrier && !a.listed[call] {
		if a.listed == nil {
			a.listed = map[*ast.Call]bool{}
		}
		a.result.Barriers, a.listed[call] = append(a.result.Barriers, call), true
	}
	matters := varying
	if SubGroupOnly(call) {
		matters = withinSubGroup
		// With no local id to show it, the sub-groups may lie along any of several dimensions.
		if effects := a.root.Effects; a.root.Size[0] == 0 && !effects.Any(flow.AsksLocalID0) && effects.Any(flow.AsksGlobalID&^flow.AsksGlobalID0) {
			matters &^= global0
		}
	}
	for _, c := range a.causes {
		if !c.Any(matters) {
			continue
		}
		a.steps -= len(a.result.Divergences)
		i := slices.IndexFunc(a.result.Divergences, func(d *Divergence) bool { return d.Cond == c.cond })
		if i < 0 {
			i = len(a.result.Divergences)
			d := &Divergence{Branch: c.branch, Cond: c.cond, Exit: c.exit, Depth: c.calls, Chain: a.chainTo(c.why)}
			a.result.Divergences = append(a.result.Divergences, d)
		}
		d := a.result.Divergences[i]
		d.Variance |= c.Variance
		if len(d.Syncs) < mostSyncs && !slices.ContainsFunc(d.Syncs, func(s Sync) bool { return s.Call == call }) {
			d.Syncs = append(d.Syncs, Sync{call, slices.Clone(a.calls)})
		}
	}
}

func (a *analysis) chainTo(last int32) (chain []Step) {
	for ; last != 0; last = a.chain[last].previous {
		step := a.chain[last]
		if !slices.ContainsFunc(chain, func(s Step) bool { return s.Node == step.Node }) {
			chain = append(chain, step)
		}
	}
	slices.Reverse(chain)
	return chain
}

// explained adds a step to the chain of a fact that varies.
func (a *analysis) explained(f fact, node ast.Node, variable *ast.Object) fact {
	if f.varies() {
		a.chain = append(a.chain, Step{node, variable, f.why})
		f.why = int32(len(a.chain) - 1)
	}
	return f
}
