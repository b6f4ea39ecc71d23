package nnls

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// A Cholesky holds the rows of the lower triangular L with K = LLᵀ. Adding or deleting a row takes O(n²), and returns a new
// factor.
type Cholesky [][]float64

// Extend returns the factor of K with one more row and column. The last element of column is on the diagonal.
func (l Cholesky) Extend(column []float64) Cholesky {
	n := len(l)
	row := slices.Clone(column)
	l.solveLower(row[:n])
	row[n] = math.Sqrt(max(column[n]*(1+Ridge)-floats.Dot(row[:n], row[:n]), column[n]*Ridge, minPivot))
	return append(slices.Clip(l), row)
}

// minPivot replaces a pivot of 0, which only a zero vector has.
const minPivot = 1e-300

// deleteIndex returns the factor of K without row and column index. Givens rotations restore the triangular form of the later
// rows.
func (l Cholesky) deleteIndex(index int) Cholesky {
	type rotation struct{ cos, sin float64 }
	rotations := make([]rotation, 0, len(l)-index)
	reduced := append(make(Cholesky, 0, len(l)), l[:index]...)
	for _, row := range l[index+1:] {
		row = slices.Clone(row)
		tail := row[index:]
		for j, r := range rotations {
			tail[j], tail[j+1] = r.cos*tail[j]+r.sin*tail[j+1], r.cos*tail[j+1]-r.sin*tail[j]
		}
		last := len(row) - 1
		length := math.Hypot(row[last-1], row[last])
		rotations = append(rotations, rotation{row[last-1] / length, row[last] / length})
		row[last-1] = length
		reduced = append(reduced, row[:last])
	}
	return reduced
}

// solveUpper replaces b by L⁻ᵀb.
func (l Cholesky) solveUpper(b []float64) {
	for i, row := range slices.Backward(l) {
		b[i] /= row[i]
		floats.AddScaled(b[:i], -b[i], row[:i])
	}
}

// solveLower replaces b by L⁻¹b.
func (l Cholesky) solveLower(b []float64) {
	for i, row := range l {
		b[i] = (b[i] - floats.Dot(row[:i], b[:i])) / row[i]
	}
}

// LastInverseRow returns the last row of L⁻¹. These are the coefficients that combine the vectors whose Gram matrix is K into the
// unit vector that the last of them adds to their span.
func (l Cholesky) LastInverseRow() []float64 {
	direction := make([]float64, len(l))
	direction[len(l)-1] = 1
	l.solveUpper(direction)
	return direction
}
