package cpu

import (
	"context"
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
)

// hasLinearTimeSums reports whether Sums of k uses the monomial expansion for this shape, instead of a pass over all pairs.
func hasLinearTimeSums(k kernel.Kernel, rows, width int) bool {
	// Costs are in columns of one pair: the overhead of a pair is 7, and one monomial of a row is 130.
	const maxMonomials, pairCost, monomialCost = 1 << 13, 7, 130
	return k.Family == kernel.Linear ||
		k.Family == kernel.Polynomial && newExpansion(k).monomialCount(width) <= min(maxMonomials, float64(rows)*float64(width+pairCost)/monomialCost)
}

// A monomialExpansion is the kernel (z(x)·z(y))^degree, where z(x) = (constant, scale × x). That is a weighted dot product of the
// monomials of z(x) and z(y), so a row's sum needs only the total of the monomials of the rows that it is paired with.
type monomialExpansion struct {
	constant, scale float64
	degree          int // 1 or 3
}

// newExpansion returns the expansion of Linear or Polynomial.
func newExpansion(k kernel.Kernel) monomialExpansion {
	switch k.Family {
	case kernel.Linear:
		return monomialExpansion{0, 1, 1}
	case kernel.Polynomial:
		return monomialExpansion{1, math.Sqrt(k.Gamma), 3}
	}
	panic("cpu: no monomial expansion for the kernel " + k.Family)
}

// monomialCount returns the number of monomials per row.
func (e monomialExpansion) monomialCount(width int) float64 {
	count := 1.0
	for i := range e.degree {
		count = count * float64(width+1+i) / float64(1+i)
	}
	return count
}

// relativeError bounds the rounding error of a sum over blockCount blocks, relative to the sum of its terms' feature-space norms.
func (e monomialExpansion) relativeError(width, blockCount int) float64 {
	return 0x1p-53 * (3*e.monomialCount(width) + float64(backend.BlockRows+blockCount+32))
}

// sumLinearTerms returns the sums of 1 + 3u, which a backend.CubicScreen omits.
func (b *Backend) sumLinearTerms(ctx context.Context, k kernel.Kernel, tiles backend.TileRange) (backend.Sums, error) {
	return b.sumByExpansion(ctx, monomialExpansion{1, math.Sqrt(3) * math.Sqrt(k.Gamma), 1}, tiles)
}

// sumByExpansion is Sums for a monomialExpansion.
func (b *Backend) sumByExpansion(ctx context.Context, e monomialExpansion, tiles backend.TileRange) (backend.Sums, error) {
	weights := b.newMonomialAccumulator(e).weights()
	count, allRows := len(weights), backend.RowSet{End: b.rowCount}

	// A block's last total is of the rows' feature-space norms. The product of two norms bounds a kernel value and all its terms.
	totals := backend.NewBlockTotals(b.rowCount, count+1)
	err := b.forEachExpandedBlock(ctx, e, allRows, func(m monomialAccumulator, block int, rows backend.RowSet, norms []float64) {
		m.addTo(totals[block][:count], norms, nil, rows)
		floats.Mul(totals[block][:count], weights)
		totals[block][count] = floats.Sum(norms)
	})
	if err != nil {
		return backend.Sums{}, err
	}
	pairedTotalsOf := func(block int) []float64 { return totals.SumPaired(tiles, block) }
	if tiles == backend.AllTiles(b.rowCount) {
		all := pairedTotalsOf(0)
		pairedTotalsOf = func(int) []float64 { return all }
	}

	sums := backend.Sums{Value: make([]float64, b.rowCount), Bound: make([]float64, b.rowCount)}
	relativeError := e.relativeError(b.features.Width, len(totals))
	return sums, b.forEachExpandedBlock(ctx, e, allRows, func(m monomialAccumulator, block int, rows backend.RowSet, norms []float64) {
		first, pairedTotals := block*backend.BlockRows, pairedTotalsOf(block)
		values := sums.Value[first:][:len(norms)]
		m.dot(values, pairedTotals[:count], norms, rows)
		floats.ScaleTo(sums.Bound[first:][:len(norms)], relativeError*pairedTotals[count], norms)
		if tiles.Contains(block, block) {
			floats.Mul(norms, norms)
			floats.Sub(values, norms) // exclude k(x, x)
		}
	})
}

// sumWeightedByExpansion is WeightedSums for one kernel that has a monomialExpansion.
func (b *Backend) sumWeightedByExpansion(ctx context.Context, k backend.WeightedKernel, rows, sources backend.RowSet) (backend.Sums, error) {
	e := newExpansion(k.Kernel)
	coefficients := b.newMonomialAccumulator(e).weights()
	count := len(coefficients)
	totals, err := sumInParallel(ctx, sources.Len(), count+1, func(totals []float64, from, to int) {
		m, blockTotals, normBuffer := b.newMonomialAccumulator(e), make([]float64, count), make([]float64, backend.BlockRows)
		for first := from; first < to && ctx.Err() == nil; first += backend.BlockRows {
			norms, weights := normBuffer[:min(backend.BlockRows, to-first)], k.Weights
			if weights != nil {
				weights = weights[first:]
			}
			clear(blockTotals)
			m.addTo(blockTotals, norms, weights, sources.Slice(first, first+len(norms)))
			floats.Add(totals[:count], blockTotals)
			for j, norm := range norms {
				totals[count] += math.Abs(k.Weight(first+j)) * norm
			}
		}
	})
	if err != nil {
		return backend.Sums{}, err
	}
	floats.Mul(totals[:count], coefficients)
	sums := backend.Sums{Value: make([]float64, rows.Len()), Bound: make([]float64, rows.Len())}
	relativeError := e.relativeError(b.features.Width, backend.BlockCount(sources.Len())+maxSumParts)
	return sums, b.forEachExpandedBlock(ctx, e, rows, func(m monomialAccumulator, block int, blockRows backend.RowSet, norms []float64) {
		m.dot(sums.Value[block*backend.BlockRows:][:len(norms)], totals[:count], norms, blockRows)
		floats.ScaleTo(sums.Bound[block*backend.BlockRows:][:len(norms)], relativeError*totals[count], norms)
	})
}

// forEachExpandedBlock visits every block of rows in parallel, with a buffer for the feature-space norms of its rows.
func (b *Backend) forEachExpandedBlock(
	ctx context.Context, e monomialExpansion, rows backend.RowSet, visit func(m monomialAccumulator, block int, blockRows backend.RowSet, norms []float64),
) error {
	return parallel.For(ctx, backend.BlockCount(rows.Len()), func() func(int) {
		m, norms := b.newMonomialAccumulator(e), make([]float64, backend.BlockRows)
		return func(block int) {
			blockRows := rows.Slice(block*backend.BlockRows, min((block+1)*backend.BlockRows, rows.Len()))
			visit(m, block, blockRows, norms[:blockRows.Len()])
		}
	})
}
