package mapview

import (
	"context"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/report/figure"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// These are indexed by the number of features. gridSteps is the number of positions per axis at which the witness is evaluated,
// and binsPerAxis is the number of bins per axis into which rows are aggregated.
var (
	gridSteps   = [][2]int{1: {400, 1}, 2: {80, 60}}
	binsPerAxis = []int{1: 2000, 2: 96}
)

// weightedPoints define a witness function: the weighted sum of the kernel centered on each point. values is in row-major
// order.
type weightedPoints struct {
	values, weights []float64
}

// computeWitnessGrid evaluates the subject's witness function over the plane. It returns nil if the subject has more than one,
// as several runs and local or per-label runs do.
func (b viewBuilder) computeWitnessGrid(p featurePlane) (figure.WitnessGrid, error) {
	var m weightedPoints
	if b.TwoSample != nil {
		m.addBinnedRows(p, b.listRows(b.sideRange(model.SideA)), 1)
		m.addBinnedRows(p, b.listRows(b.sideRange(model.SideB)), -1)
		return m.evaluateGrid(b.ctx, p, kernel.Kernel{Family: b.TwoSample.Settings.Kernel, Gamma: b.TwoSample.Metrics.Gamma})
	}
	if len(b.Runs) > 1 || b.Runs[0].Settings.Local || b.Runs[0].Settings.PerLabel {
		return nil, nil
	}
	m.addBinnedRows(p, b.listRows(repo.RowRange{End: b.RowCount()}), 1)
	for _, prototype := range b.selections[0].Prototypes {
		for _, values := range p.values {
			m.values = append(m.values, values[prototype.Row])
		}
		m.weights = append(m.weights, -prototype.Weight)
	}
	return m.evaluateGrid(b.ctx, p, kernel.Kernel{Family: b.Runs[0].Settings.Kernel, Gamma: b.Runs[0].Metrics.Gamma})
}

// listRows returns the rows of a range that are not excluded.
func (b viewBuilder) listRows(rows repo.RowRange) []int {
	return slices.DeleteFunc(slice.Range(rows.End)[rows.First:], b.isExcluded)
}

// addBinnedRows divides weight equally among rows, and adds the rows of each bin as one point at their mean. That bounds the
// cost. The error is quadratic in the bin size, which is below the grid's resolution.
func (w *weightedPoints) addBinnedRows(p featurePlane, rows []int, weight float64) {
	steps := binsPerAxis[len(p.values)]
	type bin struct {
		rowCount  float64
		positions [2]float64 // sum over the bin's rows
	}
	bins := make([]bin, []int{1: steps, 2: steps * steps}[len(p.values)])
	for _, row := range rows {
		var index int
		var positions [2]float64
		for i, values := range p.values {
			positions[i] = p.spans[i].Normalize(values[row])
			index = index*steps + int(positions[i]*float64(steps))
		}
		c := &bins[index]
		c.rowCount, c.positions = c.rowCount+1, [2]float64{c.positions[0] + positions[0], c.positions[1] + positions[1]}
	}
	for _, c := range bins {
		if c.rowCount > 0 {
			for i, span := range p.spans {
				w.values = append(w.values, span.Denormalize(c.positions[i]/c.rowCount))
			}
			w.weights = append(w.weights, weight*c.rowCount/float64(len(rows)))
		}
	}
}

func (w *weightedPoints) evaluateGrid(ctx context.Context, p featurePlane, k kernel.Kernel) (figure.WitnessGrid, error) {
	steps := gridSteps[len(p.values)]
	var values []float64
	for yIndex := range steps[1] {
		for xIndex := range steps[0] {
			for i, span := range p.spans {
				values = append(values, span.Denormalize(float64([2]int{xIndex, yIndex}[i])/float64(steps[i]-1)))
			}
		}
	}
	points, err := p.scalePoints(append(values, w.values...))
	if err != nil {
		return nil, err
	}
	grid, centers, metric := make(figure.WitnessGrid, steps[1]), points[steps[0]*steps[1]:], k.Family.Metric()
	return grid, parallel.For(ctx, len(grid), func() func(int) {
		return func(yIndex int) {
			grid[yIndex] = make([]float64, steps[0])
			for xIndex, z := range points[yIndex*steps[0]:][:steps[0]] {
				for i, x := range centers {
					grid[yIndex][xIndex] += w.weights[i] * k.At(metric.Evaluate(z, x))
				}
			}
		}
	})
}
