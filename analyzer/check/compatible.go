package check

import (
	"slices"

	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/types"
)

// compatible reports whether a and b may be the same type, apart from their own qualifiers. What is unknown matches
// anything. qualified compares the qualifiers of what pointers point to.
func compatible(a, b *types.Type, qualified func(a, b *types.Type) bool) bool {
	switch {
	case a == b, a.Kind == types.Unknown, b.Kind == types.Unknown:
		return true
	case a.Kind != b.Kind:
		return a.IsInteger() && b.IsInteger() && arithmeticKind(a) == arithmeticKind(b)
	}
	switch a.Kind {
	case types.Pointer:
		return qualified(a.Elem, b.Elem) && compatible(a.Elem, b.Elem, qualified)
	case types.Array:
		return (a.Len == b.Len || a.Len < 0 || b.Len < 0) && compatible(a.Elem, b.Elem, qualified)
	case types.Block, types.Pipe, types.Atomic:
		return compatible(a.Elem, b.Elem, qualified)
	case types.Function:
		x, y := a.Signature, b.Signature
		same := func(p, q *types.Type) bool { return compatible(p, q, qualified) && sameAccess(p, q) }
		return same(x.Result, y.Result) && (x.Open || y.Open || x.Variadic == y.Variadic && slices.EqualFunc(x.Params, y.Params, same))
	}
	return types.Identical(a, b)
}

func anyQualifiers(_, _ *types.Type) bool { return true }

// sameQualifiers reports whether two types may have the same qualifiers under some reading that the version allows.
func (c *checker) sameQualifiers(a, b *types.Type) bool {
	if a.Innermost().Kind == types.Unknown || b.Innermost().Kind == types.Unknown || a.Space == types.UnknownSpace || b.Space == types.UnknownSpace {
		return true
	}
	return a.Const == b.Const && a.Volatile == b.Volatile && sameSpace(a.Space, b.Space, c.Std)
}

func sameSpace(a, b types.Space, std target.Version) bool {
	if a == types.Unqualified {
		a, b = b, a
	}
	if a == b || a == types.UnknownSpace || b == types.UnknownSpace {
		return true
	}
	// Version 3.0 makes the generic space optional, so only 2.0 settles it.
	return b == types.Unqualified && (a == types.Private && std != target.CL20 || a == types.Generic)
}

// sameParams reports whether two signatures are one overload.
func sameParams(a, b *types.Signature) bool {
	return !a.Open && !b.Open && a.Variadic == b.Variadic && slices.EqualFunc(a.Params, b.Params, func(p, q *types.Type) bool {
		return types.Identical(p, q) && sameAccess(p, q)
	})
}

// sameAccess reports whether two images or pipes have the same access, which is read-only unless it is written.
func sameAccess(a, b *types.Type) bool {
	return a.Kind != b.Kind || a.Kind != types.Image && a.Kind != types.Pipe || a.Space == types.UnknownSpace || b.Space == types.UnknownSpace ||
		max(a.Access, types.ReadOnly) == max(b.Access, types.ReadOnly)
}

// hasUnknown reports whether any part of t that decides compatibility is unknown.
func hasUnknown(t *types.Type) bool {
	for t.Elem != nil {
		if t = t.Elem; t.Space == types.UnknownSpace {
			return true
		}
	}
	return t.Kind == types.Unknown || t.Kind == types.Function && (t.Signature.Open || slices.ContainsFunc(t.Signature.Params, hasUnknown))
}

// valueOf returns the type of the value that an expression of type t gives.
func valueOf(t *types.Type) *types.Type {
	switch t.Kind {
	case types.Unknown:
		return unknown
	case types.Array:
		return types.PointerTo(t.Elem)
	}
	return t.Bare()
}

// arithmeticKind returns the kind that holds the values of a scalar number.
func arithmeticKind(t *types.Type) types.Kind {
	if t.Kind != types.Enum {
		return t.Kind
	}
	if t.Record == nil || t.Record.Underlying == types.Unknown {
		return types.UInt
	}
	return t.Record.Underlying
}

func isUnsigned(t *types.Type) bool {
	return t.IsInteger() && types.Basic(arithmeticKind(t)).IsUnsigned()
}

func isPointerLike(t *types.Type) bool { return t.Kind == types.Pointer || t.Kind == types.Array }

// isScalar reports whether a value of type t can be tested against zero.
func isScalar(t *types.Type) bool {
	return t.IsArithmetic() || isPointerLike(t) || t.Kind == types.Block
}
