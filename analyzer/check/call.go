package check

import (
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/types"
)

func (c *checker) call(x *ast.Call) *types.Type {
	c.info.Calls = append(c.info.Calls, x)
	name, ok := ast.Unparen(x.Fun).(*ast.Ident)
	if !ok {
		return c.callValue(x, c.expr(x.Fun))
	}
	callee := c.lookup(name.Name)
	switch callee.Kind {
	case ast.Builtin:
		if len(x.Args) == 0 && callee.Builtin.Class == builtins.Pure && c.hostMayAdd() && !takesNothing(callee.Builtin) {
			callee = assumedObject(name.Name) // nobody forgets all the arguments: a macro has taken the name
		}
	case ast.Func, ast.Assumed:
	default:
		return c.callValue(x, c.expr(x.Fun))
	}
	setCallee(x, callee)
	switch {
	case callee.Kind == ast.Assumed:
		c.undeclaredFunction(name.Token)
		c.hostArguments(x, isMacroLike(name.Name))
		return unknown
	case callee.Kind == ast.Func:
		c.eachExpr(x.Args)
		return c.callDeclared(x, callee)
	case callee.Builtin.Custom:
		return c.callCustom(x, callee.Builtin)
	}
	c.eachExpr(x.Args)
	return c.callBuiltin(x, predeclaredAs(name.Name))
}

func takesNothing(function *builtins.Function) bool {
	return function.Custom || slices.ContainsFunc(function.Overloads, func(o *builtins.Overload) bool { return len(o.Params) == 0 })
}

// setCallee resolves the name that a call starts with, which may stand in parentheses.
func setCallee(x *ast.Call, callee *ast.Object) {
	x.Callee = callee
	for fun := x.Fun; ; fun = fun.(*ast.Paren).X {
		fun.SetType(callee.Type)
		if name, ok := fun.(*ast.Ident); ok {
			name.Object = callee
			return
		}
	}
}

func (c *checker) eachExpr(list []ast.Expr) {
	for _, x := range list {
		c.expr(x)
	}
}

// hostArguments checks the arguments of something unknown. It may be a macro that pastes them or declares them, so a
// lone word need not be a value; and if it looks like a macro, nothing need make sense.
func (c *checker) hostArguments(x *ast.Call, macro bool) {
	for _, arg := range x.Args {
		quiet := 1
		switch arg.(type) {
		case *ast.Ident, *ast.Literal, *ast.InitList:
		default:
			if !macro {
				quiet = 0
			}
		}
		c.quiet += quiet
		c.operand(arg)
		c.quiet -= quiet
	}
}

// callValue checks a call of something other than a function's name.
func (c *checker) callValue(x *ast.Call, t *types.Type) *types.Type {
	if t.Kind == types.Block || t.Kind == types.Pointer {
		t = t.Elem
	}
	if t.Kind == types.Function {
		c.eachExpr(x.Args)
		return c.pass(x, t.Signature, nil)
	}
	object := objectOf(x.Fun)
	// A function-like macro leaves a variable of the same name alone.
	if t.Kind != types.Unknown && (object == nil || !c.hostMayAdd() || !isMacroLike(object.Name)) {
		if object != nil && predeclaredAs(object.Name).Kind == ast.Builtin {
			c.errorf(x.Fun, "the variable %s hides the built-in function here; rename the variable", object.Name).declaredAt(object)
		} else {
			c.errorf(x.Fun, "%s is not a function, so it cannot be called; is an operator missing?", x.Fun.Type()).declaredAt(object)
		}
	}
	c.hostArguments(x, true)
	return unknown
}

