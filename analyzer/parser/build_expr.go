package parser

import (
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
	g "github.com/cllint/cllint/grammar"
)

// An operator waits for its last operand.
type operator struct {
	token      token.Token
	precedence int
	cast       *ast.TypeName
	toVector   bool
}

const prefixPrecedence = 100

// A group is a bracketed part of an expression. What the stacks held before it is out of its reach.
type group struct {
	exprs, ops int
	open       token.Token
	ofHost     bool // it holds the arguments of an undeclared name
}

// Open starts a group at the last token.
func (p *parser) Open() {
	if p.failed {
		return
	}
	if len(p.groups) == 0 {
		p.operators = 0
	}
	p.groups = append(p.groups, group{exprs: len(p.exprs), ops: len(p.ops), open: p.tokens[p.last]})
}

// Item completes one of a group's expressions.
func (p *parser) Item() {
	if !p.failed {
		p.reduce(0)
	}
}

// Close ends a group, and leaves its expression on the stack.
func (p *parser) Close() {
	if !p.failed {
		p.close()
	}
}

func (p *parser) close() group {
	p.reduce(0)
	return pop(&p.groups)
}

// closeList ends a group and takes its expressions.
func (p *parser) closeList() (group, []ast.Expr) {
	closed := p.close()
	list := p.lists.take(len(p.exprs) - closed.exprs)
	copy(list, p.exprs[closed.exprs:])
	p.exprs = p.exprs[:closed.exprs]
	return closed, list
}

// NoExpression stands for one that is left out.
func (p *parser) NoExpression() { p.exprs = append(p.exprs, nil) }

func (p *parser) pushOperand(x ast.Expr) {
	p.exprs = append(p.exprs, x)
	p.EndOperand()
}

// countOperator bounds the depth of a tree, which everything after the parser walks by recursion.
func (p *parser) countOperator() {
	if p.operators++; p.operators > source.MaxChain {
		panic(&source.LimitError{What: "the number of operators in one expression", Limit: source.MaxChain})
	}
}

func (p *parser) pushOperator(op operator) {
	p.countOperator()
	if p.ops = append(p.ops, op); op.precedence == prefixPrecedence && len(p.ops) > source.MaxNesting {
		panic(tooDeep())
	}
}

// Prefix reads a prefix operator.
func (p *parser) Prefix() {
	if !p.failed {
		p.pushOperator(operator{token: p.previous(), precedence: prefixPrecedence})
		p.ExpectOperand()
	}
}

// Cast reads the type of a cast, a vector literal or a compound literal.
func (p *parser) Cast() {
	if p.failed {
		return
	}
	to := p.popExpr().(*ast.TypeName)
	p.pushOperator(operator{pop(&p.groups).open, prefixPrecedence, to, p.classOfType(to.Specifiers, to.Declarator) == aVectorType})
	p.ExpectInitializer()
	p.ExpectOperand()
}

// castBefore removes and returns the cast that is the last operator of the innermost group, if there is one.
func (p *parser) castBefore(vectorOnly bool) (operator, bool) {
	last := len(p.ops) - 1
	if last < p.groups[len(p.groups)-1].ops || p.ops[last].cast == nil || vectorOnly && !p.ops[last].toVector {
		return operator{}, false
	}
	return pop(&p.ops), true
}

// Infix reads a binary operator, or the ? of a conditional.
func (p *parser) Infix() {
	if p.failed {
		return
	}
	op := operator{token: p.tokens[p.last], precedence: p.tokens[p.last].Kind.Precedence()}
	if p.roles[p.last] == g.OpenCLHostInfix {
		op.precedence = token.OrOr.Precedence()
	}
	if op.token.Kind == token.Question || op.token.Kind.IsAssignment() {
		p.reduce(op.precedence + 1) // these group from the right
	} else {
		p.reduce(op.precedence)
	}
	p.pushOperator(op)
}

// reduce applies the innermost group's operators that bind at least so tightly.
func (p *parser) reduce(least int) {
	floor := p.groups[len(p.groups)-1].ops
	for len(p.ops) > floor && p.ops[len(p.ops)-1].precedence >= least {
		op := &p.ops[len(p.ops)-1]
		p.ops = p.ops[:len(p.ops)-1]
		var y ast.Expr
		if op.precedence != prefixPrecedence {
			y = p.popExpr()
		}
		var then ast.Expr
		if op.token.Kind == token.Question {
			then = p.popExpr()
		}
		x := &p.exprs[len(p.exprs)-1]
		switch kind := op.token.Kind; {
		case y == nil:
			*x = applyPrefix(op, *x)
		case kind == token.Question:
			*x = &ast.Conditional{OpPos: op.token.Pos, Cond: *x, Then: then, Else: y}
		case kind == token.Ident:
			*x = hostCall(op.token, y.Range().Last, *x, y)
		case kind.IsAssignment():
			n := p.assigns.new()
			n.Op, n.OpPos, n.X, n.Y = kind, op.token.Pos, *x, y
			*x = n
		default:
			n := p.binaries.new()
			n.Op, n.OpPos, n.X, n.Y = kind, op.token.Pos, *x, y
			*x = n
		}
	}
}

