package ast

import (
	"strings"

	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// At file scope the parser gives a *Function, *Declaration, *StaticAssert, *HostStmt, *Asm, *Empty or *BadStmt.
// Members of a record are all of those but *Function and *Asm.
type (
	// A Function is a function definition.
	Function struct {
		Extent
		Specifiers *Specifiers
		Declarator *Declarator
		Body       *Block // nil until someone needs it
	}

	// A Declaration declares variables, prototypes, typedefs or members, or just a tag.
	Declaration struct {
		Extent
		Specifiers  *Specifiers
		Declarators []*Declarator
	}

	// A StaticAssert is _Static_assert(Cond, Message). Message may be nil.
	StaticAssert struct {
		Extent
		Cond, Message Expr
	}
)

// Specifiers are what comes before the declarators. With no type among them, the type is int by C89's rule, or
// unknown if there are Assumed names.
type Specifiers struct {
	Extent
	Keywords   []token.Token // basic types, qualifiers, storage classes, inline and __kernel, as written
	TypeName   token.Token   // a typedef's or predeclared name, or an undeclared one that stands as the type
	Record     *Record
	Enum       *Enum
	Typeof     Expr // may be a *TypeName
	Attributes []*Attribute
	// Assumed lists undeclared names that stand as qualifiers or attributes, like KERNEL_FQ or ALIGN(16).
	Assumed []token.Token
	Type    *types.Type // set by the checker
	Typedef *Object     // set by the checker, if TypeName is declared or predeclared
}

// Keyword returns the first keyword of that kind, or an invalid token.
func (s *Specifiers) Keyword(kind token.Kind) token.Token {
	for _, keyword := range s.Keywords {
		if keyword.Kind == kind {
			return keyword
		}
	}
	return token.Token{}
}

// Has reports whether a keyword of that kind is present.
func (s *Specifiers) Has(kind token.Kind) bool { return s.Keyword(kind).IsValid() }

// A Record is a struct or union specifier.
type Record struct {
	Extent
	Keyword    token.Token // its Pack holds #pragma pack
	Tag        token.Token
	HasBody    bool
	Members    []Stmt
	Attributes []*Attribute // written after the keyword or straight after the body
}

// An Enum is an enum specifier. Each enumerator is a declarator with a Name and perhaps an Init.
type Enum struct {
	Extent
	Tag         token.Token
	HasBody     bool
	Enumerators []*Declarator
	Attributes  []*Attribute
}

// A Declarator names one thing and derives its type from the specifiers. Its extent leaves out Init,
// and is invalid if it has no token at all.
type Declarator struct {
	Extent
	Name token.Token // invalid if abstract
	// HostNamed marks a name that a host-supplied macro builds, as in void NAME(add)(int x). Name is the macro's.
	HostNamed bool
	// Derivations apply in order to the specifiers' type: *a[3] is a pointer, then an array.
	Derivations []*Derivation
	Attributes  []*Attribute
	Assumed     []token.Token // undeclared names that stand as attributes after the name
	Bits        Expr          // the width of a bit-field, or nil
	Init        Expr          // or nil
	Object      *Object       // set by the checker for all but a type name; an unnamed parameter has one too
}

// Params returns the parameters of a function's declarator.
func (d *Declarator) Params() []*Param {
	if n := len(d.Derivations); n > 0 {
		return d.Derivations[n-1].Params
	}
	return nil
}

// A Derivation makes a pointer, block pointer, array or function of a type.
type Derivation struct {
	Extent
	Kind       types.Kind    // Pointer, Block, Array or Function
	Qualifiers []token.Token // after the *, or within the brackets; an Ident among them is a host-supplied name
	Len        Expr          // or nil
	Params     []*Param      // empty for () and for (void)
	Variadic   bool
	// Assumed lists undeclared names that stand for any number of parameters.
	Assumed []token.Token
}

// A Param is one parameter.
type Param struct {
	Extent
	Specifiers *Specifiers
	Declarator *Declarator // never nil
}

// An Attribute is one item of __attribute__((...)). _Alignas(n) is given as aligned(n).
// An argument may be a *TypeName, or an *Ident that names nothing, as in endian(host).
type Attribute struct {
	Extent
	Name token.Token
	Args []Expr
}

// Is reports whether a has that name, with or without enclosing double underscores.
func (a *Attribute) Is(name string) bool {
	if a.Name.Kind == token.Alignas {
		return name == "aligned"
	}
	return strings.TrimSuffix(strings.TrimPrefix(a.Name.String(), "__"), "__") == name
}
