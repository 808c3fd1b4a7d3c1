package device

import "os"

// Process returns the worker's child, which must have started.
func (w *Worker) Process() *os.Process { return w.child.cmd.Process }
