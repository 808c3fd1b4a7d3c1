package language

import (
	"fmt"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/rules/internal/declared"
)

// This file holds the restrictions on handles: the types that stand for something that the device keeps.

// isUnaddressable reports whether a type of that kind can be neither stored nor pointed to.
func isUnaddressable(kind types.Kind) bool {
	return kind == types.Image || kind == types.Sampler || kind == types.Block
}

func isHandle(t *types.Type) bool {
	return isUnaddressable(t.Kind) || t.Kind == types.Pipe || t.Kind == types.Event
}

func handleName(t *types.Type) string { return kindName(t.Kind) }

func kindName(kind types.Kind) string {
	switch kind {
	case types.Image:
		return "image"
	case types.Sampler:
		return "sampler"
	case types.Pipe:
		return "pipe"
	case types.Block:
		return "block"
	}
	return "event"
}

// aHandle returns the name of a handle's kind with its article.
func aHandle(kind types.Kind) string {
	name := kindName(kind)
	if name[0] == 'i' || name[0] == 'e' {
		return "an " + name
	}
	return "a " + name
}

func checkDerivedHandle(pass *analyzer.Pass, o *ast.Object, handle, derived types.Kind) bool {
	switch derived {
	case types.Array:
		advice := "declare each on its own"
		if handle == types.Image {
			advice = "pass each as a parameter, or use an 'image2d_array_t'"
		}
		return refuse(pass, o, fmt.Sprintf("is an array of %ss", kindName(handle)), advice)
	case types.Function:
		return refuse(pass, o, "returns "+aHandle(handle), "let the caller choose it")
	}
	return refuse(pass, o, "is a pointer to "+aHandle(handle), fmt.Sprintf("use the %s itself", kindName(handle)))
}

// checkHandle reports a handle that is declared where, or as, it may not be.
func checkHandle(pass *analyzer.Pass, o *ast.Object) bool {
	t := o.Type
	switch {
	case o.Kind == ast.Typedef:
		return false
	case t.Kind == types.Atomic:
		return o.Kind == ast.Variable && o.Declarator.Init != nil && t.Space == types.Private &&
			refuse(pass, o, "is an atomic with an initializer outside __global memory", "call 'atomic_init'")
	case t.Opaque == "clk_event_t" || t.Opaque == "reserve_id_t":
		return o.Kind == ast.Variable && o.Depth == 0 && refuse(pass, o, fmt.Sprintf("is a '%s' at program scope", t.Opaque), "declare it in the kernel")
	case !isHandle(t):
		return false
	}
	what, space := "is "+aHandle(t.Kind), declared.Space(o)
	switch {
	case o.Kind == ast.Field:
		return refuse(pass, o, what+" in a struct or union", "pass it as a parameter of its own")
	case o.Kind == ast.Variable && (t.Kind == types.Image || t.Kind == types.Pipe):
		return refuse(pass, o, what+" that is not a parameter", "use the parameter itself")
	case o.Kind == ast.Variable && t.Kind == types.Event && o.Depth == 0:
		return !declared.MayBeInFunction(pass, o.Pos()) && refuse(pass, o, what+" at program scope", "declare it in the kernel")
	case isShared(space) && (t.Kind != types.Sampler && t.Kind != types.Block || space != types.Constant || o.Kind == ast.Parameter):
		return refuse(pass, o, fmt.Sprintf("%s in %s memory", what, space), fmt.Sprintf("remove '%s'", space))
	case t.Kind == types.Pipe && t.Elem.Kind == types.Pointer:
		return refuse(pass, o, "is a pipe of pointers", "send indexes")
	case t.Kind != types.Block:
		return false
	case o.Kind == ast.Parameter:
		return refuse(pass, o, "is a parameter that takes a block", "call the block where it is defined")
	case o.Extern:
		return refuse(pass, o, "is an 'extern' block", "define it in this program")
	}
	return o.Declarator.Init == nil && refuse(pass, o, "is a block with no initializer", "define it where it is declared")
}

func checkHandleStore(pass *analyzer.Pass, store check.Store) {
	if t := store.Target.Type(); isHandle(t) && t.Kind != types.Event && t.Space != types.Constant {
		pass.Reportf(store.Expr, "'%s' is %s, which cannot be changed, so compilers refuse this; use the other %s directly",
			pass.Map.Quote(store.Target.Range()), aHandle(t.Kind), handleName(t))
	}
}

// checkCaptures reports blocks that capture blocks, which would need a pointer to a function.
func checkCaptures(pass *analyzer.Pass) {
	var visit func(root ast.Node, own map[*ast.Object]bool)
	// own holds what the innermost block literal declares, and is nil outside any.
	visit = func(root ast.Node, own map[*ast.Object]bool) {
		ast.Inspect(root, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.BlockLit:
				visit(node.Body, map[*ast.Object]bool{})
				return false
			case *ast.Declarator:
				if own != nil {
					own[node.Object] = true
				}
			case *ast.Ident:
				if o := node.Object; own != nil && o != nil && o.Type.Kind == types.Block && !declared.IsStatic(o) && !own[o] {
					pass.Reportf(node, "a block captures the block '%s', which OpenCL C forbids and compilers refuse; move '%[1]s' to program scope", o.Name)
				}
			}
			return true
		})
	}
	visit(pass.Decl.Syntax(), nil)
}
