package discover

import (
	"path/filepath"
	"slices"
	"sync"

	"github.com/cllint/cllint/internal/config"
	"github.com/cllint/cllint/internal/glob"
)

// How many folder entries a project's listing may read. A folder that nothing marks as a project may be a home folder
// or a disk's root, so it gets few.
const (
	markedBudget   = 200_000
	unmarkedBudget = 5_000
)

// projects finds project roots, and lists each when first asked. It is safe for concurrent use.
type projects struct {
	resolver *config.Resolver
	folders  []string // the linted ones

	roots    sync.Map // folder to root
	listings sync.Map // root to func() *walker
}

type root struct {
	dir    string
	budget int
}

// rootIn returns the nearest folder at or above dir with cllint.toml or .git, else the linted folder, else dir.
func (p *projects) rootIn(dir string) root {
	if known, ok := p.roots.Load(dir); ok {
		return known.(root)
	}
	r := root{repositoryOf(dir), markedBudget}
	if file := p.resolver.FileIn(dir); file != "" && within(filepath.Dir(file), dir) && len(filepath.Dir(file)) > len(r.dir) {
		r.dir = filepath.Dir(file)
	}
	if r.dir == "" {
		if i := slices.IndexFunc(p.folders, func(folder string) bool { return within(folder, dir) }); i >= 0 {
			r.dir = p.folders[i]
		} else {
			r = root{dir, unmarkedBudget}
		}
	}
	p.roots.Store(dir, r)
	return r
}

// list returns the sorted kernel and header files of path's project. Excluded ones are there, since they can be included.
func (p *projects) list(path string) (kernels, headers []string) {
	r := p.rootIn(filepath.Dir(path))
	listing, _ := p.listings.LoadOrStore(r, sync.OnceValue(func() *walker {
		w := &walker{excluded: func(string, bool) bool { return false }, budget: r.budget, seen: map[string]bool{}}
		w.walk(r.dir)
		slices.Sort(w.kernels)
		slices.Sort(w.headers)
		return &walker{kernels: w.kernels, headers: w.headers}
	}))
	w := listing.(func() *walker)()
	return w.kernels, w.headers
}

func within(dir, path string) bool {
	_, inside := glob.Within(dir, path)
	return inside
}
