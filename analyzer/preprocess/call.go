package preprocess

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/token"
)

// A call is one use of a macro, while its replacement is made.
type call struct {
	macro  *Macro
	extent token.Range
	origin token.Origin
	tokens []token.Token // the parentheses and all between them
	// expanded holds the arguments that were expanded so far.
	expanded []token.Token
	// first is where the call's arguments start in Preprocessor.arguments, which nested calls use as a stack.
	first, count int
}

// An argument is two ranges of indices: into call.tokens and, once it is expanded, into call.expanded.
type argument struct {
	start, end                 int
	expandedStart, expandedEnd int
	isExpanded                 bool
}

func (p *Preprocessor) release(c *call) {
	p.recycle(c.tokens)
	p.recycle(c.expanded)
	p.arguments = p.arguments[:c.first]
}

// readArguments reads from the opening parenthesis on, and reports whether the arguments suit the macro.
func (p *Preprocessor) readArguments(c *call, r reach) bool {
	m := c.macro
	c.tokens, c.first = p.buffer(), len(p.arguments)
	for depth, start := 0, 1; ; {
		f := p.peek(r)
		if f == nil {
			p.errorf(c.extent, "the call of macro '%s' is never closed; add ')'", m.Name)
			return false
		}
		t := p.take(f)
		t.Flags |= token.Argument
		c.tokens = append(c.tokens, t)
		switch t.Kind {
		case token.LParen:
			// Calls inside one another each copy the rest, so refuse them before the first is expanded.
			if depth++; depth > source.MaxNesting {
				panic(&source.LimitError{What: "the depth of nesting", Limit: source.MaxNesting})
			}
		case token.RParen:
			depth--
		}
		if depth == 0 || depth == 1 && t.Kind == token.Comma && (!m.Variadic || c.count+1 < len(m.Params)) {
			p.arguments = append(p.arguments, argument{start: start, end: len(c.tokens) - 1})
			c.count, start = c.count+1, len(c.tokens)
		}
		if depth == 0 {
			c.extent.Last = t.Pos
			break
		}
	}
	p.spend(len(c.tokens) / 4) // copying is cheap, but nested calls repeat it
	if len(m.Params) == 0 && len(c.tokens) == 2 {
		return true
	}
	if m.Variadic && c.count == len(m.Params)-1 {
		p.arguments, c.count = append(p.arguments, argument{}), c.count+1
	}
	if c.count != len(m.Params) && !p.mayHideArguments(c) {
		err := token.Error{Range: c.extent, Message: fmt.Sprintf("macro '%s' takes %s, but is given %d", m.Name, countOf(len(m.Params), m.Variadic), c.count)}
		if m.file != nil && !m.file.Virtual {
			err.Notes = []token.Note{{Range: m.Pos.Range(), Message: "it is defined here"}}
			p.output.usesMain = p.output.usesMain || m.Pos.Origin == mainOrigin
		}
		p.report(err)
	}
	return c.count == len(m.Params)
}

// mayHideArguments reports whether a call with too few arguments has one that a host's macro could have turned into several.
func (p *Preprocessor) mayHideArguments(c *call) bool {
	return !p.env.Strict && c.count < len(c.macro.Params) && p.origin(c.extent.First).macro != nil &&
		slices.ContainsFunc(c.tokens, func(t token.Token) bool { return t.Kind == token.Ident && LooksLikeMacro(t.String()) })
}

// LooksLikeMacro reports whether a name is written as macros usually are: in capitals, or as a placeholder.
func LooksLikeMacro(name string) bool {
	return IsPlaceholder(name) || strings.ToUpper(name) == name && strings.ToLower(name) != name
}

func countOf(params int, variadic bool) string {
	least := ""
	if variadic {
		least, params = "at least ", params-1
	}
	if params == 1 {
		return least + "1 argument"
	}
	return fmt.Sprintf("%s%d arguments", least, params)
}

// rawArgument returns an argument as it was written, and remembers that its spelling matters.
func (p *Preprocessor) rawArgument(c *call, param int16) []token.Token {
	a := p.arguments[c.first+int(param)]
	tokens := c.tokens[a.start:a.end]
	for _, t := range tokens {
		if p.origin(t.Pos).macro == nil {
			p.quotes = append(p.quotes, t.Pos)
		}
	}
	return tokens
}

func (p *Preprocessor) expandedArgument(c *call, param int16) []token.Token {
	i := c.first + int(param)
	a := p.arguments[i]
	if !a.isExpanded {
		raw := c.tokens[a.start:a.end]
		plain := true
		for j := 0; j < len(raw) && plain; j++ {
			plain = !p.isMacro(&raw[j])
		}
		if plain {
			return raw
		}
		if c.expanded == nil {
			c.expanded = p.buffer()
		}
		a.expandedStart = len(c.expanded)
		c.expanded = p.expandAlone(c.expanded, raw, 0)
		a.expandedEnd, a.isExpanded = len(c.expanded), true
		p.arguments[i] = a
	}
	return c.expanded[a.expandedStart:a.expandedEnd]
}

