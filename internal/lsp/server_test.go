package lsp_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"testing"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/internal/lsp"
)

// A wire speaks to a server in bytes.
type wire struct {
	t     *testing.T
	input io.WriteCloser
	jsonrpc2.Stream
	done <-chan error
}

func newWire(t *testing.T, s setup) *wire {
	input, output, done := serve(t, s)
	return &wire{t, input, jsonrpc2.NewStream(struct {
		io.Reader
		io.WriteCloser
	}{output, input}), done}
}

func frame(body string) string { return fmt.Sprintf("Content-Length: %d\r\n\r\n%s", len(body), body) }

func request(id int, method, params string) string {
	return frame(fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,"method":%q,"params":%s}`, id, method, params))
}

func notification(method, params string) string {
	return frame(fmt.Sprintf(`{"jsonrpc":"2.0","method":%q,"params":%s}`, method, params))
}

func (w *wire) send(text ...string) {
	_, err := io.WriteString(w.input, strings.Join(text, ""))
	check(w.t, err)
}

// until returns the messages up to the first that holds some text.
func (w *wire) until(want string) (messages []string) {
	w.t.Helper()
	for {
		message, _, err := w.Read(context.Background())
		if err != nil {
			w.t.Fatalf("no %s among %q: %v", want, messages, err)
		}
		text, err := jsonrpc2.EncodeMessage(message)
		check(w.t, err)
		if messages = append(messages, string(text)); strings.Contains(string(text), want) {
			return messages
		}
	}
}

func (w *wire) expect(sent, want string) {
	w.t.Helper()
	w.send(sent)
	if messages := w.until(""); !strings.Contains(messages[0], want) {
		w.t.Errorf("%q got %s, want %s", sent, messages[0], want)
	}
}

func (w *wire) start() {
	w.expect(request(1, "initialize", `{"processId":null,"rootUri":null,"capabilities":{}}`), `"positionEncoding":"utf-16"`)
}

const (
	document = `{"uri":"untitled:a"}`
	atStart  = `{"textDocument":` + document + `,"position":{"line":0,"character":7}}`
)

func didOpen(text string) string {
	return notification("textDocument/didOpen", fmt.Sprintf(`{"textDocument":{"uri":"untitled:a","languageId":"opencl","version":1,"text":%q}}`, text))
}

func didChange(version int, text string) string {
	return notification("textDocument/didChange", fmt.Sprintf(`{"textDocument":{"uri":"untitled:a","version":%d},"contentChanges":[{"text":%q}]}`, version, text))
}

func TestLifeCycle(t *testing.T) {
	w := newWire(t, setup{})
	w.expect(didOpen(lane)+request(1, "textDocument/hover", atStart), "-32002")
	w.start()
	w.expect(request(2, "initialize", `{"capabilities":{}}`), "-32600")
	w.expect(request(3, "textDocument/hover", atStart), `"result":null`)
	w.expect(request(4, "shutdown", "null"), `"result":null`)
	w.expect(didOpen(lane)+request(5, "textDocument/hover", atStart), "-32600")
	w.send(notification("exit", "null"))
	check(t, <-w.done)
}

func TestExitWithoutShutdown(t *testing.T) {
	w := newWire(t, setup{})
	w.start()
	w.send(notification("exit", "null"))
	if err := <-w.done; !errors.Is(err, lsp.ErrNoShutdown) {
		t.Errorf("got %v", err)
	}
}

func TestEditorGoesAway(t *testing.T) {
	w := newWire(t, setup{})
	w.start()
	w.send(didOpen(lane))
	w.input.Close()
	check(t, <-w.done)
}

// A script writes all its messages at once and closes the pipe.
func TestRequestsBeforeTheEndAreAnswered(t *testing.T) {
	w := newWire(t, setup{})
	w.start()
	w.send(didOpen(lane), request(2, "textDocument/hover", atStart), request(3, "shutdown", "null"), notification("exit", "null"))
	w.input.Close()
	if got := strings.Join(w.until(`"id":3`), "\n"); !strings.Contains(got, "float lane(float4 v)") {
		t.Errorf("no hover in %s", got)
	}
	check(t, <-w.done)
}

func TestMalformedMessages(t *testing.T) {
	w := newWire(t, setup{})
	w.start()
	w.expect(didOpen(lane), "vector-subscript")
	const backwards = `{"textDocument":{"uri":"untitled:a","version":2},"contentChanges":[{"text":"","range":{"start":{"line":0,"character":5},"end":{"line":0,"character":1}}}]}`
	for _, test := range []struct{ sent, want string }{
		{frame(`{"jsonrpc":"2.0","id":2,"meth`), "-32700"},
		{frame("\xff\x00"), "-32700"},
		{frame(`[]`), "-32600"},
		{frame(`{"jsonrpc":"2.0","id":2,"method":7}`), "-32600"},
		{frame(`{"id":2,"method":"shutdown"}`), "-32600"},
		{"Content-Length: many\r\n\r\n{\"a\":1}", "-32700"},
		{"Content-Length: 0\r\n\r\n", "-32700"},
		{"Content-Length: 99999999999\r\n\r\n", "-32700"},
		{"Content-Type: text\r\n\r\n{}", "-32700"},
		{"hello\n", "-32700"},
		{request(2, "textDocument/teleport", "{}"), "-32601"},
		{request(2, "textDocument/hover", `{"position":"here"}`), "-32602"},
		{request(2, "textDocument/hover", `{"textDocument":`+document+`,"position":{"line":-1,"character":0}}`), "-32602"},
		{request(2, "textDocument/hover", `{"textDocument":`+document+`,"position":{"line":4000000000,"character":4000000000}}`), `"result":null`},
		{request(2, "textDocument/codeAction", "{}"), `"result":null`},
		{notification("textDocument/didOpen", `{"textDocument":7}`), "window/logMessage"},
		{notification("textDocument/didOpen", `{}`), "window/logMessage"},
		{notification("textDocument/didChange", `{"textDocument":{"uri":"untitled:b","version":1},"contentChanges":[]}`), "is not open"},
		{notification("textDocument/didChange", backwards), "ends before it starts"},
		{notification("$/cancelRequest", `{"id":[]}`), "window/logMessage"},
	} {
		w.expect(test.sent, test.want)
		w.expect(notification("$/unheardOf", "{}")+request(9, "textDocument/hover", atStart), "float lane(float4 v)")
	}
}

