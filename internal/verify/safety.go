package verify

import (
	"fmt"
	"slices"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/flow"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/rules/concurrency"
	"github.com/cllint/cllint/rules/memory"
)

const (
	// gpuPrivateLimit is the private memory from which a kernel is kept off GPUs, whose drivers reserve it for every
	// work-item that the whole card can hold.
	gpuPrivateLimit = 64 << 10
	// mostRounds bounds a loop, with those around it, that runs on a GPU without having been seen to end.
	mostRounds = 1 << 24
)

// Hazard says why the kernel must not be launched on a GPU, or is empty. It asks the rules itself, so no selection,
// suppression or baseline can change the answer.
func (k *Kernel) Hazard() string {
	if bytes, _ := flow.PrivateBytes(k.unit, k.Decl); bytes >= gpuPrivateLimit {
		return privateHazard(bytes)
	}
	flagged := func(rule *analyzer.Analyzer) bool { return len(driver.Diagnose(k.unit, k.settings, rule, k.Decl)) > 0 }
	if flagged(concurrency.BarrierDivergence) || flagged(concurrency.BarrierAfterGuard) {
		return "not all its work-items may reach a barrier"
	}
	if len(k.loops) > 0 && flagged(memory.Uninitialized) {
		return "an uninitialised value may decide whether a loop ends"
	}
	if k.recurses {
		return "it recurses, and a GPU may have no stack for that"
	}
	if slices.ContainsFunc(k.loops, k.waits) {
		return "a loop waits for other work-items"
	}
	return ""
}

func privateHazard(bytes int64) string {
	return fmt.Sprintf("it has %d bytes of private memory", bytes)
}

// waits reports whether a loop looks like a lock or a wait for a flag. Such a loop ends on a CPU, which runs work-items
// one after another, and may deadlock a GPU. A retry loop compares with the value that it read, and is not one.
func (k *Kernel) waits(loop *ast.Loop) bool {
	if k.counted(loop) != nil {
		return false
	}
	var tests []ast.Expr
	retries, polls := false, false
	ast.Inspect(loop, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.Loop:
			tests = append(tests, n.Cond)
		case *ast.If:
			tests = append(tests, n.Cond)
		case *ast.Call:
			if builtin := n.Builtin(); builtin != nil && containsAny(builtin.Name, "cmpxchg", "compare_exchange") && len(n.Args) >= 3 {
				_, fromConstant := check.IntValue(n.Args[1])
				_, toConstant := check.IntValue(n.Args[2])
				retries = retries || !fromConstant && !toConstant
			}
		}
		return true
	})
	seen := map[*ast.Object]bool{}
	var visit func(ast.Node) bool
	visit = func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.Ident:
			if !seen[n.Object] {
				seen[n.Object] = true
				for _, value := range k.sources[n.Object].Values {
					ast.Inspect(value, visit)
				}
			}
		case *ast.Call:
			if callee := flow.CalledDefinition(k.unit, n); callee != nil && !seen[callee.Function] {
				seen[callee.Function] = true
				ast.Inspect(callee.Body(), visit)
			}
			polls = polls || n.Builtin() != nil && n.Builtin().Class == builtins.Atomic && !takesTicket(n)
		}
		if x, ok := node.(ast.Expr); ok && x.Type() != nil && x.Type().Volatile {
			polls = polls || x.Type().Space == types.Global || x.Type().Space == types.Local
		}
		return !polls
	}
	for _, test := range tests {
		ast.Inspect(test, visit)
	}
	return polls && !retries
}

// takesTicket reports whether an atomic call advances a counter, as a work queue does.
func takesTicket(call *ast.Call) bool {
	if len(call.Args) > 1 {
		if amount, known := check.IntValue(call.Args[1]); known && amount == 0 {
			return false
		}
	}
	return containsAny(call.Builtin().Name, "inc", "add")
}

// Ends reports whether the source alone shows that the kernel soon ends under a plan.
func (k *Kernel) Ends(plan *Plan) bool {
	for name := range plan.options.Given.Args {
		if slices.ContainsFunc(k.params, func(param *ast.Object) bool { return param.Name.String() == name && k.uses[param].advances }) {
			return false // only an invented step is known to be positive
		}
	}
	e, rounds := newEstimator(k, plan), map[*ast.Loop]float64{}
	for _, loop := range k.loops {
		counter := k.counted(loop)
		if counter == nil {
			return false
		}
		_, limit := counter.Limit()
		rounds[loop] = e.of(counter.First) + e.of(limit) + 1
	}
	return !k.jumps && !k.recurses && k.deepest(rounds) <= mostRounds
}

