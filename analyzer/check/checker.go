package check

import (
	"fmt"
	"sync"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// A checker checks one file-scope declaration or one body. Checkers are pooled for the sake of their buffers.
type checker struct {
	Config
	view View
	info Info

	depth  int
	locals stack[*ast.Object]
	tags   stack[*types.Type]
	// seen holds the undeclared names that were dealt with, and mentioned those in statements that were not understood.
	seen, mentioned stack[struct{}]
	// spaceless holds the names of the host's types that are known to hold no address space.
	spaceless stack[struct{}]
	body      *body // of the function or block literal, or nil

	// murky is set once a host-supplied macro has stood where it may declare names, or open a block or loop.
	murky bool
	// quiet is positive where code need not make sense, as in the arguments of a host-supplied macro.
	quiet int

	chain     []*ast.Binary
	arguments []argument
	integers  [256]parsedInteger
}

var checkers = sync.Pool{New: func() any { return new(checker) }}

func newChecker(view View) *checker {
	c := checkers.Get().(*checker)
	c.Config, c.view = view.scope.config, view
	return c
}

// resume goes on from what checking a function's head found.
func (c *checker) resume(head *Info) {
	if head == nil {
		return
	}
	c.info.add(head)
	for _, name := range head.Assumed {
		c.seen.push(name.Name, struct{}{}, 1)
	}
	for _, object := range head.Objects {
		c.noteSpaceless(object.Specifiers, object.Declarator, object.Kind == ast.Parameter)
	}
	for i := range head.Errors {
		c.seen.push(head.Errors[i].Undeclared, struct{}{}, 1)
	}
}

// finish returns what was found, in lists of their own, and gives the checker up.
func (c *checker) finish() *Info {
	found, buffers := new(Info), &c.info
	found.add(buffers)
	c.info = Info{
		Objects: buffers.Objects[:0], Specifiers: buffers.Specifiers[:0], Globals: buffers.Globals[:0], Calls: buffers.Calls[:0],
		Subscripts: buffers.Subscripts[:0], Casts: buffers.Casts[:0], Literals: buffers.Literals[:0], Stores: buffers.Stores[:0],
		Pointers: buffers.Pointers[:0],
	}
	c.seen.truncate(0)
	c.mentioned.truncate(0)
	c.spaceless.truncate(0)
	c.view, c.murky = View{}, false
	checkers.Put(c)
	return found
}

func (i *Info) add(more *Info) {
	i.Errors = append(i.Errors, more.Errors...)
	i.Assumed = append(i.Assumed, more.Assumed...)
	i.Objects = append(i.Objects, more.Objects...)
	i.Specifiers = append(i.Specifiers, more.Specifiers...)
	i.Globals = append(i.Globals, more.Globals...)
	i.Calls = append(i.Calls, more.Calls...)
	i.Subscripts = append(i.Subscripts, more.Subscripts...)
	i.Casts = append(i.Casts, more.Casts...)
	i.Literals = append(i.Literals, more.Literals...)
	i.Stores = append(i.Stores, more.Stores...)
	i.Pointers = append(i.Pointers, more.Pointers...)
	i.Slots = more.Slots
}

func (c *checker) enter() { c.depth++ }

func (c *checker) leave() {
	c.depth--
	c.locals.popTo(c.depth)
	c.tags.popTo(c.depth)
}

// maxErrors bounds the errors of one declaration. Each one costs a walk to the ends of its expression.
const maxErrors = 1000

func (c *checker) silenced() bool { return c.quiet > 0 || len(c.info.Errors) >= maxErrors }

// errorf records a mistake, and returns it for the caller to add to at once. Types and names among args are quoted.
func (c *checker) errorf(at ast.Node, format string, args ...any) *Error {
	if c.silenced() {
		return new(Error)
	}
	for i, arg := range args {
		switch arg := arg.(type) {
		case *types.Type:
			args[i] = describe(arg)
		case token.Name, token.Token, token.Kind:
			args[i] = fmt.Sprintf("'%s'", arg)
		}
	}
	c.info.Errors = append(c.info.Errors, Error{Error: token.Error{Range: at.Range(), Message: fmt.Sprintf(format, args...)}})
	return &c.info.Errors[len(c.info.Errors)-1]
}

// invalid records a mistake in an expression, and returns the type that keeps others from following from it.
func (c *checker) invalid(x ast.Node, at token.Pos, format string, args ...any) *types.Type {
	c.errorf(x, format, args...).At = at
	return unknown
}

func (e *Error) note(at token.Pos, message string) *Error {
	if at.IsValid() {
		e.Notes = append(e.Notes, token.Note{Range: at.Range(), Message: message})
	}
	return e
}

// declaredAt adds a note on where an object, which may be nil, is declared.
func (e *Error) declaredAt(object *ast.Object) *Error {
	if object == nil {
		return e
	}
	return e.note(object.Pos(), fmt.Sprintf("'%s' is declared here", object.Name))
}

func (e *Error) clashesWith(first token.Pos) {
	e.note(first, "the first one is here").Clash = true
}

// describe quotes the type of a value, with what its typedef name stands for.
func describe(t *types.Type) string {
	t = t.Bare()
	written, meant := t.String(), t.Resolved().String()
	if written == meant || t.Record != nil || t.AddressSized {
		return "'" + written + "'"
	}
	return "'" + written + "' (" + meant + ")"
}

func plural(n int64, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// hostMayAdd reports whether declarations may exist that the checker has not seen.
func (c *checker) hostMayAdd() bool { return !c.Strict || c.view.incomplete() }
