//go:build gpu

package cuda

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
)

// The float32 roundings in kernels/sums.cuh. An approximate instruction counts as four, and a square root's count double on u.
const (
	argumentRoundings = 16 // gamma, its constant factor, their products, a square root and a change of base
	valueRoundings    = 16 // the exponential, the change of base again, the polynomial and their product
	additionRoundings = 20 // a weight, a thread's 16 columns sequentially, then 8 threads pairwise
)

// maxInt24Columns keeps the sums of digit products within an int32, and the norm of a row's high digits within 1.51 times the
// row's.
const maxInt24Columns = 1 << 14

// uint8ManhattanMode is the direct routine's only mode that is not a kernel.Metric. See kernels/metric_routines.cuh.
const uint8ManhattanMode = int(kernel.DotProduct) + 1

// A screen is a metricRoutine, the origin and scale that normalize the rows for it, and its error model.
type screen struct {
	metricRoutine
	backend.ScreenAccuracy
	metric       kernel.Metric
	mode         int
	encoder      string
	origin       []float64
	scale        float64
	norms        []float64 // each row's distance from the origin in feature units, squared or L1; zeros where no bound needs them
	crestFactors []float64 // for the int24 routine: each row's largest magnitude over its root mean square
}

// A screenChoice is the screens of one metric.
type screenChoice struct {
	general      *screen // accurate for every kernel
	int24        *screen // faster; nil if the features or the metric rule it out
	acceptsInt24 map[kernel.Kernel]bool
}

// selectScreen returns the fastest screen that is accurate enough for kernels, which share a metric. Only the first call for a
// kernel reads all rows.
func (b *deviceBackend) selectScreen(ctx context.Context, kernels []kernel.Kernel) *screen {
	choice := b.loadScreens(ctx, kernels[0].Family.Metric())
	rejectsInt24 := func(k kernel.Kernel) bool {
		if _, isKnown := choice.acceptsInt24[k]; !isKnown {
			choice.acceptsInt24[k] = backend.IsScreenAccurate(ctx, b, b.rows, []kernel.Kernel{k}, choice.int24.roundingModel)
		}
		return !choice.acceptsInt24[k]
	}
	if choice.int24 == nil || slices.ContainsFunc(kernels, rejectsInt24) {
		return choice.general
	}
	return choice.int24
}

func (b *deviceBackend) loadScreens(ctx context.Context, metric kernel.Metric) *screenChoice {
	if b.screens[metric] == nil {
		general, int24 := b.newScreens(ctx, metric)
		b.screens[metric] = &screenChoice{general, int24, map[kernel.Kernel]bool{}}
	}
	return b.screens[metric]
}

func (b *deviceBackend) newScreens(ctx context.Context, metric kernel.Metric) (general, int24 *screen) {
	d, width := b.device, b.features.Width
	s := &screen{
		Unit: b.unit(metric), ArgumentRoundings: argumentRoundings, ValueRoundings: valueRoundings + additionRoundings,
		metric: metric, mode: int(metric), origin: make([]float64, width), scale: 1, norms: make([]float64, b.rows),
	}
	if b.fitsInt32() {
		s.metricRoutine, s.encoder, s.MetricRoundings = d.uint8Routine, "uint8", 1
		switch metric {
		case kernel.Manhattan:
			s.metricRoutine, s.mode = d.directRoutine, uint8ManhattanMode
			s.chunkColumns = s.chunkBytes
		case kernel.DotProduct:
			b.computeRowNorms(ctx, s)
			floats.Scale(s.Unit, s.norms)
		}
		return s, nil
	}

	if metric != kernel.DotProduct { // dot products are not translation invariant
		s.origin = backend.MedianOrigin(b.features.Matrix)
	}
	peaks := b.computeRowNorms(ctx, s)
	s.scale = metric.ScaleFactor(s.norms)
	s.Unit, s.Width = metric.UnitScale(b.features.Factor/s.scale), width
	crestFactors := computeCrestFactors(peaks, s.norms, width)
	floats.Scale(b.unit(metric), s.norms)

	if metric == kernel.SquaredEuclidean && width <= maxInt24Columns {
		int24 = new(*s)
		int24.metricRoutine, int24.encoder, int24.crestFactors, int24.QuantizationError = d.int24Routine, "int24", crestFactors, slices.Max(crestFactors)
	}
	// The roundings are a difference (twice, as it may be squared), the partial sum of a chunk, and the sum of the chunks.
	chunkColumns := int(d.directRoutine.chunkColumns)
	s.metricRoutine, s.encoder, s.QuantizationError, s.MetricRoundings = d.directRoutine, "float32", 1, float64(3+chunkColumns+ceilDiv(width, chunkColumns))
	return s, int24
}

// computeRowNorms sets s.norms, before scaling by the features' Factor, and returns each row's largest magnitude.
func (b *deviceBackend) computeRowNorms(ctx context.Context, s *screen) (peaks []float64) {
	peaks = make([]float64, b.rows)
	b.origin.write(s.origin)
	for page := range b.allPages(ctx) {
		b.launchOnPage(page, "compute_row_norms", gridForThreads(page.rows*warpSize), b.origin.addressOf(0),
			intArgument(int(s.metric)), b.squared.addressOf(0), b.matrix.addressOf(0))
		b.squared.read(s.norms[page.first:][:page.rows])
		b.matrix.read(peaks[page.first:][:page.rows])
	}
	return peaks
}

func computeCrestFactors(peaks, norms []float64, width int) []float64 {
	const margin = 1.01 // a row's peak is rounded to a little under 2²³
	crestFactors := make([]float64, len(peaks))
	for row, peak := range peaks {
		if peak > 0 {
			crestFactors[row] = margin * math.Sqrt(float64(width)) * min(1, peak/math.Sqrt(norms[row]))
		}
	}
	return crestFactors
}

// roundingModel returns the error model of one row.
//
// In units of float32 roundings, the int24 routine moves a row x with crest factor c by at most c|x|. The products that it omits,
// of digits up to 128, change x·y by at most 2cC|x||y|, where C is the highest crest factor, and float32 adds 8|x||y|. The norms
// add 2(|x|² + |y|²). As |y| ≤ |x| + r, 2|x||y| ≤ 3|x|² + r² and |x|² + |y|² ≤ 3|x|² + 2r². Of the last three roundings of r², two
// cover rows so small that they were encoded as zeros.
func (s *screen) roundingModel(k kernel.Kernel, row int) backend.RoundingModel {
	accuracy := s.ScreenAccuracy
	if s.crestFactors != nil {
		product := 2*s.crestFactors[row]*s.QuantizationError + 8
		accuracy.Cancellation, accuracy.MetricRoundings = 3*product+6, product+4+3
	}
	return accuracy.RoundingModel(k, s.norms[row])
}

// loadEncodedPage returns the slot of a page, with its rows encoded for the screen's routine.
func (b *deviceBackend) loadEncodedPage(s *screen, index, swapSlot int) *pageSlot {
	page, stride := b.loadPage(index, swapSlot), s.stride(b.features.Width)
	if page.encodedFor != s {
		page.codes.clear(b.pageRows * stride)
		page.metadata.clear(b.pageRows)
		b.origin.write(s.origin)
		b.launchOnPage(page, "encode_"+s.encoder, gridForThreads(page.rows*warpSize),
			b.origin.addressOf(0), floatArgument(s.scale), intArgument(int(s.metric)), page.codes.addressOf(0), intArgument(stride), page.metadata.addressOf(0))
		page.encodedFor = s
	}
	return page
}
