package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/internal/config"
	"github.com/cllint/cllint/internal/report"
	"github.com/cllint/cllint/internal/terminal"
)

// maxStarterNames is how many names of one kind a starter file lists. The rest are each used by few files.
const maxStarterNames = 200

func (a *app) initCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "init [FOLDER]",
		Short: "Write a starter cllint.toml that lists the names which the host supplies",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.writeStarter(cmd.Context(), append(args, ".")[0])
		},
	}
}

func (a *app) writeStarter(ctx context.Context, folder string) error {
	name := filepath.Join(folder, config.FileName)
	if info, err := os.Stat(folder); err != nil || !info.IsDir() {
		return fmt.Errorf("%s is not a folder", folder)
	}
	if _, err := os.Lstat(name); err == nil {
		return fmt.Errorf("%s exists already, and was left as it is", name)
	}
	j, err := a.newJob(&inputFlags{Options: config.Options{Dir: a.dir, NoFile: true}}, []string{folder})
	if err != nil && j == nil { // a project with no kernels yet still gets its file
		return err
	}
	result, err := j.lint(ctx)
	if err != nil {
		return err
	}
	text, names := starter(result.Files)
	if err := createFile(name, text); err != nil {
		return err
	}
	if outer, err := config.NewResolver(config.Options{Dir: a.dir}, j.loader, a.rules); err == nil {
		if file := outer.FileIn(filepath.Dir(outer.Abs(folder))); file != "" {
			defer a.say("For the kernels there it takes the place of %s, so copy what they need from that.", a.relative(file))
		}
	}
	if names == 0 {
		a.say("Wrote %s, after checking %s.", name, report.Count(len(result.Files), "file"))
	} else {
		a.say("Wrote %s, which lists %s that the host may supply. Give values to those that matter.", name, report.Count(names, "name"))
	}
	return nil
}

// starter returns a configuration file that changes nothing until it is edited, and how many names it lists.
func starter(files []driver.FileSummary) (text []byte, names int) {
	var out strings.Builder
	list := func(heading, format string, uses []report.Use) int {
		if len(uses) > 0 {
			fmt.Fprintf(&out, "  # %s\n", heading)
		}
		shown := uses[:min(len(uses), maxStarterNames)]
		for _, use := range shown {
			fmt.Fprintf(&out, "  # %-36s # %s\n", fmt.Sprintf(format, terminal.Clean(use.Name)), report.Count(use.Files, "file"))
		}
		if more := len(uses) - len(shown); more > 0 {
			fmt.Fprintf(&out, "  # and %d more, which --format json lists for each file\n", more)
		}
		return len(shown)
	}
	_, assumed := report.Rank(files, func(f *driver.FileSummary) []string { return f.AssumedNames })
	assumed = slices.DeleteFunc(assumed, func(use report.Use) bool { return preprocess.IsPlaceholder(use.Name) }) // -D cannot name one
	_, tested := report.Rank(files, func(f *driver.FileSummary) []string { return f.BranchNames })
	_, missing := report.Rank(files, func(f *driver.FileSummary) []string { return f.MissingIncludes })
	isAssumed := map[string]bool{}
	for _, use := range assumed {
		isAssumed[use.Name] = true
	}

	fmt.Fprintf(&out, "# Settings for cllint. Paths and patterns start at this file's folder.\nversion = %d\n\n", config.Version)
	out.WriteString("# What the host passes with -D, such as \"TILE=16\" or \"REAL=float\".\ndefines = [\n")
	names += list("Used, but declared nowhere. Give each a value, or name the file that declares it in forced-includes:", `"%s=",`, assumed)
	names += list("Tested by #if. Both sides are explored, unless one is defined here or listed in undefines:", `"%s",`,
		slices.DeleteFunc(tested, func(use report.Use) bool { return isAssumed[use.Name] }))
	out.WriteString("]\n\n# What the host passes with -I.\ninclude-dirs = [\n")
	list("Not found:", "%s", missing)
	out.WriteString("]\n" + starterOptions)
	return []byte(out.String()), names
}

const starterOptions = `
# Files that the host puts before each kernel's source, and its other options.
# forced-includes = ["prelude.h"]
# build-options = "-cl-mad-enable"
# std = "CL1.2"

# Where the kernels must run, and what the host checks for before it builds them.
# targets = ["nvidia", "amd", "intel"]
# requires = ["cl_khr_fp64"]
# local-size = [16, 16]

# Once the settings are complete, this makes an undeclared name an error.
# strict = true

# 'cllint rules' lists the rules.
# ignore = ["double-literal"]
# exclude = ["third_party/"]

# Each variant is checked, and the findings are merged.
# [variants.single]
# defines = ["REAL=float"]
# [variants.double]
# defines = ["REAL=double"]

# Settings for some files only.
# [[overrides]]
# files = ["legacy/"]
# std = "CL1.1"
`
