package driver_test

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/unit"
	"github.com/cllint/cllint/rules/core"
	"github.com/cllint/cllint/rules/language"
)

// A project is files that exist only as overlays, by name.
type project struct {
	t        *testing.T
	root     string
	files    map[string]string
	loader   *source.Loader
	rules    []*analyzer.Analyzer
	settings []*analyzer.Settings
}

func newProject(t *testing.T, files map[string]string) *project {
	p := &project{t: t, root: t.TempDir(), files: files, loader: new(source.Loader), settings: []*analyzer.Settings{{}}}
	p.rules = []*analyzer.Analyzer{core.Syntax, core.Preprocessor, language.TypeError, core.VectorSubscript, driver.UnusedSuppression}
	for name, text := range files {
		p.loader.SetOverlay(p.path(name), []byte(text))
	}
	return p
}

func (p *project) path(name string) string { return filepath.Join(p.root, name) }

func (p *project) split(names []string) (kernels, headers []string) {
	for _, name := range names {
		if strings.HasSuffix(name, ".cl") {
			kernels = append(kernels, p.path(name))
		} else {
			headers = append(headers, p.path(name))
		}
	}
	return kernels, headers
}

// request names some files, or with none the whole project as a folder.
func (p *project) request(names ...string) *driver.Request {
	all := slices.Sorted(maps.Keys(p.files))
	r := &driver.Request{
		Settings: func(string) []*analyzer.Settings { return p.settings },
		Project:  func(string) ([]string, []string) { return p.split(all) },
	}
	if r.Kernels, r.Headers = p.split(names); len(names) == 0 {
		r.Kernels, r.Headers = p.split(all)
	} else {
		r.Named = len(r.Headers) > 0
	}
	return r
}

func (p *project) lintIn(session *driver.Session, names ...string) *driver.Result {
	p.t.Helper()
	result, err := session.Lint(p.t.Context(), p.request(names...))
	if err != nil {
		p.t.Fatal(err)
	}
	return result
}

func (p *project) lint(names ...string) *driver.Result {
	p.t.Helper()
	return p.lintIn(driver.NewSession(p.loader, p.rules), names...)
}

func place(s source.Span) string {
	return fmt.Sprintf("%s:%d", filepath.Base(s.File.Path), s.From().Line)
}

// brief gives each finding as its place, rule, condition and variants, and each failure.
func brief(result *driver.Result) (lines []string) {
	for _, f := range result.Findings {
		lines = append(lines, strings.Join(strings.Fields(fmt.Sprint(place(f.Span), " ", f.Rule.Name, " ", f.Condition, " ", strings.Join(f.Variants, ","))), " "))
	}
	for _, failure := range result.Failures {
		lines = append(lines, filepath.Base(failure.Path)+" failed")
	}
	return lines
}

func (p *project) expect(result *driver.Result, want ...string) {
	p.t.Helper()
	if got := brief(result); !slices.Equal(got, want) {
		p.t.Errorf("got  %q\nwant %q", got, want)
	}
}

// sharingProject has kernels whose leading directives are equal, nearly equal, or equal after different code.
func sharingProject(t *testing.T) *project {
	const use = "#include \"types.h\"\n#include \"lib.h\"\n__kernel void k(__global T *p) { T x = *p;\n x[0] = get(x); }\n"
	return newProject(t, map[string]string{
		"types.h":  "#pragma once\n#ifdef WIDE\ntypedef float4 T;\n#else\ntypedef float T[4];\n#endif\nstruct later;\n",
		"lib.h":    "#include \"types.h\"\nfloat get(T x) { return x[1]; }\n",
		"macro.h":  "float pick(float4 v) { return PICK; }\n",
		"open.h":   "float opened(float4 v) {\n",
		"a.cl":     "#define WIDE\n" + use,
		"b.cl":     "\n\n#define WIDE\n" + use,
		"c.cl":     "#define WIDE\n#undef WIDE\n#include \"lib.h\"\nfloat f(T x) { return x[0]; }\n",
		"d.cl":     "#define PICK v[2]\n#include \"macro.h\"\n__kernel void k(__global float *p) { *p = pick(0); }\n",
		"e.cl":     "\n#define PICK v[2]\n#include \"macro.h\"\n__kernel void k(__global float *p) { *p = pick(0); }\n",
		"f.cl":     "#include \"types.h\"\nstruct later { float4 m; };\nfloat f(struct later *s) { return s->m[0]; }\n",
		"g.cl":     "#include \"types.h\"\nstruct later { float m[4]; };\nfloat f(struct later *s) { return s->m[0]; }\n",
		"h.cl":     "#include \"open.h\"\nreturn v[3]; }\n",
		"inner.cl": "typedef int4 T;\n#define PICK v.x\n#include \"macro.h\"\nint f(T x) { return x[0]; }\n",
	})
}

