package concurrency_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cllint/cllint/analyzer/analyzertest"
	"github.com/cllint/cllint/rules/concurrency"
	"github.com/cllint/cllint/rules/memory"
)

// Following every path or round of these would never end. The fault ahead of them is still found.
func TestWorkIsBounded(t *testing.T) {
	repeat := func(n int, format string) string {
		var text strings.Builder
		for i := range n {
			text.WriteString(strings.NewReplacer("@", fmt.Sprint(i+1), "$", fmt.Sprint(i)).Replace(format))
		}
		return text.String()
	}
	const sync = "barrier(CLK_LOCAL_MEM_FENCE);\n"
	for name, code := range map[string]struct{ helpers, body string }{
		"calls that fan out": {
			"int f0(__local int *t, int x) { " + sync + "return t[x]; }\n" + repeat(60, "int f@(__local int *t, int x) { return f$(t, x) + f$(t, x + 1); }\n"),
			"f60(tile, me);",
		},
		"recursion":       {"void f(__local int *t) { t[get_local_id(0)]++; f(t); f(t); }\n", sync + "f(tile);"},
		"nested loops":    {"", sync + repeat(200, "for (int i@ = 0; i@ < n; i@++) {\n") + "tile[me] += own[n];" + sync + repeat(200, "}")},
		"endless loop":    {"", "for (;;) {" + sync + "tile[me]++; }"},
		"many exits":      {"", sync + "for (int i = 0; i < n; i++) {" + repeat(3000, "if (me == @) break; if (tile[me] > @) continue;\n") + "}" + sync},
		"many gotos":      {"", sync + repeat(2000, "if (me == @) goto l@; tile[me]++; l@:;\n") + sync},
		"many variables":  {"", sync + "int a0 = me;" + repeat(5000, "int a@ = a$ + a$; if (n > @) a@ = 0;\n") + "tile[me] = own[a5000];" + sync},
		"many accesses":   {"", sync + repeat(20000, "tile[0] = 1; out[me] = tile[0];\n") + sync},
		"many overruns":   {"", sync + repeat(3000, "for (int i = 0; i < 9; i++) if (i < 4) own[i] = @;\n")},
		"constant chains": {"__constant int c0 = N;\n" + repeat(60, "__constant int c@ = c$ + c$;\n") + "__constant int self = self;\n", sync + "tile[me] = c60 + self;"},
		"odd arithmetic":  {"", sync + "tile[me] = own[1] / 0 + n % 0 + (1 << n) + (long)(1UL << 63) / -1 + ((__local void *)tile - (__local void *)tile);"},
	} {
		t.Run(name, func(t *testing.T) {
			analyzertest.Check(t, code.helpers+`__kernel void k(__global int *out, __local int *tile, int n) {
				int me = get_local_id(0), own[4] = {0};
				tile[me] = me;
				own[0] = tile[me ^ 1]; // want: missing-barrier
				`+code.body+"\n}\n", append(slices.Clone(concurrency.Rules), memory.OutOfBounds)...)
		})
	}
}

func commonKernels(t testing.TB) (texts []string) {
	paths, _ := filepath.Glob("testdata/*/*.cl")
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, string(text))
	}
	return texts
}

// An editor hands over code in every state. Lint fails the test if a rule panics.
func TestDamagedKernelsGiveTheSameFindingsTwice(t *testing.T) {
	word, comment, random := regexp.MustCompile(`\w+|[^\w\s]`), regexp.MustCompile(`//.*`), rand.New(rand.NewPCG(1, 2))
	rules := append(slices.Clone(concurrency.Rules), memory.OutOfBounds)
	for _, text := range commonKernels(t) {
		for range 3 {
			damaged := comment.ReplaceAllString(text, "")
			for range 6 {
				words := word.FindAllStringIndex(damaged, -1)
				from, to := words[random.IntN(len(words))], words[random.IntN(len(words))]
				damaged = damaged[:to[0]] + damaged[from[0]:from[1]] + damaged[to[1]:]
			}
			messages := func() (all []string) {
				for _, f := range analyzertest.Lint(t, damaged, rules...).Findings {
					all = append(all, fmt.Sprint(f.Span.Start, f.Message))
				}
				return all
			}
			if first, second := messages(), messages(); !slices.Equal(first, second) {
				t.Fatalf("%q, then %q, in:\n%s", first, second, damaged)
			}
		}
	}
}

func BenchmarkCommonKernels(b *testing.B) {
	texts := commonKernels(b)
	for b.Loop() {
		for _, text := range texts {
			analyzertest.Lint(b, text, concurrency.Rules...)
		}
	}
}

// The rounds of a hash must not use up a trial before it gets to the look-up.
func TestRaceBehindLongArithmetic(t *testing.T) {
	analyzertest.Check(t, `__kernel void k(__global uint *words, __local uint *table) {
		table[get_local_id(0)] = get_local_id(0);
		uint a = words[get_global_id(0)], b = a + 1;
		`+strings.Repeat("{ a += rotate(b, 7u) ^ (a & b | ~b); b ^= a + (b >> 3) * 5; }\n", 1500)+`
		words[get_global_id(0)] = table[a & 7] + table[b & 7]; // want: missing-barrier
	}`, concurrency.Rules...)
}
