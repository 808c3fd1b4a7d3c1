// Package lsptest is a small editor, for the tests and benchmarks of the language server.
package lsptest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/cllint/cllint/internal/lsp"
)

// A Client keeps what a server has told it. It is safe for concurrent use.
type Client struct {
	jsonrpc2.Conn

	mu       sync.Mutex
	news     chan struct{} // closed and replaced when the server sends something
	shown    map[uri.URI]*protocol.PublishDiagnosticsParams
	versions map[uri.URI]int32
	log      []string
}

// Connect returns a client that reads a server's output and writes its input.
func Connect(ctx context.Context, output io.Reader, input io.Writer) *Client {
	c := &Client{
		Conn: lsp.Connect(output, input), news: make(chan struct{}),
		shown: map[uri.URI]*protocol.PublishDiagnosticsParams{}, versions: map[uri.URI]int32{},
	}
	c.Go(ctx, c.handle)
	return c
}

func (c *Client) handle(_ context.Context, request *jsonrpc2.Request) (any, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	close(c.news)
	c.news = make(chan struct{})
	if request.Method() != protocol.MethodTextDocumentPublishDiagnostics {
		c.log = append(c.log, request.Method()+" "+string(request.Params()))
		return nil, nil
	}
	params := new(protocol.PublishDiagnosticsParams)
	err := protocol.Unmarshal(request.Params(), params)
	c.shown[params.URI] = params
	return nil, err
}

// Log returns the method and parameters of each message from the server, other than diagnostics and answers.
func (c *Client) Log() []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.log
}

// Initialize starts a session in a folder.
func (c *Client) Initialize(ctx context.Context, root string, capabilities protocol.ClientCapabilities) error {
	params := &protocol.InitializeParams{RootURI: new(uri.File(root)), Capabilities: capabilities}
	if _, err := c.Call(ctx, protocol.MethodInitialize, params, nil); err != nil {
		return err
	}
	return c.Notify(ctx, protocol.MethodInitialized, &protocol.InitializedParams{})
}

// Shutdown ends the session.
func (c *Client) Shutdown(ctx context.Context) error {
	if _, err := c.Call(ctx, protocol.MethodShutdown, nil, nil); err != nil {
		return err
	}
	return c.Notify(ctx, protocol.MethodExit, nil)
}

func (c *Client) nextVersion(document uri.URI) int32 {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.versions[document]++
	return c.versions[document]
}

// Open opens a buffer of OpenCL C.
func (c *Client) Open(ctx context.Context, document uri.URI, text string) error {
	return c.Notify(ctx, protocol.MethodTextDocumentDidOpen, &protocol.DidOpenTextDocumentParams{
		TextDocument: protocol.TextDocumentItem{URI: document, LanguageID: "opencl", Version: c.nextVersion(document), Text: text},
	})
}

// Change edits a buffer.
func (c *Client) Change(ctx context.Context, document uri.URI, changes ...protocol.TextDocumentContentChangeEvent) error {
	params := &protocol.DidChangeTextDocumentParams{ContentChanges: changes}
	params.TextDocument.URI, params.TextDocument.Version = document, c.nextVersion(document)
	return c.Notify(ctx, protocol.MethodTextDocumentDidChange, params)
}

// Await returns the diagnostics of a document, once they are those of its latest version and accept, which may be nil,
// returns true for them.
func (c *Client) Await(ctx context.Context, document uri.URI, accept func([]protocol.Diagnostic) bool) ([]protocol.Diagnostic, error) {
	for {
		c.mu.Lock()
		shown, latest, news := c.shown[document], c.versions[document], c.news
		c.mu.Unlock()
		var diagnostics []protocol.Diagnostic
		if shown != nil {
			diagnostics = shown.Diagnostics
			if version, ok := shown.Version.Get(); (!ok || version == latest) && (accept == nil || accept(diagnostics)) {
				return diagnostics, nil
			}
		}
		select {
		case <-news:
		case <-c.Done():
			return diagnostics, errors.New("the server has gone")
		case <-ctx.Done():
			return diagnostics, fmt.Errorf("waiting for the diagnostics of %s: %w", document, ctx.Err())
		}
	}
}
