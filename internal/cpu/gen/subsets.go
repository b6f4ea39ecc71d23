package main

import (
	"fmt"
	"math"
	"math/bits"
	"slices"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"github.com/mmdcritic/mmdcritic/internal/backend"
)

// emitSubsets writes the routines that cpu.subsetRoutines documents. A lookup table is one vector.
func emitSubsets(v vectorType) {
	emitFindMaxAbs(v)
	emitRound(v)
	emitFill(v)
	emitLookUp(v)
	emitAddMasked(v)
}

// tableBits returns the number of bits in a lane index.
func (v vectorType) tableBits() int { return bits.Len(uint(v.lanes() - 1)) }

func (v vectorType) tablesPerWord() int {
	return (backend.RowsPerWord + v.tableBits() - 1) / v.tableBits()
}

func emitFindMaxAbs(v vectorType) {
	beginRoutine(v.instructionSet, "find", "MaxAbs", "func(values []float32) float32")
	registers := registerAllocator{set: v.instructionSet}
	maxima, value := registers.allocateMany(stripRows), registers.allocate()
	for _, r := range maxima {
		zero(r)
	}
	values := loadSliceBase("values")
	emitLoop("vectors", loadSliceLength("values"), operand.U8(len(maxima)*v.lanes()), func() {
		for i, r := range maxima {
			build.VMOVUPS(operand.Mem{Base: values, Disp: i * v.bytes}, value)
			v.absolute(value)
			v.maximum(value, r, r)
		}
		advance(values, len(maxima)*v.bytes)
	})
	all := maxima[0]
	for _, r := range maxima[1:] {
		v.maximum(r, all, all)
	}
	for _, set := range slices.Compact([]instructionSet{v.instructionSet, avx2}) {
		set.upperHalf(all, value)
		all, value = set.half(all), set.half(value)
		v.maximum(value, all, all)
	}
	for _, swap := range []operand.U8{0b01_00_11_10, 0b10_11_00_01} {
		build.VPERMILPS(swap, all, value)
		v.maximum(value, all, all)
	}
	build.VZEROUPPER()
	build.Store(all, build.ReturnIndex(0))
	build.RET()
}

func emitRound(v vectorType) {
	beginRoutine(v.instructionSet, "round", "Values", "func(integers []int32, values []float32, scale float32)")
	registers := registerAllocator{set: v.instructionSet}
	scale, value := registers.allocate(), registers.allocate()
	v.broadcastParameter("scale", scale)
	integers, values := loadSliceBase("integers"), loadSliceBase("values")
	emitLoop("vector", loadSliceLength("values"), operand.U8(v.lanes()), func() {
		v.mul(operand.Mem{Base: values}, scale, value)
		build.VCVTPS2DQ(value, value)
		store(value, operand.Mem{Base: integers})
		advance(values, v.bytes)
		advance(integers, v.bytes)
	})
	endRoutine()
}

func emitFill(v vectorType) {
	beginRoutine(v.instructionSet, "fill", "Tables", "func(tables, integers []int32)")
	registers := registerAllocator{set: v.instructionSet}
	laneMasks, table, value := registers.allocateMany(v.tableBits()), registers.allocate(), registers.allocate()
	for bit, lanes := range laneMasks {
		build.VMOVUPS(v.laneConstant(fmt.Sprint("lanesWithBit", bit), func(lane int) uint32 { return uint32(lane>>bit&1) * math.MaxUint32 }), lanes)
	}
	tables, integers := loadSliceBase("tables"), loadSliceBase("integers")
	emitLoop("word", loadSliceLength("integers"), operand.U8(backend.RowsPerWord), func() {
		for column := range backend.RowsPerWord {
			bit := column % len(laneMasks)
			build.VPBROADCASTD(operand.Mem{Base: integers, Disp: 4 * column}, value)
			if bit == 0 {
				build.VANDPS(laneMasks[bit], value, table)
			} else {
				build.VANDPS(laneMasks[bit], value, value)
				build.VPADDD(value, table, table)
			}
			if bit == len(laneMasks)-1 || column == backend.RowsPerWord-1 {
				store(table, operand.Mem{Base: tables, Disp: column / len(laneMasks) * v.bytes})
			}
		}
		advance(integers, 4*backend.RowsPerWord)
		advance(tables, v.tablesPerWord()*v.bytes)
	})
	endRoutine()
}

