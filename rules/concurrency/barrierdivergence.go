package concurrency

import (
	"fmt"
	"slices"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
)

// BarrierDivergence reports barriers and collectives that only some work-items reach.
var BarrierDivergence = &analyzer.Analyzer{
	Name:    "barrier-divergence",
	Summary: "a barrier or collective is not reached by all work-items",
	Doc: "Every work-item of a work-group must reach the same `barrier`, async copy or `work_group_` function, the same number of " +
		"times; for `sub_group_` functions, every work-item of the sub-group. A GPU that runs the group in lock-step often gets away " +
		"with less. Other GPUs hang, and CPU drivers crash or let the wrong work-items through. Give loops a count that is the same " +
		"for all, keep the test of the id around the work only, and put the barrier outside it.\n\n" +
		"The rule follows ids through variables, memory addresses and helpers to conditions, loop bounds, `break`, `continue` and " +
		"`return`, and shows the chain. Group ids, sizes, arguments and whatever the host supplies count as the same for all. " +
		"Dimensions 1 and 2 count if the size is stated, by `reqd_work_group_size` or `--local-size`, or if their local id " +
		"decides an address or a branch. A return for the ids beyond the data is `barrier-after-guard`.",
	Bad: `__kernel void sum(__global const int *in, __global int *out, __local int *part)
{
    size_t me = get_local_id(0);
    part[me] = in[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (size_t span = get_local_size(0) / 2; span > 0; span /= 2) {
        if (me < span) {
            part[me] += part[me + span];
            barrier(CLK_LOCAL_MEM_FENCE);
        }
    }
    if (me == 0)
        out[get_group_id(0)] = part[0];
}
`,
	Good: `__kernel void sum(__global const int *in, __global int *out, __local int *part)
{
    size_t me = get_local_id(0);
    part[me] = in[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (size_t span = get_local_size(0) / 2; span > 0; span /= 2) {
        if (me < span)
            part[me] += part[me + span];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    if (me == 0)
        out[get_group_id(0)] = part[0];
}
`,
	Reports: []string{
		"https://github.com/openmm/openmm/pull/3621",
		"https://github.com/gwoltman/gpuowl/pull/15",
		"https://github.com/opencv/opencv/pull/2977",
	},
	Group:    analyzer.Flow,
	Severity: analyzer.Warning,
	Scope:    analyzer.PerUnit,
	Requires: []*analyzer.Analyzer{branches},
	Run:      runBarrierDivergence,
}

func runBarrierDivergence(pass *analyzer.Pass) any {
	var reported []*ast.Call
	for root, d := range divergences(pass, false) {
		call := d.Syncs[0].Call
		// A wrapper of barrier is not at fault for its callers.
		at := call
		if path := d.Syncs[0].Path; d.Depth < len(path) {
			at = path[d.Depth]
		}
		if slices.Contains(reported, at) {
			continue
		}
		reported = append(reported, at)
		name, group := syncName(call)
		cond := pass.Map.Quote(d.Cond.Range())
		why, cure := fmt.Sprintf("it depends on '%s'", cond), "move it out of the branch"
		switch exit := d.Exit.(type) {
		case *ast.Return:
			why, cure = fmt.Sprintf("some return first, depending on '%s'", cond), "let them skip the work but not return"
		case *ast.Jump:
			why, cure = fmt.Sprintf("some take a '%s', depending on '%s'", exit.Keyword, cond), "let them skip the work but not jump"
		default:
			if _, isLoop := d.Branch.(*ast.Loop); isLoop {
				why, cure = fmt.Sprintf("'%s' gives them different numbers of rounds", cond), "give the loop one count for all and test the id inside it"
			}
		}
		what := "this " + name
		related := append(chainNotes(pass, d), note(d.Cond, "work-items go different ways here"))
		if d.Exit != nil {
			related = append(related, note(d.Exit, "some leave here"))
		}
		if at != call {
			what = fmt.Sprintf("the %s in '%s'", name, at.Callee.Name)
			related = append(related, note(call, "the %s is here", name))
		}
		pass.Report(analyzer.Diagnostic{
			Range: apartFrom(pass, at, d.Cond), Kernel: root.KernelName(), Related: append(related, syncNotes(pass, d, at)...),
			Message: fmt.Sprintf("not all work-items of a %s reach %s: %s; that can hang a GPU and crash a CPU driver, so %s", group, what, why, cure),
		})
	}
	return nil
}
