package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/cllint/cllint/internal/device"
	"github.com/cllint/cllint/internal/report"
	"github.com/cllint/cllint/internal/terminal"
	"github.com/cllint/cllint/internal/verify"
)

// deviceFlags say which devices to use, and how long to wait for them.
type deviceFlags struct {
	names   []string
	timeout time.Duration
}

// addDeviceFlags gives a command --device and --timeout.
func (a *app) addDeviceFlags(cmd *cobra.Command) *deviceFlags {
	f := &deviceFlags{timeout: device.DefaultTimeout}
	cmd.Flags().StringArrayVar(&f.names, "device", nil, "use only the devices whose name or platform contains `TEXT`")
	cmd.Flags().Func("timeout", "the `LIMIT` on one build or run (default 30s)", func(value string) (err error) {
		if f.timeout, err = time.ParseDuration(value); err != nil || f.timeout <= 0 {
			return errors.New("write a time with its unit, such as 30s or 2m")
		}
		return nil
	})
	return f
}

func (f *deviceFlags) selects(d *device.Device) bool {
	return len(f.names) == 0 || slices.ContainsFunc(f.names, d.Matches)
}

// interruptible returns a context that Ctrl-C cancels, so that children are killed and their files removed.
func interruptible(ctx context.Context) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
}

// explainInterrupt rewords the error of a cancelled context.
func explainInterrupt(err error) error {
	if errors.Is(err, context.Canceled) {
		return errors.New("interrupted")
	}
	return err
}

// An installation is the machine's devices.
type installation struct {
	host *device.Host
	// selected are those that the flags ask for, after the control kernel.
	selected []*verify.Device
	others   []*device.Device
	problems []device.Problem
}

// findDevices lists the devices and tries the control kernel on the selected ones. The caller closes the host.
func (a *app) findDevices(ctx context.Context, f *deviceFlags, launch bool) (_ *installation, err error) {
	progress := terminal.NewProgress(a.stderr)
	progress.Set("Checking the devices")
	defer progress.Clear()
	host, err := device.NewHost(f.timeout)
	if err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			host.Close()
		}
	}()
	all, problems, err := host.Devices(ctx)
	if err != nil {
		return nil, err
	}
	found := &installation{host: host, problems: problems, others: slices.DeleteFunc(slices.Clone(all), f.selects)}
	selected := slices.DeleteFunc(all, func(d *device.Device) bool { return !f.selects(d) })
	found.selected, err = verify.CheckDevices(ctx, host, selected, launch)
	return found, err
}

// usable returns the selected devices that passed the control, or says why there is none.
func (in *installation) usable(f *deviceFlags) ([]*verify.Device, error) {
	working := slices.DeleteFunc(slices.Clone(in.selected), func(d *verify.Device) bool { return d.Broken != "" })
	switch {
	case len(working) > 0:
		return working, nil
	case len(in.selected) > 0:
		return nil, errors.New("no OpenCL device works; reinstall the driver, or add a CPU driver: on Debian and Ubuntu, run 'sudo apt install --reinstall pocl-opencl-icd'")
	case len(in.others) > 0:
		var names []string
		for _, d := range in.others {
			names = append(names, fmt.Sprintf("%s (%s)", d.Name, d.Platform))
		}
		return nil, fmt.Errorf("no device's name or platform contains %q; there are %s", strings.Join(f.names, `" or "`), strings.Join(names, ", "))
	}
	return nil, device.ErrNoDevice
}

// troubles tells of the drivers and devices that do not work.
func (in *installation) troubles() (lines []string) {
	const mostLog = 5
	add := func(head, log string) {
		lines = append(lines, head)
		for i, line := range slices.Collect(strings.Lines(log)) {
			if i < mostLog {
				lines = append(lines, "  > "+strings.TrimSpace(line))
			}
		}
	}
	for _, p := range in.problems {
		cause, log, _ := strings.Cut(p.Cause, "\n")
		add(fmt.Sprintf("The driver %s is broken: %s. Reinstall or remove it.", p.Driver, cause), log)
	}
	for _, d := range in.selected {
		if d.Broken != "" {
			add(fmt.Sprintf("%s is broken: %s. The installation is at fault, not your kernels; reinstall or remove its driver.", d.Label, d.Broken), d.Log)
		}
	}
	return lines
}