func applyPrefix(op *operator, x ast.Expr) ast.Expr {
	switch t := op.token; {
	case op.cast != nil:
		return &ast.Cast{Open: t.Pos, To: op.cast, X: x}
	case t.Kind == token.Ident:
		return hostCall(t, x.Range().Last, x)
	case t.Kind.IsWord():
		return &ast.SizeOf{Extent: ast.Extent{First: t.Pos, Last: x.Range().Last}, Op: t.Kind, X: x}
	default:
		return &ast.Unary{Op: t.Kind, OpPos: t.Pos, X: x}
	}
}

// hostCall stands for a host's macro used as an operator: like a call of it, that may do anything with its operands.
func hostCall(macro token.Token, last token.Pos, operands ...ast.Expr) ast.Expr {
	return &ast.Call{Fun: &ast.Ident{Token: macro}, Args: operands, Close: last}
}

// Postfix reads ++ or -- after an operand.
func (p *parser) Postfix() {
	if p.failed {
		return
	}
	p.countOperator()
	if t, x := p.previous(), p.popExpr(); t.Kind == token.Ident {
		p.pushOperand(hostCall(t, t.Pos, x))
	} else {
		p.pushOperand(&ast.Unary{Op: t.Kind, Postfix: true, OpPos: t.Pos, X: x})
	}
}

// Identifier reads a name.
func (p *parser) Identifier() {
	n := p.idents.new()
	n.Token = p.previous()
	p.pushOperand(n)
}

// Literal reads a number or a character.
func (p *parser) Literal() {
	n := p.literals.new()
	n.Token = p.tokens[p.last]
	p.pushOperand(n)
}

// String reads one of a run of strings.
func (p *parser) String(first bool) {
	if first {
		p.exprs = append(p.exprs, new(ast.StringLit))
	}
	n := p.exprs[len(p.exprs)-1].(*ast.StringLit)
	n.Parts = append(n.Parts, p.previous())
}

// Opaque reads an argument that only a host's macro can make sense of. The names in it are kept, as it may set them.
func (p *parser) Opaque() {
	bad := &ast.BadExpr{Extent: p.extent(p.opaqueFrom, p.last)}
	p.exprs = append(p.exprs, bad)
	for i := p.opaqueFrom; i <= p.last; i++ {
		if p.kind(i) == token.Ident && p.classes.Get(p.tokens[i].Name) == aValue {
			p.exprs = append(p.exprs, &ast.Ident{Token: p.tokens[i]})
		}
	}
}

// Parenthesis ends an expression in parentheses, or a vector literal.
func (p *parser) Parenthesis() {
	if p.failed {
		return
	}
	extent := ast.Extent{First: p.close().open.Pos, Last: p.tokens[p.last].Pos}
	x := p.popExpr()
	if cast, ok := p.castBefore(true); ok {
		extent.First = cast.token.Pos
		p.pushOperand(&ast.VectorLit{Extent: extent, To: cast.cast, Args: p.splitCommas(x)})
		return
	}
	n := p.parens.new()
	n.Extent, n.X = extent, x
	// A type of the host's may be a vector, and then a lane of the literal is meant.
	if p.roles[p.at] == g.OpenCLDot {
		if cast, ok := p.castBefore(false); ok && p.isUnknownType(cast.cast) {
			p.pushOperand(applyPrefix(&cast, n))
			return
		} else if ok {
			p.ops = append(p.ops, cast)
		}
	}
	p.pushOperand(n)
}

func (p *parser) isUnknownType(name *ast.TypeName) bool {
	word := name.Specifiers.TypeName
	if !word.IsValid() || len(name.Declarator.Derivations) > 0 {
		return false
	}
	object := p.Lookup(word.Name)
	return object == nil || object.Type.Kind == types.Unknown
}

func (p *parser) splitCommas(x ast.Expr) []ast.Expr {
	count := 1
	for comma, ok := x.(*ast.Binary); ok && comma.Op == token.Comma; comma, ok = comma.X.(*ast.Binary) {
		count++
	}
	list := p.lists.take(count)
	for count--; count > 0; count-- {
		x, list[count] = x.(*ast.Binary).X, x.(*ast.Binary).Y
	}
	list[0] = x
	return list
}

// Index ends a subscript.
func (p *parser) Index() {
	if p.failed {
		return
	}
	p.countOperator()
	n := p.indexes.new()
	n.Open, n.Close = p.close().open.Pos, p.tokens[p.last].Pos
	n.Index, n.X = p.popExpr(), p.popExpr()
	p.pushOperand(n)
}

