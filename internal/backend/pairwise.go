package backend

import (
	"context"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A PairwiseFunc sets dst[i][x] to a value between rows[i] and every row x, as Backend.Distances does.
type PairwiseFunc func(ctx context.Context, rows []int, dst [][]float64) error

// GramFunc returns the PairwiseFunc that evaluates k on b.
func GramFunc(k kernel.Kernel, b Backend) PairwiseFunc {
	return func(ctx context.Context, rows []int, dst [][]float64) error { return b.Gram(ctx, k, rows, dst) }
}

// ForEachRow calls visit with the values of rows[i], in order, computing batchSize rows at a time. The values have the given
// length, and are valid only until visit returns.
func (fill PairwiseFunc) ForEachRow(ctx context.Context, rows []int, batchSize, length int, visit func(i int, values []float64)) error {
	buffers, first := slice.Make2D[float64](min(batchSize, len(rows)), length), 0
	for batch := range slices.Chunk(rows, batchSize) {
		if err := fill(ctx, batch, buffers[:len(batch)]); err != nil {
			return err
		}
		for i := range batch {
			visit(first+i, buffers[i])
		}
		first += len(batch)
	}
	return nil
}
