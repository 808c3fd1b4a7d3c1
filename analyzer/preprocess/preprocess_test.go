package preprocess_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/internal/clang"
	"github.com/cllint/cllint/internal/ppdiff"
)

func run(text string, strict bool) *preprocess.Output {
	env := &preprocess.Environment{Strict: strict, Find: func(string, bool, *preprocess.File) (*preprocess.File, error) { return nil, nil }}
	main := preprocess.Scan(&source.File{Path: "/test.cl", Text: []byte(text)})
	return preprocess.Start(env, preprocess.Predefine("#define BUILT_IN (1 + 2)\n"), main, nil).Finish()
}

func find(out *preprocess.Output, spelling string) token.Token {
	for _, t := range out.Tokens {
		if t.String() == spelling {
			return t
		}
	}
	panic("no token " + spelling)
}

func TestTokensEqualClangs(t *testing.T) {
	clang.Require(t)
	peer := ppdiff.Peer{Clang: clang.Program, Dir: "testdata"}
	path, _ := filepath.Abs("testdata/expansion.cl")
	if count, err := peer.Compare(path, []string{"-cl-std=CL2.0"}); err != nil || count < 100 {
		t.Errorf("%d tokens: %v", count, err)
	}
}

func TestSavedForms(t *testing.T) {
	const clean = "#define ADD(a, b) \\\n a + b // sum\n#if 1\nADD(x, y) z\n#endif\n"
	for name, text := range map[string]string{
		"LF":                 clean,
		"CRLF":               strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":                 strings.ReplaceAll(clean, "\n", "\r"),
		"BOM":                source.BOM + clean,
		"no final newline":   strings.TrimSuffix(clean, "\n"),
		"blank after splice": strings.Replace(clean, "\\\n", "\\ \t\n", 1),
		"Latin-1 comment":    strings.Replace(clean, "sum", "gr\xf6\xdfe", 1),
		"no-break space":     strings.Replace(clean, ") z", ")\u00a0z", 1),
		"NUL":                clean + "\x00",
		"raw string":         `R"x(` + clean + `)x"`,
	} {
		out := run(text, true)
		if got := preprocess.Spell(out.Tokens); got != "x + y z" || len(out.Errors) > 0 {
			t.Errorf("%s: got %q, errors %v", name, got, out.Errors)
		} else if line := out.Map.Span(find(out, "z").Range()).From().Line; line != 4 {
			t.Errorf("%s: z is on line %d, want 4", name, line)
		}
	}
}

func TestMistakes(t *testing.T) {
	for _, c := range []struct {
		text, want string
		onlyStrict bool
	}{
		{"#if 1\nx", "has no '#endif'", false},
		{"#endif", "has no '#if'", false},
		{"#if 1\n#else\n#elif 1\n#endif", "comes after the '#else'", false},
		{"#ifdef\n#endif", "needs the name of a macro", false},
		{"#if 1 +\n#endif", "a value is missing", false},
		{"#if A = 1\n#endif", "'=' is out of place", false},
		{"#if 1.5\n#endif", "only integers", false},
		{"#if defined(\n#endif", "'defined' needs the name", false},
		{"#defnie X", "did you mean \"define\"", false},
		{"#define F(a, a) a", "two parameters named 'a'", false},
		{"#define F(a b) a", "expected ',' or ')'", false},
		{"#define F(a,) a", "expected the name of a parameter", false},
		{"#define F(a) #b", "must be followed by one of its parameters", false},
		{"#define F(a) a ##", "needs a token on each side", false},
		{"#define F(a) a ## +\nF(x)", "not one token", false},
		{"#define F(a) a\nF(1, 2)", "takes 1 argument, but is given 2", false},
		{"#define F(a) a\nF(1", "never closed", false},
		{"/* open", "never closed", false},
		{"#include nothing 1", "needs a file's name", true},
		{"#error always", "the build stops", false},
		{"#ifndef N\n#error set N\n#endif", "the build stops", true},
		{"#include \"missing.h\"", "cannot find 'missing.h'", true},
		{"#if VERSION(1, 2) > 3\n#endif", "is no macro", true},
		{"#if 4 / N\n#endif", "division by zero", true},
	} {
		if errors := run(c.text, true).Errors; len(errors) != 1 || !strings.Contains(errors[0].Message, c.want) {
			t.Errorf("%q gives %v, want one with %q", c.text, errors, c.want)
		}
		if errors := run(c.text, false).Errors; (len(errors) == 0) != c.onlyStrict {
			t.Errorf("%q gives %v when not strict", c.text, errors)
		}
	}
}

func TestPlaces(t *testing.T) {
	out := run("#define INNER(v) v[lane]\n#define OUTER(v) INNER(v)\n#define NAME(x) #x, x\nfirst = OUTER(arg) + BUILT_IN; NAME(quoted)", true)
	between := func(first, last string) token.Range {
		return token.Range{First: find(out, first).Pos, Last: find(out, last).Pos}
	}
	for _, c := range []struct {
		first, last, want string
		editable          bool
	}{
		{"first", "=", "first =", true},
		{"arg", "arg", "arg", true},
		{"[", "]", "[lane]", false},
		{"arg", "]", "OUTER(arg)", false},
		{"first", "lane", "first = OUTER(arg)", false},
		{"1", "2", "BUILT_IN", false},
		{"quoted", "quoted", "quoted", false},
	} {
		r := between(c.first, c.last)
		if _, editable := out.Map.Editable(r); out.Map.Span(r).Text() != c.want || editable != c.editable {
			t.Errorf("%s to %s is %q, editable %t", c.first, c.last, out.Map.Span(r).Text(), editable)
		}
	}
	var names []string
	for _, expansion := range out.Map.Expansions(find(out, "lane").Pos) {
		names = append(names, out.Map.Span(expansion.Call).Text())
	}
	if got := strings.Join(names, " < "); got != "INNER(v) < OUTER(arg)" {
		t.Errorf("lane came through %s", got)
	}
}

func TestGuardsFollowDerivedMacros(t *testing.T) {
	out := run(`
#ifdef FEATURE_MACRO
#else
#define LACKING
#endif
#if !defined(LACKING) || 1
either
#endif
#ifndef OTHER
#define WIDE 1
#else
#define WIDE 0
#endif
#if WIDE
guarded
#endif`, true)
	with := func(name token.Name) (int64, bool) { return 1, name.String() == "OTHER" }
	for word, want := range map[string]bool{"either": false, "guarded": true} {
		if got := out.Map.Excluded(out.Map.Branches(find(out, word).Pos), with); got != want {
			t.Errorf("%s: excluded is %t", word, got)
		}
	}
}

func TestPragmaPack(t *testing.T) {
	out := run("a\n#pragma pack(push, 2)\nb _Pragma(\"pack(push, 1)\") c\n#pragma pack(pop)\nd\n#pragma pack()\ne", true)
	for word, want := range map[string]uint8{"a": 0, "b": 2, "c": 1, "d": 2, "e": 0} {
		if got := find(out, word).Pack; got != want {
			t.Errorf("%s is packed to %d, want %d", word, got, want)
		}
	}
}
