package reduce

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// operand returns the text of x, in a form that can stand anywhere.
func (p *Program) operand(x ast.Expr) string {
	switch x.(type) {
	case *ast.Binary, *ast.Assign, *ast.Conditional, *ast.Cast, *ast.Unary:
		return "(" + p.source(x) + ")"
	}
	return p.source(x)
}

// eachExpression calls visit on expressions, outer ones first. In a program that runs, it leaves the heads of loops
// alone, since most changes there make them endless.
func (p *Program) eachExpression(runs bool, visit func(x ast.Expr, parent ast.Node)) {
	var walk func(parent ast.Node)
	walk = func(parent ast.Node) {
		ast.Inspect(parent, func(node ast.Node) bool {
			if node == parent {
				return true
			}
			if loop, ok := parent.(*ast.Loop); ok && runs && node != loop.Body {
				return false
			}
			if x, ok := node.(ast.Expr); ok && x.Type() != nil {
				visit(x, parent)
			}
			walk(node)
			return false
		})
	}
	for _, decl := range p.decls() {
		walk(decl.Syntax())
	}
}

// useConstantValues puts 0 in place of whole initializers and assigned values. They do not overlap, so many go in one test.
func useConstantValues(runs bool) func(*Program) []edit {
	return func(p *Program) (edits []edit) {
		p.eachExpression(runs, func(x ast.Expr, parent ast.Node) {
			declarator, _ := parent.(*ast.Declarator)
			assign, _ := parent.(*ast.Assign)
			isValue := declarator != nil && declarator.Init == x || assign != nil && assign.Y == x && assign.Op == token.Assign
			if _, isLiteral := x.(*ast.Literal); isValue && !isLiteral && x.Type().Lane().IsArithmetic() {
				edits = append(edits, edit{p.replace(x, "0")})
			}
		})
		return edits
	}
}

// useConstants puts a plain constant in place of each number or vector. Pointers stay: a null one is a new fault.
func useConstants(runs bool) func(*Program) []edit {
	return func(p *Program) (edits []edit) {
		p.eachExpression(runs, func(x ast.Expr, parent ast.Node) {
			value := "0"
			switch parent := parent.(type) {
			case *ast.ExprStmt, *ast.Derivation, *ast.Paren:
				return
			case *ast.Binary:
				if (parent.Op == token.Slash || parent.Op == token.Percent) && x == parent.Y {
					value = "1"
				}
			case *ast.Assign:
				if parent.Op == token.SlashAssign || parent.Op == token.PercentAssign {
					value = "1"
				}
			}
			t := x.Type()
			_, isType := x.(*ast.TypeName)
			if text := p.source(x); isType || text == "0" || text == "1" || !t.Lane().IsArithmetic() && t.Kind != types.Unknown {
				return
			}
			edits = append(edits, edit{p.replace(x, value)})
			if _, isLiteral := x.(*ast.VectorLit); t.Kind == types.Vector && (!isLiteral || len(p.source(x)) > len(t.Bare().String())+5) {
				edits = append(edits, edit{p.replace(x, "("+t.Bare().String()+")("+value+")")})
			}
		})
		return edits
	}
}

// useOperands puts one of an expression's operands in its place.
func useOperands(runs bool) func(*Program) []edit {
	return func(p *Program) (edits []edit) {
		p.eachExpression(runs, func(x ast.Expr, parent ast.Node) {
			var operands []ast.Expr
			switch x := x.(type) {
			case *ast.Paren:
				if _, isOperand := parent.(ast.Expr); !isOperand || !needsParens(x, parent) {
					edits = append(edits, edit{p.replace(x, p.source(x.X))})
				}
			case *ast.Binary:
				operands = []ast.Expr{x.X, x.Y}
			case *ast.Assign:
				operands = []ast.Expr{x.Y, x.X}
			case *ast.Conditional:
				operands = []ast.Expr{x.Then, x.Else, x.Cond}
			case *ast.Unary:
				operands = []ast.Expr{x.X}
			case *ast.Cast:
				operands = []ast.Expr{x.X}
			case *ast.Member:
				operands = []ast.Expr{x.X}
			case *ast.Index:
				operands = []ast.Expr{x.Index}
			case *ast.Call:
				operands = x.Args
			case *ast.VectorLit:
				operands = x.Args
			case *ast.InitList:
				if n := len(x.Values); n > 1 {
					edits = append(edits, edit{p.replace(x, "{0}")}, edit{{p.remove(x.Values[(n-1)/2]).end, p.remove(x.Values[n-1]).end, ""}})
				}
			}
			for _, operand := range operands {
				if _, isLiteral := operand.(*ast.Literal); operand != nil && !isLiteral {
					edits = append(edits, edit{p.replace(x, p.source(operand))})
				}
			}
		})
		return edits
	}
}

func needsParens(x *ast.Paren, parent ast.Node) bool {
	switch parent := parent.(type) {
	case *ast.Index:
		if parent.Index == x {
			return false
		}
	case *ast.Call, *ast.Assign, *ast.Paren, *ast.VectorLit:
		return false
	}
	switch x.X.(type) {
	case *ast.Binary, *ast.Assign, *ast.Conditional, *ast.Cast, *ast.Unary:
		return true
	}
	return false
}

// dropInitializers leaves variables without their initializers.
func dropInitializers(p *Program) (edits []edit) {
	p.inspect(func(node ast.Node) bool {
		if d, ok := node.(*ast.Declarator); ok && d.Init != nil {
			edits = append(edits, edit{{p.remove(d).end, p.remove(d.Init).end, ""}})
		}
		return true
	})
	return edits
}

// shrinkArrays lowers the length of an array, and with it every other constant of the same value, such as a loop's bound.
func shrinkArrays(p *Program) (edits []edit) {
	var lengths []int64
	p.inspect(func(node ast.Node) bool {
		if derivation, ok := node.(*ast.Derivation); ok && derivation.Len != nil {
			if length, known := check.IntValue(derivation.Len); known && length > 1 && !slices.Contains(lengths, length) {
				lengths = append(lengths, length)
			}
		}
		return true
	})
	for _, length := range lengths {
		for _, shorter := range slices.Compact([]int64{1, max(length/16, 1), max(length/4, 1), length / 2}) {
			var e edit
			p.inspect(func(node ast.Node) bool {
				x, ok := node.(ast.Expr)
				if _, isType := x.(*ast.TypeName); !ok || isType || x.Type() == nil {
					return true
				}
				value, known := check.IntValue(x)
				if known && (value == length || value == length-1 && length > 2) {
					e = append(e, p.replace(x, strconv.FormatInt(shorter-(length-value), 10)))
				}
				return !known
			})
			edits = append(edits, e)
		}
	}
	return edits
}

// narrowVectors gives all vectors of one width fewer lanes, in the names of types and of the built-ins that go with them.
func narrowVectors(p *Program) (edits []edit) {
	for _, width := range []string{"16", "8", "4", "3", "2"} {
		for _, narrower := range []string{"", "2", "4", "8"} {
			if len(narrower) == len(width) && narrower >= width {
				break
			}
			var e edit
			for _, t := range p.scan().Tokens {
				stem, found := strings.CutSuffix(t.String(), width)
				if t.Kind != token.Ident || !found {
					continue
				}
				named, function := builtins.LookupType(t.String()), builtins.LookupFunction(t.String())
				if named != nil && named.Type.Kind == types.Vector || function != nil && function.Class != builtins.Pure && function.Class != builtins.Other {
					e = append(e, p.replaceToken(t, stem+narrower))
				}
			}
			if e != nil {
				edits = append(edits, e)
			}
		}
	}
	return edits
}
