package twosample

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernelmean"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

const (
	// witnessErrorBound is the error that Backend.SubsetSums may leave in a witness, relative to the largest k(z, z).
	witnessErrorBound = 2e-5
	// mmd2Tolerance is the relative error allowed in the reported MMD².
	mmd2Tolerance = 1e-3
)

// rowSums holds each pooled row's sums of k over the other rows of each side, and the witness that follows from them.
// Both start with the rounding error of the all-pairs pass, and are recomputed in float64 where a result needs that.
type rowSums struct {
	PermutationTest
	backend     backend.Backend
	diagonal    []float64
	maxDiagonal float64 // also bounds every |k|

	sumsBySide [2][]float64
	witness    kernelmean.Intervals
}

func newRowSums(t PermutationTest, b backend.Backend, sums backend.SubsetSums, diagonal []float64) *rowSums {
	s := &rowSums{PermutationTest: t, backend: b, diagonal: diagonal, maxDiagonal: floats.Max(diagonal)}
	s.sumsBySide[t.smallerSide()], s.sumsBySide[t.smallerSide().Other()] = sums.First, floats.SubTo(sums.Rows, sums.Rows, sums.First)
	s.witness = kernelmean.Intervals{
		Value:        slice.Map(slice.Range(len(diagonal)), s.computeWitness),
		Bound:        slices.Repeat([]float64{witnessErrorBound * s.maxDiagonal}, len(diagonal)),
		Quantity:     "witness",
		ComputeExact: s.recomputeSums,
	}
	return s
}

// computeWitness returns the witness of a pooled row from its current sums.
func (s *rowSums) computeWitness(row int) float64 {
	sums := [2]float64{s.sumsBySide[model.SideA][row], s.sumsBySide[model.SideB][row]}
	sums[sideOf(row, s.SizeA)] += s.diagonal[row]
	return sums[model.SideA]/float64(s.sideSize(model.SideA)) - sums[model.SideB]/float64(s.sideSize(model.SideB))
}

// recomputeSums replaces the sums of the pooled rows by their float64 values, and returns their witnesses.
func (s *rowSums) recomputeSums(ctx context.Context, rows []int) ([]float64, error) {
	if len(rows) == 0 {
		return nil, nil
	}
	for _, side := range model.Sides {
		first, end := s.rowRange(side)
		sums, err := s.backend.WeightedSums(ctx, backend.WeightedSumQuery{
			Kernels: []backend.WeightedKernel{{Kernel: s.Kernel}}, Rows: backend.ListRows(rows), Sources: backend.RowSet{Start: first, End: end}, Exact: true,
		}, nil)
		if err != nil {
			return nil, err
		}
		for i, row := range rows {
			if s.sumsBySide[side][row] = sums[0].Value[i]; sideOf(row, s.SizeA) == side {
				s.sumsBySide[side][row] -= s.diagonal[row]
			}
		}
	}
	return slice.Map(rows, s.computeWitness), nil
}

// ensureExact makes the sums of sideRows exact, which are indexes within side.
func (s *rowSums) ensureExact(ctx context.Context, side model.Side, sideRows []int) error {
	first, _ := s.rowRange(side)
	return s.witness.EnsureExact(ctx, slice.Map(sideRows, func(row int) int { return first + row }))
}

// computeMMD2Terms returns one term per row of side. MMD² is the sum of the two sides' mean terms.
func (s *rowSums) computeMMD2Terms(side model.Side) []float64 {
	first, end := s.rowRange(side)
	terms := make([]float64, end-first)
	floats.ScaleTo(terms, 1/float64(s.sideSize(side)-1), s.sumsBySide[side][first:end])
	floats.AddScaled(terms, -1/float64(s.sideSize(side.Other())), s.sumsBySide[side.Other()][first:end])
	return terms
}

// estimateMMD2 returns the unbiased MMD² to the relative tolerance. Near 0 the rounded sums do not guarantee that, so it measures
// their error on growing random samples of rows. A sample of all rows gives the exact value.
func (s *rowSums) estimateMMD2(ctx context.Context, tolerance float64) (float64, error) {
	const standardErrorCount = 12
	random := rand.New(rand.NewPCG(0, 0))
	roundedTerms := [2][]float64{s.computeMMD2Terms(model.SideA), s.computeMMD2Terms(model.SideB)}
	shuffledRows := [2][]int{random.Perm(s.sideSize(model.SideA)), random.Perm(s.sideSize(model.SideB))}
	for sampleSize := 32; ; sampleSize *= 3 {
		var estimate, variance float64
		for _, side := range model.Sides {
			rowCount := float64(s.sideSize(side))
			sample := shuffledRows[side][:min(sampleSize, s.sideSize(side))]
			if err := s.ensureExact(ctx, side, sample); err != nil {
				return 0, err
			}
			terms := s.computeMMD2Terms(side)
			bias, errorVariance := stat.MeanVariance(slice.Map(sample, func(row int) float64 { return terms[row] - roundedTerms[side][row] }), nil)
			estimate += floats.SumCompensated(roundedTerms[side])/rowCount + bias
			variance += errorVariance * (1/float64(len(sample)) - 1/rowCount)
		}
		if standardErrorCount*math.Sqrt(variance) <= max(tolerance*math.Abs(estimate), 0x1p-52*s.maxDiagonal) {
			return estimate, nil
		}
	}
}
