package sim

import (
	"slices"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/flow"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// A region says what a stretch of code may do, for when it is not run, or not to its end.
type region struct {
	node          ast.Node
	changes       []change
	nodes         int
	syncs         bool // it may hold a barrier
	syncsSubGroup bool
	shares        bool // it may reach memory that work-items share and write
	stores        bool // and may write it
	loads         bool // it reads through a pointer or calls a function
	jumps         bool
	returns       bool
	scales        bool // it is a loop whose counter is multiplied or divided
	wild          bool // it may change any variable that is not const

	rounds int // that the loop has had in this trial
}

// A change is a store to a variable, or through it.
type change struct {
	object   *ast.Object
	indirect bool
}

func (m *machine) regionOf(node ast.Node) *region {
	r := m.regions[node]
	if r != nil {
		return r
	}
	r = &region{node: node}
	m.regions[node] = r
	loop, _ := node.(*ast.Loop)
	visit := func(node ast.Node) bool {
		r.nodes++
		r.note(m, node)
		if x, ok := node.(ast.Expr); ok && loop != nil && !r.scales {
			object, op, _ := flow.Stepping(x)
			r.scales = object != nil && token.Star <= op && op <= token.Shr && op != token.Plus && op != token.Minus &&
				op != token.Percent && flow.Mentions(loop.Cond, object)
		}
		_, unevaluated := node.(*ast.SizeOf)
		return !unevaluated
	}
	if loop != nil {
		for _, part := range [...]ast.Node{loop.Cond, loop.Post, loop.Body} {
			ast.Inspect(part, visit)
		}
	} else {
		ast.Inspect(node, visit)
	}
	m.steps -= r.nodes / 8
	return r
}

func (r *region) note(m *machine, node ast.Node) {
	switch n := node.(type) {
	case *ast.Ident:
		r.shares = r.shares || m.mayShare(n.Object)
	case *ast.Index:
		r.loads = r.loads || n.X.Type().Kind != types.Array
	case *ast.Assign:
		r.change(n.X, false)
		r.stores = r.stores || n.X.Type().Space != types.Private
	case *ast.Unary:
		if n.Op == token.Inc || n.Op == token.Dec || n.Op == token.Amp {
			r.change(n.X, false)
			r.stores = r.stores || n.X.Type().Space != types.Private
		}
	case *ast.Call:
		effects, _ := m.program.EffectsOfCall(n)
		r.syncs = r.syncs || effects.Any(flow.SyncsGroup|flow.Opaque)
		r.syncsSubGroup = r.syncsSubGroup || effects.Any(flow.SyncsSubGroup)
		r.shares = r.shares || effects.Any(flow.WritesLocal|flow.ContendsGlobal)
		r.stores = r.stores || effects.Any(flow.WritesLocal|flow.ContendsGlobal) || flow.StoredThrough(n) != nil
		r.loads = r.loads || n.Builtin() == nil
		for _, arg := range n.Args {
			if t := arg.Type(); t.Kind == types.Pointer || t.Kind == types.Array {
				r.change(arg, t.Kind == types.Pointer)
			}
		}
	case *ast.ExprStmt:
		r.syncs = r.syncs || flow.IsHostStatement(n)
		if x, ok := ast.Unparen(n.X).(*ast.Call); ok && x.Callee != nil && x.Callee.Kind == ast.Assumed && len(x.Args) > 0 {
			r.change(x.Args[0], false)
		}
	case *ast.Asm:
		r.syncs = true
		for _, output := range n.Outputs {
			r.change(output, false)
		}
	case *ast.HostStmt:
		r.syncs = true
		if call, ok := n.Macro.(*ast.Call); ok && len(call.Args) > 0 {
			r.change(call.Args[0], false)
		}
	case *ast.BadStmt:
		r.syncs, r.wild, r.jumps = true, true, true
	case *ast.Jump:
		r.jumps, r.returns = true, r.returns || n.Keyword == token.Goto
	case *ast.Return:
		r.jumps, r.returns = true, true
	}
}

func (r *region) change(target ast.Expr, through bool) {
	if root, indirect := flow.RootOf(target); root != nil {
		c := change{root.Object, indirect || through}
		// Looking back a little keeps the list short, and the time linear.
		if !slices.Contains(r.changes[max(0, len(r.changes)-16):], c) {
			r.changes = append(r.changes, c)
		}
	}
}

// mayShare reports whether a variable may be, or lead to, memory in which a race is sought.
func (m *machine) mayShare(object *ast.Object) bool {
	t := object.Type
	if t.Kind == types.Pointer {
		t = t.Elem
	} else if t.Space == types.UnknownSpace {
		return flow.MayBeLocal(object)
	}
	return t.Space == types.Local || flow.IsShared(t.Space) && !t.Const && m.root.MayContend(object)
}

// skip passes over code that may or may not run. With begun, it is a loop that has had a round.
func (m *machine) skip(node ast.Node, begun bool) {
	if node == nil {
		return
	}
	r := m.regionOf(node)
	m.spoilChanged(r, begun)
	m.unobserve(r)
	m.subGroupPhase += int32(truth(r.syncsSubGroup))
	if r.syncs {
		m.fence(nil, flow.LocalFence|flow.GlobalFence)
	}
	if _, isLoop := node.(*ast.Loop); r.jumps && !isLoop || r.returns && !begun {
		m.frame.exits |= lost
	}
}

func (m *machine) spoilChanged(r *region, begun bool) {
	m.steps -= len(r.changes)
	for _, c := range r.changes {
		index, ok := m.variableOf(c.object)
		switch {
		case c.object.Kind == ast.Assumed:
			m.overwritten[c.object.Name] = true
		case !ok:
		case !c.indirect:
			m.spoil(index, begun)
		case m.vars[index].value.kind == pointer && m.vars[index].value.ref < 0:
			m.spoil(int(^m.vars[index].value.ref), begun)
		}
	}
	if r.wild {
		for index := m.frame.base; index < len(m.vars); index++ {
			m.spoil(index, false)
		}
	}
}

// spoil forgets the value of a variable. Data is invented anyway, so it stays, and so do the digests in a loop that
// has begun: more rounds would not change which lanes agree.
func (m *machine) spoil(index int, begun bool) {
	if index >= len(m.vars) || m.vars[index].shared {
		return
	}
	v := &m.vars[index]
	v.lanes = m.all
	switch {
	case v.value.kind == pointer:
		v.value.from |= lost
	case v.value.hasParts():
		v.value = m.blur(v.value)
	case !v.value.from.any(data) && (v.value.kind != opaque || !begun):
		v.value.from |= lost
	}
}
