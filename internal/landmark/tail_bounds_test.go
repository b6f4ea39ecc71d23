package landmark

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"
)

// Bernoulli variables are the worst case of both bounds, and their tail probabilities are known exactly.

func TestBoundSampleError_HoldsAndIsTightForBernoulli(t *testing.T) {
	t.Parallel()
	const sampleSize, logOdds = 2000, 10
	for _, mean := range []float64{0.001, 0.02, 0.3} {
		e, count := boundSampleError(sampleSize, mean, logOdds), distuv.Binomial{N: sampleSize, P: mean}
		if probability := count.Survival(sampleSize * (mean + e)); probability > math.Exp(-logOdds) {
			t.Errorf("mean %g: the bound %g fails with probability %g", mean, e, probability)
		}
		if probability := count.Survival(sampleSize * (mean + e/2)); probability < math.Exp(-logOdds) {
			t.Errorf("mean %g: half of the bound %g would do", mean, e)
		}
	}
}

func TestBoundMean_HoldsForBernoulli(t *testing.T) {
	t.Parallel()
	const sampleSize, logOdds = 1000, 4
	for _, mean := range []float64{0.004, 0.006, 0.01, 0.05, 0.5} {
		var failureProbability float64
		for count := range sampleSize {
			if boundMean(float64(count), float64(count), sampleSize, logOdds) < mean {
				failureProbability += distuv.Binomial{N: sampleSize, P: mean}.Prob(float64(count))
			}
		}
		if failureProbability > math.Exp(-logOdds) || mean == 0.006 && failureProbability < math.Exp(-2*logOdds) {
			t.Errorf("mean %g: the bound fails with probability %g", mean, failureProbability)
		}
	}
}
