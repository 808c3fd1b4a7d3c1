package flow

import (
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/analyzer/unit"
)

// ownership tells the stores that are plainly to the work-item's own element from those that need a closer look.
type ownership struct {
	function *unit.Decl
	info     *check.Info
	effects  Effects
	judged   map[*ast.Object]Effects
}

func ownershipOf(function *unit.Decl, effects Effects) ownership {
	return ownership{function: function, info: function.Info(), effects: effects}
}

// uncontended returns the buffers of a function that it only reads, or uses one element of for each work-item.
func uncontended(function *unit.Decl, effects Effects) (quiet []*ast.Object) {
	o := ownershipOf(function, effects)
	written := map[*ast.Object]bool{}
	for _, store := range o.info.Stores {
		if root, _ := RootOf(store.Target); root != nil && root.Object.Kind == ast.Parameter {
			written[root.Object] = true
		}
	}
	for _, param := range function.Function.Declarator.Params() {
		object := param.Declarator.Object
		if t := object.Type; t.Kind == types.Pointer && t.Elem.Space == types.Global && !t.Elem.Const && o.staysHere(object) && (!written[object] || o.ownElementsOnly(object)) {
			quiet = append(quiet, object)
		}
	}
	return quiet
}

// staysHere reports whether a pointer to numbers is only subscripted, so that no other name leads to its memory.
func (o *ownership) staysHere(pointer *ast.Object) bool {
	tokens, declared := o.function.Tokens, false
	for i := 2; i < len(tokens)-1; i++ {
		if tokens[i].Name != pointer.Name {
			continue
		}
		if declared && (tokens[i+1].Kind != token.LBracket || tokens[i-1].Kind == token.Amp || tokens[i-2].Kind == token.Amp) {
			return false
		}
		declared = true
	}
	return pointer.Type.Elem.Lane().IsArithmetic()
}

// store returns the effects of a store to or through x, which lies in some space.
func (o *ownership) store(x ast.Expr, space types.Space) Effects {
	switch space {
	case types.Private:
		return 0
	case types.Local:
		return WritesLocal
	}
	root, indirect := RootOf(x)
	if root == nil || root.Object.Kind == ast.Assumed {
		return 0
	}
	// An offset that the host supplies can hide the space from the type of x.
	t := root.Object.Type
	if _, isName := x.(*ast.Ident); t.Kind == types.Pointer && (indirect || !isName || t == x.Type()) {
		if t = t.Elem; t.Space == types.Unqualified && space != types.Global {
			return 0
		}
	}
	switch {
	case t.Space == types.Local, MayBeLocal(root.Object):
		return WritesLocal
	case t.Space == types.UnknownSpace && (t == root.Object.Type || !o.effects.Any(AsksItem)):
		return 0 // a helper's pointers mostly lead to private memory
	case !IsShared(t.Space) && space != types.Global:
		return 0
	}
	effects, judged := o.judged[root.Object]
	if !judged {
		if !o.ownElementsOnly(root.Object) {
			effects = ContendsGlobal
		}
		if o.judged == nil {
			o.judged = map[*ast.Object]Effects{}
		}
		o.judged[root.Object] = effects
	}
	return effects
}

// ownElementsOnly reports whether every use of a parameter is p[i], with one i that no other work-item has.
func (o *ownership) ownElementsOnly(pointer *ast.Object) bool {
	// In a launch with more dimensions, the first id repeats.
	if pointer.Kind != ast.Parameter || o.effects.Any(AsksGlobalID&^AsksGlobalID0) {
		return false
	}
	var index *ast.Object
	uses := 1 // its declaration
	for _, subscript := range o.info.Subscripts {
		if NamedVariable(subscript.X) != pointer {
			continue
		}
		named := NamedVariable(subscript.Index)
		if uses > 1 && named != index || named == nil && !isUnique(subscript.Index) {
			return false
		}
		index = named
		uses++
	}
	if index != nil && (index.Kind != ast.Variable || !isUnique(index.Declarator.Init) || o.isChanged(index)) {
		return false
	}
	return uses == o.mentions(pointer.Name)
}

// alsoPlain reports whether the memory of an atomic may be reached in another way too.
func (o *ownership) alsoPlain(pointer ast.Expr) bool {
	root, _ := RootOf(pointer)
	if root == nil {
		return false
	}
	uses := 1
	for _, call := range o.info.Calls {
		if other := StoredThrough(call); other != nil && call.Builtin().Class == builtins.Atomic {
			if name, _ := RootOf(other); name != nil && name.Object == root.Object {
				uses++
			}
		}
	}
	return uses < o.mentions(root.Name)
}

func (o *ownership) mentions(name token.Name) (count int) {
	for i := range o.function.Tokens {
		if o.function.Tokens[i].Name == name {
			count++
		}
	}
	return count
}

func (o *ownership) isChanged(variable *ast.Object) bool {
	for _, store := range o.info.Stores {
		if NamedVariable(store.Target) == variable {
			return true
		}
	}
	return false
}

// isUnique reports whether x is the global id or an atomic's result, which differ between any two work-items.
func isUnique(x ast.Expr) bool {
	switch x := ast.Unparen(x).(type) {
	case *ast.Cast:
		return isUnique(x.X)
	case *ast.Call:
		query, dimension := QueryOf(x)
		// A helper that is given just a counter is a wrapper of an atomic.
		counts := len(x.Args) == 1 && pointedSpace(x.Args[0]) == types.Global && !x.Args[0].Type().Elem.Const
		return query == GlobalID && dimension == 0 || query == GlobalLinearID || CallEffects(x) == UsesAtomics || counts
	}
	return false
}
