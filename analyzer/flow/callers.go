package flow

import (
	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/unit"
)

// A CallSite is a call, and the function that holds it.
type CallSite struct {
	Function *unit.Decl
	Call     *ast.Call
}

// Backtrack holds what it takes to work back from an expression, through its function's definitions to its callers.
// It does no work until it is asked.
type Backtrack struct {
	Unit *unit.Unit

	pass    *analyzer.Pass
	callers map[*unit.Decl][]*unit.Decl
	sites   map[*unit.Decl][]CallSite
}

// NewBacktrack serves a PerUnit pass that requires DefinitionsAnalysis.
func NewBacktrack(pass *analyzer.Pass) *Backtrack { return &Backtrack{Unit: pass.Unit, pass: pass} }

// Definitions returns those of a function.
func (b *Backtrack) Definitions(function *unit.Decl) *Definitions {
	return b.pass.ResultFor(DefinitionsAnalysis, function).(*Definitions)
}

// Sites returns the calls of a function that the pass's functions reach.
func (b *Backtrack) Sites(function *unit.Decl) []CallSite {
	if b.callers == nil {
		b.callers, b.sites = map[*unit.Decl][]*unit.Decl{}, map[*unit.Decl][]CallSite{}
		for _, caller := range b.Unit.Reachable(b.pass.Functions...) {
			for _, callee := range b.Unit.Callees(caller) {
				b.callers[callee] = append(b.callers[callee], caller)
			}
		}
	}
	sites, done := b.sites[function]
	if !done {
		for _, caller := range b.callers[function] {
			for _, call := range caller.Info().Calls {
				if call.Callee != nil && call.Callee.Name == function.Function.Name && CalledDefinition(b.Unit, call) == function {
					sites = append(sites, CallSite{caller, call})
				}
			}
		}
		b.sites[function] = sites
	}
	return sites
}

// CalledDefinition returns the function that a call runs, if the unit defines it and its arguments can be matched with
// its parameters; otherwise nil.
func CalledDefinition(u *unit.Unit, call *ast.Call) *unit.Decl {
	if call.Callee == nil || call.Callee.Kind != ast.Func {
		return nil
	}
	function := u.Definition(call.Callee)
	if function == nil {
		return nil
	}
	if signature := function.Function.Type.Signature; signature == nil || signature.Open || len(signature.Params) != len(call.Args) {
		return nil
	}
	return function
}
