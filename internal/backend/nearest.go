package backend

import (
	"context"
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

// NearestByKernel is Backend.Nearest under the kernel-induced distance, k(x, x) + k(p, p) - 2k(x, p). The back end b must hold the
// features f. The squared distance that it returns is still the Euclidean one, to the chosen target.
func NearestByKernel(ctx context.Context, k kernel.Kernel, b Backend, f matrix.Features, targets []int) (nearest []int32, squared []float64, err error) {
	if k.Family.HasEuclideanOrder() {
		return b.Nearest(ctx, targets)
	}
	nearest, minDistance := slices.Repeat([]int32{int32(slices.Min(targets))}, f.Len()), slices.Repeat([]float64{math.Inf(1)}, f.Len())
	err = VisitKernelDistances(ctx, k, b, f, slices.Sorted(slices.Values(targets)), func(target int, distances []float64) {
		for row, d := range distances {
			if d < minDistance[row]*(1-kernel.TieTolerance) {
				nearest[row], minDistance[row] = int32(target), d
			}
		}
	})
	if err != nil {
		return nil, nil, err
	}
	squared = make([]float64, f.Len())
	x, p := make([]float64, f.Width), make([]float64, f.Width)
	for row, target := range nearest {
		f.CopyRow(x, row)
		f.CopyRow(p, int(target))
		squared[row] = kernel.SquaredEuclidean.Evaluate(x, p) * kernel.SquaredEuclidean.UnitScale(f.Factor)
	}
	return nearest, squared, nil
}

// cubicDistance returns Polynomial's induced distance divided by gamma, as a function of the squared Euclidean distance r2. Unlike
// the definition, its terms are all positive, so there is no cancellation for close rows.
func cubicDistance(k kernel.Kernel, squaredNorms []float64) func(x, p int, r2 float64) float64 {
	return func(x, p int, r2 float64) float64 {
		meanTerm, halfDifference := 1+k.Gamma*(squaredNorms[x]+squaredNorms[p])/2, (squaredNorms[x]-squaredNorms[p])/2
		crossTerm := meanTerm - k.Gamma*r2/2
		return r2*(meanTerm*meanTerm+meanTerm*crossTerm+crossTerm*crossTerm) + 6*meanTerm*(k.Gamma*halfDifference)*halfDifference
	}
}

// VisitKernelDistances calls visit for each target in order, with one value per row. The values increase with the kernel-induced
// distance to the target.
func VisitKernelDistances(ctx context.Context, k kernel.Kernel, b Backend, f matrix.Features, targets []int, visit func(target int, distances []float64)) error {
	const batchSize = 16
	computeDistances := PairwiseFunc(b.Distances)
	var cubic func(x, p int, r2 float64) float64
	switch {
	case k.Family.Metric() == kernel.Manhattan:
		computeDistances = b.Manhattan
	case k.Family == kernel.Polynomial:
		cubic = cubicDistance(k, kernel.SquaredNorms(f))
	case !k.Family.HasEuclideanOrder():
		panic("backend: no induced distance for the kernel " + k.Family)
	}
	return computeDistances.ForEachRow(ctx, targets, batchSize, f.Len(), func(i int, distances []float64) {
		for row := 0; cubic != nil && row < len(distances); row++ {
			distances[row] = cubic(row, targets[i], distances[row])
		}
		visit(targets[i], distances)
	})
}
