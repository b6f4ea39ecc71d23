package repo

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo/query"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

const (
	// HeartbeatTimeout is how long a job may go without a heartbeat before its tasks are rescued. A job that was in fact alive loses only its
	// current step.
	HeartbeatTimeout = 15 * time.Second
	// maxRescues limits the restarts of a task whose process dies, since the task may be the cause.
	maxRescues = 2
)

// A TaskKind is a kind of background computation. Each has a table that inherits from store.tasks.
type TaskKind string

// RunKind is the task kind of a run. The runs of a sweep share one job.
const RunKind TaskKind = "run"

// An EnqueueFunc inserts the job for tasks of one kind. It runs in the tasks' transaction, so neither is stored without the other.
type EnqueueFunc func(ctx context.Context, tx pgx.Tx, kind TaskKind, workload model.Workload) (jobID int64, err error)

// Enqueue calls f, so that a foreground job's EnqueueFunc can serve as a service's queue.
func (f EnqueueFunc) Enqueue(ctx context.Context, tx pgx.Tx, kind TaskKind, workload model.Workload) (jobID int64, err error) {
	return f(ctx, tx, kind, workload)
}

// A Task holds the status and timestamps that all task kinds share.
type Task struct {
	Status     model.Status
	Progress   model.Progress // zero unless it is running
	Error      string         // "" unless it failed
	CreatedAt  time.Time
	StartedAt  time.Time // zero until it starts
	FinishedAt time.Time // zero until it finishes
}

// TasksByID returns the tasks with ids, keyed by id. It skips ids that do not exist.
func (s *Store) TasksByID(ctx context.Context, kind TaskKind, ids ...int64) (_ map[int64]Task, err error) {
	defer wrapError(&err, "load %s tasks %v", kind, ids)
	rows, err := s.queries.ListTasks(ctx, string(kind), ids)
	tasks := map[int64]Task{}
	for _, row := range rows {
		t := row.StoreTask
		tasks[t.ID] = Task{
			model.Status(t.Status), decodeProgress(model.Status(t.Status), row.Step, row.Fraction, row.HeartbeatAgeSeconds), unescape(orZero(t.Error)),
			t.CreatedAt, orZero(t.StartedAt), orZero(t.FinishedAt),
		}
	}
	return tasks, err
}

func decodeProgress(status model.Status, step *string, fraction *float64, heartbeatAgeSeconds float64) model.Progress {
	switch {
	case status != model.Running:
		return model.Progress{}
	case secondsToDuration(heartbeatAgeSeconds) > HeartbeatTimeout:
		return model.Progress{Step: "no heartbeat from its process: a worker or mmdcritic serve will restart it", Fraction: orZero(fraction)}
	}
	return model.Progress{Step: orZero(step), Fraction: orZero(fraction)}
}

// CancelTask cancels a task if it is queued or running. Its job stops at the next heartbeat.
func (s *Store) CancelTask(ctx context.Context, kind TaskKind, id int64) (err error) {
	defer wrapError(&err, "cancel %s %d", kind, id)
	return s.withTransaction(ctx, func(tx transaction) error {
		if _, err := tx.LockTask(ctx, string(kind), id); err != nil {
			return replaceNoRows(err, newTaskNotFoundError(kind, id))
		}
		return tx.CancelTask(ctx, string(kind), id)
	})
}

// retryTask queues a failed or cancelled task again. It returns ErrConflict if the task has another status.
func (s *Store) retryTask(ctx context.Context, kind TaskKind, id int64, workload model.Workload, enqueue EnqueueFunc) (err error) {
	defer wrapError(&err, "retry %s %d", kind, id)
	return s.withTransaction(ctx, func(tx transaction) error {
		t, err := tx.LockTask(ctx, string(kind), id)
		if err != nil {
			return replaceNoRows(err, newTaskNotFoundError(kind, id))
		}
		if err := checkRetryable(kind, id, model.Status(t.Status)); err != nil {
			return err
		}
		jobID, err := enqueue(ctx, tx.Tx, kind, workload)
		if err != nil {
			return err
		}
		return tx.RequeueTasks(ctx, query.RequeueTasksParams{JobID: jobID, Kind: string(kind), Ids: []int64{id}})
	})
}

func checkRetryable(kind TaskKind, id int64, status model.Status) error {
	if status.IsRetryable() {
		return nil
	}
	return newUserError(ErrConflict, "%s %d is %s: only a failed or cancelled %[1]s can be retried", kind, id, status)
}

func newTaskNotFoundError(kind TaskKind, id int64) error {
	return newUserError(ErrNotFound, "there is no %s %d", kind, id)
}

// A ReplaceJobFunc inserts, in tx, a job to replace the stale job staleJobID.
type ReplaceJobFunc func(ctx context.Context, tx pgx.Tx, kind TaskKind, staleJobID int64) (jobID int64, err error)

// RescueTasks finds the jobs without a heartbeat for longer than timeout, except those waiting in queues, and returns their ids. It
// assigns their tasks to new jobs, or fails the tasks that exceed maxRescues.
func (s *Store) RescueTasks(ctx context.Context, queues []string, timeout time.Duration, replaceJob ReplaceJobFunc) (staleJobIDs []int64, err error) {
	defer wrapError(&err, "rescue stale jobs")
	err = s.withTransaction(ctx, func(tx transaction) error {
		staleTasks, err := tx.LockStaleTasks(ctx, queues, timeout)
		if err != nil {
			return err
		}
		if staleJobIDs, err = tx.ListStaleJobs(ctx, timeout); err != nil {
			return err
		}
		for _, tasks := range groupByKey(staleTasks, func(t query.StoreTask) int64 { return *t.JobID }) {
			staleJobIDs = append(staleJobIDs, *tasks[0].JobID)
			if err := rescueJobTasks(ctx, tx, tasks, replaceJob); err != nil {
				return err
			}
		}
		return nil
	})
	return slices.Compact(slices.Sorted(slices.Values(staleJobIDs))), err
}

// rescueJobTasks requeues or fails the tasks of one stale job.
func rescueJobTasks(ctx context.Context, tx transaction, tasks []query.StoreTask, replaceJob ReplaceJobFunc) error {
	kind, staleJobID, rescueCount := tasks[0].Kind, *tasks[0].JobID, tasks[0].Rescues+1
	ids := slice.Map(tasks, func(t query.StoreTask) int64 { return t.ID })
	if rescueCount > maxRescues {
		reason := fmt.Sprintf("its process died %d times, perhaps for lack of memory: free some, then retry", rescueCount)
		return tx.FailTasks(ctx, reason, kind, ids)
	}
	jobID, err := replaceJob(ctx, tx.Tx, TaskKind(kind), staleJobID)
	if err != nil {
		return err
	}
	if err := tx.ReassignPasses(ctx, jobID, staleJobID); err != nil {
		return err
	}
	return tx.RequeueTasks(ctx, query.RequeueTasksParams{JobID: jobID, Rescues: rescueCount, Kind: kind, Ids: ids})
}