// substitute appends the macro's Body[from:to], with its parameters replaced and # and ## carried out.
func (p *Preprocessor) substitute(out []token.Token, c *call, from, to int) []token.Token {
	m := c.macro
	// left is where the left operand of a following ## starts in out. It is empty if that is len(out).
	left := len(out)
	for i := from; i < to; i++ {
		pasting := m.Body[i].Kind == token.HashHash && i+1 < to
		if pasting {
			i++
		}
		t, param, start := m.Body[i], m.paramOf[i], len(out)
		t.Pos.Origin = c.origin
		switch {
		case param >= 0 && (pasting || i+1 < to && m.Body[i+1].Kind == token.HashHash):
			out = append(out, p.rawArgument(c, param)...)
		case param >= 0:
			out = append(out, p.expandedArgument(c, param)...)
		case t.Kind == token.Hash && m.Function && i+1 < to:
			i++
			out = append(out, stringify(p.rawArgument(c, m.paramOf[i]), t.Pos))
		case t.Name == nameVaOpt && m.Variadic && closingParen(m.Body[:to], i+1) > 0:
			end := closingParen(m.Body[:to], i+1)
			if len(p.expandedArgument(c, int16(len(m.Params)-1))) > 0 {
				out = p.substitute(out, c, i+2, end)
			}
			i = end
		default:
			out = append(out, t)
		}
		if added := len(out) - start; added > 0 {
			out[start].Flags = out[start].Flags&^spacing | t.Flags&token.SpaceBefore
			if added > 1 {
				p.spend(added - 1)
			}
		}
		switch {
		case !pasting:
			left = start
		case start > left && out[start-1].Kind == token.Comma && m.Variadic && int(param) == len(m.Params)-1:
			if len(out) == start { // GNU's ", ## __VA_ARGS__" drops the comma before no arguments
				out = out[:start-1]
			}
		case start > left && len(out) > start:
			if joined, ok := p.paste(out[start-1], out[start], t.Pos); ok {
				out = slices.Replace(out, start-1, start+1, joined)
			}
		case len(out) > start && start == left:
			out[start].Flags |= m.Body[max(i-2, from)].Flags & token.SpaceBefore
		}
	}
	return out
}

// closingParen returns the index of the parenthesis that closes the one at open, or 0.
func closingParen(tokens []token.Token, open int) int {
	for i, depth := open, 0; i < len(tokens) && tokens[open].Kind == token.LParen; i++ {
		switch tokens[i].Kind {
		case token.LParen:
			depth++
		case token.RParen:
			if depth--; depth == 0 {
				return i
			}
		}
	}
	return 0
}

func stringify(tokens []token.Token, pos token.Pos) token.Token {
	text := []byte{'"'}
	for i, t := range tokens {
		if i > 0 && t.Flags&token.SpaceBefore != 0 {
			text = append(text, ' ')
		}
		for _, c := range []byte(t.String()) {
			if c == '"' || c == '\\' && t.Kind != token.Invalid {
				text = append(text, '\\')
			}
			text = append(text, c)
		}
		checkSpelling(len(text))
	}
	t := makeToken(token.StringLit, string(append(text, '"')))
	t.Pos = pos
	return t
}

func (p *Preprocessor) paste(left, right token.Token, pos token.Pos) (token.Token, bool) {
	key := [2]token.Name{left.Name, right.Name}
	t, ok := p.pasted[key]
	if !ok {
		text := left.String() + right.String()
		checkSpelling(len(text))
		p.spend(len(text) / 8)
		kind, end := lex(text, 0)
		valid := end == len(text) && kind != token.Invalid
		if kind == token.Number && valid && right.Kind == token.Ident && !p.env.Strict {
			_, err := token.ParseNumber(text)
			valid = err == nil || !LooksLikeMacro(right.String())
		}
		switch {
		case valid:
		case !p.env.Strict && (left.Kind == token.Ident && right.Kind == token.Number || left.Kind == token.Number && right.Kind == token.Ident):
			kind = token.Ident // had the host defined the name, this would be a number
		default:
			p.errorf(pos.Range(), "'##' joins '%s' and '%s' into '%s', which is not one token; remove the '##'", left, right, text)
			return t, false
		}
		t = makeToken(kind, text)
		if p.pasted == nil {
			p.pasted = map[[2]token.Name]token.Token{}
		}
		p.pasted[key] = t
	}
	t.Flags, t.Pos = left.Flags&spacing|token.Pasted, pos
	return t, true
}
