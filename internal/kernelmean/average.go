package kernelmean

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
)

// ApproximateAverage returns the mean of the intervals' midpoints.
func (intervals *Intervals) ApproximateAverage() float64 { return pairwiseMean(intervals.Value) }

// EstimateAverage returns the mean of the values over all rows, as soon as isAccurate accepts an estimate and its error bound.
//
// It tries the proven bounds first. They assume that all rounding errors have the same sign, and a small MMD² can need far more
// accuracy, so it then measures the actual error on growing samples of rows. If a sample would exceed half of the rows,
// it recomputes them all.
func (intervals *Intervals) EstimateAverage(ctx context.Context, isAccurate func(estimate, errorBound float64) bool) (float64, error) {
	const standardErrorCount = 6
	random := rand.New(rand.NewPCG(0, 0))
	for sampleSize := 32; ; sampleSize *= 3 {
		approximation, meanBound := intervals.ApproximateAverage(), pairwiseMean(intervals.Bound)
		if meanBound == 0 || isAccurate(approximation, meanBound) {
			return approximation, nil
		}
		if sampleSize > len(intervals.Value)/2 {
			err := intervals.EnforceTolerance(ctx, 0)
			return intervals.ApproximateAverage(), err
		}
		outlierMargin := 2 / float64(sampleSize) // allows for two rows with maximal error that the sample misses
		if !isAccurate(approximation+meanBound, outlierMargin*meanBound) {
			continue // no sample of this size can be accurate enough
		}
		relativeErrors, err := intervals.sampleRelativeErrors(ctx, sampleSize, random)
		if err != nil {
			return 0, err
		}
		bias, stdDev := stat.MeanStdDev(relativeErrors, nil)
		relativeBound := standardErrorCount*stat.StdErr(stdDev, float64(sampleSize)) + outlierMargin
		if estimate := approximation + bias*meanBound; isAccurate(estimate, relativeBound*meanBound) {
			return estimate, nil
		}
	}
}

// sampleRelativeErrors draws rows with probability proportional to their bounds, and returns each one's error divided by its bound.
func (intervals *Intervals) sampleRelativeErrors(ctx context.Context, sampleSize int, random *rand.Rand) ([]float64, error) {
	cumulativeBounds := floats.CumSum(make([]float64, len(intervals.Bound)), intervals.Bound)
	rows, values, bounds := make([]int, sampleSize), make([]float64, sampleSize), make([]float64, sampleSize)
	for i := range rows {
		target := math.Max((1-random.Float64())*cumulativeBounds[len(cumulativeBounds)-1], math.SmallestNonzeroFloat64)
		rows[i], _ = slices.BinarySearch(cumulativeBounds, target)
		values[i], bounds[i] = intervals.Value[rows[i]], intervals.Bound[rows[i]]
	}
	if err := intervals.Recompute(ctx, rows); err != nil {
		return nil, err
	}
	relativeErrors := make([]float64, sampleSize)
	for i, row := range rows {
		// A bound below the precision of float64 can be exceeded by rounding, so the ratio is clamped.
		relativeErrors[i] = min(max((intervals.Value[row]-values[i])/bounds[i], -1), 1)
	}
	return relativeErrors, nil
}

// pairwiseMean uses pairwise summation, so that the rounding error over a million values cannot affect a tie or a small MMD².
func pairwiseMean(values []float64) float64 { return pairwiseSum(values) / float64(len(values)) }

func pairwiseSum(values []float64) float64 {
	if len(values) <= 256 {
		return floats.Sum(values)
	}
	half := len(values) / 2
	return pairwiseSum(values[:half]) + pairwiseSum(values[half:])
}
