package parser

import (
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/token"
	g "github.com/cllint/cllint/grammar"
)

// BeginStatement notes where to return to if the statement has a mistake, and decides what it is.
func (p *parser) BeginStatement() {
	// An else-if chain is flat to its reader, so it counts against the larger limit only.
	nested := p.place == asBody && p.kind(p.at) != token.LBrace && (p.kind(p.at) != token.If || p.tokens[p.last].Kind != token.Else)
	if nested {
		if p.nesting++; p.nesting > source.MaxNesting {
			panic(tooDeep())
		}
	}
	if len(p.frames) > source.MaxChain {
		panic(&source.LimitError{What: "the length of an else-if chain", Limit: source.MaxChain})
	}
	p.frames = append(p.frames, frame{
		p.at, p.place, len(p.exprs), len(p.ops), len(p.groups), len(p.stmts), len(p.building), len(p.blocks), len(p.hidden), nested,
	})
	if p.failed {
		p.frames[len(p.frames)-1].start = -1
		return
	}
	p.inserted = 0
	p.planStatement(p.place)
	if p.inserted == g.OpenCLDeclares && p.place == asBody {
		p.report(p.at, "a declaration cannot be the whole body of a statement; put it in braces")
	}
	if p.at < len(p.tokens) {
		p.frames[len(p.frames)-1].start = p.at
	}
}

// EndStatement leaves one statement on the stack, unless an enclosing one has a mistake.
func (p *parser) EndStatement() {
	f := p.frames[len(p.frames)-1]
	switch {
	case f.start < 0:
	case p.failed:
		p.recover(f)
	default:
		p.item.Statements++
		if len(p.building) > f.building {
			p.stmts = append(p.stmts, finish[*ast.Declaration](p))
		}
		*p.stmts[len(p.stmts)-1].Bounds() = p.extent(f.start, p.last)
	}
	if p.frames, p.place = p.frames[:len(p.frames)-1], f.place; f.nested {
		p.nesting--
	}
}

func (p *parser) pushStatement(s ast.Stmt) { p.stmts = append(p.stmts, s) }

func (p *parser) openScope(within place) {
	p.blocks = append(p.blocks, block{p.last, len(p.stmts), len(p.hidden), p.place, within})
	p.place = within
}

func (p *parser) closeScope() block {
	b := pop(&p.blocks)
	p.leaveScope(b.declared)
	p.place = b.around
	return b
}

// NextItem makes any token but a closing brace begin a statement, so that a mistake there costs only that statement.
func (p *parser) NextItem() {
	if p.failed {
		return
	}
	p.place = p.blocks[len(p.blocks)-1].within
	if p.at < len(p.tokens) && p.roles[p.at] != g.OpenCLRBrace {
		p.inserted = g.OpenCLSemicolon // BeginStatement takes it back
	} else if p.at == len(p.tokens) && p.unbalanced {
		p.inserted = g.OpenCLRBrace
	}
}

// BeginBlock opens a block.
func (p *parser) BeginBlock() {
	if !p.failed {
		p.openScope(inBlock)
	}
}

// EndBlock closes a block.
func (p *parser) EndBlock() {
	if !p.failed {
		b := p.closeScope()
		p.pushStatement(&ast.Block{Extent: p.extent(b.start, p.last), Stmts: p.takeStatements(b.stmts)})
	}
}

// BeginBody starts the statement that another governs.
func (p *parser) BeginBody() { p.place = asBody }

// EndBody joins labels to the statement that they mark.
func (p *parser) EndBody() {
	if p.failed || !isLabel(p.stmts[len(p.stmts)-1]) {
		return
	}
	first := len(p.stmts) - 1
	for isLabel(p.stmts[len(p.stmts)-1]) {
		p.grammar.Statement()
	}
	p.wrapStatements(first)
}

func (p *parser) wrapStatements(first int) {
	stmts := p.takeStatements(first)
	p.pushStatement(&ast.Block{Extent: ast.Extent{First: stmts[0].Range().First, Last: stmts[len(stmts)-1].Range().Last}, Stmts: stmts})
}

func isLabel(s ast.Stmt) bool {
	switch s.(type) {
	case *ast.Label, *ast.Case:
		return true
	}
	return false
}

// NoStatement stands for one that is left out.
func (p *parser) NoStatement() { p.pushStatement(nil) }

// EmptyStatement reads a lone semicolon.
func (p *parser) EmptyStatement() { p.pushStatement(new(ast.Empty)) }

// ExpressionStatement ends an expression with a semicolon.
func (p *parser) ExpressionStatement() {
	if !p.failed {
		n := p.statements.new()
		n.X = p.popExpr()
		p.pushStatement(n)
	}
}

// ExpectElse settles which 'if' an 'else' belongs to, as no LL(1) grammar can.
func (p *parser) ExpectElse() {
	if p.roles[p.at] != g.OpenCLElse {
		p.inserted = g.OpenCLNothing
	}
}

// If ends an if statement.
func (p *parser) If() {
	if !p.failed {
		p.pushStatement(&ast.If{Else: p.popStatement(), Then: p.popStatement(), Cond: p.popExpr()})
	}
}

