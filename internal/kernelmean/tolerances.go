package kernelmean

import (
	"math"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
)

// Tolerances are the maximum differences between reported values and their float64 values.
type Tolerances struct {
	Witness      float64 // relative to the largest k(z, z)
	MMD2Relative float64 // relative to MMD²
	MMD2Absolute float64 // relative to Means.Unit; applies where it exceeds the relative tolerance
}

// DefaultTolerances returns the tolerances behind the accuracy in docs/methods.md. Those of MMD² are half the documented ones,
// because its error may be estimated from a sample. That of the witness leaves a margin for storing it as float32.
func DefaultTolerances() Tolerances {
	return Tolerances{Witness: 9.9e-6, MMD2Relative: 0.5e-3, MMD2Absolute: 0.5e-14}
}

// A TieTolerance defines equal scores: those within Relative × max(Unit, |best|) of the best score.
type TieTolerance struct{ Relative, Unit float64 }

// Threshold returns the lowest score that ties with best.
func (t TieTolerance) Threshold(best float64) float64 {
	return best - t.Relative*max(t.Unit, math.Abs(best))
}

// TieTolerance returns the tolerance for scores in the unit of the kernel's values.
func (m *Means) TieTolerance() TieTolerance {
	return TieTolerance{Relative: kernel.TieTolerance, Unit: m.Unit}
}

// MaxRoundingError returns the error that float64 may accumulate, over very wide rows, in the mean of k(z, x) over rows x.
// diagonal is k(z, z) and maxDiagonal is the largest k(x, x), so the root of their product bounds every term.
func MaxRoundingError(diagonal, maxDiagonal float64) float64 {
	const relativeError = 1e-10
	return relativeError * math.Sqrt(diagonal*maxDiagonal)
}

// radialRoundingError bounds the error of float64 in the mean of a radial kernel.
const radialRoundingError = 1e-14
