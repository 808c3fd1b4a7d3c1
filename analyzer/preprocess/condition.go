package preprocess

import (
	"cmp"
	"fmt"

	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/token"
)

// A value is the result of part of a condition. It may be unknown, when macros are reasoned about and not expanded.
type value struct {
	number   int64
	unsigned bool
	known    bool
	// open names the macro that an unknown value is, if it is nothing more.
	open token.Name
}

func truth(holds bool) value {
	if holds {
		return value{number: 1, known: true}
	}
	return value{known: true}
}

func (v value) isTrue() bool  { return v.known && v.number != 0 }
func (v value) isFalse() bool { return v.known && v.number == 0 }

func (v value) not() value {
	if !v.known {
		return value{}
	}
	return truth(v.number == 0)
}

func (v value) and(w value) value {
	if v.isFalse() || w.isFalse() {
		return truth(false)
	}
	return value{number: 1, known: v.known && w.known}
}

// either returns what is known of a value that is v or w.
func (v value) either(w value) value {
	if v.known && w.known && v.number == w.number {
		return v
	}
	return value{open: cmp.Or(v.open, w.open)}
}

// An evaluator computes a condition. Without a model, macros are already expanded, and a name that remains is 0.
type evaluator struct {
	tokens []token.Token
	// lenient lets an undefined name take arguments, as a macro that the host supplies may.
	lenient bool
	model   *Model
	site    site
	depth   int
	unused  int // above 0 in an operand that does not count, where dividing by zero is no mistake
	mistake string
}

func (e *evaluator) evaluate() value {
	v := e.binary(1)
	if len(e.tokens) > 0 {
		e.failf("'%s' is out of place", e.tokens[0])
	}
	if e.mistake != "" {
		return value{}
	}
	return v
}

func (e *evaluator) failf(format string, args ...any) value {
	if e.mistake == "" {
		e.mistake = fmt.Sprintf(format, args...)
	}
	e.tokens = nil
	return value{}
}

func (e *evaluator) accept(kind token.Kind) bool {
	found := len(e.tokens) > 0 && e.tokens[0].Kind == kind
	if found {
		e.tokens = e.tokens[1:]
	}
	return found
}

// operand evaluates an operand, which counts unless unused.
func (e *evaluator) operand(precedence int, unused bool) value {
	if unused {
		e.unused++
		defer func() { e.unused-- }()
	}
	e.descend()
	v := e.binary(precedence)
	e.depth--
	return v
}

func (e *evaluator) descend() {
	if e.depth++; e.depth > source.MaxNesting {
		panic(&source.LimitError{What: "the nesting of a condition", Limit: source.MaxNesting})
	}
}

func (e *evaluator) binary(least int) value {
	x := e.unary()
	for len(e.tokens) > 0 {
		op := e.tokens[0].Kind
		if op.Precedence() < least || op.IsAssignment() {
			break
		}
		e.tokens = e.tokens[1:]
		switch next := op.Precedence() + 1; op {
		case token.Question:
			x = e.choose(x)
		case token.AndAnd:
			x = x.and(e.operand(next, x.isFalse()))
		case token.OrOr:
			x = x.not().and(e.operand(next, x.isTrue()).not()).not()
		default:
			x = e.apply(op, x, e.binary(next))
		}
	}
	return x
}

func (e *evaluator) choose(condition value) value {
	then := e.operand(1, condition.isFalse())
	if !e.accept(token.Colon) {
		return e.failf("a '?' has no ':'")
	}
	otherwise := e.operand(token.Question.Precedence(), condition.isTrue())
	chosen := then.either(otherwise)
	if condition.isTrue() {
		chosen = then
	} else if condition.isFalse() {
		chosen = otherwise
	}
	chosen.unsigned = then.unsigned || otherwise.unsigned
	return chosen
}

