// Package cli is the cllint command. A program that passes Main rules of its own is cllint with those rules built in.
package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/internal/config"
	"github.com/cllint/cllint/internal/glob"
	"github.com/cllint/cllint/internal/terminal"
	"github.com/cllint/cllint/internal/verify"
)

// The exit statuses.
const (
	exitClean    = 0
	exitFindings = 1
	exitFailure  = 2 // cllint could not do its job
)

// subcommands lists what makes each subcommand. Each is a file of this package.
var subcommands = []func(*app) *cobra.Command{
	(*app).verifyCommand,
	(*app).devicesCommand,
	(*app).reduceCommand,
	(*app).rulesCommand,
	(*app).explainCommand,
	(*app).initCommand,
	(*app).lspCommand,
	(*app).versionCommand,
}

// An app is one run of the command.
type app struct {
	rules          []*analyzer.Analyzer
	stdin          io.Reader
	stdout, stderr io.Writer
	dir            string // the working folder, with no symbolic links
	// status is the exit status, unless the command returns an error, which is printed and makes it exitFailure.
	status int
}

// Main runs the command with the process's arguments and streams, and returns the exit status.
func Main(rules []*analyzer.Analyzer) int {
	paceCollector()
	a := &app{rules: slices.Concat(rules, verify.Rules), stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr}
	if err := a.run(os.Args[1:]); err != nil {
		a.complain(err)
		return exitFailure
	}
	return a.status
}

func (a *app) run(args []string) (err error) {
	if a.dir, err = os.Getwd(); err == nil {
		a.dir, err = filepath.EvalSymlinks(a.dir)
	}
	if err != nil {
		return fmt.Errorf("cannot find the working folder: %w", err)
	}
	root := a.lintCommand()
	for _, command := range subcommands {
		root.AddCommand(command(a))
	}
	a.addCompletions(root, args)
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetFlagErrorFunc(explainFlagError)
	root.SetArgs(args)
	root.SetIn(a.stdin)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	return root.Execute()
}

// say writes one line of a summary or note to stderr. Whatever the arguments hold, it is safe on a terminal.
func (a *app) say(format string, args ...any) {
	fmt.Fprintln(a.stderr, terminal.Clean(fmt.Sprintf(format, args...)))
}

// complain prints an error, or each of several joined ones.
func (a *app) complain(err error) {
	var joined interface{ Unwrap() []error }
	if errors.As(err, &joined) && strings.Contains(err.Error(), "\n") {
		for _, each := range joined.Unwrap() {
			a.complain(each)
		}
		return
	}
	text := err.Error()
	if inFile, ok := errors.AsType[*config.Error](err); ok {
		text = strings.Replace(text, inFile.At.File.Path, a.relative(inFile.At.File.Path), 1)
	} else if onPath, ok := errors.AsType[*fs.PathError](err); ok {
		text = strings.Replace(text, onPath.Op+" "+onPath.Path, a.relative(onPath.Path), 1)
	}
	a.say("cllint: %s", text)
}

// relative returns an absolute path as seen from the working folder, unless the two share only the root.
func (a *app) relative(path string) string {
	if rel, inside := glob.Within(a.dir, path); inside && rel != "" {
		return rel
	}
	rel, err := filepath.Rel(a.dir, path)
	separator := string(filepath.Separator)
	if err != nil || strings.Count(rel, ".."+separator) >= strings.Count(a.dir, separator) {
		return path
	}
	return rel
}
