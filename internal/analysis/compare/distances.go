package compare

import (
	"context"

	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A distanceMatrix holds a kernel.Metric, usually the squared distance, between all pairs of selected rows under one scale.
type distanceMatrix [][]float64

func computeDistances(ctx context.Context, selected matrix.Features, metric kernel.Metric) (distanceMatrix, error) {
	d, rows, backend := slice.Make2D[float64](selected.Len(), selected.Len()), slice.Range(selected.Len()), cpu.New(selected)
	switch metric {
	case kernel.Manhattan:
		return d, backend.Manhattan(ctx, rows, d)
	case kernel.DotProduct:
		return d, backend.Gram(ctx, kernel.Kernel{Family: kernel.Linear, Gamma: 1}, rows, d)
	default:
		return d, backend.Distances(ctx, rows, d)
	}
}
