package landmark

import (
	"cmp"
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// The range of the number of landmarks, which doubles from the minimum.
const minLandmarkCount, maxLandmarkCount = 32, 1024

// A Plan is the landmarks and the first sample size for the kernels of a Probe.
type Plan struct {
	// Seconds is the predicted time of building and refining the screens.
	Seconds float64

	landmarks          []int32
	bases              []basis
	firstSampleSize    int
	seed               uint64
	failureProbability float64
	costs              CostModel
}

// LandmarkCount returns the number of landmarks.
func (p *Plan) LandmarkCount() int { return len(p.landmarks) }

// Restrict returns the plan for some of its kernels.
func (p *Plan) Restrict(kernels []kernel.Kernel) *Plan {
	restricted := *p
	restricted.bases = slice.Filter(p.bases, func(b basis) bool { return slices.Contains(kernels, b.kernel) })
	return &restricted
}

// NewPlan chooses the landmarks that minimize the predicted time, or returns nil if that is over maxSeconds, which may be infinite.
// The intervals of each screen will all hold except with failureProbability.
//
// It doubles the landmarks while that is predicted to pay. The new ones are drawn in proportion to their squared distance from the
// span of the old, as in randomly pivoted Cholesky factorization.
func (p *Probe) NewPlan(ctx context.Context, costs CostModel, failureProbability, maxSeconds float64) (*Plan, error) {
	// The probe may spend this fraction of maxSeconds on a plan that does not yet look fast enough.
	const maxWastedFraction = 0.04
	plan := &Plan{seed: p.seed, failureProbability: failureProbability, costs: costs}
	maxCount, poolSize := min(maxLandmarkCount, costs.rowCount/8, len(p.Rows)/2), len(p.Rows)
	norms := slice.Map(p.recorders, func(*boundRecorder) []float64 { return slices.Repeat([]float64{1}, poolSize) })
	var poolLandmarks []int32
	for count := min(minLandmarkCount/2, maxCount); ; count *= 2 {
		previousNorms := norms
		poolLandmarks = p.addLandmarks(poolLandmarks, count, norms)
		var err error
		if plan.bases, norms, err = p.computeResidualNorms(ctx, poolLandmarks); err != nil {
			return nil, err
		}
		forecast := costForecast{p, plan, p.listHeldOutRows(), norms, previousNorms, count}
		plan.Seconds, plan.firstSampleSize = forecast.predict(count)
		bestLaterSeconds := math.Inf(1)
		for later := 2 * count; later <= maxCount; later *= 2 {
			seconds, _ := forecast.predict(later)
			bestLaterSeconds = min(bestLaterSeconds, seconds)
		}
		probeSeconds := costs.projectionSeconds(poolSize, 2*count, len(p.kernels)) + 3*float64(len(p.kernels))*costs.factorizationSeconds(2*count)
		isHopeless := min(plan.Seconds, bestLaterSeconds) > maxSeconds && (probeSeconds > maxWastedFraction*maxSeconds || 2*count > maxCount)
		switch {
		case isHopeless:
			return nil, nil //nolint:nilnil // a nil plan selects the all-pairs pass
		case plan.Seconds <= maxSeconds && bestLaterSeconds > 0.95*plan.Seconds && (count >= minLandmarkCount || 2*count > maxCount):
			plan.landmarks = slice.Map(poolLandmarks, func(index int32) int32 { return int32(p.Rows[index]) })
			return plan, nil
		}
	}
}

// listHeldOutRows returns the rows of the pool that never become landmarks, so that their residual norms are typical of the data.
func (p *Probe) listHeldOutRows() []int {
	const maxCount = 1024
	count := min(len(p.Rows)/4, maxCount)
	return slice.Map(slice.Range(count), func(i int) int { return i * len(p.Rows) / count })
}

// addLandmarks extends landmarks to count rows of the pool, given each row's residual norm under each kernel.
func (p *Probe) addLandmarks(landmarks []int32, count int, norms [][]float64) []int32 {
	weights := make([]float64, len(p.Rows))
	for _, kernelNorms := range norms {
		mean := stat.Mean(kernelNorms, nil)
		for row, norm := range kernelNorms {
			weights[row] += (norm / mean) * (norm / mean)
		}
	}
	// Sorting by exponential variates divided by the weights samples without replacement.
	keys := slice.Map(weights, func(weight float64) float64 { return p.random.ExpFloat64() / weight })
	for _, row := range slices.Concat(landmarks, backend.ListRows(p.listHeldOutRows()).Indices) {
		keys[row] = math.Inf(1)
	}
	order := slice.Range(len(keys))
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(keys[a], keys[b]) })
	return append(landmarks, backend.ListRows(order[:count-len(landmarks)]).Indices...)
}

