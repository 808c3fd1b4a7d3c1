package device

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	programName = "cllint-device"
	// DefaultTimeout is the limit on one build or run, unless the user sets another.
	DefaultTimeout = 30 * time.Second
	// startLimit is the least time that a driver gets to start, so that a short limit meant for kernels does not
	// make the installation look broken.
	startLimit = 20 * time.Second
)

// The reasons why no device can be used. Each names its remedy.
var (
	ErrNoProgram = errors.New("cllint-device is neither beside cllint nor on PATH; take it from a Linux release archive, or run " +
		"'go install -tags opencl ./cmd/cllint-device' in a clone (on Debian and Ubuntu, after 'sudo apt install gcc pkg-config ocl-icd-opencl-dev')")
	ErrNoLoader = errors.New("the OpenCL loader, libOpenCL.so.1, is not installed; on Debian and Ubuntu, run 'sudo apt install ocl-icd-libopencl1'")
	ErrNoDevice = errors.New("no OpenCL device was found; install your GPU vendor's OpenCL driver, or a CPU driver: " +
		"on Debian and Ubuntu, run 'sudo apt install pocl-opencl-icd'")
)

// A Host starts the children that talk to drivers. It is safe for concurrent use.
type Host struct {
	program string
	dir     string
	timeout time.Duration
}

// NewHost finds cllint-device beside the running program or on PATH. The timeout limits each build and each run.
func NewHost(timeout time.Duration) (*Host, error) {
	candidates := []string{programName}
	if self, err := os.Executable(); err == nil {
		candidates = []string{filepath.Join(filepath.Dir(self), programName), programName}
	}
	for _, candidate := range candidates {
		if program, err := exec.LookPath(candidate); err == nil {
			dir, err := os.MkdirTemp("", "cllint-")
			if err != nil {
				return nil, err
			}
			return &Host{program, dir, cmp.Or(timeout, DefaultTimeout)}, nil
		}
	}
	return nil, ErrNoProgram
}

// TempDir returns a folder that lasts until Close.
func (h *Host) TempDir() string { return h.dir }

// Close removes the host's files. Close its workers first.
func (h *Host) Close() error { return os.RemoveAll(h.dir) }

// A Device is one device of one driver.
type Device struct {
	Info
	driver           driver
	platform, device int
}

// Matches reports whether the device's name or platform contains text, in any letter case.
// "pocl" matches its platform too, which is registered under a longer name.
func (d *Device) Matches(text string) bool {
	names := d.Name + "\n" + d.Platform
	if d.Platform == poclPlatform {
		names += "\npocl"
	}
	return strings.Contains(strings.ToLower(names), strings.ToLower(text))
}

const poclPlatform = "Portable Computing Language"

// Label returns a short name for tables and messages.
func (d *Device) Label() string {
	switch {
	case d.Kind == Simulator:
		return d.Platform
	case d.Platform == poclPlatform && d.Kind == CPU:
		return "PoCL"
	}
	return d.Name
}

// A Problem is an installed driver that offers no device.
type Problem struct {
	Driver string `json:"driver"`
	Cause  string `json:"cause"`
}

// Devices lists the devices: GPUs, then CPUs, then the simulator. Each driver is asked in a child of its own, so a
// broken one is a Problem and hides no other.
func (h *Host) Devices(ctx context.Context) ([]*Device, []Problem, error) {
	drivers := installedDrivers()
	responses, outcomes := make([]*Response, len(drivers)), make([]Outcome, len(drivers))
	var group errgroup.Group
	for i, from := range drivers {
		group.Go(func() error {
			c, err := h.startChild(from)
			if err != nil {
				return err
			}
			defer c.close()
			responses[i], outcomes[i], err = c.call(ctx, Request{}, max(h.timeout, startLimit))
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, nil, err
	}

	var devices []*Device
	var problems []Problem
	for i, from := range drivers {
		outcome := outcomes[i]
		if outcome.Status == Crashed && strings.Contains(outcome.Output, "error while loading shared libraries: libOpenCL") {
			return nil, nil, ErrNoLoader
		}
		// The loader's own choice comes last, and mostly repeats what the others showed.
		report := func(name, cause string) {
			if from != (driver{}) || len(drivers) == 1 {
				problems = append(problems, Problem{name, cause})
			}
		}
		switch {
		case outcome.Died():
			report(from.String(), strings.TrimSpace(fmt.Sprintf("listing its devices %s\n%s", outcome, outcome.Output)))
		case len(responses[i].Platforms) == 0 && from != (driver{}):
			report(from.String(), fmt.Sprintf("its library, %s, does not load or offers no platform", from.library))
		}
		earlier := len(devices)
		for p, platform := range responses[i].Platforms {
			if len(platform.Devices) == 0 {
				report(platform.Name, "it offers no device ("+platform.Error+")")
			}
			for d, info := range platform.Devices {
				same := func(other *Device) bool {
					return other.Platform == info.Platform && other.Name == info.Name && other.Driver == info.Driver
				}
				if !slices.ContainsFunc(devices[:earlier], same) {
					devices = append(devices, &Device{info, from, p, d})
				}
			}
		}
	}
	order := []Kind{GPU, CPU, Simulator}
	slices.SortStableFunc(devices, func(a, b *Device) int { return slices.Index(order, a.Kind) - slices.Index(order, b.Kind) })
	return devices, problems, nil
}
