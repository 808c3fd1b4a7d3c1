// Package bytelevel holds the rules about how a file was saved.
package bytelevel

import (
	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/source"
)

// Rules lists the package's rules.
var Rules = []*analyzer.Analyzer{
	ByteOrderMark,
	Encoding,
	NonASCII,
	NoFinalNewline,
}

func replace(message string, span source.Span, text string, unsafe bool) []analyzer.SuggestedFix {
	return []analyzer.SuggestedFix{{Message: message, Edits: []analyzer.Edit{{Span: span, NewText: text}}, Unsafe: unsafe}}
}
