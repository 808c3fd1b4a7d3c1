package check

import (
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// The name of a host's type may hold an address space, so nothing is known of where a 'T *' points. But a function that
// also writes '__global T', or has a value of type T, shows that T holds none.

// noteSpaceless remembers the host's type of a declaration that shows it to hold no address space.
func (c *checker) noteSpaceless(s *ast.Specifiers, d *ast.Declarator, parameter bool) {
	if !isHostTyped(s) || c.spaceless.find(s.TypeName.Name) != nil {
		return
	}
	isValue := len(d.Derivations) == 0 && d.Name.IsValid() && !d.HostNamed && (parameter || d.Init != nil && c.body != nil)
	if isValue && len(s.Assumed) == 0 && !s.Has(token.Static) || s.Type.Space != types.UnknownSpace {
		c.spaceless.push(s.TypeName.Name, struct{}{}, 1)
	}
}

// isHostTyped reports whether checked specifiers name a type of the host's.
func isHostTyped(s *ast.Specifiers) bool {
	return s != nil && s.Type != nil && s.Type.Kind == types.Unknown && s.TypeName.IsValid()
}

// pointsToSpaceless reports whether s and d declare a pointer to a host's type that is known to hold no address space.
func (c *checker) pointsToSpaceless(s *ast.Specifiers, d *ast.Declarator) bool {
	return isHostTyped(s) && len(s.Assumed) == 0 && s.Type.Space == types.UnknownSpace &&
		len(d.Derivations) > 0 && d.Derivations[0].Kind == types.Pointer && c.spaceless.find(s.TypeName.Name) != nil
}

// parameterType returns t, the type of a callee's parameter, with what the caller knows of the host's types.
func (c *checker) parameterType(param *ast.Param, t *types.Type) *types.Type {
	if t.Kind == types.Pointer && len(param.Declarator.Derivations) == 1 && c.pointsToSpaceless(param.Specifiers, param.Declarator) {
		return types.PointerTo(t.Elem.In(types.Unqualified))
	}
	return t
}
