package parser

import (
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/token"
	g "github.com/cllint/cllint/grammar"
)

// ExpectOperand decides what the token at the start of an operand is.
func (p *parser) ExpectOperand() {
	if p.inserted != 0 {
		return
	}
	switch i := p.at; p.roles[i] {
	case g.OpenCLLParen:
		if p.kind(i+1) == token.LBrace {
			p.roles[i] = g.OpenCLStatementExpression
		} else if p.isCast(i) {
			p.roles[i] = g.OpenCLCast
		}
	case g.OpenCLSize:
		if p.kind(i+1) == token.LParen && p.holdsType(i+2) && p.kind(p.after(i+1, token.LParen)) != token.LBrace {
			p.roles[i], p.roles[i+1] = g.OpenCLSizeOfType, g.OpenCLCast
		}
	case g.OpenCLName:
		if next := p.roles[i+1]; isValueStart(next) && !p.startsLine(i+1) && p.isHostMacro(i) && !p.isHostMacro(i+1) {
			p.roles[i] = g.OpenCLHostPrefix
		}
	}
}

func isValueStart(r role) bool {
	return r == g.OpenCLName || r == g.OpenCLLiteral || r == g.OpenCLStringLiteral
}

// isCast reports whether the parenthesis at i holds a type.
func (p *parser) isCast(i int) bool {
	first := p.kind(i + 1)
	if first != token.Ident {
		return first.IsSpecifier()
	}
	if c := p.classOf(p.tokens[i+1].Name); c != undeclared {
		return c != aValue
	}
	if p.holdsType(i + 1) {
		return true
	}
	// One undeclared name is a type if a value follows, and nothing else would make sense of that.
	end := p.after(i+2, token.LParen)
	if p.kind(end) != token.RParen {
		return false
	}
	switch next := p.kind(end + 1); next {
	case token.Inc, token.Dec:
		return p.kind(end+2) == token.Ident
	case token.Ident:
		return !p.isHostMacro(end+1) || !isValueStart(p.roles[end+2])
	case token.Number, token.CharLit, token.StringLit, token.LParen, token.LBrace, token.Not, token.Tilde, token.Sizeof, token.VecStep:
		return true
	}
	return false
}

// holdsType reports whether the tokens from i to the next comma or closing parenthesis can only be a type.
func (p *parser) holdsType(i int) bool {
	for words := 0; ; words++ {
		switch {
		case p.startsType(i):
			return true
		case p.isUndeclared(i):
			if words == 0 && p.kind(i+1) == token.LParen && p.kind(i+2) == token.Star && p.kind(i+3) == token.RParen {
				return true
			}
			i = p.after(i+1, token.LParen)
		case words == 0 || p.kind(i) != token.Star:
			return false
		default:
			for p.kind(i) == token.Star || p.kind(i).IsQualifier() {
				i++
			}
			return p.kind(i) == token.RParen || p.kind(i) == token.Comma
		}
	}
}

// EndOperand finds a host's macro that stands where an operator should.
func (p *parser) EndOperand() {
	if p.roles[p.at] == g.OpenCLName && !p.failed {
		p.planHostOperator(p.at)
	}
}

func (p *parser) planHostOperator(i int) {
	// The macros of <inttypes.h>, such as PRIu64, are not all in capitals.
	if p.inserted != 0 || !p.isHostMacro(i) && (!p.isUndeclared(i) || !strings.HasPrefix(p.tokens[i].String(), "PRI")) {
		return
	}
	end := p.after(i+1, token.LParen)
	next := p.kind(end)
	// At the start of a line it more likely begins a statement, and a semicolon is missing.
	if p.startsLine(i) && p.openBracket(i) < 0 {
		return
	}
	if isValueStart(p.roles[end]) && !p.isHostMacro(end) || next == token.Not || next == token.Tilde {
		p.cast(i, end, g.OpenCLHostInfix)
	} else {
		p.cast(i, end, g.OpenCLHostPostfix)
	}
}

