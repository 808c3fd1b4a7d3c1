// Package check resolves names and gives every expression its type.
//
// An undeclared name is taken as supplied by the host. Whatever depends on it has the unknown type, about which
// nothing is said, while the rest of the statement is still checked.
package check

import (
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// Config holds the settings that change types or what counts as a mistake.
type Config struct {
	Std     target.Version
	Targets target.Set
	// Strict makes an undeclared name a mistake.
	Strict                  bool
	SinglePrecisionConstant bool
}

// Info is what checking one file-scope declaration found, a function's body included. The checker lists the nodes
// that rules ask about, in source order, so that most rules never walk the tree.
type Info struct {
	Errors []Error
	// Assumed lists the first use of each name that was taken as supplied by the host.
	Assumed []token.Token

	Objects    []*ast.Object     // everything declared, at any depth: variables, parameters, fields, typedefs, enumerators, functions
	Specifiers []*ast.Specifiers // of every declaration, parameter and type name
	Globals    []*ast.Ident      // uses of file-scope variables and of predeclared constants
	Calls      []*ast.Call
	Subscripts []*ast.Index
	Casts      []*ast.Cast    // those to a pointer type
	Literals   []*ast.Literal // floating-point ones, and integers with the suffix ll
	Stores     []Store
	Pointers   []PointerUse
	// Slots is the number of the function's parameters and variables.
	Slots int
}

// An Error is a broken constraint.
type Error struct {
	token.Error
	Code Code
	// At is the token that is at fault within the range, such as an operator, or nowhere.
	At token.Pos
	// Tolerated marks a broken constraint about which clang only warns.
	Tolerated bool
	// Undeclared is the name that is missing, if that is the mistake.
	Undeclared token.Name
	// Basis is the struct or parameter list that the verdict rests on, which an untaken branch may add to.
	Basis token.Range
	// Clash marks a second declaration, the first of which is the first note.
	Clash bool
	// Only names the kind of device that refuses the code, if others accept it.
	Only Device
	// Unsuffixed lists the floating-point literals that cause the mistake by being doubles.
	Unsuffixed []*ast.Literal
}

// A Device is a kind of device on which types differ.
type Device uint8

// The kinds of device.
const (
	AnyDevice Device = iota
	WithDouble
	Address64
	Address32
)

// A Code sorts errors by the rule that reports them.
type Code uint8

// The codes of errors.
const (
	TypeError Code = iota
	BadLiteral
	IncompatiblePointer
	AmbiguousOverload
)

// A Store is an assignment, increment or decrement. The checker leaves the verdict on __constant to the rule.
type Store struct {
	Expr   ast.Expr // the whole operation
	Target ast.Expr
}

// A PointerUse is a place where a pointer meets another pointer type. The checker leaves the verdict on their address
// spaces to the rule. Uses where both types are identical are not listed.
type PointerUse struct {
	How      Usage
	Value    ast.Expr
	From, To *types.Type // both pointers, after decay
	// Node is the enclosing assignment, declarator, call, return, cast, comparison or conditional.
	Node ast.Node
	// Object is the variable or parameter that receives the pointer, where there is one.
	Object *ast.Object
}

// A Usage says how a pointer meets another pointer type.
type Usage uint8

// The usages of a pointer.
const (
	Assigned Usage = iota
	Initialized
	Passed // also to a built-in: To is then the nearest overload's parameter
	Returned
	Converted // by a cast
	Compared  // or subtracted
	Merged    // as the two arms of ?:
)
