package cpu

import (
	"context"
	"math"
	"slices"
	"sync"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
)

// SubsetSums implements backend.Backend. It converts each strip's kernel values to fixed point, so that their sums are exact.
func (b *Backend) SubsetSums(
	ctx context.Context, k kernel.Kernel, subsets backend.Subsets, tiles backend.TileRange, progress func(float64),
) (backend.SubsetSums, error) {
	p := &subsetPass{
		pairPass: b.newPairPass(b.selectScreen(ctx, []kernel.Kernel{k}, false)), subsetRoutines: b.instructionSet.subsets, subsets: subsets,
		sums:     backend.NewSubsetSums(subsets.Count, b.rowCount),
		evaluate: b.instructionSet.families[k.Family].evaluate, exact: b.metricKernels(k.Family.Metric()).exact, evaluateExactly: b.newEvaluator(k),
		hasLooseBound: make([]bool, roundUp(b.rowCount, backend.BlockRows)),
	}
	p.gamma, p.factor = p.ScaleGamma(k, p.norms)
	if k.Family.Metric() != kernel.DotProduct {
		for row := range b.rowCount {
			p.hasLooseBound[row] = p.roundingModel(k, row).Bound(k.Family, 1, 1) > backend.MaxSubsetValueError
		}
	}
	return p.sums, p.run(ctx, tiles, progress, func() func(panelTask) { return p.newWorker().runTask })
}

// A subsetPass is one call of EstimateSubsetSums.
type subsetPass struct {
	*pairPass
	subsetRoutines
	subsets     backend.Subsets
	sums        backend.SubsetSums
	withinMutex sync.Mutex // guards sums.Within

	evaluate func([]float32, float32)
	gamma    float32
	factor   float64

	// The screen's value of a pair is accurate enough if either row has a tight bound. Otherwise it is computed in float64.
	hasLooseBound   []bool
	exact           distanceKernel[float64]
	evaluateExactly func([]float64)
}

// A subsetWorker is one goroutine's state in a subsetPass. It appends a subset that contains every row, and then empty subsets up
// to a multiple of subsetGroupWidth.
type subsetWorker struct {
	*subsetPass
	strip        stripBuffer
	count, depth int // the padded subset count, and the bit-matrix words across the panel

	exactPanel  panel[float64] // lazily allocated
	exactValues []float64

	columnWords, rowWords, allColumnsMask []uint32
	integers, tables, lookupSums          []int32

	within, rowSums, rowFirstSums, columnSums, columnFirstSums []float64
}

func (p *subsetPass) newWorker() *subsetWorker {
	count, depth := roundUp(p.subsets.Count+1, p.subsetGroupWidth), p.columnCount/backend.RowsPerWord
	return &subsetWorker{
		subsetPass: p, strip: p.newStripBuffer(), count: count, depth: depth,
		columnWords: newAlignedSlice[uint32](depth * count), rowWords: newAlignedSlice[uint32](count), allColumnsMask: slices.Repeat([]uint32{1}, p.columnCount),
		integers: newAlignedSlice[int32](stripRows * p.columnCount), tables: newAlignedSlice[int32](stripRows * depth * p.tableLengthPerWord()),
		lookupSums: newAlignedSlice[int32](stripRows * count),
		within:     newAlignedSlice[float64](count), rowSums: newAlignedSlice[float64](backend.BlockRows),
		rowFirstSums: newAlignedSlice[float64](backend.BlockRows),
		columnSums:   newAlignedSlice[float64](p.columnCount), columnFirstSums: newAlignedSlice[float64](p.columnCount),
	}
}

