package lsp

import (
	"context"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/cllint/cllint/analyzer"
)

// fresh returns an open document whose analysis is of its present text, or nil.
func (w *workspace) fresh(ctx context.Context, address uri.URI) (*document, error) {
	doc := w.find(w.pathOf(address))
	if doc != nil && (doc.stale || doc.analysis.trimmed) {
		w.touch(doc)
		if err := w.refresh(ctx, doc); err != nil {
			return nil, err
		}
	}
	return doc, nil
}

func (doc *document) ruler() *ruler { return &ruler{file: doc.file, buffer: true} }

// subjectAt returns what the token at offset stands for, or nil.
func (doc *document) subjectAt(offset int) *subject {
	if doc.analysis.scanned == nil {
		return nil
	}
	return lookUp(doc.analysis.units, doc.analysis.scanned, offset)
}

func (w *workspace) hover(ctx context.Context, params *protocol.HoverParams) (any, error) {
	doc, err := w.fresh(ctx, params.TextDocument.URI)
	if doc == nil {
		return nil, err
	}
	hover, offset := &protocol.Hover{}, doc.ruler().offset(params.Position)
	var sections []string
	if s := doc.subjectAt(offset); s != nil {
		if text := describe(s); text != "" {
			sections, hover.Range = append(sections, text), new(doc.ruler().rangeOf(s.span))
		}
	}
	var rules []*analyzer.Analyzer
	for _, f := range w.findings()[doc.file.Path] {
		if covers(f.Span, doc.file.Path, offset) {
			rules = append(rules, f.Rule)
		}
	}
	if sections = append(sections, explain(rules)...); len(sections) == 0 {
		return nil, nil
	}
	content := &protocol.MarkupContent{Kind: protocol.MarkupKindPlainText, Value: strings.Join(sections, "\n\n---\n\n")}
	if w.client.markdown {
		content.Kind = protocol.MarkupKindMarkdown
	}
	hover.Contents = content
	return hover, nil
}

func (w *workspace) definition(ctx context.Context, params *protocol.DefinitionParams) (any, error) {
	doc, err := w.fresh(ctx, params.TextDocument.URI)
	if doc == nil {
		return nil, err
	}
	s := doc.subjectAt(doc.ruler().offset(params.Position))
	if s == nil {
		return nil, nil
	}
	if at := s.definition(); w.isCurrent(at) {
		return []protocol.Location{w.newLocator().locationOf(at)}, nil
	}
	return nil, nil
}

func (w *workspace) symbols(ctx context.Context, params *protocol.DocumentSymbolParams) (any, error) {
	doc, err := w.fresh(ctx, params.TextDocument.URI)
	if doc == nil || doc.analysis.scanned == nil {
		return nil, err
	}
	symbols := outline(doc.analysis.units, doc.analysis.scanned, doc.ruler())
	if !w.client.nestedSymbols {
		return flatten(params.TextDocument, symbols, nil), nil
	}
	return symbols, nil
}
