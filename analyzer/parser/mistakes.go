package parser

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/token"
	g "github.com/cllint/cllint/grammar"
)

// maxErrors bounds the messages about one file-scope node. Statements that are skipped are still counted.
const maxErrors = 20

// report records a mistake at the token with index i.
func (p *parser) report(i int, message string, notes ...token.Note) {
	i = min(i, len(p.tokens)-1)
	if i < p.quietUntil || len(p.item.Errors) == maxErrors {
		return
	}
	at, _ := p.written(i)
	p.item.Errors = append(p.item.Errors, token.Error{Range: at, Message: message, Notes: notes})
	// What else seems wrong on this line most likely follows from it, as does a brace that is left over.
	for p.quietUntil = i + 1; !p.startsLine(p.quietUntil); {
		p.quietUntil++
	}
	if stray := p.strayBeforeFunction(i); stray > 0 && !p.unbalanced {
		p.quietUntil = max(p.quietUntil, stray+1)
	}
}

// written returns the token at i as the user wrote it. A mistake lies between two tokens, so a macro that holds only
// one of them is not at fault, and stands for it.
func (p *parser) written(i int) (at token.Range, text string) {
	at, text = p.tokens[i].Range(), p.tokens[i].String()
	other := i - 1
	if i < p.at {
		other = i + 1
	}
	var around []preprocess.Expansion
	if 0 <= other && other < len(p.tokens) {
		around = p.Expansions(p.tokens[other].Pos)
	}
	for _, expansion := range p.Expansions(at.First) {
		if slices.Contains(around, expansion) || 0 <= other && other < len(p.tokens) && p.tokens[other].Flags&token.Argument != 0 && expansion.Macro.Function {
			break
		}
		if at = expansion.Call; !expansion.Macro.Function && len(expansion.Macro.Body) == 1 {
			text = expansion.Macro.Name.String()
		}
	}
	return at, text
}

// fail gives up the present statement for a mistake at the token with index i. An empty message means that an
// earlier one covers it.
func (p *parser) fail(i int, message string, notes ...token.Note) {
	if p.failed {
		return
	}
	p.failed, p.failedAt = true, max(i, p.at)
	// A statement that already holds a mistake may have been read out of step.
	if message != "" && p.frames[len(p.frames)-1].start >= p.quietUntil && (!p.unbalanced || p.at < len(p.tokens)) {
		p.report(i, message, notes...)
	}
}

// failExpecting is fail for something else in place of the token at i. If that starts a line, the line before is unfinished.
func (p *parser) failExpecting(i int, wanted string) {
	at := i
	if p.startsLine(i) {
		at = p.last
	}
	p.fail(at, fmt.Sprintf("expected %s after %s, but found %s", wanted, p.found(p.last), p.found(i)))
}

// found names the token at i for a message.
func (p *parser) found(i int) string {
	if i >= len(p.tokens) {
		return "the end of the code"
	}
	_, text := p.written(i)
	if runes := []rune(text); len(runes) > 24 {
		text = string(runes[:21]) + "..."
	}
	return "'" + text + "'"
}

var closers = []int{g.OpenCLSemicolon, g.OpenCLRParen, g.OpenCLRBracket, g.OpenCLRBrace}

