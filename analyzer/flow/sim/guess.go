package sim

import (
	"math/bits"
	"slices"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/flow"
	"github.com/cllint/cllint/analyzer/token"
)

// A guess is a number that is the same for the whole launch and that the source does not give.
type guess struct {
	key    int64
	source source
	roles  role
	rank   int64 // among those of its source
	value  int64 // in this trial
	set    bool
}

type source uint8

const (
	fromArgument source = iota
	fromMemory
	fromHost
)

// A role is a use of a guess that says what values are plausible for it.
type role uint8

const (
	extent     role = 1 << iota // it bounds a global id or is cut into blocks, so it is large
	sizesArray                  // a local one, or the work-group
	offsets                     // it decides an address in local memory, as the width of a halo does
	margin                      // it is taken away from an id, as the radius of a filter is
	constant                    // it stands where only a constant can
	divisor                     // it divides another host-supplied constant
)

const mostGuesses = 64 - 11

func guessBit(index int) origin { return firstGuess << index }

func guessIndex(from origin) int {
	return bits.Len64(uint64(from&guessed)) - bits.Len64(uint64(firstGuess))
}

// guess returns the value of the unknown that a key stands for, unless there are too many.
func (m *machine) guess(key int64, from source) (value, bool) {
	index, rank := 0, int64(0)
	for ; index < len(m.guesses) && (m.guesses[index].key != key || m.guesses[index].source != from); index++ {
		rank += truth(m.guesses[index].source == from)
	}
	if index == len(m.guesses) {
		if index == mostGuesses || from == fromMemory && rank >= mostGuesses/3 {
			return value{}, false
		}
		m.guesses = append(m.guesses, guess{key: key, source: from, rank: rank})
	}
	g := &m.guesses[index]
	if !g.set {
		pin, pinned := m.plan.pins[index]
		if g.value, g.set = pin, true; !pinned {
			g.value = m.plausible(g)
		} else {
			m.pinned |= guessBit(index)
		}
	}
	if from == fromHost {
		m.hosts |= guessBit(index)
	}
	return number(g.value, guessBit(index)), true
}

// plausible chooses the value of a guess in this trial.
func (m *machine) plausible(g *guess) int64 {
	total := max(m.launch.total(), m.plan.unit)
	large := 8 * total
	isSize := g.source == fromHost && (g.roles&sizesArray != 0 || g.roles&extent == 0)
	switch {
	case g.source == fromHost && g.roles&(divisor|sizesArray) == divisor:
		return 2
	case m.plan.style == sparse && isSize && g.roles&sizesArray == 0:
		return 4 * max(total, 16)
	case isSize && m.plan.style == snug && g.roles&margin != 0:
		return max(m.plan.unit/2, 1)
	case isSize:
		return m.plan.unit
	case m.plan.style == sparse:
		return 8*max(large, 64) + (g.rank*3+int64(g.source))*(4*total+6)*(g.rank+1) + 1
	case m.plan.style == ragged && g.source != fromHost:
		return 2*total + 3 + 2*g.rank
	case m.plan.style == snug && g.roles&(extent|offsets) != extent:
		return total
	case g.source == fromMemory:
		return large * (g.rank + 1)
	}
	return large << (g.rank % 3)
}

// hidesID reports whether a value comes of a host-supplied name that may stand for an id, as a size cannot.
func (m *machine) hidesID(from origin) bool {
	if from.any(varying) {
		return false
	}
	for from &= m.hosts; from != 0; from &^= guessBit(guessIndex(from)) {
		if m.guesses[guessIndex(from)].roles&constant == 0 {
			return true
		}
	}
	return false
}

func (m *machine) noteRole(from origin, r role) {
	for from &= guessed; from != 0; from &^= guessBit(guessIndex(from)) {
		if g := &m.guesses[guessIndex(from)]; g.roles&r != r {
			g.roles |= r
			m.learned = m.learned || g.source == fromHost && (r&(extent|divisor) != 0 && g.roles&sizesArray == 0 || r == margin)
		}
	}
}

