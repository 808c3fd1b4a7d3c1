package preprocess

import (
	"hash/maphash"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/token"
)

// A Map gives meaning to the positions of a unit, and holds the preprocessor's state at its end.
// It adds to the map of the header before it. Once its output is finished it is immutable.
type Map struct {
	state
	parent  *Map
	base    token.Origin // the number of origins[0]
	origins []origin
	main    *File
	// usesMain records that a macro of the main file's put tokens into this part.
	usesMain bool
	// headerAt is where the main file includes this part, if it isHeader.
	headerAt uint32
	isHeader bool

	// quoted holds the tokens in files that some macro turned into a string or pasted.
	quoted     []token.Pos
	quotedOnce sync.Once
	isQuoted   map[token.Pos]bool
}

// mainOrigin stands for the main file in all units, so that they can share the origins that follow.
const mainOrigin token.Origin = 1

// An origin is an expansion of a macro, or an inclusion of a file.
type origin struct {
	macro     *Macro
	call      token.Range
	inclusion *inclusion
}

type inclusion struct {
	file  *File     // nil for the main file
	under []*Branch // the branches around the #include, and around those that led to it
}

// An Expansion is one use of a macro.
type Expansion struct {
	Macro *Macro
	Call  token.Range // from the name to the closing parenthesis
}

// extend returns an empty map that goes on from m.
func (m *Map) extend(main *File) *Map {
	return &Map{state: m.fork(), parent: m, base: m.base + token.Origin(len(m.origins)), main: main}
}

func (m *Map) addOrigin(o origin) token.Origin {
	m.origins = append(m.origins, o)
	return m.base + token.Origin(len(m.origins)-1)
}

func (m *Map) origin(pos token.Pos) *origin {
	for pos.Origin < m.base {
		m = m.parent
	}
	return &m.origins[pos.Origin-m.base]
}

// given returns the state before any source was read.
func (m *Map) given() *Map {
	for m.main != nil {
		m = m.parent
	}
	return m
}

func (m *Map) isGiven(name token.Name) bool { return m.given().macros.Get(name) != nil }

// fileOf returns the file in which the token at pos is spelled.
func (m *Map) fileOf(pos token.Pos) *File {
	o := m.origin(pos)
	if o.macro != nil {
		o = m.origin(o.macro.Pos)
	}
	if o.inclusion == nil || o.inclusion.file == nil {
		return m.main
	}
	return o.inclusion.file
}

// FileAt returns the file that was being read when the token at pos was produced.
func (m *Map) FileAt(pos token.Pos) *File { return m.fileOf(m.UseSite(pos.Range()).First) }

// PlaceHash hashes the file that was being read at pos, and the conditions under which it was included.
func (m *Map) PlaceHash(pos token.Pos) uint64 {
	included := m.origin(m.UseSite(pos.Range()).First).inclusion
	h := maphash.String(seed, m.FileAt(pos).Path)
	for _, b := range included.under {
		for ; b != nil; b = b.Previous {
			for _, t := range b.condition {
				h = h*1_000_003 + uint64(t.Name)
			}
			h++
		}
	}
	return h
}

var seed = maphash.MakeSeed()

// Macro returns the present definition of name, or nil.
func (m *Map) Macro(name token.Name) *Macro { return m.macros.Get(name) }

// Pragmas returns all pragmas so far in order, but for those that unroll loops.
func (m *Map) Pragmas() []Pragma { return m.pragmas }

// Incomplete reports whether an include was missing or a directive faulty, so that declarations may be missing too.
func (m *Map) Incomplete() bool { return m.incomplete }

// Main returns the main file. In a shared header's map, that is whichever file included it first.
func (m *Map) Main() *File { return m.main }

// Files returns the files read so far, each once, the main file first.
func (m *Map) Files() []*File {
	files := []*File{m.main}
	for _, included := range m.inclusions {
		if !slices.Contains(files, included.file) {
			files = append(files, included.file)
		}
	}
	return files
}

// Span returns where a user would edit r: in a macro's body if all of r is spelled there, and else around the
// expansions that it crosses. It is in a predefined or command-line macro only if r is that macro's own definition.
func (m *Map) Span(r token.Range) source.Span {
	if !r.First.IsValid() {
		return source.Span{File: m.main.File}
	}
	if !r.Last.IsValid() {
		r.Last = r.First
	}
	first, last := r.First.Range(), r.Last.Range()
	for {
		// A macro's call has an earlier origin than its expansion, so lifting the later one finds the common origin.
		later := &last
		if first.First.Origin > last.Last.Origin {
			later = &first
		}
		o := m.origin(later.First)
		if first.First.Origin == last.Last.Origin && (o.macro == nil || !o.macro.file.Virtual) {
			break
		}
		if o.macro == nil {
			if other := m.origin(first.First); other.macro != nil {
				first = other.call.First.Range()
				continue
			}
			last = first // the range runs into another file
			break
		}
		if *later = o.call; later.First.Origin != later.Last.Origin {
			if later == &first {
				first = first.First.Range()
			} else {
				last = last.Last.Range()
			}
		}
	}
	file := m.fileOf(first.First)
	start := min(first.First.Offset, last.First.Offset)
	return source.Span{File: file.File, Start: int(start), End: file.TokenSpan(max(first.Last.Offset, last.Last.Offset, start)).End}
}

