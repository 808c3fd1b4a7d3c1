package check

import (
	"math/bits"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/types"
)

// numericAttributes are those whose arguments are positive integer constants.
var numericAttributes = [...]struct {
	name        string
	least, most int
}{
	{"aligned", 0, 1}, {"ext_vector_type", 1, 1}, {"vector_size", 1, 1}, {"reqd_work_group_size", 3, 3},
	{"work_group_size_hint", 3, 3}, {"intel_reqd_sub_group_size", 1, 1}, {"opencl_unroll_hint", 0, 1},
}

// attributes checks the arguments of attributes.
func (c *checker) attributes(list []*ast.Attribute) {
	for _, a := range list {
		c.attribute(a)
	}
}

func (c *checker) attribute(a *ast.Attribute) {
	for _, numeric := range numericAttributes {
		if !a.Is(numeric.name) {
			continue
		}
		hosted := false
		for _, arg := range a.Args {
			c.attributeNumber(a, arg)
			hosted = hosted || isHostMacro(arg)
		}
		if n := len(a.Args); n > numeric.most || n < numeric.least && !hosted {
			c.errorf(a, "the attribute %s takes %s, and has %d", a.Name, plural(int64(numeric.most), "argument"), n)
		}
		return
	}
	if a.Is("vec_type_hint") && len(a.Args) == 1 {
		_, isType := a.Args[0].(*ast.TypeName)
		if t := c.operand(a.Args[0]); t.Kind != types.Unknown && (!isType || !t.Lane().IsArithmetic() || t.Kind == types.Bool) {
			c.errorf(a.Args[0], "the attribute %s takes a scalar or vector type, such as 'float4'", a.Name)
		}
		return
	}
	for _, arg := range a.Args {
		c.uninterpreted(arg)
	}
}

func (c *checker) attributeNumber(a *ast.Attribute, arg ast.Expr) {
	if _, isType := arg.(*ast.TypeName); isType && a.Is("aligned") {
		c.operand(arg)
		return
	}
	switch n, known := c.integerConstant(arg, "the argument of '"+a.Name.String()+"'"); {
	case !known:
	case a.Is("aligned") && (n < 0 || bits.OnesCount64(uint64(n)) > 1 || n == 0 && a.Name.String() != "_Alignas"):
		c.errorf(arg, "an alignment must be a power of 2, and %d is not", n)
	case n <= 0 && !a.Is("aligned"):
		c.errorf(arg, "the argument of %s must be greater than 0", a.Name)
	}
}

// uninterpreted types an argument whose words may mean something only to whatever takes it, as in endian(host).
func (c *checker) uninterpreted(x ast.Expr) {
	assumed, seen := len(c.info.Assumed), len(c.seen.entries)
	c.quiet++
	c.operand(x)
	c.quiet--
	c.info.Assumed = c.info.Assumed[:assumed]
	c.seen.truncate(seen)
}

const (
	// defaultAlignment is that of a bare aligned attribute in clang.
	defaultAlignment = 16
	maxAlignment     = 1 << 32
	maxLanes         = 1 << 16
)

// placementOf reads packed and aligned from checked attributes.
func placementOf(lists ...[]*ast.Attribute) (p types.Placement) {
	for _, list := range lists {
		for _, a := range list {
			if a.Is("packed") {
				p.Packed = true
			} else if a.Is("aligned") && p.Aligned != types.UnknownAlign {
				if align := alignmentOf(a); align == types.UnknownAlign || align > p.Aligned {
					p.Aligned = align
				}
			}
		}
	}
	return p
}

func alignmentOf(a *ast.Attribute) int64 {
	if len(a.Args) == 0 {
		return defaultAlignment
	}
	align, known := IntValue(a.Args[0])
	if name, isType := a.Args[0].(*ast.TypeName); isType {
		align, known = name.Type().Align()
	}
	if !known || align < 0 || align > maxAlignment {
		return types.UnknownAlign
	}
	return align
}

// retype applies the checked attributes that make another type of t.
func (c *checker) retype(t *types.Type, list []*ast.Attribute) *types.Type {
	for _, a := range list {
		switch {
		case a.Is("ext_vector_type"), a.Is("vector_size"):
			t = c.vectorType(t, a).With(t.Qualifiers)
		case a.Is("mode"):
			t = unknown.With(t.Qualifiers)
		case a.Is("address_space"):
			t = t.In(types.UnknownSpace) // the numbers differ between devices
		case a.Is("opencl_global"):
			t = t.In(types.Global)
		case a.Is("opencl_local"):
			t = t.In(types.Local)
		case a.Is("opencl_constant"):
			t = t.In(types.Constant)
		case a.Is("opencl_private"):
			t = t.In(types.Private)
		case a.Is("opencl_generic"):
			t = t.In(types.Generic)
		}
	}
	return t
}

func (c *checker) vectorType(lane *types.Type, a *ast.Attribute) *types.Type {
	if len(a.Args) != 1 || lane.Kind == types.Unknown {
		return unknown
	}
	if !lane.IsArithmetic() || lane.Kind == types.Bool {
		return c.invalid(a, a.Name.Pos, "a vector cannot have lanes of type %s", lane)
	}
	lanes, known := IntValue(a.Args[0])
	if size, _ := types.Basic(arithmeticKind(lane)).Size(); known && a.Is("vector_size") {
		if lanes%size != 0 {
			return c.invalid(a, a.Name.Pos, "%d bytes do not hold a whole number of %s lanes", lanes, lane)
		}
		lanes /= size
	}
	if !known || lanes <= 1 || lanes > maxLanes {
		return unknown
	}
	vector := types.VectorOf(arithmeticKind(lane), lanes).Clone()
	vector.Loose = a.Is("vector_size")
	return vector
}
