package flow

import (
	"slices"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/analyzer/unit"
)

// An Indexing says whether a compiler can know which element each access to an array means, which it must to keep the
// array in registers. Later values outweigh earlier ones.
type Indexing uint8

// The ways in which an array is indexed.
const (
	// ConstantIndexing has only constants, once calls are inlined and short loops unrolled.
	ConstantIndexing Indexing = iota
	// UnsettledIndexing depends on what the host supplies.
	UnsettledIndexing
	// LongLoopIndexing follows a loop with constant bounds that is too long for compilers to unroll unasked.
	LongLoopIndexing
	// RunTimeIndexing depends on data, arguments or work-item ids.
	RunTimeIndexing
)

const (
	unrolledRounds = 64      // the longest loop that is taken to be unrolled
	indexingSteps  = 1 << 20 // bounds the search, whose calls may fan out
)

// IndexingOf says how a variable of a function is indexed, there and in callees, and gives the access that decides it.
func (b *Backtrack) IndexingOf(function *unit.Decl, object *ast.Object) (Indexing, ast.Node) {
	search := &indexSearch{Backtrack: b, settled: map[indexCall]bool{}}
	frame := &indexFrame{indexSearch: search, function: function, aliases: []*ast.Object{object}}
	ast.Inspect(function.Body(), frame.visit)
	if search.steps > indexingSteps {
		search.note(UnsettledIndexing, nil)
	}
	return search.worst, search.at
}

type indexSearch struct {
	*Backtrack
	// settled holds the calls that need no second look, since their other arguments did not matter.
	settled  map[indexCall]bool
	climbing []*unit.Decl // the functions whose callers are being asked
	worst    Indexing
	at       ast.Node
	steps    int
}

// An indexCall is a function, and the set of its parameters that point into the object.
type indexCall struct {
	function *unit.Decl
	params   uint64
}

func (s *indexSearch) note(indexing Indexing, at ast.Node) {
	if indexing > s.worst {
		s.worst, s.at = indexing, at
	}
}

// An indexFrame is one function in the search, as if inlined at a call.
type indexFrame struct {
	*indexSearch
	function    *unit.Decl
	aliases     []*ast.Object // the object, and the pointers into it
	moved       []*ast.Object // the aliases whose steps have been judged
	caller      *indexFrame
	call        *ast.Call
	askedCaller bool
	// judged holds what is known of variables and loops. Their values may depend on each other, so each is entered early.
	judged map[any]Indexing
}

func (f *indexFrame) visit(node ast.Node) bool {
	if f.steps++; f.worst == RunTimeIndexing || f.steps > indexingSteps {
		return false
	}
	switch n := node.(type) {
	case *ast.SizeOf:
		return false
	case *ast.Index:
		if f.holds(n.X) {
			f.note(f.judge(n.Index), n)
		}
	case *ast.Binary:
		if (n.Op == token.Plus || n.Op == token.Minus) && n.Type().Kind == types.Pointer && f.holds(n) {
			_, offset := PointerAndOffset(n)
			f.note(f.judge(offset), n)
		}
	case *ast.Ident:
		if n.Type().Kind == types.Pointer && slices.Contains(f.aliases, n.Object) && !slices.Contains(f.moved, n.Object) {
			f.moved = append(f.moved, n.Object)
			f.note(f.judgeMoves(n.Object), n)
		}
	case *ast.Declarator:
		if n.Init != nil && n.Object != nil && isPointer(n.Init) && f.holds(n.Init) {
			f.aliases = append(f.aliases, n.Object)
		}
	case *ast.Assign:
		if isPointer(n.Y) && f.holds(n.Y) {
			if pointer := NamedVariable(n.X); pointer != nil {
				f.aliases = append(f.aliases, pointer)
			} else {
				f.note(UnsettledIndexing, n)
			}
		}
	case *ast.Call:
		f.follow(n)
	}
	return true
}

// judgeMoves says what the steps of a pointer into the object depend on.
func (f *indexFrame) judgeMoves(pointer *ast.Object) (worst Indexing) {
	if !slices.ContainsFunc(f.function.Info().Stores, func(s check.Store) bool { return NamedVariable(s.Target) == pointer }) {
		return ConstantIndexing
	}
	sources := f.Definitions(f.function).Of(pointer)
	for _, change := range sources.Steps {
		_, _, step := Stepping(change)
		worst = max(worst, f.judge(step), f.judgeControls(sources))
	}
	return worst
}

