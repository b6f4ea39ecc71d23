package projection

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

// drawDecayingSpectrum returns rows whose standard deviation falls by ratio from each random principal direction to the next.
func drawDecayingSpectrum(rows, width int, ratio, unit, offset float64) matrix.Matrix {
	random := rand.New(rand.NewPCG(uint64(rows), uint64(width)))
	normal := func(rows int, spread func(column int) float64) *mat.Dense {
		m := mat.NewDense(rows, width, nil)
		m.Apply(func(_, column int, _ float64) float64 { return spread(column) * random.NormFloat64() }, m)
		return m
	}
	var rotated mat.Dense
	rotated.Mul(normal(rows, func(i int) float64 { return unit * math.Pow(ratio, float64(i)) }), orthonormalize(normal(width, func(int) float64 { return 1 })))
	floats.AddConst(offset, rotated.RawMatrix().Data)
	return matrix.Matrix{Width: width, Float64: rotated.RawMatrix().Data}
}

func TestComputePrincipalComponents_MatchesGonum(t *testing.T) {
	t.Parallel()
	for name, m := range map[string]matrix.Matrix{
		"wide":            drawDecayingSpectrum(700, 150, 0.95, 1, 0),
		"wider than long": drawDecayingSpectrum(90, 200, 0.95, 1, 0),
		"narrow":          drawDecayingSpectrum(3500, 7, 0.7, 1, 0),
		"one column":      drawDecayingSpectrum(50, 1, 1, 1, 0),
		"far off":         drawDecayingSpectrum(300, 70, 0.95, 1, 1e9),
		"huge":            drawDecayingSpectrum(300, 70, 0.95, 1e90, 0),
		"tiny":            drawDecayingSpectrum(300, 70, 0.95, 1e-90, 0),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			scores := must(computePrincipalComponents(t.Context(), m, rand.New(rand.NewPCG(0, 0))))
			var exact stat.PC
			var axes, expected mat.Dense
			data := mat.NewDense(m.Len(), m.Width, m.Float64)
			if !exact.PrincipalComponents(data, nil) || scores.Width != min(componentCount, m.Width) {
				t.Fatalf("there are %d components", scores.Width)
			}
			exact.VectorsTo(&axes)
			expected.Mul(data, &axes)
			var unit float64
			for component := range scores.Width {
				got := make([]float64, m.Len())
				for row := range got {
					got[row] = float64(scores.Float32[row*scores.Width+component])
				}
				expected := mat.Col(nil, component, &expected)
				if component == 0 {
					unit = stat.StdDev(got, nil) / stat.StdDev(expected, nil)
				}
				floats.Scale(unit, expected)
				correlation, spread := math.Abs(stat.Correlation(got, expected, nil)), stat.StdDev(got, nil)/stat.StdDev(expected, nil)
				if !(correlation > 0.9999 && math.Abs(spread-1) < 1e-4) {
					t.Errorf("component %d has a correlation of %g with gonum's, and %g of its spread", component, correlation, spread)
				}
			}
		})
	}
}
