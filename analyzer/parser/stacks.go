package parser

import (
	"slices"

	"github.com/cllint/cllint/analyzer/ast"
)

// stacks hold the parts of the nodes that are being built.
type stacks struct {
	exprs  []ast.Expr
	ops    []operator
	groups []group
	stmts  []ast.Stmt
	// building holds the nodes that take their parts one by one, such as specifiers and declarators.
	building []ast.Node
	blocks   []block
	frames   []frame

	place      place
	words      []word
	operators  int // in the present expression
	nesting    int // of statements
	opaqueFrom int
}

// A frame is a statement that is being parsed, with what is needed to give it up.
type frame struct {
	start                                                 int
	place                                                 place
	exprs, ops, groups, stmts, building, blocks, declared int
	nested                                                bool
}

// A block is a scope that is open.
type block struct {
	start, stmts, declared int
	// around is the place to return to afterwards, and within that of the block's items.
	around, within place
}

func (p *parser) clearStacks() {
	clear(p.exprs[:cap(p.exprs)])
	clear(p.ops[:cap(p.ops)])
	clear(p.stmts[:cap(p.stmts)])
	clear(p.building[:cap(p.building)])
}

func pop[T any](stack *[]T) T {
	top := (*stack)[len(*stack)-1]
	*stack = (*stack)[:len(*stack)-1]
	return top
}

func (p *parser) popExpr() ast.Expr      { return pop(&p.exprs) }
func (p *parser) popStatement() ast.Stmt { return pop(&p.stmts) }

func (p *parser) takeStatements(from int) []ast.Stmt {
	taken := slices.Clone(p.stmts[from:])
	p.stmts = p.stmts[:from]
	return taken
}

// current returns the innermost node that is being built.
func current[N ast.Node](p *parser) N { return p.building[len(p.building)-1].(N) }

// finish removes and returns the innermost node that is being built.
func finish[N ast.Node](p *parser) N { return pop(&p.building).(N) }

// A slab hands out nodes from ever larger arrays, which is several times cheaper than allocating each.
type slab[T any] struct {
	free []T
	size int
}

func (s *slab[T]) take(n int) []T {
	if len(s.free) < n {
		s.size = min(s.size*2+2, 128)
		s.free = make([]T, max(s.size, n))
	}
	taken := s.free[:n:n]
	s.free = s.free[n:]
	return taken
}

func (s *slab[T]) new() *T { return &s.take(1)[0] }

// slabs serve the commonest nodes.
type slabs struct {
	idents     slab[ast.Ident]
	literals   slab[ast.Literal]
	parens     slab[ast.Paren]
	binaries   slab[ast.Binary]
	assigns    slab[ast.Assign]
	indexes    slab[ast.Index]
	members    slab[ast.Member]
	calls      slab[ast.Call]
	statements slab[ast.ExprStmt]
	lists      slab[ast.Expr]
}
