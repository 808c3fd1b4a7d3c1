package verify

import (
	"math/bits"
	"slices"
	"strings"
	"unicode"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/flow"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// An origin says what a value is computed from.
type origin struct {
	ids    dimensions
	params []*ast.Object // the kernel's
	memory bool          // something that it reads from a buffer or an image
}

func (o *origin) add(other origin) {
	o.ids, o.memory = o.ids|other.ids, o.memory || other.memory
	for _, param := range other.params {
		if !slices.Contains(o.params, param) {
			o.params = append(o.params, param)
		}
	}
}

func (k *Kernel) originOf(x ast.Node) (o origin) {
	loads := func(from ast.Expr) {
		if t := from.Type().Decay(); t.Kind == types.Pointer {
			o.memory = o.memory || t.Elem.Space == types.Global || t.Elem.Space == types.Constant
		}
	}
	ast.Inspect(x, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.Ident:
			o.add(k.originOfVariable(n.Object))
		case *ast.Index:
			loads(n.X)
		case *ast.Member:
			if n.Arrow {
				loads(n.X)
			}
		case *ast.Unary:
			if n.Op == token.Star {
				loads(n.X)
			}
		case *ast.Call:
			if name, d := idOf(n); strings.HasSuffix(name, "_id") {
				o.ids |= 1 << d
			} else if builtin := n.Builtin(); builtin != nil {
				o.memory = o.memory || slices.Contains([]builtins.Class{builtins.ImageRead, builtins.VectorLoad, builtins.Atomic}, builtin.Class)
			}
		}
		return true
	})
	return o
}

func (k *Kernel) originOfVariable(object *ast.Object) origin {
	o, known := k.origins[object]
	if known {
		return o
	}
	if k.uses[object] != nil {
		o.params = []*ast.Object{object}
	}
	k.origins[object] = o // what a definition in terms of itself sees
	for _, x := range slices.Concat(k.sources[object].Values, k.sources[object].Steps) {
		o.add(k.originOf(x))
	}
	k.origins[object] = o
	return o
}

// indexesByData reports whether some address in the kernel follows from what a buffer or an image holds.
func (k *Kernel) indexesByData() bool {
	for _, function := range k.functions {
		if slices.ContainsFunc(function.Info().Subscripts, func(index *ast.Index) bool { return k.originOf(index.Index).memory }) {
			return true
		}
	}
	return false
}

// A use is what a kernel does with one of its parameters.
type use struct {
	limits dimensions // the ids that it is compared with
	// advances says that a loop steps by it or something is divided by it, so that it must not be 0 or 1.
	advances bool
	// shrinks says that a loop multiplies by it until a value is small enough.
	shrinks bool
	// exact says that a loop must hit it exactly in order to end.
	exact   bool
	channel byte // of an image that holds integers
}

func (k *Kernel) mark(x ast.Expr, change func(*use)) {
	if x != nil {
		for _, param := range k.originOf(x).params {
			change(k.uses[param])
		}
	}
}

func (k *Kernel) noteOperation(op token.Kind, x, y ast.Expr) {
	switch op {
	case token.Slash, token.Percent:
		k.mark(y, func(u *use) { u.advances = true })
	case token.Less, token.LessEqual, token.Greater, token.GreaterEqual:
		for _, sides := range [][2]ast.Expr{{x, y}, {y, x}} {
			limit, isName := k.copied(sides[1]).(*ast.Ident)
			if !isName || k.uses[limit.Object] == nil {
				continue
			}
			if o := k.originOf(sides[0]); !o.memory {
				k.uses[limit.Object].limits |= o.ids
			}
		}
	}
}

// noteLoop finds the parameters on which it depends whether a loop ends.
func (k *Kernel) noteLoop(loop *ast.Loop) {
	falling := map[*ast.Object]bool{} // the variables that the condition tests, and whether they must fall
	ast.Inspect(loop.Cond, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.Ident:
			if _, seen := falling[n.Object]; !seen && n.Object.Kind != ast.Constant {
				falling[n.Object] = false
			}
		case *ast.Binary:
			switch n.Op {
			case token.Greater, token.GreaterEqual:
				falling[flow.NamedVariable(n.X)] = true
			case token.Less, token.LessEqual:
				falling[flow.NamedVariable(n.Y)] = true
			case token.NotEqual:
				k.mark(n, func(u *use) { u.exact = true })
			}
		}
		return true
	})
	ast.Inspect(loop, func(node ast.Node) bool {
		if x, ok := node.(ast.Expr); ok {
			// A loop with no test in its head ends by a break, which any stepped variable may decide.
			object, op, step := flow.Stepping(x)
			if falls, tested := falling[object]; object != nil && (tested || len(falling) == 0) {
				k.mark(step, func(u *use) { u.advances, u.shrinks = true, u.shrinks || falls && op == token.Star })
			}
		}
		return true
	})
}

// A role is what an integer means to a kernel.
type role uint8

const (
	setting role = iota // a mode, flag, radius or the like: a small number
	width               // the first three extents follow the dimensions
	height
	depth
	total
	start // an offset, or where a range begins
	groupSize
	margin
	multiplier // a scale or increment
)

func (r role) isCount() bool { return width <= r && r <= total }

// roleOf judges a parameter or a struct's member by its use, which may be nil, and by its name.
func roleOf(name string, u *use) role {
	named := roleByName(name)
	if u == nil || u.limits == 0 || named != setting && !named.isCount() {
		return named
	}
	if bits.OnesCount8(uint8(u.limits)) == 1 {
		return width + role(bits.TrailingZeros8(uint8(u.limits)))
	}
	if named == setting {
		return total
	}
	return named
}

func roleByName(name string) role {
	var spaced strings.Builder
	for i, c := range name {
		if i > 0 && unicode.IsUpper(c) && unicode.IsLower(rune(name[i-1])) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(unicode.ToLower(c))
	}
	parts := strings.FieldsFunc(spaced.String(), func(c rune) bool { return !unicode.IsLetter(c) })
	has := func(list string) bool {
		return slices.ContainsFunc(strings.Fields(list), func(word string) bool { return slices.Contains(parts, word) })
	}
	contains := func(list string) bool { return containsAny(name, strings.Fields(list)...) }
	switch {
	case contains("blocksize block_size localsize local_size groupsize group_size wgsize wg_size tilesize tile_size"):
		return groupSize
	case contains("radius border halo margin padding") || has("rad pad"):
		return margin
	case contains("offs origin") || has("off start begin first from left top min lo low lower"):
		return start
	case has("inc incx incy step scale mult"):
		return multiplier
	case contains("height rows") || has("h ht ny sizey dimy"):
		return height
	case contains("width cols columns pitch stride") || has("w wd nx sizex dimx lda ldb ldc"):
		return width
	case contains("depth") || has("nz sizez dimz"):
		return depth
	case contains("count length size total") || has("n m num len nb end last max hi high upper limit"):
		return width
	case has("x y z"):
		return start
	}
	return setting
}
