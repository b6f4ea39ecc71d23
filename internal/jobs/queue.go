// Package jobs runs background tasks as River jobs: in servers and workers, or in the foreground of the command that submitted them.
//
// River rescues jobs by age, which cannot distinguish a killed job from one that takes an hour. So a job here has no timeout and one
// attempt, and its progress reports are its heartbeat. Any worker reassigns the tasks of a job whose heartbeat has expired to a new job.
package jobs

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/riverqueue/river"

	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// A worker fetches from all queues concurrently, so a short job never waits for a long one, and no run waits for a map.
const (
	shortQueue = "short"
	longQueue  = "long"
	mapQueue   = "maps"
)

var queueNames = []string{shortQueue, longQueue, mapQueue}

const (
	// drainTimeout is how long a stopping worker waits for its short jobs and shards to finish.
	drainTimeout = 12 * time.Second
	// requeueDelay is how long a declined or interrupted job is unavailable. Workers poll once a second, so other workers have most of that
	// second to fetch it first.
	requeueDelay = 100 * time.Millisecond
)

// A Queue enqueues jobs and, between Start and Stop, runs them.
type Queue struct {
	*jobProcess
	concurrency   int
	log           *slog.Logger
	jobDurations  *prometheus.HistogramVec
	workFuncs     map[repo.TaskKind]WorkFunc
	memoryPool    *memoryPool
	shardWorker   shardWorker
	runningJobIDs sync.Map // the set of ids of the task jobs that this process is running

	stopContext       context.Context
	cancelStopContext context.CancelFunc
	stopMaintenance   func()
	heartbeat         heartbeatState
}

// NewQueue returns a queue that runs up to concurrency jobs from each River queue; with 0 it only enqueues. It logs its jobs and River's
// warnings to log.
func NewQueue(store *repo.Store, log *slog.Logger, concurrency int) (q *Queue, err error) {
	q = &Queue{log: log, jobDurations: newJobDurationHistogram(), workFuncs: workFuncs, concurrency: concurrency}
	queueConfigs := map[string]river.QueueConfig{}
	if concurrency > 0 {
		for _, queue := range queueNames {
			queueConfigs[queue] = river.QueueConfig{MaxWorkers: concurrency}
		}
	}
	workers := river.NewWorkers()
	river.AddWorker(workers, river.WorkFunc(q.handleTaskJob))
	river.AddWorker(workers, river.WorkFunc(q.handleShardJob))
	q.jobProcess, err = newJobProcess(store, &river.Config{
		Workers: workers, Queues: queueConfigs, FetchCooldown: 10 * time.Millisecond, SoftStopTimeout: drainTimeout,
		RescueStuckJobsAfter: time.Minute, // only finalizes the jobs that rescueStaleJobs has cancelled
		Logger:               slog.New(warningFilter{log.With("from", "river").Handler()}),
	})
	if err != nil {
		return nil, err
	}
	q.memoryPool = newMemoryPool(q.memoryBudget)
	return q, nil
}

// Name returns the process's name in the list of workers.
func (q *Queue) Name() string { return q.name }

// Enqueue is the repo.EnqueueFunc for jobs that any worker may run. It returns model.MemoryBudgetError if no worker has enough memory.
func (q *Queue) Enqueue(ctx context.Context, tx pgx.Tx, kind repo.TaskKind, workload model.Workload) (int64, error) {
	cost := engine.EstimateWorkload(workload)
	maxBudget, err := repo.MaxWorkerMemory(ctx, tx)
	if err := cmp.Or(err, cost.CheckBudget(cmp.Or(maxBudget, q.memoryBudget))); err != nil {
		return 0, err
	}
	return q.enqueueTasks(ctx, tx, q.selectQueue(kind, cost), taskArgs{kind, cost})
}

func (q *Queue) selectQueue(kind repo.TaskKind, cost model.Cost) string {
	switch {
	case kind == repo.MapKind:
		return mapQueue
	case cost.Time > q.longJobThreshold:
		return longQueue
	}
	return shortQueue
}

