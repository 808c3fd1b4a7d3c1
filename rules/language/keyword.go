package language

import (
	"bytes"
	"fmt"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/rules/internal/layout"
)

// removeKeyword returns a fix that deletes a keyword and the blanks after it, unless a macro spells or is given it.
func removeKeyword(pass *analyzer.Pass, keyword token.Token) []analyzer.SuggestedFix {
	span, ok := pass.Map.Editable(keyword.Range())
	if !ok || len(pass.Map.Expansions(keyword.Pos)) > 0 {
		return nil
	}
	text := span.File.Text
	if span.Start == 0 || !layout.IsWordByte(text[span.Start-1]) {
		span.End = len(text) - len(bytes.TrimLeft(text[span.End:], " \t"))
	}
	return []analyzer.SuggestedFix{{
		Message: fmt.Sprintf("remove '%s'", keyword),
		Edits:   []analyzer.Edit{{Span: span}},
		Unsafe:  keyword.Flags&token.Argument != 0, // the macro may use its argument elsewhere too
	}}
}
