//go:build tools

// Plant measures how much of each corpus folder cllint understands with no flags. It counts the front end's findings and
// skipped statements, then plants a vector subscript after a random statement of each file and counts those found.
//
//	go run -tags tools ./tools/plant [-seed N] [-strip] [-v] CORPUS FOLDER...
package main

import (
	"context"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"math/rand/v2"
	"path/filepath"
	"slices"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/internal/discover"
	"github.com/cllint/cllint/rules"
)

const fault = " { float4 planted = (float4)(0.0f); planted[1] = 1.0f; }"

var (
	seed    = flag.Uint64("seed", 1, "chooses the statements")
	strip   = flag.Bool("strip", false, "first remove every #include, #define and typedef, as in a fragment")
	verbose = flag.Bool("v", false, "list each front-end finding and each fault that was missed")
)

func main() {
	flag.Parse()
	if flag.NArg() < 2 {
		log.Fatal("usage: plant [-seed N] [-strip] [-v] CORPUS FOLDER...")
	}
	fmt.Println("| Folder | Files | With a front-end finding | Statements skipped | Found anywhere | Found in a branch |\n|---|---|---|---|---|---|")
	for _, name := range flag.Args()[1:] {
		f, err := readFolder(filepath.Join(flag.Arg(0), name))
		if err != nil {
			log.Fatal(err)
		}
		faulty, skipped, statements := f.survey()
		fmt.Printf("| %s | %d | %d | %d of %d | %s | %s |\n", name, len(f.kernels), faulty, skipped, statements, f.plant(false), f.plant(true))
	}
}

// A folder is linted through overlays, so nothing on disk changes.
type folder struct {
	kernels, headers []string
	texts            map[string][]byte
}

func readFolder(dir string) (*folder, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	f := &folder{texts: map[string][]byte{}}
	return f, filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		file, err := new(source.Loader).Read(path)
		if err != nil {
			return err
		}
		if f.texts[path] = file.Text; *strip {
			f.texts[path] = stripped(preprocess.Scan(file))
		}
		if discover.IsKernel(path) {
			f.kernels = append(f.kernels, path)
		} else {
			f.headers = append(f.headers, path)
		}
		return nil
	})
}

func (f *folder) lint(changed map[string][]byte, names ...string) *driver.Result {
	loader := new(source.Loader)
	for _, texts := range []map[string][]byte{f.texts, changed} {
		for path, text := range texts {
			loader.SetOverlay(path, text)
		}
	}
	settings := []*analyzer.Settings{{Select: names}}
	result, err := driver.NewSession(loader, rules.All()).Lint(context.Background(), &driver.Request{
		Kernels: f.kernels, Headers: f.headers,
		Settings: func(string) []*analyzer.Settings { return settings },
		Project:  func(string) ([]string, []string) { return f.kernels, f.headers },
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, failure := range result.Failures {
		log.Printf("%s: %v", failure.Path, failure.Err)
	}
	return result
}

func (f *folder) survey() (faulty, skipped, statements int) {
	result := f.lint(nil, "syntax", "preprocessor", "type-error")
	paths := map[string]bool{}
	for _, finding := range result.Findings {
		if paths[finding.Span.File.Path] = true; *verbose {
			fmt.Printf("%s:%d: %s\n", finding.Span.File.Path, finding.Span.From().Line, finding.Message)
		}
	}
	for _, file := range result.Files {
		skipped, statements = skipped+file.SkippedStatements, statements+file.Statements
	}
	return len(paths), skipped, statements
}

// plant returns how many of the planted faults are found, of how many.
func (f *folder) plant(inBranch bool) string {
	random := rand.New(rand.NewPCG(*seed, 0))
	changed, planted := map[string][]byte{}, map[string]source.Span{}
	for _, path := range f.kernels {
		file := preprocess.Scan(&source.File{Path: path, Text: f.texts[path]})
		if places := statementEnds(file, inBranch); len(places) > 0 {
			at := places[random.IntN(len(places))]
			changed[path] = slices.Concat(file.Text[:at], []byte(fault), file.Text[at:])
			planted[path] = source.Span{File: file.File, Start: at, End: at + len(fault)}
		}
	}
	for _, finding := range f.lint(changed, "vector-subscript").Findings {
		if place, ok := planted[finding.Span.File.Path]; ok && place.Contains(finding.Span) {
			delete(planted, finding.Span.File.Path)
		}
	}
	for _, path := range f.kernels {
		if place, missed := planted[path]; missed && *verbose {
			fmt.Printf("%s:%d: missed\n", path, place.From().Line)
		}
	}
	return fmt.Sprintf("%d of %d", len(changed)-len(planted), len(changed))
}
