package concurrency

import (
	"fmt"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/flow/sim"
)

// DataRace reports accesses by different work-items that no barrier could order.
var DataRace = &analyzer.Analyzer{
	Name:    "data-race",
	Summary: "work-items write to one address, and no barrier could order them",
	Doc: "When several work-items do `*total += x`, each may read the old value before any has written, and updates are lost. When " +
		"they store different values to one address, any of them may stay. A barrier cannot help where all do it in the same " +
		"statement, or where they are in different work-groups, as with a filter that works in place. A CPU driver that runs " +
		"work-items one after another hides the fault; a GPU does not. Use an atomic, a reduction, one writer, or a second buffer.\n\n" +
		"The rule works like `missing-barrier`, and gives a witness. Atomics, a single writer and stores of one value are not races. " +
		"Indices read from memory may be a permutation, so they count only where bins are being counted. Work-groups are compared " +
		"only if the kernel shows that it has several.",
	Bad: `__kernel void histogram(__global const uchar *pixels, __global uint *bins)
{
    bins[pixels[get_global_id(0)]]++;
}
`,
	Good: `__kernel void histogram(__global const uchar *pixels, __global uint *bins)
{
    atomic_inc(&bins[pixels[get_global_id(0)]]);
}
`,
	Reports:  []string{"https://github.com/KhronosGroup/OpenCL-CTS/pull/42"},
	Group:    analyzer.Flow,
	Severity: analyzer.Warning,
	Scope:    analyzer.PerUnit,
	Requires: []*analyzer.Analyzer{hazards},
	Run:      runDataRace,
}

func runDataRace(pass *analyzer.Pass) any {
	for _, h := range hazardsOf(pass, sim.Simultaneous) {
		both := fmt.Sprintf("%s and %s", h.who(h.First), h.who(h.Second))
		var message string
		switch a, b := h.First, h.Second; {
		case a.Action == sim.Atomic || b.Action == sim.Atomic:
			message = h.witness() + "; on a GPU either may come first, so make both atomic, or do the plain access in a kernel of its own"
		case h.Collides:
			message = fmt.Sprintf("%s both update %s with no atomic; on a GPU updates are lost, so use an atomic function or a reduction", both, h.element())
		case a.Action.Changes() && b.Action.Changes():
			message = fmt.Sprintf("%s write different values to %s; which one stays differs from device to device, so let only one write there", both, h.element())
		default:
			message = h.witness() + "; on a GPU either may come first and no barrier spans work-groups, so write to a second buffer"
		}
		pass.Report(analyzer.Diagnostic{Range: h.place(pass), Kernel: h.root.KernelName(), Related: h.notes(pass), Message: message})
	}
	return nil
}
