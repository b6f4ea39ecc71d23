package cpu

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// int16 quantization is faster than float32 only from this many rows and columns.
const minInt16Rows, minInt16Columns = 2048, 48

func (set *instructionSet) supportsInt16(rows, width int) bool {
	return set.screenInt16.run != nil && rows >= minInt16Rows && width >= minInt16Columns
}

// Costs, relative to a pass over int16 rows with one quantization block.
const (
	float32Cost       = 2
	recomputedCost    = 16 // if every row is recomputed in float64
	blockOverheadCost = 3  // with quantization blocks of one element
)

// selectQuantizationBlock returns the quantization block length with the lowest estimated time for summing the kernels, or 0 if
// float32 is faster. It tries decreasing lengths on a sample, to estimate how many rows would need float64 recomputation.
func (b *Backend) selectQuantizationBlock(ctx context.Context, normalized normalizedMatrix, kernels []kernel.Kernel) (bestLength int) {
	hasNoBound := func(k kernel.Kernel) bool { return !hasQuantizationBound(k.Family) }
	if !b.instructionSet.supportsInt16(b.rowCount, normalized.Width) || slices.ContainsFunc(kernels, hasNoBound) {
		return 0
	}
	rows, sampleBackend := b.takeSample()
	sample := normalizedMatrix{
		Matrix: sampleBackend.features.Matrix, origin: normalized.origin, scale: normalized.scale,
		norms: slice.Map(rows, func(row int) float64 { return normalized.norms[row] }),
	}
	if sampleMissesOutliers(sample.norms, normalized.norms) {
		return 0
	}
	// Very wide rows start with longer blocks, since summing very many blocks adds more error than their finer quantization
	// removes.
	maxLength, bestCost := max(64, normalized.Width/128), float64(float32Cost)
	for length := maxLength; length >= maxLength/8 && 1+blockOverheadCost/float64(length) < bestCost; length /= 2 {
		s := sampleBackend.newInt16Screen(sample, kernels[0].Family.Metric(), length)
		if cost := 1 + blockOverheadCost/float64(length) + recomputedCost*sampleBackend.looseBoundFraction(ctx, s, kernels); cost < bestCost {
			bestLength, bestCost = length, cost
		}
	}
	return bestLength
}

// takeSample returns some evenly spaced rows, and a back end for them.
func (b *Backend) takeSample() (rows []int, sampleBackend *Backend) {
	sampleSize := min(256, b.rowCount)
	rows = slice.Map(slice.Range(sampleSize), func(i int) int { return i * b.rowCount / sampleSize })
	return rows, b.instructionSet.newBackend(b.features.Take(rows))
}

// hasQuantizationBound reports whether there is an error bound for the family's sums over int16 rows.
func hasQuantizationBound(f kernel.Family) bool { return f.IsSmooth() || f == kernel.Polynomial }

// sampleMissesOutliers reports whether the rows with norms above the sample's maximum are large enough to loosen the bounds of all
// the others.
func sampleMissesOutliers(sample, norms []float64) bool {
	maxSampleNorm, excessNorm := slices.Max(sample), 0.0
	for _, norm := range norms {
		excessNorm += max(0, norm-maxSampleNorm)
	}
	return excessNorm > 0.005*floats.Sum(norms)
}

// looseBoundFraction returns the fraction of rows whose error bound on s is not tight, averaged over the kernels.
func (b *Backend) looseBoundFraction(ctx context.Context, s screen, kernels []kernel.Kernel) float64 {
	sumPairs := func(ctx context.Context, kernels []kernel.Kernel, tiles backend.TileRange, progress func(float64)) (ScreenedSums, error) {
		return b.newPairPass(s).sum(ctx, b.instructionSet, kernels, tiles, progress)
	}
	all, _ := b.SumsWith(ctx, sumPairs, kernels, backend.AllTiles(b.rowCount), func(float64) {}) // an error recurs in the subsequent pass, which returns it
	rows, looseCount := float64(b.rowCount), 0.0
	for i, sums := range all {
		maxDiagonal := slices.Max(kernels[i].Diagonal(b.features))
		for row, bound := range sums.Bound {
			if !backend.IsBoundTight(sums.Value[row]/rows/maxDiagonal, bound/rows/maxDiagonal) {
				looseCount++
			}
		}
	}
	return looseCount / rows / float64(len(kernels))
}
