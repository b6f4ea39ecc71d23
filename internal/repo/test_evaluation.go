package repo

import (
	"context"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo/query"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// AsTestDataset returns a reference to d as a run's test data. For the zero Dataset it returns the zero value, which means none.
func (d Dataset) AsTestDataset() model.TestDataset {
	return model.TestDataset{DatasetID: d.ID, Name: d.Name}
}

func decodeTestDataset(r query.StoreRun) model.TestDataset {
	return model.TestDataset{DatasetID: orZero(r.TestDatasetID), Name: orZero(r.TestName)}
}

// LoadTestEvaluation returns a finished run's evaluation on its test data, or nil if it had none.
func (s *Store) LoadTestEvaluation(ctx context.Context, r model.Run) (evaluation *model.TestEvaluation, err error) {
	defer wrapError(&err, "load test evaluation of run %d", r.ID)
	if r.Test == (model.TestDataset{}) {
		return evaluation, nil
	}
	t, err := s.queries.GetTestEvaluation(ctx, r.ID)
	evaluation = &model.TestEvaluation{Rows: t.RowCount, Curve: t.Curve, Notes: slice.Map(t.Notes, unescape)}
	for i, count := range t.Counts {
		evaluation.ConfusionCells = append(evaluation.ConfusionCells, model.ConfusionCell{Actual: unescape(t.Truths[i]), Predicted: unescape(t.Answers[i]), RowCount: count})
	}
	return evaluation, replaceNoRows(err, newNoResultError(r.ID))
}

func insertTestEvaluation(ctx context.Context, tx transaction, runID int64, t *model.TestEvaluation) error {
	if t == nil {
		return nil
	}
	return tx.InsertTestEvaluation(ctx, query.InsertTestEvaluationParams{
		RunID: runID, RowCount: t.Rows, Curve: t.Curve, Notes: slice.Map(t.Notes, escape),
		Truths:  slice.Map(t.ConfusionCells, func(c model.ConfusionCell) string { return escape(c.Actual) }),
		Answers: slice.Map(t.ConfusionCells, func(c model.ConfusionCell) string { return escape(c.Predicted) }),
		Counts:  slice.Map(t.ConfusionCells, func(c model.ConfusionCell) int { return c.RowCount }),
	})
}
