package parser

import (
	"slices"
	"strings"

	"github.com/antlr4-go/antlr/v4"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/token"
	g "github.com/cllint/cllint/grammar"
)

// A role is a token's type in the grammar.
type role = uint8

// passed is the role of a token that the grammar never sees.
const passed role = 0

// A stream feeds the grammar from a flat slice. It has only the methods that an LL(1) parser calls.
type stream struct {
	antlr.TokenStream

	tokens []token.Token
	roles  []role  // one more than tokens, for the end
	mates  []int32 // for a bracket, the index of its partner, or -1
	open   []int32
	strays []int // the closing braces that close nothing

	at   int // the next token
	last int // the one that was read last
	// inserted is a token with no width that comes before the next, or 0.
	inserted role
	// failed makes every rule give up, until the statement ends.
	failed bool
	// semicolons holds the tokens before which one is missing.
	semicolons map[int]bool
}

var rolesOfKinds = func() (roles [token.KindCount]role) {
	for kind := range token.KindCount {
		switch {
		case kind.IsQualifier():
			roles[kind] = g.OpenCLQualifier
		case kind.IsSpecifier():
			roles[kind] = g.OpenCLSpecifier
		case kind.Precedence() > 0:
			roles[kind] = g.OpenCLInfix
		default:
			roles[kind] = g.OpenCLInvalid
		}
	}
	for kind, r := range [...]role{
		token.Number: g.OpenCLLiteral, token.CharLit: g.OpenCLLiteral, token.StringLit: g.OpenCLStringLiteral, token.Ident: g.OpenCLName,
		token.LParen: g.OpenCLLParen, token.RParen: g.OpenCLRParen, token.LBracket: g.OpenCLLBracket, token.RBracket: g.OpenCLRBracket,
		token.LBrace: g.OpenCLLBrace, token.RBrace: g.OpenCLRBrace, token.Dot: g.OpenCLDot, token.Arrow: g.OpenCLArrow,
		token.Comma: g.OpenCLComma, token.Semicolon: g.OpenCLSemicolon, token.Colon: g.OpenCLColon, token.Question: g.OpenCLQuestion,
		token.Ellipsis: g.OpenCLEllipsis, token.Star: g.OpenCLStar, token.Caret: g.OpenCLCaret, token.Assign: g.OpenCLAssign,
		token.Plus: g.OpenCLSign, token.Minus: g.OpenCLSign, token.Amp: g.OpenCLSign, token.Inc: g.OpenCLStep, token.Dec: g.OpenCLStep,
		token.Not: g.OpenCLNot, token.Tilde: g.OpenCLNot, token.Sizeof: g.OpenCLSize, token.Alignof: g.OpenCLSize, token.VecStep: g.OpenCLSize,
		token.If: g.OpenCLIf, token.Else: g.OpenCLElse, token.Switch: g.OpenCLSwitch, token.Case: g.OpenCLCase, token.Default: g.OpenCLDefault,
		token.While: g.OpenCLWhile, token.Do: g.OpenCLDo, token.For: g.OpenCLFor, token.Goto: g.OpenCLGoto, token.Return: g.OpenCLReturn,
		token.Break: g.OpenCLLeave, token.Continue: g.OpenCLLeave, token.Struct: g.OpenCLAggregate, token.Union: g.OpenCLAggregate,
		token.Enum: g.OpenCLEnum, token.Typeof: g.OpenCLTypeof, token.Attribute: g.OpenCLAttributeKeyword, token.Alignas: g.OpenCLAlignas,
		token.Asm: g.OpenCLAsm, token.StaticAssert: g.OpenCLStaticAssert, token.GenericSelection: g.OpenCLGeneric,
	} {
		if r != passed {
			roles[kind] = r
		}
	}
	return roles
}()

// load gives each token the role that its kind and neighbours decide, and pairs up the brackets.
func (s *stream) load(tokens []token.Token) {
	n := len(tokens)
	s.tokens, s.open, s.strays, s.semicolons, s.last = tokens, s.open[:0], nil, nil, 0
	s.roles, s.mates = slices.Grow(s.roles[:0], n+1)[:n+1], slices.Grow(s.mates[:0], n)[:n]
	for i := range tokens {
		kind := tokens[i].Kind
		s.roles[i] = rolesOfKinds[kind]
		switch kind {
		case token.LParen, token.LBracket, token.LBrace:
			s.mates[i] = -1
			if s.open = append(s.open, int32(i)); len(s.open) > source.MaxNesting {
				panic(tooDeep())
			}
		case token.RParen, token.RBracket, token.RBrace:
			s.pair(i, kind-1)
		case token.PipeKeyword, token.Generic, token.Asm, token.Typeof:
			if s.isPlainName(i) {
				s.roles[i] = g.OpenCLName
			}
		case token.Extension:
			s.roles[i] = passed
		}
	}
	s.roles[n] = g.OpenCLInvalid
	s.seek(0)
}

