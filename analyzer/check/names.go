package check

import (
	"strings"
	"unicode"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// lookup returns what name means here, which is an Assumed object if nothing declares it.
func (c *checker) lookup(name token.Name) *ast.Object {
	if local := c.locals.find(name); local != nil {
		return local.value
	}
	if b := c.view.binding(name); b != nil {
		return b.object
	}
	return &predeclaredAs(name).Object
}

// ident types a name that is used as a value.
func (c *checker) ident(x *ast.Ident) *types.Type {
	object := c.lookup(x.Name)
	x.Object = object
	switch object.Kind {
	case ast.Variable:
		if object.Depth == 0 {
			c.info.Globals = append(c.info.Globals, x)
			return c.completed(object.Type)
		}
	case ast.Constant:
		if object.Declarator == nil {
			c.info.Globals = append(c.info.Globals, x)
		}
	case ast.Assumed:
		c.undeclaredValue(x.Token)
	case ast.Builtin, ast.Func, ast.Typedef:
		return c.notAValue(x)
	}
	return object.Type
}

func (c *checker) notAValue(x *ast.Ident) *types.Type {
	switch {
	case x.Object.Declarator == nil && (c.hostMayAdd() || c.wasMentioned(x.Name)):
		// Variables are often named like built-ins: length, step, distance. This one's declaration is out of sight.
		x.Object = assumedObject(x.Name)
		c.assume(x.Token)
	case x.Object.Kind == ast.Typedef:
		c.errorf(x, "%s is a type, and a value is needed here", x.Name).declaredAt(x.Object)
	case !c.murky && !c.wasMentioned(x.Name):
		c.errorf(x, "%s is a function, which OpenCL C can only call; add its arguments, or declare a variable of that name", x.Name).
			declaredAt(x.Object)
	}
	return unknown
}

// firstSight reports whether an undeclared name is met for the first time.
func (c *checker) firstSight(name token.Name) bool {
	if c.seen.find(name) != nil {
		return false
	}
	c.seen.push(name, struct{}{}, 1)
	return true
}

// assume takes a name as supplied by the host.
func (c *checker) assume(name token.Token) {
	if c.firstSight(name.Name) && !c.wasMentioned(name.Name) {
		c.info.Assumed = append(c.info.Assumed, name)
	}
}

// mention records the names of a statement that was not understood, which may have declared them.
func (c *checker) mention(name token.Name) {
	switch {
	case c.wasMentioned(name):
	case c.depth == 0:
		c.view.scope.mentioned.Set(name, c.view.step)
		c.view.scope.noted = append(c.view.scope.noted, name)
	default:
		c.mentioned.push(name, struct{}{}, 1)
	}
}

func (c *checker) wasMentioned(name token.Name) bool {
	return c.mentioned.find(name) != nil || c.view.includes(c.view.scope.mentioned.Get(name))
}

// undeclared deals with a name that nothing declares, and that stands in the role of what.
func (c *checker) undeclared(name token.Token, what string) {
	if c.hostMayAdd() || c.wasMentioned(name.Name) {
		c.assume(name)
		return
	}
	if c.silenced() || !c.firstSight(name.Name) {
		return
	}
	advice := suggest(name.Name, append(c.namesInScope(), nearBuiltins(name.String())...), "declare it, or define it with -D")
	c.errorf(name, "%s%s is not declared; %s", what, name, advice).Undeclared = name.Name
}

// undeclaredWords deals with the names that stand as qualifiers, attributes or parameters, and reports whether any do.
func (c *checker) undeclaredWords(words []token.Token) (found bool) {
	for _, word := range words {
		if word.Kind == token.Ident {
			c.undeclared(word, "")
			found = true
		}
	}
	return found
}

// undeclaredValue is undeclared for a name that may be a misspelt variable.
func (c *checker) undeclaredValue(name token.Token) {
	if c.seen.find(name.Name) != nil {
		return
	}
	if c.hostMayAdd() && !c.murky && c.quiet == 0 && !c.wasMentioned(name.Name) {
		if meant := c.misspeltLocal(name.String()); meant != nil {
			c.firstSight(name.Name)
			c.errorf(name, "%s is not declared; did you mean %s?", name, meant.Name).declaredAt(meant).Undeclared = name.Name
			return
		}
	}
	c.undeclared(name, "")
}

// undeclaredFunction is undeclared for a name that may be a misspelt built-in.
func (c *checker) undeclaredFunction(name token.Token) {
	if c.seen.find(name.Name) == nil && !c.murky && c.quiet == 0 && !c.wasMentioned(name.Name) {
		if meant := misspeltBuiltin(name.String()); meant != "" {
			c.firstSight(name.Name)
			c.errorf(name, "%s is not declared; did you mean '%s'?", name, meant).Undeclared = name.Name
			return
		}
	}
	c.undeclared(name, "the function ")
}

// isMacroLike reports whether a name is spelled as macros are: it starts with a capital or an underscore, or has two
// capitals in a row, as one pasted from a macro does.
func isMacroLike(name token.Name) bool {
	afterCapital := true
	for i, letter := range name.String() {
		capital := unicode.IsUpper(letter)
		if capital && afterCapital || i == 0 && letter == '_' {
			return true
		}
		afterCapital = capital
	}
	return preprocess.IsPlaceholder(name.String())
}

// mayBeHostMacro reports whether a name that is wrong where it stands may be a macro of the host's, and assumes so.
func (c *checker) mayBeHostMacro(name token.Token) bool {
	if !c.hostMayAdd() || !name.IsValid() || !isMacroLike(name.Name) {
		return false
	}
	c.assume(name)
	return true
}

// isHostMacro reports whether a checked expression is a host-supplied name or a call of one, which may expand to any
// number of arguments or initializers.
func isHostMacro(x ast.Expr) bool {
	if x.Type().Kind != types.Unknown {
		return false
	}
	for {
		switch inner := x.(type) {
		case *ast.Call:
			x = inner.Fun
		case *ast.Ident:
			return inner.Object.Kind == ast.Assumed
		default:
			_, bad := x.(*ast.BadExpr)
			return bad
		}
	}
}

// isPlainWord reports whether text is spelled as variables are, and is long enough for a slip in it to be told apart.
func isPlainWord(text string) bool {
	return len(text) >= 4 && 'a' <= text[0] && text[0] <= 'z' && !strings.Contains(text, "__")
}
