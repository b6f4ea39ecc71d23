// Package scoreview draws the scores of a comparison, by converting them to the inputs of package figure.
package scoreview

import (
	"cmp"
	"fmt"

	"github.com/mmdcritic/mmdcritic/internal/analysis/compare"
	"github.com/mmdcritic/mmdcritic/internal/report/figure"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// HeatMap draws score for each kernel and gamma of grid.
func HeatMap(grid compare.SweepGrid, score compare.Score) figure.Figure {
	return figure.HeatMap(convertGrid(grid), convertScore(score))
}

// Curves draws score against gamma, with one line per kernel of grid.
func Curves(grid compare.SweepGrid, score compare.Score) figure.Figure {
	return figure.SweepCurves(convertGrid(grid), convertScore(score))
}

// Bars draws score as one bar per run of comparison.
func Bars(comparison *compare.Comparison, score compare.Score) figure.Figure {
	labels := make([]string, len(comparison.Runs))
	for i, run := range comparison.Runs {
		labels[i] = cmp.Or(comparison.Labels[i], fmt.Sprint("run ", run.ID))
	}
	return figure.ScoreBars(labels, convertScore(score))
}

func convertGrid(grid compare.SweepGrid) figure.SweepGrid {
	return figure.SweepGrid{Kernels: grid.Kernels, Gammas: grid.Gammas, RunIndexes: grid.RunIndexes}
}

func convertScore(score compare.Score) figure.Score {
	return figure.Score{
		Name: score.Name, HigherIsBetter: score.HigherIsBetter, IsFraction: score.IsFraction,
		Values: score.Values, Texts: slice.Map(slice.Range(len(score.Values)), score.FormatValue), IsBest: score.IsBest,
	}
}
