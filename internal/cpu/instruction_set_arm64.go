package cpu

import (
	processor "golang.org/x/sys/cpu"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
)

// vectorInstructionSets respects GODEBUG: cpu.asimddp=off restricts a process to baseline NEON.
func vectorInstructionSets() (supported []*instructionSet) {
	if !processor.ARM64.HasASIMD {
		return nil
	}
	if processor.ARM64.HasASIMDDP {
		supported = append(supported, newNEONDotProductSet())
	}
	return append(supported, newNEONSet())
}

func newNEONDotProductSet() *instructionSet {
	set := newNEONSet()
	set.name, set.throughput.uint8MultiplyAdds, set.throughput.uint8L1Terms = "neon-dotprod", 100e9, 45e9
	set.screenUint8 = tileRoutine[uint32, uint32, float32]{16, screenUint8QuadsUDOTNEON}
	set.screenUint8L1 = tileRoutine[uint64, uint64, float32]{4, screenUint8L1UDOTNEON}
	set.exactUint8.run, set.exactUint8L1.run = exactUint8QuadsUDOTNEON, exactUint8L1UDOTNEON
	return set
}

func newNEONSet() *instructionSet {
	return &instructionSet{
		name: "neon", lanes: 16, packing: uint8Packing{perWord: 4},
		screenUint8:      tileRoutine[uint32, uint32, float32]{8, screenUint8QuadsNEON},
		exactUint8:       tileRoutine[uint32, uint32, float64]{8, exactUint8QuadsNEON},
		screenUint8L1:    tileRoutine[uint64, uint64, float32]{8, screenUint8L1NEON},
		exactUint8L1:     tileRoutine[uint64, uint64, float64]{4, exactUint8L1NEON},
		screenExpandedL2: tileRoutine[float32, float32, float32]{16, screenExpandedL2NEON},
		floats: map[kernel.Metric]floatTiles{
			kernel.SquaredEuclidean: newFloatTiles(16, 4, screenSquaredL2NEON, exactSquaredL2Float32NEON, exactSquaredL2Float64NEON),
			kernel.Manhattan:        newFloatTiles(16, 4, screenL1NEON, exactL1Float32NEON, exactL1Float64NEON),
			kernel.DotProduct:       newFloatTiles(16, 4, screenDotNEON, exactDotFloat32NEON, exactDotFloat64NEON),
		},
		families: map[kernel.Family]familyRoutines{
			kernel.RBF:        {sumRbfNEON, evaluateRbfNEON, applyRbfNEON},
			kernel.Matern12:   {sumMatern12NEON, evaluateMatern12NEON, applyMatern12NEON},
			kernel.Matern32:   {sumMatern32NEON, evaluateMatern32NEON, applyMatern32NEON},
			kernel.Matern52:   {sumMatern52NEON, evaluateMatern52NEON, applyMatern52NEON},
			kernel.Cauchy:     {sumCauchyNEON, evaluateCauchyNEON, applyCauchyNEON},
			kernel.IMQ:        {sumImqNEON, evaluateImqNEON, applyImqNEON},
			kernel.Laplacian:  {sumRbfNEON, evaluateRbfNEON, applyRbfNEON},
			kernel.Polynomial: {sumPolynomialNEON, evaluatePolynomialNEON, applyPolynomialNEON},
			kernel.Linear:     linearRoutines,
		},
		subsets:            portableSubsets,
		markBelow:          markBelowNEON,
		addWeightedFloat32: addWeightedFloat32NEON, addWeightedFloat64: addWeightedFloat64NEON,
		// Estimated from instruction counts, at 7e9 vector instructions per second; not measured.
		throughput: coreThroughput{uint8MultiplyAdds: 25e9, floatMultiplyAdds: 27e9, uint8L1Terms: 35e9, kernelValues: 2e9, subsetAdds: 6e9},
	}
}
