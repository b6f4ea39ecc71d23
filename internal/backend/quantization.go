package backend

import (
	"math"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
)

// QuantizationStats summarize the pairs of one row, on a screen whose quantization is too coarse for a RoundingModel. They take
// linear time to compute. A pair's error is its squared distance on the screen minus the true one.
//
// If the pairs have weights w, ErrorSum is weighted by w, and the other sums, including the one under the norm, by |w|.
type QuantizationStats struct {
	PairCount     float64
	DistanceSum   float64 // the sum of the squared distances on the screen
	ErrorSum      float64 // the sum of the errors
	SumErrorBound float64 // bounds the error of each of those two sums
	ErrorNorm     float64 // an upper bound on the Euclidean norm of the errors
}

// CorrectSum converts a row's sum of k at the screen's distances, and its error bound, to those at the true distances. The family
// must be smooth. With weights, sum is Σ |w| k, and the correction and the bound apply to Σ w k.
//
// It splits the kernel into its tangent at the row's mean u, whose sum it corrects exactly, and the gap D above that tangent. As
// k″ is positive and decreasing, D′² / D is highest at u = 0, so √D has a bounded slope. By the triangle inequality, the square
// root of the total gap then changes by at most that slope times ErrorNorm. Where most pairs have similar distances, as in
// high-dimensional data, the total gap is small, and the sum itself bounds it.
func (stats QuantizationStats) CorrectSum(k kernel.Kernel, sum, bound float64) (float64, float64) {
	if stats.PairCount == 0 {
		return sum, bound
	}
	const minU, margin = 1e-3, 1.001 // keep the gap at u = 0 above float64 rounding error
	u := max(k.Gamma*stats.DistanceSum/stats.PairCount, minU)
	value, slope := k.Family.At(u), k.Family.Derivative(u)
	bound -= slope * k.Gamma * stats.SumErrorBound

	gap := sum + bound - stats.PairCount*value - slope*(k.Gamma*stats.DistanceSum-stats.PairCount*u)
	maxRootChange := margin * k.Gamma * stats.ErrorNorm * (slope - k.Family.Derivative(0)) / (2 * math.Sqrt(1-value+slope*u))
	return sum - slope*k.Gamma*stats.ErrorSum, bound + maxRootChange*(2*math.Sqrt(max(gap, 0))+maxRootChange)
}
