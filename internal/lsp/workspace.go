package lsp

import (
	"cmp"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/internal/config"
)

// A client is what the editor said of itself.
type client struct {
	root                                    string // of its workspace, or ""
	markdown, nestedSymbols, versionedEdits bool
}

// A workspace is the open documents and all that is known of them. It is not safe for concurrent use.
type workspace struct {
	rules  []*analyzer.Analyzer
	client client
	notify func(method string, params any)

	loader  *source.Loader
	watcher *watcher
	// session and resolver last until a cllint.toml changes, and are nil until they are next needed.
	session  *driver.Session
	resolver *config.Resolver
	// warm holds the documents that the session has linted, and churn how much it has grown from linting them again.
	warm  map[*document]bool
	churn int64
	// project lists a project's files, and remembers them until one comes or goes.
	project func(path string) (kernels, headers []string)

	// documents are in the order in which they are linted: the one last touched first.
	documents []*document
	// published holds the diagnostics that the editor has, by path.
	published map[string]string
}

// A document is an open buffer.
type document struct {
	uri      uri.URI
	language protocol.LanguageKind
	version  int32
	file     *source.File

	stale    bool
	analysis *analysis // the last that was finished; never nil
	// includers are the project's kernels through which a header is checked. It is nil until they have been sought.
	includers []string
}

func newWorkspace(rules []*analyzer.Analyzer, notify func(string, any)) *workspace {
	w := &workspace{rules: rules, notify: notify, watcher: &watcher{stamps: map[string]stamp{}}, published: map[string]string{}}
	w.loader = &source.Loader{OnDisk: w.watcher.add}
	return w
}

// pathOf returns the path by which the linter knows a document. One that was never saved stands in the workspace's root.
func (w *workspace) pathOf(address uri.URI) string {
	if address.IsFile() {
		return filepath.Clean(address.FsPath())
	}
	return filepath.Join(w.root(), url.QueryEscape(address.String())+".cl")
}

func (w *workspace) root() string { return cmp.Or(w.client.root, os.TempDir()) }

func (w *workspace) uriOf(path string) uri.URI {
	if doc := w.find(path); doc != nil {
		return doc.uri
	}
	return uri.File(path)
}

// find returns the open document at path, or nil.
func (w *workspace) find(path string) *document {
	if i := slices.IndexFunc(w.documents, func(doc *document) bool { return doc.file.Path == path }); i >= 0 {
		return w.documents[i]
	}
	return nil
}

func (w *workspace) remove(doc *document) {
	w.documents = slices.DeleteFunc(w.documents, func(other *document) bool { return other == doc })
}

func (w *workspace) touch(doc *document) {
	w.remove(doc)
	w.documents = slices.Insert(w.documents, 0, doc)
}

func (w *workspace) nextStale() *document {
	if i := slices.IndexFunc(w.documents, func(doc *document) bool { return doc.stale }); i >= 0 {
		return w.documents[i]
	}
	return nil
}

func (w *workspace) didOpen(params *protocol.DidOpenTextDocumentParams) error {
	item := params.TextDocument
	if item.URI.IsZero() {
		return fmt.Errorf("%s names no document", protocol.MethodTextDocumentDidOpen)
	}
	path := w.pathOf(item.URI)
	isNew := !w.loader.Exists(path)
	w.remove(w.find(path))
	w.setText(&document{uri: item.URI, language: item.LanguageID, analysis: &analysis{}}, path, item.Version, []byte(item.Text))
	if isNew {
		w.moved(path)
	}
	return nil
}

func (w *workspace) didChange(params *protocol.DidChangeTextDocumentParams) error {
	doc := w.find(w.pathOf(params.TextDocument.URI))
	if doc == nil {
		return fmt.Errorf("%s changed, but is not open", params.TextDocument.URI)
	}
	text, err := applyChanges(doc.file.Text, params.ContentChanges)
	if err != nil {
		return err
	}
	w.setText(doc, doc.file.Path, params.TextDocument.Version, text)
	return nil
}

func (w *workspace) setText(doc *document, path string, version int32, text []byte) {
	doc.file, doc.version, doc.stale = &source.File{Path: path, Text: text}, version, true
	w.touch(doc)
	w.loader.SetOverlay(path, text)
	w.changed(path)
}

// didSave looks through the project again, for editors that do not say when files come and go.
func (w *workspace) didSave(params *protocol.DidSaveTextDocumentParams) error {
	path := w.pathOf(params.TextDocument.URI)
	switch doc := w.find(path); {
	case doc == nil:
		w.changed(path)
	case doc.analysis.incomplete:
		w.restart()
	}
	return nil
}

func (w *workspace) didClose(params *protocol.DidCloseTextDocumentParams) error {
	doc := w.find(w.pathOf(params.TextDocument.URI))
	if doc == nil {
		return nil
	}
	path := doc.file.Path
	// The diagnostics are cleared while the document is still known, since only it has an unsaved buffer's address.
	w.send(path, nil, false)
	w.remove(doc)
	delete(w.warm, doc)
	w.loader.RemoveOverlay(path)
	w.watcher.forget(path)
	if w.loader.Exists(path) {
		w.changed(path)
	} else {
		w.moved(path)
	}
	for _, other := range w.documents {
		if other.analysis.through == doc {
			other.stale, other.includers = true, nil
		}
	}
	if len(w.documents) == 0 {
		w.restart() // gives back the memory of their headers
		w.watcher.stamps = map[string]stamp{}
	}
	w.publish(nil)
	return nil
}

func (w *workspace) didChangeFiles(params *protocol.DidChangeWatchedFilesParams) error {
	for _, event := range params.Changes {
		path := w.pathOf(event.URI)
		if w.find(path) != nil {
			continue // the buffer counts, whatever is on disk
		}
		w.watcher.forget(path)
		if event.Type == protocol.FileChangeTypeChanged {
			w.changed(path)
		} else {
			w.moved(path)
		}
	}
	return nil
}

func (w *workspace) poll() {
	for _, path := range w.watcher.changed() {
		if w.find(path) == nil {
			w.moved(path)
		}
	}
}

func (w *workspace) shutDown() { w.documents = nil }

// changed marks as stale all that rests on the text of path.
func (w *workspace) changed(path string) {
	if filepath.Base(path) == config.FileName {
		w.restart()
		return
	}
	if w.session != nil {
		w.session.Invalidate(path)
	}
	for _, doc := range w.documents {
		// A file that could not be checked may not have got as far as saying what it reads.
		doc.stale = doc.stale || doc.analysis.reads[path] || len(doc.analysis.problems) > 0
	}
}

// moved is changed for a file that may have come or gone, which can change what any #include finds.
func (w *workspace) moved(path string) {
	w.changed(path)
	w.project = nil
	for _, doc := range w.documents {
		doc.stale, doc.includers = true, nil
	}
}

// restart forgets all settings and all work that was done under them.
func (w *workspace) restart() {
	w.session, w.resolver, w.project = nil, nil, nil
	for _, doc := range w.documents {
		doc.stale, doc.includers = true, nil
	}
}
