package memory_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cllint/cllint/analyzer/analyzertest"
	"github.com/cllint/cllint/rules/memory"
)

func TestRules(t *testing.T) {
	for _, rule := range memory.Rules {
		t.Run(rule.Name, func(t *testing.T) { analyzertest.Run(t, filepath.Join("testdata", rule.Name), rule) })
	}
}

// Each level calls the next twice and doubles an expression, so following every path would take 2^60 steps.
func TestCallsAndExpressionsThatFanOut(t *testing.T) {
	var text strings.Builder
	text.WriteString("uint f0(uchar *p, int n) { return *(uint *)(p + 4 * n); }\n")
	for i := 1; i <= 60; i++ {
		fmt.Fprintf(&text, "uint f%d(uchar *p, int n) { return f%d(p, n + n) + f%[2]d(p, n - n); }\n", i, i-1)
	}
	text.WriteString("__kernel void k(__global uint *out, int a0) {\nuchar bytes[64] __attribute__((aligned(4)));\n")
	for i := 1; i <= 60; i++ {
		fmt.Fprintf(&text, "int a%d = a%d + a%[2]d;\n", i, i-1)
	}
	text.WriteString("out[0] = f60(bytes, a60); // want: uninitialized\nout[1] = select(0u, out[a60 % 2], a60 > 0);\n}\n")
	analyzertest.Check(t, text.String(), memory.Uninitialized, memory.MisalignedCast, memory.SelectGuardedLoad)
}
