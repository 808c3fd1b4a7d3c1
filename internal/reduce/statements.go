package reduce

import (
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/flow"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// eachStatement calls visit on the statements of each block within root, with the number of blocks around them.
func eachStatement(root ast.Node, depth int, visit func(stmt ast.Stmt, depth int)) {
	ast.Inspect(root, func(node ast.Node) bool {
		block, ok := node.(*ast.Block)
		if ok {
			for _, stmt := range block.Stmts {
				visit(stmt, depth)
				eachStatement(stmt, depth+1, visit)
			}
		}
		return !ok
	})
}

func isDeclaration(stmt ast.Stmt) bool {
	_, ok := stmt.(*ast.Declaration)
	return ok
}

// A site is a statement that can be removed.
type site struct {
	change
	depth int
}

// statements lists those that are no declarations, last first, so that what uses a value goes before what makes it.
// In a program that runs, removing one must not make a function fall off its end or a loop go on for ever.
func (p *Program) statements(runs bool) (sites []site) {
	for _, decl := range p.decls() {
		if decl.Function == nil {
			continue
		}
		vital := map[ast.Node]bool{}
		if runs {
			markVital(decl.Function, decl.Body(), vital)
		}
		eachStatement(decl.Body(), 0, func(stmt ast.Stmt, depth int) {
			if !isDeclaration(stmt) && !vital[stmt] {
				sites = append(sites, site{p.remove(stmt), depth})
			}
		})
	}
	slices.Reverse(sites)
	return sites
}

// markVital marks the returns at the end of a function with a result, and all within a loop that has no step in its head.
func markVital(function *ast.Object, body *ast.Block, vital map[ast.Node]bool) {
	if n := len(body.Stmts); n > 0 && function.Type.Signature != nil && function.Type.Signature.Result.Kind != types.Void {
		ast.Inspect(body.Stmts[n-1], func(node ast.Node) bool {
			if _, ok := node.(*ast.Return); ok || node == body.Stmts[n-1] {
				vital[node] = true
			}
			return true
		})
	}
	ast.Inspect(body, func(node ast.Node) bool {
		if loop, ok := node.(*ast.Loop); ok && loop.Post == nil {
			eachStatement(loop.Body, 0, func(stmt ast.Stmt, _ int) { vital[stmt] = vital[stmt] || mayEnd(loop, stmt) })
		}
		return true
	})
}

// mayEnd reports whether a statement jumps, or names something that a loop's condition does.
func mayEnd(loop *ast.Loop, stmt ast.Stmt) (may bool) {
	ast.Inspect(stmt, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.Jump, *ast.Return:
			may = true
		case *ast.Ident:
			may = may || len(usesOf(loop.Cond, n.Object)) > 0
		}
		return !may
	})
	return may
}

// dropStatements returns the pass that removes the statements at one depth, and with the last also all deeper ones.
func dropStatements(depth int, last, runs bool) func(*Program) []edit {
	return func(p *Program) (edits []edit) {
		for _, s := range p.statements(runs) {
			if s.depth == depth || last && s.depth > depth {
				edits = append(edits, edit{s.change})
			}
		}
		return edits
	}
}

// unwrap puts a part of a statement in place of the whole: an arm, or a loop's body.
func unwrap(p *Program) (edits []edit) {
	p.inspect(func(node ast.Node) bool {
		var texts []string
		switch n := node.(type) {
		case *ast.If:
			if texts = append(texts, p.source(n.Then)); n.Else != nil {
				texts = append(texts, p.source(n.Else))
				edits = append(edits, edit{{p.remove(n.Then).end, p.remove(n.Else).end, ""}})
			}
			texts = append(texts, p.source(n.Cond)+";")
		case *ast.Loop:
			start := ""
			if n.Init != nil {
				start = strings.TrimSuffix(p.source(n.Init), ";") + ";"
			}
			texts = append(texts, p.source(n.Body), "{"+start+p.source(n.Body)+"}")
		case *ast.Switch:
			var e edit
			eachStatement(n.Body, 0, func(stmt ast.Stmt, depth int) {
				jump, isJump := stmt.(*ast.Jump)
				if _, isCase := stmt.(*ast.Case); depth == 0 && (isCase || isJump && jump.Keyword == token.Break) {
					e = append(e, p.remove(stmt))
				}
			})
			edits = append(edits, append(e, change{p.remove(n).start, p.remove(n.Body).start, ""}))
		case *ast.Return:
			if n.X != nil {
				texts = append(texts, p.source(n.X)+";")
			}
		}
		for _, text := range texts {
			edits = append(edits, edit{p.replace(node, text)})
		}
		return true
	})
	return edits
}

