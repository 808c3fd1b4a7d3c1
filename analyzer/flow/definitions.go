package flow

import (
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/analyzer/unit"
)

// Definitions says where the variables of one function get their values, so that a rule can work back from an
// expression that interests it. It takes a walk of the body, so ask only when there is such an expression.
type Definitions struct {
	// Tests lists the conditions of all branches and loops, and the tags of switches.
	Tests []ast.Expr

	sources  map[*ast.Object]*Sources
	counters map[*ast.Ident]*Counter
}

// Sources lists what a variable's value is made of, apart from the argument that a parameter starts with.
type Sources struct {
	Values []ast.Expr // its initializer, and what is assigned to it
	Steps  []ast.Expr // the operations that change it relative to itself; see Stepping
	// Hidden says that it may also change through its address, assembly or a host-supplied macro.
	Hidden bool
}

// DefinitionsOf walks a function.
func DefinitionsOf(function *unit.Decl) *Definitions {
	d := &Definitions{sources: map[*ast.Object]*Sources{}, counters: map[*ast.Ident]*Counter{}}
	d.walk(function.Body(), nil)
	return d
}

// Of returns the sources of a variable or parameter.
func (d *Definitions) Of(object *ast.Object) Sources {
	if sources := d.sources[object]; sources != nil {
		return *sources
	}
	return Sources{}
}

// Only returns the one value that a variable is ever given, or nil.
func (d *Definitions) Only(object *ast.Object) ast.Expr {
	if s := d.Of(object); object.Kind == ast.Variable && len(s.Values) == 1 && len(s.Steps) == 0 && !s.Hidden {
		return s.Values[0]
	}
	return nil
}

// Counter returns the counter that a use names, if it lies in the body of that counter's loop, and else nil.
func (d *Definitions) Counter(use *ast.Ident) *Counter { return d.counters[use] }

func (d *Definitions) entry(object *ast.Object) *Sources {
	if d.sources[object] == nil {
		d.sources[object] = new(Sources)
	}
	return d.sources[object]
}

func (d *Definitions) walk(root ast.Node, counting []Counter) {
	ast.Inspect(root, func(node ast.Node) bool {
		eachChanged(node, func(object *ast.Object) { d.change(object, node) })
		switch n := node.(type) {
		case *ast.Ident:
			for i := range counting {
				if counting[i].Object == n.Object {
					d.counters[n] = &counting[i]
				}
			}
		case *ast.Declarator:
			if n.Init != nil && n.Object != nil {
				d.entry(n.Object).Values = append(d.entry(n.Object).Values, n.Init)
			}
		case *ast.If:
			d.Tests = append(d.Tests, n.Cond)
		case *ast.Conditional:
			d.Tests = append(d.Tests, n.Cond)
		case *ast.Switch:
			d.Tests = append(d.Tests, n.Tag)
		case *ast.Loop:
			if n.Cond != nil {
				d.Tests = append(d.Tests, n.Cond)
			}
			inner := append(Counters(n), counting...)
			d.walk(n.Init, counting)
			d.walk(n.Cond, inner)
			d.walk(n.Body, inner)
			d.walk(n.Post, counting)
			return false
		}
		return true
	})
}

func (d *Definitions) change(object *ast.Object, by ast.Node) {
	sources := d.entry(object)
	x, _ := by.(ast.Expr)
	if stepped, _, _ := Stepping(x); stepped == object {
		sources.Steps = append(sources.Steps, x)
	} else if set, ok := x.(*ast.Assign); ok && NamedVariable(set.X) == object {
		sources.Values = append(sources.Values, set.Y)
	} else {
		sources.Hidden = true
	}
}

// eachChanged calls visit on the variables that node itself, and not its children, may change.
func eachChanged(node ast.Node, visit func(*ast.Object)) {
	var targets []ast.Expr
	switch n := node.(type) {
	case *ast.Assign:
		targets = []ast.Expr{n.X}
	case *ast.Unary:
		if n.Op == token.Inc || n.Op == token.Dec || n.Op == token.Amp {
			targets = []ast.Expr{n.X}
		}
	case *ast.Asm:
		targets = n.Outputs
	case *ast.Call:
		if n.Callee != nil && n.Callee.Kind == ast.Assumed {
			targets = n.Args
		}
	}
	for _, target := range targets {
		for {
			member, ok := ast.Unparen(target).(*ast.Member)
			if !ok || member.Arrow {
				break
			}
			target = member.X
		}
		if object := NamedVariable(target); object != nil {
			visit(object)
		}
	}
}

func isPointer(x ast.Expr) bool {
	return x.Type().Kind == types.Pointer || x.Type().Kind == types.Array
}

// ReachedIn reports whether a node in a function's body lies outside the branches that a constant condition rules out.
func ReachedIn(function *unit.Decl, wanted ast.Node) (reached bool) {
	var visit func(ast.Node) bool
	choose := func(cond ast.Expr, then, otherwise ast.Node) bool {
		value, known := check.IntValue(cond)
		if known && value != 0 {
			ast.Inspect(then, visit)
		} else if known {
			ast.Inspect(otherwise, visit)
		}
		return !known
	}
	visit = func(node ast.Node) bool {
		reached = reached || node == wanted
		switch n := node.(type) {
		case *ast.If:
			return choose(n.Cond, n.Then, n.Else)
		case *ast.Conditional:
			return choose(n.Cond, n.Then, n.Else)
		case *ast.SizeOf:
			return false
		}
		return !reached
	}
	ast.Inspect(function.Body(), visit)
	return reached
}
