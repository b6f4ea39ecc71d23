package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"github.com/mmdcritic/mmdcritic/internal/cpu/gen/spec"
)

// emitSum writes the routine that adds a strip's kernel values to the sums of its rows and of its columns.
func emitSum(v vectorType, name string, f spec.Formula) {
	beginRoutine(v.instructionSet, "sum", name, "func(rowSums, columnSums []float64, metricValues []float32, gamma float32)")
	registers := registerAllocator{set: v.instructionSet}
	rowTotals := registers.allocateMany(stripRows) // first, since horizontal adds reach only the low 16 registers
	e := newFormulaEmitter(v, f, &registers)
	columnTotal := registers.allocate()
	for _, total := range rowTotals {
		zero(total)
	}

	columns, columnSums := loadSliceLength("columnSums"), loadSliceBase("columnSums")
	strip := newStripCursor(loadSliceBase("metricValues"), emitMultiply(columns, v.size))
	emitLoop("vector", columns, operand.U8(v.lanes()), func() {
		for first := 0; first < stripRows; first += v.interleave {
			e.evaluate(func(i int) operand.Mem { return strip.row(first + i) })
			for i, k := range e.k {
				v.add(k, rowTotals[first+i], rowTotals[first+i])
				if first+i == 0 {
					build.VMOVAPS(k, columnTotal)
				} else {
					v.add(k, columnTotal, columnTotal)
				}
			}
		}
		v.addToFloat64s(columnTotal, e.constant, operand.Mem{Base: columnSums})
		strip.advance(v.bytes)
		advance(columnSums, 2*v.bytes)
	})

	rowSums := loadSliceBase("rowSums")
	for row := 0; row < stripRows; row += 2 {
		pair := sumLanes(v, rowTotals[row], rowTotals[row+1], e.constant)
		sums := operand.Mem{Base: rowSums, Disp: 8 * row}
		build.VCVTPS2PD(pair, pair)
		build.VADDPD(sums, pair, pair)
		store(pair, sums)
	}
	endRoutine()
}

// sumLanes returns a register whose first two float32 lanes are the horizontal sums of a and of b. It clobbers both.
func sumLanes(v vectorType, a, b, scratch reg.Register) reg.Register {
	halve := func(set instructionSet, r reg.Register) reg.Register {
		set.upperHalf(r, scratch)
		v.add(set.half(scratch), set.half(r), set.half(r))
		return set.half(r)
	}
	if v.instructionSet == avx512 {
		a, b = halve(avx512, a), halve(avx512, b)
	}
	build.VHADDPS(b, a, a)
	a = halve(avx2, a)
	build.VHADDPS(a, a, a)
	return a
}

// emitApply writes the routine that replaces metric values by kernel values.
func emitApply(v vectorType, verb, name string, f spec.Formula) {
	beginRoutine(v.instructionSet, verb, name, fmt.Sprintf("func(values []%[1]s, gamma %[1]s)", v.goType))
	e := newFormulaEmitter(v, f, &registerAllocator{set: v.instructionSet})
	values := loadSliceBase("values")
	addressOf := func(i int) operand.Mem { return operand.Mem{Base: values, Disp: i * v.bytes} }
	emitLoop("vectors", loadSliceLength("values"), operand.U8(v.interleave*v.lanes()), func() {
		e.evaluate(addressOf)
		for i, k := range e.k {
			store(k, addressOf(i))
		}
		advance(values, v.interleave*v.bytes)
	})
	endRoutine()
}
