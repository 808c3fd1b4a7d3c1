package report

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/internal/terminal"
)

var (
	top      = filepath.FromSlash("/repo")
	testRule = &analyzer.Analyzer{Name: "lanes", Summary: "lanes", Doc: "About lanes.", Bad: "v[2]", Severity: analyzer.Warning}
)

func TestMain(m *testing.M) {
	os.Unsetenv("GITHUB_STEP_SUMMARY")
	m.Run()
}

// finding returns a warning at the first marked text in a file.
func finding(name, text, marked string) Finding {
	start := strings.Index(text, marked)
	file := &source.File{Path: filepath.Join(top, name), Text: []byte(text)}
	span := source.Span{File: file, Start: start, End: start + len(marked)}
	return Finding{Finding: driver.Finding{Rule: testRule, Severity: analyzer.Warning, Message: "bad lane", Span: span}}
}

func newReport(findings ...Finding) *Report {
	return &Report{
		Findings: findings, Name: filepath.Base, Repository: func() string { return top },
		Quotable: func(*source.File) bool { return true }, Version: func() string { return "1.0" },
	}
}

func render(t *testing.T, r *Report, format string) string {
	t.Helper()
	var out strings.Builder
	if err := r.Write(&out, Formats[slices.IndexFunc(Formats, func(f Format) bool { return f.Name == format })]); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func contains(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in:\n%s", want, text)
		}
	}
}

// hostile has every part that a finding can have, and in each some text that would do harm if it were written as it is.
func hostile() *Report {
	const evil = "\x1b[2J\u009b\u202e\xff\n::stop-commands::x\r##[error]%0A<img src=x>|[a](http://b){0}"
	f := finding("::a, b:"+strings.ReplaceAll(evil, "/", "")+".cl", source.BOM+"v[2] "+evil, "v[2]")
	f.Message, f.Condition, f.Variants = "bad "+evil, "-D"+evil, []string{evil}
	f.Related = []driver.Note{{Span: f.Span, Message: evil}, {Span: f.Span, Message: evil}}
	f.Fixes = []analyzer.SuggestedFix{{Message: evil, Unsafe: true, Edits: []analyzer.Edit{
		{Span: source.Span{File: f.Span.File, End: len(source.BOM)}}, {Span: f.Span, NewText: evil},
	}}}
	f.Verdict, f.Reason, f.Evidence = NotReproduced, evil, []Evidence{{evil, NotReproduced, evil, evil}}
	r := newReport(f, finding("../outside.cl", "v[2]", "v[2]"))
	r.Failures = []driver.Failure{{Path: f.Span.File.Path, Err: errors.New(evil)}}
	return r
}

func TestEveryFormatIsSafeAndHasTheVerdict(t *testing.T) {
	for _, format := range Formats {
		out := render(t, hostile(), format.Name)
		contains(t, out, string(NotReproduced))
		for line := range strings.SplitSeq(strings.TrimSuffix(out, "\n"), "\n") {
			isCommand := strings.HasPrefix(strings.TrimSpace(line), "::")
			isOurs := strings.HasPrefix(line, "::warning file=") || strings.HasPrefix(line, "::error file=")
			if terminal.Clean(line) != line || isCommand != (format.Name == "github") || isCommand && !isOurs {
				t.Errorf("%s writes %q", format.Name, line)
			}
		}
	}
}

