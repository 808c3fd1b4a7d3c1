package flow

import (
	"slices"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/analyzer/unit"
)

// Definitions says where the variables of one function get their values, so that a rule can work back from an
// expression that interests it. It takes a walk of the body, so ask only when there is such an expression.
type Definitions struct {
	sources  map[*ast.Object]*Sources
	counters map[*ast.Ident]*Counter
	reaching map[*ast.Ident]ast.Node
	loops    map[*ast.Loop][]Counter

	// While walking, current holds the one definition that reaches this point, and changed the variables defined so far.
	current  map[*ast.Object]ast.Node
	changed  []*ast.Object
	controls []ast.Stmt // around this point
	arm      int        // the length of changed at the start of the innermost branch
}

// Sources lists what a variable's value is made of, apart from the argument that a parameter starts with.
type Sources struct {
	Values []ast.Expr // its initializer, and what is assigned to it
	Steps  []ast.Expr // the operations that change it relative to itself; see Stepping
	// Controls lists the *ast.If, *ast.Switch and *ast.Loop statements that lie between its declaration and a change.
	Controls []ast.Stmt
	// Hidden says that it may also change through its address, assembly or a host-supplied macro.
	Hidden bool

	depth int // how many controls are around the declaration
}

// DefinitionsOf walks a function.
func DefinitionsOf(function *unit.Decl) *Definitions {
	d := &Definitions{
		sources: map[*ast.Object]*Sources{}, counters: map[*ast.Ident]*Counter{}, loops: map[*ast.Loop][]Counter{},
		reaching: map[*ast.Ident]ast.Node{}, current: map[*ast.Object]ast.Node{},
	}
	for _, param := range function.Function.Declarator.Params() {
		d.current[param.Declarator.Object] = param.Declarator
	}
	d.walk(function.Body(), nil)
	d.current, d.changed = nil, nil
	return d
}

// Of returns the sources of a variable or parameter.
func (d *Definitions) Of(object *ast.Object) Sources {
	if sources := d.sources[object]; sources != nil {
		return *sources
	}
	return Sources{}
}

// Reaching returns the one definition that gives a use its value, or nil: the *ast.Declarator of a parameter or of a
// variable with an initializer, or an assignment, increment or decrement.
func (d *Definitions) Reaching(use *ast.Ident) ast.Node {
	if d.Of(use.Object).Hidden {
		return nil
	}
	return d.reaching[use]
}

// Value returns the expression that was last assigned to a use, or nil.
func (d *Definitions) Value(use *ast.Ident) ast.Expr {
	switch definition := d.Reaching(use).(type) {
	case *ast.Declarator:
		return definition.Init
	case *ast.Assign:
		if definition.Op == token.Assign {
			return definition.Y
		}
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
		switch n := node.(type) {
		case *ast.Ident:
			d.use(n, counting)
		case *ast.Declarator:
			if n.Object != nil && len(d.controls) > 0 {
				d.entry(n.Object).depth = len(d.controls)
			}
			if n.Init != nil && n.Object != nil {
				d.walk(n.Init, counting)
				d.entry(n.Object).Values = append(d.entry(n.Object).Values, n.Init)
				d.define(n.Object, n)
			}
			return false
		case *ast.Assign:
			d.walk(n.X, counting)
			d.walk(n.Y, counting)
		case *ast.Unary:
			d.walk(n.X, counting)
		case *ast.If:
			d.walk(n.Cond, counting)
			d.controlled(n, counting, n.Then, n.Else)
			return false
		case *ast.Conditional:
			d.branches(counting, n.Cond, n.Then, n.Else)
			return false
		case *ast.Binary:
			if n.Op == token.AndAnd || n.Op == token.OrOr {
				d.branches(counting, n.X, n.Y)
				return false
			}
		case *ast.Switch:
			d.walk(n.Tag, counting)
			d.controlled(n, counting, n.Body)
			return false
		case *ast.Case:
			d.forgetSince(d.arm)
		case *ast.Label, *ast.BadStmt, *ast.HostStmt:
			clear(d.current)
		case *ast.Loop:
			d.loop(n, counting)
			return false
		}
		eachChanged(node, func(object *ast.Object) { d.change(object, node) })
		switch node.(type) {
		case *ast.Assign, *ast.Unary:
			return false
		}
		return true
	})
}

