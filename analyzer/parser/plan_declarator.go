package parser

import (
	"github.com/cllint/cllint/analyzer/token"
	g "github.com/cllint/cllint/grammar"
)

// planDeclarator gives roles to the tokens of a declarator, up to its name.
func (p *parser) planDeclarator(where place) {
	if p.kind(p.at) == token.Attribute { // only a declarator after a comma or parenthesis can start so
		p.seek(p.after(p.at+1, token.LParen))
	}
	for i := p.at; ; {
		switch kind := p.kind(i); {
		case kind == token.Star || kind == token.Caret || kind.IsQualifier():
			i++
		case kind == token.Attribute:
			i = p.after(i+1, token.LParen)
		case kind == token.LParen:
			next := p.kind(i + 1)
			if next == token.Star || next == token.Caret || where != inTypeName && (next == token.LParen || next == token.Ident && !p.startsType(i+1)) {
				p.roles[i] = g.OpenCLGroup
			}
			return
		case kind != token.Ident:
			return
		case i > p.at && p.hostWordEnd(i, where, true) > i:
			end := p.hostWordEnd(i, where, true)
			p.cast(i, end, g.OpenCLHostWord)
			i = end
		default:
			p.planBuiltName(i, where)
			return
		}
	}
}

// planBuiltName hides the arguments of a host's macro that builds the declared name, as in void NAME(add)(int x).
func (p *parser) planBuiltName(i int, where place) {
	end := p.after(i+1, token.LParen)
	if end == i+1 || !p.isUndeclared(i) {
		return
	}
	next := p.kind(end)
	if next == token.LParen || p.isHostMacro(i) && (where != atFileScope || next == token.Assign || next == token.LBracket) {
		p.pass(i+1, end)
	}
}

// ExpectSuffix finds what may follow a declarator and is not C: a host's macro for an attribute, or a name for the linker.
func (p *parser) ExpectSuffix() {
	i := p.at
	if p.failed || p.inserted != 0 {
		return
	}
	end := p.after(i+1, token.LParen)
	switch p.kind(i) {
	case token.Asm:
		p.seek(end)
	case token.Ident:
		next := p.kind(end)
		closes := next == token.RParen || next == token.Comma || next == token.LBrace
		if p.isHostMacro(i) && (closes || !p.startsLine(i) && p.endsDeclarator(end) || p.place == inParameters && p.startsLine(end)) {
			p.cast(i, end, g.OpenCLHostWord)
		}
	}
}

// ExpectParameter decides what the next parameter is.
func (p *parser) ExpectParameter() {
	if kind := p.kind(p.at); p.failed || kind != token.Ident && !kind.IsSpecifier() {
		return
	}
	i := p.at
	for p.kind(i).IsQualifier() {
		i++
	}
	if next := p.kind(i + 1); p.kind(i) == token.Ident && p.classOf(p.tokens[i].Name) == aValue && (next == token.Star || next == token.Ident && !p.isHostMacro(i+1)) {
		p.failOncePerName(i, "'%s' is declared, but not as a type; its declaration may lack 'typedef'")
		return
	}
	p.planWords(inParameters)
}

// ExpectAttribute lets a keyword name an attribute.
func (p *parser) ExpectAttribute() {
	if !p.failed && p.kind(p.at).IsWord() {
		p.roles[p.at] = g.OpenCLName
	}
}

// ExpectEndType closes a type that stands as an argument.
func (p *parser) ExpectEndType() { p.inserted = g.OpenCLEndType }
