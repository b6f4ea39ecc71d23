package cpu

import (
	"context"
	"sync"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
)

const (
	maxPanelColumns = 256 // a strip of this many metric values fits in the L1 cache
	stackHeight     = 32  // blocks per task, to amortize loading the panel
)

// A pairPass applies a screen to each pair in some tiles once, and accumulates sums by row.
type pairPass struct {
	screen
	rowCount, columnCount int          // the rows in the data, and the columns in a panel
	locks                 []sync.Mutex // one per block, guarding its sums
}

func (b *Backend) newPairPass(s screen) *pairPass {
	p := &pairPass{screen: s, rowCount: b.rowCount, columnCount: maxPanelColumns, locks: make([]sync.Mutex, backend.BlockCount(b.rowCount))}
	for p.columnCount > max(p.groupWidth, 64) && p.columnCount*p.rowBytes > l2CacheBudget {
		p.columnCount /= 2
	}
	return p
}

// A panelTask pairs rows from to to-1 with the panel of rows that starts at index column.
type panelTask struct {
	from, to, column int
}

// run distributes the tiles' tasks among the worker goroutines.
func (p *pairPass) run(ctx context.Context, tiles backend.TileRange, progress func(float64), newWorker func() func(panelTask)) error {
	var tasks []panelTask
	done := progressCounter{report: progress}
	for stack := range tiles.Stacks(stackHeight) {
		end := min(p.rowCount, (stack.Column+1)*backend.BlockRows)
		for column := stack.Column * backend.BlockRows; column < end; column += p.columnCount {
			task := panelTask{stack.From * backend.BlockRows, min(stack.To*backend.BlockRows, column+p.columnCount, p.rowCount), column}
			tasks, done.total = append(tasks, task), done.total+task.to-task.from
		}
	}
	return parallel.For(ctx, len(tasks), func() func(int) {
		runTask := newWorker()
		return func(i int) {
			runTask(tasks[i])
			done.add(tasks[i].to - tasks[i].from)
		}
	})
}

// flush adds partial, the sums of the rows that start at first, to shared, and zeroes it.
func (p *pairPass) flush(shared, partial []float64, first int) {
	lock := &p.locks[first/backend.BlockRows]
	lock.Lock()
	defer lock.Unlock()
	count := min(len(partial), p.rowCount-first)
	floats.Add(shared[first:][:count], partial[:count])
	clear(partial)
}

// A stripBuffer is one goroutine's panel in a pairPass, and the metric values of its current strip.
type stripBuffer struct {
	*pairPass
	panel     panel[float32]
	panelRows []int // the rows in the panel
	values    []float32
}

func (p *pairPass) newStripBuffer() stripBuffer {
	return stripBuffer{pairPass: p, panel: p.newPanel(p.columnCount), values: newAlignedSlice[float32](stripRows * p.columnCount)}
}

// load fills the panel with the rows that start at first.
func (s *stripBuffer) load(first int) {
	s.panelRows = fillIndexRange(s.panelRows, first, min(first+s.columnCount, s.rowCount))
	s.panel.load(s.panelRows)
}

func (s *stripBuffer) computeMetrics(firstRow int) {
	s.panel.computeMetrics(s.values, firstRow, min(firstRow+stripRows, s.rowCount))
}

// mask overwrites the values of the pairs that are not above the diagonal, and of the columns past the last row.
func (s *stripBuffer) mask(firstRow int, fillValue float32) {
	firstColumn := s.panelRows[0]
	if firstRow+stripRows <= firstColumn && len(s.panelRows) == s.columnCount {
		return
	}
	for i := range stripRows {
		values := s.values[i*s.columnCount:][:s.columnCount]
		for j := range min(firstRow+i-firstColumn+1, s.columnCount) {
			values[j] = fillValue
		}
		for j := len(s.panelRows); j < s.columnCount; j++ {
			values[j] = fillValue
		}
	}
}

// fillIndexRange returns the indices from to to-1, reusing the memory of dst.
func fillIndexRange(dst []int, from, to int) []int {
	dst = dst[:0]
	for row := from; row < to; row++ {
		dst = append(dst, row)
	}
	return dst
}
