package portability

import (
	"fmt"
	"slices"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/analyzer/unit"
)

// ConstantMemorySize finds programs that ask for more constant memory, or more __constant arguments, than a device has.
var ConstantMemorySize = &analyzer.Analyzer{
	Name:    "constant-memory-size",
	Summary: "more `__constant` data, or arguments, than a device has room for",
	Doc: "The specification promises 64 KiB for a constant buffer and 8 `__constant` arguments for a kernel, and many devices have " +
		"no more. NVIDIA also puts all of a program's `__constant` variables into one such buffer, whichever kernel uses them, " +
		"and fails the build when it is full. Only a `static` variable that nothing uses is left out.\n\n" +
		"Pass large tables as `__global const` arguments. If all your devices have more room, set this rule's threshold, in bytes.",
	Bad: "__constant uint palette[32768] = {1, 2, 3};\n\n__kernel void paint(__global uint *pixel)\n{\n" +
		"    size_t i = get_global_id(0);\n    pixel[i] = palette[pixel[i] & 32767];\n}\n",
	Good: "__kernel void paint(__global uint *pixel, __global const uint *palette)\n{\n" +
		"    size_t i = get_global_id(0);\n    pixel[i] = palette[pixel[i] & 32767];\n}\n",
	Group:     analyzer.Vendor,
	Severity:  analyzer.Warning,
	Threshold: "bytes",
	Scope:     analyzer.PerUnit,
	Run:       constantMemorySize,
}

func constantMemorySize(pass *analyzer.Pass) any {
	var variables []sized
	collect := func(decl *unit.Decl) {
		for _, o := range decl.Info().Objects {
			if o.Kind == ast.Variable && o.Type.Space == types.Constant && o.Declarator.Init != nil {
				if bytes, known := o.Type.Size(); known {
					variables = append(variables, sized{o, bytes})
				}
			}
		}
	}
	for _, decl := range pass.Unit.Decls() {
		if decl.Function == nil {
			collect(decl)
		}
	}
	for _, kernel := range pass.Unit.Kernels() {
		collect(kernel)
		constantArguments(pass, kernel.Function)
	}
	if variables == nil {
		return nil
	}
	limit := func(t *target.Target) int64 { return t.ConstantMemory }
	if _, passed := exceeds(pass, largestFirst(variables), limit); !passed {
		return nil
	}
	used := usedGlobals(pass.Unit)
	variables = slices.DeleteFunc(variables, func(v sized) bool {
		return v.Static && v.Depth == 0 && !used[v.Name] || isFitted(pass, []token.Token{v.Declarator.Name}, "CONSTANT")
	})
	const advice = "pass it as a '__global const' argument"
	tooLarge := 0
	for _, v := range variables {
		if e, passed := exceeds(pass, v.bytes, limit); passed {
			tooLarge++
			pass.Report(analyzer.Diagnostic{Range: v.Pos().Range(), Severity: e.severity, Message: fmt.Sprintf(
				"'%s' takes %s of __constant memory, over the %s %s; %s", v.Name, inBytes(v.bytes), inBytes(e.limit), e.whose, advice)})
		}
	}
	sharing, total := pass.Settings.Targets.With(target.SharesConstantBuffer), largestFirst(variables)
	if e, passed := exceeds(pass, total, limit); passed && tooLarge == 0 && sharing != nil {
		pass.Report(analyzer.Diagnostic{Range: variables[0].Pos().Range(), Severity: e.severity, Related: otherVariables(variables),
			Message: fmt.Sprintf("the program's __constant variables take %s, and %s refuses more than %s in all; '%s' is the largest, so %s",
				inBytes(total), sharing, inBytes(e.limit), variables[0].Name, advice)})
	}
	return nil
}

// usedGlobals returns the names of the file-scope variables that the kernels can reach.
func usedGlobals(u *unit.Unit) map[token.Name]bool {
	used := map[token.Name]bool{}
	for _, decl := range u.Reachable(u.Kernels()...) {
		for _, name := range decl.Info().Globals {
			used[name.Name] = true
		}
	}
	return used
}

func constantArguments(pass *analyzer.Pass, kernel *ast.Object) {
	if !kernel.Kernel || kernel.Type.Kind != types.Function {
		return
	}
	var count int64
	for _, param := range kernel.Type.Signature.Params {
		if param.Kind == types.Pointer && param.Elem.Space == types.Constant {
			count++
		}
	}
	short := pass.Settings.Targets.Where(func(t *target.Target) bool { return count > t.ConstantArgs })
	if short == nil || slices.ContainsFunc(kernel.Declarator.Params(), func(p *ast.Param) bool {
		keyword := p.Specifiers.Keyword(token.Constant)
		return keyword.IsValid() && isFitted(pass, []token.Token{keyword}, "CONSTANT")
	}) {
		return
	}
	pass.Report(analyzer.Diagnostic{Range: kernel.Pos().Range(), Kernel: kernel.Name.String(), Message: fmt.Sprintf(
		"'%s' has %d __constant arguments, and common devices of %s allow %d; make some '__global const'",
		kernel.Name, count, short, short[0].ConstantArgs)})
}
