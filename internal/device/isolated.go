package device

import "os/exec"

// RunIsolated runs a command that was made with a context, out of Ctrl-C's reach. When the context ends, whatever the
// command has started is killed with it.
func RunIsolated(cmd *exec.Cmd) error {
	isolate(cmd)
	cmd.Cancel = func() error {
		killGroup(cmd.Process)
		return nil
	}
	return cmd.Run()
}
