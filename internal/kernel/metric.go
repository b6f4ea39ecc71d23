package kernel

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

// A Metric is the scalar function of two rows that a kernel depends on.
type Metric int

// The metrics. Their values equal those of enum Metric in gpu/cuda/kernels/common.cuh.
const (
	SquaredEuclidean Metric = 0 // the squared Euclidean distance
	Manhattan        Metric = 1 // the L1 distance
	DotProduct       Metric = 2 // the dot product
)

// Metrics lists every metric.
var Metrics = []Metric{SquaredEuclidean, Manhattan, DotProduct}

// Evaluate returns the metric between two points.
func (m Metric) Evaluate(x, y []float64) (total float64) {
	switch m {
	case Manhattan:
		return floats.Distance(x, y, 1)
	case DotProduct:
		return floats.Dot(x, y)
	case SquaredEuclidean:
		for i, v := range x {
			total += (v - y[i]) * (v - y[i])
		}
		return total
	}
	panic(fmt.Sprintf("kernel: unknown metric %d", m))
}

// UnitScale returns what the metric is multiplied by when both points are multiplied by factor.
func (m Metric) UnitScale(factor float64) float64 {
	if m == Manhattan {
		return factor
	}
	return factor * factor
}

// SquaredNorms returns the squared Euclidean norm of every row.
func SquaredNorms(f matrix.Features) []float64 {
	norms, x := make([]float64, f.Len()), make([]float64, f.Width)
	for row := range norms {
		f.CopyRow(x, row)
		norms[row] = floats.Dot(x, x) * DotProduct.UnitScale(f.Factor)
	}
	return norms
}

// ScaleFactor returns the factor that scales the longest row to a length near 1000, well inside the range of float32. The norms
// are L1 for Manhattan, and otherwise squared. The factor is a power of two, so scaling is exact.
func (m Metric) ScaleFactor(norms []float64) float64 {
	maxLength := slices.Max(norms)
	if m != Manhattan {
		maxLength = math.Sqrt(maxLength)
	}
	_, exponent := math.Frexp(maxLength)
	return math.Ldexp(1, min(10-exponent, 500))
}
