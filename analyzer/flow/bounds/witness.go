package bounds

import (
	"slices"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/flow"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

const (
	// witnessSteps bounds the search for one access.
	witnessSteps = 60_000
	// Of a longer loop with a steady stride, only so many rounds at each end are tried.
	endRounds = 4
	// mostRounds bounds any other loop.
	mostRounds = 256
)

// A search follows the way from a function's body to one access.
type search struct {
	*checker
	path    []ast.Node
	measure func() reach
	// varies says that the index depends on a counter or an id, so that a test which is not understood may protect it.
	varies bool
	facts  map[*ast.Loop]loopFacts
}

type loopFacts struct {
	counters  []flow.Counter // those that change in one place only
	endsEarly bool
}

func (c *checker) witness(access ast.Expr, measure func() reach) {
	s := &search{checker: c, path: c.pathTo(access), measure: measure, facts: map[*ast.Loop]loopFacts{}}
	if len(s.path) < 2 || !s.isAccessed() {
		return
	}
	asked, rest := c.asked, max(c.steps-witnessSteps, 0)
	c.bound, c.steps = true, c.steps-rest
	defer func() { c.steps = max(c.steps, 0) + rest }()
	s.varies = c.passed != nil || asked != [3]bool{} || !measure().offset.known
	for _, c.group = range []int64{0, farGroup}[:1+max(c.groups[0], c.groups[1], c.groups[2])] {
		for _, c.item[2] = range c.candidates(2, asked) {
			for _, c.item[1] = range c.candidates(1, asked) {
				for _, c.item[0] = range c.candidates(0, asked) {
					if c.steps < 0 || s.follow(0) {
						return
					}
				}
			}
		}
	}
}

// candidates returns the local ids to try in a dimension: both ends first, then all others if they are few enough.
func (c *checker) candidates(d int, asked [3]bool) []int64 {
	ids := []int64{0}
	if size := c.size[d]; asked[d] && size > 1 {
		ids = append(ids, size-1)
		for id := int64(1); id < size-1 && (id < 2 || d == 0 && !asked[1] || size <= 32); id++ {
			ids = append(ids, id)
		}
	}
	return ids
}

func (c *checker) pathTo(wanted ast.Node) (path []ast.Node) {
	var descend func(ast.Node) bool
	descend = func(node ast.Node) (found bool) {
		c.steps--
		path = append(path, node)
		found = node == wanted
		ast.Inspect(node, func(child ast.Node) bool {
			found = found || child != node && c.steps > 0 && descend(child)
			return child == node && !found
		})
		if !found {
			path = path[:len(path)-1]
		}
		return found
	}
	descend(c.function.Body())
	return path
}

// isAccessed reports whether the lvalue at the end of the path is read or written, and does not just give an address.
func (s *search) isAccessed() bool {
	for i := len(s.path) - 2; i >= 0; i-- {
		inner, _ := s.path[i+1].(ast.Expr)
		switch parent := s.path[i].(type) {
		case *ast.Paren:
			continue
		case *ast.Member:
			if !parent.Arrow {
				continue
			}
		case *ast.Index:
			if parent.X == inner && inner.Type().Kind == types.Array {
				continue
			}
		case *ast.Unary:
			if parent.Op == token.Amp {
				return false
			}
		}
		return inner == nil || inner.Type().Kind != types.Array
	}
	return true
}

// follow goes down the path from one node on, and reports whether it found a witness.
func (s *search) follow(at int) bool {
	for ; at < len(s.path)-1; at++ {
		child := s.path[at+1]
		passes := true
		switch node := s.path[at].(type) {
		case *ast.Block:
			passes = s.passesExits(node, child, at)
		case *ast.If:
			passes = child == node.Cond || s.allows(node.Cond, child == node.Then)
		case *ast.Conditional:
			passes = child == node.Cond || s.allows(node.Cond, child == node.Then)
		case *ast.Binary:
			passes = child == node.X || node.Op != token.AndAnd && node.Op != token.OrOr || s.allows(node.X, node.Op == token.AndAnd)
		case *ast.Loop:
			if child != node.Init {
				return s.repeat(node, at)
			}
		case *ast.Call:
			// A host-supplied macro may take the address of its argument, or not use it.
			passes = node.Callee == nil || node.Callee.Kind != ast.Assumed
		case *ast.Selection:
			passes = child == node.Chosen
		case *ast.SizeOf, *ast.Specifiers:
			passes = false
		case *ast.HostStmt:
			passes = child == node.Body && !s.varies
		}
		if !passes || s.steps < 0 {
			return false
		}
	}
	s.asked = [3]bool{}
	r := s.measure()
	if !r.offset.isPoint() || !r.overruns() {
		return false
	}
	first := r.offset.low
	if index, ok := s.path[at].(*ast.Index); ok && index.X == r.array && index.Index.Type().Kind == types.UInt {
		first = int64(int32(first)) // an index that has wrapped around reads better as a negative one
	}
	s.found = append(s.found, Overrun{
		Access: s.path[at].(ast.Expr), Array: r.array, Length: r.length / r.element,
		First: floorDivide(first, r.element), Last: floorDivide(first+r.width-1, r.element),
		Counters: slices.Clone(s.counters), Item: s.item, HasItem: s.asked != [3]bool{}, OtherGroup: s.group != 0,
	})
	return true
}

func floorDivide(n, d int64) int64 {
	if n < 0 {
		n -= d - 1
	}
	return n / d
}

// allows reports whether a condition has the wanted outcome, or can be taken to.
func (s *search) allows(cond ast.Expr, wanted bool) bool {
	if v := s.eval(cond); v.isPoint() {
		return (v.low != 0) == wanted
	}
	switch x := ast.Unparen(cond).(type) {
	case *ast.Binary:
		if x.Op == token.AndAnd || x.Op == token.OrOr {
			if wanted == (x.Op == token.AndAnd) {
				return s.allows(x.X, wanted) && s.allows(x.Y, wanted)
			}
			return s.allows(x.X, wanted) || s.allows(x.Y, wanted)
		}
	case *ast.Unary:
		if x.Op == token.Not {
			return s.allows(x.X, !wanted)
		}
	}
	return !s.mayProtect(cond, nil)
}

// mayProtect reports whether code may have to do with the index, other than through one counter.
func (s *search) mayProtect(code ast.Node, except *ast.Object) (may bool) {
	// What a helper tests may well tell it how much it was given.
	if s.depth > 32 || s.passed != nil {
		return true
	}
	ast.Inspect(code, func(node ast.Node) bool {
		s.steps--
		switch n := node.(type) {
		case *ast.Index:
			// What an element holds says nothing of where it lies.
			return false
		case *ast.Call:
			may = may || s.varies && (flow.CallEffects(n).Any(flow.AsksItem|flow.AsksGroup) || n.Builtin() == nil)
		case *ast.Ident:
			variable := flow.NamedVariable(n)
			if n.Object.Kind == ast.Assumed {
				may = true // a test of the host's constants may rule the code out
			} else if s.varies && variable != nil && variable != except && variable.Kind == ast.Variable && !variable.Type.Lane().IsFloat() {
				init := s.onlyValue(variable)
				s.depth++
				may = may || init == nil || s.mayProtect(init, except)
				s.depth--
			}
		}
		return !may && s.steps > 0
	})
	return may
}

// passesExits reports whether a work-item gets from the start of a block, or from its case, to one of its statements.
func (s *search) passesExits(block *ast.Block, wanted ast.Node, at int) bool {
	passes := true
	var dispatch *ast.Switch
	if at > 0 {
		dispatch, _ = s.path[at-1].(*ast.Switch)
		passes = dispatch == nil
	}
	for _, stmt := range block.Stmts {
		if s.steps--; stmt == wanted {
			break
		}
		switch stmt := stmt.(type) {
		case *ast.Label:
			passes = passes || !s.varies
		case *ast.Case:
			passes = passes || dispatch != nil && s.selects(dispatch.Tag, stmt)
		default:
			passes = passes && s.fallsThrough(stmt)
		}
	}
	return passes
}

func (s *search) selects(tag ast.Expr, label *ast.Case) bool {
	if v := s.eval(tag); v.isPoint() {
		return label.Value != nil && v == s.eval(label.Value)
	}
	return !s.mayProtect(tag, nil)
}

// fallsThrough reports whether a work-item can be taken to get past a statement.
func (s *search) fallsThrough(stmt ast.Stmt) bool {
	s.steps--
	switch stmt := stmt.(type) {
	case *ast.Return, *ast.Jump:
		return false
	case *ast.Block:
		return !slices.ContainsFunc(stmt.Stmts, func(inner ast.Stmt) bool { return !s.fallsThrough(inner) })
	case *ast.If:
		then, otherwise := s.fallsThrough(stmt.Then), s.fallsThrough(stmt.Else)
		return then && otherwise || then && s.allows(stmt.Cond, true) || otherwise && s.allows(stmt.Cond, false)
	case *ast.Loop, *ast.Switch:
		return !s.varies || !s.leaves(stmt, false)
	case *ast.HostStmt, *ast.BadStmt:
		return !s.varies
	case *ast.ExprStmt:
		// A host-supplied macro that is given the index may be a check of it.
		call, ok := stmt.X.(*ast.Call)
		return !ok || !s.varies || call.Callee == nil || call.Callee.Kind != ast.Assumed || len(call.Args) == 0
	}
	return true
}

// leaves reports whether code holds a return or goto or, with breaks, a break out of the loop around it.
func (s *search) leaves(code ast.Stmt, breaks bool) (leaves bool) {
	ast.Inspect(code, func(node ast.Node) bool {
		s.steps--
		switch n := node.(type) {
		case *ast.Return, *ast.BadStmt:
			leaves = true
		case *ast.Jump:
			leaves = leaves || n.Keyword == token.Goto || n.Keyword == token.Break && breaks
		case *ast.Loop, *ast.Switch:
			if breaks {
				leaves = leaves || s.leaves(n.(ast.Stmt), false)
				return false
			}
		case ast.Expr:
			return false
		}
		return !leaves
	})
	return leaves
}

// repeat tries the rounds of a loop that are sure to be reached.
func (s *search) repeat(loop *ast.Loop, at int) bool {
	outer := len(s.counters)
	defer func() { s.counters = s.counters[:outer] }()
	var counters []flow.Counter
	facts, ok := s.facts[loop]
	if !ok {
		var before []ast.Stmt
		if block, ok := s.path[at-1].(*ast.Block); ok {
			before = block.Stmts[:slices.Index(block.Stmts, ast.Stmt(loop))]
		}
		facts.counters = slices.DeleteFunc(flow.CountersAfter(before, loop), func(c flow.Counter) bool { return !c.Steady() })
		facts.endsEarly = s.leaves(loop.Body, true)
		s.facts[loop] = facts
	}
	for _, counter := range facts.counters {
		if first := s.eval(counter.First); first.isPoint() && counter.Object.Type.IsInteger() {
			counters, s.counters = append(counters, counter), append(s.counters, Binding{counter.Object, converted(first, counter.Object.Type).low})
		}
	}
	inHead := s.path[at+1] != loop.Body
	for round := 0; round < mostRounds && s.steps > 0; round++ {
		if s.path[at+1] == loop.Cond && s.follow(at+1) {
			return true
		}
		if v := s.eval(loop.Cond); loop.Cond != nil && loop.Keyword != token.Do && (!v.isPoint() || v.low == 0) {
			// With no known bound, only a first round that starts from a constant is sure to be meant.
			return !v.isPoint() && round == 0 && !inHead && s.entersOnce(loop, counters) && s.follow(at+1)
		}
		if !inHead && s.follow(at+1) {
			return true
		}
		if len(counters) == 0 || facts.endsEarly || !s.advance(counters, s.counters[outer:], round) {
			break
		}
	}
	return false
}

func (s *search) entersOnce(loop *ast.Loop, counters []flow.Counter) bool {
	for _, counter := range counters {
		if !s.mayProtect(counter.First, nil) && !s.mayProtect(loop.Cond, counter.Object) {
			return true
		}
	}
	return !s.mayProtect(loop.Cond, nil)
}

// advance steps the counters to the next round worth trying, and reports whether their steps are known.
func (s *search) advance(counters []flow.Counter, values []Binding, round int) bool {
	for i, counter := range counters {
		step, stepType := exactly(1), counter.Object.Type
		if counter.Step != nil {
			step, stepType = s.eval(counter.Step), counter.Step.Type()
		}
		next := converted(operate(counter.Op, exactly(values[i].Value), step, counter.Object.Type, stepType), counter.Object.Type)
		if !next.isPoint() {
			return false
		}
		stride := next.low - values[i].Value
		values[i].Value = next.low
		if _, limit := counter.Limit(); round == endRounds && len(counters) == 1 && stride != 0 && (counter.Op == token.Plus || counter.Op == token.Minus) {
			if last := s.eval(limit); last.isPoint() {
				values[i].Value += max(0, (last.low-next.low)/stride-endRounds) * stride
			}
		}
	}
	return true
}
