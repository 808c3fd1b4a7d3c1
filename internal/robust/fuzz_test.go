package robust_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/unit"
	"github.com/cllint/cllint/internal/robust"
)

// seed adds the samples that are small enough to mutate well, and a little of each large shape.
func seed(f *testing.F, more ...string) {
	for _, s := range samples(f) {
		more = append(more, s.text)
	}
	for _, shape := range slices.Concat(robust.Large(), robust.Excessive()) {
		more = append(more, shape.Make(2)[robust.Main])
	}
	for i, text := range more {
		if len(text) < 1500 {
			f.Add(text, uint8(i))
		}
	}
}

// allowLimit, when deferred, lets input be refused for passing a limit.
func allowLimit(t *testing.T) {
	failUnlessLimit(t, unit.Recovered(recover()))
}

func failUnlessLimit(t *testing.T, err error) {
	t.Helper()
	if _, isLimit := errors.AsType[*source.LimitError](err); err != nil && !isLimit {
		fail(t, err)
	}
}

func checkSpan(t *testing.T, s source.Span) {
	t.Helper()
	if s.File == nil || s.Start < 0 || s.Start > s.End || s.End > len(s.File.Text) {
		t.Fatalf("the span [%d, %d) is not in a file", s.Start, s.End)
	}
}

func checkErrors(t *testing.T, m *preprocess.Map, mistakes []token.Error) {
	t.Helper()
	for _, mistake := range mistakes {
		checkSpan(t, m.Span(mistake.Range))
		for _, note := range mistake.Notes {
			checkSpan(t, m.Span(note.Range))
		}
	}
}

// split makes a main file of text, and a header of whatever follows a form feed. Every #include finds that header.
func split(text string, strict bool) (*preprocess.File, *preprocess.Environment) {
	main, rest, hasHeader := strings.Cut(text, "\f")
	var header *preprocess.File
	if hasHeader {
		header = preprocess.Scan(&source.File{Path: pathOf("h.h"), Text: []byte(rest)})
	}
	return scan(main), &preprocess.Environment{
		Strict:    strict,
		Find:      func(string, bool, *preprocess.File) (*preprocess.File, error) { return header, nil },
		IsBuiltin: func(name string) bool { return len(name)%2 == 0 },
	}
}

var directives = []string{
	"#define S(a) #a\n#define P(a, ...) a##__VA_ARGS__ __VA_OPT__(,) S(__VA_ARGS__)\nP(x, 1, \"s\") P(+) P(,) S('\\'') __LINE__ __FILE__ __COUNTER__\n",
	"#if defined A && (B > 1 ? -'a' : 2u << 3) / 1 || __has_include(<h.h>) || __has_builtin(x)\n#elif !defined(C)\n#error no\n#else\n#line 5 \"f\"\n#endif\n",
	"#define H \"h.h\"\n#define F(x) x\n#include H\nF(F)(1) G\n#include <h.h>\f#ifndef GUARD\n#define GUARD\n#define G F(int) g(void);\nF(G)\n#endif\n",
	"#pragma pack(push, 1)\n_Pragma(\"unroll 2\")\n#pragma push_macro(\"A\")\n#undef A\n#pragma pop_macro(\"A\")\n#pragma once\n%:define A <:\\\n:>\nA\n",
	"const char *s = R\"cl(\nkernel void k() { /* c */ }\n)cl\" R\"(\n#ifdef A\n#endif\n)\";\n",
}

