package service

import (
	"context"

	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// LoadPredictor loads the prototypes and the training data of run. It returns repo.ErrConflict unless run is done.
func (s *Service) LoadPredictor(ctx context.Context, run model.Run) (*engine.Predictor, error) {
	if run.Status != model.Done {
		return nil, repo.NewConflictError("run %d is %s: only a run that is done can predict", run.ID, run.Status)
	}
	detail, _, err := s.LoadRunDetail(ctx, run)
	if err != nil {
		return nil, err
	}
	input, err := s.store.LoadSweepInput(ctx, run.DatasetID, run.Settings, model.TestDataset{})
	if err != nil {
		return nil, err
	}
	return newPredictor(detail, input), nil
}

func newPredictor(run model.RunDetail, input model.SweepInput) *engine.Predictor {
	return &engine.Predictor{
		SweepData: engine.SweepData(input), Settings: run.Settings, Scaler: run.Scaler, Gamma: run.Metrics.Gamma,
		Prototypes: run.Selection.Prototypes, HasExcludedRows: run.Metrics.ExcludedRowCount > 0,
	}
}

// Predict assigns each row of the stored dataset d to its nearest prototype of run.
func (s *Service) Predict(ctx context.Context, run model.Run, d repo.Dataset) (*engine.AssignedRows, error) {
	predictor, err := s.LoadPredictor(ctx, run)
	if err != nil {
		return nil, err
	}
	rows, err := s.store.LoadAllRows(ctx, d)
	if err != nil {
		return nil, err
	}
	return predictor.AssignRows(ctx, rows)
}
