package language

import (
	"fmt"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/rules/internal/declared"
	"github.com/cllint/cllint/rules/internal/dialect"
)

// KernelSignature finds kernels that the host could not call.
var KernelSignature = &analyzer.Analyzer{
	Name:    "kernel-signature",
	Summary: "a kernel has a name, result or parameter that kernels may not have",
	Doc: "The host fills a kernel's parameters byte for byte, so their layout must not depend on the device. A kernel may not take:\n\n" +
		"- `bool`, `size_t`, `ptrdiff_t`, `intptr_t` or `uintptr_t`, alone or in a struct passed by value; use `int`, `uint` or `ulong`;\n" +
		"- a pointer or array without `__global`, `__constant` or `__local`;\n" +
		"- a value with an address space, such as `__global int n`;\n" +
		"- `event_t`, `clk_event_t`, `ndrange_t` or `reserve_id_t`;\n" +
		"- before OpenCL C 2.0, a pointer to a pointer, or a struct that holds a pointer.\n\n" +
		"A kernel returns `void`, is not `static`, and is not called `main`. " +
		"Only a kernel can have `reqd_work_group_size`, `work_group_size_hint` or `vec_type_hint`.",
	Bad: `__kernel void clear(__global int *cell, size_t count)
{
    if (get_global_id(0) < count)
        cell[get_global_id(0)] = 0;
}
`,
	Good: `__kernel void clear(__global int *cell, uint count)
{
    if (get_global_id(0) < count)
        cell[get_global_id(0)] = 0;
}
`,
	Reports:  []string{"https://github.com/not-an-aardvark/lucky-commit/issues/12"},
	Group:    analyzer.Language,
	Severity: analyzer.Error,
	Run:      kernelSignature,
}

func kernelSignature(pass *analyzer.Pass) any {
	for _, o := range pass.Decl.Info().Objects {
		switch {
		case o.Kind != ast.Func || o.Specifiers == nil:
		case o.Kernel:
			checkKernel(pass, o)
		default:
			checkKernelAttributes(pass, o)
		}
	}
	return nil
}

func checkKernelAttributes(pass *analyzer.Pass, function *ast.Object) {
	for _, list := range [...][]*ast.Attribute{function.Specifiers.Attributes, function.Declarator.Attributes} {
		for _, a := range list {
			forKernels := a.Is("reqd_work_group_size") || a.Is("work_group_size_hint") || a.Is("vec_type_hint") || a.Is("intel_reqd_sub_group_size")
			if forKernels && !declared.MayBeKernel(pass, function) {
				pass.Reportf(a, "'%s' is not a kernel, so compilers refuse '%s' on it; add '__kernel', or move the attribute to the kernel that calls it",
					function.Name, a.Name)
			}
		}
	}
}

func checkKernel(pass *analyzer.Pass, kernel *ast.Object) {
	if kernel.Name.String() == "main" {
		pass.Reportf(declared.Where(kernel), "OpenCL C reserves the name 'main', so compilers refuse this kernel; rename it, here and in the host's clCreateKernel")
	}
	if keyword := kernel.Specifiers.Keyword(token.Static); keyword.IsValid() {
		pass.Report(analyzer.Diagnostic{
			Range:   declared.Where(kernel),
			Message: fmt.Sprintf("the kernel '%s' is 'static', which would hide it from the host, so compilers refuse it; remove 'static'", kernel.Name),
			Fixes:   removeKeyword(pass, keyword),
		})
	}
	if signature := kernel.Type.Signature; signature != nil && signature.Result.Kind != types.Void && signature.Result.Kind != types.Unknown {
		pass.Reportf(declared.Where(kernel), "the kernel '%s' returns '%s', which every compiler refuses; return 'void', and store the result in a __global buffer",
			kernel.Name, signature.Result)
	}
	for _, param := range kernel.Declarator.Params() {
		if o := param.Declarator.Object; o != nil {
			checkKernelParameter(pass, o)
		}
	}
}

func checkKernelParameter(pass *analyzer.Pass, param *ast.Object) {
	t := param.Type.Decay()
	switch space := declared.Space(param); {
	case t.Kind == types.Pointer:
		checkKernelPointer(pass, param, t.Elem)
	case isShared(space) && t.Kind != types.Unknown && !isHandle(t):
		pass.Reportf(declared.Where(param), "the kernel parameter %s is a value in %s memory, which every compiler refuses; "+
			"remove '%[2]s', or make it a pointer", declared.Name(param), space)
	case t.IsRecord():
		checkKernelRecord(pass, param)
	case sizeVaries(t) != "":
		pass.Report(analyzer.Diagnostic{
			Range: declared.Where(param),
			Message: fmt.Sprintf("the kernel parameter %s has type '%s', whose size depends on the device, so compilers refuse it; use %s here and in the host",
				declared.Name(param), t.Bare(), sizeVaries(t)),
		})
	case t.Kind == types.Event || t.Opaque == "ndrange_t" || t.Opaque == "reserve_id_t":
		pass.Reportf(declared.Where(param), "the kernel parameter %s has type '%s', which the host cannot supply, so compilers refuse it; "+
			"make it a variable of the kernel", declared.Name(param), t.Bare())
	case t.Opaque == "clk_event_t":
		pass.Report(analyzer.Diagnostic{
			Range:    declared.Where(param),
			Severity: analyzer.Warning,
			Message: fmt.Sprintf("the kernel parameter %s has type 'clk_event_t', so on no device can the host enqueue this kernel; "+
				"make it a helper function, or create the event in the kernel", declared.Name(param)),
		})
	}
}

