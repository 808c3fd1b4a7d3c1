package reduce

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func spellings(text string) (all []string) {
	for _, t := range scan(text).Tokens {
		all = append(all, t.String())
	}
	return all
}

func TestFormatKeepsTokens(t *testing.T) {
	words := strings.Fields(`a int float4 1 1.5 1e 0x1e . -> + ++ - -- * / & && ! ~ = < > ( ) [ ] { } , ; : ? "s" 'c' L if else sizeof`)
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		var text string
		for range 8 {
			text += words[random.IntN(len(words))] + " "
		}
		if got := format(scan(text)); !slices.Equal(spellings(got), spellings(text)) {
			t.Fatalf("%q became %q", text, got)
		}
	}
}

func TestFormatLayout(t *testing.T) {
	const want = `#define F(x) (x)
#define G (x)
typedef struct {
  int a[2];
} s;
void f(global float *p, int n) {
  s v = {{1, -n}};
  for (int i = 0; i < n; i++) {
    p[i] *= -p[i] - 1;
  }
  if (!n) {
    n--;
  } else return;
}
`
	directives, code, _ := strings.Cut(want, "typedef")
	if got := format(scan(directives + "/* c */ typedef" + strings.ReplaceAll(code, "\n", "  "))); got != want {
		t.Errorf("got:\n%s", got)
	}
}

func TestWithoutPaths(t *testing.T) {
	for text, want := range map[string]string{
		"error: /home/me/.cache/x.cl:3:1: a / b": "error: kernel.cl:3:1: a / b",
		`"C:\Users\me\OCL1.cl", line 3`:          `"kernel.cl", line 3`,
		"-I../private/dir -s=~/work/a.h":         "-IPATH -s=PATH",
	} {
		if got := withoutPaths(text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
