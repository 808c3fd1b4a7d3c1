package lsp

import (
	"bytes"
	"strings"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/source"
)

// reason stands where the user should say why.
const reason = "TODO: say why"

// ignoreLine returns the edit that suppresses one finding.
func (doc *document) ignoreLine(f *driver.Finding) analyzer.Edit {
	return doc.comment(f.Span.Start, "cllint:ignore "+f.Rule.Name+" "+reason)
}

// ignoreFile returns the edit that suppresses a finding's rule in the whole document.
func (doc *document) ignoreFile(f *driver.Finding) analyzer.Edit {
	offset := doc.file.Line(1).Start
	if scanned := doc.analysis.scanned; scanned != nil && scanned.Embedded {
		offset = int(scanned.Tokens[0].Pos.Offset) // what comes before is the host's
	}
	return doc.comment(offset, "cllint:ignore-file "+f.Rule.Name+" "+reason)
}

// comment puts a comment on a line of its own above offset. Where that line would cut a macro short, or fall in another
// comment or outside a raw string, the comment goes straight before offset instead.
func (doc *document) comment(offset int, text string) analyzer.Edit {
	file := doc.file
	number := file.LineOf(offset)
	line := file.Line(number)
	before := string(file.Text[min(line.Start, offset):offset])
	continued := number > 1 && strings.HasSuffix(strings.TrimRight(file.Line(number-1).Text(), " \t"), `\`)
	if continued || strings.Contains(before, "*/") || strings.Contains(before, `R"`) {
		return analyzer.Edit{Span: source.Span{File: file, Start: offset, End: offset}, NewText: "/* " + text + " */ "}
	}
	indent := before[:len(before)-len(strings.TrimLeft(before, " \t"))]
	return analyzer.Edit{Span: source.Span{File: file, Start: line.Start, End: line.Start}, NewText: indent + "// " + text + lineEnd(file)}
}

// lineEnd returns what ends the first line of a file.
func lineEnd(file *source.File) string {
	switch rest := file.Text[file.Line(1).End:]; {
	case bytes.HasPrefix(rest, []byte("\r\n")):
		return "\r\n"
	case bytes.HasPrefix(rest, []byte("\r")):
		return "\r"
	}
	return "\n"
}
