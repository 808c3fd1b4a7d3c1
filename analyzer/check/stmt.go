package check

import (
	"cmp"
	"slices"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// A body holds what the statements of one function or block literal share.
type body struct {
	// result is nil in a block literal until its first return statement settles it.
	result   *types.Type
	inferred bool
	function *ast.Object // nil for a block literal
	// depth is that of its parameters. A block literal captures the variables that are less deep.
	depth  int
	loops  int
	choice *choice // the innermost switch, or nil
	labels map[token.Name]token.Pos
	gotos  []token.Token
	// damaged is set after a statement that could not be parsed, which may have been the head of a loop or switch.
	damaged bool
}

// A choice gathers the labels of one switch.
type choice struct {
	tag      *types.Type
	cases    []caseRange
	fallback *ast.Case
}

type caseRange struct {
	low, high int64
	order     int
	label     *ast.Case
}

func (c *checker) functionBody(fn *ast.Function) {
	function := fn.Declarator.Object
	signature := function.Type.Signature
	c.murky = signature.Open
	c.statements(&body{result: c.completed(signature.Result), function: function}, fn.Declarator.Params(), fn.Body)
}

// statements checks the block of a function or block literal, whose parameters are already checked.
func (c *checker) statements(b *body, params []*ast.Param, block *ast.Block) {
	outer := c.body
	c.enter()
	c.body, b.depth = b, c.depth
	for _, param := range params {
		if object := param.Declarator.Object; object.Name != 0 && !param.Declarator.HostNamed {
			c.locals.push(object.Name, object, c.depth)
		}
	}
	for _, s := range block.Stmts {
		c.stmt(s)
	}
	for _, label := range b.gotos {
		if _, defined := b.labels[label.Name]; !defined && !c.murky && !c.wasMentioned(label.Name) && !c.mayBeHostMacro(label) {
			c.errorf(label, "this function has no label %s", label).Undeclared = label.Name
			c.mention(label.Name)
		}
	}
	c.leave()
	c.body = outer
}

func (c *checker) stmt(s ast.Stmt) {
	switch s := s.(type) {
	case nil, *ast.Empty:
	case *ast.ExprStmt:
		if c.expr(s.X).Kind == types.Unknown && c.hostMayAdd() && mayDeclare(s.X) {
			c.murky = true
		}
	case *ast.Declaration:
		c.declaration(s)
	case *ast.Block:
		c.enter()
		for _, inner := range s.Stmts {
			c.stmt(inner)
		}
		c.leave()
	case *ast.If:
		for next := s; next != nil; { // a chain of else-ifs may be any length
			c.condition(next.Cond)
			c.nested(next.Then)
			otherwise := next.Else
			if next, _ = otherwise.(*ast.If); next == nil {
				c.nested(otherwise)
			}
		}
	case *ast.StaticAssert:
		c.staticAssert(s)
	case *ast.HostStmt:
		c.hostStmt(s)
	case *ast.BadStmt:
		for _, name := range s.Names {
			c.mention(name)
		}
		if c.body != nil {
			c.body.damaged = true
		}
	case *ast.Asm:
		for _, x := range s.Outputs {
			c.info.Stores = append(c.info.Stores, Store{Expr: x, Target: x})
			if c.expr(x); !isLvalue(x) {
				c.errorf(x, "this is a value and not a variable, so it cannot be an output")
			}
		}
		for _, x := range s.Inputs {
			c.expr(x)
		}
	default:
		c.control(s)
	}
}

// nested checks the body of another statement, which is a scope of its own. It may be nil.
func (c *checker) nested(s ast.Stmt) {
	if _, declares := s.(*ast.Declaration); declares {
		c.enter()
		defer c.leave()
	}
	c.stmt(s)
}

// mayDeclare reports whether an expression statement may be a host-supplied macro that does more than compute.
func mayDeclare(x ast.Expr) bool {
	if call, ok := x.(*ast.Call); ok && call.Callee != nil && !isMacroLike(call.Callee.Name) {
		return false
	}
	return isHostMacro(x)
}

func (c *checker) hostStmt(s *ast.HostStmt) {
	c.murky = true
	if s.Macro != nil {
		c.expr(s.Macro)
	}
	if c.body == nil { // it stands for the head of a function
		c.statements(&body{result: unknown}, nil, &ast.Block{Stmts: []ast.Stmt{s.Body}})
	} else {
		c.nested(s.Body)
	}
}

// control checks the statements that only a body can hold.
func (c *checker) control(s ast.Stmt) {
	if c.body == nil {
		c.body = &body{result: unknown, damaged: true}
		defer func() { c.body = nil }()
	}
	b := c.body
	switch s := s.(type) {
	case *ast.Loop:
		c.loop(s)
	case *ast.Return:
		c.returnStmt(s)
	case *ast.Switch:
		c.switchStmt(s)
	case *ast.Case:
		c.caseLabel(s)
	case *ast.Label:
		if first, taken := b.labels[s.Name.Name]; taken && !c.murky {
			c.errorf(s.Name, "this function already has a label %s; rename one", s.Name).clashesWith(first)
		} else if b.labels == nil {
			b.labels = map[token.Name]token.Pos{}
		}
		b.labels[s.Name.Name] = s.Name.Pos
	case *ast.Jump:
		switch {
		case s.Keyword == token.Goto:
			if s.Label.IsValid() {
				b.gotos = append(b.gotos, s.Label)
			}
		case b.loops > 0 || c.murky || b.damaged:
		case s.Keyword == token.Continue:
			c.errorf(s, "'continue' is not inside a loop")
		case b.choice == nil:
			c.errorf(s, "'break' is not inside a loop or a switch")
		}
	case *ast.Function:
		c.errorf(s.Declarator, "a function cannot be defined inside another; move it to file scope")
		c.functionHead(s)
		if s.Body != nil {
			c.functionBody(s)
		}
	}
}

func (c *checker) condition(x ast.Expr) {
	if x == nil {
		return
	}
	switch t := c.expr(x); {
	case isScalar(t) || t.Kind == types.Unknown || t.Kind == types.Atomic:
	case t.Kind == types.Vector:
		c.errorf(x, "a condition must be a scalar, and this is %s; use 'any' or 'all'", t)
	default:
		c.errorf(x, "a condition must be a number or a pointer, and this is %s", t)
	}
}

func (c *checker) loop(s *ast.Loop) {
	c.enter()
	c.stmt(s.Init)
	if s.Keyword != token.Do {
		c.condition(s.Cond)
	}
	if s.Post != nil {
		c.expr(s.Post)
	}
	c.body.loops++
	c.nested(s.Body)
	c.body.loops--
	if s.Keyword == token.Do {
		c.condition(s.Cond)
	}
	c.leave()
}

func (c *checker) returnStmt(s *ast.Return) {
	b, t := c.body, voidType
	if s.X != nil {
		t = c.expr(s.X)
	}
	switch {
	case b.result == nil:
		b.result, b.inferred = valueOf(t), true
	case b.result.Kind == types.Unknown:
	case b.inferred && !compatible(valueOf(t), b.result, anyQualifiers):
		c.errorf(s, "this block returns %s here and %s before; write its result type after the '^'", valueOf(t), b.result)
	case b.result.Kind == types.Void:
		if t.Kind != types.Void && t.Kind != types.Unknown {
			c.errorf(s.X, "this function returns 'void', so it cannot return a value").declaredAt(b.function)
		}
	case s.X == nil:
		c.errorf(s, "this function returns %s, so 'return' needs a value", b.result).declaredAt(b.function)
	default:
		c.convert(s.X, b.result, use{how: Returned, node: s})
	}
}

func (c *checker) switchStmt(s *ast.Switch) {
	own := &choice{tag: unknown}
	if t := c.expr(s.Tag); t.IsInteger() {
		own.tag = promoted(t)
	} else if t.Kind != types.Unknown {
		c.errorf(s.Tag, "a switch needs an integer, and this is %s", t)
	}
	outer := c.body.choice
	c.body.choice = own
	c.nested(s.Body)
	c.body.choice = outer

	slices.SortStableFunc(own.cases, func(a, b caseRange) int { return cmp.Compare(a.low, b.low) })
	for i := 1; i < len(own.cases) && !c.murky; i++ {
		if first, second := own.cases[i-1], own.cases[i]; second.low <= first.high {
			value := second.low
			if first.order > second.order {
				first, second = second, first
			}
			c.errorf(second.label.Value, "this switch already has a case for %d; change or remove one", value).clashesWith(first.label.First)
		}
	}
}

func (c *checker) caseLabel(s *ast.Case) {
	own := c.body.choice
	if own == nil {
		if !c.murky && !c.body.damaged {
			c.errorf(s, "this label is not inside a switch")
		}
		own = &choice{tag: unknown}
	}
	if s.Value == nil {
		if own.fallback != nil && !c.murky {
			c.errorf(s, "this switch already has a default; remove one").clashesWith(own.fallback.First)
		}
		own.fallback = s
		return
	}
	low, known := c.integerConstant(s.Value, "a case's value")
	high, highKnown := low, known
	if s.To != nil {
		high, highKnown = c.integerConstant(s.To, "a case's value")
	}
	if low, high = wrap(low, own.tag), wrap(high, own.tag); known && highKnown && low <= high {
		own.cases = append(own.cases, caseRange{low, high, len(own.cases), s})
	}
}

func (c *checker) stmtExpr(x *ast.StmtExpr) *types.Type {
	if x.Body == nil {
		return unknown
	}
	if c.body == nil {
		c.errorf(x, "a statement expression can only stand inside a function")
		c.statements(&body{result: unknown, damaged: true}, nil, x.Body)
		return unknown
	}
	c.stmt(x.Body)
	for _, s := range slices.Backward(x.Body.Stmts) {
		switch s := s.(type) {
		case *ast.Empty:
			continue
		case *ast.ExprStmt:
			return valueOf(s.X.Type())
		case *ast.HostStmt, *ast.BadStmt:
			return unknown
		}
		break
	}
	return voidType
}

func (c *checker) blockLit(x *ast.BlockLit) *types.Type {
	b, signature := &body{}, &types.Signature{}
	var params []*ast.Param
	if written := x.Signature; written != nil {
		t := c.typeName(written)
		if t.Kind == types.Function {
			*signature, params = *t.Signature, written.Declarator.Params()
			t = signature.Result
		}
		if written.Specifiers != nil {
			b.result = valueOf(t)
		}
	}
	for _, param := range params {
		param.Declarator.Object.Slot = c.info.Slots
		c.info.Slots++
	}
	if x.Body != nil {
		c.statements(b, params, x.Body)
	}
	signature.Result = cmp.Or(b.result, voidType)
	return &types.Type{Kind: types.Block, Elem: &types.Type{Kind: types.Function, Signature: signature}}
}
