package cpu

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A monomialAccumulator computes the monomials of an expansion, for one goroutine. addTo and dot process the given rows,
// and set each row's norm to |z|^degree.
type monomialAccumulator interface {
	// weights returns the multinomial coefficient of each element of the totals.
	weights() []float64
	// addTo multiplies each row's monomials by its factor, or by 1 if factors is nil.
	addTo(totals, norms, factors []float64, rows backend.RowSet)
	// dot sets dst, which holds zeros, to each row's monomials times the totals.
	dot(dst, totals, norms []float64, rows backend.RowSet)
}

func (b *Backend) newMonomialAccumulator(e monomialExpansion) monomialAccumulator {
	v := linearMonomials{e, b.features, make([]float64, 1+b.features.Width)}
	if e.degree == 1 {
		return v
	}
	return newCubicMonomials(v, b.instructionSet.floats[kernel.DotProduct].exactFloat64)
}

// linearMonomials are the monomials of degree 1, which are the elements of z.
type linearMonomials struct {
	monomialExpansion
	features matrix.Features
	z        []float64
}

// load sets z to that of the given row, and returns its Euclidean norm.
func (m linearMonomials) load(row int) float64 {
	m.z[0] = m.constant
	m.features.CopyRow(m.z[1:], row)
	if factor := m.scale * m.features.Factor; factor != 1 {
		floats.Scale(factor, m.z[1:])
	}
	return math.Sqrt(floats.Dot(m.z, m.z))
}

func (m linearMonomials) weights() []float64 { return slices.Repeat([]float64{1}, len(m.z)) }

func (m linearMonomials) addTo(totals, norms, factors []float64, rows backend.RowSet) {
	for r := range norms {
		norms[r] = m.load(rows.At(r))
		floats.AddScaled(totals, backend.WeightedKernel{Weights: factors}.Weight(r), m.z)
	}
}

func (m linearMonomials) dot(dst, totals, norms []float64, rows backend.RowSet) {
	for r := range norms {
		norms[r] = m.load(rows.At(r))
		dst[r] = floats.Dot(totals, m.z)
	}
}

// cubicBatchRows is the number of rows that cubicMonomials process at a time.
const cubicBatchRows = 128

// cubicMonomials are the monomials of degree 3. They are never materialized: their totals are a matrix product, with a row for
// each quadratic term z[i] z[j] with i ≤ j, and a column for each z[k]. Only entries with j ≤ k have non-zero weight.
type cubicMonomials struct {
	linearMonomials
	dotRoutine       tileRoutine[float64, float64, float64]
	pairs            [][2]int    // i and j of each quadratic term
	termCount, width int         // the shape of the totals, padded for the tile routine
	columns          [][]float64 // z of a batch of rows, indexed by variable and then by row
	quadraticTerms   []float64   // indexed by quadratic term and then by row
}

func newCubicMonomials(v linearMonomials, t tileRoutine[float64, float64, float64]) *cubicMonomials {
	c := &cubicMonomials{linearMonomials: v, dotRoutine: t, width: roundUp(len(v.z), t.groupWidth)}
	for j := range v.z {
		for i := range j + 1 {
			c.pairs = append(c.pairs, [2]int{i, j})
		}
	}
	c.termCount = roundUp(len(c.pairs), stripRows)
	c.columns, c.quadraticTerms = slice.Make2D[float64](c.width, cubicBatchRows), newAlignedSlice[float64](c.termCount*cubicBatchRows)
	return c
}

func (c *cubicMonomials) weights() []float64 {
	weights := make([]float64, c.termCount*c.width)
	for termIndex, pair := range c.pairs {
		for k := pair[1]; k < len(c.z); k++ {
			distinct := len(slices.Compact([]int{pair[0], pair[1], k}))
			weights[termIndex*c.width+k] = []float64{1, 3, 6}[distinct-1]
		}
	}
	return weights
}

// forEachBatch loads the rows into c.columns one batch at a time, zero-padding the last batch.
func (c *cubicMonomials) forEachBatch(norms []float64, rows backend.RowSet, visit func(from, count int)) {
	for from := 0; from < len(norms); from += cubicBatchRows {
		count := min(cubicBatchRows, len(norms)-from)
		for r := range count {
			length := c.load(rows.At(from + r))
			norms[from+r] = length * length * length
			for k, v := range c.z {
				c.columns[k][r] = v
			}
		}
		for _, column := range c.columns {
			clear(column[count:])
		}
		visit(from, count)
	}
}

func (c *cubicMonomials) addTo(totals, norms, factors []float64, rows backend.RowSet) {
	byVariable := rowEncoding[float64, float64]{rows: c.quadraticTerms, depth: cubicBatchRows, encodeColumn: func(dst []float64, k int) { copy(dst, c.columns[k]) }}
	panel, all, part := newDistanceKernel(byVariable, c.dotRoutine).newPanel(c.width), slice.Range(len(c.z)), make([]float64, len(totals))
	c.forEachBatch(norms, rows, func(from, count int) {
		for termIndex, pair := range c.pairs {
			floats.MulTo(c.quadraticTerms[termIndex*cubicBatchRows:][:cubicBatchRows], c.columns[pair[0]], c.columns[pair[1]])
		}
		for k := 0; factors != nil && k < len(c.z); k++ {
			floats.Mul(c.columns[k][:count], factors[from:][:count])
		}
		panel.load(all)
		panel.computeMetrics(part, 0, c.termCount)
		floats.Add(totals, part)
	})
}

func (c *cubicMonomials) dot(dst, totals, norms []float64, rows backend.RowSet) {
	byRow := rowEncoding[float64, float64]{rows: totals, depth: c.width, encodeColumn: func(dst []float64, r int) {
		for k, column := range c.columns {
			dst[k] = column[r]
		}
	}}
	panel, all := newDistanceKernel(byRow, c.dotRoutine).newPanel(cubicBatchRows), slice.Range(cubicBatchRows)
	c.forEachBatch(norms, rows, func(from, count int) {
		panel.load(all)
		panel.computeMetrics(c.quadraticTerms, 0, c.termCount) // the coefficient of each quadratic term
		sums := dst[from:][:count]
		for termIndex, pair := range c.pairs {
			factors, x, y := c.quadraticTerms[termIndex*cubicBatchRows:][:count], c.columns[pair[0]][:count], c.columns[pair[1]][:count]
			for r := range sums {
				sums[r] += factors[r] * x[r] * y[r]
			}
		}
	})
}
