package jobs

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

const (
	// heartbeatInterval is the period of progress writes, and so the maximum delay before a job detects cancellation.
	heartbeatInterval = 250 * time.Millisecond
	// After a connection error, a job resumes from its stored results up to maxReconnects times. Each time it waits up to reconnectTimeout for
	// the database.
	maxReconnects    = 20
	reconnectTimeout = time.Minute
)

// A WorkFunc computes the tasks that belong to a job, and stores the result of each that still does. An error fails the unfinished tasks.
// Its context is cancelled when no task is active or the process stops. It may be called again for the same job or its replacement.
type WorkFunc func(context.Context, *Job) error

// A Job is a running River job.
type Job struct {
	*jobProcess
	ID    int64
	Store *repo.Store

	latestProgress atomic.Pointer[model.Progress]
	onProgress     func(model.Progress) // may be nil
}

func (p *jobProcess) newJob(id int64) *Job { return &Job{jobProcess: p, ID: id, Store: p.store} }

// SetProgress records p for the next heartbeat. It does no I/O on the database, and must be called from one goroutine at a time.
func (j *Job) SetProgress(p model.Progress) {
	j.latestProgress.Store(&p)
	if j.onProgress != nil {
		j.onProgress(p)
	}
}

// loadRows returns all rows of a stored dataset.
func (j *Job) loadRows(ctx context.Context, datasetID int64) (*dataset.Dataset, error) {
	stored, err := j.Store.DatasetByID(ctx, datasetID)
	if err != nil {
		return nil, err
	}
	return j.Store.LoadAllRows(ctx, stored)
}

// withStartedTasks wraps work so that the job's tasks are first marked as running. It skips work if there are none.
func withStartedTasks(work WorkFunc) WorkFunc {
	return func(ctx context.Context, job *Job) error {
		job.latestProgress.Store(&loadingProgress)
		if isActive, err := job.Store.StartJob(ctx, job.ID); err != nil || !isActive {
			return err
		}
		return work(ctx, job)
	}
}

var loadingProgress = model.Progress{Step: "loading the dataset"}

// runWithReconnect runs work, retrying after connection errors, and leaves no task running unless work returns errDeclined. If ctx ends
// first, it calls onInterrupt to update the tasks. If the database stays unreachable, the heartbeat expires and the tasks are rescued.
func (j *Job) runWithReconnect(ctx context.Context, work WorkFunc, onInterrupt func(context.Context) error) error {
	err := j.runAttempt(ctx, work)
	for retryCount := 0; repo.IsConnectionError(err) && retryCount < maxReconnects; retryCount++ {
		// A full disk crashes PostgreSQL, which then accepts and drops connections until space is freed.
		if j.Store.IsDiskFull != nil && j.Store.IsDiskFull() {
			err = repo.ErrDiskFull
			break
		}
		if !j.waitForDatabase(ctx, retryCount) {
			break
		}
		err = j.runAttempt(ctx, work)
	}
	switch {
	case err == nil || errors.Is(err, model.ErrCancelled):
		return nil
	case ctx.Err() != nil:
		return onInterrupt(context.WithoutCancel(ctx))
	case errors.Is(err, errDeclined):
		return err
	default:
		_ = j.Store.FailJob(context.WithoutCancel(ctx), j.ID, err) // err is the error to report
		return err
	}
}

// runAttempt runs work while the job is active, and sends heartbeats meanwhile. It converts a panic to an error.
func (j *Job) runAttempt(ctx context.Context, work WorkFunc) (err error) {
	defer func() {
		if recovered := recover(); recovered != nil {
			err = fmt.Errorf("internal error (panic), please report it as a bug: %v", recovered)
		}
	}()
	j.latestProgress.Store(&loadingProgress)
	return runWhileActive(ctx, heartbeatInterval,
		func(ctx context.Context) (bool, error) {
			return j.Store.ReportProgress(ctx, j.ID, *j.latestProgress.Load())
		},
		func(ctx context.Context) error { return work(ctx, j) })
}

// waitForDatabase reports whether the database responds within reconnectTimeout. The initial delay grows with retryCount, since a server
// that is short of connections may accept the ping and refuse the next connection.
func (j *Job) waitForDatabase(ctx context.Context, retryCount int) bool {
	j.Store.ResetConnections()
	ctx, cancel := context.WithTimeout(ctx, reconnectTimeout)
	defer cancel()
	for delay := time.Duration(retryCount) * heartbeatInterval; sleepContext(ctx, delay); delay = heartbeatInterval {
		if j.Store.Ping(ctx) == nil {
			return true
		}
	}
	return false
}
