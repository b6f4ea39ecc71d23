package twosample

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/lapack/lapack64"
	"gonum.org/v1/gonum/mat"

	"github.com/mmdcritic/mmdcritic/internal/analysis/twosample/groups"
	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// maxExactRows is the number of pooled rows up to which a permutation test sums the kernel over all their pairs. More rows are
// compared through landmarks, in linear time.
const maxExactRows = 4096

// countLandmarks returns the number of landmarks for rows of the given width.
func countLandmarks(width int) int { return min(max(512, 2*width), 1024) }

// A groupPass computes mean kernel values between the groups of a design.
type groupPass struct {
	design   *groups.Design
	features matrix.Features
	backend  backend.Backend // holds features
	kernels  []kernel.Kernel // of one metric, so that they share each distance
	progress func(fraction float64)
}

// computeGrams returns the Gram of each kernel.
func (p groupPass) computeGrams(ctx context.Context, random *rand.Rand) ([]groups.Gram, error) {
	if p.design.Count()*p.design.GroupSize() <= maxExactRows {
		return p.computeExactGrams(ctx)
	}
	embeddings, err := p.embedGroups(ctx, random)
	return slice.Map(embeddings, func(e groupEmbedding) groups.Gram { return e.computeGram(p.design) }), err
}

// sumOverGroups calls visit with each kernel's sums over the rows of each group, at the rows that selectRows returns for that group.
func (p groupPass) sumOverGroups(ctx context.Context, selectRows func(group int) backend.RowSet, visit func(kernelIndex, group int, sums []float64)) error {
	kernels := slice.Map(p.kernels, func(k kernel.Kernel) backend.WeightedKernel { return backend.WeightedKernel{Kernel: k} })
	// Each float32 sum comes with an error bound, which costs more than float64 does in a small group.
	isExact := p.design.GroupSize() <= maxExactRows/groups.MaxCount
	for group, rows := range p.design.Rows {
		query := backend.WeightedSumQuery{Kernels: kernels, Rows: selectRows(group), Sources: backend.ListRows(rows), Exact: isExact}
		all, err := p.backend.WeightedSums(ctx, query, nil)
		if err != nil {
			return err
		}
		for i, sums := range all {
			visit(i, group, sums.Value)
		}
		p.progress(float64(group+1) / float64(p.design.Count()))
	}
	return nil
}

func (p groupPass) computeExactGrams(ctx context.Context) ([]groups.Gram, error) {
	rows, size := backend.ListRows(slices.Concat(p.design.Rows...)), p.design.GroupSize()
	means := slice.Map(p.kernels, func(kernel.Kernel) *mat.SymDense { return mat.NewSymDense(p.design.Count(), nil) })
	err := p.sumOverGroups(ctx, func(group int) backend.RowSet { return rows.Slice(0, group*size) }, func(i, group int, sums []float64) {
		for other := range group {
			means[i].SetSym(other, group, floats.Sum(sums[other*size:][:size])/float64(size*size))
		}
	})
	return slice.Map(means, func(m *mat.SymDense) groups.Gram { return p.design.NewGram(m) }), err
}

// A groupEmbedding is the Nyström approximation of each group's kernel mean: its projection onto the span of the landmarks' kernels.
type groupEmbedding struct {
	landmarks   []int
	factor      blas64.Triangular // U, where UᵀU is the landmarks' Gram matrix
	coordinates *mat.Dense        // of each group, in an orthonormal basis
}

// embedGroups returns the embedding for each kernel.
func (p groupPass) embedGroups(ctx context.Context, random *rand.Rand) ([]groupEmbedding, error) {
	landmarks := p.design.SampleRows(countLandmarks(p.features.Width), random)
	embeddings := slice.Map(p.kernels, func(kernel.Kernel) groupEmbedding {
		return groupEmbedding{landmarks: landmarks, coordinates: mat.NewDense(p.design.Count(), len(landmarks), nil)}
	})
	rows, landmarkBackend := backend.ListRows(landmarks), cpu.New(p.features.Take(landmarks))
	err := p.sumOverGroups(ctx, func(int) backend.RowSet { return rows }, func(i, group int, sums []float64) {
		floats.ScaleTo(embeddings[i].coordinates.RawRowView(group), 1/float64(p.design.GroupSize()), sums)
	})
	if err != nil {
		return nil, err
	}
	for i, k := range p.kernels {
		if embeddings[i].factor, err = factorGram(ctx, landmarkBackend, k, len(landmarks)); err != nil {
			return nil, err
		}
		blas64.Trsm(blas.Right, blas.NoTrans, 1, embeddings[i].factor, embeddings[i].coordinates.RawMatrix())
	}
	return embeddings, nil
}

// factorGram returns the Cholesky factor of the Gram matrix of the rowCount rows of b. A ridge makes that positive definite, and
// keeps the factor's inverse from amplifying float32 rounding error.
func factorGram(ctx context.Context, b backend.Backend, k kernel.Kernel, rowCount int) (blas64.Triangular, error) {
	const relativeRidge, minRidge, minValue = 1e-6, 1e-100, 1e-30
	values := make([]float64, rowCount*rowCount)
	gram := slices.Collect(slices.Chunk(values, rowCount))
	if err := b.Gram(ctx, k, slice.Range(rowCount), gram); err != nil {
		return blas64.Triangular{}, err
	}
	for i, row := range gram {
		row[i] += max(relativeRidge*row[i], minRidge)
		for j, value := range row {
			if j != i && k.Family.Metric() != kernel.DotProduct && value < minValue { // products of these would be subnormal, and slow
				row[j] = 0
			}
		}
	}
	factor, ok := lapack64.Potrf(blas64.Symmetric{N: rowCount, Stride: rowCount, Data: values, Uplo: blas.Upper})
	if !ok {
		return factor, errors.New("the landmarks' Gram matrix is not positive definite: choose the robust scale, or another kernel")
	}
	return factor, nil
}

func (e groupEmbedding) computeGram(design *groups.Design) groups.Gram {
	var products mat.SymDense
	products.SymOuterK(1, e.coordinates)
	return design.NewGram(&products)
}

// computeWitnessWeights returns the landmarks' weights in the approximate witness function.
func (e groupEmbedding) computeWitnessWeights(design *groups.Design) []float64 {
	weights := make([]float64, len(e.landmarks))
	factors := [2]float64{1 / float64(design.Count()-design.CountB), -1 / float64(design.CountB)}
	for group, side := range design.Observed {
		floats.AddScaled(weights, factors[int(side)], e.coordinates.RawRowView(group))
	}
	blas64.Trsv(blas.NoTrans, e.factor, blas64.Vector{N: len(weights), Inc: 1, Data: weights})
	return weights
}
