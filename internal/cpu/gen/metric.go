package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A floatMetric is a metric that sums one term per element.
type floatMetric struct {
	name string
	add  func(v vectorType, row, columns, total, scratch reg.Register)
}

var (
	squaredL2Metric = floatMetric{"SquaredL2", func(v vectorType, row, columns, total, scratch reg.Register) {
		v.sub(columns, row, scratch)
		v.accumulate(scratch, scratch, total)
	}}
	l1Metric = floatMetric{"L1", func(v vectorType, row, columns, total, scratch reg.Register) {
		v.sub(columns, row, scratch)
		v.absolute(scratch)
		v.add(scratch, total, total)
	}}
	dotMetric = floatMetric{"Dot", func(v vectorType, row, columns, total, _ reg.Register) { v.accumulate(columns, row, total) }}

	floatMetrics = []floatMetric{squaredL2Metric, l1Metric, dotMetric}
)

// tile computes the metric in the precision of v, for rows stored in the precision of stored.
func (m floatMetric) tile(suffix string, stored, v vectorType) tileSpec {
	return tileSpec{
		name: m.name + suffix, rowType: stored.goType, panelType: v.goType, rowSize: stored.size, lanes: v,
		broadcast: func(element operand.Mem, dst reg.Register) {
			switch {
			case stored.size == v.size:
				v.broadcast(element, dst)
			case v.instructionSet == avx512:
				build.VCVTPS2PD_BCST(element, dst)
			case v.instructionSet == avx2:
				stored.broadcast(element, v.half(dst))
				build.VCVTPS2PD(v.half(dst), dst)
			}
		},
		step: func(row, columns, total, scratch reg.Register) { m.add(v, row, columns, total, scratch) },
		compute: func(r *tileEmitter) {
			r.accumulateFloats()
			r.forEachTotal(store)
		},
	}
}

// expandedL2Tile computes squared distances as dot products of rows augmented with their norms. Cancellation can make one
// negative, so it clamps them to 0.
func expandedL2Tile(v vectorType) tileSpec {
	t := dotMetric.tile("", v, v)
	t.name = "ExpandedL2"
	t.compute = func(r *tileEmitter) {
		r.accumulateFloats()
		zero(r.scratch)
		r.forEachTotal(func(total reg.Register, _ operand.Mem) { v.maximum(r.scratch, total, total) })
		r.forEachTotal(store)
	}
	return t
}

// uint8QuadTile multiplies four unsigned bytes by four signed ones a lane.
func uint8QuadTile(v vectorType) tileSpec {
	t := uint8PairTile(v)
	t.name = "Uint8Quads"
	t.step = func(row, columns, total, _ reg.Register) { build.VPDPBUSD(columns, row, total) }
	return t
}

// uint8PairTile multiplies two 16-bit integers per lane.
func uint8PairTile(v vectorType) tileSpec {
	return tileSpec{
		name: "Uint8Pairs", rowType: "uint32", panelType: "uint32", rowSize: 4, lanes: v,
		broadcast: func(element operand.Mem, dst reg.Register) { build.VPBROADCASTD(element, dst) },
		step: func(row, columns, total, scratch reg.Register) {
			build.VPMADDWD(columns, row, scratch)
			build.VPADDD(scratch, total, total)
		},
		compute: (*tileEmitter).emitUint8SquaredL2,
	}
}

// emitUint8SquaredL2 computes integer dot products of all but the last element, which is a norm, and converts them to |x|² + |y|²
// - 2x·y. That is exact even if the terms overflow.
func (e *tileEmitter) emitUint8SquaredL2() {
	steps := loadIntParameter("depth")
	build.DECQ(steps)
	e.accumulate("step", steps)
	e.forEachElement(func(rowNorm, columnNorms, total, scratch reg.Register) {
		build.VPADDD(rowNorm, columnNorms, scratch)
		build.VPADDD(total, total, total)
		build.VPSUBD(total, scratch, total)
	})
	e.forEachTotal(func(total reg.Register, result operand.Mem) {
		if e.out.size == 4 {
			build.VCVTDQ2PS(total, total)
			store(total, result)
			return
		}
		e.lanes.widen(build.VCVTDQ2PD, total, e.scratch, func(wide reg.Register, offset int) { store(wide, result.Offset(offset)) })
	})
}

// uint8L1Tile adds the absolute differences of eight bytes per lane, in 64-bit integers.
func uint8L1Tile(v vectorType) tileSpec {
	return tileSpec{
		name: "Uint8L1", rowType: "uint64", panelType: "uint64", rowSize: 8, lanes: v,
		broadcast: func(element operand.Mem, dst reg.Register) { build.VPBROADCASTQ(element, dst) },
		step: func(row, columns, total, scratch reg.Register) {
			build.VPSADBW(columns, row, scratch)
			build.VPADDQ(scratch, total, total)
		},
		compute: func(r *tileEmitter) {
			r.accumulate("step", loadIntParameter("depth"))
			v.load(1<<52, r.scratch) // an integer in the mantissa of 2⁵² has its own value
			r.forEachTotal(func(total reg.Register, result operand.Mem) {
				build.VORPS(r.scratch, total, total)
				v.sub(r.scratch, total, total)
				if r.out.size == 4 {
					total = v.narrow(total)
				}
				store(total, result)
			})
		},
	}
}

// narrow converts r from float64 to float32, and returns the half of it that they fill.
func (set instructionSet) narrow(r reg.Register) reg.Register {
	if set == avx512 {
		build.VCVTPD2PS(r, set.half(r))
	} else {
		build.VCVTPD2PSY(r, set.half(r))
	}
	return set.half(r)
}
