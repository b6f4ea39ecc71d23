package jobs

import (
	"context"
	"errors"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// RunTwoSample stores a test and executes plan, which was prepared for a, b and settings, in the foreground.
func RunTwoSample(
	ctx context.Context, store *repo.Store, a, b repo.Dataset, settings model.TwoSampleSettings, plan *engine.TwoSamplePlan, onProgress func(model.Progress),
) (id int64, err error) {
	err = RunInForeground(ctx, store, func(ctx context.Context, enqueue repo.EnqueueFunc) (err error) {
		id, err = store.CreateTwoSample(ctx, a, b, settings, enqueue)
		return err
	}, func(ctx context.Context, job *Job) error { return executeTwoSample(ctx, job, id, plan) }, onProgress)
	return id, err
}

func workTwoSample(ctx context.Context, job *Job) error {
	t, err := job.Store.TwoSampleByJobID(ctx, job.ID)
	if errors.Is(err, repo.ErrNotFound) {
		return model.ErrCancelled
	} else if err != nil {
		return err
	}
	var rows [2]*dataset.Dataset
	for i, side := range t.Sides {
		if rows[i], err = job.loadRows(ctx, side.ID); err != nil {
			return err
		}
	}
	plan, err := engine.PrepareTwoSample(ctx, rows[0], rows[1], t.Settings)
	if err != nil {
		return err
	}
	return executeTwoSample(ctx, job, t.ID, plan)
}

func executeTwoSample(ctx context.Context, job *Job, id int64, plan *engine.TwoSamplePlan) error {
	result, err := plan.Execute(ctx, job.SetProgress)
	if err != nil {
		return err
	}
	return job.Store.SaveTwoSample(ctx, job.ID, id, result)
}
