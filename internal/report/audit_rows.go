package report

import (
	"context"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// An auditEntriesView is the view model of some entries of an audit's list. Its RowsView describes the columns of their rows.
type auditEntriesView struct {
	RowsView
	Entries []auditEntry
}

// loadAuditEntries loads the values of the entries' rows. If test is nil, it removes the test rows.
func (l *Loader) loadAuditEntries(ctx context.Context, d repo.Dataset, test *repo.Dataset, entries []auditEntry) (view auditEntriesView, err error) {
	if view.Entries = entries; len(entries) == 0 {
		return view, nil
	}
	var (
		rows, testRows     []*auditRow
		highlightedColumns []string
	)
	for i := range entries {
		entry := &entries[i]
		entry.Rows = slices.DeleteFunc(entry.Rows, func(r auditRow) bool { return r.isTestRow && test == nil })
		highlightedColumns = append(highlightedColumns, entry.highlightedColumns...)
		for j, row := range entry.Rows {
			if row.isTestRow {
				testRows = append(testRows, &entry.Rows[j])
			} else {
				rows = append(rows, &entry.Rows[j])
			}
		}
	}
	if view.RowsView, err = l.fillAuditRows(ctx, d, rows, highlightedColumns); err != nil {
		return view, err
	}
	for _, entry := range entries {
		for i, c := range view.Columns {
			entry.Rows[0].Cells[i].IsHighlighted = slices.Contains(entry.highlightedColumns, c.Name)
		}
	}
	if testRows == nil {
		return view, nil
	}
	testView, err := l.fillAuditRows(ctx, *test, testRows, slice.Map(view.Columns, func(c dataset.Column) string { return c.Name }))
	if err != nil {
		return view, err
	}
	for _, row := range testRows {
		view.alignRow(&row.RowView, testView.Columns)
	}
	return view, nil
}

// fillAuditRows sets the RowView of each row, and returns their RowsView, which omits none of priorityColumns.
func (l *Loader) fillAuditRows(ctx context.Context, d repo.Dataset, rows []*auditRow, priorityColumns []string) (RowsView, error) {
	indexes := slice.Map(rows, func(r *auditRow) int { return r.Index })
	subset, err := l.Store.LoadRows(ctx, d, indexes)
	if err != nil {
		return RowsView{}, err
	}
	subset = subset.ArrayAsColumns(d.Summary.ImageLayout, MaxTableColumns)
	view, err := NewRowsView(d, subset, indexes, slice.Map(priorityColumns, func(name string) int { return findColumn(subset.Columns, name) }))
	for i, row := range view.Rows {
		rows[i].RowView = row
	}
	return view, err
}

// findColumn returns the index of the column called name, compared as when datasets are matched, or -1.
func findColumn(columns []dataset.Column, name string) int {
	folded := dataset.Fold(name)
	return slices.IndexFunc(columns, func(c dataset.Column) bool { return dataset.Fold(c.Name) == folded })
}

// alignRow rearranges a row of another dataset, whose cells are in rowColumns, to fit the view's columns.
func (view *RowsView) alignRow(row *RowView, rowColumns []dataset.Column) {
	row.Cells = slice.Map(view.Columns, func(c dataset.Column) CellView {
		if index := findColumn(rowColumns, c.Name); index >= 0 {
			return row.Cells[index]
		}
		return CellView{IsNumber: c.Role == dataset.Feature}
	})
	switch {
	case !view.IsSample:
		row.SourceRow = nil
	case row.SourceRow == nil:
		row.SourceRow = &row.Index
	}
	if !view.HasImages && !view.HasStrips {
		row.ImageURL = ""
	}
}
