package figure

import (
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/model"
)

// A Score is one metric of several runs. Each slice has one element per run.
type Score struct {
	Name           string
	HigherIsBetter bool
	IsFraction     bool // the values are in [0, 1], and the axis shows percentages
	Values         []float64
	Texts          []string // the formatted values
	IsBest         []bool
}

// A SweepGrid arranges runs by kernel and gamma.
type SweepGrid struct {
	Kernels    []kernel.Family
	Gammas     []model.Gamma // ascending
	RunIndexes [][]int       // [kernel][gamma]: an index into a Score's slices, or -1 if there is no run
}

// SweepCurves draws a score against gamma, with one line per kernel.
func SweepCurves(grid SweepGrid, score Score) Figure {
	c := chart{x: newGammaAxis(grid.Gammas), y: newScoreAxis(grid, score)}
	for k, family := range grid.Kernels {
		var points plotter.XYs
		for g, r := range grid.RunIndexes[k] {
			if r >= 0 {
				points = append(points, plotter.XY{X: math.Log10(grid.Gammas[g].Value), Y: score.Values[r]})
			}
		}
		c.addSeries(string(family), seriesStyleForKernel(family), points)
	}
	return c.toFigure(score.Name + " against gamma, for each kernel")
}

// newGammaAxis returns a logarithmic axis with a tick at each of gammas.
func newGammaAxis(gammas []model.Gamma) chartAxis {
	a := chartAxis{name: gammaAxisName(gammas) + " (log scale)"}
	for _, gamma := range gammas {
		a.ticks = append(a.ticks, plot.Tick{Value: math.Log10(gamma.Value), Label: gammaLabel(gamma)})
	}
	low, high := a.ticks[0].Value, a.ticks[len(a.ticks)-1].Value
	margin := max((high-low)/25, 1e-3)
	a.low, a.high = low-margin, high+margin
	return a
}

func scoreAxisName(score Score) string {
	if score.HigherIsBetter {
		return score.Name + " (higher is better)"
	}
	return score.Name + " (lower is better)"
}

func newScoreAxis(grid SweepGrid, score Score) chartAxis {
	name := scoreAxisName(score)
	values := sortedScoreValues(grid, score)
	low, high := widenDegenerateRange(slices.Min(values), slices.Max(values))
	if score.IsFraction {
		return newRoundedAxis(name, max(low, 0), min(high, 1), 0, percentFormatter)
	}
	return newRoundedAxis(name, max(low, 0), high, 0, decimalFormatter)
}

func gammaAxisName(gammas []model.Gamma) string {
	if gammas[0].Relative {
		return "Gamma, as a multiple of auto"
	}
	return "Gamma"
}

func gammaLabel(gamma model.Gamma) string {
	if gamma.Relative {
		return formatNumber(gamma.Value, 3) + "×"
	}
	return formatNumber(gamma.Value, 3)
}

// sortedScoreValues returns the distinct values of score in grid, from worst to best.
func sortedScoreValues(grid SweepGrid, score Score) []float64 {
	var values []float64
	for _, r := range slices.Concat(grid.RunIndexes...) {
		if r >= 0 {
			values = append(values, score.Values[r])
		}
	}
	slices.Sort(values)
	if !score.HigherIsBetter {
		slices.Reverse(values)
	}
	return slices.Compact(values)
}

// ScoreBars draws one score as a bar for each run. runLabels has one label per run.
func ScoreBars(runLabels []string, score Score) Figure {
	b := barChart{layers: []barStyle{{prototypeColor.withOpacity(0.75), fontSize}}, valueColors: [2]themeColor{textColor, mutedColor}, footnote: scoreAxisName(score)}
	for i, label := range runLabels {
		row := barRow{label, []float64{score.Values[i]}, [2]string{score.Texts[i]}}
		if score.IsBest[i] {
			row.valueTexts[1] = "best"
		}
		b.rows = append(b.rows, row)
	}
	return b.toFigure(score.Name + " of each run")
}
