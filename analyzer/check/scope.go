package check

import (
	"slices"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// A Scope is the file scope of a unit, as far as it has been read.
type Scope struct {
	config Config
	names  token.Table[*binding]
	tags   token.Table[*tagBinding]
	// mentioned holds the step at which a name first stood in code that was not understood.
	mentioned token.Table[step]
	latest    *binding

	now step
	// incompleteSince is the step at which an include was first missed, or 0.
	incompleteSince step
	// forwards says whether any record completes one of an ancestor's.
	forwards bool

	// forkedAt is the parent's latest binding, and noted lists the tags and mentions since.
	forkedAt *binding
	noted    []token.Name
}

// A step numbers the file-scope declarations from 1, so that a view can tell those that came after it.
type step uint32

// A binding is one file-scope declaration of a name.
type binding struct {
	object *ast.Object
	step   step
	// definition is the declaration of the same thing that has its body or initializer, if there is one so far.
	definition *ast.Object
	hides      *binding // the one before it with the same name
	earlier    *binding // the one before it with any name
}

// A tagBinding is one file-scope declaration of a struct, union or enum tag.
type tagBinding struct {
	typ   *types.Type
	step  step
	owner *Scope // the only scope that may complete the record in place
	hides *tagBinding
}

// NewScope returns a scope that holds only what is predeclared.
func NewScope(config Config) *Scope { return &Scope{config: config} }

// Fork returns a scope that goes on from s, cheaply. Nothing is declared in s afterwards, and nothing that s holds is
// ever changed, so any number of goroutines may fork it and use its views.
func (s *Scope) Fork() *Scope {
	fork := *s
	fork.names, fork.tags, fork.mentioned = s.names.Fork(), s.tags.Fork(), s.mentioned.Fork()
	fork.forkedAt, fork.noted = s.latest, nil
	return &fork
}

// Added returns the names and tags that s has declared or mentioned since it was forked, some perhaps twice.
func (s *Scope) Added() []token.Name {
	names := slices.Clone(s.noted)
	for b := s.latest; b != s.forkedAt; b = b.earlier {
		names = append(names, b.object.Name)
	}
	return names
}

// Adopt adds to s what other has added since it was forked. The names which that code used must mean the same in s.
func (s *Scope) Adopt(other *Scope) {
	s.now++
	var added []*binding
	for b := other.latest; b != other.forkedAt; b = b.earlier {
		added = append(added, b)
	}
	for _, b := range slices.Backward(added) {
		s.bind(b.object, b.definition)
	}
	for _, name := range other.noted {
		if b := other.tags.Get(name); b != nil && b.owner == other {
			s.tags.Set(name, &tagBinding{typ: b.typ, step: s.now, owner: other, hides: s.tags.Get(name)})
		}
		if other.mentioned.Get(name) != 0 && s.mentioned.Get(name) == 0 {
			s.mentioned.Set(name, s.now)
		}
	}
	s.forwards = s.forwards || other.forwards
}

// CompletesAncestors reports whether a record of an ancestor's was completed later, which can change what a typedef
// means without its being declared again.
func (s *Scope) CompletesAncestors() bool { return s.forwards }

// Declare checks a file-scope node and adds its names. Of a function it checks all but the body.
// A *ast.HostStmt or *ast.BadStmt may have declared anything that it names.
func (s *Scope) Declare(node ast.Stmt) *Info {
	s.now++
	c := newChecker(s.View())
	if fn, ok := node.(*ast.Function); ok {
		c.functionHead(fn)
	} else {
		c.stmt(node)
	}
	return c.finish()
}

// MarkIncomplete records that declarations may be missing from here on, because an include was not found.
func (s *Scope) MarkIncomplete() {
	if s.incompleteSince == 0 {
		s.now++
		s.incompleteSince = s.now
	}
}

func (s *Scope) bind(object, definition *ast.Object) {
	s.latest = &binding{object: object, step: s.now, definition: definition, hides: s.names.Get(object.Name), earlier: s.latest}
	s.names.Set(object.Name, s.latest)
}

// View returns the scope as it stands, in constant time. Later declarations do not show in it.
func (s *Scope) View() View { return View{s, s.now, s.latest} }

// A View is the file scope as it stood at one point. Once its scope is no longer added to, it is safe for concurrent use.
type View struct {
	scope  *Scope
	step   step
	latest *binding
}

// Lookup returns the latest declaration of name, a predeclared object, or nil. It is called for every identifier.
func (v View) Lookup(name token.Name) *ast.Object {
	if b := v.binding(name); b != nil {
		return b.object
	}
	if entry := predeclaredAs(name); entry.Kind != ast.Assumed {
		return &entry.Object
	}
	return nil
}

func (v View) binding(name token.Name) *binding {
	b := v.scope.names.Get(name)
	for b != nil && b.step > v.step {
		b = b.hides
	}
	return b
}

func (v View) tag(name token.Name) *tagBinding {
	b := v.scope.tags.Get(name)
	for b != nil && b.step > v.step {
		b = b.hides
	}
	return b
}

// includes reports whether something that happened at a step, where 0 is never, shows in v.
func (v View) includes(at step) bool { return at != 0 && at <= v.step }

func (v View) incomplete() bool { return v.includes(v.scope.incompleteSince) }

// Body checks fn.Body, in the view taken just after fn was declared. It returns a new Info that holds all of head,
// which Declare returned for fn, and what the body adds. It changes nothing outside fn.Body.
func (v View) Body(fn *ast.Function, head *Info) *Info {
	c := newChecker(v)
	c.resume(head)
	if fn.Body != nil {
		c.functionBody(fn)
	}
	return c.finish()
}

// A stack holds the names of nested blocks. It is empty between uses, so its table is reused.
type stack[V any] struct {
	entries []stackEntry[V]
	index   token.Table[int32] // one more than the place of a name's innermost entry
}

type stackEntry[V any] struct {
	value V
	name  token.Name
	depth int32
	hides int32
}

func (s *stack[V]) find(name token.Name) *stackEntry[V] {
	if i := s.index.Get(name); i != 0 {
		return &s.entries[i-1]
	}
	return nil
}

func (s *stack[V]) push(name token.Name, value V, depth int) {
	s.entries = append(s.entries, stackEntry[V]{value, name, int32(depth), s.index.Get(name)})
	s.index.Set(name, int32(len(s.entries)))
}

// popTo drops the entries that are deeper than depth.
func (s *stack[V]) popTo(depth int) {
	n := len(s.entries)
	for n > 0 && int(s.entries[n-1].depth) > depth {
		n--
	}
	s.truncate(n)
}

// truncate drops all but the first n entries.
func (s *stack[V]) truncate(n int) {
	for i := len(s.entries) - 1; i >= n; i-- {
		s.index.Set(s.entries[i].name, s.entries[i].hides)
	}
	s.entries = s.entries[:n]
}
