package cpu

import (
	"context"
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
)

// A CellQuery asks for the nearest other rows of some rows, each within a few ranges of rows, called cells.
type CellQuery struct {
	Rows       []int // the search is fastest if consecutive ones probe the same cells
	Count      int   // neighbours for each of Rows; at least 1, and at most the other rows in its cells
	CellStarts []int // cell c is the rows from CellStarts[c] to CellStarts[c+1]-1
	// Probes holds an equal number of distinct cells for each of Rows, the most promising first. If it is nil, every row probes cell 0.
	Probes []int32
}

// A CellSearcher answers CellQueries with the accuracy of Backend.Neighbours. It is safe for concurrent use.
type CellSearcher struct {
	backend *Backend
	screen  screen
}

// NewCellSearcher encodes the back end's rows for searching.
func (b *Backend) NewCellSearcher() CellSearcher { return CellSearcher{b, b.newNeighbourScreen()} }

// Search returns the neighbours of q.Rows, in their order. It calls progress with the completed fraction, never concurrently.
func (s CellSearcher) Search(ctx context.Context, q CellQuery, progress func(float64)) (backend.Neighbours, error) {
	const probingTaskRows = 4096 // enough that the rows that probe one cell fill whole panels
	found := backend.Neighbours{Rows: make([]int32, len(q.Rows)*q.Count), Squared: make([]float64, len(q.Rows)*q.Count)}
	taskRows := probingTaskRows
	if q.Probes == nil {
		q.Probes, taskRows = make([]int32, len(q.Rows)), searchPanelColumns(s.screen)
	}
	done := progressCounter{report: progress, total: len(q.Rows)}
	return found, parallel.For(ctx, roundUp(len(q.Rows), taskRows)/taskRows, func() func(int) {
		w := cellWorker{neighbourSearch: s.backend.newNeighbourSearch(s.screen), query: q, buffers: newTopKBuffers(min(taskRows, len(q.Rows)), q.Count)}
		w.visitors = make([][]int, len(q.CellStarts)-1)
		return func(task int) {
			from, to := task*taskRows, min((task+1)*taskRows, len(q.Rows))
			if w.searchRows(ctx, from, to); ctx.Err() != nil {
				return
			}
			for i := range to - from {
				w.buffers[i].copyTo(found, from+i, s.screen.Unit)
			}
			done.add(to - from)
		}
	})
}

// A cellWorker is one goroutine's state in CellSearcher.Search. Its indexes are relative to the first row of its task.
type cellWorker struct {
	*neighbourSearch
	query    CellQuery
	buffers  []topKBuffer
	bounds   []float32 // the thresholds of the buffers
	visitors [][]int   // for each cell, the indexes that probe it
}

// searchRows fills the buffers for query.Rows[from:to].
func (w *cellWorker) searchRows(ctx context.Context, from, to int) {
	w.bounds = slices.Repeat([]float32{float32(math.Inf(1))}, to-from)
	for i := range w.bounds {
		w.buffers[i].candidates = w.buffers[i].candidates[:0]
	}
	// Each row's first probe sets a tight threshold for its others.
	probeCount := len(w.query.Probes) / len(w.query.Rows)
	for _, ranks := range [][2]int{{0, 1}, {1, probeCount}} {
		for i := range to - from {
			for _, cell := range w.query.Probes[(from+i)*probeCount:][ranks[0]:ranks[1]] {
				w.visitors[cell] = append(w.visitors[cell], i)
			}
		}
		for cell, visitors := range w.visitors {
			for indexes := range slices.Chunk(visitors, len(w.thresholds)) {
				if ctx.Err() != nil {
					return
				}
				w.scanCell(cell, w.query.Rows[from:to], indexes)
			}
			w.visitors[cell] = visitors[:0]
		}
	}
}

// scanCell compares a cell with the elements of rows at indexes, which fit one panel.
func (w *cellWorker) scanCell(cell int, rows, indexes []int) {
	w.panelRows, w.lists = w.panelRows[:0], w.lists[:0]
	for column := range w.thresholds {
		w.thresholds[column] = float32(math.Inf(-1)) // for unused panel columns
	}
	for column, i := range indexes {
		w.panelRows, w.lists, w.thresholds[column] = append(w.panelRows, rows[i]), append(w.lists, w.buffers[i]), w.bounds[i]
	}
	w.panel.load(w.panelRows)
	w.scan(w.query.CellStarts[cell], w.query.CellStarts[cell+1])
	for column, i := range indexes {
		w.buffers[i], w.bounds[i] = w.lists[column], w.thresholds[column]
	}
}
