// Package analyzertest runs rules over kernel files that say what they expect.
//
// A line that should get a finding carries a comment with the rule's name, perhaps a severity, and perhaps a regular
// expression for the message. One comment may list several, apart by commas:
//
//	v[5] = 0; // want: vector-subscript error "no lane 5"
//
// Comments at the start of a line give settings:
//
//	// options: -cl-std=CL2.0 -DN=4
//	// target: amd, legacy
//	// requires: cl_khr_fp64
//	// local-size: 64, 1, 1
//	// strict
//
// If FILE.golden exists, it must equal FILE after all suggested fixes, the unsafe ones too.
package analyzertest

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/target"
)

var (
	wantComment    = regexp.MustCompile(`// want: (.*)`)
	wantItem       = regexp.MustCompile(`([\w-]+)(?: (error|warning)\b)?(?: "((?:[^"\\]|\\.)*)")?`)
	settingComment = regexp.MustCompile(`(?m)^// (options|target|requires|local-size|strict)(?:: (.*?))?\r?$`)
)

// Run lints each .cl file in dir with the rules, and compares the findings with the file's comments and those of the
// headers in which there are findings. Every statement must parse.
func Run(t *testing.T, dir string, rules ...*analyzer.Analyzer) {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(dir, "*.cl"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no kernel files in %s (%v)", dir, err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			file := &source.File{Path: absolute(t, path), Text: text}
			result := lint(t, file, rules)
			compare(t, file, result)
			compareFixed(t, file, result.Findings)
		})
	}
}

// Lint returns what the rules find in text, under the settings in its comments.
func Lint(t testing.TB, text string, rules ...*analyzer.Analyzer) *driver.Result {
	t.Helper()
	return lint(t, &source.File{Path: absolute(t, "example.cl"), Text: []byte(text)}, rules)
}

// Check is Run for one kernel given as text.
func Check(t testing.TB, text string, rules ...*analyzer.Analyzer) {
	t.Helper()
	file := &source.File{Path: absolute(t, "example.cl"), Text: []byte(text)}
	compare(t, file, lint(t, file, rules))
}

func absolute(t testing.TB, path string) string {
	path, err := filepath.Abs(path)
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// LintFile is Lint for use outside a test.
func LintFile(ctx context.Context, file *source.File, rules []*analyzer.Analyzer) (*driver.Result, error) {
	settings, err := settingsOf(file)
	if err != nil {
		return nil, err
	}
	loader := new(source.Loader)
	loader.SetOverlay(file.Path, file.Text)
	return driver.NewSession(loader, rules).Lint(ctx, &driver.Request{
		Kernels:  []string{file.Path},
		Settings: func(string) []*analyzer.Settings { return []*analyzer.Settings{settings} },
	})
}

func lint(t testing.TB, file *source.File, rules []*analyzer.Analyzer) *driver.Result {
	t.Helper()
	result, err := LintFile(t.Context(), file, rules)
	if err != nil {
		t.Fatal(err)
	}
	for _, failure := range result.Failures {
		t.Fatalf("%s: %v", failure.Path, failure.Err)
	}
	return result
}

func settingsOf(file *source.File) (*analyzer.Settings, error) {
	settings := &analyzer.Settings{Select: []string{"all"}}
	var errs []error
	for _, match := range settingComment.FindAllStringSubmatch(string(file.Text), -1) {
		var err error
		list := strings.Fields(strings.ReplaceAll(match[2], ",", " "))
		switch match[1] {
		case "options":
			err = settings.AddBuildOptions(strings.Fields(match[2]), filepath.Dir(file.Path))
		case "target":
			settings.Targets, err = target.ParseSet(list)
		case "requires":
			settings.Requires = list
		case "local-size":
			settings.LocalSize = [3]int{1, 1, 1}
			for i := 0; i < min(len(list), 3) && err == nil; i++ {
				settings.LocalSize[i], err = strconv.Atoi(list[i])
			}
		case "strict":
			settings.Strict = true
		}
		errs = append(errs, err)
	}
	return settings, errors.Join(errs...)
}

// An expectation is one item of a want comment.
type expectation struct {
	place, rule, severity string
	message               *regexp.Regexp
}

func expectations(file *source.File) (wanted []expectation) {
	for line := 1; line <= file.LineCount(); line++ {
		if comment := wantComment.FindStringSubmatch(file.Line(line).Text()); comment != nil {
			for _, item := range wantItem.FindAllStringSubmatch(comment[1], -1) {
				wanted = append(wanted, expectation{place(file, line), item[1], item[2], regexp.MustCompile(item[3])})
			}
		}
	}
	return wanted
}

func place(file *source.File, line int) string {
	return fmt.Sprintf("%s:%d", filepath.Base(file.Path), line)
}

func compare(t testing.TB, file *source.File, result *driver.Result) {
	t.Helper()
	wanted, read := expectations(file), map[string]bool{file.Path: true}
	expectsMistakes := slices.ContainsFunc(wanted, func(e expectation) bool { return e.rule == "syntax" })
	for _, summary := range result.Files {
		if summary.SkippedStatements > 0 && !expectsMistakes {
			t.Errorf("%s: %d statements were skipped", summary.Path, summary.SkippedStatements)
		}
	}
	for _, f := range result.Findings {
		if !read[f.Span.File.Path] {
			wanted, read[f.Span.File.Path] = append(wanted, expectations(f.Span.File)...), true
		}
		at := place(f.Span.File, f.Span.From().Line)
		i := slices.IndexFunc(wanted, func(e expectation) bool {
			return e.place == at && e.rule == f.Rule.Name && (e.severity == "" || e.severity == f.Severity.String()) &&
				e.message.MatchString(f.Message)
		})
		if i < 0 {
			t.Errorf("%s: unexpected %s: %s [%s]", at, f.Severity, f.Message, f.Rule.Name)
			continue
		}
		wanted = slices.Delete(wanted, i, i+1)
	}
	for _, e := range wanted {
		t.Errorf("%s: missing %s %s %q", e.place, e.rule, e.severity, e.message)
	}
}

func compareFixed(t *testing.T, file *source.File, findings []driver.Finding) {
	t.Helper()
	golden, err := os.ReadFile(file.Path + ".golden")
	if errors.Is(err, fs.ErrNotExist) {
		return
	} else if err != nil {
		t.Fatal(err)
	}
	var edits []analyzer.Edit
	for _, f := range findings {
		if len(f.Fixes) > 0 && f.Span.File.Path == file.Path {
			edits = append(edits, f.Fixes[0].Edits...)
		}
	}
	fixed, err := analyzer.ApplyEdits(file.Text, edits)
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(fixed, golden) {
		t.Errorf("the fixes do not give %s.golden, but:\n%s", filepath.Base(file.Path), fixed)
	}
}
