package parser

import (
	"strings"

	"github.com/cllint/cllint/analyzer/token"
	g "github.com/cllint/cllint/grammar"
)

// A place is where a statement or a run of specifiers stands.
type place uint8

const (
	atFileScope place = iota
	inRecord
	inBlock
	asBody // of an if, a loop or a switch
	inForClause
	inParameters
	inTypeName
)

func (pl place) holdsStatements() bool { return pl == inBlock || pl == asBody }

// planStatement decides what the statement at the next token is.
func (p *parser) planStatement(where place) {
	if p.planOddStart(where); p.failed || p.roles[p.at] == g.OpenCLFor || p.roles[p.at] == g.OpenCLHostMacro && where.holdsStatements() {
		return
	}
	i := p.at
	switch kind := p.kind(i); {
	case kind == token.Ident && where.holdsStatements() && p.kind(i+1) == token.Colon:
		p.roles[i] = g.OpenCLLabelName
	case kind == token.Ident && where >= inBlock && p.classOf(p.tokens[i].Name) == aValue:
	case kind == token.Ident || kind.IsSpecifier():
		p.planWords(where)
	case where < inBlock && kind != token.Semicolon && kind != token.StaticAssert && kind != token.Asm:
		p.failOutsideFunction()
	}
}

// planOddStart steps over what may stand before a statement and means nothing to cllint.
func (p *parser) planOddStart(where place) {
	for {
		i := p.at
		end := p.after(i+1, token.LParen)
		next := p.kind(end)
		switch kind := p.kind(i); {
		case kind == token.Attribute && where.holdsStatements() && (next == token.Semicolon || token.If <= next && next <= token.Return):
		case kind == token.Else && where == inBlock && (len(p.item.Errors) > 0 || p.unbalanced): // an earlier mistake took its 'if'
			end = i + 1
		case p.Strict:
			return
		case kind == token.For && where.holdsStatements() && end > i+1 && p.isHostMacro(i+2) && p.after(i+3, token.LParen) == end-1:
			p.pass(end-1, end) // the macro holds all three clauses
			end, p.roles[i+2] = i+2, g.OpenCLHostMacro
		case where == atFileScope && p.wrapperAfter(i) > i:
			end = p.wrapperAfter(i)
		case kind != token.Ident:
			return
		case (next == token.For || next == token.While || next == token.Do) && p.isUndeclared(i) && isLoopHint(p.tokens[i].String()):
			p.item.Assumed = append(p.item.Assumed, p.tokens[i])
		case where.holdsStatements() && end > i+1 && p.isUndeclared(i) && p.holdsForClauses(i+2, end-1):
			p.item.Assumed, p.roles[i] = append(p.item.Assumed, p.tokens[i]), g.OpenCLFor
			p.failIfMisspelt(i)
			return
		case where == atFileScope && end > i+1 && p.isUndeclared(i) && p.wrapsDeclarations(i+2, end-1):
			p.item.Assumed = append(p.item.Assumed, p.tokens[i])
			p.pass(end-1, end)
			end = i + 2
		default:
			return
		}
		p.pass(i, end)
		p.seek(end)
	}
}

func isLoopHint(name string) bool {
	name = strings.ToLower(name)
	return strings.Contains(name, "unroll") || strings.Contains(name, "pragma")
}

// holdsForClauses reports whether tokens [i, end) have two semicolons and end without one, as in unroll_for(a; b; c).
func (p *parser) holdsForClauses(i, end int) bool {
	semicolons := 0
	for ; i < end; i = max(i+1, p.after(i, token.LParen), p.after(i, token.LBrace)) {
		if p.kind(i) == token.Semicolon {
			semicolons++
		}
	}
	return semicolons == 2 && p.kind(end-1) != token.Semicolon
}

// wrapsDeclarations reports whether tokens [i, end) are whole declarations, as in the STRINGIFY(...) of a host.
func (p *parser) wrapsDeclarations(i, end int) bool {
	if last := p.kind(end - 1); last != token.RBrace && last != token.Semicolon || !p.startsType(i) && !p.kind(i+1).IsWord() {
		return false
	}
	for ; i < end && p.kind(i) != token.Comma; i = max(i+1, p.after(i, token.LParen)) {
		if p.kind(i) == token.LBrace || p.kind(i) == token.Semicolon {
			return true
		}
	}
	return false
}

