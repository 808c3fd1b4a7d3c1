package preprocess

import (
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/token"
)

type directive struct{}

// Scan splits a file into tokens.
func Scan(file *source.File) *File { panic("pending") }

// TokenSpan returns the bytes of the token that starts at offset.
func (f *File) TokenSpan(offset uint32) source.Span { panic("pending") }

// A Branch is the lines that one #if, #ifdef, #ifndef, #elif or #else governs.
type Branch struct {
	Parent   *Branch // the enclosing branch in the same file, or nil
	Previous *Branch // the branch before it in the same conditional, or nil
	// Start and End are the offsets of its own directive and of the one that ends it.
	Start, End uint32
	// IncludeGuard marks the #ifndef that keeps a header from being read twice.
	IncludeGuard bool
}

// Names returns the macros named by the branch's own condition and by those of the branches before it.
func (b *Branch) Names() []token.Name { panic("pending") }

// String returns the condition under which the branch is taken, such as "defined(A) && !defined(B)".
func (b *Branch) String() string { panic("pending") }

// A Macro is one #define.
type Macro struct {
	Name     token.Name
	Pos      token.Pos // of the name
	Function bool
	Variadic bool
	Params   []token.Name
	Body     []token.Token // the positions have no origin: they lie in the file of Pos
	// Predefined marks a macro of the compiler's, as against one from the source or the build options.
	Predefined bool
}

// A Pragma is one #pragma or _Pragma.
type Pragma struct {
	Range  token.Range
	Tokens []token.Token // after the word "pragma", unexpanded
	// Branches holds the branches around it, as Map.Branches would give them.
	Branches []*Branch
}

// An Include is one #include that was carried out.
type Include struct {
	Range token.Range // of the file's name
	Name  string
	File  *File // nil if it was not found
}

// An Expansion is one use of a macro.
type Expansion struct {
	Macro *Macro
	Call  token.Range // from the name to the closing parenthesis
}

// A Map gives meaning to the positions of a unit, and holds the preprocessor's state at its end.
type Map struct{}

// Span returns where a user would edit r: in a macro's body if all of r is spelled there, and else around the
// expansions that it crosses. It is never in a predefined or command-line macro.
func (m *Map) Span(r token.Range) source.Span { panic("pending") }

// Quote returns the text of Span(r) on one line, shortened if long, for use in a message.
func (m *Map) Quote(r token.Range) string { panic("pending") }

// Editable returns the bytes of r, if they are one stretch of a file, outside any macro's body, and no macro
// turns them into a string. Only then can a fix replace them without changing something else.
func (m *Map) Editable(r token.Range) (source.Span, bool) { panic("pending") }

// UseSite lifts r out of all macro bodies, to the outermost calls.
func (m *Map) UseSite(r token.Range) token.Range { panic("pending") }

// Expansions returns the expansions whose bodies the token at pos came through, innermost first.
func (m *Map) Expansions(pos token.Pos) []Expansion { panic("pending") }

// Branches returns the branches that had to be taken for the token at pos to be in the unit: around its spelling,
// around the expansions that it came through, and around the includes that led to each. Include guards are left out.
func (m *Map) Branches(pos token.Pos) []*Branch { panic("pending") }

// A Device says what is known of a macro on some device: its value, 0 for undefined.
type Device func(name token.Name) (value int64, known bool)

// Excluded reports whether one of the branches cannot be taken on the device, whatever other macros hold.
// A macro that the source defines only in such a branch counts as undefined.
func (m *Map) Excluded(branches []*Branch, device Device) bool { panic("pending") }

// Macro returns the present definition of name, or nil.
func (m *Map) Macro(name token.Name) *Macro { panic("pending") }

// Pragmas returns all pragmas so far, in order.
func (m *Map) Pragmas() []Pragma { panic("pending") }

// Definitions returns the macros that the file defines in any branch, taken or not. Their Pos has no origin.
func (f *File) Definitions() []*Macro { panic("pending") }

// Refusals returns the branches that hold an #error directly.
func (f *File) Refusals() []*Branch { panic("pending") }

// Files returns the files read so far, each once, the main file first.
func (m *Map) Files() []*File { panic("pending") }
