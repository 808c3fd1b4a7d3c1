package preprocess

import (
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/token"
)

const spacing = token.SpaceBefore | token.LineStart

// A frame is a run of tokens that is being read: a file's text between directives, a macro's replacement or an argument.
type frame struct {
	tokens []token.Token
	origin token.Origin  // for the tokens, unless they have their own
	macro  token.Name    // the macro that may not expand until the frame is left
	buffer []token.Token // to be recycled then
}

// A reach says how far an expansion may look for a macro's arguments.
type reach struct {
	floor int  // frames below this belong to someone else
	file  bool // it may read on in the file, carrying out directives
}

func (p *Preprocessor) push(f frame) {
	if len(p.frames) > source.MaxNesting {
		panic(&source.LimitError{What: "the nesting of macros", Limit: source.MaxNesting})
	}
	if f.macro != 0 {
		p.active.Set(f.macro, true)
	}
	p.frames = append(p.frames, f)
}

func (p *Preprocessor) pop() {
	f := &p.frames[len(p.frames)-1]
	if f.macro != 0 {
		p.active.Set(f.macro, false)
	}
	p.recycle(f.buffer)
	p.frames = p.frames[:len(p.frames)-1]
}

func (p *Preprocessor) buffer() []token.Token {
	if n := len(p.spare); n > 0 {
		buffer := p.spare[n-1]
		p.spare = p.spare[:n-1]
		return buffer
	}
	return make([]token.Token, 0, 64)
}

func (p *Preprocessor) recycle(buffer []token.Token) {
	if buffer != nil {
		p.spare = append(p.spare, buffer[:0])
	}
}

// spend counts the tokens that macros copy, so that a macro bomb ends early.
func (p *Preprocessor) spend(steps int) {
	if p.steps += steps; p.steps > source.MaxTokens {
		panic(&source.LimitError{What: "the number of macro steps", Limit: source.MaxTokens})
	}
}

// peek returns the frame that holds the next token, or nil.
func (p *Preprocessor) peek(r reach) *frame {
	for {
		if len(p.frames) == r.floor && (!r.file || !p.refill(false)) {
			return nil
		}
		if f := &p.frames[len(p.frames)-1]; len(f.tokens) > 0 {
			return f
		}
		p.pop()
	}
}

// take removes the first token of f, unexpanded.
func (p *Preprocessor) take(f *frame) token.Token {
	t := f.tokens[0]
	f.tokens = f.tokens[1:]
	if f.origin != 0 {
		t.Pos.Origin = f.origin
	}
	t.Flags = t.Flags&^p.dropFlags | p.addFlags
	p.dropFlags, p.addFlags = 0, 0
	if t.Kind.IsWord() && p.active.Get(t.Name) {
		t.Flags |= token.NoExpand
	}
	return t
}

func (p *Preprocessor) isMacro(t *token.Token) bool {
	return t.Kind.IsWord() && p.readMacro(t.Name) != nil
}

// expand appends to out the expansion of all frames above the floor.
func (p *Preprocessor) expand(out []token.Token, r reach) []token.Token {
	for {
		f := p.peek(reach{floor: r.floor})
		if f == nil {
			return out
		}
		t := p.take(f)
		switch {
		case p.inCondition && t.Name == nameDefined:
			out = append(out, p.defined(t, r))
			continue
		case t.Flags&token.NoExpand == 0 && p.isMacro(&t):
			out = p.invoke(out, t, r)
			continue
		}
		out = append(out, t)
		if p.inCondition {
			continue
		}
		// Most tokens name no macro, and are copied in bulk.
		n := 0
		for n < len(f.tokens) && !p.isMacro(&f.tokens[n]) {
			n++
		}
		out = appendFrom(out, f.tokens[:n], f.origin)
		f.tokens = f.tokens[n:]
	}
}

// appendFrom appends tokens, giving them the origin unless that is zero.
func appendFrom(out, tokens []token.Token, origin token.Origin) []token.Token {
	start := len(out)
	out = append(out, tokens...)
	if origin != 0 {
		for i := start; i < len(out); i++ {
			out[i].Pos.Origin = origin
		}
	}
	return out
}

// expandAlone expands tokens with no regard to what follows them.
func (p *Preprocessor) expandAlone(out, tokens []token.Token, origin token.Origin) []token.Token {
	floor := len(p.frames)
	p.push(frame{tokens: tokens, origin: origin})
	out = p.expand(out, reach{floor: floor})
	p.dropFlags, p.addFlags = 0, 0
	return out
}

// atCall reports whether an opening parenthesis comes next. As in compilers, a directive ends the search.
func (p *Preprocessor) atCall(r reach) bool {
	f := p.peek(reach{floor: r.floor})
	return f != nil && f.tokens[0].Kind == token.LParen
}

// invoke pushes the replacement of the macro that name names, or appends name to out if this is no use of it.
func (p *Preprocessor) invoke(out []token.Token, name token.Token, r reach) []token.Token {
	m := p.macros.Get(name.Name)
	if m.conditionOnly && !p.inCondition || m.Function && !p.atCall(r) {
		return append(out, name)
	}
	if m.dynamic {
		return p.invokeDynamic(out, name, r)
	}
	c := call{macro: m, extent: name.Range()}
	if m.Function {
		defer p.release(&c)
		if !p.readArguments(&c, r) {
			return p.abandon(out, name, &c)
		}
	}
	p.spend(len(m.Body) + 1)
	if len(m.Body) > 0 {
		p.output.usesMain = p.output.usesMain || m.Pos.Origin == mainOrigin && !p.inCondition
		c.origin = p.addOrigin(origin{macro: m, call: c.extent})
		f := frame{tokens: m.Body, origin: c.origin, macro: m.Name}
		if m.paramOf != nil {
			f.buffer = p.substitute(p.buffer(), &c, 0, len(m.Body))
			f.tokens, f.origin = f.buffer, 0
		}
		if len(f.tokens) > 0 {
			p.dropFlags = spacing
		}
		p.push(f)
	}
	p.addFlags = name.Flags & spacing
	return out
}

// abandon stands in for a faulty call with a name that nothing is known about, so that the mistake earns one message.
func (p *Preprocessor) abandon(out []token.Token, name token.Token, c *call) []token.Token {
	name.Kind, name.Flags = token.Ident, name.Flags|token.NoExpand
	p.output.Damaged = append(p.output.Damaged, name.Pos)
	return append(append(out, name), c.tokens...)
}
