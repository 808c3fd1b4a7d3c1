package robust_test

import (
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/internal/robust"
)

// A rewriter changes a file token by token.
type rewriter struct {
	*preprocess.File
	*rand.Rand
	t *testing.T
}

// each returns the text with every token replaced by what change makes of it.
func (r rewriter) each(change func(i int, text string, inDirective bool) string) string {
	var out strings.Builder
	done, inDirective := 0, false
	for i, t := range r.Tokens[:len(r.Tokens)-1] {
		if t.Flags&token.LineStart != 0 {
			inDirective = t.Kind == token.Hash
		}
		span := r.TokenSpan(t.Pos.Offset)
		out.Write(r.Text[done:span.Start])
		out.WriteString(change(i, span.Text(), inDirective))
		done = span.End
	}
	return out.String() + string(r.Text[done:])
}

// pad puts one of some fillers before a third of the tokens outside directives.
func (r rewriter) pad(fillers ...string) robust.Files {
	return robust.Files{robust.Main: r.each(func(_ int, text string, inDirective bool) string {
		if inDirective || r.IntN(3) > 0 {
			return text
		}
		return fillers[r.IntN(len(fillers))] + text
	})}
}

func (r rewriter) lineEnds(end string) robust.Files {
	return robust.Files{robust.Main: strings.ReplaceAll(string(r.Text), "\n", end)}
}