func TestText(t *testing.T) {
	f := finding("a.cl", "int a;\r\n\t/* 日本 */ x = v[2];\r\n", "v[2]")
	f.Related = []driver.Note{{Span: finding("a.h", "float4 v;", "v").Span, Message: "declared here"}}
	f.Related = append(f.Related, f.Related[0], driver.Note{Span: f.Span, Message: "declared here"})
	f.Condition, f.Fixes = "-DA=1", []analyzer.SuggestedFix{{Message: "write '.s2'"}}
	want := `a.cl:2:15: warning: bad lane [lanes]
     2 |     /* 日本 */ x = v[2];
       |                    ^~~~
  a.h:1:8: note: declared here
     1 | float4 v;
       |        ^
  note: see also a.h:1, line 2
  note: found when built with -DA=1
  fix: write '.s2'

`
	if got := render(t, newReport(f), "text"); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestLongLine(t *testing.T) {
	padding := strings.Repeat("é", 5000)
	out := render(t, newReport(finding("a.cl", padding+" v[2] "+padding, "v[2]")), "text")
	contains(t, out, "a.cl:1:5002:", "| ...é", "é...\n")
	if len(out) > 1000 || strings.Contains(out, `\x`) {
		t.Errorf("the excerpt is long, or splits a character:\n%s", out)
	}
}

func TestPositionAgreesWithTheFile(t *testing.T) {
	random, r := rand.New(rand.NewPCG(1, 2)), newReport()
	text := source.BOM + strings.Repeat("aé日", 400) + "\r\n" + strings.Repeat("\xe9b", 400)
	file := &source.File{Text: []byte(text)}
	var starts []int
	for offset := range text {
		starts = append(starts, offset)
	}
	for range 5000 {
		offset := starts[random.IntN(len(starts))]
		if got, want := r.position(file, offset), file.Position(offset); got != want {
			t.Fatalf("offset %d is at %v, not %v", offset, want, got)
		}
	}
}

func TestFolding(t *testing.T) {
	r := newReport()
	for i := range 20 {
		f := finding(fmt.Sprintf("%02d.cl", i), "v[2]", "v[2]")
		r.Findings = append(r.Findings, f, f)
	}
	r.Findings[39].Severity = analyzer.Error
	out := render(t, r, "text")
	contains(t, out, "lanes: 39 warnings in 20 files", `ignore = ["lanes"]`, "19.cl:1:1: error")
	r.Unfolded = []string{"lanes"}
	if got := [2]int{strings.Count(out, "bad lane"), strings.Count(render(t, r, "text"), "bad lane")}; got != [2]int{4, 40} {
		t.Errorf("folded and unfolded, it shows %v findings", got)
	}
}

func TestSummary(t *testing.T) {
	r := newReport(finding("a.cl", "v[2]", "v[2]"))
	r.Files = []driver.FileSummary{
		{Path: "a.cl", AssumedNames: []string{"A", "T"}, Statements: 10, SkippedStatements: 2, MissingIncludes: []string{"x.h"}},
		{Path: "b.cl", AssumedNames: []string{"T"}, Statements: 5, SkippedStatements: 1, UnseenLines: 7},
		{Path: "c.cl"},
	}
	contains(t, strings.Join(r.Summary(), "\n"), "Checked 3 files: 1 warning.", "in 2 files: T (2), A (1).", "x.h",
		"3 of 15 statements", "(2 in a.cl)", "7 lines")
}

func TestSummaryNamesTheGate(t *testing.T) {
	r := newReport()
	r.Files = slices.Repeat([]driver.FileSummary{{AssumedNames: []string{"u32"}, BranchNames: []string{"STATIC"}}, {BranchNames: []string{"A"}}}, 12)
	contains(t, strings.Join(r.Summary(), "\n"), "12 of those files test STATIC")
}

func TestGitHub(t *testing.T) {
	summary := filepath.Join(t.TempDir(), "summary.md")
	t.Setenv("GITHUB_STEP_SUMMARY", summary)
	warning, fault := finding("k/a,b:c%.cl", "x = v[2];", "v[2]"), finding("z.cl", "v[\n5]", "v[\n5]")
	warning.Message, fault.Severity = "100% | <b>@x</b> www.x.org", analyzer.Error
	want := "::error file=z.cl,line=1,endLine=2,title=cllint (lanes)::z.cl:1:1: bad lane\n" +
		"::warning file=k/a%2Cb%3Ac%25.cl,line=1,endLine=1,col=5,endColumn=8,title=cllint (lanes)::k/a,b:c%25.cl:1:5: 100%25 | <b>@x</b> www.x.org\n"
	if got := render(t, newReport(warning, fault), "github"); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
	table, _ := os.ReadFile(summary)
	contains(t, string(table), "| error | <code>z.cl:1:1</code> |", "<code>100% &#124; &#60;b&#62;&#64;x&#60;/b&#62; www&#46;x.org</code> |\n")

	render(t, newReport(slices.Repeat([]Finding{warning}, 10_000)...), "github")
	if table, _ = os.ReadFile(summary); len(table) > maxStepSummary || !strings.Contains(string(table), "do not fit") {
		t.Errorf("the summary has %d bytes", len(table))
	}
}

func TestGitLabFingerprints(t *testing.T) {
	issues := func(text string) (out []gitlabIssue) {
		f := finding("k/a.cl", text, "v[2]")
		if err := json.Unmarshal([]byte(render(t, newReport(f, f), "gitlab")), &out); err != nil {
			t.Fatal(err)
		}
		return out
	}
	before, moved := issues("x = v[2];"), issues("\n\n  x = v[2];")
	if before[0].Fingerprint != moved[0].Fingerprint || before[0].Fingerprint == before[1].Fingerprint {
		t.Errorf("fingerprints must outlast a move and be unique: %v, %v", before, moved)
	}
	if at := moved[0].Location; at.Path != "k/a.cl" || at.Lines.Begin != 3 || moved[0].Severity != "minor" || moved[0].CheckName != "lanes" {
		t.Errorf("got %+v", moved[0])
	}
}

func BenchmarkWrite(b *testing.B) {
	const count = 100_000
	for _, layout := range []struct{ name, statement string }{{"lines", "x = v[2];\n"}, {"one-line", "x = v[2]; "}} {
		r := newReport(slices.Repeat([]Finding{finding("a.cl", strings.Repeat(layout.statement, count), "v[2]")}, count)...)
		for i := range r.Findings {
			r.Findings[i].Span.Start += i * len(layout.statement)
			r.Findings[i].Span.End += i * len(layout.statement)
		}
		for _, format := range Formats {
			b.Run(layout.name+"/"+format.Name, func(b *testing.B) {
				for b.Loop() {
					if err := r.Write(io.Discard, format); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
