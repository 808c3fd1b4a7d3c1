package uniform

import (
	"slices"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/flow"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/unit"
)

const (
	stepBudget = 1_000_000
	deepest    = 24 // calls within calls
	mostSyncs  = 8  // listed for one branch
)

// An analysis is one walk of a root.
type analysis struct {
	program *flow.Program
	root    *flow.Root
	ids     Variance // the local and global ids that vary
	result  *Result  // nil while only the shape is sought
	shown   Variance // the local ids that reached an address or a branch
	steps   int
	// warps holds the powers of two by which a local id is cut up, and groupSizes those by which a global id is.
	warps, groupSizes int64

	chain  []Step
	calls  []*ast.Call
	causes []cause
	listed map[*ast.Call]bool // the result's Barriers
	ahead  map[*ast.Call]bool // the root's own calls that synchronize and were not met yet
	frame
}

// A frame is the state within one call.
type frame struct {
	vars   state
	value  fact // what it returns
	causes int  // how many causes the caller had
	loop   *target
	breaks *target
	labels map[token.Name]state // the state at the gotos seen so far
}

// A state holds a fact for each variable. It is nil where code cannot be reached.
type state []fact

// merge joins other into s, and reports whether that added anything.
func (s *state) merge(other state) (changed bool) {
	if *s == nil {
		*s = slices.Clone(other)
		return other != nil
	}
	for i, f := range other {
		if old := (*s)[i]; f.Variance&^old.Variance != 0 {
			(*s)[i], changed = join(old, f), true
		}
	}
	return changed
}

// A target is a loop or switch that break and continue lead out of.
type target struct {
	depth             int // of the branches around it
	broken, continued state
}

// A cause is a branch that differs between work-items, and still keeps some of them away.
type cause struct {
	fact
	branch ast.Stmt
	cond   ast.Expr
	// exit is nil while the branch encloses the code. Otherwise the cause lasts until the exit's target is reached.
	exit   ast.Stmt
	target *target
	depth  int // of the varying branches around it, itself included
	calls  int // that lead to it
}

func newAnalysis(program *flow.Program, root *flow.Root, varies [3]bool) *analysis {
	a := &analysis{program: program, root: root, steps: stepBudget, chain: make([]Step, 1, 32)}
	for d, on := range varies {
		if on {
			a.ids |= (local0 | global0) << d
		}
	}
	return a
}

func (a *analysis) run() {
	function := a.root.Function
	a.vars = make(state, function.Info().Slots+1)
	for i := range function.Function.Declarator.Params() {
		a.vars[i].Variance = Input
	}
	if a.result == nil {
		a.stmt(function.Body())
		return
	}
	a.ahead = map[*ast.Call]bool{}
	for _, call := range function.Info().Calls {
		if effects, _ := a.program.EffectsOfCall(call); effects.Any(flow.Syncs) {
			a.ahead[call] = true
		}
	}
	// Most of a kernel often lies after its last barrier.
	for _, stmt := range function.Body().Stmts {
		if len(a.ahead) > 0 {
			a.stmt(stmt)
		}
	}
}

// enter follows a call, and returns the result and the final state of the parameters.
func (a *analysis) enter(call *ast.Call, function *unit.Decl, args []fact) (fact, state) {
	caller := a.frame
	vars := make(state, function.Info().Slots+1)
	a.frame = frame{vars: vars, causes: len(a.causes)}
	for i, param := range function.Function.Declarator.Params() {
		if i < len(args) && param.Declarator.Object != nil {
			vars[param.Declarator.Object.Slot] = a.explained(args[i], call.Args[i], param.Declarator.Object)
		}
	}
	a.calls, a.steps = append(a.calls, call), a.steps-len(vars)/8
	a.stmt(function.Body())
	value, final := a.value, a.vars
	a.causes, a.calls, a.frame = a.causes[:a.frame.causes], a.calls[:len(a.calls)-1], caller
	return value, final
}

func (a *analysis) stmt(stmt ast.Stmt) {
	if a.steps--; a.steps < 0 {
		return
	}
	switch s := stmt.(type) {
	case *ast.Block:
		for _, inner := range s.Stmts {
			a.stmt(inner)
		}
	case *ast.Label:
		a.vars.merge(a.labels[s.Name.Name])
		a.forget(func(c cause) bool {
			jump, ok := c.exit.(*ast.Jump)
			return ok && jump.Label.Name == s.Name.Name
		})
	default:
		if a.vars != nil {
			a.reached(stmt)
		}
	}
}