// Start begins to run jobs and to rescue those of dead processes. It does nothing if concurrency is 0. Only Stop ends it; ctx does not.
func (q *Queue) Start(ctx context.Context) error {
	if q.concurrency == 0 {
		return nil
	}
	ctx = context.WithoutCancel(ctx)
	q.runMaintenance(ctx)
	q.stopContext, q.cancelStopContext = context.WithCancel(ctx)
	if err := q.client.Start(q.stopContext); err != nil {
		return err
	}
	q.stopMaintenance = runPeriodically(ctx, maintenanceInterval, q.runMaintenance)
	return nil
}

// Stop stops fetching, and waits for running jobs until ctx ends. Short jobs and shards get drainTimeout to finish; all others are
// requeued at once. It does nothing if the queue has not started.
func (q *Queue) Stop(ctx context.Context) error {
	if q.stopMaintenance == nil {
		return nil
	}
	q.cancelStopContext()
	q.stopMaintenance()
	select {
	case <-q.client.Stopped():
	case <-ctx.Done():
		return errors.New("timed out requeueing the running jobs: another worker will restart them when their heartbeats expire")
	}
	q.shardWorker.unload()
	return q.store.DeleteWorker(ctx, q.name)
}

// handleTaskJob runs a job if its memory can be reserved. If not, or if the process stops, the job is requeued.
func (q *Queue) handleTaskJob(ctx context.Context, riverJob *river.Job[taskArgs]) error {
	job, kind := q.newJob(riverJob.ID), riverJob.Args.Task
	ctx, interrupt := context.WithCancel(ctx)
	defer interrupt()
	if riverJob.Queue != shortQueue {
		defer context.AfterFunc(q.stopContext, interrupt)()
	}
	q.runningJobIDs.Store(job.ID, true)
	defer q.runningJobIDs.Delete(job.ID)

	taskIDs, _ := q.store.ListTaskIDs(ctx, job.ID) // only for the log; a database error recurs in the job
	log, start := q.log.With("job", job.ID, "kind", kind, "ids", taskIDs), time.Now()
	requeueJob := func(ctx context.Context) error {
		return cmp.Or(q.store.RequeueJob(ctx, job.ID), river.JobSnooze(requeueDelay))
	}
	err := job.runWithReconnect(ctx, func(ctx context.Context, job *Job) error {
		job.SetProgress(model.Progress{Step: "waiting for memory"})
		release, err := q.reserveMemory(ctx, riverJob.Args.Cost)
		if err != nil {
			return err
		}
		defer release()
		log.InfoContext(ctx, "job started", "queue", riverJob.Queue)
		return withStartedTasks(q.workFuncs[kind])(ctx, job)
	}, requeueJob)
	if errors.Is(err, errDeclined) {
		return requeueJob(context.WithoutCancel(ctx))
	}
	q.recordJob(ctx, log, string(kind), start, err)
	return err
}

// reserveMemory reserves cost.Memory for a job. It returns errDeclined if another worker has the budget for it, or this one may later.
func (q *Queue) reserveMemory(ctx context.Context, cost model.Cost) (release func(), err error) {
	budgetErr := cost.CheckBudget(q.memoryBudget)
	if budgetErr == nil {
		return q.memoryPool.acquire(ctx, cost, q.shardWorker.unload)
	}
	if maxBudget, err := repo.MaxWorkerMemory(ctx, q.store.Pool()); err != nil || cost.CheckBudget(maxBudget) != nil {
		return nil, cmp.Or(err, budgetErr)
	}
	sleepContext(ctx, requeueDelay) // avoids a busy loop over a queue of such jobs
	return nil, errDeclined
}

// A warningFilter drops River's records below the warning level, unless debug logging is enabled.
type warningFilter struct{ slog.Handler }

func (h warningFilter) Enabled(ctx context.Context, level slog.Level) bool {
	return h.Handler.Enabled(ctx, slog.LevelDebug) || level >= slog.LevelWarn && h.Handler.Enabled(ctx, level)
}
