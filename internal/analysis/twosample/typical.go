package twosample

import (
	"cmp"
	"context"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// typicalRowCount is the number of typical rows reported for each side.
const typicalRowCount = 10

// findTypicalRows returns the rows of A with the highest witness, and those of B with the lowest.
func (s *rowSums) findTypicalRows(ctx context.Context) (typical [2][]model.TypicalRow, err error) {
	if floats.Max(s.witness.Value)-floats.Min(s.witness.Value) <= s.rankingMargin() {
		return typical, nil
	}
	for _, side := range model.Sides {
		if typical[side], err = s.rankTypicalRows(ctx, side); err != nil {
			break
		}
	}
	return typical, err
}

// rankingMargin returns the difference within which two rounded witnesses may tie or be in the wrong order. It is a multiple of
// the largest error observed so far.
func (s *rowSums) rankingMargin() float64 {
	return 16*s.witness.MaxObservedError() + kernel.TieTolerance*s.maxDiagonal
}

// rankTypicalRows recomputes the rows of side that could be among its most typical, and ranks them. The lowest index wins a tie.
func (s *rowSums) rankTypicalRows(ctx context.Context, side model.Side) ([]model.TypicalRow, error) {
	first, _ := s.rowRange(side)
	sign := float64(1 - 2*side)
	score := func(row int) float64 { return sign * s.witness.Value[first+row] }
	rows := s.listDistinctRows(side)
	scores := make([]float64, len(rows))
	for i, row := range rows {
		scores[i] = score(row)
	}
	slices.Sort(scores)
	threshold := scores[max(0, len(scores)-typicalRowCount)] - s.rankingMargin()
	rows = slices.DeleteFunc(rows, func(row int) bool { return score(row) < threshold })
	if err := s.ensureExact(ctx, side, rows); err != nil {
		return nil, err
	}

	typical := make([]model.TypicalRow, min(typicalRowCount, len(rows)))
	for rank := range typical {
		best := score(slices.MaxFunc(rows, func(a, b int) int { return cmp.Compare(score(a), score(b)) }))
		index := slices.IndexFunc(rows, func(row int) bool { return score(row) >= best-kernel.TieTolerance*s.maxDiagonal })
		typical[rank] = model.TypicalRow{Row: rows[index], Witness: s.witness.Value[first+rows[index]]}
		rows = slices.Delete(rows, index, index+1)
	}
	return typical, nil
}

// listDistinctRows returns the rows of side that do not duplicate an earlier row, as indexes within side.
func (s *rowSums) listDistinctRows(side model.Side) []int {
	first, end := s.rowRange(side)
	return s.Features.RowRange(first, end).FindDistinctRows(slice.Range(end - first)).FirstRows
}