func (a *analysis) reached(stmt ast.Stmt) {
	switch s := stmt.(type) {
	case *ast.ExprStmt:
		a.expr(s.X)
	case *ast.Declaration:
		for _, d := range s.Declarators {
			if d.Object != nil && isPrivate(d.Object) {
				f := a.expr(d.Init)
				a.set(d.Object, a.explained(f, d, d.Object))
			}
		}
	case *ast.If:
		a.choose(s, s.Cond, func() { a.stmt(s.Then) }, func() { a.stmt(s.Else) })
	case *ast.Loop:
		a.repeat(s)
	case *ast.Switch:
		a.dispatch(s)
	case *ast.Return:
		a.value = join(a.value, join(a.expr(s.X), a.control(true)))
		a.leave(s, nil, 0)
	case *ast.Jump:
		a.jump(s)
	case *ast.Asm:
		for _, output := range s.Outputs {
			a.assign(output, fact{Variance: Host | Blurred}, output) // it may be the hardware's own id
		}
	case *ast.HostStmt:
		// It may be the head of a loop.
		loop, breaks, own := a.loop, a.breaks, &target{depth: a.depth()}
		before := slices.Clone(a.vars)
		a.loop, a.breaks = own, own
		a.stmt(s.Body)
		a.loop, a.breaks = loop, breaks
		a.forget(func(c cause) bool { return c.target == own })
		a.vars.merge(before)
	}
}

// depth returns how many varying branches enclose the code.
func (a *analysis) depth() (depth int) {
	for _, c := range a.causes {
		if c.exit == nil {
			depth++
		}
	}
	return depth
}

// under runs code that a condition decides on.
func (a *analysis) under(f fact, branch ast.Stmt, cond ast.Expr, code func()) {
	a.shown |= f.Variance & Local
	if !f.varies() {
		code()
		return
	}
	a.causes = append(a.causes, cause{fact: f, branch: branch, cond: cond, depth: a.depth() + 1, calls: len(a.calls)})
	at := len(a.causes) - 1
	a.steps -= at
	code()
	for at = min(at, len(a.causes)-1); a.causes[at].exit != nil; { // a label may have ended causes before it
		at--
	}
	a.causes = slices.Delete(a.causes, at, at+1)
}

func (a *analysis) choose(branch ast.Stmt, cond ast.Expr, then, otherwise func()) fact {
	f := a.expr(cond)
	if f.Variance == 0 {
		if value, known := check.IntValue(cond); known && value != 0 {
			then()
			return f
		} else if known {
			otherwise()
			return f
		}
	}
	a.steps -= len(a.vars) / 16
	a.under(f, branch, cond, func() {
		other, before := slices.Clone(a.vars), len(a.causes)
		then()
		// Work-items that left in one arm were never in the other.
		before = min(before, len(a.causes))
		left := slices.Clone(a.causes[before:])
		a.vars, other, a.causes = other, a.vars, a.causes[:before]
		otherwise()
		a.causes = append(a.causes, left...)
		if a.vars == nil {
			a.vars = other
		} else {
			a.vars.merge(other)
		}
	})
	return f
}

func (a *analysis) repeat(s *ast.Loop) {
	a.stmt(s.Init)
	loop, breaks, own := a.loop, a.breaks, &target{depth: a.depth()}
	a.loop, a.breaks = own, own
	head, done := slices.Clone(a.vars), state(nil)
	always, known := int64(1), true
	if s.Cond != nil {
		always, known = check.IntValue(s.Cond)
	}
	var f fact
	test := func() {
		if a.vars != nil {
			a.under(f, s, s.Cond, func() { f = join(f, a.expr(s.Cond)) })
		}
		if !known || always == 0 {
			done.merge(a.vars)
		}
		if known && always == 0 {
			a.vars = nil
		}
	}
	for again := true; again && a.steps > 0; {
		causes, before := len(a.causes), f.Variance
		if s.Keyword != token.Do {
			test()
			before = f.Variance
		}
		a.under(f, s, s.Cond, func() {
			a.stmt(s.Body)
			a.vars.merge(own.continued)
			a.forget(func(c cause) bool { return c.target == own && c.exit.(*ast.Jump).Keyword == token.Continue })
			if a.vars != nil {
				a.expr(s.Post)
			}
		})
		if s.Keyword == token.Do {
			test()
		}
		a.steps -= len(head) / 16
		again = a.vars != nil && (head.merge(a.vars) || len(a.causes) > causes || f.Variance != before)
		a.vars = append(a.vars[:0], head...)
	}
	a.loop, a.breaks = loop, breaks
	a.forget(func(c cause) bool { return c.target == own })
	done.merge(own.broken)
	a.vars = done
}

