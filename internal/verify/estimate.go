package verify

import (
	"math"
	"strings"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/flow"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// An estimator guesses how large expressions get under a plan. It errs upwards but proves nothing: guard zones and the
// simulator catch what it misses.
type estimator struct {
	*Kernel
	plan      *Plan
	variables map[*ast.Object]float64
	// limits holds what loops compare each variable with.
	limits map[*ast.Object][]ast.Expr
}

func newEstimator(k *Kernel, plan *Plan) *estimator {
	e := &estimator{k, plan, map[*ast.Object]float64{}, map[*ast.Object][]ast.Expr{}}
	for _, loop := range k.loops {
		ast.Inspect(loop.Cond, func(node ast.Node) bool {
			if test, ok := node.(*ast.Binary); ok && test.Op.IsComparison() {
				for _, sides := range [][2]ast.Expr{{test.X, test.Y}, {test.Y, test.X}} {
					if object := flow.NamedVariable(sides[0]); len(k.sources[object].Steps) > 0 {
						e.limits[object] = append(e.limits[object], sides[1])
					}
				}
			}
			return true
		})
	}
	return e
}

// reach returns the largest index that the kernel seems to apply to each __global pointer among its parameters.
func (e *estimator) reach() map[*ast.Object]float64 {
	most := map[*ast.Object]float64{}
	note := func(pointer ast.Expr, index float64) {
		for _, param := range e.originOf(pointer).params {
			most[param] = max(most[param], e.of(pointer)+index)
		}
	}
	isBuffer := func(x ast.Expr) bool { return x.Type().Kind == types.Pointer && x.Type().Elem.Space == types.Global }
	for _, function := range e.functions {
		ast.Inspect(function.Body(), func(node ast.Node) bool {
			switch n := node.(type) {
			case *ast.Index:
				if isBuffer(n.X) {
					note(n.X, e.of(n.Index))
				}
			case *ast.Binary:
				if isBuffer(n) {
					note(n, 0)
				}
			case *ast.Call:
				if last := len(n.Args) - 1; last > 0 && n.Builtin() != nil && isBuffer(n.Args[last]) {
					const widestVector = 16 // vloadN and vstoreN count in vectors
					note(n.Args[last], widestVector*e.of(n.Args[last-1]))
				}
			}
			return true
		})
	}
	return most
}

// of returns the magnitude of a number, or a pointer's distance from the start of its buffer.
func (e *estimator) of(x ast.Expr) float64 {
	switch x := ast.Unparen(x).(type) {
	case nil:
		return 0
	case *ast.Literal, *ast.SizeOf:
		value, _ := check.FloatValue(x)
		return math.Abs(value)
	case *ast.Ident:
		if value, known := check.IntValue(x); known {
			return math.Abs(float64(value))
		}
		return e.variable(x.Object)
	case *ast.Cast:
		return e.of(x.X)
	case *ast.Unary:
		if index, ok := ast.Unparen(x.X).(*ast.Index); ok && x.Op == token.Amp {
			return e.of(index.X) + e.of(index.Index)
		} else if x.Op != token.Star {
			return e.of(x.X)
		}
	case *ast.Conditional:
		return max(e.of(x.Then), e.of(x.Else))
	case *ast.Binary:
		return e.binary(x)
	case *ast.Member:
		if x.Lanes != nil {
			return e.of(x.X)
		} else if roleByName(x.Name.String()).isCount() {
			return float64(e.plan.Global[0])
		}
	case *ast.VectorLit:
		return e.largest(x.Args)
	case *ast.Call:
		return e.call(x)
	}
	return largestDatum
}

func (e *estimator) largest(list []ast.Expr) (most float64) {
	for _, x := range list {
		most = max(most, e.of(x))
	}
	return most
}

func (e *estimator) variable(object *ast.Object) float64 {
	if size, known := e.variables[object]; known {
		return size
	}
	sources := e.sources[object]
	e.variables[object] = e.plan.scalars[object]
	size := max(e.plan.scalars[object], e.largest(sources.Values), e.largest(e.limits[object]))
	if len(e.limits[object]) == 0 {
		for _, stepping := range sources.Steps {
			if _, op, step := flow.Stepping(stepping); op == token.Plus {
				size += max(1, e.of(step)) * float64(e.plan.Global[0]) // perhaps once in each round of a loop
			}
		}
	}
	e.variables[object] = size
	return size
}

func (e *estimator) binary(x *ast.Binary) float64 {
	a, b := e.of(x.X), e.of(x.Y)
	switch x.Op {
	case token.Plus, token.Pipe, token.Caret:
		return a + b
	case token.Star:
		return a * b
	case token.Shl:
		return a * math.Exp2(min(b, 32))
	case token.Percent, token.Amp:
		return min(a, b)
	case token.Minus, token.Slash, token.Shr:
		return a
	case token.Comma:
		return b
	}
	return 1
}

func (e *estimator) call(call *ast.Call) float64 {
	if name, d := idOf(call); name != "" {
		switch {
		case d >= len(e.plan.Global):
			return 1
		case strings.Contains(name, "global"):
			return float64(e.plan.Global[d])
		case name == "get_group_id" || name == "get_num_groups":
			return float64(e.plan.Global[d] / e.plan.Local[d])
		}
		return float64(e.plan.Local[d])
	}
	name, args := "", call.Args
	if builtin := call.Builtin(); builtin != nil {
		name = builtin.Name
	}
	switch {
	case (name == "mad24" || name == "mad" || name == "fma") && len(args) == 3:
		return e.of(args[0])*e.of(args[1]) + e.of(args[2])
	case name == "mul24" && len(args) == 2:
		return e.of(args[0]) * e.of(args[1])
	case name == "clamp" && len(args) == 3:
		return e.of(args[2])
	case name == "min" && len(args) == 2:
		return min(e.of(args[0]), e.of(args[1]))
	}
	return max(e.largest(args), largestDatum)
}
