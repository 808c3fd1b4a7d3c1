package parser

import (
	"fmt"
	"slices"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
	g "github.com/cllint/cllint/grammar"
)

// since returns the extent from the token at first to the last one read, which is invalid if none was read since.
func (p *parser) since(first int) ast.Extent {
	if first > p.last || first >= p.at {
		return ast.Extent{}
	}
	return p.extent(first, p.last)
}

// specifiers and declarator are nodes that are being built.
type (
	specifiers struct {
		ast.Specifiers
		start int
	}
	declarator struct {
		ast.Declarator
		start int
		// Derivations holds the pointers until the end. Then the suffixes apply, last first, and then the inner ones.
		suffixes, inner []*ast.Derivation
	}
)

// BeginSpecifiers starts the specifiers of a declaration, a parameter or a type name.
func (p *parser) BeginSpecifiers() { p.building = append(p.building, &specifiers{start: p.at}) }

// Specifier reads one word of the specifiers.
func (p *parser) Specifier() {
	if p.failed {
		return
	}
	switch n, t := current[*specifiers](p), p.previous(); p.roles[p.last] {
	case g.OpenCLTypeWord:
		n.TypeName = t
	case g.OpenCLHostWord:
		n.Assumed = append(n.Assumed, t)
	default:
		n.Keywords = append(n.Keywords, t)
	}
}

// Typeof ends __typeof__(...).
func (p *parser) Typeof() {
	if p.failed {
		return
	}
	if _, args := p.closeList(); len(args) > 0 {
		current[*specifiers](p).Typeof = args[len(args)-1]
	} else {
		p.fail(p.last, "'typeof' needs a type or a value")
	}
}

// EndSpecifiers ends the specifiers, which stay on the stack.
func (p *parser) EndSpecifiers() {
	if !p.failed {
		n := current[*specifiers](p)
		n.Extent = p.since(n.start)
	}
}

// BeginDeclaration starts a declaration with the specifiers just read.
func (p *parser) BeginDeclaration() {
	if !p.failed {
		n := &ast.Declaration{Specifiers: &finish[*specifiers](p).Specifiers}
		p.building = append(p.building, n)
	}
}

// Declare adds the declarator just read to its declaration, and brings its name into scope.
func (p *parser) Declare() {
	if p.failed {
		return
	}
	d := &finish[*declarator](p).Declarator
	n, next := current[*ast.Declaration](p), p.kind(p.at)
	if !d.Name.IsValid() && (next != token.Colon || p.place != inRecord) {
		if d.First.IsValid() || len(n.Declarators) > 0 || next != token.Semicolon && p.inserted == 0 {
			p.failExpectingName()
		}
		return
	}
	n.Declarators = append(n.Declarators, d)
	isFunction := len(d.Derivations) > 0 && d.Derivations[len(d.Derivations)-1].Kind == types.Function
	if !n.Specifiers.First.IsValid() { // a host's macro stands for the start of the heading
		n.Specifiers.Extent = ast.Extent(d.Name.Range())
		if !p.Strict {
			n.Specifiers.Assumed, d.HostNamed = []token.Token{d.Name}, d.HostNamed || looksLikeMacro(d.Name)
			if !isFunction && next == token.LBrace { // or for all of it
				d.Assumed = n.Specifiers.Assumed
			}
		}
	}
	switch {
	case next == token.LBrace && p.inserted == 0 && p.place == atFileScope && len(n.Declarators) == 1 && (isFunction || len(d.Assumed) > 0):
		if !isFunction { // the host supplies the parameters, parentheses and all
			d.Derivations = append(d.Derivations, &ast.Derivation{Extent: d.Extent, Kind: types.Function, Assumed: d.Assumed})
		}
		p.castBody(p.at)
	case p.place == inRecord:
	case n.Specifiers.Has(token.Typedef):
		p.declare(d.Name, p.classOfType(n.Specifiers, d))
	default:
		p.declare(d.Name, aValue)
	}
	if isFunction && next == token.Ident && p.place == atFileScope && p.isHostMacro(p.at) && p.inserted == 0 {
		p.inserted = g.OpenCLSemicolon // the host supplies the body
	}
}

// classOfType returns the class of a name for the type that s and d describe.
func (p *parser) classOfType(s *ast.Specifiers, d *ast.Declarator) class {
	makesVector := func(a *ast.Attribute) bool { return a.Is("ext_vector_type") }
	isVector := s.TypeName.IsValid() && p.classOf(s.TypeName.Name) == aVectorType ||
		slices.ContainsFunc(s.Attributes, makesVector) || slices.ContainsFunc(d.Attributes, makesVector)
	if isVector && len(d.Derivations) == 0 {
		return aVectorType
	}
	return aType
}

func (p *parser) lastDeclarator() *ast.Declarator {
	list := current[*ast.Declaration](p).Declarators
	return list[len(list)-1]
}

// Bits reads the width of a bit-field.
func (p *parser) Bits() {
	if !p.failed {
		d := p.lastDeclarator()
		if d.Bits = p.popExpr(); p.place != inRecord {
			p.fail(p.last, fmt.Sprintf("only a member of a struct can have a width after ':'; '%s' may need '=' or ';'", d.Name))
		}
		for p.kind(p.at) == token.Attribute { // they bear on layout, which a bit-field leaves unknown anyway
			p.seek(p.after(p.at+1, token.LParen))
		}
	}
}

