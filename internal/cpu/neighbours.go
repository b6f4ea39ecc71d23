package cpu

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
)

// Neighbours implements backend.Backend. A task compares every row with one panel, in order, so no result depends on the thread
// count. It uses differences, since the dot-product form has cancellation error exactly for close rows.
func (b *Backend) Neighbours(ctx context.Context, count int, progress func(float64)) (backend.Neighbours, error) {
	found := backend.Neighbours{Rows: make([]int32, b.rowCount*count), Squared: make([]float64, b.rowCount*count)}
	if count == 0 {
		progress(1)
		return found, ctx.Err()
	}
	s := b.newNeighbourScreen()
	columns := searchPanelColumns(s)
	done := progressCounter{report: progress, total: roundUp(b.rowCount, columns) / columns}
	return found, parallel.For(ctx, done.total, func() func(int) {
		n := b.newNeighbourSearch(s)
		n.lists = newTopKBuffers(columns, count)
		return func(task int) {
			n.search(task*columns, min((task+1)*columns, b.rowCount))
			for i, row := range n.panelRows {
				n.lists[i].copyTo(found, row, s.Unit)
			}
			done.add(1)
		}
	})
}

func (b *Backend) newNeighbourScreen() screen {
	return b.newScreen(b.metricKernels(kernel.SquaredEuclidean), func(m normalizedMatrix) screen {
		return b.newFloat32Screen(m, kernel.SquaredEuclidean, func(screen) bool { return false })
	})
}

func searchPanelColumns(s screen) int { return roundUp(64, s.groupWidth) }

// newNeighbourSearch returns a search without lists.
func (b *Backend) newNeighbourSearch(s screen) *neighbourSearch {
	columns := searchPanelColumns(s)
	return &neighbourSearch{
		markBelow: b.instructionSet.markBelow, rowCount: b.rowCount, panel: s.newPanel(columns), thresholds: newAlignedSlice[float32](columns),
		squared: newAlignedSlice[float32](searchBatchRows * columns), bitmap: make([]uint64, searchBatchRows*columns/64),
	}
}

// searchBatchRows is the number of rows compared against the same thresholds.
const searchBatchRows = 8 * stripRows

// A neighbourSearch is one goroutine's state in Neighbours.
type neighbourSearch struct {
	markBelow  func(bits []uint64, squared, thresholds []float32)
	rowCount   int
	panel      panel[float32]
	panelRows  []int // the rows in the panel
	lists      []topKBuffer
	thresholds []float32 // for each panel row, the squared distance that a later row must be below to be a neighbour
	squared    []float32
	bitmap     []uint64
}

// search fills the candidate lists of rows from to to-1.
func (n *neighbourSearch) search(from, to int) {
	n.panelRows = fillIndexRange(n.panelRows, from, to)
	n.panel.load(n.panelRows)
	for i := range n.thresholds {
		n.thresholds[i] = float32(math.Inf(-1)) // for unused panel columns
	}
	for i := range n.panelRows {
		n.lists[i].candidates, n.thresholds[i] = n.lists[i].candidates[:0], float32(math.Inf(1))
	}

	// In sorted data each row would be nearer than the last, and enter every list. So rows with nearby indices set the thresholds
	// first.
	window := n.lists[0].count
	n.scan(max(0, from-window)/stripRows*stripRows, min(to+window, n.rowCount))
	for i := range n.panelRows {
		n.thresholds[i] = math.Nextafter32(n.lists[i].truncate(), math.MaxFloat32)
		n.lists[i].candidates = n.lists[i].candidates[:0]
	}
	n.scan(0, n.rowCount)
}

// scan adds the rows from to to-1 that are below the thresholds to the lists.
func (n *neighbourSearch) scan(from, to int) {
	columns := len(n.thresholds)
	for first := from / stripRows * stripRows; first < to; first += searchBatchRows {
		count := min(searchBatchRows, to-first)
		squared, bitmap := n.squared[:count*columns], n.bitmap[:count*columns/64]
		n.panel.computeMetrics(n.squared, first, first+count)
		n.markBelow(bitmap, squared, n.thresholds)
		for word, setBits := range bitmap {
			if setBits == 0 {
				continue
			}
			row, firstColumn := first+word*64/columns, word*64%columns
			if row < from {
				continue
			}
			for ; setBits != 0; setBits &= setBits - 1 {
				bit := bits.TrailingZeros64(setBits)
				column := firstColumn + bit
				if list := &n.lists[column]; row != n.panelRows[column] && list.add(newCandidate(squared[word*64+bit], row)) {
					n.thresholds[column] = list.truncate()
				}
			}
		}
	}
}

// A neighbourCandidate packs a squared distance and a row index into one integer, which orders by both.
type neighbourCandidate uint64

func newCandidate(squared float32, row int) neighbourCandidate {
	return neighbourCandidate(math.Float32bits(squared))<<32 | neighbourCandidate(row)
}

func (c neighbourCandidate) squared() float32 { return math.Float32frombits(uint32(c >> 32)) }
func (c neighbourCandidate) row() int32       { return int32(c) }

// A topKBuffer holds a superset of the count lowest candidates so far. Truncating it periodically is faster than a heap.
type topKBuffer struct {
	count      int
	candidates []neighbourCandidate
}

func newTopKBuffers(bufferCount, count int) []topKBuffer {
	buffers := make([]topKBuffer, bufferCount)
	for i := range buffers {
		buffers[i] = topKBuffer{count, make([]neighbourCandidate, 0, 2*count+8)}
	}
	return buffers
}

// add reports whether the buffer is full, and so must be truncated.
func (t *topKBuffer) add(c neighbourCandidate) (full bool) {
	t.candidates = append(t.candidates, c)
	return len(t.candidates) == cap(t.candidates)
}

// truncate keeps the count lowest candidates, by quickselect, and returns the largest of their squared distances.
func (t *topKBuffer) truncate() float32 {
	for part, rank := t.candidates, t.count-1; len(part) > 1; {
		switch pivot := partition(part); {
		case rank < pivot:
			part = part[:pivot]
		case rank > pivot:
			part, rank = part[pivot+1:], rank-pivot-1
		case rank == pivot:
			part = nil
		}
	}
	t.candidates = t.candidates[:t.count]
	return t.candidates[t.count-1].squared()
}

// partition partitions the candidates around the middle one, and returns the pivot's index. Its loop is branch-free, since a
// branch would be mispredicted half the time.
func partition(part []neighbourCandidate) (lower int) {
	last := len(part) - 1
	pivot := part[last/2]
	part[last/2] = part[last]
	for i, c := range part[:last] {
		part[i], part[lower] = part[lower], c
		_, isLower := bits.Sub64(uint64(c), uint64(pivot), 0)
		lower += int(isLower)
	}
	part[last], part[lower] = part[lower], pivot
	return lower
}

// copyTo stores the count lowest candidates in order as the list at index in dst, with their squared distances times unit.
func (t *topKBuffer) copyTo(dst backend.Neighbours, index int, unit float64) {
	t.truncate()
	slices.Sort(t.candidates)
	for rank, c := range t.candidates {
		dst.Rows[index*t.count+rank], dst.Squared[index*t.count+rank] = c.row(), unit*float64(c.squared())
	}
}
