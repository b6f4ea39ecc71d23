package cpu

import (
	"context"
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
)

const (
	sourcesPerStep   = 4 * stripRows // the terms that addWeighted sums in its own precision
	minTileColumns   = 64            // a step's metric values for this many rows stay in the L1 cache
	minTaskRows      = 256           // to amortize encoding the sources, which every task repeats
	maxTaskRows      = 2048
	maxTaskBytes     = 4 << 20 // of a task's encoded rows
	progressInterval = 1 << 22 // pairs between progress reports
)

// An addWeightedFunc multiplies a vector of weights by a matrix of values, which has a row for each weight. It adds the product to
// sums, and the product for the weights' absolute values to absSums. weights holds each weight followed by its absolute value.
type addWeightedFunc[T floatingPoint] func(sums, absSums []float64, values, weights []T)

// A weightedTerm is one kernel of a rectanglePass.
type weightedTerm[T floatingPoint] struct {
	backend.WeightedKernel
	weightScale float64          // a power of two, applied to the weights before they are rounded to T
	evaluate    func(values []T) // replaces metric values by kernel values; see applyStep for their count
}

// WeightedTotals are Σ w k and Σ |w| k for each row.
type WeightedTotals struct {
	Sums, AbsSums []float64
}

// A rectanglePass sums weighted kernel values of some rows against some sources.
//
// A task loads a chunk of the rows into a panel, and streams a segment of the sources past it, one block at a time. It encodes only
// those, so no buffer grows with the data. A row's sum depends on the segments, which follow from the query's shape, and not on the
// chunks, which follow from the thread count.
type rectanglePass[T floatingPoint] struct {
	distanceKernel[T]
	addWeighted   addWeightedFunc[T]
	terms         []weightedTerm[T]
	rows, sources backend.RowSet
}

// run returns the totals of each term. There must be a row and a source.
func (p rectanglePass[T]) run(ctx context.Context, progress func(float64)) ([]WeightedTotals, error) {
	rowCount, sourceCount := p.rows.Len(), p.sources.Len()
	segmentLength := p.segmentLength()
	segmentCount := divideRoundingUp(sourceCount, segmentLength)
	chunkLength := p.chunkLength(segmentCount)
	bySegment := make([][]WeightedTotals, segmentCount)
	for segment := range bySegment {
		for range p.terms {
			bySegment[segment] = append(bySegment[segment], WeightedTotals{make([]float64, rowCount), make([]float64, rowCount)})
		}
	}
	done := progressCounter{report: progress, total: rowCount * sourceCount}
	err := parallel.For(ctx, divideRoundingUp(rowCount, chunkLength)*segmentCount, func() func(int) {
		worker := p.newWorker(chunkLength)
		return func(task int) {
			firstRow, segment := task/segmentCount*chunkLength, task%segmentCount
			worker.loadRows(firstRow, min(firstRow+chunkLength, rowCount))
			worker.sumSegment(ctx, bySegment[segment], segment*segmentLength, min((segment+1)*segmentLength, sourceCount), &done)
		}
	})
	for _, segment := range bySegment[1:] {
		for i, totals := range segment {
			floats.Add(bySegment[0][i].Sums, totals.Sums)
			floats.Add(bySegment[0][i].AbsSums, totals.AbsSums)
		}
	}
	return bySegment[0], err
}

// segmentLength splits the sources only if there are too few rows to occupy all threads.
func (p rectanglePass[T]) segmentLength() int {
	const maxSegments, maxPartialSums, minSegmentLength = 64, 1 << 14, 10 * sourcesPerStep
	segmentCount := min(max(maxPartialSums/p.rows.Len(), 1), maxSegments)
	return max(roundUp(divideRoundingUp(p.sources.Len(), segmentCount), sourcesPerStep), minSegmentLength)
}

// chunkLength returns the rows per task: a multiple of groupWidth that gives each thread several tasks.
func (p rectanglePass[T]) chunkLength(segmentCount int) int {
	const tasksPerThread = 4
	if p.groupWidth == 1 {
		return 1 // a rowwise routine takes a panel of one column
	}
	rowCount := p.rows.Len()
	length := min(max(rowCount*segmentCount/(tasksPerThread*parallel.ThreadCount), minTaskRows), maxTaskRows, maxTaskBytes/p.rowBytes+1)
	return roundUp(divideRoundingUp(rowCount, divideRoundingUp(rowCount, length)), p.groupWidth)
}

// A rectangleWorker is one goroutine's state in a rectanglePass.
type rectangleWorker[T floatingPoint] struct {
	rectanglePass[T]
	panel                    panel[T]
	firstRow                 int   // the index in rows of the panel's first column
	panelRows                []int // the rows in the panel
	blockLength, tileColumns int
	metricValues, scratch    []T
	states                   []termState[T]
}

