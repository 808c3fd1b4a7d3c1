package driver

import (
	"context"
	"maps"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/unit"
)

// A run is one call of Lint.
type run struct {
	*shared
	ctx     context.Context
	request *Request
	workers *workers
	// linted holds the files that the user asked about. It does not change.
	linted map[string]bool
	claims claims

	tasks       int
	done, total atomic.Int64

	mu       sync.Mutex
	files    map[string]*fileRecord
	reports  []*report
	failures map[string]error
}

// A task is one main file.
type task struct {
	path     string
	index    int
	text     *source.File
	mentions []string
	// context marks a file that is only read for the sake of a header that it includes.
	context bool
}

func newRun(ctx context.Context, s *shared, request *Request) *run {
	r := &run{
		shared: s, ctx: ctx, request: request, workers: newWorkers(ctx),
		linted: map[string]bool{}, files: map[string]*fileRecord{}, failures: map[string]error{},
	}
	for _, path := range slices.Concat(request.Kernels, request.Headers) {
		r.linted[path] = true
	}
	return r
}

func (r *run) lintAll() {
	tasks := r.read(r.request.Kernels)
	if r.request.Named {
		tasks = append(tasks, r.includers()...)
	}
	r.lintOutermostFirst(tasks)
	if r.request.Named {
		alone := slices.DeleteFunc(slices.Clone(r.request.Headers), func(path string) bool { return r.files[path] != nil })
		r.lintOutermostFirst(slices.DeleteFunc(r.read(alone), func(t *task) bool { return !r.holdsOpenCL(t) }))
	}
	r.exploreHeaders()
}

// read returns a task for each file that can be read, in order of path.
func (r *run) read(paths []string) []*task {
	paths = slices.Compact(slices.Sorted(slices.Values(paths)))
	tasks := make([]*task, len(paths))
	r.workers.each(len(paths), func(i int) {
		text, err := r.loader.Read(paths[i])
		if err == nil {
			tasks[i] = &task{path: paths[i], text: text, mentions: preprocess.MentionedFiles(text.Text), context: !r.linted[paths[i]]}
		} else if r.linted[paths[i]] {
			r.fail(paths[i], err)
		}
	})
	return slices.DeleteFunc(tasks, func(t *task) bool { return t == nil })
}

// lintOutermostFirst holds back each file that another may include. If one does, it is checked there and not on its own,
// where it might lack what its includer supplies.
func (r *run) lintOutermostFirst(tasks []*task) {
	r.total.Add(int64(len(tasks)))
	for round := 0; len(tasks) > 0 && r.ctx.Err() == nil; round++ {
		mentioned := r.mentionedBy(tasks)
		var now, later []*task
		for _, t := range tasks {
			switch record := r.files[t.path]; {
			case record != nil && record.includer.isBase():
				r.progress()
			case mentioned[filepath.Base(t.path)] && round < source.MaxIncludeDepth:
				later = append(later, t)
			default:
				now = append(now, t)
			}
		}
		if len(now) == 0 && len(later) == len(tasks) { // they mention one another
			now, later = later, nil
		}
		for _, t := range now {
			t.index = r.tasks
			r.tasks++
		}
		r.workers.each(len(now), func(i int) {
			r.guard(now[i], func() error { return r.lintFile(now[i]) })
			now[i].text = nil
			r.progress()
		})
		tasks = later
	}
}

func (r *run) mentionedBy(tasks []*task) map[string]bool {
	mentioned := map[string]bool{}
	for _, t := range tasks {
		for _, name := range t.mentions {
			mentioned[name] = mentioned[name] || name != filepath.Base(t.path)
		}
		for _, settings := range r.request.Settings(t.path) {
			for _, path := range settings.ForcedIncludes {
				mentioned[filepath.Base(path)] = mentioned[filepath.Base(path)] || path != t.path
			}
		}
	}
	return mentioned
}

func (r *run) progress() {
	if done := r.done.Add(1); r.request.Progress != nil {
		r.request.Progress(int(done), int(r.total.Load()))
	}
}

// guard turns a limit or a panic into a failure of the task's file, so that the other files still get their results.
func (r *run) guard(t *task, work func() error) {
	defer func() {
		if err := unit.Recovered(recover()); err != nil {
			r.fail(t.path, err)
		}
	}()
	if err := work(); err != nil {
		r.fail(t.path, err)
	}
}

func (r *run) fail(path string, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.failures[path] == nil {
		r.failures[path] = err
	}
}

// lintFile makes the base pass of each variant, and then explores the branches of the file that none took.
func (r *run) lintFile(t *task) error {
	main := preprocess.Scan(t.text)
	e := &explorer{run: r, task: t, main: main, seen: map[string][]bool{}}
	var bases []*pass
	for _, settings := range r.request.Settings(t.path) {
		base, err := e.loadBase(settings)
		if err != nil {
			return err
		}
		e.complete(base)
		bases = append(bases, base)
	}
	for _, base := range bases {
		if err := e.explore(base, []*preprocess.File{main}); err != nil {
			return err
		}
	}
	return nil
}

// exploreHeaders explores the branches of linted headers that no pass took, each through the first file that includes it.
func (r *run) exploreHeaders() {
	byIncluder := map[*passOrigin][]*fileRecord{}
	for _, path := range slices.Sorted(maps.Keys(r.files)) {
		if record := r.files[path]; r.linted[path] && record.includer != nil && !record.isMain && record.unseenLines() > 0 {
			byIncluder[record.includer] = append(byIncluder[record.includer], record)
		}
	}
	includers := slices.SortedFunc(maps.Keys(byIncluder), func(a, b *passOrigin) int { return a.order.compare(b.order) })
	explorers := make([]*explorer, len(includers))
	for i, from := range includers {
		e := &explorer{run: r, task: &task{path: from.task.path, index: r.tasks + i, context: from.task.context}, seen: map[string][]bool{}}
		for _, record := range byIncluder[from] {
			e.seen[record.path] = slices.Clone(record.seen)
		}
		explorers[i] = e
	}
	r.workers.each(len(includers), func(i int) {
		r.guard(explorers[i].task, func() error { return explorers[i].exploreIncluded(includers[i]) })
	})
}
