package bytelevel

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/source"
)

// NoFinalNewline finds a file whose last line has no line break.
var NoFinalNewline = &analyzer.Analyzer{
	Name:    "no-final-newline",
	Summary: "the last line has no line break",
	Doc: "C requires a source file to end with a line break. Compilers forgive its absence, but the steps before them may not: " +
		"a host that joins files runs this line into the next file's first, where a `//` comment or a directive swallows it, " +
		"and an embedding step that drops the last byte breaks the last token.\n\n" +
		"The rule is opt-in, because the source does not show how the host loads it. `--fix` adds the line break that the file uses elsewhere.",
	Bad:      strings.TrimSuffix(exampleKernel, "\n"),
	Good:     exampleKernel,
	Reports:  []string{"https://github.com/fangq/mcxcl/issues/61"},
	Group:    analyzer.Bytes,
	Severity: analyzer.Warning,
	OptIn:    true,
	Scope:    analyzer.PerFile,
	Run:      noFinalNewline,
}

func noFinalNewline(pass *analyzer.Pass) any {
	file := pass.File
	text := bytes.TrimRight(file.Text, "\x00") // those are nul-byte's
	last, size := utf8.DecodeLastRune(text)
	if size == 0 || last == '\n' || last == '\r' || string(text) == source.BOM || file.Embedded || file.IsWide() {
		return nil
	}
	d := analyzer.Diagnostic{
		Span: source.Span{File: file.File, Start: len(text) - size, End: len(text)},
		Message: "the last line has no line break, so a host that joins files runs it into the next one, and one that drops " +
			"the last byte cuts it short; end the file with a line break",
	}
	// After a backslash, a line break would be a splice and end nothing.
	if !bytes.HasSuffix(bytes.TrimRight(text, " \t"), []byte(`\`)) {
		d.Fixes = replace("add a line break", source.Span{File: file.File, Start: len(text), End: len(text)}, lineBreak(file.File), false)
	}
	pass.Report(d)
	return nil
}

// lineBreak returns the file's last line break.
func lineBreak(file *source.File) string {
	lines := file.LineCount()
	if lines == 1 {
		return "\n"
	}
	return string(file.Text[file.Line(lines-1).End:file.Line(lines).Start])
}