// Mismatch words the mistake at the next token, from what the grammar would have taken there.
func (p *parser) Mismatch() {
	if p.failed {
		return
	}
	i := p.at
	if i == len(p.tokens) && p.roles[i-1] == passed && p.kind(i-1) == token.RBrace {
		i-- // the brace that ends the function
	}
	var expected [g.OpenCLInvalid + 1]bool
	count, only := 0, 0
	for _, r := range p.grammar.Expected() {
		expected[max(r, 0)] = true // 0 stands for the end of the rule
		count, only = count+1, r
	}
	kind, atStart := p.kind(i), i == p.frames[len(p.frames)-1].start
	switch {
	case p.failIfForeign(i):
	case atStart && kind == token.Else:
		p.fail(i, "this 'else' has no 'if'; a ';' or a second statement may stand between them")
	case atStart && (kind == token.RBrace || kind == token.EOF):
		p.fail(p.last, fmt.Sprintf("a statement is missing after %s", p.found(p.last)))
	case expected[g.OpenCLLiteral] && p.failIfKeyword(i):
	case atStart:
		p.fail(i, fmt.Sprintf("a statement cannot begin with %s", p.found(i)))
	case expected[g.OpenCLLiteral] && (!expected[0] && !expected[g.OpenCLRParen] || kind.Precedence() > 0 || kind.IsWord()):
		p.failExpecting(i, "a value")
	case expected[g.OpenCLDeclares] && expected[g.OpenCLEllipsis] && (kind != token.LBrace || !expected[g.OpenCLRParen]):
		p.failExpecting(i, "the type of a parameter")
	case expected[g.OpenCLName] && !expected[0] && !expected[g.OpenCLRParen]:
		p.failExpectingName()
	case count == 1 && only > 0 && only <= g.OpenCLGeneric && !slices.Contains(closers, only):
		p.failExpecting(i, g.Spelling(only))
	default:
		p.failUnfinished(i)
	}
}

// failUnfinished words a mistake after something whole: what should have come closes the innermost bracket or the statement.
func (p *parser) failUnfinished(i int) {
	kind, open := p.kind(i), p.openBracket(i)
	inFor := open > 0 && p.kind(open-1) == token.For
	switch {
	case p.failIfKeyword(i):
	case p.failIfBraceIsMissing(i):
	case p.place == atFileScope && open < 0 && p.kind(p.last) == token.RParen && p.kind(i+1) == token.LBrace && !kind.IsSpecifier():
		p.failExpecting(i, "'{'")
	case inFor && kind == token.RParen:
		p.fail(i, "a 'for' loop has three parts, with a ';' between them")
	case open >= 0 && kind == token.Semicolon && p.mates[open] > 0 && p.onOneLine(i, int(p.mates[open])) && !inFor && p.tokens[i].Pos.Origin == p.tokens[open].Pos.Origin:
		p.fail(i, fmt.Sprintf("a ';' cannot stand before the '%s'; remove it, or write ','", p.kind(open)+1))
	case open >= 0 && p.mates[open] < 0 && p.breaksOff(open):
		p.fail(open, fmt.Sprintf("this %s is never closed; a '%s' is missing", p.found(open), p.kind(open)+1))
	case open >= 0 && (p.mates[open] < 0 || kind == token.Semicolon && !inFor && p.kind(open) != token.LBrace || kind == token.EOF):
		p.fail(p.last, fmt.Sprintf("a '%s' is missing after %s", p.kind(open)+1, p.found(p.last)),
			token.Note{Range: p.tokens[open].Range(), Message: "to close this"})
	case inFor:
		p.failExpecting(i, "';', ')' or an operator")
	case open >= 0:
		p.failExpecting(i, fmt.Sprintf("',' or '%s'", p.kind(open)+1))
	case kind == token.RParen || kind == token.RBracket:
		p.fail(i, fmt.Sprintf("this %s closes nothing; remove it, or add the '%s' that is missing", p.found(i), kind-1))
	case kind == token.LBrace && p.kind(p.last) == token.RParen && p.headingEnd(p.frames[len(p.frames)-1].start) == i:
		p.fail(i, "a function cannot be defined inside another, or in a struct; a '}' may be missing before it")
	case (p.startsLine(i) && kind != token.LBrace || kind == token.RBrace) && !p.semicolons[i]:
		p.failMissingSemicolon(i)
	case p.semicolons[i]:
		p.fail(i, "")
	default:
		p.failExpecting(i, "';'")
	}
}

// breaksOff reports whether the line of the bracket at open ends in mid-list, and the parser has read on past it.
// Then the next lines are more likely other code than the rest of the list.
func (p *parser) breaksOff(open int) bool {
	end := open
	for !p.startsLine(end + 1) {
		end++
	}
	return end < p.last && (end == open || p.kind(end) == token.Comma || p.kind(end) == token.Semicolon)
}

