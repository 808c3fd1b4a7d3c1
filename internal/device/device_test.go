//go:build unix

package device_test

import (
	"context"
	"encoding/binary"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/cllint/cllint/internal/device"
	"github.com/cllint/cllint/internal/device/devicetest"
)

func TestMain(m *testing.M) { devicetest.Main(m) }

var kernels = device.Source{Options: "-cl-opt-disable", Text: `
kernel void count(global int *a) { a[get_global_id(0)] = get_global_id(0); }
kernel void stray(global int *a) { a[17] = 7; }
kernel void crash(global int *a) { a[1L << 43] = 1; }
kernel void endless(volatile global int *a) { while (a[0] == 0) a[1]++; }
kernel void chatter(global int *a) { for (int i = 0; i < 500; i++) printf("Invalid read {\"findings\": %d}\n", i); }
kernel void race(global int *a) {
    a[0] = get_global_id(0); }`}

func open(t *testing.T, label string, timeout time.Duration) *device.Worker {
	host := devicetest.Host(t, timeout)
	worker := host.Open(devicetest.Device(t, host, label))
	t.Cleanup(worker.Close)
	return worker
}

func launchOf(kernel string) *device.Launch {
	buffer := device.Arg{Kind: device.GlobalBuffer, Data: make([]byte, 64), Output: true}
	return &device.Launch{Kernel: kernel, Global: []int{16}, Local: []int{8}, Guard: 4096, Args: []device.Arg{buffer}}
}

func run(t *testing.T, worker *device.Worker, kernel string) *device.Run {
	t.Helper()
	result, err := worker.Run(t.Context(), kernels, launchOf(kernel))
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func wantWorking(t *testing.T, worker *device.Worker) {
	t.Helper()
	if result := run(t, worker, "count"); !result.OK() || binary.NativeEndian.Uint32(result.Buffers[0].Data[60:]) != 15 {
		t.Fatalf("a sound kernel gave %+v", result)
	}
}

func wantGone(t *testing.T, process *os.Process) {
	t.Helper()
	if err := syscall.Kill(process.Pid, 0); !errors.Is(err, syscall.ESRCH) {
		t.Errorf("the child is still there: %v", err)
	}
}

func TestFailuresAreResults(t *testing.T) {
	worker := open(t, "PoCL", time.Minute)
	wantWorking(t, worker)

	build, err := worker.Build(t.Context(), device.Source{Text: "kernel void k() {\n  nothing;\n}"})
	if err != nil || build.Status != device.Refused || !strings.Contains(build.Log, ":2:3:") {
		t.Errorf("a refused build gave %+v, %v", build, err)
	}
	if result := run(t, worker, "chatter"); !result.OK() || !strings.HasSuffix(result.Output, "499}\n") || len(result.Output) > 70_000 {
		t.Errorf("a kernel that prints gave %v and %d bytes", result.Outcome, len(result.Output))
	}
	if result := run(t, worker, "crash"); result.Status != device.Crashed || result.Cause != "SIGSEGV" {
		t.Errorf("a crash at launch gave %+v", result.Outcome)
	}
	if result := run(t, worker, "stray"); !result.OK() || !result.Buffers[0].Strayed || result.Buffers[0].StrayOffset != 68 {
		t.Errorf("a stray write gave %+v", result)
	}
}

func TestEndlessKernelIsKilled(t *testing.T) {
	host := devicetest.Host(t, time.Minute)
	worker := open(t, "Oclgrind", devicetest.ShortLimit(t, host, devicetest.Device(t, host, "Oclgrind")))
	wantWorking(t, worker)
	process := worker.Process()
	if result := run(t, worker, "endless"); result.Status != device.TimedOut || result.Unbuilt {
		t.Errorf("got %+v", result.Outcome)
	}
	wantGone(t, process)

	wantWorking(t, worker)
	process = worker.Process()
	ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	if _, err := worker.Run(ctx, kernels, launchOf("endless")); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("cancelling gave %v", err)
	}
	wantGone(t, process)
}

