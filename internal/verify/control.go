package verify

import (
	"context"
	"encoding/binary"
	"fmt"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/internal/device"
)

const controlKernel = "__kernel void control(__global uint *a) { a[get_global_id(0)] = 3u * (uint)get_global_id(0); }\n"

// ballastKernel returns a kernel that keeps so many bytes of private memory alive, across a barrier if asked.
func ballastKernel(bytes int64, barrier bool) string {
	pause := ""
	if barrier {
		pause = "barrier(CLK_GLOBAL_MEM_FENCE);"
	}
	return fmt.Sprintf(`__kernel void ballast(__global uint *a) {
	uint held[%d];
	for (uint i = 0; i < %[1]d; i++) held[i] = a[i %% 16] + i;
	%s
	if (held[a[1] %% %[1]d] == 1u) a[0] = 1u;
}
`, max(1, bytes/4), pause)
}

// A Device is a device, and what the control kernel showed of it.
type Device struct {
	*device.Device
	// Label is a short name that no other device has.
	Label string
	// Broken says why the control kernel failed, and Log is the driver's words. Both are empty if the device works.
	Broken, Log string
	// Versions lists the versions of OpenCL C that it builds.
	Versions []target.Version
	// sizesPrivate says that the private memory that the driver reports depends on the kernel.
	sizesPrivate bool
}

// CheckDevices builds the control kernel on each device and, if launch is set, runs it.
// What fails on a kernel that trivial is the installation.
func CheckDevices(ctx context.Context, host *device.Host, devices []*device.Device, launch bool) ([]*Device, error) {
	checked, seen := make([]*Device, len(devices)), map[string]int{}
	var group errgroup.Group
	for i, d := range devices {
		checked[i] = &Device{Device: d, Label: d.Label()}
		if seen[d.Label()]++; seen[d.Label()] > 1 {
			checked[i].Label += fmt.Sprintf(" #%d", seen[d.Label()])
		}
		group.Go(func() error {
			worker := host.OpenPatient(d)
			defer worker.Close()
			return checked[i].check(ctx, worker, launch)
		})
	}
	return checked, group.Wait()
}

func (d *Device) check(ctx context.Context, worker *device.Worker, launch bool) error {
	const ballast = 8 << 10
	src := device.Source{Text: controlKernel + ballastKernel(ballast, false)}
	build, err := worker.Build(ctx, src)
	if err != nil {
		return err
	}
	light, heavy := build.Kernel("control"), build.Kernel("ballast")
	if !build.OK() || light == nil || heavy == nil {
		d.Broken, d.Log = "building a trivial kernel "+build.String(), strings.TrimSpace(build.Log+"\n"+build.Output)
		if build.OK() {
			d.Broken = "building a trivial kernel gave no kernel"
		}
		return nil
	}
	d.sizesPrivate = heavy.PrivateMemory-light.PrivateMemory >= ballast/2
	if launch {
		const items = 16
		buffer := device.Arg{Kind: device.GlobalBuffer, Data: make([]byte, 4*items), Output: true}
		run, err := worker.Run(ctx, src, &device.Launch{Kernel: "control", Global: []int{items}, Local: []int{1}, Args: []device.Arg{buffer}, Guard: guardBytes})
		switch {
		case err != nil:
			return err
		case !run.OK():
			d.Broken, d.Log = "running a trivial kernel "+run.String(), strings.TrimSpace(run.Output)
			return nil
		case binary.LittleEndian.Uint32(run.Buffers[0].Data[4*(items-1):]) != 3*(items-1):
			d.Broken = "a trivial kernel gave a wrong result"
			return nil
		}
	}
	return d.findVersions(ctx, worker)
}

// findVersions tries each version up to the device's own, since drivers build some that they do not list.
func (d *Device) findVersions(ctx context.Context, worker *device.Worker) error {
	major, minor := 1, 2
	_, _ = fmt.Sscanf(d.Version, "OpenCL %d.%d", &major, &minor) // every driver of today has 1.2
	for _, version := range target.Versions {
		if version == target.CL10 || int(version) > 100*major+10*minor {
			continue
		}
		taken, err := takesOption(ctx, worker, stdOption(version))
		if err != nil {
			return err
		} else if taken {
			d.Versions = append(d.Versions, version)
		}
	}
	return nil
}

func takesOption(ctx context.Context, worker *device.Worker, option string) (bool, error) {
	build, err := worker.Build(ctx, device.Source{Text: controlKernel, Options: option})
	return err == nil && build.OK(), err
}
