package lsp

import (
	"io/fs"
	"os"
	"sync"
	"time"

	"github.com/cllint/cllint/internal/config"
)

// What a client that can watch files is asked to report.
const (
	watchedSources = "**/*.{cl,clh,ocl,opencl,h,hh,hpp,hxx,inc,inl}"
	watchedConfig  = "**/" + config.FileName
)

// A watcher notices changes to the paths that the linter has read or looked for. It polls, since many editors report no
// changes on disk, and none reports those to an include folder outside the project.
type watcher struct {
	mu     sync.Mutex
	stamps map[string]stamp
	// rest is when the next poll may start, so that a huge project or a slow disk costs a fixed share of the time.
	rest time.Time
}

// A stamp tells the states of a file apart. It is zero for one that does not exist.
type stamp struct {
	size, modified int64
	mode           fs.FileMode
}

func stampOf(path string) stamp {
	info, err := os.Stat(path)
	if err != nil || info.IsDir() {
		return stamp{}
	}
	return stamp{info.Size(), info.ModTime().UnixNano(), info.Mode()}
}

// add starts to watch path. It is called before the file is read, so that no later change is missed.
func (w *watcher) add(path string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if _, ok := w.stamps[path]; !ok {
		w.stamps[path] = stampOf(path)
	}
}

// forget stops watching path until it is next read.
func (w *watcher) forget(path string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	delete(w.stamps, path)
}

// changed returns the paths that differ from when they were added, and forgets them.
func (w *watcher) changed() (paths []string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	start := time.Now()
	if start.Before(w.rest) {
		return nil
	}
	for path, known := range w.stamps {
		if stampOf(path) != known {
			paths = append(paths, path)
			delete(w.stamps, path)
		}
	}
	const share = 50
	w.rest = start.Add(share * time.Since(start))
	return paths
}