// failMissingSemicolon reports a semicolon that is missing before the token at i, and has the statement parsed again with it.
func (p *parser) failMissingSemicolon(i int) {
	p.fail(p.last, fmt.Sprintf("a ';' is missing after %s", p.found(p.last)))
	if p.semicolons == nil {
		p.semicolons = map[int]bool{}
	}
	if p.item.Unfinished == nil {
		p.item.Unfinished = map[token.Pos]bool{}
	}
	for _, t := range p.tokens[min(p.frames[len(p.frames)-1].start, p.last) : p.last+1] {
		p.item.Unfinished[t.Pos] = true
	}
	p.retry = !p.semicolons[i]
	p.semicolons[i], p.semicolons[p.at] = true, true
}

func (p *parser) failExpectingName() {
	if i := p.at; !p.failIfForeign(i) && !p.failIfKeyword(i) {
		if p.kind(p.last) == token.RBrace && (p.startsLine(i) || p.kind(i) == token.RBrace) {
			p.failMissingSemicolon(i)
		}
		p.failExpecting(i, "a name")
	}
}

// failIfKeyword reports a word that OpenCL C reserves and C does not, such as 'local', where it is used as a name.
func (p *parser) failIfKeyword(i int) bool {
	for _, at := range []int{i, i - 1} {
		kind, next := p.kind(max(at, 0)), p.kind(at+1)
		reserved := kind.IsAddressSpace() || kind.IsAccess() || kind == token.Kernel || kind == token.Half
		if at < 0 || !reserved || next.IsWord() || next == token.Star && at < i || strings.HasPrefix(p.tokens[at].String(), "__") {
			continue
		}
		p.failOncePerName(at, "'%s' is a keyword in OpenCL C, so it cannot be a name; choose another")
		return true
	}
	return false
}

// failOncePerName is fail for a mistake that recurs wherever the name at i is used. The format takes that name.
func (p *parser) failOncePerName(i int, format string) {
	name, message := p.tokens[i].Name, ""
	if !p.misused[name] {
		message = fmt.Sprintf(format, name)
	}
	if p.misused == nil {
		p.misused = map[token.Name]bool{}
	}
	p.misused[name] = true
	p.fail(i, message)
}

// failIfForeign reports a token that has no place in OpenCL C, whatever surrounds it.
func (p *parser) failIfForeign(i int) bool {
	switch kind := p.kind(i); {
	case kind == token.Invalid && strings.ContainsAny(p.tokens[i].String(), `"'`):
		p.fail(i, "this quote is never closed on its line")
	case kind == token.Invalid:
		p.fail(i, fmt.Sprintf("the character %q cannot stand in OpenCL C outside comments and strings", p.tokens[i].String()))
	case kind == token.Hash || kind == token.HashHash:
		p.fail(i, fmt.Sprintf("%s is out of place; a directive must begin its line", p.found(i)))
	case kind == token.Colon && p.kind(i+1) == token.Colon:
		p.fail(i, "'::' is C++, which OpenCL C does not include")
	}
	return p.failed
}

func (p *parser) failOutsideFunction() {
	switch i := p.at; {
	case p.failIfForeign(i):
	case p.place == inRecord:
		p.fail(i, fmt.Sprintf("expected the type of a member, but found %s", p.found(i)))
	case p.kind(i) == token.RBrace || p.kind(i) == token.RParen:
		p.fail(i, fmt.Sprintf("this %s closes nothing; remove it, or add the '%s' that is missing", p.found(i), p.kind(i)-1))
	case p.kind(i) == token.LBrace:
		p.fail(i, "this block belongs to no function; there may be a stray ';' after the function's heading")
	default:
		p.fail(i, fmt.Sprintf("expected a declaration, but found %s; statements belong inside a function", p.found(i)))
	}
}

// failIfMisspelt reports an undeclared word that would be taken for the host's, but is a keyword with a slip in it.
func (p *parser) failIfMisspelt(i int) bool {
	if keyword := misspeltKeyword(p.tokens[i].String()); keyword != "" {
		p.fail(i, fmt.Sprintf("%s is not declared; did you mean '%s'?", p.found(i), keyword))
	}
	return p.failed
}
