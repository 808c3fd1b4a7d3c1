package needs

import (
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/rules/internal/layout"
)

// A pragma enables an extension, in a branch that may not be taken.
type pragma struct {
	extension string
	offset    uint32
}

var pragmas Memo[[]pragma]

func anyPragma(m *preprocess.Map, test func(*preprocess.File, pragma) bool) bool {
	return slices.ContainsFunc(m.Files(), func(file *preprocess.File) bool {
		return slices.ContainsFunc(pragmas.Of(file, findPragmas), func(p pragma) bool { return m.Precedes(file, p.offset) && test(file, p) })
	})
}

func findPragmas(file *preprocess.File) (found []pragma) {
	for i, t := range file.Tokens {
		if t.Kind != token.Hash || file.Tokens[i+1].String() != "pragma" {
			continue
		}
		if extension := enabled(file.Tokens[i+2:]); extension != "" {
			found = append(found, pragma{extension, t.Pos.Offset})
		}
	}
	return found
}

func testsVersionAlone(b *preprocess.Branch) bool {
	other := func(name token.Name) bool {
		return target.VersionOf(name.String()) == target.AnyVersion && target.Values(name.String(), target.AnyVersion, target.Portable) == nil
	}
	for ; b != nil; b = b.Parent {
		if names := b.Names(); !b.IncludeGuard && (names == nil || slices.ContainsFunc(names, other)) {
			return false
		}
	}
	return true
}

// definitions holds the offset of each name's first definition in a file.
var definitions Memo[map[token.Name]uint32]

// Defines reports whether some branch of the unit's files defines a name as a macro, function or type.
func Defines(m *preprocess.Map, name token.Name) bool {
	return slices.ContainsFunc(m.Files(), func(file *preprocess.File) bool {
		offset, ok := definitions.Of(file, findDefinitions)[name]
		return ok && m.Precedes(file, offset)
	})
}

func findDefinitions(file *preprocess.File) map[token.Name]uint32 {
	names := map[token.Name]uint32{}
	add := func(name token.Name, at token.Pos) {
		if first, ok := names[name]; !ok || at.Offset < first {
			names[name] = at.Offset
		}
	}
	for _, macro := range file.Definitions() {
		add(macro.Name, macro.Pos)
	}
	// Braces may not balance across branches, so a function is told by its neighbours: a type before, and a parameter after.
	var previous token.Token
	depth, typedefDepth := 0, -1
	for i, t := range layout.Code(file) {
		switch next := file.Tokens[i+1]; {
		case t.Kind == token.LBrace:
			depth++
		case t.Kind == token.RBrace:
			depth--
		case t.Kind == token.Typedef:
			typedefDepth = depth
		case t.Kind == token.Semicolon && depth == typedefDepth:
			add(previous.Name, previous.Pos)
			typedefDepth = -1
		case t.Kind == token.Ident && next.Kind == token.LParen:
			if previous.Kind == token.Ident || previous.Kind.IsSpecifier() || depth == 0 && previous.Kind != token.Assign {
				add(t.Name, t.Pos)
			}
		}
		previous = t
	}
	return names
}

var laterNames Memo[[]token.Name]

// Means20 reports whether the file that holds pos plainly means OpenCL C 2.0 or later: outside all conditionals it uses
// a built-in function or type that 1.2 lacks. The rule missing-extension then says once that the host must ask for
// that version, so other rules need not.
func Means20(m *preprocess.Map, pos token.Pos) bool {
	return !m.Incomplete() &&
		slices.ContainsFunc(laterNames.Of(m.FileAt(pos), findLaterNames), func(name token.Name) bool {
			return m.Macro(name) == nil && !Defines(m, name)
		})
}

func findLaterNames(file *preprocess.File) (names []token.Name) {
	for i, t := range layout.Code(file) {
		since := target.AnyVersion
		switch next := file.Tokens[i+1]; {
		case t.Kind == token.Generic && (t.String() == "__generic" || next.Kind == token.Ident || next.Kind.IsSpecifier()):
			since = target.CL20
		case t.Kind == token.ReadWrite && strings.HasPrefix(next.String(), "image"):
			since = target.CL20
		case t.Kind != token.Ident:
		case i > 0 && slices.Contains([]token.Kind{token.Struct, token.Union, token.Enum, token.Dot, token.Arrow}, file.Tokens[i-1].Kind):
		case next.Kind == token.LParen:
			if f := builtins.LookupFunction(t.String()); f != nil {
				since = f.Needs.Since
			}
		case next.Kind == token.Ident || next.Kind == token.Star:
			if named := builtins.LookupType(t.String()); named != nil {
				since = named.Needs.Since
			}
		}
		if since < target.CL20 || slices.Contains(names, t.Name) {
			continue
		}
		if b := file.BranchAt(t.Pos.Offset); b == nil || b.IncludeGuard {
			names = append(names, t.Name)
		}
	}
	return names
}