func (a *analysis) dispatch(s *ast.Switch) {
	body, ok := s.Body.(*ast.Block)
	if !ok {
		return
	}
	f := a.expr(s.Tag)
	f.Variance |= Equality
	tag, known := check.IntValue(s.Tag)
	breaks, own, entry := a.breaks, &target{}, a.vars
	a.breaks, a.vars = own, nil
	a.under(f, s, s.Tag, func() {
		own.depth = a.depth()
		for _, stmt := range body.Stmts {
			label, isCase := stmt.(*ast.Case)
			if !isCase {
				a.stmt(stmt)
				continue
			}
			if known && label.Value != nil && label.To == nil {
				if value, known := check.IntValue(label.Value); known && value != tag {
					continue
				}
			}
			a.vars.merge(entry)
		}
	})
	a.breaks = breaks
	a.forget(func(c cause) bool { return c.target == own })
	a.vars.merge(own.broken)
	a.vars.merge(entry)
}

func (a *analysis) jump(s *ast.Jump) {
	switch {
	case s.Keyword == token.Break && a.breaks != nil:
		a.breaks.broken.merge(a.vars)
		a.leave(s, a.breaks, a.breaks.depth)
	case s.Keyword == token.Continue && a.loop != nil:
		a.loop.continued.merge(a.vars)
		a.leave(s, a.loop, a.loop.depth)
	case s.Keyword == token.Goto:
		if a.labels == nil {
			a.labels = map[token.Name]state{}
		}
		// A jump back keeps no work-item from what follows.
		if at := a.labels[s.Label.Name]; a.isAhead(s.Label.Name, s) {
			at.merge(a.vars)
			a.labels[s.Label.Name] = at
			a.leave(s, nil, 0)
		}
	}
}

// isAhead reports whether a goto's label comes after it.
func (a *analysis) isAhead(label token.Name, jump *ast.Jump) (ahead bool) {
	function, passed := a.root.Function, false
	if n := len(a.calls); n > 0 {
		function = flow.CalledDefinition(a.program.Unit, a.calls[n-1])
	}
	ast.Inspect(function.Body(), func(node ast.Node) bool {
		a.steps--
		passed = passed || node == jump
		if l, ok := node.(*ast.Label); ok && l.Name.Name == label {
			ahead = passed
		}
		_, isExpr := node.(ast.Expr)
		return !isExpr
	})
	return ahead
}

// leave ends a path. The branches that lead to the exit, from depth on, keep work-items away until its target.
func (a *analysis) leave(exit ast.Stmt, to *target, depth int) {
	a.vars = nil
	for _, c := range a.causes[a.frame.causes:] {
		a.steps -= len(a.causes)
		outlasts := c.exit != nil && c.target != nil && (to == nil || c.target.depth >= to.depth && c.target == a.loop && a.loop == to)
		if !outlasts && (c.exit != nil || c.depth <= depth) {
			continue
		}
		// A loop's own condition still applies where a break or continue leads.
		if _, isLoop := c.branch.(*ast.Loop); isLoop && to != nil {
			continue
		}
		c.exit, c.target = exit, to
		if !slices.ContainsFunc(a.causes, func(old cause) bool { return old.cond == c.cond && old.exit == exit && old.Variance == c.Variance }) {
			a.causes = append(a.causes, c)
		}
	}
}

// forget ends the causes of this call that match.
func (a *analysis) forget(ended func(cause) bool) {
	own := slices.DeleteFunc(a.causes[a.frame.causes:], func(c cause) bool { return c.exit != nil && ended(c) })
	a.causes = a.causes[:a.frame.causes+len(own)]
}

// control returns what the branches of this call add to a value that is assigned here. Work-items that have returned
// never read a variable again, so they matter only to the result.
func (a *analysis) control(returning bool) (f fact) {
	if a.result == nil {
		return f // only what an address is made of shows the shape
	}
	for _, c := range a.causes[a.frame.causes:] {
		if _, returned := c.exit.(*ast.Return); !returned || returning {
			f = join(f, c.fact)
		}
	}
	return f
}
