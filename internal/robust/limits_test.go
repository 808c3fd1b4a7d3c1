package robust_test

import (
	"errors"
	"testing"

	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/internal/robust"
)

// Time and memory are for tools/growth to judge. These tests use the least sizes that show the outcome.

func TestExcessIsRefused(t *testing.T) {
	for _, shape := range robust.Excessive() {
		size := shape.Size
		switch {
		case size > 1_000_000:
			continue
		case size == 1_000_000:
			size = source.MaxChain + 10
		}
		t.Run(shape.Name, func(t *testing.T) {
			failures := newLinter().run(t, shape.Make(size), everyCheck).Failures
			if len(failures) != 1 || failures[0].Path != pathOf(robust.Main) {
				t.Fatalf("got the failures %v", failures)
			}
			if _, isLimit := errors.AsType[*source.LimitError](failures[0].Err); !isLimit {
				fail(t, failures[0].Err)
			}
		})
	}
}

func TestLargeIsChecked(t *testing.T) {
	for _, shape := range robust.Large() {
		t.Run(shape.Name, func(t *testing.T) { lint(t, shape.Make(min(shape.Size, 300))) })
	}
}
