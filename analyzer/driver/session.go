// Package driver runs analyzers over files: in parallel, sharing header work, exploring untaken branches, and
// merging what they report into one ordered list.
package driver

import (
	"context"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/unit"
)

// A Request names what to lint. All paths are absolute and clean.
type Request struct {
	// Kernels are linted on their own, unless another of them includes them.
	Kernels []string
	// Headers are linted through the kernels that include them, and left alone if none does.
	Headers []string
	// Named says that the user named the Headers outright. Their includers are then sought in the whole project,
	// and one that nothing includes is linted on its own if it holds OpenCL C.
	Named bool
	// Includers, if not nil, are the kernel files to read for the sake of named Headers, and no others are sought.
	Includers []string
	// Settings returns the ways in which a file is built: one, or one for each variant.
	Settings func(path string) []*analyzer.Settings
	// Project lists the kernel and header files under the project root of path. It is called only to find an include
	// that is not where it should be, or the includers of a named header. It may be nil.
	Project func(path string) (kernels, headers []string)
	// Excluded reports whether findings in an included file are unwanted. It may be nil.
	Excluded func(path string) bool
	// Quotable reports whether summaries may hold names that an included file spells. It may be nil, for all files.
	Quotable func(*source.File) bool
	// Progress, if not nil, is called from any goroutine as files finish.
	Progress func(done, total int)
	// Observe, if not nil, is called from any goroutine with the unit of each pass over a kernel file, the base pass first.
	Observe func(path string, u *unit.Unit)
}

// A Session keeps scanned headers and their snapshots from one run to the next. It is safe for concurrent use.
type Session struct {
	loader *source.Loader
	rules  []*analyzer.Analyzer
	shared atomic.Pointer[shared]
}

// shared is all that a session keeps. It is replaced whole when something that it rests on changes.
type shared struct {
	loader *source.Loader
	rules  []*analyzer.Analyzer
	units  unit.Cache
	// files maps a header's path to a function that returns it, scanned.
	files sync.Map
	// includes maps an includeKey to the path that it resolves to, and sought holds the base names of all of them.
	includes, sought sync.Map
	// builds maps a buildKey to a *build.
	builds sync.Map
}

// NewSession returns a session that reads through loader and offers these rules.
func NewSession(loader *source.Loader, rules []*analyzer.Analyzer) *Session {
	s := &Session{loader: loader, rules: rules}
	s.shared.Store(&shared{loader: loader, rules: rules})
	return s
}

// Invalidate drops what rests on path, after it was changed, created or removed. Nothing rests on a file that no other includes.
func (s *Session) Invalidate(path string) {
	if _, sought := s.shared.Load().sought.Load(filepath.Base(path)); sought {
		s.shared.Store(&shared{loader: s.loader, rules: s.rules})
	}
}

// Size returns about how much the session keeps of headers, in tokens.
func (s *Session) Size() int64 { return s.shared.Load().units.Size() }

// Lint runs the rules. It fails only if ctx is cancelled.
func (s *Session) Lint(ctx context.Context, request *Request) (*Result, error) {
	r := newRun(ctx, s.shared.Load(), request)
	r.lintAll()
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return r.result(), nil
}

// Load returns the unit of one kernel file, for tools that need its tree. Of request, only Project is used.
// The body of a function is parsed on first use, which panics with a *source.LimitError if it is past a limit.
func (s *Session) Load(request *Request, path string, settings *analyzer.Settings) (u *unit.Unit, err error) {
	defer func() {
		if failure := unit.Recovered(recover()); failure != nil {
			err = failure
		}
	}()
	file, err := s.loader.Read(path)
	if err != nil {
		return nil, err
	}
	shared := s.shared.Load()
	return shared.load(request, preprocess.Scan(file), shared.build(settings, nil, false))
}

// A build is one way of building files, with the rules that apply to it.
type build struct {
	unit.Build
	// settings hold the macros that exploration chose, and base is the user's build that they started from.
	settings  *analyzer.Settings
	base      *build
	condition string
	// explores marks the build of a pass over untaken branches. A base pass has choices only to avoid an #error or host code.
	explores bool
	rules    [analyzer.PerUnit + 1][]step
}

type buildKey struct {
	settings  *analyzer.Settings
	condition string
	explores  bool
}

// build returns the build with the user's settings and some chosen macros.
func (s *shared) build(settings *analyzer.Settings, choices []preprocess.Choice, explores bool) *build {
	options, condition, std := applyChoices(settings, choices)
	key := buildKey{settings, condition, explores}
	for _, option := range options {
		if option.ConditionOnly {
			key.condition += " " + option.Name
		}
	}
	if known, ok := s.builds.Load(key); ok {
		return known.(*build)
	}
	b := &build{settings: settings, condition: condition, explores: key.explores}
	if b.base = b; condition != "" || explores {
		derived := *settings
		derived.Macros, derived.Std = slices.Concat(settings.Macros, options), std
		b.settings, b.base = &derived, s.build(settings, nil, false)
	}
	b.Build = unit.Build{
		Config: check.Config{
			Std: std, Targets: settings.Targets, Strict: settings.Strict,
			SinglePrecisionConstant: slices.Contains(settings.BuildOptions, "-cl-single-precision-constant"),
		},
		Predefined: b.base.Predefined,
		Macros:     b.settings.Macros,
		Family:     settings,
	}
	if b.base == b {
		b.Predefined = target.Predefined(settings.Std, settings.Targets, settings.BuildOptions)
	}
	for _, rule := range s.rules {
		if settings.Enabled(rule) {
			b.rules[rule.Scope] = append(b.rules[rule.Scope], step{rule, rule})
			for _, part := range rule.Parts {
				b.rules[part.Scope] = append(b.rules[part.Scope], step{part, rule})
			}
		}
	}
	known, _ := s.builds.LoadOrStore(key, b)
	return known.(*build)
}

func (s *shared) load(request *Request, main *preprocess.File, b *build) (*unit.Unit, error) {
	var forced []*preprocess.File
	for _, path := range b.settings.ForcedIncludes {
		if path == main.Path {
			continue
		}
		file, err := s.header(path)
		if err != nil {
			return nil, err
		}
		forced = append(forced, file)
	}
	env := &preprocess.Environment{
		Strict:    b.settings.Strict,
		IsBuiltin: func(name string) bool { return builtins.LookupFunction(name) != nil },
		Find: func(name string, angled bool, from *preprocess.File) (*preprocess.File, error) {
			if path := s.resolve(request, includeKey{b.base.settings, filepath.Dir(from.Path), name, angled}, from.Path); path != "" {
				return s.header(path)
			}
			return nil, nil
		},
	}
	return s.units.Load(&b.Build, env, main, forced), nil
}
