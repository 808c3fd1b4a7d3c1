package check_test

import (
	"flag"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/check"
)

var damagedPrograms = flag.Int("damaged", 1000, "how many damaged programs to check")

// TestDamagedPrograms requires every tree that the parser gives to come out of the checker with all that rules rely on.
func TestDamagedPrograms(t *testing.T) {
	text, err := os.ReadFile("testdata/everything.cl")
	if err != nil {
		t.Fatal(err)
	}
	whole := regexp.MustCompile(`"[^"]*"|[\w.]*\d[\w.]*|\w+|->|\+\+|&&|<<|[-+<>=]=|\.\.\.|\S`).FindAllString(string(text), -1)
	r, dir := rand.New(rand.NewPCG(5, 6)), t.TempDir()
	for n := range *damagedPrograms {
		words := slices.Clone(whole)
		for range min(n, 1+r.IntN(30)) {
			at, from := r.IntN(len(words)-3), r.IntN(len(whole)-4)
			inserted := whole[from : from+r.IntN(3)]
			if r.IntN(5) == 0 {
				inserted = []string{[]string{"HOST", "HOST(1)", "void", "struct s"}[r.IntN(4)]}
			}
			if !slices.ContainsFunc(slices.Concat(words[at:at+2], inserted), func(w string) bool { return w == "{" || w == "}" }) || r.IntN(8) == 0 {
				words = slices.Replace(words, at, at+r.IntN(3), inserted...)
			}
		}
		program := strings.Join(words, " ")
		u := load(t, write(t, dir, "a.cl", program), &analyzer.Settings{Strict: n%2 == 1})
		if errors := errorsByLine(u); n == 0 && len(errors) > 0 {
			t.Fatalf("the whole program has errors: %v", errors)
		}
		for _, decl := range u.Decls() {
			ast.Inspect(decl.Syntax(), func(node ast.Node) bool {
				if lack := lackOf(node); lack != "" {
					t.Fatalf("%T %q has no %s in %s", node, u.Map.Quote(node.Range()), lack, u.Map.Span(decl.Syntax().Range()).Text())
				}
				return true
			})
			for _, e := range decl.Info().Errors {
				if !e.Range.First.IsValid() || !e.Range.Last.IsValid() || strings.Contains(e.Message, "%!") || strings.Contains(e.Message, "'<end>'") {
					t.Fatalf("malformed error %q in %s", e.Message, u.Map.Span(decl.Syntax().Range()).Text())
				}
			}
		}
	}
}

func lackOf(node ast.Node) string {
	switch node := node.(type) {
	case ast.Expr:
		if node.Type() == nil {
			return "type"
		}
		if name, ok := node.(*ast.Ident); ok && name.Object == nil {
			return "object"
		}
		check.IntValue(node)
	case *ast.Specifiers:
		if node.Type == nil {
			return "type"
		}
	case *ast.Declarator:
		if node.Name.IsValid() && node.Object == nil {
			return "object"
		}
	}
	return ""
}
