package device

import (
	"context"
	"io"
	"os"
	"slices"
	"time"
)

const (
	// programSlots is how many built programs a child keeps.
	programSlots = 8
	// childBuilds is how many builds one child makes before it is replaced, since compilers leak.
	childBuilds = 200
)

// A Worker builds and runs kernels on one device, and starts a new child whenever the last one died.
// It is not safe for concurrent use: open one for each goroutine. Its methods return an error only if cllint could
// not do its job or ctx was cancelled; whatever the driver does is an Outcome.
type Worker struct {
	Device *Device
	host   *Host
	env    []string
	limit  time.Duration

	child    *child
	programs [programSlots]*Source
	builds   int
	logRead  int64 // how much of the simulator's log has been reported
}

// Open returns a worker for a device. Its child starts on first use.
func (h *Host) Open(device *Device) *Worker {
	return &Worker{Device: device, host: h, limit: h.timeout}
}

// OpenPatient is like Open, for checks of the installation, which a short time limit must not make look broken.
func (h *Host) OpenPatient(device *Device) *Worker {
	return &Worker{Device: device, host: h, limit: max(h.timeout, startLimit)}
}

// OpenTracking is like Open, but the simulator also tracks uninitialised values, which is slower and has false alarms.
func (h *Host) OpenTracking(device *Device) *Worker {
	return &Worker{Device: device, host: h, limit: h.timeout, env: []string{"OCLGRIND_UNINITIALIZED=1"}}
}

// Close ends the child. The worker may still be used, and then starts another.
func (w *Worker) Close() {
	if w.child != nil {
		w.child.close()
	}
	*w = Worker{Device: w.Device, host: w.host, env: w.env, limit: w.limit}
}

// A Build is the result of building a program.
type Build struct {
	Outcome
	Log     string
	Kernels []Kernel
}

// Kernel returns what the driver says of the named kernel, or nil if the program lacks it.
func (b *Build) Kernel(name string) *Kernel {
	if i := slices.IndexFunc(b.Kernels, func(k Kernel) bool { return k.Name == name }); i >= 0 {
		return &b.Kernels[i]
	}
	return nil
}

// Build compiles source afresh.
func (w *Worker) Build(ctx context.Context, source Source) (*Build, error) {
	if w.builds == childBuilds {
		w.Close()
	}
	slot := w.builds % programSlots
	w.builds++
	w.programs[slot] = nil
	response, outcome, err := w.call(ctx, Request{Program: slot, Source: &source})
	if err != nil {
		return nil, err
	}
	if outcome.OK() {
		w.programs[slot] = &source
	}
	if outcome.Died() {
		w.Close()
	}
	return &Build{outcome, response.Log, response.Kernels}, nil
}

// A Run is the result of a launch.
type Run struct {
	Outcome
	// Unbuilt says that the Outcome is that of a failed build, and nothing was launched.
	Unbuilt bool
	Buffers []Buffer // one for each argument, if the run succeeded
	Elapsed time.Duration
	// Reports holds the faults that the simulator saw, even in a run that did not end.
	Reports []Report
}

// Run launches a kernel of source, which it builds unless the child still holds it.
// It does not ask whether the launch is safe for a GPU: package verify does.
func (w *Worker) Run(ctx context.Context, source Source, launch *Launch) (*Run, error) {
	holds := func(held *Source) bool { return held != nil && *held == source }
	if !slices.ContainsFunc(w.programs[:], holds) {
		build, err := w.Build(ctx, source)
		if err != nil {
			return nil, err
		}
		if !build.OK() {
			return &Run{Outcome: build.Outcome, Unbuilt: true}, nil
		}
	}
	sent := *launch
	if w.Device.Kind == Simulator {
		sent.Guard = 0 // it checks every access, and would take a guard zone for part of the buffer
	}
	response, outcome, err := w.call(ctx, Request{Program: slices.IndexFunc(w.programs[:], holds), Launch: &sent})
	if err != nil {
		return nil, err
	}
	run := &Run{Outcome: outcome, Buffers: response.Buffers, Elapsed: response.Elapsed}
	if w.Device.Kind == Simulator {
		run.Reports = parseReports(w.simulatorLog())
	}
	// A stray write may have damaged a CPU driver's own memory, and the simulator limits its reports for each process.
	strayed := slices.ContainsFunc(run.Buffers, func(b Buffer) bool { return b.Strayed })
	if outcome.Died() || outcome.Status == Faulted || strayed || w.logRead > simulatorLogLimit {
		w.Close()
	}
	return run, nil
}

func (w *Worker) call(ctx context.Context, request Request) (response *Response, outcome Outcome, err error) {
	defer func() {
		if err != nil {
			w.Close()
		}
	}()
	if w.child == nil {
		if w.child, err = w.host.startChild(w.Device.driver, w.env...); err != nil {
			return nil, outcome, err
		}
		// Loading the driver is not part of the build, nor of its time limit.
		if response, outcome, err = w.child.call(ctx, Request{}, max(w.limit, startLimit)); err != nil || outcome.Died() {
			return response, outcome, err
		}
	}
	request.Platform, request.Device = w.Device.platform, w.Device.device
	return w.child.call(ctx, request, w.limit)
}

// simulatorLog returns what the simulator has logged since the last call.
func (w *Worker) simulatorLog() string {
	file, err := os.Open(w.child.simulatorLog())
	if err != nil {
		return ""
	}
	defer file.Close()
	text, _ := io.ReadAll(io.NewSectionReader(file, w.logRead, 1<<28)) // what was read still counts
	w.logRead += int64(len(text))
	return string(text)
}
