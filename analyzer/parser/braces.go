package parser

import (
	"slices"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
	g "github.com/cllint/cllint/grammar"
)

// castBody makes the function body that opens at i one token. If a brace is missing or extra in it, the body runs up
// to the next function, so that the mistake stays in this one.
func (p *parser) castBody(i int) {
	end := p.after(i, token.LBrace)
	if end == i {
		end = p.nextFunction(i+1, len(p.tokens))
	} else if stray := p.strayBeforeFunction(end); stray > 0 {
		end = stray + 1
	}
	p.cast(i, end, g.OpenCLFunctionBody)
	p.item.body = p.tokens[i:end]
}

// strayBeforeFunction returns the first closing brace from i on that closes nothing, or 0 if a function starts first.
func (p *parser) strayBeforeFunction(i int) int {
	for len(p.strays) > 0 && p.strays[0] < i {
		p.strays = p.strays[1:]
	}
	if len(p.strays) == 0 || p.nextFunction(i, p.strays[0]) < p.strays[0] {
		return 0
	}
	return p.strays[0]
}

// failIfBraceIsMissing reports a function's heading that its statements follow at i with no brace between. They are
// skipped, since as declarations at file scope each would earn a finding.
func (p *parser) failIfBraceIsMissing(i int) bool {
	if p.place != atFileScope || p.kind(p.last) != token.RParen || p.openBracket(i) >= 0 || p.kind(i) == token.RParen || p.kind(i) == token.RBrace {
		return false
	}
	if stray := p.strayBeforeFunction(i); stray > 0 {
		p.fail(p.last, "a '{' is missing after ')'", token.Note{Range: p.tokens[stray].Range(), Message: "to match this"})
		p.resumeAt = stray + 1
	}
	return p.failed
}

// failIfNeverClosed reports the brace of a file-scope struct, union or enum at i, if all that follows would be its members.
func (p *parser) failIfNeverClosed(i int) {
	if p.place == atFileScope && p.mates[i] < 0 && !p.failed {
		p.resumeAt = p.nextFunction(i+1, len(p.tokens))
		p.fail(i, neverClosed, p.runsOnTo(p.resumeAt-1))
	}
}

const neverClosed = "this '{' is never closed; a '}' is missing"

func (p *parser) runsOnTo(i int) token.Note {
	at, _ := p.written(i)
	return token.Note{Range: at, Message: "it is still open here"}
}

// nextFunction returns where the first function definition in [i, limit) starts, or limit.
func (p *parser) nextFunction(i, limit int) int {
	for ; i < limit; i++ {
		previous := p.kind(max(i-1, 0))
		follows := i == 0 || previous == token.Semicolon || previous == token.RBrace || previous == token.LBrace && p.startsLine(i) && p.Indent(p.tokens[i].Pos) == 0
		if (follows || p.kind(i) == token.Kernel && p.startsLine(i) && !previous.IsWord()) && p.headingEnd(i) > 0 {
			return i
		}
	}
	return limit
}

// headingEnd returns the brace that follows if the tokens at i have the shape of a function's heading, and else 0.
func (p *parser) headingEnd(i int) int {
	for words := 0; ; {
		switch kind := p.kind(i); {
		case kind == token.LBrace && words >= 2 && p.kind(i-1) == token.RParen:
			return i
		case kind == token.Ident || kind.IsSpecifier():
			i, words = p.after(i+1, token.LParen), words+1
		case kind == token.Star || kind == token.LParen && p.mates[i] >= 0:
			i = max(i+1, p.after(i, token.LParen))
		default:
			return 0
		}
	}
}

