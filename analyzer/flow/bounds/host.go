package bounds

import (
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// hostLength returns the declared length of a variable's array or row, if a host's constant decides it, and that constant.
func hostLength(array ast.Expr) (length ast.Expr, host token.Name) {
	if t := array.Type(); t.Kind != types.Array || t.Len != types.UnknownLen || isFlattened(array) {
		return nil, 0
	}
	depth := 1
	for row, ok := ast.Unparen(array).(*ast.Index); ok; row, ok = ast.Unparen(array).(*ast.Index) {
		array, depth = row.X, depth+1
	}
	name, ok := ast.Unparen(array).(*ast.Ident)
	if !ok || name.Object.Declarator == nil || len(name.Object.Declarator.Derivations) < depth {
		return nil, 0
	}
	derivations := name.Object.Declarator.Derivations
	length = derivations[len(derivations)-depth].Len
	ast.Inspect(length, func(node ast.Node) bool {
		if x, ok := node.(*ast.Ident); ok && x.Object != nil && x.Object.Kind == ast.Assumed {
			host = x.Name
		}
		return true
	})
	if host == 0 {
		return nil, 0
	}
	return length, host
}

// checkHostSized keeps an access that is off by one whether the host's constant is small or large. The large value has many
// divisors, as the host may promise a multiple of some stride.
func (c *checker) checkHostSized(x *ast.Index, length ast.Expr, host token.Name) {
	before := len(c.found)
	defer func() { c.host = 0 }()
	c.host = host
	for _, c.hostValue = range [...]int64{20160, 64} {
		c.found = c.found[:before]
		n := c.eval(length)
		if !n.isPoint() || n.low < 1 {
			return
		}
		if c.check(x, func() reach { return reach{x.X, c.eval(x.Index), 1, 1, n.low} }); len(c.found) == before {
			return
		}
		if first := c.found[before].First; first != n.low && first != -1 {
			c.found = c.found[:before]
			return
		}
	}
	c.found[before].HostLength = length
}
