package cpu

import (
	"math"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas32"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
)

// portableGroupWidth is small enough that gonum multiplies on the calling goroutine.
const portableGroupWidth = 128

// portableInstructionSet runs on any processor. Its routines are also the reference for the generated ones.
func portableInstructionSet() *instructionSet {
	set := &instructionSet{
		name: "portable", lanes: 1, packing: uint8Packing{perWord: 2},
		exactUint8:       tileRoutine[uint32, uint32, float64]{1, computeUint8SquaredL2},
		screenUint8L1:    tileRoutine[uint64, uint64, float32]{1, computeUint8L1[float32]},
		exactUint8L1:     tileRoutine[uint64, uint64, float64]{1, computeUint8L1[float64]},
		screenExpandedL2: tileRoutine[float32, float32, float32]{portableGroupWidth, computeExpandedL2},
		floats: map[kernel.Metric]floatTiles{
			kernel.SquaredEuclidean: newFloatTiles(1, 1,
				withBlockedSummation(squaredL2Distance[float32, float32]), withBlockedSummation(squaredL2Distance[float32, float64]),
				withBlockedSummation(squaredL2Distance[float64, float64])),
			kernel.Manhattan: newFloatTiles(1, 1,
				withBlockedSummation(l1Distance[float32, float32]), withBlockedSummation(l1Distance[float32, float64]), withBlockedSummation(l1Distance[float64, float64])),
			kernel.DotProduct: newFloatTiles(portableGroupWidth, 1,
				computeDotProducts, withBlockedSummation(dotProduct[float32]), withBlockedSummation(dotProduct[float64])),
		},
		subsets:            portableSubsets,
		markBelow:          markBelow,
		addWeightedFloat32: addWeighted[float32], addWeightedFloat64: addWeighted[float64],
		families:   map[kernel.Family]familyRoutines{},
		throughput: coreThroughput{uint8MultiplyAdds: 5e9, floatMultiplyAdds: 5e9, uint8L1Terms: 2e9, kernelValues: 0.12e9, subsetAdds: 6e9},
	}
	for _, f := range kernel.Families {
		set.families[f] = newPortableRoutines(f)
	}
	return set
}

// summationBlockEnd returns the end index of the summation block that starts at from.
func summationBlockEnd(from, depth int) int {
	if depth-from <= summationBlock+2 {
		return depth
	}
	return from + summationBlock
}

func computeExpandedL2(out, rows, panel []float32, depth, columns int) {
	computeDotProducts(out, rows, panel, depth, columns)
	for i, total := range out[:len(rows)/depth*columns] {
		out[i] = max(total, 0)
	}
}

func computeDotProducts(out, rows, panel []float32, depth, columns int) {
	count := len(rows) / depth
	part := blas32.General{Rows: count, Cols: portableGroupWidth, Stride: portableGroupWidth, Data: make([]float32, count*portableGroupWidth)}
	clear(out[:count*columns])
	for first := 0; first < columns; first += portableGroupWidth {
		for from := 0; from < depth; from = summationBlockEnd(from, depth) {
			terms := summationBlockEnd(from, depth) - from
			blas32.Gemm(blas.NoTrans, blas.NoTrans, 1,
				blas32.General{Rows: count, Cols: terms, Stride: depth, Data: rows[from:]},
				blas32.General{Rows: terms, Cols: portableGroupWidth, Stride: portableGroupWidth, Data: panel[first*depth+from*portableGroupWidth:]},
				0, part)
			for i, total := range part.Data {
				out[i/portableGroupWidth*columns+first+i%portableGroupWidth] += total
			}
		}
	}
}

// withBlockedSummation returns the tile function that sums a metric one summation block at a time.
func withBlockedSummation[Row, Out floatingPoint](metric func(x []Row, y []Out) Out) tileFunc[Row, Out, Out] {
	return func(out []Out, rows []Row, panel []Out, depth, columns int) {
		computeEachPair(out, rows, panel, depth, columns, func(x []Row, y []Out) (total Out) {
			for from := 0; from < depth; from = summationBlockEnd(from, depth) {
				total += metric(x[from:summationBlockEnd(from, depth)], y[from:])
			}
			return total
		})
	}
}

func squaredL2Distance[Row, Out floatingPoint](x []Row, y []Out) (total Out) {
	for i, v := range x {
		difference := Out(v) - y[i]
		total += difference * difference
	}
	return total
}

func l1Distance[Row, Out floatingPoint](x []Row, y []Out) (total Out) {
	for i, v := range x {
		total += Out(math.Abs(float64(Out(v) - y[i])))
	}
	return total
}

func dotProduct[Row floatingPoint](x []Row, y []float64) (total float64) {
	for i, v := range x {
		total += float64(v) * y[i]
	}
	return total
}

func computeUint8L1[Out floatingPoint](out []Out, rows, panel []uint64, depth, columns int) {
	computeEachPair(out, rows, panel, depth, columns, func(x, y []uint64) Out {
		total, other := 0, bytesOf(y)
		for i, v := range bytesOf(x) {
			difference := int(v) - int(other[i])
			total += max(difference, -difference)
		}
		return Out(total)
	})
}

func computeUint8SquaredL2(out []float64, rows, panel []uint32, depth, columns int) {
	computeEachPair(out, rows, panel, depth, columns, func(x, y []uint32) float64 {
		var dotProduct uint32
		for i, word := range x[:depth-1] {
			dotProduct += (word&0xffff)*(y[i]&0xffff) + (word>>16)*(y[i]>>16)
		}
		return float64(int32(x[depth-1] + y[depth-1] - 2*dotProduct))
	})
}

// computeEachPair is a tile function with a groupWidth of 1.
func computeEachPair[Row, Column element, Out floatingPoint](
	out []Out, rows []Row, panel []Column, depth, columns int, metric func([]Row, []Column) Out,
) {
	for row := range len(rows) / depth {
		for column := range columns {
			out[row*columns+column] = metric(rows[row*depth:][:depth], panel[column*depth:][:depth])
		}
	}
}

func newPortableRoutines(f kernel.Family) familyRoutines {
	summedFormula := f.At
	if f == kernel.Polynomial {
		summedFormula = func(u float64) float64 { return u * u * (3 + u) }
	}
	return familyRoutines{
		sum: func(rowSums, columnSums []float64, metricValues []float32, gamma float32) {
			for row := range stripRows {
				for column, metricValue := range metricValues[row*len(columnSums):][:len(columnSums)] {
					k := summedFormula(float64(gamma) * float64(metricValue))
					rowSums[row] += k
					columnSums[column] += k
				}
			}
		},
		evaluate: portableApply[float32](f),
		apply:    portableApply[float64](f),
	}
}

func portableApply[T floatingPoint](f kernel.Family) func(values []T, gamma T) {
	return func(values []T, gamma T) {
		for i, metricValue := range values {
			values[i] = T(f.At(float64(gamma) * float64(metricValue)))
		}
	}
}

func addWeighted[T floatingPoint](sums, absSums []float64, values, weights []T) {
	for column := range sums {
		var sum, absSum float64
		for source := range len(weights) / 2 {
			value := float64(values[source*len(sums)+column])
			sum += value * float64(weights[2*source])
			absSum += value * float64(weights[2*source+1])
		}
		sums[column] += sum
		absSums[column] += absSum
	}
}

func markBelow(bits []uint64, squared, thresholds []float32) {
	clear(bits)
	for row := 0; row < len(squared); row += len(thresholds) {
		for column, threshold := range thresholds {
			if squared[row+column] < threshold {
				bits[(row+column)/64] |= 1 << (column % 64)
			}
		}
	}
}
