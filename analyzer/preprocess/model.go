package preprocess

import (
	"slices"

	"github.com/cllint/cllint/analyzer/token"
)

// A Model reasons about a unit's conditionals without preprocessing it again. It follows macros that the source
// derives from others, and so finds what the host or the device must define for a branch to be taken. It takes no
// account of the order of includes, so a pass must confirm what it predicts. It is not safe for concurrent use.
type Model struct {
	m        *Map
	files    []*inclusion
	changers map[token.Name][]*inclusion
	// outside gives the state of a macro before the source is read.
	outside func(token.Name) macroState
	// visiting holds the macros whose definitions are being weighed.
	visiting []token.Name
	fuel     int
	// called holds the macros from outside that conditions give arguments to.
	called map[token.Name]bool

	// What the last evaluation wished it knew: the first macro that was open, and values worth trying.
	firstOpen   token.Name
	suggestions map[token.Name][]Choice
}

// A macroState is what is known of a macro at some place.
type macroState struct{ defined, value value }

var undefined = macroState{truth(false), truth(false)}

// A site is a place in a file.
type site struct {
	file   *File
	offset uint32
}

// fuelPerQuestion bounds the conditions evaluated for one answer. When it runs out, the answer is "unknown".
const fuelPerQuestion = 4000

// Model returns a model of the files that have been read so far.
func (m *Map) Model() *Model {
	return &Model{m: m, files: slices.Concat([]*inclusion{{file: m.main}}, m.inclusions)}
}

// Learn adds the files that another pass over the same main file has read.
func (model *Model) Learn(other *Map) {
	for _, included := range other.inclusions {
		if !slices.ContainsFunc(model.files, func(known *inclusion) bool { return known.file.Path == included.file.Path }) {
			model.files, model.changers = append(model.files, included), nil
		}
	}
}

// A Device says what is known of a macro on some device: its value, 0 for undefined.
type Device func(name token.Name) (value int64, known bool)

// Excluded reports whether one of the branches cannot be taken on the device, whatever other macros hold.
// A macro that the source defines only in such a branch counts as undefined.
func (m *Map) Excluded(branches []*Branch, device Device) bool {
	return len(branches) > 0 && m.Model().excludes(branches, device.state)
}

func (device Device) state(name token.Name) macroState {
	if number, known := device(name); known {
		return macroState{truth(number != 0), value{number: number, known: true}}
	}
	return macroState{}
}

// IsDead reports whether no OpenCL build takes b, given what is known of whether macros are defined.
func (model *Model) IsDead(b *Branch, isDefined func(token.Name) (defined, known bool)) bool {
	branches := model.Enclosing(b)
	return slices.ContainsFunc(branches, isForeign) || model.excludes(branches, func(name token.Name) macroState {
		switch defined, known := isDefined(name); {
		case !known:
			return macroState{}
		case defined:
			return macroState{defined: truth(true)}
		}
		return undefined
	})
}

func isForeign(b *Branch) bool { return b.Foreign }

func (model *Model) excludes(branches []*Branch, outside func(token.Name) macroState) bool {
	model.fuel, model.outside, model.suggestions = fuelPerQuestion, outside, nil
	return model.takesAll(branches).isFalse()
}

// Enclosing returns b, the branches around it, and those around the include of its file.
func (model *Model) Enclosing(b *Branch) []*Branch {
	branches := appendEnclosing(nil, b)
	for _, included := range model.files {
		if included.file != nil && included.file.Path == b.File.Path {
			return append(branches, included.under...)
		}
	}
	return branches
}

// takes says whether b is the branch that its conditional takes.
func (model *Model) takes(b *Branch) value {
	const farthest = 256 // keeps a very long chain of #elif from taking quadratic time
	result := truth(true)
	if b.condition != nil {
		result = result.and(model.evaluate(b.condition, site{b.File, b.Start}))
	}
	for i, earlier := 0, b.Previous; earlier != nil && i < farthest && !result.isFalse(); i, earlier = i+1, earlier.Previous {
		result = result.and(model.evaluate(earlier.condition, site{b.File, earlier.Start}).not())
	}
	return result
}

// takesAll says whether all the branches, listed innermost first, are taken.
func (model *Model) takesAll(branches []*Branch) value {
	result := truth(true)
	for i := len(branches) - 1; i >= 0 && !result.isFalse(); i-- {
		result = result.and(model.takes(branches[i]))
	}
	return result
}

func (model *Model) evaluate(tokens []token.Token, at site) value {
	if model.fuel -= 1 + len(tokens)/16; model.fuel < 0 {
		return value{}
	}
	e := evaluator{tokens: tokens, lenient: true, model: model, site: at}
	return e.evaluate()
}

