//go:build opencl

//nolint:gocritic // it takes the checks that cgo generates for mistakes
package main

// This file holds all the C: the calls that the binding lacks, and what keeps drivers away from the protocol.

/*
#cgo linux pkg-config: OpenCL
#cgo darwin LDFLAGS: -framework OpenCL
#define CL_TARGET_OPENCL_VERSION 120
#define CL_SILENCE_DEPRECATION
#ifdef __APPLE__
#include <OpenCL/cl.h>
#else
#include <CL/cl.h>
#endif
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

static int move_descriptor(int fd, int replacement) {
	int moved = fcntl(fd, F_DUPFD_CLOEXEC, 3);
	return moved < 0 || dup2(replacement, fd) < 0 ? -1 : moved;
}

static void die_by_signal(void) {
	const int fatal[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP};
	for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++)
		signal(fatal[i], SIG_DFL);
	struct rlimit no_core = {0, 0};
	setrlimit(RLIMIT_CORE, &no_core);
}
*/
import "C"

import (
	"bytes"
	"fmt"
	"os"
	"reflect"
	"strings"
	"unsafe"

	"github.com/jgillich/go-opencl/cl"

	"github.com/cllint/cllint/internal/device"
)

// claimPipes takes standard input and output for the protocol alone. What drivers and kernels print goes to standard error.
func claimPipes() (in, out *os.File, err error) {
	null, err := os.Open(os.DevNull)
	if err != nil {
		return nil, nil, err
	}
	defer null.Close()
	input, output := C.move_descriptor(0, C.int(null.Fd())), C.move_descriptor(1, 2)
	if input < 0 || output < 0 {
		return nil, nil, os.ErrInvalid
	}
	return os.NewFile(uintptr(input), "requests"), os.NewFile(uintptr(output), "responses"), nil
}

// dieBySignal lets a driver's crash end the process with its own signal, where Go would print a trace and exit with 2.
func dieBySignal() { C.die_by_signal() }

func flushOutput() { C.fflush(nil) }

// handle returns the address of the OpenCL handle that each of the binding's objects keeps in its first field.
func handle[H any](object any) *H {
	return (*H)(reflect.ValueOf(object).Elem().Field(0).Addr().UnsafePointer())
}

func check(call string, code C.cl_int) error {
	if code == C.CL_SUCCESS {
		return nil
	}
	return fmt.Errorf("%s: error %d", call, int(code))
}

// query returns the answer of a clGet...Info function however long it is, or nothing if the driver has none.
func query(get func(size C.size_t, value unsafe.Pointer, needed *C.size_t) C.cl_int) []byte {
	var size C.size_t
	if get(0, nil, &size) != C.CL_SUCCESS || size == 0 {
		return nil
	}
	value := make([]byte, size)
	if get(size, unsafe.Pointer(&value[0]), nil) != C.CL_SUCCESS {
		return nil
	}
	return value
}

func text(value []byte) string {
	value, _, _ = bytes.Cut(value, []byte{0})
	return strings.ToValidUTF8(string(value), "\uFFFD")
}

// extensions lists a device's extensions, which overflow the binding's buffer, and its OpenCL C features.
func extensions(d *cl.Device) []string {
	info := func(name C.cl_device_info) []byte {
		return query(func(size C.size_t, value unsafe.Pointer, needed *C.size_t) C.cl_int {
			return C.clGetDeviceInfo(*handle[C.cl_device_id](d), name, size, value, needed)
		})
	}
	names := strings.Fields(text(info(C.CL_DEVICE_EXTENSIONS)))
	// CL_DEVICE_OPENCL_C_FEATURES gives cl_name_version records: a version, then a name.
	const featuresQuery, versionSize, recordSize = 0x106F, 4, 68
	for records := info(featuresQuery); len(records) >= recordSize; records = records[recordSize:] {
		names = append(names, text(records[versionSize:recordSize]))
	}
	return names
}

