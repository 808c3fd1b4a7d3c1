package memory

import (
	"fmt"
	"slices"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/unit"
	"github.com/cllint/cllint/rules/memory/internal/unset"
)

// Uninitialized reports reads of private and __local memory that nothing has written.
var Uninitialized = &analyzer.Analyzer{
	Name:    "uninitialized",
	Summary: "a variable, lane, element or __local buffer is read before anything writes it",
	Doc: "Private and `__local` memory start with no value. Some drivers happen to hand out zeros, so the kernel passes its author's " +
		"tests. Others leave what the last work-group wrote, and compilers built on LLVM may delete the code that depends on the " +
		"read. Give the variable an initializer. For `__local` memory, which cannot have one, store to it and then call " +
		"`barrier(CLK_LOCAL_MEM_FENCE)`; an atomic counter needs that too.\n\n" +
		"The rule reports a read that no write can come before, down to lanes, fields and elements, and through pointers passed to " +
		"helpers. It also reports a read that always follows an arm of an `if`, or a `case`, that leaves the variable unset. Unset " +
		"lanes of a vector are reported once they matter: when they are read alone, stored to a buffer, or mixed with the others as " +
		"by `dot`.\n\n" +
		"It says nothing where a loop may have written the variable, where only a last `else` or a `default` is missing, nor, " +
		"without `--strict`, where an `#if` branch or a host-supplied macro may have written it.",
	Bad: `__kernel void total(__global const float *in, __global float *out, int n)
{
    float sum;
    for (int i = 0; i < n; i++)
        sum += in[i];
    out[get_global_id(0)] = sum;
}
`,
	Good: `__kernel void total(__global const float *in, __global float *out, int n)
{
    float sum = 0.0f;
    for (int i = 0; i < n; i++)
        sum += in[i];
    out[get_global_id(0)] = sum;
}
`,
	Reports:  []string{"https://github.com/pocl/pocl/issues/925"},
	Group:    analyzer.Flow,
	Severity: analyzer.Warning,
	Scope:    analyzer.PerUnit,
	Requires: []*analyzer.Analyzer{unsetVariables, unsetPointees},
	Run:      runUninitialized,
}

var (
	unsetVariables = &analyzer.Analyzer{Name: "unset-variables", Run: func(pass *analyzer.Pass) any { return unset.Variables(pass.Decl) }}
	unsetPointees  = &analyzer.Analyzer{Name: "unset-pointees", Run: func(pass *analyzer.Pass) any { return unset.Pointees(pass.Decl) }}
)

func runUninitialized(pass *analyzer.Pass) any {
	pointees := func(function *unit.Decl) *unset.Summary {
		return pass.ResultFor(unsetPointees, function).(*unset.Summary)
	}
	quick := unset.Resolver{Unit: pass.Unit, Pointees: pointees}
	// Looking at the branches that were not taken is slow, so it is left until there is something to report.
	careful := quick
	careful.Unseen = func(function *unit.Decl, param *ast.Object) bool {
		return mayBeWrittenUnseen(pass, function, param, param.Pos())
	}
	for _, function := range pass.Unit.Reachable(pass.Functions...) {
		summary := pass.ResultFor(unsetVariables, function).(*unset.Summary)
		faults := quick.Faults(summary)
		if len(faults) > 0 && !pass.Settings.Strict {
			faults = slices.DeleteFunc(careful.Faults(summary), func(fault unset.Fault) bool {
				return mayBeWrittenUnseen(pass, function, fault.Object, fault.At)
			})
		}
		for _, fault := range faults {
			pass.Report(describeUnset(pass, fault))
		}
	}
	return nil
}

