package lsp_test

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/internal/lsp"
	"github.com/cllint/cllint/internal/lsp/lsptest"
	"github.com/cllint/cllint/rules"
)

// patience is how long a test waits for what should come at once.
const patience = 30 * time.Second

type files map[string]string

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func writeFiles(t *testing.T, dir string, all files) {
	t.Helper()
	for name, text := range all {
		path := filepath.Join(dir, name)
		check(t, os.MkdirAll(filepath.Dir(path), 0o755))
		check(t, os.WriteFile(path, []byte(text), 0o644))
	}
}

// An editor is a client with buffers, and a server of its own. It works out positions in its own way, from the text.
type editor struct {
	*lsptest.Client
	t       *testing.T
	ctx     context.Context
	dir     string
	buffers files
}

type setup struct {
	poll  time.Duration // never, if zero
	extra *analyzer.Analyzer
	plain bool // a client with no optional capability
}

// serve starts a server, and returns its input, its output and where its result arrives.
func serve(t *testing.T, s setup) (io.WriteCloser, io.Reader, <-chan error) {
	options := lsp.Options{Rules: rules.All(), Poll: s.poll}
	if s.poll == 0 {
		options.Poll = time.Hour
	}
	if s.extra != nil {
		options.Rules = append(options.Rules, s.extra)
	}
	serverIn, input, err := os.Pipe()
	check(t, err)
	output, serverOut, err := os.Pipe()
	check(t, err)
	done := make(chan error, 1)
	go func() {
		done <- lsp.Serve(context.Background(), serverIn, serverOut, options)
		serverOut.Close()
	}()
	t.Cleanup(func() { input.Close() })
	return input, output, done
}

func newEditor(t *testing.T, onDisk files, s setup) *editor {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	t.Cleanup(cancel)
	input, output, done := serve(t, s)
	e := &editor{lsptest.Connect(ctx, output, input), t, ctx, filepath.Join(t.TempDir(), "mes noyaux é#+%41"), files{}}
	writeFiles(t, e.dir, files{".git/HEAD": ""})
	writeFiles(t, e.dir, onDisk)
	var capabilities protocol.ClientCapabilities
	if !s.plain {
		check(t, protocol.Unmarshal([]byte(`{
			"workspace": {"workspaceEdit": {"documentChanges": true}, "didChangeWatchedFiles": {"dynamicRegistration": true}},
			"textDocument": {"hover": {"contentFormat": ["markdown"]}, "documentSymbol": {"hierarchicalDocumentSymbolSupport": true}}
		}`), &capabilities))
	}
	check(t, e.Initialize(ctx, e.dir, capabilities))
	t.Cleanup(func() {
		if t.Failed() {
			t.Log("the server's log:", e.Log())
			return
		}
		check(t, e.Shutdown(ctx))
		check(t, <-done)
		for _, line := range e.Log() {
			if strings.HasPrefix(line, protocol.MethodWindowLogMessage) {
				t.Error(line)
			}
		}
	})
	return e
}

func (e *editor) uri(name string) uri.URI {
	if strings.HasPrefix(name, "untitled:") {
		return uri.MustParse(name)
	}
	return uri.File(filepath.Join(e.dir, name))
}

func (e *editor) id(name string) protocol.TextDocumentIdentifier {
	return protocol.TextDocumentIdentifier{URI: e.uri(name)}
}

// text returns a buffer, or else the file as an editor would open it.
func (e *editor) text(name string) string {
	if text, ok := e.buffers[name]; ok {
		return text
	}
	text, err := os.ReadFile(filepath.Join(e.dir, name))
	check(e.t, err)
	return strings.TrimPrefix(string(text), "\ufeff")
}

func (e *editor) open(name, text string) {
	e.buffers[name] = text
	check(e.t, e.Open(e.ctx, e.uri(name), text))
}

func (e *editor) close(name string) {
	delete(e.buffers, name)
	check(e.t, e.Notify(e.ctx, protocol.MethodTextDocumentDidClose, &protocol.DidCloseTextDocumentParams{TextDocument: e.id(name)}))
}

func positionIn(text string, offset int) protocol.Position {
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text[:offset]), "\n")
	return protocol.Position{Line: uint32(len(lines) - 1), Character: uint32(len(utf16.Encode([]rune(lines[len(lines)-1]))))}
}

func (e *editor) offset(text string, at protocol.Position) int {
	e.t.Helper()
	for offset := range text + " " {
		if positionIn(text, offset) == at && (!strings.HasSuffix(text[:offset], "\r") || !strings.HasPrefix(text[offset:], "\n")) {
			return offset
		}
	}
	e.t.Fatalf("%+v is not in %q", at, text)
	return 0
}

func (e *editor) quote(name string, r protocol.Range) string {
	e.t.Helper()
	text := e.text(name)
	return text[e.offset(text, r.Start):e.offset(text, r.End)]
}

