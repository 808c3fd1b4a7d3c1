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

// A Part is a stretch of a unit: a leading header, or the main file with the rest. It is immutable, but for the bodies
// of its functions, which are parsed on demand.
type Part struct {
	*preprocess.Output
	Decls []*Decl
	// Doubtful holds those of Decls, other than functions, that were skipped or rest on names that the host supplies.
	Doubtful []*Decl
	// Serial tells parts apart without keeping them alive.
	Serial uint64

	strict  bool
	kernels []*Decl
	// start and end are the declarations before and after it, where it was first read.
	start, end *declared
	added      []token.Name // the names that it declares
}

// declared is the file scope at the end of a part.
type declared struct {
	scope       *check.Scope
	definitions token.Table[*Decl]
	// meanings holds for each name a hash of its declarations, and of the names that they use.
	meanings token.Table[uint64]
	// declarers holds for each name a hash of the parts that declare it. Where that is equal, so are its objects.
	declarers token.Table[uint64]
	// unfinished holds the tokens of a declaration that the next part goes on with.
	unfinished []token.Token
}

func (d *declared) fork(m *preprocess.Map) *declared {
	next := &declared{scope: d.scope.Fork(), definitions: d.definitions.Fork(), meanings: d.meanings.Fork(), declarers: d.declarers.Fork()}
	if m.Incomplete() {
		next.scope.MarkIncomplete()
	}
	return next
}

var serials atomic.Uint64

// newPart parses and declares what follows start.
func newPart(start *declared, output *preprocess.Output, strict, isLast bool) *Part {
	p := &Part{Output: output, Serial: serials.Add(1), strict: strict, start: start, end: start.fork(output.Map)}
	tokens := output.Tokens
	if len(start.unfinished) > 0 {
		tokens = slices.Concat(start.unfinished, tokens)
	}
	if !isLast {
		whole := parser.WholeDeclarations(tokens)
		tokens, p.end.unfinished = tokens[:whole], tokens[whole:]
	}
	// This is what, beside a declaration's own tokens and place, can change what rules say of it.
	context := maphash.String(seed, p.Map.Steering())
	if isLast || p.UsesMain() {
		context = mix(context, maphash.String(seed, p.Map.Main().Path))
	}
	lookup := func(name token.Name) *ast.Object { return p.end.scope.View().Lookup(name) }
	parser.File(tokens, p.parsing(lookup), func(item parser.Item) { p.declare(item, context) })
	if !isLast {
		p.added = p.end.scope.Added()
		p.sign(p.end)
	}
	return p
}

func (p *Part) sign(d *declared) {
	for _, name := range p.added {
		d.declarers.Set(name, mix(d.declarers.Get(name), p.Serial))
	}
}

// fits reports whether every name in p means after start what it did where p was first read.
func (p *Part) fits(start *declared) bool {
	if start == p.start {
		return true
	}
	for _, d := range []*declared{start, p.start} {
		if len(d.unfinished) > 0 || d.scope.CompletesAncestors() {
			return false
		}
	}
	for name := range p.Words() {
		if start.declarers.Get(name) != p.start.declarers.Get(name) {
			return false
		}
	}
	return true
}

// replay returns the file scope after p, given one that it fits.
func (p *Part) replay(start *declared) *declared {
	end := start.fork(p.Map)
	end.scope.Adopt(p.end.scope)
	end.unfinished = p.end.unfinished
	for _, name := range p.added {
		end.definitions.Set(name, p.end.definitions.Get(name))
		end.meanings.Set(name, p.end.meanings.Get(name))
	}
	p.sign(end)
	return end
}

func (p *Part) parsing(lookup func(token.Name) *ast.Object) parser.Context {
	return parser.Context{Lookup: lookup, Indent: p.indent, Expansions: p.Map.Expansions, Strict: p.strict}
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

	d.info = p.end.scope.Declare(item.Node)
	d.view = p.end.scope.View()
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
		d.overload = p.end.definitions.Get(d.Function.Name)
		p.end.definitions.Set(d.Function.Name, d)
	} else if item.Skipped+len(item.Assumed)+len(d.info.Assumed) > 0 {
		p.Doubtful = append(p.Doubtful, d)
	}
}

func (p *Part) redefine(name token.Name, meaning uint64) {
	if name != 0 {
		p.end.meanings.Set(name, mix(p.end.meanings.Get(name), meaning))
	}
}

func (p *Part) hash(h uint64, tokens []token.Token) uint64 {
	for i := range tokens {
		t := &tokens[i]
		word := uint64(t.Name)<<32 | uint64(t.Pos.Offset) | uint64(t.Pack)<<27
		if t.Kind == token.Ident {
			word += p.end.meanings.Get(t.Name)
		}
		h = mix(h, word)
	}
	return h
}

var seed = maphash.MakeSeed()

func mix(h, word uint64) uint64 {
	h = (h ^ word) * 0x9e3779b97f4a7c15
	return h ^ h>>29 + 1
}
