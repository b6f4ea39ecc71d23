package cpu

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A PairSumFunc sums kernels that share a metric over the pairs in some tiles, with the gammas from
// backend.ScreenAccuracy.ScaleGamma.
type PairSumFunc func(ctx context.Context, kernels []kernel.Kernel, tiles backend.TileRange, progress func(float64)) (ScreenedSums, error)

// ScreenedSums are each kernel's sums from a PairSumFunc, and the inputs to their error bounds.
type ScreenedSums struct {
	Values            [][]float64
	ScreenAccuracy    backend.ScreenAccuracy
	Norms             []float64
	RoundingModel     func(k kernel.Kernel, row int) backend.RoundingModel
	QuantizationStats []backend.QuantizationStats // per row, if RoundingModel excludes the errors of the squared distances
}

// SumsWith is Sums with the quadratic work delegated to sumPairs, which may run on another device. It calls sumPairs once for each
// metric that needs it.
func (b *Backend) SumsWith(
	ctx context.Context, sumPairs PairSumFunc, kernels []kernel.Kernel, tiles backend.TileRange, progress func(float64),
) ([]backend.Sums, error) {
	var err error
	sums, groups := make([]backend.Sums, len(kernels)), make([][]int, len(kernel.Metrics))
	for i, k := range kernels {
		if !hasLinearTimeSums(k, b.rowCount, b.features.Width) {
			groups[k.Family.Metric()] = append(groups[k.Family.Metric()], i)
		} else if sums[i], err = b.sumByExpansion(ctx, newExpansion(k), tiles); err != nil {
			return nil, err
		}
	}
	groups = slices.DeleteFunc(groups, func(group []int) bool { return group == nil })
	if len(groups) == 0 {
		progress(1)
	}
	for g, group := range groups {
		groupKernels := slice.Map(group, func(i int) kernel.Kernel { return kernels[i] })
		screened, err := sumPairs(ctx, groupKernels, tiles, func(done float64) { progress((float64(g) + done) / float64(len(groups))) })
		if err != nil {
			return nil, err
		}
		for i, k := range groupKernels {
			if sums[group[i]], err = b.attachBounds(ctx, screened, k, screened.Values[i], tiles); err != nil {
				return nil, err
			}
		}
	}
	return sums, nil
}

func (b *Backend) attachBounds(ctx context.Context, s ScreenedSums, k kernel.Kernel, values []float64, tiles backend.TileRange) (backend.Sums, error) {
	if k.Family == kernel.Polynomial {
		sums, err := b.sumLinearTerms(ctx, k, tiles)
		if err == nil {
			cubic := s.ScreenAccuracy.NewCubicScreen(k, s.Norms)
			floats.AddScaled(sums.Value, cubic.Factor, values)
			floats.Add(sums.Bound, cubic.Bounds(tiles))
		}
		return sums, err
	}
	bounds, pairCounts := make([]float64, b.rowCount), backend.CountPairedRows(tiles, b.rowCount)
	forEachBlock(b.rowCount, func(from, to int) {
		for row := from; row < to; row++ {
			bounds[row] = s.RoundingModel(k, row).Bound(k.Family, values[row], pairCounts[row/backend.BlockRows])
			if s.QuantizationStats != nil {
				values[row], bounds[row] = s.QuantizationStats[row].CorrectSum(k, values[row], bounds[row])
			}
		}
	})
	return backend.Sums{Value: values, Bound: bounds}, nil
}
