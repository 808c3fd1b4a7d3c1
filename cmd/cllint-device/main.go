//go:build opencl

// Command cllint-device builds and runs OpenCL kernels for cllint, which starts it and survives its crashes.
package main

import (
	"encoding/gob"
	"fmt"
	"io"
	"os"
	"runtime"
	"syscall"

	"github.com/cllint/cllint/internal/device"
)

func main() {
	if input, err := os.Stdin.Stat(); err != nil || input.Mode()&os.ModeNamedPipe == 0 || len(os.Args) > 1 {
		fmt.Fprintln(os.Stderr, "cllint-device is started by cllint; run 'cllint devices' or 'cllint verify'")
		os.Exit(2)
	}
	if err := serve(); err != nil {
		fmt.Fprintln(os.Stderr, "cllint-device:", err)
		os.Exit(2)
	}
}

func serve() error {
	runtime.LockOSThread() // some drivers keep state for each thread
	in, out, err := claimPipes()
	if err != nil {
		return err
	}
	dieBySignal()
	if _, err := io.WriteString(out, device.Protocol); err != nil {
		return err
	}

	requests := make(chan *device.Request)
	go receive(in, requests)
	var s server
	encoder := gob.NewEncoder(out)
	for request := range requests {
		response := s.answer(request)
		flushOutput()
		if _, err := os.Stderr.WriteString(request.Marker); err != nil {
			return err
		}
		if err := encoder.Encode(response); err != nil {
			return err
		}
	}
	return nil
}

// receive keeps reading while the driver works, so that the process ends with its parent even inside an endless kernel.
func receive(in io.Reader, requests chan<- *device.Request) {
	decoder := gob.NewDecoder(in)
	for {
		request := new(device.Request)
		if decoder.Decode(request) != nil {
			_ = syscall.Kill(-os.Getpid(), syscall.SIGKILL) // its own group, with any linker that the driver started
			os.Exit(0)
		}
		requests <- request
	}
}
