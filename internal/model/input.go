package model

import (
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

// A SweepInput holds the data that a sweep reads. Only Dataset is required.
type SweepInput struct {
	Dataset     *dataset.Dataset
	Rows        []int                  // of the run's subset, ascending; nil for all. Dataset has every row, with the subset's roles.
	Predictions *dataset.Predictions   // the predictions that the settings name
	TestDataset *dataset.Dataset       // held-out rows, unscaled
	Weights     []dataset.ColumnWeight // of the learned scale; nil if they are yet to be learned
}

// A MapInput holds the data that a map is computed from.
type MapInput struct {
	Dataset    *dataset.Dataset
	Rows       []int            // the rows to lay out, ascending; nil for all
	PooledWith *dataset.Dataset // side B of a two-sample test; otherwise nil
	Ignore     []string         // the columns that the test ignores
	Scale      dataset.Scale
	Scaler     *dataset.Scaler // the stored scaler; nil to fit Scale to the rows
}

// Prepare returns the map's rows, pooled if PooledWith is set, and the scaler that converts them to features.
func (in MapInput) Prepare() (rows *dataset.Dataset, scaler dataset.Scaler, err error) {
	if rows = in.Dataset; in.PooledWith != nil {
		pooled, err := PoolSides(rows, in.PooledWith, in.Ignore)
		if err != nil {
			return nil, scaler, err
		}
		rows = pooled.Rows
	}
	if in.Scaler != nil {
		return rows, *in.Scaler, nil
	}
	return rows, in.Scale.Fit(rows), nil
}

// Features returns the feature matrix of all rows, including those outside Rows.
func (in MapInput) Features() (matrix.Features, error) {
	rows, scaler, err := in.Prepare()
	if err != nil {
		return matrix.Features{}, err
	}
	return scaler.Features(rows)
}
