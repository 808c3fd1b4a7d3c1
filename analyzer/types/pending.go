package types

// Size returns sizeof(t) on a 64-bit device, unless it depends on something unknown or t is incomplete.
func (t *Type) Size() (bytes int64, known bool) { panic("pending") }

// Align returns the alignment of t in bytes, unless it depends on something unknown or t is incomplete.
func (t *Type) Align() (bytes int64, known bool) { panic("pending") }

// String spells t as a user would, through its typedef name if it has one.
func (t *Type) String() string { panic("pending") }

// String returns the keyword, such as "__global".
func (s Space) String() string { panic("pending") }

// Identical reports whether a and b are the same type, apart from their own qualifiers and typedef names.
func Identical(a, b *Type) bool { panic("pending") }
