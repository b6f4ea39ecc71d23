package jobs

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"log/slog"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"

	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// riverStopTimeout limits how long a command waits for River to stop once its job has ended.
const riverStopTimeout = 5 * time.Second

// RunInForeground calls create to store or requeue tasks, and runs their one job in this process. It needs no server, and fetches no other
// job. It does nothing if create enqueues nothing. onProgress may be nil.
//
// If ctx ends, it cancels the unfinished tasks and returns ctx.Err(). If work fails, it fails the tasks and returns the cause. A nil error
// does not imply that the tasks are done, since another process can cancel, delete or rescue them: read their status.
func RunInForeground(ctx context.Context, store *repo.Store, create func(context.Context, repo.EnqueueFunc) error, work WorkFunc, onProgress func(model.Progress)) error {
	var (
		job     *Job
		workErr error
	)
	started, finished, workers := make(chan struct{}), make(chan struct{}), river.NewWorkers()
	river.AddWorker(workers, river.WorkFunc(func(context.Context, *river.Job[taskArgs]) error {
		close(started)
		defer close(finished)
		workErr = job.runWithReconnect(ctx, withStartedTasks(work), func(uncancelled context.Context) error {
			return cmp.Or(store.CancelJob(uncancelled, job.ID), ctx.Err())
		})
		return workErr
	}))
	// A private queue: no worker fetches from it, and this client fetches from no other.
	queue := "command-" + strings.ToLower(rand.Text())
	p, err := newJobProcess(store, &river.Config{
		Workers:                workers,
		Queues:                 map[string]river.QueueConfig{queue: {MaxWorkers: 1}},
		PollOnly:               true, // the job is inserted before the first fetch
		LeaderElectionDisabled: true,
		Logger:                 slog.New(slog.DiscardHandler),
	})
	if err != nil {
		return err
	}

	// From here on, only the job observes ctx, so that Ctrl-C leaves the tasks in a consistent state.
	uncancelled := context.WithoutCancel(ctx)
	err = create(uncancelled, func(ctx context.Context, tx pgx.Tx, kind repo.TaskKind, workload model.Workload) (int64, error) {
		cost := engine.EstimateWorkload(workload)
		if err := cost.CheckBudget(p.memoryBudget); err != nil {
			return 0, err
		}
		id, err := p.enqueueTasks(ctx, tx, queue, taskArgs{kind, cost})
		job = p.newJob(id)
		job.onProgress = onProgress
		return id, err
	})
	if err != nil || job == nil {
		return err
	}
	if err := p.client.Start(uncancelled); err != nil {
		return cmp.Or(store.FailJob(uncancelled, job.ID, err), err)
	}
	select {
	case <-started:
		<-finished
	case <-time.After(repo.HeartbeatTimeout):
		err = fmt.Errorf("timed out after %s waiting for job %d to start: check that the database is running, then try again", repo.HeartbeatTimeout, job.ID)
	}
	// River retries recording the job's completion for as long as the database is down. The tasks do not depend on that record.
	stopCtx, cancel := context.WithTimeout(uncancelled, riverStopTimeout)
	defer cancel()
	_ = p.client.Stop(stopCtx)
	_ = store.DeleteOrphans(stopCtx) // on failure, the next process deletes them
	if err != nil {
		return err
	}
	return workErr
}
