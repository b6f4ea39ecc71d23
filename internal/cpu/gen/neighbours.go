package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

// emitMarkBelow writes the routine that sets a bit for each distance below its column's threshold.
func emitMarkBelow(v vectorType) {
	const lessThan = operand.U8(1)
	beginRoutine(v.instructionSet, "mark", "Below", "func(bits []uint64, squared, thresholds []float32)")
	distances := (&registerAllocator{set: v.instructionSet}).allocate()
	bits, squared, columns := loadSliceBase("bits"), loadSliceBase("squared"), loadSliceLength("thresholds")
	emitLoop("row", loadSliceLength("squared"), columns, func() {
		thresholds := loadSliceBase("thresholds")
		emitLoop("word", loadSliceLength("thresholds"), operand.U8(64), func() {
			for i := range 64 / v.lanes() {
				threshold, destination := operand.Mem{Base: thresholds, Disp: i * v.bytes}, operand.Mem{Base: bits, Disp: i * v.lanes() / 8}
				build.VMOVUPS(operand.Mem{Base: squared, Disp: i * v.bytes}, distances)
				if v.instructionSet == avx512 {
					mask := build.K()
					build.VCMPPS(lessThan, threshold, distances, mask)
					build.KMOVW(mask, destination)
				} else {
					mask := build.GP32()
					build.VCMPPS(lessThan, threshold, distances, distances)
					build.VMOVMSKPS(distances, mask)
					build.MOVB(mask.As8(), destination)
				}
			}
			advance(bits, 8)
			advance(squared, 64*v.size)
			advance(thresholds, 64*v.size)
		})
	})
	endRoutine()
}
