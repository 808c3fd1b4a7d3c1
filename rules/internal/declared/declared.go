// Package declared answers questions about how an object was declared, and what the host may add to that.
package declared

import (
	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/rules/internal/layout"
	"github.com/cllint/cllint/rules/internal/needs"
)

// Where returns the range at which to report a fault in the declaration of o: its name, if it has one.
func Where(o *ast.Object) token.Range {
	switch {
	case o.Pos().IsValid():
		return o.Pos().Range()
	case o.Specifiers != nil:
		return o.Specifiers.Range()
	}
	return o.Declarator.Range()
}

// Name returns the quoted name of o, or a phrase for one that has none.
func Name(o *ast.Object) string {
	switch {
	case o.Pos().IsValid():
		return "'" + o.Name.String() + "'"
	case o.Kind == ast.Field:
		return "an unnamed member"
	}
	return "an unnamed parameter"
}

// Space returns the address space that the declaration gives o itself, which is Unqualified if it gives none.
// The space in which o lives by default is in its type. For a function, it is the space of the result.
func Space(o *ast.Object) types.Space {
	if o.Specifiers == nil {
		return types.Unqualified
	}
	for i := len(o.Declarator.Derivations) - 1; i >= 0; i-- {
		if d := o.Declarator.Derivations[i]; d.Kind != types.Array && d.Kind != types.Function {
			return spaceAmong(d.Qualifiers)
		}
	}
	return o.Specifiers.Type.Space
}

func spaceAmong(qualifiers []token.Token) types.Space {
	for _, q := range qualifiers {
		if q.Kind == token.Ident {
			return types.UnknownSpace
		} else if space := SpaceOf(q.Kind); space != types.Unqualified {
			return space
		}
	}
	return types.Unqualified
}

// SpaceOf returns the address space that a keyword names, or else Unqualified.
func SpaceOf(keyword token.Kind) types.Space {
	if !keyword.IsAddressSpace() {
		return types.Unqualified
	}
	return [...]types.Space{types.Global, types.Local, types.Constant, types.Private, types.Generic}[keyword-token.Global]
}

// IsStatic reports whether a variable lasts as long as the program by its place or storage class.
func IsStatic(o *ast.Object) bool { return o.Depth == 0 || o.Static || o.Extern }

// IsArrayParameter reports whether a parameter was written as an array, directly or through a typedef.
func IsArrayParameter(o *ast.Object) bool {
	if o == nil || o.Kind != ast.Parameter || o.Specifiers == nil {
		return false
	}
	if derivations := o.Declarator.Derivations; len(derivations) > 0 {
		return derivations[len(derivations)-1].Kind == types.Array
	}
	return o.Specifiers.Type.Kind == types.Array
}

// MayBeKernel reports whether a function is a kernel, or the host could make it one.
func MayBeKernel(pass *analyzer.Pass, function *ast.Object) bool {
	if function.Kernel || function.MaybeKernel || function.Declarator.HostNamed {
		return true
	}
	// In KERNEL f(...), the name may stand for both __kernel and void, but no name can in 'real_t *f(...)'.
	return function.Type.Signature == nil || function.Type.Signature.Result.Kind == types.Unknown && !returnsValue(function) ||
		function.Type.Signature.Result.Kind == types.Void && Erased(pass, function)
}

// returnsValue reports whether the specifiers show the unknown result type to be that of a value.
func returnsValue(function *ast.Object) bool {
	return function.Static || function.Specifiers.Has(token.Const)
}

// MayBeInFunction reports whether the file-scope declaration at pos stands in a file that defines no function, and
// that the host may therefore paste into one.
func MayBeInFunction(pass *analyzer.Pass, pos token.Pos) bool {
	return !pass.Settings.Strict && functionless.Of(pass.Map.FileAt(pos), definesNoFunction)
}

var functionless needs.Memo[bool]

func definesNoFunction(file *preprocess.File) bool {
	depth, head := 0, token.Token{}
	for i, t := range layout.Code(file) {
		switch t.Kind {
		case token.Kernel:
			return false
		case token.LParen, token.LBrace:
			if depth == 0 && i > 0 {
				head = file.Tokens[i-1]
			}
			depth++
		case token.RParen, token.RBrace:
			if depth--; depth == 0 && t.Kind == token.RParen && head.Kind == token.Ident && file.Tokens[i+1].Kind == token.LBrace {
				return false
			}
		}
	}
	return true
}

// Root returns the variable whose storage or pointee x designates, or nil.
func Root(x ast.Expr) *ast.Object {
	for {
		switch e := x.(type) {
		case *ast.Ident:
			return e.Object
		case *ast.Paren:
			x = e.X
		case *ast.Index:
			x = e.X
		case *ast.Member:
			x = e.X
		case *ast.Unary:
			x = e.X
		case *ast.Binary:
			if x = e.X; e.Op == token.Comma || e.X.Type().IsArithmetic() {
				x = e.Y
			}
		default:
			return nil
		}
	}
}

// Note returns a note that points at the declaration of o, or none if it has no place.
func Note(o *ast.Object, message string) []analyzer.Related {
	if o == nil || !o.Pos().IsValid() {
		return nil
	}
	return []analyzer.Related{{Range: o.Pos().Range(), Message: message}}
}
