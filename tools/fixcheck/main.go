//go:build tools

// Fixcheck checks that --fix never breaks a kernel. It fixes a copy of the corpus, with no flags and then with each
// kernel's own, and asks clang about every accepted kernel that changed or includes a file that did.
//
//	go run -tags tools ./tools/fixcheck [-unsafe] [-damage] [-projects a,b] CORPUS
package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/internal/clang"
	"github.com/cllint/cllint/internal/corpus"
	"github.com/cllint/cllint/internal/fix"
	"github.com/cllint/cllint/rules"
)

var (
	unsafe   = flag.Bool("unsafe", false, "apply the unsafe fixes too")
	damage   = flag.Bool("damage", false, "first give each kernel faults that have fixes, since the corpus has few")
	projects = flag.String("projects", "", "only these folders of the corpus, apart by commas")
)

func main() {
	log.SetFlags(0)
	if flag.Parse(); flag.NArg() != 1 {
		log.Fatal("usage: fixcheck [flags] CORPUS")
	}
	for _, withFlags := range []bool{false, true} {
		if err := check(flag.Arg(0), withFlags); err != nil {
			log.Fatal(err)
		}
	}
}

func check(original string, withFlags bool) error {
	dir, err := os.MkdirTemp("", "fixcheck")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if err := os.CopyFS(dir, os.DirFS(original)); err != nil {
		return err
	}
	entries, err := corpus.Load(dir)
	if err != nil {
		return err
	}
	entries = slices.DeleteFunc(entries, func(e corpus.Entry) bool {
		return *projects != "" && !slices.Contains(strings.Split(*projects, ","), e.Project)
	})
	if *damage {
		if err := damageAll(entries); err != nil {
			return err
		}
	}
	outcome, err := plan(dir, entries, withFlags)
	if err != nil {
		return err
	}
	changed := map[string]bool{}
	for _, change := range outcome.Changes {
		if changed[change.Path] = true; err == nil {
			err = change.Write()
		}
	}
	if err != nil {
		return err
	}
	if again, err := plan(dir, entries, withFlags); err != nil {
		return err
	} else if len(again.Changes) > 0 {
		return fmt.Errorf("a second run changes %s", again.Changes[0].Path)
	}
	affected := affectedBy(changed, entries)
	err = compile(dir, affected)
	fmt.Printf("with flags: %-5t  %d findings fixed in %d files; clang accepts the %d kernels affected: %t\n",
		withFlags, outcome.Fixed(), len(changed), len(affected), err == nil)
	return err
}

// damageAll adds a byte order mark, a NUL and no-break spaces to each kernel, and turns some lanes into subscripts.
func damageAll(entries []corpus.Entry) error {
	lane := regexp.MustCompile(`\.s([0-9])\b`)
	for _, entry := range entries {
		text, err := os.ReadFile(entry.Path)
		if err != nil {
			return err
		}
		text = bytes.Replace(text, []byte("\n  "), []byte("\n\u00a0 "), 20)
		if entry.Project != "hashcat" { // its structs have members called s0
			text = lane.ReplaceAll(text, []byte("[$1]"))
		}
		if err := os.WriteFile(entry.Path, slices.Concat([]byte(source.BOM), text, []byte("\n\x00")), 0o666); err != nil {
			return err
		}
	}
	return nil
}

func plan(dir string, entries []corpus.Entry, withFlags bool) (*fix.Outcome, error) {
	settings, none := map[string]*analyzer.Settings{}, &analyzer.Settings{}
	for _, entry := range entries {
		if settings[entry.Path] = none; withFlags {
			settings[entry.Path] = entry.Settings
		}
	}
	var headers []string
	err := filepath.WalkDir(dir, func(path string, d os.DirEntry, err error) error {
		if err == nil && !d.IsDir() && settings[path] == nil && filepath.Base(path) != corpus.ListName {
			headers = append(headers, path)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	kernels, loader := slices.Sorted(maps.Keys(settings)), new(source.Loader)
	request := &driver.Request{
		Kernels: kernels, Headers: headers,
		Settings: func(path string) []*analyzer.Settings { return []*analyzer.Settings{cmp.Or(settings[path], none)} },
		Project:  func(string) ([]string, []string) { return kernels, headers },
	}
	return fix.Plan(context.Background(), fix.Job{
		Session: driver.NewSession(loader, rules.All()), Loader: loader, Request: request, Roots: []string{dir}, Unsafe: *unsafe,
	})
}

// affectedBy returns the kernels that read a changed file under their own flags.
func affectedBy(changed map[string]bool, entries []corpus.Entry) []corpus.Entry {
	session := driver.NewSession(new(source.Loader), nil)
	return slices.DeleteFunc(slices.Clone(entries), func(entry corpus.Entry) bool {
		unit, err := session.Load(&driver.Request{}, entry.Path, entry.Settings)
		return err == nil && !slices.ContainsFunc(unit.Map.Files(), func(file *preprocess.File) bool { return changed[file.Path] })
	})
}

func compile(dir string, entries []corpus.Entry) error {
	byFlags := map[*analyzer.Settings][]corpus.Entry{}
	for _, entry := range entries {
		byFlags[entry.Settings] = append(byFlags[entry.Settings], entry)
	}
	var errs []error
	for _, group := range byFlags {
		for batch := range slices.Chunk(group, 100) {
			args := slices.Clone(batch[0].Flags)
			for _, entry := range batch {
				args = append(args, entry.Name)
			}
			refusals, err := clang.Check(context.Background(), dir, args...)
			errs = append(errs, err)
			for _, refusal := range refusals {
				errs = append(errs, fmt.Errorf("%v", refusal))
			}
		}
	}
	return errors.Join(errs...)
}
