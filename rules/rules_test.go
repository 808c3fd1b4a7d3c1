package rules_test

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/analyzertest"
	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/rules"
)

func TestEveryRuleIsDescribed(t *testing.T) {
	name := regexp.MustCompile(`^[a-z][a-z0-9]*(-[a-z0-9]+)*$`)
	groups := []analyzer.Group{analyzer.Core, analyzer.Bytes, analyzer.Language, analyzer.Vendor, analyzer.Flow}
	seen := map[string]bool{"all": true, "default": true} // --select gives these a meaning of their own
	for _, rule := range rules.All() {
		for fault, found := range map[string]bool{
			"a name that is taken":       seen[rule.Name],
			"a name not in kebab-case":   !name.MatchString(rule.Name),
			"no one-line summary":        rule.Summary == "" || strings.Contains(rule.Summary, "\n"),
			"no documentation":           rule.Doc == "",
			"no pair of examples":        rule.Bad == "" || rule.Good == "",
			"no group":                   !slices.Contains(groups, rule.Group),
			"no severity":                rule.Severity != analyzer.Warning && rule.Severity != analyzer.Error,
			"a report that is not a URL": slices.ContainsFunc(rule.Reports, func(url string) bool { return !strings.HasPrefix(url, "https://") }),
		} {
			if found {
				t.Errorf("%q has %s", rule.Name, fault)
			}
		}
		seen[rule.Name] = true
	}
}

// lint runs the default rules, and those of names that are opt-in.
func lint(t *testing.T, text string, names ...string) []driver.Finding {
	t.Helper()
	chosen := slices.DeleteFunc(rules.All(), func(rule *analyzer.Analyzer) bool { return rule.OptIn && !slices.Contains(names, rule.Name) })
	findings := analyzertest.Lint(t, text, chosen...).Findings
	for _, f := range findings {
		if f.Message == "" || strings.Contains(f.Message, "\n") || strings.Contains(f.Message, "%!") || strings.HasSuffix(f.Message, ".") {
			t.Errorf("%s gives a malformed message: %q", f.Rule.Name, f.Message)
		}
	}
	return findings
}

func expectClean(t *testing.T, findings []driver.Finding) {
	t.Helper()
	for _, f := range findings {
		t.Errorf("line %d of the good kernel: %s [%s]", f.Span.From().Line, f.Message, f.Rule.Name)
	}
}

func TestExamples(t *testing.T) {
	for _, rule := range rules.All() {
		t.Run(rule.Name, func(t *testing.T) {
			if !slices.ContainsFunc(lint(t, rule.Bad, rule.Name), func(f driver.Finding) bool { return f.Rule == rule }) {
				t.Error("the bad example is not reported")
			}
			expectClean(t, lint(t, rule.Good, rule.Name))
		})
	}
}

// neighbours lists the rules that may fairly claim the same fault as another.
var neighbours = map[string][]string{
	"misaligned-cast":     {"unproven-alignment"},
	"missing-barrier":     {"data-race"},
	"double-literal":      {"ambiguous-overload", "type-error"},
	"reserved-identifier": {"syntax"},
}

// mostFindings is how many findings one fault may earn before it counts as buried.
const mostFindings = 4

// TestCases runs the faults that were rebuilt from public reports. Each NAME.bad.cl marks one line, and NAME.good.cl is its portable form.
func TestCases(t *testing.T) {
	paths, err := filepath.Glob(filepath.Join("..", "testdata", "cases", "*.bad.cl"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no cases (%v)", err)
	}
	want := regexp.MustCompile(`// want: ([\w-]+)`)
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".bad.cl"), func(t *testing.T) {
			bad, good := read(t, path), read(t, strings.TrimSuffix(path, ".bad.cl")+".good.cl")
			mark := want.FindSubmatchIndex(bad)
			if mark == nil {
				t.Fatal("no want comment")
			}
			rule, line := string(bad[mark[2]:mark[3]]), 1+bytes.Count(bad[:mark[0]], []byte("\n"))
			if !slices.ContainsFunc(rules.All(), func(r *analyzer.Analyzer) bool { return r.Name == rule }) {
				t.Skipf("there is no rule %s", rule)
			}
			names := append([]string{rule}, neighbours[rule]...)
			findings, found := lint(t, string(bad), names...), false
			for _, f := range findings {
				isRule := slices.Contains(names, f.Rule.Name)
				onLine := f.Span.From().Line == line || slices.ContainsFunc(f.Related, func(n driver.Note) bool { return n.Span.From().Line == line })
				if found = found || isRule && onLine; !isRule && !onLine || len(findings) > mostFindings {
					t.Errorf("the fault is buried under line %d: %s [%s]", f.Span.From().Line, f.Message, f.Rule.Name)
				}
			}
			if !found {
				t.Errorf("%s is not reported on line %d", rule, line)
			}
			expectClean(t, lint(t, string(good), names...))
		})
	}
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return text
}
