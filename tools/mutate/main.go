//go:build tools

// Mutate makes one small change to each of many real kernels, and compares cllint's verdict on them with clang's.
//
//	go run -tags tools ./tools/mutate [-n 2000] [-seed 1] CORPUS
//
// cllint runs with --strict and all default rules, and any finding of error severity counts as a refusal.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/internal/clang"
	"github.com/cllint/cllint/internal/corpus"
	"github.com/cllint/cllint/rules"
)

const requiredAgreement = 99.0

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

func compare(corpusDir string, mutants []mutant, std target.Version) error {
	groups := map[string][]mutant{} // by options
	for _, m := range mutants {
		options := slices.DeleteFunc(slices.Clone(m.origin.Flags), func(f string) bool { return strings.HasPrefix(f, "-cl-std=") })
		options = append(options, "-cl-std="+std.String(), "-I"+filepath.Dir(m.origin.Path))
		key := strings.Join(options, "\n")
		groups[key] = append(groups[key], m)
	}
	var refused, missed, invented int
	for _, key := range slices.Sorted(maps.Keys(groups)) {
		options := strings.Split(key, "\n")
		theirs, err := clangVerdicts(corpusDir, options, groups[key])
		if err != nil {
			return err
		}
		ours, err := cllintVerdicts(corpusDir, options, groups[key])
		if err != nil {
			return err
		}
		for i, m := range groups[key] {
			if theirs[i] != "" {
				refused++
			}
			if theirs[i] != "" && ours[i] == "" {
				missed++
				fmt.Printf("%v %s (%s)\n\tonly clang: %s\n", std, filepath.Base(m.path), m.change, theirs[i])
			} else if theirs[i] == "" && ours[i] != "" {
				invented++
				fmt.Printf("%v %s (%s)\n\tonly cllint: %s\n", std, filepath.Base(m.path), m.change, ours[i])
			}
		}
	}
	agreement := 100 * float64(len(mutants)-missed-invented) / float64(len(mutants))
	fmt.Printf("%v: %d programs, of which clang refuses %d; only clang refuses %d, only cllint %d: %.2f%% agree\n",
		std, len(mutants), refused, missed, invented, agreement)
	if agreement < requiredAgreement {
		return fmt.Errorf("under %v less than %v%% agree", std, requiredAgreement)
	}
	return nil
}

// clangVerdicts returns the first error in each program, or nothing where it is accepted. An error in a header cannot be
// traced to its program in a batch, so such a batch is split.
func clangVerdicts(dir string, options []string, mutants []mutant) ([]string, error) {
	args, verdicts := slices.Clone(options), make([]string, len(mutants))
	for _, m := range mutants {
		args = append(args, m.path)
	}
	refusals, err := clang.Check(context.Background(), dir, args...)
	if err != nil && len(mutants) == 1 {
		return nil, err
	}
	traced := err == nil
	for _, refusal := range slices.Backward(refusals) {
		i := slices.IndexFunc(mutants, func(m mutant) bool { return m.path == refusal.Path || len(mutants) == 1 })
		if traced = traced && i >= 0; traced {
			verdicts[i] = fmt.Sprintf("line %d: %s", refusal.Line, refusal.Message)
		}
	}
	if traced {
		return verdicts, nil
	}
	first, err := clangVerdicts(dir, options, mutants[:len(mutants)/2])
	if err != nil {
		return nil, err
	}
	second, err := clangVerdicts(dir, options, mutants[len(mutants)/2:])
	return append(first, second...), err
}

func cllintVerdicts(dir string, options []string, mutants []mutant) ([]string, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	settings := &analyzer.Settings{Strict: true}
	if err := settings.AddBuildOptions(options, dir); err != nil {
		return nil, err
	}
	session, verdicts := driver.NewSession(new(source.Loader), rules.All()), make([]string, len(mutants))
	for i, m := range mutants {
		result, err := session.Lint(context.Background(), &driver.Request{
			Kernels: []string{m.path}, Settings: func(string) []*analyzer.Settings { return []*analyzer.Settings{settings} },
		})
		if err != nil {
			return nil, err
		}
		if len(result.Failures) > 0 {
			return nil, fmt.Errorf("%s (%s): %w", m.origin.Name, m.change, result.Failures[0].Err)
		}
		for _, f := range slices.Backward(result.Findings) {
			if f.Severity == analyzer.Error {
				verdicts[i] = fmt.Sprintf("line %d: %s [%s]", f.Span.From().Line, f.Message, f.Rule.Name)
			}
		}
		session.Invalidate(m.path)
	}
	return verdicts, nil
}
