package fallback

import (
	"context"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/model"
)

// Sums implements backend.Backend.
func (b *Backend) Sums(ctx context.Context, kernels []kernel.Kernel, tiles backend.TileRange, progress func(float64)) (sums []backend.Sums, err error) {
	err = b.runWithProgress(ctx, progress, func(progress func(float64)) (err error) {
		sums, err = b.Backend.Sums(ctx, kernels, tiles, progress)
		b.HasExternalSums = b.HasExternalSums || err == nil && b.gpuHelper != nil
		// Exact means can audit only the sums over all tiles.
		if err != nil || b.gpuHelper == nil || tiles != backend.AllTiles(b.features.Len()) {
			return err
		}
		return b.auditSums(ctx, kernels, sums)
	})
	return sums, err
}

// SumTiles is Sums that also reports whether the GPU computed the result.
func (b *Backend) SumTiles(ctx context.Context, kernels []kernel.Kernel, tiles backend.TileRange, progress func(float64)) (backend.PartialSums, error) {
	sums, err := b.Sums(ctx, kernels, tiles, progress)
	if err != nil {
		return backend.PartialSums{}, err
	}
	return backend.PartialSums{Sums: sums, UsedGPU: model.BackendChoice(b.Name()) == model.CUDABackend}, nil
}

// WeightedSums implements backend.Backend.
func (b *Backend) WeightedSums(ctx context.Context, query backend.WeightedSumQuery, progress func(float64)) (sums []backend.Sums, err error) {
	if progress == nil {
		progress = func(float64) {}
	}
	err = b.runWithProgress(ctx, progress, func(progress func(float64)) (err error) {
		sums, err = b.Backend.WeightedSums(ctx, query, progress)
		if err != nil || b.gpuHelper == nil || query.IsEmpty() {
			return err
		}
		b.HasExternalSums = true
		return b.auditWeightedSums(ctx, query, sums)
	})
	return sums, err
}

// SubsetSums implements backend.Backend.
func (b *Backend) SubsetSums(
	ctx context.Context, k kernel.Kernel, subsets backend.Subsets, tiles backend.TileRange, progress func(float64),
) (sums backend.SubsetSums, err error) {
	err = b.runWithProgress(ctx, progress, func(progress func(float64)) (err error) {
		sums, err = b.Backend.SubsetSums(ctx, k, subsets, tiles, progress)
		return err
	})
	return sums, err
}

// Neighbours implements backend.Backend.
func (b *Backend) Neighbours(ctx context.Context, count int, progress func(float64)) (neighbours backend.Neighbours, err error) {
	err = b.runWithProgress(ctx, progress, func(progress func(float64)) (err error) {
		neighbours, err = b.Backend.Neighbours(ctx, count, progress)
		return err
	})
	return neighbours, err
}

// Manhattan implements backend.Backend.
func (b *Backend) Manhattan(ctx context.Context, rows []int, dst [][]float64) error {
	return b.RunWithFallback(ctx, func() error { return b.Backend.Manhattan(ctx, rows, dst) })
}

// Means implements backend.Backend.
func (b *Backend) Means(ctx context.Context, k kernel.Kernel, rows []int) (means []float64, err error) {
	err = b.RunWithFallback(ctx, func() (err error) {
		means, err = b.Backend.Means(ctx, k, rows)
		return err
	})
	return means, err
}

// Gram implements backend.Backend.
func (b *Backend) Gram(ctx context.Context, k kernel.Kernel, rows []int, dst [][]float64) error {
	return b.RunWithFallback(ctx, func() error { return b.Backend.Gram(ctx, k, rows, dst) })
}

// Distances implements backend.Backend.
func (b *Backend) Distances(ctx context.Context, rows []int, dst [][]float64) error {
	return b.RunWithFallback(ctx, func() error { return b.Backend.Distances(ctx, rows, dst) })
}

// Nearest implements backend.Backend.
func (b *Backend) Nearest(ctx context.Context, targets []int) (nearest []int32, squaredDistances []float64, err error) {
	err = b.RunWithFallback(ctx, func() (err error) {
		nearest, squaredDistances, err = b.Backend.Nearest(ctx, targets)
		return err
	})
	return nearest, squaredDistances, err
}
