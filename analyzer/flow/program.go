package flow

import (
	"slices"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/analyzer/unit"
)

// Programs gives the *Program of a unit.
var Programs = &analyzer.Analyzer{
	Name:     "flow-program",
	Scope:    analyzer.PerUnit,
	Requires: []*analyzer.Analyzer{Summaries},
	Run:      func(pass *analyzer.Pass) any { return newProgram(pass) },
}

// A Program holds the functions of a unit that the analysis starts from, and the effects of all that they call.
type Program struct {
	Unit  *unit.Unit
	Roots []*Root

	effects map[*unit.Decl]reach
}

// reach holds the effects of a function with all that it calls.
type reach struct {
	effects Effects
	called  bool
}

// A Root is a kernel, or a function that nothing in the unit calls.
type Root struct {
	Function *unit.Decl
	Summary  *Summary
	// Effects includes the effects of all that it calls, and CalleeEffects is those alone.
	Effects, CalleeEffects Effects
	// Kernel is false where it may be a helper, whose arguments can differ between work-items.
	Kernel bool
	// Size is the work-group size that the kernel or the settings state. A dimension is 0 where it is not known.
	Size [3]int64

	uncontended []*ast.Object
}

// MayContend reports whether work-items may race in the global memory that a variable is, or points to.
func (r *Root) MayContend(object *ast.Object) bool {
	return r.Effects.Any(ContendsGlobal) && !slices.Contains(r.uncontended, object)
}

// KernelName returns the name by which a host would launch the root, or "".
func (r *Root) KernelName() string {
	if function := r.Function.Function; function.Kernel || function.MaybeKernel {
		return function.Name.String()
	}
	return ""
}

// Effects returns the effects of a function that a root reaches, with those of all that it calls.
func (p *Program) Effects(function *unit.Decl) Effects { return p.effects[function].effects }

// EffectsOfCall returns the effects of any call that a root reaches, and the definition that it runs, if there is one.
func (p *Program) EffectsOfCall(call *ast.Call) (Effects, *unit.Decl) {
	if call.Callee == nil || call.Callee.Kind != ast.Func {
		return CallEffects(call), nil
	}
	if function := CalledDefinition(p.Unit, call); function != nil {
		return p.Effects(function), function
	}
	return Opaque, nil
}

func newProgram(pass *analyzer.Pass) *Program {
	p := &Program{Unit: pass.Unit, effects: map[*unit.Decl]reach{}}
	reachable := pass.Unit.Reachable(pass.Functions...)
	calleeEffects := func(function *unit.Decl) (effects Effects) {
		for _, callee := range pass.Unit.Callees(function) {
			r := p.effects[callee]
			if effects |= r.effects; !r.called {
				p.effects[callee] = reach{r.effects, true}
			}
		}
		return effects
	}
	for _, function := range reachable {
		effects := pass.ResultFor(Summaries, function).(*Summary).Effects | calleeEffects(function)
		p.effects[function] = reach{effects, p.effects[function].called}
	}
	for _, function := range pass.Functions {
		r := p.effects[function]
		if r.called && !function.Function.Kernel || !r.effects.Any(Syncs|WritesLocal|ContendsGlobal) {
			continue
		}
		root := &Root{
			Function: function, Summary: pass.ResultFor(Summaries, function).(*Summary),
			Effects: r.effects, CalleeEffects: calleeEffects(function), Kernel: isKernel(function),
		}
		root.Size = StatedSize(function.Function, pass.Settings)
		if r.effects.Any(ContendsGlobal) {
			root.uncontended = uncontended(function, r.effects)
		}
		p.Roots = append(p.Roots, root)
	}
	return p
}

// isKernel also knows a kernel behind a host-supplied qualifier, where it does what only kernels may.
func isKernel(function *unit.Decl) bool {
	object := function.Function
	if object.Kernel || !object.MaybeKernel {
		return object.Kernel
	}
	for _, declared := range function.Info().Objects {
		if declared.Kind == ast.Variable && declared.Type.Space == types.Local {
			return true
		}
	}
	return object.Attribute("reqd_work_group_size") != nil
}

// StatedSize returns the work-group size that a function or the settings state, with 0 for what is not known.
func StatedSize(function *ast.Object, settings *analyzer.Settings) (size [3]int64) {
	attribute := function.Attribute("reqd_work_group_size")
	for d := range size {
		if attribute == nil {
			size[d] = int64(settings.LocalSize[d])
		} else if d < len(attribute.Args) {
			size[d], _ = check.IntValue(attribute.Args[d])
		}
		if size[d] < 0 || size[d] > 1<<16 {
			size[d] = 0
		}
	}
	return size
}
