package reduce

import (
	"strings"

	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/token"
)

// format lays a file out with one statement on each line and no comments.
func format(file *preprocess.File) string {
	var p printer
	var code []token.Token
	for _, line := range lines(file) {
		if isDirective(line, "") {
			p.code(code)
			p.newline()
			p.out.WriteString(preprocess.Spell(line) + "\n")
			code = code[:0]
		} else {
			code = append(code, line...)
		}
	}
	p.code(code)
	p.newline()
	return p.out.String()
}

type printer struct {
	out     strings.Builder
	midLine bool
	last    token.Token
	prefix  bool   // last is an operator that clings to what follows it
	open    []bool // the brackets that are open, and whether each holds statements or members
	indent  int
}

func (p *printer) newline() {
	if p.midLine {
		p.out.WriteByte('\n')
		p.midLine = false
	}
}

func (p *printer) inBlock() bool { return len(p.open) == 0 || p.open[len(p.open)-1] }

func (p *printer) code(tokens []token.Token) {
	for i, t := range tokens {
		var next token.Token
		if i+1 < len(tokens) {
			next = tokens[i+1]
		}
		switch t.Kind {
		case token.LParen, token.LBracket:
			p.write(t)
			p.open = append(p.open, false)
		case token.LBrace:
			block := p.inBlock() && p.last.Kind != token.Assign && next.Kind != token.RBrace
			p.write(t)
			if p.open = append(p.open, block); block {
				p.indent++
				p.newline()
			}
		case token.RParen, token.RBracket, token.RBrace:
			block, empty := len(p.open) > 0 && p.inBlock(), p.last.Kind == token.LBrace
			if block {
				p.indent--
				p.newline()
			}
			p.open = p.open[:max(len(p.open)-1, 0)]
			p.write(t)
			if (block || empty && p.inBlock()) && !continues(tokens[i+1:]) {
				p.newline()
			}
		default:
			if p.write(t); t.Kind == token.Semicolon && p.inBlock() || t.Kind == token.Invalid {
				p.newline()
			}
		}
	}
}

// continues reports whether what follows a closing brace belongs on its line: an else, or the rest of a declaration.
func continues(rest []token.Token) bool {
	if len(rest) == 0 {
		return false
	}
	switch rest[0].Kind {
	case token.Else, token.Semicolon, token.Comma, token.RParen:
		return true
	}
	return rest[0].Kind == token.Ident && len(rest) > 1 && rest[1].Kind == token.Semicolon
}

func (p *printer) write(t token.Token) {
	if !p.midLine {
		p.out.WriteString(strings.Repeat("  ", min(p.indent, 32)))
	} else if p.needsSpace(t) {
		p.out.WriteByte(' ')
	}
	p.out.WriteString(t.String())
	switch t.Kind {
	case token.Not, token.Tilde:
		p.prefix = true
	case token.Plus, token.Minus, token.Star, token.Amp, token.Inc, token.Dec:
		p.prefix = !p.midLine || !endsOperand(p.last)
	default:
		p.prefix = false
	}
	p.last, p.midLine = t, true
}

func endsOperand(t token.Token) bool {
	switch t.Kind {
	case token.Ident:
		return builtins.LookupType(t.String()) == nil
	case token.Number, token.CharLit, token.StringLit, token.RParen, token.RBracket, token.Inc, token.Dec:
		return true
	}
	return false
}

func (p *printer) needsSpace(t token.Token) bool {
	switch p.last.Kind {
	case token.LParen, token.LBracket, token.LBrace, token.Arrow:
		return false
	case token.Dot:
		return !t.Kind.IsWord()
	}
	if p.prefix {
		return t.Kind != token.LParen && t.Kind != token.Number && !t.Kind.IsWord() && t.Kind != token.RParen && t.Kind != token.Comma
	}
	switch t.Kind {
	case token.RParen, token.RBracket, token.RBrace, token.Comma, token.Semicolon:
		return false
	case token.Dot, token.Arrow:
		return p.last.Kind == token.Number || !endsOperand(p.last)
	case token.Inc, token.Dec, token.LBracket:
		return !endsOperand(p.last) || p.last.Kind == token.Number || p.last.Kind == token.Inc || p.last.Kind == token.Dec
	case token.LParen:
		return p.last.Kind != token.Ident && p.last.Kind != token.RParen && p.last.Kind != token.Attribute && p.last.Kind != token.Sizeof
	}
	return true
}