// computeResidualNorms returns the bases of landmarks, which are rows of the pool, and each row's distance from each basis.
func (p *Probe) computeResidualNorms(ctx context.Context, landmarks []int32) (bases []basis, norms [][]float64, err error) {
	if bases, err = newBases(ctx, p.Features, landmarks, p.kernels); err != nil {
		return nil, nil, err
	}
	projections, err := p.host.Project(ctx, newProjectionQuery(bases, landmarks, backend.RowSet{End: len(p.Rows)}))
	for i, projection := range projections {
		norms = append(norms, slice.Map(projection.SquaredNorms, bases[i].boundResidualNorm))
	}
	return bases, norms, err
}

// A costForecast extrapolates the residual norms of the pool to more landmarks.
type costForecast struct {
	probe                *Probe
	plan                 *Plan
	rows                 []int       // those of the pool that are held out
	norms, previousNorms [][]float64 // by kernel and row: for landmarkCount landmarks, and for half as many
	landmarkCount        int
}

// predict returns the time of the screens with landmarkCount landmarks, and the best size of their first sample.
func (f costForecast) predict(landmarkCount int) (seconds float64, firstSampleSize int) {
	// Every row's first sample has at least this size, which keeps the errors of the reported witnesses small.
	const minSampleSize = 768
	// Levels overshoot the size that a row needs, and each pays for the landmarks again.
	const refinementOverhead = 1.5
	costs, rowCount := f.plan.costs, f.plan.costs.rowCount
	sizesByKernel := slice.Map(slice.Range(len(f.norms)), func(i int) []float64 { return f.predictSampleSizes(i, landmarkCount) })
	lowestMedian := slices.Min(slice.Map(sizesByKernel, func(sizes []float64) float64 { return sizes[len(sizes)/2] }))
	firstSampleSize = min(max(int(lowestMedian/2), 2*landmarkCount, minSampleSize), rowCount/4)
	valuesPerRow := float64(firstSampleSize + landmarkCount)
	for i, sizes := range sizesByKernel {
		meanNorm, _ := f.predictMeanNorm(i, landmarkCount)
		valuesPerRow += min(predictAveragePairs(meanNorm, landmarkCount, f.probe.recorders[i].averageTolerance)/float64(rowCount), float64(rowCount))
		for _, size := range sizes {
			valuesPerRow += refinementOverhead * max(0, size-float64(firstSampleSize)) / float64(len(sizes))
		}
	}
	return costs.setupSeconds(landmarkCount, len(f.norms)) + costs.sumSeconds(rowCount, int(valuesPerRow)), firstSampleSize
}

// predictMeanNorm returns the mean residual norm under the kernel at an index with landmarkCount landmarks, and its ratio to the
// current one. It assumes that every doubling has the effect of the last.
func (f costForecast) predictMeanNorm(kernelIndex, landmarkCount int) (meanNorm, decay float64) {
	meanOf := func(norms []float64) float64 { return stat.Mean(matrix.Take(norms, 1, f.rows), nil) }
	current := meanOf(f.norms[kernelIndex])
	decay = math.Pow(min(max(current/meanOf(f.previousNorms[kernelIndex]), 0.5), 1), math.Log2(float64(landmarkCount)/float64(f.landmarkCount)))
	return decay * current, decay
}

// predictSampleSizes returns the sample size that each row will need under the kernel at an index, in ascending order.
func (f costForecast) predictSampleSizes(kernelIndex, landmarkCount int) []float64 {
	// The rows nearest to winning are a far smaller fraction of the data than of the pool, so their sizes are capped at this quantile.
	const maxQuantile = 0.98
	const levelCount = 8
	meanNorm, decay := f.predictMeanNorm(kernelIndex, landmarkCount)
	rowCount := f.plan.costs.rowCount
	variance := min(1, 0.006+2.5/float64(landmarkCount)+30/float64(countCertificateRows(rowCount))) // typical of certified bounds
	logOdds := computeLogOdds(f.plan.failureProbability, rowCount, levelCount)
	var sizes []float64
	for _, row := range f.rows {
		relativeError := f.probe.recorders[kernelIndex].bounds[row] / (decay * f.norms[kernelIndex][row] * meanNorm)
		sizes = append(sizes, min(logOdds/computeBennettRate(relativeError, variance), float64(rowCount)))
	}
	slices.Sort(sizes)
	capIndex := int(maxQuantile * float64(len(sizes)-1))
	for i := range sizes[capIndex:] {
		sizes[capIndex+i] = sizes[capIndex]
	}
	return sizes
}
