package core

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/flow"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/analyzer/unit"
)

// PrivateArraySize reports private arrays and structs that do not fit in a work-item's registers.
var PrivateArraySize = &analyzer.Analyzer{
	Name:    "private-array-size",
	Summary: "private arrays and structs take more memory than a work-item's budget",
	Doc: "A work-item has about 1 KiB of registers. An array that is larger, or is indexed by a value known only at run time, goes " +
		"to slow off-chip memory, once for every work-item in flight. Past a point it stops working: AMD's compiler refuses a " +
		"kernel that needs more than 131,056 bytes, NVIDIA allows 512 KiB, and PoCL keeps a copy for each work-item of a group on a " +
		"thread's stack and dies at launch. Shrink the array, work in pieces, or keep the data in a `__global` or `__local` buffer. " +
		"A table that never changes belongs in `__constant`.\n\n" +
		"The rule reports one array or struct over the budget, and several that are in scope together along a chain of calls. Those " +
		"in sibling blocks, or in functions called one after the other, do not add up. The message says whether the indices are " +
		"known once calls are inlined and loops of up to 64 rounds are unrolled.\n\n" +
		"The budget is 1,024 bytes, and 64 for the target `legacy`. A threshold for this rule in `cllint.toml` replaces it.",
	Bad: `__kernel void reverse(__global float *rows)
{
    __global float *row = rows + get_global_id(0) * 4096;
    float copy[4096];
    for (int i = 0; i < 4096; i++)
        copy[i] = row[i];
    for (int i = 0; i < 4096; i++)
        row[i] = copy[4095 - i];
}
`,
	Good: `__kernel void reverse(__global float *rows)
{
    __global float *row = rows + get_global_id(0) * 4096;
    for (int i = 0; i < 2048; i++) {
        float first = row[i];
        row[i] = row[4095 - i];
        row[4095 - i] = first;
    }
}
`,
	Reports:   []string{"https://github.com/ROCm/MIOpen/issues/2110", "https://github.com/pocl/pocl/issues/1525"},
	Group:     analyzer.Core,
	Severity:  analyzer.Warning,
	Threshold: "bytes",
	Scope:     analyzer.PerUnit,
	Requires:  []*analyzer.Analyzer{privateFrames, flow.DefinitionsAnalysis},
	Run:       runPrivateArraySize,
}

var privateFrames = &analyzer.Analyzer{
	Name: "private-frames",
	Run:  func(pass *analyzer.Pass) any { return flow.PrivateFrameOf(pass.Decl) },
}

func runPrivateArraySize(pass *analyzer.Pass) any {
	budget := pass.Settings.Threshold(pass.Analyzer, pass.Settings.Targets.PrivateBudget())
	frameOf := func(function *unit.Decl) *flow.PrivateFrame {
		return pass.ResultFor(privateFrames, function).(*flow.PrivateFrame)
	}
	chains := flow.PrivateChains(pass.Unit, frameOf, pass.Functions...)
	for i := range chains {
		chain := &chains[i]
		if chain.Bytes <= budget {
			continue
		}
		for _, object := range chain.Function.Info().Objects {
			if bytes, _ := flow.PrivateSize(object); bytes > budget {
				reportPrivateObject(pass, privateObject{chain.Function, object, bytes}, budget)
			}
		}
		// A sum is news where it first passes the budget or a limit that no single part of it passes.
		objects := objectsAlong(chain)
		part := objects[0].bytes
		if chain.Next != nil {
			part = max(part, chain.Next.Bytes)
		}
		if part <= budget || len(refusers(pass, chain.Bytes)) > len(refusers(pass, part)) {
			reportPrivateSum(pass, chain, objects, budget)
		}
	}
	return nil
}

type privateObject struct {
	function *unit.Decl
	*ast.Object
	bytes int64
}

// objectsAlong lists the objects of a chain, largest first.
func objectsAlong(chain *flow.PrivateChain) (objects []privateObject) {
	for ; chain != nil; chain = chain.Next {
		start := len(objects)
		for scope := chain.Scope; scope != nil; scope = scope.Outer {
			objects = append(objects, privateObject{chain.Function, scope.Object, scope.Size})
		}
		slices.Reverse(objects[start:])
	}
	slices.SortStableFunc(objects, func(a, b privateObject) int { return cmp.Compare(b.bytes, a.bytes) })
	return objects
}

