package reduce

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/internal/device"
	"github.com/cllint/cllint/internal/verify"
)

// A Command is an oracle that asks the user's shell command, which exits with 0 if a file still fails.
type Command struct {
	// Line gets the candidate's path as $1 or in place of {}, or else as its last argument.
	Line string
	// FileName is the name under which each candidate is written, in a folder of its own.
	FileName string
	Timeout  time.Duration
}

// Find implements Oracle.
func (c *Command) Find(ctx context.Context, p *Program, _ []driver.Finding) (*Failure, error) {
	if failure, err := c.Try(ctx, p.with("", nil), nil); err != nil {
		return nil, err
	} else if failure != nil {
		return nil, errors.New("the test command succeeds even on an empty file; it must read the file that it is given, " +
			"and exit with 0 only if that still fails")
	}
	return c.Try(ctx, p, nil)
}

// Try implements Oracle.
func (c *Command) Try(ctx context.Context, p *Program, _ *Failure) (*Failure, error) {
	dir, err := os.MkdirTemp("", "cllint-reduce")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, c.FileName)
	if err := os.WriteFile(path, []byte(p.Text), 0o600); err != nil {
		return nil, err
	}
	log, err := os.CreateTemp(dir, "log")
	if err != nil {
		return nil, err
	}
	defer log.Close()

	limited, cancel := context.WithTimeout(ctx, c.Timeout)
	defer cancel()
	cmd := exec.CommandContext(limited, "sh", "-c", c.script(), "sh", path)
	cmd.Stdout, cmd.Stderr = log, log
	err = device.RunIsolated(cmd)
	output, _ := io.ReadAll(io.NewSectionReader(log, 0, maxLog)) // what was read still counts

	const cannotRun, notFound = 126, 127
	exit, exited := errors.AsType[*exec.ExitError](err)
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case err == nil:
		return (&Failure{Stage: InCommand, Log: string(output)}).identify(p), nil
	case !exited && limited.Err() == nil:
		return nil, fmt.Errorf("cannot run the test command: %w", err)
	case exited && p.Text == "" && (exit.ExitCode() == cannotRun || exit.ExitCode() == notFound):
		return nil, fmt.Errorf("cannot run the test command: %s", strings.TrimSpace(string(output)))
	}
	return nil, nil
}

// script returns the command in a form that takes the path as $1, so that no file name is ever read as shell syntax.
func (c *Command) script() string {
	line := strings.NewReplacer(`"{}"`, `"$1"`, `'{}'`, `"$1"`, `{}`, `"$1"`).Replace(c.Line)
	if !strings.Contains(line, "$1") && !strings.Contains(line, "${1}") && !strings.Contains(line, "$@") {
		line += ` "$1"`
	}
	return line
}

// Workarounds implements Oracle. The command chooses its own options, so there is none to try.
func (*Command) Workarounds(context.Context, *Program, *Failure) ([]verify.Workaround, error) {
	return nil, nil
}
