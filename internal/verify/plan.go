package verify

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math/bits"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/internal/config"
	"github.com/cllint/cllint/internal/device"
	"github.com/cllint/cllint/internal/spell"
)

// A Style is a way to invent a launch.
type Style uint8

// The styles. Only the first two are meant to suit a kernel; the others look for the inputs on which a fault shows.
const (
	// Usual makes counts equal to the launch size, other integers small and positive, and buffers roomy.
	Usual Style = iota
	// Modest makes settings and offsets as small as they may be, and fills buffers of integers with ones.
	Modest
	// Ragged leaves the counts a little short of the launch size, as a host does that rounds it up.
	Ragged
	// Wide has larger work-groups.
	Wide
	// Narrow is Ragged with small work-groups.
	Narrow
	// Varied fills buffers with numbers of both signs and all sizes, and zeros.
	Varied
	// Tight gives buffers one element for each work-item.
	Tight
	// Timed has enough work-items to be worth timing.
	Timed
)

const (
	guardBytes = 256 << 10
	// leastElements and mostBytes bound an invented buffer.
	leastElements = 4 << 10
	mostBytes     = 16 << 20
	// maxBufferBytes and maxItems bound what the settings may ask for.
	maxBufferBytes = 256 << 20
	maxItems       = 1 << 30
	// localBytes and constantBytes are shared among the arguments in those spaces. They are half of what every
	// full-profile device has, which leaves room for the kernel's own variables.
	localBytes    = 16 << 10
	constantBytes = 32 << 10
	// shortfall is how far a Ragged count lies below the launch size.
	shortfall = 3
)

// PlanOptions steer the making of a plan. The zero value will do.
type PlanOptions struct {
	Style Style
	// Given is what the user's settings say of the kernel, and overrides what would be invented.
	Given config.Launch
	// MaxWorkGroup and MaxWorkItems are the least limits among the devices that will run it, or zero.
	MaxWorkGroup int
	MaxWorkItems [3]int
	// BufferBytes is the least size of an invented __global buffer.
	BufferBytes int64
}

// A Plan is a launch with seeded arguments: the same kernel and options always give the same one.
type Plan struct {
	device.Launch
	// Complete says that the user gave the launch size and every argument, so that nothing was invented.
	Complete bool

	kernel  *Kernel
	options PlanOptions
	layouts []*layout               // of each argument's elements
	scalars map[*ast.Object]float64 // the magnitude of each argument that is passed by value
	counts  []string                // the integer arguments, as "n=128"
}

// A SettingsError is a mistake in what the user's settings say of a kernel.
type SettingsError struct{ error }

// Plan makes a launch. An error says why none can be made.
func (k *Kernel) Plan(options PlanOptions) (*Plan, error) {
	p := &Plan{kernel: k, options: options, layouts: make([]*layout, len(k.params)), scalars: map[*ast.Object]float64{}}
	p.Launch = device.Launch{Kernel: k.Name, Guard: guardBytes, Args: make([]device.Arg, len(k.params))}
	if k.Decl.Function.Type.Signature.Open {
		return nil, errors.New("the host supplies some of its parameters")
	}
	blame := func(err error) error { return SettingsError{fmt.Errorf("[kernels.%s]: %w", k.Name, err)} }
	if err := cmp.Or(p.checkNames(), p.chooseSizes()); err != nil {
		return nil, blame(err)
	}
	p.Complete = len(options.Given.GlobalSize) > 0 && (!k.cooperates || p.sizeIsStated())

	// The buffers' sizes follow from the values.
	var reach map[*ast.Object]float64
	for _, byValue := range []bool{true, false} {
		for i, param := range k.params {
			if (param.Type.Kind != types.Pointer) != byValue {
				continue
			}
			given, err := config.ParseArg(options.Given.Args[param.Name.String()])
			if err == nil {
				err = p.makeArg(i, given, reach[param])
			}
			if unsupported := new(unsupportedError); errors.As(err, &unsupported) {
				return nil, fmt.Errorf("cllint cannot make its argument '%s' (%w)", param.Name, err)
			} else if err != nil {
				return nil, blame(fmt.Errorf("%s: %w", param.Name, err))
			}
		}
		if byValue {
			reach = newEstimator(k, p).reach()
		}
	}
	return p, nil
}

func (p *Plan) checkNames() error {
	var names []string
	for _, param := range p.kernel.params {
		names = append(names, param.Name.String())
	}
	for _, name := range slices.Sorted(maps.Keys(p.options.Given.Args)) {
		if !slices.Contains(names, name) {
			return fmt.Errorf("the kernel has no parameter %q; %s", name, spell.Hint(name, names, "it has "+cmp.Or(strings.Join(names, ", "), "none")))
		}
	}
	return nil
}

