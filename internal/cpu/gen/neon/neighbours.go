package main

// emitMarkBelow writes the routine that sets a bit for each distance below its column's threshold.
func emitMarkBelow() {
	emitRoutine("mark", "Below", []parameter{{"bits", "[]uint64"}, {"squared", "[]float32"}, {"thresholds", "[]float32"}}, func() {
		const wordBits, eachBit = 64, 0x8040201008040201
		masks, threshold, bitPositions := allocateMany(wordBits/float32s.lanes(), newVector), newVector(), newVector()
		newConstantPool().load(bitPositions, [2]uint64{eachBit, eachBit})
		halve := func(merge instruction, masks []vectorRegister) []vectorRegister {
			for i := range len(masks) / 2 {
				merge(masks[i], masks[2*i], masks[2*i+1])
			}
			return masks[:len(masks)/2]
		}

		bits, squared, remaining, row := loadSliceBase("bits"), loadSliceBase("squared"), loadSliceLength("squared"), newLabel("row")
		emitLabel(row)
		thresholds, columns := loadSliceBase("thresholds"), loadSliceLength("thresholds")
		emitLine("SUB %v, %v", columns, remaining)
		emitLoop(columns, wordBits, func() {
			for i, mask := range masks {
				load(mask, squared, i*vectorBytes)
				load(threshold, thresholds, i*vectorBytes)
				float32s.greater(mask, threshold, mask)
			}
			// Each comparison mask is narrowed to a byte, reduced to one bit of it, and added to its seven neighbours.
			bytes := halve(evenBytes, halve(evenBytes, masks))
			for _, mask := range bytes {
				and(mask, mask, bitPositions)
			}
			word := halve(addBytesPairwise, halve(addBytesPairwise, bytes))[0]
			addBytesPairwise(word, word, word)
			storeHalf(word, bits, 0)
			advance(bits, 8)
			advance(squared, len(masks)*vectorBytes)
			advance(thresholds, len(masks)*vectorBytes)
		})
		emitLine("CBNZ %v, %s", remaining, row)
	})
}
