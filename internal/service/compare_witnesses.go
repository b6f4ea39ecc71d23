package service

import (
	"context"

	"github.com/mmdcritic/mmdcritic/internal/analysis/compare"
	"github.com/mmdcritic/mmdcritic/internal/kernelmean"
	"github.com/mmdcritic/mmdcritic/internal/model"
)

// refineWitnesses recomputes and stores the witnesses that the cross-scores of runs need, where the landmark screen left them too
// inaccurate. details are in the order of runs. A later comparison of the same runs finds nothing to do.
func (s *Service) refineWitnesses(ctx context.Context, runs []compare.Run, details []model.RunDetail) error {
	tolerance := kernelmean.DefaultTolerances().Witness
	var input model.SweepInput
	var inputKey string
	for i, run := range details {
		if run.Metrics.Screen != model.LandmarkScreen {
			continue
		}
		rows, err := s.store.FilterImpreciseRows(ctx, run.ID, compare.ListCrossScoredRows(runs, runs[i]), 2*tolerance)
		if err != nil {
			return err
		}
		if len(rows) == 0 {
			continue
		}
		if input.Dataset == nil || inputKey != run.Settings.FeatureKey() {
			if input, err = s.store.LoadSweepInput(ctx, run.DatasetID, run.Settings, model.TestDataset{}); err != nil {
				return err
			}
			inputKey = run.Settings.FeatureKey()
		}
		witnesses, err := newPredictor(run, input).ComputeTrainingWitnesses(ctx, rows)
		if err != nil {
			return err
		}
		if err := s.store.UpdateWitnesses(ctx, run.ID, rows, witnesses, tolerance); err != nil {
			return err
		}
	}
	return nil
}
