// Package address works back from a pointer to the object that it points into and its offset there, through
// variables, loops and the calls that lead to a function.
package address

import (
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/flow"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/analyzer/unit"
)

// These bound the work on one pointer. What is past them is unknown.
const (
	maxCallDepth = 8
	maxContexts  = 200
	maxSteps     = 2000
)

// An Address is the value of a pointer when its function is reached through one chain of calls.
type Address struct {
	// Root is the variable, or the kernel's pointer argument, that it points into; or nil.
	Root *ast.Object
	// Holds is the type with which what it points to was declared, or nil.
	Holds *types.Type
	// Align is the alignment of a Root that is a declared object, and else 0: offset then holds all that is known.
	Align int64

	offset offset
	// hosted says that it depends on something that the host supplies, or on an object whose alignment is not known.
	hosted bool
}

// A Trace is one way to reach an expression, and the expression's value there.
type Trace struct {
	Address
	// Calls leads from the expression's function outwards, as far as it matters.
	Calls []flow.CallSite

	frame *frame
	at    ast.Expr
}

// Each calls visit on the value of a pointer in each chain of calls that matters to it, until visit returns false.
func Each(back *flow.Backtrack, function *unit.Decl, pointer ast.Expr, visit func(*Trace) bool) {
	contexts := 0
	var explore func(calls []flow.CallSite) bool
	explore = func(calls []flow.CallSite) bool {
		inner := frames(back, function, calls)
		trace := &Trace{Address: inner.value(pointer), Calls: calls, frame: inner, at: pointer}
		outermost := function
		if len(calls) > 0 {
			outermost = calls[len(calls)-1].Function
		}
		if contexts++; !inner.needsCaller || len(calls) == maxCallDepth || len(back.Sites(outermost)) == 0 {
			return visit(trace) && contexts < maxContexts
		}
		for _, site := range back.Sites(outermost) {
			if !explore(append(calls[:len(calls):len(calls)], site)) {
				return false
			}
		}
		return true
	}
	explore(nil)
}

func frames(back *flow.Backtrack, function *unit.Decl, calls []flow.CallSite) *frame {
	inner := &frame{evaluation: new(evaluation), function: function, definitions: back.Definitions(function)}
	callee := inner
	for _, site := range calls {
		callee.call = site.Call
		callee.caller = &frame{evaluation: inner.evaluation, function: site.Function, definitions: back.Definitions(site.Function)}
		callee = callee.caller
	}
	return inner
}
