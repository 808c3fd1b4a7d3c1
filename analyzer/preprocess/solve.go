package preprocess

import (
	"maps"
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer/token"
)

// A Choice is a state for a macro that the host or the device decides.
type Choice struct {
	Name    token.Name
	Defined bool
	Value   int64
	// Exact marks a value that a condition asks for, as against one of many that would do.
	Exact bool
	// Function marks a macro that takes arguments, and has the value whatever they are.
	Function bool
	// Unchanged marks the state that the macro has with no choice made.
	Unchanged bool
}

// A Permit reports whether a macro may be given a state other than the one it has.
type Permit func(Choice) bool

const (
	// maxGuesses bounds the search for one branch.
	maxGuesses = 200
	// maxGoalDepth bounds the conditionals around a branch that is sought, as the search is cubic in them.
	maxGoalDepth = 64
	// MaxChoices bounds the macros that one pass decides.
	MaxChoices = 1000
)

// Solve appends to choices so that b is taken. It reports false if it finds no way.
func (model *Model) Solve(choices []Choice, b *Branch, permit Permit) ([]Choice, bool) {
	s := solver{model: model, permit: permit, choices: choices, guesses: maxGuesses}
	goal := model.Enclosing(b)
	if len(goal) > maxGoalDepth || slices.ContainsFunc(goal, isForeign) || !s.search(func() value { return model.takesAll(goal) }) {
		return choices, false
	}
	return s.choices, true
}

// Avoid extends choices so that as few branches as possible are taken that no OpenCL build takes: those with an #error,
// and foreign ones.
func (model *Model) Avoid(choices []Choice, permit Permit) []Choice {
	s := solver{model: model, permit: permit, choices: slices.Clip(choices)}
	for _, included := range model.files {
		for _, b := range included.file.Branches {
			if (b.Refuses || b.Foreign) && len(s.choices) < MaxChoices {
				unwanted := model.Enclosing(b)
				s.guesses = maxGuesses
				s.search(func() value { return model.takesAll(unwanted).not() })
			}
		}
	}
	return s.choices
}

// Deciding returns those of the choices on which it depends whether the branches are taken.
func (model *Model) Deciding(choices []Choice, branches []*Branch) []Choice {
	s := solver{model: model, permit: func(Choice) bool { return false }, choices: choices}
	read := map[token.Name]bool{}
	model.fuel, model.outside = fuelPerQuestion, func(name token.Name) macroState {
		read[name] = true
		return s.state(name)
	}
	model.takesAll(branches)
	var deciding []Choice
	for _, name := range slices.Sorted(maps.Keys(read)) {
		if i := s.find(name); i >= 0 && !choices[i].Unchanged {
			deciding = append(deciding, choices[i])
		}
	}
	return deciding
}

// A solver searches by backtracking: it evaluates the goal, and tries states for the first macro that it found open.
type solver struct {
	model   *Model
	permit  Permit
	choices []Choice
	guesses int
}

func (s *solver) search(goal func() value) bool {
	model := s.model
	model.outside, model.firstOpen, model.suggestions, model.fuel = s.state, 0, nil, fuelPerQuestion
	result := goal()
	name := model.firstOpen
	if result.known || name == 0 {
		return result.isTrue()
	}
	unchanged := s.unchanged(name)
	candidates := slices.Concat([]Choice{unchanged}, model.suggestions[name],
		[]Choice{{Name: name, Defined: true, Value: 1}, {Name: name}, {Name: name, Defined: true}, {Name: name, Defined: true, Value: 2}})
	for i, choice := range candidates {
		same := func(other Choice) bool { return other.Defined == choice.Defined && other.Value == choice.Value }
		if slices.ContainsFunc(candidates[:i], same) || i > 0 && !s.permit(choice) {
			continue
		}
		if s.guesses--; s.guesses < 0 {
			break
		}
		choice.Function = model.called[name] && choice.Defined
		s.choices = append(s.choices, choice)
		if s.search(goal) {
			return true
		}
		s.choices = s.choices[:len(s.choices)-1]
	}
	return false
}

// unchanged returns the state that the compiler and the build options give a macro.
func (s *solver) unchanged(name token.Name) Choice {
	choice := Choice{Name: name, Unchanged: true}
	if m := s.model.m.given.macros.Get(name); m != nil {
		e := evaluator{tokens: m.Body, lenient: true}
		if len(m.Body) == 1 && m.Body[0].Name != name {
			if alias := s.model.m.given.macros.Get(m.Body[0].Name); alias != nil {
				e.tokens = alias.Body
			}
		}
		choice.Defined, choice.Value = true, e.evaluate().number
	}
	return choice
}

// find returns the index of the choice for name, or -1. The latest are the likeliest.
func (s *solver) find(name token.Name) int {
	i := len(s.choices) - 1
	for i >= 0 && s.choices[i].Name != name {
		i--
	}
	return i
}

func (s *solver) state(name token.Name) macroState {
	i := s.find(name)
	var choice Choice
	switch {
	case i >= 0:
		choice = s.choices[i]
	case s.permit(Choice{Name: name, Unchanged: true}):
		if s.model.firstOpen == 0 {
			s.model.firstOpen = name
		}
		if strings.HasPrefix(name.String(), "CL_VERSION_") { // an old compiler may lack it, but no compiler changes it
			return macroState{value: value{number: s.unchanged(name).Value, known: s.unchanged(name).Defined}}
		}
		return macroState{value: value{open: name}}
	default:
		choice = s.unchanged(name)
	}
	return macroState{truth(choice.Defined), value{number: choice.Value, known: true}}
}

// suggest notes the values that would decide an operation on an open macro and a known number.
func (model *Model) suggest(op token.Kind, macro, other value) {
	if macro.open == 0 || !other.known {
		return
	}
	if model.suggestions == nil {
		model.suggestions = map[token.Name][]Choice{}
	}
	exact := op == token.Equal || op == token.NotEqual
	values := []int64{other.number, other.number + 1, other.number - 1}
	if !op.IsComparison() { // what the result is compared with is out of sight, so try some usual sizes too
		values = append(values, 4, 16, 64, 256, 1024, 1<<20)
	}
	for i, number := range values {
		choice := Choice{Name: macro.open, Defined: true, Value: number, Exact: exact && i == 0}
		if list := model.suggestions[macro.open]; len(list) < maxGuesses {
			model.suggestions[macro.open] = append(list, choice)
		}
	}
}