// judgeControls says what decides whether, and how often, a variable changes.
func (f *indexFrame) judgeControls(sources Sources) (worst Indexing) {
	for _, control := range sources.Controls {
		switch control := control.(type) {
		case *ast.If:
			worst = max(worst, f.judge(control.Cond))
		case *ast.Switch:
			worst = max(worst, f.judge(control.Tag))
		case *ast.Loop:
			worst = max(worst, f.judgeLoop(control))
		}
	}
	return worst
}

// PointerAndOffset takes apart the sum or difference of a pointer and an integer.
func PointerAndOffset(sum *ast.Binary) (pointer, offset ast.Expr) {
	if isPointer(sum.Y) {
		return sum.Y, sum.X
	}
	return sum.X, sum.Y
}

// holds reports whether x is the object, part of it or a pointer into it.
func (f *indexFrame) holds(x ast.Expr) bool {
	for addressed := false; ; {
		var inner ast.Expr
		switch n := x.(type) {
		case *ast.Ident:
			return slices.Contains(f.aliases, n.Object)
		case *ast.Paren:
			x = n.X
			continue
		case *ast.Cast:
			x = n.X
			continue
		case *ast.Binary:
			x, _ = PointerAndOffset(n)
			continue
		case *ast.Unary:
			if n.Op != token.Star {
				x, addressed = n.X, n.Op == token.Amp
				continue
			}
			inner = n.X
		case *ast.Index:
			inner = n.X
		case *ast.Member:
			inner = n.X
		}
		if inner == nil || x.Type().Kind == types.Pointer && !addressed { // a pointer that is stored in it leads elsewhere
			return false
		}
		x, addressed = inner, false
	}
}

func (f *indexFrame) follow(call *ast.Call) {
	var callee *indexFrame
	for i, arg := range call.Args {
		if !isPointer(arg) || !f.holds(arg) {
			continue
		}
		if builtin := call.Builtin(); builtin != nil {
			if i > 0 && (builtin.Class == builtins.VectorLoad || builtin.Class == builtins.VectorStore) {
				f.note(f.judge(call.Args[i-1]), call)
			}
			continue
		}
		function := CalledDefinition(f.Unit, call)
		if function == nil || i >= len(function.Function.Declarator.Params()) || f.within(function) {
			f.note(UnsettledIndexing, call)
			continue
		}
		if callee == nil {
			callee = &indexFrame{indexSearch: f.indexSearch, function: function, caller: f, call: call}
		}
		callee.aliases = append(callee.aliases, function.Function.Declarator.Params()[i].Declarator.Object)
	}
	if callee == nil {
		return
	}
	key := indexCall{function: callee.function}
	for _, param := range callee.aliases {
		key.params |= 1 << (param.Slot % 64)
	}
	if !f.settled[key] {
		ast.Inspect(callee.function.Body(), callee.visit)
		f.settled[key] = !callee.askedCaller
	}
}

func (f *indexFrame) within(function *unit.Decl) bool {
	return f != nil && (f.function == function || f.caller.within(function))
}

// judge says what the value of an integer expression depends on.
func (f *indexFrame) judge(x ast.Expr) (worst Indexing) {
	if x == nil {
		return ConstantIndexing
	}
	ast.Inspect(x, func(node ast.Node) bool {
		x, ok := node.(ast.Expr)
		if f.steps++; !ok || worst == RunTimeIndexing || f.steps > indexingSteps {
			return false
		}
		if _, known := check.IntValue(x); known {
			return false
		}
		switch n := x.(type) {
		case *ast.Ident:
			worst = max(worst, f.judgeName(n))
		case *ast.Index, *ast.Member:
			worst = max(worst, f.judgeLoad(x))
			return false
		case *ast.Unary:
			if n.Op == token.Star {
				worst = RunTimeIndexing
			}
		case *ast.Call:
			switch builtin := n.Builtin(); {
			case builtin == nil:
				worst = max(worst, UnsettledIndexing)
			case builtin.Class != builtins.Pure && builtin.Class != builtins.Conversion && builtin.Class != builtins.Reinterpretation:
				worst = RunTimeIndexing
			}
			for _, arg := range n.Args {
				worst = max(worst, f.judge(arg))
			}
			return false
		}
		return true
	})
	return worst
}

