//go:build tools

package main

import (
	"context"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/internal/clang"
	"github.com/cllint/cllint/rules"
)

const requiredAgreement = 99.0

// An outcome says how the two verdicts on one program compare.
type outcome int

const (
	bothAccept outcome = iota
	bothRefuse
	deliberate
	onlyClang
	onlyCllint
	outcomes
)

func compare(corpusDir string, mutants []mutant, std target.Version) error {
	results, details := make([]outcome, len(mutants)), make([]string, len(mutants))
	group, ctx := errgroup.WithContext(context.Background())
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, m := range mutants {
		group.Go(func() (err error) {
			if results[i], details[i], err = judge(ctx, corpusDir, m, std); err != nil {
				return fmt.Errorf("%s (%s): %w", m.origin.Name, m.change, err)
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	var counts [outcomes]int
	for i, result := range results {
		if counts[result]++; details[i] != "" {
			fmt.Printf("%v %s (%s)\n\t%s\n", std, filepath.Base(mutants[i].path), mutants[i].change, details[i])
		}
	}
	agreed := float64(counts[bothAccept] + counts[bothRefuse])
	apart := 100 * agreed / float64(len(mutants)-counts[deliberate])
	fmt.Printf("%v: both accept %d, both refuse %d, deliberate differences %d, only clang refuses %d, only cllint %d; "+
		"%.2f%% of all agree, and %.2f%% apart from the deliberate\n", std, counts[bothAccept], counts[bothRefuse],
		counts[deliberate], counts[onlyClang], counts[onlyCllint], 100*agreed/float64(len(mutants)), apart)
	if apart < requiredAgreement {
		return fmt.Errorf("under %v less than %v%% agree", std, requiredAgreement)
	}
	return nil
}

// judge compares the verdicts on one program, and describes a difference.
func judge(ctx context.Context, dir string, m mutant, std target.Version) (outcome, string, error) {
	options := slices.DeleteFunc(slices.Clone(m.origin.Flags), func(f string) bool { return strings.HasPrefix(f, "-cl-std=") })
	options = append(options, "-cl-std="+std.String(), "-I"+filepath.Dir(m.origin.Path))
	refusals, err := clang.Check(ctx, dir, append(options, "-D__IMAGE_SUPPORT__", m.path)...) // as a driver defines it
	if err != nil {
		return 0, "", err
	}
	findings, err := lint(ctx, dir, options, m.path)
	if err != nil {
		return 0, "", err
	}
	errors := slices.DeleteFunc(slices.Clone(findings), func(f driver.Finding) bool { return f.Severity != analyzer.Error })
	switch {
	case len(refusals) == 0 && len(errors) == 0:
		return bothAccept, "", nil
	case len(refusals) > 0 && len(errors) > 0:
		return bothRefuse, "", nil
	case len(errors) > 0:
		if i := slices.IndexFunc(errors, func(f driver.Finding) bool { return f.Rule.Group != analyzer.Flow }); i >= 0 {
			return onlyCllint, "only cllint: " + describe(errors[i]), nil
		}
		return deliberate, "deliberate, as it is undefined when run: " + describe(errors[0]), nil
	}
	first := refusals[0]
	for _, f := range findings {
		if f.Rule.Group == analyzer.Vendor && touches(f, first) {
			return deliberate, fmt.Sprintf("deliberate, as some vendors accept it: %s; clang: %s", describe(f), first.Message), nil
		}
	}
	return onlyClang, fmt.Sprintf("only clang: line %d: %s", first.Line, first.Message), nil
}

func describe(f driver.Finding) string {
	return fmt.Sprintf("line %d: %s [%s]", f.Span.From().Line, f.Message, f.Rule.Name)
}

// touches reports whether a finding, or a place related to it, is on the line of clang's error.
func touches(f driver.Finding, refusal clang.Refusal) bool {
	on := func(span source.Span) bool { return span.File.Path == refusal.Path && span.From().Line == refusal.Line }
	return on(f.Span) || slices.ContainsFunc(f.Related, func(note driver.Note) bool { return on(note.Span) })
}

func lint(ctx context.Context, dir string, options []string, path string) ([]driver.Finding, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	settings := &analyzer.Settings{Strict: true}
	if err := settings.AddBuildOptions(options, dir); err != nil {
		return nil, err
	}
	result, err := driver.NewSession(new(source.Loader), rules.All()).Lint(ctx, &driver.Request{
		Kernels: []string{path}, Settings: func(string) []*analyzer.Settings { return []*analyzer.Settings{settings} },
	})
	if err != nil {
		return nil, err
	}
	if len(result.Failures) > 0 {
		return nil, result.Failures[0].Err
	}
	return result.Findings, nil
}
