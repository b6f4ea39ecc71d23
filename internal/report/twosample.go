package report

import (
	"context"
	"fmt"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/report/export"
	"github.com/mmdcritic/mmdcritic/internal/report/figure"
	"github.com/mmdcritic/mmdcritic/internal/service"
)

// maxHighlightedColumns is the number of differing columns that a test's page highlights in rows.
const maxHighlightedColumns = 3

// TwoSamplePage is the data of the "twosample" template.
type TwoSamplePage struct {
	repo.TwoSample
	RerunURL string            // the form, prefilled with these settings; "" in an offline report
	Results  *TwoSampleResults // nil unless it is done
}

// TwoSampleResults is the view model of a two-sample test that is done.
type TwoSampleResults struct {
	Findings            DriftFindings
	HasDifferingColumns bool
	Typical             [2]typicalRowsView
	Permutations        figure.Figure
	Map                 mapCard
	Export              exportMenu
}

type typicalRowsView struct {
	repo.SideDataset
	Side model.Side
	View RowsView
}

// SQLOrder returns the order of the witness, in SQL, that puts the side's most typical rows first.
func (t typicalRowsView) SQLOrder() string {
	return [...]string{model.SideA: "DESC", model.SideB: "ASC"}[t.Side]
}

// LoadTwoSampleResults loads the tables and figures of a two-sample test that is done.
func (l *Loader) LoadTwoSampleResults(ctx context.Context, t repo.TwoSample) (*TwoSampleResults, error) {
	detail, err := l.service().LoadTwoSampleDetail(ctx, t)
	if err != nil {
		return nil, err
	}
	differingColumns, _ := t.Verdict().FindDifferingColumns(detail.Columns)
	results := &TwoSampleResults{
		Findings: newDriftFindings(TwoSamplePath(t.ID), t.Settings, t.Metrics.DriftSummary, detail.Schema, detail.Columns), HasDifferingColumns: len(differingColumns) > 0,
		Permutations: figure.Permutations(detail.PermutedMMD2, t.Metrics.MMD2),
		Map:          newTwoSampleMapCard(t), Export: newExportMenu(export.NewTwoSampleBundle(ctx, l.Store, detail.Datasets, t, nil), "/api"+TwoSamplePath(t.ID), ""),
	}
	results.Findings.ColumnsSQL = fmt.Sprintf("SELECT rank, name, effect, p_value, description, condition, a_share, b_share\nFROM two_sample_columns\nWHERE test_id = %d\nORDER BY rank", t.ID)
	for _, side := range model.Sides {
		results.Typical[side] = typicalRowsView{SideDataset: t.Sides[side], Side: side}
		if results.Typical[side].View, err = newTypicalRows(detail, side, differingColumns[:min(len(differingColumns), maxHighlightedColumns)]); err != nil {
			return nil, err
		}
	}
	return results, nil
}

// newTypicalRows returns the rows most typical of a side, with the given columns highlighted.
func newTypicalRows(detail service.TwoSampleDetail, side model.Side, differingColumns []model.ColumnDifference) (RowsView, error) {
	if detail.Typical[side] == nil {
		return RowsView{}, nil
	}
	d := detail.Datasets[side]
	subset := detail.SortTypicalColumns(side).ArrayAsColumns(d.Summary.ImageLayout, MaxTableColumns)
	var highlighted []int
	for _, differing := range differingColumns {
		highlighted = append(highlighted, slices.IndexFunc(subset.Columns, func(c dataset.Column) bool { return dataset.Fold(c.Name) == dataset.Fold(differing.Name) }))
	}
	view, err := NewRowsView(d, subset, model.TypicalRowIndexes(detail.Typical[side]), highlighted)
	for _, row := range view.Rows {
		row.highlightCells(highlighted)
	}
	return view, err
}
