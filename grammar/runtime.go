package grammar

import "github.com/antlr4-go/antlr/v4"

// base is what the generated parser embeds. It replaces those of the runtime's methods that the parser calls for each
// token with ones that do only what an LL(1) parser without a parse tree needs, and that the compiler can inline.
type base struct {
	*antlr.BaseParser
	b        Builder
	tokens   antlr.TokenStream
	strategy strategy
	state    int
	failure  antlr.RecognitionException
}

// New returns a parser that reads tokens and calls b. Of the stream it uses only LA(1) and Consume.
func New(tokens antlr.TokenStream, b Builder) *OpenCL {
	p := &OpenCL{base{BaseParser: antlr.NewBaseParser(tokens), b: b, tokens: tokens}}
	p.strategy.b = b
	return p
}

// Expected returns the token types that the present rule could take next, with antlr.TokenEpsilon if it could end.
// Only this needs the grammar's automaton, so code with no mistakes never pays for loading it.
func (p *base) Expected() (types []int) {
	whole := NewOpenCL(p.tokens)
	whole.BaseParser.SetState(p.state)
	for _, interval := range whole.GetExpectedTokensWithinCurrentRule().GetIntervals() {
		for t := interval.Start; t < interval.Stop; t++ {
			types = append(types, t)
		}
	}
	return types
}

// Spelling returns, in quotes, the one spelling of a token type, or "" if it has several.
func Spelling(tokenType int) string {
	OpenCLInit()
	if names := OpenCLParserStaticData.LiteralNames; tokenType < len(names) {
		return names[tokenType]
	}
	return ""
}

func (p *base) EnterRule(_ antlr.ParserRuleContext, state, _ int) { p.state = state }
func (p *base) EnterOuterAlt(antlr.ParserRuleContext, int)        {}
func (p *base) ExitRule()                                         {}
func (p *base) SetState(state int)                                { p.state = state }
func (p *base) HasError() bool                                    { return p.failure != nil }
func (p *base) GetError() antlr.RecognitionException              { return p.failure }
func (p *base) SetError(failure antlr.RecognitionException)       { p.failure = failure }
func (p *base) GetErrorHandler() antlr.ErrorStrategy              { return &p.strategy }
func (p *base) GetTokenStream() antlr.TokenStream                 { return p.tokens }
func (p *base) GetCurrentToken() antlr.Token                      { return nil }

func (p *base) Consume() antlr.Token {
	p.tokens.Consume()
	return nil
}

func (p *base) Match(tokenType int) antlr.Token {
	if p.tokens.LA(1) == tokenType {
		p.tokens.Consume()
	} else {
		p.failure = mismatch
	}
	return nil
}

var mismatch = new(antlr.InputMisMatchException)

// A strategy leaves all wording and recovery to the Builder.
type strategy struct {
	*antlr.DefaultErrorStrategy
	b Builder
}

func (s *strategy) Sync(antlr.Parser)                                    {}
func (s *strategy) ReportMatch(antlr.Parser)                             {}
func (s *strategy) Recover(antlr.Parser, antlr.RecognitionException)     {}
func (s *strategy) ReportError(antlr.Parser, antlr.RecognitionException) { s.b.Mismatch() }

func (s *strategy) RecoverInline(antlr.Parser) antlr.Token {
	s.b.Mismatch()
	return nil
}
