package backend

import (
	"math"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
)

// A RoundingModel bounds the floating-point error of the pairs of one row, in terms of u, for a kernel of a distance. The errors
// apply in the order of the fields.
type RoundingModel struct {
	Shift    float64 // bounds the change of sqrt(u), as from quantizing the features
	Absolute float64 // the error of u is at most Absolute + Relative × u
	Relative float64
	Sum      float64 // the relative error of evaluating the kernel at that u and summing
}

const (
	// maxLogSlope bounds |dφ / d sqrt(u)| / (1 + φ) in every family, where φ = -log k.
	maxLogSlope = math.Sqrt2
	// Errors up to maxFirstOrderError compound to less than compoundingMargin times their sum, wherever k is above
	// negligibleValue.
	maxFirstOrderError = 1e-3
	compoundingMargin  = 1.1
	negligibleValue    = 1e-16
)

// Bound returns a proven upper bound on the error of sum, which was computed from at most pairCount pairs.
//
// Every family is a mixture of Gaussians, so φ = -log k is concave in u with φ(0) = 0. Hence φ changes by at most α + βφ, for the
// α and β below, and k by about k(α + βφ). As k log(1/k) is concave too, Jensen's inequality bounds the total of these from the
// sum alone. docs/internals has the proof.
func (r RoundingModel) Bound(f kernel.Family, sum float64, pairCount int) float64 {
	return r.WeightedBound(f, sum, sum, WeightTotals{Positive: float64(pairCount)})
}

// WeightedBound is Bound for sum = Σ w k, given absSum = Σ |w| k from the same kernel values. The errors add up to at most those of
// absSum, and Jensen's inequality holds for any non-negative weights.
func (r RoundingModel) WeightedBound(f kernel.Family, sum, absSum float64, weights WeightTotals) float64 {
	alpha := f.DecayBound(r.Absolute) + maxLogSlope*r.Shift + r.Sum
	beta := r.Relative + maxLogSlope*r.Shift
	if max(alpha, beta) > maxFirstOrderError {
		return max(sum+weights.Negative, weights.Positive-sum) // the trivial bound, from 0 ≤ k ≤ 1
	}
	absWeight := weights.Positive + weights.Negative
	bound := absWeight * negligibleValue
	if absSum > 0 {
		bound += compoundingMargin * absSum * (alpha + beta*max(0, math.Log(absWeight/absSum)))
	}
	return bound
}
