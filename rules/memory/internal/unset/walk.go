package unset

import (
	"slices"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/flow"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/analyzer/unit"
)

// These bound the work on one function. What is past them is taken as written.
const (
	maxVariables = 512
	maxLoans     = 6
	maxSuspects  = 16
)

// A Summary is what one walk of a function found. The nil Summary is empty.
type Summary struct {
	variables []*variable
}

// Variables walks a function for its own variables and, if it is a kernel, its __local arguments.
func Variables(function *unit.Decl) *Summary {
	var w *walker
	for _, object := range function.Info().Objects {
		switch t := object.Type; {
		case object.Depth == 0:
		case object.Kind == ast.Variable && (object.Declarator.Init == nil || startsFromItself(object)) && !object.Extern && !object.Static &&
			(t.Space == types.Private || t.Space == types.Local || isHostTyped(object)):
			w = w.track(function, newVariable(object, t, false))
		case function.Function.Kernel && isParam(function, object) && t.Kind == types.Pointer && t.Elem.Space == types.Local:
			w = w.track(function, newVariable(object, t.Elem, true))
		}
	}
	summary := w.run(function)
	if summary != nil {
		summary.variables = slices.DeleteFunc(summary.variables, func(v *variable) bool { return len(v.suspects) == 0 })
	}
	return summary
}

// Pointees walks a function for what its pointer parameters point to, as if the caller had written none of it.
func Pointees(function *unit.Decl) *Summary {
	var w *walker
	for _, param := range function.Function.Declarator.Params() {
		object := param.Declarator.Object
		if t := object.Type; t.Kind == types.Pointer && t.Elem.Space != types.Global && t.Elem.Space != types.Constant {
			w = w.track(function, newVariable(object, t.Elem, true))
			w.borrowed = true
		}
	}
	return w.run(function)
}

// startsFromItself reports whether a variable's initializer uses the variable, as in "int n = n + 1" where an
// outer n was meant. Plain "int n = n" is an old way to silence compilers, and no better.
func startsFromItself(object *ast.Object) bool {
	for x := object.Declarator.Init; ; {
		switch n := x.(type) {
		case *ast.Ident:
			return n.Object == object
		case *ast.Paren:
			x = n.X
		case *ast.Binary:
			if name, ok := n.Y.(*ast.Ident); ok && name.Object == object {
				return true
			}
			x = n.X
		default:
			return false
		}
	}
}

// isHostTyped reports whether a variable's type comes from the host, with nothing else that could be an address space.
func isHostTyped(object *ast.Object) bool {
	return object.Type.Innermost().Kind == types.Unknown && object.Type.Space == types.UnknownSpace && len(object.Specifiers.Assumed) == 0
}

func isParam(function *unit.Decl, object *ast.Object) bool {
	params := function.Function.Declarator.Params()
	return object.Kind == ast.Parameter && object.Slot < len(params) && params[object.Slot].Declarator.Object == object
}

// A walker follows one function in the order of execution, taking each loop once.
type walker struct {
	variables []*variable
	slots     []slot
	borrowed  bool // it tracks a caller's memory

	have   []cells // for each variable, what may be written on some path to here
	dead   bool    // no path leads here
	guards []guard // the conditions under which this point is reached
	serial int32
	loops  []*loop
	kept   ast.Expr // see keptBy
	choice *choice  // the innermost switch

	cooperates     bool // a barrier has been passed
	jumps, returns int  // how many have been passed; a jump is any statement that leaves, a return leaves loops too
}

// A slot is what is known of one parameter or variable of the function.
type slot struct {
	storage *variable
	target  place // of a pointer
}

// A guard identifies a stretch of code that runs under one more condition than its surroundings.
type guard struct {
	depth, serial int32
	branch        bool // as against the entry to a loop, which is likely to be passed
}

type loop struct {
	guards int // how many there are at the start of the body
	jumps  int // how many had been passed by then

	counter flow.Counter
	// steady says that only the head changes the counter. It is worked out, and counted set, when an index needs it.
	counted, steady bool
}

type choice struct {
	have  []cells
	dead  bool
	depth int // of the guards around the switch
	loops int // around the switch

	arm    *ast.Case
	breaks int
	// unset holds, for each variable, an arm that ends without having written it.
	unset map[*variable]*ast.Case
}

func (w *walker) track(function *unit.Decl, v *variable) *walker {
	if w == nil {
		w = &walker{slots: make([]slot, function.Info().Slots), guards: make([]guard, 1, 8)}
	}
	if len(w.variables) == maxVariables {
		return w
	}
	v.index = len(w.variables)
	w.variables, w.have = append(w.variables, v), append(w.have, 0)
	if v.object.Kind == ast.Parameter {
		w.slots[v.object.Slot].target.v = v
	} else {
		w.slots[v.object.Slot].storage = v
	}
	return w
}

