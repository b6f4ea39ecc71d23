package cpu

import (
	"math"
	"unsafe"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
)

// An int16TileRoutine is a tileRoutine for int16 rows, with two values per element. A row is a sequence of quantization blocks of
// blockLengths elements, each followed by its scale, and then the row's norm; scales and norm are float32 bits. A pair's metric is
// the sum of each block's dot product times both scales, plus both norms, clamped to at least floor.
type int16TileRoutine struct {
	groupWidth int
	run        func(out []float32, rows, panel []uint32, depth, columns int, blockLengths []int, floor float32)
}

// An int16Matrix is a normalizedMatrix quantized for an int16TileRoutine. Quantization preserves the norm of each block, and so of
// each row.
type int16Matrix struct {
	normalizedMatrix
	blockLengths []int
	depth        int
	rows         []uint32

	residuals []float64           // the squared quantization error of each row, after scaling
	totals    backend.BlockTotals // of the rows, and then of the quantized rows, before scaling
}

// quantizeToInt16 quantizes the rows in blocks of about equal length, up to maxLength elements. A block's dot product must fit an
// int32, so shorter blocks have finer steps.
func (n normalizedMatrix) quantizeToInt16(maxLength int) *int16Matrix {
	elements := roundUp(n.Width, 2) / 2
	q := &int16Matrix{normalizedMatrix: n, blockLengths: make([]int, roundUp(elements, maxLength)/maxLength)}
	for i := range q.blockLengths {
		q.blockLengths[i] = (elements + i) / len(q.blockLengths)
	}
	q.depth = elements + len(q.blockLengths) + 1
	q.rows, q.residuals, q.totals = make([]uint32, n.Len()*q.depth), make([]float64, n.Len()), backend.NewBlockTotals(n.Len(), 2*n.Width)
	n.forEachCentredRow(func(row int, centred []float64) {
		totals := q.totals[row/backend.BlockRows]
		floats.Add(totals[:n.Width], centred)
		floats.Scale(n.scale, centred)
		q.forEachQuantizationBlock(row, func(from int, integers []int16, scale *float32) {
			var residual float64
			*scale, residual = quantizeBlock(integers, centred[from:][:len(integers)])
			q.residuals[row] += residual
			step, total := float64(*scale)/n.scale, totals[n.Width+from:][:len(integers)]
			for i, integer := range integers {
				total[i] += step * float64(integer)
			}
		})
	})
	return q
}

// forEachQuantizationBlock visits the blocks of a row, each with the index of its first column.
func (m *int16Matrix) forEachQuantizationBlock(row int, visit func(from int, integers []int16, scale *float32)) {
	elements, from := m.rows[row*m.depth:][:m.depth], 0
	for _, length := range m.blockLengths {
		integers := unsafe.Slice((*int16)(unsafe.Pointer(&elements[0])), min(2*length, m.Width-from))
		visit(from, integers, (*float32)(unsafe.Pointer(&elements[length])))
		elements, from = elements[length+1:], from+2*length
	}
}

// quantizeBlock sets integers to the quantized values. It returns the scale that gives them the norm of the values, and a bound on
// the squared quantization error at that scale.
func quantizeBlock(integers []int16, values []float64) (scale float32, residual float64) {
	const (
		roundingShift   = 0x1.8p52 // adding this rounds a number to an integer, and leaves that in the lowest bits
		negligibleNorm  = 0x1p-400 // well within the allowance for underflow in backend.ScreenAccuracy
		rescalingMargin = 1.001    // covers the difference between the quantization scale and the returned one
	)
	var norm, maxSquare, quantizedNorm float64
	for _, v := range values {
		if norm += v * v; v*v > maxSquare {
			maxSquare = v * v
		}
	}
	if norm < negligibleNorm {
		return 0, 0
	}
	maxNorm := math.Floor(math.Sqrt(math.MaxInt32)) - math.Sqrt(float64(len(values)))/2 // minus what rounding may add
	multiplier := min(maxNorm/math.Sqrt(norm), math.MaxInt16/math.Sqrt(maxSquare))
	for i, v := range values[:len(integers)] {
		shifted := v*multiplier + roundingShift
		integer := shifted - roundingShift
		integers[i] = int16(math.Float64bits(shifted))
		quantizedNorm += integer * integer
		residual += (integer - v*multiplier) * (integer - v*multiplier)
	}
	return float32(math.Sqrt(norm / quantizedNorm)), rescalingMargin * residual / (multiplier * multiplier)
}

// distanceKernel returns the kernel for the rows' squared distances or dot products.
func (m *int16Matrix) distanceKernel(metric kernel.Metric, t int16TileRoutine) distanceKernel[float32] {
	factor, floor := float32(1), float32(math.Inf(-1))
	if metric == kernel.SquaredEuclidean {
		factor, floor = -2, 0
		for row, norm := range m.norms {
			m.rows[(row+1)*m.depth-1] = math.Float32bits(float32(norm * m.scale * m.scale))
		}
	}
	column := func(dst []uint32, row int) {
		copy(dst, m.rows[row*m.depth:])
		for _, length := range m.blockLengths {
			dst[length] = math.Float32bits(factor * math.Float32frombits(dst[length]))
			dst = dst[length+1:]
		}
	}
	run := func(out []float32, rows, panel []uint32, depth, columns int) {
		t.run(out, rows, panel, depth, columns, m.blockLengths, floor)
	}
	encoding := rowEncoding[uint32, uint32]{rows: m.rows, depth: m.depth, encodeColumn: column}
	return newDistanceKernel(encoding, tileRoutine[uint32, uint32, float32]{t.groupWidth, run})
}

// metricRoundings returns the number of float32 roundings in the product of two blocks: their scales, the integer, its two
// multiplications, and the additions.
func (m *int16Matrix) metricRoundings() float64 { return float64(5 + len(m.blockLengths)) }

// quantizationError returns the maximum relative quantization error of a row, in units of backend.Epsilon.
func (m *int16Matrix) quantizationError() (maxError float64) {
	for row, residual := range m.residuals {
		if residual > 0 {
			maxError = max(maxError, math.Sqrt(residual/m.norms[row])/m.scale)
		}
	}
	return maxError / backend.Epsilon
}
