package check

import (
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

func (c *checker) newObject(kind ast.ObjectKind, s *ast.Specifiers, d *ast.Declarator, t *types.Type) *ast.Object {
	d.Object = &ast.Object{Kind: kind, Name: d.Name.Name, Type: t, Specifiers: s, Declarator: d, Depth: c.depth}
	c.info.Objects = append(c.info.Objects, d.Object)
	return d.Object
}

// placeOf returns where to report a mistake in an object's type. A declarator may have no token at all.
func placeOf(object *ast.Object) ast.Node {
	if object.Declarator.First.IsValid() || object.Specifiers == nil {
		return object.Declarator
	}
	return object.Specifiers
}

func (c *checker) declaration(declaration *ast.Declaration) {
	s := declaration.Specifiers
	base := c.specifiers(s, firstOf(declaration.Declarators))
	if len(declaration.Declarators) == 0 && base.Kind == types.Unknown && c.depth > 0 {
		c.murky = true
	}
	for _, d := range declaration.Declarators {
		object := c.declare(s, d, base)
		c.bind(object, d.Init != nil)
		if d.Bits != nil {
			c.expr(d.Bits)
			c.errorf(d.Bits, "only a member of a struct can have a width")
		}
		switch {
		case object.Kind == ast.Variable:
			c.variable(object)
		case d.Init != nil:
			c.errorf(d.Name, "%s is not a variable, so it cannot have an initializer", d.Name)
			c.uncheckedInitializer(d.Init)
		}
	}
}

// declare makes the object of one declarator of a variable, function or typedef.
func (c *checker) declare(s *ast.Specifiers, d *ast.Declarator, base *types.Type) *ast.Object {
	object := c.newObject(ast.Variable, s, d, unknown) // before its parameters, to keep source order
	object.Type = c.derive(base, s, d)
	if s == nil {
		s = new(ast.Specifiers)
	}
	var functionOnly token.Token
	for _, keyword := range s.Keywords {
		switch keyword.Kind {
		case token.Typedef:
			object.Kind = ast.Typedef
		case token.Static:
			object.Static = true
		case token.Extern:
			object.Extern = true
		case token.Inline:
			object.Inline, functionOnly = true, keyword
		case token.Kernel:
			object.Kernel, functionOnly = true, keyword
		}
	}
	switch t := object.Type; {
	case object.Kind == ast.Typedef:
		object.Type = typedefType(object, s)
	case t.Kind == types.Function:
		object.Kind, object.Type = ast.Func, t.Bare()
		if object.Static && c.depth > 0 {
			c.errorf(d.Name, "a function that is declared inside another cannot be 'static'; move it to file scope")
		}
		object.Overloadable = object.Attribute("overloadable") != nil
		object.MaybeKernel = len(s.Assumed) > 0 && t.Signature.Result.Kind == types.Void && !object.Kernel && !object.Static
		return object
	case t.Space != types.Unqualified:
	case c.depth == 0 || object.Static || object.Extern:
		object.Type = t.In(types.Global)
	default:
		object.Type = t.In(types.Private)
	}
	if functionOnly.IsValid() && object.Type.Kind != types.Unknown && !d.HostNamed && len(d.Assumed) == 0 {
		c.errorf(functionOnly, "only a function can be %s, and %s is not one", functionOnly, d.Name)
	}
	return object
}

func typedefType(object *ast.Object, s *ast.Specifiers) *types.Type {
	named := object.Type.Clone()
	named.Alias = object.Name.String()
	if align := placementOf(s.Attributes, object.Declarator.Attributes).Aligned; align != 0 {
		named.Aligned = align
	}
	if len(object.Declarator.Assumed) > 0 {
		if named.IsArithmetic() { // the name may be an attribute that makes a vector of it
			return unknown.Named(named.Alias)
		}
		named.Aligned = types.UnknownAlign
	}
	return named.With(object.Type.Qualifiers)
}

func (c *checker) variable(object *ast.Object) {
	d := object.Declarator
	if c.body != nil {
		object.Slot = c.info.Slots
		c.info.Slots++
	}
	// At file scope a later declaration may complete the type.
	deferred := d.Init == nil && (object.Extern || c.depth == 0 && object.Type.Kind != types.Void)
	if t := object.Type; !deferred && (!t.Unbounded || d.Init == nil) && !c.requireComplete(d, t, "a variable") && t.Record == nil {
		object.Type = unknown
	}
	if d.Init == nil {
		return
	}
	if object.Extern && c.depth > 0 {
		c.errorf(d.Name, "an 'extern' variable in a function cannot have an initializer")
	}
	t := c.initializer(d.Init, object.Type, use{how: Initialized, node: d, object: object})
	object.Type = t
	if (t.Const || t.Space == types.Constant) && !t.Volatile && t.IsArithmetic() {
		init := d.Init
		if list, ok := init.(*ast.InitList); ok && len(list.Values) == 1 {
			init = list.Values[0]
		}
		folded := fold(init, 0).as(t)
		object.Value, object.ValueKnown, object.RunTime = folded.bits, folded.state == folds, folded.state == atRunTime
	}
}

func (c *checker) functionHead(fn *ast.Function) {
	d := fn.Declarator
	object := c.declare(fn.Specifiers, d, c.specifiers(fn.Specifiers, d))
	c.info.Slots = len(d.Params())
	if object.Kind != ast.Func {
		if object.Type.Kind != types.Unknown && !d.HostNamed && len(d.Assumed) == 0 && !c.mayBeHostMacro(d.Name) {
			c.errorf(d, "%s has a body, but is not declared as a function", d.Name)
		}
		object.Kind, object.Type = ast.Func, &types.Type{Kind: types.Function, Signature: &types.Signature{Result: unknown, Open: true}}
	}
	if result := object.Type.Signature.Result; result.Record != nil {
		c.requireComplete(d.Name, result, "the result")
	}
	for _, param := range d.Params() {
		if t := param.Declarator.Object.Type; t.Record != nil {
			c.requireComplete(param, t, "a parameter")
		}
	}
	c.bind(object, true)
}

// bind brings an object's name into the innermost scope. defines says that it has a body or an initializer.
func (c *checker) bind(object *ast.Object, defines bool) {
	if object.Name == 0 || object.Declarator.HostNamed {
		return
	}
	if builtin := predeclaredAs(object.Name); builtin.Kind == ast.Constant && builtin.Type.Kind == types.Bool {
		c.errorf(object.Declarator.Name, "%s is a keyword of OpenCL C, so it cannot be declared; remove or rename it", object.Name)
	}
	if c.depth == 0 {
		c.bindAtFileScope(object, defines)
		return
	}
	if local := c.locals.find(object.Name); local != nil && int(local.depth) == c.depth {
		first := local.value
		linked := func(o *ast.Object) bool { return o.Extern || o.Kind == ast.Func || o.Kind == ast.Typedef }
		switch {
		case c.murky, object.Kind == ast.Variable && object.Type.Innermost().Kind == types.Unknown: // the type may be a loop's head
		case linked(first) && linked(object):
			c.agree(object, first)
		default:
			c.errorf(object.Declarator.Name, "%s is already declared in this scope; rename one, or assign to the first", object.Name).
				clashesWith(first.Pos())
		}
	} else if object.Kind == ast.Func || object.Extern {
		if b := c.view.binding(object.Name); b != nil && b.object.Kind == object.Kind {
			object.Previous = b.object
			if same := c.sameEntity(object, b); same != nil && c.agree(object, same.object) {
				inherit(object, same.object)
			}
		}
	}
	c.locals.push(object.Name, object, c.depth)
}

func (c *checker) bindAtFileScope(object *ast.Object, defines bool) {
	var definition *ast.Object
	if b := c.view.binding(object.Name); b != nil {
		object.Previous = b.object
		if same := c.sameEntity(object, b); same != nil && c.agree(object, same.object) {
			definition = same.definition
			c.checkRedeclaration(object, same, defines)
			inherit(object, same.object)
		}
	}
	if defines {
		definition = object
	}
	c.view.scope.bind(object, definition)
	c.view = c.view.scope.View()
}

// sameEntity returns the latest binding, from b back, that object declares again. It is nil for a new overload.
func (c *checker) sameEntity(object *ast.Object, b *binding) *binding {
	if object.Kind != ast.Func || b.object.Kind != ast.Func {
		return b
	}
	if !object.Overloadable && !b.object.Overloadable {
		if !isHostQualified(object) || compatible(object.Type, b.object.Type, c.sameQualifiers) {
			return b
		}
		object.Overloadable = true // the host's qualifier must be that attribute
	}
	for ; b != nil && b.object.Kind == ast.Func; b = b.hides {
		if sameParams(object.Type.Signature, b.object.Type.Signature) {
			return b
		}
	}
	return nil
}

func isHostQualified(object *ast.Object) bool {
	return object.Specifiers != nil && len(object.Specifiers.Assumed) > 0 || len(object.Declarator.Assumed) > 0
}

// agree reports whether a second declaration says the same as the first, and complains if not.
func (c *checker) agree(second, first *ast.Object) bool {
	name := second.Declarator.Name
	switch a, b := second.Type, first.Type; {
	case a.Kind == types.Unknown || b.Kind == types.Unknown:
		return second.Kind == first.Kind
	case second.Kind != first.Kind || second.Kind == ast.Constant:
		c.errorf(name, "%s is already declared; rename one", name).clashesWith(first.Pos())
	case !compatible(a, b, c.sameQualifiers) || !c.sameQualifiers(a, b):
		c.errorf(name, "%s is declared as '%s' here, but as '%s' before; make the two agree", name, a.Resolved().String(), b.Resolved().String()).
			clashesWith(first.Pos())
	default:
		return true
	}
	return false
}

func (c *checker) checkRedeclaration(object *ast.Object, first *binding, defines bool) {
	name := object.Declarator.Name
	switch {
	case defines && first.definition != nil:
		// With a host-supplied qualifier and unknown parameters, the two may be different overloads.
		if object.Kind != ast.Func || !isHostQualified(object) || types.Identical(object.Type, first.object.Type) && !hasUnknown(object.Type) {
			c.errorf(name, "%s is already defined; rename or remove one definition", name).clashesWith(first.definition.Pos())
		}
	case object.Static && !first.object.Static && !isHostQualified(first.object):
		c.errorf(name, "%s is 'static' here, but not where it was first declared; make the two agree", name).clashesWith(first.object.Pos())
	}
}

// inherit gives a declaration what an earlier one of the same thing says.
func inherit(object, earlier *ast.Object) {
	object.Static = object.Static || earlier.Static
	object.Extern = object.Extern || earlier.Extern
	object.Inline = object.Inline || earlier.Inline
	object.Kernel = object.Kernel || earlier.Kernel
	object.Overloadable = object.Overloadable || earlier.Overloadable
	if object.Type.Unbounded && earlier.Type.Kind == types.Array {
		object.Type = earlier.Type
	}
	if object.Declarator.Init == nil {
		object.Value, object.ValueKnown = earlier.Value, earlier.ValueKnown
	}
}

func (c *checker) staticAssert(s *ast.StaticAssert) {
	holds, known := c.integerConstant(s.Cond, "the condition of a static assertion")
	if s.Message != nil {
		c.expr(s.Message)
	}
	if known && holds == 0 {
		c.errorf(s.Cond, "this static assertion fails")
	}
}

// integerConstant checks an expression that must be an integer constant, and returns its value if that is known.
func (c *checker) integerConstant(x ast.Expr, what string) (int64, bool) {
	t := c.expr(x)
	if t.Kind == types.Unknown {
		return 0, false
	}
	if !t.IsInteger() {
		c.errorf(x, "%s must be an integer, and this is %s", what, t)
		return 0, false
	}
	folded := fold(x, 0)
	if folded.state == atRunTime {
		c.errorf(x, "%s must be a constant, and this is only known at run time", what)
	}
	return folded.bits, folded.state == folds
}
