package address

import (
	"slices"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/flow"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// A Verdict says whether an address has the alignment that a type needs.
type Verdict uint8

// The verdicts, from best to worst.
const (
	// Aligned also covers what cannot be judged: code that tests the address, and what the host supplies.
	Aligned Verdict = iota
	// Unproven depends on arguments or data.
	Unproven
	// WeakRoot is a declared object that need not be aligned well enough.
	WeakRoot
	// Strays moves from one work-item, work-group or loop round to the next by less than the alignment.
	Strays
	// Off is always Judgement.Bytes past an aligned address.
	Off
)

// A Judgement is a verdict with its evidence.
type Judgement struct {
	Verdict
	// Bytes is, modulo the alignment, the offset for Off and the stride for Strays.
	Bytes int64
	// Between names what Strays goes between: "work-item", "work-group" or "loop round".
	Between string
}

// Judge says whether the address is a multiple of align, a power of two.
func (t *Trace) Judge(align int64) Judgement {
	modulus := uint8(min(align, 128))
	var j Judgement
	rest, fixed := t.offset.remainder(modulus)
	switch s := t.offset.stray(modulus); {
	case s >= 0:
		j = Judgement{Strays, int64(t.offset.step[s] % modulus), "work-item"}
		if s >= loopRound {
			j.Between = "loop round"
		} else if s >= groupID && s != laneID {
			j.Between = "work-group"
		}
	case t.Align != 0 && t.Align < align:
		j.Verdict = WeakRoot
	case fixed && rest != 0:
		j = Judgement{Verdict: Off, Bytes: int64(rest)}
	case !fixed && !t.hosted:
		j.Verdict = Unproven
	}
	if j.Verdict != Aligned && (!t.reached() || t.tested()) {
		return Judgement{}
	}
	return j
}

// eachPlace calls visit on the expression and on each call that leads to it, and reports whether any returned true.
func (t *Trace) eachPlace(visit func(*frame, ast.Node) bool) bool {
	var at ast.Node = t.at
	for f := t.frame; f != nil; at, f = f.call, f.caller {
		if visit(f, at) {
			return true
		}
	}
	return false
}

func (t *Trace) reached() bool {
	return !t.eachPlace(func(f *frame, at ast.Node) bool { return !flow.ReachedIn(f.function, at) })
}

// tested reports whether a condition on the way may let only aligned addresses through.
func (t *Trace) tested() bool {
	parts := t.frame.named
	return t.eachPlace(func(f *frame, at ast.Node) bool {
		for _, test := range flow.TestsBefore(f.function, at) {
			if f.sifts(test, t.offset.depends, parts, 0) || t.picks(f, test) {
				return true
			}
		}
		return false
	})
}

// picks reports whether a test singles out one value of an id or counter that the address depends on.
func (t *Trace) picks(f *frame, test ast.Expr) bool {
	moves := func(x ast.Expr) bool {
		value := f.afresh(x).offset
		return value.depends&t.offset.depends != 0 && value.step != [sources]uint8{}
	}
	switch x := ast.Unparen(test).(type) {
	case *ast.Unary:
		return x.Op == token.Not && t.picks(f, x.X)
	case *ast.Binary:
		switch x.Op {
		case token.AndAnd, token.OrOr:
			return t.picks(f, x.X) || t.picks(f, x.Y)
		case token.Equal, token.NotEqual:
			return moves(x.X) || moves(x.Y)
		case token.Less, token.Greater:
			bound, known := check.IntValue(x.Y)
			return known && (bound == 1 && x.Op == token.Less || bound == 0 && x.Op == token.Greater) && moves(x.X)
		}
		return false
	case *ast.Ident:
		if value := f.definitions.Value(x); value != nil && t.picks(f, value) {
			return true
		}
	}
	return moves(test)
}

// sifts reports whether x takes the remainder or low bits of an address, or of something that goes into one.
func (f *frame) sifts(x ast.Expr, depends sourceSet, parts []*ast.Object, depth int) (found bool) {
	ast.Inspect(x, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.Ident:
			if value := f.definitions.Value(n); value != nil && depth < 4 {
				found = found || f.sifts(value, depends, parts, depth+1)
			}
		case *ast.Call: // a helper or macro of the user's may do the test
			found = found || n.Builtin() == nil && slices.ContainsFunc(n.Args, func(arg ast.Expr) bool { return f.shares(arg, depends, parts) })
		case *ast.Binary:
			found = found || (n.Op == token.Percent || n.Op == token.Amp) && f.shares(n, depends, parts)
		}
		return !found
	})
	return found
}

// shares reports whether x is made of one of the sources or variables, or of an address.
func (f *frame) shares(x ast.Expr, depends sourceSet, parts []*ast.Object) (found bool) {
	ast.Inspect(x, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.Index, *ast.Member:
			return false // data says nothing of where it lies
		case *ast.Cast:
			found = found || n.X.Type().Decay().Kind == types.Pointer && n.Type().IsInteger()
		case *ast.Ident, *ast.Call:
			start := len(f.named)
			value := f.afresh(n.(ast.Expr)).offset
			found = found || value.depends != everySource && value.depends&depends != 0 ||
				slices.ContainsFunc(f.named[start:], func(object *ast.Object) bool { return slices.Contains(parts, object) })
			return false
		}
		return !found
	})
	return found
}
