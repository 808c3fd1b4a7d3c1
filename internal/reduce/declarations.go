package reduce

import (
	"maps"
	"slices"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/unit"
)

// A graph says which file-scope declarations name which others.
type graph struct {
	program *Program
	decls   []*unit.Decl
	needs   [][]int
	roots   []int // those that no other needs
}

func graphOf(p *Program) *graph {
	g := &graph{program: p, decls: p.decls()}
	declaring := map[token.Name][]int{}
	for i, decl := range g.decls {
		for _, object := range decl.Info().Objects {
			if object.Depth == 0 && object.Kind != ast.Field && object.Kind != ast.Parameter {
				declaring[object.Name] = append(declaring[object.Name], i)
			}
		}
		for _, specifiers := range decl.Info().Specifiers {
			if r := specifiers.Record; r != nil && r.HasBody && r.Tag.IsValid() {
				declaring[r.Tag.Name] = append(declaring[r.Tag.Name], i)
			} else if e := specifiers.Enum; e != nil && e.HasBody && e.Tag.IsValid() {
				declaring[e.Tag.Name] = append(declaring[e.Tag.Name], i)
			}
		}
	}
	g.needs = make([][]int, len(g.decls))
	needed := make([]bool, len(g.decls))
	for i, decl := range g.decls {
		seen := map[token.Name]bool{}
		for _, t := range decl.Tokens {
			if t.Kind != token.Ident || seen[t.Name] {
				continue
			}
			seen[t.Name] = true
			own := slices.Contains(declaring[t.Name], i)
			for _, other := range declaring[t.Name] {
				if !own || other < i { // a definition keeps its prototype, and not the other way round
					g.needs[i], needed[other] = append(g.needs[i], other), true
				}
			}
		}
	}
	for i := range g.decls {
		if !needed[i] {
			g.roots = append(g.roots, i)
		}
	}
	return g
}

func (g *graph) extent(i int) change {
	tokens := g.decls[i].Tokens
	return g.program.remove(token.Range{First: tokens[0].Pos, Last: tokens[len(tokens)-1].Pos})
}

// keeping returns the edit that removes all but some declarations and what they need.
func (g *graph) keeping(roots ...int) (e edit) {
	kept := make([]bool, len(g.decls))
	for len(roots) > 0 {
		i := roots[len(roots)-1]
		if roots = roots[:len(roots)-1]; !kept[i] {
			kept[i], roots = true, append(roots, g.needs[i]...)
		}
	}
	for i := range g.decls {
		if !kept[i] {
			e = append(e, g.extent(i))
		}
	}
	return e
}

// dropDeclarations removes kernels and whatever else nothing names, with all that only they need.
func dropDeclarations(p *Program) steps {
	g := graphOf(p)
	return steps{len(g.roots), func(lo, hi int) *Program { return p.apply(g.keeping(slices.Concat(g.roots[:lo], g.roots[hi:])...)) }}
}

// dropPrototypes removes declarations that the graph takes as needed only because a name is used again.
func dropPrototypes(p *Program) (edits []edit) {
	g := graphOf(p)
	for i, decl := range slices.Backward(g.decls) {
		if decl.Function == nil {
			edits = append(edits, edit{g.extent(i)})
		}
	}
	return edits
}

// dropVariables removes the local variables that nothing uses, with all that only they use.
func dropVariables(p *Program) steps {
	uses := map[*ast.Object]int{}
	count := func(uses map[*ast.Object]int, node ast.Node, by int) {
		ast.Inspect(node, func(node ast.Node) bool {
			if name, ok := node.(*ast.Ident); ok {
				uses[name.Object] += by
			}
			return true
		})
	}
	var declarations []*ast.Declaration
	for _, decl := range p.decls() {
		count(uses, decl.Syntax(), 1)
		eachStatement(decl.Syntax(), 0, func(stmt ast.Stmt, _ int) {
			if declaration, ok := stmt.(*ast.Declaration); ok {
				declarations = append(declarations, declaration)
			}
		})
	}
	slices.Reverse(declarations)
	var unused []*ast.Declarator
	for _, declaration := range declarations {
		for _, d := range declaration.Declarators {
			if uses[d.Object] == 0 {
				unused = append(unused, d)
			}
		}
	}
	return steps{len(unused), func(lo, hi int) *Program {
		var e edit
		left := maps.Clone(uses)
		for _, declaration := range declarations {
			items, going := make([]ast.Node, len(declaration.Declarators)), make([]bool, len(declaration.Declarators))
			for i, d := range slices.Backward(declaration.Declarators) {
				items[i] = withInitializer(d)
				if going[i] = left[d.Object] == 0 && (uses[d.Object] > 0 || slices.Contains(unused[lo:hi], d)); going[i] {
					count(left, d, -1)
				}
			}
			if slices.Contains(going, false) {
				e = append(e, removeItems(p, items, func(i int) bool { return going[i] })...)
			} else if len(going) > 0 {
				e = append(e, p.remove(declaration))
			}
		}
		return p.apply(e)
	}}
}

