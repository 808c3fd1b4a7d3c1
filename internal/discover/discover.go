// Package discover turns the paths that a user names into a request for the driver.
package discover

import (
	"errors"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/internal/config"
)

// A Plan is what to lint, and what was left out.
type Plan struct {
	Request *driver.Request
	// Failures lists the paths that could not be read.
	Failures []driver.Failure
	// Lisp lists the .cl files that were skipped as Common Lisp.
	Lisp []string
	// Excluded lists the named paths that the settings exclude.
	Excluded []string
	// Hidden counts the files and folders under the named ones that .gitignore or an exclude left out.
	Hidden int
	// Folders and Files are the named paths that exist.
	Folders, Files []string

	resolver *config.Resolver
	projects *projects
	scope    scope
}

// Find lists the files under paths, which are absolute and clean. A file may be an overlay of loader.
// The error is a configuration file's; the plan is still whole, with the flags' settings for the files under it.
func Find(paths []string, resolver *config.Resolver, loader *source.Loader) (*Plan, error) {
	p := &Plan{resolver: resolver}
	w := &walker{excluded: resolver.Excluded, budget: math.MaxInt, seen: map[string]bool{}}
	for _, path := range paths {
		isDir, err := classify(path, loader)
		switch {
		case err != nil:
			p.Failures = append(p.Failures, driver.Failure{Path: path, Err: err})
		case resolver.Excluded(path, isDir):
			p.Excluded = append(p.Excluded, path)
		case isDir:
			p.Folders = append(p.Folders, path)
			w.walk(path)
		default:
			p.Files = append(p.Files, path)
		}
	}
	headersInFolders := len(w.headers)
	for _, path := range p.Files {
		w.visit(entry{path: path, real: realPath(path)}, false)
	}
	p.Failures, p.Hidden = append(p.Failures, w.failures...), w.ignored+w.skipped
	p.projects = &projects{resolver: resolver, folders: p.Folders}
	p.Request = &driver.Request{
		Headers: w.headers,
		Named:   len(w.headers) > headersInFolders,
		Settings: func(path string) []*analyzer.Settings {
			settings, _ := resolver.Settings(path)
			return settings
		},
		Project:  p.projects.list,
		Quotable: p.Quotable,
		Excluded: func(path string) bool { return resolver.Excluded(path, false) },
	}
	for _, path := range w.kernels {
		if isLisp(path) {
			p.Lisp = append(p.Lisp, path)
		} else {
			p.Request.Kernels = append(p.Request.Kernels, path)
		}
	}
	slices.Sort(p.Request.Kernels)
	// A named file that defines no kernel may be a header for all its name. As both, it is checked through the files
	// that include it, or else on its own.
	for _, path := range p.Files {
		if _, listed := slices.BinarySearch(p.Request.Kernels, path); listed && len(p.Folders) == 0 && p.mayBeIncluded(path, loader) {
			p.Request.Headers, p.Request.Named = append(p.Request.Headers, path), true
		}
	}
	slices.Sort(p.Request.Headers)
	return p, p.checkSettings()
}

// mayBeIncluded reports whether a search for a named kernel file's includers is worth its cost. A loose .cl file in a
// home folder has none, and the search would read all that lies near it.
func (p *Plan) mayBeIncluded(path string, loader *source.Loader) bool {
	return isLibrary(path, loader) &&
		(strings.EqualFold(filepath.Ext(path), ".clh") || p.projects.rootIn(filepath.Dir(path)).budget == markedBudget)
}

func classify(path string, loader *source.Loader) (isDir bool, err error) {
	if loader.Exists(path) {
		return false, nil
	}
	info, err := os.Stat(path)
	if err == nil && !info.IsDir() {
		err = &fs.PathError{Op: "read", Path: path, Err: source.ErrNotRegular}
	}
	return err == nil, err
}

// checkSettings returns the faults of the configuration files that the plan rests on.
func (p *Plan) checkSettings() error {
	var errs []error
	seen := map[string]bool{}
	for _, path := range slices.Concat(p.Request.Kernels, p.Request.Headers) {
		if _, err := p.resolver.Settings(path); err != nil {
			if file := p.resolver.FileIn(filepath.Dir(path)); !seen[file] {
				errs, seen[file] = append(errs, err), true
			}
		}
	}
	return errors.Join(errs...)
}

// Repository returns the folder that CI services take paths to start from: the top of the Git work tree that is being
// linted, or else the working folder.
func (p *Plan) Repository() string {
	dir := p.resolver.Dir()
	top := repositoryOf(dir)
	if named := slices.Concat(p.Folders, p.Files); len(named) > 0 && (top == "" || !within(top, named[0])) {
		top = repositoryOf(named[0])
	}
	if top == "" {
		return dir
	}
	return top
}
