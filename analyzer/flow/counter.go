package flow

import (
	"slices"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/token"
)

// A Counter is a variable that a loop changes once in each round, and in no other way.
type Counter struct {
	Object *ast.Object
	Loop   *ast.Loop
	First  ast.Expr   // the value that the loop's own head gives it, or nil
	Op     token.Kind // how it changes: token.Plus, token.Minus, token.Shr and so on
	Step   ast.Expr   // the right operand of Op; nil for ++ and --
	// Entry is the definition that reaches the loop, as Definitions.Reaching gives it. Only Definitions sets it.
	Entry ast.Node
}

// Counters returns the counters of a loop: those stepped in its head, and by a statement at the top of its body.
func Counters(loop *ast.Loop) []Counter {
	var found []Counter
	note := func(x ast.Expr) {
		if counter := counterOf(loop, x); counter.Object != nil {
			found = append(found, counter)
		}
	}
	eachOperand(loop.Post, note)
	if body, ok := loop.Body.(*ast.Block); ok {
		for _, stmt := range body.Stmts {
			if stmt, ok := stmt.(*ast.ExprStmt); ok {
				// Sums of floats and hashes abound, and no index is made of them.
				if _, op, _ := Stepping(stmt.X); (op == token.Plus || op == token.Minus) && loop.Post == nil || isPointer(stmt.X) {
					note(stmt.X)
				}
			}
		}
	}
	if len(found) == 0 {
		return nil
	}
	changes := map[*ast.Object]int{}
	eachChangedIn(func(object *ast.Object) { changes[object]++ }, loop.Cond, loop.Post, loop.Body)
	return slices.DeleteFunc(found, func(c Counter) bool { return changes[c.Object] != 1 })
}

// HeadCounter returns what looks like a counter from the head of a loop alone; Steady says whether it is one.
// Its Object is nil if the head shows none.
func HeadCounter(loop *ast.Loop) Counter { return counterOf(loop, loop.Post) }

func counterOf(loop *ast.Loop, stepping ast.Expr) Counter {
	object, op, step := Stepping(stepping)
	if object == nil {
		return Counter{}
	}
	return Counter{Object: object, Loop: loop, First: firstValue(loop.Init, object), Op: op, Step: step}
}

// Steady reports whether the loop changes the counter in one place only.
func (c *Counter) Steady() bool {
	changes := 0
	eachChangedIn(func(object *ast.Object) {
		if object == c.Object {
			changes++
		}
	}, c.Loop.Cond, c.Loop.Post, c.Loop.Body)
	return changes == 1
}

// HeadCounters returns the variables that a loop's head steps. It does not look whether the body changes them too.
func HeadCounters(loop *ast.Loop) (found []Counter) {
	eachOperand(loop.Post, func(x ast.Expr) {
		if counter := counterOf(loop, x); counter.Object != nil {
			found = append(found, counter)
		}
	})
	return found
}

// CountersAfter is HeadCounters for a loop that follows some statements of its block, which may give the first values.
// It also knows the counter of a while loop that the last statement of the body steps.
func CountersAfter(before []ast.Stmt, loop *ast.Loop) []Counter {
	found := HeadCounters(loop)
	if body, ok := loop.Body.(*ast.Block); ok && loop.Keyword == token.While && len(body.Stmts) > 0 {
		if last, ok := body.Stmts[len(body.Stmts)-1].(*ast.ExprStmt); ok {
			if counter := counterOf(loop, last.X); counter.Object != nil {
				found = append(found, counter)
			}
		}
	}
	for i := range found {
		if loop.Init == nil {
			found[i].First = lastValue(before, found[i].Object)
		}
	}
	return found
}

// lastValue returns what the last few of some statements plainly leave in a variable, or nil.
func lastValue(stmts []ast.Stmt, variable *ast.Object) ast.Expr {
	const few = 4
	for _, stmt := range slices.Backward(stmts[max(0, len(stmts)-few):]) {
		changes := 0
		eachChangedIn(func(object *ast.Object) {
			if object == variable {
				changes++
			}
		}, stmt)
		switch value := firstValue(stmt, variable); stmt.(type) {
		case *ast.Declaration:
			if changes > 0 {
				return nil
			} else if value != nil {
				return value
			}
		case *ast.ExprStmt:
			if changes == 1 {
				return value
			} else if changes > 1 {
				return nil
			}
		default:
			return nil
		}
	}
	return nil
}

