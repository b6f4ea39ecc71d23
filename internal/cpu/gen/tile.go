package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"github.com/mmdcritic/mmdcritic/internal/cpu/gen/spec"
)

const summationBlock = spec.SummationBlock

// A tileSpec describes how to compute a metric between strips of rows and a panel; see cpu.tileRoutine for the layout. Each step
// broadcasts one element of a row, and combines it with that element of many columns.
type tileSpec struct {
	name               string
	rowType, panelType string
	parameters         string     // appended to the parameters that every tile routine has
	rowSize            int        // of an element, in bytes
	lanes              vectorType // of the panel and the totals
	broadcast          func(element operand.Mem, dst reg.Register)
	step               func(row, columns, total, scratch reg.Register)
	compute            func(*tileEmitter) // emits the steps for one strip and one group of columns, and stores the results
}

// A tileEmitter holds the registers of the tile routine that is being generated.
type tileEmitter struct {
	tileSpec
	out          vectorType
	totals       [stripRows][]reg.Register
	columns      []reg.Register
	row, scratch reg.Register
	source, dest stripCursor
	panel        reg.Register
	prefetch     reg.Register // the prefetch address in the next strip; nil where arithmetic hides the memory latency
}

func (t tileSpec) emit(verb string, vectors int, out vectorType) {
	beginRoutine(t.lanes.instructionSet, verb, t.name,
		fmt.Sprintf("func(out []%s, rows []%s, panel []%s, depth, columns int%s)", out.goType, t.rowType, t.panelType, t.parameters))
	registers := registerAllocator{set: t.lanes.instructionSet}
	r := tileEmitter{tileSpec: t, out: out, columns: registers.allocateMany(vectors), row: registers.allocate(), scratch: registers.allocate()}
	for i := range r.totals {
		r.totals[i] = registers.allocateMany(vectors)
	}

	group := vectors * t.lanes.lanes()
	rows, rowStride := loadSliceBase("rows"), emitMultiply(loadIntParameter("depth"), t.rowSize)
	results, resultStride := loadSliceBase("out"), emitMultiply(loadIntParameter("columns"), out.size)
	remaining, stripLength := build.AllocLocal(8), emitMultiply(loadIntParameter("depth"), stripRows)
	build.MOVQ(loadSliceLength("rows"), remaining)
	emitLoop("strip", remaining, stripLength, func() {
		r.panel, r.dest = loadSliceBase("panel"), newStripCursor(results, resultStride)
		emitLoop("group", loadIntParameter("columns"), operand.U32(group), func() {
			r.source = newStripCursor(rows, rowStride)
			if vectors == 1 {
				r.prefetch = build.GP64()
				build.LEAQ(operand.Mem{Base: rows, Disp: prefetchDistance}, r.prefetch)
				advanceStrip(r.prefetch, rowStride)
			}
			r.compute(&r)
			r.dest.advance(group * out.size)
		})
		advanceStrip(rows, rowStride)
		advanceStrip(results, resultStride)
	})
	endRoutine()
}

// prefetchDistance is the prefetch offset, in bytes, from the start of the next strip.
const prefetchDistance = 2048

// accumulateFloats sets the totals to the sum of all steps.
func (e *tileEmitter) accumulateFloats() {
	if e.out.size == 8 {
		e.accumulate("step", loadIntParameter("depth"))
	} else {
		e.accumulateInBlocks(loadIntParameter("depth"))
	}
}

func (e *tileEmitter) accumulate(label string, steps reg.Register) {
	e.forEachTotal(func(total reg.Register, _ operand.Mem) { zero(total) })
	emitLoop(label, steps, operand.U8(1), func() {
		e.forEachElement(e.step)
		e.source.advance(e.rowSize)
		if e.prefetch != nil {
			build.PREFETCHT0(operand.Mem{Base: e.prefetch})
			advance(e.prefetch, stripRows*e.rowSize)
		}
	})
}

func (e *tileEmitter) accumulateInBlocks(depth reg.Register) {
	e.forEachBlock(depth, func(label string, remaining reg.Register) {
		steps := build.GP64()
		build.MOVQ(operand.U32(summationBlock), steps)
		build.CMPQ(remaining, operand.U8(summationBlock+2))
		build.CMOVQLE(remaining, steps)
		build.SUBQ(steps, remaining)
		e.accumulate(label, steps)
	})
}

// forEachBlock sums the totals that emitBlock computes, until emitBlock has reduced remaining to 0.
func (e *tileEmitter) forEachBlock(remaining reg.Register, emitBlock func(label string, remaining reg.Register)) {
	emitBlock("first", remaining)
	build.Label("block")
	build.TESTQ(remaining, remaining)
	build.JZ(operand.LabelRef("done"))
	e.forEachTotal(store)
	emitBlock("step", remaining)
	e.forEachTotal(func(total reg.Register, result operand.Mem) { e.out.add(result, total, total) })
	build.JMP(operand.LabelRef("block"))
	build.Label("done")
}

// forEachElement combines the current element of every row with the panel's next vectors.
func (e *tileEmitter) forEachElement(combine func(row, columns, total, scratch reg.Register)) {
	for i, columns := range e.columns {
		build.VMOVUPS(operand.Mem{Base: e.panel, Disp: i * e.lanes.bytes}, columns)
	}
	advance(e.panel, len(e.columns)*e.lanes.bytes)
	for row, totals := range e.totals {
		e.broadcast(e.source.row(row), e.row)
		for i, total := range totals {
			combine(e.row, e.columns[i], total, e.scratch)
		}
	}
}

func (e *tileEmitter) forEachTotal(visit func(total reg.Register, result operand.Mem)) {
	for row, totals := range e.totals {
		for i, total := range totals {
			visit(total, e.dest.row(row).Offset(i*e.lanes.lanes()*e.out.size))
		}
	}
}

func store(src reg.Register, dst operand.Mem) { build.VMOVUPS(src, dst) }
