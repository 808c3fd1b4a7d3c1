package memory

import (
	"fmt"
	"slices"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/flow"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/analyzer/unit"
	"github.com/cllint/cllint/rules/memory/internal/address"
)

// StrictAliasing reports pointer casts through which memory is accessed as an unrelated type.
var StrictAliasing = &analyzer.Analyzer{
	Name:    "strict-aliasing",
	Summary: "memory is accessed through a pointer to an unrelated type",
	Doc: "A compiler may assume that pointers to unrelated types never point to the same memory, and so may move a store through one " +
		"past a load through the other, or drop it. Whether it does changes from one driver release to the next; Apple's has " +
		"miscompiled word-wise copies this way. Use `as_TYPE` for a value, a union for a variable, or `char` pointers for a copy.\n\n" +
		"The rule allows what C allows: character types, the other signedness, a struct's members and `may_alias`. It also allows " +
		"vectors of the same element type, pointers handed to atomic functions, and a buffer argument that is used as the new type " +
		"only. It is opt-in because sound projects make these casts everywhere and most compilers get them right.",
	Bad: `__kernel void magnitudes(__global float *values)
{
    float value = values[get_global_id(0)];
    *(uint *)&value &= 0x7fffffffu;
    values[get_global_id(0)] = value;
}
`,
	Good: `__kernel void magnitudes(__global float *values)
{
    float value = values[get_global_id(0)];
    values[get_global_id(0)] = as_float(as_uint(value) & 0x7fffffffu);
}
`,
	Reports:  []string{"https://github.com/openwall/john/issues/4733"},
	Group:    analyzer.Flow,
	Severity: analyzer.Warning,
	OptIn:    true,
	Scope:    analyzer.PerUnit,
	Requires: []*analyzer.Analyzer{reinterpretations, flow.DefinitionsAnalysis},
	Run:      runStrictAliasing,
}

func runStrictAliasing(pass *analyzer.Pass) any {
	eachReinterpretation(pass, func(back *flow.Backtrack, function *unit.Decl, r reinterpretation) {
		if r.to.Kind == types.Void || isCharacter(r.to) || r.to.Volatile || hasMayAlias(pass, r.to) || goesToBuiltin(function, r.at) {
			return
		}
		address.Each(back, function, r.value, func(trace *address.Trace) bool {
			held := r.from
			if trace.Holds != nil && (held.Kind == types.Void || isCharacter(held) || mayAlias(trace.Holds, r.to)) {
				held = trace.Holds
			}
			if held.Kind == types.Void || isCharacter(held) || mayAlias(held, r.to) || isUntypedBuffer(function, trace) ||
				!flow.ReachedIn(function, r.at) {
				return true
			}
			pass.Report(analyzer.Diagnostic{
				Range: r.at.Range(),
				Message: fmt.Sprintf("memory that holds '%s' is accessed as '%s', so a compiler may reorder or drop the accesses, as Apple's has; "+
					"use 'as_TYPE' on the value, a union, or a 'char' pointer", held.Bare(), r.to.Bare()),
			})
			return false
		})
	})
	return nil
}

func isCharacter(t *types.Type) bool {
	lane := t.Innermost().Lane()
	return lane.Kind == types.Char || lane.Kind == types.UChar
}

// mayAlias reports whether memory that holds one type may be accessed as the other, or whether that is not known.
func mayAlias(a, b *types.Type) bool {
	a, b = scalarOf(a), scalarOf(b)
	switch {
	case a.Kind == types.Unknown || b.Kind == types.Unknown || types.Identical(a, b):
		return true
	case a.IsInteger() && b.IsInteger():
		aSize, _ := a.Size()
		bSize, _ := b.Size()
		return aSize == bSize
	case a.IsRecord() && b.IsRecord():
		return encloses(a, b) || encloses(b, a)
	case b.IsRecord():
		a, b = b, a
	}
	return a.IsRecord() && (!a.Record.Complete || a.Record.Open ||
		slices.ContainsFunc(a.Record.Fields, func(field *types.Field) bool { return mayAlias(field.Type, b) }))
}

// encloses reports whether a record has a member of the other's type, at any depth, or may have.
func encloses(outer, inner *types.Type) bool {
	return !outer.Record.Complete || outer.Record.Open || slices.ContainsFunc(outer.Record.Fields, func(field *types.Field) bool {
		t := scalarOf(field.Type)
		return types.Identical(t, inner) || t.IsRecord() && encloses(t, inner)
	})
}

func scalarOf(t *types.Type) *types.Type {
	if t = t.Innermost().Lane(); t.Kind == types.Atomic && t.Elem != nil {
		return t.Elem
	}
	return t
}

func hasMayAlias(pass *analyzer.Pass, t *types.Type) bool {
	if t.Alias == "" {
		return false
	}
	typedef := pass.Unit.Lookup(token.Intern(t.Alias))
	return typedef != nil && typedef.Attribute("may_alias") != nil
}

// goesToBuiltin reports whether a pointer is only handed to an atomic function or one that handles half values.
// Those have no other way to be given the memory.
func goesToBuiltin(function *unit.Decl, pointer ast.Expr) bool {
	return slices.ContainsFunc(function.Info().Calls, func(call *ast.Call) bool {
		builtin := call.Builtin()
		return builtin != nil && (builtin.Class == builtins.Atomic || pointer.Type().Elem.Kind == types.Half) &&
			slices.ContainsFunc(call.Args, func(arg ast.Expr) bool {
				if sum, ok := ast.Unparen(arg).(*ast.Binary); ok {
					arg = sum.X
				}
				return ast.Unparen(arg) == pointer
			})
	})
}

// isUntypedBuffer reports whether a pointer leads into a kernel's argument that the kernel names only once.
// A buffer has no type of its own, so one view of it is as good as another.
func isUntypedBuffer(function *unit.Decl, trace *address.Trace) bool {
	if trace.Root == nil || trace.Root.Kind != ast.Parameter || trace.Root.Type.Kind != types.Pointer {
		return false
	}
	if len(trace.Calls) > 0 {
		function = trace.Calls[len(trace.Calls)-1].Function
	}
	uses := 0
	ast.Inspect(function.Body(), func(node ast.Node) bool {
		if name, ok := node.(*ast.Ident); ok && name.Object == trace.Root {
			uses++
		}
		return uses < 2
	})
	return uses < 2
}
