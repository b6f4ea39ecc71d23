package jobs

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/riverqueue/river"

	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

const (
	// shardDeclineDelay is how long a worker holds a shard that it declines, so that other workers fetch the remaining shards.
	shardDeclineDelay = time.Second
	// shardWorkerIdleTimeout is how long a shardWorker caches a dataset after its last shard.
	shardWorkerIdleTimeout = 10 * time.Second
)

// A shardWorker computes shards of other processes' sweeps, one at a time. It caches the dataset and back end of the last sweep.
type shardWorker struct {
	sync.Mutex
	sweepJobID       int64
	executor         *engine.ShardExecutor // nil if nothing is cached
	releaseMemory    func()                // releases the executor's share of the memory budget
	lastUsed         time.Time
	failedSweepJobID int64 // the last sweep job whose shard failed here; its other shards are declined
}

// handleShardJob never fails a job. A shard that it cannot compute is requeued, and the sweep's own job eventually computes it or reports
// the error.
func (q *Queue) handleShardJob(ctx context.Context, riverJob *river.Job[shardArgs]) error {
	job, start := q.newJob(riverJob.ID), time.Now()
	err := job.runAttempt(ctx, q.runShardJob)
	if !errors.Is(err, errDeclined) && !errors.Is(err, model.ErrCancelled) {
		kind := riverJob.Args.Kind()
		q.recordJob(ctx, q.log.With("job", job.ID, "kind", kind), kind, start, err)
	}
	if err == nil || errors.Is(err, model.ErrCancelled) {
		return nil
	}
	// While this worker's slot is occupied, workers that can compute the other shards fetch them.
	sleepContext(q.stopContext, shardDeclineDelay)
	return river.JobSnooze(0)
}

func (q *Queue) runShardJob(ctx context.Context, job *Job) error {
	worker := &q.shardWorker
	worker.Lock()
	defer worker.Unlock()
	defer func() {
		if worker.lastUsed = time.Now(); q.memoryPool.hasWaiters() {
			worker.unloadLocked()
		}
	}()
	shard, err := q.store.LoadShardSpec(ctx, job.ID)
	if err != nil {
		return err
	}
	if _, own := q.runningJobIDs.Load(shard.SweepJobID); own || shard.SweepJobID == worker.failedSweepJobID {
		return errDeclined
	}
	err = q.computeShard(ctx, job, shard)
	if err != nil && ctx.Err() == nil && !errors.Is(err, errDeclined) && !repo.IsConnectionError(err) {
		worker.failedSweepJobID = shard.SweepJobID
		worker.unloadLocked()
	}
	return err
}

func (q *Queue) computeShard(ctx context.Context, job *Job, shard repo.ShardSpec) error {
	if q.shardWorker.executor == nil || q.shardWorker.sweepJobID != shard.SweepJobID {
		if err := q.loadSweep(ctx, job, shard.SweepJobID); err != nil {
			return err
		}
	}
	sum, err := q.shardWorker.executor.LoadPass(ctx, shard.Digest, shard.Task)
	if err != nil {
		return err
	}
	step := fmt.Sprintf("computing a shard of job %d", shard.SweepJobID)
	sums, err := sum(ctx, shard.Kernels, shard.Tiles, func(done float64) { job.SetProgress(model.Progress{Step: step, Fraction: done}) })
	if err != nil {
		return err
	}
	return q.store.SaveShard(ctx, job.ID, q.name, sums)
}

// loadSweep replaces the shard worker's cached dataset with that of sweepJobID.
func (q *Queue) loadSweep(ctx context.Context, job *Job, sweepJobID int64) error {
	worker := &q.shardWorker
	worker.unloadLocked()
	pending, err := q.store.ListPendingRuns(ctx, sweepJobID)
	if err != nil {
		return err
	}
	d, err := q.store.DatasetWithSubset(ctx, pending.DatasetID, pending.Settings[0].SubsetKey)
	if err != nil {
		return err
	}
	workload, err := q.store.LoadSweepWorkload(ctx, repo.SweepSubmission{Dataset: d, Settings: pending.Settings, Test: pending.Test})
	if err != nil {
		return err
	}
	cost := engine.EstimateWorkload(workload)
	if err := cost.CheckBudget(q.memoryBudget); err != nil {
		return err
	}
	release := q.memoryPool.tryAcquire(cost)
	if release == nil {
		return errDeclined
	}
	q.log.InfoContext(ctx, "loading a sweep to compute its shards", "job", sweepJobID, "dataset", d.ID)
	plan, err := prepareSweep(ctx, job, pending)
	if err != nil {
		release()
		return err
	}
	worker.sweepJobID, worker.executor, worker.releaseMemory = sweepJobID, plan.NewShardExecutor(), release
	return nil
}

// unload releases the cached dataset and back end, after waiting for the current shard.
func (worker *shardWorker) unload() {
	worker.Lock()
	defer worker.Unlock()
	worker.unloadLocked()
}

// unloadIfIdle releases the cached dataset and back end if they have been unused for shardWorkerIdleTimeout.
func (worker *shardWorker) unloadIfIdle() {
	if worker.TryLock() {
		defer worker.Unlock()
		if time.Since(worker.lastUsed) > shardWorkerIdleTimeout {
			worker.unloadLocked()
		}
	}
}

func (worker *shardWorker) unloadLocked() {
	if worker.executor != nil {
		worker.executor.Close()
		worker.executor = nil
		worker.releaseMemory()
	}
}
