package backendtest

import (
	"math"
	"math/rand/v2"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

// A DataGenerator produces one type of data that stresses approximate arithmetic.
type DataGenerator struct {
	Name              string
	precision         matrix.Precision
	value             func(r *rand.Rand, row int) float64
	duplicateFraction float64 // the fraction of rows that duplicate an earlier one
	jitter            float64 // the standard deviation of the noise added to duplicates
}

func normalValues(mean, deviation float64) func(*rand.Rand, int) float64 {
	return func(r *rand.Rand, _ int) float64 { return mean + deviation*r.NormFloat64() }
}

func valuesWithOutliers(size float64) func(*rand.Rand, int) float64 {
	return func(r *rand.Rand, row int) float64 {
		if row%50 == 1 {
			return size * (1 + r.Float64())
		}
		return r.NormFloat64()
	}
}

// Generators lists the data that every back end, and the selection algorithms, are tested on.
var Generators = []DataGenerator{
	{Name: "bytes", precision: matrix.Uint8, value: func(r *rand.Rand, _ int) float64 { return float64(r.IntN(256)) }, duplicateFraction: 0.1},
	{Name: "black and white", precision: matrix.Uint8, value: func(r *rand.Rand, _ int) float64 { return float64(255 * r.IntN(2)) }},
	{Name: "mostly blank", precision: matrix.Uint8, value: func(r *rand.Rand, _ int) float64 { return float64(max(0, r.IntN(400)-397)) }},
	{Name: "float32", precision: matrix.Float32, value: normalValues(0, 1)},
	{Name: "float64", precision: matrix.Float64, value: normalValues(0, 1)},
	{Name: "duplicates", precision: matrix.Float64, value: normalValues(0, 1), duplicateFraction: 0.8},
	{Name: "near duplicates", precision: matrix.Float64, value: normalValues(0, 1), duplicateFraction: 0.7, jitter: 1e-6},
	{Name: "lattice of ties", precision: matrix.Float64, value: func(r *rand.Rand, _ int) float64 { return 0.1 * float64(r.IntN(3)) }},
	{Name: "large offset", precision: matrix.Float64, value: normalValues(1.7e9, 1)},
	{Name: "float32 offset", precision: matrix.Float32, value: normalValues(1000, 1)},
	{Name: "far clusters", precision: matrix.Float64, value: func(r *rand.Rand, row int) float64 { return 300*float64(row%3) + r.NormFloat64() }},
	{Name: "outliers", precision: matrix.Float64, value: valuesWithOutliers(1e5)},
	{Name: "wild outliers", precision: matrix.Float64, value: valuesWithOutliers(1e60)},
	{Name: "tiny", precision: matrix.Float64, value: normalValues(0, 1e-60)},
	{Name: "huge float32", precision: matrix.Float32, value: normalValues(0, 1e30)},
}

// Generate returns random features of the given shape.
func (g DataGenerator) Generate(r *rand.Rand, rows, width int) matrix.Features {
	values := make([]float64, rows*width)
	for row := range rows {
		original := row
		if r.Float64() < g.duplicateFraction {
			original = r.IntN(row + 1)
		}
		for i := range width {
			values[row*width+i] = g.value(r, row)
			if original != row {
				values[row*width+i] = values[original*width+i] + g.jitter*r.NormFloat64()
			}
		}
	}
	f := matrix.Features{Matrix: matrix.NewMatrix(g.precision, rows, width), Factor: 1}
	for i, v := range values {
		switch g.precision {
		case matrix.Uint8:
			f.Uint8[i], f.Factor = uint8(v), 1.0/255
		case matrix.Float32:
			f.Float32[i] = float32(v)
		case matrix.Float64:
			f.Float64[i] = v
		}
	}
	return f
}

// A PairMatrix is a value for every pair of rows, computed by brute force as the reference for tests.
type PairMatrix [][]float64

// SquaredDistances returns the squared distance of all pairs.
func SquaredDistances(f matrix.Features) PairMatrix {
	return PairwiseMetrics(f, kernel.SquaredEuclidean)
}

// PairwiseMetrics returns the metric of all pairs.
func PairwiseMetrics(f matrix.Features, m kernel.Metric) PairMatrix {
	points, all := make(PairMatrix, f.Len()), make(PairMatrix, f.Len())
	for i := range points {
		points[i], all[i] = make([]float64, f.Width), make([]float64, f.Len())
		f.CopyRow(points[i], i)
		for j := range i + 1 {
			all[i][j] = m.Evaluate(points[i], points[j]) * m.UnitScale(f.Factor)
			all[j][i] = all[i][j]
		}
	}
	return all
}

// Gram returns the kernel's value at each element of m, which must hold the family's metric.
func (m PairMatrix) Gram(k kernel.Kernel) PairMatrix {
	gram := make(PairMatrix, len(m))
	for i, row := range m {
		gram[i] = make([]float64, len(row))
		for j, metricValue := range row {
			gram[i][j] = k.At(metricValue)
		}
	}
	return gram
}

// TypicalGamma returns the reciprocal of the geometric mean of the positive values in the first row.
func (m PairMatrix) TypicalGamma() float64 {
	var logs, count float64
	for _, metricValue := range m[0] {
		if metricValue > 0 {
			logs, count = logs+math.Log(metricValue), count+1
		}
	}
	return math.Exp(-logs / max(count, 1))
}
