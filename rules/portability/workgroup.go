package portability

import (
	"fmt"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/target"
)

// WorkGroupSize finds work-groups that are larger than some device allows.
var WorkGroupSize = &analyzer.Analyzer{
	Name:    "work-group-size",
	Summary: "a work-group larger than a device allows",
	Doc: "NVIDIA runs 1,024 work-items in a group, but AMD cards and many from Intel, Apple and Arm stop at 256. A kernel whose " +
		"`reqd_work_group_size` is larger fails to build there, or every launch fails with `CL_INVALID_WORK_GROUP_SIZE`. " +
		"NVIDIA also allows only 64 in the third dimension. The size given by `--local-size` is judged in the same way.\n\n" +
		"Use at most 256, or have the host pass the size from `CL_DEVICE_MAX_WORK_GROUP_SIZE`. If all your devices allow more, name " +
		"them with `targets`, or set this rule's threshold, in work-items.",
	Bad:       "__kernel __attribute__((reqd_work_group_size(32, 32, 1)))\n" + fillKernel,
	Good:      "__kernel __attribute__((reqd_work_group_size(16, 16, 1)))\n" + fillKernel,
	Group:     analyzer.Vendor,
	Severity:  analyzer.Warning,
	Threshold: "work-items",
	Run:       workGroupSize,
}

const fillKernel = "void fill(__global float *image, uint width)\n{\n    image[get_global_id(1) * width + get_global_id(0)] = 1.0f;\n}\n"

func workGroupSize(pass *analyzer.Pass) any {
	kernel := pass.Decl.Function
	if kernel == nil || !kernel.Kernel && !kernel.MaybeKernel {
		return nil
	}
	d := analyzer.Diagnostic{Kernel: kernel.Name.String()}
	size, what := [3]int64{1, 1, 1}, "this work-group"
	attribute := kernel.Attribute("reqd_work_group_size")
	switch {
	case attribute != nil:
		d.Range = attribute.Range()
		for i, arg := range attribute.Args[:min(len(attribute.Args), len(size))] {
			// A dimension that the host supplies is at least 1. The bound keeps the product within 64 bits.
			if value, known := check.IntValue(arg); known {
				size[i] = min(max(value, 1), 1<<20)
			}
		}
	case kernel.Kernel && pass.Settings.LocalSize[0] > 0:
		d.Range, d.Fold, what = kernel.Pos().Range(), "local size", "the local size in the settings"
		for i, value := range pass.Settings.LocalSize {
			size[i] = min(max(int64(value), 1), 1<<20)
		}
	default:
		return nil
	}
	items := size[0] * size[1] * size[2]
	shallow := pass.Settings.Targets.Where(func(t *target.Target) bool { return t.WorkGroupDepth != 0 && size[2] > t.WorkGroupDepth })
	if e, passed := exceeds(pass, items, func(t *target.Target) int64 { return t.WorkGroupSize }); passed {
		d.Severity = e.severity
		d.Message = fmt.Sprintf("%s has %d work-items, over the %d %s; use fewer, or let the host choose", what, items, e.limit, e.whose)
	} else if shallow != nil {
		d.Message = fmt.Sprintf("%s has %d work-items in its third dimension, and %s allows %d; put the long side first",
			what, size[2], shallow, shallow[0].WorkGroupDepth)
	} else {
		return nil
	}
	if attribute == nil || !isFitted(pass, tokensOf(pass.Decl.Tokens, attribute), "MAX") {
		pass.Report(d)
	}
	return nil
}
