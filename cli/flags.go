package cli

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/internal/baseline"
	"github.com/cllint/cllint/internal/config"
	"github.com/cllint/cllint/internal/report"
	"github.com/cllint/cllint/internal/spell"
)

// inputFlags say how files are built and which rules apply.
type inputFlags struct {
	config.Options
	stdinFilename string
}

// addInputFlags gives a command -D, -I, --std, --select and the rest.
func (a *app) addInputFlags(cmd *cobra.Command) *inputFlags {
	in := &inputFlags{Options: config.Options{Dir: a.dir}}
	flags := cmd.Flags()
	flags.SortFlags = false
	word := func(option string) func(string) error {
		return func(value string) error {
			in.Words = append(in.Words, option, value)
			return nil
		}
	}
	list := func(to *[]string) func(string) error {
		return func(value string) error {
			*to = append(*to, splitList(value)...)
			if len(*to) == 0 {
				return errors.New("the list is empty")
			}
			return nil
		}
	}
	flags.FuncP("define", "D", "define a macro: `NAME[=VALUE]`", word("-D"))
	flags.FuncP("undefine", "U", "undefine the macro `NAME`", word("-U"))
	flags.FuncP("include-dir", "I", "look for includes in `DIR`", word("-I"))
	flags.Func("include", "read `FILE` before each kernel file", func(value string) error {
		if info, err := os.Stat(value); err != nil || !info.Mode().IsRegular() {
			return errors.New("there is no such file")
		}
		return word("-include")(value)
	})
	flags.Func("build-options", "the `STRING` that the host gives clBuildProgram", func(value string) error {
		words, err := config.SplitBuildOptions(value)
		if err == nil {
			err = new(analyzer.Settings).AddBuildOptions(words, a.dir) // a last -D must not take the next flag as its value
		}
		in.Words = append(in.Words, words...)
		return err
	})
	flags.StringVar(&in.Std, "std", "", "the `VERSION` that the host asks for, CL1.1 to CL3.1")
	flags.Func("target", "the `VENDORS` to judge by, such as nvidia,amd (default portable)", list(&in.Targets))
	flags.Func("requires", "`EXTENSIONS` that the host guarantees, such as cl_khr_fp64", list(&in.Requires))
	flags.Func("local-size", "the work-group size `X[,Y[,Z]]`, where a kernel states none", func(value string) error {
		in.LocalSize = []int{}
		for part := range strings.SplitSeq(value, ",") {
			n, err := strconv.Atoi(strings.TrimSpace(part))
			if err != nil {
				return errors.New("write one to three numbers, such as 16,16")
			}
			in.LocalSize = append(in.LocalSize, n)
		}
		return nil
	})
	flags.BoolFunc("strict", "the options are complete: an undeclared name or missing include is an error", func(value string) error {
		strict, err := strconv.ParseBool(value)
		in.Strict = &strict
		return err
	})
	flags.Func("select", "run only these `RULES`; 'default' is the usual ones, 'all' adds the opt-in ones", list(&in.Select))
	flags.Func("ignore", "skip these `RULES`", list(&in.Ignore))
	flags.StringArrayVar(&in.Exclude, "exclude", nil, "leave out the files that match `PATTERN`")
	flags.StringVar(&in.Variant, "variant", "", "check only the variant `NAME` of cllint.toml")
	flags.StringVar(&in.File, "config", "", "read `FILE` in place of the nearest cllint.toml")
	flags.BoolVar(&in.NoFile, "no-config", false, "read no cllint.toml")
	flags.StringVar(&in.stdinFilename, "stdin-filename", "", "the `PATH` that the text on stdin stands for")
	return in
}

func splitList(text string) []string {
	return strings.FieldsFunc(text, func(c rune) bool { return c == ',' || c == ' ' })
}

// outputFlags say how findings are shown, and which of them fail the run.
type outputFlags struct {
	format report.Format
	failOn analyzer.Severity
	quiet  bool
	// baseline is the file of known findings, as the user wrote it, and known its content.
	baseline string
	known    []baseline.Entry
}

// addOutputFlags gives a command --format, --fail-on and the rest.
func (a *app) addOutputFlags(cmd *cobra.Command) *outputFlags {
	out := &outputFlags{format: report.Formats[0], failOn: analyzer.Warning}
	flags := cmd.Flags()
	flags.Func("format", "write findings in `FORMAT`: "+strings.Join(formatNames(), ", ")+" (default text)", func(value string) error {
		i := slices.Index(formatNames(), value)
		if i < 0 {
			return fmt.Errorf("the formats are %s", strings.Join(formatNames(), ", "))
		}
		out.format = report.Formats[i]
		return nil
	})
	flags.Func("fail-on", "the least `SEVERITY` that gives exit status 1: warning (default) or error", func(value string) (err error) {
		out.failOn, err = config.ParseSeverity(value)
		return err
	})
	flags.StringVar(&out.baseline, "baseline", "", "leave out the findings that `FILE` records")
	flags.BoolVarP(&out.quiet, "quiet", "q", false, "print no summary")
	cmd.PreRunE = out.loadBaseline
	return out
}

func formatNames() (names []string) {
	for _, format := range report.Formats {
		names = append(names, format.Name)
	}
	return names
}

// explainFlagError adds to an unknown flag what the user may have meant.
func explainFlagError(cmd *cobra.Command, err error) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return fmt.Errorf("--%s %q: %w", invalid.GetFlag().Name, invalid.GetValue(), invalid.Unwrap())
	}
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return err
	}
	var known []string
	cmd.Flags().VisitAll(func(f *pflag.Flag) { known = append(known, "--"+f.Name) })
	flag := "--" + unknown.GetSpecifiedName()
	if shorts := unknown.GetSpecifiedShortnames(); shorts != "" {
		flag = "-" + shorts
	}
	if strings.HasPrefix(flag, "-cl-") && slices.Contains(known, "--build-options") {
		return fmt.Errorf("unknown flag %s; give the compiler's options as --build-options=%q", flag, flag)
	}
	name, _, _ := strings.Cut(flag, "=")
	return fmt.Errorf("unknown flag %s; %s", name, spell.Hint(name, known, "'"+cmd.CommandPath()+" --help' lists the flags"))
}
