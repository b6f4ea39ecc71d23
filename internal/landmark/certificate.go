package landmark

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"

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

// maxCertificateGroupSize trades the cubic cost of an eigenvalue bound against its excess, which falls with the group's size.
const maxCertificateGroupSize = 512

// certifyVariances sets the Variance of screens, which share their landmarks and sampler, from a sample of sampleSize rows.
//
// Variance must bound the largest eigenvalue of the covariance operator of ψ(x), a drawn row's residual scaled to a norm of at
// most 1. That is the mean of Y = ⟨u, ψ(x)⟩² for one unknown unit vector u. Within any group of rows with the Gram matrix G,
// Σ Y is at most the largest eigenvalue of G, and Σ Y² at most that of its elementwise square.
func certifyVariances(ctx context.Context, features matrix.Features, host *cpu.Backend, screens []*Screen, sampleSize int) error {
	groupSize := min(sampleSize, maxCertificateGroupSize)
	random, first := newRandom(screens[0].state.Seed, certificateStream), screens[0]
	groups := slice.Map(slice.Range(sampleSize/groupSize), func(int) []int32 { return first.sampler.draw(groupSize, random) })
	bounds, errs := make([][]momentBounds, len(groups)), make([]error, len(groups))
	err := parallel.For(ctx, len(groups), func() func(int) {
		return func(i int) { bounds[i], errs[i] = boundGroupMoments(ctx, features, host, screens, groups[i]) }
	})
	if err := errors.Join(append(errs, err)...); err != nil {
		return err
	}
	for i, s := range screens {
		var total momentBounds
		for _, group := range bounds {
			total.sum, total.sumOfSquares = total.sum+group[i].sum, total.sumOfSquares+group[i].sumOfSquares
		}
		s.state.Variance = boundMean(total.sum, total.sumOfSquares, len(groups)*groupSize, -math.Log(s.state.FailureProbability/2))
	}
	return nil
}

// momentBounds are upper bounds on Σ Y and Σ Y² over a group of rows.
type momentBounds struct{ sum, sumOfSquares float64 }

// boundGroupMoments returns the momentBounds of rows for each of screens.
func boundGroupMoments(ctx context.Context, features matrix.Features, host *cpu.Backend, screens []*Screen, rows []int32) ([]momentBounds, error) {
	metricValues, err := computePairwiseMetrics(ctx, features, rows, screens[0].basis.kernel.Family.Metric())
	if err != nil {
		return nil, err
	}
	query := newProjectionQuery(slice.Map(screens, func(s *Screen) basis { return s.basis }), screens[0].state.Landmarks, backend.RowSet{Indices: rows})
	query.KeepCoordinates = true
	projections, err := host.Project(ctx, query)
	if err != nil {
		return nil, err
	}
	bounds := make([]momentBounds, len(screens))
	for i, s := range screens {
		coordinates := matrix.Features{Float64: projections[i].Coordinates, Width: len(s.state.Landmarks), Factor: 1}
		products, err := cpu.New(coordinates).PairwiseMetrics(ctx, kernel.DotProduct)
		if err != nil {
			return nil, err
		}
		bounds[i] = s.boundMoments(rows, func(a, b int) float64 {
			if a == b {
				return 1 - projections[i].SquaredNorms[a]
			}
			return s.basis.kernel.At(metricValues[a*(a-1)/2+b]) - products[a*(a-1)/2+b]
		})
	}
	return bounds, nil
}

// boundMoments returns the momentBounds of rows, given the residual kernel of the rows at the indexes a ≥ b.
func (s *Screen) boundMoments(rows []int32, residualKernel func(a, b int) float64) momentBounds {
	count := len(rows)
	scales := slice.Map(rows, func(row int32) float64 { return s.sampler.inverseProbability(int(row)) / s.state.Range })
	gram, squareSums := blas64.Symmetric{Uplo: blas.Lower, N: count, Stride: count, Data: make([]float64, count*count)}, make([]float64, count)
	for a := range count {
		for b := range a + 1 {
			value, scale := residualKernel(a, b), scales[a]*scales[b]
			gram.Data[a*count+b] = value * scale
			maxMagnitude := (math.Abs(value) + s.basis.roundingError) * scale
			if squareSums[a] += maxMagnitude * maxMagnitude; a != b {
				squareSums[b] += maxMagnitude * maxMagnitude
			}
		}
	}
	sum := boundLargestEigenvalue(gram) + s.basis.roundingError*floats.Dot(scales, scales)
	// The largest row sum bounds the eigenvalues of a non-negative matrix.
	return momentBounds{sum, min(sum, floats.Max(squareSums))}
}

// boundLargestEigenvalue returns an upper bound on the eigenvalues of a. It estimates the largest by power iteration, and proves a
// bound just above that by the Cholesky factorization of bound × I - a.
func boundLargestEigenvalue(a blas64.Symmetric) float64 {
	const iterationCount, firstMargin, nextMargin, minBound = 20, 1.06, 1.2, 1e-3
	random := rand.New(rand.NewPCG(0, 0))
	x := blas64.Vector{N: a.N, Inc: 1, Data: slice.Map(slice.Range(a.N), func(int) float64 { return random.NormFloat64() })}
	y := blas64.Vector{N: a.N, Inc: 1, Data: make([]float64, a.N)}
	for range iterationCount {
		blas64.Symv(1/max(blas64.Nrm2(x), minBound), a, x, 0, y)
		x, y = y, x
	}
	shifted := a
	shifted.Data = make([]float64, len(a.Data))
	// No eigenvalue exceeds the order, as no element exceeds 1.
	for bound := max(firstMargin*blas64.Nrm2(x), minBound); bound < float64(a.N); bound *= nextMargin {
		floats.ScaleTo(shifted.Data, -1, a.Data)
		for i := range a.N {
			shifted.Data[i*a.Stride+i] += bound
		}
		if _, isPositiveDefinite := lapack64.Potrf(shifted); isPositiveDefinite {
			return bound * (1 + 1e-9) // covers the factorization's backward error
		}
	}
	return float64(a.N)
}
