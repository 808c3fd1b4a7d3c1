// Package clang runs the reference compiler for the tests and tools that compare cllint with it.
package clang

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"testing"
)

// Program is the compiler's command. Its verdicts change between releases, so no other will do.
const Program = "clang-22"

// Require skips a test if clang is not installed, or fails it if the environment says that it must be.
func Require(t testing.TB) {
	t.Helper()
	if _, err := exec.LookPath(Program); err != nil {
		if os.Getenv("CLLINT_REQUIRE_TOOLS") == "1" {
			t.Fatal(err)
		}
		t.Skip(err)
	}
}

// A Refusal is one of clang's errors.
type Refusal struct {
	Path    string
	Line    int
	Message string
}

// Check returns the errors that clang finds. args holds its options and files, and it runs in dir.
func Check(ctx context.Context, dir string, args ...string) ([]Refusal, error) {
	options := []string{
		"-x", "cl", "--target=x86_64-linux-gnu", "-fsyntax-only", "-ferror-limit=0", "-fno-caret-diagnostics",
		"-fno-spell-checking", "-fshow-overloads=best", "-w",
	}
	command := exec.CommandContext(ctx, Program, append(options, args...)...)
	command.Dir = dir
	out, err := command.CombinedOutput()
	var refusals []Refusal
	for _, match := range regexp.MustCompile(`(?m)^(.+?):(\d+):\d+: (?:fatal )?error: (.*)$`).FindAllSubmatch(out, -1) {
		line, _ := strconv.Atoi(string(match[2]))
		refusals = append(refusals, Refusal{string(match[1]), line, string(match[3])})
	}
	var exit *exec.ExitError
	if err != nil && (!errors.As(err, &exit) || len(refusals) == 0 || bytes.Contains(out, []byte("Stack dump"))) {
		return nil, fmt.Errorf("%s: %w: %s", Program, err, out[max(0, len(out)-2000):])
	}
	return refusals, nil
}
