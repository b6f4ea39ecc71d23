// Package parallel runs loops on all cores.
package parallel

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// ThreadCount is the number of worker goroutines. It is fixed at start-up, so that a server can raise GOMAXPROCS afterwards to
// reserve threads for requests.
var ThreadCount = runtime.GOMAXPROCS(0)

// For runs tasks 0 to count-1 in parallel, until ctx is cancelled. Each goroutine calls newWorker once, so that it can reuse
// scratch buffers between tasks.
func For(ctx context.Context, count int, newWorker func() func(task int)) error {
	var nextTask atomic.Int64
	var workers sync.WaitGroup
	for range min(ThreadCount, count) {
		workers.Go(func() {
			runTask := newWorker()
			for task := int(nextTask.Add(1) - 1); task < count && ctx.Err() == nil; task = int(nextTask.Add(1) - 1) {
				runTask(task)
			}
		})
	}
	workers.Wait()
	return ctx.Err()
}

// ForRange calls runTask in parallel for each chunk of chunkSize rows, until ctx is cancelled.
func ForRange(ctx context.Context, rowCount, chunkSize int, runTask func(from, to int)) error {
	return For(ctx, (rowCount+chunkSize-1)/chunkSize, func() func(int) {
		return func(chunk int) { runTask(chunk*chunkSize, min(rowCount, (chunk+1)*chunkSize)) }
	})
}
