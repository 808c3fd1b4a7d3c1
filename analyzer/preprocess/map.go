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
// Once its output is finished it is immutable.
type Map struct {
	state
	origins
	main *File
	// given is the state before any source was read.
	given *Map
	// shared marks the map of a header that other main files may share.
	shared bool
	// headerAt is where the main file includes that header.
	headerAt uint32
}

// An Expansion is one use of a macro.
type Expansion struct {
	Macro *Macro
	Call  token.Range // from the name to the closing parenthesis
}

// extend returns a map that goes on from m.
func (m *Map) extend(main *File) *Map {
	return &Map{state: m.state.fork(), origins: m.origins.fork(), main: main, given: m.given}
}

func (m *Map) isGiven(name token.Name) bool { return m.given.macros.Get(name) != nil }

// inclusionOf returns the inclusion of the file in which the token at pos is spelled.
func (m *Map) inclusionOf(pos token.Pos) inclusion {
	o := m.origin(pos)
	if o.macro != nil && o.macro.file.Virtual {
		return inclusion{file: o.macro.file}
	} else if o.macro != nil {
		o = m.origin(o.macro.Pos)
	}
	if o.inclusion == nil {
		return inclusion{file: m.main}
	}
	return *o.inclusion
}

func (m *Map) fileOf(pos token.Pos) *File { return m.inclusionOf(pos).file }

// depth returns how many expansions the token at pos came through.
func (m *Map) depth(pos token.Pos, last bool) (depth int) {
	for o := m.origin(pos); o.macro != nil; o = m.origin(end(o.call, last)) {
		depth++
	}
	return depth
}

// FileAt returns the file that was being read when the token at pos was produced.
func (m *Map) FileAt(pos token.Pos) *File { return m.fileOf(m.UseSite(pos.Range()).First) }

// PlaceHash hashes the file that was being read at pos, and the conditions under which it was included.
func (m *Map) PlaceHash(pos token.Pos) uint64 {
	included := m.inclusionOf(m.UseSite(pos.Range()).First)
	h := maphash.String(seed, included.file.Path)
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

// Files returns the files read so far, each once. The main file is first, but a shared header's map leaves it out
// unless its conditionals before the #include set something, as what is said of that header must hold for every file that includes it.
func (m *Map) Files() (files []*File) {
	if !m.shared || m.preamble != 0 {
		files = append(files, m.main)
	}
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
	// Each end is lifted to the whole call of its macro, the deeper one first, until both have one origin.
	first, last := r.First.Range(), r.Last.Range()
	firstDepth, lastDepth := m.depth(r.First, false), m.depth(r.Last, true)
	for {
		macro := m.origin(last.Last).macro
		if first.First.Origin == last.Last.Origin && (macro == nil || !macro.file.Virtual) {
			break
		}
		if firstDepth == 0 && lastDepth == 0 {
			last = first // the range runs into another file
			break
		}
		if firstDepth > lastDepth {
			if first, firstDepth = m.origin(first.First).call, firstDepth-1; first.First.Origin != first.Last.Origin {
				first.Last = first.First
			}
		} else if last, lastDepth = m.origin(last.Last).call, lastDepth-1; last.First.Origin != last.Last.Origin {
			last.First = last.Last
		}
	}
	file := m.fileOf(first.First)
	start := min(first.First.Offset, last.First.Offset)
	return source.Span{File: file.File, Start: int(start), End: file.TokenSpan(max(first.Last.Offset, last.Last.Offset, start)).End}
}

// BodySpan returns the bytes of a macro's body, which must not be empty.
func (m *Map) BodySpan(macro *Macro) source.Span {
	file := macro.file
	if macro.Pos.Origin == mainOrigin {
		file = m.main
	}
	return source.Span{File: file.File, Start: int(macro.Body[0].Pos.Offset), End: file.TokenSpan(macro.Body[len(macro.Body)-1].Pos.Offset).End}
}

// Narrow returns the part of r that is spelled in the same macro body as the token at, or r if no body spells that token.
func (m *Map) Narrow(r token.Range, at token.Pos) token.Range {
	if o := m.origin(at); o.macro == nil || o.macro.file.Virtual {
		return r
	}
	within := func(pos token.Pos, last bool) token.Pos {
		for pos.Origin != at.Origin && m.origin(pos).macro != nil {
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
	return slices.ContainsFunc(m.quoted, func(q *quotedTokens) bool {
		q.once.Do(func() {
			q.set = make(map[token.Pos]bool, len(q.list))
			for _, quoted := range q.list {
				q.set[quoted] = true
			}
		})
		return q.set[pos]
	})
}

// quotedTokens are the tokens in files that some macro turned into a string or pasted.
type quotedTokens struct {
	list []token.Pos
	once sync.Once
	set  map[token.Pos]bool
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
		spelled := m.inclusionOf(pos)
		branches = append(appendEnclosing(branches, spelled.file.BranchAt(pos.Offset)), spelled.under...)
		pos = m.origin(pos).call.First
	}
	return branches
}