func (e *evaluator) unary() value {
	if len(e.tokens) == 0 {
		return e.failf("a value is missing")
	}
	t := e.tokens[0]
	e.tokens = e.tokens[1:]
	e.descend()
	defer func() { e.depth-- }()
	switch t.Kind {
	case token.Number:
		n, err := token.ParseNumber(t.String())
		if err != nil {
			return e.failf("%v", err)
		} else if n.IsFloat {
			return e.failf("the preprocessor has only integers, so %s cannot stand", t)
		}
		return value{number: int64(n.Int), unsigned: n.Unsigned || int64(n.Int) < 0, known: true}
	case token.CharLit:
		return value{number: token.CharValue(t.String()), known: true}
	case token.LParen:
		v := e.binary(1)
		if !e.accept(token.RParen) {
			return e.failf("a ')' is missing")
		}
		return v
	case token.Not:
		return e.unary().not()
	case token.Plus:
		return e.unary()
	case token.Minus:
		return e.apply(token.Minus, truth(false), e.unary())
	case token.Tilde:
		return e.apply(token.Caret, value{number: -1, known: true}, e.unary())
	}
	if !t.Kind.IsWord() {
		return e.failf("'%s' stands where a value should", t)
	}
	return e.name(t)
}

func (e *evaluator) name(t token.Token) value {
	if e.model != nil && t.Name == nameDefined {
		parenthesised := e.accept(token.LParen)
		if len(e.tokens) == 0 {
			return e.failf("a name is missing")
		}
		t, e.tokens = e.tokens[0], e.tokens[1:]
		if parenthesised {
			e.accept(token.RParen)
		}
		return e.lookUp(t).defined
	}
	if end := closingParen(e.tokens, 0); end > 0 {
		if !e.lenient {
			return e.failf("'%s' is called, but is no macro", t)
		}
		arguments := e.tokens[1:end]
		if e.tokens = e.tokens[end+1:]; e.model == nil || e.unused > 0 {
			return value{known: e.model == nil}
		}
		return e.model.call(t.Name, arguments, e.site)
	}
	if e.model == nil {
		return truth(t.String() == "true")
	}
	return e.lookUp(t).value
}

func (e *evaluator) lookUp(t token.Token) macroState {
	if e.unused > 0 || !t.Kind.IsWord() {
		return macroState{}
	}
	return e.model.state(t.Name, e.site)
}

func (e *evaluator) apply(op token.Kind, x, y value) value {
	if !x.known || !y.known {
		if e.model != nil {
			e.model.suggest(op, x, y)
			e.model.suggest(op, y, x)
		}
		return value{}
	}
	a, b, unsigned := x.number, y.number, x.unsigned || y.unsigned
	less := func(a, b int64) bool { return unsigned && uint64(a) < uint64(b) || !unsigned && a < b }
	switch op {
	case token.Less:
		return truth(less(a, b))
	case token.Greater:
		return truth(less(b, a))
	case token.LessEqual:
		return truth(!less(b, a))
	case token.GreaterEqual:
		return truth(!less(a, b))
	case token.Equal:
		return truth(a == b)
	case token.NotEqual:
		return truth(a != b)
	case token.Comma:
		return y
	case token.Plus:
		a += b
	case token.Minus:
		a -= b
	case token.Star:
		a *= b
	case token.Amp:
		a &= b
	case token.Pipe:
		a |= b
	case token.Caret:
		a ^= b
	case token.Shl:
		a, unsigned = a<<uint64(b), x.unsigned
	case token.Shr:
		if a, unsigned = a>>uint64(b), x.unsigned; unsigned {
			a = int64(uint64(x.number) >> uint64(b))
		}
	default:
		return e.divide(op, a, b, unsigned)
	}
	return value{number: a, unsigned: unsigned, known: true}
}

func (e *evaluator) divide(op token.Kind, a, b int64, unsigned bool) value {
	var quotient int64
	switch {
	case b == 0 && e.unused == 0 && !e.lenient:
		return e.failf("there is a division by zero")
	case b == 0: // the divisor may be a macro that the host supplies
		a = 0
	case unsigned:
		quotient = int64(uint64(a) / uint64(b))
	default:
		quotient = a / b
	}
	if op == token.Percent {
		quotient = a - quotient*b
	}
	return value{number: quotient, unsigned: unsigned, known: true}
}
