package ast

import "github.com/cllint/cllint/analyzer/token"

// A Stmt is a statement, or a declaration in a block.
type Stmt interface {
	Node
	Bounds() *Extent
}

// Bounds lets the parser set a statement's extent.
func (e *Extent) Bounds() *Extent { return e }

type (
	// A BadStmt is a statement or declaration that could not be parsed. It may have done anything.
	BadStmt struct {
		Extent
		// Names lists its identifiers, any of which it may have declared.
		Names []token.Name
	}

	// A HostStmt is a host-supplied macro that stands as a statement with no semicolon, or as the head of one,
	// like a loop. It may do anything, declare names and run Body any number of times.
	HostStmt struct {
		Extent
		Macro Expr // an *Ident, or a *Call of one
		Body  Stmt // or nil
	}

	// An Empty is a lone semicolon.
	Empty struct{ Extent }

	// An ExprStmt is X followed by a semicolon.
	ExprStmt struct {
		Extent
		X Expr
	}

	// A Block is { Stmts }.
	Block struct {
		Extent
		Stmts []Stmt
	}

	// An If is an if statement. Else may be nil.
	If struct {
		Extent
		Cond       Expr
		Then, Else Stmt
	}

	// A Switch is a switch statement.
	Switch struct {
		Extent
		Tag  Expr
		Body Stmt
	}

	// A Case is a case label, or default if Value is nil. It marks a place in its Block, and holds no statement.
	Case struct {
		Extent
		Value, To Expr // To is the end of a GNU range, or nil
	}

	// A Label is a goto's target. It marks a place in its Block, and holds no statement.
	// Where a labelled statement is the body of another, the parser wraps both in a Block.
	Label struct {
		Extent
		Name token.Token
	}

	// A Loop is a for, while or do statement. Any of Init, Cond and Post may be nil.
	Loop struct {
		Extent
		Keyword token.Kind // token.For, token.While or token.Do
		Init    Stmt
		Cond    Expr
		Post    Expr
		Body    Stmt
	}

	// A Jump is break, continue or goto.
	Jump struct {
		Extent
		Keyword token.Kind
		Label   token.Token
	}

	// A Return is a return statement. X may be nil.
	Return struct {
		Extent
		X Expr
	}

	// An Asm is inline assembly.
	Asm struct {
		Extent
		Keyword         token.Token
		Outputs, Inputs []Expr
	}
)