// Member reads the name after . or ->.
func (p *parser) Member() {
	if p.failed {
		return
	}
	p.countOperator()
	n := p.members.new()
	n.X, n.Arrow, n.Name = p.popExpr(), p.tokens[p.last-1].Kind == token.Arrow, p.previous()
	if p.kind(p.at) == token.LParen && p.isHostMacro(p.last) { // a host's macro builds the member's name
		p.seek(p.after(p.at, token.LParen))
		p.pushOperand(hostCall(n.Name, n.Name.Pos, n.X))
		return
	}
	p.pushOperand(n)
}

// Call ends a call.
func (p *parser) Call() {
	if p.failed {
		return
	}
	p.countOperator()
	n := p.calls.new()
	_, n.Args = p.closeList()
	n.Fun, n.Close = p.popExpr(), p.tokens[p.last].Pos
	if len(p.groups) == 0 { // the arguments of a macro that is a statement
		p.exprs = append(p.exprs, n)
		return
	}
	p.pushOperand(n)
}

// enclose ends a group that a keyword or bracket opened, and returns its extent.
func (p *parser) enclose() ast.Extent {
	return ast.Extent{First: p.close().open.Pos, Last: p.tokens[p.last].Pos}
}

// SizeOfType ends sizeof, __alignof__ or vec_step of a type.
func (p *parser) SizeOfType() {
	if !p.failed {
		op := p.groups[len(p.groups)-1].open.Kind
		p.pushOperand(&ast.SizeOf{Extent: p.enclose(), Op: op, X: p.popExpr()})
	}
}

// StatementExpression ends ({ ... }).
func (p *parser) StatementExpression() {
	if !p.failed {
		p.pushOperand(&ast.StmtExpr{Extent: p.enclose(), Body: p.popStatement().(*ast.Block)})
	}
}

// BlockArgument ends a block that is passed to a host's macro, which may run it any number of times.
func (p *parser) BlockArgument() {
	if p.failed {
		return
	}
	body := p.popStatement().(*ast.Block)
	macro := *p.exprs[p.groups[len(p.groups)-1].exprs-1].(*ast.Ident)
	governed := &ast.HostStmt{Extent: body.Extent, Macro: &macro, Body: body}
	p.pushOperand(&ast.StmtExpr{Extent: body.Extent, Body: &ast.Block{Extent: body.Extent, Stmts: []ast.Stmt{governed}}})
}

// BeginBlockLiteral declares the parameters of a block.
func (p *parser) BeginBlockLiteral() {
	if p.failed {
		return
	}
	p.openScope(p.place)
	for _, param := range p.exprs[len(p.exprs)-1].(*ast.TypeName).Declarator.Params() {
		p.declare(param.Declarator.Name, aValue)
	}
}

// EndBlockLiteral ends ^{ ... }.
func (p *parser) EndBlockLiteral() {
	if p.failed {
		return
	}
	p.closeScope()
	n := &ast.BlockLit{Caret: p.enclose().First, Signature: p.popExpr().(*ast.TypeName), Body: p.popStatement().(*ast.Block)}
	if !n.Signature.Specifiers.First.IsValid() {
		n.Signature.Specifiers = nil
	}
	p.pushOperand(n)
}

// Selection ends _Generic.
func (p *parser) Selection() {
	if p.failed {
		return
	}
	closed, parts := p.closeList()
	n := &ast.Selection{Extent: ast.Extent{First: closed.open.Pos, Last: p.tokens[p.last].Pos}, X: parts[0]}
	for i := 1; i < len(parts); i += 2 {
		name, _ := parts[i].(*ast.TypeName)
		n.Types, n.Values = append(n.Types, name), append(n.Values, parts[i+1])
	}
	p.pushOperand(n)
}

// List ends a braced initializer, or a compound literal.
func (p *parser) List() {
	if p.failed {
		return
	}
	closed, values := p.closeList()
	list := &ast.InitList{Extent: ast.Extent{First: closed.open.Pos, Last: p.tokens[p.last].Pos}, Values: values}
	if cast, ok := p.castBefore(false); ok {
		p.pushOperand(&ast.CompoundLit{Open: cast.token.Pos, To: cast.cast, List: list})
		return
	}
	p.pushOperand(list)
}

// BeginDesignation starts an element that names its place.
func (p *parser) BeginDesignation() {
	p.building = append(p.building, &ast.Designated{First: p.tokens[p.at].Pos})
}

// FieldDesignator reads .name.
func (p *parser) FieldDesignator() {
	if !p.failed {
		n := current[*ast.Designated](p)
		n.Path = append(n.Path, ast.Designator{Field: p.previous()})
	}
}

// IndexDesignator reads [index].
func (p *parser) IndexDesignator() {
	if !p.failed {
		n := current[*ast.Designated](p)
		n.Path = append(n.Path, ast.Designator{Last: p.popExpr(), Index: p.popExpr()})
	}
}

// EndDesignation ends an element that names its place.
func (p *parser) EndDesignation() {
	if !p.failed {
		p.reduce(0)
		n := finish[*ast.Designated](p)
		n.Value = p.popExpr()
		p.exprs = append(p.exprs, n)
	}
}
