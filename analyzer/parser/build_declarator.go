package parser

import (
	"slices"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// BeginDeclarator starts a declarator.
func (p *parser) BeginDeclarator() {
	if !p.failed {
		if p.inserted == 0 {
			p.planDeclarator(p.place)
		}
		p.building = append(p.building, &declarator{start: p.at})
	}
}

// Pointer reads a * or a block's ^.
func (p *parser) Pointer() {
	if p.failed {
		return
	}
	step := &ast.Derivation{Extent: p.extent(p.last, p.last), Kind: types.Pointer}
	if p.tokens[p.last].Kind == token.Caret {
		step.Kind = types.Block
	}
	d := current[*declarator](p)
	d.Derivations = append(d.Derivations, step)
}

// Qualifier reads a qualifier of a pointer or an array.
func (p *parser) Qualifier() {
	if p.failed {
		return
	}
	step, ok := current[ast.Node](p).(*ast.Derivation)
	if !ok {
		steps := current[*declarator](p).Derivations
		step = steps[len(steps)-1]
	}
	step.Qualifiers, step.Last = append(step.Qualifiers, p.previous()), p.tokens[p.last].Pos
}

// Name reads the declared name.
func (p *parser) Name() {
	d := current[*declarator](p)
	d.Name, d.HostNamed = p.previous(), p.at > p.last+1 && p.kind(p.last+1) == token.LParen
}

// Group ends a declarator in parentheses.
func (p *parser) Group() {
	if !p.failed {
		inner := finish[*declarator](p)
		d := current[*declarator](p)
		d.Name, d.HostNamed, d.inner = inner.Name, inner.HostNamed, inner.Derivations
		d.Attributes = append(d.Attributes, inner.Attributes...)
	}
}

// HostAttribute reads a host's macro after the declared name.
func (p *parser) HostAttribute() {
	d := current[*declarator](p)
	d.Assumed = append(d.Assumed, p.previous())
}

// EndDeclarator ends a declarator, which stays on the stack.
func (p *parser) EndDeclarator() {
	if !p.failed {
		d := current[*declarator](p)
		slices.Reverse(d.suffixes)
		d.Extent, d.Derivations = p.since(d.start), append(append(d.Derivations, d.suffixes...), d.inner...)
		if len(d.Derivations) > source.MaxNesting { // each is a type inside the next
			panic(tooDeep())
		}
	}
}

func (p *parser) beginSuffix(kind types.Kind) {
	p.building = append(p.building, &ast.Derivation{Extent: p.extent(p.last, p.last), Kind: kind})
}

func (p *parser) endSuffix() *ast.Derivation {
	p.countOperator()
	step := finish[*ast.Derivation](p)
	step.Last = p.tokens[p.last].Pos
	d := current[*declarator](p)
	d.suffixes = append(d.suffixes, step)
	return step
}

// BeginArray starts the brackets of an array.
func (p *parser) BeginArray() { p.beginSuffix(types.Array) }

// EndArray ends the brackets of an array.
func (p *parser) EndArray() {
	if !p.failed {
		p.endSuffix().Len = p.popExpr()
	}
}

// BeginParameters starts a parameter list.
func (p *parser) BeginParameters() {
	p.beginSuffix(types.Function)
	p.openScope(inParameters)
	p.ExpectParameter()
}

// Parameter ends a parameter.
func (p *parser) Parameter() {
	if p.failed {
		return
	}
	d, s := finish[*declarator](p), finish[*specifiers](p)
	step := current[*ast.Derivation](p)
	step.Params = append(step.Params, &ast.Param{Extent: p.since(s.start), Specifiers: &s.Specifiers, Declarator: &d.Declarator})
	step.Assumed = append(step.Assumed, d.Assumed...) // a macro after a parameter may add more
	p.declare(d.Name, aValue)
}

// OpenParameters reads an ellipsis, or a host's macro that stands for parameters.
func (p *parser) OpenParameters() {
	if p.failed {
		return
	}
	if step, t := current[*ast.Derivation](p), p.previous(); t.Kind == token.Ellipsis {
		step.Variadic = true
	} else {
		step.Assumed = append(step.Assumed, t)
	}
}

// EndParameters ends a parameter list.
func (p *parser) EndParameters() {
	if p.failed {
		return
	}
	p.closeScope()
	if step := p.endSuffix(); len(step.Params) == 1 && isVoid(step.Params[0]) {
		step.Params = nil
	}
}

func isVoid(param *ast.Param) bool {
	s := param.Specifiers
	return !param.Declarator.First.IsValid() && len(s.Keywords) == 1 && s.Has(token.Void)
}
