package matrix

import (
	"slices"

	"gonum.org/v1/gonum/floats"
)

// Features are the points that kernels compare: the rows of Matrix, each value times Factor. The separate factor lets uint8 data
// stay uint8, and lets an array be used as features without a copy.
type Features struct {
	Matrix
	Factor float64
}

// Take returns a copy of the given rows, in the given order.
func (f Features) Take(rows []int) Features { return Features{f.Matrix.Take(rows), f.Factor} }

// RowRange returns rows from to to-1, without copying them.
func (f Features) RowRange(from, to int) Features {
	from, to = from*f.Width, to*f.Width
	return Features{Matrix{f.Width, sliceOrNil(f.Uint8, from, to), sliceOrNil(f.Float32, from, to), sliceOrNil(f.Float64, from, to)}, f.Factor}
}

func sliceOrNil[T uint8 | float32 | float64](values []T, from, to int) []T {
	if values == nil {
		return nil
	}
	return values[from:to]
}

// Concat returns a copy of f's rows followed by g's, which must have the same width. If their precisions or factors differ, the
// result is float64.
func (f Features) Concat(g Features) Features {
	if f.Precision() != g.Precision() || f.Factor != g.Factor {
		f, g = Features{f.Float64s(), 1}, Features{g.Float64s(), 1}
	}
	joined := NewMatrix(f.Precision(), f.Len()+g.Len(), f.Width)
	copy(joined.RawBytes(0, f.Len()), f.RawBytes(0, f.Len()))
	copy(joined.RawBytes(f.Len(), joined.Len()), g.RawBytes(0, g.Len()))
	return Features{joined, f.Factor}
}

// Centered returns a float64 copy of the rows, minus their mean. It subtracts the first row first, so that a large offset costs no
// precision.
func (f Features) Centered() Features {
	centered := Features{NewMatrix(Float64, f.Len(), f.Width), f.Factor}
	rows := slices.Collect(slices.Chunk(centered.Float64, f.Width))
	first, mean := make([]float64, f.Width), make([]float64, f.Width)
	f.CopyRow(first, 0)
	for row, x := range rows {
		f.CopyRow(x, row)
		floats.Sub(x, first)
		floats.AddScaled(mean, 1/float64(len(rows)), x)
	}
	for _, x := range rows {
		floats.Sub(x, mean)
	}
	return centered
}

// Float64s returns the features with their factor multiplied in. They may share memory with f.
func (f Features) Float64s() Matrix {
	if f.Float64 != nil && f.Factor == 1 {
		return f.Matrix
	}
	m := NewMatrix(Float64, f.Len(), f.Width)
	for row := range f.Len() {
		f.CopyRow(m.Float64[row*f.Width:], row)
	}
	floats.Scale(f.Factor, m.Float64)
	return m
}