// isShared reports whether space is one that a kernel's pointers may point into.
func isShared(space types.Space) bool {
	return space == types.Global || space == types.Local || space == types.Constant
}

func isPrivate(space types.Space) bool { return !isShared(space) && space != types.UnknownSpace }

// sizeVaries returns what to use in place of a type whose size the host cannot know, and nothing for other types.
func sizeVaries(t *types.Type) string {
	switch {
	case t.Kind == types.Bool:
		return "'int' or 'uchar'"
	case t.AddressSized && t.IsUnsigned():
		return "'uint' or 'ulong'"
	case t.AddressSized && t.IsInteger():
		return "'int' or 'long'"
	}
	return ""
}

func checkKernelPointer(pass *analyzer.Pass, param *ast.Object, pointee *types.Type) {
	if isPrivate(pointee.Space) && (pointee.Innermost().Kind != types.Unknown || pointee.Space != types.Unqualified) {
		if declared.Erased(pass, param) {
			return
		}
		d := analyzer.Diagnostic{
			Range: declared.Where(param),
			Message: fmt.Sprintf("the kernel parameter %s does not point to __global, __constant or __local memory, so every compiler refuses it; "+
				"write '%s' for a buffer", declared.Name(param), types.PointerTo(pointee.In(types.Global))),
		}
		if span, ok := pass.Map.Editable(token.Range{First: param.Specifiers.First, Last: param.Pos()}); ok &&
			pointee.Space == types.Unqualified && len(param.Declarator.Derivations) == 1 && pointee.Kind != types.Pointer {
			span.End = span.Start
			// Only the host knows whether it passes a buffer or a size of local memory.
			d.Fixes = []analyzer.SuggestedFix{{Message: "add '__global'", Edits: []analyzer.Edit{{Span: span, NewText: "__global "}}, Unsafe: true}}
		}
		pass.Report(d)
		return
	}
	if pointee.Kind != types.Pointer {
		return
	}
	refusing := dialect.Without
	for inner := pointee; inner.Kind == types.Pointer; inner = inner.Elem {
		if isPrivate(inner.Elem.Space) && inner.Elem.Kind != types.Unknown {
			refusing = dialect.Both
		}
	}
	verdict := dialect.Judge(pass, declared.Where(param).First, dialect.NestedPointers, refusing)
	verdict.Report(pass, analyzer.Diagnostic{
		Range: declared.Where(param),
		Message: fmt.Sprintf("the kernel parameter %s is a pointer to a pointer, so %s; pass one buffer, and offsets into it",
			declared.Name(param), verdict.Who),
	})
}

func checkKernelRecord(pass *analyzer.Pass, param *ast.Object) {
	isVarying := func(t *types.Type) bool { return sizeVaries(t) != "" }
	if field := findField(param.Type.Record, isVarying, map[*types.Record]bool{}); field != nil {
		t := field.Type.Innermost().Bare()
		pass.Report(analyzer.Diagnostic{
			Range: declared.Where(param),
			Message: fmt.Sprintf("the kernel parameter %s holds '%s' of type '%s', whose size depends on the device, so compilers refuse it; use %s here and in the host",
				declared.Name(param), field.Name, t, sizeVaries(t)),
			Related: []analyzer.Related{{Range: field.Pos.Range(), Message: "the member is declared here"}},
		})
		return
	}
	refusing := dialect.Both
	field := findField(param.Type.Record, func(t *types.Type) bool {
		return t.Kind == types.Pointer && isPrivate(t.Elem.Space) && t.Elem.Kind != types.Unknown
	}, map[*types.Record]bool{})
	if field == nil {
		refusing = dialect.Without
		field = findField(param.Type.Record, func(t *types.Type) bool { return t.Kind == types.Pointer }, map[*types.Record]bool{})
	}
	if field == nil {
		return
	}
	if member, _ := field.Declaration.(*ast.Object); !declared.Erased(pass, member) {
		verdict := dialect.Judge(pass, declared.Where(param).First, dialect.NestedPointers, refusing)
		verdict.Report(pass, analyzer.Diagnostic{
			Range: declared.Where(param),
			Message: fmt.Sprintf("the kernel parameter %s holds the pointer '%s', so %s; pass the buffer as a parameter of its own",
				declared.Name(param), field.Name, verdict.Who),
			Related: []analyzer.Related{{Range: field.Pos.Range(), Message: "the member is declared here"}},
		})
	}
}

// findField returns the first member, at any depth, whose type or element type passes a test.
func findField(record *types.Record, test func(*types.Type) bool, seen map[*types.Record]bool) *types.Field {
	if seen[record] {
		return nil
	}
	seen[record] = true
	for _, field := range record.Fields {
		t := field.Type.Innermost()
		if test(t) {
			return field
		}
		if t.IsRecord() {
			if inner := findField(t.Record, test, seen); inner != nil {
				return inner
			}
		}
	}
	return nil
}