func TestSharedStateGivesWhatFreshRunsDo(t *testing.T) {
	for _, strict := range []bool{true, false} {
		p := sharingProject(t)
		p.settings[0].Strict = strict
		var kernels, fresh []string
		for name := range p.files {
			if strings.HasSuffix(name, ".cl") {
				kernels, fresh = append(kernels, name), append(fresh, brief(p.lint(name))...)
			}
		}
		slices.Sort(fresh)
		fresh = slices.Compact(fresh)
		if len(fresh) != 8 {
			t.Errorf("fresh runs give %q", fresh)
		}
		session := driver.NewSession(p.loader, p.rules)
		for range 20 {
			p.expect(p.lint(kernels...), fresh...)
			p.expect(p.lintIn(session, kernels...), fresh...)
		}
	}
}

func TestHeadersAreShared(t *testing.T) {
	p := sharingProject(t)
	session := driver.NewSession(p.loader, p.rules)
	load := func(name string) *unit.Unit {
		u, err := session.Load(p.request(), p.path(name), p.settings[0])
		if err != nil {
			t.Fatal(err)
		}
		return u
	}
	for pair, want := range map[[2]string]bool{{"a.cl", "b.cl"}: true, {"f.cl", "g.cl"}: true, {"a.cl", "f.cl"}: false, {"d.cl", "e.cl"}: false} {
		if got := load(pair[0]).Parts[1] == load(pair[1]).Parts[1]; got != want {
			t.Errorf("%v share their first header: %t", pair, got)
		}
	}
	before := load("a.cl").Parts[1]
	if session.Invalidate(p.path("a.cl")); load("a.cl").Parts[1] != before {
		t.Error("an edit to a kernel drops its headers")
	}
	p.loader.SetOverlay(p.path("types.h"), []byte("typedef float *T;"))
	session.Invalidate(p.path("types.h"))
	p.expect(p.lintIn(session, "a.cl"))
}

// A header is read once whatever came before it, unless it uses a macro or a name that differs.
func TestHeadersAreReplayed(t *testing.T) {
	const rest = "#include \"lib.h\"\n#include \"more.h\"\nfloat f(struct box *b) { return AT(b->value) + more(b); }\n"
	p := newProject(t, map[string]string{
		"lib.h":    "#pragma once\nstruct box { CELL value; };\n#define AT(v) v[0]\n",
		"more.h":   "#include \"lib.h\"\nfloat more(struct box *b) { return b->value[1]; }\n",
		"vector.h": "typedef float4 CELL;\n",
		"array.h":  "typedef float CELL[4];\n",
		"macro.h":  "#define CELL float *\n",
		"other.h":  "#define UNRELATED 1\nint unrelated(void);\n",
		"a.cl":     "#include \"vector.h\"\n" + rest,
		"b.cl":     "#define MINE 2\n#include \"other.h\"\n#include \"vector.h\"\n" + rest,
		"c.cl":     "#include \"array.h\"\n" + rest,
		"d.cl":     "#include \"macro.h\"\n" + rest,
	})
	session := driver.NewSession(p.loader, p.rules)
	lastHeader := func(name string) *unit.Part {
		u, err := session.Load(p.request(), p.path(name), p.settings[0])
		if err != nil {
			t.Fatal(err)
		}
		return u.Parts[len(u.Parts)-2]
	}
	for _, name := range []string{"a.cl", "b.cl", "c.cl", "d.cl"} {
		isVector := name <= "b.cl"
		if shared := lastHeader(name) == lastHeader("a.cl"); shared != isVector {
			t.Errorf("%s shares its last header with a.cl: %t", name, shared)
		}
		if result := p.lintIn(session, name); isVector {
			p.expect(result, "lib.h:3 vector-subscript", "more.h:2 vector-subscript")
		} else {
			p.expect(result)
		}
	}
}

