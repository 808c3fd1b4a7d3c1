//go:build opencl

package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/jgillich/go-opencl/cl"

	"github.com/cllint/cllint/internal/device"
)

// A server holds the driver's objects. It serves the one device that its first build names.
type server struct {
	device   *cl.Device
	context  *cl.Context
	queue    *cl.CommandQueue
	programs map[int]*cl.Program
}

func (s *server) answer(request *device.Request) *device.Response {
	response := new(device.Response)
	var err error
	switch {
	case request.Source != nil:
		err = s.build(request, response)
	case request.Launch != nil:
		err = s.launch(s.programs[request.Program], request.Launch, response)
	default:
		response.Platforms, err = listPlatforms()
	}
	if err != nil {
		response.Error = err.Error()
	}
	return response
}

// failed names the call that an error of the binding came from.
func failed(call string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %s", call, strings.ToLower(strings.TrimPrefix(err.Error(), "cl: ")))
}

func listPlatforms() ([]device.Platform, error) {
	platforms, err := cl.GetPlatforms()
	var list []device.Platform
	for _, platform := range platforms {
		entry := device.Platform{Name: platform.Name(), Version: platform.Version()}
		devices, err := platform.GetDevices(cl.DeviceTypeAll)
		if err != nil {
			entry.Error = failed("clGetDeviceIDs", err).Error()
		}
		for _, d := range devices {
			entry.Devices = append(entry.Devices, describe(d, entry.Name))
		}
		list = append(list, entry)
	}
	return list, failed("clGetPlatformIDs", err)
}

func describe(d *cl.Device, platform string) device.Info {
	info := device.Info{
		Name: strings.TrimSpace(d.Name()), Platform: platform, Kind: device.GPU, Vendor: d.Vendor(),
		Version: strings.TrimSpace(d.Version()), Driver: d.DriverVersion(), Extensions: extensions(d),
		Images: d.ImageSupport(), ComputeUnits: d.MaxComputeUnits(), MaxWorkGroup: d.MaxWorkGroupSize(),
		GlobalMemory: d.GlobalMemSize(), MaxAllocation: d.MaxMemAllocSize(), LocalMemory: d.LocalMemSize(),
		ConstantMemory: d.MaxConstantBufferSize(), ConstantArgs: d.MaxConstantArgs(), ParameterBytes: d.MaxParameterSize(),
	}
	copy(info.MaxWorkItems[:], d.MaxWorkItemSizes())
	if platform == "Oclgrind" { // it claims to be every type of device
		info.Kind = device.Simulator
	} else if d.Type()&^cl.DeviceTypeDefault == cl.DeviceTypeCPU {
		info.Kind = device.CPU
	}
	return info
}

func (s *server) open(request *device.Request) error {
	errGone := errors.New("the device is no longer present")
	platforms, err := cl.GetPlatforms()
	if err != nil || request.Platform >= len(platforms) {
		return errGone
	}
	devices, err := platforms[request.Platform].GetDevices(cl.DeviceTypeAll)
	if err != nil || request.Device >= len(devices) {
		return errGone
	}
	s.device, s.programs = devices[request.Device], map[int]*cl.Program{}
	if s.context, err = cl.CreateContext([]*cl.Device{s.device}); err != nil {
		return failed("clCreateContext", err)
	}
	s.queue, err = s.context.CreateCommandQueue(s.device, cl.CommandQueueProfilingEnable)
	return failed("clCreateCommandQueue", err)
}

func (s *server) build(request *device.Request, response *device.Response) error {
	if s.queue == nil {
		if err := s.open(request); err != nil {
			return err
		}
	}
	if old := s.programs[request.Program]; old != nil {
		old.Release()
	}
	program, log, err := buildProgram(s.context, s.device, request.Source)
	s.programs[request.Program], response.Log = program, log
	if err != nil {
		return err
	}
	for _, name := range kernelNames(program) {
		response.Kernels = append(response.Kernels, s.inspect(program, name))
	}
	return nil
}

func (s *server) inspect(program *cl.Program, name string) device.Kernel {
	info := device.Kernel{Name: name}
	kernel, err := program.CreateKernel(name)
	if err != nil {
		info.Error = failed("clCreateKernel", err).Error()
		return info
	}
	defer kernel.Release()
	info.LocalMemory, info.PrivateMemory = kernelMemory(kernel, s.device)
	if info.Args, err = kernel.NumArgs(); err == nil {
		info.MaxWorkGroup, err = kernel.WorkGroupSize(s.device)
	}
	if err != nil {
		info.Error = failed("querying the kernel", err).Error()
	}
	return info
}