// wrapperAfter returns where the wrapper stands if a host's 'const char *source = STRINGIFY(...)' starts at i, and else i.
func (p *parser) wrapperAfter(i int) int {
	at := i
	for kind := p.kind(at); at < i+8 && (kind.IsWord() || kind == token.Star || kind == token.LBracket || kind == token.RBracket); kind = p.kind(at) {
		at++
	}
	if p.kind(at) == token.Assign && p.isUndeclared(at+1) {
		if end := p.after(at+2, token.LParen); end > at+2 && p.kind(at+3) != token.LBrace && p.wrapsDeclarations(at+3, end-1) {
			return at + 1
		}
	}
	return i
}

// A word is an undeclared name, with any parentheses that follow it.
type word struct{ at, end int }

func (w word) hasArguments() bool { return w.end > w.at+1 }

// A run is the specifiers at the start of a declaration, as far as they can be told without knowing the undeclared words.
type run struct {
	words      []word // the undeclared names before any type
	hasType    bool
	hasKeyword bool
	end        int
}

// scanRun reads ahead over specifiers, and gives known type names their role.
func (p *parser) scanRun(i int, where place) run {
	r := run{words: p.words[:0]}
	for ; ; r.end = i {
		r.end = i
		kind := p.kind(i)
		switch {
		case kind == token.Extension:
			i++
		case kind == token.Struct || kind == token.Union || kind == token.Enum:
			i, r.hasType = p.planTagged(i+1), true
		case kind == token.Attribute || kind == token.Alignas || kind == token.Typeof:
			i, r.hasType = p.after(i+1, token.LParen), r.hasType || kind == token.Typeof
			r.hasKeyword = true
		case kind.IsSpecifier():
			i, r.hasType, r.hasKeyword = i+1, r.hasType || kind.IsBasicType(), true
		case kind != token.Ident:
			return r
		case r.hasType:
			end := p.hostWordEnd(i, where, false)
			if end == i {
				return r
			}
			p.cast(i, end, g.OpenCLHostWord)
			i = end
		default:
			c := p.classOf(p.tokens[i].Name)
			renamed := len(r.words) > 0 && where < inParameters && (p.kind(i+1) == token.Semicolon || p.kind(i+1) == token.Assign)
			if c == aValue || c != undeclared && renamed {
				return r
			}
			if c == undeclared {
				r.words = append(r.words, word{i, p.after(i+1, token.LParen)})
				p.words, i = r.words, r.words[len(r.words)-1].end
			} else {
				p.roles[i], r.hasType = g.OpenCLTypeWord, true
				i++
			}
		}
	}
}

// planTagged reads ahead from after struct, union or enum, and returns the end of that specifier.
func (p *parser) planTagged(start int) int {
	i, tag := start, -1
	for {
		if p.kind(i) == token.Attribute {
			i = p.after(i+1, token.LParen)
			continue
		}
		if p.kind(i) != token.Ident {
			break
		}
		end := i + 1
		if after := p.after(end, token.LParen); tag < 0 && p.isUndeclared(i) && p.kind(i+2) != token.Star &&
			(p.isHostMacro(i) || p.kind(after) == token.Ident && p.kind(after+1) == token.LBrace) {
			end = after
		}
		if tag >= 0 {
			// Two names before a body: the one written as a macro, or with arguments, is an attribute.
			if p.kind(end) != token.LBrace || !p.isHostMacro(tag) && i == tag+1 {
				return i
			}
			p.item.Assumed = append(p.item.Assumed, p.tokens[tag])
			p.pass(tag, tag+1)
		}
		p.pass(i+1, end)
		tag, i = i, end
	}
	if p.kind(i) == token.LBrace {
		p.roles[i] = g.OpenCLMembersBrace
		p.failIfNeverClosed(i)
		return max(p.after(i, token.LBrace), i+1)
	}
	return i
}

