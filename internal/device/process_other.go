//go:build !unix

package device

import (
	"os"
	"os/exec"
)

func isolate(*exec.Cmd) {}

func killGroup(process *os.Process) {
	_ = process.Kill() // it may be gone already
}

func describeExit(state *os.ProcessState) string { return state.String() }
