package types

import "slices"

// Identical reports whether a and b are the same type, apart from their own qualifiers and typedef names.
// Unknown types are identical only if they were written with the same name, and size_t is identical to ulong.
func Identical(a, b *Type) bool {
	if a == b {
		return true
	}
	if a.Kind != b.Kind {
		return false
	}
	switch a.Kind {
	case Unknown:
		return a.Alias == b.Alias
	case Enum, Struct, Union:
		return a.Record.Same(b.Record)
	case Vector, Array:
		return a.Len == b.Len && Identical(a.Elem, b.Elem)
	case Pointer:
		return a.Elem.Qualifiers == b.Elem.Qualifiers && Identical(a.Elem, b.Elem)
	case Block, Pipe, Atomic:
		return Identical(a.Elem, b.Elem)
	case Function:
		x, y := a.Signature, b.Signature
		return x.Variadic == y.Variadic && x.Open == y.Open && Identical(x.Result, y.Result) &&
			slices.EqualFunc(x.Params, y.Params, Identical)
	case Image, Opaque:
		return a.Opaque == b.Opaque
	}
	return true
}

// Same reports whether r and other are one record, which one of them may only declare.
func (r *Record) Same(other *Record) bool {
	return r == other || r.Forward == other || other.Forward == r
}
