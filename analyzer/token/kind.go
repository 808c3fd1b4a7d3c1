package token

// A Kind is the lexical class of a token. All spellings of a keyword, such as global and __global, share one.
type Kind uint8

// The kinds of token. Scalar types that C lacks, such as uint and float4, are predeclared names and not keywords.
const (
	EOF     Kind = iota
	Invalid      // a stray character, or a quote that is never closed
	Number
	CharLit
	StringLit

	LParen
	RParen
	LBracket
	RBracket
	LBrace
	RBrace
	Dot
	Arrow
	Comma
	Semicolon
	Colon
	Question
	Ellipsis
	Hash
	HashHash
	Inc
	Dec
	Not
	Tilde
	Star
	Slash
	Percent
	Plus
	Minus
	Shl
	Shr
	Less
	Greater
	LessEqual
	GreaterEqual
	Equal
	NotEqual
	Amp
	Caret
	Pipe
	AndAnd
	OrOr
	Assign
	StarAssign
	SlashAssign
	PercentAssign
	PlusAssign
	MinusAssign
	ShlAssign
	ShrAssign
	AmpAssign
	CaretAssign
	PipeAssign

	Ident

	Void
	Bool
	Char
	Short
	Int
	Long
	Half
	Float
	Double
	Signed
	Unsigned
	Complex

	Const
	Volatile
	Restrict
	Global
	Local
	Constant
	Private
	Generic
	ReadOnly
	WriteOnly
	ReadWrite
	PipeKeyword

	Typedef
	Extern
	Static
	Auto
	Register
	Inline
	Noreturn
	Kernel

	Struct
	Union
	Enum
	Typeof
	Attribute
	Alignas
	Extension

	If
	Else
	Switch
	Case
	Default
	While
	Do
	For
	Goto
	Continue
	Break
	Return
	Asm
	StaticAssert
	Sizeof
	Alignof
	VecStep
	GenericSelection

	// KindCount is the number of kinds.
	KindCount
)

// spellings lists each kind's spellings, the usual one first.
var spellings = [KindCount]string{
	EOF: "<end>", Invalid: "<invalid>", Number: "<number>", CharLit: "<character>", StringLit: "<string>", Ident: "<name>",

	LParen: "(", RParen: ")", LBracket: "[ <:", RBracket: "] :>", LBrace: "{ <%", RBrace: "} %>", Dot: ".", Arrow: "->",
	Comma: ",", Semicolon: ";", Colon: ":", Question: "?", Ellipsis: "...", Hash: "# %:", HashHash: "## %:%:",
	Inc: "++", Dec: "--", Not: "!", Tilde: "~", Star: "*", Slash: "/", Percent: "%", Plus: "+", Minus: "-",
	Shl: "<<", Shr: ">>", Less: "<", Greater: ">", LessEqual: "<=", GreaterEqual: ">=", Equal: "==", NotEqual: "!=",
	Amp: "&", Caret: "^", Pipe: "|", AndAnd: "&&", OrOr: "||", Assign: "=", StarAssign: "*=", SlashAssign: "/=",
	PercentAssign: "%=", PlusAssign: "+=", MinusAssign: "-=", ShlAssign: "<<=", ShrAssign: ">>=", AmpAssign: "&=",
	CaretAssign: "^=", PipeAssign: "|=",

	Void: "void", Bool: "bool _Bool", Char: "char", Short: "short", Int: "int", Long: "long", Half: "half __fp16 _Float16",
	Float: "float", Double: "double", Signed: "signed __signed __signed__", Unsigned: "unsigned", Complex: "_Complex __complex__",

	Const: "const __const __const__", Volatile: "volatile __volatile __volatile__", Restrict: "restrict __restrict __restrict__",
	Global: "__global global", Local: "__local local", Constant: "__constant constant", Private: "__private private",
	Generic: "__generic generic", ReadOnly: "__read_only read_only", WriteOnly: "__write_only write_only",
	ReadWrite: "__read_write read_write", PipeKeyword: "pipe",

	Typedef: "typedef", Extern: "extern", Static: "static", Auto: "auto", Register: "register",
	Inline: "inline __inline __inline__", Noreturn: "_Noreturn", Kernel: "__kernel kernel",

	Struct: "struct", Union: "union", Enum: "enum", Typeof: "__typeof__ __typeof typeof",
	Attribute: "__attribute__ __attribute", Alignas: "_Alignas", Extension: "__extension__",

	If: "if", Else: "else", Switch: "switch", Case: "case", Default: "default", While: "while", Do: "do", For: "for",
	Goto: "goto", Continue: "continue", Break: "break", Return: "return", Asm: "__asm__ __asm asm",
	StaticAssert: "_Static_assert", Sizeof: "sizeof", Alignof: "__alignof__ __alignof _Alignof", VecStep: "vec_step",
	GenericSelection: "_Generic",
}

// String returns the usual spelling of k.
func (k Kind) String() string { return Name(k).String() }

// IsWord reports whether k is an identifier or a keyword, which the preprocessor does not tell apart.
func (k Kind) IsWord() bool { return k >= Ident }

// IsBasicType reports whether k is a keyword such as int or unsigned.
func (k Kind) IsBasicType() bool { return Void <= k && k <= Complex }

// IsQualifier reports whether k is const, volatile, restrict, an address space, an access qualifier or pipe.
func (k Kind) IsQualifier() bool { return Const <= k && k <= PipeKeyword }

// IsAddressSpace reports whether k names an address space.
func (k Kind) IsAddressSpace() bool { return Global <= k && k <= Generic }

// IsAccess reports whether k is an image's or pipe's access qualifier.
func (k Kind) IsAccess() bool { return ReadOnly <= k && k <= ReadWrite }

// IsSpecifier reports whether k can begin a declaration.
func (k Kind) IsSpecifier() bool { return Void <= k && k <= Alignas }

// IsAssignment reports whether k is = or a compound assignment.
func (k Kind) IsAssignment() bool { return Assign <= k && k <= PipeAssign }

// IsComparison reports whether k is a relational or equality operator.
func (k Kind) IsComparison() bool { return Less <= k && k <= NotEqual }

// Operation returns the binary operator inside a compound assignment, such as + for +=. Other kinds return themselves.
func (k Kind) Operation() Kind {
	switch {
	case StarAssign <= k && k <= ShrAssign:
		return k - StarAssign + Star
	case AmpAssign <= k && k <= PipeAssign:
		return k - AmpAssign + Amp
	}
	return k
}

// Precedence returns how tightly k binds as a binary operator: 1 for a comma, up to 13 for *. It is 0 for other kinds.
func (k Kind) Precedence() int { return int(precedence[k]) }

var precedence = [KindCount]uint8{
	Comma:  1,
	Assign: 2, StarAssign: 2, SlashAssign: 2, PercentAssign: 2, PlusAssign: 2, MinusAssign: 2, ShlAssign: 2, ShrAssign: 2,
	AmpAssign: 2, CaretAssign: 2, PipeAssign: 2,
	Question: 3, OrOr: 4, AndAnd: 5, Pipe: 6, Caret: 7, Amp: 8, Equal: 9, NotEqual: 9,
	Less: 10, Greater: 10, LessEqual: 10, GreaterEqual: 10, Shl: 11, Shr: 11, Plus: 12, Minus: 12,
	Star: 13, Slash: 13, Percent: 13,
}
