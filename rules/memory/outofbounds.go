package memory

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/flow"
	"github.com/cllint/cllint/analyzer/flow/bounds"
	"github.com/cllint/cllint/analyzer/token"
)

// OutOfBounds reports accesses beyond arrays of known size.
var OutOfBounds = &analyzer.Analyzer{
	Name:    "out-of-bounds",
	Summary: "an index or vector load reaches outside an array of known size",
	Doc: "No device checks an index. One past the end of a private or `__local` array lands in padding on one GPU, in another " +
		"variable on the next, and in another work-item's stack on a CPU; a compiler that sees it may drop the whole loop. " +
		"Mend the bound, or make the array larger.\n\n" +
		"The rule follows constant indices, the counters of loops with known bounds, and work-item ids, through subscripts, " +
		"pointers into the array, `vload` and `vstore`, and into a helper that is given the array. It reports only with a witness: a work-item and a round of each loop that " +
		"pass every test on the way. Ids are tried up to the size from `reqd_work_group_size` or `--local-size`; " +
		"without one, only work-item 0 is. Where a host-supplied constant gives an array's length, it reports an index that is " +
		"off by one whatever the value. It says nothing about buffers, whose sizes the host sets, or about indices read from memory.",
	Bad: `__kernel void smooth(__global const float *in, __global float *out)
{
    float window[4];
    for (int i = 0; i <= 4; i++)
        window[i] = in[get_global_id(0) + i];
    out[get_global_id(0)] = window[0] + window[1] + window[2] + window[3];
}
`,
	Good: `__kernel void smooth(__global const float *in, __global float *out)
{
    float window[4];
    for (int i = 0; i < 4; i++)
        window[i] = in[get_global_id(0) + i];
    out[get_global_id(0)] = window[0] + window[1] + window[2] + window[3];
}
`,
	Group:    analyzer.Flow,
	Severity: analyzer.Error,
	Parts:    []*analyzer.Analyzer{{Scope: analyzer.PerUnit, Run: runOutOfBoundsInCalls}},
	Run:      runOutOfBounds,
}

// launchOf returns the stated work-group size and the name of a function that may be a kernel.
func launchOf(function *ast.Object, settings *analyzer.Settings) (size [3]int64, kernel string) {
	if function.Kernel || function.MaybeKernel {
		return flow.StatedSize(function, settings), function.Name.String()
	}
	return size, ""
}

func runOutOfBounds(pass *analyzer.Pass) any {
	function := pass.Decl.Function
	if function == nil {
		return nil
	}
	size, kernel := launchOf(function, pass.Settings)
	var found []analyzer.Diagnostic
	var previous bounds.Overrun
	for _, o := range bounds.Find(pass.Decl, size) {
		// Unrolled code runs past the end of an array many times over.
		continues := found != nil && o.First == previous.Last+1 && sameNames(o.Array, previous.Array)
		if previous = o; continues {
			first := &found[len(found)-1]
			first.Related = append(first.Related, analyzer.Related{Range: o.Access.Range(), Message: fmt.Sprintf("this reaches element %d", o.Last)})
			continue
		}
		found = append(found, overrunDiagnostic(pass, o, kernel))
	}
	for _, d := range found {
		pass.Report(d)
	}
	return nil
}

func runOutOfBoundsInCalls(pass *analyzer.Pass) any {
	for _, function := range pass.Functions {
		size, kernel := launchOf(function.Function, pass.Settings)
		for _, o := range bounds.FindInCalls(pass.Unit, function, size) {
			d := overrunDiagnostic(pass, o.Overrun, kernel)
			d.Related = append(d.Related, analyzer.Related{Range: o.Call.Range(), Message: fmt.Sprintf("it is passed to '%s' here", o.Call.Callee.Name)})
			pass.Report(d)
		}
	}
	return nil
}

func overrunDiagnostic(pass *analyzer.Pass, o bounds.Overrun, kernel string) analyzer.Diagnostic {
	reached := fmt.Sprintf("element %d", o.First)
	if o.Last > o.First {
		reached = fmt.Sprintf("elements %d to %d", o.First, o.Last)
	}
	d := analyzer.Diagnostic{Range: o.Access.Range(), Kernel: kernel, Message: fmt.Sprintf(
		"'%s' reaches %s of '%s', which has %d%s; what lies there differs from device to device, so keep the index within 0 to %d",
		pass.Map.Quote(o.Access.Range()), reached, pass.Map.Quote(o.Array.Range()), o.Length, overrunWitness(o), o.Length-1)}
	if o.HostLength != nil {
		where := "past the end"
		if o.First < 0 {
			where = "before the start"
		}
		d.Message = fmt.Sprintf("'%s' reaches one element %s of '%s', whatever its length '%s' is; what lies there differs from device to device, "+
			"so keep the index from 0 to below that length",
			pass.Map.Quote(o.Access.Range()), where, pass.Map.Quote(o.Array.Range()), pass.Map.Quote(o.HostLength.Range()))
	}
	if root, _ := flow.RootOf(o.Array); root != nil && root.Object.Pos().IsValid() {
		d.Related = []analyzer.Related{{Range: root.Object.Pos().Range(), Message: fmt.Sprintf("'%s' is declared here", root)}}
	}
	return d
}

func overrunWitness(o bounds.Overrun) string {
	var parts []string
	if o.OtherGroup {
		parts = append(parts, "outside the first work-group")
	} else if o.HasItem {
		parts = append(parts, "in work-item "+flow.ItemName(o.Item, o.Item[1] != 0 || o.Item[2] != 0))
	}
	for _, counter := range o.Counters {
		parts = append(parts, fmt.Sprintf("when %s is %d", counter.Variable.Name, counter.Value))
	}
	if parts == nil {
		return ""
	}
	return ", " + strings.Join(parts, ", ")
}

// sameNames reports whether two expressions hold the same names and numbers, however they are laid out and whatever macros spell them.
func sameNames(a, b ast.Expr) bool {
	spell := func(x ast.Expr) (names []token.Name) {
		ast.Inspect(x, func(node ast.Node) bool {
			switch n := node.(type) {
			case *ast.Ident:
				names = append(names, n.Name)
			case *ast.Literal:
				names = append(names, n.Name)
			case *ast.Member:
				names = append(names, n.Name.Name)
			}
			return true
		})
		return names
	}
	return slices.Equal(spell(a), spell(b))
}
