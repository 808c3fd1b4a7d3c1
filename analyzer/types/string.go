package types

import (
	"strconv"
	"strings"
)

var kindNames = [Opaque + 1]string{
	Unknown: "?", Void: "void", Bool: "bool", Char: "char", UChar: "uchar", Short: "short", UShort: "ushort", Int: "int",
	UInt: "uint", Long: "long", ULong: "ulong", LongLong: "long long", ULongLong: "unsigned long long", Half: "half",
	Float: "float", Double: "double", LongDouble: "long double", Enum: "enum", Struct: "struct", Union: "union",
	Sampler: "sampler_t", Event: "event_t",
}

// String returns the keyword, such as "__global". It is empty for Unqualified and UnknownSpace.
func (s Space) String() string {
	return [UnknownSpace + 1]string{
		Private: "__private", Global: "__global", Local: "__local", Constant: "__constant", Generic: "__generic",
	}[s]
}

// String returns the keyword, such as "__read_only". It is empty for NoAccess.
func (a Access) String() string {
	return [...]string{ReadOnly: "__read_only", WriteOnly: "__write_only", ReadWrite: "__read_write"}[a]
}

// String returns the keywords in their usual order, apart by spaces.
func (q Qualifiers) String() string {
	text := join(q.Space.String(), q.Access.String())
	if q.Const {
		text = join(text, "const")
	}
	if q.Volatile {
		text = join(text, "volatile")
	}
	if q.Restrict {
		text = join(text, "restrict")
	}
	return text
}

func join(a, b string) string {
	if a == "" || b == "" {
		return a + b
	}
	return a + " " + b
}

// String spells t as a user would, through its typedef name if it has one. Its own qualifiers are spelled too, the
// __private of a local variable included: use Bare for the type of a value.
func (t *Type) String() string { return t.spell("") }

// Declare spells the declaration of a name with type t.
func (t *Type) Declare(name string) string { return t.spell(name) }

// spell returns the declaration of an abstract declarator with type t.
func (t *Type) spell(declarator string) string {
	if t.Alias != "" {
		return around(join(t.Qualifiers.String(), t.Alias), declarator)
	}
	if t.Kind == Array || t.Kind == Function {
		if declarator != "" && (declarator[0] == '*' || declarator[0] == '^') {
			declarator = "(" + declarator + ")"
		}
	}
	switch t.Kind {
	case Pointer:
		return t.Elem.spell("*" + join(t.Qualifiers.String(), declarator))
	case Block:
		return t.Elem.spell("^" + join(t.Qualifiers.String(), declarator))
	case Array:
		if t.Len < 0 {
			return t.Elem.spell(declarator + "[]")
		}
		return t.Elem.spell(declarator + "[" + strconv.FormatInt(t.Len, 10) + "]")
	case Function:
		return t.Signature.Result.spell(declarator + "(" + t.Signature.ParamList() + ")")
	}
	return around(join(t.Qualifiers.String(), t.baseName()), declarator)
}

func around(base, declarator string) string {
	if strings.HasPrefix(declarator, "[") {
		return base + declarator
	}
	return join(base, declarator)
}

func (t *Type) baseName() string {
	switch t.Kind {
	case Vector:
		return kindNames[t.Elem.Kind] + strconv.FormatInt(t.Len, 10)
	case Enum, Struct, Union:
		if t.Record.Tag == 0 {
			return kindNames[t.Kind] + " {...}"
		}
		return kindNames[t.Kind] + " " + t.Record.Tag.String()
	case Image, Opaque:
		return t.Opaque
	case Pipe:
		return "pipe " + t.Elem.String()
	case Atomic:
		return "atomic_" + t.Elem.Bare().String()
	}
	switch {
	case t.AddressSized && t.IsUnsigned():
		return "size_t"
	case t.AddressSized:
		return "ptrdiff_t"
	}
	return kindNames[t.Kind]
}

// ParamList spells the parameters' types, apart by commas.
func (s *Signature) ParamList() string {
	words := make([]string, 0, len(s.Params)+1)
	for _, param := range s.Params {
		words = append(words, param.Bare().String())
	}
	if s.Variadic || s.Open {
		words = append(words, "...")
	}
	if len(words) == 0 {
		return "void"
	}
	return strings.Join(words, ", ")
}

// Resolved returns t without its own typedef name.
func (t *Type) Resolved() *Type {
	if t.Alias == "" || t.Kind == Unknown {
		return t
	}
	return t.Named("")
}
