package service

import (
	"context"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/analysis/compare"
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A RunComparison is a comparison together with the stored data that it was computed from.
type RunComparison struct {
	*compare.Comparison
	Dataset    repo.Dataset      // with the first run's subset
	RunDetails []model.RunDetail // in the order of Runs
}

// CompareRuns compares runs, and reads only the dataset rows that they selected.
// It returns repo.ErrConflict if a run is not done, and a compare.Refusal if the runs are not comparable.
func (s *Service) CompareRuns(ctx context.Context, runs []model.Run) (RunComparison, error) {
	if err := compare.CheckRunCount(len(runs)); err != nil {
		return RunComparison{}, err
	}
	for _, run := range runs {
		if run.Status != model.Done {
			return RunComparison{}, repo.NewConflictError("run %d is %s: compare only runs that are done", run.ID, run.Status)
		}
	}
	d, err := s.store.DatasetOfRun(ctx, runs[0])
	if err != nil {
		return RunComparison{}, err
	}
	details, err := s.store.LoadRunDetails(ctx, d, runs)
	if err != nil {
		return RunComparison{}, err
	}
	comparison, err := s.compareRunDetails(ctx, d, details)
	return RunComparison{Comparison: comparison, Dataset: d, RunDetails: details}, err
}

func (s *Service) compareRunDetails(ctx context.Context, d repo.Dataset, details []model.RunDetail) (*compare.Comparison, error) {
	runs := slice.Map(details, func(detail model.RunDetail) compare.Run {
		return compare.Run{
			ID: detail.ID, DatasetName: detail.DatasetName, TestDatasetName: detail.Test.Name, Settings: detail.Settings, Metrics: *detail.Metrics,
			Prototypes: detail.Selection.Prototypes, Criticisms: detail.Selection.Criticisms, Uncovered: detail.Selection.Uncovered, Scaler: detail.Scaler, Columns: detail.DatasetSummary.Columns,
		}
	})
	rowIndexes, err := compare.SelectedRows(runs)
	if err != nil {
		return nil, err
	}
	if err := s.refineWitnesses(ctx, runs, details); err != nil {
		return nil, err
	}
	witnesses, err := s.store.LoadWitnesses(ctx, slice.Map(runs, func(run compare.Run) int64 { return run.ID }), rowIndexes)
	if err != nil {
		return nil, err
	}
	for i := range runs {
		runs[i].Witness = witnesses[i]
	}
	selectedRows, err := s.store.LoadRows(ctx, d.WithStoredRoles(), rowIndexes)
	if err != nil {
		return nil, err
	}
	summary, err := s.summarizeIncludedRows(ctx, d, details)
	if err != nil {
		return nil, err
	}
	return compare.New(ctx, runs, summary, selectedRows)
}

// summarizeIncludedRows returns d's summary, with the row and class counts of a per-label run that excluded rows, if there is one.
func (s *Service) summarizeIncludedRows(ctx context.Context, d repo.Dataset, runs []model.RunDetail) (dataset.Summary, error) {
	summary, allRows := d.Summary, repo.RowRange{End: d.Summary.RowCount}
	index := slices.IndexFunc(runs, func(r model.RunDetail) bool { return r.Settings.PerLabel && r.Metrics.ExcludedRowCount > 0 })
	if index < 0 {
		return summary, nil
	}
	scores, err := s.store.LoadScoreRange(ctx, runs[index].ID, allRows)
	if err != nil {
		return summary, err
	}
	labels, err := s.store.LoadTextRange(ctx, d, slices.IndexFunc(summary.Columns, func(c dataset.ColumnSummary) bool { return c.Role == dataset.Label }), allRows)
	if err != nil {
		return summary, err
	}
	for row, nearest := range scores.Nearest {
		if nearest == model.NoPrototype {
			labels[row] = ""
		}
	}
	summary.RowCount, summary.Classes = summary.RowCount-runs[index].Metrics.ExcludedRowCount, dataset.CountClasses(labels)
	return summary, nil
}
