package concurrency

import (
	"fmt"
	"slices"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/flow"
	"github.com/cllint/cllint/analyzer/flow/sim"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// BarrierFenceFlag reports barriers that do not fence the memory through which data is exchanged.
var BarrierFenceFlag = &analyzer.Analyzer{
	Name:    "barrier-fence-flag",
	Summary: "a barrier does not fence the memory that work-items exchange data through",
	Doc: "A barrier makes work-items wait, but only its flags make their writes visible: `CLK_LOCAL_MEM_FENCE` for `__local` memory " +
		"and `CLK_GLOBAL_MEM_FENCE` for `__global`. NVIDIA's barrier fences everything whatever the flags say. Other " +
		"compilers, AMD's among them, take them at their word, so a load may be moved above the barrier or be served before the store has landed. " +
		"Name each space through which data is exchanged.\n\n" +
		"The rule reports a barrier that lies between one work-item's write and another's read of memory that it does not fence, and " +
		"`barrier(0)` in any kernel that writes `__local` memory.",
	Bad: `__kernel void rotate_left(__global int *shelf, __global int *out)
{
    size_t me = get_local_id(0), first = get_global_id(0) - me;
    shelf[first + me] = (int)me;
    barrier(CLK_LOCAL_MEM_FENCE);
    out[first + me] = shelf[first + (me + 1) % get_local_size(0)];
}
`,
	Good: `__kernel void rotate_left(__global int *shelf, __global int *out)
{
    size_t me = get_local_id(0), first = get_global_id(0) - me;
    shelf[first + me] = (int)me;
    barrier(CLK_GLOBAL_MEM_FENCE);
    out[first + me] = shelf[first + (me + 1) % get_local_size(0)];
}
`,
	Reports:  []string{"https://github.com/KhronosGroup/OpenCL-CTS/pull/348", "https://github.com/preda/gpuowl/pull/270"},
	Group:    analyzer.Flow,
	Severity: analyzer.Warning,
	Scope:    analyzer.PerUnit,
	Requires: []*analyzer.Analyzer{hazards, branches},
	Run:      runBarrierFenceFlag,
}

func runBarrierFenceFlag(pass *analyzer.Pass) any {
	var reported []*ast.Call
	report := func(root *flow.Root, barrier *ast.Call, at token.Range, space types.Space, why string, related []analyzer.Related) {
		reported = append(reported, barrier)
		wanted := fenceFlag(space)
		if !fencesNothing(barrier) {
			wanted = "CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE"
		}
		d := analyzer.Diagnostic{Range: at, Kernel: root.KernelName(), Related: related, Message: fmt.Sprintf(
			"this barrier does not fence %s memory, %s; AMD's GPUs, among others, may then read the old value, so pass '%s'", space, why, wanted)}
		// A barrier in a macro, or with flags from a parameter, has other users. Flags for images must not be lost.
		if flags, known := check.IntValue(barrier.Args[0]); known && flags <= flow.GlobalFence && len(pass.Map.Expansions(barrier.Close)) == 0 {
			d.Fixes = pass.Replace(pass.Map.UseSite(barrier.Args[0].Range()), wanted)
		}
		pass.Report(d)
	}
	for _, h := range hazardsOf(pass, sim.Unfenced) {
		if h.Barrier == nil || len(h.Barrier.Args) == 0 || slices.Contains(reported, h.Barrier) {
			continue
		}
		at := h.Barrier.Range()
		if !fencesNothing(h.Barrier) {
			at = apartFrom(pass, h.Barrier, h.Second.Node)
		}
		after := note(h.place(pass), "%s %s it here", h.who(h.Second), verb(h.Second))
		report(h.root, h.Barrier, at, h.Space, "yet "+h.witness()+" before it", append(h.notes(pass), after))
	}
	for _, a := range pass.ResultOf(branches).([]analysed) {
		for _, barrier := range a.Barriers {
			if a.Effects.Any(flow.WritesLocal) && fencesNothing(barrier) && !slices.Contains(reported, barrier) {
				report(a.Root, barrier, barrier.Range(), types.Local, "which the kernel writes", nil)
			}
		}
	}
	return nil
}

func fencesNothing(barrier *ast.Call) bool {
	if len(barrier.Args) == 0 {
		return false
	}
	flags, known := check.IntValue(barrier.Args[0])
	return known && flags == 0
}