// judgeLoad judges a value read from memory. Compilers fold some reads of their own tables and of private data.
func (f *indexFrame) judgeLoad(x ast.Expr) Indexing {
	if space := x.Type().Space; space == types.Global || space == types.Local {
		return RunTimeIndexing
	}
	var inner Indexing
	switch x := x.(type) {
	case *ast.Index:
		inner = max(f.judge(x.X), f.judge(x.Index))
	case *ast.Member:
		inner = f.judge(x.X)
	}
	return max(inner, UnsettledIndexing)
}

func (f *indexFrame) judgeName(use *ast.Ident) Indexing {
	object, definitions := use.Object, f.Definitions(f.function)
	if NamedVariable(use) == nil {
		return UnsettledIndexing
	}
	if value := definitions.Value(use); value != nil {
		return f.once(value, func() Indexing { return f.judge(value) })
	}
	counter := definitions.Counter(use)
	if counter != nil {
		return f.once(counter, func() Indexing { return f.judgeVariable(object, counter) })
	}
	return f.once(object, func() Indexing { return f.judgeVariable(object, nil) })
}

func (f *indexFrame) once(key any, judge func() Indexing) Indexing {
	verdict, done := f.judged[key]
	if !done {
		if f.judged == nil {
			f.judged = map[any]Indexing{}
		}
		f.judged[key] = ConstantIndexing
		verdict = judge()
		f.judged[key] = verdict
	}
	return verdict
}

func (f *indexFrame) judgeVariable(object *ast.Object, counter *Counter) (worst Indexing) {
	sources := f.Definitions(f.function).Of(object)
	if counter != nil {
		if worst = max(f.judgeLoop(counter.Loop), f.judge(counter.Step)); counter.First != nil {
			return max(worst, f.judge(counter.First))
		}
	} else if worst = f.judgeControls(sources); sources.Hidden {
		worst = max(worst, UnsettledIndexing)
	}
	if object.Kind == ast.Parameter {
		switch {
		case f.function.Function.Kernel:
			return RunTimeIndexing
		case f.caller != nil && object.Slot < len(f.call.Args):
			worst, f.askedCaller = max(worst, f.caller.judge(f.call.Args[object.Slot])), true
		default:
			worst = max(worst, f.judgeArguments(object.Slot))
		}
	}
	for _, value := range slices.Concat(sources.Values, sources.Steps) {
		worst = max(worst, f.judge(value))
	}
	return worst
}

// judgeArguments judges all that is passed for a parameter.
func (f *indexFrame) judgeArguments(number int) (worst Indexing) {
	sites := f.Sites(f.function)
	if len(sites) == 0 || slices.Contains(f.climbing, f.function) {
		return UnsettledIndexing
	}
	f.climbing = append(f.climbing, f.function)
	for _, site := range sites {
		if worst != RunTimeIndexing && number < len(site.Call.Args) {
			worst = max(worst, (&indexFrame{indexSearch: f.indexSearch, function: site.Function}).judge(site.Call.Args[number]))
		}
	}
	f.climbing = f.climbing[:len(f.climbing)-1]
	return worst
}

// judgeLoop says what the number of a loop's rounds depends on.
func (f *indexFrame) judgeLoop(loop *ast.Loop) Indexing {
	for _, counter := range f.Definitions(f.function).loops[loop] {
		_, _, rounds, known := counter.Rounds()
		_, limit := counter.Limit()
		if !known && limit != nil && f.judge(counter.First) == ConstantIndexing {
			rounds, known = f.constant(limit) // close enough to tell short from long
		}
		switch {
		case known && rounds > unrolledRounds:
			return LongLoopIndexing
		case known:
			return ConstantIndexing
		case limit != nil:
			return max(f.judge(limit), f.judge(counter.First))
		}
	}
	if loop.Keyword == token.Do && isZero(loop.Cond) { // the do and while around a macro's body
		return ConstantIndexing
	}
	return RunTimeIndexing
}

// constant folds x, also where it is a parameter that the callers hand down.
func (f *indexFrame) constant(x ast.Expr) (value int64, known bool) {
	if param := NamedVariable(x); param != nil && param.Kind == ast.Parameter && f.caller != nil && param.Slot < len(f.call.Args) {
		f.askedCaller = true
		return f.caller.constant(f.call.Args[param.Slot])
	}
	return check.IntValue(x)
}

func isZero(x ast.Expr) bool {
	value, known := check.IntValue(x)
	return known && value == 0
}
