package device

import (
	"bufio"
	"bytes"
	"context"
	"crypto/rand"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"time"
)

// A Status says how a build or a run ended.
type Status string

// The ways in which a build or a run ends.
const (
	OK       Status = "ok"
	Refused  Status = "refused"   // the driver returned an error
	Faulted  Status = "faulted"   // the launch was accepted and then failed, leaving the queue dead
	Crashed  Status = "crashed"   // the process died
	TimedOut Status = "timed-out" // the process was killed at the time limit
)

// An Outcome is the end of a build or a run.
type Outcome struct {
	Status Status
	// Cause is the driver's error, the signal or the time limit. It is empty if Status is OK.
	Cause string
	// Output is what the driver and the kernel printed, without its middle if it is long.
	Output string
}

// OK reports whether all went well.
func (o Outcome) OK() bool { return o.Status == OK }

// Died reports whether the driver crashed or hung.
func (o Outcome) Died() bool { return o.Status == Crashed || o.Status == TimedOut }

func (o Outcome) String() string {
	switch o.Status {
	case OK:
		return "succeeded"
	case Faulted:
		return "failed and left the queue dead (" + o.Cause + ")"
	case TimedOut:
		return "did not finish in " + o.Cause
	case Refused:
		return "was refused (" + o.Cause + ")"
	}
	return "crashed (" + o.Cause + ")"
}

const (
	// reapDelay bounds the wait for a killed child, which a stuck driver can hold in the kernel.
	reapDelay = 5 * time.Second
	// outputKept is how much is kept of each end of a child's output.
	outputKept = 32 << 10
)

// A child is one running cllint-device.
type child struct {
	cmd     *exec.Cmd
	dir     string
	replies *os.File
	encoder *gob.Encoder
	reader  *bufio.Reader
	decoder *gob.Decoder // nil until the child has named its protocol
	output  *capture
	exited  chan struct{}
}

// startChild runs the program in a scratch folder of its own, with one driver and with every kernel cache off.
func (h *Host) startChild(from driver, extraEnv ...string) (c *child, err error) {
	dir, err := os.MkdirTemp(h.dir, "child")
	if err != nil {
		return nil, err
	}
	env, err := from.environment(dir)
	if err != nil {
		return nil, err
	}
	c = &child{cmd: exec.Command(h.program), dir: dir, output: newCapture(), exited: make(chan struct{})}
	c.cmd.Env = append(append(append(os.Environ(), env...), extraEnv...),
		"TMPDIR="+dir, "POCL_CACHE_DIR="+filepath.Join(dir, "pocl"), "POCL_KERNEL_CACHE=0", "CUDA_CACHE_DISABLE=1",
		"NEO_CACHE_PERSISTENT=0", "MESA_SHADER_CACHE_DISABLE=true", "AMD_COMGR_CACHE=0",
		"OCLGRIND_DATA_RACES=1", "OCLGRIND_LOG="+c.simulatorLog(), fmt.Sprint("OCLGRIND_MAX_ERRORS=", maxSimulatorReports))
	c.cmd.Dir, c.cmd.Stderr, c.cmd.WaitDelay = dir, c.output, time.Second
	isolate(c.cmd)

	requests, err := c.cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	// Wait closes a StdoutPipe, which could lose the reply of a child that then dies.
	replies, childEnd, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer childEnd.Close()
	c.cmd.Stdout = childEnd
	if err := c.cmd.Start(); err != nil {
		replies.Close()
		return nil, fmt.Errorf("cannot start %s: %w", h.program, err)
	}
	c.replies, c.encoder, c.reader = replies, gob.NewEncoder(requests), bufio.NewReader(replies)
	go func() {
		_ = c.cmd.Wait() // ProcessState tells how it ended
		close(c.exited)
	}()
	return c, nil
}

func (c *child) simulatorLog() string { return filepath.Join(c.dir, "oclgrind.log") }

var errProtocol = errors.New("cllint-device is from another release than cllint; install both from the same one")

