package types

// basic holds the one type of each kind up to LongDouble, and the vectors of each.
var basic = func() (all *[LongDouble + 1][len(laneCounts)]Type) {
	all = new([LongDouble + 1][len(laneCounts)]Type)
	for kind := range all {
		all[kind][0].Kind = Kind(kind)
		for i := 1; i < len(laneCounts); i++ {
			vector := &all[kind][i]
			vector.Kind, vector.Elem, vector.Len = Vector, &all[kind][0], laneCounts[i]
		}
	}
	return all
}()

var laneCounts = [...]int64{1, 2, 3, 4, 8, 16}

// Basic returns Unknown, Void or a scalar arithmetic type.
func Basic(kind Kind) *Type { return &basic[kind][0] }

// VectorOf returns the vector of so many lanes of a scalar kind. One lane gives the scalar itself.
func VectorOf(lane Kind, lanes int64) *Type {
	for i, count := range laneCounts {
		if count == lanes {
			return &basic[lane][i]
		}
	}
	return &Type{Kind: Vector, Elem: Basic(lane), Len: lanes}
}

// ArrayOf returns the array of length elements, which may be UnknownLen.
func ArrayOf(elem *Type, length int64) *Type {
	array := &Type{Kind: Array, Elem: elem.Bare(), Len: length}
	return array.With(elem.Qualifiers)
}

// PointerTo returns the pointer to elem, whose Space is the space pointed into.
func PointerTo(elem *Type) *Type {
	if pointer := elem.pointer.Load(); pointer != nil {
		return pointer
	}
	elem.pointer.CompareAndSwap(nil, &Type{Kind: Pointer, Elem: elem})
	return elem.pointer.Load()
}

// Bare returns t without qualifiers.
func (t *Type) Bare() *Type {
	if t.bare != nil {
		return t.bare
	}
	return t
}

// With returns t with exactly these qualifiers. Variants are kept, so that typing an lvalue allocates nothing.
func (t *Type) With(q Qualifiers) *Type {
	if t.Qualifiers == q {
		return t
	}
	bare := t.Bare()
	if q == (Qualifiers{}) {
		return bare
	}
	first := bare.variants.Load()
	for v := first; v != nil; v = v.sibling {
		if v.Qualifiers == q {
			return v
		}
	}
	v := bare.Clone()
	v.Qualifiers, v.bare, v.sibling = q, bare, first
	if v.Kind == Array {
		v.Elem = v.Elem.With(q)
	}
	bare.variants.CompareAndSwap(first, v) // losing the race only costs the next caller an allocation
	return v
}

// In returns t in another address space.
func (t *Type) In(space Space) *Type {
	q := t.Qualifiers
	q.Space = space
	return t.With(q)
}

// Clone returns a fresh unqualified copy of t, which the caller may adjust before anyone else sees it.
func (t *Type) Clone() *Type {
	t = t.Bare()
	return &Type{
		Kind: t.Kind, AddressSized: t.AddressSized, Unbounded: t.Unbounded, Elem: t.Elem, Len: t.Len, Record: t.Record,
		Signature: t.Signature, Opaque: t.Opaque, Alias: t.Alias, Aligned: t.Aligned, Loose: t.Loose,
	}
}

// Named returns t as written through a typedef.
func (t *Type) Named(alias string) *Type {
	named := t.Clone()
	named.Alias = alias
	return named.With(t.Qualifiers)
}

// Decay returns the pointer that an array becomes when used as a value, and any other type itself.
func (t *Type) Decay() *Type {
	if t.Kind == Array {
		return PointerTo(t.Elem)
	}
	return t
}