// state returns what is known of a macro at a place, from the definitions that may come before it.
func (model *Model) state(name token.Name, at site) macroState {
	const deepest = 32
	if slices.Contains(model.visiting, name) || len(model.visiting) == deepest {
		return model.outside(name)
	}
	model.visiting = append(model.visiting, name)
	defer func() { model.visiting = model.visiting[:len(model.visiting)-1] }()

	var result *macroState
	merge := func(s macroState) macroState {
		if result != nil {
			s = macroState{s.defined.either(result.defined), s.value.either(result.value)}
		}
		result = &s
		return s
	}
	derived, isDefault := false, false
	for included, d := range model.changes(name, at) {
		if model.fuel--; model.fuel < 0 {
			return macroState{}
		}
		derived = derived || d.macro != nil && !inIfZero(d.within)
		isDefault = isDefault || d.isDefaultFor(name)
		reached := model.takesAll(append(appendEnclosing(nil, d.within), included.under...))
		if reached.isFalse() {
			continue
		}
		s := undefined
		if d.macro != nil {
			s = macroState{truth(true), model.evaluate(d.macro.Body, at)}
		}
		if s = merge(s); reached.known {
			return s
		}
	}
	// The host does not set a macro that the source derives, unless the source only gives it a default.
	if derived && !isDefault && !model.m.isGiven(name) {
		return merge(undefined)
	}
	return merge(model.outside(name))
}

// call returns what is known of the value of a function-like macro, from its latest definition that may apply.
func (model *Model) call(name token.Name, arguments []token.Token, at site) value {
	for included, d := range model.changes(name, at) {
		if d.macro == nil || !d.macro.Function || model.takesAll(append(appendEnclosing(nil, d.within), included.under...)).isFalse() {
			continue
		}
		if slices.Contains(model.visiting, name) {
			return value{}
		}
		model.visiting = append(model.visiting, name)
		result := model.evaluate(d.macro.instantiate(arguments), at)
		model.visiting = model.visiting[:len(model.visiting)-1]
		return result
	}
	if model.called == nil {
		model.called = map[token.Name]bool{}
	}
	model.called[name] = true
	return model.outside(name).value
}

// instantiate returns the body with the arguments in place of the parameters, and nothing expanded or pasted.
func (m *Macro) instantiate(arguments []token.Token) (tokens []token.Token) {
	split := [][]token.Token{nil}
	for i := 0; i < len(arguments); i++ {
		if end := max(closingParen(arguments, i), i); arguments[i].Kind == token.Comma {
			split = append(split, nil)
		} else {
			split[len(split)-1], i = append(split[len(split)-1], arguments[i:end+1]...), end
		}
	}
	for i, t := range m.Body {
		if param := int(m.paramOf[i]); param >= 0 && param < len(split) && len(tokens) < fuelPerQuestion {
			tokens = append(tokens, split[param]...)
		} else {
			tokens = append(tokens, t)
		}
	}
	return tokens
}

// inIfZero reports whether b lies in #if 0, where authors keep the definitions that their host supplies.
func inIfZero(b *Branch) bool {
	for ; b != nil; b = b.Parent {
		if len(b.condition) == 1 && b.condition[0].String() == "0" {
			return true
		}
	}
	return false
}

// changes yields the directives that may define or undefine name before a place, the latest first.
func (model *Model) changes(name token.Name, at site) func(func(*inclusion, *directive) bool) {
	return func(yield func(*inclusion, *directive) bool) {
		changers := model.changersOf(name)
		for _, own := range []bool{true, false} {
			for _, included := range slices.Backward(changers) {
				if (included.file.Path == at.file.Path) != own {
					continue
				}
				for _, d := range slices.Backward(included.file.changesOf(name)) {
					if (!own || d.word.Pos.Offset < at.offset) && !yield(included, d) {
						return
					}
				}
			}
		}
	}
}

// changersOf returns the files that define or undefine name.
func (model *Model) changersOf(name token.Name) []*inclusion {
	found, known := model.changers[name]
	if !known {
		for _, included := range model.files {
			if included.file != nil && len(included.file.changesOf(name)) > 0 {
				found = append(found, included)
			}
		}
		if model.changers == nil {
			model.changers = map[token.Name][]*inclusion{}
		}
		model.changers[name] = found
	}
	return found
}

// IsOpen reports whether name is left to the host: the options do not define it, and the source gives at most a default.
func (model *Model) IsOpen(name token.Name) bool {
	for _, d := range model.changes(name, site{model.m.main, uint32(len(model.m.main.Text))}) {
		if d.macro != nil && !inIfZero(d.within) && !d.isDefaultFor(name) {
			return false
		}
	}
	return !model.m.isGiven(name)
}

// isDefaultFor reports whether d stands under a test of name, as in #ifndef N, #define N 16.
func (d *directive) isDefaultFor(name token.Name) bool {
	return d.within != nil && !d.within.IncludeGuard && slices.Contains(d.within.Names(), name)
}
