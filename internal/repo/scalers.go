package repo

import (
	"context"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo/query"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// LoadRunScaler returns the scaler of a run that is done.
func (s *Store) LoadRunScaler(ctx context.Context, r model.Run) (dataset.Scaler, error) {
	return s.loadScaler(ctx, r.DatasetID, r.Settings.Scale, r.Settings.FeatureKey())
}

// LoadWeights returns the feature weights of a finished run, or nil unless its scale is learned.
func (s *Store) LoadWeights(ctx context.Context, r model.Run) ([]dataset.ColumnWeight, error) {
	if r.Settings.Scale != dataset.Learned {
		return nil, nil
	}
	scaler, err := s.LoadRunScaler(ctx, r)
	return scaler.Weights, err
}

// loadScaler returns the scaler that runs on a dataset share at scale and variant. It returns ErrNotFound until a run has stored it.
func (s *Store) loadScaler(ctx context.Context, datasetID int64, scale dataset.Scale, variant string) (_ dataset.Scaler, err error) {
	defer wrapError(&err, "load %s scaler of dataset %d", scale, datasetID)
	row, err := s.queries.GetScaler(ctx, datasetID, scale, variant)
	if err != nil {
		return dataset.Scaler{}, replaceNoRows(err, newUserError(ErrNotFound, "no run on dataset %d has finished at the %s scale", datasetID, scale))
	}
	scaler := dataset.Scaler{Scale: scale, Means: row.Means, Deviations: row.Deviations, ExcludedColumn: unescape(row.Aside)}
	for i, weight := range row.Weights {
		scaler.Weights = append(scaler.Weights, dataset.ColumnWeight{Column: unescape(row.WeightedColumns[i]), Weight: weight})
	}
	for i, index := range row.TransformedIndexes {
		scaler.Transforms = append(scaler.Transforms, dataset.Transform{Index: index, Column: unescape(row.TransformedColumns[i]), AsinhScale: row.AsinhScales[i]})
	}
	levels := slice.Map(row.Levels, unescape)
	for _, count := range row.LevelCounts {
		scaler.Levels, levels = append(scaler.Levels, levels[:count:count]), levels[count:]
	}
	return scaler, nil
}

func newScalerRecord(datasetID int64, variant string, s dataset.Scaler) query.InsertScalerParams {
	return query.InsertScalerParams{
		DatasetID: datasetID, Scale: s.Scale, Means: s.Means, Deviations: s.Deviations, Variant: variant, Aside: escape(s.ExcludedColumn),
		WeightedColumns:    slice.Map(s.Weights, func(w dataset.ColumnWeight) string { return escape(w.Column) }),
		Weights:            slice.Map(s.Weights, func(w dataset.ColumnWeight) float64 { return w.Weight }),
		TransformedIndexes: slice.Map(s.Transforms, func(t dataset.Transform) int { return t.Index }),
		TransformedColumns: slice.Map(s.TransformedColumns(), escape),
		AsinhScales:        slice.Map(s.Transforms, func(t dataset.Transform) float64 { return t.AsinhScale }),
		Levels:             slice.Map(slices.Concat(s.Levels...), escape),
		LevelCounts:        slice.Map(s.Levels, func(levels []string) int { return len(levels) }),
	}
}
