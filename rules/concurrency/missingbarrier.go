package concurrency

import (
	"fmt"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/flow/sim"
)

// MissingBarrier reports accesses by different work-items that need a barrier between them.
var MissingBarrier = &analyzer.Analyzer{
	Name:    "missing-barrier",
	Summary: "work-items exchange data with no barrier between the write and the read",
	Doc: "Without a barrier, nothing says whether one work-item's write comes before or after another's access to the same " +
		"address. Within one warp or wavefront lock-step hides this, so the code works until the work-group is larger than that, or " +
		"runs on a CPU or a GPU with narrower SIMD. `volatile` and `mem_fence` do not help. The usual places are between filling a " +
		"tile and using it, at the end of a loop that fills the tile again, and in the last rounds of a reduction.\n\n" +
		"The rule runs a few work-items for a few rounds of each loop, with plausible values for arguments and host-supplied " +
		"constants, and reports only a collision that it saw: both accesses, both work-items and the element. Work-items that store " +
		"the same value do not race. An unknown function or macro is taken to hold a barrier.",
	Bad: `__kernel void reverse(__global int *data, __local int *tile)
{
    size_t me = get_local_id(0);
    tile[me] = data[get_global_id(0)];
    data[get_global_id(0)] = tile[get_local_size(0) - 1 - me];
}
`,
	Good: `__kernel void reverse(__global int *data, __local int *tile)
{
    size_t me = get_local_id(0);
    tile[me] = data[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    data[get_global_id(0)] = tile[get_local_size(0) - 1 - me];
}
`,
	Reports: []string{
		"https://github.com/gwoltman/gpuowl/pull/81",
		"https://github.com/arrayfire/arrayfire/pull/3535",
		"https://github.com/opencv/opencv/pull/6266",
		"https://github.com/vetter/shoc/issues/30",
	},
	Group:    analyzer.Flow,
	Severity: analyzer.Warning,
	Scope:    analyzer.PerUnit,
	Requires: []*analyzer.Analyzer{hazards},
	Run:      runMissingBarrier,
}

func runMissingBarrier(pass *analyzer.Pass) any {
	for _, h := range hazardsOf(pass, sim.Unordered) {
		cure := fmt.Sprintf("put 'barrier(%s)' between them", fenceFlag(h.Space))
		switch {
		case h.First.Action == sim.CopyFrom || h.First.Action == sim.CopyInto:
			cure = "call 'wait_group_events' first"
		case h.First.Time == h.Second.Time:
			cure = fmt.Sprintf("read into a variable, and put 'barrier(%s)' ahead of the write", fenceFlag(h.Space))
		}
		pass.Report(analyzer.Diagnostic{
			Range: h.place(pass), Kernel: h.root.KernelName(), Related: h.notes(pass),
			Message: fmt.Sprintf("%s with no barrier between; that works only while a GPU runs both in lock-step, so %s", h.witness(), cure),
		})
	}
	return nil
}
