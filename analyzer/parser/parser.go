// Package parser turns preprocessed tokens into the tree of package ast, through the ANTLR parser of package grammar.
//
// The grammar is LL(1). This package looks ahead on its behalf (plan*.go), builds the tree from its actions
// (build*.go), and words and mends mistakes (mistakes.go, recover.go).
package parser

import (
	"sync"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/grammar"
)

// A Context is what the parser needs to know of the unit.
type Context struct {
	// Lookup returns the file-scope or predeclared object of that name, or nil.
	Lookup func(token.Name) *ast.Object
	// Indent returns the width of the white space that starts a token's line. It is only called to place a mistake.
	Indent func(token.Pos) int
	// Expansions returns the macro calls that a token came through, innermost first. It too is only for mistakes.
	Expansions func(token.Pos) []preprocess.Expansion
	// Strict turns off the forms that only a host's macros explain.
	Strict bool
}

// A Report says how well some tokens were understood.
type Report struct {
	Errors              []token.Error
	Statements, Skipped int
	// Assumed lists names that were taken as supplied by the host, and that the tree does not hold.
	Assumed []token.Token
	// Unfinished holds the tokens of statements that lack their semicolon. They are in the tree, but may be half typed.
	Unfinished map[token.Pos]bool
}

// An Item is one file-scope node.
type Item struct {
	Report
	Node   ast.Stmt
	Tokens []token.Token
	// Guessed marks a function whose heading could not be parsed, or that has none. Its signature is unknown.
	Guessed bool

	body []token.Token
	lost []token.Name // what a heading that could not be parsed may have declared
}

// A parser is the grammar's Builder and token stream. Its stacks hold the parts of nodes that are not yet whole.
type parser struct {
	Context
	stream
	stacks
	locals
	recovery
	slabs
	grammar *grammar.OpenCL
	item    Item
}

var parsers = sync.Pool{New: func() any {
	p := new(parser)
	p.grammar = grammar.New(&p.stream, p)
	return p
}}

func newParser(tokens []token.Token, context Context) *parser {
	p := parsers.Get().(*parser)
	p.Context = context
	p.load(tokens)
	return p
}

// release returns p to the pool, holding on to no tree. A parser that a limit unwound is never released.
func (p *parser) release() {
	p.leaveScope(0)
	p.clearStacks()
	p.Context, p.recovery, p.slabs, p.item, p.tokens = Context{}, recovery{}, slabs{}, Item{}, nil
	parsers.Put(p)
}

// File parses the file-scope nodes in tokens, but for the bodies of functions. It passes each to declare, which must
// make its names known to context.Lookup before it returns. It panics with a *source.LimitError at a limit.
func File(tokens []token.Token, context Context, declare func(Item)) {
	p := newParser(tokens, context)
	if !p.Strict && p.holdsOnlyStatements() {
		declare(fragment(tokens))
		p.seek(len(tokens))
	}
	for p.at < len(tokens) {
		start := p.at
		p.place, p.item = atFileScope, Item{}
		p.grammar.Statement()
		if p.at == start { // every statement must take a token, or this would never end
			p.seek(start + 1)
		}
		p.item.Node, p.item.Tokens = p.popStatement(), tokens[start:p.at]
		p.leaveScope(0)
		declare(p.item)
	}
	p.release()
}

// Body parses the body of a function that File gave, with the names that were known after its heading.
func Body(function *Item, context Context) (*ast.Block, Report) {
	p := newParser(function.body, context)
	for _, param := range function.Node.(*ast.Function).Declarator.Params() {
		p.declare(param.Declarator.Name, aValue)
	}
	block := &ast.Block{Extent: p.extent(0, len(p.tokens)-1)}
	if function.lost != nil {
		p.stmts = append(p.stmts, &ast.BadStmt{Extent: p.extent(0, 0), Names: function.lost})
	}
	if len(function.body) < len(function.Tokens) {
		p.enterBody()
	} else {
		p.enterFragment()
	}
	for p.at < len(p.tokens) {
		start := p.at
		p.place = inBlock
		if p.grammar.Statement(); p.at == start { // a closing brace whose block was given up
			p.seek(start + 1)
		}
	}
	block.Stmts = p.takeStatements(0)
	if p.brace.Message != "" { // a fragment may be unbalanced by design
		p.keepOneMistake(function)
	}
	report := p.item.Report
	p.release()
	return block, report
}

// WholeDeclarations returns how many of the tokens make up whole file-scope nodes, judging by brackets alone.
func WholeDeclarations(tokens []token.Token) (count int) {
	depth := 0
	for i := range tokens {
		switch tokens[i].Kind {
		case token.LBrace, token.LParen:
			depth++
		case token.RParen:
			depth = max(depth-1, 0)
		case token.RBrace:
			if depth = max(depth-1, 0); depth == 0 {
				count = i + 1
			}
		case token.Semicolon:
			if depth == 0 {
				count = i + 1
			}
		}
	}
	return count
}

// BodyLength returns how many of the item's last tokens are a function's body.
func (item *Item) BodyLength() int { return len(item.body) }
