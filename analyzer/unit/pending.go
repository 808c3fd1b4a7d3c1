// Package unit turns a kernel file and its headers into checked declarations, doing the work on shared headers once.
package unit

import (
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/token"
)

// A Unit is one kernel file with all that it includes, under one set of macros. It is safe for concurrent use.
type Unit struct {
	Main *preprocess.File
	Map  *preprocess.Map
}

// Decls returns the file-scope declarations in order, those of headers included.
func (u *Unit) Decls() []*Decl { panic("pending") }

// Kernels returns the definitions of kernels, and of functions that may be kernels.
func (u *Unit) Kernels() []*Decl { panic("pending") }

// Definition returns the definition of a function, given any of its declarations, or nil.
func (u *Unit) Definition(function *ast.Object) *Decl { panic("pending") }

// Callees returns the defined functions that d calls directly, each once, in order of first call.
func (u *Unit) Callees(d *Decl) []*Decl { panic("pending") }

// Reachable returns roots and all functions that they call, each once, callees before their callers unless they recurse.
func (u *Unit) Reachable(roots ...*Decl) []*Decl { panic("pending") }

// Lookup returns the last file-scope declaration of name, a predeclared object, or nil.
func (u *Unit) Lookup(name token.Name) *ast.Object { panic("pending") }

// Errors returns the preprocessor's errors.
func (u *Unit) Errors() []token.Error { panic("pending") }

// Includes returns the #include directives that were carried out, in order.
func (u *Unit) Includes() []preprocess.Include { panic("pending") }

// A Decl is one file-scope declaration or function definition. Units that share a header share its Decls.
type Decl struct {
	// Tokens holds all of it, preprocessed.
	Tokens []token.Token
	// Function is the function that it defines, or nil. Reading it does not parse the body.
	Function *ast.Object
}

// Syntax returns the checked tree. A function's body is parsed and checked on first use.
func (d *Decl) Syntax() ast.Stmt { panic("pending") }

// Body returns the checked body of a function, or nil for any other declaration.
func (d *Decl) Body() *ast.Block { panic("pending") }

// Info returns what the checker found, in a function's body too.
func (d *Decl) Info() *check.Info { panic("pending") }

// SyntaxErrors returns the parser's errors, in a function's body too.
func (d *Decl) SyntaxErrors() []token.Error { panic("pending") }

// Skipped returns how many statements could not be parsed.
func (d *Decl) Skipped() int { panic("pending") }
