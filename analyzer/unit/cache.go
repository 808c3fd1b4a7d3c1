package unit

import (
	"hash/maphash"
	"sync"
	"sync/atomic"

	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/preprocess"
)

// A Build is one way of building files.
type Build struct {
	Config check.Config
	// Predefined gives the compiler's macros as #define lines.
	Predefined string
	Macros     []preprocess.MacroOption
	// Family is equal for builds that differ in Macros alone, which can share the headers that read none of those.
	Family any
}

// A Cache shares the work on headers among units, in two ways. Files with the same leading directives fork from one
// snapshot, at no cost. Where no snapshot exists yet, a header's part is replayed if all that it read is unchanged.
// The zero value is ready, and safe for concurrent use.
type Cache struct {
	current atomic.Pointer[generation]
	// predefined maps a Build's Predefined to a function that returns the state with those macros.
	predefined sync.Map
}

// A generation is dropped whole when it holds more than cachedTokens.
type generation struct {
	snapshots sync.Map // snapshotKey to *snapshot
	shelves   sync.Map // shelfKey to *shelf
	tokens    atomic.Int64
}

const (
	cachedTokens = 6_000_000
	// snapshotTokens is about what a snapshot's tables weigh.
	snapshotTokens = 2000
	// partsPerShelf bounds the search for a part that fits.
	partsPerShelf = 64
)

// A snapshot is the state after the build options or a leading header.
type snapshot struct {
	once
	part     *Part
	state    *preprocess.Map
	declared *declared
	maker    mainKey
}

type snapshotKey struct {
	build  *Build
	parent *snapshot
	header string
	main   mainKey // for a header that uses the main file
}

// A mainKey names a main file and its text before an #include.
type mainKey struct {
	path string
	text uint64
}

// A shelf holds the parts that one header has given.
type shelf struct {
	sync.Mutex
	parts []shelved
}

type shelved struct {
	*Part
	maker mainKey
}

type shelfKey struct {
	family  any
	config  check.Config
	setting string
}

// Size returns about how much the cache holds, in tokens.
func (c *Cache) Size() int64 {
	if g := c.current.Load(); g != nil {
		return g.tokens.Load()
	}
	return 0
}

// Load returns the unit of main. It panics with a *source.LimitError at a limit.
func (c *Cache) Load(build *Build, env *preprocess.Environment, main *preprocess.File, forced []*preprocess.File) *Unit {
	g := c.current.Load()
	if g == nil || g.tokens.Load() > cachedTokens {
		c.current.CompareAndSwap(g, new(generation))
		g = c.current.Load()
	}
	at := g.snapshot(snapshotKey{build: build}, func(s *snapshot) { c.start(s, build) })
	u := &Unit{Main: main, Parts: []*Part{at.part}}
	p := preprocess.Start(env, at.state, main, forced)
	for header, ok := p.NextHeader(); ok; header, ok = p.NextHeader() {
		parent, maker := at, mainKey{main.Path, maphash.Bytes(seed, header.MainText)}
		read := func(s *snapshot) {
			s.maker = maker
			g.read(s, build, parent.declared, p, header)
		}
		key := snapshotKey{build: build, parent: parent, header: header.Key}
		if at = g.snapshot(key, read); at.part.UsesMain() && at.maker != maker {
			key.main = maker
			at = g.snapshot(key, read)
		}
		u.Parts = append(u.Parts, at.part)
		p.Resume(at.state)
	}
	last := newPart(at.declared, p.Finish(), build.Config.Strict, true)
	u.Parts, u.Map = append(u.Parts, last), last.Map
	return u
}

// start fills in the snapshot that has only the compiler's macros and the build options.
func (c *Cache) start(s *snapshot, build *Build) {
	predefine, _ := c.predefined.LoadOrStore(build.Predefined, sync.OnceValue(func() *preprocess.Map {
		return preprocess.Predefine(build.Predefined)
	}))
	s.part = &Part{Output: predefine.(func() *preprocess.Map)().Define(build.Macros)}
	s.state, s.declared = s.part.Map, &declared{scope: check.NewScope(build.Config)}
}

// snapshot returns the snapshot under key, which fill makes if no one has yet.
func (g *generation) snapshot(key snapshotKey, fill func(*snapshot)) *snapshot {
	s := obtain[snapshot](&g.snapshots, key)
	s.do(func() {
		fill(s)
		g.tokens.Add(snapshotTokens)
	})
	return s
}

func obtain[T any](m *sync.Map, key any) *T {
	value, ok := m.Load(key)
	if !ok {
		value, _ = m.LoadOrStore(key, new(T))
	}
	return value.(*T)
}

// read fills in the snapshot after a header, with a part from the shelf if one fits.
func (g *generation) read(s *snapshot, build *Build, start *declared, p *preprocess.Preprocessor, header preprocess.Header) {
	shelf := obtain[shelf](&g.shelves, shelfKey{build.Family, build.Config, p.Setting(header)})
	shelf.Lock()
	defer shelf.Unlock()
	for _, part := range shelf.parts {
		if (!part.UsesMain() || part.maker == s.maker) && part.fits(start) && p.Fits(part.Output) {
			s.part, s.state, s.declared = part.Part, p.Replay(part.Output), part.replay(start)
			return
		}
	}
	s.part = newPart(start, p.Read(header), build.Config.Strict, false)
	s.state, s.declared = s.part.Map, s.part.end
	shelf.parts = append(shelf.parts[max(len(shelf.parts)-partsPerShelf, 0):], shelved{s.part, s.maker})
	g.tokens.Add(int64(len(s.part.Tokens)))
}
