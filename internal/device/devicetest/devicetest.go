// Package devicetest gives tests real devices: PoCL and the simulator, never a GPU.
package devicetest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/cllint/cllint/internal/device"
)

var (
	programDir string
	// install builds cllint-device and puts it on PATH.
	install = sync.OnceValue(func() (err error) {
		if programDir, err = os.MkdirTemp("", "cllint-test"); err != nil {
			return err
		}
		if err := Build(programDir); err != nil {
			return err
		}
		return os.Setenv("PATH", programDir+string(filepath.ListSeparator)+os.Getenv("PATH"))
	})
)

// Build puts cllint-device in a folder.
func Build(dir string) error {
	build := exec.Command("go", "build", "-tags", "opencl", "-o", dir, "github.com/cllint/cllint/cmd/cllint-device")
	if output, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("cllint-device does not build: %w\n%s", err, output)
	}
	return nil
}

// Main runs a package's tests and removes the program that they built. Call it from TestMain.
func Main(m *testing.M) {
	m.Run()
	if programDir != "" {
		os.RemoveAll(programDir)
	}
}

// Need skips the test if err is not nil, or fails it under CLLINT_REQUIRE_TOOLS=1.
func Need(t testing.TB, err error) {
	t.Helper()
	if err != nil && os.Getenv("CLLINT_REQUIRE_TOOLS") == "1" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip(err)
	}
}

// Host returns a host whose builds and runs are limited to timeout. It is closed with the test.
func Host(t testing.TB, timeout time.Duration) *device.Host {
	t.Helper()
	Need(t, install())
	host, err := device.NewHost(timeout)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { host.Close() })
	return host
}

// ShortLimit returns a time limit for tests of endless kernels: a few times what a trivial build takes just now.
func ShortLimit(t testing.TB, host *device.Host, d *device.Device) time.Duration {
	t.Helper()
	worker, start := host.Open(d), time.Now()
	defer worker.Close()
	if _, err := worker.Build(t.Context(), device.Source{Text: "kernel void k() {}"}); err != nil {
		t.Fatal(err)
	}
	return 2*time.Second + 4*time.Since(start)
}

// Device returns the device of that label, "PoCL" or "Oclgrind".
func Device(t testing.TB, host *device.Host, label string) *device.Device {
	t.Helper()
	devices, _, err := host.Devices(t.Context())
	Need(t, err)
	for _, d := range devices {
		if d.Label() == label && d.Kind != device.GPU {
			return d
		}
	}
	Need(t, fmt.Errorf("%s is not installed", label))
	return nil
}
