package export

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/report/figure"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// NewTwoSampleBundle returns the exports of a finished two-sample test. The sides may have different columns, so each has its
// own files.
func NewTwoSampleBundle(ctx context.Context, store *repo.Store, data [2]repo.Dataset, t repo.TwoSample, m ScatterLoader) Bundle {
	b := Bundle{LoadScatter: m, Name: fmt.Sprintf("two-sample-%d", t.ID)}
	loadDifferences := sync.OnceValues(func() (model.TwoSampleDifferences, error) { return store.LoadTwoSampleDifferences(ctx, t.ID) })
	loadWitnesses := sync.OnceValues(func() ([2][]float32, error) { return store.LoadTwoSampleWitnesses(ctx, t.ID) })
	b.addMap()
	b.addWitnessMap()
	b.addFigure("permutations", "Permutations", mapResult(loadDifferences, func(differences model.TwoSampleDifferences) (figure.Figure, error) {
		return figure.Permutations(differences.PermutedMMD2, t.Metrics.MMD2), nil
	}))
	if len(data[model.SideA].Summary.Columns) > 0 && !data[model.SideA].Summary.HasImages() {
		b.addTable("columns", "Columns", batchedTable{mapResult(loadDifferences, newColumnDifferenceBatch)})
	}
	for _, side := range model.Sides {
		s, suffix := datasetReader{ctx, store, data[side]}, "-"+strings.ToLower(side.String())
		b.addFigure("gallery"+suffix, "Gallery of "+side.String(), mapResult(loadDifferences, func(differences model.TwoSampleDifferences) (figure.Figure, error) {
			return s.buildTypicalGallery(t, side, differences)
		}))
		b.addTable("picks"+suffix, "Rows most typical of "+side.String(), batchedTable{mapResult(loadDifferences, func(differences model.TwoSampleDifferences) (rowBatch, error) {
			return s.readTypicalRowBatch(differences.Typical[side])
		})})
		b.addTable("scores"+suffix, "Every row of "+side.String(), s.newBatchedTable(func(rows repo.RowRange) (rowBatch, error) {
			witnesses, err := loadWitnesses()
			if err != nil {
				return rowBatch{}, err
			}
			return s.readScoreBatch(rows, nil, namedColumn{"witness", floatValues[float32](witnesses[side][rows.First:rows.End])})
		}))
	}
	return b
}

func newColumnDifferenceBatch(differences model.TwoSampleDifferences) (rowBatch, error) {
	b := rowBatch{rowCount: len(differences.Columns)}
	b.addColumn("name", mapStrings(differences.Columns, func(c model.ColumnDifference) string { return c.Name }))
	b.addColumn("condition", mapStrings(differences.Columns, func(c model.ColumnDifference) string { return c.Condition }))
	b.addColumn("a_share", mapFloats(differences.Columns, func(c model.ColumnDifference) float64 { return c.Shares[model.SideA] }))
	b.addColumn("b_share", mapFloats(differences.Columns, func(c model.ColumnDifference) float64 { return c.Shares[model.SideB] }))
	b.addColumn("p_value", mapFloats(differences.Columns, func(c model.ColumnDifference) float64 { return c.PValue }))
	if slices.ContainsFunc(differences.Columns, func(c model.ColumnDifference) bool { return c.Test != "" }) { // not in a single-kernel test
		b.addColumn("effect", mapFloats(differences.Columns, func(c model.ColumnDifference) float64 { return c.Effect }))
		b.addColumn("test", mapStrings(differences.Columns, func(c model.ColumnDifference) string { return string(c.Test) }))
		b.addColumn("description", mapStrings(differences.Columns, func(c model.ColumnDifference) string { return c.Description }))
	}
	return b, nil
}

func (d datasetReader) readTypicalRowBatch(typical []model.TypicalRow) (rowBatch, error) {
	b := rowBatch{rowCount: len(typical)}
	b.addColumn("rank", mapInts(slice.Range(b.rowCount), func(i int) int { return i + 1 }))
	err := d.addRowValues(&b, model.TypicalRowIndexes(typical), namedColumn{"witness", mapFloats(typical, func(r model.TypicalRow) float64 { return r.Witness })})
	return b, err
}

func (d datasetReader) buildTypicalGallery(t repo.TwoSample, side model.Side, differences model.TwoSampleDifferences) (figure.Figure, error) {
	view, err := d.loadRowsView(model.TypicalRowIndexes(differences.Typical[side]))
	if err != nil {
		return figure.Figure{}, err
	}
	view.scoreHeadings, view.highlightNote = []string{"Witness"}, "Coloured values are in the columns that differ most between the samples."
	differingColumns, _ := t.Verdict().FindDifferingColumns(differences.Columns)
	highlighted := slice.Filter(slice.Range(len(view.subset.Columns)), func(i int) bool {
		return slices.ContainsFunc(differingColumns[:min(len(differingColumns), 3)], func(c model.ColumnDifference) bool {
			return dataset.Fold(c.Name) == dataset.Fold(view.subset.Columns[i].Name)
		})
	})
	items := slice.Map(differences.Typical[side], func(r model.TypicalRow) *figure.RowItem {
		view.highlightedColumns[r.Row] = highlighted
		return view.newItem(r.Row, figure.TextCell{Text: formatWitness(r.Witness)})
	})
	heading := fmt.Sprintf("Most typical of %s, %s", side, d.data.Name)
	if len(items) == 0 {
		heading = "No row is more typical of one side than of the other"
	}
	return view.toFigure([]figure.RowGroup{{Role: figure.Criticism, Heading: heading, Items: items}}, figure.Gallery), nil
}
