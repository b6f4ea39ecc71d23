package backend

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
)

// A CubicScreen evaluates the polynomial kernel (1 + u)³ on a screen of dot products. The screen sums only u² (3 + u). The
// remainder, 1 + 3u, is summed in linear time in float64, so that a nearly constant kernel loses no precision to float32.
type CubicScreen struct {
	Gamma  float32 // converts the screen's dot products to u, scaled down if u³ would overflow
	Factor float64 // undoes that scaling in the screen's sums

	kernel            kernel.Kernel
	norms             []float64
	errorCoefficients [3]float64 // coefficients of 1, T² and T³ in the error bound of one pair
}

// maxScaledU is the largest u whose cube a screen can sum in float32.
const maxScaledU = 0x1p38

// higherOrderMargin covers the products of rounding errors.
const higherOrderMargin = 1.01

// NewCubicScreen prepares k for rows with the given squared norms, in feature units. The screen's dot product has an error of at
// most MetricRoundings |x||y|, excluding the quantization of the rows.
//
// With T = gamma |x||y|, which is at least |u|, the error of u is at most ρT. So a term changes by ρ (6T² + 3T³), and evaluating
// and adding it contributes ν (3T² + T³). Dividing u by downscale multiplies the term 3u² by downscale.
func (s ScreenAccuracy) NewCubicScreen(k kernel.Kernel, norms []float64) CubicScreen {
	maxU := k.Gamma * floats.Max(norms)
	downscale := max(1, maxU/maxScaledU)
	rho, nu := s.cubicErrors()
	return CubicScreen{
		Gamma: float32(min(max(k.Gamma/downscale*s.Unit, -maxGamma), maxGamma)), Factor: downscale * downscale * downscale,
		kernel: k, norms: norms,
		errorCoefficients: [3]float64{maxUnderflowError * float64(1+s.Width) * kernel.Polynomial.At(maxU), 6*rho + 3*nu + 3*(downscale-1), 3*rho + nu},
	}
}

// cubicErrors returns ρ and ν.
func (s ScreenAccuracy) cubicErrors() (rho, nu float64) {
	return Epsilon * (s.MetricRoundings + 2*s.QuantizationError + 2), Epsilon * s.ValueRoundings
}

// Bounds returns the error bound of each row's sum of u² (3 + u) over the tiles.
func (c CubicScreen) Bounds(tiles TileRange) []float64 {
	totals, bounds := NewBlockTotals(len(c.norms), len(c.errorCoefficients)), make([]float64, len(c.norms))
	for row := range c.norms {
		powers := c.rowPowers(row)
		floats.Add(totals[row/BlockRows], powers[:])
	}
	var pairedTotals []float64
	for row := range bounds {
		if row%BlockRows == 0 {
			pairedTotals = totals.SumPaired(tiles, row/BlockRows)
			floats.Mul(pairedTotals, c.errorCoefficients[:])
		}
		powers := c.rowPowers(row)
		bounds[row] = higherOrderMargin * floats.Dot(pairedTotals, powers[:])
	}
	return bounds
}

// rowPowers returns one row's factor of 1, T² and T³.
func (c CubicScreen) rowPowers(row int) [3]float64 {
	square := c.kernel.Gamma * c.norms[row]
	return [3]float64{1, square, square * math.Sqrt(square)}
}

// BoundWeightedCubic returns the error bounds of a screen's weighted sums of Polynomial, for which it evaluates all of (1 + u)³.
// It also reports whether every u is small enough for float32. norms are those of NewCubicScreen.
//
// With T and ρ as there, a term changes by 3ρT (1 + T)², and evaluating and adding it contributes ν (1 + T)³.
func (s ScreenAccuracy) BoundWeightedCubic(k WeightedKernel, rows, sources RowSet, norms []float64) (bounds []float64, isInRange bool) {
	var moments [4]float64 // Σ |w| (√gamma |y|)^p
	var maxSourceLength, maxRowLength float64
	for j := range sources.Len() {
		length, term := math.Sqrt(k.Kernel.Gamma*norms[sources.At(j)]), math.Abs(k.Weight(j))
		maxSourceLength = max(maxSourceLength, length)
		for p := range moments {
			moments[p], term = moments[p]+term, term*length
		}
	}
	// Underflow, of a column's product or of a row's value, adds to the error of u.
	underflow := k.Kernel.Gamma * math.Abs(s.Unit) * maxUnderflowError * float64(s.Width)
	rho, nu := s.cubicErrors()
	nu += 3 * min(underflow, 1)
	bounds = make([]float64, rows.Len())
	for r := range bounds {
		t := math.Sqrt(k.Kernel.Gamma * norms[rows.At(r)])
		maxRowLength = max(maxRowLength, t)
		m0, m1, m2, m3 := moments[0], t*moments[1], t*t*moments[2], t*t*t*moments[3]
		bounds[r] = higherOrderMargin * (3*rho*(m1+2*m2+m3) + nu*(m0+3*m1+3*m2+m3))
	}
	return bounds, maxRowLength*maxSourceLength <= maxScaledU && k.Kernel.Gamma*math.Abs(s.Unit) <= maxGamma && underflow <= Epsilon
}
