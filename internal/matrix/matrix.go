// Package matrix stores row-major matrices of uint8, float32 or float64.
package matrix

import (
	"bytes"
	"math"
	"slices"
	"unsafe"

	"gonum.org/v1/gonum/blas/blas32"
	"gonum.org/v1/gonum/floats"
)

// A Precision is the element type of a Matrix.
type Precision string

// Every source type widens to one of these without loss.
const (
	Uint8   Precision = "uint8"
	Float32 Precision = "float32"
	Float64 Precision = "float64"
)

// Size returns the bytes per element. The empty precision, which tables have, means float64.
func (p Precision) Size() int {
	switch p {
	case Uint8:
		return 1
	case Float32:
		return 4
	default:
		return 8
	}
}

// A Matrix is a row-major matrix with Width columns. Exactly one of its slices is not nil. NaN marks a missing value.
type Matrix struct {
	Width   int
	Uint8   []uint8
	Float32 []float32
	Float64 []float64
}

// NewMatrix returns a matrix of zeros.
func NewMatrix(p Precision, rows, width int) Matrix {
	switch p {
	case Uint8:
		return Matrix{Width: width, Uint8: Allocate[uint8](rows * width)}
	case Float32:
		return Matrix{Width: width, Float32: Allocate[float32](rows * width)}
	default:
		return Matrix{Width: width, Float64: Allocate[float64](rows * width)}
	}
}

// Precision returns the element type.
func (m Matrix) Precision() Precision {
	switch {
	case m.Uint8 != nil:
		return Uint8
	case m.Float32 != nil:
		return Float32
	default:
		return Float64
	}
}

// Len returns the number of rows.
func (m Matrix) Len() int { return (len(m.Uint8) + len(m.Float32) + len(m.Float64)) / m.Width }

// CopyRow converts one row to float64, and writes it to the start of dst.
func (m Matrix) CopyRow(dst []float64, row int) {
	from, to := row*m.Width, (row+1)*m.Width
	switch m.Precision() {
	case Uint8:
		convertElements(dst, m.Uint8[from:to])
	case Float32:
		convertElements(dst, m.Float32[from:to])
	case Float64:
		copy(dst, m.Float64[from:to])
	}
}

// At returns one element as a float64.
func (m Matrix) At(row, column int) float64 {
	switch index := row*m.Width + column; m.Precision() {
	case Uint8:
		return float64(m.Uint8[index])
	case Float32:
		return float64(m.Float32[index])
	default:
		return m.Float64[index]
	}
}

// RawBytes returns the bytes of rows from to to-1, without copying them. They are little-endian on every supported processor.
func (m Matrix) RawBytes(from, to int) []byte {
	from, to = from*m.Width, to*m.Width
	switch m.Precision() {
	case Uint8:
		return m.Uint8[from:to]
	case Float32:
		return asBytes(m.Float32[from:to])
	default:
		return asBytes(m.Float64[from:to])
	}
}

// RowsEqual reports whether two rows have the same values. -0 equals 0.
func (m Matrix) RowsEqual(a, b int) bool {
	x, y := Features{Matrix: m}.RowRange(a, a+1), Features{Matrix: m}.RowRange(b, b+1)
	return bytes.Equal(x.Uint8, y.Uint8) && slices.Equal(x.Float32, y.Float32) && slices.Equal(x.Float64, y.Float64)
}

// Take returns a copy of the given rows, in the given order.
func (m Matrix) Take(rows []int) Matrix {
	return Matrix{m.Width, Take(m.Uint8, m.Width, rows), Take(m.Float32, m.Width, rows), Take(m.Float64, m.Width, rows)}
}

// ToFloat32 converts a uint8 matrix to float32.
func (m Matrix) ToFloat32() Matrix {
	wide := NewMatrix(Float32, m.Len(), m.Width)
	convertElements(wide.Float32, m.Uint8)
	return wide
}

