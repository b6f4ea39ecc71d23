package service

import (
	"context"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// SubmitSeries queues a series of the batches in datasets against reference, and returns its id. With a split and no datasets, the
// reference's own levels are compared with one of them. It returns model.FieldErrors if request or a dataset is invalid.
func (s *Service) SubmitSeries(ctx context.Context, reference repo.Dataset, datasets []repo.Dataset, request model.SeriesRequest) (seriesID int64, err error) {
	sources, err := s.loadSeriesSources(ctx, request.Split, append([]repo.Dataset{reference}, datasets...))
	if err != nil {
		return 0, err
	}
	series, err := request.NewSeries(sources[0], sources[1:])
	if err != nil {
		return 0, err
	}
	return s.store.CreateSeries(ctx, series, s.queue.Enqueue)
}

// JoinSeries adds the batches in datasets to series and queues them. It returns their indexes, including those of batches that the series
// already had.
func (s *Service) JoinSeries(ctx context.Context, series repo.Series, datasets []repo.Dataset) (indexes []int, err error) {
	if len(datasets) == 0 {
		return nil, model.FieldErrors{{Field: "b", Message: "there is no batch to add: give a dataset or a file"}}
	}
	reference, err := s.store.DatasetByID(ctx, series.Reference.DatasetID)
	if err != nil {
		return nil, err
	}
	referenceRows, err := s.store.LoadRowPage(ctx, reference, 0, model.PrecheckRowCount)
	if err != nil {
		return nil, err
	}
	sources, err := s.loadSeriesSources(ctx, series.Split, datasets)
	if err != nil {
		return nil, err
	}
	samples, err := series.ListSamples(referenceRows, sources)
	if err != nil {
		return nil, err
	}
	return s.store.JoinSeries(ctx, series.ID, samples, s.queue.Enqueue)
}

// loadSeriesSources loads the first rows of each dataset, or all of them if they are to be split.
func (s *Service) loadSeriesSources(ctx context.Context, split model.BatchSplit, datasets []repo.Dataset) ([]model.SeriesSource, error) {
	sources := make([]model.SeriesSource, len(datasets))
	for i, d := range datasets {
		rowCount := model.PrecheckRowCount
		if split.Column != "" {
			rowCount = d.Summary.RowCount
		}
		rows, err := s.store.LoadRowPage(ctx, d, 0, rowCount)
		if err != nil {
			return nil, err
		}
		sources[i] = model.SeriesSource{ID: d.ID, Name: d.Name, Summary: d.Summary, Rows: rows}
	}
	return sources, nil
}

// RetrySeries queues a failed or cancelled series again. It returns repo.ErrConflict if series has another status.
func (s *Service) RetrySeries(ctx context.Context, series repo.Series) error {
	return s.store.RetrySeries(ctx, series, s.queue.Enqueue)
}

// LoadBatchVerdicts returns the verdicts of the batches of series at indexes, with their columns. If indexes is nil, it returns all.
func (s *Service) LoadBatchVerdicts(ctx context.Context, series repo.Series, indexes []int) ([]model.BatchVerdict, error) {
	if indexes == nil {
		indexes = slice.Range(len(series.Batches))
	}
	if err := s.store.LoadBatchColumns(ctx, series, indexes); err != nil {
		return nil, err
	}
	verdicts := series.ComputeVerdicts()
	return slice.Map(indexes, func(index int) model.BatchVerdict { return verdicts[index] }), nil
}
