package ast

import (
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// An ObjectKind says what a name stands for.
type ObjectKind uint8

// The kinds of object.
const (
	// Assumed is an undeclared name, taken as supplied by the host. Its type is unknown.
	Assumed ObjectKind = iota
	Variable
	Parameter
	Field
	Func
	Typedef
	Constant // an enumerator or a predeclared constant
	Builtin  // a built-in function
)

// An Object is what one declaration of a name declares.
type Object struct {
	Kind ObjectKind
	Name token.Name
	// Type is never nil. A variable's or parameter's type has the space in which it lives: as written, or else
	// Private in a function, Global if it is static or at file scope, and UnknownSpace behind a host-supplied name.
	Type *types.Type

	// Specifiers and Declarator are nil for what is predeclared or assumed, and Specifiers for an enumerator.
	Specifiers *Specifiers
	Declarator *Declarator

	// Depth is 0 at file scope, 1 for a function's parameters and its outermost block, and more in nested blocks.
	Depth int
	// Slot numbers a function's parameters and then its variables from 0, for analyses that keep tables of them.
	Slot int
	// Previous is the earlier file-scope declaration of the same name: a prototype, an overload or an extern.
	Previous *Object

	// These hold if this declaration or an earlier one of the same thing says so.
	Static, Extern, Inline, Kernel, Overloadable bool
	// MaybeKernel marks a void function with a host-supplied qualifier, which may stand for __kernel.
	MaybeKernel bool

	// Value is that of a Constant, or of a const scalar variable whose initializer folds: the bits of a float64 if
	// its type is a floating-point one. Prefer check.IntValue and check.FloatValue.
	Value      int64
	ValueKnown bool
	// RunTime marks a const scalar variable whose initializer is certain not to be a constant.
	RunTime bool
	Builtin *builtins.Function
}

// Pos returns where the name is declared, which is nowhere for what is predeclared or assumed.
func (o *Object) Pos() token.Pos {
	if o.Declarator == nil {
		return token.Pos{}
	}
	return o.Declarator.Name.Pos
}

// Attribute returns the attribute of that name on this declaration or an earlier one, or nil.
func (o *Object) Attribute(name string) *Attribute {
	for ; o != nil && o.Specifiers != nil; o = o.Previous {
		for _, list := range [][]*Attribute{o.Specifiers.Attributes, o.Declarator.Attributes} {
			for _, attribute := range list {
				if attribute.Is(name) {
					return attribute
				}
			}
		}
	}
	return nil
}