// hostWordEnd returns the end of the undeclared name at i if it stands as a qualifier between a type and the
// declared name, and else i.
func (p *parser) hostWordEnd(i int, where place, afterStar bool) int {
	next, end := p.kind(i+1), p.after(i+1, token.LParen)
	if !p.kind(end).IsWord() && p.kind(end) != token.Star && where != inTypeName || !p.isUndeclared(i) {
		return i
	}
	macro := p.isHostMacro(i)
	switch following := p.kind(end); {
	case where == inTypeName:
		if macro || following == token.Star || afterStar {
			return end
		}
	case end > i+1: // ALIGN(16) name, but not the function NAME(int x) ATTRIBUTE
		if macro && following == token.Ident && !p.startsLine(end) && !p.isHostMacro(end) {
			return end
		}
	case next == token.Star || next.IsQualifier():
		if !p.startsLine(end) && (next == token.Star && !afterStar || macro) {
			return end
		}
	case next != token.Ident:
		if macro && next.IsSpecifier() && next != token.Attribute && !p.startsLine(end) {
			return end
		}
	case macro:
		if !p.startsLine(end) && (p.classOf(p.tokens[end].Name) < aType) || where == atFileScope && p.kind(end+1) == token.LParen {
			return end
		}
	case !p.startsLine(end) && !p.isHostMacro(end) && strings.Contains(p.tokens[i].String(), "_") &&
		(afterStar || where == atFileScope && p.kind(end+1) == token.LParen):
		return end
	}
	return i
}

// planWords decides what a statement, member or parameter that starts with a word is.
func (p *parser) planWords(where place) {
	i := p.at
	if p.isUndeclared(i) && where < inParameters && p.standsAlone(i, where) {
		p.castHostStatement(i, where)
		return
	}
	r := p.scanRun(i, where)
	if !r.hasType && !p.chooseType(&r, where) {
		return
	}
	for _, w := range r.words {
		if p.failIfMisspelt(w.at) {
			return
		}
		if p.roles[w.at] != g.OpenCLTypeWord {
			p.cast(w.at, w.end, g.OpenCLHostWord)
		}
	}
	if where != inTypeName {
		p.inserted = g.OpenCLDeclares
	}
}

// standsAlone reports whether the undeclared name at i, with its arguments, is a statement that has no semicolon.
func (p *parser) standsAlone(i int, where place) bool {
	end := p.after(i+1, token.LParen)
	next := p.kind(end)
	switch {
	case where == inForClause:
		return false
	case next == token.EOF || next == token.RBrace || token.If <= next && next <= token.StaticAssert:
		return true
	case next == token.LBrace:
		return where.holdsStatements()
	case next == token.Semicolon:
		return where < inBlock
	case where == atFileScope && end > i+1 && p.isInstantiation(end, p.tokens[i].Name):
		return true
	case !p.startsLine(end):
		return false
	case where == atFileScope:
		// It may as well qualify what follows, and taken so it can only make rules quieter.
		return end > i+1 && next == token.Ident && !p.startsType(end) && !p.startsFunction(end) || next == token.Typedef
	case next == token.LParen || next == token.Star || next == token.Inc || next == token.Dec:
		return p.isHostMacro(i)
	}
	return next.IsWord()
}

// isInstantiation reports whether a call of a host's macro at i, which follows a call of previous, is no part of a heading:
// it repeats that macro, or only a few more such calls stand before the end, a typedef or a semicolon.
func (p *parser) isInstantiation(i int, previous token.Name) bool {
	for range 8 {
		end := p.after(i+1, token.LParen)
		if end == i+1 || !p.isHostMacro(i) || p.startsType(i+2) && p.kind(end) == token.Semicolon {
			return false
		}
		if next := p.kind(end); p.tokens[i].Name == previous && next != token.LParen && next != token.LBrace ||
			next == token.EOF || next == token.Typedef || next == token.Semicolon {
			return true
		}
		i = end
	}
	return false
}

// startsFunction reports whether the undeclared name at i begins the heading of a function that has a type and a name.
func (p *parser) startsFunction(i int) bool {
	end := p.after(i+1, token.LParen)
	return end == i+1 && (p.kind(end).IsWord() || p.kind(end) == token.Star) || p.kind(end) == token.LBrace
}

func (p *parser) castHostStatement(i int, where place) {
	if p.failIfMisspelt(i) {
		return
	}
	p.roles[i] = g.OpenCLHostMacro
	if !where.holdsStatements() {
		end := p.after(i+1, token.LParen)
		if p.pass(i+1, end); where == atFileScope && p.holdsSemicolon(i, end) {
			p.countSkipped(i)
		}
	}
}