// pass checks the checked arguments of a call against one signature, which declared, if not nil, has.
func (c *checker) pass(x *ast.Call, signature *types.Signature, declared *ast.Object) *types.Type {
	args, result := x.Args, valueOf(c.completed(signature.Result))
	var params []*ast.Param
	if declared != nil {
		params = declared.Declarator.Params()
	}
	switch {
	case signature.Open:
		return result
	case !takes(signature, len(args)):
		// A macro may stand for several arguments, but those before it are still in their places.
		certain := slices.IndexFunc(args, isHostMacro)
		if certain < 0 {
			c.wrongCount(x, signature, declared)
			return result
		}
		args = args[:certain]
	}
	for i, arg := range args {
		if i >= len(signature.Params) {
			if arg.Type().Kind == types.Void {
				c.errorf(arg, "this has no value to pass")
			}
			continue
		}
		u, to := use{how: Passed, node: x}, signature.Params[i]
		if i < len(params) {
			u.object, to = params[i].Declarator.Object, c.parameterType(params[i], to)
		}
		c.convert(arg, to, u)
	}
	if result.Record != nil {
		c.requireComplete(x, result, "the result")
	}
	return result
}

func takes(signature *types.Signature, count int) bool {
	return count == len(signature.Params) || count > len(signature.Params) && signature.Variadic
}

func calleeName(x *ast.Call) string {
	if object := objectOf(x.Fun); object != nil {
		return "'" + object.Name.String() + "'"
	}
	return "the block"
}

func (c *checker) wrongCount(x *ast.Call, signature *types.Signature, declared *ast.Object) {
	least := ""
	if signature.Variadic {
		least = "at least "
	}
	problem := c.errorf(x, "%s takes %s%s, and is given %d", calleeName(x), least, plural(int64(len(signature.Params)), "argument"), len(x.Args))
	if declared != nil {
		problem.declaredAt(declared).Basis = declared.Declarator.Range()
	}
}

// callDeclared checks a call of a function that the program declares.
func (c *checker) callDeclared(x *ast.Call, latest *ast.Object) *types.Type {
	if !latest.Overloadable {
		return c.pass(x, latest.Type.Signature, latest)
	}
	overloads, signatures := []*ast.Object{latest}, []*types.Signature{latest.Type.Signature}
	for f := latest.Previous; f != nil && f.Kind == ast.Func; f = f.Previous {
		overloads, signatures = append(overloads, f), append(signatures, f.Type.Signature)
	}
	args := c.argumentsOf(x)
	outcome := c.resolve(signatures, args)
	// Whether an overload hides a built-in of its name or adds to it differs between compilers.
	if builtin := predeclaredAs(latest.Name); builtin.Kind == ast.Builtin && !builtin.Builtin.Custom && !outcome.exact {
		other := c.resolveBuiltin(builtin, args)
		if other.verdict == resolved && (other.exact || outcome.verdict != resolved) ||
			other.verdict == undecided && outcome.verdict == unmatched {
			setCallee(x, &builtin.Object)
			return c.callBuiltin(x, builtin)
		}
	}
	switch {
	case outcome.verdict == undecided:
		return outcome.result
	case c.view.incomplete() && !outcome.exact: // a better overload may be missing
		return unknown
	case outcome.verdict != resolved:
		c.unresolved(x, signatures, &outcome).declaredAt(latest)
		return unknown
	}
	setCallee(x, overloads[outcome.best])
	c.warnOfNarrow(x, signatures, &outcome)
	return c.pass(x, signatures[outcome.best], x.Callee)
}

// callBuiltin checks a call, whose arguments are checked, of a built-in that has a list of overloads.
func (c *checker) callBuiltin(x *ast.Call, entry *predeclared) *types.Type {
	function := entry.Builtin
	outcome := c.resolveBuiltin(entry, c.argumentsOf(x))
	switch {
	case outcome.verdict == resolved:
		x.Overload = function.Overloads[outcome.best]
		if outcome.narrowRival != none {
			c.warnOfNarrow(x, signaturesOf(function), outcome)
		}
		return c.pass(x, &x.Overload.Signature, nil)
	case outcome.verdict == undecided:
		for i, param := range function.Overloads[outcome.best].Params {
			if from := valueOf(x.Args[i].Type()); from.Kind == types.Pointer && param.Kind == types.Pointer {
				c.listPointer(x.Args[i], from, param, use{how: Passed, node: x})
			}
		}
		return outcome.result
	case c.view.incomplete() && (function.Needs.Since != 0 || function.Needs.Features != nil):
		// A header that is missing may have its own function of a name that only some compilers take.
	case len(function.Overloads) == 1:
		return c.pass(x, &function.Overloads[0].Signature, nil)
	default:
		c.unresolved(x, signaturesOf(function), outcome)
	}
	return unknown
}

