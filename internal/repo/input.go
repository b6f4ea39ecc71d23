package repo

import (
	"context"
	"errors"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo/query"
)

// LoadSweepInput loads the rows, predictions, test data and learned weights that a run with settings reads.
func (s *Store) LoadSweepInput(ctx context.Context, datasetID int64, settings model.Settings, test model.TestDataset) (input model.SweepInput, err error) {
	if input.Dataset, input.Rows, err = s.loadSubset(ctx, datasetID, settings.SubsetKey); err != nil {
		return input, err
	}
	if settings.Scale == dataset.Learned {
		scaler, err := s.loadScaler(ctx, datasetID, settings.Scale, settings.FeatureKey())
		if err != nil && !errors.Is(err, ErrNotFound) {
			return input, err
		}
		input.Weights = scaler.Weights
	}
	if input.Predictions, err = s.LoadPredictions(ctx, datasetID, input.Dataset, settings.Predictions); err != nil || test == (model.TestDataset{}) {
		return input, err
	}
	if input.TestDataset, err = s.loadAllRowsByID(ctx, test.DatasetID); errors.Is(err, ErrNotFound) {
		err = newUserError(ErrConflict, "the test data %q has been deleted: import it again, and start a new run", test.Name)
	}
	return input, err
}

func (s *Store) loadAllRowsByID(ctx context.Context, id int64) (*dataset.Dataset, error) {
	allRows, _, err := s.loadSubset(ctx, id, dataset.SubsetKey{})
	return allRows, err
}

// loadSubset returns all rows of a dataset with the roles of the subset with key, and the subset's row indexes, which are nil for all.
func (s *Store) loadSubset(ctx context.Context, id int64, key dataset.SubsetKey) (allRows *dataset.Dataset, rowIndexes []int, err error) {
	stored, err := s.DatasetWithSubset(ctx, id, key)
	if err != nil {
		return nil, nil, err
	}
	if rowIndexes, err = s.loadSubsetRows(ctx, id, key); err != nil {
		return nil, nil, err
	}
	allRows, err = s.LoadAllRows(ctx, stored)
	return allRows, rowIndexes, err
}

// LoadMapInput loads the datasets of the map with key, and its stored scaler if key names a variant.
func (s *Store) LoadMapInput(ctx context.Context, key model.MapKey) (input model.MapInput, err error) {
	input.Scale = key.Scale
	if input.Dataset, input.Rows, err = s.loadSubset(ctx, key.DatasetID, key.SubsetKey); err != nil {
		return input, err
	}
	if key.PooledWith != 0 {
		if input.PooledWith, err = s.loadAllRowsByID(ctx, key.PooledWith); err == nil {
			input.Ignore, err = s.loadIgnoredColumns(ctx, key)
		}
		return input, err
	}
	if key.FeatureKey == "" {
		return input, nil
	}
	scaler, err := s.loadScaler(ctx, key.DatasetID, key.Scale, key.FeatureKey)
	input.Scaler = &scaler
	return input, err
}

// SavePreprocessing stores what a plan derived from a dataset: predictions, which may be nil, and the scaler if settings name a variant.
// It returns the learned weights that were stored first. The caller must use those, since processors differ in the last digits.
func (s *Store) SavePreprocessing(
	ctx context.Context, datasetID int64, settings model.Settings, predictions *dataset.Predictions, scaler dataset.Scaler,
) (_ []dataset.ColumnWeight, err error) {
	defer wrapError(&err, "save preprocessing of dataset %d", datasetID)
	if predictions != nil {
		record := query.InsertPredictionsParams{DatasetID: datasetID, Name: escape(settings.Predictions)}
		if err := s.withTransaction(ctx, func(tx transaction) error { return insertPredictions(ctx, tx, record, predictions) }); err != nil {
			return nil, err
		}
	}
	if settings.FeatureKey() == "" {
		return scaler.Weights, nil
	}
	if err := s.queries.InsertScaler(ctx, newScalerRecord(datasetID, settings.FeatureKey(), scaler)); err != nil {
		return nil, err
	}
	stored, err := s.loadScaler(ctx, datasetID, settings.Scale, settings.FeatureKey())
	return stored.Weights, err
}
