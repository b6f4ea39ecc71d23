package dataset

import (
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

// numericView reads a dataset's numeric values by row: those of the array, then those of the Feature columns.
type numericView struct {
	rowCount, width int
	array           *Array
	columns         [][]float64
}

func (d *Dataset) newNumericView() numericView {
	n := numericView{rowCount: d.RowCount, array: d.Array}
	if d.Array != nil {
		n.width = d.Array.Width
	}
	for _, c := range d.Columns {
		if c.Role == Feature {
			n.columns = append(n.columns, c.Numbers)
			n.width++
		}
	}
	return n
}

// Numbers returns the array and the Feature columns as one matrix, which is 8-bit if it is made of columns that allow it.
// It may share memory with d.
func (d *Dataset) Numbers() matrix.Matrix {
	n := d.newNumericView()
	if n.columns == nil {
		return d.Array.Matrix
	}
	if n.array == nil && !slices.ContainsFunc(n.columns, func(column []float64) bool { return !matrix.AllFitUint8(column) }) {
		m := matrix.NewMatrix(matrix.Uint8, n.rowCount, n.width)
		// A block of rows stays in the CPU cache while every column is written to it.
		const blockRows = 256
		for first := 0; first < n.rowCount; first += blockRows {
			for i, column := range n.columns {
				for row, v := range column[first:min(first+blockRows, n.rowCount)] {
					m.Uint8[(first+row)*n.width+i] = uint8(v)
				}
			}
		}
		return m
	}
	m := matrix.NewMatrix(matrix.Float64, n.rowCount, n.width)
	for row := range n.rowCount {
		n.readRow(m.Float64[row*n.width:], row)
	}
	return m
}

func (n numericView) readRow(dst []float64, row int) {
	if n.array != nil {
		n.array.CopyRow(dst, row)
		dst = dst[n.array.Width:]
	}
	for i, column := range n.columns {
		dst[i] = column[row]
	}
}

// appendPresent appends the values of the column at index that are not missing.
func (n numericView) appendPresent(dst []float64, index int) []float64 {
	arrayWidth := n.width - len(n.columns)
	for row := range n.rowCount {
		var v float64
		if index < arrayWidth {
			v = n.array.At(row, index)
		} else {
			v = n.columns[index-arrayWidth][row]
		}
		if !math.IsNaN(v) {
			dst = append(dst, v)
		}
	}
	return dst
}

// isConstant reports whether each column has at most one distinct non-missing value.
func (n numericView) isConstant() bool {
	values, first := make([]float64, n.width), make([]float64, n.width)
	n.readRow(first, 0)
	for row := range n.rowCount {
		n.readRow(values, row)
		for i, v := range values {
			if math.IsNaN(first[i]) {
				first[i] = v
			} else if v != first[i] && !math.IsNaN(v) {
				return false
			}
		}
	}
	return true
}

// computeMoments returns the mean and the population standard deviation of each column's non-missing values. It uses Welford's algorithm,
// so that a large offset loses no precision and a constant column has a deviation of exactly 0.
func (n numericView) computeMoments() (means, deviations []float64) {
	values, counts := make([]float64, n.width), make([]float64, n.width)
	units := n.computeMagnitudes()
	means, deviations = make([]float64, n.width), make([]float64, n.width)
	for row := range n.rowCount {
		n.readRow(values, row)
		for i, v := range values {
			if !math.IsNaN(v) {
				v /= units[i]
				counts[i]++
				step := v - means[i]
				means[i] += step / counts[i]
				deviations[i] += step * (v - means[i])
			}
		}
	}
	for i, unit := range units {
		means[i] *= unit
		deviations[i] = unit * math.Sqrt(deviations[i]/max(counts[i], 1))
	}
	return means, deviations
}

// computeMagnitudes returns a power of two near each column's largest magnitude. Dividing by it prevents overflow and underflow of
// squares.
func (n numericView) computeMagnitudes() []float64 {
	values, largest := make([]float64, n.width), make([]float64, n.width)
	for row := range n.rowCount {
		n.readRow(values, row)
		for i, v := range values {
			if v = math.Abs(v); v > largest[i] {
				largest[i] = v
			}
		}
	}
	for i, v := range largest {
		_, exponent := math.Frexp(v)
		largest[i] = math.Ldexp(0.5, exponent)
	}
	return largest
}
