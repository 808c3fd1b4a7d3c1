package preprocess

import (
	"cmp"
	"encoding/binary"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/cllint/cllint/analyzer/source"
)

const (
	predefinedPath = "<predefined>"
	optionsPath    = "<build options>"
)

// Predefine returns the state in which units start: only the compiler's macros, given as #define lines, are defined.
func Predefine(definitions string) *Map {
	p := newPreprocessor(&Environment{}, &Map{origins: origins{counter: new(atomic.Uint32)}, shared: true})
	p.given = p.Map
	p.defineDynamic()
	p.enter(&inclusion{file: virtualFile(predefinedPath, definitions)})
	return p.Finish().Map
}

// Define returns the state after the options -D and -U.
func (m *Map) Define(options []MacroOption) *Output {
	var text strings.Builder
	for _, option := range options {
		if option.Undefine {
			text.WriteString("#undef " + option.Name + "\n")
		} else {
			// Like a compiler, keep only the first line of a value. The comment keeps a final backslash from splicing.
			value, _, _ := strings.Cut(strings.ReplaceAll(option.Value, "\r", "\n"), "\n")
			text.WriteString("#define " + option.Name + " " + value + " /**/\n")
		}
	}
	file := virtualFile(optionsPath, text.String())
	for i, d := range file.directives {
		if d.macro != nil && len(file.directives) == len(options) {
			d.macro.conditionOnly = options[i].ConditionOnly
		}
	}
	p := newPreprocessor(&Environment{}, m.extend(nil))
	p.given, p.shared = p.Map, true
	p.enter(&inclusion{file: file})
	return p.Finish()
}

func virtualFile(path, text string) *File {
	return Scan(&source.File{Path: path, Text: []byte(text), Virtual: true})
}

func newPreprocessor(env *Environment, m *Map) *Preprocessor {
	return &Preprocessor{Map: m, env: env, output: new(Output)}
}

// maxLeadingHeaders bounds the snapshots of one unit, since each copies tables that grow with all those before it.
const maxLeadingHeaders = 128

// leading tracks the start of a main file, where it has only directives and its headers can be shared.
type leading struct {
	over    bool
	headers int
	forced  []*File
	// changes spells the directives that changed the state since the last header.
	changes []byte
	// The main file's own macros and pragmas replace the equal ones of whichever file made a snapshot.
	macros  []*Macro
	pragmas map[int]Pragma
	// hashedTo is the offset up to which the main file's branches are in the preamble.
	hashedTo uint32
}

// Start returns a preprocessor at the start of main, in the state that from ends with. It reads the forced files first.
func Start(env *Environment, from *Map, main *File, forced []*File) *Preprocessor {
	p := newPreprocessor(env, from.extend(main))
	p.inputs = []input{{file: main, origin: mainOrigin}}
	p.output.Files, p.leading.forced = []*File{main}, forced
	p.reportFileErrors(&p.inputs[0])
	return p
}

// A Header is a file that the main file includes before its first token of code.
type Header struct {
	// Key is equal for two headers that, read after the same state, give the same output unless that UsesMain.
	Key string
	// MainText is the main file's text up to the #include. Output that UsesMain depends on that and on the file's path too.
	MainText []byte

	included *inclusion
}

// NextHeader carries out the main file's directives up to its next leading #include. Unless it reports false, the caller
// must then Resume, with what Read gives for this header or gave for an equal one.
func (p *Preprocessor) NextHeader() (Header, bool) {
	l, in := &p.leading, &p.inputs[0]
	if len(l.forced) > 0 {
		file := l.forced[0]
		l.forced = l.forced[1:]
		return Header{Key: file.Path, included: &inclusion{file: file}}, true
	}
	for {
		text, d := in.next()
		if l.over || l.headers == maxLeadingHeaders || len(text) > 0 || d == nil {
			return Header{}, false
		}
		if d.kind != hashInclude {
			p.executeLeading(d, in)
			continue
		}
		in.passOver(in.directive)
		if included := p.findInclude(d, in); included != nil {
			key := append(l.changes, included.file.Path...) //nolint:gocritic // changes starts afresh
			for _, b := range included.under {
				key = append(append(key, 0), b.String()...)
			}
			p.hashPreamble(d.word.Pos.Offset)
			key = binary.LittleEndian.AppendUint64(key, p.preamble)
			if p.incomplete {
				key = append(key, 0)
			}
			l.changes, l.headers = nil, l.headers+1
			return Header{string(key), in.file.Text[:d.word.Pos.Offset], included}, true
		}
	}
}

// hashPreamble adds the branches that end before an offset. Even those not taken bear on a header, since they may hold
// an #error, a pragma or a fallback for what it needs.
func (p *Preprocessor) hashPreamble(end uint32) {
	main, l := p.main, &p.leading
	first, _ := slices.BinarySearchFunc(main.Branches, l.hashedTo, func(b *Branch, offset uint32) int { return cmp.Compare(b.Start, offset) })
	for _, b := range main.Branches[first:] {
		if b.Start >= end {
			break
		}
		if b.Start >= l.hashedTo && b.End < end && main.sets(b) {
			for _, t := range main.Tokens[main.TokenAt(b.Start):main.TokenAt(b.End)] {
				p.preamble = p.preamble*1_000_003 + uint64(t.Name)
			}
			l.hashedTo = b.End
		}
	}
	l.hashedTo = end
}

// sets reports whether a #define, #pragma or #error lies in b.
func (f *File) sets(b *Branch) bool {
	i, _ := slices.BinarySearchFunc(f.directives, b.Start, func(d directive, offset uint32) int {
		return cmp.Compare(f.Tokens[d.start].Pos.Offset, offset)
	})
	for ; i < len(f.directives) && f.Tokens[f.directives[i].start].Pos.Offset < b.End; i++ {
		if kind := f.directives[i].kind; kind == hashDefine || kind == hashPragma || kind == hashError {
			return true
		}
	}
	return false
}

// Precedes reports whether the text at an offset of a file may bear on this part of the unit. Only the rest of the main
// file does not, after a header that other units may share.
func (m *Map) Precedes(file *File, offset uint32) bool {
	return file != m.main || !m.shared || offset < m.headerAt
}

func (p *Preprocessor) executeLeading(d *directive, in *input) {
	l, pragmas, once := &p.leading, len(p.pragmas), len(p.once)
	p.execute(d, in)
	if d.kind != hashDefine && d.kind != hashUndef && d.kind != hashPragma {
		return
	}
	l.changes = append(l.changes, d.word.String()+" "+Spell(d.args)+"\n"...)
	if d.macro != nil {
		l.macros = append(l.macros, p.macros.Get(d.macro.Name))
	}
	if len(p.pragmas) > pragmas {
		if l.pragmas == nil {
			l.pragmas = map[int]Pragma{}
		}
		l.pragmas[pragmas] = p.pragmas[pragmas]
	}
	for _, b := range appendEnclosing(nil, d.within) {
		l.changes = append(l.changes, b.String()+"\n"...)
	}
	if len(p.once) > once {
		l.changes = append(l.changes, in.file.Path...)
	}
}

// Resume goes on after a header that ended in the state m.
func (p *Preprocessor) Resume(m *Map) {
	p.Map = m.extend(p.main)
	for _, own := range p.leading.macros {
		if now := p.macros.Get(own.Name); now != nil && now.Pos.Origin == mainOrigin {
			p.macros.Set(own.Name, own)
		}
	}
	if len(p.leading.pragmas) > 0 {
		p.pragmas = slices.Clone(p.pragmas)
		for i, own := range p.leading.pragmas {
			p.pragmas[i] = own
		}
	}
}
