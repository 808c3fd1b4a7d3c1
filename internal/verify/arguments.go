package verify

import (
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/internal/config"
	"github.com/cllint/cllint/internal/device"
)

// largestDatum bounds the integers in invented buffers, which may serve as indices, counts, steps and divisors.
const largestDatum = 15

// An unsupportedError names a type of which no value can be made.
type unsupportedError struct{ what string }

func (e *unsupportedError) Error() string { return e.what }

// makeArg makes one argument. The kernel's indices seem to go up to reach.
func (p *Plan) makeArg(i int, given config.Arg, reach float64) (err error) {
	param, arg := p.kernel.params[i], &p.Args[i]
	t, count := param.Type, 1
	switch t.Kind {
	case types.Sampler:
		arg.Kind = device.Sampler
		return nil
	case types.Image:
		if t, err = p.shapeImage(arg, param, given); err != nil {
			return err
		}
		count = product(arg.Shape.Size[:])
	case types.Pointer:
		if t = t.Elem; t.Kind == types.Void {
			t = types.Basic(types.UChar).With(t.Qualifiers)
		}
	}
	if given.Length > 0 && param.Type.Kind != types.Pointer || given.Size != nil && param.Type.Kind != types.Image {
		return errors.New("length is for pointers, and size for images")
	}
	l, err := layoutOf(t)
	if err != nil {
		return err
	}
	if param.Type.Kind == types.Pointer {
		if count, err = p.sizeBuffer(arg, t, l, given, reach); err != nil {
			return err
		}
	}
	if float64(count)*float64(l.size) > maxBufferBytes {
		return fmt.Errorf("it is over the limit of %d MiB", maxBufferBytes>>20)
	}
	if arg.Kind == device.LocalBuffer {
		arg.Size, p.Complete = count*l.size, p.Complete && given.Length > 0
		return nil
	}
	p.layouts[i], arg.Data = l, make([]byte, count*l.size)
	if err := p.fill(arg, param, l, given); err != nil {
		return err
	}
	// What a buffer of floats or an image holds seldom decides where a kernel reads and writes, but integers do.
	sized := given.Length > 0 || given.Size != nil || arg.Kind == device.Value
	filled := given.Values != nil || given.Range != nil || arg.Kind != device.Value && !slices.ContainsFunc(l.cells, cell.isInteger)
	p.Complete = p.Complete && sized && filled
	return nil
}

// shapeImage returns the type of a texel.
func (p *Plan) shapeImage(arg *device.Arg, param *ast.Object, given config.Arg) (*types.Type, error) {
	rank := map[string]int{"image1d_t": 1, "image1d_array_t": 2, "image2d_t": 2, "image2d_array_t": 3, "image3d_t": 3}[param.Type.Opaque]
	if rank == 0 {
		return nil, &unsupportedError{param.Type.Opaque}
	} else if given.Size != nil && len(given.Size) != rank {
		return nil, fmt.Errorf("the size of an %s takes %d numbers", param.Type.Opaque, rank)
	}
	channel := cmp.Or(p.kernel.uses[param].channel, 'f')
	arg.Kind, arg.Shape = device.Image, device.Shape{Type: param.Type.Opaque, Channel: channel, Size: [3]int{1, 1, 1}}
	arg.Output = param.Type.Access == types.WriteOnly || param.Type.Access == types.ReadWrite
	for d := range rank {
		// Twice the launch in the plane, for kernels that shrink or enlarge a picture.
		arg.Shape.Size[d] = max(2, min(p.extent(d), 512)*[]int{2, 2, 1}[d])
	}
	if rank == 3 && len(p.Global) < 3 {
		arg.Shape.Size[2] = 4
	}
	copy(arg.Shape.Size[:], given.Size)
	return types.VectorOf(map[byte]types.Kind{'f': types.Float, 'i': types.Int, 'u': types.UInt}[channel], 4), nil
}

// sizeBuffer returns the number of elements.
func (p *Plan) sizeBuffer(arg *device.Arg, element *types.Type, l *layout, given config.Arg, reach float64) (count int, err error) {
	sharing := 0
	for _, param := range p.kernel.params {
		if param.Type.Kind == types.Pointer && param.Type.Elem.Space == element.Space {
			sharing++
		}
	}
	items := product(p.Global)
	switch element.Space {
	case types.Local:
		arg.Kind, count = device.LocalBuffer, localBytes/sharing/l.size
	case types.Constant:
		arg.Kind, count = device.ConstantBuffer, constantBytes/sharing/l.size
	case types.Global:
		arg.Kind, arg.Output = device.GlobalBuffer, !element.Const
		// Large elements are records, of which a work-item has one or all share one.
		least := min(max(leastElements, 4*items), max(items, (256<<10)/l.size))
		if reach > 4*mostBytes/float64(l.size) {
			reach = 0 // more likely a poor guess than the truth
		}
		count = int(min(max(float64(least), reach+largestDatum, float64(p.options.BufferBytes)/float64(l.size)), float64(mostBytes/l.size)))
		if count = max(count, min(items, maxBufferBytes/l.size)); p.options.Style == Tight {
			count = items
		}
	default:
		return 0, &unsupportedError{"a pointer into no known address space"}
	}
	return cmp.Or(given.Length, max(count, 1)), nil
}

