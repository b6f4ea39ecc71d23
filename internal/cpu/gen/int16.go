package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// int16Tile multiplies rows of int16 quantization blocks, each with its own scale; see cpu.int16TileRoutine.
func int16Tile(v vectorType) tileSpec {
	t := uint8PairTile(v)
	t.name, t.parameters, t.compute = "Int16", ", blockLengths []int, floor float32", (*tileEmitter).emitScaledBlocks
	if v.instructionSet == avx512 {
		t.step = func(row, columns, total, _ reg.Register) { build.VPDPWSSD(columns, row, total) }
	}
	return t
}

func (e *tileEmitter) emitScaledBlocks() {
	next := loadSliceBase("blockLengths")
	e.forEachBlock(loadSliceLength("blockLengths"), func(label string, remaining reg.Register) {
		steps := build.GP64()
		build.MOVQ(operand.Mem{Base: next}, steps)
		advance(next, 8)
		build.DECQ(remaining)
		e.accumulate(label, steps)
		e.forEachElement(func(rowScale, columnScales, total, _ reg.Register) {
			build.VCVTDQ2PS(total, total)
			e.out.mul(columnScales, total, total)
			e.out.mul(rowScale, total, total)
		})
		e.source.advance(e.rowSize)
	})
	e.forEachElement(func(rowNorm, columnNorms, total, scratch reg.Register) {
		e.out.add(rowNorm, columnNorms, scratch)
		e.out.add(scratch, total, total)
	})
	e.out.broadcastParameter("floor", e.scratch)
	e.forEachTotal(func(total reg.Register, _ operand.Mem) { e.out.maximum(e.scratch, total, total) })
	e.forEachTotal(store)
}
