package parser

import (
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/token"
	g "github.com/cllint/cllint/grammar"
)

// recovery is what the parser remembers of mistakes.
type recovery struct {
	failedAt int
	// retry asks for the statement to be parsed again, now that a missing semicolon is put in.
	retry bool
	// quietUntil is the first token at which another mistake may be reported.
	quietUntil int
	// skipped holds token indices, since a statement that is parsed again meets its inner mistakes again.
	skipped map[int]bool
	misused map[token.Name]bool // keywords used as names, and variables as types
	// unbalanced says that the function has a missing or extra brace, and brace is the mistake that says so.
	unbalanced bool
	brace      token.Error
	// resumeAt, if not 0, is where the file-scope node that has failed ends.
	resumeAt int
}

// recover gives up the statement of f, and leaves on the stack what can be saved of it.
func (p *parser) recover(f frame) {
	p.exprs, p.ops, p.groups, p.stmts = p.exprs[:f.exprs], p.ops[:f.ops], p.groups[:f.groups], p.stmts[:f.stmts]
	p.building, p.blocks, p.place, p.failed = p.building[:f.building], p.blocks[:f.blocks], f.place, false
	p.leaveScope(f.declared)
	if p.retry {
		p.retry = false
		p.seek(f.start)
		p.grammar.Statement()
		return
	}
	start := min(f.start, len(p.tokens)-1)
	p.countSkipped(start)
	if f.start == len(p.tokens) || p.kind(start) == token.RBrace && f.place != atFileScope && p.mates[start] >= 0 {
		p.pushStatement(&ast.BadStmt{Extent: p.extent(start, start)}) // a statement is missing
		p.seek(f.start)
		return
	}
	if end := p.resumeAt; end > 0 {
		p.resumeAt = 0
		p.skip(start, end)
	} else if !p.recoverControl(start) {
		p.skipStatement(start, f.place)
	}
}

func (p *parser) countSkipped(start int) {
	if p.skipped == nil {
		p.skipped = map[int]bool{}
	}
	if !p.skipped[start] {
		p.skipped[start] = true
		p.item.Statements++
		p.item.Skipped++
	}
}

// recoverControl saves the body of an if, a loop or a switch whose heading has a mistake.
func (p *parser) recoverControl(start int) bool {
	keyword := p.kind(start)
	if !p.place.holdsStatements() || keyword != token.If && keyword != token.While && keyword != token.For && keyword != token.Switch {
		return false
	}
	end := p.after(start+1, token.LParen)
	if end <= p.failedAt || !p.startsStatement(end) {
		for end = max(p.failedAt, start+1); !p.startsLine(end) && p.kind(end) != token.LBrace && p.kind(end) != token.RBrace; {
			end++
		}
	}
	first := len(p.stmts)
	p.skip(start, end)
	if p.kind(end) == token.RBrace || end == len(p.tokens) {
		return true
	}
	p.exprs = append(p.exprs, &ast.BadExpr{Extent: p.extent(start, end-1)})
	p.grammar.Body()
	switch keyword {
	case token.If:
		if p.kind(p.at) == token.Else {
			p.Consume()
			p.grammar.Body()
		} else {
			p.NoStatement()
		}
		p.If()
	case token.Switch:
		p.Switch()
	default:
		p.While()
	}
	*p.stmts[len(p.stmts)-1].Bounds() = p.extent(start, p.last)
	p.wrapStatements(first)
	return true
}

func (p *parser) startsStatement(i int) bool {
	return p.kind(i) == token.LBrace || p.kind(i) == token.Semicolon || p.kind(i).IsWord() || p.startsLine(i)
}

// skipStatement skips to the end of the statement at start. A block or a function's body at its end is still parsed.
func (p *parser) skipStatement(start int, where place) {
	i := start
scan:
	for ; i < len(p.tokens); i++ {
		switch kind, past := p.kind(i), i >= p.failedAt; {
		case kind == token.Semicolon && past:
			i++
			break scan
		case kind == token.RBrace && i > start:
			break scan
		case past && i > start && p.startsLine(i) && (token.If <= kind && kind <= token.Return || where == atFileScope && kind == token.Kernel):
			break scan
		case kind == token.LBrace && i > start && past && p.opensBody(start, i):
			p.saveBody(start, i, where)
			return
		case kind == token.LBrace && p.mates[i] >= 0:
			if i = int(p.mates[i]); i >= p.failedAt && p.startsLine(i+1) && p.kind(i+1) != token.Semicolon {
				i++
				break scan
			}
		case kind == token.RBrace:
			i++
			break scan
		}
	}
	p.skip(start, i)
}

// opensBody reports whether the brace at i begins statements rather than members or an initializer.
func (p *parser) opensBody(start, i int) bool {
	parenthesis := false
	for ; start < i; start++ {
		if p.kind(start) == token.Assign && p.place == atFileScope || p.kind(start) == token.Typedef {
			return false
		}
		parenthesis = parenthesis || p.kind(start) == token.LParen || p.kind(start) == token.RParen
	}
	return parenthesis && p.roles[i] == g.OpenCLLBrace && p.kind(i-1) != token.Assign && p.kind(i-1) != token.LParen && p.place != inRecord
}

func (p *parser) saveBody(start, brace int, where place) {
	first := len(p.stmts)
	p.skip(start, brace)
	if where != atFileScope {
		p.grammar.Statement()
		p.wrapStatements(first)
		return
	}
	p.item.lost, p.item.Guessed = p.popStatement().(*ast.BadStmt).Names, true
	name := token.Token{Kind: token.Ident, Name: token.Intern("<function>"), Pos: p.tokens[start].Pos}
	for i := brace - 1; i > start; i-- {
		if p.kind(i) == token.LParen && p.kind(i-1) == token.Ident && p.kind(max(i-2, 0)) != token.LParen {
			name = p.tokens[i-1]
		}
	}
	p.castBody(brace)
	end := brace + len(p.item.body)
	p.pushStatement(guessFunction(name, p.tokens[start:end]))
	p.seek(end)
}

// skip pushes tokens [start, end) as a statement that was not understood.
func (p *parser) skip(start, end int) {
	bad := &ast.BadStmt{Extent: p.extent(start, end-1)}
	for i := start; i < end; i++ {
		if p.kind(i) == token.Ident {
			bad.Names = append(bad.Names, p.tokens[i].Name)
		}
	}
	p.pushStatement(bad)
	p.last = end - 1
	p.seek(end)
}
