// Package token defines the tokens of OpenCL C and their positions.
// Tokens hold no pointers, so the garbage collector never scans the millions that a run makes.
package token

// A Token is one preprocessing token. The zero value is "no token".
type Token struct {
	Kind  Kind
	Flags Flags
	// Pack is the #pragma pack alignment in force at a struct or union keyword, or 0.
	Pack uint8
	Name Name // the spelling
	Pos  Pos
}

// Flags record what the preprocessor knows of a token beyond its spelling.
type Flags uint8

// The flags of a token.
const (
	SpaceBefore Flags = 1 << iota // white space or a comment precedes it
	LineStart                     // it is the first on its line
	NoExpand                      // it names a macro that was being expanded when it was read
	Argument                      // it was passed to a macro
	Pasted                        // ## made it, so part of its spelling may be the name of a macro that the host supplies
)

func (t Token) String() string { return t.Name.String() }

// IsValid reports whether t is a token at all.
func (t Token) IsValid() bool { return t.Kind != EOF }

// Range returns the range that holds t alone.
func (t Token) Range() Range { return Range{t.Pos, t.Pos} }

// A Pos says where a token was spelled and how it got into the unit. Only the unit's preprocess.Map can turn it
// into a place in a file. Positions have no order, and the zero value is "nowhere".
type Pos struct {
	Origin Origin
	Offset uint32 // of the spelling, in the origin's file
}

// An Origin numbers one inclusion of a file, or one expansion of a macro, within a unit.
type Origin uint32

// IsValid reports whether p is somewhere.
func (p Pos) IsValid() bool { return p.Origin != 0 }

// Range returns the range that holds the token at p alone.
func (p Pos) Range() Range { return Range{p, p} }

// A Range runs from one token to another, and includes both.
type Range struct{ First, Last Pos }

// Range returns r, so that a range can stand wherever a node or a token can.
func (r Range) Range() Range { return r }

// An Error is a mistake that the front end found.
type Error struct {
	Range   Range
	Message string
	Notes   []Note
}

// A Note points at another place that is involved in a mistake.
type Note struct {
	Range   Range
	Message string
}
