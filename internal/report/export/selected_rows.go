package export

import (
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/report/figure"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A selectedRow is a prototype, a criticism or an uncovered group. The fields that do not apply to its role are missing values.
type selectedRow struct {
	model.SelectedRow
	role                   figure.Role
	rank, members, nearest int
	weight, mmd2, distance float64
}

// newSelectionTable returns the prototypes, criticisms and uncovered groups of each run, with all their columns.
func (d datasetReader) newSelectionTable(runs []model.RunDetail) batchedTable {
	return slice.Map(runs, func(r model.RunDetail) func() (rowBatch, error) {
		return func() (rowBatch, error) { return d.readSelectionBatch(r.ID, r.Selection, anyHasPredictions(runs)) }
	})
}

func (d datasetReader) readSelectionBatch(runID int64, selection model.RunSelection, withPredictions bool) (rowBatch, error) {
	var selected []selectedRow
	for i, p := range selection.Prototypes {
		selected = append(selected, selectedRow{p.SelectedRow, figure.Prototype, i + 1, p.MemberCount, missingInt, p.Weight, p.MMD2, math.NaN()})
	}
	for i, c := range selection.Criticisms {
		selected = append(selected, selectedRow{c.SelectedRow, figure.Criticism, i + 1, missingInt, c.Nearest, math.NaN(), math.NaN(), c.Distance})
	}
	for i, g := range selection.Uncovered {
		selected = append(selected, selectedRow{g.SelectedRow, figure.UncoveredGroup, i + 1, g.MemberCount, g.Nearest, math.NaN(), math.NaN(), g.Distance})
	}
	b := rowBatch{rowCount: len(selected)}
	b.columns = []namedColumn{
		runIDColumn(runID, b.rowCount),
		{"pick", mapStrings(selected, func(p selectedRow) string { return string(p.role) })},
		{"rank", mapInts(selected, func(p selectedRow) int { return p.rank })},
	}
	scores := []namedColumn{
		{"witness", mapFloats(selected, func(p selectedRow) float64 { return p.Witness })},
		{"prototype_weight", mapFloats(selected, func(p selectedRow) float64 { return p.weight })},
		{"mmd2", mapFloats(selected, func(p selectedRow) float64 { return p.mmd2 })},
		{"members", mapInts(selected, func(p selectedRow) int { return p.members })},
		{"nearest_prototype", mapInts(selected, func(p selectedRow) int { return p.nearest })},
		{"distance", mapFloats(selected, func(p selectedRow) float64 { return p.distance })},
	}
	if withPredictions {
		scores = append(scores, predictionColumns(slice.Map(selected, func(p selectedRow) dataset.ModelOutput { return p.Output }))...)
	}
	err := d.addRowValues(&b, slice.Map(selected, func(p selectedRow) int { return p.Row }), scores...)
	return b, err
}

func runIDColumn(id int64, rowCount int) namedColumn {
	return namedColumn{"run_id", requiredValues{intValues[int64](slices.Repeat([]int64{id}, rowCount))}}
}

// addRowValues adds the indexes of rows, then scores, then all of the rows' data columns.
func (d datasetReader) addRowValues(b *rowBatch, rows []int, scores ...namedColumn) error {
	subset, err := d.store.LoadRows(d.ctx, d.data, rows)
	if err == nil {
		d.addSubsetValues(b, rows, subset, scores...)
	}
	return err
}

// addSubsetValues is addRowValues for rows whose values are already loaded into subset.
func (d datasetReader) addSubsetValues(b *rowBatch, rows []int, subset *dataset.Dataset, scores ...namedColumn) {
	b.addColumn("row_index", intValues[int](rows))
	if d.data.Summary.IsSampled {
		b.addColumn("source_row", intValues[int](subset.SourceRows))
	}
	b.columns = append(b.columns, scores...)
	var userColumns []namedColumn
	for _, c := range subset.Columns {
		if c.Role == dataset.Feature && c.DateOrder == "" {
			userColumns = append(userColumns, namedColumn{c.Name, floatValues[float64](c.Numbers)})
		} else {
			userColumns = append(userColumns, namedColumn{c.Name, stringValues(c.Cells())})
		}
	}
	if subset.Array != nil {
		userColumns = append(userColumns, namedColumn{"values", newVectorValues(subset.Array.Matrix)})
	}
	b.addUserColumns(userColumns)
}
