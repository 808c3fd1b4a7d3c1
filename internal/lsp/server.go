// Package lsp is cllint's language server.
//
// The connection's goroutine decodes messages and queues them. One other goroutine owns all state: it runs the queued
// jobs in order, and lints stale documents whenever the queue is empty.
package lsp

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"

	"github.com/cllint/cllint/analyzer"
)

// Options configure a server.
type Options struct {
	Rules   []*analyzer.Analyzer
	Version string
	// Poll is how often an idle server looks for changes to the files that it has read. Zero means twice a second.
	Poll time.Duration
}

// ErrNoShutdown is the result of a client that sends "exit" without "shutdown", for which the protocol asks for status 1.
var ErrNoShutdown = errors.New("the editor sent 'exit' before 'shutdown'")

// A phase is a part of the protocol's life cycle.
type phase uint8

const (
	starting phase = iota
	running
	shutDown
)

type server struct {
	options  Options
	conn     jsonrpc2.Conn
	queue    *queue
	lifetime context.Context // ends when exit is called
	exit     context.CancelCauseFunc

	// These belong to the connection's goroutine.
	phase     phase
	watches   bool           // the client can report changes to files
	answering sync.WaitGroup // the requests in progress

	workspace *workspace // only jobs may touch it
}

// Serve speaks the Language Server Protocol on in and out, until the client exits or closes in.
func Serve(ctx context.Context, in io.Reader, out io.Writer, options Options) error {
	ctx, exit := context.WithCancelCause(ctx)
	defer exit(nil)
	if options.Poll == 0 {
		options.Poll = 500 * time.Millisecond
	}
	s := &server{options: options, conn: Connect(in, out), queue: newQueue(), lifetime: ctx, exit: exit}
	s.workspace = newWorkspace(options.Rules, s.notify)

	handler := protocol.CancelHandler(s.handle)
	s.conn.Go(ctx, func(ctx context.Context, request *jsonrpc2.Request) (any, error) {
		if request.IsCall() && request.Method() != protocol.MethodShutdown {
			written := ctx.Done() // the library cancels it after writing the answer
			s.answering.Go(func() { <-written })
		}
		// The library recycles ctx once the handler returns, and a context that watched it for cancellation would crash.
		result, err := handler(context.WithoutCancel(ctx), request)
		if err != nil && !request.IsCall() {
			// A notification cannot be answered, and the library would end the connection.
			s.log(fmt.Errorf("%s: %w", request.Method(), err))
			return nil, nil
		}
		return result, err
	})
	go func() {
		<-s.conn.Done()
		exit(s.conn.Err())
	}()

	s.work(ctx)
	if err := context.Cause(ctx); !errors.Is(err, context.Canceled) {
		return err
	}
	return nil
}

// work runs jobs, lints and polls, in that order of urgency, until ctx ends.
func (s *server) work(ctx context.Context) {
	poll := time.NewTicker(s.options.Poll)
	defer poll.Stop()
	for ctx.Err() == nil {
		job, background := s.queue.next(ctx)
		switch {
		case job != nil:
			job()
		case s.workspace.nextStale() != nil:
			s.log(guard(func() error { return s.workspace.refresh(background, s.workspace.nextStale()) }))
		default:
			select {
			case <-ctx.Done():
			case <-s.queue.ready:
			case <-poll.C:
				s.log(guard(func() error { s.workspace.poll(); return nil }))
			}
		}
	}
}

func (s *server) handle(ctx context.Context, request *jsonrpc2.Request) (any, error) {
	method := request.Method()
	switch {
	case method == protocol.MethodExit:
		if s.phase != shutDown {
			s.exit(ErrNoShutdown)
		}
		s.exit(nil)
		return nil, nil
	case s.phase != running && !request.IsCall():
		return nil, nil
	case s.phase == shutDown:
		return nil, jsonrpc2.NewError(jsonrpc2.InvalidRequest, "the server has shut down")
	case s.phase == starting && method == protocol.MethodInitialize:
		return s.initialize(request)
	case s.phase == starting:
		return nil, jsonrpc2.NewError(jsonrpc2.ServerNotInitialized, "the first request must be 'initialize'")
	}

	w := s.workspace
	switch method {
	case protocol.MethodInitialize:
		return nil, jsonrpc2.NewError(jsonrpc2.InvalidRequest, "the server is already initialized")
	case protocol.MethodInitialized:
		if s.watches {
			go s.registerWatchers(s.lifetime)
		}
		return nil, nil
	case protocol.MethodShutdown:
		s.phase = shutDown
		s.queue.add(w.shutDown, true)
		s.answering.Wait() // the library writes nothing once the client has closed its end
		return nil, nil
	case protocol.MethodTextDocumentDidOpen:
		return change(s, request, w.didOpen)
	case protocol.MethodTextDocumentDidChange:
		return change(s, request, w.didChange)
	case protocol.MethodTextDocumentDidSave:
		return change(s, request, w.didSave)
	case protocol.MethodTextDocumentDidClose:
		return change(s, request, w.didClose)
	case protocol.MethodWorkspaceDidChangeWatchedFiles:
		return change(s, request, w.didChangeFiles)
	case protocol.MethodTextDocumentHover:
		return query(ctx, s, request, w.hover)
	case protocol.MethodTextDocumentDefinition:
		return query(ctx, s, request, w.definition)
	case protocol.MethodTextDocumentDocumentSymbol:
		return query(ctx, s, request, w.symbols)
	case protocol.MethodTextDocumentCodeAction:
		return query(ctx, s, request, w.codeActions)
	}
	return jsonrpc2.MethodNotFoundHandler(ctx, request)
}

