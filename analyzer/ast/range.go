package ast

import "github.com/cllint/cllint/analyzer/token"

// between returns the range from the start of one node to the end of another.
func between(first, last Node) token.Range {
	return token.Range{First: first.Range().First, Last: last.Range().Last}
}

// Range implements Node.
func (x *StringLit) Range() token.Range { return between(x.Parts[0], x.Parts[len(x.Parts)-1]) }

// Range implements Node.
func (x *Unary) Range() token.Range {
	if x.Postfix {
		return between(x.X, x.OpPos)
	}
	return between(x.OpPos, x.X)
}

// Range implements Node.
func (x *Binary) Range() token.Range { return between(x.X, x.Y) }

// Range implements Node.
func (x *Assign) Range() token.Range { return between(x.X, x.Y) }

// Range implements Node.
func (x *Conditional) Range() token.Range { return between(x.Cond, x.Else) }

// Range implements Node.
func (x *Call) Range() token.Range { return between(x.Fun, x.Close) }

// Range implements Node.
func (x *Index) Range() token.Range { return between(x.X, x.Close) }

// Range implements Node.
func (x *Member) Range() token.Range { return between(x.X, x.Name) }

// Range implements Node.
func (x *Cast) Range() token.Range { return between(x.Open, x.X) }

// Range implements Node.
func (x *CompoundLit) Range() token.Range { return between(x.Open, x.List) }

// Range implements Node.
func (x *Designated) Range() token.Range { return between(x.First, x.Value) }

// Range implements Node.
func (x *BlockLit) Range() token.Range { return between(x.Caret, x.Body) }

// Range implements Node.
func (x *TypeName) Range() token.Range {
	switch {
	case x.Specifiers == nil:
		return x.Declarator.Range()
	case x.Declarator.Last.IsValid():
		return between(x.Specifiers, x.Declarator)
	}
	return x.Specifiers.Range()
}
