// Package kernel defines the kernel families, and the metrics of two rows that they are functions of.
package kernel

import (
	"context"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
)

// A Kernel is a family at one length scale.
type Kernel struct {
	Family Family
	Gamma  float64
}

// EffectiveGamma returns the factor that converts the family's metric to u: Gamma, or 1 for a family that ignores it.
func (k Kernel) EffectiveGamma() float64 {
	if k.Family.descriptor().ignoresGamma {
		return 1
	}
	return k.Gamma
}

// At returns the kernel's value for two points, given the value of the family's Metric between them.
func (k Kernel) At(metricValue float64) float64 { return k.Family.At(k.EffectiveGamma() * metricValue) }

// Diagonal returns k(x, x) for every row x, computed in parallel. Its maximum bounds the absolute value of the kernel. For
// Polynomial it can overflow, and then the kernel is unusable on these features.
func (k Kernel) Diagonal(f matrix.Features) []float64 {
	if k.Family.Metric() != DotProduct {
		return slices.Repeat([]float64{1}, f.Len())
	}
	const rowsPerTask = 768
	diagonal := make([]float64, f.Len())
	// One pass over the features is too short to need cancellation, which is ForRange's only error.
	_ = parallel.ForRange(context.Background(), f.Len(), rowsPerTask, func(from, to int) {
		for offset, squaredNorm := range SquaredNorms(f.RowRange(from, to)) {
			diagonal[from+offset] = k.At(squaredNorm)
		}
	})
	return diagonal
}

// TieTolerance is the relative difference within which two scores are equal. It absorbs float64 rounding error, so that summation
// order cannot change a selection.
const TieTolerance = 1e-12
