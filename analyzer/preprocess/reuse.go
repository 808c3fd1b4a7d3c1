package preprocess

import (
	"fmt"
	"iter"
	"math/bits"
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer/token"
)

// A trace records what reading a header rested on and what it changed, so that its output can serve again after other
// headers, or under other options, wherever the macros that it read are the same.
type trace struct {
	read    []uint64 // a bit for each word that was looked up
	written []token.Name
	asked   []string // the files that #pragma once might have kept out
	before  *Map
	// usesMain records that a macro of the main file's put tokens or a note into the output.
	usesMain bool
}

// UsesMain reports whether part of the output lies in the main file, so that no other file can share it.
func (t *trace) UsesMain() bool { return t.usesMain }

func (p *Preprocessor) readMacro(name token.Name) *Macro {
	if i := int(name / 64); i < len(p.output.read) {
		p.output.read[i] |= 1 << (name % 64)
	} else if p.output.before != nil {
		p.output.read = append(p.output.read, make([]uint64, i+1-len(p.output.read))...)
		p.output.read[i] |= 1 << (name % 64)
	}
	return p.macros.Get(name)
}

func (p *Preprocessor) setMacro(name token.Name, m *Macro) {
	if p.macros.Set(name, m); p.output.before != nil {
		p.output.written = append(p.output.written, name)
	}
}

// Words yields every word that reading the header met.
func (t *trace) Words() iter.Seq[token.Name] {
	return func(yield func(token.Name) bool) {
		for i, set := range t.read {
			for ; set != 0; set &= set - 1 {
				if !yield(token.Name(i*64 + bits.TrailingZeros64(set))) {
					return
				}
			}
		}
	}
}

// Read preprocesses a header on its own, and leaves p as it is.
func (p *Preprocessor) Read(h Header) *Output {
	header := newPreprocessor(p.env, p.extend(p.main))
	header.shared, header.headerAt, header.output.before = true, uint32(len(h.MainText)), p.Map
	header.enter(h.included)
	return header.Finish()
}

// Setting spells all that the output of a header may rest on, beside macros and #pragma once.
func (p *Preprocessor) Setting(h Header) string {
	return fmt.Sprintln(h.included.file.Path, h.included.under, p.count, p.packing, string(p.savedPacking), p.savedMacros, p.Steering())
}

// Steering spells what bears on the rules' verdicts everywhere in the unit from here on.
func (m *Map) Steering() string {
	var text strings.Builder
	fmt.Fprintln(&text, m.incomplete, m.preamble)
	for _, pragma := range m.pragmas {
		if pragma.Tokens[0].String() == "OPENCL" {
			fmt.Fprintln(&text, Spell(pragma.Tokens), pragma.Branches)
		}
	}
	for _, included := range m.inclusions {
		if included.file.steers && !strings.Contains(text.String(), included.file.Path) {
			fmt.Fprintln(&text, included.file.Path)
		}
	}
	return text.String()
}

// Fits reports whether reading the next header would give out, which an equal Setting gave before.
func (p *Preprocessor) Fits(out *Output) bool {
	for name := range out.Words() {
		if then, now := out.before.macros.Get(name), p.macros.Get(name); then != now && !interchangeable(then, now) {
			return false
		}
	}
	return !slices.ContainsFunc(out.asked, func(path string) bool {
		return slices.Contains(out.before.once, path) != slices.Contains(p.once, path)
	})
}

// interchangeable reports whether two definitions are equal, and in places that the output does not point into.
func interchangeable(a, b *Macro) bool {
	if a == nil || b == nil || a.dynamic || b.dynamic {
		return false
	}
	guards := func(m *Macro) string { return fmt.Sprint(appendEnclosing(nil, m.file.BranchAt(m.Pos.Offset))) }
	placed := a.file.Virtual && b.file.Virtual || a.Pos.Origin == mainOrigin && b.Pos.Origin == mainOrigin && guards(a) == guards(b)
	return placed && a.Function == b.Function && a.Variadic == b.Variadic && a.Predefined == b.Predefined &&
		a.conditionOnly == b.conditionOnly && slices.Equal(a.Params, b.Params) && Spell(a.Body) == Spell(b.Body)
}

// Replay returns the state that reading the next header would end in, given an output that Fits.
func (p *Preprocessor) Replay(out *Output) *Map {
	m, before, after := p.extend(p.main), out.before, out.Map
	for _, name := range out.written {
		m.macros.Set(name, after.macros.Get(name))
	}
	for _, c := range after.drawn {
		m.headers.Set(c.number, c)
	}
	m.once = append(m.once, after.once[len(before.once):]...)
	m.pragmas = append(m.pragmas, after.pragmas[len(before.pragmas):]...)
	m.inclusions = append(m.inclusions, after.inclusions[len(before.inclusions):]...)
	m.quoted = append(m.quoted, after.quoted[len(before.quoted):]...)
	m.savedMacros, m.savedPacking, m.packing, m.count, m.incomplete = after.savedMacros, after.savedPacking, after.packing, after.count, after.incomplete
	m.steps, m.tokens = m.steps+after.steps-before.steps, m.tokens+after.tokens-before.tokens
	return m
}
