package lsp

import (
	"bytes"
	"cmp"
	"maps"
	"path/filepath"
	"slices"

	"go.lsp.dev/protocol"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/internal/report"
	"github.com/cllint/cllint/internal/terminal"
)

// maxDiagnostics bounds what one file shows. Editors slow down long before, and VS Code shows no more.
const maxDiagnostics = 1000

// A locator turns spans into the protocol's ranges, with one ruler for each file.
type locator struct {
	*workspace
	rulers map[*source.File]*ruler
}

func (w *workspace) newLocator() *locator { return &locator{w, map[*source.File]*ruler{}} }

func (l *locator) rangeOf(span source.Span) protocol.Range {
	if l.rulers[span.File] == nil {
		l.rulers[span.File] = &ruler{file: span.File, buffer: l.find(span.File.Path) != nil}
	}
	return l.rulers[span.File].rangeOf(span)
}

func (l *locator) locationOf(span source.Span) protocol.Location {
	return protocol.Location{URI: l.uriOf(span.File.Path), Range: l.rangeOf(span)}
}

// isCurrent reports whether a span is in the user's code, and in the text that the editor now has.
func (w *workspace) isCurrent(span source.Span) bool {
	if span.File == nil || span.File.Virtual {
		return false
	}
	doc := w.find(span.File.Path)
	return doc == nil || bytes.Equal(doc.file.Text, span.File.Text)
}

// findings returns, by path and in order, what all open documents found. Several may include one header.
func (w *workspace) findings() map[string][]*driver.Finding {
	type key struct {
		path, rule string
		start, end int
	}
	all, owners := map[string][]*driver.Finding{}, map[key]*document{}
	for _, doc := range w.documents {
		for i := range doc.analysis.findings {
			f := &doc.analysis.findings[i]
			k := key{f.Span.File.Path, f.Rule.Name, f.Span.Start, f.Span.End}
			if owner := owners[k]; (owner == nil || owner == doc) && w.isCurrent(f.Span) {
				owners[k], all[k.path] = doc, append(all[k.path], f)
			}
		}
	}
	for _, list := range all {
		slices.SortStableFunc(list, func(a, b *driver.Finding) int {
			return cmp.Or(cmp.Compare(a.Span.Start, b.Span.Start), cmp.Compare(a.Rule.Name, b.Rule.Name))
		})
	}
	return all
}

// publish sends the diagnostics of a document that was just linted, and those of any other file that have changed.
// A stale document keeps what it has, which the editor moves along with the text.
func (w *workspace) publish(linted *document) {
	l, all := w.newLocator(), map[string][]protocol.Diagnostic{}
	for path := range w.published {
		all[path] = nil
	}
	for _, doc := range w.documents {
		for _, p := range doc.analysis.problems {
			path := p.at.File.Path
			d := protocol.Diagnostic{
				Range: l.rangeOf(p.at), Severity: protocol.DiagnosticSeverityError,
				Source: protocol.NewOptional("cllint"), Message: protocol.String(terminal.Clean(p.message)),
			}
			if !slices.ContainsFunc(all[path], func(other protocol.Diagnostic) bool { return other.Message == d.Message }) {
				all[path] = append(all[path], d)
			}
		}
	}
	for path, findings := range w.findings() {
		if len(findings) > maxDiagnostics {
			slices.SortStableFunc(findings, func(a, b *driver.Finding) int { return cmp.Compare(b.Severity, a.Severity) })
			findings = findings[:maxDiagnostics]
		}
		for _, f := range findings {
			all[path] = append(all[path], l.diagnostic(f))
		}
	}
	for _, doc := range w.documents {
		all[doc.file.Path] = append(all[doc.file.Path], l.pointers(doc)...)
	}
	if linted != nil {
		w.send(linted.file.Path, all[linted.file.Path], true)
	}
	for _, path := range slices.Sorted(maps.Keys(all)) {
		if doc := w.find(path); doc == nil || !doc.stale && doc != linted {
			w.send(path, all[path], false)
		}
	}
}

// send gives the editor the diagnostics of a file, unless it has them and always is false.
func (w *workspace) send(path string, diagnostics []protocol.Diagnostic, always bool) {
	var text []byte
	if len(diagnostics) > 0 {
		text, _ = protocol.Marshal(diagnostics) // if this fails, so does the notification
	}
	if !always && w.published[path] == string(text) {
		return
	}
	if w.published[path] = string(text); len(text) == 0 {
		delete(w.published, path)
	}
	params := &protocol.PublishDiagnosticsParams{URI: w.uriOf(path), Diagnostics: append([]protocol.Diagnostic{}, diagnostics...)}
	if doc := w.find(path); doc != nil {
		params.Version.Set(doc.version)
	}
	w.notify(protocol.MethodTextDocumentPublishDiagnostics, params)
}

func (l *locator) diagnostic(f *driver.Finding) protocol.Diagnostic {
	d := protocol.Diagnostic{
		Range: l.rangeOf(f.Span), Severity: protocol.DiagnosticSeverityWarning, Code: protocol.String(f.Rule.Name),
		Source: protocol.NewOptional("cllint"), Message: protocol.String(terminal.Clean(report.Message(f))),
	}
	if f.Severity == analyzer.Error {
		d.Severity = protocol.DiagnosticSeverityError
	}
	for _, note := range f.Related[:min(len(f.Related), maxDiagnostics)] {
		if l.isCurrent(note.Span) {
			d.RelatedInformation = append(d.RelatedInformation,
				protocol.DiagnosticRelatedInformation{Location: l.locationOf(note.Span), Message: terminal.Clean(note.Message)})
		}
	}
	return d
}

// pointers marks the places where a document takes part in a finding of another file, such as the use of a header's
// macro. Without them, the user who has just typed that use would see nothing.
func (l *locator) pointers(doc *document) (pointers []protocol.Diagnostic) {
	for i := range doc.analysis.findings {
		f := &doc.analysis.findings[i]
		use := slices.IndexFunc(f.Related, func(n driver.Note) bool { return l.isCurrent(n.Span) && n.Span.File.Path == doc.file.Path })
		if f.Span.File.Path == doc.file.Path || use < 0 || !l.isCurrent(f.Span) || len(pointers) == maxDiagnostics {
			continue
		}
		d := l.diagnostic(f)
		d.RelatedInformation = []protocol.DiagnosticRelatedInformation{{Location: l.locationOf(f.Span), Message: "the finding is here"}}
		d.Range, d.Severity = l.rangeOf(f.Related[use].Span), protocol.DiagnosticSeverityInformation
		d.Message = protocol.String(terminal.Clean("in " + filepath.Base(f.Span.File.Path) + ": " + f.Message))
		pointers = append(pointers, d)
	}
	return pointers
}
