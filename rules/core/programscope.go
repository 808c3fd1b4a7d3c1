package core

import (
	"fmt"
	"slices"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/rules/internal/declared"
	"github.com/cllint/cllint/rules/internal/dialect"
)

// ProgramScopeVariable finds variables that outlive a kernel and are not __constant.
var ProgramScopeVariable = &analyzer.Analyzer{
	Name:    "program-scope-variable",
	Summary: "a program-scope or static variable is not __constant",
	Doc: "In OpenCL C 1.2 every variable at program scope must be in `__constant` memory, and `const` does not put it there. " +
		"A function may have no `static` variable at all. OpenCL C 2.0 allows both in `__global` memory, and 3.0 makes that optional. " +
		"NVIDIA accepts them even when the host asks for no version, so they often go unnoticed until another vendor's user builds the code. " +
		"No version allows `__local` or `__private` at program scope.\n\n" +
		"Write `__constant` for a table or a value that never changes, and have the host pass a `__global` buffer for one that does. " +
		"A `const sampler_t` is legal as it is. A table of pointers needs the qualifier after the star too: " +
		"`__constant char *__constant names[]`.\n\n" +
		"`--fix` adds `__constant` to a `const` variable whose address the file never takes. A pointer to it would have to become `__constant` too.",
	Bad: `const float litres_per_gallon = 3.785f;

__kernel void to_litres(__global float *volume)
{
    volume[get_global_id(0)] *= litres_per_gallon;
}
`,
	Good: `__constant float litres_per_gallon = 3.785f;

__kernel void to_litres(__global float *volume)
{
    volume[get_global_id(0)] *= litres_per_gallon;
}
`,
	Reports:  []string{"https://github.com/OpenBioSim/loch/issues/42"},
	Group:    analyzer.Core,
	Severity: analyzer.Warning,
	Setting:  `std = "CL2.0"`,
	Run:      programScopeVariable,
}

func programScopeVariable(pass *analyzer.Pass) any {
	for _, o := range pass.Decl.Info().Objects {
		if o.Kind != ast.Variable || !declared.IsStatic(o) || o.Type.Space == types.Constant {
			continue
		}
		if o.Type.Space == types.UnknownSpace {
			if isHostTypedTable(o) && !declared.MayBeInFunction(pass, o.Pos()) {
				reportStatic(pass, o, types.Unqualified)
			}
			continue
		}
		switch t := o.Type.Innermost(); {
		case t.Kind == types.Sampler && o.Depth == 0:
			checkSampler(pass, o)
		case t.Kind == types.Image || t.Kind == types.Pipe || t.Kind == types.Event || t.Opaque == "clk_event_t" || t.Opaque == "reserve_id_t":
			// no address space would help
		case t.Kind == types.Block && o.Depth == 0:
		case t.Kind == types.Unknown && o.Depth == 0 && declared.Space(o) == types.Unqualified: // the host's type may be a sampler, or hold the space
		case o.Depth == 0 && (!t.Const || o.Type.Space != types.Global || !hasConstantValue(o)) && declared.MayBeInFunction(pass, o.Pos()):
		default:
			reportStatic(pass, o, declared.Space(o))
		}
	}
	return nil
}

func hasConstantValue(o *ast.Object) bool {
	var s initializerScan
	s.value(o.Declarator.Init)
	return o.Declarator.Init != nil && s.runTime == nil
}

func checkSampler(pass *analyzer.Pass, o *ast.Object) {
	if o.Type.Const || declared.Space(o) != types.Unqualified || declared.Erased(pass, o) {
		return
	}
	d := analyzer.Diagnostic{Range: declared.Where(o), Severity: analyzer.Error, Fixes: addQualifier(pass, o, "const", false)}
	who := "compilers refuse it"
	if s := pass.Settings; s.Std == target.AnyVersion && s.Targets.Has(target.NVIDIA) {
		d.Severity, who = analyzer.Warning, "recent clang refuses it, though NVIDIA does not"
	}
	d.Message = fmt.Sprintf("the program-scope sampler %s is neither 'const' nor __constant, so %s; write 'const sampler_t'", declared.Name(o), who)
	pass.Report(d)
}

// isHostTypedTable reports whether o is written 'const T name[...]' at program scope. Then the host's T is no sampler,
// and a T that held '__constant' would need no 'const'.
func isHostTypedTable(o *ast.Object) bool {
	s := o.Specifiers
	return o.Depth == 0 && o.Type.Kind == types.Array && o.Type.Innermost().Kind == types.Unknown && s != nil && s.TypeName.IsValid() &&
		s.Has(token.Const) && len(s.Assumed)+len(o.Declarator.Assumed) == 0 &&
		!slices.ContainsFunc(s.Keywords, func(t token.Token) bool { return t.Kind.IsAddressSpace() })
}

