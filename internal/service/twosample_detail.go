package service

import (
	"context"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// A TwoSampleDetail is a two-sample test with its differences. All but TwoSample is zero unless the test is done.
type TwoSampleDetail struct {
	repo.TwoSample
	model.TwoSampleDifferences
	Datasets      [2]repo.Dataset
	TypicalValues [2]*dataset.Dataset // by side, the values of the typical rows
}

// LoadTwoSampleDetail returns test with its differences, its datasets and the values of its typical rows.
func (s *Service) LoadTwoSampleDetail(ctx context.Context, test repo.TwoSample) (detail TwoSampleDetail, err error) {
	if detail.TwoSample = test; test.Status != model.Done {
		return detail, nil
	}
	if detail.TwoSampleDifferences, err = s.store.LoadTwoSampleDifferences(ctx, test.ID); err != nil {
		return detail, err
	}
	if detail.Datasets, err = s.store.LoadTwoSampleDatasets(ctx, test); err != nil {
		return detail, err
	}
	for side, d := range detail.Datasets {
		if detail.TypicalValues[side], err = s.store.LoadRows(ctx, d, model.TypicalRowIndexes(detail.Typical[side])); err != nil {
			break
		}
	}
	return detail, err
}

// SortTypicalColumns returns the typical rows of side with their columns sorted: the id first, then by the significance of the
// difference between the sides, then the columns that were not compared.
func (detail TwoSampleDetail) SortTypicalColumns(side model.Side) *dataset.Dataset {
	values := *detail.TypicalValues[side]
	if detail.Datasets[side].Summary.ImageLayout != nil {
		return &values // its columns may be pixels
	}
	ranks := map[string]int{} // negative, so that the columns that were not compared (rank 0) come last
	for i, c := range detail.Columns {
		ranks[dataset.Fold(c.Name)] = i - len(detail.Columns)
	}
	rank := func(c dataset.Column) int {
		if c.Role == dataset.ID {
			return -len(detail.Columns) - 1
		}
		return ranks[dataset.Fold(c.Name)]
	}
	values.Columns = slices.SortedStableFunc(slices.Values(values.Columns), func(a, b dataset.Column) int { return rank(a) - rank(b) })
	return &values
}
