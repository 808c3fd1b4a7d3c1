package reduce

import (
	"slices"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/flow"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// inlineTypedefs writes out the typedefs of plain types.
func inlineTypedefs(p *Program) (edits []edit) {
	p.inspect(func(node ast.Node) bool {
		declaration, ok := node.(*ast.Declaration)
		if !ok || !declaration.Specifiers.Has(token.Typedef) || len(declaration.Declarators) != 1 {
			return true
		}
		name := declaration.Declarators[0]
		if name.Object == nil || !name.Object.Type.Lane().IsArithmetic() {
			return true
		}
		t := name.Object.Type
		plain := types.Basic(types.Int)
		if t.Kind != types.Enum {
			plain = types.VectorOf(t.Lane().Kind, max(t.Len, 1))
		}
		e := edit{p.remove(declaration)}
		for _, use := range p.scan().Tokens {
			if use.Name == name.Name.Name {
				e = append(e, p.replaceToken(use, plain.String()))
			}
		}
		edits = append(edits, e)
		return true
	})
	return edits
}

// inlineVariables puts a variable's initializer in place of its one use, or of all if it is a single token.
func inlineVariables(p *Program) (edits []edit) {
	for _, decl := range p.decls() {
		ast.Inspect(decl.Syntax(), func(node ast.Node) bool {
			declaration, ok := node.(*ast.Declaration)
			if !ok || decl.Function == nil || len(declaration.Declarators) != 1 || declaration.Declarators[0].Init == nil {
				return true
			}
			variable := declaration.Declarators[0]
			uses, r := usesOf(decl.Syntax(), variable.Object), variable.Init.Range()
			if len(uses) == 1 || r.First == r.Last {
				e := edit{p.remove(declaration)}
				for _, use := range uses {
					e = append(e, p.replace(use, p.operand(variable.Init)))
				}
				edits = append(edits, e)
			}
			return true
		})
	}
	return edits
}

// inlineCalls puts the body of a helper in place of the statement that holds its only call, as a block that declares the
// parameters. That shortens a chain of calls whose far end holds the fault.
func inlineCalls(p *Program) (edits []edit) {
	g := graphOf(p)
	for _, caller := range g.decls {
		if caller.Function == nil {
			continue
		}
		eachStatement(caller.Body(), 0, func(stmt ast.Stmt, _ int) {
			switch stmt.(type) {
			case *ast.ExprStmt, *ast.Return, *ast.Declaration:
			default:
				return
			}
			ast.Inspect(stmt, func(node ast.Node) bool {
				if call, ok := node.(*ast.Call); ok {
					if e := g.inlined(stmt, call); e != nil {
						edits = append(edits, e)
					}
				}
				return true
			})
		})
	}
	return edits
}

func (g *graph) inlined(stmt ast.Stmt, call *ast.Call) edit {
	p := g.program
	callee := flow.CalledDefinition(p.Unit(), call)
	if callee == nil || callee.Function.Kernel {
		return nil
	}
	text, result := "", "0"
	for i, param := range callee.Function.Declarator.Params() {
		text += p.source(param) + " = " + p.source(call.Args[i]) + ";"
	}
	for _, inner := range callee.Body().Stmts {
		if last, ok := inner.(*ast.Return); !ok {
			text += p.source(inner)
		} else if last.X != nil {
			result = p.operand(last.X)
		}
	}
	whole, part := p.remove(stmt), p.remove(call)
	if part.start < whole.start || part.end > whole.end {
		return nil
	}
	if text += p.Text[whole.start:part.start] + " " + result + p.Text[part.end:whole.end]; !isDeclaration(stmt) {
		text = "{" + text + "}"
	}
	return edit{g.extent(slices.Index(g.decls, callee)), p.replace(stmt, text)}
}