// at returns the position of the first place that reads like context, at its "‸" or else its start.
func (e *editor) at(name, context string) protocol.Position {
	e.t.Helper()
	offset := strings.Index(e.text(name), strings.Replace(context, "‸", "", 1))
	if offset < 0 {
		e.t.Fatalf("no %q in %s", context, name)
	}
	return positionIn(e.text(name), offset+max(strings.Index(context, "‸"), 0))
}

// replace edits a buffer, and sends only what changed.
func (e *editor) replace(name, old, text string) {
	e.t.Helper()
	change := &protocol.TextDocumentContentChangePartial{Range: protocol.Range{Start: e.at(name, old), End: e.at(name, old+"‸")}, Text: text}
	e.buffers[name] = strings.Replace(e.buffers[name], old, text, 1)
	check(e.t, e.Change(e.ctx, e.uri(name), change))
}

// expect waits until a file's diagnostics are these, each given as its rule and the text that it marks.
func (e *editor) expect(name string, want ...string) []protocol.Diagnostic {
	e.t.Helper()
	diagnostics, err := e.Await(e.ctx, e.uri(name), func(diagnostics []protocol.Diagnostic) bool {
		return slices.EqualFunc(diagnostics, want, func(d protocol.Diagnostic, want string) bool {
			rule, _, _ := strings.Cut(want, " ")
			return fmt.Sprint(d.Code) == rule || d.Code == nil && rule == "-"
		})
	})
	if err != nil {
		e.t.Fatalf("%v\nwant %q\n got %+v", err, want, diagnostics)
	}
	for i, d := range diagnostics {
		if _, marked, ok := strings.Cut(want[i], " "); ok && e.quote(name, d.Range) != marked {
			e.t.Errorf("%s marks %q, want %q", d.Code, e.quote(name, d.Range), marked)
		}
	}
	return diagnostics
}

func (e *editor) call(method string, params, result any) {
	e.t.Helper()
	_, err := e.Call(e.ctx, method, params, result)
	check(e.t, err)
}

func (e *editor) place(name, context string) protocol.TextDocumentPositionParams {
	e.t.Helper()
	return protocol.TextDocumentPositionParams{TextDocument: e.id(name), Position: e.at(name, context)}
}

func (e *editor) actions(name, context string, only ...protocol.CodeActionKind) (actions []protocol.CodeAction) {
	e.t.Helper()
	at := e.at(name, context)
	e.call(protocol.MethodTextDocumentCodeAction, &protocol.CodeActionParams{
		TextDocument: e.id(name), Range: protocol.Range{Start: at, End: at}, Context: protocol.CodeActionContext{Only: only},
	}, &actions)
	return actions
}

// apply carries out the action at a place whose title holds some text.
func (e *editor) apply(name, context, title string) {
	e.t.Helper()
	actions := e.actions(name, context)
	i := slices.IndexFunc(actions, func(a protocol.CodeAction) bool { return strings.Contains(a.Title, title) })
	if i < 0 {
		e.t.Fatalf("no %q among %+v", title, actions)
	}
	edits := actions[i].Edit.Changes[e.uri(name)]
	for _, change := range actions[i].Edit.DocumentChanges {
		change := change.(*protocol.TextDocumentEdit)
		if change.TextDocument.URI != e.uri(name) || change.TextDocument.Version == nil {
			e.t.Fatalf("the edit is to %+v", change.TextDocument)
		}
		for _, edit := range change.Edits {
			edits = append(edits, *edit.(*protocol.TextEdit))
		}
	}
	text := e.text(name)
	slices.SortFunc(edits, func(a, b protocol.TextEdit) int { return e.offset(text, b.Range.Start) - e.offset(text, a.Range.Start) })
	for _, edit := range edits {
		text = text[:e.offset(text, edit.Range.Start)] + edit.NewText + text[e.offset(text, edit.Range.End):]
	}
	e.buffers[name] = text
	check(e.t, e.Change(e.ctx, e.uri(name), &protocol.TextDocumentContentChangeWholeDocument{Text: text}))
}

func (e *editor) expectText(name, want string) {
	e.t.Helper()
	if got := e.text(name); got != want {
		e.t.Errorf("%s is\n%q, want\n%q", name, got, want)
	}
}

// touch writes or removes a file behind the server's back.
func (e *editor) touch(name, text string, event protocol.FileChangeType) {
	if event == protocol.FileChangeTypeDeleted {
		check(e.t, os.Remove(filepath.Join(e.dir, name)))
	} else {
		writeFiles(e.t, e.dir, files{name: text})
	}
}

// save touches a file, and tells the server.
func (e *editor) save(name, text string, event protocol.FileChangeType) {
	e.touch(name, text, event)
	check(e.t, e.Notify(e.ctx, protocol.MethodWorkspaceDidChangeWatchedFiles,
		&protocol.DidChangeWatchedFilesParams{Changes: []protocol.FileEvent{{URI: e.uri(name), Type: event}}}))
}
