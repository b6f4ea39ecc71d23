//go:build gpu

package cuda

import (
	"context"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
)

// Nearest implements backend.Backend.
func (b *deviceBackend) Nearest(ctx context.Context, targets []int) ([]int32, []float64, error) {
	targets = slices.Sorted(slices.Values(targets))
	nearest, squared := make([]int32, b.rows), make([]float64, b.rows)
	err := b.scan(ctx, kernel.SquaredEuclidean, targets, func(batch queryBatch) {
		b.device.launch("update_nearest", gridForThreads(batch.rows),
			b.matrix.addressOf(0), intArgument(batch.rows), intArgument(batch.query), intArgument(batch.queries),
			floatArgument(1-kernel.TieTolerance), b.nearest.addressOf(0), b.squared.addressOf(0))
		if batch.query+batch.queries == len(targets) {
			b.nearest.read(nearest[batch.first:][:batch.rows])
			b.squared.read(squared[batch.first:][:batch.rows])
		}
	})
	if err != nil {
		return nil, nil, err
	}
	for row, target := range nearest {
		nearest[row], squared[row] = int32(targets[target]), squared[row]*b.unit(kernel.SquaredEuclidean)
	}
	return nearest, squared, nil
}

// Neighbours implements backend.Backend. It does not use the int24 routine, which has cancellation error exactly for close rows.
func (b *deviceBackend) Neighbours(ctx context.Context, count int, progress func(float64)) (backend.Neighbours, error) {
	d, found := b.device, backend.Neighbours{Rows: make([]int32, b.rows*count), Squared: make([]float64, b.rows*count)}
	if count == 0 {
		progress(1)
		return found, b.firstError(ctx)
	}
	s := b.loadScreens(ctx, kernel.SquaredEuclidean).general
	defer d.release(len(d.allocated))
	matrix, identity := b.allocateValueMatrix(8*count), upload(d, []kernelParameters{{int32(kernel.Linear.ID()), 1}})
	size := min(matrix.maxBlocks*backend.BlockRows, b.rows) * count
	deviceNearest, deviceSquared := allocate[int32](d, size), allocate[float32](d, size)
	nearest, squared := make([]int32, size), make([]float32, size)
	for _, page := range b.splitPages() {
		for _, blocks := range page.split(matrix.maxBlocks) {
			first := blocks.from * backend.BlockRows
			rowCount := min(blocks.rows(), b.rows-first)
			for query := 0; query < b.rows; query += subtileWidthMultiple {
				queryCount := b.computeValues(matrix, s, identity, first, first+rowCount, query)
				d.launch("update_neighbours", gridForThreads(rowCount), matrix.addressOf(0), intArgument(rowCount), intArgument(query), intArgument(queryCount),
					intArgument(query-first), intArgument(count), deviceNearest.addressOf(0), deviceSquared.addressOf(0))
				d.synchronize()
				if err := b.firstError(ctx); err != nil {
					return found, err
				}
				progress(float64(first*b.rows+rowCount*(query+queryCount)) / float64(b.rows*b.rows))
			}
			deviceNearest.read(nearest[:rowCount*count])
			deviceSquared.read(squared[:rowCount*count])
			for from := range rowCount * count {
				to := (first+from%rowCount)*count + from/rowCount
				found.Rows[to], found.Squared[to] = nearest[from], float64(squared[from])*s.Unit
			}
		}
	}
	return found, b.firstError(ctx)
}
