package sim

import (
	"slices"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/flow"
	"github.com/cllint/cllint/analyzer/token"
)

// A frame is the state of one call.
type frame struct {
	base   int // of its variables
	result value
	// returned holds the lanes that have left this call, and gone those that have left its callers.
	returned, gone    mask
	broken, continued mask
	jumping           []jump
	entered           origin // the guard at the call
	// exits says what decided the returns, breaks and continues that the active lanes have passed by.
	exits origin
}

// A jump holds the lanes that are on their way to a label.
type jump struct {
	label token.Name
	lanes mask
}

// alive returns the lanes that may still read a variable of this call, or of its callers.
func (m *machine) alive() mask {
	if m.depth > 0 {
		return m.all &^ m.frame.gone
	}
	return m.all &^ m.frame.returned
}

// guardOf returns what a condition adds to the guard of the code that it decides on.
func guardOf(cond, hosts origin) origin {
	if cond.any(hosts) && !cond.any(item) {
		cond |= hostTest
	}
	return cond &^ guessed
}

func (m *machine) exec(stmt ast.Stmt) {
	if m.steps--; m.steps < 0 {
		m.active = 0
		return
	}
	switch s := stmt.(type) {
	case *ast.Block:
		for _, inner := range s.Stmts {
			m.step(inner)
		}
	case *ast.ExprStmt:
		m.begin(ast.Unparen(s.X))
		if flow.IsHostStatement(s) {
			m.fence(nil, flow.LocalFence|flow.GlobalFence)
			return
		}
		m.eval(s.X)
	case *ast.Declaration:
		m.begin(nil)
		for _, d := range s.Declarators {
			if d.Object != nil {
				m.declare(d)
			}
		}
	case *ast.If:
		m.branch(s)
	case *ast.Loop:
		m.loop(s)
	case *ast.Switch:
		m.dispatch(s)
	case *ast.Return:
		m.leave(s)
	case *ast.Jump:
		switch s.Keyword {
		case token.Break:
			m.frame.broken |= m.active
		case token.Continue:
			m.frame.continued |= m.active
		default:
			m.frame.jumping = append(m.frame.jumping, jump{s.Label.Name, m.active})
		}
		m.active = 0
	case *ast.HostStmt, *ast.BadStmt, *ast.Asm:
		m.skip(s, false)
	}
}

// step runs one statement of a block, if any lane gets there.
func (m *machine) step(stmt ast.Stmt) {
	if label, ok := stmt.(*ast.Label); ok {
		m.frame.jumping = slices.DeleteFunc(m.frame.jumping, func(j jump) bool {
			m.active |= j.lanes * mask(truth(j.label == label.Name.Name))
			return j.label == label.Name.Name
		})
	} else if m.active != 0 && !m.passesOver(stmt) {
		m.exec(stmt)
	}
}

func (m *machine) begin(statement ast.Expr) {
	m.statement = statement
	m.serial++
}

func (m *machine) leave(s *ast.Return) {
	if s.X != nil {
		m.begin(nil)
		v := m.eval(s.X)
		if m.frame.returned != 0 {
			v = m.pick(m.active, v, m.frame.result)
		}
		v.from |= (m.guard&^m.frame.entered | m.frame.exits) & varying
		m.frame.result = v
	}
	m.frame.returned |= m.active
	m.active = 0
}

func (m *machine) branch(s *ast.If) {
	m.begin(nil)
	active, guard := m.active, m.guard
	holds, from := m.test(s.Cond)
	if from.any(lost) {
		m.skip(s.Then, false)
		m.skip(s.Else, false)
		return
	}
	// Invented data that sends every lane home would hide the rest of the kernel.
	if _, returns := lastStatement(s.Then).(*ast.Return); returns && m.depth == 0 && s.Else == nil && holds == active && from.any(loaded|data) && m.plan.observed == nil {
		holds, from = 0, from|data
	}
	if from.any(guessed|loaded|data) || from == global {
		m.noteBranch(s, holds, from)
	}
	m.guard |= guardOf(from, m.hosts)
	if m.active = holds; holds != 0 {
		m.exec(s.Then)
	}
	done := m.active
	if m.active = active &^ holds; m.active != 0 && s.Else != nil {
		m.exec(s.Else)
	}
	m.active |= done
	if m.active != active || from.any(data|m.hosts) && (m.regionOf(s.Then).jumps || m.regionOf(s.Else).jumps) {
		m.frame.exits |= m.guard &^ guard
	}
	m.guard = guard
}

// lastStatement returns the statement with which an arm ends.
func lastStatement(arm ast.Stmt) ast.Stmt {
	if block, ok := arm.(*ast.Block); ok && len(block.Stmts) > 0 {
		return block.Stmts[len(block.Stmts)-1]
	}
	return arm
}

// Limits on the rounds of a loop. A race between rounds shows within the first few.
const (
	usualRounds = 4
	// A loop that halves or doubles is run to its end, and so is a tiny one, which may be working out an index.
	scalingRounds = 16
	tinyLoop      = 40 // nodes
	// A loop that has had this many rounds in all, as inner loops soon do, gets the least number from then on.
	plentyRounds   = 12
	observedRounds = 300
)