func TestEveryKernelAnswersForItsHeader(t *testing.T) {
	const kernel = "#include \"lib.h\"\n__kernel void k(__global cell *p) { *p = used(); }\n"
	p := newProject(t, map[string]string{
		"lib.h": "typedef CELL cell;\nint used(void) { return USED; }\nint spare(void) { return SPARE; }\n", "a.cl": kernel, "b.cl": kernel,
	})
	files := p.lint("a.cl", "b.cl").Files
	for _, file := range files {
		if !slices.Equal(file.AssumedNames, []string{"CELL", "USED"}) || file.Statements != files[0].Statements {
			t.Errorf("the summary is %+v", file)
		}
	}
}

func TestPanicCostsOneFile(t *testing.T) {
	p := newProject(t, map[string]string{"a.cl": "void boom(void) {}", "b.cl": "void f(int2 v) { v[0] = 1; }"})
	p.rules = append(p.rules, &analyzer.Analyzer{Name: "faulty", Run: func(pass *analyzer.Pass) any {
		if pass.Decl.Function.Name.String() == "boom" {
			panic("a bug")
		}
		return nil
	}})
	result := p.lint()
	p.expect(result, "b.cl:1 vector-subscript", "a.cl failed")
	if _, ok := errors.AsType[*unit.InternalError](result.Failures[0].Err); !ok {
		t.Errorf("the failure is %v", result.Failures[0].Err)
	}
}

func TestRequiredAnalyzerRunsOnce(t *testing.T) {
	p := newProject(t, map[string]string{"a.cl": "void f(void) { int a; a = 1; }"})
	runs := 0
	count := &analyzer.Analyzer{Name: "count", Run: func(pass *analyzer.Pass) any { runs++; return len(pass.Decl.Body().Stmts) }}
	requires := []*analyzer.Analyzer{count}
	var got []any
	p.rules = []*analyzer.Analyzer{
		{Name: "one", Requires: requires, Run: func(pass *analyzer.Pass) any { got = append(got, pass.ResultOf(count)); return nil }},
		{Name: "two", Requires: requires, Scope: analyzer.PerUnit, Run: func(pass *analyzer.Pass) any {
			got = append(got, pass.ResultFor(count, pass.Functions[0]))
			return nil
		}},
	}
	if p.lint(); runs != 1 || !slices.Equal(got, []any{2, 2}) {
		t.Errorf("it ran %d times and gave %v", runs, got)
	}
}

func TestIncludesAndHeaders(t *testing.T) {
	p := newProject(t, map[string]string{
		"k/a.cl":         "#include \"common.h\"\n#include PATH(DIR/far.h)\n#include \"twice.h\"\n#include <gone.h>\n#include \"part.cl\"\nvoid f(A a, B b) { a[0] = AT(b); b[0] = 1; }",
		"k/part.cl":      "void g(A a) { a[0] = 1; }",
		"k/common.h":     "typedef int2 A;\nvoid unused(A a) { a[0] = 1; }\n#define AT(v) v[1]",
		"other/common.h": "not OpenCL at all",
		"lib/far.h":      "typedef int4 B;",
		"x/twice.h":      "syntax error",
		"y/twice.h":      "syntax error",
		"host.h":         "class Host { std::vector<float4> v; };",
		"lone.h":         "float lone(__global float4 *p) { return p[0][1]; }",
	})
	all := []string{"a.cl:6 vector-subscript", "a.cl:6 vector-subscript", "common.h:2 vector-subscript", "common.h:3 vector-subscript", "part.cl:1 vector-subscript"}
	result := p.lint()
	p.expect(result, all...)
	if got := result.Files[0].MissingIncludes; !slices.Equal(got, []string{"gone.h", "twice.h"}) {
		t.Errorf("missing includes: %q", got)
	}
	if related := result.Findings[3].Related; len(related) != 1 || place(related[0].Span) != "a.cl:6" {
		t.Errorf("the macro's finding has the notes %v", related)
	}
	p.expect(p.lint("k/a.cl"), all[0], all[1], all[3])
	p.expect(p.lint("k/common.h"), all[2], all[3])
	p.expect(p.lint("host.h", "lone.h"), "lone.h:1 vector-subscript")
}

