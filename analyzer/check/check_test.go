package check_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/analyzer/unit"
)

// write saves a file, and returns its path.
func write(t testing.TB, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func load(t testing.TB, path string, settings *analyzer.Settings) *unit.Unit {
	t.Helper()
	u, err := driver.NewSession(new(source.Loader), nil).Load(&driver.Request{}, path, settings)
	if err != nil {
		t.Fatal(err)
	}
	return u
}

// errorsByLine returns a message for each line that clang is expected to refuse.
func errorsByLine(u *unit.Unit) map[int]string {
	lines := map[int]string{}
	for _, decl := range u.Decls() {
		for _, e := range decl.SyntaxErrors() {
			lines[u.Map.Span(u.Map.UseSite(e.Range)).From().Line] = e.Message
		}
		for _, e := range decl.Info().Errors {
			if !e.Tolerated && e.Only != check.Address32 {
				lines[u.Map.Span(u.Map.UseSite(e.Range)).From().Line] = e.Message
			}
		}
	}
	return lines
}

// lastExpr checks statements in a function, and returns the expression of the last.
func lastExpr(t *testing.T, declarations, statements string) ast.Expr {
	t.Helper()
	u := load(t, write(t, t.TempDir(), "a.cl", declarations+"\nvoid test(void) {\n"+statements+";\n}\n"), &analyzer.Settings{})
	for _, message := range errorsByLine(u) {
		t.Errorf("%s: %s", statements, message)
	}
	body := u.Decls()[len(u.Decls())-1].Body().Stmts
	return body[len(body)-1].(*ast.ExprStmt).X
}

func TestTypes(t *testing.T) {
	const declarations = `typedef struct { int n; float v[4]; union { uchar4 c; uint bits; }; } item;
		__constant item table[] = {{1}, [3] = {2}, 5, {1, 2, 3, 4}};
		__attribute__((overloadable)) char pick(int x);
		__attribute__((overloadable)) short pick(float x);`
	for statements, want := range map[string]string{
		"char a; a + a":                             "int",
		"get_global_id(0) * 2u":                     "size_t",
		"get_global_id(0) + 1ul":                    "ulong",
		"float4 v; v < 1":                           "int4",
		"float3 v; v.hi":                            "__private float2",
		"__global const item *p; p->v":              "__global const float[4]",
		"__local item *p; p[1].c.x":                 "__local uchar",
		"int *p; *p":                                "int",
		"int a[2]; &a[1]":                           "__private int *",
		`"abc"`:                                     "__constant char[4]",
		"table":                                     "__constant item[5]",
		"pick('a')":                                 "char",
		"pick(1.0f)":                                "short",
		"__global half *p; vload_half4(0, p)":       "float4",
		"uchar4 v; as_uint(v)":                      "uint",
		"({ short s = 1; s; })":                     "short",
		"_Generic(1.0f, float: 1ul, default: 1)":    "ulong",
		"int (^b)(int) = ^(int x) { return x; }; b": "int (^__private)(int)",
		"__global T *p; p + N":                      "__global T *",
		"T x; float4 v; v[x]":                       "__private float",
		"T x; x + 1":                                "?",
		"get_global_id(DIM)":                        "size_t",
		"min(1, N)":                                 "?",
		"__global uint *p; atomic_add(p, N)":        "uint",
		"int a[] = {1, MORE}; a":                    "__private int[]",
		"typedef int v __attribute__((vector_size(16))); (v)(1, 2, 3, 4) + 1": "v",
	} {
		if got := lastExpr(t, declarations, statements).Type().String(); got != want {
			t.Errorf("%s: got %s, want %s", statements, got, want)
		}
	}
}

func TestUnknownSpaces(t *testing.T) {
	for statements, want := range map[string]types.Space{
		"T *p; *p":              types.UnknownSpace,
		"QUAL int *p; *p":       types.UnknownSpace,
		"T a[9]; a":             types.UnknownSpace,
		"__global T *p; p[1].x": types.Global,
		"T *p; p":               types.Private,
		"static int n; n":       types.Global,
	} {
		if got := lastExpr(t, "", statements).Type().Space; got != want {
			t.Errorf("%s: got space %d, want %d", statements, got, want)
		}
	}
}

func TestIntValue(t *testing.T) {
	for statements, want := range map[string]int64{
		"-7 / 2":                           -3,
		"-7 % 2":                           -1,
		"-1 < 0u":                          0,
		"(uchar)300":                       44,
		"1 << 33":                          2,
		"-1u":                              1<<32 - 1,
		"-1ul / 2":                         1<<63 - 1,
		"(int)(2.5f * 2)":                  5,
		"int x; 0 && x":                    0,
		"enum { A = 4, B }; B":             5,
		"const int n = 3, m = n * n; m":    9,
		"sizeof(float3) + vec_step(char3)": 20,
		"'\\xff'":                          -1,
	} {
		if got, known := check.IntValue(lastExpr(t, "", statements)); !known || got != want {
			t.Errorf("%s: got %d (known: %v), want %d", statements, got, known, want)
		}
	}
	for _, statements := range []string{"1 / 0", "N + 1", "int n = 1; n", "const volatile int n = 1; n", "sizeof(T)", "(int)1e30f"} {
		if got, known := check.IntValue(lastExpr(t, "", statements)); known {
			t.Errorf("%s: got %d, want no value", statements, got)
		}
	}
}

// A header's forward declaration is shared by units that each complete it in their own way.
func TestForksCompleteRecordsApart(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "h.h", "typedef struct node node; typedef struct { node *first; } list; node *next(node *n);\n")
	session, settings := driver.NewSession(new(source.Loader), nil), &analyzer.Settings{Strict: true}
	for _, member := range []string{"int", "float4"} {
		path := write(t, dir, member+".cl", "#include \"h.h\"\nstruct node { "+member+" v; };\nvoid f(list l) { node n; next(&n)->v = l.first[1].v; }\n")
		u, err := session.Load(&driver.Request{}, path, settings)
		if err != nil {
			t.Fatal(err)
		}
		info := u.Decls()[len(u.Decls())-1].Info()
		if got := info.Stores[0].Target.Type().String(); got != member || len(info.Errors) > 0 {
			t.Errorf("got %s and the errors %v, want %s", got, info.Errors, member)
		}
		if shared := u.Decls()[0].Info().Objects[0].Type.Record; shared.Complete {
			t.Error("the header's record was changed")
		}
	}
}

func TestBodySeesOnlyEarlierDeclarations(t *testing.T) {
	u := load(t, write(t, t.TempDir(), "a.cl", "int f(void) { return later; }\n__constant int later = 1;\n"), &analyzer.Settings{Strict: true})
	if got := errorsByLine(u); len(got) != 1 || !strings.Contains(got[1], "'later' is not declared") {
		t.Errorf("got %v", got)
	}
}