// enterBody hides a body's own braces, and finds one that is missing or extra within.
func (p *parser) enterBody() {
	last := len(p.tokens) - 1
	if p.unbalanced = int(p.mates[0]) != last; !p.unbalanced {
		p.pass(last, last+1)
		p.seek(1)
		return
	}
	// The first pair of braces whose lines are indented differently shows where the mistake is.
	opener, closer := 0, last
	for i := 1; i <= last; i++ {
		if p.kind(i) == token.LBrace && p.mates[i] < 0 {
			opener = i
		}
		if p.kind(i) == token.RBrace && p.mates[i] >= 0 && p.startsLine(i) && !p.alignsWith(int(p.mates[i]), i) {
			opener, closer = int(p.mates[i]), i
			break
		}
	}
	if p.mates[0] < 0 {
		p.brace = token.Error{Range: p.tokens[opener].Range(), Message: neverClosed, Notes: []token.Note{p.runsOnTo(closer)}}
	} else {
		p.brace = token.Error{Range: p.tokens[closer].Range(), Message: "this '}' closes nothing; remove it, or add the '{' that is missing"}
	}
	for i := range p.tokens {
		if p.kind(i) == token.RBrace && p.mates[i] <= 0 {
			p.pass(i, i+1)
		}
	}
	p.seek(1)
}

// keepOneMistake leaves one mistake in a function whose braces do not match, since the rest may be read out of step. One in
// its heading or a statement, such as an open quote that hides a brace, says more than the count of braces does.
func (p *parser) keepOneMistake(function *Item) {
	if p.item.Errors = append(p.item.Errors, p.brace)[:1]; len(function.Errors) > 0 {
		p.item.Errors = nil
	}
}

func (p *parser) alignsWith(opener, closer int) bool {
	// A condition may run over several lines, so look at the line on which it starts.
	if opener > 0 && p.kind(opener-1) == token.RParen && p.mates[opener-1] >= 0 && !p.startsLine(opener) {
		opener = int(p.mates[opener-1])
	}
	return p.Indent(p.tokens[opener].Pos) == p.Indent(p.tokens[closer].Pos)
}

// holdsOnlyStatements reports whether the tokens are the inside of a function, which the host or an #include puts in place.
func (p *parser) holdsOnlyStatements() bool {
	found := false
	for i, atStart := 0, true; i < len(p.tokens); {
		kind := p.kind(i)
		if atStart && (p.headingEnd(i) > 0 || kind == token.Kernel) {
			return false
		}
		next := p.kind(i + 1)
		found = found || atStart && kind == token.LBrace || token.If <= kind && kind <= token.Return ||
			atStart && kind == token.Ident && (next.IsAssignment() || next == token.LBracket || next == token.Dot || next == token.Arrow)
		atStart = kind == token.Semicolon || kind == token.LBrace || kind == token.RBrace
		i = max(i+1, p.after(i, token.LParen), p.after(i, token.LBrace))
	}
	return found || slices.Equal(p.strays, []int{0})
}

// enterFragment forgives the braces that pair with those of the fragments before and after.
func (p *parser) enterFragment() {
	for _, i := range p.strays {
		p.pass(i, i+1)
	}
	p.unbalanced = true
	p.seek(0)
}

// fragment returns tokens that are only statements as the body of a function about which nothing is known.
func fragment(tokens []token.Token) Item {
	name := token.Token{Kind: token.Ident, Name: token.Intern("<fragment>"), Pos: tokens[0].Pos}
	return Item{Node: guessFunction(name, tokens), Tokens: tokens, Guessed: true, body: tokens}
}

// guessFunction returns a function with an unknown result and unknown parameters, which may be a kernel.
func guessFunction(name token.Token, tokens []token.Token) *ast.Function {
	at, unknown := ast.Extent(name.Range()), []token.Token{name}
	return &ast.Function{
		Extent:     ast.Extent{First: tokens[0].Pos, Last: tokens[len(tokens)-1].Pos},
		Specifiers: &ast.Specifiers{Extent: at, Assumed: unknown},
		Declarator: &ast.Declarator{
			Extent: at, Name: name, HostNamed: true,
			Derivations: []*ast.Derivation{{Extent: at, Kind: types.Function, Assumed: unknown}},
		},
	}
}