// CompactToUint8 returns m converted to uint8 if that is lossless, and otherwise m.
func (m Matrix) CompactToUint8() Matrix {
	if m.Uint8 != nil || !AllFitUint8(m.Float32) || !AllFitUint8(m.Float64) {
		return m
	}
	narrow := NewMatrix(Uint8, m.Len(), m.Width)
	convertElements(narrow.Uint8, m.Float32)
	convertElements(narrow.Uint8, m.Float64)
	return narrow
}

// IndexInfinity returns the row-major index of the first infinite value, or -1.
func (m Matrix) IndexInfinity() int {
	if m.sumOfSquares() <= math.MaxFloat64 {
		return -1
	}
	return max(IndexInfinity(m.Float32), IndexInfinity(m.Float64))
}

// CountMissing returns the number of NaN values.
func (m Matrix) CountMissing() int {
	if !math.IsNaN(m.sumOfSquares()) {
		return 0
	}
	return CountNaN(m.Float32) + CountNaN(m.Float64)
}

// sumOfSquares covers the floating-point values. A finite result proves that all are finite, several times faster than a search.
func (m Matrix) sumOfSquares() float64 {
	vector32 := blas32.Vector{N: len(m.Float32), Inc: 1, Data: m.Float32}
	return float64(blas32.Dot(vector32, vector32)) + floats.Dot(m.Float64, m.Float64)
}

// MinMax returns the minimum and maximum of the floating-point values, ignoring NaN.
func (m Matrix) MinMax() (low, high float64) {
	low32, high32 := MinMax(m.Float32)
	low64, high64 := MinMax(m.Float64)
	return min(low32, low64), max(high32, high64)
}

// MinMax returns the minimum and maximum of values, ignoring NaN. With no other value, it returns +Inf and -Inf.
func MinMax[T float32 | float64](values []T) (low, high float64) {
	low, high = math.Inf(1), math.Inf(-1)
	for _, v := range values {
		// Comparisons, unlike min and max, ignore NaN.
		if float64(v) < low {
			low = float64(v)
		}
		if float64(v) > high {
			high = float64(v)
		}
	}
	return low, high
}

// AllFitUint8 reports whether every value is an integer from 0 to 255.
func AllFitUint8[T float32 | float64](values []T) bool {
	for _, v := range values {
		if T(uint8(v)) != v {
			return false
		}
	}
	return true
}

// CountNaN returns the number of NaN values.
func CountNaN[T float32 | float64](values []T) (count int) {
	for _, v := range values {
		if math.IsNaN(float64(v)) {
			count++
		}
	}
	return count
}

func convertElements[To, From uint8 | float32 | float64](dst []To, src []From) {
	dst = dst[:len(src)]
	for i, v := range src {
		dst[i] = To(v)
	}
}

func asBytes[T float32 | float64](values []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(values))), len(values)*int(unsafe.Sizeof(T(0))))
}

// Take returns a copy of the given rows of a row-major array with width columns. It returns nil for a nil array.
func Take[T uint8 | float32 | float64 | int | string | []byte](values []T, width int, rows []int) []T {
	if values == nil {
		return nil
	}
	taken := make([]T, 0, len(rows)*width)
	for _, row := range rows {
		taken = append(taken, values[row*width:(row+1)*width]...)
	}
	return taken
}

// WithWidth returns a copy with each row truncated or zero-padded to width columns.
func (m Matrix) WithWidth(width int) Matrix {
	resized := NewMatrix(m.Precision(), m.Len(), width)
	for row := range m.Len() {
		copy(resized.RawBytes(row, row+1), m.RawBytes(row, row+1))
	}
	return resized
}

// IndexInfinity returns the index of the first infinite value, or -1.
func IndexInfinity[T float32 | float64](values []T) int {
	for i, v := range values {
		if math.Abs(float64(v)) > math.MaxFloat64 {
			return i
		}
	}
	return -1
}