// ExpectInitializer lets a brace begin a list.
func (p *parser) ExpectInitializer() {
	if p.roles[p.at] == g.OpenCLLBrace {
		p.roles[p.at] = g.OpenCLListBrace
	}
	if len(p.ops) == 0 {
		p.operators = 0
	}
}

// ExpectArgument finds an argument that is a type or, for a host's macro, any tokens at all.
func (p *parser) ExpectArgument() {
	if p.failed {
		return
	}
	i, arguments := p.at, &p.groups[len(p.groups)-1]
	if p.kind(i-1) == token.LParen && arguments.exprs > 0 && !p.Strict {
		callee, ok := p.exprs[arguments.exprs-1].(*ast.Ident)
		arguments.ofHost = ok && callee.Pos == p.tokens[max(i-2, 0)].Pos && p.classOf(callee.Name) == undeclared
	}
	if arguments.ofHost && (p.kind(i) != token.RParen || p.kind(i-1) == token.Comma) {
		if end := p.after(i, token.LBrace); (p.kind(end) == token.Comma || p.kind(end) == token.RParen) && p.holdsSemicolon(i, end) {
			p.inserted = g.OpenCLGoverns
			return
		}
		if end, isValue := p.scanArgument(i); !isValue && p.kind(end) != token.EOF {
			p.seek(end)
			p.inserted, p.last = g.OpenCLOpaque, max(end-1, i-1)
			if p.opaqueFrom = min(i, p.last); p.holdsSemicolon(i, end) {
				p.countSkipped(i)
			}
			return
		}
	}
	if p.kind(i).IsWord() && p.holdsType(i) {
		p.inserted = g.OpenCLTypeArgument
	}
}

func (p *parser) holdsSemicolon(from, to int) bool {
	return slices.ContainsFunc(p.tokens[from:to], func(t token.Token) bool { return t.Kind == token.Semicolon })
}

// scanArgument returns the end of the argument at i, and whether it alternates operands and operators as a value does.
func (p *parser) scanArgument(i int) (end int, isValue bool) {
	isValue = true
	afterOperand, afterGroup := false, false
	for ; ; i++ {
		kind := p.kind(i)
		wasGroup := afterGroup
		afterGroup = false
		switch r := rolesOfKinds[kind]; {
		case kind == token.Comma || kind == token.RParen || kind == token.EOF:
			return i, isValue && afterOperand
		case kind == token.LParen || kind == token.LBracket || kind == token.LBrace:
			if p.mates[i] < 0 {
				return len(p.tokens), true
			}
			isValue = isValue && kind != token.LBrace && (afterOperand || kind == token.LParen && int(p.mates[i]) > i+1)
			i, afterOperand, afterGroup = int(p.mates[i]), true, true
		case kind == token.RBrace || kind == token.RBracket:
			return len(p.tokens), true
		case isValueStart(r):
			isValue = isValue && (!afterOperand || wasGroup || kind == token.StringLit) && (!p.startsType(i) || p.kind(i-1) == token.Dot)
			afterOperand = true
		case r == g.OpenCLStep:
		case r == g.OpenCLSign || r == g.OpenCLStar || r == g.OpenCLNot || r == g.OpenCLSize:
			afterOperand = false
		default:
			isValue = isValue && afterOperand && (kind.Precedence() > 0 || kind == token.Dot || kind == token.Arrow || kind == token.Colon)
			afterOperand = false
		}
	}
}

// openBracket returns the innermost bracket of the present statement that is open at token i, or -1.
func (p *parser) openBracket(i int) int {
	for i--; i >= p.frames[len(p.frames)-1].start; i-- {
		switch p.tokens[i].Kind {
		case token.LParen, token.LBracket, token.LBrace:
			return i
		case token.RParen, token.RBracket, token.RBrace:
			if p.mates[i] >= 0 {
				i = int(p.mates[i])
			}
		}
	}
	return -1
}
