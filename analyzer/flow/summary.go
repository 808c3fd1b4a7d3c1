// Package flow holds the analyses that the rules about barriers, races and memory share: what each function does,
// where its variables get their values, and which functions the analysis of a unit starts from. Its package uniform
// finds what differs between work-items, and its package sim runs a few of them. See docs/flow.md.
package flow

import (
	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/analyzer/unit"
)

// Effects is a set of things that a function may do.
type Effects uint32

// The effects. Those that end in 0 are followed by one for each other dimension; see In.
const (
	AsksGlobalID0 Effects = 1 << iota
	_
	_
	AsksLocalID0
	_
	_
	AsksGroup0 // the group's id, or the number of groups
	_
	_
	AsksSubGroup     // the sub-group's id, or the number of sub-groups
	AsksSubGroupItem // the id within the sub-group
	SyncsGroup       // a barrier, async copy or work-group collective
	SyncsSubGroup    // a sub-group barrier or collective
	WritesLocal
	// ContendsGlobal marks a store to global memory that is not plainly to an element of the work-item's own.
	ContendsGlobal
	UsesAtomics
	// Opaque marks host-supplied or unparsed code, which may do anything.
	Opaque

	AsksGlobalID = AsksGlobalID0 * 7
	AsksLocalID  = AsksLocalID0 * 7
	AsksGroup    = AsksGroup0 * 7
	// AsksItem holds the queries whose answers differ within a work-group.
	AsksItem = AsksGlobalID | AsksLocalID | AsksSubGroup | AsksSubGroupItem
	Syncs    = SyncsGroup | SyncsSubGroup
)

// In returns an effect of dimension 0 for another dimension.
func (e Effects) In(dimension int) Effects { return e << dimension }

// Any reports whether e holds one of the others.
func (e Effects) Any(others Effects) bool { return e&others != 0 }

// A Summary says what one function does by itself, apart from the functions that it calls.
type Summary struct {
	Effects Effects
	// LastLocalStore is the function's last store to local memory, unless a built-in function stores there too.
	LastLocalStore ast.Expr
}

// Summaries gives the *Summary of a function. It reads the checker's lists and walks no expression.
var Summaries = &analyzer.Analyzer{
	Name:  "flow-summary",
	Scope: analyzer.PerDecl,
	Run:   func(pass *analyzer.Pass) any { return summarize(pass.Decl) },
}

func summarize(function *unit.Decl) *Summary {
	s, info := new(Summary), function.Info()
	if len(info.Assumed) > 0 && hasHostStatement(function.Body()) || function.Skipped() > 0 {
		s.Effects |= Opaque
	}
	for _, call := range info.Calls {
		s.Effects |= CallEffects(call)
	}
	owners := ownershipOf(function, s.Effects)
	for _, store := range info.Stores {
		effects := owners.store(store.Target, store.Target.Type().Space)
		if s.Effects |= effects; effects == WritesLocal {
			s.LastLocalStore = store.Expr
		}
	}
	for _, call := range info.Calls {
		pointer := StoredThrough(call)
		if pointer == nil {
			continue
		}
		if effects := owners.store(pointer, pointedSpace(pointer)); effects == WritesLocal {
			s.Effects, s.LastLocalStore = s.Effects|effects, nil
		} else if effects != 0 && (call.Builtin().Class != builtins.Atomic || owners.alsoPlain(pointer)) {
			s.Effects |= effects
		}
	}
	return s
}

func hasHostStatement(body *ast.Block) (found bool) {
	ast.Inspect(body, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.Block, *ast.If, *ast.Loop, *ast.Switch:
			return !found
		case *ast.ExprStmt, *ast.HostStmt:
			found = found || IsHostStatement(n.(ast.Stmt))
		}
		return false
	})
	return found
}

// IsHostStatement reports whether a statement is a host-supplied macro, other than a call of one.
func IsHostStatement(stmt ast.Stmt) bool {
	if s, ok := stmt.(*ast.ExprStmt); ok {
		name, ok := ast.Unparen(s.X).(*ast.Ident)
		return ok && name.Object.Kind == ast.Assumed
	}
	_, ok := stmt.(*ast.HostStmt)
	return ok
}

// CallEffects returns the effects of calling a built-in or host-supplied function, apart from its stores.
func CallEffects(call *ast.Call) Effects {
	function := call.Builtin()
	if function == nil {
		if call.Callee == nil || call.Callee.Kind != ast.Func {
			return Opaque
		}
		return 0
	}
	switch function.Class {
	case builtins.WorkItem:
		return queryEffects(QueryOf(call))
	case builtins.Barrier, builtins.AsyncCopy, builtins.WorkGroupCollective:
		return SyncsGroup
	case builtins.SubGroupBarrier, builtins.SubGroupCollective:
		return SyncsSubGroup
	case builtins.Atomic:
		return UsesAtomics
	}
	return 0
}

func queryEffects(query Query, dimension int) Effects {
	dimension = max(dimension, 0)
	switch query {
	case GlobalID, GlobalLinearID:
		return AsksGlobalID0.In(dimension)
	case LocalID, LocalLinearID:
		return AsksLocalID0.In(dimension)
	case GroupID, NumGroups:
		return AsksGroup0.In(dimension)
	case SubGroupID, NumSubGroups:
		return AsksSubGroup
	case SubGroupLocalID, SubGroupMask:
		return AsksSubGroupItem
	}
	return 0
}

// StoredThrough returns the pointer through which a vector store, an atomic or an async copy writes, or nil.
func StoredThrough(call *ast.Call) ast.Expr {
	function := call.Builtin()
	switch {
	case function == nil || len(call.Args) == 0:
	case function.Class == builtins.VectorStore:
		return call.Args[len(call.Args)-1]
	case function.Class == builtins.Atomic, function.Class == builtins.AsyncCopy && len(call.Args) > 2:
		return call.Args[0]
	}
	return nil
}

// pointedSpace returns the space that a pointer leads into, which is Unqualified if its type does not tell.
func pointedSpace(pointer ast.Expr) types.Space {
	if t := pointer.Type(); t.Kind == types.Pointer || t.Kind == types.Array {
		return t.Elem.Space
	}
	return types.Unqualified
}
