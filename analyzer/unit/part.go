package unit

import (
	"hash/maphash"
	"slices"
	"sync/atomic"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/parser"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/token"
)

// A Part is a stretch of a unit, with the preprocessor's and the checker's state at its end: a snapshot that other
// parts go on from. It is immutable, but for the bodies of its functions, which are parsed on demand.
type Part struct {
	*preprocess.Output
	Decls []*Decl
	// Serial tells parts apart without keeping them alive.
	Serial uint64

	strict      bool
	scope       *check.Scope
	kernels     []*Decl
	definitions token.Table[*Decl]
	// meanings holds for each file-scope name a hash of its declarations, and of the names that they use.
	meanings token.Table[uint64]
	// unfinished holds the tokens of a declaration that the next part goes on with.
	unfinished []token.Token
}

var serials atomic.Uint64

// extend returns the part that follows p with these tokens.
func (p *Part) extend(output *preprocess.Output, isLast bool) *Part {
	next := &Part{Output: output, Serial: serials.Add(1), strict: p.strict, scope: p.scope.Fork(), definitions: p.definitions.Fork(), meanings: p.meanings.Fork()}
	if output.Map.Incomplete() {
		next.scope.MarkIncomplete()
	}
	tokens := output.Tokens
	if len(p.unfinished) > 0 {
		tokens = slices.Concat(p.unfinished, tokens)
	}
	if !isLast {
		whole := parser.WholeDeclarations(tokens)
		tokens, next.unfinished = tokens[:whole], tokens[whole:]
	}
	context := next.context(isLast)
	lookup := func(name token.Name) *ast.Object { return next.scope.View().Lookup(name) }
	parser.File(tokens, next.parsing(lookup), func(item parser.Item) { next.declare(item, context) })
	return next
}

func (p *Part) parsing(lookup func(token.Name) *ast.Object) parser.Context {
	return parser.Context{Lookup: lookup, Indent: p.indent, Strict: p.strict}
}

func (p *Part) indent(pos token.Pos) (width int) {
	span := p.Map.Span(p.Map.UseSite(pos.Range()))
	for _, c := range span.File.Text[span.File.Line(span.From().Line).Start:] {
		if c != ' ' && c != '\t' {
			break
		}
		width++
	}
	return width
}

func (p *Part) declare(item parser.Item, context uint64) {
	if len(item.Tokens) == 0 {
		return
	}
	first := item.Tokens[0].Pos
	d := &Decl{Tokens: item.Tokens, File: p.Map.FileAt(first), Part: p, item: item}
	if p.Map.FileAt(d.Range().Last) == p.Map.Main() {
		d.File = p.Map.Main()
	}
	heading := item.Tokens[:len(item.Tokens)-item.BodyLength()]
	meaning := p.hash(0, heading)
	d.Fingerprint = mix(mix(p.hash(meaning, item.Tokens[len(heading):]), context), p.Map.PlaceHash(first))

	d.info = p.scope.Declare(item.Node)
	d.view = p.scope.View()
	p.Decls = append(p.Decls, d)
	for _, object := range d.info.Objects {
		if object.Depth == 0 && object.Kind != ast.Field && object.Kind != ast.Parameter {
			p.redefine(object.Name, meaning)
		}
	}
	for _, specifiers := range d.info.Specifiers {
		if record := specifiers.Record; record != nil && record.HasBody {
			p.redefine(record.Tag.Name, meaning)
		}
	}
	if function, ok := item.Node.(*ast.Function); ok {
		d.Function = function.Declarator.Object
		if d.Function.Kernel || d.Function.MaybeKernel {
			p.kernels = append(p.kernels, d)
		}
		d.overload = p.definitions.Get(d.Function.Name)
		p.definitions.Set(d.Function.Name, d)
	}
}

func (p *Part) redefine(name token.Name, meaning uint64) {
	if name != 0 {
		p.meanings.Set(name, mix(p.meanings.Get(name), meaning))
	}
}

func (p *Part) hash(h uint64, tokens []token.Token) uint64 {
	for i := range tokens {
		t := &tokens[i]
		word := uint64(t.Name)<<32 | uint64(t.Pos.Offset) | uint64(t.Pack)<<27
		if t.Kind == token.Ident {
			word += p.meanings.Get(t.Name)
		}
		h = mix(h, word)
	}
	return h
}

var seed = maphash.MakeSeed()

// context hashes what, beside a declaration's own tokens and place, can change what rules say of it.
func (p *Part) context(isLast bool) (h uint64) {
	if h = p.Map.Preamble(); p.Map.Incomplete() {
		h++
	}
	for _, pragma := range p.Map.Pragmas() {
		if pragma.Tokens[0].String() == "OPENCL" {
			h = mix(h, maphash.String(seed, preprocess.Spell(pragma.Tokens))+uint64(len(pragma.Branches)))
		}
	}
	if main := p.Map.Main(); isLast || p.UsesMain() {
		h = mix(h, maphash.String(seed, main.Path))
	}
	return h
}

func mix(h, word uint64) uint64 {
	h = (h ^ word) * 0x9e3779b97f4a7c15
	return h ^ h>>29 + 1
}
