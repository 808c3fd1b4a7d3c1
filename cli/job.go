package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/internal/config"
	"github.com/cllint/cllint/internal/discover"
	"github.com/cllint/cllint/internal/report"
	"github.com/cllint/cllint/internal/terminal"
)

// A job is the files that a command was given, ready to lint.
type job struct {
	*app
	in       *inputFlags
	loader   *source.Loader
	resolver *config.Resolver
	plan     *discover.Plan
	session  *driver.Session
	// stdinPath is the overlay that holds stdin, if it was read.
	stdinPath string
	absolute  bool // the user wrote absolute paths, and gets them back
}

// newJob reads the settings and finds the files under args, where "-" is stdin and none is the working folder.
func (a *app) newJob(in *inputFlags, args []string) (j *job, err error) {
	j = &job{app: a, in: in, loader: new(source.Loader)}
	if j.resolver, err = config.NewResolver(in.Options, j.loader, a.rules); err != nil {
		return nil, err
	}
	if len(args) == 0 {
		args = []string{"."}
		if in.stdinFilename != "" {
			args = []string{"-"}
		}
	}
	if in.stdinFilename != "" && !slices.Contains(args, "-") {
		return nil, errors.New(`--stdin-filename needs "-" among the paths`)
	}
	paths := make([]string, len(args))
	j.absolute = true
	for i, arg := range args {
		switch arg {
		case "":
			return nil, errors.New("a path is empty")
		case "-":
			arg = cmp.Or(in.stdinFilename, "<stdin>")
			if err := j.readStdin(j.resolver.Abs(arg)); err != nil {
				return nil, err
			}
		}
		paths[i], j.absolute = j.resolver.Abs(arg), j.absolute && filepath.IsAbs(arg)
	}
	if j.plan, err = discover.Find(paths, j.resolver, j.loader); err != nil {
		return nil, err
	}
	j.session = driver.NewSession(j.loader, a.rules)
	return j, j.checkNotEmpty()
}

func (j *job) readStdin(path string) error {
	if j.stdinPath != "" {
		return nil
	}
	text, err := io.ReadAll(io.LimitReader(j.stdin, source.MaxFileSize+1))
	if err != nil {
		return fmt.Errorf("cannot read stdin: %w", err)
	}
	j.stdinPath = path
	j.loader.SetOverlay(path, text)
	return nil
}

// checkNotEmpty refuses folders with nothing to lint, which would pass as clean. Named files may all be left out,
// since a commit hook names whatever has changed.
func (j *job) checkNotEmpty() error {
	p := j.plan
	if len(p.Request.Kernels)+len(p.Files)+len(p.Failures) > 0 || len(p.Folders) == 0 {
		return nil
	}
	var why string
	switch {
	case len(p.Lisp) > 0:
		why = "; the .cl files there are Common Lisp"
	case p.Hidden > 0:
		why = "; .gitignore or an exclude left out " + report.Count(p.Hidden, "path")
	case len(p.Request.Headers) > 0:
		why = "; name a header or any other file outright to check it"
	}
	return fmt.Errorf("no kernel files (.cl, .clh, .ocl, .opencl) in %s%s", j.names(p.Folders), why)
}

// name returns a path as the user would write it.
func (j *job) name(path string) string {
	if j.absolute {
		return path
	}
	return j.relative(path)
}

// names lists the first few of some paths.
func (j *job) names(paths []string) string {
	const most = 3
	var names []string
	for _, path := range paths[:min(len(paths), most)] {
		names = append(names, j.name(path))
	}
	if len(paths) > most {
		names = append(names, "...")
	}
	return strings.Join(names, ", ")
}

// lint runs the rules.
func (j *job) lint(ctx context.Context) (*driver.Result, error) {
	request, progress := j.request()
	defer progress.Clear()
	result, err := j.session.Lint(ctx, request)
	if err != nil {
		return nil, err
	}
	return j.complete(result), nil
}

// request returns the plan's request, which shows its progress on a terminal.
func (j *job) request() (*driver.Request, *terminal.Progress) {
	request, progress := *j.plan.Request, terminal.NewProgress(j.stderr)
	if progress != nil {
		request.Progress = func(done, total int) { progress.Set("Checking files: %d of %d", done, total) }
	}
	return &request, progress
}

// complete adds what discovery could not read to a result, and takes out what may not be shown.
func (j *job) complete(result *driver.Result) *driver.Result {
	j.plan.Withhold(result.Findings)
	result.Failures = slices.Concat(j.plan.Failures, result.Failures)
	return result
}

// newReport returns a result ready to show. A command may add verdicts and findings before it publishes it.
func (j *job) newReport(result *driver.Result) *report.Report {
	return &report.Report{
		Findings: report.Wrap(result.Findings), Files: result.Files, Failures: result.Failures,
		Name: j.name, Repository: j.plan.Repository, Quotable: j.plan.Quotable,
		Unfolded: j.in.Select, Palette: terminal.PaletteFor(j.stdout), Version: version,
	}
}

// publish writes the findings to stdout and the summary to stderr, and sets the exit status.
func (j *job) publish(r *report.Report, out *outputFlags) error {
	notes := j.dropKnown(r, out)
	if err := r.Write(j.stdout, out.format); err != nil {
		return fmt.Errorf("cannot write the findings: %w", err)
	}
	j.conclude(r, out, append(r.Summary(), notes...))
	if r.Fails(out.failOn) {
		j.status = max(j.status, exitFindings)
	}
	return nil
}

// conclude tells of the paths that failed or were left out, and then prints the summary.
func (j *job) conclude(r *report.Report, out *outputFlags, summary []string) {
	for _, line := range r.FailureLines() {
		j.say("cllint: %s", line)
		j.status = exitFailure
	}
	if out.quiet {
		return
	}
	if paths := j.plan.Lisp; len(paths) > 0 {
		j.say("Skipped %s of Common Lisp: %s", report.Count(len(paths), "file"), j.names(paths))
	}
	if paths := j.plan.Excluded; len(paths) > 0 {
		j.say("Skipped %s that the settings exclude: %s", report.Count(len(paths), "path"), j.names(paths))
	}
	if paths := j.leftAlone(r); len(paths) > 0 {
		j.say("Skipped %s with no sign of OpenCL C, which no kernel includes: %s", report.Count(len(paths), "header"), j.names(paths))
	}
	for _, line := range summary {
		j.say("%s", line)
	}
}

// leftAlone returns the headers that the user named, and that the driver took for a host program's.
func (j *job) leftAlone(r *report.Report) []string {
	return slices.DeleteFunc(slices.Clone(j.plan.Files), func(path string) bool {
		_, requested := slices.BinarySearch(j.plan.Request.Headers, path)
		_, checked := slices.BinarySearchFunc(r.Files, path, func(f driver.FileSummary, path string) int { return cmp.Compare(f.Path, path) })
		return !requested || checked || slices.ContainsFunc(r.Failures, func(f driver.Failure) bool { return f.Path == path })
	})
}
