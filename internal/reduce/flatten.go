package reduce

import (
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/unit"
)

// expand returns a unit as one text with no includes, conditionals or macros. It keeps the pragmas, and the compiler's
// own constants by name, since their values differ between compilers.
func expand(u *unit.Unit) string {
	var out strings.Builder
	pragmas := slices.DeleteFunc(slices.Clone(u.Map.Pragmas()), func(p preprocess.Pragma) bool {
		name := p.Tokens[0].String()
		return name == "once" || name == "push_macro" || name == "pop_macro"
	})
	// An extension is enabled for all that follows, so it may as well be at the top, even if its header has no code.
	pragmas = slices.DeleteFunc(pragmas, func(p preprocess.Pragma) bool {
		enables := p.Tokens[len(p.Tokens)-1].String() == "enable"
		if enables {
			out.WriteString("#pragma " + preprocess.Spell(p.Tokens) + "\n")
		}
		return enables
	})
	var kept token.Range // the call of the last constant that was written by name
	for _, decl := range u.Decls() {
		for _, t := range decl.Tokens {
			for len(pragmas) > 0 && isAfter(u.Map, t, pragmas[0]) {
				out.WriteString("\n#pragma " + preprocess.Spell(pragmas[0].Tokens) + "\n")
				pragmas = pragmas[1:]
			}
			if t.Kind == token.For || t.Kind == token.While || t.Kind == token.Do {
				out.WriteString(unrollBefore(u.Map, t))
			}
			if constant := compilerConstant(u.Map, t); constant.Macro == nil {
				out.WriteString(t.String() + " ")
				kept = token.Range{}
			} else if constant.Call != kept {
				out.WriteString(constant.Macro.Name.String() + " ")
				kept = constant.Call
			}
		}
	}
	return out.String()
}

// isAfter reports whether a token is known to follow a pragma: it lies later in the same file, or a later pragma's.
func isAfter(m *preprocess.Map, t token.Token, pragma preprocess.Pragma) bool {
	here, there := m.UseSite(t.Range()).First, m.UseSite(pragma.Range).First
	return here.Origin == there.Origin && here.Offset >= there.Offset || here.Origin > there.Origin && m.FileAt(there) != m.Files()[0]
}

// compilerConstant returns the outermost expansion of a predefined object-like macro that a token came through, if any.
func compilerConstant(m *preprocess.Map, t token.Token) (outermost preprocess.Expansion) {
	for _, expansion := range m.Expansions(t.Pos) {
		if expansion.Macro.Predefined && !expansion.Macro.Function {
			outermost = expansion
		}
	}
	return outermost
}

// unrollBefore returns the unrolling pragma on the lines before a loop. The preprocessor keeps no record of those.
func unrollBefore(m *preprocess.Map, keyword token.Token) string {
	at := m.UseSite(keyword.Range()).First
	tokens := m.FileAt(at).Tokens
	end, _ := slices.BinarySearchFunc(tokens, at.Offset, func(t token.Token, offset uint32) int { return int(t.Pos.Offset) - int(offset) })
	for end > 0 && tokens[end].Flags&token.LineStart != 0 {
		start := end - 1
		for start > 0 && tokens[start].Flags&token.LineStart == 0 {
			start--
		}
		line := slices.Clone(tokens[start:end])
		if end = start; isDirective(line, "endif") {
			continue
		}
		if !isDirective(line, "pragma") || len(line) < 3 || !strings.HasSuffix(line[2].String(), "unroll") {
			break
		}
		text := "\n#pragma " + line[2].String()
		for _, t := range line[3:] {
			if macro := m.Macro(t.Name); t.Kind == token.Ident && macro != nil {
				text += " " + preprocess.Spell(macro.Body)
			} else {
				text += " " + t.String()
			}
		}
		return text + "\n"
	}
	return ""
}

// inline returns a unit as one text with its includes and the host's macros written in, and nothing else changed.
// It serves for failures that lie in the preprocessor's work or in the bytes themselves.
func inline(u *unit.Unit, settings *analyzer.Settings) string {
	var out strings.Builder
	for _, macro := range settings.Macros {
		if macro.Undefine {
			out.WriteString("#undef " + macro.Name + "\n")
		} else {
			out.WriteString("#define " + macro.Name + " " + macro.Value + "\n")
		}
	}
	pending := slices.Clone(u.Includes())
	var write func(file *preprocess.File)
	write = func(file *preprocess.File) {
		done := 0
		if file != u.Main && strings.HasPrefix(string(file.Text), source.BOM) {
			done = len(source.BOM)
		}
		for _, line := range lines(file) {
			if !isDirective(line, "include") {
				continue
			}
			directive := source.Span{File: file.File, Start: int(line[0].Pos.Offset), End: file.TokenSpan(line[len(line)-1].Pos.Offset).End}
			i := slices.IndexFunc(pending, func(include preprocess.Include) bool {
				return directive.Contains(u.Map.Span(u.Map.UseSite(include.Range)))
			})
			if i >= 0 && pending[i].File == nil {
				continue // that it is missing may be the failure
			}
			out.Write(file.Text[done:directive.Start])
			if done = directive.End; i >= 0 {
				included := pending[i].File
				pending = slices.Delete(pending, i, i+1)
				write(included)
				out.WriteString("\n")
			}
		}
		out.Write(file.Text[done:])
	}
	for _, file := range u.Map.Files() {
		if slices.Contains(settings.ForcedIncludes, file.Path) {
			write(file)
			out.WriteString("\n")
		}
	}
	write(u.Main)
	return out.String()
}