func TestExploration(t *testing.T) {
	const fault = "v[0] = 1;\n"
	p := newProject(t, map[string]string{
		"vendor.h": "#if VENDOR == (1 << 2)\n#define IS_B\n#elif defined(__CUDACC__)\n#define IS_CUDA\n#endif\n" +
			"#ifdef IN_HEADER\nvoid h(int2 v) { v[0] = 1; }\n#endif\n",
		"a.cl": "#include \"vendor.h\"\n#ifndef TILE\n#define TILE 8\n#endif\nvoid f(int2 v) {\n" +
			"#if MODE == 3\n" + fault + "#elif MODE > 7 && defined(FAST)\n" + fault + "#endif\n" + // 7, 9
			"#ifdef IS_B\n" + fault + "#endif\n#ifndef cl_khr_fp64\n" + fault + "#endif\n" + // 12, 15
			"#if TILE == 16\n" + fault + "#endif\n#if __OPENCL_C_VERSION__ >= CL_VERSION_2_0\n" + fault + "#endif\n" + // 18, 21
			"#if 0\n" + fault + "#endif\n#ifdef IS_CUDA\n" + fault + "#endif\n#ifndef __OPENCL_VERSION__\n" + fault + "#endif\n" +
			"#if GIVEN == 2\n" + fault + "#endif\n#ifdef BROKEN\nv = = 1;\n#endif\n}\n",
	})
	if err := p.settings[0].AddBuildOptions([]string{"-DGIVEN=1"}, p.root); err != nil {
		t.Fatal(err)
	}
	result := p.lint()
	want := map[string]string{
		"a.cl:7": "-DMODE=3", "a.cl:9": "-DFAST=1 -DMODE=8", "a.cl:12": "-DVENDOR=4", "a.cl:15": "-Ucl_khr_fp64", "a.cl:18": "-DTILE=16",
		"a.cl:21": "-D__OPENCL_C_VERSION__=200", "vendor.h:7": "-DIN_HEADER=1",
	}
	for _, f := range result.Findings {
		if option := want[place(f.Span)]; f.Condition != option {
			t.Errorf("%s is found with %q, want %q", place(f.Span), f.Condition, option)
		}
	}
	if len(result.Findings) != len(want) || result.Files[0].UnseenLines != 2 {
		t.Errorf("got %q, and %d unseen lines", brief(result), result.Files[0].UnseenLines)
	}
	p.settings[0] = &analyzer.Settings{Strict: true}
	p.expect(p.lint())
}

func TestExplorationThroughCalls(t *testing.T) {
	p := newProject(t, map[string]string{"a.cl": "#define IS(device, kind) (((device) & (kind)) != 0)\nvoid f(int2 v) {\n" +
		"#if IS(INFO, 1 << 4)\nv[0] = 1;\n#endif\n#if HOST_HAS(1, 2)\nv[0] = 1;\n#endif\n#if __OPENCL_VERSION__ <= CL_VERSION_1_1\nv[0] = 1;\n#endif\n}"})
	p.expect(p.lint(), "a.cl:4 vector-subscript -DINFO=16", "a.cl:7 vector-subscript -DHOST_HAS(...)=1", "a.cl:10 vector-subscript -D__OPENCL_VERSION__=110")
}

