package cpu

import (
	"gonum.org/v1/gonum/blas/blas32"
	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
)

//go:generate go run ./gen/neon

// Sizes that the generated routines assume.
const (
	stripRows      = 6  // rows that a routine processes at once
	summationBlock = 64 // float32 terms per partial sum; the last block may have two more
	applyStep      = 48 // an apply routine takes a multiple of this many values, and an evaluate routine of twice as many
)

type (
	element interface {
		uint8 | int32 | uint32 | uint64 | float32 | float64
	}
	floatingPoint interface{ float32 | float64 }
)

// A tileRoutine computes a metric between some rows and the columns of a panel.
//
// The rows are full strips, with depth elements per row. The panel stores its columns in groups of groupWidth: first element 0 of
// each column in the group, then element 1, and so on. A row of out has one value for each column.
type tileRoutine[Row, Column element, Out floatingPoint] struct {
	groupWidth int
	run        tileFunc[Row, Column, Out]
}

type tileFunc[Row, Column element, Out floatingPoint] func(out []Out, rows []Row, panel []Column, depth, columns int)

// floatTiles compute one metric of floating-point rows.
type floatTiles struct {
	screen       tileRoutine[float32, float32, float32]
	exactFloat32 tileRoutine[float32, float64, float64]
	exactFloat64 tileRoutine[float64, float64, float64]
}

func newFloatTiles(
	screenGroup, exactGroup int, screen tileFunc[float32, float32, float32],
	float32s tileFunc[float32, float64, float64], float64s tileFunc[float64, float64, float64],
) floatTiles {
	return floatTiles{
		tileRoutine[float32, float32, float32]{screenGroup, screen},
		tileRoutine[float32, float64, float64]{exactGroup, float32s},
		tileRoutine[float64, float64, float64]{exactGroup, float64s},
	}
}

// exactTiles are the exact floatTiles with another groupWidth, which is faster for some column counts.
type exactTiles struct {
	groupWidth   int
	exactFloat32 tileFunc[float32, float64, float64]
	exactFloat64 tileFunc[float64, float64, float64]
}

// A centreFunc sets dst to (values - origin) × scale, computed in float64, for each element of origin.
type centreFunc[Out floatingPoint] func(dst []Out, values []float32, origin []float64, scale float64)

// centreRoutines convert float32 rows. Those of all instruction sets have bitwise equal results.
type centreRoutines struct {
	toFloat32 centreFunc[float32]
	toFloat64 centreFunc[float64]
}

// familyRoutines evaluate one kernel family.
type familyRoutines struct {
	// sum adds the kernel values of one strip of metric values to the sums of its rows and of its columns. For Polynomial it omits
	// the terms 1 + 3u, and for Linear it may be nil.
	sum func(rowSums, columnSums []float64, metricValues []float32, gamma float32)
	// evaluate and apply replace metric values by kernel values, in float32 and in float64.
	evaluate func(values []float32, gamma float32)
	apply    func(values []float64, gamma float64)
}

// linearRoutines are shared by all vector instruction sets.
var linearRoutines = familyRoutines{
	evaluate: func(values []float32, gamma float32) {
		blas32.Scal(gamma, blas32.Vector{N: len(values), Inc: 1, Data: values})
	},
	apply: func(values []float64, gamma float64) { floats.Scale(gamma, values) },
}

// An instructionSet is the routines for one processor type.
type instructionSet struct {
	name  string
	lanes int // float32 accumulators that a sum routine keeps for each row

	// uint8 data has exact integer metrics: squared distances and dot products from the first two routines, and L1 from the
	// others.
	packing       uint8Packing
	screenUint8   tileRoutine[uint32, uint32, float32] // absent where float32 is faster
	exactUint8    tileRoutine[uint32, uint32, float64]
	screenUint8L1 tileRoutine[uint64, uint64, float32]
	exactUint8L1  tileRoutine[uint64, uint64, float64]

	floats           map[kernel.Metric]floatTiles
	screenExpandedL2 tileRoutine[float32, float32, float32] // squared distances as dot products of rows augmented with their norms
	screenInt16      int16TileRoutine                       // absent where float32 is as fast

	bulk, rowwise map[kernel.Metric]exactTiles    // for many columns, and for exactly one; optional for each metric
	rowwiseUint8  tileFunc[uint8, uint8, float64] // squared distances from exactly one column; optional

	addWeightedFloat32 addWeightedFunc[float32]
	addWeightedFloat64 addWeightedFunc[float64]

	families map[kernel.Family]familyRoutines
	subsets  subsetRoutines
	// markBelow sets a bit for each squared distance that is below its column's threshold. The number of thresholds is the column
	// count, a multiple of 64.
	markBelow func(bits []uint64, squared, thresholds []float32)

	throughput coreThroughput
}

// supportedInstructionSets returns those that this processor can run, fastest first.
func supportedInstructionSets() []*instructionSet {
	return append(vectorInstructionSets(), portableInstructionSet())
}
