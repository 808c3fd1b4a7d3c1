package report

import (
	"fmt"
	"hash/fnv"
	"path/filepath"

	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/internal/baseline"
	"github.com/cllint/cllint/internal/glob"
)

// A ciPlace is a place as CI services take it.
type ciPlace struct {
	path     string // with slashes; from the repository's top if inside
	inside   bool
	from, to source.Position
}

func (r *Report) ciPath(path string) ciPlace {
	if r.repository == "" {
		r.repository = r.Repository()
	}
	rel, inside := glob.Within(r.repository, path)
	if !inside {
		rel = path
	}
	start := source.Position{Line: 1, Column: 1}
	return ciPlace{filepath.ToSlash(rel), inside, start, start}
}

func (r *Report) ciSpan(span source.Span) ciPlace {
	place := r.ciPath(span.File.Path)
	place.from, place.to = r.bounds(span)
	return place
}

// fingerprints returns for each finding a name that no other has, and that stays the same when its line moves.
func (r *Report) fingerprints() []string {
	prints, seen := make([]string, len(r.Findings)), map[string]int{}
	for i := range r.Findings {
		f := &r.Findings[i]
		key := r.ciPath(f.Span.File.Path).path + "\x00" + f.Rule.Name + "\x00" + f.Function + "\x00" + baseline.Code(f.Span)
		hash := fnv.New128a()
		fmt.Fprint(hash, seen[key], " ", key)
		seen[key]++
		prints[i] = fmt.Sprintf("%x", hash.Sum(nil))
	}
	return prints
}
