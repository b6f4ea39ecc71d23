package repo

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/backend"
)

func TestEncodeSums_PreservesErrorBounds(t *testing.T) {
	t.Parallel()
	const rows, nonZeroRows = 1000, 900
	random := rand.New(rand.NewPCG(1, 2))
	var kernelSums, total []backend.Sums
	for _, size := range []float64{0, 1e-320, 1e-200, 1, 1e290} {
		for _, decades := range []float64{0, 3, 60} {
			sums := backend.Sums{Value: make([]float64, rows), Bound: make([]float64, rows)}
			for row := range nonZeroRows {
				sums.Value[row] = random.NormFloat64() * size * math.Pow(10, -decades*random.Float64())
				sums.Bound[row] = math.Abs(sums.Value[row]) * 1e-6 * float64(row%3)
			}
			kernelSums, total = append(kernelSums, sums), append(total, backend.Sums{Value: make([]float64, rows), Bound: make([]float64, rows)})
		}
	}
	encoded := encodeSums(backend.PartialSums{Sums: kernelSums})
	if maxBytes := len(kernelSums) * (headerBytes + entryBytes*nonZeroRows); len(encoded) > maxBytes {
		t.Errorf("encoded %d bytes, expected at most %d", len(encoded), maxBytes)
	}
	addEncodedSums(backend.PartialSums{Sums: total, Totals: make([][]float64, len(total))}, encoded)
	for i, expected := range kernelSums {
		tolerance := 1e-39*max(slices.Max(expected.Value), -slices.Min(expected.Value)) + 4*math.SmallestNonzeroFloat64
		for row, value := range expected.Value {
			actual, bound := total[i].Value[row], total[i].Bound[row]
			if math.Abs(actual-value)+expected.Bound[row] > bound || bound > 1.01*expected.Bound[row]+1e-7*math.Abs(value)+tolerance {
				t.Fatalf("%g ± %g was decoded as %g ± %g", value, expected.Bound[row], actual, bound)
			}
		}
	}
}
