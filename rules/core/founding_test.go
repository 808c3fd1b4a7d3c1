package core

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/analyzertest"
)

func TestAddressSpaceAndVectorRules(t *testing.T) {
	for _, rule := range []*analyzer.Analyzer{VectorSubscript, AddressSpace, ConstantWrite, ConstantInitializer, ProgramScopeVariable} {
		t.Run(rule.Name, func(t *testing.T) { analyzertest.Run(t, filepath.Join("testdata", rule.Name), rule) })
	}
}

// safety says what kind of fix the rule's first finding in text has.
func safety(t *testing.T, text string, rule *analyzer.Analyzer) string {
	t.Helper()
	switch findings := analyzertest.Lint(t, text, rule).Findings; {
	case len(findings) == 0:
		return "no finding"
	case len(findings[0].Fixes) == 0:
		return "none"
	case findings[0].Fixes[0].Unsafe:
		return "unsafe"
	}
	return "safe"
}

func TestLaneFixIsSafeOnlyIfEveryBuildAgrees(t *testing.T) {
	const use = "float f(T v) { return v[1]; }\n"
	const either = "#ifdef SPLIT\ntypedef float U[4];\n#else\ntypedef float4 U;\n#endif\n"
	for text, want := range map[string]string{
		"typedef float4 T;\n" + use:                                                                  "safe",
		"#define T float4\n" + use:                                                                   "safe",
		"#ifndef OFF\ntypedef float4 T;\n" + use + "#endif\n":                                        "safe",
		either + "typedef U T;\n" + use:                                                              "unsafe",
		either + "struct s { U m; };\nfloat f(struct s v) { return v.m[1]; }\n":                      "unsafe",
		"#ifndef T\n#define T float4\n#endif\n" + use:                                                "unsafe",
		"// options: -DT=float4\n" + use:                                                             "unsafe",
		"// options: -DN=4\n#define C(a, b) a##b\n#define V(n) C(float, n)\ntypedef V(N) T;\n" + use: "unsafe",
		"#define s1 s2\nfloat f(float4 v) { return v[1]; }\n":                                        "none",
		"#define Y 1\nfloat f(float4 v) { return v[Y]; }\n":                                          "unsafe",
		"float f(float4 v) { return v[1 /* green */]; }\n":                                           "unsafe",
		"float f(float4 v, int i) { return v[i]; }\n":                                                "none",
		"float f(float4 v) { return v[4]; }\n":                                                       "none",
		"#define Y(v) v[1]\nfloat f(float4 v, float *a) { return Y(v) + Y(a); }\n":                   "none",
		"#define SHOW(x) printf(#x \"%f\", x)\nvoid f(float4 v) { SHOW(v[1]); }\n":                   "none",
	} {
		if got := safety(t, text, VectorSubscript); got != want {
			t.Errorf("the fix is %q, want %q, in:\n%s", got, want, text)
		}
	}
}

func TestConstantFixIsSafeOnlyIfNoAddressIsTaken(t *testing.T) {
	for _, c := range []struct{ declaration, body, want string }{
		{"const int N = 3;", "o[0] = (o[1] & N) + N;", "safe"},
		{"const int N[2][2] = {{1, 2}, {3, 4}};", "o[0] = N[o[1]][1] + sizeof(N);", "safe"},
		{"const struct { int a[2], b; } N = {{1, 2}, 3};", "o[0] = N.a[1] + N.b;", "safe"},
		{"const int N = 3;", "const int *p = &(N);", "unsafe"},
		{"const int N[2] = {1, 2};", "const int *p = N;", "unsafe"},
		{"const int N[2][2] = {{1, 2}, {3, 4}};", "const int *p = N[1];", "unsafe"},
		{"const struct { int a[2]; } N = {{1, 2}};", "const int *p = N.a;", "unsafe"},
		{"const int N[2] = {1, 2};", "\n#ifdef RARE\nconst int *p = N;\n#endif\n", "unsafe"},
		{"const int N = 3;\n#define AT(x) (&(x))", "const int *p = AT(N);", "unsafe"},
		{"const float N = 3.0f;\nconst float M = 2.0f * N;", "", "unsafe"},
		{"const int N[20000] = {1};", "o[0] = N[1];", "unsafe"},
		{"int N = 3;", "o[0] = N;", "unsafe"},
		{"int N;", "N = 1;", "none"},
		{"const int N = 3, *P = 0;", "", "none"},
	} {
		text := c.declaration + "\n__kernel void k(__global int *o) { " + c.body + " }\n"
		if got := safety(t, text, ProgramScopeVariable); got != c.want {
			t.Errorf("the fix is %q, want %q, in:\n%s", got, c.want, text)
		}
	}
}

