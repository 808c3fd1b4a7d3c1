package flow

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/types"
)

// A Query is what a work-item function asks for.
type Query uint8

// The queries.
const (
	NoQuery Query = iota
	GlobalID
	LocalID
	GroupID
	GlobalSize
	LocalSize
	NumGroups
	GlobalOffset
	WorkDim
	GlobalLinearID
	LocalLinearID
	SubGroupID
	SubGroupLocalID
	SubGroupSize
	NumSubGroups
	SubGroupMask
)

// QueryOf returns what a call asks for. The dimension is -1 unless it is a constant from 0 to 2.
func QueryOf(call *ast.Call) (query Query, dimension int) {
	function := call.Builtin()
	if function == nil || function.Class != builtins.WorkItem {
		return NoQuery, -1
	}
	dimension = -1
	if len(call.Args) == 1 {
		if value, known := check.IntValue(call.Args[0]); known && 0 <= value && value < 3 {
			dimension = int(value)
		}
	}
	return queryNamed(function.Name), dimension
}

func queryNamed(name string) Query {
	switch name {
	case "get_global_id":
		return GlobalID
	case "get_local_id":
		return LocalID
	case "get_group_id":
		return GroupID
	case "get_global_size":
		return GlobalSize
	case "get_local_size", "get_enqueued_local_size":
		return LocalSize
	case "get_num_groups":
		return NumGroups
	case "get_global_offset":
		return GlobalOffset
	case "get_work_dim":
		return WorkDim
	case "get_global_linear_id":
		return GlobalLinearID
	case "get_local_linear_id":
		return LocalLinearID
	case "get_sub_group_id":
		return SubGroupID
	case "get_sub_group_local_id":
		return SubGroupLocalID
	case "get_sub_group_size", "get_max_sub_group_size":
		return SubGroupSize
	case "get_num_sub_groups", "get_enqueued_num_sub_groups":
		return NumSubGroups
	}
	if strings.HasSuffix(name, "_mask") {
		return SubGroupMask
	}
	return NoQuery
}

// The flags of a barrier.
const (
	LocalFence  = 1
	GlobalFence = 2
)

// SameForAll reports whether a collective gives every work-item that takes part the same result.
func SameForAll(function *builtins.Function) bool {
	name := function.Name
	for _, word := range [...]string{"clustered", "scan", "inverse"} {
		if strings.Contains(name, word) {
			return false
		}
	}
	for _, word := range [...]string{"_reduce_", "_broadcast", "_all", "_any", "_ballot", "_reserve_"} {
		if strings.Contains(name, word) {
			return true
		}
	}
	return false
}

// VectorAccess returns how many elements a vload or vstore moves, and how many lie between its offsets.
func VectorAccess(name string) (count, stride int64) {
	name, _, _ = strings.Cut(name, "_rt")
	count, err := strconv.ParseInt(name[len(strings.TrimRight(name, "0123456789")):], 10, 64)
	if err != nil {
		count = 1
	}
	if count == 3 && strings.Contains(name, "a_half") {
		return count, 4
	}
	return count, count
}

// IsShared reports whether other work-items may be able to store to memory in a space.
func IsShared(space types.Space) bool {
	return space == types.Local || space == types.Global || space == types.UnknownSpace
}

// MayBeLocal reports whether a variable is an array behind a host-supplied qualifier, which may stand for __local.
func MayBeLocal(object *ast.Object) bool {
	t := object.Type
	return object.Kind == ast.Variable && object.Depth == 1 && t.Kind == types.Array && t.Space == types.UnknownSpace &&
		len(object.Specifiers.Assumed) > 0 && object.Declarator.Init == nil
}

// RootOf returns the name at the bottom of an lvalue or pointer, such as p in (p + 4)->rows[i].x, or nil.
// It also tells whether the way there leads through a pointer.
func RootOf(x ast.Expr) (root *ast.Ident, indirect bool) {
	for {
		switch e := x.(type) {
		case *ast.Ident:
			return e, indirect
		case *ast.Paren:
			x = e.X
		case *ast.Cast:
			x = e.X
		case *ast.Member:
			x, indirect = e.X, indirect || e.Arrow
		case *ast.Index:
			x, indirect = e.X, indirect || e.X.Type().Kind == types.Pointer
		case *ast.Unary:
			x, indirect = e.X, indirect || e.X.Type().Kind == types.Pointer
		case *ast.Binary:
			x, _ = PointerAndOffset(e)
		default:
			return nil, indirect
		}
	}
}

// Mentions reports whether code names an object.
func Mentions(code ast.Node, object *ast.Object) (found bool) {
	ast.Inspect(code, func(node ast.Node) bool {
		if name, ok := node.(*ast.Ident); ok && name.Object == object {
			found = true
		}
		return !found
	})
	return found
}

// ItemName spells a local id, with its further dimensions if they matter.
func ItemName(id [3]int64, dimensions bool) string {
	switch {
	case !dimensions:
		return strconv.FormatInt(id[0], 10)
	case id[2] == 0:
		return fmt.Sprintf("(%d, %d)", id[0], id[1])
	}
	return fmt.Sprintf("(%d, %d, %d)", id[0], id[1], id[2])
}
