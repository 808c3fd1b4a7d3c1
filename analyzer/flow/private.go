package flow

import (
	"slices"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/analyzer/unit"
)

// A PrivateFrame describes the arrays and structs that one function keeps in private memory.
// Scalars and vectors are left out: they live in registers, which the compiler reuses.
type PrivateFrame struct {
	// Peak is the largest set of objects that are in scope together.
	Peak *PrivateScope
	// Calls lists, for each function called, the call with the most in scope.
	Calls []PrivateCall
	// Partial says that the size of some object depends on the host, and is left out.
	Partial bool
}

// A PrivateScope is an object together with those in scope where it is declared. The nil scope is empty.
type PrivateScope struct {
	Object *ast.Object
	Size   int64
	Outer  *PrivateScope
	total  int64
}

// Bytes returns the size of all objects in s.
func (s *PrivateScope) Bytes() int64 {
	if s == nil {
		return 0
	}
	return s.total
}

// A PrivateCall is a call, and what is in scope there.
type PrivateCall struct {
	Call  *ast.Call
	Scope *PrivateScope
}

// PrivateSize returns the bytes that an object takes, if it is a private array or struct; otherwise 0.
func PrivateSize(object *ast.Object) (bytes int64, known bool) {
	t := object.Type
	if object.Kind != ast.Variable || t.Space != types.Private || t.Kind != types.Array && !t.IsRecord() {
		return 0, true
	}
	if bytes, known = t.Size(); !known {
		return 0, false
	}
	return bytes, true
}

// PrivateFrameOf describes a function. Parameters are left out, since inlining removes a copy that is only read.
func PrivateFrameOf(function *unit.Decl) *PrivateFrame {
	frame, info, holds := new(PrivateFrame), function.Info(), false
	for _, object := range info.Objects {
		bytes, known := PrivateSize(object)
		holds, frame.Partial = holds || bytes > 0, frame.Partial || !known
	}
	seen := map[*ast.Object]int{}
	note := func(call *ast.Call, scope *PrivateScope) {
		if call.Callee == nil || call.Callee.Kind != ast.Func {
			return
		}
		if i, ok := seen[call.Callee]; !ok {
			seen[call.Callee] = len(frame.Calls)
			frame.Calls = append(frame.Calls, PrivateCall{call, scope})
		} else if scope.Bytes() > frame.Calls[i].Scope.Bytes() {
			frame.Calls[i] = PrivateCall{call, scope}
		}
	}
	if !holds {
		for _, call := range info.Calls {
			note(call, nil)
		}
		return frame
	}
	var scope *PrivateScope
	var visit func(ast.Node) bool
	visit = func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.Block:
			outer := scope
			for _, stmt := range n.Stmts {
				ast.Inspect(stmt, visit)
			}
			scope = outer
			return false
		case *ast.Declarator:
			if n.Object == nil {
				break
			}
			if bytes, _ := PrivateSize(n.Object); bytes > 0 {
				scope = &PrivateScope{n.Object, bytes, scope, saturatedSum(scope.Bytes(), bytes)}
				if scope.total > frame.Peak.Bytes() {
					frame.Peak = scope
				}
			}
		case *ast.Call:
			note(n, scope)
		}
		return true
	}
	ast.Inspect(function.Body(), visit)
	return frame
}

func saturatedSum(a, b int64) int64 { return min(a, 1<<61) + min(b, 1<<61) }

// A PrivateChain is the chain of calls from a function along which most private memory is in use at once.
type PrivateChain struct {
	Function *unit.Decl
	Scope    *PrivateScope // what Function contributes
	Call     *ast.Call     // the call that leads to Next
	Next     *PrivateChain // or nil
	Bytes    int64         // of the whole chain
	Partial  bool          // some function that can be reached has a Partial frame
}

// PrivateChains returns the chain of each function that can be reached from roots, callees first.
func PrivateChains(u *unit.Unit, frameOf func(*unit.Decl) *PrivateFrame, roots ...*unit.Decl) []PrivateChain {
	functions := u.Reachable(roots...)
	chains := make([]PrivateChain, len(functions))
	done := make(map[*unit.Decl]*PrivateChain, len(functions))
	for i, function := range functions {
		frame, chain := frameOf(function), &chains[i]
		*chain = PrivateChain{Function: function, Scope: frame.Peak, Bytes: frame.Peak.Bytes(), Partial: frame.Partial}
		for _, call := range frame.Calls {
			next := done[u.Definition(call.Call.Callee)]
			if next == nil { // undefined, or recursive, which has its own rule
				continue
			}
			chain.Partial = chain.Partial || next.Partial
			if bytes := saturatedSum(call.Scope.Bytes(), next.Bytes); bytes > chain.Bytes {
				chain.Scope, chain.Call, chain.Next, chain.Bytes = call.Scope, call.Call, next, bytes
			}
		}
		done[function] = chain
	}
	return chains
}

// PrivateBytes returns the most private memory that a work-item of a kernel has in arrays and structs at once.
// It is a lower bound, and not exact, if the host supplies some of their sizes.
func PrivateBytes(u *unit.Unit, kernel *unit.Decl) (bytes int64, exact bool) {
	chains := PrivateChains(u, PrivateFrameOf, kernel)
	chain := chains[slices.IndexFunc(chains, func(c PrivateChain) bool { return c.Function == kernel })]
	return chain.Bytes, !chain.Partial
}