func (m *machine) roundsFor(s *ast.Loop, r *region) int {
	switch {
	case s.Cond != nil && s.Cond == m.plan.observed:
		return observedRounds
	case r.scales && r.rounds < 8*plentyRounds:
		return scalingRounds
	case r.syncs && r.rounds < plentyRounds:
		return usualRounds
	case r.syncs:
		return 2
	case r.rounds >= plentyRounds || m.steps < trialSteps/4:
		return 1
	case r.shares:
		return usualRounds
	case r.nodes < tinyLoop && !r.loads:
		return scalingRounds
	}
	return 1
}

func (m *machine) loop(s *ast.Loop) {
	if s.Init != nil {
		m.exec(s.Init)
	}
	r := m.regionOf(s)
	outer, guard, limit := m.frame, m.guard, m.roundsFor(s, r)
	m.frame.broken, m.frame.continued = 0, 0
	var done mask
	phases, steady := int32(0), true
	for round := 0; m.active != 0; round++ {
		if s.Cond != nil && (round > 0 || s.Keyword != token.Do) {
			m.begin(nil)
			holds, from := m.test(s.Cond)
			if from.any(lost) {
				// A count that the host works out, as in DIV_UP(n, TILE), is taken to be at least 2.
				holds, limit = m.active, min(limit, 2*int(truth(!from.any(varying))))
			} else if round == 0 && from.any(guessed|loaded|data) {
				m.noteArm(s.Body, holds != 0, from)
			}
			if c := &m.compared; c.op == token.Less && c.x.from.any(guessed) {
				m.noteRole(c.y.from&^c.x.from, extent) // as n in "i < n; i += block"
			}
			done |= m.active &^ holds
			m.guard |= from & (varying | global | loaded | perGroup)
			if m.active = holds; holds == 0 {
				break
			}
		}
		if round >= limit {
			m.cut(s, round > 0 && steady && phases > 0, round > 0)
			break
		}
		r.rounds++
		before := m.phase
		m.exec(s.Body)
		if m.active, m.frame.continued = m.active|m.frame.continued, 0; m.active != 0 && s.Post != nil {
			m.begin(s.Post)
			m.eval(s.Post)
		}
		steady, phases = steady && (round == 0 || m.phase-before == phases), m.phase-before
	}
	m.active |= done | m.frame.broken
	m.guard, m.frame.broken, m.frame.continued = guard, outer.broken, outer.continued
	if !r.returns {
		m.frame.exits &= outer.exits
	}
}

// cut leaves a loop before its end. If each round has had the same barriers, the last round run stands for the true
// last one, so that its accesses can still race with what follows.
func (m *machine) cut(s *ast.Loop, steady, begun bool) {
	r := m.regionOf(s)
	if !steady {
		m.skip(s, begun)
		return
	}
	m.spoilChanged(r, true)
	m.unobserve(r)
	// Which lanes a guard lets through may change from round to round.
	for i := range m.memories {
		memory := &m.memories[i]
		for j := range memory.events {
			if e := &memory.events[j]; e.phase == m.phase && e.guard.any(item) {
				e.lanes = 0
			}
		}
	}
}

func (m *machine) dispatch(s *ast.Switch) {
	m.begin(nil)
	tag := m.integer(m.eval(s.Tag))
	body, ok := s.Body.(*ast.Block)
	m.observe(s.Tag, 0, tag.from|lost)
	if !ok || tag.from.any(lost) {
		m.skip(s, false)
		return
	}
	entry, guard, broken := m.active, m.guard, m.frame.broken
	matches := func(label *ast.Case) mask {
		n, known := check.IntValue(label.Value)
		if !known || label.To != nil {
			return 0
		}
		m.active = entry
		m.noteComparison(token.Equal, &tag, &value{n: n})
		equal := m.arithmetic(token.Equal, tag, number(n, 0))
		return m.nonzero(&equal)
	}
	unmatched, hasDefault := entry, false
	for _, stmt := range body.Stmts {
		if label, ok := stmt.(*ast.Case); ok && label.Value != nil {
			m.steps--
			matched := matches(label)
			if unmatched &^= matched; tag.from.any(guessed|loaded) && m.regionOf(body).shares {
				m.wishFor(label, matched != 0)
			}
		}
	}
	m.active, m.guard, m.frame.broken = 0, guard|guardOf(tag.from, m.hosts), 0
	for _, stmt := range body.Stmts {
		if label, ok := stmt.(*ast.Case); !ok {
			m.step(stmt)
		} else if active := m.active; label.Value == nil {
			m.active, hasDefault = active|unmatched, true
		} else {
			m.active = active | matches(label)
		}
	}
	if m.active |= m.frame.broken; !hasDefault {
		m.active |= unmatched
	}
	m.guard, m.frame.broken = guard, broken
}