// A termState is a rectangleWorker's buffers for one term.
type termState[T floatingPoint] struct {
	weights        []T       // of the current block, in the layout of addWeightedFunc
	WeightedTotals           // of the current block
	compensations  []float64 // the rounding errors of adding the segment's earlier blocks
}

func (p rectanglePass[T]) newWorker(chunkLength int) *rectangleWorker[T] {
	w := &rectangleWorker[T]{
		rectanglePass: p, panel: p.newPanel(chunkLength), tileColumns: min(roundUp(minTileColumns, p.groupWidth), chunkLength),
		blockLength: min(roundUp(l2CacheBudget/2/p.rowBytes+1, sourcesPerStep), backend.BlockRows),
	}
	bufferLength := roundUp(sourcesPerStep*w.tileColumns, 2*applyStep)
	w.metricValues, w.scratch = newAlignedSlice[T](bufferLength), newAlignedSlice[T](bufferLength)
	for range p.terms {
		totals := WeightedTotals{newAlignedSlice[float64](chunkLength), newAlignedSlice[float64](chunkLength)}
		w.states = append(w.states, termState[T]{make([]T, 2*w.blockLength), totals, make([]float64, chunkLength)})
	}
	return w
}

// loadRows loads the rows at the indices from to to-1 into the panel, unless it holds them already.
func (w *rectangleWorker[T]) loadRows(from, to int) {
	if w.panelRows != nil && w.firstRow == from {
		return
	}
	w.firstRow, w.panelRows = from, w.panelRows[:0]
	for i := from; i < to; i++ {
		w.panelRows = append(w.panelRows, w.rows.At(i))
	}
	w.panel.load(w.panelRows)
}

// sumSegment sets the panel's rows of dst to their totals over the sources at the indices from to to-1.
func (w *rectangleWorker[T]) sumSegment(ctx context.Context, dst []WeightedTotals, from, to int, done *progressCounter) {
	for first, pairCount := from, 0; first < to && ctx.Err() == nil; first += w.blockLength {
		end := min(first+w.blockLength, to)
		w.sumBlock(first, end)
		for i, state := range w.states {
			state.flush(dst[i], w.firstRow, len(w.panelRows), 1/w.terms[i].weightScale)
		}
		if pairCount += (end - first) * len(w.panelRows); pairCount >= progressInterval || end == to {
			done.add(pairCount)
			pairCount = 0
		}
	}
	for i, state := range w.states {
		floats.Add(dst[i].Sums[w.firstRow:][:len(w.panelRows)], state.compensations[:len(w.panelRows)])
		clear(state.compensations)
	}
}

// sumBlock adds the sources at the indices from to to-1 to the states' totals. It computes each step's metric values once, and
// evaluates every kernel on them while they are in the L1 cache.
func (w *rectangleWorker[T]) sumBlock(from, to int) {
	w.panel.gather(w.sources.Slice(from, to))
	for i, term := range w.terms {
		weights := w.states[i].weights
		for j := range to - from {
			weight := term.Weight(from+j) * term.weightScale
			weights[2*j], weights[2*j+1] = T(weight), T(math.Abs(weight))
		}
	}
	for column := 0; column < len(w.panelRows); column += w.tileColumns {
		columnCount := min(w.tileColumns, roundUp(len(w.panelRows)-column, w.groupWidth))
		for first := 0; first < to-from; first += sourcesPerStep {
			count := min(sourcesPerStep, to-from-first)
			w.panel.computeGathered(w.metricValues, first, first+count, column, columnCount)
			for i := range w.terms {
				values, state := w.metricValues[:roundUp(count*columnCount, applyStep*8/sizeOf[T]())], &w.states[i]
				if i < len(w.terms)-1 {
					values = w.scratch[:copy(w.scratch, values)]
				}
				w.terms[i].evaluate(values)
				w.addWeighted(state.Sums[column:][:columnCount], state.AbsSums[column:][:columnCount], values, state.weights[2*first:][:2*count])
			}
		}
	}
}

// flush adds factor times the block's totals to count rows of dst, and zeroes them. It uses compensated summation, so that the
// error does not grow with the number of blocks.
func (s termState[T]) flush(dst WeightedTotals, firstRow, count int, factor float64) {
	sums := dst.Sums[firstRow:][:count]
	for i, previous := range sums {
		term := float64(factor * s.Sums[i])
		sums[i] = previous + term
		added := sums[i] - previous
		s.compensations[i] += (previous - (sums[i] - added)) + (term - added)
	}
	floats.AddScaled(dst.AbsSums[firstRow:][:count], factor, s.AbsSums[:count])
	clear(s.Sums)
	clear(s.AbsSums)
}
