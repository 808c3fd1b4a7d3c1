//go:build opencl

package main

import (
	"bytes"
	"fmt"
	"slices"
	"time"
	"unsafe"

	"github.com/jgillich/go-opencl/cl"

	"github.com/cllint/cllint/internal/device"
)

// guardWord fills the guard zones. It is a small number, so that a kernel that reads one as an index or a count
// strays no further.
var guardWord = []byte{43, 0, 0, 0}

// A binding is the driver's side of one launch.
type binding struct {
	*server
	kernel   *cl.Kernel
	guard    []byte
	memory   []*cl.MemObject // for each argument, with its guard zones
	releases []func()
}

func (s *server) launch(program *cl.Program, launch *device.Launch, response *device.Response) error {
	kernel, err := program.CreateKernel(launch.Kernel)
	if err != nil {
		return failed("clCreateKernel", err)
	}
	b := &binding{s, kernel, bytes.Repeat(guardWord, launch.Guard/len(guardWord)), make([]*cl.MemObject, len(launch.Args)), []func(){kernel.Release}}
	defer func() {
		if response.Faulted {
			return // a dead queue may never give its objects back, and the parent replaces this process
		}
		for _, release := range slices.Backward(b.releases) {
			release()
		}
	}()
	for i := range launch.Args {
		if err := b.bind(i, &launch.Args[i]); err != nil {
			return fmt.Errorf("argument %d: %w", i+1, err)
		}
	}
	for round := range 1 + launch.Timings {
		event, err := s.queue.EnqueueNDRangeKernel(kernel, nil, launch.Global, launch.Local, nil)
		if err != nil {
			return failed("clEnqueueNDRangeKernel", err)
		}
		b.releases = append(b.releases, event.Release)
		elapsed, err := s.finish(event)
		if err == nil && round == 0 {
			response.Buffers, err = b.collect(launch.Args)
		}
		if err != nil {
			response.Faulted = true
			return err
		}
		if round == 0 || elapsed < response.Elapsed {
			response.Elapsed = elapsed
		}
	}
	return nil
}

func (s *server) finish(event *cl.Event) (time.Duration, error) {
	if err := s.queue.Finish(); err != nil {
		return 0, failed("clFinish", err)
	}
	if err := cl.WaitForEvents([]*cl.Event{event}); err != nil {
		return 0, failed("clWaitForEvents", err)
	}
	start, startErr := event.GetEventProfilingInfo(cl.ProfilingInfoCommandStart)
	end, endErr := event.GetEventProfilingInfo(cl.ProfilingInfoCommandEnd)
	if startErr != nil || endErr != nil {
		return 0, nil // the run stands without its time
	}
	return time.Duration(end - start), nil
}

// guardOf returns the zone on each side of an argument. Only a __global buffer has them: with them a __constant one
// could pass the device's limit.
func (b *binding) guardOf(arg *device.Arg) []byte {
	if arg.Kind == device.GlobalBuffer {
		return b.guard
	}
	return nil
}

func (b *binding) bind(index int, arg *device.Arg) error {
	switch arg.Kind {
	case device.Value:
		return failed("clSetKernelArg", b.kernel.SetArgUnsafe(index, len(arg.Data), unsafe.Pointer(unsafe.SliceData(arg.Data))))
	case device.LocalBuffer:
		return failed("clSetKernelArg", b.kernel.SetArgLocal(index, arg.Size))
	case device.Sampler:
		release, err := setSampler(b.context, b.kernel, index)
		b.releases = append(b.releases, release)
		return failed("passing a sampler", err)
	}
	memory, err := b.allocate(arg)
	if err != nil {
		return err
	}
	b.memory[index], b.releases = memory, append(b.releases, memory.Release)
	if guard := b.guardOf(arg); len(guard) > 0 {
		if memory, err = subBuffer(memory, len(guard), len(arg.Data)); err != nil {
			return err
		}
		b.releases = append(b.releases, memory.Release)
	}
	return failed("clSetKernelArg", b.kernel.SetArgBuffer(index, memory))
}

func (b *binding) allocate(arg *device.Arg) (*cl.MemObject, error) {
	const flags = cl.MemReadWrite | cl.MemCopyHostPtr
	if arg.Kind != device.Image {
		guard := b.guardOf(arg)
		memory, err := b.context.CreateBuffer(flags, slices.Concat(guard, arg.Data, guard))
		return memory, failed("clCreateBuffer", err)
	}
	format := cl.ImageFormat{ChannelOrder: cl.ChannelOrderRGBA, ChannelDataType: cl.ChannelDataTypeFloat}
	switch arg.Shape.Channel {
	case 'i':
		format.ChannelDataType = cl.ChannelDataTypeSignedInt32
	case 'u':
		format.ChannelDataType = cl.ChannelDataTypeUnsignedInt32
	}
	size := arg.Shape.Size
	shape := cl.ImageDescription{Width: size[0]}
	switch arg.Shape.Type {
	case "image1d_t":
		shape.Type = cl.MemObjectTypeImage1D
	case "image1d_array_t":
		shape.Type, shape.ArraySize = cl.MemObjectTypeImage1DArray, size[1]
	case "image2d_t":
		shape.Type, shape.Height = cl.MemObjectTypeImage2D, size[1]
	case "image2d_array_t":
		shape.Type, shape.Height, shape.ArraySize = cl.MemObjectTypeImage2DArray, size[1], size[2]
	case "image3d_t":
		shape.Type, shape.Height, shape.Depth = cl.MemObjectTypeImage3D, size[1], size[2]
	}
	memory, err := b.context.CreateImage(flags, format, shape, arg.Data)
	return memory, failed("clCreateImage", err)
}

// collect reads back the outputs and checks the guard zones.
func (b *binding) collect(args []device.Arg) ([]device.Buffer, error) {
	buffers := make([]device.Buffer, len(args))
	for i := range args {
		arg, guard := &args[i], b.guardOf(&args[i])
		if !arg.Output && len(guard) == 0 {
			continue
		}
		data := make([]byte, len(arg.Data)+2*len(guard))
		var event *cl.Event
		var err error
		if arg.Kind == device.Image {
			event, err = b.queue.EnqueueReadImage(b.memory[i], true, [3]int{}, arg.Shape.Size, 0, 0, data, nil)
		} else {
			event, err = b.queue.EnqueueReadBuffer(b.memory[i], true, 0, len(data), unsafe.Pointer(&data[0]), nil)
		}
		if err != nil {
			return nil, failed("reading the results", err)
		}
		event.Release()
		for _, start := range []int{0, len(guard) + len(arg.Data)} {
			if zone := data[start : start+len(guard)]; !buffers[i].Strayed && !bytes.Equal(zone, guard) {
				at := 0
				for zone[at] == guard[at] {
					at++
				}
				buffers[i].Strayed, buffers[i].StrayOffset = true, start+at-len(guard)
			}
		}
		if arg.Output {
			buffers[i].Data = data[len(guard) : len(guard)+len(arg.Data)]
		}
	}
	return buffers, nil
}
