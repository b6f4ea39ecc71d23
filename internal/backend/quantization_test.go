package backend

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
)

// The worst-case errors are proportional to the kernel's derivative, on pairs at distance 0 and near the mean distance.
func TestCorrectSum_BoundIsTightForWorstCaseErrors(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, family := range kernel.Families {
		if !family.IsSmooth() {
			continue
		}
		k, maxErrorRatio := kernel.Kernel{Family: family, Gamma: 0.7}, 0.0
		for range 2000 {
			centre, spread, errorScale := math.Exp(2*random.NormFloat64()), random.Float64()/4, math.Pow(10, -1-4*random.Float64())
			shift, slopeWeight := errorScale*random.NormFloat64()/50, errorScale*random.NormFloat64()
			stats, screened, expected := QuantizationStats{PairCount: 50}, 0.0, 0.0
			for pair := range int(stats.PairCount) {
				screenDistance := centre * math.Exp(spread*random.NormFloat64()) * float64(min(pair, 1))
				trueDistance := max(0, screenDistance+shift+slopeWeight*(family.Derivative(k.Gamma*screenDistance)-family.Derivative(k.Gamma*centre)))
				screened, expected = screened+k.At(screenDistance), expected+k.At(trueDistance)
				stats.DistanceSum, stats.ErrorSum, stats.ErrorNorm = stats.DistanceSum+screenDistance,
					stats.ErrorSum+screenDistance-trueDistance, math.Hypot(stats.ErrorNorm, screenDistance-trueDistance)
			}
			actual, bound := stats.CorrectSum(k, screened, 1e-13)
			if !(math.Abs(actual-expected) <= bound) {
				t.Fatalf("%s, %+v: got %g ± %g, expected %g", family, stats, actual, bound, expected)
			}
			maxErrorRatio = max(maxErrorRatio, math.Abs(actual-expected)/bound)
		}
		if maxErrorRatio < 0.9 {
			t.Errorf("%s: no error is above %.2g of its bound", family, maxErrorRatio)
		}
	}
}
