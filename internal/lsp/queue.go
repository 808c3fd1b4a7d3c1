package lsp

import (
	"context"
	"sync"
)

// A queue passes jobs in order from the connection to the one goroutine that owns the workspace.
// Adding a job never blocks, so the connection can always read the message that makes present work stale.
type queue struct {
	ready chan struct{} // holds a value when jobs may not be empty

	mu        sync.Mutex
	jobs      []func()
	interrupt context.CancelFunc // of the work in the background, or nil
}

func newQueue() *queue { return &queue{ready: make(chan struct{}, 1)} }

// add appends a job. One that changes text interrupts the background work, whose result no one wants any more.
func (q *queue) add(job func(), interrupts bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.jobs = append(q.jobs, job)
	if interrupts && q.interrupt != nil {
		q.interrupt()
	}
	select {
	case q.ready <- struct{}{}:
	default:
	}
}

// next returns the first job. If there is none, it returns a context for background work instead.
func (q *queue) next(ctx context.Context) (job func(), background context.Context) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.interrupt != nil {
		q.interrupt()
		q.interrupt = nil
	}
	if len(q.jobs) > 0 {
		job, q.jobs[0], q.jobs = q.jobs[0], nil, q.jobs[1:]
		return job, nil
	}
	background, q.interrupt = context.WithCancel(ctx)
	return nil, background
}
