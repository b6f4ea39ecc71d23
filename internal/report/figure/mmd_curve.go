package figure

import (
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/mmdcritic/mmdcritic/internal/model"
)

// maxLinearAxisPrototypes is the largest prototype count that is drawn with glyphs on a linear axis. Beyond it glyphs would
// overlap, and the first few prototypes, where the curve changes most, need a logarithmic axis.
const maxLinearAxisPrototypes = 40

// MMDCurve draws MMD² against the number of prototypes, and the expected MMD² of as many random rows. rowCount is the size of
// the dataset.
func MMDCurve(metrics model.RunMetrics, prototypes []model.Prototype, rowCount int) Figure {
	prototypeCount := len(prototypes)
	selected, random := make(plotter.XYs, prototypeCount), make(plotter.XYs, prototypeCount)
	for i, p := range prototypes {
		x := float64(i + 1)
		if prototypeCount > maxLinearAxisPrototypes {
			x = math.Log10(x)
		}
		selected[i], random[i] = plotter.XY{X: x, Y: p.MMD2}, plotter.XY{X: x, Y: metrics.RandomMMD2(rowCount, i+1)}
	}
	c := chart{x: newPrototypeCountAxis(prototypeCount), y: convertToLogScale("MMD² (log scale)", selected, random)}
	selectedStyle, randomStyle := seriesStyle{color: prototypeColor}, seriesStyle{color: mutedColor, dashes: []vg.Length{4, 3}}
	if prototypeCount <= maxLinearAxisPrototypes {
		selectedStyle.glyph = draw.CircleGlyph{}
	}
	if prototypeCount == 1 {
		randomStyle.glyph = diamondGlyph{} // a single point has no line
	}
	c.addSeries("Prototypes", selectedStyle, c.decimatePoints(selected))
	c.addSeries("Random rows, on average", randomStyle, c.decimatePoints(random))
	return c.toFigure("MMD² against the number of prototypes, beside that of random rows")
}

func newPrototypeCountAxis(prototypeCount int) chartAxis {
	if prototypeCount > maxLinearAxisPrototypes {
		return newLogAxis("Number of prototypes (log scale)", 0, math.Log10(float64(prototypeCount)), countFormatter(1))
	}
	low, high := 0.5, float64(prototypeCount)+0.5
	a := chartAxis{"Number of prototypes", low, high, ticksAtMultiples(low, high, max(1, niceTickStep(float64(prototypeCount))), countFormatter(1))}
	if a.ticks[0].Value > 1 {
		a.ticks = append([]plot.Tick{{Value: 1, Label: "1"}}, a.ticks...)
	}
	return a
}

// convertToLogScale replaces each Y by its log10 and returns an axis that covers them all. Values that are 0 up to rounding
// error are moved to a separate "0" tick below the rest.
func convertToLogScale(name string, series ...plotter.XYs) chartAxis {
	const zeroThreshold = 1e-15
	low, high := math.Inf(1), math.Inf(-1)
	var zeros []*float64
	for _, points := range series {
		for i := range points {
			if y := &points[i].Y; *y < zeroThreshold {
				zeros = append(zeros, y)
			} else {
				*y = math.Log10(*y)
				low, high = min(low, *y), max(high, *y)
			}
		}
	}
	a := chartAxis{name: name, high: 1}
	if low <= high {
		margin := max(0.04*(high-low), (0.9-(high-low))/2) // a range of 0.9 has at least two ticks
		a = newLogAxis(name, low-margin, high+margin, func(v float64) string { return formatNumber(v, 1) })
	}
	if zeros != nil {
		a.low -= (a.high - a.low) / maxTickIntervals
		a.ticks = append(a.ticks, plot.Tick{Value: a.low, Label: "0"})
		for _, y := range zeros {
			*y = a.low
		}
	}
	return a
}

// decimatePoints drops each point that is within one canvas unit of the previous point that it kept.
func (c *chart) decimatePoints(points plotter.XYs) plotter.XYs {
	dx, dy := (c.x.high-c.x.low)/float64(chartWidth), (c.y.high-c.y.low)/float64(chartHeight)
	var kept plotter.XYs
	for i, p := range points {
		if i == 0 || i == len(points)-1 || p.X-kept[len(kept)-1].X > dx || math.Abs(p.Y-kept[len(kept)-1].Y) > dy {
			kept = append(kept, p)
		}
	}
	return kept
}
