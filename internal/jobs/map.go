package jobs

import (
	"context"
	"errors"
	"fmt"

	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// ComputeMap returns the map with key once it is done. It computes the map in the foreground, or waits if another live process is
// computing it. onProgress may be nil.
func ComputeMap(ctx context.Context, store *repo.Store, key model.MapKey, onProgress func(model.Progress)) (m repo.Map, err error) {
	for {
		err = RunInForeground(ctx, store, func(ctx context.Context, enqueue repo.EnqueueFunc) (err error) {
			m, err = store.ClaimMap(ctx, key, enqueue)
			return err
		}, workMap, onProgress)
		if err != nil {
			return m, err
		}
		switch m, err = store.MapByID(ctx, m.ID); {
		case err != nil || m.Status == model.Done:
			return m, err
		case m.Status == model.Failed:
			return m, fmt.Errorf("map %d failed: %s", m.ID, m.Error)
		case onProgress != nil:
			onProgress(m.Progress)
		}
		if !sleepContext(ctx, heartbeatInterval) {
			return m, ctx.Err()
		}
	}
}

// workMap runs a map's remaining steps, saving after each: t-SNE, then the placement of selected rows that are outside its sample.
func workMap(ctx context.Context, job *Job) error {
	store := job.Store
	m, err := store.MapByJobID(ctx, job.ID)
	if errors.Is(err, repo.ErrNotFound) {
		return model.ErrCancelled
	} else if err != nil {
		return err
	}
	input, err := store.LoadMapInput(ctx, m.MapKey)
	if err != nil {
		return err
	}
	features, err := input.Features()
	if err != nil {
		return err
	}
	save := func(l model.MapLayout) error {
		if input.Rows != nil {
			l.Rows = slice.Map(l.Rows, func(index int) int { return input.Rows[index] })
		}
		return store.SaveLayout(ctx, job.ID, l)
	}
	if m.Projection != model.TSNE {
		subsetFeatures := features
		if input.Rows != nil {
			subsetFeatures = features.Take(input.Rows)
		}
		layout, err := engine.ComputeMap(ctx, subsetFeatures, m.Seed, neighbourCache{job, m.DatasetID}, job.SetProgress, save)
		if err != nil {
			return err
		}
		if err := save(layout); err != nil {
			return err
		}
	}
	if err := placeUnmappedRows(ctx, job, m, features); err != nil {
		return err
	}
	return store.FinishMap(ctx, job.ID)
}

func placeUnmappedRows(ctx context.Context, job *Job, m repo.Map, features matrix.Features) error {
	unmappedRows, err := job.Store.ListUnmappedRows(ctx, m)
	if err != nil || len(unmappedRows) == 0 {
		return err
	}
	job.SetProgress(model.Progress{Step: "adding the selected rows to the map", Fraction: 1})
	layout, err := job.Store.LoadLayout(ctx, m.ID)
	if err != nil {
		return err
	}
	if layout, err = engine.ExtendLayout(ctx, layout, features, unmappedRows); err != nil {
		return err
	}
	return job.Store.SaveLayout(ctx, job.ID, layout)
}
