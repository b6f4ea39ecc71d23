package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The routines in this file put consecutive elements of one row in a vector. Memory bandwidth limits them, so the AVX-512
// instruction sets use the AVX2 versions too.

// A rowwiseSpec describes an exact tile routine with a groupWidth of 1, for a panel of exactly one column.
type rowwiseSpec struct {
	name, rowType, panelType string
	rowSize, panelSize       int   // of an element, in bytes
	counts                   []int // the numbers of elements that a step can take, descending to 1
	loadRow, loadColumn      func(count int, src operand.Mem, dst reg.Register)
	step                     func(row, column, total, scratch reg.Register)
	// reducePair returns an XMM register with the sums of the lanes of two totals, in float64.
	reducePair func(first, second, scratch reg.Register) reg.Register
}

func (s rowwiseSpec) emit() {
	beginRoutine(avx2, "rowwise", s.name, fmt.Sprintf("func(out []float64, rows []%s, panel []%s, depth, columns int)", s.rowType, s.panelType))
	registers := registerAllocator{set: avx2}
	row, column, scratch, totals := registers.allocate(), registers.allocate(), registers.allocate(), registers.allocateMany(stripRows)
	rows, rowStride, out := loadSliceBase("rows"), emitMultiply(loadIntParameter("depth"), s.rowSize), loadSliceBase("out")
	emitLoop("strip", loadSliceLength("rows"), emitMultiply(loadIntParameter("depth"), stripRows), func() {
		for _, total := range totals {
			zero(total)
		}
		source, panel, remaining, prefetch := newStripCursor(rows, rowStride), loadSliceBase("panel"), loadIntParameter("depth"), build.GP64()
		advanceStrip(rows, rowStride)
		build.LEAQ(operand.Mem{Base: rows, Disp: prefetchDistance}, prefetch)
		for _, count := range s.counts {
			emitWhileAtLeast(fmt.Sprint("elements", count), remaining, count, func() {
				s.loadColumn(count, operand.Mem{Base: panel}, column)
				for i, total := range totals {
					s.loadRow(count, source.row(i), row)
					s.step(row, column, total, scratch)
				}
				for offset := 0; offset < stripRows*count*s.rowSize; offset += 64 {
					build.PREFETCHT0(operand.Mem{Base: prefetch, Disp: offset})
				}
				advance(prefetch, stripRows*count*s.rowSize)
				source.advance(count * s.rowSize)
				advance(panel, count*s.panelSize)
			})
		}
		for i := 0; i < stripRows; i += 2 {
			store(s.reducePair(totals[i], totals[i+1], scratch), operand.Mem{Base: out, Disp: i * float64s.size})
		}
		advance(out, stripRows*float64s.size)
	})
	endRoutine()
}

// rowwiseTile computes the metric in float64, for rows stored in the precision of stored.
func (m floatMetric) rowwiseTile(suffix string, stored precision) rowwiseSpec {
	v := avx2.withPrecision(float64s)
	return rowwiseSpec{
		name: m.name + suffix, rowType: stored.goType, panelType: v.goType, rowSize: stored.size, panelSize: v.size, counts: []int{v.lanes(), 1},
		loadRow:    func(count int, src operand.Mem, dst reg.Register) { loadAsFloat64s(stored, count, src, dst) },
		loadColumn: func(count int, src operand.Mem, dst reg.Register) { loadAsFloat64s(float64s, count, src, dst) },
		step:       func(row, column, total, scratch reg.Register) { m.add(v, row, column, total, scratch) },
		reducePair: func(first, second, scratch reg.Register) reg.Register {
			build.VHADDPD(second, first, first)
			v.upperHalf(first, scratch)
			v.add(v.half(scratch), v.half(first), v.half(scratch))
			return v.half(scratch)
		},
	}
}

// uint8RowwiseTile computes squared distances between unpacked uint8 rows, in 32-bit integers.
func uint8RowwiseTile() rowwiseSpec {
	return rowwiseSpec{
		name: "SquaredL2Uint8", rowType: "uint8", panelType: "uint8", rowSize: 1, panelSize: 1, counts: []int{16, 4, 1},
		loadRow: loadAsInt16s, loadColumn: loadAsInt16s,
		step: func(row, column, total, scratch reg.Register) {
			build.VPSUBW(column, row, scratch)
			build.VPMADDWD(scratch, scratch, scratch)
			build.VPADDD(scratch, total, total)
		},
		reducePair: func(first, second, scratch reg.Register) reg.Register {
			build.VPHADDD(second, first, first)
			avx2.upperHalf(first, scratch)
			sums := avx2.half(scratch)
			build.VPADDD(avx2.half(first), sums, sums)
			build.VPHADDD(sums, sums, sums)
			build.VCVTDQ2PD(sums, sums)
			return sums
		},
	}
}

// loadAsInt16s widens 16, 4 or 1 bytes into the first lanes of an AVX2 register, and zeroes the others.
func loadAsInt16s(count int, src operand.Mem, dst reg.Register) {
	switch half := avx2.half(dst); count {
	case 1:
		zero(dst)
		build.VPINSRB(operand.U8(0), src, half, half)
	case 4:
		build.VMOVD(src, half)
		build.VPMOVZXBW(half, dst)
	default:
		build.VPMOVZXBW(src, dst)
	}
}

// loadAsFloat64s fills an AVX2 register, or if count is 1 sets its first lane and zeroes the others.
func loadAsFloat64s(stored precision, count int, src operand.Mem, dst reg.Register) {
	switch {
	case stored.size == 8 && count == 1:
		build.VMOVSD(src, avx2.half(dst))
	case stored.size == 8:
		build.VMOVUPS(src, dst)
	case count == 1:
		build.VMOVSS(src, avx2.half(dst))
		build.VCVTPS2PD(avx2.half(dst), dst)
	default:
		build.VCVTPS2PD(src, dst)
	}
}

// emitCentre writes a cpu.centreFunc of float32 values, with results in the given precision.
func emitCentre(suffix string, out precision) {
	v := avx2.withPrecision(float64s)
	beginRoutine(avx2, "centre", suffix, fmt.Sprintf("func(dst []%s, values []float32, origin []float64, scale float64)", out.goType))
	registers := registerAllocator{set: avx2}
	value, centre, scale := registers.allocate(), registers.allocate(), registers.allocate()
	v.broadcastParameter("scale", scale)
	dst, values, origin, remaining := loadSliceBase("dst"), loadSliceBase("values"), loadSliceBase("origin"), loadSliceLength("origin")
	for _, count := range []int{v.lanes(), 1} {
		emitWhileAtLeast(fmt.Sprint("elements", count), remaining, count, func() {
			loadAsFloat64s(float32s, count, operand.Mem{Base: values}, value)
			loadAsFloat64s(float64s, count, operand.Mem{Base: origin}, centre)
			v.sub(centre, value, value)
			v.mul(scale, value, value)
			result := value
			if out.size == 4 {
				result = v.narrow(value)
			}
			switch {
			case count > 1:
				store(result, operand.Mem{Base: dst})
			case out.size == 4:
				build.VMOVSS(result, operand.Mem{Base: dst})
			default:
				build.VMOVSD(v.half(result), operand.Mem{Base: dst})
			}
			advance(dst, count*out.size)
			advance(values, count*float32s.size)
			advance(origin, count*v.size)
		})
	}
	endRoutine()
}