// Stepping takes apart v++, v += step, v = v + step and their kin. The object is nil for any other expression.
func Stepping(x ast.Expr) (object *ast.Object, op token.Kind, step ast.Expr) {
	switch x := ast.Unparen(x).(type) {
	case *ast.Unary:
		switch x.Op {
		case token.Inc:
			return NamedVariable(x.X), token.Plus, nil
		case token.Dec:
			return NamedVariable(x.X), token.Minus, nil
		}
	case *ast.Assign:
		object = NamedVariable(x.X)
		if x.Op != token.Assign {
			return object, x.Op.Operation(), x.Y
		}
		if sum, ok := ast.Unparen(x.Y).(*ast.Binary); ok && NamedVariable(sum.X) == object {
			return object, sum.Op, sum.Y
		}
	}
	return nil, 0, nil
}

// NamedVariable returns the parameter or function-scope variable that x names, or nil.
func NamedVariable(x ast.Expr) *ast.Object {
	name, ok := ast.Unparen(x).(*ast.Ident)
	if ok && name.Object.Depth > 0 && (name.Object.Kind == ast.Variable || name.Object.Kind == ast.Parameter) {
		return name.Object
	}
	return nil
}

// Stride returns what each round adds to the counter, if that is a constant.
func (c *Counter) Stride() (stride int64, known bool) {
	stride, known = 1, c.Op == token.Plus || c.Op == token.Minus
	if known && c.Step != nil {
		stride, known = check.IntValue(c.Step)
	}
	if c.Op == token.Minus {
		stride = -stride
	}
	return stride, known
}

// Limit returns the bound that the loop's condition sets, as in "counter Op bound", or nil.
func (c *Counter) Limit() (op token.Kind, bound ast.Expr) {
	if test, ok := ast.Unparen(c.Loop.Cond).(*ast.Binary); ok && test.Op.IsComparison() {
		switch c.Object {
		case NamedVariable(test.X):
			return test.Op, test.Y
		case NamedVariable(test.Y):
			return mirrored(test.Op), test.X
		}
	}
	return 0, nil
}

// Rounds returns the counter's first value and stride and the number of rounds, if all are constants.
func (c *Counter) Rounds() (first, stride, rounds int64, known bool) {
	op, limit := c.Limit()
	stride, known = c.Stride()
	if !known || stride == 0 || limit == nil || c.First == nil {
		return 0, 0, 0, false
	}
	first, firstKnown := check.IntValue(c.First)
	bound, boundKnown := check.IntValue(limit)
	if !firstKnown || !boundKnown || first != int64(int32(first)) || bound != int64(int32(bound)) {
		return 0, 0, 0, false
	}
	distance, pace := bound-first, stride
	if stride < 0 {
		distance, pace, op = -distance, -stride, mirrored(op)
	}
	switch {
	case op == token.LessEqual:
		distance++
	case op == token.NotEqual && distance >= 0 && distance%pace == 0, op == token.Less:
	default:
		return 0, 0, 0, false
	}
	return first, stride, max(0, (distance+pace-1)/pace), true
}

// mirrored returns the comparison that holds with its operands exchanged.
func mirrored(op token.Kind) token.Kind {
	switch op {
	case token.Less:
		return token.Greater
	case token.Greater:
		return token.Less
	case token.LessEqual:
		return token.GreaterEqual
	case token.GreaterEqual:
		return token.LessEqual
	}
	return op
}

// eachOperand calls visit on each operand of a comma list.
func eachOperand(x ast.Expr, visit func(ast.Expr)) {
	if list, ok := ast.Unparen(x).(*ast.Binary); ok && list.Op == token.Comma {
		eachOperand(list.X, visit)
		eachOperand(list.Y, visit)
	} else if x != nil {
		visit(x)
	}
}

func firstValue(init ast.Stmt, counter *ast.Object) (first ast.Expr) {
	switch init := init.(type) {
	case *ast.Declaration:
		for _, declarator := range init.Declarators {
			if declarator.Object == counter {
				first = declarator.Init
			}
		}
	case *ast.ExprStmt:
		eachOperand(init.X, func(x ast.Expr) {
			if set, ok := x.(*ast.Assign); ok && set.Op == token.Assign && NamedVariable(set.X) == counter {
				first = set.Y
			}
		})
	}
	return first
}

// eachChangedIn calls visit for each place within nodes that may change a variable.
func eachChangedIn(visit func(*ast.Object), nodes ...ast.Node) {
	for _, node := range nodes {
		ast.Inspect(node, func(node ast.Node) bool {
			eachChanged(node, visit)
			return true
		})
	}
}