// extent returns the size of the data in a dimension.
func (p *Plan) extent(d int) int {
	if d < len(p.Global) && p.Global[d] >= 8 {
		return p.Global[d]
	}
	return 16
}

func (p *Plan) fill(arg *device.Arg, param *ast.Object, l *layout, given config.Arg) error {
	random := rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(param.Name.String()))), uint64(param.Slot)))
	if arg.Kind == device.Value && len(given.Values) > len(l.cells) {
		return fmt.Errorf("there are %d values for %d places", len(given.Values), len(l.cells))
	}
	// A parameter or a struct's member has a meaning of its own, and so the same value in every element.
	fixed := make([]*float64, len(l.cells))
	for i, c := range l.cells {
		if arg.Kind == device.Value && c.name == "" {
			fixed[i] = new(p.scalar(c, param.Name.String(), p.kernel.uses[param]))
		} else if c.name != "" && (arg.Kind == device.Value || c.isInteger() && roleByName(c.name) != setting) {
			fixed[i] = new(p.scalar(c, c.name, &use{advances: p.kernel.uses[param].advances}))
		}
	}
	n := 0
	for data := arg.Data; len(data) > 0; data = data[l.size:] {
		for i, c := range l.cells {
			switch {
			case given.Values != nil:
				if err := c.setExactly(data, given.Values[n%len(given.Values)]); err != nil {
					return err
				}
			case given.Range != nil && c.isInteger():
				c.set(data, math.Floor(given.Range[0]+random.Float64()*(given.Range[1]-given.Range[0]+1)))
			case given.Range != nil:
				c.set(data, given.Range[0]+random.Float64()*(given.Range[1]-given.Range[0]))
			case fixed[i] != nil:
				c.set(data, *fixed[i])
			case len(data) == l.size && len(arg.Data) > l.size && c.isInteger():
				// The last element stays 0, which ends a scan for a terminator.
			default:
				c.set(data, p.datum(c, random, p.kernel.uses[param]))
			}
			n++
		}
	}
	if arg.Kind == device.Value {
		for _, c := range l.cells {
			p.scalars[param] = max(p.scalars[param], math.Abs(c.get(arg.Data)))
		}
		if param.Type.IsInteger() {
			p.counts = append(p.counts, param.Name.String()+"="+l.cells[0].format(arg.Data))
		}
	}
	return nil
}

// datum invents one number of a buffer or image.
func (p *Plan) datum(c cell, random *rand.Rand, u *use) float64 {
	switch varied := p.options.Style == Varied && !u.advances; {
	case varied && random.IntN(4) == 0:
		return 0
	case varied:
		return math.Ldexp(random.Float64()*2-1, random.IntN(12))
	case !c.isInteger():
		return float64(16+random.IntN(224)) / 256 // exact in every format
	case p.options.Style == Modest:
		return 1
	}
	return float64(1 + random.IntN(largestDatum))
}

// scalar invents a parameter or a member.
func (p *Plan) scalar(c cell, name string, u *use) float64 {
	style, r := p.options.Style, roleOf(name, u)
	if !c.isInteger() {
		switch {
		case u.shrinks:
			return 0.5
		case u.advances:
			return 1.5
		case r == start:
			return 0.125
		case r.isCount():
			return 4
		}
		return 0.75
	}
	if c.kind == types.Bool || c.kind == types.Enum {
		r = multiplier
	}
	value := 2
	switch {
	case r == total:
		value = product(p.Global)
	case r.isCount():
		value = p.extent(int(r-width) + c.lane%2)
	case r == groupSize:
		value = slices.Max(p.Local)
	case u.advances:
	case r == start, style == Modest && r != multiplier:
		value = 0
	case r != setting:
		value = 1
	}
	if (style == Ragged || style == Narrow) && r.isCount() && !u.exact && value > shortfall {
		value -= shortfall
	}
	return min(float64(value), math.Exp2(float64(8*c.size-1))-1)
}
