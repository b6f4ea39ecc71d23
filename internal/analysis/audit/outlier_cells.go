package audit

import (
	"cmp"
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// scoreStrayValues returns a positive score for each point with a number that is over maxExcess widths outside its column's range,
// or maxAllNinesExcess if it is all nines, and otherwise 0. The score grows by 2 for each further factor of 10.
//
// It finds a placeholder such as 9999999 even where the scale compresses it, or where so many rows have it that they are each other's
// neighbours. For that reason the range is of the distinct values.
func (a *auditor) scoreStrayValues(ctx context.Context) ([]float64, error) {
	const maxColumnCount, tailFraction, minDistinctCount, maxExcess, maxAllNinesExcess = 500, 0.05, 4, 100, 10
	scores := make([]float64, a.pointCount())
	if len(a.columns) > maxColumnCount || a.points.Uint8 != nil {
		return scores, nil
	}
	type valueRange struct {
		numberAt  func(row int) float64
		low, high float64
	}
	var ranges []valueRange
	sample := sampleEvenly(a.pointCount(), maxStatisticsSample)
	for _, c := range slice.Filter(a.columns, func(c column) bool { return c.numberAt != nil }) {
		values := slices.DeleteFunc(slice.Map(sample, func(point int) float64 { return c.numberAt(a.rowsAt(point)[0]) }), math.IsNaN)
		slices.Sort(values)
		if values = slices.Compact(values); len(values) >= minDistinctCount {
			tailCount := max(1, int(tailFraction*float64(len(values))))
			ranges = append(ranges, valueRange{c.numberAt, values[tailCount], values[len(values)-1-tailCount]})
		}
	}
	return scores, parallel.ForRange(ctx, len(scores), batchSize, func(from, to int) {
		for point := from; point < to; point++ {
			for _, r := range ranges {
				value := r.numberAt(a.rowsAt(point)[0])
				excess, limit := max(r.low-value, value-r.high)/(r.high-r.low), float64(maxExcess)
				if excess > maxAllNinesExcess && dataset.IsAllNines(value) {
					limit = maxAllNinesExcess
				}
				if excess > limit { // false for NaN
					scores[point] = max(scores[point], 2*math.Log10(min(excess/limit, math.MaxFloat64)))
				}
			}
		}
	})
}

// findResponsibleCells returns the cells that account for most of row's distance from its neighbours. A row that hasStrayValue is
// compared with rows from the whole dataset, since its neighbours may have that value too.
func (a *auditor) findResponsibleCells(row int, hasStrayValue bool) (cells []model.OutlierCell) {
	const maxCellCount, minShare = 3, 0.15
	points := slice.Map(a.neighboursAt(int(a.pointOfRow[row])), func(point int32) int { return int(point) })
	if hasStrayValue {
		points = sampleEvenly(a.pointCount(), NeighbourCount)
	}
	own, other, squares := make([]float64, a.points.Width), make([]float64, a.points.Width), make([]float64, a.points.Width)
	a.Train.Features.CopyRow(own, row)
	for _, point := range points {
		a.points.CopyRow(other, point)
		floats.Sub(other, own)
		floats.Mul(other, other)
		floats.Add(squares, other)
	}
	total, rows := floats.Sum(squares), slice.Map(points, func(point int) int { return a.rowsAt(point)[0] })
	for _, c := range a.columns {
		if share := floats.Sum(squares[c.firstFeature:][:c.featureCount]) / total; share >= minShare {
			if typicalRow := c.findTypicalRow(rows); !c.areEqual(row, typicalRow) {
				cells = append(cells, model.OutlierCell{Column: c.name, Value: c.formatCell(row), TypicalValue: c.formatCell(typicalRow), Share: min(share, 1)})
			}
		}
	}
	slices.SortStableFunc(cells, func(x, y model.OutlierCell) int { return cmp.Compare(y.Share, x.Share) })
	return cells[:min(len(cells), maxCellCount)]
}

// findTypicalRow returns the one of rows that has the median number, or the most frequent category.
func (c *column) findTypicalRow(rows []int) int {
	if c.numberAt == nil {
		countEqual := func(row int) int { return slice.Count(rows, func(other int) bool { return c.areEqual(row, other) }) }
		return slices.MaxFunc(rows, func(x, y int) int { return cmp.Compare(countEqual(x), countEqual(y)) })
	}
	present := slice.Filter(rows, func(row int) bool { return !math.IsNaN(c.numberAt(row)) })
	if len(present) == 0 {
		return rows[0]
	}
	slices.SortFunc(present, func(x, y int) int { return cmp.Compare(c.numberAt(x), c.numberAt(y)) })
	return present[len(present)/2]
}