// gate returns a rule that stops in each function named "slow" until release is closed, and says so on entered.
func gate() (rule *analyzer.Analyzer, entered <-chan struct{}, release chan<- struct{}) {
	in, out := make(chan struct{}), make(chan struct{})
	once := sync.OnceFunc(func() { close(in) })
	return &analyzer.Analyzer{Name: "gate", Run: func(pass *analyzer.Pass) any {
		if f := pass.Decl.Function; f != nil && f.Name.String() == "slow" {
			once()
			<-out
		}
		return nil
	}}, in, out
}

func TestStaleWorkIsDropped(t *testing.T) {
	rule, entered, release := gate()
	w := newWire(t, setup{extra: rule})
	w.start()
	w.send(didOpen("void slow(void) {}\n" + lane))
	<-entered
	for version := 2; version < 10; version++ {
		w.send(didChange(version, lane))
	}
	// The connection answers this by itself, so it has read all the changes.
	w.expect(didChange(10, "")+request(2, "unknown", "{}"), "-32601")
	close(release)
	if got := w.until("publishDiagnostics"); !strings.Contains(got[0], `"version":10,"diagnostics":[]`) {
		t.Errorf("got %s first", got)
	}
}

func TestCancelRequest(t *testing.T) {
	rule, entered, release := gate()
	w := newWire(t, setup{extra: rule})
	w.start()
	w.send(didOpen("void slow(void) {}\n"))
	<-entered
	w.expect(request(2, "textDocument/hover", atStart)+notification("$/cancelRequest", `{"id":2}`), "-32800")
	close(release)
	w.send(request(3, "textDocument/hover", atStart))
	if got := strings.Join(w.until(`"id":3`), "\n"); !strings.Contains(got, "void slow(void)") || strings.Contains(got, `"id":2`) {
		t.Errorf("got %s", got)
	}
}

func TestFaultInARule(t *testing.T) {
	e := newEditor(t, nil, setup{extra: &analyzer.Analyzer{Name: "faulty", Run: func(pass *analyzer.Pass) any {
		if f := pass.Decl.Function; f != nil && f.Name.String() == "boom" {
			panic("boom")
		}
		return nil
	}}})
	e.open("a.cl", "void boom(void) {}\n")
	if message := fmt.Sprint(e.expect("a.cl", "-")[0].Message); !strings.Contains(message, "internal error") {
		t.Errorf("got %s", message)
	}
	e.replace("a.cl", "void boom(void) {}\n", lane)
	e.expect("a.cl", subscript)
}

// TestBusyEditor is for the race detector: edits to kernels and their header, with requests that overlap them.
func TestBusyEditor(t *testing.T) {
	e := newEditor(t, files{"types.h": vectorT}, setup{poll: 1})
	var group sync.WaitGroup
	for _, name := range []string{"a.cl", "b.cl", "types.h"} {
		texts := []string{usesT + "int", usesT}
		if name == "types.h" {
			texts = []string{pointerT, vectorT}
		}
		e.open(name, texts[1])
		group.Go(func() {
			for i := range 100 {
				place := protocol.TextDocumentPositionParams{TextDocument: e.id(name), Position: protocol.Position{Line: 1, Character: 11}}
				err := e.Change(e.ctx, e.uri(name), &protocol.TextDocumentContentChangeWholeDocument{Text: texts[i%2]})
				if err == nil && i%3 == 0 {
					_, err = e.Call(e.ctx, protocol.MethodTextDocumentHover, &protocol.HoverParams{TextDocumentPositionParams: place}, nil)
				}
				if err != nil {
					t.Error(err)
				}
			}
		})
	}
	group.Wait()
	e.expect("a.cl", subscript)
	e.expect("b.cl", subscript)
}
