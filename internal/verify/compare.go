package verify

import (
	"bytes"
	"fmt"
	"math"

	"github.com/cllint/cllint/internal/device"
)

const (
	// Devices may round, fuse and approximate differently, so floats are equal within these tolerances.
	relativeTolerance = 1e-2
	absoluteTolerance = 1e-3
	// strayShare is the share of a buffer's results that may differ in a kernel that computes with floats, where one
	// rounding can send a work-item down another branch.
	strayShare = 0.1
)

// A Difference is how the outputs of two runs differ.
type Difference struct {
	Arg string
	// Count of the Written numbers differ. The first is in element Index, and is A in one run and B in the other.
	Count, Written, Index int
	A, B                  string
	// Member names the first one within its element, such as ".x" or ".s3", or is empty.
	Member string
	// SpareLanes says that all lie in lanes that sound kernels often leave unset: the fourth of a colour, or those that
	// an image of one channel would drop.
	SpareLanes bool
}

func (d *Difference) String() string {
	return fmt.Sprintf("%s[%d]%s is %s against %s, and %d of %d results differ", d.Arg, d.Index, d.Member, d.A, d.B, d.Count, d.Written)
}

// Compare returns the first output of the plan in which two successful runs differ by more than rounding, or nil.
func (p *Plan) Compare(a, b *device.Run) *Difference {
	for i, arg := range p.Args {
		if !arg.Output || bytes.Equal(a.Buffers[i].Data, b.Buffers[i].Data) {
			continue
		}
		l, d := p.layouts[i], &Difference{Arg: p.kernel.params[i].Name.String()}
		for at := 0; at < len(arg.Data); at += l.size {
			before, x, y := arg.Data[at:], a.Buffers[i].Data[at:], b.Buffers[i].Data[at:]
			for _, c := range l.cells {
				if c.bits(x) == c.bits(before) && c.bits(y) == c.bits(before) {
					continue
				}
				if d.Written++; p.differ(c, x, y) {
					if d.Count++; d.Count == 1 {
						d.Index, d.A, d.B = at/l.size, c.format(x), c.format(y)
						d.Member, d.SpareLanes = c.member(), true
					}
					d.SpareLanes = d.SpareLanes && (c.lanes == 4 && c.lane == 3 || arg.Kind == device.Image && c.lane > 0)
				}
			}
		}
		if d.Count > 0 && (!p.kernel.floats || float64(d.Count) > strayShare*float64(d.Written)) {
			return d
		}
	}
	return nil
}

func (p *Plan) differ(c cell, a, b []byte) bool {
	x, y := c.get(a), c.get(b)
	switch {
	case c.isInteger() && !p.kernel.floats:
		return c.bits(a) != c.bits(b)
	case c.isInteger():
		return math.Abs(x-y) > 1
	case math.IsNaN(x-y) || math.IsInf(x-y, 0):
		return false // invented inputs leave the domain of functions, where devices need not agree
	}
	return math.Abs(x-y) > absoluteTolerance+relativeTolerance*max(math.Abs(x), math.Abs(y))
}
