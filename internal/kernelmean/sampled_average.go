package kernelmean

import (
	"context"
	"math"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
)

// An AverageSampler draws independent, unbiased estimates of the average of a Refiner's means.
type AverageSampler interface {
	// Draw returns an estimate from the pairs between two samples of sampleSize rows. Its rounding error is small beside tolerance.
	Draw(ctx context.Context, sampleSize int, tolerance float64) (float64, error)
	// MaxPairEffect returns the most that one pair of rows can add to an estimate, times the number of pairs.
	MaxPairEffect() float64
}

// EstimateAverage returns the mean of μ over all rows, to within tolerance(estimate).
//
// The intervals of a Refiner are far too wide for that, so it samples pairs of rows, unless sampling rows is faster.
func (m *Means) EstimateAverage(ctx context.Context, tolerance func(estimate float64) float64) (float64, error) {
	// Intervals.EstimateAverage needs about this many rows per unit of mean bound / tolerance, at this cost in screened values.
	const rowsPerBoundRatio, exactValueCost = 4, 4
	approximation, meanBound, rowCount := m.ApproximateAverage(), pairwiseMean(m.Bound), float64(m.RowCount())
	if classes := m.listRefinedClasses(); len(classes) > 0 && meanBound > tolerance(approximation) {
		allPairsCost := rowCount * rowCount / 2
		rowSamplingCost := exactValueCost * rowCount * max(32, rowsPerBoundRatio*meanBound/tolerance(approximation))
		pairBudget := rowSamplingCost
		if rowSamplingCost > allPairsCost {
			pairBudget = max(allPairsCost, minPairBudget)
		}
		estimate, isAccurate, err := m.sampleAverage(ctx, classes, tolerance, pairBudget)
		if err != nil || isAccurate {
			return estimate, err
		}
		if rowSamplingCost > allPairsCost {
			if err := m.completeRefiners(ctx); err != nil {
				return 0, err
			}
		}
	}
	return m.Intervals.EstimateAverage(ctx, func(estimate, errorBound float64) bool { return errorBound <= tolerance(estimate) })
}

// The sizes in sampleAverage. Beyond maxSampleSize, more draws lower the variance faster than larger samples do.
const (
	minDrawCount                 = 16
	minSampleSize, maxSampleSize = 128, 8192
	minPairBudget                = 5e7 // takes a few hundredths of a second
)

// sampleAverage estimates the average from draws of growing size. It gives up if it would need more than maxPairCount pairs.
func (m *Means) sampleAverage(ctx context.Context, classes []refinedClass, tolerance func(float64) float64, maxPairCount float64) (estimate float64, isAccurate bool, err error) {
	sampler := m.newCombinedSampler(classes)
	estimate = m.ApproximateAverage()
	var draws []float64
	for sampleSize, drawCount := minSampleSize, minDrawCount; ; {
		pairCount := float64(drawCount) * float64(sampleSize) * float64(sampleSize)
		if pairCount > maxPairCount {
			return 0, false, nil
		}
		for len(draws) < drawCount {
			draw, err := sampler.draw(ctx, sampleSize, tolerance(estimate))
			if err != nil {
				return 0, false, err
			}
			draws = append(draws, draw)
		}
		var stdDev float64
		estimate, stdDev = stat.MeanStdDev(draws, nil)
		// The tolerance is half the documented accuracy, which the error therefore exceeds with probability 1e-5.
		quantile := distuv.StudentsT{Sigma: 1, Nu: float64(drawCount - 1)}.Quantile(1-0.5e-5) / 2
		outlierMargin := 2 * sampler.maxPairEffect / pairCount // allows for two pairs with maximal effect that the samples miss
		excess := (quantile*stat.StdErr(stdDev, float64(drawCount)) + outlierMargin) / max(0, tolerance(estimate)-sampler.otherBound)
		switch {
		case excess <= 1:
			return estimate, true, nil
		case sampleSize == maxSampleSize && excess < 2:
			drawCount = int(float64(drawCount)*excess*excess) + minDrawCount/2
		case sampleSize == maxSampleSize:
			// The variance falls as 1 / drawCount, so this exceeds maxPairCount at once if the tolerance is out of reach.
			drawCount = int(min(float64(drawCount)*excess*excess, math.MaxInt32))
		case excess < 1.5:
			drawCount *= 2
		default:
			// The standard error falls as 1 / sampleSize at best.
			sampleSize, drawCount, draws = int(min(float64(sampleSize)*min(excess, 8), maxSampleSize)), minDrawCount, nil
		}
	}
}

// A combinedSampler draws estimates of the average over all rows from the samplers of the refined classes.
type combinedSampler struct {
	classes       []refinedClass
	samplers      []AverageSampler
	maxPairEffect float64
	// otherValue ± otherBound is the contribution of the rows that no sampler covers.
	otherValue, otherBound float64
}

func (m *Means) newCombinedSampler(classes []refinedClass) combinedSampler {
	s := combinedSampler{classes: classes}
	for _, class := range classes {
		approximations := m.Value
		if class.rows != nil {
			approximations = make([]float64, len(class.rows))
			for i, row := range class.rows {
				approximations[i] = m.Value[row] / class.rowFraction
			}
		}
		sampler := class.NewAverageSampler(m.newRefinementTarget(class, nil).Backend, approximations)
		s.samplers, s.maxPairEffect = append(s.samplers, sampler), max(s.maxPairEffect, class.rowFraction*sampler.MaxPairEffect())
	}
	for row := range m.Classes {
		if !m.IsRefinable(row) {
			s.otherValue, s.otherBound = s.otherValue+m.Value[row]/float64(m.RowCount()), s.otherBound+m.Bound[row]/float64(m.RowCount())
		}
	}
	return s
}

// draw divides about sampleSize² pairs among the classes in proportion to their sizes.
func (s combinedSampler) draw(ctx context.Context, sampleSize int, tolerance float64) (float64, error) {
	estimate := s.otherValue
	for i, class := range s.classes {
		average, err := s.samplers[i].Draw(ctx, int(math.Ceil(float64(sampleSize)*math.Sqrt(class.rowFraction))), tolerance)
		if err != nil {
			return 0, err
		}
		estimate += class.rowFraction * class.rowFraction * average
	}
	return estimate, nil
}
