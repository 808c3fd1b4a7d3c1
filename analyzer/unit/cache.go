package unit

import (
	"cmp"
	"hash/maphash"
	"maps"
	"slices"
	"sync"

	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/preprocess"
)

// A Build is one way of building files. Only units of one *Build share headers.
type Build struct {
	Config check.Config
	// Predefined gives the compiler's macros as #define lines.
	Predefined string
	Macros     []preprocess.MacroOption
}

// A Cache holds the snapshots that units fork from. The zero value is ready, and safe for concurrent use.
type Cache struct {
	mu        sync.Mutex
	snapshots map[snapshotKey]*snapshot
	tokens    int
	clock     int
	// predefined maps a Build's Predefined to a function that returns the state with those macros.
	predefined sync.Map
}

// cachedTokens bounds the snapshots that are kept. Files that share headers are mostly neighbours in a sorted list,
// so dropping the least recently used costs little.
const cachedTokens = 5_000_000

type snapshotKey struct {
	build  *Build
	parent *Part
	header string
	// mainPath and mainText tell main files apart, for a header that cannot be shared between them.
	mainPath string
	mainText uint64
}

type snapshot struct {
	once
	part   *Part
	tokens int
	used   int
	depth  int
	// maker holds the main file for which the part was made.
	maker snapshotKey
}

// Load returns the unit of main. It panics with a *source.LimitError at a limit.
func (c *Cache) Load(build *Build, env *preprocess.Environment, main *preprocess.File, forced []*preprocess.File) *Unit {
	c.mu.Lock()
	c.clock++
	now := c.clock
	c.mu.Unlock()

	part := c.get(snapshotKey{build: build}, now, 0, func(*snapshot) *Part { return c.root(build) }).part
	u := &Unit{Main: main, Parts: []*Part{part}}
	p := preprocess.Start(env, part.Map, main, forced)
	for header, ok := p.NextHeader(); ok; header, ok = p.NextHeader() {
		parent := part
		own := func() snapshotKey {
			return snapshotKey{build, parent, header.Key, main.Path, maphash.Bytes(seed, header.MainText)}
		}
		read := func(s *snapshot) *Part {
			s.maker = own()
			return parent.extend(p.Read(header), false)
		}
		s := c.get(snapshotKey{build: build, parent: parent, header: header.Key}, now, len(u.Parts), read)
		if s.part.UsesMain() && s.maker != own() {
			s = c.get(own(), now, len(u.Parts), read)
		}
		part = s.part
		u.Parts = append(u.Parts, part)
		p.Resume(part.Map)
	}
	part = part.extend(p.Finish(), true)
	u.Parts, u.Map = append(u.Parts, part), part.Map
	return u
}

func (c *Cache) root(build *Build) *Part {
	predefine, _ := c.predefined.LoadOrStore(build.Predefined, sync.OnceValue(func() *preprocess.Map {
		return preprocess.Predefine(build.Predefined)
	}))
	output := predefine.(func() *preprocess.Map)().Define(build.Macros)
	return &Part{Output: output, strict: build.Config.Strict, scope: check.NewScope(build.Config)}
}

// get returns the snapshot under key, which create makes if no one has yet.
func (c *Cache) get(key snapshotKey, now, depth int, create func(*snapshot) *Part) *snapshot {
	c.mu.Lock()
	s := c.snapshots[key]
	if s == nil {
		if c.snapshots == nil {
			c.snapshots = map[snapshotKey]*snapshot{}
		}
		s = &snapshot{depth: depth}
		c.snapshots[key] = s
	}
	s.used = max(s.used, now)
	c.mu.Unlock()
	s.do(func() {
		s.part = create(s)
		c.admit(key, s)
	})
	return s
}

// admit counts a new snapshot, and makes room for it.
func (c *Cache) admit(key snapshotKey, s *snapshot) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.snapshots[key] != s {
		return
	}
	// A snapshot's tables and its main file weigh something too.
	s.tokens = len(s.part.Tokens) + 4096
	if c.tokens += s.tokens; c.tokens <= cachedTokens {
		return
	}
	// A snapshot is used whenever one that forks from it is, so it is never dropped first.
	keys := slices.SortedFunc(maps.Keys(c.snapshots), func(a, b snapshotKey) int {
		x, y := c.snapshots[a], c.snapshots[b]
		return cmp.Or(cmp.Compare(x.used, y.used), cmp.Compare(y.depth, x.depth))
	})
	for _, key := range keys {
		if old := c.snapshots[key]; c.tokens > cachedTokens*7/8 && old.used < s.used {
			c.tokens -= old.tokens
			delete(c.snapshots, key)
		}
	}
}