func tooDeep() error {
	return &source.LimitError{What: "the depth of nesting", Limit: source.MaxNesting}
}

// pair finds the partner of the closing bracket at i. Braces outrank the others, so that one missing parenthesis
// leaves the blocks around it whole.
func (s *stream) pair(i int, opener token.Kind) {
	s.mates[i] = -1
	for top := len(s.open) - 1; top >= 0; top-- {
		switch at := s.open[top]; s.tokens[at].Kind {
		case opener:
			s.mates[i], s.mates[at], s.open = at, int32(i), s.open[:top]
			if opener == token.LBrace && s.tokens[i-1].Kind == token.Comma {
				s.roles[i-1] = g.OpenCLTrailingComma
			}
			return
		case token.LBrace:
			return
		}
	}
	if opener == token.LBrace {
		s.strays = append(s.strays, i)
	}
}

// isPlainName reports whether a word that only some versions or compilers reserve is used as an ordinary name.
func (s *stream) isPlainName(i int) bool {
	t, next := s.tokens[i], s.tokens[min(i+1, len(s.tokens)-1)].Kind
	switch {
	case strings.HasPrefix(t.String(), "__"):
		return false
	case t.Kind == token.Asm || t.Kind == token.Typeof:
		return next != token.LParen && !next.IsSpecifier()
	case t.Kind == token.Generic && next == token.Star:
		return i == 0 || !s.kind(i-1).IsWord() || s.kind(i-1) == token.Return
	}
	return !next.IsWord()
}

// kind returns the kind of the token at i, which may be past the end.
func (s *stream) kind(i int) token.Kind {
	if i >= len(s.tokens) {
		return token.EOF
	}
	if s.roles[i] == g.OpenCLName {
		return token.Ident
	}
	return s.tokens[i].Kind
}

func (s *stream) startsLine(i int) bool {
	return i >= len(s.tokens) || s.tokens[i].Flags&token.LineStart != 0
}

// onOneLine reports whether no line starts after the token at i, up to the one at last.
func (s *stream) onOneLine(i, last int) bool {
	for i++; i <= last && !s.startsLine(i); {
		i++
	}
	return i > last
}

// after returns the index that follows the bracketed group at i, or i if no such group is closed there.
func (s *stream) after(i int, opener token.Kind) int {
	if s.kind(i) == opener && s.mates[i] >= 0 {
		return int(s.mates[i]) + 1
	}
	return i
}

// pass hides the tokens [from, to) from the grammar.
func (s *stream) pass(from, to int) { clear(s.roles[from:to]) }

// cast gives the token at i a role, and hides the rest up to end.
func (s *stream) cast(i, end int, r role) {
	s.roles[i] = r
	s.pass(i+1, end)
}

func (s *stream) seek(i int) {
	for s.roles[i] == passed {
		i++
	}
	s.at, s.inserted = i, 0
}

// previous returns the token that was read last.
func (s *stream) previous() token.Token {
	t := s.tokens[s.last]
	if s.roles[s.last] == g.OpenCLName {
		t.Kind = token.Ident
	}
	return t
}

func (s *stream) extent(first, last int) ast.Extent {
	return ast.Extent{First: s.tokens[first].Pos, Last: s.tokens[last].Pos}
}

// LA implements antlr.TokenStream.
func (s *stream) LA(int) int {
	switch {
	case s.failed:
		return g.OpenCLInvalid
	case s.inserted != 0:
		return int(s.inserted)
	}
	return int(s.roles[s.at])
}

// Consume implements antlr.TokenStream.
func (s *stream) Consume() {
	if s.inserted != 0 {
		s.inserted = 0
		return
	}
	s.last = s.at
	s.seek(s.at + 1)
	if s.semicolons != nil && s.semicolons[s.at] {
		s.inserted = g.OpenCLSemicolon
	}
}
