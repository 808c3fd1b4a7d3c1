package baseline

import (
	"slices"
	"strings"
	"testing"

	"github.com/cllint/cllint/analyzer/source"
)

func codeOf(text string) string {
	start := strings.Index(text, "v[2]")
	return Code(source.Span{File: &source.File{Text: []byte(text)}, Start: start, End: start + 4})
}

func TestCode(t *testing.T) {
	// Stored baselines hold this hash, so it may never change within a format version.
	const want = "3b4deb59c8af09bd"
	for _, text := range []string{"x = v[2];", "\n\n\tx=v[2] ;\r\n", source.BOM + "x = v[2]; // caf\xe9\ry"} {
		if got := codeOf(text); got != want {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
	if codeOf("y = v[2];") == want {
		t.Error("other code has the same hash")
	}
}

func TestMatch(t *testing.T) {
	entry := func(path, function string) Entry { return Entry{path, "rule", function, "code"} }
	for name, c := range map[string]struct {
		baseline, found []Entry
		known           []bool
	}{
		"a copy in the same function": {[]Entry{entry("a", "f")}, []Entry{entry("a", "f"), entry("a", "f")}, []bool{true, false}},
		"a copy in a function above":  {[]Entry{entry("a", "f")}, []Entry{entry("a", "new"), entry("a", "f")}, []bool{false, true}},
		"a renamed function":          {[]Entry{entry("a", "f")}, []Entry{entry("a", "g")}, []bool{true}},
		"a renamed file":              {[]Entry{entry("gone", "f")}, []Entry{entry("b", "f")}, []bool{true}},
		"a copied file":               {[]Entry{entry("a", "f")}, []Entry{entry("b", "f")}, []bool{false}},
	} {
		if known, _ := Match(c.baseline, c.found, func(path string) bool { return path == "gone" }); !slices.Equal(known, c.known) {
			t.Errorf("%s: got %v, want %v", name, known, c.known)
		}
	}
}

// format1 must open whole in every later release.
const format1 = `{
  "version": 1,
  "findings": [
    {"path":"k/a.cl","rule":"encoding","code":"0000000000000001"},
    {"path":"k/é.cl","rule":"syntax","function":"f","code":"0000000000000002"}
  ]
}
`

func TestParse(t *testing.T) {
	for _, text := range []string{format1, source.BOM + strings.ReplaceAll(format1, "\n", "\r\n")} {
		entries, err := Parse(&source.File{Text: []byte(text)})
		slices.Reverse(entries)
		if got := string(Format(entries)); err != nil || got != format1 {
			t.Errorf("got %s, %v", got, err)
		}
	}
	for text, want := range map[string]string{
		`{"version": 2, "findings": {}}`:      "format version 1, not 2",
		`{"findings": [], "files": []}`:       "not a cllint baseline",
		`{"version": 1, "name": "a package"}`: "not a cllint baseline",
		`{"version": "1", "findings": []}`:    "a whole number",
		`{"version": 1, "findings": [{}]}`:    "not a cllint baseline",
		"{\n<<<<<<< HEAD\n":                   "line 2 is not valid JSON",
		"\xff\xfe{\x00":                       "UTF-16",
		"":                                    "not valid JSON",
	} {
		if _, err := Parse(&source.File{Text: []byte(text)}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %s", text, err, want)
		}
	}
}
