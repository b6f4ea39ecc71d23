package surrogate

import (
	"context"
	"math"

	"gonum.org/v1/gonum/stat"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

// An Assignment maps every row to its nearest prototype.
type Assignment struct {
	Nearest  []int32 // the prototype's row index
	Distance []float64
}

// Assign finds every row's nearest prototype under the distance that k induces. The reported distance is the Euclidean one.
func Assign(ctx context.Context, b backend.Backend, features matrix.Features, k kernel.Kernel, prototypes []int) (Assignment, error) {
	nearest, distance, err := backend.NearestByKernel(ctx, k, b, features, prototypes)
	for row, squared := range distance {
		distance[row] = math.Sqrt(squared)
	}
	return Assignment{nearest, distance}, err
}

// Coverage returns the mean distance from a row to its prototype.
func (a Assignment) Coverage() float64 { return stat.Mean(a.Distance, nil) }

// CountMembers returns, by the row of each prototype, the number of rows whose prototype it is.
func (a Assignment) CountMembers() map[int]int {
	members := map[int]int{}
	for _, prototype := range a.Nearest {
		members[int(prototype)]++
	}
	return members
}
