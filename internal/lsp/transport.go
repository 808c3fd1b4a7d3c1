package lsp

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
)

// Connect returns a connection that speaks the protocol on in and out, and outlives malformed messages.
func Connect(in io.Reader, out io.Writer) jsonrpc2.Conn {
	pipe := &pipe{Reader: bufio.NewReaderSize(in, 64<<10), Writer: out}
	return jsonrpc2.NewConn(&stream{jsonrpc2.NewStream(pipe), pipe}, jsonrpc2.WithCodec(codec{}))
}

// A stream answers a malformed message with an error and reads on, where the library would end the connection.
type stream struct {
	jsonrpc2.Stream
	pipe *pipe
}

func (s *stream) Read(ctx context.Context) (jsonrpc2.Message, int64, error) {
	for {
		message, size, err := s.Stream.Read(ctx)
		var malformed *jsonrpc2.Error
		switch {
		case errors.Is(err, jsonrpc2.ErrInvalidHeader):
			malformed, s.pipe.lost = jsonrpc2.NewError(jsonrpc2.ParseError, err.Error()), true
		case !errors.As(err, &malformed):
			return message, size, err
		}
		if _, err := s.Write(ctx, jsonrpc2.NewResponse(jsonrpc2.ID{}, nil, malformed)); err != nil {
			return nil, 0, err
		}
	}
}

// A pipe hands its input over a line at a time, so that the library holds nothing beyond a header that it refuses.
type pipe struct {
	*bufio.Reader
	io.Writer
	lost bool // a header was refused, so the length of its body is unknown
}

func (p *pipe) Read(into []byte) (int, error) {
	const header = "Content-Length:"
	for p.lost {
		next, err := p.Peek(len(header))
		if err != nil {
			return 0, err
		}
		if p.lost = !bytes.EqualFold(next, []byte(header)); p.lost {
			_, _ = p.Discard(1) // it was just peeked at
		}
	}
	if _, err := p.Peek(1); err != nil {
		return 0, err
	}
	ready, _ := p.Peek(min(p.Buffered(), len(into)))
	if end := bytes.IndexByte(ready, '\n'); end >= 0 {
		ready = ready[:end+1]
	}
	return p.Discard(copy(into, ready))
}

// Close leaves the streams to their owner.
func (p *pipe) Close() error { return nil }

// codec knows the protocol's union types.
type codec struct{}

func (codec) Marshal(value any) ([]byte, error)      { return protocol.Marshal(value) }
func (codec) Unmarshal(data []byte, value any) error { return protocol.Unmarshal(data, value) }
