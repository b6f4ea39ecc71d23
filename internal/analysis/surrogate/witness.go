package surrogate

import (
	"context"
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/kernelmean"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// maxUnscreenedRows is the most new rows for which float64 is faster than preparing a screen.
const maxUnscreenedRows = 64

// ComputeKernelMeans returns the mean of k(z, x) over the training rows x for each new row z, to within tolerance times the largest
// k(x, x). It passes progress the number of rows that are finished.
func (m Model) ComputeKernelMeans(ctx context.Context, rows matrix.Features, tolerance float64, progress func(rowCount float64)) ([]float64, error) {
	trainingCount := m.Training.Len()
	diagonal, maxDiagonal := m.Kernel.Diagonal(rows), floats.Max(m.Kernel.Diagonal(m.Training))
	b := cpu.New(m.Training.Concat(rows))
	computeMeans := func(ctx context.Context, newRows backend.RowSet, isExact bool, progress func(float64)) (backend.Sums, error) {
		query := backend.WeightedSumQuery{Kernels: []backend.WeightedKernel{{Kernel: m.Kernel}}, Rows: newRows, Sources: backend.RowSet{End: trainingCount}, Exact: isExact}
		sums, err := b.WeightedSums(ctx, query, progress)
		if err != nil {
			return backend.Sums{}, err
		}
		floats.Scale(1/float64(trainingCount), sums[0].Value)
		floats.Scale(1/float64(trainingCount), sums[0].Bound)
		return sums[0], nil
	}
	allNewRows := backend.RowSet{Start: trainingCount, End: trainingCount + rows.Len()}
	screened, err := computeMeans(ctx, allNewRows, rows.Len() <= maxUnscreenedRows, func(fraction float64) { progress(fraction * float64(rows.Len())) })
	if err != nil {
		return nil, err
	}
	for row, bound := range screened.Bound {
		if !(math.Abs(screened.Value[row])+bound <= math.MaxFloat64) { // after an overflow the interval is unbounded
			screened.Value[row], screened.Bound[row] = 0, math.Inf(1)
		}
	}
	means := kernelmean.Intervals{
		Value: screened.Value, Bound: screened.Bound, Quantity: "kernel mean",
		ComputeExact: func(ctx context.Context, indexes []int) ([]float64, error) {
			exact, err := computeMeans(ctx, backend.ListRows(slice.Map(indexes, allNewRows.At)), true, nil)
			return exact.Value, err
		},
		RoundingError: func(row int) float64 { return kernelmean.MaxRoundingError(diagonal[row], maxDiagonal) },
	}
	return means.Value, means.EnforceTolerance(ctx, tolerance*maxDiagonal)
}

// ComputeSimilarities returns Σ weights[p] k(z, p) over the prototypes p, for each new row z.
func (m Model) ComputeSimilarities(ctx context.Context, rows matrix.Features, weights []float64) ([]float64, error) {
	query := backend.WeightedSumQuery{
		Kernels: []backend.WeightedKernel{{Kernel: m.Kernel, Weights: weights}}, Exact: true,
		Rows: backend.RowSet{Start: len(weights), End: len(weights) + rows.Len()}, Sources: backend.RowSet{End: len(weights)},
	}
	sums, err := cpu.New(m.Training.Take(m.Prototypes).Concat(rows)).WeightedSums(ctx, query, nil)
	if err != nil {
		return nil, err
	}
	return sums[0].Value, nil
}