func TestChildKilledMidBuild(t *testing.T) {
	worker := open(t, "PoCL", time.Minute)
	wantWorking(t, worker)
	// The compiler blocks on this header until it has a writer, and opening it here waits for the compiler.
	header, process := filepath.Join(t.TempDir(), "pipe.h"), worker.Process()
	if err := syscall.Mkfifo(header, 0o600); err != nil {
		t.Fatal(err)
	}
	go func() {
		if pipe, err := os.OpenFile(header, os.O_WRONLY, 0); err == nil {
			_ = process.Kill()
			pipe.Close()
		}
	}()
	build, err := worker.Build(t.Context(), device.Source{Text: `#include "` + header + `"`})
	if err != nil || build.Status != device.Crashed || build.Cause != "SIGKILL" {
		t.Errorf("got %+v, %v", build, err)
	}
	wantWorking(t, worker)
}

func TestSourceWithNUL(t *testing.T) {
	worker := open(t, "Oclgrind", time.Minute)
	for cString, want := range map[bool]int{true: 1, false: 2} {
		build, err := worker.Build(t.Context(), device.Source{Text: "kernel void a() {}\n\x00\nkernel void b() {}", CString: cString})
		if err != nil || len(build.Kernels) != want {
			t.Errorf("as a C string: %v; got %+v, %v", cString, build, err)
		}
	}
}

func TestSimulatorReports(t *testing.T) {
	worker := open(t, "Oclgrind", time.Minute)
	if reports := run(t, worker, "chatter").Reports; len(reports) > 0 {
		t.Errorf("printed text passed for reports: %+v", reports)
	}
	reports := run(t, worker, "race").Reports
	place := device.Place{File: "input.cl", Line: 8, Column: 10}
	if len(reports) != 1 || reports[0].Fault != device.Race || !slices.Equal(reports[0].Places, []device.Place{place, place}) {
		t.Errorf("a race gave %+v", reports)
	}
	reports = run(t, worker, "stray").Reports
	if !slices.ContainsFunc(reports, func(r device.Report) bool { return r.Fault == device.InvalidAccess && r.Offset == 68 }) {
		t.Errorf("a stray write gave %+v", reports)
	}
}

func TestBrokenDriversHideNoOther(t *testing.T) {
	host, dir := devicetest.Host(t, time.Minute), t.TempDir()
	pocl, err := os.ReadFile("/etc/OpenCL/vendors/pocl.icd")
	devicetest.Need(t, err)
	crasher := filepath.Join(dir, "crash.so")
	compile := exec.Command("cc", "-shared", "-fPIC", "-o", crasher, "-xc", "-")
	compile.Stdin = strings.NewReader("void abort(void); __attribute__((constructor)) static void start(void) { abort(); }")
	devicetest.Need(t, compile.Run())
	for name, library := range map[string]string{"crash.icd": crasher, "gone.icd": filepath.Join(dir, "gone.so"), "pocl.icd": string(pocl)} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(library), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("OCL_ICD_VENDORS", dir)
	devices, problems, err := host.Devices(t.Context())
	if err != nil || len(devices) != 1 || devices[0].Label() != "PoCL" {
		t.Errorf("got devices %v, %v", devices, err)
	}
	if len(problems) != 2 || !strings.Contains(problems[0].Cause, "SIGABRT") || !strings.Contains(problems[1].Cause, "gone.so") {
		t.Errorf("got problems %v", problems)
	}
}

func TestUnusablePrograms(t *testing.T) {
	for script, want := range map[string]string{
		"echo 'cllint-device: error while loading shared libraries: libOpenCL.so.1: no such file' >&2; exit 127": "ocl-icd-libopencl1",
		"echo 'cllint-device protocol 0'; read line":                                                             "another release",
	} {
		dir := t.TempDir()
		t.Setenv("PATH", dir)
		if _, err := device.NewHost(0); !errors.Is(err, device.ErrNoProgram) {
			t.Errorf("with no program, got %v", err)
		}
		if err := os.WriteFile(filepath.Join(dir, "cllint-device"), []byte("#!/bin/sh\n"+script), 0o700); err != nil {
			t.Fatal(err)
		}
		host, err := device.NewHost(0)
		if err != nil {
			t.Fatal(err)
		}
		if _, _, err := host.Devices(t.Context()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		host.Close()
	}
}