// call makes one request. The child is dead afterwards if there is an error or the outcome says that it died.
func (c *child) call(ctx context.Context, request Request, limit time.Duration) (*Response, Outcome, error) {
	request.Marker = c.output.marker
	response, done := new(Response), make(chan error, 1)
	go func() { done <- c.exchange(&request, response) }()

	timer := time.NewTimer(limit)
	defer timer.Stop()
	var marked <-chan struct{}
	for {
		select {
		case err := <-done:
			if err == nil {
				marked = c.output.marked
				continue
			}
			// The pipe closes just before the exit status is known, and killing the child now would replace that.
			c.await(time.Second)
			if c.kill(); errors.Is(err, errProtocol) {
				return nil, Outcome{}, err
			}
		case <-c.exited:
			c.kill()
		case <-marked:
			outcome := Outcome{Status: OK, Cause: response.Error, Output: c.output.take()}
			if response.Faulted {
				outcome.Status = Faulted
			} else if response.Error != "" {
				outcome.Status = Refused
			}
			return response, outcome, nil
		case <-timer.C:
			c.kill()
			return new(Response), Outcome{TimedOut, limit.String(), c.output.take()}, nil
		case <-ctx.Done():
			c.kill()
			return nil, Outcome{}, ctx.Err()
		}
		cause := "stopped answering"
		if c.await(0) {
			cause = describeExit(c.cmd.ProcessState)
		}
		return new(Response), Outcome{Crashed, cause, c.output.take()}, nil
	}
}

func (c *child) exchange(request *Request, response *Response) error {
	if c.decoder == nil {
		greeting := make([]byte, len(Protocol))
		if _, err := io.ReadFull(c.reader, greeting); err != nil {
			return err
		}
		if string(greeting) != Protocol {
			return errProtocol
		}
		c.decoder = gob.NewDecoder(c.reader)
	}
	if err := c.encoder.Encode(request); err != nil {
		return err
	}
	return c.decoder.Decode(response)
}

// await reports whether the child has exited, or does within limit.
func (c *child) await(limit time.Duration) bool {
	select {
	case <-c.exited:
		return true
	default:
	}
	select {
	case <-c.exited:
		return true
	case <-time.After(limit):
		return false
	}
}

// kill ends the child and whatever it started, such as a linker.
func (c *child) kill() {
	if c.replies.Close() == nil { // only once: the process number is free for reuse afterwards
		killGroup(c.cmd.Process)
		c.await(reapDelay)
	}
}

// close kills the child and removes its files.
func (c *child) close() {
	c.kill()
	_ = os.RemoveAll(c.dir) // Host.Close tries again
}

// A capture keeps both ends of a child's output, however much a kernel prints, and notices the marker.
type capture struct {
	marker string
	marked chan struct{}

	mu         sync.Mutex
	head, tail []byte
	dropped    bool
}

func newCapture() *capture { return &capture{marker: rand.Text(), marked: make(chan struct{}, 1)} }

func (c *capture) Write(data []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.tail = append(c.tail, data...)
	if before, after, found := bytes.Cut(c.tail, []byte(c.marker)); found {
		c.tail = append(before, after...) //nolint:gocritic // cuts the marker out in place
		select {
		case c.marked <- struct{}{}:
		default:
		}
	}
	if excess := len(c.tail) - outputKept; excess > 0 {
		moved := min(excess, outputKept-len(c.head))
		c.head, c.dropped = append(c.head, c.tail[:moved]...), c.dropped || moved < excess
		c.tail = append(c.tail[:0], c.tail[excess:]...)
	}
	return len(data), nil
}

// take returns the output since the last call.
func (c *capture) take() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	text := string(c.head)
	if c.dropped {
		text += "\n[...]\n"
	}
	text += string(c.tail)
	c.head, c.tail, c.dropped = nil, nil, false
	return strings.ToValidUTF8(text, "\uFFFD")
}
