package cpu

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
)

func TestAddProduct_MatchesNaiveProduct(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(0, 0))
	// Small integers, whose sums are exact in any order.
	randomMatrix := func(size int) []float32 {
		values := make([]float32, size)
		for i := range values {
			values[i] = float32(random.IntN(19) - 9)
		}
		return values
	}
	for _, set := range supportedInstructionSets() {
		m := MatrixMultiplier{dotRoutine: set.floats[kernel.DotProduct].screen}
		for _, shape := range [][3]int{{13, 200, 130}, {1, 1, 1}, {12, 67, 64}, {5, 3, 17}} {
			rows, depth, columns := shape[0], shape[1], shape[2]
			a, b, actual := randomMatrix(rows*depth), randomMatrix(depth*columns), randomMatrix(rows*columns)
			expected := slices.Clone(actual)
			for index := range expected {
				for i := range depth {
					expected[index] += a[index/columns*depth+i] * b[i*columns+index%columns]
				}
			}
			if m.AddProduct(actual, a, b, depth); !slices.Equal(actual, expected) {
				t.Errorf("%s is wrong for the shape %v", set.name, shape)
			}
		}
	}
}
