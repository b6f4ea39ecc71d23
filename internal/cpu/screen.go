package cpu

import (
	"context"
	"math/bits"
	"slices"
	"sync"
	"sync/atomic"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
)

// The float32 roundings that a kernel routine adds to u (gamma, its constant factor, their products, a square root and a change of
// base, of which the last two count double) and to k (the two polynomials, and their product).
const (
	argumentRoundings = 12
	valueRoundings    = 10
)

// A screen is a fast float32 distance kernel, with its error model.
type screen struct {
	distanceKernel[float32]
	backend.ScreenAccuracy
	norms     []float64    // of the normalized rows, in feature units; zeros for exact integer distances
	quantized *int16Matrix // nil unless squared distances come from int16 rows
}

// selectScreen returns the fastest screen that is accurate enough for kernels, which share a metric. The accuracy applies to each
// row's sum if forSums, and otherwise to each value.
func (b *Backend) selectScreen(ctx context.Context, kernels []kernel.Kernel, forSums bool) screen {
	m := b.metricKernels(kernels[0].Family.Metric())
	m.screenMutex.Lock()
	defer m.screenMutex.Unlock()
	if !slices.Equal(m.screenKernels, kernels) || m.forSums != forSums {
		m.screenKernels, m.screen = nil, screen{}
		s := b.newScreen(m, func(normalized normalizedMatrix) screen {
			if forSums {
				if length := b.selectQuantizationBlock(ctx, normalized, kernels); length > 0 {
					return b.loadInt16Screen(m, normalized, length)
				}
			}
			return b.newFloat32Screen(normalized, m.metric, func(s screen) bool { return backend.IsScreenAccurate(ctx, b, b.rowCount, kernels, s.roundingModel) })
		})
		if ctx.Err() != nil { // the accuracy checks were cancelled, so do not cache it
			return s
		}
		m.screenKernels, m.forSums, m.screen = slices.Clone(kernels), forSums, s
	}
	return m.screen
}

// newScreen returns the exact integer screen if m has one, and otherwise the result of quantize.
func (b *Backend) newScreen(m *metricKernels, quantize func(normalizedMatrix) screen) screen {
	if m.partitionCount == 0 {
		return quantize(newNormalizedMatrix(b.features.Matrix, m.metric))
	}
	s := screen{distanceKernel: m.uint8Screen, ScreenAccuracy: b.evaluationAccuracy(), norms: make([]float64, b.rowCount)}
	s.Unit, s.MetricRoundings = m.unit, float64(m.partitionCount)
	if m.metric == kernel.DotProduct {
		s.norms = kernel.Kernel{Family: kernel.Linear}.Diagonal(b.features)
	}
	return s
}

// evaluationAccuracy returns the errors of kernel evaluation, which every screen has.
func (b *Backend) evaluationAccuracy() backend.ScreenAccuracy {
	return backend.ScreenAccuracy{ArgumentRoundings: argumentRoundings, ValueRoundings: float64(valueRoundings + b.maxAdditions())}
}

// newBaseScreen returns the fields that all screens of a normalizedMatrix share.
func (b *Backend) newBaseScreen(normalized normalizedMatrix, metric kernel.Metric) screen {
	s := screen{ScreenAccuracy: b.evaluationAccuracy(), norms: normalized.norms}
	if b.features.Factor != 1 {
		s.norms = floats.ScaleTo(make([]float64, b.rowCount), metric.UnitScale(b.features.Factor), normalized.norms)
	}
	s.Unit, s.Width = metric.UnitScale(b.features.Factor/normalized.scale), normalized.Width
	return s
}

// An int16Cache holds the finest int16 screen so far, which Sums and WeightedSums share.
type int16Cache struct {
	mutex       sync.Mutex
	screen      screen
	blockLength atomic.Int64 // 0 while there is no screen
}

// loadInt16Screen is newInt16Screen for all rows, from the cache if that has blocks of at most length elements.
func (b *Backend) loadInt16Screen(m *metricKernels, normalized normalizedMatrix, length int) screen {
	cache := &m.int16Cache
	cache.mutex.Lock()
	defer cache.mutex.Unlock()
	if cachedLength := int(cache.blockLength.Load()); cachedLength == 0 || cachedLength > length {
		cache.screen = screen{} // so that its memory can be reused
		cache.screen = b.newInt16Screen(normalized, m.metric, length)
		cache.blockLength.Store(int64(length))
	}
	return cache.screen
}

// newInt16Screen computes squared distances or dot products from int16 rows, with quantization blocks of at most length elements.
func (b *Backend) newInt16Screen(normalized normalizedMatrix, metric kernel.Metric, length int) screen {
	s, quantized := b.newBaseScreen(normalized, metric), normalized.quantizeToInt16(length)
	s.distanceKernel = quantized.distanceKernel(metric, b.instructionSet.screenInt16)
	if metric == kernel.DotProduct {
		s.QuantizationError, s.MetricRoundings = quantized.quantizationError(), quantized.metricRoundings()
	} else {
		s.quantized = quantized
	}
	return s
}

// newFloat32Screen computes squared distances as |x|² + |y|² - 2x·y, which has cancellation error, only if isAccurate accepts that
// screen. Otherwise it uses differences.
func (b *Backend) newFloat32Screen(normalized normalizedMatrix, metric kernel.Metric, isAccurate func(screen) bool) screen {
	s, width := b.newBaseScreen(normalized, metric), normalized.Width
	sumRoundings := float64(min(width, summationBlock) + 3 + width/summationBlock)
	s.QuantizationError, s.MetricRoundings = 1, sumRoundings+2
	if metric == kernel.SquaredEuclidean {
		// Summing the products adds at most sumRoundings roundings of 2|x||y| ≤ 3|x|² + r², and adding the norms four of
		// (|x| + |y|)² ≤ 6|x|² + 3r². Both hold as |y| ≤ |x| + r, so an outlier loosens only its own bound.
		expanded := s
		expanded.Cancellation, expanded.MetricRoundings = 3*sumRoundings+4*6, sumRoundings+4*3
		if width > maxNarrowWidth && isAccurate(expanded) {
			expanded.distanceKernel = newDistanceKernel(normalized.encodeExpandedL2(), b.instructionSet.screenExpandedL2)
			return expanded
		}
	}
	s.distanceKernel = newDistanceKernel(normalized.encodeFloat32(), b.instructionSet.floats[metric].screen)
	return s
}

// maxNarrowWidth is the width up to which differences are always used. They take two instructions per column instead of one, but
// have no cancellation error.
const maxNarrowWidth = 16

// maxAdditions returns the most float32 additions that a kernel value passes through.
func (b *Backend) maxAdditions() int {
	if lanes := b.instructionSet.lanes; lanes > 1 {
		return max(stripRows, maxPanelColumns/lanes+bits.Len(uint(lanes)))
	}
	return stripRows
}

func (s screen) roundingModel(k kernel.Kernel, row int) backend.RoundingModel {
	return s.RoundingModel(k, s.norms[row])
}
