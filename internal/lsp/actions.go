package lsp

import (
	"bytes"
	"context"
	"maps"
	"slices"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/internal/fix"
	"github.com/cllint/cllint/internal/terminal"
)

const fixAllKind = protocol.CodeActionKindSourceFixAll + ".cllint"

// maxActionFindings bounds the findings that one request offers to fix, as when a whole file is selected.
const maxActionFindings = 50

func (w *workspace) codeActions(ctx context.Context, params *protocol.CodeActionParams) (any, error) {
	doc, err := w.fresh(ctx, params.TextDocument.URI)
	if doc == nil {
		return nil, err
	}
	only := params.Context.Only
	wanted := func(kind protocol.CodeActionKind) bool {
		return len(only) == 0 || slices.ContainsFunc(only, func(k protocol.CodeActionKind) bool { return strings.HasPrefix(string(kind)+".", string(k)+".") })
	}
	actions, findings := []protocol.CodeAction{}, w.findings()[doc.file.Path]
	if wanted(protocol.CodeActionKindQuickFix) {
		actions = append(actions, w.quickFixes(doc, findingsIn(findings, doc.ruler(), params.Range))...)
	}
	// Editors ask by themselves whenever the cursor moves, which is too often to lint several times over.
	asked := len(only) > 0 || params.Context.TriggerKind != protocol.CodeActionTriggerKindAutomatic
	if wanted(fixAllKind) && asked && slices.ContainsFunc(findings, func(f *driver.Finding) bool { return fix.Preferred(f, false) != nil }) {
		edits, err := w.fixAll(ctx, doc)
		if err != nil {
			return nil, err
		}
		if len(edits) > 0 {
			actions = append(actions, protocol.CodeAction{Title: "Apply all safe cllint fixes", Kind: new(fixAllKind), Edit: w.newLocator().edit(edits)})
		}
	}
	return actions, nil
}

// findingsIn returns the findings that a selection touches, or if there are none, those that start on its lines.
func findingsIn(findings []*driver.Finding, r *ruler, selection protocol.Range) []*driver.Finding {
	start, end := r.offset(selection.Start), r.offset(selection.End)
	var touched, near []*driver.Finding
	for _, f := range findings {
		if line := r.file.LineOf(f.Span.Start); f.Span.Start <= end && start <= f.Span.End {
			touched = append(touched, f)
		} else if r.file.LineOf(start) <= line && line <= r.file.LineOf(end) {
			near = append(near, f)
		}
	}
	if len(touched) == 0 {
		touched = near
	}
	return touched[:min(len(touched), maxActionFindings)]
}

// quickFixes returns the findings' own fixes, and then the ways to ignore them.
func (w *workspace) quickFixes(doc *document, findings []*driver.Finding) []protocol.CodeAction {
	var fixes, ignores []protocol.CodeAction
	l, offered := w.newLocator(), map[analyzer.Edit]bool{}
	for _, f := range findings {
		action := func(title string, edits ...analyzer.Edit) protocol.CodeAction {
			return protocol.CodeAction{
				Title: terminal.Clean(title), Kind: new(protocol.CodeActionKindQuickFix),
				Diagnostics: []protocol.Diagnostic{l.diagnostic(f)}, Edit: l.edit(edits),
			}
		}
		for i := range f.Fixes {
			suggested := &f.Fixes[i]
			if len(suggested.Edits) == 0 || slices.ContainsFunc(suggested.Edits, func(e analyzer.Edit) bool { return !w.isCurrent(e.Span) }) {
				continue
			}
			title := strings.ToUpper(suggested.Message[:min(1, len(suggested.Message))]) + suggested.Message[min(1, len(suggested.Message)):]
			if suggested.Unsafe {
				title += " (may change the meaning)"
			}
			a := action(title, suggested.Edits...)
			a.IsPreferred = new(suggested == fix.Preferred(f, false))
			fixes = append(fixes, a)
		}
		// Neither a mistake in the syntax nor a needless comment is mended by a comment.
		if f.Rule.Name == "syntax" || f.Rule.Name == "unused-suppression" {
			continue
		}
		for _, ignore := range []struct {
			where string
			edit  analyzer.Edit
		}{{"on this line", doc.ignoreLine(f)}, {"in this file", doc.ignoreFile(f)}} {
			if !offered[ignore.edit] {
				offered[ignore.edit] = true
				ignores = append(ignores, action("Ignore "+f.Rule.Name+" "+ignore.where, ignore.edit))
			}
		}
	}
	return append(fixes, ignores...)
}

