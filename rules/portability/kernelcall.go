package portability

import (
	"fmt"
	"slices"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/analyzer/unit"
)

// KernelCallsKernel finds calls of kernels that own __local variables.
var KernelCallsKernel = &analyzer.Analyzer{
	Name:    "kernel-calls-kernel",
	Summary: "a call of a kernel that declares `__local` variables",
	Doc: "A kernel may call another like any function, but if the callee declares `__local` variables the specification leaves " +
		"the outcome to the implementation. PoCL has failed an assertion on it, and elsewhere the variables may not be " +
		"allocated for the calling kernel.\n\n" +
		"Move the body into a helper that takes `__local` pointers, and declare the variables in each kernel that calls it.",
	Bad: "__kernel void share(__global int *x)\n{\n    __local int first;\n    if (get_local_id(0) == 0)\n        first = x[get_global_id(0)];\n" +
		"    barrier(CLK_LOCAL_MEM_FENCE);\n    x[get_global_id(0)] = first;\n}\n\n__kernel void run(__global int *x)\n{\n    share(x);\n}\n",
	Good: "static void share(__global int *x, __local int *first)\n{\n    if (get_local_id(0) == 0)\n        *first = x[get_global_id(0)];\n" +
		"    barrier(CLK_LOCAL_MEM_FENCE);\n    x[get_global_id(0)] = *first;\n}\n\n" +
		"__kernel void run(__global int *x)\n{\n    __local int first;\n    share(x, &first);\n}\n",
	Reports:  []string{"https://github.com/pocl/pocl/issues/520"},
	Group:    analyzer.Vendor,
	Severity: analyzer.Warning,
	Scope:    analyzer.PerUnit,
	Run:      kernelCallsKernel,
}

func isLocalVariable(o *ast.Object) bool {
	return o.Kind == ast.Variable && o.Type.Space == types.Local
}

func kernelCallsKernel(pass *analyzer.Pass) any {
	u := pass.Unit
	owners := map[*unit.Decl]*ast.Object{} // the first __local variable of each kernel that has one
	for _, kernel := range u.Kernels() {
		if i := slices.IndexFunc(kernel.Info().Objects, isLocalVariable); i >= 0 && kernel.Function.Kernel {
			owners[kernel] = kernel.Info().Objects[i]
		}
	}
	if len(owners) == 0 {
		return nil
	}
	who := "implementation-defined"
	if failing := pass.Settings.Targets.With(target.MiscompilesKernelCalls); failing != nil {
		who += ", and has crashed " + failing.String()
	}
	for _, caller := range u.Reachable(pass.Functions...) {
		mayHaveBlocks := slices.ContainsFunc(caller.Info().Calls, func(c *ast.Call) bool { return c.Builtin() != nil && c.Builtin().Name == "enqueue_kernel" })
		for _, call := range caller.Info().Calls {
			if call.Callee == nil || !call.Callee.Kernel {
				continue
			}
			variable := owners[u.Definition(call.Callee)]
			if variable == nil || mayHaveBlocks && isEnqueued(caller, call) {
				continue
			}
			pass.Report(analyzer.Diagnostic{
				Range: call.Range(),
				Message: fmt.Sprintf("calling the kernel '%s', which declares the __local variable '%s', is %s; "+
					"move its body into a helper that takes a __local pointer", call.Callee.Name, variable.Name, who),
				Related: []analyzer.Related{{Range: variable.Pos().Range(), Message: "declared here"}},
			})
		}
	}
	return nil
}

// isEnqueued reports whether a call stands in a block, which is how enqueue_kernel launches a kernel of its own.
func isEnqueued(caller *unit.Decl, call *ast.Call) (found bool) {
	ast.Inspect(caller.Syntax(), func(node ast.Node) bool {
		block, ok := node.(*ast.BlockLit)
		if ok {
			ast.Inspect(block, func(inner ast.Node) bool {
				found = found || inner == ast.Node(call)
				return !found
			})
		}
		return !ok
	})
	return found
}