// Initialize reads an initializer.
func (p *parser) Initialize() {
	if !p.failed {
		p.close()
		d := p.lastDeclarator()
		if d.Init = p.popExpr(); p.place == inRecord {
			p.report(p.last, fmt.Sprintf("member '%s' cannot have an initializer in OpenCL C", d.Name))
			d.Init = nil
		}
	}
}

// Function ends a function's definition.
func (p *parser) Function() {
	n := finish[*ast.Declaration](p)
	p.pushStatement(&ast.Function{Specifiers: n.Specifiers, Declarator: n.Declarators[0]})
	p.last += len(p.item.body) - 1
}

// BeginRecord starts a struct or union.
func (p *parser) BeginRecord() {
	n := &ast.Record{Extent: p.extent(p.last, p.last), Keyword: p.previous()}
	current[*specifiers](p).Record = n
	p.building = append(p.building, n)
}

// BeginEnum starts an enum.
func (p *parser) BeginEnum() {
	n := &ast.Enum{Extent: p.extent(p.last, p.last)}
	current[*specifiers](p).Enum = n
	p.building = append(p.building, n)
}

// Tag reads the tag of a struct, union or enum.
func (p *parser) Tag() {
	if p.failed {
		return
	}
	switch n := current[ast.Node](p).(type) {
	case *ast.Record:
		n.Tag = p.previous()
	case *ast.Enum:
		n.Tag = p.previous()
	}
}

// BeginMembers opens the body of a struct or union. Enumerators declared there outlive it.
func (p *parser) BeginMembers() { p.openScope(inRecord) }

// EndMembers closes the body of a struct or union.
func (p *parser) EndMembers() {
	if !p.failed {
		b, n := pop(&p.blocks), current[*ast.Record](p)
		n.HasBody, n.Members, p.place = true, p.takeStatements(b.stmts), b.around
	}
}

// Enumerator reads the name of an enumerator.
func (p *parser) Enumerator() {
	n := current[*ast.Enum](p)
	n.HasBody, n.Enumerators = true, append(n.Enumerators, &ast.Declarator{Extent: p.extent(p.last, p.last), Name: p.previous()})
	// A host's macro may stand for any number of enumerators.
	for p.kind(p.at) == token.Attribute || p.isHostMacro(p.last) && (p.kind(p.at) == token.LParen || p.isHostMacro(p.at)) {
		p.seek(max(p.after(p.at, token.LParen), p.after(p.at+1, token.LParen)))
	}
}

// EndEnumerator brings an enumerator into scope.
func (p *parser) EndEnumerator() {
	if !p.failed {
		list := current[*ast.Enum](p).Enumerators
		list[len(list)-1].Init = p.popExpr()
		p.declare(list[len(list)-1].Name, aValue)
	}
}

// EndTagged ends a struct, union or enum.
func (p *parser) EndTagged() {
	if p.failed {
		return
	}
	finish[ast.Stmt](p).Bounds().Last = p.tokens[p.last].Pos
	// A type on the line after a body begins the next declaration.
	if i := p.at; p.tokens[p.last].Kind == token.RBrace && p.inserted == 0 && p.startsLine(i) && p.place < inForClause &&
		p.kind(i) != token.Attribute && p.startsType(i) && p.kind(i+1) != token.Semicolon {
		p.failMissingSemicolon(i)
	}
}

// BeginTypeName starts a type that stands on its own.
func (p *parser) BeginTypeName() {
	if p.failed {
		return
	}
	p.openScope(inTypeName)
	if kind := p.kind(p.at); kind == token.Ident || kind.IsSpecifier() {
		p.planWords(inTypeName)
	}
}

// EndTypeName ends a type that stands on its own.
func (p *parser) EndTypeName() {
	if p.failed {
		return
	}
	p.place = pop(&p.blocks).around
	n := &ast.TypeName{Declarator: &finish[*declarator](p).Declarator, Specifiers: &finish[*specifiers](p).Specifiers}
	if name := n.Declarator.Name; name.IsValid() {
		p.fail(p.last, fmt.Sprintf("a type on its own cannot name '%s'; a ')' may be missing before it", name))
	}
	p.exprs = append(p.exprs, n)
}

// BeginAttribute reads the name of an attribute.
func (p *parser) BeginAttribute() {
	name := p.tokens[p.last]
	p.building = append(p.building, &ast.Attribute{Extent: ast.Extent(name.Range()), Name: name})
}

// EndAttribute gives an attribute to the node that is being built.
func (p *parser) EndAttribute(hasArguments bool) {
	if p.failed {
		return
	}
	a := finish[*ast.Attribute](p)
	if a.Last = p.tokens[p.last].Pos; hasArguments {
		_, a.Args = p.closeList()
	}
	var list *[]*ast.Attribute
	switch n := current[ast.Node](p).(type) {
	case *ast.Record:
		list = &n.Attributes
	case *ast.Enum:
		list = &n.Attributes
	case *declarator:
		list = &n.Attributes
	case *specifiers:
		list = &n.Attributes
		if n.Record != nil && n.Record.HasBody && a.Name.Kind != token.Alignas {
			list = &n.Record.Attributes
		} else if n.Enum != nil && n.Enum.HasBody {
			list = &n.Enum.Attributes
		}
	}
	*list = append(*list, a)
}