func (w *walker) run(function *unit.Decl) *Summary {
	if w == nil {
		return nil
	}
	w.stmt(function.Body())
	for _, v := range w.variables {
		v.settle(func(*suspect) bool { return true })
	}
	return &Summary{w.variables}
}

// settle takes into account, for the chosen suspects, the writes that follow them in the text but may run first.
func (v *variable) settle(chosen func(*suspect) bool) {
	v.suspects = slices.DeleteFunc(v.suspects, func(s *suspect) bool {
		if s.settled || !chosen(s) {
			return false
		}
		s.have, s.loans, s.settled = s.have|v.fresh, len(v.loans), true
		return s.have == allCells || s.loan == nil && !v.lacks(s.extent, s.have)
	})
}

// enter starts a guarded stretch, and returns what leave needs to end it.
func (w *walker) enter(branch bool) int {
	w.serial++
	w.guards = append(w.guards, guard{int32(len(w.guards)), w.serial, branch})
	return len(w.guards) - 1
}

func (w *walker) leave(depth int) { w.guards = w.guards[:depth] }

func (w *walker) here() guard { return w.guards[len(w.guards)-1] }

// under reports whether every path to here comes through g.
func (w *walker) under(g guard) bool { return int(g.depth) < len(w.guards) && w.guards[g.depth] == g }

func (w *walker) stmt(s ast.Stmt) {
	switch s := s.(type) {
	case *ast.Block:
		for _, stmt := range s.Stmts {
			w.stmt(stmt)
		}
	case *ast.Declaration:
		for _, declarator := range s.Declarators {
			w.declare(declarator)
		}
	case *ast.ExprStmt:
		if isHostMacro(s.X) {
			w.anything()
		} else if !w.dead {
			w.discard(s.X)
		}
	case *ast.If:
		w.branch(s)
	case *ast.Loop:
		w.loop(s)
	case *ast.Switch:
		w.choose(s)
	case *ast.Case:
		if w.choice != nil {
			w.join(w.choice.have, w.choice.dead)
			w.leave(w.choice.depth)
			w.choice.arm = s
			w.enter(true)
		}
	case *ast.Return:
		// A helper that a whole work-group runs, such as a scan, often has a result for its first work-item alone.
		if w.cooperates && s.X != nil && !w.dead {
			w.passed(s.X)
		} else {
			w.evaluate(s.X)
		}
		w.dead, w.jumps, w.returns = true, w.jumps+1, w.returns+1
	case *ast.Jump:
		if c := w.choice; s.Keyword == token.Break && c != nil && c.loops == len(w.loops) {
			c.breaks++
			w.endArm()
		}
		w.dead, w.jumps = true, w.jumps+1
		if s.Keyword == token.Goto {
			w.returns++
		}
	case *ast.Label:
		w.dead = false
		w.anything()
	case *ast.BadStmt, *ast.HostStmt:
		w.anything()
	case *ast.Asm:
		w.mention(s)
	}
}

// isHostMacro reports whether an expression statement is a host-supplied name, or a call of one that is spelled like
// a macro. Its text may use variables that the call does not name.
func isHostMacro(x ast.Expr) bool {
	call, isCall := x.(*ast.Call)
	if isCall {
		x = call.Fun
	}
	name, ok := x.(*ast.Ident)
	if !ok || name.Object.Kind != ast.Assumed {
		return false
	}
	return !isCall || len(call.Args) == 0 || 'A' <= name.String()[0] && name.String()[0] <= 'Z'
}

// anything stands for code that may write any variable.
func (w *walker) anything() {
	for _, v := range w.variables {
		w.escape(place{v: v})
	}
}

func (w *walker) evaluate(x ast.Expr) {
	if x != nil && !w.dead {
		w.value(x)
	}
}

func (w *walker) declare(declarator *ast.Declarator) {
	object := declarator.Object
	if object == nil || object.Kind != ast.Variable {
		return
	}
	switch v := w.slots[object.Slot].storage; {
	case v != nil && v.object == object:
		w.have[v.index], v.written, v.fresh, v.loopDepth = 0, 0, 0, len(w.loops)
		if declarator.Init != nil {
			w.evaluate(declarator.Init)
			w.escape(place{v: v})
		}
	case declarator.Init != nil && object.Type.Kind == types.Pointer && !w.dead:
		target := w.pointer(declarator.Init)
		target.sweep = nil
		w.slots[object.Slot].target = target
	default:
		w.evaluate(declarator.Init)
	}
}

// join merges another path into the present one.
func (w *walker) join(have []cells, dead bool) {
	switch {
	case dead:
	case w.dead:
		copy(w.have, have)
		w.dead = false
	default:
		for i := range have {
			w.have[i] |= have[i]
		}
	}
}

// joinAll merges every path walked so far, where jumps meet.
func (w *walker) joinAll(dead bool) {
	for i, v := range w.variables {
		w.have[i] |= v.written
	}
	w.dead = dead
}

