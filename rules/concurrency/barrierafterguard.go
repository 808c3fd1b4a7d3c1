package concurrency

import (
	"fmt"

	"github.com/cllint/cllint/analyzer"
)

// BarrierAfterGuard reports barriers behind a return for the work-items beyond the end of the data.
var BarrierAfterGuard = &analyzer.Analyzer{
	Name:    "barrier-after-guard",
	Summary: "work-items beyond the data return ahead of a barrier",
	Doc: "`if (get_global_id(0) >= n) return;` is there because the host rounds the launch up to whole work-groups. In the last " +
		"group some work-items then return while the others wait at a barrier, which is undefined. Many GPUs stop counting a " +
		"work-item that has returned; others hang, CPU drivers crash or corrupt memory, and everywhere the `__local` elements that " +
		"the missing work-items should have filled stay unset. Keep the test in a variable, guard the loads and stores with it, and " +
		"return only after the last barrier.\n\n" +
		"The code is sound if `n` is always a multiple of the work-group's size. Then the guard is not needed, or the finding can " +
		"be suppressed. It is reported once for each kernel. A guard on dimension 1 or 2 counts only if the size there is stated " +
		"to be more than 1, or if the kernel uses that local id.",
	Bad: `__kernel void mirror(__global float *data, __local float *tile, uint n)
{
    size_t i = get_global_id(0), me = get_local_id(0);
    if (i >= n)
        return;
    tile[me] = data[i];
    barrier(CLK_LOCAL_MEM_FENCE);
    data[i] = tile[me ^ 1];
}
`,
	Good: `__kernel void mirror(__global float *data, __local float *tile, uint n)
{
    size_t i = get_global_id(0), me = get_local_id(0);
    tile[me] = i < n ? data[i] : 0.0f;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (i < n)
        data[i] = tile[me ^ 1];
}
`,
	Group:    analyzer.Flow,
	Severity: analyzer.Warning,
	Scope:    analyzer.PerUnit,
	Requires: []*analyzer.Analyzer{branches},
	Run:      runBarrierAfterGuard,
}

func runBarrierAfterGuard(pass *analyzer.Pass) any {
	for root, d := range divergences(pass, true) {
		call := d.Syncs[0].Call
		name, group := syncName(call)
		related := append(chainNotes(pass, d), note(d.Exit, "they return here"), note(apartFrom(pass, call, d.Cond), "the others wait at this %s", name))
		pass.Report(analyzer.Diagnostic{
			Range: apartFrom(pass, d.Cond, call), Kernel: root.KernelName(), Related: append(related, syncNotes(pass, d, nil)...),
			Message: fmt.Sprintf("'%s' makes part of a %s return ahead of a %s, which is sound only if the host never rounds the launch up, "+
				"and else can hang a GPU or crash a CPU driver; guard the loads and stores, and return after the last %[3]s",
				pass.Map.Quote(d.Cond.Range()), group, name),
		})
	}
	return nil
}
