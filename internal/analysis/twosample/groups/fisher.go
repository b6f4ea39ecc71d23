package groups

import "math"

// ComputeFisherLogP returns the logarithm of the two-sided p-value of Fisher's exact test, taken as twice the smaller tail.
// matchCounts[i] of the sizes[i] items of each side have some property.
func ComputeFisherLogP(matchCounts, sizes [2]int) float64 {
	// Exchange the sides so that the first has the larger share. Its upper tail is then the smaller one.
	if float64(matchCounts[0])*float64(sizes[1]) < float64(matchCounts[1])*float64(sizes[0]) {
		matchCounts, sizes = [2]int{matchCounts[1], matchCounts[0]}, [2]int{sizes[1], sizes[0]}
	}
	first, second := matchCounts[0], matchCounts[1]
	logMass := logBinomial(sizes[0], first) + logBinomial(sizes[1], second) - logBinomial(sizes[0]+sizes[1], first+second)
	tailRatio := 1.0 // of the tail to its first term
	for term := 1.0; term > 1e-12*tailRatio; first, second = first+1, second-1 {
		term *= float64(sizes[0]-first) * float64(second) / (float64(first+1) * float64(sizes[1]-second+1))
		tailRatio += term
	}
	return min(0, logMass+math.Log(2*tailRatio))
}

func logBinomial(n, k int) float64 { return logFactorial(n) - logFactorial(k) - logFactorial(n-k) }

func logFactorial(n int) float64 {
	value, _ := math.Lgamma(float64(n + 1))
	return value
}
