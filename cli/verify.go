package cli

import (
	"context"
	"slices"

	"github.com/spf13/cobra"

	"github.com/cllint/cllint/internal/device"
	"github.com/cllint/cllint/internal/terminal"
	"github.com/cllint/cllint/internal/verify"
)

// verifyFlags are the flags of 'cllint verify'.
type verifyFlags struct {
	in      *inputFlags
	out     *outputFlags
	devices *deviceFlags

	all, buildOnly, time bool
}

func (a *app) verifyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "verify [flags] [PATH...]",
		Short: "Lint, then build and run the flagged kernels on real devices, and give each finding a verdict",
		Long: `cllint verify lints, then builds and runs each flagged kernel on every OpenCL device, and gives each finding a
verdict: confirmed, not-reproduced or inconclusive.

It executes the kernels' code, on a CPU device with your privileges. Verify only code that you trust, or use --build-only.`,
	}
	f := new(verifyFlags)
	flags := cmd.Flags()
	flags.BoolVar(&f.all, "all", false, "take every kernel, and not only the flagged ones")
	flags.BoolVar(&f.buildOnly, "build-only", false, "build and query, but launch nothing")
	flags.BoolVar(&f.time, "time", false, "time the kernels over work-group sizes")
	f.devices, f.in, f.out = a.addDeviceFlags(cmd), a.addInputFlags(cmd), a.addOutputFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		j, err := a.newJob(f.in, args)
		if err != nil {
			return err
		}
		ctx, stop := interruptible(cmd.Context())
		defer stop()
		return explainInterrupt(j.verify(ctx, f))
	}
	return cmd
}

func (j *job) verify(ctx context.Context, f *verifyFlags) error {
	linted, err := j.lint(ctx)
	if err != nil {
		return err
	}
	found, devices, err := j.openDevices(ctx, f.devices, !f.buildOnly)
	if err != nil {
		return err
	}
	defer found.host.Close()

	progress := terminal.NewProgress(j.stderr)
	options := verify.Options{
		Host: found.host, Devices: devices, Session: j.session, Request: j.plan.Request, Launch: j.resolver.Launch,
		All: f.all, BuildOnly: f.buildOnly, Time: f.time,
		Progress: func(done, total int, activity string) {
			progress.Set("Verifying files: %d of %d (%s)", done, total, activity)
		},
	}
	if !f.buildOnly {
		if options.Understudy, err = found.understudy(ctx, devices); err != nil {
			return err
		}
	}
	result, err := verify.Run(ctx, options, linted)
	if progress.Clear(); err != nil {
		return err
	}

	r := j.newReport(linted)
	r.Findings, r.Kernels, r.Devices, r.Failures = result.Findings, result.Kernels, describeDevices(devices), append(r.Failures, result.Failures...)
	if err := j.publish(r, f.out); err != nil || f.out.quiet {
		return err
	}
	if table := r.DeviceTable(); len(table) > 0 {
		j.say("")
		for _, line := range table {
			j.say("%s", line)
		}
	}
	switch {
	case !f.all && len(linted.Findings) == 0:
		j.say("No kernel is flagged, so none was built; --all takes every kernel.")
	case !hasGPU(devices):
		j.say("Only CPU devices were used, and no GPU, so this shows nothing of how a GPU's driver behaves.")
	}
	return nil
}

// understudy returns a working CPU to rehearse launches, if the flags selected GPUs alone and there is one.
func (in *installation) understudy(ctx context.Context, selected []*verify.Device) (*verify.Device, error) {
	if slices.ContainsFunc(selected, func(d *verify.Device) bool { return d.Kind != device.GPU }) {
		return nil, nil
	}
	cpus, err := verify.CheckDevices(ctx, in.host, slices.DeleteFunc(slices.Clone(in.others), func(d *device.Device) bool { return d.Kind == device.GPU }), true)
	if i := slices.IndexFunc(cpus, func(d *verify.Device) bool { return d.Broken == "" }); i >= 0 && err == nil {
		return cpus[i], nil
	}
	return nil, err
}
