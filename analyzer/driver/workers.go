package driver

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/cllint/cllint/analyzer/unit"
)

// workers shares the processors among nested loops: files first, and a file's functions when processors are idle.
type workers struct {
	ctx context.Context
	// busy has an element for each goroutine at work, beside the caller of Lint.
	busy chan struct{}
}

func newWorkers(ctx context.Context) *workers {
	return &workers{ctx, make(chan struct{}, runtime.GOMAXPROCS(0)-1)}
}

// each calls work for 0 to n-1, starting them in order, until the context is cancelled. It repeats a panic in the caller.
func (w *workers) each(n int, work func(int)) {
	var (
		next    atomic.Int64
		failure atomic.Pointer[error]
		helpers sync.WaitGroup
		loop    func()
	)
	loop = func() {
		defer func() {
			if err := unit.Recovered(recover()); err != nil {
				failure.CompareAndSwap(nil, &err)
			}
		}()
		for i := int(next.Add(1)) - 1; i < n && failure.Load() == nil && w.ctx.Err() == nil; i = int(next.Add(1)) - 1 {
			if i+1 < n {
				select {
				case w.busy <- struct{}{}:
					helpers.Go(func() {
						loop()
						<-w.busy
					})
				default:
				}
			}
			work(i)
		}
	}
	loop()
	helpers.Wait()
	if err := failure.Load(); err != nil {
		panic(*err)
	}
}
