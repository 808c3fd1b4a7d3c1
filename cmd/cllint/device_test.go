//go:build linux

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/cllint/cllint/internal/device/devicetest"
)

// useDevices puts cllint-device on PATH and returns where it is.
func useDevices(t *testing.T) string {
	dir := t.TempDir()
	_, err := os.Stat("/etc/OpenCL/vendors/pocl.icd")
	devicetest.Need(t, err)
	_, err = exec.LookPath("oclgrind")
	devicetest.Need(t, err)
	devicetest.Need(t, devicetest.Build(dir))
	t.Setenv("PATH", os.Getenv("PATH")+":"+dir)
	return filepath.Join(dir, "cllint-device")
}

func TestDeviceScripts(t *testing.T) {
	useDevices(t)
	testscript.Run(t, testscript.Params{Dir: "testdata/device", Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": status}})
}

// running returns the /proc folders of the processes that run a program.
func running(program string) []string {
	dirs, _ := filepath.Glob("/proc/[0-9]*")
	return slices.DeleteFunc(dirs, func(dir string) bool {
		path, _ := os.Readlink(dir + "/exe")
		return path != program
	})
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !holds(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting until " + what)
		}
	}
}

func TestNoChildOutlivesVerify(t *testing.T) {
	program := useDevices(t)
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGKILL} {
		scratch := t.TempDir()
		cmd := exec.Command("cllint", "verify", "--all", "--device", "Oclgrind", "--timeout", "5m", "-")
		// The simulator logs the stray read, which shows that the endless loop has been reached.
		cmd.Stdin = strings.NewReader("kernel void k(volatile global int *a) { a[1] = a[-1]; for (;;) a[0]++; }")
		cmd.Env = append(os.Environ(), "TMPDIR="+scratch)
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = cmd.Process.Kill() })
		eventually(t, "the kernel runs", func() bool {
			logs, _ := filepath.Glob(scratch + "/*/*/oclgrind.log")
			return slices.ContainsFunc(logs, func(log string) bool {
				info, err := os.Stat(log)
				return err == nil && info.Size() > 0
			})
		})
		if len(running(program)) == 0 || cmd.Process.Signal(signal) != nil {
			t.Fatal("there is nothing to interrupt")
		}
		_ = cmd.Wait()
		eventually(t, "the children are gone", func() bool { return len(running(program)) == 0 })
		if left, _ := os.ReadDir(scratch); signal == syscall.SIGINT && (cmd.ProcessState.ExitCode() != 2 || len(left) > 0) {
			t.Errorf("Ctrl-C gave %v and left %v", cmd.ProcessState, left)
		}
	}
}