func signaturesOf(function *builtins.Function) []*types.Signature {
	signatures := make([]*types.Signature, len(function.Overloads))
	for i, overload := range function.Overloads {
		signatures[i] = &overload.Signature
	}
	return signatures
}

// spellCall quotes a call by the types of its arguments, as in 'pow(float, double)'.
func spellCall(x *ast.Call) string {
	words := make([]string, min(len(x.Args), 16))
	for i := range words {
		t := valueOf(x.Args[i].Type())
		if t.Lane().IsArithmetic() && !t.AddressSized {
			t = t.Resolved() // a typedef's name would hide why the overloads do not fit
		}
		words[i] = t.String()
	}
	return "'" + x.Callee.Name.String() + "(" + strings.Join(words, ", ") + ")'"
}

func spellOverload(x *ast.Call, signature *types.Signature) string {
	return "'" + x.Callee.Name.String() + "(" + signature.ParamList() + ")'"
}

// unresolved reports a call that no overload fits, or that several fit equally.
func (c *checker) unresolved(x *ast.Call, signatures []*types.Signature, outcome *resolution) *Error {
	switch {
	case slices.ContainsFunc(x.Args, isHostMacro):
		return new(Error)
	case outcome.verdict == ambiguous:
		return c.ambiguous(x, signatures, outcome)
	case outcome.stray != none:
		arg := x.Args[outcome.stray]
		problem := c.errorf(arg, "no overload of %s takes %s as argument %d; use a function for that type, or cast the pointer",
			x.Callee.Name, valueOf(arg.Type()), outcome.stray+1)
		problem.Code = IncompatiblePointer
		return problem
	case outcome.best == none:
		return c.errorf(x, "no overload of %s takes %s; one is %s", x.Callee.Name, plural(int64(len(x.Args)), "argument"),
			spellOverload(x, signatures[0]))
	}
	return c.errorf(x, "no overload fits %s; the nearest is %s", spellCall(x), spellOverload(x, signatures[outcome.best]))
}

func (c *checker) ambiguous(x *ast.Call, signatures []*types.Signature, outcome *resolution) *Error {
	// The call is asked again as a device without doubles sees it, on which a literal is a float.
	args := c.argumentsOf(x)
	var literals []*ast.Literal
	single := true
	for i, arg := range x.Args {
		if args[i].typ.Kind == types.Double && unsuffixed(arg, &literals, 0) {
			args[i].typ = types.Basic(types.Float)
		}
		single = single && args[i].typ.Lane().Kind != types.Double
	}
	only, where, advice := AnyDevice, "", "cast the arguments to the types of the one you mean"
	if single && choose(signatures, args, reading{std: c.Std, singleOnly: true}).verdict == resolved {
		only, where = WithDouble, " on devices with doubles"
		if len(literals) > 0 {
			advice = "write '" + literals[0].String() + "f'"
		}
	} else {
		literals = nil
		if outcome.narrowResolves {
			only, where = Address64, " on 64-bit devices"
		}
	}
	problem := c.errorf(x, "%s fits %s as well as %s, so compilers refuse it%s; %s", spellCall(x),
		spellOverload(x, signatures[outcome.best]), spellOverload(x, signatures[outcome.rival]), where, advice)
	problem.Code, problem.Only, problem.Unsuffixed = AmbiguousOverload, only, literals
	return problem
}

// warnOfNarrow reports a call that resolves only because size_t has 64 bits.
func (c *checker) warnOfNarrow(x *ast.Call, signatures []*types.Signature, outcome *resolution) {
	if outcome.narrowRival == none {
		return
	}
	problem := c.errorf(x, "where 'size_t' has 32 bits, %s fits %s as well as %s, so compilers for such devices refuse it; "+
		"cast the arguments to one type", spellCall(x), spellOverload(x, signatures[outcome.narrowBest]),
		spellOverload(x, signatures[outcome.narrowRival]))
	problem.Code, problem.Only = AmbiguousOverload, Address32
}
