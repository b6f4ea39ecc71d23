package backendtest

import (
	"bytes"
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/backend"
)

func (tc conformanceCase) checkNeighbours(t *testing.T, count int) {
	t.Helper()
	f, rows := tc.features, len(tc.squared)
	originDistance, origin, x := make([]float64, rows), backend.MedianOrigin(f.Matrix), make([]float64, f.Width)
	sorted, earlierDuplicate := make(PairMatrix, rows), slices.Repeat([]int{-1}, rows)
	for row, squared := range tc.squared {
		f.CopyRow(x, row)
		originDistance[row], sorted[row] = floats.Distance(x, origin, 2)*f.Factor, slices.Sorted(slices.Values(squared))[1:]
		for other := range row {
			if bytes.Equal(f.RawBytes(row, row+1), f.RawBytes(other, other+1)) {
				earlierDuplicate[row] = other
			}
		}
	}
	absoluteTolerance := 1e-20 * floats.Max(originDistance)
	for _, b := range tc.backends {
		var progress progressLog
		actual, err := b.Neighbours(t.Context(), count, progress.add)
		if err != nil || len(actual.Rows) != rows*count || len(actual.Squared) != rows*count {
			t.Fatalf("%s, %s: %d neighbours, expected %d per row, error %v", b.Device(), tc.shape, len(actual.Rows), count, err)
		}
		progress.check(t, b)
		for row := range rows {
			isClose := func(actual, expected float64) bool {
				return math.Abs(math.Sqrt(actual)-math.Sqrt(expected)) <= 1e-5*math.Sqrt(expected)+2e-7*originDistance[row]+absoluteTolerance
			}
			others, squared := actual.Rows[row*count:][:count], actual.Squared[row*count:][:count]
			for i, other := range others {
				duplicate, expected := earlierDuplicate[other], tc.squared[row][other]
				ordered := i == 0 || cmp.Or(cmp.Compare(squared[i-1], squared[i]), cmp.Compare(others[i-1], other)) < 0
				lowestDuplicateFirst := duplicate < 0 || duplicate == row || slices.Contains(others[:i], int32(duplicate))
				if int(other) == row || !ordered || !lowestDuplicateFirst || !isClose(squared[i], expected) || !isClose(squared[i], sorted[row][i]) || expected == 0 && squared[i] != 0 {
					t.Fatalf("%s, %s: neighbour %d of row %d is wrong in %v at %v, expected it at %g", b.Device(), tc.shape, i, row, others, squared, sorted[row][i])
				}
			}
		}
	}
}

func testManyNeighbours(t *testing.T, open OpenFunc) {
	random := rand.New(rand.NewPCG(8, 0))
	for i, name := range []string{"black and white", "float32", "duplicates"} {
		p := newConformanceCase(t, GeneratorNamed(name).Generate(random, backend.BlockRows+301, []int{3, 50, 20}[i]), open)
		p.checkNeighbours(t, 90)
		p.checkNeighbours(t, []int{1, 300, 7}[i])
	}
}
