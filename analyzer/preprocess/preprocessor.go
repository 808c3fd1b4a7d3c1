package preprocess

import (
	"fmt"
	"slices"
	"sync"

	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/token"
)

// An Environment is what the preprocessor needs from outside.
type Environment struct {
	// Strict makes a missing include or a guarding #error a mistake.
	Strict bool
	// Find returns the file that from includes under name, or nil if there is none.
	Find func(name string, angled bool, from *File) (*File, error)
	// IsBuiltin answers __has_builtin.
	IsBuiltin func(name string) bool
}

// Output is what one part of a unit gave: a leading header, or the main file with the rest.
type Output struct {
	Tokens   []token.Token
	Errors   []token.Error
	Includes []Include
	Files    []*File   // those that were read, each once
	Taken    []*Branch // perhaps more than once each
	// Damaged holds the names of macro calls that could not be expanded, and were left as they stood.
	Damaged []token.Pos
	Map     *Map

	trace // of a header
}

// A Preprocessor works through one main file.
type Preprocessor struct {
	*Map
	env    *Environment
	output *Output
	inputs []input

	frames    []frame
	active    token.Table[bool] // the macros that are being expanded
	arguments []argument
	spare     [][]token.Token
	pasted    map[[2]token.Name]token.Token
	// The first token of a replacement is spaced as the macro's name was.
	dropFlags, addFlags token.Flags
	inCondition         bool
	packedUpTo          int
	quotes              []token.Pos

	leading leading
}

// An input is a file that is being read.
type input struct {
	file      *File
	origin    token.Origin
	token     int32 // the next one
	directive int32 // the next one
	lineShift int   // from #line
}

// extentOf returns the range of a directive's operand, or of its name if it has none.
func (in *input) extentOf(d *directive) token.Range {
	first, last := d.word.Pos, d.word.Pos
	if len(d.args) > 0 {
		first, last = d.args[0].Pos, d.args[len(d.args)-1].Pos
	}
	first.Origin, last.Origin = in.origin, in.origin
	return token.Range{First: first, Last: last}
}

// maxErrors keeps a file that is not C at all from costing more than one that is.
const maxErrors = 100

func (p *Preprocessor) report(err token.Error) {
	if len(p.output.Errors) < maxErrors {
		p.output.Errors = append(p.output.Errors, err)
	}
}

func (p *Preprocessor) errorf(at token.Range, format string, args ...any) {
	p.report(token.Error{Range: at, Message: fmt.Sprintf(format, args...)})
}

var scratchBuffers = sync.Pool{New: func() any { return new([]token.Token) }}

// Finish preprocesses the rest. Like all that reads tokens, it panics with a *source.LimitError at a limit.
func (p *Preprocessor) Finish() *Output {
	p.leading.over = true
	out := p.output
	// Nothing tells how many tokens will come, so they gather in a buffer that has grown before.
	scratch := scratchBuffers.Get().(*[]token.Token)
	if least := len(p.inputs[0].file.Tokens); cap(*scratch) < least {
		*scratch = make([]token.Token, 0, least)
	}
	out.Tokens = (*scratch)[:0]
	for p.refill(true) {
		out.Tokens = p.expand(out.Tokens, reach{file: true})
		if p.tokens+len(out.Tokens) > source.MaxTokens {
			panic(&source.LimitError{What: "the number of tokens", Limit: source.MaxTokens})
		}
	}
	p.stampPacking()
	*scratch, out.Tokens = out.Tokens, slices.Clone(out.Tokens)
	scratchBuffers.Put(scratch)
	if p.tokens += len(out.Tokens); len(p.quotes) > 0 {
		p.quoted = append(p.quoted, &quotedTokens{list: p.quotes})
	}
	out.Map = p.Map
	return out
}

// refill carries out directives until it can push a run of text. It reports false at the end of the outermost file, and
// unless it may leave files, at the end of any.
func (p *Preprocessor) refill(leaveFiles bool) bool {
	for {
		in := &p.inputs[len(p.inputs)-1]
		text, d := in.next()
		switch {
		case len(text) > 0:
			in.token += int32(len(text))
			p.push(frame{tokens: text, origin: in.origin})
			return true
		case d != nil:
			p.execute(d, in)
		case len(p.inputs) == 1 || !leaveFiles:
			return false
		default:
			p.inputs = p.inputs[:len(p.inputs)-1]
		}
	}
}

// next returns the text up to the next directive, and that directive if there is one.
func (in *input) next() ([]token.Token, *directive) {
	if int(in.directive) == len(in.file.directives) {
		return in.file.Tokens[in.token : len(in.file.Tokens)-1], nil
	}
	d := &in.file.directives[in.directive]
	return in.file.Tokens[in.token:d.start], d
}

