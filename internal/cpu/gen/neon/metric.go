package main

// A floatMetric is a metric that sums one term per element.
type floatMetric struct {
	name   string
	add    func(p precision, total, row, columns, scratch vectorRegister)
	byLane []instruction // the same for float32, where one instruction does it
}

var (
	squaredL2Metric = floatMetric{name: "SquaredL2", add: func(p precision, total, row, columns, scratch vectorRegister) {
		p.sub(scratch, row, columns)
		p.accumulate(total, scratch, scratch)
	}}
	l1Metric = floatMetric{name: "L1", add: func(p precision, total, row, columns, scratch vectorRegister) {
		p.absoluteDifference(scratch, row, columns)
		p.add(total, total, scratch)
	}}
	dotMetric = floatMetric{"Dot", func(p precision, total, row, columns, _ vectorRegister) { p.accumulate(total, row, columns) }, accumulateByLane}

	floatMetrics = []floatMetric{squaredL2Metric, l1Metric, dotMetric}
)

// tile computes the metric in the precision p, for rows stored in the precision stored.
func (m floatMetric) tile(suffix string, stored, p precision) tileSpec {
	return tileSpec{
		name: m.name + suffix, rowType: stored.goType, panelType: p.goType, stored: stored, lanes: p,
		step: func(r *tileEmitter, row vectorRegister, totals []vectorRegister) {
			m.add(p, totals[0], row, r.columns, r.scratch)
		},
		compute: func(r *tileEmitter) {
			r.accumulateFloats()
			r.storeTotals()
		},
	}
}

func (m floatMetric) screen() tileSpec {
	t := m.tile("", float32s, float32s)
	t.byLane = m.byLane
	return t
}

// expandedL2Tile computes squared distances as dot products of rows augmented with their norms. Cancellation can make one
// negative, so it clamps them to 0.
func expandedL2Tile() tileSpec {
	t := dotMetric.screen()
	t.name = "ExpandedL2"
	t.compute = func(r *tileEmitter) {
		r.accumulateFloats()
		zero(r.scratch)
		r.forEachTotal(func(total vectorRegister, offset int) {
			float32s.maximum(total, total, r.scratch)
			store(total, r.cursor, offset)
		})
	}
	return t
}

// The quad tiles multiply four unsigned bytes per lane, with and without the dot-product extension.
var (
	uint8QuadsUDOT = tileSpec{
		name: "Uint8QuadsUDOT", rowType: "uint32", panelType: "uint32", stored: float32s, lanes: float32s, maxVectors: 4,
		byLane: dotBytesByLane, compute: (*tileEmitter).emitUint8SquaredL2,
	}
	uint8Quads = tileSpec{
		name: "Uint8Quads", rowType: "uint32", panelType: "uint32", stored: float32s, lanes: float32s, maxVectors: 2, split: true,
		step: func(r *tileEmitter, row vectorRegister, totals []vectorRegister) {
			for half, total := range totals {
				multiplyBytes[half](r.scratch, row, r.columns)
				accumulateHalves(total, r.scratch)
			}
		},
		compute: (*tileEmitter).emitUint8SquaredL2,
	}
)

// emitUint8SquaredL2 computes integer dot products of all but the last element, which is a norm, and converts them to |x|² + |y|²
// - 2x·y. That is exact even if the terms overflow.
func (e *tileEmitter) emitUint8SquaredL2() {
	emitLine("SUB $1, %v, %v", e.depth, e.counter)
	e.accumulate()
	e.emitStep(func(_ *tileEmitter, rowNorm vectorRegister, totals []vectorRegister) {
		total, add := totals[0], float32s.addIntegers
		if e.split {
			addWordsPairwise(total, total, totals[1])
		}
		add(e.scratch, rowNorm, e.columns)
		add(total, total, total)
		subtractWords(total, e.scratch, total)
	})
	e.forEachTotal(func(total vectorRegister, offset int) {
		if e.out.size() == 4 {
			e.out.fromInteger(total, total)
			store(total, e.cursor, offset)
			return
		}
		for half, widen := range widenWords {
			widen(e.scratch, total)
			e.out.fromInteger(e.scratch, e.scratch)
			store(e.scratch, e.cursor, offset+half*vectorBytes)
		}
	})
}

// The L1 tiles sum the absolute differences of eight bytes per column, in two 32-bit integers.
var (
	uint8L1UDOT = tileSpec{
		name: "Uint8L1UDOT", rowType: "uint64", panelType: "uint64", stored: float64s, lanes: float64s, maxVectors: 2,
		step: func(r *tileEmitter, row vectorRegister, totals []vectorRegister) {
			byteDifferences(r.scratch, row, r.columns)
			dotBytes(totals[0], r.scratch, r.ones)
		},
		compute: func(r *tileEmitter) {
			r.ones = newVector()
			setOnes(r.ones)
			r.emitUint8L1()
		},
	}
	uint8L1 = tileSpec{
		name: "Uint8L1", rowType: "uint64", panelType: "uint64", stored: float64s, lanes: float64s, maxVectors: 4,
		step: func(r *tileEmitter, row vectorRegister, totals []vectorRegister) {
			byteDifferences(r.scratch, row, r.columns)
			bytesToHalves(r.scratch, r.scratch)
			accumulateHalves(totals[0], r.scratch)
		},
		compute: (*tileEmitter).emitUint8L1,
	}
)

func (e *tileEmitter) emitUint8L1() {
	emitLine("MOVD %v, %v", e.depth, e.counter)
	e.accumulate()
	e.forEachTotal(func(total vectorRegister, offset int) {
		wordsToLongs(total, total)
		if float64s.fromInteger(total, total); e.out.size() == 8 {
			store(total, e.cursor, offset)
		} else {
			narrowFloats(total, total)
			storeHalf(total, e.cursor, offset)
		}
	})
}
