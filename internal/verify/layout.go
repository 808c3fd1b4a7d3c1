package verify

import (
	"encoding/binary"
	"fmt"
	"math"
	"strconv"

	"github.com/x448/float16"

	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/internal/config"
)

// A layout lists the numbers that make up a type. Padding belongs to none.
type layout struct {
	size  int
	cells []cell
}

// A cell is one number within a value. Devices are taken to be little-endian.
type cell struct {
	offset, size int
	kind         types.Kind
	lane, lanes  int    // lanes is 0 outside a vector
	name         string // of the member, unless it is an element of an array
}

func layoutOf(t *types.Type) (*layout, error) {
	t = t.Resolved()
	size, known := t.Size()
	if !known || size == 0 || size > mostBytes {
		return nil, &unsupportedError{fmt.Sprintf("'%s' has no size that it can fill", t.Bare())}
	}
	l := &layout{size: int(size)}
	return l, l.add(t, cell{})
}

func (l *layout) add(t *types.Type, at cell) error {
	switch t = t.Resolved(); {
	case t.IsArithmetic() && t.Kind != types.LongDouble:
		size, _ := t.Size()
		at.size, at.kind = int(min(size, 8)), t.Kind
		l.cells = append(l.cells, at)
	case t.Kind == types.Atomic:
		return l.add(t.Elem, at)
	case t.Kind == types.Vector || t.Kind == types.Array:
		stride, _ := t.Elem.Size()
		for i := range int(t.Len) {
			element := cell{offset: at.offset + i*int(stride)}
			if t.Kind == types.Vector {
				element.lane, element.lanes, element.name = i, int(t.Len), at.name
			}
			if err := l.add(t.Elem, element); err != nil {
				return err
			}
		}
	case t.IsRecord():
		for i, field := range t.Record.Fields {
			if t.Kind == types.Union && i > 0 {
				break
			}
			member := cell{offset: at.offset + int(field.Offset)}
			if field.Name != 0 {
				member.name = field.Name.String()
			}
			if err := l.add(field.Type, member); err != nil {
				return err
			}
		}
	default:
		return &unsupportedError{fmt.Sprintf("it holds a '%s'", t.Bare())}
	}
	return nil
}

// member spells the end of the way to c, such as ".colour.s3".
func (c cell) member() (path string) {
	if c.name != "" {
		path = "." + c.name
	}
	if c.lanes > 0 {
		path += fmt.Sprintf(".s%x", c.lane)
	}
	return path
}

func (c cell) isInteger() bool { return c.kind < types.Half || c.kind == types.Enum }

func (c cell) isSigned() bool { return c.kind == types.Enum || !types.Basic(c.kind).IsUnsigned() }

func (c cell) bits(data []byte) uint64 {
	var word [8]byte
	copy(word[:], data[c.offset:c.offset+c.size])
	return binary.LittleEndian.Uint64(word[:])
}

func (c cell) setBits(data []byte, bits uint64) {
	var word [8]byte
	binary.LittleEndian.PutUint64(word[:], bits)
	copy(data[c.offset:c.offset+c.size], word[:])
}

func (c cell) signed(data []byte) int64 {
	unused := 64 - 8*c.size
	return int64(c.bits(data)<<unused) >> unused
}

func (c cell) get(data []byte) float64 {
	switch bits := c.bits(data); {
	case c.kind == types.Half:
		return float64(float16.Frombits(uint16(bits)).Float32())
	case c.kind == types.Float:
		return float64(math.Float32frombits(uint32(bits)))
	case c.kind == types.Double:
		return math.Float64frombits(bits)
	case c.isSigned():
		return float64(c.signed(data))
	default:
		return float64(bits)
	}
}

func (c cell) set(data []byte, value float64) {
	switch c.kind {
	case types.Half:
		c.setBits(data, uint64(float16.Fromfloat32(float32(value)).Bits()))
	case types.Float:
		c.setBits(data, uint64(math.Float32bits(float32(value))))
	case types.Double:
		c.setBits(data, math.Float64bits(value))
	case types.Bool:
		c.setBits(data, uint64(value)&1)
	default:
		c.setBits(data, uint64(int64(value)))
	}
}

// setExactly stores a number from the settings, and refuses one that an integer cannot hold.
func (c cell) setExactly(data []byte, number config.Number) error {
	if !c.isInteger() {
		c.set(data, number.Float)
		return nil
	}
	c.setBits(data, uint64(number.Int))
	if !number.IsInt || c.signed(data) != number.Int && c.bits(data) != uint64(number.Int) {
		return fmt.Errorf("%v does not fit an integer of %d bits", number.Float, 8*c.size)
	}
	return nil
}

func (c cell) format(data []byte) string {
	switch {
	case !c.isInteger():
		return strconv.FormatFloat(c.get(data), 'g', 6, 64)
	case c.isSigned():
		return strconv.FormatInt(c.signed(data), 10)
	}
	return strconv.FormatUint(c.bits(data), 10)
}