// edit returns the protocol's form of some edits, of which equal ones count once.
func (l *locator) edit(edits []analyzer.Edit) *protocol.WorkspaceEdit {
	byPath, seen := map[string][]protocol.TextEdit{}, map[protocol.TextEdit]string{}
	for _, e := range edits {
		if path, edit := e.Span.File.Path, (protocol.TextEdit{Range: l.rangeOf(e.Span), NewText: e.NewText}); seen[edit] != path {
			seen[edit], byPath[path] = path, append(byPath[path], edit)
		}
	}
	result := &protocol.WorkspaceEdit{}
	if !l.client.versionedEdits {
		result.Changes = map[uri.URI][]protocol.TextEdit{}
	}
	for _, path := range slices.Sorted(maps.Keys(byPath)) {
		if !l.client.versionedEdits {
			result.Changes[l.uriOf(path)] = byPath[path]
			continue
		}
		// With a version, the editor refuses the edit if the user has typed since.
		change := &protocol.TextDocumentEdit{}
		change.TextDocument.URI = l.uriOf(path)
		if doc := l.find(path); doc != nil {
			change.TextDocument.Version = new(doc.version)
		}
		for _, edit := range byPath[path] {
			change.Edits = append(change.Edits, &edit)
		}
		result.DocumentChanges = append(result.DocumentChanges, change)
	}
	return result
}

// fixAll returns the edit that makes a document what 'cllint --fix' would, or none.
func (w *workspace) fixAll(ctx context.Context, doc *document) ([]analyzer.Edit, error) {
	path := doc.file.Path
	request := doc.analysis.request
	if request == nil {
		return nil, nil
	}
	// The plan borrows the session, for its headers, and leaves its own text in place of the buffer's.
	defer func() {
		w.loader.SetOverlay(path, doc.file.Text)
		w.session.Invalidate(path)
	}()
	outcome, err := fix.Plan(ctx, fix.Job{Session: w.session, Loader: w.loader, Request: request, Roots: []string{path}})
	if err != nil {
		return nil, err
	}
	var edits []analyzer.Edit
	for _, change := range outcome.Changes {
		if change.Path == path {
			edits = append(edits, changedLines(doc.file, change.After))
		} else { // the same file by another name
			w.loader.RemoveOverlay(change.Path)
			if other := w.find(change.Path); other != nil {
				w.loader.SetOverlay(change.Path, other.file.Text)
			}
			w.session.Invalidate(change.Path)
		}
	}
	return edits, nil
}

// changedLines returns an edit that turns a file into after, and spares the lines that both begin and end with.
func changedLines(file *source.File, after []byte) analyzer.Edit {
	before, start, tail := file.Text, 0, 0
	for line := range bytes.Lines(before) {
		if !bytes.HasPrefix(after[start:], line) || !bytes.HasSuffix(line, []byte("\n")) {
			break
		}
		start += len(line)
	}
	for same := 1; same <= min(len(before), len(after))-start && before[len(before)-same] == after[len(after)-same]; same++ {
		if before[len(before)-same] == '\n' {
			tail = same - 1
		}
	}
	return analyzer.Edit{Span: source.Span{File: file, Start: start, End: len(before) - tail}, NewText: string(after[start : len(after)-tail])}
}