// passOver moves past the directive with index i and returns it, or to the end of the file if there is none.
func (in *input) passOver(i int32) *directive {
	if int(i) == len(in.file.directives) {
		in.token, in.directive = int32(len(in.file.Tokens)-1), i
		return nil
	}
	d := &in.file.directives[i]
	in.token, in.directive = d.end, i+1
	return d
}

// execute carries out the next directive of in, which is d.
func (p *Preprocessor) execute(d *directive, in *input) {
	in.passOver(in.directive)
	p.spend(1)
	switch d.kind {
	case hashIf:
		for d != nil && d.kind != hashEndif && !p.takes(d, in) {
			d = in.passOver(d.next)
		}
		return
	case hashElif, hashElse: // the end of a branch that was taken
		for d != nil && d.kind != hashEndif {
			d = in.passOver(d.next)
		}
		return
	}
	if p.faulty(d, in) {
		return
	}
	switch d.kind {
	case hashDefine:
		m := *d.macro
		m.Pos.Origin, m.Predefined = in.origin, in.file.Path == predefinedPath
		p.setMacro(m.Name, &m)
	case hashUndef:
		p.setMacro(d.args[0].Name, nil)
	case hashInclude:
		if included := p.findInclude(d, in); included != nil {
			p.enter(included)
		}
	case hashPragma:
		p.pragma(appendFrom(nil, d.args, in.origin), in.extentOf(d))
	case hashError:
		// Under a condition it usually asks for a macro that the host supplies.
		if extent := in.extentOf(d); p.env.Strict || len(p.Branches(extent.First)) == 0 {
			p.errorf(extent, "the build stops at '#error %s'", Spell(d.args))
		}
	case hashLine:
		mark := p.beginDirective()
		if args := p.expandAlone(nil, d.args, in.origin); len(args) > 0 && args[0].Kind == token.Number {
			n, _ := token.ParseNumber(args[0].String())
			in.lineShift = int(n.Int) - in.file.LineOf(int(d.word.Pos.Offset)) - 1
		}
		p.endDirective(mark)
	}
}

func (p *Preprocessor) faulty(d *directive, in *input) bool {
	if d.mistake != nil {
		p.errorf(token.Pos{Origin: in.origin, Offset: d.mistake.offset}.Range(), "%s", d.mistake.message)
		p.incomplete = true
	}
	return d.mistake != nil
}

// takes reports whether the branch that d opens is taken, given that none before it was.
func (p *Preprocessor) takes(d *directive, in *input) bool {
	taken := !p.faulty(d, in) && (d.opens.condition == nil || p.holds(d, in))
	if taken {
		p.output.Taken = append(p.output.Taken, d.opens)
	}
	return taken
}

func (p *Preprocessor) holds(d *directive, in *input) bool {
	mark := p.beginDirective()
	defer p.endDirective(mark)
	p.inCondition = true
	tokens := p.expandAlone(p.buffer(), d.opens.condition, in.origin)
	p.inCondition = false
	e := evaluator{tokens: tokens, lenient: !p.env.Strict}
	result := e.evaluate()
	if e.mistake != "" && len(p.output.Errors) == mark.errors {
		p.errorf(in.extentOf(d), "%s in this '#%s'", e.mistake, d.word)
	}
	p.recycle(tokens)
	return result.isTrue()
}

// A directiveMark lets the expansions in a directive be forgotten, since no token of theirs is kept.
type directiveMark struct {
	origin                  token.Origin
	quoted, errors, damaged int
}

func (p *Preprocessor) beginDirective() directiveMark {
	return directiveMark{p.next, len(p.quotes), len(p.output.Errors), len(p.output.Damaged)}
}

func (p *Preprocessor) endDirective(mark directiveMark) {
	for i := mark.errors; i < len(p.output.Errors); i++ {
		p.output.Errors[i].Range = p.UseSite(p.output.Errors[i].Range)
	}
	p.rewind(mark.origin)
	p.quotes, p.output.Damaged = p.quotes[:mark.quoted], p.output.Damaged[:mark.damaged]
}

// state is what one part of a unit hands on to the next, beside its origins.
type state struct {
	macros       token.Table[*Macro]
	once         []string
	pragmas      []Pragma
	inclusions   []*inclusion
	quoted       []*quotedTokens
	savedMacros  []savedMacro
	savedPacking []uint8
	packing      uint8
	count        int // of __COUNTER__
	steps        int
	tokens       int
	incomplete   bool
	// preamble hashes the branches that the main file closes before its leading includes.
	preamble uint64
}

// fork returns a copy that can be changed without changing s.
func (s *state) fork() state {
	forked := *s
	forked.macros = s.macros.Fork()
	forked.once, forked.pragmas, forked.inclusions = slices.Clip(s.once), slices.Clip(s.pragmas), slices.Clip(s.inclusions)
	forked.quoted, forked.savedMacros = slices.Clip(s.quoted), slices.Clip(s.savedMacros)
	return forked
}
