package engine

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
)

// A testSet is the held-out rows, matched to the training data, with their scorers and features.
type testSet struct {
	*dataset.MatchedDataset
	scorerSet
	features matrix.Features
}

// ValidateTestData returns a model.FieldErrors if the test data cannot be used with the settings.
func (data SweepData) ValidateTestData(s model.Settings) error {
	if _, err := data.newTestSet(s); err != nil {
		return model.FieldErrors{{Field: "test", Message: err.Error()}}
	}
	return nil
}

func (data SweepData) newTestSet(s model.Settings) (*testSet, error) {
	matched, err := data.Dataset.ExcludeColumn(s.ExcludedColumn()).Match(data.TestDataset)
	if err != nil {
		return nil, fmt.Errorf("the test data does not fit: %w", err)
	}
	if matched, _ = dropEmptyRows(matched, s.Scale); matched.RowCount == 0 {
		return nil, fmt.Errorf("the test data cannot be scored: %w", errAllRowsEmpty)
	}
	scorers, mismatches := data.matchScorers(matched)
	switch {
	case mismatches != nil:
		return nil, fmt.Errorf("the test data cannot be scored: %w", mismatches[0])
	case scorers.primary() != nil:
		return &testSet{MatchedDataset: matched, scorerSet: scorers}, nil
	case data.Dataset.Labels() == nil:
		return nil, errors.New("a test needs labels, or a column of predictions, in both the data and the test data: name the labels, or leave the test out")
	default:
		return nil, errors.New("the test data has no labels to score against: import it with its labels, and give its name")
	}
}

// prepareTestSet matches and scales the held-out rows, if there are any.
func (p *SweepPlan) prepareTestSet() (err error) {
	if p.data.TestDataset == nil {
		return nil
	}
	if p.test, err = p.data.newTestSet(p.sweep[0]); err != nil {
		return err
	}
	p.test.features, err = p.test.Features(p.scaler)
	return err
}

// orderPrototypesForCurve returns the prototypes' rows in selection order. For a per-label run it interleaves the classes.
func orderPrototypesForCurve(s model.Settings, prototypes []model.Prototype) []int {
	rows := listPrototypeRows(prototypes)
	if s.PerLabel {
		rankInClass, classCounts := map[int]int{}, map[string]int{}
		for _, p := range prototypes {
			rankInClass[p.Row] = classCounts[dataset.Fold(p.Label)]
			classCounts[dataset.Fold(p.Label)]++
		}
		slices.SortStableFunc(rows, func(a, b int) int { return cmp.Compare(rankInClass[a], rankInClass[b]) })
	}
	return rows
}
