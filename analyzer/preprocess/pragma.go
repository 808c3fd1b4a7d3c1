package preprocess

import (
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/token"
)

// A Pragma is one #pragma or _Pragma.
type Pragma struct {
	Range  token.Range
	Tokens []token.Token // after the word "pragma", unexpanded
	// Branches holds the branches around it, as Map.Branches would give them.
	Branches []*Branch
}

// pragmaOperator carries out _Pragma.
func (p *Preprocessor) pragmaOperator(operand []token.Token, extent token.Range) {
	if len(operand) != 1 || operand[0].Kind != token.StringLit {
		if p.env.Strict || !slices.ContainsFunc(operand, func(t token.Token) bool { return t.Kind == token.Ident }) {
			p.errorf(extent, "_Pragma needs one string, as in _Pragma(\"unroll\")")
		}
		return
	}
	tokens := Scan(&source.File{Text: []byte(token.Unquote(operand[0].String()))}).Tokens
	for i := range tokens {
		tokens[i].Pos = extent.First
	}
	p.pragma(tokens[:len(tokens)-1], extent)
}

func (p *Preprocessor) pragma(tokens []token.Token, extent token.Range) {
	if len(tokens) == 0 {
		return
	}
	switch tokens[0].String() {
	case "unroll", "nounroll": // by far the commonest, and they tell no rule anything
		return
	case "once":
		p.once = append(p.once, p.inputs[len(p.inputs)-1].file.Path)
	case "pack":
		p.pack(p.expandAlone(nil, tokens[1:], 0))
	case "push_macro", "pop_macro":
		if len(tokens) == 4 && tokens[2].Kind == token.StringLit {
			p.stackMacro(token.Intern(token.Unquote(tokens[2].String())), tokens[0].String() == "push_macro")
		}
	}
	p.pragmas = append(p.pragmas, Pragma{extent, tokens, p.Branches(extent.First)})
}

func (p *Preprocessor) stackMacro(name token.Name, push bool) {
	if push {
		p.savedMacros = append(p.savedMacros, savedMacro{name, p.readMacro(name)})
		return
	}
	for i, saved := range slices.Backward(p.savedMacros) {
		if saved.name == name {
			p.setMacro(name, saved.macro)
			p.savedMacros = slices.Concat(p.savedMacros[:i], p.savedMacros[i+1:])
			return
		}
	}
}

type savedMacro struct {
	name  token.Name
	macro *Macro
}

// pack carries out pack(n), pack(), pack(push, n) and pack(pop).
func (p *Preprocessor) pack(args []token.Token) {
	p.stampPacking()
	if len(args) == 2 {
		p.packing = 0
	}
	for _, t := range args {
		switch last := len(p.savedPacking) - 1; {
		case t.Kind == token.Number:
			if n, err := token.ParseNumber(t.String()); err == nil && n.Int <= 16 && n.Int&(n.Int-1) == 0 {
				p.packing = uint8(n.Int)
			}
		case strings.EqualFold(t.String(), "push"):
			p.savedPacking = append(slices.Clip(p.savedPacking), p.packing)
		case strings.EqualFold(t.String(), "pop") && last >= 0:
			p.packing, p.savedPacking = p.savedPacking[last], p.savedPacking[:last]
		}
	}
}

// stampPacking marks the tokens since the last change with the packing in force.
func (p *Preprocessor) stampPacking() {
	tokens := p.output.Tokens
	for i := p.packedUpTo; i < len(tokens) && p.packing != 0; i++ {
		tokens[i].Pack = p.packing
	}
	p.packedUpTo = len(tokens)
}
