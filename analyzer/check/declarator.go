package check

import (
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// derive returns the type that a declarator makes of the specifiers' type. s may be nil.
func (c *checker) derive(t *types.Type, s *ast.Specifiers, d *ast.Declarator) *types.Type {
	if t.Kind == types.Unknown {
		if c.noteSpaceless(s, d, false); c.pointsToSpaceless(s, d) {
			t = t.In(types.Unqualified)
		}
	}
	if s != nil && len(s.Attributes) > 0 {
		t = c.retype(t, s.Attributes)
	}
	if len(d.Attributes) > 0 {
		c.attributes(d.Attributes)
		t = c.retype(t, d.Attributes)
	}
	c.undeclaredWords(d.Assumed)
	if d.HostNamed {
		c.undeclared(d.Name, "the macro ")
	}
	for _, step := range d.Derivations {
		switch step.Kind {
		case types.Pointer:
			t = c.pointerQualifiers(types.PointerTo(t), step)
		case types.Block:
			if t.Kind == types.Function {
				t = c.pointerQualifiers(&types.Type{Kind: types.Block, Elem: t}, step)
			} else if t.Kind != types.Unknown {
				t = c.invalid(step, step.First, "'^' declares a block, which needs a parameter list; for a pointer write '*'")
			}
		case types.Array:
			t = c.arrayType(t, step)
		case types.Function:
			t = c.functionType(t, step)
		}
	}
	return t
}

func (c *checker) pointerQualifiers(pointer *types.Type, step *ast.Derivation) *types.Type {
	if len(step.Qualifiers) == 0 {
		return pointer
	}
	if c.undeclaredWords(step.Qualifiers) {
		pointer = pointer.In(types.UnknownSpace)
	}
	return c.qualify(pointer, step.Qualifiers)
}

func (c *checker) arrayType(elem *types.Type, step *ast.Derivation) *types.Type {
	length := c.arrayLength(step.Len)
	if elem.Kind == types.Function {
		return c.invalid(step, step.First, "an array cannot hold functions")
	}
	if !c.requireComplete(step, elem, "an array's element") {
		elem = types.Basic(types.Unknown).With(elem.Qualifiers)
	}
	if size, known := elem.Size(); known && size > 0 && length > types.MaxSize/size {
		c.errorf(step, "an array of %d elements of %s is too large for any device", length, elem)
		length = types.UnknownLen
	}
	hosted := c.undeclaredWords(step.Qualifiers)
	array := &types.Type{Kind: types.Array, Elem: elem.Bare(), Len: length, Unbounded: step.Len == nil && !hosted}
	return array.With(elem.Qualifiers)
}

// arrayLength leaves a length of 0, and one that is only known at run time, to the rules about those.
func (c *checker) arrayLength(x ast.Expr) int64 {
	if x == nil {
		return types.UnknownLen
	}
	if t := c.expr(x); !t.IsInteger() && t.Kind != types.Unknown {
		c.errorf(x, "the length of an array must be an integer, and this is %s", t)
	}
	length, known := IntValue(x)
	switch {
	case !known:
		return types.UnknownLen
	case length < 0 && isUnsigned(x.Type()):
		c.errorf(x, "an array of %d elements is too large for any device", uint64(length))
		return types.UnknownLen
	case length < 0:
		c.errorf(x, "the length of this array is %d; it must be positive", length)
		return types.UnknownLen
	}
	return length
}

func (c *checker) functionType(result *types.Type, step *ast.Derivation) *types.Type {
	if result.Kind == types.Array || result.Kind == types.Function {
		result = c.invalid(step, step.First, "a function cannot return %s; return a struct, or write through a pointer", result)
	}
	signature := &types.Signature{
		Result: valueOf(result), Params: make([]*types.Type, 0, len(step.Params)), Variadic: step.Variadic,
		Open: c.undeclaredWords(step.Assumed),
	}
	c.enter()
	for slot, param := range step.Params {
		object := c.parameter(param)
		object.Slot = slot
		switch t := object.Type; {
		case t.Kind == types.Void && len(step.Params) == 1 && object.Name == 0: // through a typedef
			continue
		case t.Kind == types.Void:
			c.errorf(param, "a parameter cannot have the type 'void'; for a pointer add '*'")
			object.Type = unknown
		case t.Kind == types.Unknown && (object.Name == 0 || param.Declarator.HostNamed), len(param.Declarator.Assumed) > 0:
			signature.Open = true // the macro may hold commas
		}
		t := object.Type
		if t.Space != types.UnknownSpace {
			t = t.In(types.Unqualified)
		}
		signature.Params = append(signature.Params, t)
	}
	c.leave()
	return &types.Type{Kind: types.Function, Signature: signature}
}

func (c *checker) parameter(param *ast.Param) *ast.Object {
	s, d := param.Specifiers, param.Declarator
	t := c.derive(c.specifiers(s, d), s, d)
	switch t.Kind {
	case types.Array:
		elem := t.Elem
		if elem.Space == types.Unqualified {
			elem = elem.In(types.Private) // even where a plain pointer is generic
		}
		t = types.PointerTo(elem)
		if n := len(d.Derivations); n > 0 {
			t = c.qualify(t, d.Derivations[n-1].Qualifiers)
		}
	case types.Function:
		t = types.PointerTo(t)
	}
	// On an image, a host-supplied qualifier most likely gives the access, which the unknown space then stands for.
	if t.Space == types.Unqualified || t.Space == types.UnknownSpace && t.Kind != types.Image && t.Kind != types.Pipe {
		t = t.In(types.Private)
	}
	c.refuseStorage(s, token.Kernel, "a parameter")
	object := c.newObject(ast.Parameter, s, d, t)
	c.bind(object, false)
	return object
}

func (c *checker) typeName(x *ast.TypeName) *types.Type {
	t := c.derive(c.specifiers(x.Specifiers, x.Declarator), x.Specifiers, x.Declarator)
	c.refuseStorage(x.Specifiers, token.Noreturn, "a type name") // clang ignores __kernel here
	x.SetType(t)
	return t
}
