package audit

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A labelScale standardizes a continuous label. A positive, skewed one, such as a price, is compared by its logarithm.
type labelScale struct {
	logUnit        float64 // the label is asinh(label / logUnit) if this is not 0
	median, spread float64
	low, high      float64 // the limits of a target, which keep a stray label from affecting its neighbours' predictions
}

// newLabelScale reorders labels, which must have several distinct values.
func newLabelScale(labels []float64) labelScale {
	const tailFraction, minSkew = 0.05, 2
	slices.Sort(labels)
	at := func(values []float64, fraction float64) float64 { return values[int(fraction*float64(len(values)-1))] }
	s := labelScale{spread: 1}
	if labels[0] >= 0 && at(labels, 1-tailFraction)-at(labels, 0.5) > minSkew*(at(labels, 0.5)-at(labels, tailFraction)) {
		s.logUnit = at(slice.Filter(labels, func(label float64) bool { return label > 0 }), tailFraction)
	}
	distinct := slices.Compact(slices.Clone(labels))
	s.median, s.spread = s.standardize(at(labels, 0.5)), max(s.standardize(at(distinct, 1-tailFraction))-s.standardize(at(distinct, tailFraction)), math.SmallestNonzeroFloat32)
	s.low, s.high = s.standardize(at(distinct, tailFraction))-1, s.standardize(at(distinct, 1-tailFraction))+1
	return s
}

func (s labelScale) standardize(label float64) float64 {
	if s.logUnit != 0 {
		label = math.Asinh(label / s.logUnit)
	}
	return (label - s.median) / s.spread
}

func (s labelScale) toTarget(label float64) float32 {
	return float32(min(max(s.standardize(label), s.low), s.high))
}

func (s labelScale) formatLabel(standardized float64) string {
	const significantDigits = 5
	label := standardized*s.spread + s.median
	if s.logUnit != 0 {
		label = math.Sinh(max(label, 0)) * s.logUnit
	}
	// Digits beyond the label's spread are needed for a label with a large offset, such as a timestamp.
	digits := significantDigits + max(0, int(math.Log10(max(math.Abs(s.median)/s.spread, 1))))
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(label, 'g', digits, 64), 64)
	return dataset.FormatNumber(rounded, 64)
}

// checkContinuousLabels ranks the labels by the error of their prediction, relative to the errors of rows with similar predictions.
func (a *auditor) checkContinuousLabels(ctx context.Context, progress func(float64)) error {
	labels := dataset.ParseNumbers(a.labels)
	scale := newLabelScale(slice.Filter(labels, func(label float64) bool { return !math.IsNaN(label) }))
	classes := make([]int32, len(labels))
	for row, label := range labels {
		if math.IsNaN(label) {
			classes[row] = noClass
		}
	}
	t, r := a.newTargets(classes, slice.Map(labels, scale.toTarget), 1), a.result
	if r.LabelSummary.Note = describeTooFewLabels(t); r.LabelSummary.Note != "" {
		return nil
	}
	predictors, err := a.fitPredictors(ctx, t)
	if err != nil {
		return err
	}
	predictors = a.appendGivenPredictor(predictors, a.newGivenNumberPredictor(scale))
	rows := slices.Concat(t.sample, t.listUnsampledRows())
	scores := mat.NewDense(len(rows), len(predictors), nil)
	err = a.forEachPrediction(ctx, t, predictors, rows, progress, func(i int, rowScores [][]float32) {
		for p := range rowScores {
			scores.Set(i, p, float64(rowScores[p][0]))
		}
	})
	if err != nil {
		return err
	}
	predictions := combinePredictions(scores, slice.Map(t.sample, func(row int) float64 { return float64(t.values[row]) }))
	errorScores := make([]float64, len(rows))
	for i, row := range rows {
		errorScores[i] = math.Abs(scale.standardize(labels[row]) - predictions[i])
	}
	standardizeErrors(errorScores, predictions)

	r.HasContinuousLabel, r.LabelSummary = true, model.AuditListSummary{IsChecked: true, Threshold: computeErrorThreshold(errorScores)}
	issues := make([]model.LabelIssue, len(rows))
	for i, row := range rows {
		issues[i] = model.LabelIssue{Row: row, SuggestedLabel: scale.formatLabel(predictions[i]), Score: errorScores[i], IsFlagged: errorScores[i] > r.LabelSummary.Threshold}
		r.RowScores.LabelScore[row], r.RowScores.SuggestedLabel[row] = float32(errorScores[i]), issues[i].SuggestedLabel
	}
	slices.SortFunc(issues, func(x, y model.LabelIssue) int {
		return cmp.Or(cmp.Compare(y.Score, x.Score), cmp.Compare(x.Row, y.Row))
	})
	a.reportLabelIssues(issues)
	return nil
}

