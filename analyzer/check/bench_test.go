package check_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/check"
)

func repeat(format string) string {
	var text strings.Builder
	for i := range 20000 {
		fmt.Fprintf(&text, format, i, uint32(i)*2654435761)
	}
	return text.String()
}

// BenchmarkCheck times the checker alone, on the shapes of hashing kernels and on those that could make it quadratic.
func BenchmarkCheck(b *testing.B) {
	for name, text := range map[string]string{
		"rounds": "typedef uint u32; u32 f(u32 *w, u32 a, u32 b, u32 c) {" +
			repeat("a += (b ^ (c & (a | w[%d & 15]))) + %#xu; b = rotate(a, 7u) + (c >> 3);") + "return a; }",
		"table":      "__constant uint t[] = {" + repeat("%#[2]x,") + "};",
		"chain":      "int f(int a) { return a" + repeat(" + %[1]d") + "; }",
		"locals":     "void f(void) {" + repeat("const int value%[1]d = supplied%[1]d;") + "}",
		"members":    "struct s {" + repeat("int m%[1]d;") + "}; __constant struct s v = {" + repeat(".m%[1]d = 1,") + "};",
		"prototypes": repeat("int f%[1]d(__global int *p, int n);"),
		"cases":      "void f(int a) { switch (a) {" + repeat("case %[1]d: break;") + "} }",
	} {
		b.Run(name, func(b *testing.B) {
			var nodes []ast.Stmt
			tokens := 0
			for _, decl := range load(b, write(b, b.TempDir(), "a.cl", text), &analyzer.Settings{}).Decls() {
				nodes, tokens = append(nodes, decl.Syntax()), tokens+len(decl.Tokens)
			}
			b.ReportAllocs()
			for b.Loop() {
				scope := check.NewScope(check.Config{})
				for _, node := range nodes {
					head := scope.Declare(node)
					if fn, ok := node.(*ast.Function); ok {
						scope.View().Body(fn, head)
					}
				}
			}
			b.ReportMetric(float64(tokens*b.N)/1e6/b.Elapsed().Seconds(), "Mtokens/s")
		})
	}
}
