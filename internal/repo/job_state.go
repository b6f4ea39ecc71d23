package repo

import (
	"cmp"
	"context"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// An unfinished task belongs to one job, and the methods in this file update only the tasks whose job_id still matches. So a cancel,
// delete or rescue wins any race with the worker, and a job that runs twice stores its results once.

// PendingRuns are the unfinished runs of a job's sweep.
type PendingRuns struct {
	DatasetID int64
	RunIDs    []int64
	Settings  []model.Settings
	Test      model.TestDataset
}

// ListPendingRuns returns a job's unfinished runs. It returns model.ErrCancelled if there are none.
func (s *Store) ListPendingRuns(ctx context.Context, jobID int64) (_ PendingRuns, err error) {
	defer wrapError(&err, "list pending runs of job %d", jobID)
	runs, err := s.queries.ListRunsByJob(ctx, jobID)
	if err != nil || len(runs) == 0 {
		return PendingRuns{}, cmp.Or(err, model.ErrCancelled)
	}
	return PendingRuns{runs[0].DatasetID, slice.Map(runs, getRunID), slice.Map(runs, decodeSettings), decodeTestDataset(runs[0])}, nil
}

// IsRunActive reports whether a run is unfinished and still belongs to the job.
func (s *Store) IsRunActive(ctx context.Context, jobID, runID int64) (_ bool, err error) {
	defer wrapError(&err, "check status of run %d", runID)
	return s.queries.IsRunActive(ctx, runID, jobID)
}

// DeleteOrphans deletes the progress rows, passes and shards of jobs that have ended.
func (s *Store) DeleteOrphans(ctx context.Context) (err error) {
	defer wrapError(&err, "delete orphaned progress and shards")
	return s.async.withTransaction(ctx, func(tx transaction) error { return tx.DeleteOrphans(ctx) })
}

// StartJob marks a job's unfinished tasks as running, and reports whether there are any.
func (s *Store) StartJob(ctx context.Context, jobID int64) (isActive bool, err error) {
	defer wrapError(&err, "start job %d", jobID)
	err = s.withTransaction(ctx, func(tx transaction) error {
		startedCount, err := tx.StartJob(ctx, jobID)
		isActive = startedCount > 0
		return err
	})
	return isActive, err
}

// ReportProgress stores a job's heartbeat and progress, and reports whether its shard or any of its tasks is still active.
func (s *Store) ReportProgress(ctx context.Context, jobID int64, p model.Progress) (isActive bool, err error) {
	defer wrapError(&err, "report progress of job %d", jobID)
	return s.async.queries.UpsertProgress(ctx, jobID, p.Step, min(p.Fraction, 1))
}

// finishTask marks a job's task as done and calls save, in one transaction. It does neither if the task no longer belongs to the job.
func (s *Store) finishTask(ctx context.Context, jobID int64, save func(transaction) error) error {
	return s.withTransaction(ctx, func(tx transaction) error {
		if finishedCount, err := tx.FinishJob(ctx, jobID); err != nil || finishedCount == 0 {
			return err
		}
		return save(tx)
	})
}

// RequeueJob marks a job's unfinished tasks as queued.
func (s *Store) RequeueJob(ctx context.Context, jobID int64) (err error) {
	defer wrapError(&err, "requeue job %d", jobID)
	return s.withTransaction(ctx, func(tx transaction) error { return tx.RequeueJob(ctx, jobID) })
}

// CancelJob marks a job's unfinished tasks as cancelled.
func (s *Store) CancelJob(ctx context.Context, jobID int64) (err error) {
	defer wrapError(&err, "cancel job %d", jobID)
	return s.withTransaction(ctx, func(tx transaction) error { return tx.CancelJob(ctx, jobID) })
}

// FailJob marks a job's unfinished tasks as failed.
func (s *Store) FailJob(ctx context.Context, jobID int64, cause error) (err error) {
	defer wrapError(&err, "mark job %d as failed", jobID)
	return s.withTransaction(ctx, func(tx transaction) error { return tx.FailJob(ctx, escape(cause.Error()), jobID) })
}

// FailRun marks one run as failed, if it still belongs to the job.
func (s *Store) FailRun(ctx context.Context, jobID, runID int64, cause error) (err error) {
	defer wrapError(&err, "mark run %d as failed", runID)
	return s.withTransaction(ctx, func(tx transaction) error { return tx.FailRun(ctx, escape(cause.Error()), runID, jobID) })
}
