package cpu

import (
	processor "golang.org/x/sys/cpu"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
)

//go:generate go run ./gen -out routines_amd64.s -stubs routines_amd64.go -pkg cpu

// vectorInstructionSets respects GODEBUG: cpu.avx512f=off restricts a process to AVX2.
func vectorInstructionSets() (supported []*instructionSet) {
	features := &processor.X86
	if !features.HasAVX2 || !features.HasFMA {
		return nil
	}
	if features.HasAVX512F && features.HasAVX512BW && features.HasAVX512DQ && features.HasAVX512VL {
		if features.HasAVX512VNNI {
			supported = append(supported, newVNNISet())
		}
		supported = append(supported, newAVX512Set())
	}
	return append(supported, newAVX2Set())
}

var rowwiseTilesAVX2 = map[kernel.Metric]exactTiles{
	kernel.SquaredEuclidean: {1, rowwiseSquaredL2Float32AVX2, rowwiseSquaredL2Float64AVX2},
	kernel.Manhattan:        {1, rowwiseL1Float32AVX2, rowwiseL1Float64AVX2},
	kernel.DotProduct:       {1, rowwiseDotFloat32AVX2, rowwiseDotFloat64AVX2},
}

func init() {
	if processor.X86.HasAVX2 {
		centreFloat32 = centreRoutines{centreToFloat32AVX2, centreToFloat64AVX2}
	}
}

func newVNNISet() *instructionSet {
	set := newAVX512Set()
	set.name, set.packing, set.throughput.uint8MultiplyAdds = "avx512-vnni", uint8Packing{perWord: 4, signed: true}, 420e9
	set.screenUint8.run, set.exactUint8.run = screenUint8QuadsAVX512, exactUint8QuadsAVX512
	set.screenInt16 = int16TileRoutine{64, screenInt16AVX512}
	return set
}

func newAVX512Set() *instructionSet {
	return &instructionSet{
		name: "avx512", lanes: 16, packing: uint8Packing{perWord: 2},
		screenUint8:      tileRoutine[uint32, uint32, float32]{64, screenUint8PairsAVX512},
		exactUint8:       tileRoutine[uint32, uint32, float64]{16, exactUint8PairsAVX512},
		screenUint8L1:    tileRoutine[uint64, uint64, float32]{32, screenUint8L1AVX512},
		exactUint8L1:     tileRoutine[uint64, uint64, float64]{8, exactUint8L1AVX512},
		screenExpandedL2: tileRoutine[float32, float32, float32]{64, screenExpandedL2AVX512},
		rowwise:          rowwiseTilesAVX2,
		rowwiseUint8:     rowwiseSquaredL2Uint8AVX2,
		bulk: map[kernel.Metric]exactTiles{
			kernel.SquaredEuclidean: {32, bulkSquaredL2Float32AVX512, bulkSquaredL2Float64AVX512},
			kernel.DotProduct:       {32, bulkDotFloat32AVX512, bulkDotFloat64AVX512},
		},
		floats: map[kernel.Metric]floatTiles{
			kernel.SquaredEuclidean: newFloatTiles(64, 8, screenSquaredL2AVX512, exactSquaredL2Float32AVX512, exactSquaredL2Float64AVX512),
			kernel.Manhattan:        newFloatTiles(64, 8, screenL1AVX512, exactL1Float32AVX512, exactL1Float64AVX512),
			kernel.DotProduct:       newFloatTiles(64, 8, screenDotAVX512, exactDotFloat32AVX512, exactDotFloat64AVX512),
		},
		families: map[kernel.Family]familyRoutines{
			kernel.RBF:        {sumRbfAVX512, evaluateRbfAVX512, applyRbfAVX512},
			kernel.Matern12:   {sumMatern12AVX512, evaluateMatern12AVX512, applyMatern12AVX512},
			kernel.Matern32:   {sumMatern32AVX512, evaluateMatern32AVX512, applyMatern32AVX512},
			kernel.Matern52:   {sumMatern52AVX512, evaluateMatern52AVX512, applyMatern52AVX512},
			kernel.Cauchy:     {sumCauchyAVX512, evaluateCauchyAVX512, applyCauchyAVX512},
			kernel.IMQ:        {sumImqAVX512, evaluateImqAVX512, applyImqAVX512},
			kernel.Laplacian:  {sumRbfAVX512, evaluateRbfAVX512, applyRbfAVX512},
			kernel.Polynomial: {sumPolynomialAVX512, evaluatePolynomialAVX512, applyPolynomialAVX512},
			kernel.Linear:     linearRoutines,
		},
		subsets:            subsetRoutines{4, 64, findMaxAbsAVX512, roundValuesAVX512, fillTablesAVX512, lookUpAVX512, addMaskedAVX512},
		markBelow:          markBelowAVX512,
		addWeightedFloat32: addWeightedFloat32AVX512, addWeightedFloat64: addWeightedFloat64AVX512,
		throughput: coreThroughput{uint8MultiplyAdds: 200e9, floatMultiplyAdds: 105e9, uint8L1Terms: 360e9, kernelValues: 9e9, subsetAdds: 320e9},
	}
}

