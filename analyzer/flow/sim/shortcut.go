package sim

import (
	"slices"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// Most of a kernel is floating-point arithmetic, of which a trial needs only to know which lanes agree on the result.
// Where that touches no memory in which races are sought, a digest of its variables tells as much, for far less work.
// It may tell lanes apart that agree, so the sparse trials, which confirm that stored values differ, take no shortcut.

// A shortcut lists what an expression is made of.
type shortcut struct {
	first, count int32 // its variables, in machine.inputs
	loads        bool  // it reads memory or an image
	usable       bool
}

// evalAs evaluates an expression for a variable of type t.
func (m *machine) evalAs(x ast.Expr, t *types.Type) value {
	switch x.(type) {
	case *ast.Binary, *ast.Call, *ast.Conditional, *ast.Paren, *ast.VectorLit, *ast.Index:
		if t.Lane().IsFloat() && m.plan.style < sparse {
			if s := m.shortcutOf(x); s.usable {
				return m.take(s)
			}
		}
	}
	return m.eval(x)
}

// passesOver reports whether a long trial can leave out a statement that only stirs data, as the rounds of a hash do.
func (m *machine) passesOver(stmt ast.Stmt) bool {
	if _, declares := stmt.(*ast.Declaration); declares || m.steps > trialSteps*7/8 || m.plan.style >= sparse {
		return false
	}
	r := m.regionOf(stmt)
	if r.shares || r.syncs || r.syncsSubGroup || r.jumps || r.wild {
		return false
	}
	for _, c := range r.changes {
		if index, ok := m.variableOf(c.object); !ok || c.indirect || m.vars[index].value.from&varying != data || m.vars[index].value.hasParts() {
			return false
		}
	}
	m.trial.hasty = true
	return true
}

func (m *machine) shortcutOf(x ast.Expr) shortcut {
	s, ok := m.shortcuts[x]
	if !ok {
		s.first = int32(len(m.inputs))
		s.usable = m.gather(x, &s)
		s.count = int32(len(m.inputs)) - s.first
		m.shortcuts[x] = s
	}
	return s
}

func (m *machine) take(s shortcut) value {
	m.trial.hasty = true
	v := value{kind: opaque, n: int64(s.first)}
	for _, object := range m.inputs[s.first:][:s.count] {
		index, _ := m.variableOf(object)
		input := m.vars[index].value
		if input.kind == pointer && input.ref < 0 && int(^input.ref) < len(m.vars) {
			input = m.vars[^input.ref].value
		}
		// One operand that differs in every lane makes the result do so.
		if v.lanes != 0 && v.from.any(data) && !input.hasParts() {
			v.from |= input.from
		} else {
			v = m.blend(v, input, 0)
		}
	}
	switch {
	case s.loads && v.from.any(varying):
		m.usesGlobal = m.usesGlobal || v.from.any(global)
		v.from = v.from&(global|loaded) | data
	case s.loads:
		v.from |= loaded
	}
	return v
}

// gather adds the variables of an expression to a shortcut, and reports whether it has no other effect.
func (m *machine) gather(x ast.Expr, s *shortcut) bool {
	switch x := x.(type) {
	case *ast.Literal, *ast.SizeOf:
		return true
	case *ast.Ident:
		if _, ok := m.variableOf(x.Object); ok && !slices.Contains(m.inputs[s.first:], x.Object) {
			m.inputs = append(m.inputs, x.Object)
		}
		t := x.Object.Type
		return x.Object.Kind != ast.Assumed && t.Kind != types.Unknown && !m.mayShare(x.Object) && len(m.inputs)-int(s.first) < 64 &&
			(t.Kind != types.Pointer || t.Elem.Space != types.Unqualified && t.Elem.Space != types.Generic)
	case *ast.Paren:
		return m.gather(x.X, s)
	case *ast.Cast:
		return m.gather(x.X, s)
	case *ast.Member:
		s.loads = s.loads || x.Arrow
		return x.Type().Kind != types.Pointer && m.gather(x.X, s)
	case *ast.Unary:
		s.loads = s.loads || x.Op == token.Star
		return x.Op != token.Inc && x.Op != token.Dec && x.Op != token.Amp && m.gather(x.X, s)
	case *ast.Binary:
		return m.gather(x.X, s) && m.gather(x.Y, s)
	case *ast.Conditional:
		return m.gather(x.Cond, s) && m.gather(x.Then, s) && m.gather(x.Else, s)
	case *ast.Index:
		s.loads = s.loads || x.X.Type().Kind == types.Pointer || x.Type().Space != types.Private
		return m.gather(x.X, s) && m.gather(x.Index, s)
	case *ast.VectorLit:
		return m.gatherAll(x.Args, s)
	case *ast.Call:
		effects, _ := m.program.EffectsOfCall(x)
		if function := x.Builtin(); function != nil && (function.Class == builtins.ImageRead || function.Class == builtins.VectorLoad) {
			s.loads = true
		} else if function != nil && function.Class > builtins.Reinterpretation || slices.ContainsFunc(x.Args, isPointer) {
			return false
		}
		return effects == 0 && m.gatherAll(x.Args, s)
	}
	return false
}

func (m *machine) gatherAll(list []ast.Expr, s *shortcut) bool {
	for _, x := range list {
		if !m.gather(x, s) {
			return false
		}
	}
	return true
}

func isPointer(x ast.Expr) bool { return x.Type().Decay().Kind == types.Pointer }
