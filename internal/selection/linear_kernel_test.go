package selection

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/floats/scalar"

	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

// newGaussianFeatures returns offset + unit × x, where x is normal and a multiple of 2^-12, so that both operations are exact.
func newGaussianFeatures(rowCount, width int, offset, unit float64) matrix.Features {
	f, random := matrix.Features{Matrix: matrix.NewMatrix(matrix.Float64, rowCount, width), Factor: 1}, rand.New(rand.NewPCG(3, 0))
	for i := range f.Float64 {
		f.Float64[i] = offset + unit*math.Round(random.NormFloat64()*4096)/4096
	}
	return f
}

func selectUnderLinear(t *testing.T, f matrix.Features, method Method) (*Problem, Prototypes) {
	t.Helper()
	problem := newScreenedProblem(t, cpu.New(f), f, kernel.Kernel{Family: kernel.Linear, Gamma: 1})
	p, err := method.Select(t.Context(), problem, newMethodParams(8, 1))
	if err != nil {
		t.Fatal(err)
	}
	return problem, p
}

func TestLinear_UnitChangesNoSelection(t *testing.T) {
	for name, method := range methods {
		for _, unit := range []float64{0x1p-30, 0x1p30} {
			expectedProblem, expected := selectUnderLinear(t, newGaussianFeatures(200, 24, 1, 1), method)
			problem, got := selectUnderLinear(t, newGaussianFeatures(200, 24, unit, unit), method)
			if !slices.Equal(got.Rows, expected.Rows) || !scalar.EqualWithinRel(got.MMD2[7], expected.MMD2[7]*unit*unit, 1e-6) {
				t.Errorf("%s, unit %g: rows %v and MMD² %g, expected %v and %g", name, unit, got.Rows, got.MMD2[7], expected.Rows, expected.MMD2[7]*unit*unit)
			}
			for ruleName, rule := range criticismRules {
				a, errA := rule.Select(t.Context(), problem, got, newCriticismParams(5, 0.01))
				b, errB := rule.Select(t.Context(), expectedProblem, expected, newCriticismParams(5, 0.01))
				if errA != nil || errB != nil || len(a.Rows) != 5 || !slices.Equal(a.Rows, b.Rows) {
					t.Errorf("%s, %s, unit %g: criticisms %v (%v), expected %v (%v)", name, ruleName, unit, a.Rows, errA, b.Rows, errB)
				}
			}
		}
	}
}

func TestLinear_OffsetCostsNoAccuracy(t *testing.T) {
	const offset, unit = 1e6, 0x1p-10
	centered := newGaussianFeatures(300, 6, 0, unit)
	for name, method := range methods {
		problem, got := selectUnderLinear(t, newGaussianFeatures(300, 6, offset, unit), method)
		expectedProblem, expected := selectUnderLinear(t, centered, method)
		if got.Weights == nil && !slices.Equal(got.Rows, expected.Rows) {
			t.Errorf("%s: rows %v, expected %v", name, got.Rows, expected.Rows)
		}
		difference, x, totalWeight := make([]float64, 6), make([]float64, 6), 0.0
		for row := range 300 {
			centered.CopyRow(x, row)
			floats.AddScaled(difference, -1.0/300, x)
		}
		for i, row := range got.Rows {
			centered.CopyRow(x, row)
			floats.AddScaled(difference, got.Weight(i), x)
			totalWeight += got.Weight(i)
		}
		floats.AddConst((totalWeight-1)*offset, difference)
		if mmd2 := floats.Dot(difference, difference); !scalar.EqualWithinRel(got.MMD2[7], mmd2, 1e-3) {
			t.Errorf("%s: MMD² is %g, expected %g", name, got.MMD2[7], mmd2)
		}
		if a, b := problem.ComputeVariance(got.MeanKernel), expectedProblem.ComputeVariance(expected.MeanKernel); !scalar.EqualWithinRel(a, b, 1e-6) {
			t.Errorf("%s: the variance is %g, expected %g", name, a, b)
		}
	}
}