// fixedRounds returns the rounds of the kernel's longest nest of loops whose bounds are constants.
func (k *Kernel) fixedRounds() float64 {
	rounds := map[*ast.Loop]float64{}
	for _, loop := range k.loops {
		rounds[loop] = 1
		for _, counter := range flow.Counters(loop) {
			if _, _, n, known := counter.Rounds(); known {
				rounds[loop] = float64(n)
			}
		}
	}
	return k.deepest(rounds)
}

// deepest returns the largest product of the rounds of loops that lie within one another, through calls too.
func (k *Kernel) deepest(rounds map[*ast.Loop]float64) float64 {
	// Callees come first, so the cost of a call is known when it is met.
	costs := map[*ast.Object]float64{}
	var cost func(root ast.Node) float64
	cost = func(root ast.Node) float64 {
		most := 1.0
		ast.Inspect(root, func(node ast.Node) bool {
			if loop, ok := node.(*ast.Loop); ok {
				most = max(most, rounds[loop]*cost(loop.Body))
				return false
			} else if call, ok := node.(*ast.Call); ok {
				if callee := flow.CalledDefinition(k.unit, call); callee != nil {
					most = max(most, costs[callee.Function])
				}
			}
			return true
		})
		return most
	}
	for _, function := range k.functions {
		costs[function.Function] = cost(function.Body())
	}
	return costs[k.Decl.Function]
}

// counted returns the counter that moves in every round towards a fixed limit which it cannot miss, or nil.
func (k *Kernel) counted(loop *ast.Loop) *flow.Counter {
	if value, known := check.IntValue(loop.Cond); loop.Cond != nil && known && value == 0 {
		return &flow.Counter{Loop: loop}
	}
	for _, c := range flow.Counters(loop) {
		op, limit := c.Limit()
		t := c.Object.Type
		size, _ := t.Size()
		if limit == nil || c.First == nil || !t.IsInteger() || size < 4 || !k.steady(limit) || !k.steady(c.First) || !k.positive(c.Step) {
			continue
		}
		first, firstKnown := check.IntValue(c.First)
		bound, boundKnown := check.IntValue(limit)
		step, _ := check.IntValue(c.Step)
		stopsAboveZero := boundKnown && (op == token.Greater && bound >= 0 || op == token.GreaterEqual && bound > 0)
		rises, falls := op == token.Less || op == token.LessEqual, op == token.Greater || op == token.GreaterEqual
		switch {
		case loop.Post == nil: // a continue could skip a step in the body
		case c.Op == token.Plus && rises,
			c.Op == token.Minus && falls && (!t.IsUnsigned() && !limit.Type().IsUnsigned() || c.Step == nil && stopsAboveZero),
			(c.Op == token.Shr || c.Op == token.Slash && step > 1) && stopsAboveZero,
			(c.Op == token.Shl || c.Op == token.Star && step > 1) && rises && firstKnown && first > 0:
			return &c
		}
	}
	return nil
}

// steady reports whether a loop's limit stays put and cannot have wrapped around to a huge number.
func (k *Kernel) steady(x ast.Expr) bool {
	steady, seen := true, map[*ast.Object]bool{}
	var visit func(ast.Node) bool
	visit = func(node ast.Node) bool {
		expr, ok := node.(ast.Expr)
		if !ok {
			return false
		} else if _, known := check.IntValue(expr); known {
			return false
		}
		switch n := node.(type) {
		case *ast.Binary:
			steady = steady && (n.Op != token.Minus || !n.Type().IsUnsigned())
		case *ast.Call:
			steady = steady && n.Builtin() != nil && n.Builtin().Class != builtins.Reinterpretation
		case *ast.Ident:
			if sources := k.sources[n.Object]; !seen[n.Object] {
				seen[n.Object] = true
				steady = steady && !sources.Hidden && (len(sources.Steps) == 0 || k.isCounter(n.Object))
				for _, value := range sources.Values {
					ast.Inspect(value, visit)
				}
			}
		}
		return steady
	}
	ast.Inspect(x, visit)
	return steady && !k.originOf(x).memory
}

func (k *Kernel) isCounter(object *ast.Object) bool {
	return len(k.sources[object].Steps) == 1 && slices.ContainsFunc(k.loops, func(loop *ast.Loop) bool {
		stepped, _, _ := flow.Stepping(loop.Post)
		return stepped == object
	})
}

// positive reports whether a step, which is nil for ++ and --, is at least 1 with invented arguments.
func (k *Kernel) positive(step ast.Expr) bool {
	if step == nil {
		return true
	} else if value, known := check.IntValue(step); known {
		return value > 0
	}
	switch x := k.copied(step).(type) {
	case *ast.Ident:
		return k.uses[x.Object] != nil && x.Type().IsInteger()
	case *ast.Call:
		name, _ := idOf(x)
		return containsAny(name, "_size", "_num_")
	case *ast.Binary:
		return (x.Op == token.Star || x.Op == token.Plus) && k.positive(x.X) && k.positive(x.Y)
	}
	return false
}
