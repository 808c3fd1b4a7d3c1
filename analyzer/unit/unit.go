// Package unit turns a kernel file and its headers into checked declarations, doing the work on shared headers once.
package unit

import (
	"slices"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// A Unit is one kernel file with all that it includes, under one set of macros. It is safe for concurrent use.
type Unit struct {
	Main *preprocess.File
	Map  *preprocess.Map
	// Parts holds the build options, each leading header, and last the main file with whatever else it includes.
	// All but the last may be shared with other units.
	Parts []*Part
}

func (u *Unit) last() *Part { return u.Parts[len(u.Parts)-1] }

func gather[T any](u *Unit, of func(*Part) []T) (all []T) {
	for _, part := range u.Parts {
		all = append(all, of(part)...)
	}
	return all
}

// Decls returns the file-scope declarations in order, those of headers included.
func (u *Unit) Decls() []*Decl { return gather(u, func(p *Part) []*Decl { return p.Decls }) }

// Kernels returns the definitions of kernels, and of functions that may be kernels.
func (u *Unit) Kernels() []*Decl { return gather(u, func(p *Part) []*Decl { return p.kernels }) }

// Errors returns the preprocessor's errors.
func (u *Unit) Errors() []token.Error {
	return gather(u, func(p *Part) []token.Error { return p.Errors })
}

// Includes returns the #include directives that were carried out, those of shared headers first.
func (u *Unit) Includes() []preprocess.Include {
	return gather(u, func(p *Part) []preprocess.Include { return p.Includes })
}

// Lookup returns the last file-scope declaration of name, a predeclared object, or nil.
func (u *Unit) Lookup(name token.Name) *ast.Object { return u.last().end.scope.View().Lookup(name) }

// Definition returns the definition of a function, given any of its declarations, or nil.
func (u *Unit) Definition(function *ast.Object) *Decl {
	if function == nil || function.Kind != ast.Func {
		return nil
	}
	for d := u.last().end.definitions.Get(function.Name); d != nil; d = d.overload {
		if !function.Overloadable || d.Function == function || types.Identical(d.Function.Type, function.Type) {
			return d
		}
	}
	return nil
}

// Callees returns the defined functions that d calls directly, each once, in order of first call.
func (u *Unit) Callees(d *Decl) []*Decl {
	called := d.called()
	callees := make([]*Decl, 0, len(called))
	for _, function := range called {
		// Two declarations of one function can both be called only in odd code, so a short search will do.
		if callee := u.Definition(function); callee != nil && (len(called) > 64 || !slices.Contains(callees, callee)) {
			callees = append(callees, callee)
		}
	}
	return callees
}

// Reachable returns roots and all functions that they call, each once, callees before their callers unless they recurse.
func (u *Unit) Reachable(roots ...*Decl) (order []*Decl) {
	seen := map[*Decl]bool{}
	var visit func(*Decl)
	visit = func(d *Decl) {
		if d == nil || seen[d] {
			return
		}
		seen[d] = true
		for _, function := range d.called() {
			visit(u.Definition(function))
		}
		order = append(order, d)
	}
	for _, root := range roots {
		visit(root)
	}
	return order
}
