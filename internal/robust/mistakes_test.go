package robust_test

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/unit"
	"github.com/cllint/cllint/internal/robust"
)

// A slip is a clean file with one stretch of it replaced.
type slip struct {
	source.Span
	with string
}

func (s slip) text() string {
	return string(s.File.Text[:s.Start]) + s.with + string(s.File.Text[s.End:])
}

// String shows the line that the slip leaves.
func (s slip) String() string {
	marked := &source.File{Text: []byte(slip{s.Span, s.with + "‸"}.text())}
	return strings.TrimSpace(marked.Line(s.From().Line).Text())
}

// errors returns the errors that the slip earns from some rules, or from all.
func (s slip) errors(t *testing.T, rules ...string) []driver.Finding {
	return slices.DeleteFunc(lint(t, robust.Files{robust.Main: s.text()}), func(f driver.Finding) bool {
		return f.Severity != analyzer.Error || len(rules) > 0 && !slices.Contains(rules, f.Rule.Name)
	})
}

// codeTokens returns the clean file, and its tokens outside directives.
func codeTokens(t *testing.T) (file *source.File, spans []source.Span) {
	text := read(t, cleanFile)
	if findings := lint(t, robust.Files{robust.Main: text}); len(findings) > 0 {
		t.Fatalf("%s is not clean:%s", cleanFile, show(findings))
	}
	scanned := scan(text)
	for _, tok := range scanned.Tokens {
		span := scanned.TokenSpan(tok.Pos.Offset)
		if tok.Kind != token.EOF && !strings.HasPrefix(scanned.Line(span.From().Line).Text(), "#") {
			spans = append(spans, span)
		}
	}
	return scanned.File, spans
}

func TestDeletedTokenEarnsOneSyntaxError(t *testing.T) {
	_, tokens := codeTokens(t)
	for _, span := range tokens {
		s := slip{span, " "}
		found := s.errors(t, "syntax", "preprocessor")
		if len(found) > 1 || len(found) == 0 && strings.ContainsAny(span.Text(), "{}()[]") {
			t.Errorf("without %q: %s%s", span.Text(), s, show(found))
		}
	}
}

func TestInsertedTokenEarnsOneSyntaxError(t *testing.T) {
	_, tokens := codeTokens(t)
	strays := strings.Fields(`; , ( ) [ ] { } = + * . ? : " ' @ 7 name int struct const if else for return case`)
	random := rand.New(rand.NewPCG(1, 2))
	const tries = 3
	var doubled []string
	for _, span := range tokens {
		span.End = span.Start
		for range tries {
			s := slip{span, " " + strays[random.IntN(len(strays))] + " "}
			if found := s.errors(t, "syntax", "preprocessor"); len(found) > 2 {
				t.Errorf("with%s: %s%s", s.with, s, show(found))
			} else if len(found) == 2 {
				doubled = append(doubled, fmt.Sprintf("with%s: %s%s", s.with, s, show(found)))
			}
		}
	}
	// A stray bracket can make two declarations of one, and each has a mistake of its own.
	if t.Logf("%d of %d earn two", len(doubled), tries*len(tokens)); len(doubled) > tries*len(tokens)/200 {
		t.Error(strings.Join(doubled, "\n"))
	}
}

// isLocal reports whether a finding, or a place that it points to, is near a line.
func isLocal(f driver.Finding, line int) bool {
	near := func(n driver.Note) bool { return line-2 <= n.Span.To().Line && n.Span.From().Line <= line+2 }
	return near(driver.Note{Span: f.Span}) || slices.ContainsFunc(f.Related, near)
}

func TestPrefixEarnsOneError(t *testing.T) {
	file, tokens := codeTokens(t)
	for _, span := range tokens {
		for _, end := range slices.Compact([]int{(span.Start + span.End + 1) / 2, span.End}) {
			s := slip{source.Span{File: file, Start: end, End: len(file.Text)}, ""}
			if found := s.errors(t); len(found) > 1 || len(found) == 1 && !isLocal(found[0], span.From().Line) {
				t.Errorf("line %d: %s%s", span.From().Line, s, show(found))
			}
		}
	}
}