// Switch ends a switch statement.
func (p *parser) Switch() {
	if !p.failed {
		p.pushStatement(&ast.Switch{Body: p.popStatement(), Tag: p.popExpr()})
	}
}

func (p *parser) loop(keyword token.Kind) {
	if !p.failed {
		p.pushStatement(&ast.Loop{Keyword: keyword, Body: p.popStatement(), Cond: p.popExpr()})
	}
}

// While ends a while loop.
func (p *parser) While() { p.loop(token.While) }

// Do ends a do loop.
func (p *parser) Do() { p.loop(token.Do) }

// BeginFor opens the scope of a for loop.
func (p *parser) BeginFor() {
	if !p.failed {
		p.openScope(inForClause)
		p.planStatement(inForClause)
	}
}

// For ends a for loop.
func (p *parser) For() {
	if p.failed {
		return
	}
	start := p.closeScope().start
	n := &ast.Loop{Keyword: token.For, Body: p.popStatement(), Post: p.popExpr(), Cond: p.popExpr()}
	if len(p.building) > p.frames[len(p.frames)-1].building {
		n.Init = finish[*ast.Declaration](p)
	} else {
		n.Init = p.popStatement()
	}
	if n.Init != nil {
		end := start + 1
		for ; end < p.last && p.kind(end) != token.Semicolon; end++ {
			end = max(end, p.after(end, token.LBrace)-1)
		}
		*n.Init.Bounds() = p.extent(start+1, end)
	}
	p.pushStatement(n)
}

// Case ends a case or default label.
func (p *parser) Case() {
	if !p.failed {
		p.pushStatement(&ast.Case{To: p.popExpr(), Value: p.popExpr()})
	}
}

// Label reads the name of a label.
func (p *parser) Label() { p.pushStatement(&ast.Label{Name: p.previous()}) }

// Jump reads break, continue, or goto and its label.
func (p *parser) Jump() {
	if t := p.previous(); t.Kind == token.Ident {
		p.pushStatement(&ast.Jump{Keyword: token.Goto, Label: t})
	} else {
		p.pushStatement(&ast.Jump{Keyword: t.Kind})
	}
}

// Return ends a return statement.
func (p *parser) Return() {
	if !p.failed {
		p.pushStatement(&ast.Return{X: p.popExpr()})
	}
}

// StaticAssert ends _Static_assert.
func (p *parser) StaticAssert() {
	if !p.failed {
		p.pushStatement(&ast.StaticAssert{Message: p.popExpr(), Cond: p.popExpr()})
	}
}

// HostMacro reads the name of a host's macro that stands as a statement.
func (p *parser) HostMacro() {
	p.exprs = append(p.exprs, &ast.Ident{Token: p.previous()})
	if p.roles[p.at] != g.OpenCLLParen || p.at > p.last+1 {
		p.inserted = g.OpenCLNothing // it has no arguments; ExpectGoverned decides again
	}
}

// ExpectGoverned decides whether a host's macro is the head of the statement that follows it, as a loop's would be.
func (p *parser) ExpectGoverned() {
	next := p.kind(p.at)
	sameLine := !p.startsLine(p.at) && next != token.RBrace && next != token.Else && !p.startsType(p.at)
	f := p.frames[len(p.frames)-1]
	endsDo := next == token.While && f.start > 0 && p.kind(f.start-1) == token.Do
	if p.inserted = g.OpenCLNothing; f.place.holdsStatements() && !endsDo && (next == token.LBrace || sameLine) {
		p.inserted = g.OpenCLGoverns
	}
}

// HostStatement ends a statement that a host's macro begins.
func (p *parser) HostStatement() {
	if p.failed {
		return
	}
	n := &ast.HostStmt{Body: p.popStatement(), Macro: p.popExpr()}
	p.pushStatement(n)
	if n.Body != nil && p.kind(p.at) == token.Else && p.frames[len(p.frames)-1].place == inBlock {
		// The macro was an 'if', so either body may run.
		p.seek(p.at + 1)
		p.pushStatement(n.Body)
		p.grammar.Body()
		p.wrapStatements(len(p.stmts) - 2)
		n.Body = p.popStatement()
	}
}

// An assembly is an asm statement that is being built.
type assembly struct {
	ast.Asm
	section int
}

// BeginAssembly starts an asm statement.
func (p *parser) BeginAssembly() {
	p.building = append(p.building, &assembly{Asm: ast.Asm{Keyword: p.previous()}})
}

// AssemblySection moves on to the outputs, the inputs or the clobbers.
func (p *parser) AssemblySection() {
	if !p.failed {
		current[*assembly](p).section++
	}
}

// AssemblyOperand ends an output or an input.
func (p *parser) AssemblyOperand() {
	if p.failed {
		return
	}
	if n := current[*assembly](p); n.section == 1 {
		n.Outputs = append(n.Outputs, p.popExpr())
	} else {
		n.Inputs = append(n.Inputs, p.popExpr())
	}
}

// EndAssembly ends an asm statement.
func (p *parser) EndAssembly() {
	if !p.failed {
		p.popExpr() // the instructions
		p.pushStatement(&finish[*assembly](p).Asm)
	}
}