// chooseType decides which of a run's undeclared words is the type, and drops those from the declared name on.
// It reports false if the tokens are no declaration.
func (p *parser) chooseType(r *run, where place) bool {
	words, stop := r.words, p.kind(r.end)
	n := len(words)
	if n == 0 {
		if !r.hasKeyword && where < inBlock && (stop != token.Ident || p.kind(r.end+1) != token.LParen || where == inRecord) {
			p.failOutsideFunction()
			return false
		}
		return r.hasKeyword || where == atFileScope || where == inTypeName
	}
	last := words[n-1]
	name := n // the index of the word that is declared; n if it follows the run
	switch {
	case last.hasArguments() && p.isPointerGroup(last.at+1) && (stop == token.LBracket || stop == token.LParen):
		words[n-1].end = last.at + 1 // T (*rows)[4]
	case where == inTypeName || last.end < r.end && !p.kind(last.end).IsWord():
	case stop == token.Star && p.startsDeclarator(r.end):
	case stop == token.Ident && (where != asBody && p.endsDeclarator(r.end+1) && !p.isElementUse(r.end) || r.hasKeyword || where != inBlock && where != asBody):
	case stop == token.Ident && n == 1 && !r.hasKeyword: // a macro before a statement
		p.castHostStatement(last.at, where)
		return false
	case n == 1 && where == inParameters && !r.hasKeyword:
		p.cast(last.at, last.end, g.OpenCLHostMacro)
		return false
	case n == 1 && (where == inParameters || last.end < r.end && p.kind(last.end).IsQualifier()):
	case n == 1 && !r.hasKeyword && where >= inBlock:
		if where.holdsStatements() && !last.hasArguments() && (stop == token.Semicolon || stop == token.Number) { // as in 'retrun 0;'
			p.failIfMisspelt(last.at)
		}
		return false
	case n == 1 && !r.hasKeyword && stop == token.LBrace && where == atFileScope && !p.Strict && p.isHostMacro(last.at):
		name = 0
	case n == 1 && !r.hasKeyword && (!last.hasArguments() || stop != token.LBrace && stop != token.LParen):
		p.failOutsideFunction()
		return false
	default:
		name = n - 1
		for name > 1 && stop != token.LBracket && p.isTrailingAttribute(words[name-1], words[name]) {
			name--
		}
		if where.holdsStatements() && !r.hasKeyword && name == 1 && (where == asBody || !p.endsDeclarator(words[name].at+1)) {
			p.castHostStatement(words[0].at, where)
			return false
		}
	}
	if r.words = words[:name]; name > 0 {
		p.cast(words[name-1].at, words[name-1].end, g.OpenCLTypeWord)
	}
	return true
}

// isTrailingAttribute tells 'TYPE name ATTRIBUTE' from the far commoner 'QUALIFIER type NAME'.
func (p *parser) isTrailingAttribute(before, w word) bool {
	if !p.isHostMacro(w.at) || p.isHostMacro(before.at) || p.startsLine(w.at) {
		return false
	}
	name := p.tokens[w.at].String()
	return before.hasArguments() || strings.Contains(name, "ALIGN") || strings.Contains(name, "ATTR") || strings.Contains(name, "UNUSED")
}

// isElementUse reports whether the name at i has subscripts and then an operator, which no array's declaration does.
func (p *parser) isElementUse(i int) bool {
	end := i + 1
	for p.after(end, token.LBracket) > end {
		end = p.after(end, token.LBracket)
	}
	if p.kind(end) == token.Assign {
		return end > i+1 && p.kind(end+1) != token.LBrace && p.kind(end+1) != token.StringLit
	}
	return end > i+1 && !p.endsDeclarator(end)
}

// isPointerGroup reports whether the parenthesis at i holds a pointer's declarator, as in (*name).
func (p *parser) isPointerGroup(i int) bool {
	return p.kind(i+1) == token.Star && (p.kind(i+2) == token.RParen || p.kind(i+2).IsWord() && p.kind(i+3) == token.RParen)
}

// startsDeclarator reports whether the * at i begins a declarator rather than a product.
func (p *parser) startsDeclarator(i int) bool {
	for p.kind(i) == token.Star || p.kind(i).IsQualifier() {
		i++
	}
	if p.kind(i) == token.Ident {
		return p.endsDeclarator(i+1) || p.kind(i+1) == token.LParen
	}
	return p.kind(i) == token.RParen || p.kind(i) == token.Comma || p.kind(i) == token.Attribute || p.kind(i) == token.LParen && p.isPointerGroup(i)
}

// endsDeclarator reports whether the token at i may follow a declared variable's name.
func (p *parser) endsDeclarator(i int) bool {
	switch kind := p.kind(i); kind {
	case token.Assign, token.Semicolon, token.Comma, token.LBracket, token.RParen, token.Colon:
		return true
	default:
		return kind.IsWord()
	}
}