func describeUnset(pass *analyzer.Pass, fault unset.Fault) analyzer.Diagnostic {
	name := fault.Object.Name
	d := analyzer.Diagnostic{
		Range:   fault.At.Range(),
		Related: []analyzer.Related{{Range: fault.Object.Pos().Range(), Message: fmt.Sprintf("'%s' starts with no value", name)}},
	}
	subject := fmt.Sprintf("'%s'", name)
	switch {
	case fault.Lane >= 0 && fault.Inner == nil:
		subject = fmt.Sprintf("lane s%x of '%s'", fault.Lane, pass.Map.Quote(fault.At.Range()))
	case fault.Partly && fault.Inner == nil:
		subject = fmt.Sprintf("'%s'", pass.Map.Quote(fault.At.Range()))
	case fault.Partly:
		subject = "part of " + subject
	}
	verb := "is read"
	if fault.Inner != nil {
		verb = "is read by the called function"
		d.Related = append(d.Related, analyzer.Related{Range: fault.Inner.Range(), Message: "it is read here"})
	}
	switch {
	case fault.Shared:
		d.Message = fmt.Sprintf("%s %s before any work-item writes it, and only some drivers clear __local memory; "+
			"store to it first, then call 'barrier(CLK_LOCAL_MEM_FENCE)'", subject, verb)
	case fault.Gap != nil && fault.Gap.Case != nil:
		d.Message = fmt.Sprintf("%s has no value here after 'case %s', so the result differs between devices; give it one in every case",
			subject, pass.Map.Quote(fault.Gap.Case.Value.Range()))
		d.Related = append(d.Related, analyzer.Related{Range: fault.Gap.Case.Range(), Message: "this case does not write it"})
	case fault.Gap != nil:
		cond := fault.Gap.Cond.Range()
		d.Message = fmt.Sprintf("%s has no value here when '%s' is %t, so the result differs between devices; give it one on both paths",
			subject, pass.Map.Quote(cond), fault.Gap.When)
		d.Related = append(d.Related, analyzer.Related{Range: cond, Message: "only one arm of this 'if' writes it"})
	default:
		d.Message = fmt.Sprintf("%s %s before it has a value, so the result differs between devices; initialise '%s'", subject, verb, name)
	}
	return d
}

// mayBeWrittenUnseen reports whether the function holds text that this pass has not seen and that may write the
// variable: an #if branch that names it, or an include that was not found. The host may always turn such a branch on.
func mayBeWrittenUnseen(pass *analyzer.Pass, function *unit.Decl, object *ast.Object, use ast.Node) bool {
	written := func(node ast.Node) source.Span { return pass.Map.Span(pass.Map.UseSite(node.Range())) }
	body, read := written(function.Body()), written(use)
	if slices.ContainsFunc(pass.Unit.Includes(), func(include preprocess.Include) bool {
		return include.File == nil && body.Contains(written(include.Range))
	}) {
		return true
	}
	files := pass.Map.Files()
	i := slices.IndexFunc(files, func(file *preprocess.File) bool { return file.File == body.File })
	if i < 0 {
		return false
	}
	for _, branch := range files[i].Branches {
		lines := source.Span{File: body.File, Start: int(branch.Start), End: int(branch.End)}
		if body.Contains(lines) && !lines.Contains(read) && mayWrite(pass, files[i], branch, object.Name) &&
			!slices.ContainsFunc(function.Tokens, func(t token.Token) bool { return t.Kind == token.Semicolon && lines.Contains(written(t)) }) {
			return true
		}
	}
	return false
}

// mayWrite reports whether a branch names a variable, directly or through a macro, or includes a file.
func mayWrite(pass *analyzer.Pass, file *preprocess.File, branch *preprocess.Branch, name token.Name) bool {
	first, _ := slices.BinarySearchFunc(file.Tokens, branch.Start, func(t token.Token, offset uint32) int { return int(t.Pos.Offset) - int(offset) })
	names := func(t token.Token) bool { return t.Name == name }
	for _, t := range file.Tokens[first:] {
		if t.Pos.Offset >= branch.End {
			break
		}
		if t.Kind != token.Ident {
			continue
		}
		if macro := pass.Map.Macro(t.Name); names(t) || t.String() == "include" || macro != nil && slices.ContainsFunc(macro.Body, names) {
			return true
		}
	}
	return false
}
