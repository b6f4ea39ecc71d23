package service

import (
	"context"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/analysis/profile"
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// maxOnDemandProfileBytes is the size of the largest dataset that a request loads, to profile a run that was saved without profiles.
const maxOnDemandProfileBytes = 256 << 20

// LoadProfiles returns the profiles of run, which is done and on d. If it was saved without them, they are computed and stored,
// unless d is too large.
func (s *Service) LoadProfiles(ctx context.Context, d repo.Dataset, run model.Run, prototypes []model.Prototype) (model.Profiles, error) {
	profiles, err := s.store.LoadProfiles(ctx, run.ID)
	if err != nil || len(profiles) > 0 || d.Bytes > maxOnDemandProfileBytes {
		return profiles, err
	}
	rows, err := s.store.LoadAllRows(ctx, d)
	if err != nil {
		return nil, err
	}
	scores, err := s.store.LoadScoreRange(ctx, run.ID, repo.RowRange{End: d.Summary.RowCount})
	if err != nil {
		return nil, err
	}
	if profiles, err = profile.Compute(ctx, rows.ExcludeColumn(run.Settings.ExcludedColumn()), scores.Nearest, prototypes, nil); err != nil {
		return nil, err
	}
	return profiles, s.store.SaveProfiles(ctx, run.ID, profiles)
}

// LoadDisagreements returns the errors of the model that run explains. It returns nil without predictions or labels.
// run must be done, and on d.
func (s *Service) LoadDisagreements(ctx context.Context, d repo.Dataset, run model.Run) (disagreements *model.Disagreements, err error) {
	labelIndex := slices.IndexFunc(d.Summary.Columns, func(c dataset.ColumnSummary) bool { return c.Role == dataset.Label })
	if run.Settings.Predictions == "" || labelIndex < 0 {
		return disagreements, nil
	}
	allRows := repo.RowRange{End: d.Summary.RowCount}
	scores, err := s.store.LoadScoreRange(ctx, run.ID, allRows)
	if err != nil {
		return nil, err
	}
	outputs, err := s.store.LoadOutputRange(ctx, run, allRows)
	if err != nil {
		return nil, err
	}
	var labels []string
	if d.Summary.Columns[labelIndex].MissingCount > 0 || !slices.ContainsFunc(outputs, func(o dataset.ModelOutput) bool { return o.Disagrees }) {
		if labels, err = s.store.LoadTextRange(ctx, d, labelIndex, allRows); err != nil {
			return nil, err
		}
	}
	return model.GroupDisagreements(scores.Nearest, outputs, labels), nil
}
