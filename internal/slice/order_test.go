package slice

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestMedian_MatchesSorting(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 0))
	for range 500 {
		values, distinct := make([]float64, 1+random.IntN(60)), 1+random.IntN(80)
		for i := range values {
			values[i] = float64(random.IntN(distinct))
		}
		sorted := slices.Sorted(slices.Values(values))
		if actual, expected := Median(values), (sorted[(len(sorted)-1)/2]+sorted[len(sorted)/2])/2; actual != expected {
			t.Fatalf("Median(%v) = %g, expected %g", sorted, actual, expected)
		}
	}
}
