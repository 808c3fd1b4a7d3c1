// Package types represents the types of OpenCL C: their qualifiers, layout and constant values.
// Types are immutable and shared between goroutines.
package types

import (
	"sync/atomic"

	"github.com/cllint/cllint/analyzer/token"
)

// A Kind is the outermost shape of a type.
type Kind uint8

// The kinds of type.
const (
	// Unknown is the type of whatever depends on a name that the host supplies, or on an earlier mistake.
	// Rules say nothing about it.
	Unknown Kind = iota
	Void
	Bool
	Char
	UChar
	Short
	UShort
	Int
	UInt
	Long
	ULong
	LongLong
	ULongLong
	Half
	Float
	Double
	LongDouble
	Enum
	Vector
	Pointer
	Array
	Struct
	Union
	Function
	Block  // a pointer to a block; Elem is its function type
	Image  // Opaque says which
	Pipe   // Elem is the packet's type
	Atomic // Elem is the value's type
	Sampler
	Event
	Opaque // any other built-in handle, such as queue_t; Opaque says which
)

// A Space is an address space.
type Space uint8

// The address spaces.
const (
	// Unqualified is the space of a value, and of what a pointer written with no address space points to:
	// private under the 1.2 reading and generic under the generic one.
	Unqualified Space = iota
	Private
	Global
	Local
	Constant
	Generic
	// UnknownSpace is the space behind a name that the host supplies.
	UnknownSpace
)

// An Access is the access qualifier of an image or a pipe.
type Access uint8

// The access qualifiers.
const (
	NoAccess Access = iota
	ReadOnly
	WriteOnly
	ReadWrite
)

// Qualifiers are the properties of an object that its value does not have. The type of an lvalue carries the space
// in which the object lives. An array has the same qualifiers as its elements.
type Qualifiers struct {
	Space                     Space
	Access                    Access
	Const, Volatile, Restrict bool
}

// UnknownLen is the length of an array whose bound is absent or not known.
const UnknownLen = -1

// A Type is a type with its qualifiers. Compare types with Identical, never with ==.
type Type struct {
	Kind Kind
	Qualifiers
	// AddressSized marks size_t and its kin. Kind is the 64-bit one, but they have 32 bits on some devices.
	AddressSized bool
	// Unbounded marks an array written with empty brackets, as against one whose bound is not known.
	Unbounded bool
	// Loose marks a vector made by GNU C's vector_size, whose bits a cast may take as another type of the same size.
	Loose     bool
	Elem      *Type      // of a vector, pointer, array, block, pipe or atomic
	Len       int64      // lanes of a vector, or elements of an array
	Record    *Record    // of a struct, union or enum
	Signature *Signature // of a function
	Opaque    string     // the name of an image type or other handle
	Alias     string     // the typedef or host-supplied name by which it was written, if any
	Aligned   int64      // from an aligned attribute on a typedef, or 0

	bare     *Type // without qualifiers; nil if this is that type
	variants atomic.Pointer[Type]
	sibling  *Type // the next of bare's variants
	pointer  atomic.Pointer[Type]
}

// A Record is the definition of a struct, union or enum.
type Record struct {
	Tag      token.Name // 0 if it has none
	Pos, End token.Pos  // the first and last token of its definition
	Fields   []*Field
	// Named holds the members by name, with those of anonymous members, whose offsets count from this record.
	Named    map[token.Name]*Field
	Complete bool
	// HasConst marks a record with a const member at any depth, which cannot be assigned as a whole.
	HasConst bool
	// Open marks a record of which the host supplies some members, so any member name may be right.
	Open bool
	// Size and Align are in bytes. Sized is false if they depend on something unknown.
	Size, Align int64
	Sized       bool
	// Underlying is the integer kind that holds an enum's values.
	Underlying Kind
	// Forward is the incomplete record that this one completes. A shared snapshot's record is never changed in place.
	Forward *Record
}

// A Field is a member of a struct or union.
type Field struct {
	Name token.Name // 0 for an anonymous struct or union
	Pos  token.Pos
	Type *Type
	// Declaration is the *ast.Object that declares it, or nil if it is anonymous.
	Declaration any
	Index       int   // in the record's Fields, of itself or of the anonymous member that holds it
	Offset      int64 // in bytes, if the record is Sized
}

// A Signature is the type of a function. Array parameters are already adjusted to pointers.
type Signature struct {
	Result   *Type
	Params   []*Type
	Variadic bool
	// Open marks a parameter list of which the host supplies some or all.
	Open bool
}

// IsInteger reports whether t is a scalar integer, bool or enum.
func (t *Type) IsInteger() bool { return Bool <= t.Kind && t.Kind <= ULongLong || t.Kind == Enum }

// IsUnsigned reports whether t is bool or an unsigned scalar integer.
func (t *Type) IsUnsigned() bool {
	return Bool <= t.Kind && t.Kind <= ULongLong && (t.Kind-Bool)%2 == 0
}

// IsFloat reports whether t is a scalar floating-point type.
func (t *Type) IsFloat() bool { return Half <= t.Kind && t.Kind <= LongDouble }

// IsArithmetic reports whether t is a scalar number.
func (t *Type) IsArithmetic() bool { return Bool <= t.Kind && t.Kind <= Enum }

// IsRecord reports whether t is a struct or a union.
func (t *Type) IsRecord() bool { return t.Kind == Struct || t.Kind == Union }

// Lane returns the element type of a vector, and any other type itself.
func (t *Type) Lane() *Type {
	if t.Kind == Vector {
		return t.Elem
	}
	return t
}

// Innermost returns the element type of an array of any rank, and any other type itself.
func (t *Type) Innermost() *Type {
	for t.Kind == Array {
		t = t.Elem
	}
	return t
}
