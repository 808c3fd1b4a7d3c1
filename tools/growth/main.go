//go:build tools

// Growth runs cllint on generated files that grow in one direction each. Below the limits, ten times the input must
// cost about ten times as much. Past them, cllint must refuse within seconds and say why. It runs on Linux.
//
//	go run -tags tools ./tools/growth -cllint PROGRAM [-run REGEXP] [-- FLAGS FOR CLLINT]
package main

import (
	"bytes"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/cllint/cllint/internal/robust"
)

const (
	maxMiB = 2048
	// maxRatio allows for caches and the collector. Quadratic growth gives a hundred.
	maxRatio = 20
	// noise is the least time by which a ratio is judged.
	noise      = 20 * time.Millisecond
	maxRefusal = 5 * time.Second
)

var (
	cllint  = flag.String("cllint", "cllint", "the program to measure")
	pattern = flag.String("run", "", "measure only the shapes that match")
	seconds = flag.Int("seconds", 20, "the processor time after which a run is stopped")
	shrink  = flag.Int("shrink", 1, "divide the sizes below the limits by this")
	keep    = flag.String("keep", "", "a folder in which to leave the files")
)

type run struct {
	cpu    time.Duration
	mib    int64
	bytes  int
	status int
	stderr string
}

func main() {
	log.SetFlags(0)
	flag.Parse()
	wanted, err := regexp.Compile(*pattern)
	if err != nil {
		log.Fatal(err)
	}
	failed := false
	verdict := func(ok bool, r run) string {
		if failed = failed || !ok; ok {
			return "ok"
		}
		return fmt.Sprintf("FAIL (status %d) %.150s", r.status, strings.ReplaceAll(r.stderr, "\n", " "))
	}
	for _, shape := range robust.Large() {
		if size := shape.Size / *shrink; wanted.MatchString(shape.Name) {
			small, large := measure(shape, size/10), measure(shape, size)
			ratio := float64(large.cpu) / float64(max(small.cpu, noise))
			ok := (large.status == 0 || large.status == 1) && ratio <= maxRatio && large.mib < maxMiB
			fmt.Printf("%-24s %s %5.1fx the time of a tenth  %s\n", shape.Name, large, ratio, verdict(ok, large))
		}
	}
	for _, shape := range robust.Excessive() {
		if wanted.MatchString(shape.Name) {
			r := measure(shape, shape.Size)
			named := r.status == 2 && strings.Contains(r.stderr, robust.Main) && strings.Contains(r.stderr, "limit of")
			fmt.Printf("%-24s %s past a limit  %s\n", shape.Name, r, verdict(named && r.cpu < maxRefusal && r.mib < maxMiB, r))
		}
	}
	if failed {
		os.Exit(1)
	}
}

func (r run) String() string {
	return fmt.Sprintf("%6.1f MB %6.2f s %5d MiB", float64(r.bytes)/1e6, r.cpu.Seconds(), r.mib)
}

func measure(shape robust.Shape, n int) (r run) {
	dir, err := os.MkdirTemp("", "growth")
	defer os.RemoveAll(dir)
	if *keep != "" {
		dir = filepath.Join(*keep, fmt.Sprint(shape.Name, "-", n))
		err = os.MkdirAll(dir, 0o700)
	}
	files := shape.Make(n)
	if err == nil {
		err = files.Write(dir)
	}
	if err != nil {
		log.Panic(err)
	}
	for _, text := range files {
		r.bytes += len(text)
	}
	// The shell bounds what a runaway can take from the machine.
	bounded := fmt.Sprintf(`ulimit -t %d -d %d && exec "$@"`, *seconds, 2*maxMiB<<10)
	cmd := exec.Command("bash", slices.Concat([]string{"-c", bounded, "bash", *cllint}, flag.Args(), []string{filepath.Join(dir, robust.Main)})...)
	var stderr bytes.Buffer
	if cmd.Stderr = &stderr; cmd.Run() != nil && cmd.ProcessState == nil {
		log.Panic("cannot run bash")
	}
	state := cmd.ProcessState
	r.cpu, r.mib = state.UserTime()+state.SystemTime(), state.SysUsage().(*syscall.Rusage).Maxrss>>10
	r.status, r.stderr = state.ExitCode(), strings.ReplaceAll(stderr.String(), dir, "")
	return r
}