func (d *Definitions) use(name *ast.Ident, counting []Counter) {
	if definition := d.current[name.Object]; definition != nil {
		d.reaching[name] = definition
		return
	}
	if i := slices.IndexFunc(counting, func(c Counter) bool { return c.Object == name.Object }); i >= 0 {
		d.counters[name] = &counting[i]
	}
}

// branches walks a condition, and then the arms that may or may not run.
func (d *Definitions) branches(counting []Counter, cond ast.Node, arms ...ast.Node) {
	d.walk(cond, counting)
	outer := d.arm
	for _, arm := range arms {
		d.arm = len(d.changed)
		d.walk(arm, counting)
		d.forgetSince(d.arm)
	}
	d.arm = outer
}

func (d *Definitions) controlled(control ast.Stmt, counting []Counter, arms ...ast.Node) {
	d.controls = append(d.controls, control)
	d.branches(counting, nil, arms...)
	d.controls = d.controls[:len(d.controls)-1]
}

func (d *Definitions) loop(loop *ast.Loop, counting []Counter) {
	d.walk(loop.Init, counting)
	inner := Counters(loop)
	for i := range inner {
		inner[i].Entry = d.current[inner[i].Object]
	}
	d.loops[loop] = inner
	eachChangedIn(func(object *ast.Object) { delete(d.current, object) }, loop.Cond, loop.Body, loop.Post)
	d.controlled(loop, append(inner, counting...), loop.Cond, loop.Body, loop.Post)
}

func (d *Definitions) define(object *ast.Object, definition ast.Node) {
	d.current[object], d.changed = definition, append(d.changed, object)
}

// forgetSince drops the definitions made since changed had that length.
func (d *Definitions) forgetSince(length int) {
	for _, object := range d.changed[length:] {
		delete(d.current, object)
	}
	d.changed = d.changed[:length]
}

func (d *Definitions) change(object *ast.Object, by ast.Node) {
	d.define(object, by)
	sources := d.entry(object)
	for _, control := range d.controls[min(sources.depth, len(d.controls)):] {
		if !slices.Contains(sources.Controls[max(len(sources.Controls)-len(d.controls), 0):], control) {
			sources.Controls = append(sources.Controls, control)
		}
	}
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

// TestsBefore returns the conditions that may decide whether a node in a function's body is reached: those of the
// branches and loops around it, and those of the loops and early exits that come before it.
func TestsBefore(function *unit.Decl, wanted ast.Node) (tests []ast.Expr) {
	found, exits := false, 0
	var visit func(ast.Node) bool
	governed := func(cond ast.Expr, lasting bool, parts ...ast.Node) bool {
		count, exitsBefore := len(tests), exits
		if ast.Inspect(cond, visit); cond != nil && !found {
			tests = append(tests, cond)
		}
		for _, part := range parts {
			ast.Inspect(part, visit)
		}
		if !found && !lasting && exits == exitsBefore {
			tests = tests[:count]
		}
		return false
	}
	visit = func(node ast.Node) bool {
		if found = found || node == wanted; found {
			return false
		}
		switch n := node.(type) {
		case *ast.Return, *ast.Jump:
			exits++
		case *ast.If:
			return governed(n.Cond, false, n.Then, n.Else)
		case *ast.Conditional:
			return governed(n.Cond, false, n.Then, n.Else)
		case *ast.Switch:
			return governed(n.Tag, false, n.Body)
		case *ast.Loop:
			return governed(n.Cond, true, n.Init, n.Body, n.Post)
		case *ast.Binary:
			if n.Op == token.AndAnd || n.Op == token.OrOr {
				return governed(n.X, false, n.Y)
			}
		}
		return true
	}
	ast.Inspect(function.Body(), visit)
	return tests
}

// DefinitionsAnalysis gives the *Definitions of a function.
var DefinitionsAnalysis = &analyzer.Analyzer{
	Name: "definitions",
	Run:  func(pass *analyzer.Pass) any { return DefinitionsOf(pass.Decl) },
}
