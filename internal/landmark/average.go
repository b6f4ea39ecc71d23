package landmark

import (
	"context"
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernelmean"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// An averageSampler estimates the mean of k over all pairs from the pairs between two independent samples.
//
// Two control variates with mean 0 remove nearly all of the variance: the product of the samples' coordinate deficits, and each
// sample's error in the mean of approximations.
type averageSampler struct {
	screen            *Screen
	backend           backend.Backend
	approximations    []float64
	meanApproximation float64
	random            *rand.Rand
}

// NewAverageSampler implements kernelmean.Refiner.
func (s *Screen) NewAverageSampler(b backend.Backend, approximations []float64) kernelmean.AverageSampler {
	return &averageSampler{s, b, approximations, floats.SumCompensated(approximations) / float64(len(approximations)), newRandom(s.state.Seed, averageStream)}
}

func (a *averageSampler) MaxPairEffect() float64 { return a.screen.state.Range * a.screen.state.Range }

// predictAveragePairs returns about how many kernel values an averageSampler needs to reach tolerance, given the mean residual norm.
func predictAveragePairs(meanNorm float64, landmarkCount int, tolerance float64) float64 {
	// Two rows' residuals typically have a squared cosine of 0.6 / landmarkCount. The tolerance is about 3 standard errors.
	const squaredCosineFactor, standardErrorCount, overhead = 0.6, 3, 4
	ratio := standardErrorCount * meanNorm * meanNorm / tolerance
	return overhead * squaredCosineFactor / float64(landmarkCount) * ratio * ratio
}

// A weightedSample is rows whose weighted sum estimates a mean over all rows.
type weightedSample struct {
	rows    []int32
	weights []float64
}

func (a *averageSampler) Draw(ctx context.Context, sampleSize int, tolerance float64) (float64, error) {
	var samples [2]weightedSample
	var estimate float64
	for i := range samples {
		rows := a.screen.sampler.draw(sampleSize, a.random)
		samples[i] = weightedSample{rows, a.screen.sampler.computeWeights(rows)}
		estimate += a.meanApproximation
		for j, row := range rows {
			estimate -= samples[i].weights[j] * a.approximations[row]
		}
	}
	pairMean, isExact, err := a.computePairMean(ctx, samples[0], samples[1], tolerance)
	if err != nil {
		return 0, err
	}
	// An exact deficit has mean 0, and so has its product with an independent one, however that is rounded.
	first, err := a.sumOver(ctx, a.screen.state.Landmarks, samples[0], true)
	if err != nil {
		return 0, err
	}
	second, err := a.sumOver(ctx, a.screen.state.Landmarks, samples[1], isExact)
	if err != nil {
		return 0, err
	}
	return estimate + pairMean - floats.Dot(a.screen.toCoordinateDeficit(first.Value), a.screen.toCoordinateDeficit(second.Value)), nil
}

// computePairMean returns the weighted sum of k between two samples. It removes the bias of the screened sums by recomputing some
// random rows: more for a smaller tolerance, and all of them if isExact.
func (a *averageSampler) computePairMean(ctx context.Context, first, second weightedSample, tolerance float64) (mean float64, isExact bool, err error) {
	const minExactCount = 8
	screened, err := a.sumOver(ctx, first.rows, second, false)
	if err != nil {
		return 0, false, err
	}
	boundRatio, count := stat.Mean(screened.Bound, nil)/tolerance, len(first.rows)
	indexes := a.random.Perm(count)[:int(math.Min(max(boundRatio*boundRatio/16, minExactCount), float64(count)))]
	exact, err := a.sumOver(ctx, slice.Map(indexes, func(i int) int32 { return first.rows[i] }), second, true)
	if err != nil {
		return 0, false, err
	}
	floats.Sub(exact.Value, matrix.Take(screened.Value, 1, indexes))
	correction := floats.Dot(exact.Value, matrix.Take(first.weights, 1, indexes)) * float64(count) / float64(len(indexes))
	return floats.Dot(first.weights, screened.Value) + correction, len(indexes) == count, nil
}

// sumOver returns the weighted sum of each of rows over sample.
func (a *averageSampler) sumOver(ctx context.Context, rows []int32, sample weightedSample, isExact bool) (backend.Sums, error) {
	sums, err := a.backend.WeightedSums(ctx, backend.WeightedSumQuery{
		Kernels: []backend.WeightedKernel{{Kernel: a.screen.Kernel(), Weights: sample.weights}},
		Rows:    backend.RowSet{Indices: rows}, Sources: backend.RowSet{Indices: sample.rows}, Exact: isExact,
	}, nil)
	if err != nil {
		return backend.Sums{}, err
	}
	return sums[0], nil
}
