package memory

import (
	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/rules/memory/internal/address"
)

// UnprovenAlignment reports pointer casts that are aligned only for some arguments or data.
var UnprovenAlignment = &analyzer.Analyzer{
	Name:    "unproven-alignment",
	Summary: "a pointer is cast to a type that its address is aligned for only with some arguments or data",
	Doc: "This is `misaligned-cast` for the casts that the source cannot settle: the offset depends on a pitch, an argument or data, " +
		"or the pointer is a `__local` argument, which is aligned only for its own type. The kernel works until a host passes an " +
		"odd width, and then NVIDIA aborts the launch and other devices use the wrong bytes. Use `vloadN` and `vstoreN`, count the " +
		"offset in elements of the wider type, or test the address.\n\n" +
		"The rule is opt-in because many hosts guarantee the alignment.",
	Bad: `__kernel void first_pixels(__global const uchar *image, __global uchar4 *out, int pitch)
{
    size_t row = get_global_id(0);
    out[row] = *(__global const uchar4 *)(image + row * pitch);
}
`,
	Good: `__kernel void first_pixels(__global const uchar *image, __global uchar4 *out, int pitch)
{
    size_t row = get_global_id(0);
    out[row] = vload4(0, image + row * pitch);
}
`,
	Reports:  []string{"https://github.com/opencv/opencv/pull/3232"},
	Group:    analyzer.Flow,
	Severity: analyzer.Warning,
	OptIn:    true,
	Scope:    analyzer.PerUnit,
	Requires: []*analyzer.Analyzer{widenings},
	Run:      runUnprovenAlignment,
}

func runUnprovenAlignment(pass *analyzer.Pass) any {
	for _, w := range pass.ResultOf(widenings).([]widening) {
		if w.Verdict == address.Unproven {
			pass.Report(w.diagnostic("nothing here shows that this one is", w.unalignedAccess()))
		}
	}
	return nil
}
