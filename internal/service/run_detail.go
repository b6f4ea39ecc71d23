package service

import (
	"context"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// LoadRunDetail returns run with its results, if it is done, and its dataset, for the caller to fetch rows from.
func (s *Service) LoadRunDetail(ctx context.Context, run model.Run) (model.RunDetail, repo.Dataset, error) {
	d, err := s.store.DatasetOfRun(ctx, run)
	if err != nil {
		return model.RunDetail{}, repo.Dataset{}, err
	}
	detail, err := s.store.LoadRunDetail(ctx, d, run)
	if err != nil || run.Status != model.Done {
		return detail, d, err
	}
	if detail.Profiles, err = s.LoadProfiles(ctx, d, run, detail.Selection.Prototypes); err != nil {
		return detail, d, err
	}
	detail.Disagreements, err = s.LoadDisagreements(ctx, d, run)
	return detail, d, err
}
