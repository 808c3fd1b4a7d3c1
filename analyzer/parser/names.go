package parser

import (
	"strings"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// A class is as much as the parser must know of a name.
type class uint8

const (
	undeclared class = iota
	aValue
	aType
	aVectorType // a cast to it of a list in parentheses is a vector literal
)

// locals holds the names declared inside the node that is being parsed, which may hide those of the file.
type locals struct {
	classes token.Table[class]
	hidden  []hiddenName
}

type hiddenName struct {
	name  token.Name
	class class
}

func (l *locals) declare(name token.Token, c class) {
	if name.IsValid() {
		l.hidden = append(l.hidden, hiddenName{name.Name, l.classes.Get(name.Name)})
		l.classes.Set(name.Name, c)
	}
}

// leaveScope forgets all but the first count declarations.
func (l *locals) leaveScope(count int) {
	for i := len(l.hidden) - 1; i >= count; i-- {
		l.classes.Set(l.hidden[i].name, l.hidden[i].class)
	}
	l.hidden = l.hidden[:min(count, len(l.hidden))]
}

func (p *parser) classOf(name token.Name) class {
	if c := p.classes.Get(name); c != undeclared {
		return c
	}
	switch object := p.Lookup(name); {
	case object == nil || object.Kind == ast.Assumed:
		return undeclared
	case object.Kind != ast.Typedef:
		return aValue
	case object.Type.Kind == types.Vector:
		return aVectorType
	}
	return aType
}

func (p *parser) isUndeclared(i int) bool {
	return p.kind(i) == token.Ident && p.classOf(p.tokens[i].Name) == undeclared
}

// startsType reports whether the token at i is a keyword or a known name that begins a type.
func (p *parser) startsType(i int) bool {
	kind := p.kind(i)
	return kind.IsSpecifier() || kind == token.Ident && p.classOf(p.tokens[i].Name) >= aType
}

// isHostMacro reports whether the token at i is an undeclared name that is written like a macro's.
func (p *parser) isHostMacro(i int) bool {
	return p.isUndeclared(i) && looksLikeMacro(p.tokens[i])
}

func looksLikeMacro(t token.Token) bool {
	return t.Flags&token.Pasted != 0 || preprocess.LooksLikeMacro(t.String())
}

// misspeltKeyword returns the keyword that word is a slip of the fingers for, or "". Names that extend a keyword,
// like floatn and cfloat, are common and deliberate.
func misspeltKeyword(word string) string {
	if len(word) < 3 || preprocess.LooksLikeMacro(word) {
		return ""
	}
	for keyword := range strings.FieldsSeq(`void char short int uint long float double unsigned const volatile restrict static inline
		typedef struct return while for switch else case break continue __kernel kernel __global global __local local __constant constant __private private
		__read_only read_only __write_only write_only float2 float3 float4`) {
		if isSlip(word, keyword) {
			return keyword
		}
	}
	return ""
}

func isSlip(word, keyword string) bool {
	same := 0
	for same < min(len(word), len(keyword)) && word[same] == keyword[same] {
		same++
	}
	if same == 0 || same == len(keyword) || same == len(word) {
		return false
	}
	w, k := word[same:], keyword[same:]
	if len(w) > 1 && len(k) > 1 && w[0] == k[1] && w[1] == k[0] && w[2:] == k[2:] {
		return true
	}
	// Other slips are too easily real words when short, or deliberate at either end.
	inside := len(k) > 1 && k[0] != '_' && (len(k) != 2 || k[1] > '9' || w[1:] == k[1:] || w == k[1:])
	return len(keyword) >= 5 && inside && (w[1:] == k[1:] || w == k[1:] || w[1:] == k)
}
