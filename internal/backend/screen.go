package backend

import (
	"context"
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

// Limits of float32.
const (
	Epsilon = 0x1p-24 // the relative error of one rounding

	// Gamma is clamped to this range, in which its product with any squared distance is not NaN. Raising it to minGamma changes u
	// by less than minAbsoluteError. Above maxGamma, kernels are negligible for distinct integer rows, and for other rows the
	// underflow term makes the bound trivial.
	minGamma, maxGamma = 0x1p-120, 0x1p120
	minAbsoluteError   = 0x1p-90
	maxUnderflowError  = 0x1p-124 // the most that one column's term of a squared distance can lose to underflow
)

// A ScreenAccuracy is the error model of a screen, which is a fast float32 computation of kernel sums. Errors are in units of
// Epsilon. For Laplacian, the distances and norms are L1 instead of squared. For Polynomial, see CubicScreen.
type ScreenAccuracy struct {
	Unit  float64 // the squared distance, in feature units, that the screen represents as 1
	Width int     // the column count if the screen quantizes the rows; otherwise 0

	QuantizationError float64 // quantizing a row y moves it by at most QuantizationError |y|
	// The error of a squared distance r² from row x is then at most Cancellation |x|² + MetricRoundings r².
	Cancellation, MetricRoundings float64
	// Evaluating a kernel adds ArgumentRoundings to u. It and the subsequent additions add ValueRoundings to k.
	ArgumentRoundings, ValueRoundings float64
}

// ScaleGamma returns k's gamma in the screen's units, and the factor that converts the resulting values to those of k. Only
// Polynomial reads norms, the rows' squared norms in feature units.
func (s ScreenAccuracy) ScaleGamma(k kernel.Kernel, norms []float64) (gamma float32, factor float64) {
	if k.Family.Metric() != kernel.DotProduct {
		return float32(min(max(k.Gamma*s.Unit, minGamma), maxGamma)), 1
	}
	switch k.Family {
	case kernel.Linear:
		return 1, s.Unit
	case kernel.Polynomial:
		c := s.NewCubicScreen(k, norms)
		return c.Gamma, c.Factor
	}
	panic("backend: no float32 scaling for the kernel " + k.Family)
}

// ScaleWeightedGamma returns k's gamma in the screen's units, for weighted sums. See BoundWeightedCubic for Polynomial's range.
func (s ScreenAccuracy) ScaleWeightedGamma(k kernel.Kernel) float32 {
	if k.Family == kernel.Polynomial {
		return float32(min(max(k.Gamma*s.Unit, -maxGamma), maxGamma))
	}
	gamma, _ := s.ScaleGamma(k, nil)
	return gamma
}

// RoundingModel returns the error model of a row, given its squared distance from the origin in feature units.
func (s ScreenAccuracy) RoundingModel(k kernel.Kernel, norm float64) RoundingModel {
	r := RoundingModel{Absolute: minAbsoluteError, Relative: Epsilon * (s.MetricRoundings + s.ArgumentRoundings), Sum: Epsilon * s.ValueRoundings}
	if s.Width > 0 {
		// Quantizing the rows changes r by at most QuantizationError (|x| + |y|) ≤ QuantizationError (2|x| + r).
		scaledNorm, displacement := min(k.Gamma*norm, math.MaxFloat32), 2*Epsilon*s.QuantizationError
		if k.Family.Metric() == kernel.Manhattan {
			r.Absolute += displacement * scaledNorm
		} else {
			r.Shift = displacement * math.Sqrt(scaledNorm)
		}
		r.Relative += displacement
		r.Absolute += Epsilon*s.Cancellation*scaledNorm + k.Gamma*s.Unit*maxUnderflowError*float64(s.Width)
	}
	return r
}

// IsBoundTight reports whether a mean's error bound is small enough to avoid exact recomputation. Both arguments are fractions of
// the kernel's largest value.
func IsBoundTight(mean, bound float64) bool {
	const (
		absoluteTolerance = 0.9e-5 // witness values have a tolerance of 1e-5
		relativeTolerance = 1e-4   // above this, selection needs many more exact means
	)
	return bound <= min(absoluteTolerance, relativeTolerance*mean)
}

// IsScreenAccurate reports whether a screen with the given error model would give nearly all rows a tight bound. It estimates that
// from the exact means of a few rows.
func IsScreenAccurate(ctx context.Context, b Backend, rowCount int, kernels []kernel.Kernel, rounding func(k kernel.Kernel, row int) RoundingModel) bool {
	sampleRows := make([]int, 8)
	for i := range sampleRows {
		sampleRows[i] = i * rowCount / len(sampleRows)
	}
	return !slices.ContainsFunc(kernels, func(k kernel.Kernel) bool {
		means, _ := b.Means(ctx, k, sampleRows) // an error recurs in the subsequent pass, which returns it
		looseCount := 0
		for i, mean := range means {
			if !IsBoundTight(mean, rounding(k, sampleRows[i]).Bound(k.Family, mean, 1)) {
				looseCount++
			}
		}
		return looseCount > 1
	})
}

// MedianOrigin returns the column medians of a sample of rows. Centring on it minimizes float32 rounding error and, unlike the
// mean, it is robust to outliers.
func MedianOrigin(m matrix.Matrix) []float64 {
	const maxSampleSize = 255
	count := min(m.Len(), maxSampleSize)
	origin, sample, column := make([]float64, m.Width), make([]float64, count*m.Width), make([]float64, count)
	for i := range count {
		m.CopyRow(sample[i*m.Width:], i*m.Len()/count)
	}
	for j := range origin {
		for i := range column {
			column[i] = sample[i*m.Width+j]
		}
		slices.Sort(column)
		origin[j] = column[count/2]
	}
	return origin
}
