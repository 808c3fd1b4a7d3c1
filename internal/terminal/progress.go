package terminal

import (
	"fmt"
	"io"
	"sync"
	"time"
)

const (
	progressDelay    = 300 * time.Millisecond // a shorter run shows nothing
	progressInterval = 100 * time.Millisecond
)

// A Progress is one line that is redrawn during a long run. It is safe for concurrent use, and a nil one does nothing.
type Progress struct {
	w io.Writer

	mu    sync.Mutex
	text  string
	timer *time.Timer // set while a drawing is due
	drawn bool
}

// NewProgress returns a line on w, or nil if w is not a terminal.
func NewProgress(w io.Writer) *Progress {
	if !takesEscapes(w) {
		return nil
	}
	return &Progress{w: w}
}

// Set changes what the line says.
func (p *Progress) Set(format string, args ...any) {
	if p == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.text = fmt.Sprintf(format, args...)
	if p.timer == nil {
		wait := progressDelay
		if p.drawn {
			wait = progressInterval
		}
		p.timer = time.AfterFunc(wait, p.draw)
	}
}

func (p *Progress) draw() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.timer != nil {
		// Wrapping is off while the text is written, so that a long line cannot leave rows behind.
		fmt.Fprintf(p.w, "\r\x1b[K\x1b[?7l%s\x1b[?7h", Clean(p.text))
		p.timer, p.drawn = nil, true
	}
}

// Clear erases the line until the next Set. Call it before writing anything else.
func (p *Progress) Clear() {
	if p == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.timer != nil {
		p.timer.Stop()
	}
	if p.drawn {
		fmt.Fprint(p.w, "\r\x1b[K")
	}
	p.timer, p.drawn = nil, false
}
