package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/cllint/cllint/analyzer/unit"
	"github.com/cllint/cllint/internal/config"
	"github.com/cllint/cllint/internal/device"
	"github.com/cllint/cllint/internal/reduce"
	"github.com/cllint/cllint/internal/report"
	"github.com/cllint/cllint/internal/terminal"
	"github.com/cllint/cllint/internal/verify"
)

type reduceFlags struct {
	in      *inputFlags
	devices *deviceFlags

	test, kernel, report string
	keepNames, buildOnly bool
	jobs                 int
	budget               time.Duration
}

func (a *app) reduceCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "reduce [flags] FILE",
		Short: "Shrink a kernel that a driver fails on to a few lines that are safe to post",
		Long: `Reduce finds how FILE fails on a device (a refused build, a compiler crash or hang, a crash at launch, or output that
changes with optimisation) and prints the smallest kernel that fails the same way, without the file's names, comments
and strings. It runs the kernel's code. FILE is never changed, and Ctrl-C prints the best result so far.

Exit status: 0 a kernel was printed, 2 the file does not fail or cllint could not do its job.`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("reduce takes one kernel file")
			}
			return nil
		},
	}
	f := &reduceFlags{in: a.addInputFlags(cmd), devices: a.addDeviceFlags(cmd)}
	flags := cmd.Flags()
	flags.StringVar(&f.test, "test", "", "use no device, but a shell `COMMAND` that is given a file's path and exits with 0 if it still fails")
	flags.StringVar(&f.kernel, "kernel", "", "launch only the kernel `NAME`")
	flags.BoolVar(&f.buildOnly, "build-only", false, "look only for a failed build, and launch nothing")
	flags.BoolVar(&f.keepNames, "keep-names", false, "keep the file's own names and strings")
	flags.StringVar(&f.report, "report", "", "write a report in Markdown to `FILE`")
	flags.DurationVar(&f.budget, "budget", 10*time.Minute, "the `LIMIT` on the whole search")
	flags.IntVarP(&f.jobs, "jobs", "j", min(runtime.GOMAXPROCS(0), 8), "try `N` candidates at once")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		switch {
		case f.jobs < 1 || f.budget <= 0:
			return errors.New("--jobs and --budget must be more than 0")
		case cmd.Flags().Changed("test") && strings.TrimSpace(f.test) == "":
			return errors.New("the --test command is empty")
		case f.test != "" && (len(f.devices.names) > 0 || f.kernel != "" || f.buildOnly):
			return errors.New("--test replaces the devices, so it does not go with --device, --kernel or --build-only")
		}
		ctx, stop := interruptible(cmd.Context())
		defer stop()
		j, err := a.newJob(f.in, args)
		if err != nil {
			return err
		}
		return explainInterrupt(j.reduce(ctx, f))
	}
	return cmd
}

func (j *job) reduce(ctx context.Context, f *reduceFlags) error {
	task, err := j.loadForReduce(ctx)
	if err != nil {
		return err
	}
	path := task.Unit.Main.Path
	if err := j.checkReportPath(f.report, task.Unit); err != nil {
		return err
	}
	progress := terminal.NewProgress(j.stderr)
	defer progress.Clear()

	devices := &reduce.Devices{
		Kernel: f.kernel, BuildOnly: f.buildOnly,
		Launch:    func(kernel string) config.Launch { return j.resolver.Launch(path, kernel) },
		Searching: func(what string) { progress.Set("Looking for the failure: %s", what) },
	}
	if f.test != "" {
		task.Oracle = &reduce.Command{Line: f.test, FileName: "kernel" + filepath.Ext(path), Timeout: f.devices.timeout}
	} else {
		found, working, err := j.openDevices(ctx, f.devices, !f.buildOnly)
		if err != nil {
			return err
		}
		defer found.host.Close()
		defer devices.Close()
		devices.Host = found.host
		for _, d := range working {
			// The simulator is nobody's driver, so its failures count only if it is asked for or alone.
			if d.Kind != device.Simulator || len(f.devices.names) > 0 || len(working) == 1 {
				devices.Candidates = append(devices.Candidates, d.Device)
			} else {
				devices.Simulator = d.Device
			}
		}
		if i := slices.IndexFunc(found.others, func(d *device.Device) bool { return d.Kind == device.Simulator }); i >= 0 {
			devices.Simulator = found.others[i]
		}
		task.Oracle = devices
	}
	task.KeepNames, task.Parallel, task.Budget = f.keepNames, f.jobs, f.budget
	task.Found = func(failure *reduce.Failure) {
		if progress.Clear(); f.test == "" {
			j.say("On %s, %s", devices.Device.Label(), failure)
		}
	}
	task.Progress = func(pass string, best *reduce.Program, tests int) {
		progress.Set("%s after %s: %s", report.Count(best.Lines(), "line"), report.Count(tests, "test"), pass)
	}

	started := time.Now()
	result, err := reduce.Run(ctx, *task)
	progress.Clear()
	switch {
	case errors.Is(err, reduce.ErrNoFailure) && f.test != "":
		return fmt.Errorf("%s does not fail: the test command must exit with 0, within --timeout, on a file that fails", j.name(path))
	case errors.Is(err, reduce.ErrNoFailure):
		for _, note := range devices.Unlaunched {
			j.say("The kernel %s.", note)
		}
		return fmt.Errorf("%s does not fail on %s, so there is nothing to reduce; give the host's options with --build-options, "+
			"its launch in cllint.toml, or your own check with --test", j.name(path), devices.Describe())
	case err != nil:
		return err
	}
	return j.publishReduced(result, devices, f, time.Since(started))
}

