package fix_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/internal/fix"
	"github.com/cllint/cllint/rules"
)

// project writes files, given as names and texts in turn, into a new folder.
func project(t *testing.T, files ...string) string {
	t.Helper()
	dir := t.TempDir()
	for pair := range slices.Chunk(files, 2) {
		path := filepath.Join(dir, pair[0])
		must(t, os.MkdirAll(filepath.Dir(path), 0o777))
		must(t, os.WriteFile(path, []byte(pair[1]), 0o666))
	}
	return dir
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expectText(t *testing.T, path, want string) {
	t.Helper()
	got, err := os.ReadFile(path)
	if must(t, err); string(got) != want {
		t.Errorf("%s holds %q, want %q", filepath.Base(path), got, want)
	}
}

// job fixes the kernels in dir with the given rules.
func job(t *testing.T, dir string, with ...*analyzer.Analyzer) fix.Job {
	t.Helper()
	kernels, err := filepath.Glob(filepath.Join(dir, "*.cl"))
	must(t, err)
	headers, err := filepath.Glob(filepath.Join(dir, "*h"))
	must(t, err)
	loader, settings := new(source.Loader), []*analyzer.Settings{{}}
	return fix.Job{
		Session: driver.NewSession(loader, with), Loader: loader, Roots: []string{dir},
		Request: &driver.Request{Kernels: kernels, Headers: headers, Settings: func(string) []*analyzer.Settings { return settings }},
	}
}

func run(t *testing.T, j fix.Job) *fix.Outcome {
	t.Helper()
	outcome, err := fix.Plan(t.Context(), j)
	must(t, err)
	for _, change := range outcome.Changes {
		must(t, change.Write())
	}
	return outcome
}

func TestKeepsEveryOtherByteAndSettles(t *testing.T) {
	const before = source.BOM + "// caf\xe9\r\nconst float K = 2.0f;\rfloat f(float4 v)\t{ return K *\u00a0v[1] + v.hi[0]; } \x00\x00\nfloat g(float2 v);"
	const after = "// caf\xe9\r\n__constant float K = 2.0f;\rfloat f(float4 v)\t{ return K * v.s1 + v.hi.s0; } \nfloat g(float2 v);"
	dir := project(t, "k.cl", before)
	outcome := run(t, job(t, dir, rules.All()...))
	expectText(t, filepath.Join(dir, "k.cl"), after)
	if outcome.Fixed() != 6 || len(outcome.Before.Findings) != 6 || len(outcome.After.Findings) != 0 {
		t.Errorf("%d of %d findings were fixed and %d left, want 6, 6 and 0", outcome.Fixed(), len(outcome.Before.Findings), len(outcome.After.Findings))
	}
	if again := run(t, job(t, dir, rules.All()...)); len(again.Changes) != 0 {
		t.Errorf("a second run changes the file to %q", again.Changes[0].After)
	}
}

func TestUnsafeFixesAreAskedFor(t *testing.T) {
	const text = "#define Y 1\nfloat f(float4 v) { return v[Y]; }\n"
	dir := project(t, "k.cl", text)
	if outcome := run(t, job(t, dir, rules.All()...)); outcome.Unsafe != 1 || len(outcome.Changes) != 0 {
		t.Errorf("%d changes and %d unsafe fixes, want 0 and 1", len(outcome.Changes), outcome.Unsafe)
	}
	j := job(t, dir, rules.All()...)
	j.Unsafe = true
	run(t, j)
	expectText(t, filepath.Join(dir, "k.cl"), strings.Replace(text, "[Y]", ".s1", 1))
}

func TestTakesBackAFixThatBreaksAnotherKernel(t *testing.T) {
	const header = "const float USED = 1.0f;\nconst float READ = 2.0f;\n"
	dir := project(t, "values.clh", header,
		"a.cl", "#include \"values.clh\"\nkernel void a(global float *x) { *x = USED + READ; }\n",
		"b.cl", "#include \"values.clh\"\nkernel void b(global float *x) { const float *p = &USED; *x = *p; }\n")
	run(t, job(t, dir, rules.All()...))
	expectText(t, filepath.Join(dir, "values.clh"), strings.Replace(header, "const float READ", "__constant float READ", 1))
}

func TestStaysWithinTheRoots(t *testing.T) {
	const text = "float f(float4 v) { return v[1]; }\n"
	top := project(t, "mine/k.cl", "#include \"../mine2/h.h\"\nkernel void k(global float *x) { *x = f((float4)(1.0f)); }\n", "mine2/h.h", text, "other.cl", text)
	mine := filepath.Join(top, "mine")
	if err := os.Symlink(filepath.Join(top, "other.cl"), filepath.Join(mine, "link.cl")); err != nil {
		t.Skip(err)
	}
	if outcome := run(t, job(t, mine, rules.All()...)); len(outcome.Outside) != 2 {
		t.Errorf("left alone %v, want the header and the link", outcome.Outside)
	}
	expectText(t, filepath.Join(top, "mine2", "h.h"), text)
	expectText(t, filepath.Join(top, "other.cl"), text)

	named := job(t, mine, rules.All()...)
	named.Roots = []string{filepath.Join(mine, "link.cl")}
	run(t, named)
	expectText(t, filepath.Join(top, "other.cl"), strings.Replace(text, "[1]", ".s1", 1))
}

func TestFixesABufferThatHasNoFile(t *testing.T) {
	dir := t.TempDir()
	j, path := job(t, dir, rules.All()...), filepath.Join(dir, "new", "stdin.cl")
	j.Loader.SetOverlay(path, []byte("float f(float4 v) { return v[1]; }\n"))
	j.Request.Kernels, j.Roots = []string{path}, []string{path}
	outcome, err := fix.Plan(t.Context(), j)
	if must(t, err); len(outcome.Changes) != 1 || !bytes.Contains(outcome.Changes[0].After, []byte("v.s1")) {
		t.Errorf("the changes are %+v", outcome.Changes)
	}
}

// rewrite returns a rule that replaces the first from in a file by to.
func rewrite(from, to string) *analyzer.Analyzer {
	return &analyzer.Analyzer{Name: from, Severity: analyzer.Warning, Scope: analyzer.PerFile, Run: func(pass *analyzer.Pass) any {
		if start := bytes.Index(pass.File.Text, []byte(from)); start >= 0 {
			span := source.Span{File: pass.File.File, Start: start, End: start + len(from)}
			pass.Report(analyzer.Diagnostic{Span: span, Message: from, Fixes: []analyzer.SuggestedFix{{Edits: []analyzer.Edit{{Span: span, NewText: to}}}}})
		}
		return nil
	}}
}

func TestOverlappingFixesTakeTurns(t *testing.T) {
	dir := project(t, "k.cl", "// abcd\n")
	run(t, job(t, dir, rewrite("abc", "Xc"), rewrite("cd", "Y"), rewrite("bcd", "never")))
	expectText(t, filepath.Join(dir, "k.cl"), "// XY\n")
}

func TestFixesThatUndoEachOtherAreAnError(t *testing.T) {
	dir := project(t, "k.cl", "// tick\n")
	if _, err := fix.Plan(t.Context(), job(t, dir, rewrite("tick", "tock"), rewrite("tock", "tick"))); err == nil {
		t.Error("no error")
	}
}
