package bytelevel

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/analyzertest"
	"github.com/cllint/cllint/analyzer/source"
)

// An example is a text with exactly one finding. If fixed is empty it has no fix.
type example struct {
	text, message, fixed string
	unsafe               bool
}

func (e example) check(t *testing.T, rules ...*analyzer.Analyzer) {
	t.Helper()
	findings := analyzertest.Lint(t, e.text, rules...).Findings
	if len(findings) != 1 {
		t.Errorf("%q gives %d findings, want 1", e.text, len(findings))
		return
	}
	finding := findings[0]
	if said := finding.Severity.String() + ": " + finding.Message; !strings.Contains(said, e.message) {
		t.Errorf("%q gives %q, want %q", e.text, said, e.message)
	}
	fixed, unsafe := []byte{}, false
	if len(finding.Fixes) > 0 {
		fixed, _ = analyzer.ApplyEdits([]byte(e.text), finding.Fixes[0].Edits)
		unsafe = finding.Fixes[0].Unsafe
	}
	if string(fixed) != e.fixed || unsafe != e.unsafe {
		t.Errorf("%q is fixed to %q (unsafe: %t), want %q (%t)", e.text, fixed, unsafe, e.fixed, e.unsafe)
	}
}

func checkClean(t *testing.T, rule *analyzer.Analyzer, texts ...string) {
	t.Helper()
	for _, text := range texts {
		for _, finding := range analyzertest.Lint(t, text, rule).Findings {
			t.Errorf("%q gives %q", text, finding.Message)
		}
	}
}

func TestByteOrderMark(t *testing.T) {
	example{source.BOM + "#define N 1\r\n", "byte order mark", "#define N 1\r\n", false}.check(t, Rules...)
	checkClean(t, ByteOrderMark, "", "// "+source.BOM+"\n", source.BOM+"R\"(\nkernel void k() {}\n)\"\n")
}

func TestEncoding(t *testing.T) {
	const text = "// café\r\nint f(void);\r\n"
	for _, c := range []struct {
		name string
		encoding.Encoding
	}{
		{"UTF-16", unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)},
		{"UTF-16", unicode.UTF16(unicode.BigEndian, unicode.UseBOM)},
		{"UTF-16", unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)},
		{"UTF-16", unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)},
		{"UTF-32", utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)},
		{"UTF-32", utf32.UTF32(utf32.BigEndian, utf32.UseBOM)},
		{"UTF-32", utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)},
		{"UTF-32", utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)},
	} {
		wide, err := c.NewEncoder().String(text)
		if err != nil {
			t.Fatal(err)
		}
		example{wide, "error: the file is saved as " + c.name, text, true}.check(t, Rules...)
		example{wide[:len(wide)-1], c.name, "", false}.check(t, Rules...)
	}
}

func TestNonASCII(t *testing.T) {
	for _, e := range []example{
		{"\u00a0\u00a0int a;\n\u00a0int b;\n", "warning: U+00A0 (no-break space)", "  int a;\n int b;\n", false},
		{"int\u3000a;\n", "ideographic space", "int a;\n", false},
		{"int\xa0a;\n", "error: the byte 0xA0", "int a;\n", false},
		{"#define A 1 \\\u00a0\nint a;\n", "no-break space", "#define A 1 \\ \nint a;\n", true},
		{"int a;\u200b\n", "zero width space", "int a;\n", false},
		{"int a\u200bb;\n", "zero width space", "int ab;\n", true},
		{"int a;\n\ufeffint b;\n", "U+FEFF (byte order mark)", "int a;\nint b;\n", false},
		{"int a = 2 \u2212 1;\n", "error: U+2212 (minus sign) only looks like '-'", "int a = 2 - 1;\n", false},
		{"int a = b \u2013 c;\n", "en dash", "int a = b - c;\n", false},
		{"int a = \u20131;\n", "en dash", "int a = -1;\n", false},
		{"int a = b\u2013;\n", "en dash", "int a = b-;\n", true},
		{"int a = b \u00d7 c;\n", "multiplication sign", "int a = b * c;\n", true},
		{"int a\uff1b\n", "fullwidth semicolon", "int a;\n", false},
		{"int a = \u2018x\u2019;\n", "left single quotation mark", "int a = 'x';\n", false},
		{"char s[] = \u201cna\u00efve\u201d;\n", "left double quotation mark", "char s[] = \"na\u00efve\";\n", false},
		{"char s[] = \u201copen;\n", "left double quotation mark", "char s[] = \"open;\n", true},
		{"#ifdef A\nint a = 2 \u2212 1;\n#endif\n", "warning: U+2212", "#ifdef A\nint a = 2 - 1;\n#endif\n", false},
		{"#error A\n\u00a0int a;\n", "no-break space", "#error A\n int a;\n", false},
		{"int gr\u00f6\u00dfe, b = gr\u00f6\u00dfe;\n", "warning: the name 'gr\u00f6\u00dfe' holds U+00F6", "", false},
		{"int a; \u2603\n", "error: U+2603 (snowman) is not part of OpenCL C", "", false},
		{"int caf\xe9;\n", "error: the byte 0xE9", "", false},
	} {
		e.check(t, NonASCII)
	}
	checkClean(t, NonASCII,
		"// caf\u00e9 \xe9\n/* \u65e5\u672c */ char s[] = \"\u2013\";\n",
		"#if 0\nna\u00efve \u2013 prose\n#ifdef A\n\u2013\n#endif\n#endif\n",
		"#ifdef A\n#error gr\u00f6\u00dfe \u2013 fehlt\n#endif\n#pragma mark \u2013\n#include <d\u00e9j\u00e0.h>\n",
	)
}

func TestNoFinalNewline(t *testing.T) {
	for _, e := range []example{
		{"int a;", "no line break", "int a;\n", false},
		{"int a;\r\n// caf\u00e9", "no line break", "int a;\r\n// caf\u00e9\r\n", false},
		{"int a;\rint b;", "no line break", "int a;\rint b;\r", false},
		{"#define A \\", "no line break", "", false},
	} {
		e.check(t, NoFinalNewline)
	}
	checkClean(t, NoFinalNewline, "", source.BOM, "int a;\n", "int a;\r", "int a;\n\x00")
}
