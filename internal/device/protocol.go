// Package device builds and runs kernels on OpenCL devices. Drivers crash and hang, so all driver code runs in a child
// process, cllint-device, and its death is a result like any other.
package device

import (
	"slices"
	"time"
)

// Protocol is the first line that the child writes. It changes whenever the messages below do.
const Protocol = "cllint-device protocol 1\n"

// A Request is one message to the child, in gob encoding. With no Source and no Launch it asks for the platforms.
type Request struct {
	Platform, Device int // positions in the child's own list
	// Program names a slot. Source is built into it, and Launch runs what it holds.
	Program int
	Source  *Source
	Launch  *Launch
	// Marker is written to the child's output once the request is done, so that the parent knows when it has read it all.
	Marker string
}

// A Response answers one Request.
type Response struct {
	Platforms []Platform
	// Error is the call that failed and the driver's code.
	Error string
	// Faulted says that a launch was accepted and then failed, which leaves the queue dead.
	Faulted bool
	Log     string
	Kernels []Kernel
	Buffers []Buffer
	Elapsed time.Duration
}

// A Platform is one installed driver.
type Platform struct {
	Name, Version string
	Devices       []Info
	Error         string
}

// A Kind says what a device is, and so what may be launched on it.
type Kind string

// The kinds of device. Whatever is not plainly a CPU gets the care of a GPU.
const (
	GPU       Kind = "gpu"
	CPU       Kind = "cpu"
	Simulator Kind = "simulator"
)

// Info is what a driver says of a device.
type Info struct {
	Name     string `json:"name"`
	Platform string `json:"platform"`
	Kind     Kind   `json:"kind"`
	Vendor   string `json:"vendor"`
	Version  string `json:"version"`
	Driver   string `json:"driver"`
	// Extensions also lists the optional features of OpenCL C 3.0.
	Extensions []string `json:"extensions"`

	Images         bool   `json:"images"`
	ComputeUnits   int    `json:"compute_units"`
	MaxWorkGroup   int    `json:"max_work_group_size"`
	MaxWorkItems   [3]int `json:"max_work_item_sizes"`
	GlobalMemory   int64  `json:"global_memory"`
	MaxAllocation  int64  `json:"max_allocation"`
	LocalMemory    int64  `json:"local_memory"`
	ConstantMemory int64  `json:"constant_memory"`
	ConstantArgs   int    `json:"constant_args"`
	ParameterBytes int    `json:"parameter_bytes"`
}

// Has reports whether the device offers an extension or feature.
func (i *Info) Has(extension string) bool { return slices.Contains(i.Extensions, extension) }

// A Source is what the host hands to clCreateProgramWithSource and clBuildProgram.
type Source struct {
	Text    string
	Options string
	// CString passes Text without its length, so that it ends at the first NUL.
	CString bool
}

// A Kernel is what a driver says of a kernel that it has built.
type Kernel struct {
	Name string
	// Error says why the kernel could not be created, although its program was built.
	Error         string
	Args          int
	MaxWorkGroup  int
	LocalMemory   int64
	PrivateMemory int64
}

// A Launch is one run of a kernel.
type Launch struct {
	Kernel        string
	Global, Local []int
	Args          []Arg
	// Guard is the size of the zones before and after each __global buffer that catch stray writes; a multiple of 4 KiB.
	Guard int
	// Timings is the number of further runs, of which the fastest gives the time.
	Timings int
}

// An ArgKind says how an argument is passed.
type ArgKind uint8

// The kinds of argument.
const (
	Value ArgKind = iota
	GlobalBuffer
	ConstantBuffer
	LocalBuffer
	Image
	Sampler // nearest texel, clamped to the edge, with coordinates that are not normalised
)

// An Arg is one kernel argument.
type Arg struct {
	Kind ArgKind
	Data []byte // the value, or what a buffer or image holds at the start
	Size int    // of a LocalBuffer, in bytes
	// Output asks for the content of a buffer or image after the run.
	Output bool
	Shape  Shape // of an Image
}

// A Shape describes an image whose texels have four channels of 32 bits.
type Shape struct {
	Type    string // such as "image2d_t"
	Channel byte   // 'f', 'i' or 'u', after read_imagef, read_imagei and read_imageui
	// Size is the width, then the height, depth or number of layers as the type has them, then ones.
	Size [3]int
}

// A Buffer is the state of one argument after a run.
type Buffer struct {
	Data []byte // if it is an Output
	// Strayed says that the kernel wrote to a guard zone, first at StrayOffset bytes from the buffer's start.
	Strayed     bool
	StrayOffset int
}
