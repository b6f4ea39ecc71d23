package main

// emitAddWeighted writes a cpu.addWeightedFunc, whose column count must be a multiple of the lane count.
func emitAddWeighted(p precision) {
	parameters := []parameter{{"sums", "[]float64"}, {"absSums", "[]float64"}, {"values", "[]" + p.goType}, {"weights", "[]" + p.goType}}
	emitRoutine("addWeighted", p.goType, parameters, func() {
		const maxVectors = 8
		value, scratch, weights := newVector(), newVector(), allocateMany(2, newVector)
		totals := [][]vectorRegister{allocateMany(maxVectors, newVector), allocateMany(maxVectors, newVector)}
		destinations := []scalarRegister{loadSliceBase("sums"), loadSliceBase("absSums")}
		width, values := loadSliceLength("sums"), loadSliceBase("values")
		columns := moveToNewRegister(width)
		for _, vectors := range []int{maxVectors, 1} {
			emitLoop(columns, vectors*p.lanes(), func() {
				for i := range vectors {
					zero(totals[0][i])
					zero(totals[1][i])
				}
				row, nextWeight := moveToNewRegister(values), loadSliceBase("weights")
				emitLoop(loadSliceLength("weights"), 2, func() {
					p.broadcast(weights[0], nextWeight)
					p.broadcast(weights[1], nextWeight)
					for i := range vectors {
						load(value, row, i*vectorBytes)
						p.accumulate(totals[0][i], value, weights[0])
						p.accumulate(totals[1][i], value, weights[1])
					}
					emitLine("ADD %v<<%d, %v", width, p.sizeBits, row)
				})
				for d, destination := range destinations {
					for i, total := range totals[d][:vectors] {
						if p.size() == 8 {
							addToFloat64s(destination, i*vectorBytes, total, scratch)
							continue
						}
						for half, widen := range widenFloats {
							widen(value, total)
							addToFloat64s(destination, (2*i+half)*vectorBytes, value, scratch)
						}
					}
					advance(destination, 8*vectors*p.lanes())
				}
				advance(values, vectors*vectorBytes)
			})
		}
	})
}