// buildProgram passes the source with or without its length, and returns the log of a successful build too.
// The program is nil only if the driver would not take the source.
func buildProgram(context *cl.Context, d *cl.Device, source *device.Source) (program *cl.Program, log string, err error) {
	sourceText, options := C.CString(source.Text), C.CString(source.Options)
	defer C.free(unsafe.Pointer(sourceText))
	defer C.free(unsafe.Pointer(options))
	var length *C.size_t
	if !source.CString {
		length = new(C.size_t(len(source.Text)))
	}
	var code C.cl_int
	raw := C.clCreateProgramWithSource(*handle[C.cl_context](context), 1, &sourceText, length, &code)
	if err := check("clCreateProgramWithSource", code); err != nil {
		return nil, "", err
	}
	program = new(cl.Program)
	*handle[C.cl_program](program) = raw
	id := *handle[C.cl_device_id](d)
	code = C.clBuildProgram(raw, 1, &id, options, nil, nil)
	log = text(query(func(size C.size_t, value unsafe.Pointer, needed *C.size_t) C.cl_int {
		return C.clGetProgramBuildInfo(raw, id, C.CL_PROGRAM_BUILD_LOG, size, value, needed)
	}))
	return program, log, check("clBuildProgram", code)
}

func kernelNames(program *cl.Program) []string {
	// NVIDIA's driver crashes when asked for the names of no kernels.
	var count C.size_t
	if C.clGetProgramInfo(*handle[C.cl_program](program), C.CL_PROGRAM_NUM_KERNELS, C.sizeof_size_t, unsafe.Pointer(&count), nil); count == 0 {
		return nil
	}
	names := text(query(func(size C.size_t, value unsafe.Pointer, needed *C.size_t) C.cl_int {
		return C.clGetProgramInfo(*handle[C.cl_program](program), C.CL_PROGRAM_KERNEL_NAMES, size, value, needed)
	}))
	return strings.FieldsFunc(names, func(c rune) bool { return c == ';' })
}

// kernelMemory returns the bytes of local and private memory that the driver reports, or 0 where it reports none.
func kernelMemory(kernel *cl.Kernel, d *cl.Device) (local, private int64) {
	info := func(name C.cl_kernel_work_group_info) int64 {
		var size C.cl_ulong
		C.clGetKernelWorkGroupInfo(*handle[C.cl_kernel](kernel), *handle[C.cl_device_id](d), name, C.sizeof_cl_ulong, unsafe.Pointer(&size), nil)
		return int64(size)
	}
	return info(C.CL_KERNEL_LOCAL_MEM_SIZE), info(C.CL_KERNEL_PRIVATE_MEM_SIZE)
}

func subBuffer(parent *cl.MemObject, origin, size int) (*cl.MemObject, error) {
	region := C.cl_buffer_region{origin: C.size_t(origin), size: C.size_t(size)}
	var code C.cl_int
	part := new(cl.MemObject)
	*handle[C.cl_mem](part) = C.clCreateSubBuffer(*handle[C.cl_mem](parent), C.CL_MEM_READ_WRITE, C.CL_BUFFER_CREATE_TYPE_REGION, unsafe.Pointer(&region), &code)
	return part, check("clCreateSubBuffer", code)
}

// setSampler passes a new sampler to a kernel, and returns the function that releases it.
func setSampler(context *cl.Context, kernel *cl.Kernel, index int) (release func(), err error) {
	var code C.cl_int
	sampler := C.clCreateSampler(*handle[C.cl_context](context), C.CL_FALSE, C.CL_ADDRESS_CLAMP_TO_EDGE, C.CL_FILTER_NEAREST, &code)
	if err := check("clCreateSampler", code); err != nil {
		return func() {}, err
	}
	return func() { C.clReleaseSampler(sampler) }, kernel.SetArgUnsafe(index, int(unsafe.Sizeof(sampler)), unsafe.Pointer(&sampler))
}
