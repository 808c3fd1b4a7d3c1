package discover

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/internal/glob"
)

// A walker lists the kernel and header files under folders, each once.
type walker struct {
	excluded func(path string, isDir bool) bool
	// budget is the number of folder entries that may still be read. The walk is breadth first, so what a small budget
	// leaves out is what lies deepest.
	budget int

	kernels, headers []string
	failures         []driver.Failure
	ignored, skipped int // the files and folders that .gitignore and the excludes left out

	seen         map[string]bool // by real path
	queue, links []entry
}

// An entry is a file or folder that the walk has yet to look at.
type entry struct {
	path, real string
	ignores    []glob.List // the .gitignore files above it, outermost first
}

// walk lists root. Symbolic links wait until the end, so that a file with two names is known by its own.
func (w *walker) walk(root string) {
	w.visit(entry{root, realPath(root), ignoresAbove(root)}, true)
	for len(w.queue)+len(w.links) > 0 && w.budget > 0 {
		if len(w.queue) > 0 {
			dir := w.queue[0]
			w.queue = w.queue[1:]
			w.list(dir)
		} else {
			link := w.links[0]
			w.links = w.links[1:]
			w.follow(link, root)
		}
	}
}

func (w *walker) visit(e entry, isDir bool) {
	if w.seen[e.real] {
		return
	}
	w.seen[e.real] = true
	switch {
	case isDir:
		w.queue = append(w.queue, e)
	case IsHeader(e.path):
		w.headers = append(w.headers, e.path)
	default:
		w.kernels = append(w.kernels, e.path)
	}
}

func (w *walker) list(dir entry) {
	children, err := w.readDir(dir.path)
	if err != nil {
		w.failures = append(w.failures, driver.Failure{Path: dir.path, Err: err})
	}
	if slices.ContainsFunc(children, func(c fs.DirEntry) bool { return c.Name() == ".gitignore" }) {
		dir.ignores = withIgnoreFile(dir.ignores, dir.path, ".gitignore")
	}
	for _, child := range children {
		name, isLink := child.Name(), child.Type()&fs.ModeSymlink != 0
		isSource := child.Type().IsRegular() && (IsKernel(name) || IsHeader(name))
		if !isSource && !isLink && !child.IsDir() || strings.HasPrefix(name, ".") || name == "node_modules" {
			continue
		}
		e := entry{filepath.Join(dir.path, name), filepath.Join(dir.real, name), dir.ignores}
		if isLink {
			w.links = append(w.links, e)
		} else if w.wanted(e, child.IsDir()) {
			w.visit(e, child.IsDir())
		}
	}
}

func (w *walker) readDir(path string) ([]fs.DirEntry, error) {
	dir, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer dir.Close()
	children, err := dir.ReadDir(w.budget)
	if len(children) == 0 && !os.IsPermission(err) {
		err = nil // the end of an empty folder
	}
	w.budget -= len(children)
	slices.SortFunc(children, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return children, err
}

// follow visits what a link points at, unless that is a folder above root, which would bring in the rest of the disk.
func (w *walker) follow(link entry, root string) {
	info, err := os.Stat(link.path)
	if err != nil {
		return // it dangles or loops, so there is nothing to lint
	}
	link.real = realPath(link.path)
	_, above := glob.Within(link.real, realPath(root))
	isSource := info.Mode().IsRegular() && (IsKernel(link.path) || IsHeader(link.path))
	if (isSource || info.IsDir() && !above) && w.wanted(link, info.IsDir()) {
		w.visit(link, info.IsDir())
	}
}

func (w *walker) wanted(e entry, isDir bool) bool {
	switch {
	case isIgnored(e.ignores, e.path, isDir):
		w.ignored++
	case w.excluded(e.path, isDir):
		w.skipped++
	default:
		return true
	}
	return false
}

func isIgnored(ignores []glob.List, path string, isDir bool) bool {
	for _, list := range slices.Backward(ignores) {
		if chosen, decided := list.Match(path, isDir); decided {
			return chosen
		}
	}
	return false
}

// ignoresAbove reads the ignore files from the top of dir's repository down to dir's parent. If they ignore dir itself,
// the user has asked for it against their advice, and they are dropped.
func ignoresAbove(dir string) []glob.List {
	top := repositoryOf(dir)
	if top == "" {
		return nil
	}
	ignores := withIgnoreFile(nil, top, ".git/info/exclude")
	if rel, _ := glob.Within(top, dir); rel != "" {
		for name := range strings.SplitSeq(rel, string(filepath.Separator)) {
			ignores, top = withIgnoreFile(ignores, top, ".gitignore"), filepath.Join(top, name)
			if isIgnored(ignores, top, true) {
				ignores = nil
			}
		}
	}
	return ignores
}

func withIgnoreFile(ignores []glob.List, dir, name string) []glob.List {
	file, err := new(source.Loader).Read(filepath.Join(dir, name))
	if err != nil {
		return ignores
	}
	return append(slices.Clip(ignores), glob.Gitignore(dir, string(file.Text)))
}

// repositoryOf returns the top of the Git work tree that holds dir, or "".
func repositoryOf(dir string) string {
	for ; ; dir = filepath.Dir(dir) {
		if _, err := os.Lstat(filepath.Join(dir, ".git")); err == nil {
			return dir
		}
		if dir == filepath.Dir(dir) {
			return ""
		}
	}
}

// realPath resolves symbolic links. Of a path that does not exist, such as an unsaved buffer's, it resolves the folder.
func realPath(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	if dir := filepath.Dir(path); dir != path {
		return filepath.Join(realPath(dir), filepath.Base(path))
	}
	return path
}