// combinePredictions fits the first rows of scores to targets by non-negative least squares, and returns the fit for every row.
func combinePredictions(scores *mat.Dense, targets []float64) []float64 {
	const sweepCount = 200 // of coordinate descent
	rowCount, predictorCount := scores.Dims()
	predictions, columns := slices.Repeat([]float64{stat.Mean(targets, nil)}, rowCount), make([][]float64, predictorCount)
	residuals := floats.SubTo(make([]float64, len(targets)), targets, predictions[:len(targets)])
	for p := range columns {
		columns[p] = mat.Col(nil, p, scores)
		floats.AddConst(-stat.Mean(columns[p][:len(targets)], nil), columns[p])
	}
	weights := make([]float64, predictorCount)
	for range sweepCount {
		for p, column := range columns {
			if column = column[:len(targets)]; floats.Dot(column, column) > 0 {
				step := max(floats.Dot(column, residuals)/floats.Dot(column, column), -weights[p])
				weights[p] += step
				floats.AddScaled(residuals, -step, column)
			}
		}
	}
	for p, column := range columns {
		floats.AddScaled(predictions, weights[p], column)
	}
	return predictions
}

// standardizeErrors divides each absolute error by a robust standard deviation of the errors of rows with similar predictions. That is
// at least the one of all rows, so that a region of nearly exact predictions does not turn small errors into findings.
func standardizeErrors(absoluteErrors, predictions []float64) {
	const (
		minBinSize, maxBinCount   = 200, 10
		upperFraction, upperScore = 0.9, 1.645
		minDeviation              = 1e-3 // relative to the label's range
	)
	estimateDeviation := func(indexes []int) float64 {
		return computeQuantile(slice.Map(indexes, func(i int) float64 { return absoluteErrors[i] }), upperFraction) / upperScore
	}
	order := slice.Range(len(predictions))
	slices.SortFunc(order, func(i, j int) int { return cmp.Or(cmp.Compare(predictions[i], predictions[j]), cmp.Compare(i, j)) })
	overallDeviation, binCount := max(estimateDeviation(order), minDeviation), min(max(len(order)/minBinSize, 1), maxBinCount)
	for bin := range binCount {
		indexes := order[bin*len(order)/binCount : (bin+1)*len(order)/binCount]
		deviation := max(estimateDeviation(indexes), overallDeviation)
		for _, i := range indexes {
			absoluteErrors[i] = min(absoluteErrors[i]/deviation, math.MaxFloat32)
		}
	}
}

// computeErrorThreshold returns the score that half a row would exceed if the scores had an exponential tail.
func computeErrorThreshold(scores []float64) float64 {
	const lowerTail, upperTail, minThreshold = 0.25, 0.05, 5
	scores = slices.Clone(scores)
	lower, upper := computeQuantile(scores, 1-lowerTail), computeQuantile(scores, 1-upperTail)
	return max(minThreshold, upper+(upper-lower)/math.Log(lowerTail/upperTail)*math.Log(2*upperTail*float64(len(scores))))
}
