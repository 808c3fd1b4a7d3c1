package discover

import (
	"path/filepath"
	"slices"
	"sync"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/source"
)

// A scope is the part of the disk whose text may be shown. An #include or a symbolic link can name any file, and in CI
// the output is public.
type scope struct {
	once    sync.Once
	linted  map[string]bool // the linted files, as they were found
	allowed map[string]bool // the real paths of files and folders
	answers sync.Map        // path to bool
}

// Quotable reports whether a file lies in the linted paths, their projects or their include folders.
func (p *Plan) Quotable(file *source.File) bool {
	if file.Virtual {
		return true
	}
	s := &p.scope
	if answer, ok := s.answers.Load(file.Path); ok {
		return answer.(bool)
	}
	s.once.Do(p.findScope)
	resolved := realPath(file.Path)
	// Build systems link kernels into place, and a link to a kernel gives away no other kind of file.
	quotable := s.linted[file.Path] && IsKernel(resolved)
	for path, last := resolved, ""; !quotable && path != last; path, last = filepath.Dir(path), path {
		quotable = s.allowed[path]
	}
	s.answers.Store(file.Path, quotable)
	return quotable
}

func (p *Plan) findScope() {
	s := &p.scope
	s.linted, s.allowed = map[string]bool{}, map[string]bool{}
	given := map[string]bool{}
	allow := func(paths ...string) {
		for _, path := range paths {
			if !given[path] && path != "" {
				given[path], s.allowed[realPath(path)] = true, true
			}
		}
	}
	allow(p.Folders...)
	allow(p.Files...)
	seen := map[*analyzer.Settings]bool{}
	for _, path := range slices.Concat(p.Request.Kernels, p.Request.Headers) {
		s.linted[path] = true
		allow(p.projects.rootIn(filepath.Dir(path)).dir, p.resolver.FileIn(filepath.Dir(path)))
		for _, settings := range p.Request.Settings(path) {
			if !seen[settings] {
				seen[settings] = true
				allow(settings.IncludeDirs...)
				allow(settings.ForcedIncludes...)
			}
		}
	}
}

// Withhold takes out of findings the messages and fixes that may hold the text of a file that is not quotable.
func (p *Plan) Withhold(findings []driver.Finding) {
	const withheld = "this file is outside the project, so its text is not shown unless -I names its folder"
	outside := func(span source.Span) bool { return span.File != nil && !p.Quotable(span.File) }
	for i := range findings {
		f := &findings[i]
		if outside(f.Span) {
			f.Message, f.Function, f.Condition = f.Rule.Summary+" ("+withheld+")", "", ""
		}
		if slices.ContainsFunc(f.Related, func(n driver.Note) bool { return outside(n.Span) }) {
			f.Related = slices.Clone(f.Related)
			for j := range f.Related {
				if outside(f.Related[j].Span) {
					f.Related[j].Message = withheld
				}
			}
		}
		if slices.ContainsFunc(f.Fixes, func(fix analyzer.SuggestedFix) bool {
			return slices.ContainsFunc(fix.Edits, func(e analyzer.Edit) bool { return outside(e.Span) })
		}) {
			f.Fixes = nil
		}
	}
}
