package cpu

import "github.com/mmdcritic/mmdcritic/internal/backend"

// A rowEncoding is the rows in the layout that a tileRoutine reads.
type rowEncoding[Row, Column element] struct {
	rows         []Row
	depth        int                         // elements in a row
	encodeColumn func(dst []Column, row int) // writes a row in the form of a panel column
	encodeRow    func(dst []Row, row int)    // computes a row on demand, if rows is nil
	prefetch     func(rows []int32)          // brings the input of encodeRow into the cache
}

// store returns the encoding with its rowCount rows computed in advance.
func (e rowEncoding[Row, Column]) store(rowCount int) rowEncoding[Row, Column] {
	e.rows = make([]Row, rowCount*e.depth)
	forEachBlock(rowCount, func(from, to int) {
		for row := from; row < to; row++ {
			e.encodeRow(e.rows[row*e.depth:][:e.depth], row)
		}
	})
	return e
}

// A panel holds some rows as its columns, and computes the metric between them and other rows. It is not safe for concurrent use.
type panel[Out floatingPoint] interface {
	// load sets the first columns to the given rows. The other columns are undefined.
	load(rows []int)
	// computeMetrics writes the metric between every column and rows from to to-1, rounded up to a full strip. The encoding must
	// store its rows.
	computeMetrics(out []Out, from, to int)
	// gather selects the rows for computeGathered.
	gather(rows backend.RowSet)
	// computeGathered is computeMetrics for the gathered rows at the indices from to to-1, and for a range of full groups of columns.
	computeGathered(out []Out, from, to, firstColumn, columnCount int)
}

// A distanceKernel pairs a rowEncoding with a tileRoutine, and erases their element types.
type distanceKernel[Out floatingPoint] struct {
	groupWidth int // a panel's width is a multiple of this
	rowBytes   int
	newPanel   func(columns int) panel[Out]
}

func newDistanceKernel[Row, Column element, Out floatingPoint](e rowEncoding[Row, Column], t tileRoutine[Row, Column, Out]) distanceKernel[Out] {
	// Tile routines read full strips, so the remaining rows are copied to a zero-padded strip.
	fullStripRows := len(e.rows) / (stripRows * e.depth) * stripRows
	tail := make([]Row, stripRows*e.depth)
	copy(tail, e.rows[fullStripRows*e.depth:])
	return distanceKernel[Out]{
		groupWidth: t.groupWidth,
		rowBytes:   e.depth * sizeOf[Row](),
		newPanel: func(columns int) panel[Out] {
			return &packedPanel[Row, Column, Out]{
				rowEncoding: e, tileRoutine: t, fullStripRows: fullStripRows, tail: tail, columnCount: columns,
				packed: newAlignedSlice[Column](columns * e.depth), columnBuffer: make([]Column, e.depth),
			}
		},
	}
}

type packedPanel[Row, Column element, Out floatingPoint] struct {
	rowEncoding[Row, Column]
	tileRoutine[Row, Column, Out]
	fullStripRows          int
	tail                   []Row
	columnCount            int
	packed, columnBuffer   []Column
	gathered, gatherBuffer []Row
}

func (p *packedPanel[Row, Column, Out]) load(rows []int) {
	for column, row := range rows {
		p.encodeColumn(p.columnBuffer, row)
		lane := column % p.groupWidth
		dst := p.packed[(column-lane)*p.depth+lane:]
		for i, value := range p.columnBuffer {
			dst[i*p.groupWidth] = value
		}
	}
}

func (p *packedPanel[Row, Column, Out]) computeMetrics(out []Out, from, to int) {
	end := min(roundUp(to, stripRows), p.fullStripRows)
	if from < end {
		p.run(out[:(end-from)*p.columnCount], p.rows[from*p.depth:end*p.depth], p.packed, p.depth, p.columnCount)
	}
	if to > p.fullStripRows {
		p.run(out[(p.fullStripRows-from)*p.columnCount:][:stripRows*p.columnCount], p.tail, p.packed, p.depth, p.columnCount)
	}
}

func (p *packedPanel[Row, Column, Out]) gather(rows backend.RowSet) {
	length := roundUp(rows.Len(), stripRows) * p.depth
	if rows.Indices == nil && rows.Start*p.depth+length <= len(p.rows) {
		p.gathered = p.rows[rows.Start*p.depth:][:length]
		return
	}
	p.gathered = ensureLength(&p.gatherBuffer, length)
	if p.rows == nil {
		p.prefetch(rows.Indices)
	}
	for i := range rows.Len() {
		if dst := p.gathered[i*p.depth:][:p.depth]; p.rows == nil {
			p.encodeRow(dst, rows.At(i))
		} else {
			copy(dst, p.rows[rows.At(i)*p.depth:])
		}
	}
}

func (p *packedPanel[Row, Column, Out]) computeGathered(out []Out, from, to, firstColumn, columnCount int) {
	count := roundUp(to-from, stripRows)
	p.run(out[:count*columnCount], p.gathered[from*p.depth:][:count*p.depth], p.packed[firstColumn*p.depth:][:columnCount*p.depth], p.depth, columnCount)
}

// plus returns the distance kernel that sums two, which cover different columns of the same rows.
func (k distanceKernel[Out]) plus(other distanceKernel[Out]) distanceKernel[Out] {
	return distanceKernel[Out]{k.groupWidth, k.rowBytes + other.rowBytes, func(columns int) panel[Out] {
		return &panelSum[Out]{first: k.newPanel(columns), second: other.newPanel(columns), columnCount: columns}
	}}
}

type panelSum[Out floatingPoint] struct {
	first, second panel[Out]
	columnCount   int
	scratch       []Out
}

func (p *panelSum[Out]) load(rows []int) {
	p.first.load(rows)
	p.second.load(rows)
}

func (p *panelSum[Out]) gather(rows backend.RowSet) {
	p.first.gather(rows)
	p.second.gather(rows)
}

func (p *panelSum[Out]) computeMetrics(out []Out, from, to int) {
	p.addParts(out[:roundUp(to-from, stripRows)*p.columnCount], func(part panel[Out], dst []Out) { part.computeMetrics(dst, from, to) })
}

func (p *panelSum[Out]) computeGathered(out []Out, from, to, firstColumn, columnCount int) {
	p.addParts(out[:roundUp(to-from, stripRows)*columnCount], func(part panel[Out], dst []Out) { part.computeGathered(dst, from, to, firstColumn, columnCount) })
}

// addParts sets out to the sum of what compute writes for each of the two panels.
func (p *panelSum[Out]) addParts(out []Out, compute func(part panel[Out], dst []Out)) {
	scratch := ensureLength(&p.scratch, len(out))
	compute(p.first, out)
	compute(p.second, scratch)
	for i, part := range scratch {
		out[i] += part
	}
}
