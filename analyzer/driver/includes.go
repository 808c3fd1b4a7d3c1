package driver

import (
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/preprocess"
)

// header returns a file that others include, scanning it the first time.
func (s *shared) header(path string) (*preprocess.File, error) {
	scan, ok := s.files.Load(path)
	if !ok {
		s.sought.Store(filepath.Base(path), true)
		scan, _ = s.files.LoadOrStore(path, sync.OnceValues(func() (*preprocess.File, error) {
			file, err := s.loader.Read(path)
			if err != nil {
				return nil, err
			}
			return preprocess.Scan(file), nil
		}))
	}
	return scan.(func() (*preprocess.File, error))()
}

type includeKey struct {
	settings  *analyzer.Settings
	dir, name string
	angled    bool
}

// resolve returns the path of an included file, or "": beside the includer, in an include folder or, unless the
// settings are strict, the only file of that name in the project.
func (s *shared) resolve(request *Request, key includeKey, from string) string {
	if path, ok := s.includes.Load(key); ok {
		return path.(string)
	}
	// Sources written on Windows may part folders with backslashes.
	name := filepath.FromSlash(strings.ReplaceAll(key.name, `\`, "/"))
	s.sought.Store(filepath.Base(name), true)
	dirs := slices.Concat([]string{key.dir}, key.settings.IncludeDirs)
	if key.angled {
		dirs = append(dirs[1:], key.dir)
	}
	if filepath.IsAbs(name) {
		dirs = []string{""}
	}
	found := ""
	if i := slices.IndexFunc(dirs, func(dir string) bool { return s.loader.Exists(filepath.Join(dir, name)) }); i >= 0 {
		found = filepath.Join(dirs[i], name)
	} else if !key.settings.Strict && request.Project != nil {
		kernels, headers := request.Project(from)
		found = uniqueMatch(name, slices.Concat(kernels, headers), key.angled)
	}
	s.includes.Store(key, found)
	return found
}

// uniqueMatch returns the one path that ends in as much of name as any does, or "". A name in angle brackets may well be
// a system header's, so it must match whole.
func uniqueMatch(name string, paths []string, whole bool) string {
	parts := strings.Split(filepath.Clean(name), string(filepath.Separator))
	for i := range parts {
		suffix := string(filepath.Separator) + filepath.Join(parts[i:]...)
		var matches []string
		for _, path := range paths {
			if strings.HasSuffix(path, suffix) {
				matches = append(matches, path)
			}
		}
		if len(matches) == 1 {
			return matches[0]
		}
		if len(matches) > 1 || whole {
			break
		}
	}
	return ""
}
