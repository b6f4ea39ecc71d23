package mapview

import (
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/report/figure"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// sideRange returns the range of one side of the test within the concatenated rows.
func (b viewBuilder) sideRange(side model.Side) repo.RowRange {
	boundary := b.Datasets[model.SideA].Summary.RowCount
	return [...]repo.RowRange{model.SideA: {End: boundary}, model.SideB: {First: boundary, End: b.RowCount()}}[side]
}

func (b viewBuilder) loadTypicalRows() (rows [2][]int, err error) {
	differences, err := b.store.LoadTwoSampleDifferences(b.ctx, b.TwoSample.ID)
	for _, side := range model.Sides {
		rows[side] = slice.Map(differences.Typical[side], func(r model.TypicalRow) int { return b.sideRange(side).First + r.Row })
	}
	return rows, err
}

// twoSampleColorings returns the colorings of the given rows for a two-sample test, with the default first.
func (b viewBuilder) twoSampleColorings(rows []int) ([]figure.Coloring, error) {
	witnesses, err := b.store.LoadTwoSampleWitnesses(b.ctx, b.TwoSample.ID)
	if err != nil {
		return nil, err
	}
	countA, _ := slices.BinarySearch(rows, b.sideRange(model.SideB).First)
	return b.appendClassColoring([]figure.Coloring{
		figure.ColorBySample([2]string{b.Datasets[model.SideA].Name, b.Datasets[model.SideB].Name}, countA, len(rows)-countA),
		b.colorByWitness(gatherRows(slices.Concat(witnesses[:]...), rows)),
	}, rows)
}
