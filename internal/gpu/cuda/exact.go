//go:build gpu

package cuda

import (
	"context"
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
)

const (
	maxQueries     = 16 // in one launch, as in kernels/exact.cuh
	maxPartialSums = 64 // the maximum number of partial sums per row of the matrix
)

// A queryBatch describes the contents of b.matrix: a row for each of some consecutive queries, and a column for each row of a
// page.
type queryBatch struct {
	*pageSlot
	query, queries int
}

// scan visits batches of metric values, before scaling by the features' Factor, that cover all rows and the given queries.
func (b *deviceBackend) scan(ctx context.Context, m kernel.Metric, queries []int, visit func(queryBatch)) error {
	for page := range b.allPages(ctx) {
		b.scanPage(ctx, page, m, queries, visit)
	}
	return b.firstError(ctx)
}

func (b *deviceBackend) scanPage(ctx context.Context, page *pageSlot, m kernel.Metric, queries []int, visit func(queryBatch)) {
	width := b.features.Width
	points := make([]float64, min(len(queries), maxQueries)*width)
	for first := 0; first < len(queries) && b.firstError(ctx) == nil; first += maxQueries {
		batchRows := queries[first:min(first+maxQueries, len(queries))]
		for i, row := range batchRows {
			b.features.CopyRow(points[i*width:], row)
		}
		b.queries.write(points[:len(batchRows)*width])
		b.launchOnPage(page, "compute_metrics", gridForThreads(page.rows), intArgument(int(m)),
			b.queries.addressOf(0), intArgument(len(batchRows)), b.matrix.addressOf(0))
		visit(queryBatch{page, first, len(batchRows)})
		b.device.synchronize() // otherwise a later step would block on a long launch queue with no heartbeat
	}
}

// unit returns the factor that converts the matrix's metric values to feature units.
func (b *deviceBackend) unit(m kernel.Metric) float64 { return m.UnitScale(b.features.Factor) }

// exactGamma returns the factor that converts the matrix's metric values to u.
func (b *deviceBackend) exactGamma(k kernel.Kernel) float64 {
	return min(k.EffectiveGamma()*b.unit(k.Family.Metric()), math.MaxFloat64) // infinity times a distance of 0 would be NaN
}

// evaluate replaces a batch's metric values by values of k.
func (b *deviceBackend) evaluate(k kernel.Kernel, batch queryBatch) {
	b.device.launch("evaluate_kernel", gridForThreads(batch.queries*batch.rows), b.matrix.addressOf(0),
		intArgument(batch.queries*batch.rows), intArgument(k.Family.ID()), floatArgument(b.exactGamma(k)))
}

// Means implements backend.Backend.
func (b *deviceBackend) Means(ctx context.Context, k kernel.Kernel, rows []int) ([]float64, error) {
	return backend.ComputeMeans(ctx, b, b.rows, k, rows)
}

// Gram implements backend.Backend.
func (b *deviceBackend) Gram(ctx context.Context, k kernel.Kernel, rows []int, dst [][]float64) error {
	return b.scan(ctx, k.Family.Metric(), rows, func(batch queryBatch) {
		b.evaluate(k, batch)
		b.download(dst, batch)
	})
}

// Distances implements backend.Backend.
func (b *deviceBackend) Distances(ctx context.Context, rows []int, dst [][]float64) error {
	return b.computeDistances(ctx, kernel.SquaredEuclidean, rows, dst)
}

// Manhattan implements backend.Backend.
func (b *deviceBackend) Manhattan(ctx context.Context, rows []int, dst [][]float64) error {
	return b.computeDistances(ctx, kernel.Manhattan, rows, dst)
}

func (b *deviceBackend) computeDistances(ctx context.Context, m kernel.Metric, rows []int, dst [][]float64) error {
	err := b.scan(ctx, m, rows, func(batch queryBatch) { b.download(dst, batch) })
	for _, distances := range dst {
		floats.Scale(b.unit(m), distances)
	}
	return err
}

func (b *deviceBackend) download(dst [][]float64, batch queryBatch) {
	for q := range batch.queries {
		b.matrix.sliceFrom(q * batch.rows).read(dst[batch.query+q][batch.first:][:batch.rows])
	}
}