// loadForReduce reads and lints the one file.
func (j *job) loadForReduce(ctx context.Context) (*reduce.Job, error) {
	paths := slices.Concat(j.plan.Request.Kernels, j.plan.Request.Headers)
	switch {
	case len(j.plan.Failures) > 0:
		return nil, fmt.Errorf("%s: %s", j.name(j.plan.Failures[0].Path), report.Cause(j.plan.Failures[0], j.name))
	case len(j.plan.Folders) > 0:
		return nil, errors.New("reduce takes one kernel file, not a folder")
	case len(paths) != 1:
		return nil, errors.New("the file is excluded by the settings, or is not OpenCL C")
	}
	variants, err := j.resolver.Settings(paths[0])
	if err != nil {
		return nil, err
	}
	if len(variants) > 1 {
		return nil, errors.New("cllint.toml builds this file in several ways; choose one with --variant")
	}
	u, err := j.session.Load(j.plan.Request, paths[0], variants[0])
	if err != nil {
		return nil, fmt.Errorf("%s: %w", j.name(paths[0]), err)
	}
	result, err := j.lint(ctx)
	if err != nil {
		return nil, err
	}
	return &reduce.Job{Unit: u, Settings: variants[0], Findings: result.Findings, Rules: j.rules}, nil
}

// checkReportPath refuses, before the search takes its time, a report that cannot be written or would replace source.
func (j *job) checkReportPath(path string, u *unit.Unit) error {
	if path == "" {
		return nil
	}
	existing, err := os.Stat(path)
	if err != nil {
		if _, err := os.Stat(filepath.Dir(path)); err != nil {
			return fmt.Errorf("cannot write the report: %w", err)
		}
		return nil
	}
	if existing.IsDir() {
		return fmt.Errorf("cannot write the report: %s is a folder", path)
	}
	for _, file := range u.Map.Files() {
		if input, err := os.Stat(file.Path); err == nil && os.SameFile(existing, input) {
			return fmt.Errorf("the report would replace the source file %s; give it another name", path)
		}
	}
	return nil
}

func (j *job) publishReduced(result *reduce.Result, devices *reduce.Devices, f *reduceFlags, took time.Duration) error {
	text := result.Text
	if terminal.IsScreen(j.stdout) {
		text = reduce.Printable(text)
	}
	if _, err := io.WriteString(j.stdout, text); err != nil {
		return fmt.Errorf("cannot write the kernel: %w", err)
	}
	j.say("Reduced %s to %d in %s, with %s; the front end discarded %s.", report.Count(result.StartLines, "line"), result.Lines(),
		took.Round(time.Second/10), report.Count(result.Tests, "test"), report.Count(result.Discarded, "broken candidate"))
	switch {
	case errors.Is(result.Stopped, context.Canceled):
		j.say("Interrupted: this is the best result so far.")
	case errors.Is(result.Stopped, context.DeadlineExceeded):
		j.say("The budget of %s ran out: this is the best result so far. Raise --budget, or reduce the result again.", f.budget)
	case result.Stopped != nil:
		j.say("The search stopped early, and this is the best result so far: %v", result.Stopped)
	}
	if result.Failed < result.Tries {
		j.say("The failure is flaky: it showed in %d of %d tries.", result.Failed, result.Tries)
	}
	if options := result.BuildOptions(); options != "" {
		j.say("Build options: %s", options)
	}
	if result.Failure.Launch != "" {
		j.say("Launch: %s", result.Failure.Launch)
	}
	if len(result.Workarounds) > 0 {
		j.say("Workarounds: %s.", verify.DescribeWorkarounds(result.Workarounds))
	}
	if len(devices.OwnFaults) > 0 {
		j.say("The fault may be the kernel's, or that of the arguments that cllint invented. The simulator says of the original: %s.",
			devices.OwnFaults[0].Summary)
	}
	if leftovers := result.Leftovers; len(leftovers) > 0 {
		const listed = 8
		if len(leftovers) > listed {
			leftovers = append(leftovers[:listed], "more")
		}
		why := "could not be removed without losing the failure"
		if errors.Is(result.Stopped, context.Canceled) {
			why = "had not been removed yet"
		}
		j.say("Read it before you post it. This %s: %s.", why, strings.Join(leftovers, ", "))
	}
	if f.report == "" {
		return nil
	}
	if err := os.WriteFile(f.report, []byte(result.Report(devices.Device, version())), 0o666); err != nil {
		return fmt.Errorf("cannot write the report: %w", err)
	}
	j.say("Wrote %s.", f.report)
	return nil
}
