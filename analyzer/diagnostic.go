package analyzer

import (
	"fmt"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/token"
)

// A Severity says how sure it is that code breaks.
type Severity uint8

// The severities, mildest first. The zero value means "the analyzer's own".
const (
	// Warning is for code that breaks on some vendor or language version, which the message names.
	Warning Severity = iota + 1
	// Error is for code that is refused or undefined under every reading that the settings allow.
	Error
)

func (s Severity) String() string {
	if s == Error {
		return "error"
	}
	return "warning"
}

// A Diagnostic is one fault. Its message is one line that says what is wrong, who it breaks on and what to write
// instead, with code in single quotes and no final full stop.
type Diagnostic struct {
	Range token.Range
	// At is the token at fault within Range, such as an operator. If a macro's body spells it, the finding goes there.
	At token.Pos
	// Span replaces Range where there are no tokens to point at, as in a PerFile analyzer.
	Span     source.Span
	Severity Severity
	Message  string
	Related  []Related
	Fixes    []SuggestedFix
	// Fold names a choice that runs through a file, such as "double". A rule's diagnostics in one file with the same
	// Fold become one finding: the first, with the others related and their fixes joined.
	Fold string
	// Kernel names the kernel in which the fault shows, where the rule knows it.
	Kernel string
}

// Related points at another place that is involved. The driver adds macro expansions by itself.
type Related struct {
	Range   token.Range
	Span    source.Span // replaces Range, as in Diagnostic
	Message string
}

// A SuggestedFix is a set of edits that mend a fault together.
type SuggestedFix struct {
	Message string
	Edits   []Edit
	// Unsafe marks a fix that may change what the code means.
	Unsafe bool
}

// An Edit replaces some bytes. Get the span from preprocess.Map.Editable.
type Edit struct {
	Span    source.Span
	NewText string
}

// Reportf reports a diagnostic at a node, token, position or range.
func (p *Pass) Reportf(at ast.Node, format string, args ...any) {
	p.Report(Diagnostic{Range: at.Range(), Message: fmt.Sprintf(format, args...)})
}

// FromError turns one of the front end's errors into a diagnostic.
func FromError(err token.Error) Diagnostic {
	d := Diagnostic{Range: err.Range, Message: err.Message}
	for _, note := range err.Notes {
		d.Related = append(d.Related, Related{Range: note.Range, Message: note.Message})
	}
	return d
}

// Replace returns a fix that puts text in place of a node, or no fix if the node cannot be edited on its own.
func (p *Pass) Replace(node ast.Node, text string) []SuggestedFix {
	span, ok := p.Map.Editable(node.Range())
	if !ok {
		return nil
	}
	return []SuggestedFix{{Message: fmt.Sprintf("write '%s'", text), Edits: []Edit{{span, text}}}}
}
