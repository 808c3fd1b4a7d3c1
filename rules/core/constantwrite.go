package core

import (
	"fmt"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/rules/internal/declared"
)

// ConstantWrite finds stores to __constant memory.
var ConstantWrite = &analyzer.Analyzer{
	Name:    "constant-write",
	Summary: "a store to __constant memory",
	Doc: "`__constant` memory is read-only on the device, and every version of OpenCL C makes a store to it a compile-time error. " +
		"That covers a `__constant` variable, its members and lanes, whatever a `__constant` pointer points to, and string literals. " +
		"Moving such a pointer is legal.\n\n" +
		"Copy the value into a private variable and change that, or have the host pass a `__global` buffer.",
	Bad: `__kernel void amplify(__global float *signal, __constant float *gain)
{
    gain[0] *= 2.0f;
    signal[get_global_id(0)] *= gain[0];
}
`,
	Good: `__kernel void amplify(__global float *signal, __constant float *gain)
{
    float doubled = gain[0] * 2.0f;
    signal[get_global_id(0)] *= doubled;
}
`,
	Group:    analyzer.Core,
	Severity: analyzer.Error,
	Run:      constantWrite,
}

func constantWrite(pass *analyzer.Pass) any {
	for _, store := range pass.Decl.Info().Stores {
		if store.Target.Type().Space != types.Constant {
			continue
		}
		d := analyzer.Diagnostic{
			Range: store.Target.Range(),
			Message: fmt.Sprintf("'%s' is in __constant memory, so every compiler refuses this store; change a private copy, or use __global memory",
				pass.Map.Quote(store.Target.Range())),
		}
		switch operation := store.Expr.(type) {
		case *ast.Assign:
			d.Range, d.At = operation.Range(), operation.OpPos
		case *ast.Unary:
			d.Range, d.At = operation.Range(), operation.OpPos
		}
		if root := declared.Root(store.Target); root != nil {
			d.Related = declared.Note(root, declared.Name(root)+" is declared here")
		}
		pass.Report(d)
	}
	return nil
}