func (w *walker) branch(s *ast.If) {
	w.evaluate(s.Cond)
	value, constant := check.IntValue(s.Cond)
	jumps, dead := w.jumps, w.dead
	var room [32]cells
	other := append(room[:0], w.have...)

	depth := w.enter(true)
	w.dead = dead || constant && value == 0
	w.stmt(s.Then)
	w.leave(depth)
	for i := range other {
		other[i], w.have[i] = w.have[i], other[i]
	}
	thenDead := w.dead

	w.enter(true)
	w.dead = dead || constant && value != 0
	w.stmt(s.Else)
	w.leave(depth)

	if w.jumps > jumps {
		w.enter(true)
	} else if !thenDead && !w.dead && !w.borrowed {
		for i, v := range w.variables {
			// In a loop, an earlier round may have taken the other arm.
			if (other[i] == 0) != (w.have[i] == 0) && !v.shared && v.loopDepth == len(w.loops) && !namesHost(s.Cond) {
				v.gap, v.gapAt = &Gap{Cond: s.Cond, When: other[i] == 0}, w.here()
			}
		}
	}
	w.join(other, thenDead)
}

func namesHost(x ast.Expr) (found bool) {
	ast.Inspect(x, func(node ast.Node) bool {
		if name, ok := node.(*ast.Ident); ok && name.Object.Kind == ast.Assumed {
			found = true
		}
		return !found
	})
	return found
}

func (w *walker) choose(s *ast.Switch) {
	w.evaluate(s.Tag)
	outer, jumps, dead := w.choice, w.jumps, w.dead
	depth := w.enter(true)
	c := &choice{have: slices.Clone(w.have), dead: dead, depth: depth, loops: len(w.loops)}
	w.choice, w.dead = c, true
	w.stmt(s.Body)
	w.endArm()
	w.choice = outer
	w.leave(depth)
	w.joinAll(dead)
	if w.jumps -= c.breaks; w.jumps > jumps {
		w.enter(true)
	} else if _, constant := check.IntValue(s.Tag); !constant && !namesHost(s.Tag) {
		for v, arm := range c.unset {
			if v.written != 0 {
				v.gap, v.gapAt = &Gap{Case: arm}, w.here()
			}
		}
	}
}

// endArm notes what a case has left unset. A default is mostly there for the values that never come.
func (w *walker) endArm() {
	c := w.choice
	if w.dead || w.borrowed || c.arm == nil || c.arm.Value == nil || len(w.guards) != c.depth+1 {
		return
	}
	for i, v := range w.variables {
		if w.have[i] == 0 && !v.shared && v.loopDepth == len(w.loops) && c.unset[v] == nil {
			if c.unset == nil {
				c.unset = map[*variable]*ast.Case{}
			}
			c.unset[v] = c.arm
		}
	}
}

func (w *walker) loop(s *ast.Loop) {
	w.stmt(s.Init)
	l := &loop{counter: flow.HeadCounter(s), guards: len(w.guards), jumps: w.jumps}
	returns, dead, depth := w.returns, w.dead, len(w.guards)
	w.loops = append(w.loops, l)
	if s.Keyword != token.Do {
		w.evaluate(s.Cond)
		if runs, known := l.startsTrue(s.Cond); known {
			w.dead = dead || !runs
		} else {
			l.guards = w.enter(false) + 1
		}
	}
	w.stmt(s.Body)
	w.joinAll(dead)
	w.evaluate(s.Post)
	if s.Keyword == token.Do {
		w.evaluate(s.Cond)
	}
	w.loops = w.loops[:len(w.loops)-1]
	w.leave(depth)
	if w.returns > returns {
		w.enter(true)
	}
	for _, v := range w.variables {
		if len(v.suspects) == 0 {
			continue
		}
		if w.jumps > l.jumps {
			v.suspects = slices.DeleteFunc(v.suspects, func(s *suspect) bool { return s.sweep == l })
		}
		if !v.shared && v.loopDepth == len(w.loops) {
			v.settle(func(*suspect) bool { return true })
		}
	}
}

// startsTrue says whether a loop's condition holds at first, where its head shows that.
func (l *loop) startsTrue(cond ast.Expr) (holds, known bool) {
	if cond == nil {
		return true, true
	}
	if l.counter.Object != nil {
		_, _, rounds, known := l.counter.Rounds()
		return rounds > 0, known
	}
	value, known := check.IntValue(cond)
	return value != 0, known
}

// barrier orders the reads of __local memory so far before all later writes, but for those of later rounds of a loop.
func (w *walker) barrier() {
	w.cooperates = true
	for _, v := range w.variables {
		if v.shared {
			v.settle(func(s *suspect) bool { return len(w.loops) == 0 || s.firstRound && s.sweep == nil && !w.branchInLoop() })
		}
	}
}

func (w *walker) branchInLoop() bool { return len(w.guards) > w.loops[0].guards }
