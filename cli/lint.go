package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cllint/cllint/internal/spell"
)

// lintFlags are the flags of the bare command.
type lintFlags struct {
	in  *inputFlags
	out *outputFlags

	fix, diff, unsafe, writeBaseline, version bool
}

func (a *app) lintCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "cllint [flags] [PATH...]",
		Long: `cllint finds the faults in OpenCL C kernels that one vendor's driver forgives and another's does not.
It checks the files and folders that it is given, or the working folder; "-" is stdin.

Exit status: 0 no findings, 1 findings, 2 cllint could not do its job.`,
		Args: cobra.ArbitraryArgs,
	}
	f := &lintFlags{in: a.addInputFlags(cmd), out: a.addOutputFlags(cmd)}
	flags := cmd.Flags()
	flags.BoolVar(&f.fix, "fix", false, "apply the fixes that keep the meaning")
	flags.BoolVar(&f.diff, "diff", false, "show those fixes as a patch, and change nothing")
	flags.BoolVar(&f.unsafe, "unsafe-fixes", false, "with --fix or --diff, also the fixes that may change the meaning")
	flags.BoolVar(&f.writeBaseline, "write-baseline", false, "record the findings in the --baseline file (default "+defaultBaseline+")")
	flags.BoolVar(&f.version, "version", false, "print the version")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if f.version {
			return a.printVersion()
		}
		if err := f.check(); err != nil {
			return err
		}
		if err := checkCommandName(cmd, args); err != nil {
			return err
		}
		return a.runLint(cmd.Context(), f, args)
	}
	return cmd
}

func (f *lintFlags) check() error {
	switch {
	case f.unsafe && !f.fix && !f.diff:
		return errors.New("--unsafe-fixes needs --fix or --diff")
	case f.writeBaseline && (f.fix || f.diff):
		return errors.New("--write-baseline does not go with --fix or --diff; fix first, then record what is left")
	case f.diff && f.out.format.Name != "text" && f.out.format.Name != "concise":
		return errors.New("--diff writes a patch, so it takes no --format; json and sarif hold each finding's fixes without it")
	}
	return nil
}

// checkCommandName catches a misspelt subcommand, which would otherwise be taken for a path.
func checkCommandName(root *cobra.Command, args []string) error {
	if len(args) == 0 || strings.ContainsAny(args[0], `./\-`) {
		return nil
	}
	if _, err := os.Lstat(args[0]); err == nil {
		return nil
	}
	var names []string
	for _, cmd := range root.Commands() {
		names = append(names, cmd.Name())
	}
	if name := spell.Closest(args[0], names); name != "" {
		return fmt.Errorf("%s is neither a command nor a path; did you mean 'cllint %s'?", args[0], name)
	}
	return nil
}

func (a *app) runLint(ctx context.Context, f *lintFlags, args []string) error {
	if f.writeBaseline {
		f.out.baseline, args = baselineToWrite(f.out.baseline, args)
	}
	j, err := a.newJob(f.in, args)
	if err != nil {
		return err
	}
	if f.fix || f.diff {
		return j.fix(ctx, f)
	}
	result, err := j.lint(ctx)
	if err != nil {
		return err
	}
	if f.writeBaseline {
		return j.writeBaseline(j.newReport(result), f.out)
	}
	return j.publish(j.newReport(result), f.out)
}