func withInitializer(d *ast.Declarator) ast.Node {
	if d.Init == nil {
		return d
	}
	return token.Range{First: d.First, Last: d.Init.Range().Last}
}

// dropParameters removes the parameters that a function does not use, from its prototypes and calls too.
func dropParameters(p *Program) steps {
	type parameter struct {
		function token.Name
		number   int
	}
	var unused []parameter
	for _, decl := range p.decls() {
		if decl.Function == nil {
			continue
		}
		for i, param := range decl.Function.Declarator.Params() {
			if len(usesOf(decl.Body(), param.Declarator.Object)) == 0 {
				unused = append(unused, parameter{decl.Function.Name, i})
			}
		}
	}
	return steps{len(unused), func(lo, hi int) *Program {
		var e edit
		p.inspect(func(node ast.Node) bool {
			var name token.Name
			var items []ast.Node
			switch n := node.(type) {
			case *ast.Declarator:
				name = n.Name.Name
				for _, param := range n.Params() {
					items = append(items, param)
				}
			case *ast.Call:
				if n.Callee != nil {
					name = n.Callee.Name
				}
				for _, arg := range n.Args {
					items = append(items, arg)
				}
			}
			e = append(e, removeItems(p, items, func(i int) bool { return slices.Contains(unused[lo:hi], parameter{name, i}) })...)
			return true
		})
		return p.apply(e)
	}}
}

// removeItems deletes the chosen nodes of a comma-separated list.
func removeItems(p *Program, items []ast.Node, chosen func(int) bool) (e edit) {
	keptOne := false
	for i := range items {
		switch c := p.remove(items[i]); {
		case !chosen(i):
			keptOne = true
		case keptOne:
			c.start = min(c.start, p.remove(items[i-1]).end)
			e = append(e, c)
		default:
			e = append(e, removeItem(p, items[i:], 0, itself))
		}
	}
	return e
}

func usesOf(root ast.Node, object *ast.Object) (uses []*ast.Ident) {
	ast.Inspect(root, func(node ast.Node) bool {
		if name, ok := node.(*ast.Ident); ok && name.Object == object {
			uses = append(uses, name)
		}
		return true
	})
	return uses
}

// dropMembers removes the fields and enumerators that nothing names.
func dropMembers(p *Program) (edits []edit) {
	mentions := map[token.Name]int{}
	p.inspect(func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.Member:
			mentions[n.Name.Name]++
		case *ast.Ident:
			mentions[n.Name]++
		}
		return true
	})
	unused := func(d *ast.Declarator) bool { return mentions[d.Name.Name] == 0 }
	p.inspect(func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.Record:
			for _, member := range n.Members {
				if field, ok := member.(*ast.Declaration); !ok || len(field.Declarators) == 0 || len(field.Declarators) == 1 && unused(field.Declarators[0]) {
					edits = append(edits, edit{p.remove(member)})
				} else if i := slices.IndexFunc(field.Declarators, unused); i >= 0 {
					edits = append(edits, edit{removeItem(p, field.Declarators, i, withInitializer)})
				}
			}
		case *ast.Enum:
			for i, enumerator := range n.Enumerators {
				if unused(enumerator) {
					edits = append(edits, edit{removeItem(p, n.Enumerators, i, withInitializer)})
				}
			}
		}
		return true
	})
	return edits
}

// dropDecorations removes attributes, and the keywords that leave a declaration's meaning much as it was.
func dropDecorations(p *Program) (edits []edit) {
	tokens := p.scan().Tokens
	for i, t := range tokens {
		switch t.Kind {
		case token.Const, token.Volatile, token.Restrict, token.Static, token.Inline, token.Private, token.ReadOnly, token.Register:
			edits = append(edits, edit{p.replaceToken(t, "")})
		case token.Attribute:
			depth := 0
			end := slices.IndexFunc(tokens[i+1:], func(t token.Token) bool {
				depth += map[token.Kind]int{token.LParen: 1, token.RParen: -1}[t.Kind]
				return depth == 0
			})
			if end > 0 {
				edits = append(edits, edit{{int(t.Pos.Offset), p.replaceToken(tokens[i+1+end], "").end, ""}})
			}
		}
	}
	return edits
}

// dropResults makes void the functions that no longer return anything.
func dropResults(p *Program) (edits []edit) {
	for _, decl := range p.decls() {
		function, ok := decl.Syntax().(*ast.Function)
		if !ok || function.Specifiers.Has(token.Void) {
			continue
		}
		returns := false
		ast.Inspect(function, func(node ast.Node) bool {
			exit, ok := node.(*ast.Return)
			returns = returns || ok && exit.X != nil
			return !returns
		})
		if !returns {
			edits = append(edits, edit{{p.remove(function).start, p.remove(function.Declarator.Name).start, "void"}})
		}
	}
	return edits
}
