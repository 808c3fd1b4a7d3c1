package concurrency_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/analyzertest"
	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/rules/concurrency"
)

// Each rule's data is run under all the rules, so that one fault is seen to get one finding.
func TestRules(t *testing.T) {
	for _, rule := range concurrency.Rules {
		t.Run(rule.Name, func(t *testing.T) {
			analyzertest.Run(t, filepath.Join("testdata", rule.Name), concurrency.Rules...)
		})
	}
}

func TestCommonKernelsAreClean(t *testing.T) {
	analyzertest.Run(t, "testdata/patterns", concurrency.Rules...)
}

func eachFile(t *testing.T, pattern string, test func(t *testing.T, text string)) {
	paths, err := filepath.Glob(pattern)
	if err != nil || len(paths) == 0 {
		t.Fatalf("no files match %s (%v)", pattern, err)
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		t.Run(filepath.Base(path), func(t *testing.T) { test(t, string(text)) })
	}
}

// Every barrier of the common kernels is needed, and has to be reached by all.
func TestEachBarrierIsNeeded(t *testing.T) {
	barrier := regexp.MustCompile(`\w*barrier\(.*\);`)
	eachFile(t, "testdata/patterns/*.cl", func(t *testing.T, text string) {
		for _, at := range barrier.FindAllStringIndex(text, -1) {
			expect := func(replacement string, rule *analyzer.Analyzer) {
				findings := analyzertest.Lint(t, text[:at[0]]+replacement+text[at[1]:], concurrency.Rules...).Findings
				if !slices.ContainsFunc(findings, func(f driver.Finding) bool { return f.Rule == rule }) || len(findings) > 3 {
					t.Errorf("with %q on line %d: want %s, and got %d findings", replacement, 1+strings.Count(text[:at[0]], "\n"), rule.Name, len(findings))
				}
			}
			expect(";", concurrency.MissingBarrier)
			expect("if (get_local_id(0) < 4) "+text[at[0]:at[1]], concurrency.BarrierDivergence)
		}
	})
}

// Each file rebuilds a fault from a public project, and has its fix under FIXED.
func TestPublicFixes(t *testing.T) {
	want := regexp.MustCompile(`// want: .*`)
	eachFile(t, "testdata/fixes/*.cl", func(t *testing.T, text string) {
		if !want.MatchString(text) {
			t.Error("it expects no finding")
		}
		analyzertest.Check(t, "#define FIXED 0\n"+text, concurrency.Rules...)
		analyzertest.Check(t, "#define FIXED 1\n"+want.ReplaceAllString(text, ""), concurrency.Rules...)
	})
}
