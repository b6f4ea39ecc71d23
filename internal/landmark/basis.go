// Package landmark screens kernel means in less than quadratic time. docs/internals/landmark-screen.md has the mathematics.
//
// A few hundred landmarks explain most of each kernel value, and that part of a mean is known exactly. The remainder, the residual
// kernel, is estimated from a random sample of rows, with a bound that fails with a given probability whatever the data. The sample
// grows only for the rows that could be selected.
package landmark

import (
	"context"
	"errors"
	"math"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/lapack/lapack64"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// SupportsKernel reports whether the screen applies to a family. It needs k(z, z) = 1.
func SupportsKernel(family kernel.Family) bool { return family.Metric() != kernel.DotProduct }

// A basis is an orthonormal basis of the landmarks' span in the kernel's feature space, shrunk slightly by regularization.
// The coordinates of a row z are f(z) = factor × k(landmarks, z), and the residual kernel k(z, x) - f(z)·f(x) is positive semidefinite.
type basis struct {
	kernel kernel.Kernel
	factor blas64.Triangular // the inverse of the Cholesky factor of the landmarks' Gram matrix
	// roundingError bounds the float64 error in any f(z)·f(x).
	roundingError float64
}

var errNotPositiveDefinite = errors.New("the landmarks' Gram matrix is not positive definite: use --screen all-pairs, and report this bug")

// newBases returns the basis of the given rows for each of kernels, which share a metric.
func newBases(ctx context.Context, features matrix.Features, landmarks []int32, kernels []kernel.Kernel) ([]basis, error) {
	metricValues, err := computePairwiseMetrics(ctx, features, landmarks, kernels[0].Family.Metric())
	if err != nil {
		return nil, err
	}
	bases, errs := make([]basis, len(kernels)), make([]error, len(kernels))
	err = parallel.For(ctx, len(kernels), func() func(int) {
		return func(i int) { bases[i], errs[i] = newBasis(kernels[i], metricValues, len(landmarks), features.Width) }
	})
	return bases, errors.Join(append(errs, err)...)
}

// computePairwiseMetrics returns the metric of each pair of rows i > j, ordered by i and then by j.
func computePairwiseMetrics(ctx context.Context, features matrix.Features, rows []int32, metric kernel.Metric) ([]float64, error) {
	return cpu.New(takeRows(features, rows)).PairwiseMetrics(ctx, metric)
}

func takeRows(features matrix.Features, rows []int32) matrix.Features {
	return features.Take(slice.Map(rows, func(row int32) int { return int(row) }))
}

func newBasis(k kernel.Kernel, metricValues []float64, count, width int) (basis, error) {
	// valueError bounds the error of a kernel value, together with that of each sum of count terms that it passes through.
	valueError := 0x1p-52 * float64(width+count+32)
	// The ridge exceeds the norm of the Gram matrix's rounding error, and keeps the factor's norm below 1 / sqrt(ridge).
	ridge := max(1e-8, 16*float64(count)*valueError)
	gram := blas64.Symmetric{Uplo: blas.Lower, N: count, Stride: count, Data: make([]float64, count*count)}
	for i := range count {
		for j, metricValue := range metricValues[i*(i-1)/2:][:i] {
			gram.Data[i*count+j] = k.At(metricValue)
		}
		gram.Data[i*count+i] = 1 + ridge
	}
	factor, isPositiveDefinite := lapack64.Potrf(gram)
	if !isPositiveDefinite || !lapack64.Trtri(factor) {
		return basis{}, errNotPositiveDefinite
	}
	roundingError := 4 * valueError * math.Sqrt(float64(count)) * floats.Norm(factor.Data, 2)
	floats.Scale(1-roundingError, factor.Data) // so that the error of the inversion cannot make the residual kernel indefinite
	return basis{k, factor, roundingError}, nil
}

// toCoordinates replaces the kernel values of the landmarks with a row, or a weighted sum of them, by its coordinates.
func (b basis) toCoordinates(values []float64) {
	blas64.Trmv(blas.NoTrans, b.factor, blas64.Vector{N: len(values), Inc: 1, Data: values})
}

// toWeights replaces coordinates by the weights of the landmarks whose combination has those coordinates.
func (b basis) toWeights(coordinates []float64) {
	blas64.Trmv(blas.Trans, b.factor, blas64.Vector{N: len(coordinates), Inc: 1, Data: coordinates})
}

// boundResidualNorm returns an upper bound on P(z), the distance from a row to the basis's span, given the squared norm of f(z).
func (b basis) boundResidualNorm(squaredNorm float64) float64 {
	return math.Sqrt(min(1, max(0, 1-squaredNorm)+b.roundingError))
}

// newProjectionQuery returns the query that projects rows onto each of bases.
func newProjectionQuery(bases []basis, landmarks []int32, rows backend.RowSet) cpu.ProjectionQuery {
	return cpu.ProjectionQuery{
		Bases:     slice.Map(bases, func(b basis) cpu.ProjectionBasis { return cpu.ProjectionBasis{Kernel: b.kernel, Factor: b.factor.Data} }),
		Landmarks: backend.RowSet{Indices: landmarks}, Rows: rows,
	}
}
