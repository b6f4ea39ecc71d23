// Package twosample tests whether two samples come from one distribution, and locates their differences. It works on the pooled
// rows: those of side A, followed by those of side B. DriftTest gives the verdict, and PermutationTest the MMD² and the witness of
// one kernel.
package twosample

import (
	"context"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

func sideOf(row, sizeA int) model.Side {
	if row < sizeA {
		return model.SideA
	}
	return model.SideB
}

// A PermutationTest compares two samples by their unbiased MMD². Each side has at least two rows.
type PermutationTest struct {
	Features         matrix.Features // of the pooled rows
	SizeA            int
	Kernel           kernel.Kernel
	PermutationCount int
	Seed             uint64
}

// A Result holds the statistics of a PermutationTest.
type Result struct {
	MMD2     float64
	PValue   float64
	Permuted []float64 // MMD² after each permutation

	Witness [2][]float64          // mean k(z, A) - mean k(z, B), for each row z of each side
	Typical [2][]model.TypicalRow // the most typical first; none if the witness is flat
}

// Run executes the test on b, which must hold t.Features.
func (t PermutationTest) Run(ctx context.Context, b backend.Backend, progress func(fraction float64)) (*Result, error) {
	if t.Features.Len() > maxExactRows {
		return t.runOnGroups(ctx, b, progress)
	}
	return t.runOnAllPairs(ctx, b, progress)
}

// runOnAllPairs computes every permutation of the rows, and the witness, in one all-pairs pass.
func (t PermutationTest) runOnAllPairs(ctx context.Context, b backend.Backend, progress func(fraction float64)) (*Result, error) {
	splits, err := t.drawSplits(ctx)
	if err != nil {
		return nil, err
	}
	sums, err := b.SubsetSums(ctx, t.Kernel, splits, backend.AllTiles(t.Features.Len()), progress)
	if err != nil {
		return nil, err
	}
	diagonal := t.Kernel.Diagonal(t.Features)
	statistics, err := t.computeStatistics(ctx, splits, sums)
	if err != nil {
		return nil, err
	}

	rows := newRowSums(t, b, sums, diagonal)
	mmd2, err := rows.estimateMMD2(ctx, mmd2Tolerance)
	if err != nil {
		return nil, err
	}
	r, err := rows.buildResult(ctx)
	if err != nil {
		return nil, err
	}
	// The observed split uses the same rounded kernel values as the permuted ones, which keeps the test exact.
	r.MMD2, r.Permuted, r.PValue = mmd2, statistics[1:], computePValue(statistics[0], statistics[1:], t.computeTieTolerance(diagonal))
	return r, nil
}

// buildResult returns a Result that has the witness and the typical rows.
func (s *rowSums) buildResult(ctx context.Context) (*Result, error) {
	typical, err := s.findTypicalRows(ctx)
	return &Result{Typical: typical, Witness: [2][]float64{s.witness.Value[:s.SizeA], s.witness.Value[s.SizeA:]}}, err
}

func computePValue(observed float64, permuted []float64, tieTolerance float64) float64 {
	return float64(1+slice.Count(permuted, func(statistic float64) bool { return statistic >= observed-tieTolerance })) / float64(1+len(permuted))
}

// rowRange returns the range [first, end) of the pooled rows of a side.
func (t PermutationTest) rowRange(s model.Side) (first, end int) {
	if s == model.SideA {
		return 0, t.SizeA
	}
	return t.SizeA, t.Features.Len()
}

func (t PermutationTest) sideSize(s model.Side) int {
	first, end := t.rowRange(s)
	return end - first
}

// computeTieTolerance returns the difference within which two statistics are equal. On discrete data many are, and rounding error
// must not rank them.
func (t PermutationTest) computeTieTolerance(diagonal []float64) float64 {
	nonzeroDiagonal := slices.DeleteFunc(slices.Clone(diagonal), func(v float64) bool { return v == 0 })
	if len(nonzeroDiagonal) == 0 {
		return 0
	}
	slices.Sort(nonzeroDiagonal)
	return backend.SubsetTieTolerance * (1/float64(t.sideSize(model.SideA)) + 1/float64(t.sideSize(model.SideB))) * nonzeroDiagonal[len(nonzeroDiagonal)/2]
}
