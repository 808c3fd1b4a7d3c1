package check

import (
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// expr checks an expression and gives it its type. The commonest nodes set it without a dynamic call.
func (c *checker) expr(x ast.Expr) (t *types.Type) {
	switch x := x.(type) {
	case *ast.Ident:
		t = c.ident(x)
		x.SetType(t)
	case *ast.Literal:
		t = c.literal(x)
		x.SetType(t)
	case *ast.Paren:
		t = c.expr(x.X)
		x.SetType(t)
	case *ast.Binary:
		t = c.binary(x)
	case *ast.Index:
		t = c.index(x)
		x.SetType(t)
	case *ast.Assign:
		t = c.assign(x)
		x.SetType(t)
	case nil:
		return unknown
	default:
		t = c.rareExpr(x)
		x.SetType(t)
	}
	return t
}

func (c *checker) rareExpr(x ast.Expr) *types.Type {
	switch x := x.(type) {
	case *ast.Call:
		return c.call(x)
	case *ast.Member:
		return c.member(x)
	case *ast.Unary:
		return c.unary(x)
	case *ast.Cast:
		return c.cast(x)
	case *ast.Conditional:
		return c.conditional(x)
	case *ast.VectorLit:
		return c.vectorLit(x, c.typeName(x.To), x.Args)
	case *ast.StringLit:
		return c.stringLit(x)
	case *ast.SizeOf:
		return c.sizeOf(x)
	case *ast.CompoundLit:
		return c.compoundLit(x)
	case *ast.StmtExpr:
		return c.stmtExpr(x)
	case *ast.BlockLit:
		return c.blockLit(x)
	case *ast.Selection:
		return c.selection(x)
	case *ast.InitList:
		c.errorf(x, "braces can only initialise a declaration; put the type before them, as in '(T){...}'")
		c.uncheckedInitializer(x)
	case *ast.Designated:
		c.element(x, unknown, use{})
	case *ast.TypeName:
		if t := c.typeName(x); t.Kind != types.Unknown {
			c.errorf(x, "%s is a type, and a value is needed here", t)
		}
	}
	return unknown
}

// operand checks something that may be a type as well as a value.
func (c *checker) operand(x ast.Expr) *types.Type {
	if name, ok := x.(*ast.TypeName); ok {
		return c.typeName(name)
	}
	return c.expr(x)
}

func (c *checker) sizeOf(x *ast.SizeOf) *types.Type {
	t := c.operand(x.X)
	switch {
	case x.Op == token.VecStep:
		if !t.Lane().IsArithmetic() && t.Kind != types.Unknown && t.Kind != types.Void {
			c.errorf(x, "'vec_step' needs a scalar or a vector, and this is %s", t)
		}
		return intType
	case t.Kind == types.Function:
		c.errorf(x, "a function has no size")
	case x.Op == token.Sizeof || !t.Unbounded:
		c.requireComplete(x, t, "the operand of '"+x.Op.String()+"'")
	}
	return sizeType
}

func (c *checker) compoundLit(x *ast.CompoundLit) *types.Type {
	t := c.typeName(x.To)
	if t.Kind == types.Function || !t.Unbounded && !c.requireComplete(x.To, t, "a compound literal") {
		t = unknown
	}
	c.refuseSpace(x.To, t)
	switch {
	case t.Space != types.Unqualified:
	case c.body == nil:
		t = t.In(types.UnknownSpace) // compilers differ
	default:
		t = t.In(types.Private)
	}
	return c.initializer(x.List, t, use{how: Initialized, node: x})
}

// refuseSpace checks that a compound or vector literal in a function claims no address space but its own.
func (c *checker) refuseSpace(at ast.Node, t *types.Type) {
	if c.body != nil && t.Kind != types.Unknown && types.Global <= t.Space && t.Space <= types.Constant {
		c.errorf(at, "a literal in a function is private, so it cannot be '%s'; remove the qualifier", t.Space)
	}
}

func (c *checker) selection(x *ast.Selection) *types.Type {
	t := valueOf(c.expr(x.X))
	var fallback ast.Expr
	certain := !hasUnknown(t)
	for i, value := range x.Values {
		if i >= len(x.Types) || x.Types[i] == nil {
			fallback = value
		} else if choice := c.typeName(x.Types[i]); hasUnknown(choice) {
			certain = false
		} else if certain && x.Chosen == nil && !choice.Const && !choice.Volatile && compatible(t, choice, c.sameQualifiers) {
			x.Chosen = value
		}
		c.expr(value)
	}
	if x.Chosen == nil && certain {
		if x.Chosen = fallback; fallback == nil {
			c.errorf(x.X, "this selection has no choice for %s, and no default", t)
		}
	}
	if x.Chosen == nil {
		return unknown
	}
	return x.Chosen.Type()
}
