package repo

import (
	"context"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/model"
)

// LoadRunDetail returns run, which is on dataset d, with its results if it is done.
func (s *Store) LoadRunDetail(ctx context.Context, d Dataset, run model.Run) (model.RunDetail, error) {
	details, err := s.LoadRunDetails(ctx, d, []model.Run{run})
	if err != nil {
		return model.RunDetail{}, err
	}
	return details[0], nil
}

// LoadRunDetails is LoadRunDetail for several runs on d. Runs with the same features share one scaler.
func (s *Store) LoadRunDetails(ctx context.Context, d Dataset, runs []model.Run) (details []model.RunDetail, err error) {
	for _, run := range runs {
		detail := model.RunDetail{Run: run, DatasetSummary: d.Summary}
		if run.DatasetID == d.ID && run.Settings.SubsetKey != d.Summary.SubsetKey {
			own, err := s.DatasetOfRun(ctx, run)
			if err != nil {
				return nil, err
			}
			detail.DatasetSummary = own.Summary
		}
		if run.Status == model.Done {
			if detail.Selection, err = s.LoadSelection(ctx, run.ID); err != nil {
				return nil, err
			}
			if detail.TestEvaluation, err = s.LoadTestEvaluation(ctx, run); err != nil {
				return nil, err
			}
			hasSameScaler := func(other model.RunDetail) bool {
				return other.Status == model.Done && other.DatasetID == run.DatasetID && other.Settings.DescribeFeatures() == run.Settings.DescribeFeatures()
			}
			if index := slices.IndexFunc(details, hasSameScaler); index >= 0 {
				detail.Scaler = details[index].Scaler
			} else if detail.Scaler, err = s.LoadRunScaler(ctx, run); err != nil {
				return nil, err
			}
		}
		details = append(details, detail)
	}
	return details, nil
}