func (w *subsetWorker) runTask(task panelTask) {
	w.strip.load(task.column)
	w.loadWords(task.column)
	hasLooseColumn := slices.Contains(w.hasLooseBound[task.column:][:w.columnCount], true)
	if hasLooseColumn {
		if w.exactPanel == nil {
			w.exactPanel, w.exactValues = w.exact.newPanel(w.columnCount), newAlignedSlice[float64](stripRows*w.columnCount)
		}
		w.exactPanel.load(w.strip.panelRows)
	}
	for block := task.from; block < task.to; block += backend.BlockRows {
		for row := block; row < min(block+backend.BlockRows, task.to); row += stripRows {
			w.evaluateStrip(row, hasLooseColumn && slices.Contains(w.hasLooseBound[row:][:stripRows], true))
			w.addStrip(row)
		}
		w.flush(w.sums.Rows, w.rowSums, block)
		w.flush(w.sums.First, w.rowFirstSums, block)
	}
	floats.Add(w.columnSums, w.columnFirstSums)
	w.flush(w.sums.Rows, w.columnSums, task.column)
	w.flush(w.sums.First, w.columnFirstSums, task.column)

	w.withinMutex.Lock()
	defer w.withinMutex.Unlock()
	floats.Add(w.sums.Within, w.within[:w.subsets.Count])
	clear(w.within)
}

// loadRowWords sets rowWords to the word of each subset that holds the given row.
func (w *subsetWorker) loadRowWords(row int) {
	count := w.subsets.Count
	copy(w.rowWords, w.subsets.Words[row/backend.RowsPerWord*count:][:count])
	w.rowWords[count] = math.MaxUint32
}

// loadWords lays out the words of the panel's rows for lookUp.
func (w *subsetWorker) loadWords(first int) {
	for word := range (len(w.strip.panelRows) + backend.RowsPerWord - 1) / backend.RowsPerWord {
		w.loadRowWords(first + word*backend.RowsPerWord)
		for subset := 0; subset < w.count; subset += w.subsetGroupWidth {
			copy(w.columnWords[subset*w.depth+word*w.subsetGroupWidth:], w.rowWords[subset:][:w.subsetGroupWidth])
		}
	}
}

func (w *subsetWorker) evaluateStrip(firstRow int, useFloat64 bool) {
	if useFloat64 {
		w.exactPanel.computeMetrics(w.exactValues, firstRow, min(firstRow+stripRows, w.rowCount))
		w.evaluateExactly(w.exactValues)
		for i, value := range w.exactValues {
			w.strip.values[i] = float32(value)
		}
	} else {
		w.strip.computeMetrics(firstRow)
		w.evaluate(w.strip.values, w.gamma)
	}
	w.strip.mask(firstRow, 0)
}

func (w *subsetWorker) addStrip(firstRow int) {
	// The integers stay below 2^fixedPointBits, so that the sum of a row of the widest panel fits an int32.
	const fixedPointBits, roundingMargin, minMagnitude = 23, 1 + 0x1p-23, 0x1p-100
	_, exponent := math.Frexp(max(float64(w.maxAbs(w.strip.values))*roundingMargin, minMagnitude))
	scale := math.Ldexp(1, fixedPointBits-exponent)
	quantum := w.factor / scale
	w.round(w.integers, w.strip.values, float32(scale))
	w.fill(w.tables, w.integers)
	w.lookUp(w.lookupSums, w.tables, w.columnWords, w.depth, w.count)

	for i := range min(stripRows, w.rowCount-firstRow) {
		row, lookupSums := firstRow+i, w.lookupSums[i*w.count:][:w.count]
		if row%backend.RowsPerWord == 0 {
			w.loadRowWords(row)
		}
		w.addMasked(w.within, lookupSums, w.rowWords, row%backend.RowsPerWord, quantum)
		w.rowFirstSums[row%backend.BlockRows] += quantum * float64(lookupSums[0])
		w.rowSums[row%backend.BlockRows] += quantum * float64(lookupSums[w.subsets.Count])
		columnSums := w.columnSums // excludes columnFirstSums until the task ends
		if w.subsets.Has(0, row) {
			columnSums = w.columnFirstSums
		}
		w.addMasked(columnSums, w.integers[i*w.columnCount:], w.allColumnsMask, 0, quantum)
	}
}
