package jobs

import (
	"context"
	"errors"
	"runtime/debug"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/mmdcritic/mmdcritic/internal/model"
)

const (
	// forceGCThreshold is the job size in bytes above which releasing forces a garbage collection, so that the next job's budget is really
	// free.
	forceGCThreshold = 64 << 20
	// memoryWaitTimeout limits how long a job waits for memory. While it waits, it blocks smaller jobs, and no other worker can fetch it.
	memoryWaitTimeout = time.Second
)

// errDeclined returns a job to its queue, for another worker or a later attempt.
var errDeclined = errors.New("job declined: not enough free memory, or another worker should run it")

// A memoryPool is a process's memory budget. Jobs acquire from it in FIFO order.
type memoryPool struct {
	freeBytes   *semaphore.Weighted
	waiterCount atomic.Int32
}

func newMemoryPool(budget int64) *memoryPool {
	return &memoryPool{freeBytes: semaphore.NewWeighted(budget)}
}

// tryAcquire reserves cost.Memory bytes. It returns nil if they are not free now.
func (m *memoryPool) tryAcquire(cost model.Cost) (release func()) {
	if !m.freeBytes.TryAcquire(cost.Memory) {
		return nil
	}
	return func() { m.release(cost) }
}

// acquire reserves cost.Memory bytes. If they are not free, it calls evictCache and waits. It returns errDeclined after memoryWaitTimeout.
func (m *memoryPool) acquire(ctx context.Context, cost model.Cost, evictCache func()) (release func(), err error) {
	if release = m.tryAcquire(cost); release != nil {
		return release, nil
	}
	m.waiterCount.Add(1)
	defer m.waiterCount.Add(-1)
	evictCache()
	ctx, cancel := context.WithTimeout(ctx, memoryWaitTimeout)
	defer cancel()
	if m.freeBytes.Acquire(ctx, cost.Memory) != nil {
		return nil, errDeclined
	}
	return func() { m.release(cost) }, nil
}

func (m *memoryPool) hasWaiters() bool { return m.waiterCount.Load() > 0 }

func (m *memoryPool) release(cost model.Cost) {
	if cost.Memory > forceGCThreshold {
		debug.FreeOSMemory()
	}
	m.freeBytes.Release(cost.Memory)
}