func newAVX2Set() *instructionSet {
	return &instructionSet{
		name: "avx2", lanes: 8, packing: uint8Packing{perWord: 2},
		screenUint8:      tileRoutine[uint32, uint32, float32]{16, screenUint8PairsAVX2},
		exactUint8:       tileRoutine[uint32, uint32, float64]{8, exactUint8PairsAVX2},
		screenUint8L1:    tileRoutine[uint64, uint64, float32]{8, screenUint8L1AVX2},
		exactUint8L1:     tileRoutine[uint64, uint64, float64]{4, exactUint8L1AVX2},
		screenExpandedL2: tileRoutine[float32, float32, float32]{16, screenExpandedL2AVX2},
		rowwise:          rowwiseTilesAVX2,
		rowwiseUint8:     rowwiseSquaredL2Uint8AVX2,
		bulk: map[kernel.Metric]exactTiles{
			kernel.SquaredEuclidean: {8, bulkSquaredL2Float32AVX2, bulkSquaredL2Float64AVX2},
			kernel.DotProduct:       {8, bulkDotFloat32AVX2, bulkDotFloat64AVX2},
		},
		screenInt16: int16TileRoutine{16, screenInt16AVX2},
		floats: map[kernel.Metric]floatTiles{
			kernel.SquaredEuclidean: newFloatTiles(16, 4, screenSquaredL2AVX2, exactSquaredL2Float32AVX2, exactSquaredL2Float64AVX2),
			kernel.Manhattan:        newFloatTiles(16, 4, screenL1AVX2, exactL1Float32AVX2, exactL1Float64AVX2),
			kernel.DotProduct:       newFloatTiles(16, 4, screenDotAVX2, exactDotFloat32AVX2, exactDotFloat64AVX2),
		},
		families: map[kernel.Family]familyRoutines{
			kernel.RBF:        {sumRbfAVX2, evaluateRbfAVX2, applyRbfAVX2},
			kernel.Matern12:   {sumMatern12AVX2, evaluateMatern12AVX2, applyMatern12AVX2},
			kernel.Matern32:   {sumMatern32AVX2, evaluateMatern32AVX2, applyMatern32AVX2},
			kernel.Matern52:   {sumMatern52AVX2, evaluateMatern52AVX2, applyMatern52AVX2},
			kernel.Cauchy:     {sumCauchyAVX2, evaluateCauchyAVX2, applyCauchyAVX2},
			kernel.IMQ:        {sumImqAVX2, evaluateImqAVX2, applyImqAVX2},
			kernel.Laplacian:  {sumRbfAVX2, evaluateRbfAVX2, applyRbfAVX2},
			kernel.Polynomial: {sumPolynomialAVX2, evaluatePolynomialAVX2, applyPolynomialAVX2},
			kernel.Linear:     linearRoutines,
		},
		subsets:            subsetRoutines{3, 16, findMaxAbsAVX2, roundValuesAVX2, fillTablesAVX2, lookUpAVX2, addMaskedAVX2},
		markBelow:          markBelowAVX2,
		addWeightedFloat32: addWeightedFloat32AVX2, addWeightedFloat64: addWeightedFloat64AVX2,
		throughput: coreThroughput{uint8MultiplyAdds: 100e9, floatMultiplyAdds: 52e9, uint8L1Terms: 180e9, kernelValues: 4e9, subsetAdds: 120e9},
	}
}