// BodySpan returns the bytes of a macro's body, which must not be empty.
func (m *Map) BodySpan(macro *Macro) source.Span {
	file := m.fileOf(macro.Pos)
	return source.Span{File: file.File, Start: int(macro.Body[0].Pos.Offset), End: file.TokenSpan(macro.Body[len(macro.Body)-1].Pos.Offset).End}
}

// Narrow returns the part of r that is spelled in the same macro body as the token at, or r if no body spells that token.
func (m *Map) Narrow(r token.Range, at token.Pos) token.Range {
	if o := m.origin(at); o.macro == nil || o.macro.file.Virtual {
		return r
	}
	within := func(pos token.Pos, last bool) token.Pos {
		for pos.Origin > at.Origin && m.origin(pos).macro != nil {
			pos = end(m.origin(pos).call, last)
		}
		if pos.Origin != at.Origin {
			return at
		}
		return pos
	}
	return token.Range{First: within(r.First, false), Last: within(r.Last, true)}
}

func end(r token.Range, last bool) token.Pos {
	if last {
		return r.Last
	}
	return r.First
}

// Quote returns the text of Span(r) on one line, shortened if long, for use in a message.
func (m *Map) Quote(r token.Range) string {
	const longest = 48
	span := m.Span(r)
	span.End = min(span.End, span.Start+16*longest)
	words := slices.DeleteFunc(strings.Fields(span.Text()), func(word string) bool { return word == `\` })
	text := strings.Join(words, " ")
	if utf8.RuneCountInString(text) > longest {
		text = string([]rune(text)[:longest-3]) + "..."
	}
	return text
}

// Editable returns the bytes of r, if they are one stretch of a file, outside any macro's body, and no macro
// turns them into a string. Only then can a fix replace them without changing something else.
func (m *Map) Editable(r token.Range) (source.Span, bool) {
	if !r.First.IsValid() || r.First.Origin != r.Last.Origin || r.First.Offset > r.Last.Offset || m.origin(r.First).macro != nil {
		return source.Span{}, false
	}
	file := m.fileOf(r.First)
	tokens := file.Tokens[file.TokenAt(r.First.Offset):min(file.TokenAt(r.Last.Offset)+1, len(file.Tokens))]
	depth := 0
	for _, t := range tokens {
		switch t.Kind {
		case token.LParen:
			depth++
		case token.RParen:
			depth--
		}
		// Ends in different arguments of a macro show as a comma or a parenthesis that is not theirs.
		apart := len(tokens) > 1 && (depth < 0 || depth == 0 && t.Kind == token.Comma)
		if apart || t.Kind == token.Hash || m.wasQuoted(token.Pos{Origin: r.First.Origin, Offset: t.Pos.Offset}) {
			return source.Span{}, false
		}
	}
	return m.Span(r), !file.Virtual && (depth == 0 || len(tokens) == 1)
}

func (m *Map) wasQuoted(pos token.Pos) bool {
	for ; m != nil; m = m.parent {
		m.quotedOnce.Do(func() {
			m.isQuoted = make(map[token.Pos]bool, len(m.quoted))
			for _, quoted := range m.quoted {
				m.isQuoted[quoted] = true
			}
		})
		if m.isQuoted[pos] {
			return true
		}
	}
	return false
}

// UseSite lifts r out of all macro bodies, to the outermost calls.
func (m *Map) UseSite(r token.Range) token.Range {
	lift := func(pos token.Pos, last bool) token.Pos {
		for o := m.origin(pos); o.macro != nil; o = m.origin(pos) {
			pos = end(o.call, last)
		}
		return pos
	}
	return token.Range{First: lift(r.First, false), Last: lift(r.Last, true)}
}

// Expansions returns the expansions whose bodies the token at pos came through, innermost first.
func (m *Map) Expansions(pos token.Pos) (expansions []Expansion) {
	for o := m.origin(pos); o.macro != nil; o = m.origin(o.call.First) {
		expansions = append(expansions, Expansion{o.macro, o.call})
	}
	return expansions
}

// Branches returns the branches that had to be taken for the token at pos to be in the unit: around its spelling,
// around the expansions that it came through, and around the includes that led to each. Include guards are left out.
func (m *Map) Branches(pos token.Pos) (branches []*Branch) {
	for pos.IsValid() {
		o := m.origin(pos)
		spelled := o
		if o.macro != nil {
			spelled = m.origin(o.macro.Pos)
		}
		branches = append(appendEnclosing(branches, m.fileOf(pos).BranchAt(pos.Offset)), spelled.inclusion.under...)
		pos = o.call.First
	}
	return branches
}
