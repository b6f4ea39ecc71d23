package cpu

import (
	"runtime"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

// A normalizedMatrix is a matrix with an origin and a scale that minimize the error of rounding its rows to float32.
type normalizedMatrix struct {
	matrix.Matrix
	origin []float64
	scale  float64
	norms  []float64 // each row's distance from the origin, before scaling: L1 for Manhattan, and otherwise squared

	isStreamed bool // its float32 encodings compute rows on demand, instead of storing a copy of the data
}

func newNormalizedMatrix(m matrix.Matrix, metric kernel.Metric) normalizedMatrix {
	n := normalizedMatrix{Matrix: m, origin: make([]float64, m.Width), norms: make([]float64, m.Len())}
	if metric != kernel.DotProduct { // dot products are not translation invariant
		n.origin = backend.MedianOrigin(m)
	}
	n.forEachCentredRow(func(row int, centred []float64) {
		if metric == kernel.Manhattan {
			n.norms[row] = floats.Norm(centred, 1)
		} else {
			n.norms[row] = floats.Dot(centred, centred)
		}
	})
	n.scale = metric.ScaleFactor(n.norms)
	return n
}

func (n normalizedMatrix) forEachCentredRow(visit func(row int, centred []float64)) {
	forEachBlock(n.Len(), func(from, to int) {
		centred := make([]float64, n.Width)
		for row := from; row < to; row++ {
			n.centreRow(centred, row)
			visit(row, centred)
		}
	})
}

// centreFloat32 is replaced by vector routines at start-up, if the processor has them.
var centreFloat32 = centreRoutines{centreAndScale[float32, float32], centreAndScale[float64, float32]}

func (n normalizedMatrix) centreRow(dst []float64, row int) {
	writeCentredRow(dst, &n, row, 1, centreFloat32.toFloat64)
}

// writeFloat32Row writes a centred and scaled row to the start of dst.
func (n normalizedMatrix) writeFloat32Row(dst []float32, row int) {
	writeCentredRow(dst, &n, row, n.scale, centreFloat32.toFloat32)
}

func writeCentredRow[Out floatingPoint](dst []Out, n *normalizedMatrix, row int, scale float64, fromFloat32 centreFunc[Out]) {
	switch from := row * n.Width; {
	case n.Float32 != nil:
		fromFloat32(dst[:n.Width], n.Float32[from:][:n.Width], n.origin, scale)
	case n.Uint8 != nil:
		centreAndScale(dst, n.Uint8[from:], n.origin, scale)
	default:
		centreAndScale(dst, n.Float64[from:], n.origin, scale)
	}
}

func centreAndScale[Out floatingPoint, In uint8 | floatingPoint](dst []Out, values []In, origin []float64, scale float64) {
	dst, values = dst[:len(origin)], values[:len(origin)]
	for i, centre := range origin {
		dst[i] = Out((float64(values[i]) - centre) * scale)
	}
}

// prefetch reads each cache line of some listed rows. These loads overlap, whereas encoding would wait for each in turn.
func (n normalizedMatrix) prefetch(rows []int32) {
	memory, rowBytes := n.RawBytes(0, n.Len()), n.Width*n.Precision().Size()
	var checksum byte
	for _, row := range rows {
		for offset, end := int(row)*rowBytes, int(row+1)*rowBytes; offset < end; offset += cacheLineBytes {
			checksum ^= memory[offset]
		}
		checksum ^= memory[int(row+1)*rowBytes-1]
	}
	runtime.KeepAlive(checksum)
}

// encodeAsFloat64 converts float32 rows on demand, for exact tiles that would otherwise convert each value many times.
func encodeAsFloat64(m matrix.Matrix) rowEncoding[float64, float64] {
	n := normalizedMatrix{Matrix: m, origin: make([]float64, m.Width)}
	return rowEncoding[float64, float64]{depth: m.Width, encodeRow: n.centreRow, encodeColumn: n.centreRow, prefetch: n.prefetch}
}

// encodeFloat32 encodes the centred and scaled rows, for the screens of the floatTiles.
func (n normalizedMatrix) encodeFloat32() rowEncoding[float32, float32] {
	return n.storeUnlessStreamed(rowEncoding[float32, float32]{depth: n.Width, encodeRow: n.writeFloat32Row, encodeColumn: n.writeFloat32Row})
}

// encodeExpandedL2 encodes a row as (x, |x|², 1) and a column as (-2y, 1, |y|²), whose dot product is their squared distance.
func (n normalizedMatrix) encodeExpandedL2() rowEncoding[float32, float32] {
	negated := n
	negated.scale *= -2
	return n.storeUnlessStreamed(rowEncoding[float32, float32]{
		depth: n.Width + 2,
		encodeRow: func(dst []float32, row int) {
			n.writeFloat32Row(dst, row)
			dst[n.Width], dst[n.Width+1] = float32(n.norms[row]*n.scale*n.scale), 1
		},
		encodeColumn: func(dst []float32, row int) {
			negated.writeFloat32Row(dst, row)
			dst[n.Width], dst[n.Width+1] = 1, float32(n.norms[row]*n.scale*n.scale)
		},
	})
}

func (n normalizedMatrix) storeUnlessStreamed(e rowEncoding[float32, float32]) rowEncoding[float32, float32] {
	if n.isStreamed {
		e.prefetch = n.prefetch
		return e
	}
	return e.store(n.Len())
}

// encodeFloats uses the rows unchanged, for the floatTiles.
func encodeFloats[Column, Row floatingPoint](rows []Row, depth int) rowEncoding[Row, Column] {
	return rowEncoding[Row, Column]{rows: rows, depth: depth, encodeColumn: func(dst []Column, row int) {
		for i, v := range rows[row*depth:][:depth] {
			dst[i] = Column(v)
		}
	}}
}