func reportStatic(pass *analyzer.Pass, o *ast.Object, space types.Space) {
	t := o.Type.Innermost()
	feature, refusing := dialect.GlobalVariables, dialect.Without
	if space != types.Unqualified && space != types.Global {
		refusing = dialect.Both
	} else if t.Kind == types.Sampler {
		feature = dialect.StaticLocals
	}
	verdict := dialect.Judge(pass, o.Pos(), feature, refusing)
	if verdict.Refusing == 0 || space == types.Unqualified && declared.Erased(pass, o) {
		return
	}
	fault, advice := "is at program scope and not __constant", "declare it '__constant', or have the host pass a __global buffer if it changes"
	switch {
	case space == types.Local:
		fault, advice = "is __local and at program scope", "declare it in the outermost block of each kernel, and pass helpers a pointer"
	case t.Kind == types.Pointer && t.Elem.Space == types.Constant:
		fault, advice = "points to __constant memory but is not __constant itself", "write '__constant' after the '*' too"
	case t.Kind == types.Pointer:
		fault, advice = "is a pointer at program scope that is not __constant itself", "write '__constant' on both sides of the '*', or make it a kernel argument"
	case t.Const && space == types.Unqualified:
		fault, advice = "is 'const' at program scope but not __constant", "declare it '__constant'"
	}
	switch {
	case o.Depth > 0 && space == types.Local:
		fault, advice = "is __local and has a storage class", "remove the storage class, or have the host pass a __local argument"
	case o.Depth > 0 && o.Static && t.Const:
		fault, advice = "is 'static' inside a function", "remove 'static', or make it a __constant variable at program scope"
	case o.Depth > 0 && o.Static:
		fault, advice = "is 'static' inside a function", "have the host pass a __global buffer for a value that must last"
	case o.Depth > 0:
		fault = "is 'extern' and not __constant"
	}
	d := analyzer.Diagnostic{
		Range:   declared.Where(o),
		Message: fmt.Sprintf("%s %s, so %s; %s", declared.Name(o), fault, verdict.Who, advice),
	}
	if o.Depth == 0 && space == types.Unqualified {
		d.Fixes = makeConstant(pass, o)
	}
	verdict.Report(pass, d)
}

// makeConstant returns a fix that moves o, and the variables declared with it, into __constant memory.
func makeConstant(pass *analyzer.Pass, o *ast.Object) []analyzer.SuggestedFix {
	all := siblings(pass, o)
	if o != all[0] {
		return nil // the first one's fix mends them all
	}
	if slices.ContainsFunc(all, func(v *ast.Object) bool {
		return v.Kind != ast.Variable || !hasConstantValue(v) || v.Type.Innermost().Kind == types.Pointer || v.Type.Volatile
	}) {
		return nil
	}
	limit, _ := pass.Settings.Targets.Least(func(t *target.Target) int64 { return t.ConstantMemory })
	unsafe := slices.ContainsFunc(all, func(v *ast.Object) bool {
		size, known := v.Type.Size()
		return !v.Type.Const || v.Previous != nil || !known || size > limit || !canBeConstant(pass, v)
	})
	if keyword := o.Specifiers.Keyword(token.Const); keyword.IsValid() && len(pass.Map.Expansions(keyword.Pos)) == 0 {
		fixes := pass.Replace(keyword, "__constant")
		for i := range fixes {
			fixes[i].Unsafe = unsafe
		}
		return fixes
	}
	return addQualifier(pass, o, "__constant", unsafe || len(pass.Map.Expansions(o.Specifiers.First)) > 0)
}

// addQualifier returns a fix that writes a qualifier in front of the declaration of o.
func addQualifier(pass *analyzer.Pass, o *ast.Object, qualifier string, unsafe bool) []analyzer.SuggestedFix {
	span, ok := pass.Map.Editable(token.Range{First: o.Specifiers.First, Last: o.Pos()})
	if !ok || len(pass.Map.Expansions(o.Pos())) > 0 {
		return nil
	}
	span.End = span.Start
	return []analyzer.SuggestedFix{{
		Message: fmt.Sprintf("add '%s'", qualifier),
		Edits:   []analyzer.Edit{{Span: span, NewText: qualifier + " "}},
		Unsafe:  unsafe,
	}}
}
