package jobs

import (
	"context"
	"errors"

	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// A SweepPlan is a sweep that is ready to execute. *engine.SweepPlan implements it.
type SweepPlan interface {
	ExecuteWith(ctx context.Context, coordinator engine.Coordinator, onProgress func(model.Progress), finished func(index int, r *model.RunResult) error) error
}

// RunSweep stores a sweep and executes plan, which was prepared for submission.Settings, in the foreground.
func RunSweep(ctx context.Context, store *repo.Store, submission repo.SweepSubmission, plan SweepPlan, onProgress func(model.Progress)) (sweep repo.Sweep, err error) {
	err = RunInForeground(ctx, store, func(ctx context.Context, enqueue repo.EnqueueFunc) (err error) {
		sweep, err = store.CreateSweep(ctx, submission, enqueue)
		return err
	}, func(ctx context.Context, job *Job) error {
		return executeSweep(ctx, job, plan, submission.Dataset.ID, sweep.RunIDs)
	}, onProgress)
	return sweep, err
}

// RetryRuns recomputes failed or cancelled runs in the foreground, one sweep at a time. It returns repo.ErrConflict if any has another
// status.
func RetryRuns(ctx context.Context, store *repo.Store, runIDs []int64, onProgress func(model.Progress)) error {
	sweeps, err := store.GroupRetryableRuns(ctx, runIDs)
	if err != nil {
		return err
	}
	for _, ids := range sweeps {
		requeue := func(ctx context.Context, enqueue repo.EnqueueFunc) error { return store.RetryRuns(ctx, ids, enqueue) }
		if err := RunInForeground(ctx, store, requeue, workSweep, onProgress); err != nil {
			return err
		}
	}
	return nil
}

func workSweep(ctx context.Context, job *Job) error {
	pending, err := job.Store.ListPendingRuns(ctx, job.ID)
	if err != nil {
		return err
	}
	plan, err := prepareSweep(ctx, job, pending)
	if settingsErrs, ok := errors.AsType[engine.SettingsErrors](err); ok {
		return workValidRuns(ctx, job, pending.RunIDs, settingsErrs)
	} else if err != nil {
		return err
	}
	return executeSweep(ctx, job, plan, pending.DatasetID, pending.RunIDs)
}

// workValidRuns fails each invalid run with its own error and computes the others. It then returns settingsErrs, for the caller to report.
func workValidRuns(ctx context.Context, job *Job, runIDs []int64, settingsErrs engine.SettingsErrors) error {
	for _, e := range settingsErrs {
		if err := job.Store.FailRun(ctx, job.ID, runIDs[e.Index], e.Err); err != nil {
			return err
		}
	}
	if err := workSweep(ctx, job); err != nil && !errors.Is(err, model.ErrCancelled) {
		return err
	}
	return settingsErrs
}

func prepareSweep(ctx context.Context, job *Job, pending repo.PendingRuns) (*engine.SweepPlan, error) {
	input, err := job.Store.LoadSweepInput(ctx, pending.DatasetID, pending.Settings[0], pending.Test)
	if err != nil {
		return nil, err
	}
	plan, err := engine.SweepData(input).Prepare(ctx, pending.Settings)
	if err != nil {
		return nil, err
	}
	weights, err := job.Store.SavePreprocessing(ctx, pending.DatasetID, pending.Settings[0], plan.Predictions(), plan.Scaler())
	if err != nil {
		return nil, err
	}
	return plan.WithWeights(ctx, weights)
}

// executeSweep executes plan, and stores the result at each index under the run id at that index.
func executeSweep(ctx context.Context, job *Job, plan SweepPlan, datasetID int64, runIDs []int64) error {
	return plan.ExecuteWith(ctx, &sweepCoordinator{Job: job, datasetID: datasetID, runIDs: runIDs}, job.SetProgress, func(index int, r *model.RunResult) error {
		return job.Store.SaveResult(ctx, job.ID, runIDs[index], r)
	})
}