// openDevices returns the working devices that the flags select, after telling of the broken ones. The caller closes the host.
func (a *app) openDevices(ctx context.Context, f *deviceFlags, launch bool) (*installation, []*verify.Device, error) {
	found, err := a.findDevices(ctx, f, launch)
	if err != nil {
		return nil, nil, err
	}
	for _, line := range found.troubles() {
		a.say("%s", line)
	}
	devices, err := found.usable(f)
	if err != nil {
		found.host.Close()
	}
	return found, devices, err
}

func describeDevices(devices []*verify.Device) []report.Device {
	described := make([]report.Device, len(devices))
	for i, d := range devices {
		described[i] = report.Device{Label: d.Label, Info: d.Info, Versions: []string{}, Broken: d.Broken, Log: d.Log}
		for _, version := range d.Versions {
			described[i].Versions = append(described[i].Versions, version.String())
		}
	}
	return described
}

func hasGPU(devices []*verify.Device) bool {
	return slices.ContainsFunc(devices, func(d *verify.Device) bool { return d.Kind == device.GPU })
}

func (a *app) devicesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "devices",
		Short: "List the OpenCL devices with their limits, and check that each builds and runs a trivial kernel",
		Args:  cobra.NoArgs,
	}
	f := a.addDeviceFlags(cmd)
	format := cmd.Flags().String("format", "text", "write the list in `FORMAT`: text or json")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *format != "text" && *format != "json" {
			return errors.New("the formats of the list are text and json")
		}
		ctx, stop := interruptible(cmd.Context())
		defer stop()
		found, err := a.findDevices(ctx, f, true)
		if err != nil {
			return explainInterrupt(err)
		}
		defer found.host.Close()
		if *format == "json" {
			err = report.WriteJSON(a.stdout, map[string]any{"devices": describeDevices(found.selected), "problems": append([]device.Problem{}, found.problems...)})
		} else {
			err = a.listDevices(found)
		}
		if err != nil {
			return err
		}
		devices, err := found.usable(f)
		if err == nil && !hasGPU(devices) && len(f.names) == 0 {
			a.say("There is no working GPU here, only CPU devices.")
		}
		if len(found.troubles()) > 0 {
			a.status = exitFindings
		}
		return err
	}
	return cmd
}

func (a *app) listDevices(found *installation) error {
	var text strings.Builder
	line := func(format string, args ...any) {
		text.WriteString(terminal.Clean(fmt.Sprintf(format, args...)) + "\n")
	}
	for _, d := range describeDevices(found.selected) {
		control := "builds and runs"
		if d.Broken != "" {
			control = "FAILS"
		}
		line("%s (%s)", d.Label, d.Kind)
		line("  device      %s, %s", d.Name, d.Vendor)
		line("  platform    %s, %s, driver %s", d.Platform, d.Version, d.Driver)
		line("  -cl-std     %s", strings.Join(d.Versions, ", "))
		line("  work-group  %d work-items, at most %dx%dx%d; %s", d.MaxWorkGroup, d.MaxWorkItems[0], d.MaxWorkItems[1], d.MaxWorkItems[2], report.Count(d.ComputeUnits, "compute unit"))
		line("  memory      global %d MiB, local %d KiB, constant %d KiB in %d arguments, parameters %d B",
			d.GlobalMemory>>20, d.LocalMemory>>10, d.ConstantMemory>>10, d.ConstantArgs, d.ParameterBytes)
		has := map[bool]string{true: "yes", false: "no"}
		line("  features    double %s, half %s, images %s", has[d.Has("cl_khr_fp64")], has[d.Has("cl_khr_fp16")], has[d.Images])
		line("  control     %s", control)
		line("")
	}
	for _, trouble := range found.troubles() {
		line("%s", trouble)
	}
	_, err := fmt.Fprint(a.stdout, text.String())
	return err
}
