package fix

import (
	"path/filepath"

	"github.com/cllint/cllint/analyzer/source"
)

// A scope is the part of the file system that may be edited.
type scope struct {
	roots map[string]bool // with links resolved
	known map[string]bool
}

func newScope(roots []string) *scope {
	s := &scope{roots: map[string]bool{}, known: map[string]bool{}}
	for _, root := range roots {
		s.roots[resolve(root)] = true
	}
	return s
}

func (s *scope) holds(file *source.File) bool {
	if file.Virtual {
		return false
	}
	inside, ok := s.known[file.Path]
	if !ok {
		path := resolve(file.Path)
		for !s.roots[path] && filepath.Dir(path) != path {
			path = filepath.Dir(path)
		}
		inside = s.roots[path]
		s.known[file.Path] = inside
	}
	return inside
}

// resolve follows the links in as much of path as exists: an unsaved buffer has a path and no file.
func resolve(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	if dir := filepath.Dir(path); dir != path {
		return filepath.Join(resolve(dir), filepath.Base(path))
	}
	return path
}
