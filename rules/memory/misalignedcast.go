package memory

import (
	"fmt"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/rules/memory/internal/address"
)

// MisalignedCast reports pointer casts whose address is not aligned for the new type.
var MisalignedCast = &analyzer.Analyzer{
	Name:    "misaligned-cast",
	Summary: "a pointer is cast to a type that its address is not aligned for",
	Doc: "Every built-in type must be aligned to its own size, so a `float4` needs 16 bytes even if it is read from an array of " +
		"`float`. CPUs and some GPUs forgive a misaligned access. NVIDIA aborts the launch and leaves the queue dead, and other " +
		"devices ignore the low bits of the address and use the wrong bytes. `vloadN` and `vstoreN` need only the alignment of one " +
		"element. If the fault is the declaration, give it `__attribute__((aligned(N)))`.\n\n" +
		"The rule follows the address through variables, loops and calls, and reports what it can prove: a constant offset, a " +
		"stride between work-items or loop rounds that is too small, or a variable that is declared with less alignment than the " +
		"cast needs. A buffer argument is taken to start at an address that suits every type. Code that tests the address or the " +
		"index first is left alone. `unproven-alignment` reports the casts that depend on arguments or data.",
	Bad: `__kernel void lengths(__global const float *points, __global float *out)
{
    size_t i = get_global_id(0);
    float3 point = *(__global const float3 *)(points + 3 * i);
    out[i] = length(point);
}
`,
	Good: `__kernel void lengths(__global const float *points, __global float *out)
{
    size_t i = get_global_id(0);
    float3 point = vload3(i, points);
    out[i] = length(point);
}
`,
	Reports:  []string{"https://github.com/opencv/opencv/pull/3232"},
	Group:    analyzer.Flow,
	Severity: analyzer.Warning,
	Scope:    analyzer.PerUnit,
	Requires: []*analyzer.Analyzer{widenings},
	Run:      runMisalignedCast,
}

func runMisalignedCast(pass *analyzer.Pass) any {
	for _, w := range pass.ResultOf(widenings).([]widening) {
		switch w.Verdict {
		case address.Off:
			d := w.diagnostic(fmt.Sprintf("this one is always %d past such an address", w.Bytes), w.unalignedAccess())
			d.Severity = analyzer.Error
			pass.Report(d)
		case address.Strays:
			but := fmt.Sprintf("this one moves by %d (modulo %d) from one %s to the next", w.Bytes, w.align, w.Between)
			pass.Report(w.diagnostic(but, w.unalignedAccess()))
		case address.WeakRoot:
			root := w.trace.Root
			d := w.diagnostic(fmt.Sprintf("'%s' is only sure to be aligned to %d", root.Name, w.trace.Align),
				fmt.Sprintf("declare it with '__attribute__((aligned(%d)))'", w.align))
			d.Related = append(d.Related, analyzer.Related{Range: root.Pos().Range(), Message: fmt.Sprintf("'%s' is declared here", root.Name)})
			// One attribute mends all casts of a variable.
			d.Fold = fmt.Sprint(root.Name, pass.Map.Span(root.Pos().Range()).Start)
			pass.Report(d)
		}
	}
	return nil
}
