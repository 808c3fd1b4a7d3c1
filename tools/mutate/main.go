//go:build tools

// Mutate makes one small change to each of many real kernels, and compares cllint's verdict on them with clang's.
//
//	go run -tags tools ./tools/mutate [-n 2000] [-seed 1] CORPUS
//
// cllint runs with --strict and all default rules, and any finding of error severity counts as a refusal.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/internal/corpus"
)

var (
	count    = flag.Int("n", 2000, "how many programs to make")
	seed     = flag.Uint64("seed", 1, "the seed of the changes")
	projects = flag.String("projects", "piglit,darktable,silx,pyfai,pyopencl", "the corpus folders to take kernels from")
	keep     = flag.String("keep", "", "a folder in which to leave the programs")
)

// A mutant is a kernel with one change.
type mutant struct {
	origin       *corpus.Entry
	path, change string
}

func main() {
	log.SetFlags(0)
	if flag.Parse(); flag.NArg() != 1 {
		log.Fatal("usage: mutate [flags] CORPUS")
	}
	if err := run(flag.Arg(0)); err != nil {
		log.Fatal(err)
	}
}

func run(corpusDir string) error {
	entries, err := corpus.Load(corpusDir)
	if err != nil {
		return err
	}
	entries = slices.DeleteFunc(entries, func(e corpus.Entry) bool { return !slices.Contains(strings.Split(*projects, ","), e.Project) })
	if len(entries) == 0 {
		return errors.New("the corpus has no kernels in those folders")
	}
	dir, err := os.MkdirTemp(*keep, "mutants")
	if err == nil {
		dir, err = filepath.Abs(dir)
	}
	if err != nil {
		return err
	}
	if *keep == "" {
		defer os.RemoveAll(dir)
	}
	mutants, err := makeMutants(entries, dir)
	if err != nil {
		return err
	}
	for _, std := range []target.Version{target.CL12, target.CL20} {
		err = errors.Join(err, compare(corpusDir, mutants, std))
	}
	return err
}

// makeMutants gives each project a share that grows slower than its number of files, so that none drowns the others.
func makeMutants(entries []corpus.Entry, dir string) (mutants []mutant, err error) {
	files := map[string]int{}
	for _, e := range entries {
		files[e.Project]++
	}
	r := rand.New(rand.NewPCG(*seed, 0))
	for len(mutants) < *count {
		entry := &entries[r.IntN(len(entries))]
		if chance := r.Float64(); chance*chance*float64(files[entry.Project]) > 8 {
			continue
		}
		text, err := os.ReadFile(entry.Path)
		if err != nil {
			return nil, err
		}
		changed, change := mutate(r, &source.File{Path: entry.Path, Text: text})
		if changed == nil {
			continue
		}
		m := mutant{entry, filepath.Join(dir, fmt.Sprintf("%d-%s", len(mutants), filepath.Base(entry.Path))), change}
		if err := os.WriteFile(m.path, changed, 0o644); err != nil {
			return nil, err
		}
		mutants = append(mutants, m)
	}
	return mutants, nil
}

// mutate returns the changed text and a description of the change, or nil if the chosen kind found no site.
func mutate(r *rand.Rand, file *source.File) ([]byte, string) {
	scanned := preprocess.Scan(file)
	var sites []site
	directive := false
	for _, t := range scanned.Tokens {
		if t.Flags&token.LineStart != 0 {
			directive = t.Kind == token.Hash
		}
		if t.IsValid() && !directive {
			span := scanned.TokenSpan(t.Pos.Offset)
			sites = append(sites, site{t, span.Start, span.End})
		}
	}
	kind := mutators[r.IntN(len(mutators))]
	for _, i := range r.Perm(len(sites)) {
		if e, ok := kind.apply(r, sites, i); ok {
			span := source.Span{File: file, Start: sites[e.first].start, End: sites[e.last].end}
			if span.Text() != e.text {
				return slices.Concat(file.Text[:span.Start], []byte(" "+e.text+" "), file.Text[span.End:]),
					fmt.Sprintf("%s, line %d: %q to %q", kind.name, span.From().Line, span.Text(), e.text)
			}
		}
	}
	return nil, ""
}
