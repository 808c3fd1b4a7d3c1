package check

import (
	"strings"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/internal/spell"
)

// searchLimit bounds the names that an undeclared one is compared with, which keeps big scopes linear.
const searchLimit = 200

// misspeltLocal returns the variable or parameter in scope of which text is plainly a misspelling, or nil.
func (c *checker) misspeltLocal(text string) *ast.Object {
	if !isPlainWord(text) {
		return nil
	}
	entries := c.locals.entries
	for i := len(entries) - 1; i >= max(0, len(entries)-searchLimit); i-- {
		object := entries[i].value
		if (object.Kind == ast.Variable || object.Kind == ast.Parameter) && isSlip(text, object.Name.String()) {
			return object
		}
	}
	return nil
}

// everydayBuiltins are typed so often, and are so unlike the names that hosts supply, that a slip in one is plain.
var everydayBuiltins = [...]string{
	"barrier", "get_global_id", "get_global_size", "get_global_offset", "get_local_id", "get_local_size", "get_group_id",
	"get_num_groups", "get_work_dim",
}

// misspeltBuiltin returns the built-in function of which text is plainly a misspelling, or "".
func misspeltBuiltin(text string) string {
	for _, meant := range everydayBuiltins {
		if isPlainWord(text) && isSlip(text, meant) {
			return meant
		}
	}
	return ""
}

// axisLetters are those by which kernels tell sibling names apart: xsize and ysize, nrow and mrow, lda and ldb.
const axisLetters = "xyzwhdijkmnuvabcrg"

// isSlip reports whether typed is meant with one slip of the keyboard inside a word. A change at the edge of a word is
// how related names are made (row and rows, src_step and srcx_step), so it does not count.
func isSlip(typed, meant string) bool {
	if typed[0] != meant[0] || max(len(typed)-len(meant), len(meant)-len(typed)) > 1 || !isPlainWord(meant) {
		return false
	}
	short, long := typed, meant
	if len(short) > len(long) {
		short, long = long, short
	}
	i := 0
	for i < len(short) && short[i] == long[i] {
		i++
	}
	isLower := func(at int) bool { return 0 <= at && at < len(long) && 'a' <= long[at] && long[at] <= 'z' }
	follows := isLower(i-1) || i > 0 && 'A' <= long[i-1] && long[i-1] <= 'Z'
	if !follows || !isLower(i) || !isLower(i+1) {
		return false
	}
	isAxis := func(letter byte) bool { return strings.IndexByte(axisLetters, letter) >= 0 }
	switch {
	case len(long) == len(short)+1:
		return long[i+1:] == short[i:] && (len(long) > 5 || !isAxis(long[i]) || strings.IndexByte("aiu", long[i]) >= 0)
	case len(long) != len(short):
		return false
	case long[i] == short[i+1] && long[i+1] == short[i] && long[i+2:] == short[i+2:]:
		return strings.Trim(long[i:i+2], "xyzw") != "" && strings.Trim(long[i:i+2], "ijk") != ""
	}
	return len(long) >= 6 && long[i+1:] == short[i+1:] && 'a' <= short[i] && short[i] <= 'z' && (!isAxis(long[i]) || !isAxis(short[i]))
}

// suggest returns a question that offers the one of names that was most likely meant, or else fallback.
func suggest(wrong token.Name, names []token.Name, fallback string) string {
	text := wrong.String()
	if len(text) < 4 || len(text) > 64 {
		return fallback
	}
	var near []string
	for _, name := range names {
		// A match with another first letter or length is most likely chance.
		if other := name.String(); name != wrong && strings.EqualFold(other[:1], text[:1]) && max(len(other)-len(text), len(text)-len(other)) <= 2 {
			near = append(near, other)
		}
	}
	if best := spell.Closest(text, near); best != "" {
		return "did you mean '" + best + "'?"
	}
	return fallback
}

// namesInScope returns the latest names that were declared, and the keywords of declarations.
func (c *checker) namesInScope() (names []token.Name) {
	for i := len(c.locals.entries) - 1; i >= 0 && len(names) < searchLimit; i-- {
		names = append(names, c.locals.entries[i].name)
	}
	for b := c.view.latest; b != nil && len(names) < searchLimit; b = b.earlier {
		names = append(names, b.object.Name)
	}
	for kind := token.Void; kind <= token.Kernel; kind++ {
		names = append(names, token.Name(kind))
	}
	return names
}

// nearBuiltins returns the built-in functions and types that are one slip away from text. The table expands names on
// demand and has no list of them, so each slip is looked up.
func nearBuiltins(text string) (names []token.Name) {
	if !isPlainWord(text) || len(text) > 32 {
		return nil
	}
	try := func(name string) {
		if f := builtins.LookupFunction(name); f != nil && !f.Guessed || builtins.LookupType(name) != nil {
			names = append(names, token.Intern(name))
		}
	}
	for i := 1; i < len(text); i++ {
		try(text[:i] + text[i+1:])
		try(text[:i-1] + text[i:i+1] + text[i-1:i] + text[i+1:])
		for _, letter := range "abcdefghilmnoprstuvwx_" {
			try(text[:i] + string(letter) + text[i:])
		}
	}
	return names
}

func memberNames(record *types.Record) (names []token.Name) {
	for _, field := range record.Fields[:min(len(record.Fields), searchLimit)] {
		if field.Name != 0 {
			names = append(names, field.Name)
		}
	}
	return names
}
