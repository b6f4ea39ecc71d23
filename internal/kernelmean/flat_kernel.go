package kernelmean

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
)

// boundFlatKernel narrows the intervals when gamma is so small that float32 cannot distinguish the kernel's values.
// With u = gamma r², Taylor's theorem gives μ(z) = k(mean u) + k″(ξ) var(u) / 2 for some ξ, and both moments take linear time.
func (m *Means) boundFlatKernel() {
	const (
		minFlatMean = 0.98
		// A new bound must be this many times smaller to replace the old one. The actual errors of the all-pairs pass are far
		// inside their bounds, which EstimateAverage exploits, and those of this screen are not.
		minImprovement = 4
	)
	family := m.Kernel.Family
	if math.IsInf(family.MaxCurvature(), 1) || floats.Min(m.Value)-floats.Max(m.Bound) < minFlatMean {
		return
	}
	// For centered rows, u is |x|² + |y|² - 2x·y, and the mean of x·y is 0.
	centeredRow, squaredNorms := m.newCenteringFunc(), make([]float64, m.RowCount())
	for row := range squaredNorms {
		x := centeredRow(row)
		squaredNorms[row] = floats.Dot(x, x)
	}
	meanSquaredNorm, maxNorm := pairwiseMean(squaredNorms), math.Sqrt(floats.Max(squaredNorms))
	boundVariance := m.newVarianceBoundFunc(centeredRow, squaredNorms)
	for row, squaredNorm := range squaredNorms {
		low, high := boundVariance(row)
		maxU := (math.Sqrt(squaredNorm) + maxNorm) * (math.Sqrt(squaredNorm) + maxNorm)
		low, high = low*minCurvature(family, maxU)/2, high*family.MaxCurvature()/2
		if errorBound := (high-low)/2 + radialRoundingError; minImprovement*errorBound < m.Bound[row] {
			m.Value[row], m.Bound[row] = family.At(squaredNorm+meanSquaredNorm)+(low+high)/2, errorBound
		}
	}
}

// minCurvature returns a lower bound on k″ over [0, u]. k″ is decreasing, so a finite difference just above u is one.
func minCurvature(family kernel.Family, u float64) float64 {
	step := u/8 + 1e-6
	return max(0, (family.Derivative(u+step)-family.Derivative(u)-radialRoundingError)/step)
}

// newCenteringFunc returns a function that gives a row minus the centroid, scaled so that a squared distance is u.
// Its result is valid until its next call.
func (m *Means) newCenteringFunc() func(row int) []float64 {
	offsetOf, centroid := m.newOffsetFunc(0), make([]float64, m.Features.Width)
	for row := range m.Value {
		floats.AddScaled(centroid, 1/float64(m.RowCount()), offsetOf(row))
	}
	return func(row int) []float64 {
		offset := offsetOf(row)
		floats.Sub(offset, centroid)
		floats.Scale(math.Sqrt(m.Kernel.Gamma)*m.Features.Factor, offset)
		return offset
	}
}

// newVarianceBoundFunc returns a function that bounds var(u) for a row x. That is the quadratic form of (1, -2x) in the
// covariance matrix of (|y|², y). For data so wide that the matrix would cost too much, it uses only the rows' norms.
func (m *Means) newVarianceBoundFunc(centeredRow func(row int) []float64, squaredNorms []float64) func(row int) (low, high float64) {
	const minRowsPerColumn = 128
	mean, stdDev, width := pairwiseMean(squaredNorms), stat.PopStdDev(squaredNorms, nil), m.Features.Width
	upperBound := func(row int) float64 {
		deviation := stdDev + 2*math.Sqrt(squaredNorms[row]*mean)
		return deviation * deviation
	}
	if len(squaredNorms) < minRowsPerColumn*width {
		return func(row int) (float64, float64) { return 0, upperBound(row) }
	}
	covariance, elements := mat.NewSymDense(1+width, nil), make([]float64, 1+width)
	vector := mat.NewVecDense(len(elements), elements)
	for row, squaredNorm := range squaredNorms {
		elements[0] = squaredNorm - mean
		copy(elements[1:], centeredRow(row))
		covariance.SymRankOne(covariance, 1/float64(len(squaredNorms)), vector)
	}
	relativeError := 0x1p-52 * float64(len(squaredNorms)+4*len(elements))
	return func(row int) (float64, float64) {
		elements[0] = 1
		floats.ScaleTo(elements[1:], -2, centeredRow(row))
		variance, errorBound := mat.Inner(vector, covariance, vector), relativeError*upperBound(row)
		return max(0, variance-errorBound), variance + errorBound
	}
}