func TestConstantFixIsUnsafeInASourceThatCMayShare(t *testing.T) {
	const text = "#ifdef ON_DEVICE\n#define KERNEL __kernel\n#endif\nconst int N = 3;\nKERNEL void k(void) { int n = N; }\n"
	if got := safety(t, text, ProgramScopeVariable); got != "unsafe" {
		t.Errorf("the fix is %q, want it unsafe", got)
	}
}

func TestNULByte(t *testing.T) {
	const a, b = "__kernel void a(void) { }\n", "kernel __attribute__((vec_type_hint(int))) void b(int x) { }\n"
	for _, c := range []struct{ text, message, fixed string }{
		{a + "\x00", "a NUL byte, which compilers warn about or refuse; remove it", a},
		{a + "\x00\x00\x00\n", "a run of 3 NUL bytes, which compilers", a + "\n"},
		{a + "\x00" + b, "so the kernel 'b' is lost", a + b},
		{"\x00" + a + b, "so the kernels 'a' and 'b' are lost", a + b},
		{a + "\x00void helper(void) { }\nkernel void c(void);", "so the code after it is lost", a + "void helper(void) { }\nkernel void c(void);"},
		{"#define K __kernel\n\x00K void c(void) { }", "the kernel 'c' is lost", "#define K __kernel\nK void c(void) { }"},
		{"\n\n\x00KERNEL_FQ KERNEL_FA void c(KERN_ATTR()) { }", "the kernel 'c' is lost", "\n\nKERNEL_FQ KERNEL_FA void c(KERN_ATTR()) { }"},
		{"kernel void c(void) { int\x00x; }", "the build fails and the kernel 'c' is lost", "kernel void c(void) { int x; }"},
		{a + "/* no\x00te */", "so the build fails;", a + "/* note */"},
		{a + "/* *\x00/ */", "so the build fails;", a + "/* * / */"},
		{"/**/ // no\x00te\n" + a, "so the kernel 'a' is lost", "/**/ // note\n" + a},
		{"__constant char s[] = \"a\x001\";", "the build fails", "__constant char s[] = \"a\\0001\";"},
		{"int f(void) { return get_glo\x00bal_id(0); }", "NUL", "int f(void) { return get_global_id(0); }"},
		{a + "i\x00n\x00t\x00 \x00f\x00(\x00)\x00;\x00\n\x00", "as in UTF-16", a + "int f();\n"},
		{"#define ONE\x00(1)\n", "NUL", "#define ONE (1)\n"},
	} {
		findings := analyzertest.Lint(t, c.text, NULByte).Findings
		if len(findings) != 1 || !strings.Contains(findings[0].Message, c.message) {
			t.Errorf("%q gives %v, want one finding with %q", c.text, findings, c.message)
			continue
		}
		if fixed, err := analyzer.ApplyEdits([]byte(c.text), findings[0].Fixes[0].Edits); err != nil || string(fixed) != c.fixed {
			t.Errorf("%q is fixed to %q (%v), want %q", c.text, fixed, err, c.fixed)
		}
	}
}

func TestNULByteDoesNotFlood(t *testing.T) {
	wide := strings.Join(strings.Split(clearKernel, ""), "\x00") + "\x00"
	if findings := analyzertest.Lint(t, wide, NULByte).Findings; len(findings) != 0 {
		t.Errorf("UTF-16 gives %d findings, want none", len(findings))
	}
	findings := analyzertest.Lint(t, strings.Repeat("int f(void);\x00\n", 5000), NULByte).Findings
	if len(findings) != separateNULFindings+1 {
		t.Errorf("5,000 NULs give %d findings, want %d", len(findings), separateNULFindings+1)
	}
}
