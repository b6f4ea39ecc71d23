package export

import (
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// rowsPerBatch makes a batch of scores a few megabytes.
const rowsPerBatch = 50_000

// newBatchedTable returns a table with one row per dataset row, which calls read for each range of rowsPerBatch rows.
func (d datasetReader) newBatchedTable(read func(repo.RowRange) (rowBatch, error)) (t batchedTable) {
	for first := 0; first < d.data.Summary.RowCount; first += rowsPerBatch {
		t = append(t, func() (rowBatch, error) {
			return read(repo.RowRange{First: first, End: min(first+rowsPerBatch, d.data.Summary.RowCount)})
		})
	}
	return t
}

// newScoreTable returns each run's scores for every row.
func (d datasetReader) newScoreTable(runs []model.RunDetail) (t batchedTable) {
	for _, r := range runs {
		t = append(t, d.newBatchedTable(func(rows repo.RowRange) (rowBatch, error) {
			scores, err := d.store.LoadScoreRange(d.ctx, r.ID, rows)
			if err != nil {
				return rowBatch{}, err
			}
			columns := []namedColumn{
				{"witness", floatValues[float32](scores.Witness)},
				{"nearest_prototype", intValues[int32](scores.Nearest)},
				{"distance", floatValues[float64](scores.Distance)},
			}
			if !slices.ContainsFunc(runs, func(r model.RunDetail) bool { return r.Metrics.ExcludedRowCount > 0 }) {
				for i, c := range columns {
					columns[i].columnValues = requiredValues{c.columnValues}
				}
			}
			if slices.ContainsFunc(runs, func(r model.RunDetail) bool { return r.Metrics.Screen == model.LandmarkScreen }) {
				columns = append(columns, namedColumn{"witness_bound", floatValues[float32](scores.WitnessBound)})
			}
			if anyHasPredictions(runs) {
				outputs, err := d.store.LoadOutputRange(d.ctx, r.Run, rows)
				if err != nil {
					return rowBatch{}, err
				}
				columns = append(columns, predictionColumns(outputs)...)
			}
			return d.readScoreBatch(rows, []namedColumn{runIDColumn(r.ID, rows.Len())}, columns...)
		})...)
	}
	return t
}

// readScoreBatch returns a batch of the leading columns, the row indexes, scores, and the rows' ids and labels.
func (d datasetReader) readScoreBatch(rows repo.RowRange, leading []namedColumn, scores ...namedColumn) (rowBatch, error) {
	b := rowBatch{rows.Len(), leading}
	b.addColumn("row_index", requiredValues{mapInts(slice.Range(b.rowCount), func(i int) int { return rows.First + i })})
	if d.data.Summary.IsSampled {
		sourceRows, err := d.store.LoadSourceRowRange(d.ctx, d.data, rows)
		if err != nil {
			return rowBatch{}, err
		}
		b.addColumn("source_row", intValues[int](sourceRows))
	}
	b.columns = append(b.columns, scores...)
	var userColumns []namedColumn
	for i, c := range d.data.Summary.Columns {
		if c.Role == dataset.ID || c.Role == dataset.Label {
			values, err := d.store.LoadTextRange(d.ctx, d.data, i, rows)
			if err != nil {
				return rowBatch{}, err
			}
			userColumns = append(userColumns, namedColumn{c.Name, stringValues(values)})
		}
	}
	b.addUserColumns(userColumns)
	return b, nil
}
