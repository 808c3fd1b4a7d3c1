package robust_test

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/unit"
	"github.com/cllint/cllint/internal/robust"
	"github.com/cllint/cllint/rules"
)

// pathOf places a file in a folder that does not exist, so that nothing on disk is found beside it.
func pathOf(name string) string {
	path, _ := filepath.Abs(filepath.Join("unsaved", name))
	return path
}

// A linter is a session with all rules, over unsaved files.
type linter struct {
	*driver.Session
	loader *source.Loader
}

func newLinter() *linter {
	loader := new(source.Loader)
	return &linter{driver.NewSession(loader, rules.All()), loader}
}

// open replaces some files, and returns the request to lint them.
func (l *linter) open(files robust.Files, settings *analyzer.Settings) *driver.Request {
	request := &driver.Request{
		Kernels:  []string{pathOf(robust.Main)},
		Settings: func(string) []*analyzer.Settings { return []*analyzer.Settings{settings} },
	}
	for name, text := range files {
		path := pathOf(name)
		if old, err := l.loader.Read(path); err != nil || string(old.Text) != text {
			l.loader.SetOverlay(path, []byte(text))
			l.Invalidate(path)
		}
		if name != robust.Main {
			request.Headers = append(request.Headers, path)
		}
	}
	return request
}

func (l *linter) run(t testing.TB, files robust.Files, settings *analyzer.Settings) *driver.Result {
	t.Helper()
	result, err := l.Lint(t.Context(), l.open(files, settings))
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// Most tests share a session, since starting one costs more than linting a sample.
var (
	shared     = newLinter()
	everyCheck = &analyzer.Settings{Select: []string{"all"}, Ignore: []string{"no-final-newline"}}
)

// lint returns what every rule finds in files that must not make cllint fail.
func lint(t testing.TB, files robust.Files) []driver.Finding {
	t.Helper()
	result := shared.run(t, files, everyCheck)
	for _, failure := range result.Failures {
		t.Errorf("in\n%.2000s", files[robust.Main])
		fail(t, failure.Err)
	}
	return result.Findings
}

func fail(t testing.TB, err error) {
	t.Helper()
	if internal, ok := errors.AsType[*unit.InternalError](err); ok {
		t.Fatalf("%v\n%s", internal.Value, internal.Stack)
	}
	t.Fatal(err)
}

func scan(text string) *preprocess.File {
	return preprocess.Scan(&source.File{Path: pathOf(robust.Main), Text: []byte(text)})
}

func show(findings []driver.Finding) (text string) {
	for _, f := range findings {
		text += fmt.Sprintf("\n\t%d:%d: %s [%s]", f.Span.From().Line, f.Span.From().Column, f.Message, f.Rule.Name)
	}
	return text
}

// A sample is a kernel file that stands alone.
type sample struct{ name, text string }

// samples returns each rule's examples and test data, so that a new rule is covered as soon as it has any.
func samples(t testing.TB) (all []sample) {
	texts := map[string]string{}
	for _, rule := range rules.All() {
		texts[rule.Name+"/bad"], texts[rule.Name+"/good"] = rule.Bad, rule.Good
	}
	paths, _ := filepath.Glob("../../rules/*/testdata/*/*.cl") // the pattern is sound
	for _, path := range append(paths, cleanFile) {
		texts[filepath.Base(filepath.Dir(path))+"/"+filepath.Base(path)] = read(t, path)
	}
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		if !strings.Contains(texts[name], "#include") {
			all = append(all, sample{name, texts[name]})
		}
	}
	return all
}

const cleanFile = "testdata/particles.cl"

func read(t testing.TB, path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
