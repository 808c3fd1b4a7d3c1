package memory

import (
	"slices"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/flow"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/analyzer/unit"
)

// maxExpansion is how many variables deep an expression is looked into.
const maxExpansion = 4

// guards tells, within one function, whether a condition is there to keep a load in bounds.
type guards struct {
	function    *unit.Decl
	definitions *flow.Definitions
	unit        *unit.Unit // nil where other functions cannot be seen
	within      load       // the load whose index is being summed
}

// protects reports whether l looks safe only where cond has the value holds.
func (g guards) protects(cond ast.Expr, holds bool, l load, depth int) bool {
	switch x := ast.Unparen(cond).(type) {
	case *ast.Ident:
		if x.Type().Kind == types.Pointer {
			return holds && sameExpr(x, l.base)
		}
		if value := g.definitions.Value(x); value != nil && depth < maxExpansion && g.protects(value, holds, l, depth+1) {
			return true
		}
		return holds && x.Type().IsInteger() && g.excludes(g.sumOf(x), l)
	case *ast.Cast:
		return g.protects(x.X, holds, l, depth)
	case *ast.VectorLit:
		return len(x.Args) == 1 && g.protects(x.Args[0], holds, l, depth)
	case *ast.Call:
		builtin := x.Builtin()
		return builtin != nil && len(x.Args) == 1 && builtin.Class != builtins.Pure && builtin.Class != builtins.WorkItem &&
			g.protects(x.Args[0], holds, l, depth)
	case *ast.Conditional: // the usual way to make a mask
		otherwise, known := check.IntValue(x.Else)
		return known && g.protects(x.Cond, holds == (otherwise == 0), l, depth)
	case *ast.Unary:
		return x.Op != token.Star && g.protects(x.X, holds == (x.Op != token.Not && x.Op != token.Tilde), l, depth)
	case *ast.Binary:
		switch x.Op {
		case token.AndAnd, token.OrOr:
			return holds == (x.Op == token.AndAnd) && (g.protects(x.X, holds, l, depth) || g.protects(x.Y, holds, l, depth))
		case token.Amp, token.Pipe:
			_, isMask := check.IntValue(x.Y)
			return !isMask && holds == (x.Op == token.Amp) && (g.protects(x.X, holds, l, depth) || g.protects(x.Y, holds, l, depth))
		}
		return x.Op.IsComparison() && g.compares(x, holds, l)
	}
	return false
}

func (g guards) compares(x *ast.Binary, holds bool, l load) bool {
	equality := x.Op == token.Equal || x.Op == token.NotEqual
	if equality && holds == (x.Op == token.Equal) {
		return false
	}
	if x.X.Type().Kind == types.Pointer || x.Y.Type().Kind == types.Pointer {
		if equality && (sameExpr(x.X, l.base) && flow.NamedVariable(x.Y) == nil || sameExpr(x.Y, l.base) && flow.NamedVariable(x.X) == nil) {
			return true // against null
		}
	} else if x.X.Type().Lane().IsFloat() || x.Y.Type().Lane().IsFloat() {
		return false
	}
	// Bring it to "slack >= 0".
	var slack sum
	sign := int64(1)
	if !equality && holds != (x.Op == token.Greater || x.Op == token.GreaterEqual) {
		sign = -1
	}
	g.add(&slack, x.X, sign, 0)
	g.add(&slack, x.Y, -sign, 0)
	if equality {
		return g.excludes(slack, l)
	}
	if holds == (x.Op == token.Greater || x.Op == token.Less) {
		slack.constant--
	}
	index := g.indexOf(l)
	return g.boundsBelow(slack, index) || g.boundsAbove(slack, index, l)
}

// excludes reports whether "difference != 0" keeps l off the neighbour beyond the first or last element.
func (g guards) excludes(difference sum, l load) bool {
	index := g.indexOf(l)
	return slices.ContainsFunc(difference.terms, func(t term) bool {
		if index.factor(t.of) <= 0 {
			return false
		}
		if difference.constant == 0 && difference.leaves() == 1 {
			return index.subtracts()
		}
		return index.constant > 0 || index.constant == 0 && t.factor*difference.constant > 0 && difference.leaves() == 1 // -1 for "none"
	})
}

// boundsBelow reports whether the guard is what keeps the index from being negative.
func (g guards) boundsBelow(slack, index sum) bool {
	if !slices.ContainsFunc(slack.terms, func(t term) bool { return t.factor > 0 && index.factor(t.of) > 0 }) {
		return false
	}
	if slack.constant == 0 && slack.leaves() == 1 { // "i >= 0" is only written where i may be negative
		return true
	}
	if slack.leaves() == 1 && index.leaves() == 1 && index.terms[0].factor == 1 && slack.terms[0].factor == 1 {
		return index.constant < 0 && slack.constant >= index.constant
	}
	return index.constant < 0 && slack.constant < 0 ||
		slices.ContainsFunc(index.terms, func(t term) bool { return t.factor < 0 && (slack.factor(t.of) < 0 || slack.constant < 0) })
}

