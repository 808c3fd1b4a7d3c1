package portability

import (
	"fmt"
	"slices"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/token"
)

// LocalMemorySize finds kernels whose __local variables do not fit on some device.
var LocalMemorySize = &analyzer.Analyzer{
	Name:    "local-memory-size",
	Summary: "a kernel whose `__local` variables are more than a device has",
	Doc: "The specification promises 32 KiB of local memory, which is all that Apple's GPUs, Adreno and Mali have. NVIDIA has " +
		"48 KiB, and AMD and Intel 64 KiB. A kernel that declares more fails to build, or fails at launch with " +
		"`CL_OUT_OF_RESOURCES`. The sum leaves out `__local` arguments, whose sizes only the host knows, and variables that nothing uses.\n\n" +
		"Use a smaller tile, or have the host pass its size from `CL_DEVICE_LOCAL_MEM_SIZE`. If all your devices have more, name them " +
		"with `targets`, or set this rule's threshold, in bytes.",
	Bad:       "#define SIDE 128\n\n" + tileKernel,
	Good:      "#define SIDE 16\n\n" + tileKernel,
	Group:     analyzer.Vendor,
	Severity:  analyzer.Warning,
	Threshold: "bytes",
	Run:       localMemorySize,
}

const tileKernel = "__kernel void transpose(__global float *m)\n{\n    __local float tile[SIDE][SIDE];\n" +
	"    size_t x = get_local_id(0), y = get_local_id(1);\n    size_t i = get_global_id(1) * get_global_size(0) + get_global_id(0);\n" +
	"    tile[y][x] = m[i];\n    barrier(CLK_LOCAL_MEM_FENCE);\n    m[i] = tile[x][y];\n}\n"

func localMemorySize(pass *analyzer.Pass) any {
	kernel, tokens := pass.Decl.Function, pass.Decl.Tokens
	if kernel == nil {
		return nil
	}
	var variables []sized
	for _, o := range pass.Decl.Info().Objects {
		if !isLocalVariable(o) {
			continue
		}
		if bytes, known := o.Type.Size(); known {
			variables = append(variables, sized{o, bytes})
		}
	}
	limit := func(t *target.Target) int64 { return t.LocalMemory }
	if variables == nil {
		return nil
	} else if _, passed := exceeds(pass, largestFirst(variables), limit); !passed {
		return nil
	}
	mentions := map[token.Name]int{}
	for _, t := range tokens {
		mentions[t.Name]++
	}
	variables = slices.DeleteFunc(variables, func(v sized) bool {
		return mentions[v.Name] == 1 || isFitted(pass, tokensOf(tokens, v.Declarator), "LOCAL_MEM", "LOCALMEM", "LMEM", "LDS", "SLM", "SHARED_MEM")
	})
	total := largestFirst(variables)
	if e, passed := exceeds(pass, total, limit); passed {
		pass.Report(analyzer.Diagnostic{
			Range: pass.Map.UseSite(variables[0].Pos().Range()), Severity: e.severity, Related: otherVariables(variables), Kernel: kernel.Name.String(),
			Message: fmt.Sprintf("'%s' declares %s of __local memory, over the %s %s; make '%s' smaller, or let the host choose its size",
				kernel.Name, inBytes(total), inBytes(e.limit), e.whose, variables[0].Name),
		})
	}
	return nil
}