func TestBranchesThatClashAreTriedApart(t *testing.T) {
	p := newProject(t, map[string]string{"a.cl": "void f(int2 v) { int x = 0\n#ifdef A\n; v[0] = 1; x = 1 +\n#endif\n#ifdef B\n; v[1] = 1; x = 1 +\n#endif\n+ 1; }"})
	p.expect(p.lint(), "a.cl:3 vector-subscript -DA=1", "a.cl:6 vector-subscript -DB=1")
}

func TestErrorOnlyWithNoMacroDefinedIsWithdrawn(t *testing.T) {
	p := newProject(t, map[string]string{
		"a.cl": "int f(int x) { return x +\n#if defined(A)\n1\n#elif defined(B)\n2\n#endif\n; }\n",
		"b.cl": "int f(int x) { x = = 1;\n#ifdef A\nx++;\n#endif\nreturn x; }\n",
	})
	p.expect(p.lint(), "b.cl:1 syntax")
}

func TestBasePassAvoidsErrorsAndHostCode(t *testing.T) {
	p := newProject(t, map[string]string{
		"a.cl": "#if WIDTH == 2\ntypedef int2 T;\n#elif WIDTH == 4\ntypedef int4 T;\n#else\n#error set WIDTH\n#endif\n" +
			"#ifndef TILE\n#error set TILE\n#endif\nvoid f(T v) { int t[TILE]; v[0] = t[0]; }\n",
		"b.cl": "#ifndef ON_DEVICE\n#include <vector>\nclass Host { std::vector<int> v; };\n#endif\n" +
			"#ifdef GRAPHICS\n__device__ void g(int2 v) { v[0] = 1; }\n#endif\nvoid f(int2 v) { v[0] = 1; }\n",
	})
	result := p.lint()
	p.expect(result, "a.cl:11 vector-subscript", "b.cl:8 vector-subscript")
	if a, b := result.Files[0], result.Files[1]; !slices.Equal(a.AssumedNames, []string{"TILE"}) || a.UnseenLines+b.UnseenLines+b.SkippedStatements > 0 {
		t.Errorf("the summaries are %+v", result.Files)
	}
}

func TestVariants(t *testing.T) {
	p := newProject(t, map[string]string{"a.cl": "void f(T v, int2 w) {\nv[0] = 1;\nw[0] = 1; }"})
	p.settings = nil
	for name, value := range map[string]string{"vector": "int4", "pointer": "int*"} {
		settings := &analyzer.Settings{Variant: name}
		if err := settings.AddBuildOptions([]string{"-DT=" + value}, p.root); err != nil {
			t.Fatal(err)
		}
		p.settings = append(p.settings, settings)
	}
	p.expect(p.lint(), "a.cl:2 vector-subscript vector", "a.cl:3 vector-subscript")
}

func TestSuppression(t *testing.T) {
	p := newProject(t, map[string]string{
		"a.cl": `#define AT(v) v[0]
void f(int2 v) {
    v[0] = 1; // cllint:ignore vector-subscript fine here
    v[0] = 2;
    /* cllint:ignore syntax, vector-subscript both */
    v.x = max(1,
        v[1]);
    v[0] = 3;
    AT(v) = 4; // cllint:ignore vector-subscript at the call
    v.x = 5; // cllint:ignore vector-subscript stale
    v[0] = 6; // cllint:ignore vector-subscrpt
    // cllint:ignore
    // See cllint: it explains why.
#if 0
    v[0] = 7; // cllint:ignore vector-subscript never seen
#endif
}`,
		"b.cl": "void f(int2 v) { v[0] = 1; }\n// cllint:ignore-file vector-subscript all our devices take it\n",
	})
	p.expect(p.lint(), "a.cl:4 vector-subscript", "a.cl:5 unused-suppression", "a.cl:8 vector-subscript", "a.cl:10 unused-suppression",
		"a.cl:11 vector-subscript", "a.cl:11 unused-suppression", "a.cl:12 unused-suppression")
}