func (s *server) initialize(request *jsonrpc2.Request) (any, error) {
	params, err := decode[protocol.InitializeParams](request)
	if err != nil {
		return nil, err
	}
	s.phase = running
	workspace, document := orZero(params.Capabilities.Workspace), orZero(params.Capabilities.TextDocument)
	s.watches = orZero(orZero(workspace.DidChangeWatchedFiles).DynamicRegistration)
	c := client{
		markdown:       slices.Contains(orZero(document.Hover).ContentFormat, protocol.MarkupKindMarkdown),
		nestedSymbols:  orZero(orZero(document.DocumentSymbol).HierarchicalDocumentSymbolSupport),
		versionedEdits: orZero(orZero(workspace.WorkspaceEdit).DocumentChanges),
	}
	if root := orZero(params.RootURI); root.IsFile() { //nolint:staticcheck // every client sends it, and one root is all that is needed
		c.root = root.FsPath()
	}
	s.queue.add(func() { s.workspace.client = c }, false)

	return &protocol.InitializeResult{
		ServerInfo: protocol.ServerInfo{Name: "cllint", Version: protocol.NewOptional(s.options.Version)},
		Capabilities: protocol.ServerCapabilities{
			PositionEncoding: protocol.PositionEncodingKindUTF16,
			TextDocumentSync: &protocol.TextDocumentSyncOptions{
				OpenClose: new(true), Change: new(protocol.TextDocumentSyncKindIncremental), Save: protocol.Boolean(true),
			},
			HoverProvider:          protocol.Boolean(true),
			DefinitionProvider:     protocol.Boolean(true),
			DocumentSymbolProvider: protocol.Boolean(true),
			CodeActionProvider: &protocol.CodeActionOptions{
				CodeActionKinds: []protocol.CodeActionKind{protocol.CodeActionKindQuickFix, fixAllKind},
			},
		},
	}, nil
}

// registerWatchers asks to hear of files that come and go. Polling sees only the paths that the linter has tried.
func (s *server) registerWatchers(ctx context.Context) {
	options, err := protocol.Marshal(&protocol.DidChangeWatchedFilesRegistrationOptions{
		Watchers: []protocol.FileSystemWatcher{{GlobPattern: protocol.Pattern(watchedSources)}, {GlobPattern: protocol.Pattern(watchedConfig)}},
	})
	if err == nil {
		_, err = s.conn.Call(ctx, protocol.MethodClientRegisterCapability, &protocol.RegistrationParams{
			Registrations: []protocol.Registration{{ID: "files", Method: protocol.MethodWorkspaceDidChangeWatchedFiles, RegisterOptions: options}},
		}, nil)
	}
	s.log(err)
}

// change queues a notification that may make findings stale.
func change[P any](s *server, request *jsonrpc2.Request, apply func(*P) error) (any, error) {
	params, err := decode[P](request)
	if err == nil {
		s.queue.add(func() { s.log(guard(func() error { return apply(params) })) }, true)
	}
	return nil, err
}

// query queues a request, and lets the connection read on while it waits for the answer.
func query[P any](ctx context.Context, s *server, request *jsonrpc2.Request, answer func(context.Context, *P) (any, error)) (any, error) {
	params, err := decode[P](request)
	if err != nil {
		return nil, err
	}
	var result any
	done := make(chan error, 1)
	jobCtx, cancel := context.WithCancel(s.lifetime) // a cancelled job outlives the request's own context
	defer cancel()
	s.queue.add(func() {
		done <- guard(func() (err error) {
			if jobCtx.Err() == nil {
				result, err = answer(jobCtx, params)
			}
			return err
		})
	}, false)
	jsonrpc2.Async(ctx)
	select {
	case err := <-done:
		return result, err
	case <-ctx.Done():
	case <-jobCtx.Done():
	}
	return nil, protocol.ErrRequestCancelled
}

func decode[P any](request *jsonrpc2.Request) (*P, error) {
	params := new(P)
	if err := protocol.Unmarshal(request.Params(), params); err != nil {
		return nil, jsonrpc2.Errorf(jsonrpc2.InvalidParams, "bad parameters: %v", err)
	}
	return params, nil
}

// guard turns a panic into an error: a fault in one answer must not cost the user the server.
func guard(job func() error) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = jsonrpc2.Errorf(jsonrpc2.InternalError, "internal error: %v\n%s", fault, debug.Stack())
		}
	}()
	return job()
}

func (s *server) notify(method string, params any) {
	_ = s.conn.Notify(context.Background(), method, params) // a failed write ends the connection, and so Serve
}

// log puts an error in the editor's log of the server. Work that was cancelled is not an error.
func (s *server) log(err error) {
	if err != nil && !errors.Is(err, context.Canceled) {
		s.notify(protocol.MethodWindowLogMessage, &protocol.LogMessageParams{Type: protocol.MessageTypeError, Message: err.Error()})
	}
}

func orZero[T any](pointer *T) (value T) {
	if pointer != nil {
		value = *pointer
	}
	return value
}