// boundsAbove reports whether the guard is what keeps the index from passing the end.
func (g guards) boundsAbove(slack, index sum, l load) bool {
	if !slices.ContainsFunc(slack.terms, func(t term) bool { return t.factor < 0 && index.factor(t.of) > 0 && !g.isSetting(t.of) }) {
		return false
	}
	fixed := !slices.ContainsFunc(slack.terms, func(t term) bool { return t.factor > 0 })
	if array := l.base.Type(); array.Kind == types.Array && array.Len != types.UnknownLen {
		return fixed && slack.constant+index.constant == array.Len-1
	}
	// A bound as small as a vector's width picks lanes or edge cases, and is no buffer's length.
	return !fixed || slack.constant >= 15
}

// isSetting reports whether x is a kernel's argument or a host's constant, and so the same for every load.
func (g guards) isSetting(x ast.Expr) bool {
	name, ok := x.(*ast.Ident)
	return ok && (name.Object.Kind == ast.Assumed || name.Object.Kind == ast.Parameter && g.function.Function.Kernel)
}

// A sum is a constant plus multiples of other expressions. A variable is a term, and so is each term of its value.
// Of a product only the signs are kept, taking each factor as positive.
type sum struct {
	constant int64
	terms    []term
}

type term struct {
	of       ast.Expr
	factor   int64
	expanded bool // it is a variable whose own terms are in the sum too
}

func (s *sum) factor(x ast.Expr) (total int64) {
	for _, t := range s.terms {
		if sameExpr(t.of, x) {
			total += t.factor
		}
	}
	return total
}

func (s *sum) leaves() (count int) {
	for _, t := range s.terms {
		if !t.expanded {
			count++
		}
	}
	return count
}

func (s *sum) subtracts() bool {
	return s.constant < 0 || slices.ContainsFunc(s.terms, func(t term) bool { return t.factor < 0 })
}

func (g guards) sumOf(x ast.Expr) (s sum) {
	g.add(&s, x, 1, 0)
	return s
}

func (g guards) indexOf(l load) sum {
	g.within = l
	s := g.sumOf(l.index)
	if _, isName := ast.Unparen(l.base).(*ast.Ident); !isName || l.index == nil {
		g.add(&s, l.base, 1, 0)
	}
	return s
}

func (g guards) add(s *sum, x ast.Expr, factor int64, depth int) {
	if x == nil {
		return
	}
	x = g.within.argument(x)
	if value, known := check.IntValue(x); known {
		s.constant += factor * value
		return
	}
	x = ast.Unparen(x)
	switch n := x.(type) {
	case *ast.Ident:
		if value := g.definitions.Value(n); value != nil && depth < maxExpansion && len(s.terms) < 64 {
			s.terms = append(s.terms, term{x, factor, true})
			g.add(s, value, factor, depth+1)
			return
		}
	case *ast.Cast:
		g.add(s, n.X, factor, depth)
		return
	case *ast.Unary:
		if element, ok := ast.Unparen(n.X).(*ast.Index); ok && n.Op == token.Amp {
			g.add(s, element.Index, factor, depth)
			return
		}
	case *ast.Call:
		if builtin := n.Builtin(); builtin != nil && (builtin.Name == "mul24" || builtin.Name == "mad24") && len(n.Args) >= 2 {
			g.addProduct(s, n.Args[0], n.Args[1], factor, depth)
			for _, addend := range n.Args[2:] {
				g.add(s, addend, factor, depth)
			}
			return
		}
	case *ast.Binary:
		switch n.Op {
		case token.Plus, token.Minus:
			g.add(s, n.X, factor, depth)
			if n.Op == token.Minus {
				factor = -factor
			}
			g.add(s, n.Y, factor, depth)
			return
		case token.Star:
			g.addProduct(s, n.X, n.Y, factor, depth)
			return
		}
	}
	s.terms = append(s.terms, term{of: x, factor: factor})
}

func (g guards) addProduct(s *sum, a, b ast.Expr, factor int64, depth int) {
	if value, known := check.IntValue(a); known {
		g.add(s, b, factor*value, depth)
	} else if value, known := check.IntValue(b); known {
		g.add(s, a, factor*value, depth)
	} else {
		g.add(s, a, factor, depth)
		g.add(s, b, factor, depth)
	}
}
