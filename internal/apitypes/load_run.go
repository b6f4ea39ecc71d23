package apitypes

import (
	"context"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/service"
)

// LoadRun converts r. If r is done, it also loads the selected rows and the other detailed results.
func LoadRun(ctx context.Context, store *repo.Store, r model.Run) (Run, error) {
	out := NewRun(r)
	if r.Status != model.Done {
		return out, nil
	}
	detail, d, err := service.New(store, nil).LoadRunDetail(ctx, r)
	if err != nil {
		return Run{}, err
	}
	out = out.withSelection(detail.Selection.Prototypes, detail.Selection.Criticisms)
	out.setGroups(detail.Selection.Uncovered, detail.Profiles, detail.Disagreements)
	out.WitnessScale = model.NewWitnessScale(r.Settings, detail.Selection.Witness)
	out.Test, out.Weights, out.TransformedColumns = detail.TestEvaluation, detail.Scaler.Weights, detail.Scaler.TransformedColumns()
	out.PooledColumns = detail.Scaler.PooledColumns(d.Summary.Columns)
	selectedRows, err := store.LoadRows(ctx, d, out.SelectedRowIndexes())
	if err != nil {
		return Run{}, err
	}
	return out.WithSourceIdentifiers(selectedRows), nil
}
