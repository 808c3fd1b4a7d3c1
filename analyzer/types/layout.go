package types

import "math"

// MaxSize is the size in bytes of the largest object. It keeps offsets in bits from overflowing.
const MaxSize = math.MaxInt64 >> 5

const pointerSize = 8

// scalarSizes follows the specification, which reserves long long and long double as 128-bit types.
var scalarSizes = [LongDouble + 1]int64{
	Bool: 1, Char: 1, UChar: 1, Short: 2, UShort: 2, Int: 4, UInt: 4, Long: 8, ULong: 8, LongLong: 16, ULongLong: 16,
	Half: 2, Float: 4, Double: 8, LongDouble: 16,
}

// Size returns sizeof(t) on a 64-bit device, unless it depends on something unknown or t is incomplete.
func (t *Type) Size() (bytes int64, known bool) {
	switch t.Kind {
	case Enum, Struct, Union:
		return t.Record.Size, t.Record.Sized
	case Pointer, Block:
		return pointerSize, true
	case Atomic:
		return t.Elem.Size()
	case Vector:
		lane, known := t.Elem.Size()
		bytes = lane
		for known && bytes < lane*t.Len { // three lanes take the room of four
			bytes *= 2
		}
		return bytes, known
	case Array:
		elem, known := t.Elem.Size()
		if !known || t.Len < 0 || elem > 0 && t.Len > MaxSize/elem {
			return 0, false
		}
		return elem * t.Len, true
	}
	if t.Kind < Bool || t.Kind > LongDouble {
		return 0, false
	}
	return scalarSizes[t.Kind], true
}

// Align returns the alignment of t in bytes, unless it depends on something unknown or t is incomplete.
func (t *Type) Align() (bytes int64, known bool) {
	switch {
	case t.Aligned != 0:
		return max(t.Aligned, 0), t.Aligned > 0
	case t.Record != nil:
		return t.Record.Align, t.Record.Sized
	case t.Kind == Array:
		return t.Elem.Align()
	}
	return t.Size()
}

// UnknownAlign stands for the value of an aligned attribute that the host supplies.
const UnknownAlign = -1

// A Placement holds the attributes that move a member or pad a record.
type Placement struct {
	Packed  bool
	Aligned int64 // or 0, or UnknownAlign
}

// NoBits is the width of a member that is not a bit-field.
const NoBits = -1

// A Layout places the members of a struct or union one after another, as the System V rules that clang follows do.
type Layout struct {
	Union bool
	// Pack is the #pragma pack in force, or 0.
	Pack int64
	// Placement holds the record's own attributes.
	Placement
	// Unknown is set once anything that the layout depends on is not known.
	Unknown bool

	end   int64 // in bits
	align int64
}

// Place sets the offset of the next member, which is a bit-field unless width is NoBits.
func (l *Layout) Place(field *Field, own Placement, width int64) {
	size, sized := field.Type.Size()
	natural, aligned := field.Type.Align()
	if !sized && !field.Type.Unbounded || !aligned || own.Aligned < 0 {
		l.Unknown = true
		return
	}
	packed := l.Packed || own.Packed
	align := natural
	if packed && (width == NoBits || l.Pack == 0) {
		align = 1
	}
	align = l.capped(max(align, own.Aligned))
	start := l.end
	if l.Union {
		start = 0
	}
	switch {
	case width == NoBits:
		start = roundUp(start, align*8)
	case width == 0:
		start = roundUp(start, natural*8)
	case !packed && l.Pack == 0 && start%(align*8)+width > size*8:
		start = roundUp(start, align*8)
	case own.Aligned > 0 && own.Aligned == l.capped(own.Aligned):
		start = roundUp(start, own.Aligned*8)
	}
	if width == NoBits || field.Name != 0 { // an unnamed bit-field is only padding
		l.align = max(l.align, align)
	}
	if width == NoBits {
		width = size * 8
	}
	field.Offset, l.end = start/8, max(l.end, start+width)
	if l.end/8 > MaxSize {
		l.Unknown, l.end = true, 0
	}
}

func (l *Layout) capped(align int64) int64 {
	if l.Pack > 0 {
		return min(align, l.Pack)
	}
	return align
}

// Finish gives the record its size and alignment.
func (l *Layout) Finish(record *Record) {
	if l.Unknown || l.Aligned < 0 {
		return
	}
	record.Align = max(l.align, l.Aligned, 1)
	record.Size, record.Sized = roundUp(l.end, record.Align*8)/8, true
}

func roundUp(n, multiple int64) int64 { return (n + multiple - 1) / multiple * multiple }