// FuzzPreprocessor checks that every token and mistake can be traced to its place.
func FuzzPreprocessor(f *testing.F) {
	seed(f, directives...)
	predefined := preprocess.Predefine("#define PREDEFINED(a) a + 1\n").Define([]preprocess.MacroOption{{Name: "GIVEN", Value: "x"}}).Map
	f.Fuzz(func(t *testing.T, text string, mode uint8) {
		defer allowLimit(t)
		main, env := split(text, mode&1 != 0)
		out := preprocess.Start(env, predefined, main, nil).Finish()
		checkErrors(t, out.Map, out.Errors)
		tokens := out.Tokens[:min(len(out.Tokens), 2000)]
		for i, tok := range tokens {
			r := token.Range{First: tokens[max(i-int(mode>>5), 0)].Pos, Last: tok.Pos}
			checkSpan(t, out.Map.Span(r))
			checkSpan(t, out.Map.Span(out.Map.UseSite(r)))
			checkSpan(t, out.Map.Span(out.Map.Narrow(r, tok.Pos)))
			if span, ok := out.Map.Editable(r); ok {
				checkSpan(t, span)
			}
			for _, branch := range out.Map.Branches(tok.Pos) {
				_ = branch.String()
			}
		}
	})
}

// FuzzParser checks that each declaration has a whole tree, and that nothing is skipped in silence under --strict.
func FuzzParser(f *testing.F) {
	seed(f, strings.Split(read(f, "../../analyzer/parser/testdata/fragments.txt")+"\n----\n"+read(f, "../../analyzer/parser/testdata/complete.txt"), "\n----\n")...)
	f.Fuzz(func(t *testing.T, text string, mode uint8) {
		defer allowLimit(t)
		main, env := split(text, mode&1 != 0)
		u := new(unit.Cache).Load(&unit.Build{Config: check.Config{Strict: env.Strict}}, env, main, nil)
		mistakes, skipped := len(u.Errors()), 0
		for _, d := range u.Decls() {
			checkErrors(t, u.Map, d.SyntaxErrors())
			mistakes, skipped = mistakes+len(d.SyntaxErrors()), skipped+d.Skipped()
			nodes := 0
			ast.Inspect(d.Syntax(), func(node ast.Node) bool {
				checkSpan(t, u.Map.Span(node.Range()))
				nodes++
				return nodes < 2000
			})
		}
		if env.Strict && skipped > 0 && mistakes == 0 {
			t.Error("a statement was skipped with no error")
		}
	})
}

// FuzzChecker runs the checker with every rule behind it, and checks that what they report can be shown and applied.
func FuzzChecker(f *testing.F) {
	seed(f, directives...)
	var settings [16]analyzer.Settings
	for i := range settings {
		settings[i] = analyzer.Settings{
			Select: []string{"all"}, Strict: i&1 != 0,
			Std:       []target.Version{target.AnyVersion, target.CL12, target.CL20, target.CL30}[i>>1&3],
			LocalSize: [][3]int{{}, {16, 4, 1}}[i>>3],
		}
	}
	f.Fuzz(func(t *testing.T, text string, mode uint8) {
		main, header, _ := strings.Cut(text, "\f")
		if strings.Contains(text, "include") && strings.ContainsAny(text, `/\`) {
			t.Skip("it could name a file on disk")
		}
		result := shared.run(t, robust.Files{robust.Main: main, "h.h": header}, &settings[int(mode)%len(settings)])
		for _, failure := range result.Failures {
			failUnlessLimit(t, failure.Err)
		}
		for i := range result.Findings {
			checkFinding(t, &result.Findings[i])
		}
	})
}

func checkFinding(t *testing.T, f *driver.Finding) {
	t.Helper()
	checkSpan(t, f.Span)
	if f.Message == "" || strings.Contains(f.Message, "%!") && !strings.Contains(string(f.Span.File.Text), "%") {
		t.Errorf("%s says %q", f.Rule.Name, f.Message)
	}
	for _, note := range f.Related {
		checkSpan(t, note.Span)
	}
	for _, fix := range f.Fixes {
		byFile := map[*source.File][]analyzer.Edit{}
		for _, edit := range fix.Edits {
			checkSpan(t, edit.Span)
			byFile[edit.Span.File] = append(byFile[edit.Span.File], edit)
		}
		for file, edits := range byFile {
			if _, err := analyzer.ApplyEdits(file.Text, edits); err != nil || file.Virtual {
				t.Errorf("the fix of %s cannot be applied to %s: %v", f.Rule.Name, file.Path, err)
			}
		}
	}
}
