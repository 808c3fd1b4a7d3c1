package language_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/analyzertest"
	"github.com/cllint/cllint/internal/clang"
	"github.com/cllint/cllint/rules/language"
)

var typeRules = []*analyzer.Analyzer{language.TypeError, language.IncompatiblePointer, language.AmbiguousOverload}

func TestTypeRules(t *testing.T) {
	for _, rule := range typeRules {
		t.Run(rule.Name, func(t *testing.T) { analyzertest.Run(t, filepath.Join("testdata", rule.Name), typeRules...) })
	}
}

// A constraint is one line of testdata/constraints.txt.
type constraint struct{ verdict, program string }

// constraints returns the programs by the version that they are for.
func constraints(t *testing.T) map[string][]constraint {
	text, err := os.ReadFile(filepath.Join("testdata", "constraints.txt"))
	if err != nil {
		t.Fatal(err)
	}
	byVersion, std := map[string][]constraint{}, ""
	for line := range strings.Lines(string(text)) {
		switch verdict, program, _ := strings.Cut(strings.TrimSpace(line), " "); {
		case verdict == "" || verdict == "//":
		case program == "":
			std = verdict
		default:
			if program[0] == '{' {
				program = "void f(void) " + program
			}
			program = strings.ReplaceAll(program, "OVERLOADABLE", "__attribute__((overloadable))")
			byVersion[std] = append(byVersion[std], constraint{verdict, program + "\n"})
		}
	}
	return byVersion
}

func TestEachMistakeEarnsOneError(t *testing.T) {
	for std, list := range constraints(t) {
		for _, c := range list {
			var messages []string
			for _, f := range analyzertest.Lint(t, "// strict\n// options: -cl-std="+std+"\n"+c.program, typeRules...).Findings {
				if strings.Contains(f.Message, "%!") {
					t.Errorf("malformed message: %s", f.Message)
				}
				if f.Severity == analyzer.Error {
					messages = append(messages, f.Message)
				}
			}
			if len(messages) > 1 || (len(messages) == 1) != (c.verdict == "refuse") {
				t.Errorf("%s %s got %q", c.verdict, c.program, messages)
			}
		}
	}
}

func TestConstraintsAgainstClang(t *testing.T) {
	clang.Require(t)
	for std, list := range constraints(t) {
		dir, args := t.TempDir(), []string{"-cl-std=" + std, os.DevNull}
		name := func(i int) string { return fmt.Sprintf("%d.cl", i) }
		for i, c := range list {
			args = append(args, "-Xclang", name(i)) // so that one process compiles them all
			if err := os.WriteFile(filepath.Join(dir, name(i)), []byte(c.program), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		refusals, err := clang.Check(t.Context(), dir, args...)
		if err != nil {
			t.Fatal(err)
		}
		for i, c := range list {
			if slices.ContainsFunc(refusals, func(r clang.Refusal) bool { return r.Path == name(i) }) == (c.verdict == "accept") {
				t.Errorf("clang disagrees with: %s %s", c.verdict, c.program)
			}
		}
	}
}
