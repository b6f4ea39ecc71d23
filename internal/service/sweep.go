package service

import (
	"context"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// SubmitSweep queues the runs of submission for any worker. It first checks that the test data, if any, matches the dataset.
func (s *Service) SubmitSweep(ctx context.Context, submission repo.SweepSubmission) (repo.Sweep, error) {
	if err := s.store.SaveSubset(ctx, submission.Dataset.ID, dataset.Subset{Rows: submission.SubsetRows, Summary: submission.Dataset.Summary}); err != nil {
		return repo.Sweep{}, err
	}
	if submission.Test != (model.TestDataset{}) {
		input, err := s.store.LoadSweepInput(ctx, submission.Dataset.ID, submission.Settings[0], submission.Test)
		if err != nil {
			return repo.Sweep{}, err
		}
		if err := engine.SweepData(input).ValidateTestData(submission.Settings[0]); err != nil {
			return repo.Sweep{}, err
		}
	}
	return s.store.CreateSweep(ctx, submission, s.queue.Enqueue)
}

// RetryRuns queues failed or cancelled runs again, under the same ids. It returns repo.ErrConflict if any has another status.
func (s *Service) RetryRuns(ctx context.Context, runIDs ...int64) error {
	return s.store.RetryRuns(ctx, runIDs, s.queue.Enqueue)
}

// EstimateSweep returns the approximate time and memory that submission needs, allowing for cached kernel sums.
func (s *Service) EstimateSweep(ctx context.Context, submission repo.SweepSubmission) (model.Cost, error) {
	workload, err := s.store.LoadSweepWorkload(ctx, submission)
	if err != nil {
		return model.Cost{}, err
	}
	return engine.EstimateWorkload(workload), nil
}

// SavePreprocessing stores the predictions and the scaler of plan, which was prepared for settings on a stored dataset.
// It returns the plan to execute: plan itself, or a new one if another process stored different learned weights first.
func (s *Service) SavePreprocessing(ctx context.Context, datasetID int64, settings model.Settings, plan *engine.SweepPlan) (*engine.SweepPlan, error) {
	weights, err := s.store.SavePreprocessing(ctx, datasetID, settings, plan.Predictions(), plan.Scaler())
	if err != nil {
		return nil, err
	}
	return plan.WithWeights(ctx, weights)
}
