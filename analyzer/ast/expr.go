// Package ast is the syntax tree of OpenCL C. The parser builds it, the checker fills in its types and objects, and
// after that it is immutable and may be shared between units.
package ast

import (
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// A Node is any part of the tree.
type Node interface {
	Range() token.Range
}

// An Expr is an expression.
type Expr interface {
	Node
	// Type is never nil once the expression is checked. An lvalue's type has the qualifiers and address space of the
	// object, and an array has not decayed. Implicit conversions have no node.
	Type() *types.Type
	SetType(*types.Type)
}

type typed struct{ typ *types.Type }

func (t *typed) Type() *types.Type       { return t.typ }
func (t *typed) SetType(typ *types.Type) { t.typ = typ }

// An Extent holds the first and last token of a node whose children do not tell them.
type Extent struct{ First, Last token.Pos }

// Range implements Node.
func (e *Extent) Range() token.Range { return token.Range(*e) }

type (
	// A BadExpr stands for tokens that are not an expression, such as an operator passed to a host-supplied macro.
	BadExpr struct {
		typed
		Extent
	}

	// An Ident is a use of a name.
	Ident struct {
		typed
		token.Token
		Object *Object // set by the checker; never nil
	}

	// A Literal is a number or a character constant.
	Literal struct {
		typed
		token.Token
		Bits uint64 // set by the checker: the integer, or the bits of the float64
	}

	// A StringLit is one or more adjacent strings. Host-supplied names may stand among them.
	StringLit struct {
		typed
		Parts []token.Token
	}

	// A Paren is (X).
	Paren struct {
		typed
		Extent
		X Expr
	}

	// A Unary is Op X, or X Op if Postfix.
	Unary struct {
		typed
		Op      token.Kind
		Postfix bool
		OpPos   token.Pos
		X       Expr
	}

	// A Binary is X Op Y, where Op may be &&, || or a comma but is no assignment.
	Binary struct {
		typed
		Op    token.Kind
		OpPos token.Pos
		X, Y  Expr
	}

	// An Assign is X = Y or a compound assignment.
	Assign struct {
		typed
		Op    token.Kind
		OpPos token.Pos
		X, Y  Expr
	}

	// A Conditional is Cond ? Then : Else. Then is nil in the GNU form.
	Conditional struct {
		typed
		OpPos            token.Pos
		Cond, Then, Else Expr
	}

	// A Call is Fun(Args).
	Call struct {
		typed
		Fun   Expr
		Args  []Expr
		Close token.Pos
		// Callee is the function, built-in or host-supplied name that is called; nil for a block.
		Callee *Object
		// Overload is the built-in's chosen signature, or nil if unknown arguments or a mistake leave it open.
		Overload *builtins.Overload
	}

	// An Index is X[Index].
	Index struct {
		typed
		X, Index    Expr
		Open, Close token.Pos
	}

	// A Member is X.Name or X->Name: a field, or lanes of a vector.
	Member struct {
		typed
		X     Expr
		Arrow bool
		Name  token.Token
		Field *types.Field // set by the checker for a struct or union; Offset counts from X even through anonymous members
		Lanes []uint8      // set by the checker for a vector
	}

	// A Cast is (To)X. With a host-supplied To, X may be the comma list of a vector literal.
	Cast struct {
		typed
		Open token.Pos
		To   *TypeName
		X    Expr
	}

	// A VectorLit is (To)(Args), where To is a vector type. With one argument of that same type it is a plain cast.
	VectorLit struct {
		typed
		Extent
		To   *TypeName
		Args []Expr
	}

	// A CompoundLit is (To){...}.
	CompoundLit struct {
		typed
		Open token.Pos
		To   *TypeName
		List *InitList
	}

	// An InitList is a braced initializer.
	InitList struct {
		typed
		Extent
		Values []Expr // each a value, a nested list or a *Designated
	}

	// A Designated is an element of an InitList that names its place.
	Designated struct {
		typed
		First token.Pos
		Path  []Designator
		Value Expr
	}

	// A SizeOf is sizeof, __alignof__ or vec_step. X may be a *TypeName.
	SizeOf struct {
		typed
		Extent
		Op token.Kind
		X  Expr
	}

	// A StmtExpr is ({ ... }).
	StmtExpr struct {
		typed
		Extent
		Body *Block
	}

	// A BlockLit is ^(params){ ... }. Signature has no name, and its Specifiers are nil if no result type is written.
	BlockLit struct {
		typed
		Caret     token.Pos
		Signature *TypeName
		Body      *Block
	}

	// A Selection is _Generic(X, type: value, ...).
	Selection struct {
		typed
		Extent
		X      Expr
		Types  []*TypeName // nil for default
		Values []Expr
		Chosen Expr // set by the checker, unless the type of X is unknown
	}

	// A TypeName is a type written on its own. It is an Expr because it can be the operand of sizeof and an
	// argument of __builtin_astype or of a host-supplied macro.
	TypeName struct {
		typed
		Specifiers *Specifiers
		Declarator *Declarator // never nil; it has no name
	}
)

// A Designator is .Field, [Index] or [Index ... Last].
type Designator struct {
	Field       token.Token
	Index, Last Expr
}

// Unparen returns x without enclosing parentheses.
func Unparen(x Expr) Expr {
	for {
		paren, ok := x.(*Paren)
		if !ok {
			return x
		}
		x = paren.X
	}
}

// Builtin returns the built-in function that c calls, or nil.
func (c *Call) Builtin() *builtins.Function {
	if c.Callee == nil {
		return nil
	}
	return c.Callee.Builtin
}