// openBlocks removes the braces of blocks that stand within others.
func openBlocks(p *Program) (edits []edit) {
	for _, decl := range p.decls() {
		eachStatement(decl.Syntax(), 0, func(stmt ast.Stmt, _ int) {
			if block, ok := stmt.(*ast.Block); ok {
				edits = append(edits, edit{p.remove(block.First), p.remove(block.Last)})
			}
		})
	}
	return edits
}

// aroundLargestArray removes, from the function with the largest private array or struct, the statements that neither
// name it nor come last, where a result is mostly stored.
func (p *Program) aroundLargestArray() (e edit) {
	var largest *ast.Object
	var body *ast.Block
	var most int64
	for _, decl := range p.decls() {
		for _, object := range decl.Info().Objects {
			if bytes, _ := flow.PrivateSize(object); bytes > most {
				largest, body, most = object, decl.Body(), bytes
			}
		}
	}
	if body == nil {
		return nil
	}
	for _, stmt := range body.Stmts[:len(body.Stmts)-1] {
		if !isDeclaration(stmt) && len(usesOf(stmt, largest)) == 0 {
			e = append(e, p.remove(stmt))
		}
	}
	return e
}

// dropBraces removes the braces around a lone statement that is the body of another.
func dropBraces(p *Program) (edits []edit) {
	p.inspect(func(node ast.Node) bool {
		var bodies []ast.Stmt
		switch n := node.(type) {
		case *ast.If:
			bodies = []ast.Stmt{n.Then, n.Else}
		case *ast.Loop:
			bodies = []ast.Stmt{n.Body}
		}
		for _, body := range bodies {
			if block, ok := body.(*ast.Block); ok && len(block.Stmts) == 1 && !isDeclaration(block.Stmts[0]) {
				edits = append(edits, edit{p.remove(block.First), p.remove(block.Last)})
			}
		}
		return true
	})
	return edits
}

// dropDirectives removes pragmas, and the other directives of text that could not be expanded.
func dropDirectives(p *Program) (edits []edit) {
	var open []int // where each conditional that is open starts
	for _, line := range lines(p.scan()) {
		if !isDirective(line, "") {
			continue
		}
		c := change{int(line[0].Pos.Offset), p.replaceToken(line[len(line)-1], "").end, ""}
		switch last := len(open) - 1; {
		case isDirective(line, "if") || isDirective(line, "ifdef") || isDirective(line, "ifndef"):
			open = append(open, c.start)
		case isDirective(line, "endif") && last >= 0:
			head := change{open[last], open[last] + strings.IndexAny(p.Text[open[last]:], "\r\n"), ""}
			edits, open = append(edits, edit{{open[last], c.end, ""}}, edit{head, c}), open[:last]
		default:
			edits = append(edits, edit{c})
		}
	}
	return edits
}

// dropUnparsed removes tokens from what the front end could not parse, and so cannot take apart.
func dropUnparsed(p *Program) (edits []edit) {
	p.inspect(func(node ast.Node) bool {
		switch node.(type) {
		case *ast.BadStmt, *ast.BadExpr:
			extent := p.remove(node)
			for _, t := range p.scan().Tokens {
				if at := int(t.Pos.Offset); extent.start <= at && at < extent.end {
					edits = append(edits, edit{p.replaceToken(t, "")})
				}
			}
		}
		return true
	})
	return edits
}

// dropLines removes the lines of text that is kept verbatim.
func dropLines(p *Program) (edits []edit) {
	start := 0
	for line := range strings.Lines(p.Text) {
		if p.verbatim {
			edits = append(edits, edit{{start, start + len(line), ""}})
		}
		start += len(line)
	}
	return edits
}

// dropComments removes the words of the comments in text that is kept verbatim.
func dropComments(p *Program) (edits []edit) {
	done := 0
	for _, t := range p.scan().Tokens {
		for at := done; at < int(t.Pos.Offset); at++ {
			start := at
			for at < int(t.Pos.Offset) && (isWordByte(p.Text[at]) || at > start && p.Text[at] == ' ') {
				at++
			}
			if at > start {
				edits = append(edits, edit{{start, at, ""}})
			}
		}
		if t.IsValid() {
			done = p.replaceToken(t, "").end
		}
	}
	return edits
}

// dropOptions removes build options.
func dropOptions(p *Program) steps {
	return steps{len(p.Options), func(lo, hi int) *Program { return p.with(p.Text, slices.Concat(p.Options[:lo], p.Options[hi:])) }}
}
