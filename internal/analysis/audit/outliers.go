package audit

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

const (
	minOutlierPointCount = 10
	minCommonRowCount    = 5 // a point with this many rows that are not duplicates is common, however far it is from the others
)

// checkOutliers scores each point by the larger of two standard scores: how isolated it is relative to its neighbours, and
// relative to the whole dataset. A point with a stray value always scores above the threshold.
func (a *auditor) checkOutliers(ctx context.Context, duplicates *duplicateCheck) error {
	// One point of each group of near-duplicates counts towards the distribution of scores.
	reference := slice.Filter(slice.Range(a.pointCount()), func(point int) bool { return duplicates.groupAt(point)[0] == point })
	if len(reference) < minOutlierPointCount {
		a.result.OutlierSummary.Note = fmt.Sprintf("Finding outliers takes at least %d distinct rows.", minOutlierPointCount)
		return nil
	}
	scores, err := a.scoreIsolation(ctx, duplicates, reference)
	if err != nil {
		return err
	}
	strayScores, err := a.scoreStrayValues(ctx)
	if err != nil {
		return err
	}
	threshold := computeOutlierThreshold(len(reference), duplicates.rule.dimension)
	for point := range scores {
		if duplicates.isByChance[point] && len(a.rowsAt(point)) >= minCommonRowCount {
			scores[point] = min(scores[point], 0)
		}
		if strayScores[point] > 0 {
			scores[point] = max(scores[point], threshold+strayScores[point])
		}
	}

	r := a.result
	r.OutlierSummary = model.AuditListSummary{IsChecked: true, Threshold: threshold}
	scoreAt := func(row int) float64 { return scores[a.pointOfRow[row]] }
	isFlagged := func(row int) bool { return scoreAt(row) > threshold }
	for _, row := range a.sortedRows {
		if r.RowScores.OutlierScore[row] = float32(scoreAt(row)); isFlagged(row) {
			r.RowScores.Flags[row] |= model.FlagOutlier
			r.OutlierSummary.FlaggedCount++
		}
	}
	// The duplicates of a listed row would only crowd out other outliers.
	candidates := slice.Filter(a.sortedRows, func(row int) bool { return scoreAt(row) > 0 && r.RowScores.Flags[row]&model.FlagDuplicate == 0 })
	for _, row := range selectTop(candidates, a.Top, isFlagged, func(x, y int) int { return cmp.Or(cmp.Compare(scoreAt(y), scoreAt(x)), cmp.Compare(x, y)) }) {
		r.Outliers = append(r.Outliers, model.Outlier{
			Row: row, Score: scoreAt(row), IsFlagged: isFlagged(row), Neighbours: a.listShownNeighbours(row),
			Cells: a.findResponsibleCells(row, strayScores[a.pointOfRow[row]] > 0),
		})
	}
	return nil
}

// computeOutlierThreshold returns the score that half a point of pointCount would exceed if the scores were normal. It allows for the
// error of estimating their spread from few points, and for their long tail in few dimensions, where distances vary most with density.
func computeOutlierThreshold(pointCount int, dimension float64) float64 {
	const minThreshold, smallSampleFactor, maxSmallSampleMargin, dimensionFactor, highDimension = 3.5, 100, 2, 7, 10
	smallSampleMargin := min(smallSampleFactor/float64(pointCount), maxSmallSampleMargin)
	dimensionMargin := dimensionFactor * max(0, 1/max(dimension, 1)-1.0/highDimension)
	return max(minThreshold, distuv.UnitNormal.Quantile(1-0.5/float64(pointCount))) + smallSampleMargin + dimensionMargin
}

// scoreIsolation returns the larger of each point's local and global standard scores. Each is a sum of measures, since every single
// measure misses some kind of outlier.
func (a *auditor) scoreIsolation(ctx context.Context, duplicates *duplicateCheck, reference []int) ([]float64, error) {
	mahalanobis, err := a.computeMahalanobisDistances(ctx, reference)
	if err != nil {
		return nil, err
	}
	neighbourhoods := a.newNeighbourhoods(duplicates)
	standardizeLogs := func(values []float64) []float64 { return standardize(slice.Map(values, math.Log), reference) }
	distances := standardizeLogs(neighbourhoods.computeMeanDistances())
	global := standardizeLogs(mahalanobis)
	floats.Add(global, distances)
	local := standardizeLogs(neighbourhoods.computeOutlierFactors())
	floats.AddScaled(local, 0.5, distances)
	if a.hasMeaningfulAngles() {
		floats.Add(local, standardizeLogs(neighbourhoods.computeMeanAngles()))
	}
	scores := standardize(global, reference)
	for point, score := range standardize(local, reference) {
		scores[point] = max(scores[point], score)
	}
	return scores, nil
}

// hasMeaningfulAngles reports whether the rows are vectors with a natural origin, as images and embeddings are.
func (a *auditor) hasMeaningfulAngles() bool {
	const minWidth = 32
	return a.points.Width >= minWidth && slices.Contains([]dataset.Scale{dataset.Pixel, dataset.None, dataset.Unit}, a.Scaler.Scale)
}

// standardize converts values in place to standard scores, and returns them. The median and the 95th percentile of those at the
// reference indexes become those of a normal distribution, so that a skewed upper tail does not count as outliers.
func standardize(values []float64, reference []int) []float64 {
	const (
		upperFraction, upperScore = 0.95, 1.645
		minTailCount              = 3    // outliers that a small dataset may have without affecting the spread
		minSpread                 = 0.03 // on a regular grid the values hardly vary, and a small difference means nothing
	)
	sample := slice.Map(reference, func(index int) float64 { return values[index] })
	median := computeQuantile(sample, 0.5)
	upper := slice.Select(sample, min(int(upperFraction*float64(len(sample)-1)), len(sample)-1-minTailCount))
	floats.AddConst(-median, values)
	floats.Scale(1/max((upper-median)/upperScore, minSpread), values)
	return values
}

// computeMahalanobisDistances returns each point's distance from the mean of a sample of the other reference points, up to a common
// factor. It is large for a point that varies in a direction in which the others do not.
func (a *auditor) computeMahalanobisDistances(ctx context.Context, reference []int) ([]float64, error) {
	const (
		shrinkage         = 0.05 // added to the covariance's diagonal, relative to its mean
		minPointsPerWidth = 5    // with fewer, the covariance is mostly noise and needs more shrinkage
		maxSampleSize     = 20_000
	)
	sample := slice.Map(sampleEvenly(len(reference), maxSampleSize), func(i int) int { return reference[i] })
	features := newLinearFeatures(a.points, sample)
	relativePenalty := shrinkage * max(1, minPointsPerWidth*float64(features.width)/float64(len(sample)))
	fit, err := fitRidge(ctx, features, sample, nil, func(meanScatter float64, i, j int) float64 {
		if i != j {
			return 0
		}
		return relativePenalty * meanScatter
	})
	if err != nil {
		return nil, err
	}
	distances, points := make([]float64, a.pointCount()), slice.Range(a.pointCount())
	err = parallel.For(ctx, (len(points)+batchSize-1)/batchSize, func() func(int) {
		w := fit.newWorker()
		return func(task int) {
			batch := points[task*batchSize : min((task+1)*batchSize, len(points))]
			w.load(batch)
			for i, leverage := range w.computeLeverages() {
				if _, isInSample := slices.BinarySearch(sample, batch[i]); isInSample {
					leverage /= 1 - leverage
				}
				distances[batch[i]] = math.Sqrt(leverage)
			}
		}
	})
	return distances, err
}
