// Package driver runs analyzers over files: in parallel, sharing header work, exploring untaken branches, and
// merging what they report into one ordered list.
package driver

import (
	"context"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/source"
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
	// Settings returns the ways in which a file is built: one, or one for each variant.
	Settings func(path string) []*analyzer.Settings
	// Project lists the kernel and header files under the project root of path. It is called only to find an include
	// that is not where it should be, or the includers of a named header. It may be nil.
	Project func(path string) (kernels, headers []string)
	// Excluded reports whether findings in an included file are unwanted. It may be nil.
	Excluded func(path string) bool
	// Progress, if not nil, is called from any goroutine as files finish.
	Progress func(done, total int)
}

// A Session keeps scanned headers and their snapshots from one run to the next. It is safe for concurrent use.
type Session struct{}

// NewSession returns a session that reads through loader and offers these rules.
func NewSession(loader *source.Loader, rules []*analyzer.Analyzer) *Session { return &Session{} }

// Invalidate drops what rests on path, after it was changed, created or removed.
func (s *Session) Invalidate(path string) {}

// Lint runs the rules. It fails only if ctx is cancelled.
func (s *Session) Lint(ctx context.Context, request *Request) (*Result, error) { return &Result{}, nil }

// Load returns the unit of one kernel file, for tools that need its tree. Of request, only Project is used.
func (s *Session) Load(request *Request, path string, settings *analyzer.Settings) (*unit.Unit, error) {
	panic("pending")
}
