package check

import (
	"math"
	"strings"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// A parsedInteger remembers a recent literal: kernels repeat a few small ones thousands of times.
type parsedInteger struct {
	name token.Name
	bits uint64
	typ  *types.Type
}

func (c *checker) literal(x *ast.Literal) *types.Type {
	recent := &c.integers[int(x.Name)%len(c.integers)]
	if recent.name == x.Name && recent.typ != nil {
		x.Bits = recent.bits
		return recent.typ
	}
	text := x.String()
	if x.Kind == token.CharLit {
		if strings.HasSuffix(text, "''") && !strings.HasSuffix(text, `\''`) {
			c.errorf(x, "a character constant cannot be empty").Code = BadLiteral
		}
		x.Bits = uint64(token.CharValue(text))
		return intType
	}
	n, err := token.ParseNumber(text)
	switch {
	case err != nil:
		if !c.hostMayAdd() || !hasPastedName(text) {
			c.errorf(x, "%v", err).Code = BadLiteral
		}
		return unknown
	case n.IsFloat:
		c.info.Literals = append(c.info.Literals, x)
		t := types.Basic(c.floatKind(n))
		x.Bits = math.Float64bits(round(n.Float, t))
		return t
	}
	x.Bits = n.Int
	t := types.Basic(integerKind(n))
	if n.Longs == 2 {
		c.info.Literals = append(c.info.Literals, x)
	} else {
		*recent = parsedInteger{x.Name, n.Int, t}
	}
	return t
}

// hasPastedName reports whether a bad number ends in what may be a host-supplied name, as 1.0SUFFIX does.
func hasPastedName(text string) bool {
	name := text[len(strings.TrimRight(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_$")):]
	return strings.Trim(name, "ABCDEFULX") != "" && len(name) > 1
}

func (c *checker) floatKind(n token.Numeral) types.Kind {
	switch {
	case n.Half:
		return types.Half
	case n.Single, c.SinglePrecisionConstant:
		return types.Float
	case n.Longs > 0:
		return types.LongDouble
	}
	return types.Double
}

func integerKind(n token.Numeral) types.Kind {
	switch {
	case n.Longs == 2 && n.Unsigned:
		return types.ULongLong
	case n.Longs == 2:
		return types.LongLong
	case n.Longs == 0 && !n.Unsigned && n.Int <= math.MaxInt32:
		return types.Int
	case n.Longs == 0 && (n.Unsigned || !n.Decimal) && n.Int <= math.MaxUint32:
		return types.UInt
	case !n.Unsigned && n.Int <= math.MaxInt64:
		return types.Long
	}
	return types.ULong
}

func stringType(length int64) *types.Type {
	return types.ArrayOf(types.Basic(types.Char).In(types.Constant), length)
}

func (c *checker) stringLit(x *ast.StringLit) *types.Type {
	if c.undeclaredWords(x.Parts) {
		return stringType(types.UnknownLen)
	}
	length := 1
	for _, part := range x.Parts {
		if part.Kind == token.StringLit {
			length += len(token.Unquote(part.String()))
		}
	}
	return stringType(int64(length))
}

// unsuffixed adds to found the literals that alone make a checked expression a double. It reports false if the
// expression would still be one with each of them written as a float.
func unsuffixed(x ast.Expr, found *[]*ast.Literal, depth int) bool {
	if x == nil || x.Type().Lane().Kind != types.Double {
		return true
	}
	if depth++; depth > maxFoldDepth {
		return false
	}
	switch x := x.(type) {
	case *ast.Literal:
		*found = append(*found, x)
		return true
	case *ast.Paren:
		return unsuffixed(x.X, found, depth)
	case *ast.Unary:
		return x.Op != token.Star && unsuffixed(x.X, found, depth)
	case *ast.Binary:
		return unsuffixed(x.X, found, depth) && unsuffixed(x.Y, found, depth)
	case *ast.Conditional:
		return unsuffixed(x.Then, found, depth) && unsuffixed(x.Else, found, depth)
	case *ast.Call:
		before := len(*found)
		for _, arg := range x.Args {
			if x.Overload == nil || !unsuffixed(arg, found, depth) {
				return false
			}
		}
		return len(*found) > before && !strings.HasPrefix(x.Builtin().Name, "convert_")
	}
	return false
}
