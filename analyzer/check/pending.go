package check

import (
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/token"
)

// A Scope is the file scope of a unit, as far as it has been read.
type Scope struct{}

// NewScope returns a scope that holds only what is predeclared.
func NewScope(config Config) *Scope { return &Scope{} }

// Fork returns a scope that goes on from s, cheaply. Nothing is declared in s afterwards, and nothing that s holds is
// ever changed, so any number of goroutines may fork it and use its views.
func (s *Scope) Fork() *Scope { return s }

// Declare checks a file-scope node and adds its names. Of a function it checks all but the body.
// A *ast.HostStmt or *ast.BadStmt may have declared anything that it names.
func (s *Scope) Declare(node ast.Stmt) *Info { return &Info{} }

// MarkIncomplete records that declarations may be missing from here on, because an include was not found.
func (s *Scope) MarkIncomplete() {}

// View returns the scope as it stands, in constant time. Later declarations do not show in it.
func (s *Scope) View() View { return View{} }

// A View is the file scope as it stood at one point. Once its scope is no longer added to, it is safe for concurrent use.
type View struct{}

// Lookup returns the latest declaration of name, a predeclared object, or nil. It is called for every identifier.
func (v View) Lookup(name token.Name) *ast.Object { return nil }

// Body checks fn.Body, in the view taken just after fn was declared. It returns a new Info that holds all of head,
// which Declare returned for fn, and what the body adds. It changes nothing outside fn.Body.
func (v View) Body(fn *ast.Function, head *Info) *Info { return head }

// IntValue folds a checked expression to an integer, as its type would hold it. It looks through const variables with
// constant initializers, so it says what the value is, not whether the language calls it a constant expression.
func IntValue(x ast.Expr) (value int64, known bool) { return 0, false }

// FloatValue folds a checked scalar expression to a number, in the same way as IntValue.
func FloatValue(x ast.Expr) (value float64, known bool) { return 0, false }