// statedSize returns the work-group size that the kernel or the settings state, or nil.
func (p *Plan) statedSize() []int {
	k := p.kernel
	switch {
	case k.Required[0] > 0:
		return k.Required[:]
	case len(p.options.Given.LocalSize) > 0:
		return p.options.Given.LocalSize
	case k.settings.LocalSize[0] > 0:
		return k.settings.LocalSize[:]
	}
	return nil
}

func (p *Plan) sizeIsStated() bool { return p.statedSize() != nil }

func (p *Plan) chooseSizes() error {
	k, given, stated := p.kernel, p.options.Given, p.statedSize()
	rank := max(1, bits.Len8(uint8(k.globalID|k.groupID|k.localID)), len(given.GlobalSize))
	for d, size := range stated {
		if size > 1 {
			rank = max(rank, d+1)
		}
	}
	sizeIn := func(sizes []int, d int) int {
		if d < len(sizes) {
			return max(sizes[d], 1)
		}
		return 1
	}
	p.Global, p.Local = make([]int, rank), make([]int, rank)
	if stated == nil {
		p.inventLocalSize()
	}
	for d := range rank {
		if stated != nil {
			p.Local[d] = sizeIn(stated, d)
		}
		if len(given.LocalSize) > 0 && sizeIn(given.LocalSize, d) != p.Local[d] {
			return fmt.Errorf("local-size must be %s, which the kernel requires", formatSize(k.Required[:]))
		}
		p.Global[d] = p.Local[d]
		switch {
		case len(given.GlobalSize) > 0:
			p.Global[d] = sizeIn(given.GlobalSize, d)
			for stated == nil && p.Global[d]%p.Local[d] != 0 {
				p.Local[d]--
			}
			if p.Global[d]%p.Local[d] != 0 {
				return fmt.Errorf("global-size must be a multiple of the work-group size, %s", formatSize(stated))
			}
		case !(k.globalID | k.groupID).has(d): // a second group would repeat the first
		case k.cooperates && k.localID.has(d) && k.groupID != 0 && !k.groupID.has(d): // one group takes a whole row
		case p.options.Style == Timed:
			p.Global[d] *= max(2, []int{1 << 16, 256, 32}[rank-1]/p.Local[d])
		default:
			p.Global[d] *= max(2, 8/p.Local[d])
		}
	}
	if items := float64(sizeIn(p.Global, 0)) * float64(sizeIn(p.Global, 1)) * float64(sizeIn(p.Global, 2)); items > maxItems && len(given.GlobalSize) > 0 {
		return fmt.Errorf("global-size is over the limit of %d work-items", maxItems)
	}
	return nil
}

func (p *Plan) inventLocalSize() {
	k, varying := p.kernel, p.kernel.globalID|p.kernel.localID
	if k.cooperates && k.localID != 0 {
		varying = k.localID // work-items that it cannot tell apart would share one place in __local memory
	}
	sides := []int{1, 64, 8, 4}
	switch p.options.Style {
	case Wide:
		sides = []int{1, 256, 16, 8}
	case Narrow:
		sides = []int{1, 8, 4, 2}
	}
	for d := range p.Local {
		switch {
		case !varying.has(d):
			p.Local[d] = 1
		case k.localLength[d] > 0 && p.options.Style != Narrow: // a tile may have a halo or padding
			p.Local[d] = 1 << (bits.Len(uint(k.localLength[d])) - 1)
		default:
			p.Local[d] = sides[bits.OnesCount8(uint8(varying))]
		}
		p.Local[d] = min(p.Local[d], cmp.Or(p.options.MaxWorkItems[d], maxItems))
	}
	for product(p.Local) > cmp.Or(p.options.MaxWorkGroup, 256) {
		p.Local[slices.Index(p.Local, slices.Max(p.Local))] /= 2
	}
}

func product(sizes []int) int {
	n := 1
	for _, size := range sizes {
		n = min(n*size, maxItems)
	}
	return n
}

func formatSize(sizes []int) string {
	parts := make([]string, len(sizes))
	for i, size := range sizes {
		parts[i] = strconv.Itoa(size)
	}
	return strings.Join(parts, "x")
}

// String describes the launch, such as "128 work-items in groups of 64, n=125".
func (p *Plan) String() string {
	const most = 6
	parts := append([]string{formatSize(p.Global) + " work-items in groups of " + formatSize(p.Local)}, p.counts...)
	if len(parts) > most {
		parts = append(parts[:most], "...")
	}
	return strings.Join(parts, ", ")
}

// bytes returns the size of all arguments.
func (p *Plan) bytes() (total int) {
	for _, arg := range p.Args {
		total += len(arg.Data)
	}
	return total
}

// Equal reports whether two plans make the same launch.
func (p *Plan) Equal(other *Plan) bool { return reflect.DeepEqual(p.Launch, other.Launch) }
