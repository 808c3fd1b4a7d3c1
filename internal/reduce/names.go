package reduce

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/token"
)

// undeclared is the prefix of a name that the program does not declare, which may be a vendor's.
const undeclared = "n"

// A userName is a spelling that is not the language's, with the tokens in which it is the user's.
type userName struct {
	text   string
	prefix string // of its replacement, after what it names
	tokens []token.Token
}

// userNames lists them in order of first use.
func (p *Program) userNames() (names []*userName) {
	// A name such as "x" or "step" is the user's in one place and the language's in another. Only the tree can tell.
	theirs, ours := map[int]bool{}, map[int]bool{}
	prefixes := map[token.Name]string{}
	place := func(t token.Token) int {
		if p.Unit().Map.UseSite(t.Range()).First != t.Pos {
			return p.Unit().Map.Span(t.Range()).Start // in a macro's body
		}
		return int(t.Pos.Offset)
	}
	p.inspect(func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.Declarator:
			if n.Object != nil && n.Name.IsValid() {
				ours[place(n.Name)] = true
				prefixes[n.Name.Name] = cmp.Or(prefixes[n.Name.Name], prefixOf(n.Object))
			}
		case *ast.Record:
			prefixes[n.Tag.Name] = "t"
		case *ast.Ident:
			ours[place(n.Token)] = n.Object != nil && n.Object.Declarator != nil
		case *ast.Member:
			ours[place(n.Name)], theirs[place(n.Name)] = n.Field != nil, n.Field == nil && isLaneName(n.Name.String())
		case *ast.Attribute:
			theirs[place(n.Name)] = true
		}
		return true
	})
	index := map[token.Name]*userName{}
	for _, line := range lines(p.scan()) {
		for i, t := range line {
			at := int(t.Pos.Offset)
			if t.Kind != token.Ident || theirs[at] || isDirective(line, "") && (i == 1 || isDirectiveWord(t.String())) || !ours[at] && p.isPredeclared(t.Name) {
				continue
			}
			if index[t.Name] == nil {
				index[t.Name] = &userName{text: t.String(), prefix: cmp.Or(prefixes[t.Name], undeclared)}
				names = append(names, index[t.Name])
			}
			index[t.Name].tokens = append(index[t.Name].tokens, t)
		}
	}
	return names
}

func prefixOf(object *ast.Object) string {
	switch {
	case object.Kernel:
		return "k"
	case object.Kind == ast.Func:
		return "f"
	case object.Kind == ast.Typedef:
		return "t"
	case object.Kind == ast.Field:
		return "m"
	}
	return "v"
}

func isLaneName(name string) bool {
	numbered := (name[0] == 's' || name[0] == 'S') && strings.Trim(name[1:], "0123456789abcdefABCDEF") == ""
	return numbered || len(name) <= 4 && (strings.Trim(name, "xyzw") == "" || strings.Trim(name, "rgba") == "") ||
		name == "lo" || name == "hi" || name == "even" || name == "odd"
}

func isDirectiveWord(word string) bool {
	const words = " defined OPENCL EXTENSION enable disable all unroll nounroll pack push pop once FP_CONTRACT STDC ON OFF DEFAULT __VA_ARGS__ "
	return strings.Contains(words, " "+word+" ") || strings.HasPrefix(word, "cl_")
}

func (p *Program) isPredeclared(name token.Name) bool {
	text := name.String()
	if builtins.LookupFunction(text) != nil || builtins.LookupType(text) != nil || builtins.LookupConstant(text) != nil ||
		strings.HasPrefix(text, "__builtin_") || text == "_Pragma" {
		return true
	}
	if u := p.Unit(); u != nil {
		macro := u.Map.Macro(name)
		return macro != nil && macro.Predefined
	}
	return false
}

// renamed returns p with fresh names in place of some. A fresh name is none that the user's source holds, and no other in p.
func (p *Program) renamed(names []*userName, taken map[string]bool) *Program {
	taken = maps.Clone(taken)
	for _, other := range p.userNames() {
		if !slices.ContainsFunc(names, func(name *userName) bool { return name.text == other.text }) {
			taken[other.text] = true
		}
	}
	original := map[string]string{}
	maps.Copy(original, p.original)
	counts := map[string]int{}
	var changes edit
	for _, name := range names {
		fresh := ""
		for fresh == "" || taken[fresh] {
			counts[name.prefix]++
			fresh = name.prefix + strconv.Itoa(counts[name.prefix])
		}
		original[fresh] = p.OriginalName(name.text)
		for _, t := range name.tokens {
			changes = append(changes, p.replaceToken(t, fresh))
		}
	}
	q := p.apply(changes)
	q.original = original
	return q
}

// OriginalName returns what the user calls a name of p.
func (p *Program) OriginalName(name string) string { return cmp.Or(p.original[name], name) }

// mapWords replaces each word of a text.
func mapWords(text string, replace func(string) string) string {
	var out strings.Builder
	for start := 0; start < len(text); {
		end := start
		for end < len(text) && isWordByte(text[end]) {
			end++
		}
		if end > start {
			out.WriteString(replace(text[start:end]))
			start = end
		} else {
			out.WriteByte(text[start])
			start++
		}
	}
	return out.String()
}

// privateNames lists the names that still are the user's own.
func (p *Program) privateNames() []*userName {
	return slices.DeleteFunc(p.userNames(), func(name *userName) bool { return p.original[name.text] != "" })
}

// strings lists the string literals that are not empty, and the rest of each line that holds free text.
func (p *Program) strings() (edits []edit) {
	for _, line := range lines(p.scan()) {
		if (isDirective(line, "error") || isDirective(line, "warning")) && len(line) > 2 {
			edits = append(edits, edit{{int(line[2].Pos.Offset), p.replaceToken(line[len(line)-1], "").end, ""}})
			continue
		}
		for _, t := range line {
			switch {
			case t.Kind != token.StringLit || t.String() == `""` || t.String() == `"missing.h"`:
			case isDirective(line, "include"):
				edits = append(edits, edit{p.replaceToken(t, `"missing.h"`)})
			default:
				edits = append(edits, edit{p.replaceToken(t, `""`)})
			}
		}
	}
	return edits
}

// leftovers describes what p still holds of the user's own text.
func (p *Program) leftovers() (found []string) {
	for _, name := range p.privateNames() {
		found = append(found, "the name '"+name.text+"'")
	}
	for _, e := range p.strings() {
		found = append(found, "the text "+p.Text[e[0].start:e[0].end])
	}
	done := 0
	for _, t := range p.scan().Tokens {
		between := p.Text[min(done, int(t.Pos.Offset)):t.Pos.Offset]
		if strings.ContainsFunc(between, func(c rune) bool { return c < 0x80 && isWordByte(byte(c)) }) {
			return append(found, "comments")
		}
		if t.IsValid() {
			done = p.replaceToken(t, "").end
		}
	}
	return found
}
