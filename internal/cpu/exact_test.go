package cpu

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/backend/backendtest"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

func TestPairwiseMetrics_MatchesLowerTriangle(t *testing.T) {
	const rows = 131
	for _, name := range []string{"bytes", "float64"} {
		b := New(backendtest.GeneratorNamed(name).Generate(rand.New(rand.NewPCG(6, 6)), rows, 600))
		distances := slice.Make2D[float64](rows, rows)
		actual, err := b.PairwiseMetrics(t.Context(), kernel.SquaredEuclidean)
		if err := errors.Join(err, b.Distances(t.Context(), slice.Range(rows), distances)); err != nil {
			t.Fatal(err)
		}
		if !slices.Equal(actual, slices.Concat(slice.Map(slice.Range(rows), func(row int) []float64 { return distances[row][:row] })...)) {
			t.Errorf("%s: the pairs differ", name)
		}
	}
}