func emitLookUp(v vectorType) {
	beginRoutine(v.instructionSet, "look", "Up", "func(out, tables []int32, words []uint32, depth, subsets int)")
	registers := registerAllocator{set: v.instructionSet}
	indices, table, selected := registers.allocateMany(v.panelVectors), registers.allocate(), registers.allocate()
	var totals [stripRows][]reg.Register
	for row := range totals {
		totals[row] = registers.allocateMany(v.panelVectors)
	}

	words, tableStride := loadSliceBase("words"), emitMultiply(loadIntParameter("depth"), v.tablesPerWord()*v.bytes)
	out := newStripCursor(loadSliceBase("out"), emitMultiply(loadIntParameter("subsets"), 4))
	emitLoop("group", loadIntParameter("subsets"), operand.U8(v.panelVectors*v.lanes()), func() {
		for _, total := range slices.Concat(totals[:]...) {
			zero(total)
		}
		tables := newStripCursor(loadSliceBase("tables"), tableStride)
		emitLoop("word", loadIntParameter("depth"), operand.U8(1), func() {
			for t := range v.tablesPerWord() {
				for i, index := range indices {
					if t == 0 {
						build.VMOVUPS(operand.Mem{Base: words, Disp: i * v.bytes}, index)
					} else {
						build.VPSRLD(operand.U8(v.tableBits()), index, index)
					}
				}
				for row := range totals {
					build.VMOVUPS(tables.row(row).Offset(t*v.bytes), table)
					for i, total := range totals[row] {
						build.VPERMD(table, indices[i], selected)
						build.VPADDD(selected, total, total)
					}
				}
			}
			advance(words, v.panelVectors*v.bytes)
			tables.advance(v.tablesPerWord() * v.bytes)
		})
		for row := range totals {
			for i, total := range totals[row] {
				store(total, out.row(row).Offset(i*v.bytes))
			}
		}
		out.advance(v.panelVectors * v.bytes)
	})
	endRoutine()
}

func emitAddMasked(v vectorType) {
	beginRoutine(v.instructionSet, "add", "Masked", "func(sums []float64, integers []int32, words []uint32, bit int, quantum float64)")
	registers := registerAllocator{set: v.instructionSet}
	quantum, signShift, selected, scratch := registers.allocate(), registers.allocate(), registers.allocate(), registers.allocate()
	wide, shift := v.withPrecision(float64s), build.GP64()
	wide.broadcastParameter("quantum", quantum)
	build.MOVQ(operand.U32(backend.RowsPerWord-1), shift)
	build.SUBQ(loadIntParameter("bit"), shift)
	build.VMOVQ(shift, resize(signShift, reg.S128))
	build.VPBROADCASTD(resize(signShift, reg.S128), signShift)

	sums, integers, words := loadSliceBase("sums"), loadSliceBase("integers"), loadSliceBase("words")
	emitLoop("vector", loadSliceLength("sums"), operand.U8(v.lanes()), func() {
		build.VMOVUPS(operand.Mem{Base: words}, selected)
		build.VPSLLVD(signShift, selected, selected)
		build.VPSRAD(operand.U8(backend.RowsPerWord-1), selected, selected)
		build.VANDPS(operand.Mem{Base: integers}, selected, selected)
		v.widen(build.VCVTDQ2PD, selected, scratch, func(values reg.Register, offset int) {
			wide.horner(operand.Mem{Base: sums, Disp: offset}, quantum, values)
			store(values, operand.Mem{Base: sums, Disp: offset})
		})
		advance(words, v.bytes)
		advance(integers, v.bytes)
		advance(sums, 2*v.bytes)
	})
	endRoutine()
}