func TestOpenerThatHidesTheRestEarnsOneError(t *testing.T) {
	file, _ := codeTokens(t)
	for number := 1; number < file.LineCount(); number++ {
		for _, opener := range []string{"/*\n", "#if 0\n"} {
			start := file.Line(number).Start
			if rest := string(file.Text[start:]); strings.Contains(rest, "*/") || strings.Count(rest, "#endif") > strings.Count(rest, "#if") {
				continue
			}
			s := slip{source.Span{File: file, Start: start, End: start}, opener}
			if found := s.errors(t); len(found) != 1 || found[0].Span.From().Line != number {
				t.Errorf("%q at line %d:%s", opener, number, show(found))
			}
		}
	}
}

// A line is typed between others, so the rest of the file follows whatever there is of it.
func TestHalfTypedStatementEarnsOneError(t *testing.T) {
	file, tokens := codeTokens(t)
	for _, span := range tokens {
		line := file.Line(span.From().Line)
		if !strings.HasSuffix(line.Text(), ";") || strings.ContainsAny(line.Text(), "{}") {
			continue
		}
		for _, end := range slices.Compact([]int{(span.Start + span.End + 1) / 2, span.End}) {
			if end == line.End {
				continue
			}
			s := slip{source.Span{File: file, Start: end, End: line.End}, ""}
			// Other lines may miss what this one was to declare, so only their syntax counts.
			found := slices.DeleteFunc(s.errors(t), func(f driver.Finding) bool { return f.Rule.Name != "syntax" && f.Span.From().Line != span.From().Line })
			if len(found) > 1 || len(found) == 1 && !isLocal(found[0], span.From().Line) {
				t.Errorf("line %d: %s%s", span.From().Line, s, show(found))
			}
		}
	}
}

var manglings = flag.Int("manglings", 10, "how often TestMangledCodeIsChecked mangles each sample")

// Exchanging whole tokens keeps most of a file well formed, and so reaches deeper into the rules than changing bytes does.
func TestMangledCodeIsChecked(t *testing.T) {
	words := strings.Fields(`0 -1 0x7fffffffffffffff 1e999 "s" 'c' () [] {} [0] .x .s01 ->a * & ++ ... void bool half float4 long8 image2d_t
		sampler_t size_t struct union enum typedef static extern const local constant kernel sizeof vec_step return break UNKNOWN UNKNOWN()
		get_local_id(0) barrier(1) printf vload4 atomic_inc as_int __attribute__((aligned(0)))`)
	all, random := samples(t), rand.New(rand.NewPCG(uint64(*manglings), 3))
	for i := range len(all) * *manglings {
		r := rewriter{scan(all[i%len(all)].text), random, t}
		odds := len(r.Tokens)/(1+r.IntN(6)) + 1
		text := r.each(func(at int, text string, _ bool) string {
			if r.IntN(odds) > 0 {
				return text
			}
			other := r.Tokens[r.IntN(len(r.Tokens)-1)]
			for range 20 { // one of the same kind, if there is any
				if other.Kind != r.Tokens[at].Kind {
					other = r.Tokens[r.IntN(len(r.Tokens)-1)]
				}
			}
			word := " " + words[r.IntN(len(words))] + " "
			return []string{"", word, text + word, other.String(), other.String()}[r.IntN(5)]
		})
		result := shared.run(t, robust.Files{robust.Main: text}, everyCheck)
		for _, failure := range result.Failures {
			if internal, ok := errors.AsType[*unit.InternalError](failure.Err); ok {
				t.Errorf("%v in\n%s\n%s", internal.Value, text, internal.Stack)
			}
		}
		for i := range result.Findings {
			checkFinding(t, &result.Findings[i])
		}
	}
}
