package cpu

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// maxQueryBatch is the maximum number of queries that share one pass over the data.
const maxQueryBatch = 64

// A metricBlock holds the exact metric values, in the unit of its metricKernels, between rows from to to-1 and a few queries.
type metricBlock struct {
	from, to int
	queries  []int // indices into the caller's list of queries
	stride   int
	values   []float64 // row from+r and queries[q] are at r × stride + q
}

// copyColumn copies the values of the block's query q to dst.
func (block metricBlock) copyColumn(dst []float64, q int) {
	for r := range dst {
		dst[r] = block.values[r*block.stride+q]
	}
}

// scan visits the metricBlocks that cover all rows and the given queries. The blocks of one segment of rows are visited
// sequentially, so no result depends on the thread count.
func (m *metricKernels) scan(ctx context.Context, queries []int, visit func(metricBlock)) error {
	return m.scanPrefix(ctx, queries, slice.Range(len(queries)), m.rowCount, visit)
}

// scanPrefix is scan for the first rowCount rows, and the queries at the given indices.
func (m *metricKernels) scanPrefix(ctx context.Context, queries, indices []int, rowCount int, visit func(metricBlock)) error {
	for batch := range slices.Chunk(indices, maxQueryBatch) {
		exact := m.exactKernelFor(len(batch))
		groups := slices.Collect(slices.Chunk(batch, exact.groupWidth))
		err := parallel.For(ctx, m.segmentCount(rowCount), func() func(int) {
			panels := slice.Map(groups, func(group []int) panel[float64] {
				queryPanel := exact.newPanel(exact.groupWidth)
				queryPanel.load(slice.Map(group, func(index int) int { return queries[index] }))
				return queryPanel
			})
			values := newAlignedSlice[float64](m.segmentRows * exact.groupWidth)
			return func(segment int) {
				from, to := segment*m.segmentRows, min(rowCount, (segment+1)*m.segmentRows)
				for i, panel := range panels {
					panel.computeMetrics(values, from, to)
					visit(metricBlock{from, to, groups[i], exact.groupWidth, values[:(to-from)*exact.groupWidth]})
				}
			}
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (m *metricKernels) segmentCount(rows int) int {
	return roundUp(rows, m.segmentRows) / m.segmentRows
}

// newEvaluator returns a function that replaces exact metric values by values of k.
func (b *Backend) newEvaluator(k kernel.Kernel) func(values []float64) {
	apply, gamma := b.instructionSet.families[k.Family].apply, k.EffectiveGamma()*b.metricKernels(k.Family.Metric()).unit
	if k.Family.Metric() != kernel.DotProduct {
		// gamma times a family's constant factor must stay finite, since infinity times a distance of 0 is NaN.
		gamma = min(gamma, math.MaxFloat64/16)
	}
	return func(values []float64) {
		alignedCount := len(values) - len(values)%applyStep
		if alignedCount > 0 {
			apply(values[:alignedCount], gamma)
		}
		if rest := values[alignedCount:]; len(rest) > 0 {
			padded := make([]float64, applyStep)
			copy(padded, rest)
			apply(padded, gamma)
			copy(rest, padded)
		}
	}
}

// Means implements backend.Backend.
func (b *Backend) Means(ctx context.Context, k kernel.Kernel, rows []int) ([]float64, error) {
	return backend.ComputeMeans(ctx, b, b.rowCount, k, rows)
}

// Gram implements backend.Backend.
func (b *Backend) Gram(ctx context.Context, k kernel.Kernel, rows []int, dst [][]float64) error {
	return b.metricKernels(k.Family.Metric()).scan(ctx, rows, writeBlocksTo(dst, b.newEvaluator(k)))
}

// Distances implements backend.Backend.
func (b *Backend) Distances(ctx context.Context, rows []int, dst [][]float64) error {
	m := b.metricKernels(kernel.SquaredEuclidean)
	return m.scan(ctx, rows, writeBlocksTo(dst, m.toFeatureUnits))
}

// Manhattan implements backend.Backend.
func (b *Backend) Manhattan(ctx context.Context, rows []int, dst [][]float64) error {
	m := b.metricKernels(kernel.Manhattan)
	return m.scan(ctx, rows, writeBlocksTo(dst, m.toFeatureUnits))
}

func (m *metricKernels) toFeatureUnits(metricValues []float64) { floats.Scale(m.unit, metricValues) }

// writeBlocksTo returns a visitor that copies each query's values to its row of dst, and applies transform to them there.
func writeBlocksTo(dst [][]float64, transform func([]float64)) func(metricBlock) {
	return func(block metricBlock) {
		for q, index := range block.queries {
			part := dst[index][block.from:block.to]
			block.copyColumn(part, q)
			transform(part)
		}
	}
}

// PairwiseMetrics returns the metric of every unordered pair of distinct rows.
func (b *Backend) PairwiseMetrics(ctx context.Context, metric kernel.Metric) ([]float64, error) {
	m, all, pairs := b.metricKernels(metric), slice.Range(b.rowCount), make([]float64, b.rowCount*(b.rowCount-1)/2)
	for batch := range slices.Chunk(all, maxQueryBatch) {
		err := m.scanPrefix(ctx, all, batch, slices.Max(batch), func(block metricBlock) {
			for q, row := range block.queries {
				if row > block.from {
					block.copyColumn(pairs[row*(row-1)/2:][block.from:min(block.to, row)], q)
				}
			}
		})
		if err != nil {
			return nil, err
		}
	}
	m.toFeatureUnits(pairs)
	return pairs, nil
}

// Nearest implements backend.Backend.
func (b *Backend) Nearest(ctx context.Context, targets []int) ([]int32, []float64, error) {
	nearest, squared := make([]int32, b.rowCount), slices.Repeat([]float64{math.Inf(1)}, b.rowCount)
	m := b.metricKernels(kernel.SquaredEuclidean)
	err := m.scan(ctx, targets, func(block metricBlock) {
		for row := block.from; row < block.to; row++ {
			for q, r2 := range block.values[(row-block.from)*block.stride:][:len(block.queries)] {
				if r2*(1-kernel.TieTolerance) > squared[row] {
					continue
				}
				if target := int32(targets[block.queries[q]]); r2 < squared[row]*(1-kernel.TieTolerance) || target < nearest[row] {
					nearest[row], squared[row] = target, r2
				}
			}
		}
	})
	m.toFeatureUnits(squared)
	return nearest, squared, err
}
