//go:build tools

// Barriers measures how many barrier faults cllint finds. In each corpus file it deletes each barrier in turn, and
// then puts each under a test of the local id. Oclgrind runs every mutant on generated arguments, and those in which
// it sees a new race or divergence are linted. It needs Oclgrind, and cllint-device on PATH.
//
//	go run -tags tools ./tools/barriers [-most N] [-seed N] [-timeout D] [-v] CORPUS [FOLDER...]
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"slices"

	"github.com/cllint/cllint/internal/corpus"
	"github.com/cllint/cllint/internal/device"
)

var (
	most    = flag.Int("most", 60, "the most files with barriers to take from one folder")
	seed    = flag.Uint64("seed", 1, "chooses the files of a folder that has more")
	timeout = flag.Duration("timeout", device.DefaultTimeout, "the limit on one build or run")
	verbose = flag.Bool("v", false, "list the mutants on which cllint and Oclgrind disagree")
)

// A tally counts the mutants of one kind.
type tally struct {
	made, faulty int
	// found counts the faulty ones that cllint reports with the file's flags, and bare with no flags.
	found, bare int
	// unshown counts those that cllint reports although the run showed nothing.
	unshown int
}

func (t *tally) add(other tally) {
	*t = tally{t.made + other.made, t.faulty + other.faulty, t.found + other.found, t.bare + other.bare, t.unshown + other.unshown}
}

func main() {
	flag.Parse()
	if flag.NArg() < 1 {
		log.Fatal("usage: barriers [-most N] [-seed N] [-timeout D] [-v] CORPUS [FOLDER...]")
	}
	if err := run(context.Background(), flag.Arg(0), flag.Args()[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, dir string, folders []string) error {
	entries, err := corpus.Load(dir)
	if err != nil {
		return err
	}
	host, err := device.NewHost(*timeout)
	if err != nil {
		return err
	}
	defer host.Close()
	devices, _, err := host.Devices(ctx)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(devices, func(d *device.Device) bool { return d.Kind == device.Simulator })
	if i < 0 {
		return errors.New("there is no Oclgrind; on Debian and Ubuntu, run 'sudo apt install oclgrind'")
	}
	b := &bench{ctx: ctx, worker: host.Open(devices[i]), scratch: host.TempDir()}
	defer b.worker.Close()

	if len(folders) == 0 {
		for _, entry := range entries {
			folders = append(folders, entry.Project)
		}
		folders = slices.Compact(folders)
	}
	rand.New(rand.NewPCG(*seed, 0)).Shuffle(len(entries), func(i, j int) { entries[i], entries[j] = entries[j], entries[i] })
	fmt.Println("| Folder | Files | Mutation | Mutants | Faulty under Oclgrind | Found | Found with no flags | Reported, but not shown by the run |")
	fmt.Println("|---|---|---|---|---|---|---|---|")
	var all [mutations]tally
	allFiles := 0
	for _, folder := range folders {
		var sums [mutations]tally
		files := 0
		for _, entry := range entries {
			if entry.Project != folder || files == *most {
				continue
			}
			tallies, err := b.measure(entry)
			if err != nil {
				return fmt.Errorf("%s: %w", entry.Name, err)
			}
			for m, t := range tallies {
				sums[m].add(t)
				all[m].add(t)
			}
			files += min(tallies[deleted].made, 1)
		}
		allFiles += files
		printRows(folder, files, sums)
	}
	printRows("all", allFiles, all)
	return nil
}

func printRows(name string, files int, tallies [mutations]tally) {
	for m, t := range tallies {
		share := func(n int) string { return fmt.Sprintf("%d (%.0f%%)", n, 100*float64(n)/float64(max(t.faulty, 1))) }
		if files > 0 {
			fmt.Printf("| %s | %d | %s | %d | %d | %s | %s | %d |\n", name, files, mutation(m), t.made, t.faulty, share(t.found), share(t.bare), t.unshown)
		}
	}
}
