package landmark

import "math"

// boundSampleError returns the e for which the mean of sampleSize independent copies of Y exceeds its expectation by more than e
// with probability at most exp(-logOdds), given |Y| ≤ 1 and E Y² ≤ variance. It inverts Bennett's inequality.
func boundSampleError(sampleSize int, variance, logOdds float64) float64 {
	low, high := 0.0, 1+math.Sqrt(variance)
	for range 50 {
		if middle := (low + high) / 2; float64(sampleSize)*computeBennettRate(middle, variance) < logOdds {
			low = middle
		} else {
			high = middle
		}
	}
	return high
}

// computeBennettRate returns the exponent, per element of the sample, in Bennett's bound on the probability of an error above e.
func computeBennettRate(e, variance float64) float64 {
	maxDeviation := 1 + math.Sqrt(variance) // |E Y| ≤ sqrt(variance)
	u := maxDeviation * e / variance
	return variance / (maxDeviation * maxDeviation) * ((1+u)*math.Log1p(u) - u)
}

// boundMean returns an upper bound on the expectation of Y in [0, 1] that fails with probability at most exp(-logOdds), given upper
// bounds on Σ Y and Σ Y² over sampleSize independent copies.
//
// For the expectation λ, the product of 1 + θ(λ - Y) has mean 1, so by Markov's inequality it is below exp(logOdds). Each factor
// is at least (1 + θλ)(1 - θY), and log(1 - θY) ≥ -θY + (θ + log(1 - θ)) Y².
func boundMean(sum, sumOfSquares float64, sampleSize int, logOdds float64) float64 {
	const theta = 0.7
	logProduct := logOdds + theta*sum - (theta+math.Log(1-theta))*sumOfSquares
	return min(1, math.Expm1(logProduct/float64(sampleSize))/theta)
}