// splice breaks lines with backslashes, also in the middle of tokens and directives.
func (r rewriter) splice() robust.Files {
	return robust.Files{robust.Main: r.each(func(_ int, text string, _ bool) string {
		if cut := r.IntN(4 * len(text)); cut < len(text) && text[cut] < 0x80 && !strings.Contains(text, `\`) {
			return text[:cut] + "\\\n" + text[cut:]
		}
		return text
	})}
}

// rename gives other names to the variables, parameters, functions and types that the file declares.
func (r rewriter) rename() robust.Files {
	u, err := shared.Load(shared.open(robust.Files{robust.Main: string(r.Text)}, everyCheck), r.Path, everyCheck)
	if err != nil {
		r.t.Fatal(err)
	}
	free := map[token.Name]bool{}
	for _, d := range u.Decls() {
		for _, o := range d.Info().Objects {
			name := o.Name.String()
			wasFree, seen := free[o.Name]
			free[o.Name] = (wasFree || !seen) && o.Kind != ast.Field && name != "main" && name != "aligned" && name[0] != '_' && builtins.LookupFunction(name) == nil &&
				builtins.LookupType(name) == nil && builtins.LookupConstant(name) == nil
		}
	}
	return robust.Files{robust.Main: r.each(func(i int, text string, _ bool) string {
		if before := r.Tokens[max(i-1, 0)].Kind; free[r.Tokens[i].Name] && before != token.Dot && before != token.Arrow {
			return text + "_9"
		}
		return text
	})}
}

// alias spells some tokens outside conditionals through macros of their own.
func (r rewriter) alias() robust.Files {
	var definitions string
	text := r.each(func(i int, text string, inDirective bool) string {
		t := r.Tokens[i]
		if inDirective || r.IntN(4) > 0 || r.BranchAt(t.Pos.Offset) != nil || !t.Kind.IsWord() && t.Kind != token.Number || text == "_Pragma" {
			return text
		}
		definitions += fmt.Sprintf("#define ALIAS%d %s\n", i, text)
		return fmt.Sprintf("ALIAS%d", i)
	})
	return robust.Files{robust.Main: definitions + text}
}

// wrap passes subscripts through a macro.
func (r rewriter) wrap() robust.Files {
	var wrapped []bool
	return robust.Files{robust.Main: "#define SAME(a) a\n" + r.each(func(i int, text string, inDirective bool) string {
		switch kind := r.Tokens[i].Kind; {
		case inDirective:
		case kind == token.LBracket:
			rest := r.Tokens[i+1:]
			end := slices.IndexFunc(rest, func(t token.Token) bool {
				return t.Kind == token.RBracket || t.Kind == token.LBracket || t.Kind == token.Comma
			})
			if wrapped = append(wrapped, end > 0 && rest[end].Kind == token.RBracket); wrapped[len(wrapped)-1] {
				return text + "SAME("
			}
		case kind == token.RBracket && len(wrapped) > 0:
			closes := wrapped[len(wrapped)-1]
			if wrapped = wrapped[:len(wrapped)-1]; closes {
				return ")" + text
			}
		}
		return text
	})}
}

func (r rewriter) moveToHeader() robust.Files {
	return robust.Files{robust.Main: "#include \"moved.h\"\n", "moved.h": string(r.Text)}
}

// verdicts lists findings in a way that does not depend on layout: with the number of the token at which each stands.
func verdicts(findings []driver.Finding, placed bool) (list []string) {
	for _, f := range findings {
		verdict := fmt.Sprint(f.Rule.Name, " ", f.Severity)
		if placed {
			verdict += fmt.Sprint(" at token ", preprocess.Scan(f.Span.File).TokenAt(uint32(f.Span.Start)))
		}
		list = append(list, verdict)
	}
	slices.Sort(list)
	return list
}

func TestRewritingChangesNoFinding(t *testing.T) {
	const hostNames = "[undeclared names]" // only the layout tells a statement of the host's from a type
	rewrites := []struct {
		name    string
		rewrite func(rewriter) robust.Files
		// unless lists what a sample, or the rules that it breaks, must not hold for the rewrite to keep its meaning.
		unless []string
		moves  bool // it adds tokens
	}{
		{name: "CRLF", rewrite: func(r rewriter) robust.Files { return r.lineEnds("\r\n") }},
		{name: "CR", rewrite: func(r rewriter) robust.Files { return r.lineEnds("\r") }},
		{name: "white space", rewrite: func(r rewriter) robust.Files { return r.pad(" ", "\t", "\f", "\v") }, unless: []string{"[syntax]"}},
		{name: "comments", rewrite: func(r rewriter) robust.Files {
			return r.pad(" /**/", " /* d\xe9j\xe0 \" */", " /* 漢字 😀 } // */")
		}, unless: []string{"[syntax]"}},
		{name: "line breaks", rewrite: func(r rewriter) robust.Files { return r.pad("\n", " // it's {\n", "\r\n\r\n") }, unless: []string{"[syntax]", "cllint:", hostNames}},
		{name: "splices", rewrite: rewriter.splice, unless: []string{"[syntax]", "cllint:"}},
		{name: "names", rewrite: rewriter.rename, unless: []string{"##", "[reserved-identifier]", "[builtin-redefinition]", "did you mean"}},
		{name: "macros for tokens", rewrite: rewriter.alias, unless: []string{"##", "[syntax]"}, moves: true},
		{name: "macro arguments", rewrite: rewriter.wrap, unless: []string{"[syntax]"}, moves: true},
		{name: "header", rewrite: rewriter.moveToHeader},
	}
	for _, s := range samples(t) {
		before := lint(t, robust.Files{robust.Main: s.text})
		if slices.ContainsFunc(before, func(f driver.Finding) bool { return f.Rule.Group == analyzer.Bytes || f.Rule.Name == "nul-byte" }) {
			continue // these are about the spelling itself
		}
		facts := s.text + show(before)
		if summary := shared.run(t, robust.Files{robust.Main: s.text}, everyCheck).Files; len(summary) > 0 && len(summary[0].AssumedNames) > 0 {
			facts += hostNames
		}
		for _, test := range rewrites {
			if slices.ContainsFunc(test.unless, func(text string) bool { return strings.Contains(facts, text) }) {
				continue
			}
			random := rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(s.name))), 1))
			files := test.rewrite(rewriter{scan(s.text), random, t})
			after := lint(t, files)
			if want, got := verdicts(before, !test.moves), verdicts(after, !test.moves); !slices.Equal(want, got) {
				t.Errorf("%s, %s: lost %q and gained %q", s.name, test.name, without(want, got), without(got, want))
				if testing.Verbose() {
					t.Logf("%s\nbefore:%s\nafter:%s", files[robust.Main], show(before), show(after))
				}
			}
		}
	}
}

// without returns list less one copy of each element of others.
func without(list, others []string) []string {
	list = slices.Clone(list)
	for _, other := range others {
		if i := slices.Index(list, other); i >= 0 {
			list = slices.Delete(list, i, i+1)
		}
	}
	return list
}

// An editor keeps one session, which must answer as a new one would whatever it was asked before.
func TestSessionForgetsEarlierText(t *testing.T) {
	settings, random, all := &analyzer.Settings{}, rand.New(rand.NewPCG(1, 2)), samples(t)
	files := robust.Files{robust.Main: "", "first.h": ""}
	kept := newLinter()
	for range 100 {
		name, text := robust.Main, all[random.IntN(len(all))].text
		if random.IntN(4) == 0 {
			name = "first.h"
		} else {
			text = fmt.Sprintf("%s#define N %d\n#include \"first.h\"\n%s", strings.Repeat("\n", random.IntN(2)), random.IntN(3), text)
		}
		files[name] = text
		if got, want := show(kept.run(t, files, settings).Findings), show(newLinter().run(t, files, settings).Findings); got != want {
			t.Fatalf("in %q\ngot:%s\nwant:%s", files, got, want)
		}
	}
}
