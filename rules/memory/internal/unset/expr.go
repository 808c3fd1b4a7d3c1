package unset

import (
	"strings"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// value evaluates x.
func (w *walker) value(x ast.Expr) *junk {
	switch x := x.(type) {
	case *ast.Literal:
		return nil
	case *ast.Paren:
		return w.value(x.X)
	}
	switch {
	case isPointer(x):
		w.escape(w.pointer(x))
		return nil
	case isLvalue(x):
		return w.load(x, w.lvalue(x))
	}
	return w.operate(x)
}

// discard evaluates x for its effects alone.
func (w *walker) discard(x ast.Expr) {
	if isLvalue(x) {
		w.lvalue(x)
	} else {
		w.value(x)
	}
}

// operate evaluates an expression that is no lvalue, and lets the pointers among its operands escape.
func (w *walker) operate(x ast.Expr) *junk {
	switch x := x.(type) {
	case *ast.Paren:
		return w.operate(x.X)
	case *ast.Binary:
		return w.binary(x)
	case *ast.Assign:
		w.assign(x)
	case *ast.Call:
		return w.call(x)
	case *ast.Unary:
		switch x.Op {
		case token.Inc, token.Dec:
			w.update(x.X)
			if name, ok := ast.Unparen(x.X).(*ast.Ident); ok && isPointer(name) {
				w.repoint(name, false) // its value may be written through
			}
		case token.Amp:
			w.escape(w.pointer(x))
		default:
			return w.value(x.X)
		}
	case *ast.Cast:
		if x.Type().Kind != types.Void {
			return w.value(x.X)
		}
		w.discard(x.X)
	case *ast.Conditional:
		w.value(x.Cond)
		value, known := check.IntValue(x.Cond)
		w.perhaps(x.Then, known && value == 0)
		w.perhaps(x.Else, known && value != 0)
	case *ast.VectorLit:
		w.values(x.Args)
	case *ast.InitList:
		w.values(x.Values)
	case *ast.CompoundLit:
		w.values(x.List.Values)
	case *ast.Designated:
		w.value(x.Value)
	case *ast.StmtExpr:
		w.statementValue(x.Body)
	case *ast.Selection, *ast.BlockLit:
		w.mention(x)
	case *ast.BadExpr:
		w.anything()
	}
	return nil
}

func (w *walker) values(list []ast.Expr) {
	for _, x := range list {
		w.value(x)
	}
}

func (w *walker) statementValue(body *ast.Block) {
	for i, stmt := range body.Stmts {
		if last, ok := stmt.(*ast.ExprStmt); ok && i == len(body.Stmts)-1 {
			w.evaluate(last.X)
		} else {
			w.stmt(stmt)
		}
	}
}

// perhaps evaluates an operand that a condition governs.
func (w *walker) perhaps(x ast.Expr, never bool) {
	if x != nil && !never {
		depth := w.enter(true)
		w.value(x)
		w.leave(depth)
	}
}

func (w *walker) binary(x *ast.Binary) *junk {
	switch x.Op {
	case token.Comma:
		w.discard(x.X)
		return w.value(x.Y)
	case token.AndAnd, token.OrOr:
		w.value(x.X)
		value, known := check.IntValue(x.X)
		w.perhaps(x.Y, known && (value != 0) == (x.Op == token.OrOr))
		return nil
	}
	left, right := w.value(x.X), w.value(x.Y)
	if left != nil {
		return left
	}
	return right
}

// update reads and writes an lvalue, which gives no value to what had none.
func (w *walker) update(target ast.Expr) { w.load(target, w.lvalue(target)) }

func (w *walker) assign(x *ast.Assign) {
	var j *junk
	if isPointer(x.X) {
		w.escape(w.pointer(x.Y))
	} else {
		w.kept = keptBy(x)
		j = w.value(x.Y)
	}
	// Unset lanes in private or __local memory are mostly padding that nobody looks at. The host sees those in a buffer.
	if x.X.Type().Space == types.Global {
		w.use(j)
	}
	if x.Op != token.Assign {
		w.update(x.X)
	} else if p := w.lvalue(x.X); j == nil || j.place.v != p.v || !sameName(j.at, x.X) {
		w.store(x.X, p)
	}
	if name, ok := ast.Unparen(x.X).(*ast.Ident); ok && isPointer(name) {
		w.repoint(name, x.Op != token.Assign)
	}
}

// keptBy returns the operand by which an assignment may leave its variable as it was, as in "x = c ? y : x". That is a
// branch-free "if (c) x = y", and no use of x.
func keptBy(x *ast.Assign) ast.Expr {
	var choices []ast.Expr
	switch y := ast.Unparen(x.Y).(type) {
	case *ast.Conditional:
		choices = []ast.Expr{y.Then, y.Else}
	case *ast.Call:
		if builtin := y.Builtin(); builtin != nil && builtin.Name == "select" && len(y.Args) == 3 {
			choices = y.Args[:2]
		}
	}
	for _, choice := range choices {
		if x.Op == token.Assign && sameName(choice, x.X) {
			return ast.Unparen(choice)
		}
	}
	return nil
}

func sameName(a, b ast.Expr) bool {
	x, ok := ast.Unparen(a).(*ast.Ident)
	y, alsoOK := ast.Unparen(b).(*ast.Ident)
	return ok && alsoOK && x.Object == y.Object
}

func (w *walker) call(call *ast.Call) *junk {
	switch {
	case call.Builtin() != nil:
		return w.builtin(call, call.Builtin())
	case call.Callee == nil || call.Callee.Kind != ast.Func:
		w.mention(call)
		return nil
	}
	for i, arg := range call.Args {
		if isPointer(arg) || arg.Type().Kind == types.Unknown && isLvalue(arg) {
			w.lend(call, i, w.pointer(arg))
		} else {
			w.passed(arg)
		}
	}
	return nil
}

// passed evaluates an argument or result that may go unused under the condition that leaves it unset.
func (w *walker) passed(arg ast.Expr) {
	if !isLvalue(arg) || isPointer(arg) {
		w.value(arg)
	} else if p := w.lvalue(arg); p.v != nil {
		p.v.gap = nil
		w.load(arg, p)
	}
}

func (w *walker) builtin(call *ast.Call, function *builtins.Function) (result *junk) {
	name, class := function.Name, function.Class
	for i, arg := range call.Args {
		switch {
		case isPointer(arg):
			w.builtinPointer(call, function, i)
		case name == "select" || name == "bitselect" || strings.Contains(name, "shuffle") || strings.Contains(name, "broadcast"):
			w.passed(arg)
		case function.Custom && class != builtins.Reinterpretation:
			w.mention(arg)
		default:
			if j := w.value(arg); j != nil && result == nil {
				result = j
			}
		}
	}
	if class == builtins.Barrier {
		w.barrier()
	}
	switch {
	case result == nil || class == builtins.ImageRead || class == builtins.ImageWrite || name == "cross":
		return nil // coordinates and channels beyond the image's own are ignored, as is the fourth lane of a cross product
	case class == builtins.VectorStore || class == builtins.Printf || call.Type().IsArithmetic() || strings.HasSuffix(name, "normalize"):
		w.use(result)
		return nil
	}
	return result
}

func (w *walker) builtinPointer(call *ast.Call, function *builtins.Function, i int) {
	arg := call.Args[i]
	p := w.pointer(arg)
	if p.v == nil {
		return
	}
	switch class := function.Class; {
	case class == builtins.VectorLoad, class == builtins.AsyncCopy && i == 1 && function.Name != "wait_group_events":
		w.read(arg, place{v: p.v}, extent{lo: -far, hi: far})
	case class == builtins.Atomic && i == 0:
		e := p.extent(arg.Type().Elem)
		if overwrites(function.Name) {
			w.write(p.v, p.v.cover(e))
		} else {
			w.read(arg, place{v: p.v}, e)
		}
	default:
		w.escape(p)
	}
}

// overwrites reports whether an atomic function stores a value that does not depend on the old one.
func overwrites(name string) bool {
	name = strings.TrimSuffix(name[strings.IndexByte(name, '_')+1:], "_explicit")
	return name == "xchg" || name == "exchange" || name == "store" || name == "init" || name == "flag_clear"
}
