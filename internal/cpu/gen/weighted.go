package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// emitAddWeighted writes a cpu.addWeightedFunc, whose column count must be a multiple of the lane count.
func emitAddWeighted(v vectorType) {
	beginRoutine(v.instructionSet, "addWeighted", v.goType, fmt.Sprintf("func(sums, absSums []float64, values, weights []%s)", v.goType))
	const maxVectors = 4
	registers := registerAllocator{set: v.instructionSet}
	value, weights := registers.allocate(), registers.allocateMany(2)
	totals := [][]reg.Register{registers.allocateMany(maxVectors), registers.allocateMany(maxVectors)}
	destinations := []reg.Register{loadSliceBase("sums"), loadSliceBase("absSums")}
	columns, values := loadSliceLength("sums"), loadSliceBase("values")
	stride := emitMultiply(columns, v.size)
	for _, vectors := range []int{maxVectors, 1} {
		emitWhileAtLeast(fmt.Sprint("vectors", vectors), columns, vectors*v.lanes(), func() {
			for i := range vectors {
				zero(totals[0][i])
				zero(totals[1][i])
			}
			row, nextWeight := build.GP64(), loadSliceBase("weights")
			build.MOVQ(values, row)
			emitLoop(fmt.Sprint("source", vectors), loadSliceLength("weights"), operand.U8(2), func() {
				for i, weight := range weights {
					v.broadcast(operand.Mem{Base: nextWeight, Disp: i * v.size}, weight)
				}
				for i := range vectors {
					build.VMOVUPS(operand.Mem{Base: row, Disp: i * v.bytes}, value)
					v.accumulate(value, weights[0], totals[0][i])
					v.accumulate(value, weights[1], totals[1][i])
				}
				build.ADDQ(stride, row)
				advance(nextWeight, 2*v.size)
			})
			for d, destination := range destinations {
				for i, total := range totals[d][:vectors] {
					v.addToFloat64s(total, value, operand.Mem{Base: destination, Disp: 8 * i * v.lanes()})
				}
				advance(destination, 8*vectors*v.lanes())
			}
			advance(values, vectors*v.bytes)
		})
	}
	endRoutine()
}

// addToFloat64s adds the lanes of src to the float64 values in memory. It clobbers src.
func (v vectorType) addToFloat64s(src, scratch reg.Register, sums operand.Mem) {
	add := func(wide reg.Register, offset int) {
		build.VADDPD(sums.Offset(offset), wide, wide)
		store(wide, sums.Offset(offset))
	}
	if v.size == 8 {
		add(src, 0)
	} else {
		v.widen(build.VCVTPS2PD, src, scratch, add)
	}
}
