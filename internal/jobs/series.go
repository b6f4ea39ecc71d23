package jobs

import (
	"context"

	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// RunSeries calls submit to store a series or add batches to one, and tests its pending batches in the foreground.
func RunSeries(ctx context.Context, store *repo.Store, submit func(context.Context, repo.EnqueueFunc) error, onProgress func(model.Progress)) error {
	return RunInForeground(ctx, store, submit, workSeries, onProgress)
}

// workSeries saves each batch as it is tested, so a job that is repeated continues with the first pending batch.
func workSeries(ctx context.Context, job *Job) error {
	series, err := job.Store.SeriesByJobID(ctx, job.ID)
	if err != nil {
		return err
	}
	execution := engine.SeriesExecution{
		Series: series.Series, LoadRows: job.loadRows, Progress: job.SetProgress,
		Save: func(index int, outcome model.Batch) error { return job.Store.SaveBatch(ctx, job.ID, index, outcome) },
	}
	if err := execution.Execute(ctx); err != nil {
		return err
	}
	return job.Store.FinishSeries(ctx, job.ID)
}