// size evaluates the bound of an array or of the work-group. What divides it is no size.
func (m *machine) size(x ast.Expr, shared bool) value {
	m.divisors = 0
	v := m.integer(m.eval(x))
	if m.noteRole(v.from, constant); shared {
		m.noteRole(v.from&^m.divisors, sizesArray)
	}
	return v
}

func (m *machine) noteDivision(x, y *value) {
	if x.from.any(guessed) && !x.from.any(varying) {
		m.noteRole(x.from, extent)
		if x.from&guessed&^m.hosts == 0 {
			m.noteRole(y.from&m.hosts, divisor)
			m.divisors |= y.from &^ x.from
		}
	}
}

// A comparison is the last one that a condition made.
type comparison struct {
	op   token.Kind
	x, y value
}

func (m *machine) noteComparison(op token.Kind, x, y *value) {
	m.noteLimit(x, y)
	if !(x.from | y.from).any(guessed) {
		return
	}
	m.compared = comparison{op, *x, *y}
	if x.from.any(global) && !y.from.any(global) {
		m.noteRole(y.from&^x.from, extent)
	} else if y.from.any(global) && !x.from.any(global) {
		m.noteRole(x.from&^y.from, extent)
	}
}

// noteBranch notes which arms of an if the invented values have let lanes into.
func (m *machine) noteBranch(s *ast.If, holds mask, from origin) {
	m.noteArm(s.Then, holds != 0, from)
	if s.Else != nil {
		m.noteArm(s.Else, holds != m.active, from)
	}
	if holds == m.active && m.regionOf(s.Then).jumps {
		m.wishFor(s, false)
		m.trial.wantsInterior = m.trial.wantsInterior || from == global && m.root.Effects.Any(flow.AsksGroup)
	} else if holds != m.active {
		m.wishFor(s, true)
	}
}

func (m *machine) noteArm(arm ast.Stmt, entered bool, from origin) {
	if entered {
		m.wishFor(arm, true)
	} else if r := m.regionOf(arm); (r.shares && (r.stores || m.hasWrites()) || r.syncs) && !from.any(ticket) {
		m.wishFor(arm, false)
		m.trial.wantsInterior = m.trial.wantsInterior || from&(global|varying) == global && m.root.Effects.Any(flow.AsksGroup)
	}
}

// A wish is code that no trial has reached, and a value for a guess that may lead there.
type wish struct {
	code  ast.Node
	guess int // or -1
	value int64
	tried bool
}

func (m *machine) wishFor(code ast.Node, reached bool) {
	switch seen := m.reached[code]; {
	case seen == entered:
	case reached:
		m.reached[code] = entered
		m.trial.gains = m.trial.gains || seen == wanted
	default:
		m.reached[code] = wanted
		if index, n := m.flip(); len(m.wished) < 4*mostGuesses && !slices.Contains(m.wished, wish{code: code, guess: index}) {
			m.wished = append(m.wished, wish{code: code, guess: index})
			m.trial.wishes = append(m.trial.wishes, wish{code: code, guess: index, value: n})
		}
	}
}

type coverage uint8

const (
	wanted coverage = iota + 1
	entered
)

// flip returns a guess, and a value for it that reverses the last comparison.
func (m *machine) flip() (index int, n int64) {
	c := m.compared
	if c.op == 0 || m.active == 0 {
		return -1, 0
	}
	lane := m.active.first()
	x, y := m.at(&c.x, lane), m.at(&c.y, lane)
	was := apply(c.op, i64, x, y)
	for i, side := range [...]value{c.x, c.y} {
		other := [...]int64{y, x}[i]
		if !side.from.any(guessed) || side.from.any(varying) {
			continue
		}
		index = guessIndex(side.from)
		if now := m.guesses[index].value; now != side.n {
			if other == 0 && side.n == 0 {
				return index, now - 1 // all the low bits, for a test of a flag
			}
			continue
		}
		for _, n := range [...]int64{other, other + 1, other - 1} {
			if i == 0 && apply(c.op, i64, n, y) != was || i == 1 && apply(c.op, i64, x, n) != was {
				return index, n
			}
		}
	}
	return -1, 0
}
