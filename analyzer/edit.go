package analyzer

import (
	"cmp"
	"fmt"
	"slices"
)

// ApplyEdits returns text after edits to it. Equal edits count once, and overlapping ones are an error.
func ApplyEdits(text []byte, edits []Edit) ([]byte, error) {
	order := func(a, b Edit) int {
		return cmp.Or(cmp.Compare(a.Span.Start, b.Span.Start), cmp.Compare(a.Span.End, b.Span.End), cmp.Compare(a.NewText, b.NewText))
	}
	edits = slices.CompactFunc(slices.SortedFunc(slices.Values(edits), order), func(a, b Edit) bool { return order(a, b) == 0 })
	out, done := make([]byte, 0, len(text)), 0
	for _, edit := range edits {
		if edit.Span.Start < done {
			return nil, fmt.Errorf("fixes overlap at line %d", edit.Span.From().Line)
		}
		out = append(append(out, text[done:edit.Span.Start]...), edit.NewText...)
		done = edit.Span.End
	}
	return append(out, text[done:]...), nil
}
