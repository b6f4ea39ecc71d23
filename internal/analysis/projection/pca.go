package projection

import (
	"context"
	"errors"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/lapack/lapack64"
	"gonum.org/v1/gonum/mat"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

const (
	componentCount      = 50
	subspaceSize        = 64 // dimensions; those beyond componentCount speed up the convergence of the last components
	powerIterationCount = 7  // each is one pass over the rows
)

// computePrincipalComponents returns each row's scores on the first principal components, up to a common scale and offset.
//
// It uses subspace iteration. The scatter matrix XᵀX is never formed, so time and memory are linear in the width. For up to
// subspaceSize columns the result is exact.
func computePrincipalComponents(ctx context.Context, m matrix.Matrix, random *rand.Rand) (matrix.Matrix, error) {
	normalized, err := newCenteredMatrix(ctx, m)
	if err != nil {
		return matrix.Matrix{}, err
	}
	iterationCount := powerIterationCount
	if m.Width <= subspaceSize {
		iterationCount = 1
	}
	product := mat.NewDense(min(subspaceSize, m.Width), m.Width, nil) // each matrix here holds one direction per row
	for i := range product.RawMatrix().Data {
		product.RawMatrix().Data[i] = random.NormFloat64()
	}
	var basis *mat.Dense
	for range iterationCount {
		basis = orthonormalize(product)
		if product, err = normalized.multiplyScatter(ctx, basis); err != nil {
			return matrix.Matrix{}, err
		}
	}
	axes, err := computeRitzVectors(basis, product)
	if err != nil {
		return matrix.Matrix{}, err
	}
	// One outlier can move the mean so far that float32 cannot distinguish the other rows relative to it.
	normalized.origin = backend.MedianOrigin(m)
	return normalized.project(ctx, axes)
}

// orthonormalize replaces the rows of m by an orthonormal basis of a space that contains them, and returns m.
func orthonormalize(m *mat.Dense) *mat.Dense {
	raw := m.RawMatrix()
	reflectors, work := make([]float64, raw.Rows), make([]float64, raw.Rows)
	lapack64.Gelqf(raw, reflectors, work, len(work))
	lapack64.Orglq(raw, reflectors, work, len(work))
	return m
}

// computeRitzVectors rotates basis to the directions of highest variance within its span. product is basis times the scatter
// matrix.
func computeRitzVectors(basis, product *mat.Dense) (*mat.Dense, error) {
	var scatter, eigenvectors, axes mat.Dense
	scatter.Mul(basis, product.T())
	size, _ := scatter.Dims()
	var eigen mat.EigenSym
	if !eigen.Factorize(mat.NewSymDense(size, scatter.RawMatrix().Data), true) {
		return nil, errors.New("the eigendecomposition for PCA did not converge: try another seed")
	}
	eigen.VectorsTo(&eigenvectors)
	largestFirst := mat.NewDense(min(componentCount, size), size, nil)
	for i := range min(componentCount, size) {
		mat.Col(largestFirst.RawRowView(i), size-1-i, &eigenvectors)
	}
	axes.Mul(largestFirst, basis)
	// The sign of an eigenvector is arbitrary. Fixing it keeps the map from flipping with the seed.
	for i := range min(componentCount, size) {
		if axis := axes.RawRowView(i); floats.Max(axis) < -floats.Min(axis) {
			floats.Scale(-1, axis)
		}
	}
	return &axes, nil
}

// A normalizedMatrix reads rows as float32 after subtracting origin and multiplying by scale, which keeps their products in range.
type normalizedMatrix struct {
	matrix.Matrix
	origin []float64
	scale  float64
}

// Rows are processed in a fixed number of stripes with separate sums, so that the summation order does not depend on the core
// count.
const (
	stripeCount   = 16
	batchRowCount = 192 // rows per matrix multiplication
)

func newCenteredMatrix(ctx context.Context, m matrix.Matrix) (normalizedMatrix, error) {
	sums, maxSquaredNorms := make([][]float64, stripeCount), make([]float64, stripeCount)
	first := make([]float64, m.Width)
	m.CopyRow(first, 0)
	err := forEachStripe(ctx, m.Len(), func(stripe, from, to int) {
		row, sum := make([]float64, m.Width), make([]float64, m.Width)
		var maxSquaredNorm float64
		for i := from; i < to; i++ {
			m.CopyRow(row, i)
			floats.Sub(row, first)
			floats.Add(sum, row)
			maxSquaredNorm = max(maxSquaredNorm, floats.Dot(row, row))
		}
		sums[stripe], maxSquaredNorms[stripe] = sum, maxSquaredNorm
	})
	if err != nil {
		return normalizedMatrix{}, err
	}
	for _, sum := range sums {
		floats.AddScaled(first, 1/float64(m.Len()), sum)
	}
	return normalizedMatrix{m, first, kernel.SquaredEuclidean.ScaleFactor(maxSquaredNorms)}, nil
}

// multiplyScatter returns basis times XᵀX.
func (m normalizedMatrix) multiplyScatter(ctx context.Context, basis *mat.Dense) (*mat.Dense, error) {
	size, _ := basis.Dims()
	columns := convertToFloat32(basis.T())
	sums := make([][]float32, stripeCount)
	err := forEachStripe(ctx, m.Len(), func(stripe, from, to int) {
		var multiplier cpu.MatrixMultiplier
		scores, transposed := make([]float32, batchRowCount*size), make([]float32, batchRowCount*size)
		sums[stripe] = make([]float32, size*m.Width)
		m.forEachBatch(ctx, from, to, func(_, rowCount int, batch []float32) {
			clear(scores)
			multiplier.AddProduct(scores, batch, columns, m.Width)
			for i, score := range scores[:rowCount*size] {
				transposed[i%size*rowCount+i/size] = score
			}
			multiplier.AddProduct(sums[stripe], transposed[:rowCount*size], batch, rowCount)
		})
	})
	product := make([]float64, size*m.Width)
	for _, sum := range sums {
		for i, v := range sum {
			product[i] += float64(v)
		}
	}
	return mat.NewDense(size, m.Width, product), err
}

// project returns each row's coordinates along the axes.
func (m normalizedMatrix) project(ctx context.Context, axes *mat.Dense) (matrix.Matrix, error) {
	size, _ := axes.Dims()
	columns, scores := convertToFloat32(axes.T()), matrix.NewMatrix(matrix.Float32, m.Len(), size)
	return scores, forEachStripe(ctx, m.Len(), func(_, from, to int) {
		var multiplier cpu.MatrixMultiplier
		m.forEachBatch(ctx, from, to, func(first, _ int, batch []float32) {
			multiplier.AddProduct(scores.Float32[first*size:], batch, columns, m.Width)
		})
	})
}

func (m normalizedMatrix) forEachBatch(ctx context.Context, from, to int, process func(first, rowCount int, batch []float32)) {
	row, batch := make([]float64, m.Width), make([]float32, min(batchRowCount, to-from)*m.Width)
	for first := from; first < to && ctx.Err() == nil; first += batchRowCount {
		rowCount := min(batchRowCount, to-first)
		for i := range rowCount {
			m.CopyRow(row, first+i)
			dst, origin := batch[i*m.Width:][:len(row)], m.origin[:len(row)]
			for j, v := range row {
				dst[j] = float32((v - origin[j]) * m.scale)
			}
		}
		process(first, rowCount, batch[:rowCount*m.Width])
	}
}

func forEachStripe(ctx context.Context, rows int, process func(stripe, from, to int)) error {
	return parallel.For(ctx, stripeCount, func() func(int) {
		return func(stripe int) { process(stripe, stripe*rows/stripeCount, (stripe+1)*rows/stripeCount) }
	})
}

func convertToFloat32(m mat.Matrix) []float32 {
	return slice.Map(mat.DenseCopyOf(m).RawMatrix().Data, func(v float64) float32 { return float32(v) })
}
