package check

import (
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// specifiers gives the specifiers their type. first is the first declarator that they apply to, or nil.
func (c *checker) specifiers(s *ast.Specifiers, first *ast.Declarator) *types.Type {
	if s == nil {
		return unknown
	}
	c.info.Specifiers = append(c.info.Specifiers, s)
	hosted := c.undeclaredWords(s.Assumed)
	c.attributes(s.Attributes)
	t := c.baseType(s, first)
	if s.Has(token.PipeKeyword) {
		t = (&types.Type{Kind: types.Pipe, Elem: t.Bare()}).With(types.Qualifiers{Const: t.Const})
	}
	if hosted && t.Space == types.Unqualified && (s.Record == nil || !s.Has(token.Typedef)) {
		t = t.In(types.UnknownSpace)
	}
	c.storageClass(s)
	s.Type = c.qualify(t, s.Keywords)
	return s.Type
}

// baseType returns the type that the specifiers name, before their own qualifiers.
func (c *checker) baseType(s *ast.Specifiers, first *ast.Declarator) *types.Type {
	var named *types.Type
	names := 0
	if s.TypeName.IsValid() {
		named, names = c.namedType(s), names+1
	}
	if s.Record != nil {
		named, names = c.record(s, first == nil), names+1
	}
	if s.Enum != nil {
		named, names = c.enum(s.Enum), names+1
	}
	if s.Typeof != nil {
		named, names = c.operand(s.Typeof), names+1
		if _, isType := s.Typeof.(*ast.TypeName); !isType && named.Space == types.Private {
			named = named.In(types.Unqualified)
		}
	}
	var words basicWords
	for _, keyword := range s.Keywords {
		if keyword.Kind.IsBasicType() {
			words.add(keyword.Kind)
		}
	}
	switch {
	case names == 1 && (words.total == 0 || named.Kind == types.Unknown):
		return named
	case names > 0:
		return c.invalid(s, token.Pos{}, "this declaration names more than one type; remove one, or add the ';' that ends the first")
	case words.total == 0:
		return c.missingType(s, first)
	case words.count(token.Complex) > 0, len(s.Assumed) > 0 && words.total == words.signs():
		return unknown
	}
	kind, ok := words.kind()
	if !ok {
		return c.invalid(s, token.Pos{}, "these keywords do not make a type together; remove one")
	}
	return types.Basic(kind)
}

func (c *checker) missingType(s *ast.Specifiers, first *ast.Declarator) *types.Type {
	switch {
	case len(s.Assumed) > 0 || first == nil:
	case c.hostMayAdd() && (first.HostNamed || len(s.Keywords) == 0), c.mayBeHostMacro(first.Name):
	case first.Name.IsValid():
		c.errorf(first.Name, "%s is declared with no type; write the type before it", first.Name)
	case s.First.IsValid():
		c.errorf(s, "a type is missing here")
	}
	return unknown
}

func (c *checker) namedType(s *ast.Specifiers) *types.Type {
	name := s.TypeName
	object := c.lookup(name.Name)
	switch {
	case object.Kind == ast.Typedef:
		s.Typedef = object
		return c.completed(object.Type)
	case object.Declarator == nil:
		c.undeclared(name, "the type ")
	default:
		c.errorf(name, "%s is not a type", name).declaredAt(object)
	}
	return unknown.Named(name.String())
}

// basicWords counts the keywords of a basic type.
type basicWords struct {
	counts [token.Complex - token.Void + 1]int
	total  int
}

func (w *basicWords) add(kind token.Kind) {
	w.counts[kind-token.Void]++
	w.total++
}

func (w *basicWords) count(kind token.Kind) int { return w.counts[kind-token.Void] }

func (w *basicWords) signs() int { return w.count(token.Signed) + w.count(token.Unsigned) }

// kind returns the type that the keywords spell. Like clang, it lets short, signed and unsigned be repeated.
func (w *basicWords) kind() (kind types.Kind, ok bool) {
	longs, shorts, ints := w.count(token.Long), w.count(token.Short), w.count(token.Int)
	switch others := w.total - w.signs() - longs - shorts - ints; {
	case others == 0 && shorts > 0:
		kind, ok = types.Short, longs == 0
	case others == 0:
		kind, ok = types.Int+types.Kind(2*min(longs, 2)), longs <= 2
	case w.count(token.Char) == 1:
		kind, ok = types.Char, w.total == w.signs()+1
	case w.count(token.Double) == 1 && longs == 1:
		return types.LongDouble, w.total == 2
	case w.count(token.Double) == 1:
		return types.Double, w.total == 1
	case w.count(token.Float) == 1:
		return types.Float, w.total == 1
	case w.count(token.Half) == 1:
		return types.Half, w.total == 1
	case w.count(token.Bool) == 1:
		return types.Bool, w.total == 1
	default:
		return types.Void, w.total == 1
	}
	if w.count(token.Unsigned) > 0 {
		kind, ok = kind+1, ok && w.count(token.Signed) == 0
	}
	return kind, ok && ints <= 1
}

func (c *checker) storageClass(s *ast.Specifiers) {
	var first token.Token
	for _, keyword := range s.Keywords {
		switch {
		case keyword.Kind < token.Typedef || keyword.Kind > token.Register:
		case !first.IsValid():
			first = keyword
		case first.Kind != keyword.Kind:
			c.errorf(keyword, "%s cannot be combined with %s; remove one", keyword, first)
			return
		}
	}
}

// refuseStorage reports the keywords, up to last, that only a declaration can have.
// A rule reports auto and register everywhere.
func (c *checker) refuseStorage(s *ast.Specifiers, last token.Kind, what string) {
	if s == nil {
		return
	}
	for _, keyword := range s.Keywords {
		if token.Typedef <= keyword.Kind && keyword.Kind <= last && keyword.Kind != token.Register && keyword.Kind != token.Auto {
			c.errorf(keyword, "%s cannot be %s; remove the keyword", what, keyword)
		}
	}
}

var spaceOf = [...]types.Space{
	token.Global: types.Global, token.Local: types.Local, token.Constant: types.Constant, token.Private: types.Private,
	token.Generic: types.Generic,
}

// qualify adds the qualifiers among keywords to t.
func (c *checker) qualify(t *types.Type, keywords []token.Token) *types.Type {
	q := t.Qualifiers
	for _, keyword := range keywords {
		switch kind := keyword.Kind; {
		case kind == token.Const:
			q.Const = true
		case kind == token.Volatile:
			q.Volatile = true
		case kind == token.Restrict:
			q.Restrict = true
		case kind.IsAccess():
			q.Access = types.ReadOnly + types.Access(kind-token.ReadOnly)
		case kind.IsAddressSpace():
			if q.Space != types.Unqualified && q.Space != types.UnknownSpace && q.Space != spaceOf[kind] {
				return t.In(types.UnknownSpace) // a rule reports the second space
			}
			q.Space = spaceOf[kind]
		}
	}
	return t.With(q)
}
