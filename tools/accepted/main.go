//go:build tools

// Accepted checks that cllint understands every corpus file that clang accepts: with --strict and the file's flags,
// there must be no front-end finding and no skipped statement.
//
//	go run -tags tools ./tools/accepted CORPUS [PREFIX]
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/unit"
	"github.com/cllint/cllint/internal/corpus"
	"github.com/cllint/cllint/rules"
)

func main() {
	flag.Parse()
	entries, err := corpus.Load(flag.Arg(0))
	if err != nil {
		log.Fatal(err)
	}
	entries = slices.DeleteFunc(entries, func(e corpus.Entry) bool { return !strings.HasPrefix(e.Name, flag.Arg(1)) })
	frontEnd := slices.DeleteFunc(rules.All(), func(rule *analyzer.Analyzer) bool {
		return rule.Name != "syntax" && rule.Name != "preprocessor" && rule.Name != "type-error"
	})
	session := driver.NewSession(new(source.Loader), frontEnd)
	failed, statements := 0, 0
	// Each file has a run of its own, so that none is excused for being included by another.
	for _, entry := range entries {
		result, err := session.Lint(context.Background(), &driver.Request{
			Kernels:  []string{entry.Path},
			Settings: func(string) []*analyzer.Settings { return []*analyzer.Settings{entry.Settings} },
		})
		if err != nil {
			log.Fatal(err)
		}
		if !understood(entry, result) {
			failed++
		}
		for _, file := range result.Files {
			statements += file.Statements
		}
	}
	fmt.Printf("%d of %d files understood, with %d statements\n", len(entries)-failed, len(entries), statements)
	if failed > 0 || len(entries) == 0 {
		os.Exit(1)
	}
}

// understood prints what is wrong with a result, and reports whether nothing is.
func understood(entry corpus.Entry, result *driver.Result) bool {
	skipped := 0
	for _, file := range result.Files {
		skipped += file.SkippedStatements
	}
	if skipped > 0 {
		fmt.Printf("%s: %d statements skipped\n", entry.Name, skipped)
	}
	for _, f := range result.Findings {
		fmt.Printf("%s:%d: %s [%s]\n", f.Span.File.Path, f.Span.From().Line, f.Message, f.Rule.Name)
	}
	for _, failure := range result.Failures {
		fmt.Printf("%s: %v\n", entry.Name, failure.Err)
		if internal, ok := errors.AsType[*unit.InternalError](failure.Err); ok {
			fmt.Printf("%s\n", internal.Stack)
		}
	}
	return skipped+len(result.Findings)+len(result.Failures) == 0
}
