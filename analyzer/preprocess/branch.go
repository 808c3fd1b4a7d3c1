package preprocess

import (
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer/token"
)

// A Branch is the lines that one #if, #ifdef, #ifndef, #elif or #else governs.
type Branch struct {
	File     *File
	Index    int     // in File.Branches
	Parent   *Branch // the enclosing branch in the same file, or nil
	Previous *Branch // the branch before it in the same conditional, or nil
	// Start and End are the offsets of its own directive and of the one that ends it.
	Start, End uint32
	// Lines counts the lines of code, definitions and includes that stand directly in it.
	Lines int
	// IncludeGuard marks the #ifndef that keeps a header from being read twice.
	IncludeGuard bool
	// Refuses marks a branch that holds an #error, and Foreign one whose own lines are for a host compiler or for CUDA.
	Refuses, Foreign bool

	condition []token.Token // nil for #else
}

// Names returns the macros named by the branch's own condition and by those of the branches before it.
func (b *Branch) Names() (names []token.Name) {
	const farthest = 64 // keeps a very long chain of #elif from taking quadratic time
	for i := 0; b != nil && i < farthest; i, b = i+1, b.Previous {
		for _, name := range b.OwnNames() {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

// OwnNames returns the macros named by the branch's own condition, perhaps more than once each.
func (b *Branch) OwnNames() (names []token.Name) {
	for _, t := range b.condition {
		if t.Kind == token.Ident && t.Name != nameDefined {
			names = append(names, t.Name)
		}
	}
	return names
}

// String returns the condition under which the branch is taken, such as "defined(A) && !defined(B)".
func (b *Branch) String() string {
	var terms []string
	for term := b; term != nil; term = term.Previous {
		text := Spell(term.condition)
		simple := !slices.ContainsFunc(term.condition, func(t token.Token) bool { return t.Kind.Precedence() > 0 })
		if !simple && b.Previous != nil {
			text = "(" + text + ")"
		}
		if term != b {
			text = strings.TrimPrefix("!"+text, "!!")
		}
		if term.condition != nil {
			terms = append(terms, text)
		}
	}
	slices.Reverse(terms)
	return strings.Join(terms, " && ")
}

// appendEnclosing appends b and the branches around it, but for include guards.
func appendEnclosing(list []*Branch, b *Branch) []*Branch {
	for ; b != nil; b = b.Parent {
		if !b.IncludeGuard {
			list = append(list, b)
		}
	}
	return list
}

// Spell returns tokens as text on one line, with a space where the source had any white space.
func Spell(tokens []token.Token) string {
	var text strings.Builder
	for i, t := range tokens {
		if i > 0 && t.Flags&token.SpaceBefore != 0 {
			text.WriteByte(' ')
		}
		text.WriteString(t.String())
	}
	return text.String()
}