func reportPrivateObject(pass *analyzer.Pass, object privateObject, budget int64) {
	kind, advice := "array", "shrink it, or move it to __global or __local memory"
	if object.Type.Kind != types.Array {
		kind = map[types.Kind]string{types.Struct: "struct", types.Union: "union"}[object.Type.Kind]
	}
	if object.Type.Const {
		advice = "if its values are constants, declare it __constant at file scope"
	}
	indexing, related := describeIndexing(pass, object, "it")
	pass.Report(analyzer.Diagnostic{
		Range: object.Pos().Range(),
		Message: fmt.Sprintf("private %s '%s' takes %d bytes for each work-item, over the budget of %d%s%s; %s",
			kind, object.Name, object.bytes, budget, describeRefusals(pass, object.bytes), indexing, advice),
		Related: related,
	})
}

func reportPrivateSum(pass *analyzer.Pass, chain *flow.PrivateChain, objects []privateObject, budget int64) {
	const listed = 6
	// The finding goes where the sum is made: at the function's own largest object.
	own := slices.IndexFunc(objects, func(o privateObject) bool { return o.function == chain.Function })
	indexing, related := describeIndexing(pass, objects[0], fmt.Sprintf("the largest, '%s',", objects[0].Name))
	for _, object := range objects[1:min(len(objects), listed)] {
		if related != nil || object.bytes < chain.Bytes/4 {
			break
		}
		if clause, access := describeIndexing(pass, object, fmt.Sprintf("'%s'", object.Name)); access != nil {
			indexing, related = clause, access
		}
	}
	for i, object := range objects[:min(len(objects), listed)] {
		if i != own {
			related = append(related, analyzer.Related{Range: object.Pos().Range(), Message: fmt.Sprintf("'%s' takes %d bytes", object.Name, object.bytes)})
		}
	}
	where := fmt.Sprintf("'%s'", chain.Function.Function.Name)
	for link := chain; link.Next != nil && link.Next.Bytes*16 >= chain.Bytes; link = link.Next {
		related = append(related, analyzer.Related{
			Range:   link.Call.Fun.Range(),
			Message: fmt.Sprintf("'%s' adds %d bytes here", link.Next.Function.Function.Name, link.Next.Bytes),
		})
	}
	if chain.Next != nil {
		where += " and the functions it calls"
	}
	pass.Report(analyzer.Diagnostic{
		Range: objects[own].Pos().Range(),
		Message: fmt.Sprintf("the private arrays and structs of %s take %d bytes at once for each work-item, over the budget of %d%s%s; "+
			"shrink them, narrow their scopes, or move some to __global or __local memory",
			where, chain.Bytes, budget, describeRefusals(pass, chain.Bytes), indexing),
		Related: related,
	})
}

// describeIndexing returns the clause that says what an object's indices mean for it, and the access that shows it.
func describeIndexing(pass *analyzer.Pass, object privateObject, subject string) (clause string, related []analyzer.Related) {
	indexing, at := flow.NewBacktrack(pass).IndexingOf(object.function, object.Object)
	switch indexing {
	case flow.RunTimeIndexing:
		return "; " + subject + " is indexed at run time, which forces a spill to slow memory on GPUs",
			[]analyzer.Related{{Range: at.Range(), Message: "this index is known only at run time"}}
	case flow.LongLoopIndexing:
		return "; " + subject + " is indexed in a long loop, which forces a spill to slow memory on GPUs unless the whole loop is unrolled",
			[]analyzer.Related{{Range: at.Range(), Message: "this index follows a loop that compilers do not unroll unasked"}}
	case flow.ConstantIndexing:
		return "; " + subject + " has only constant indices, so a GPU spills just what its registers cannot hold", nil
	}
	return ", so GPUs may spill to slow memory", nil
}

// refusers returns the targets that do not run a kernel with so much private memory.
func refusers(pass *analyzer.Pass, bytes int64) target.List {
	return pass.Settings.Targets.Where(func(t *target.Target) bool { return t.FrameLimit > 0 && bytes > t.FrameLimit })
}

func describeRefusals(pass *analyzer.Pass, bytes int64) string {
	var limits []string
	for _, t := range refusers(pass, bytes) {
		limits = append(limits, fmt.Sprintf("%d on %s", t.FrameLimit, t.Title))
	}
	if limits == nil {
		return ""
	}
	return " and the hard limit of " + target.Join(limits, "and")
}
