package verify

import (
	"fmt"
	"slices"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/analyzer/unit"
	"github.com/cllint/cllint/internal/fix"
	"github.com/cllint/cllint/internal/report"
)

// The functions here return the edits of a ruleCheck's control. They add no lines, so reports from the two programs compare.

func fixOf(_ *job, f *report.Finding) []analyzer.Edit {
	if preferred := fix.Preferred(&f.Finding, true); preferred != nil {
		return preferred.Edits
	}
	return nil
}

func insert(at source.Span, before, after string) []analyzer.Edit {
	return []analyzer.Edit{
		{Span: source.Span{File: at.File, Start: at.Start, End: at.Start}, NewText: before},
		{Span: source.Span{File: at.File, Start: at.End, End: at.End}, NewText: after},
	}
}

// functionsOf returns the functions in which a finding may lie.
func (j *job) functionsOf(f *report.Finding) []*unit.Decl {
	var kernels []*unit.Decl
	for _, s := range j.subjectsOf(f) {
		kernels = append(kernels, s.Decl)
	}
	return j.unit.Reachable(kernels...)
}

// objectAt returns the variable whose name is declared within one of spans, the earliest of them first.
func (j *job) objectAt(f *report.Finding, spans ...source.Span) (*unit.Decl, *ast.Object) {
	for _, span := range spans {
		for _, function := range j.functionsOf(f) {
			for _, object := range function.Info().Objects {
				if object.Kind == ast.Variable && object.Pos().IsValid() && span.Contains(j.spanOf(object.Pos())) {
					return function, object
				}
			}
		}
	}
	return nil, nil
}

// alignCast rounds the address down to what the cast's type needs.
func alignCast(j *job, f *report.Finding) []analyzer.Edit {
	for _, function := range j.functionsOf(f) {
		for _, cast := range function.Info().Casts {
			align, known := cast.Type().Elem.Align()
			if operand := j.spanOf(cast.X); known && f.Span.Contains(j.spanOf(cast)) && f.Span.Contains(operand) {
				return insert(operand, "((size_t)(", fmt.Sprintf(") & ~(size_t)%d)", align-1))
			}
		}
	}
	return nil
}

// firstLane makes a subscript that is past a vector's last lane name its first.
func firstLane(j *job, f *report.Finding) []analyzer.Edit {
	for _, function := range j.functionsOf(f) {
		for _, index := range function.Info().Subscripts {
			lane, known := check.IntValue(index.Index)
			if t, at := index.X.Type(), j.spanOf(index.Index); known && t.Kind == types.Vector && (lane < 0 || lane >= t.Len) && f.Span.Contains(at) {
				return []analyzer.Edit{{Span: at, NewText: "0"}}
			}
		}
	}
	return nil
}

// fenceBoth makes the barrier fence both address spaces.
func fenceBoth(j *job, f *report.Finding) []analyzer.Edit {
	for _, function := range j.functionsOf(f) {
		for _, call := range function.Info().Calls {
			if builtin := call.Builtin(); builtin == nil || builtin.Class != builtins.Barrier || len(call.Args) == 0 {
				continue
			}
			if f.Span.Contains(j.spanOf(call)) || f.Span.Contains(j.spanOf(j.unit.Map.UseSite(call.Range()))) {
				return insert(j.spanOf(call.Close), "| CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE", "")
			}
		}
	}
	return nil
}

// zeroVariable gives the variable a value where it is declared.
func zeroVariable(j *job, f *report.Finding) (edits []analyzer.Edit) {
	function, object := j.objectAt(f, spansOf(f)...)
	if object == nil || object.Declarator.Init != nil && object.Type.Space != types.Private {
		return nil
	} else if object.Type.Space == types.Private && object.Declarator.Init == nil {
		return insert(j.spanOf(object.Declarator), "", " = {0}")
	}
	ast.Inspect(function.Body(), func(node ast.Node) bool {
		if declaration, ok := node.(*ast.Declaration); ok && object.Type.Space == types.Local && slices.Contains(declaration.Declarators, object.Declarator) {
			const zeroing = " for (size_t cllint_i = 0; cllint_i < sizeof(%s); cllint_i++) if (!(get_local_id(0) | get_local_id(1) | get_local_id(2))) " +
				"((__local char *)&%[1]s)[cllint_i] = 0; barrier(CLK_LOCAL_MEM_FENCE);"
			edits = insert(j.spanOf(declaration), "", fmt.Sprintf(zeroing, object.Name))
		}
		return edits == nil
	})
	return edits
}

// renameFunction gives the user's function, and the calls that mean it, a name that no builtin has.
func renameFunction(j *job, f *report.Finding) (edits []analyzer.Edit) {
	functions := j.functionsOf(f)
	i := slices.IndexFunc(functions, func(d *unit.Decl) bool { return f.Span.Contains(j.spanOf(d.Function.Pos())) })
	if i < 0 {
		return nil
	}
	for object := functions[i].Function; object != nil && object.Pos().IsValid(); object = object.Previous {
		edits = append(edits, insert(j.spanOf(object.Pos()), "cllint_", "")...)
	}
	for _, function := range functions {
		for _, call := range function.Info().Calls {
			if call.Callee != nil && call.Callee.Kind == ast.Func && j.unit.Definition(call.Callee) == functions[i] {
				edits = append(edits, insert(j.spanOf(call.Fun), "cllint_", "")...)
			}
		}
	}
	return edits
}
