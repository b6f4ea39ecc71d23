package figure

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"

	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// Permutations draws the null distribution of MMD² over random splits of two samples' pooled rows, and marks the observed
// value.
func Permutations(permuted []float64, observed float64) Figure {
	const binCount, marginFraction = 60, 0.04
	sorted := slices.Sorted(slices.Values(permuted))
	low, high := widenDegenerateRange(min(0, sorted[0], observed), max(0, sorted[len(sorted)-1], observed))
	edges := floats.Span(make([]float64, binCount+1), low, high)
	edges[0], edges[binCount] = math.Inf(-1), math.Inf(1)
	splitCounts := stat.Histogram(nil, edges, sorted, nil)
	c := chart{
		x:      newLinearAxis("MMD²", low-marginFraction*(high-low), high+marginFraction*(high-low)),
		y:      newRoundedAxis("Splits", 0, floats.Max(splitCounts), 1, countFormatter),
		layers: []plot.Plotter{histogram{low, high, slice.Map(splitCounts, func(count float64) int { return int(count) })}},
		legend: []legendEntry{{"Random splits", []plot.Thumbnailer{barStyle{neutralColor, fontSize}}}},
	}
	c.addSeries("A against B", seriesStyle{color: criticismColor}, plotter.XYs{{X: observed}, {X: observed, Y: c.y.high}})
	return c.toFigure("The MMD² of random splits of the pooled rows, with that of A against B marked")
}
