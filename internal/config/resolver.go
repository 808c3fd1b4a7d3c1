package config

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/internal/glob"
)

// Options are what the command line says about settings. The zero value leaves all to the configuration files.
type Options struct {
	// Layer is laid over everything that a file says.
	Layer
	// Dir is the absolute working folder, where relative paths start.
	Dir string
	// File, if set, is used in place of the nearest configuration file. NoFile uses none.
	File   string
	NoFile bool
	// Exclude holds further patterns, relative to Dir.
	Exclude []string
	// Variant, if set, is the only one of a file's variants to check.
	Variant string
}

// A Resolver finds the settings for paths, which are absolute and clean. It reads each configuration file once, so make
// a new one when a file changes. It is safe for concurrent use.
type Resolver struct {
	options  Options
	excludes glob.List
	loader   *source.Loader
	rules    []*analyzer.Analyzer

	mu       sync.Mutex
	none     *config
	fixed    *config            // what Options.File or NoFile chose
	nearest  map[string]*config // by folder
	interned map[string]*analyzer.Settings
}

// A config is a configuration file, or the lack of one.
type config struct {
	path string
	*document
	err      error
	settings map[string][]*analyzer.Settings // by the overrides that apply
}

// NewResolver checks the options, and returns a resolver that reads through loader and knows these rules.
func NewResolver(options Options, loader *source.Loader, rules []*analyzer.Analyzer) (*Resolver, error) {
	options.dir = options.Dir
	if err := options.check(rules); err != nil {
		return nil, err
	}
	excludes, err := glob.New(options.Dir, options.Exclude)
	if err != nil {
		return nil, err
	}
	r := &Resolver{
		options: options, excludes: excludes, loader: loader, rules: rules,
		none: &config{document: new(document)}, nearest: map[string]*config{}, interned: map[string]*analyzer.Settings{},
	}
	switch {
	case options.NoFile:
		r.fixed = r.none
	case options.File != "":
		r.fixed = r.load(r.Abs(options.File))
		return r, r.fixed.err
	}
	return r, nil
}

// Dir returns the working folder.
func (r *Resolver) Dir() string { return r.options.Dir }

// Abs makes a path from the command line absolute and clean.
func (r *Resolver) Abs(path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(r.options.Dir, path)
}

func (r *Resolver) load(path string) *config {
	c := &config{path: path}
	var file *source.File
	if file, c.err = r.loader.Read(path); c.err == nil {
		c.document, c.err = parse(file, r.rules)
	}
	if c.err != nil {
		c.document = new(document)
	}
	return c
}

// configIn returns the configuration of the files in dir. The caller holds the lock.
func (r *Resolver) configIn(dir string) *config {
	if r.fixed != nil {
		return r.fixed
	}
	c := r.nearest[dir]
	if c != nil {
		return c
	}
	if path := filepath.Join(dir, FileName); r.loader.Exists(path) || isLink(path) {
		c = r.load(path)
	} else if parent := filepath.Dir(dir); parent != dir {
		c = r.configIn(parent)
	} else {
		c = r.none
	}
	r.nearest[dir] = c
	return c
}

// isLink finds a link that leads nowhere, which must be an error and not a project with no settings.
func isLink(path string) bool {
	_, err := os.Readlink(path)
	return err == nil
}

// FileIn returns the path of the configuration file that governs the files in dir, or "".
func (r *Resolver) FileIn(dir string) string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.configIn(dir).path
}

// Settings returns the ways in which a file is built: one, or one for each variant. Equal settings are one pointer.
// If the configuration file is at fault, it returns the error, usually an *Error, and the flags' settings alone.
func (r *Resolver) Settings(path string) ([]*analyzer.Settings, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	c := r.configIn(filepath.Dir(path))
	sections, key := c.sectionsFor(path)
	if c.settings[key] == nil {
		c.settings = with(c.settings, key, r.merge(sections))
	}
	all := c.settings[key]
	if r.options.Variant == "" || c.err != nil || all[0].Variant == "" {
		return all, c.err
	}
	names := make([]string, len(all))
	for i, s := range all {
		if names[i] = s.Variant; s.Variant == r.options.Variant {
			return all[i : i+1], nil
		}
	}
	return all, fmt.Errorf("%s has no variant %q for %s, only %s", c.path, r.options.Variant, filepath.Base(path), strings.Join(names, ", "))
}

// merge lays the sections over one another, then each variant of the last section that has any, then the flags.
func (r *Resolver) merge(sections []*section) (all []*analyzer.Settings) {
	variants := map[string]*Layer{"": {}}
	var layers []*Layer
	for _, s := range sections {
		if layers = append(layers, &s.Layer); len(s.Variants) > 0 {
			variants = s.Variants
		}
	}
	for _, name := range slices.Sorted(maps.Keys(variants)) {
		settings := &analyzer.Settings{Variant: name}
		for _, layer := range append(layers, variants[name], &r.options.Layer) {
			_ = layer.apply(settings) // each layer was checked when it was read
		}
		key := fmt.Sprintf("%#v", *settings)
		if r.interned[key] == nil {
			r.interned[key] = settings
		}
		all = append(all, r.interned[key])
	}
	return all
}

// Launch returns what the configuration says about running one kernel of a file.
func (r *Resolver) Launch(path, kernel string) (launch Launch) {
	r.mu.Lock()
	defer r.mu.Unlock()
	sections, _ := r.configIn(filepath.Dir(path)).sectionsFor(path)
	for _, s := range sections {
		if l, ok := s.Kernels[kernel]; ok {
			launch = l
		}
	}
	return launch
}

// Excluded reports whether the flags or a configuration file exclude a file or folder. A file further up counts too,
// so that a vendored project's own file cannot bring it back, unless the user is working inside that project.
func (r *Resolver) Excluded(path string, isDir bool) bool {
	if r.excludes.Covers(path, isDir) {
		return true
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	for c := r.configIn(filepath.Dir(path)); c != r.none; {
		if c.excludes.Covers(path, isDir) {
			return true
		}
		dir := filepath.Dir(c.path)
		if _, working := glob.Within(dir, r.options.Dir); working || c == r.fixed || dir == filepath.Dir(dir) {
			break
		}
		c = r.configIn(filepath.Dir(dir))
	}
	return false
}
