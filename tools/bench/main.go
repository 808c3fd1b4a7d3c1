//go:build tools

// Bench times cllint, with its defaults, beside other checkers on the same corpus files and flags. A peer gets two
// processes with many files each. Each figure is the median wall time of whole processes, run in turn.
//
//	go run -tags tools ./tools/bench [-cllint PATH] [-peers clang,clang-tidy,cppcheck] [-only TEXT] [-runs N] CORPUS
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/kballard/go-shellquote"

	"github.com/cllint/cllint/internal/corpus"
)

// A work is a file or a folder of the corpus.
type work struct {
	title, path string
	runs        int
}

var works = []work{
	{"darktable's atrous.cl", "darktable/atrous.cl", 41},
	{"darktable's basic.cl", "darktable/basic.cl", 31},
	{"one hashcat kernel", "hashcat/m00000_a0-optimized.cl", 15},
	{"darktable folder", "darktable", 9},
	{"piglit folder", "piglit", 3},
	{"hashcat folder", "hashcat", 1},
}

// peers gives each peer's command line for some files.
var peers = map[string]func(files, flags []string) []string{
	"clang": func(files, flags []string) []string {
		return slices.Concat([]string{"clang-22", "-x", "cl", "-fsyntax-only", "-w"}, flags, files)
	},
	"clang-tidy": func(files, flags []string) []string {
		return slices.Concat([]string{"clang-tidy-22", "--quiet", "--checks=-*,bugprone-*,altera-*"}, files, []string{"--", "-x", "cl", "-w"}, flags)
	},
	"cppcheck": func(files, flags []string) []string {
		flags = slices.DeleteFunc(slices.Clone(flags), func(flag string) bool { return strings.HasPrefix(flag, "-cl-") })
		return slices.Concat([]string{"cppcheck", "--quiet", "--language=c"}, flags, files)
	},
}

func main() {
	cllint := flag.String("cllint", "cllint", "the binary to time")
	names := flag.String("peers", "clang", "the checkers to time beside it")
	only := flag.String("only", "", "time only the work whose title holds this")
	runs := flag.Int("runs", 0, "how often to run each, in place of a number that suits the work")
	flag.Parse()
	entries, err := corpus.Load(flag.Arg(0))
	if err != nil {
		log.Fatal(err)
	}
	others := strings.FieldsFunc(*names, func(c rune) bool { return c == ',' })
	fmt.Printf("| Work | cllint | Peak memory | %s |\n|---|---|---|%s\n", strings.Join(others, " | "), strings.Repeat("---|", len(others)))
	for _, w := range works {
		if !strings.Contains(w.title, *only) {
			continue
		}
		files, flags := filesOf(entries, w.path)
		contenders := [][][]string{{{*cllint, "--format", "concise", "--build-options", shellquote.Join(flags...), w.path}}}
		for _, name := range others {
			if peers[name] == nil {
				log.Fatalf("there is no peer %q", name)
			}
			contenders = append(contenders, inTwo(files, func(half []string) []string { return peers[name](half, flags) }))
		}
		times, peak := race(flag.Arg(0), contenders, cmp.Or(*runs, w.runs))
		fmt.Printf("| %s | %s | %d MiB |", w.title, round(times[0]), peak>>10)
		for _, peer := range times[1:] {
			fmt.Printf(" %s (%.1fx) |", round(peer), peer.Seconds()/times[0].Seconds())
		}
		fmt.Println()
	}
}

// filesOf returns the accepted files at or under path, and the flags that most of them need.
func filesOf(entries []corpus.Entry, path string) (files, flags []string) {
	votes := map[string]int{}
	for _, entry := range entries {
		if entry.Name == path || entry.Project == path {
			files = append(files, entry.Name)
			if votes[shellquote.Join(entry.Flags...)]++; votes[shellquote.Join(entry.Flags...)] > votes[shellquote.Join(flags...)] {
				flags = entry.Flags
			}
		}
	}
	return files, flags
}

// inTwo deals files out to two commands.
func inTwo(files []string, command func([]string) []string) (commands [][]string) {
	var halves [2][]string
	for i, file := range files {
		halves[i%2] = append(halves[i%2], file)
	}
	for _, half := range halves[:min(len(files), 2)] {
		commands = append(commands, command(half))
	}
	return commands
}

// race returns each contender's median time, and the first one's peak memory in KiB.
func race(dir string, contenders [][][]string, runs int) (medians []time.Duration, peak int64) {
	times := make([][]time.Duration, len(contenders))
	for range runs {
		for i, lines := range contenders {
			var commands []*exec.Cmd
			start := time.Now()
			for _, line := range lines {
				command := exec.Command(line[0], line[1:]...)
				command.Dir = dir
				if err := command.Start(); err != nil {
					log.Fatal(err)
				}
				commands = append(commands, command)
			}
			for _, command := range commands {
				_ = command.Wait() // findings give a status of 1
				if i == 0 && command.ProcessState.ExitCode() > 1 {
					log.Fatalf("%s failed", command)
				} else if i == 0 {
					peak = max(peak, command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
				}
			}
			times[i] = append(times[i], time.Since(start))
		}
	}
	for _, list := range times {
		slices.Sort(list)
		medians = append(medians, list[len(list)/2])
	}
	return medians, peak
}

func round(d time.Duration) string {
	if d < time.Second {
		return fmt.Sprintf("%.1f ms", d.Seconds()*1000)
	}
	return fmt.Sprintf("%.2f s", d.Seconds())
}
