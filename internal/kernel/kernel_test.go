package kernel

import (
	"math"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

func TestKernelAt_MatchesDefinition(t *testing.T) {
	// With gamma = 1/2 these points are one length scale apart, where the textbook forms are simple.
	x, y := []float64{1, -2}, []float64{1.6, -1.2}
	expected := map[Family]float64{
		RBF: math.Exp(-0.5), Matern12: math.Exp(-1), Matern32: (1 + math.Sqrt(3)) * math.Exp(-math.Sqrt(3)),
		Matern52: (1 + math.Sqrt(5) + 5.0/3) * math.Exp(-math.Sqrt(5)), Cauchy: 2.0 / 3, IMQ: math.Sqrt(0.5),
		Laplacian: math.Exp(-0.7), Polynomial: 27, Linear: 4,
	}
	for _, family := range Families {
		if actual := (Kernel{family, 0.5}).At(family.Metric().Evaluate(x, y)); math.Abs(actual-expected[family]) > 1e-15*expected[family] {
			t.Errorf("%s is %g, expected %g", family, actual, expected[family])
		}
	}
}

func TestKernelAt_NegativeDotProduct(t *testing.T) {
	for family, expected := range map[Family]float64{Polynomial: -15.625, Linear: -7} {
		if actual := (Kernel{family, 0.5}).At(-7); actual != expected {
			t.Errorf("%s is %g, expected %g", family, actual, expected)
		}
	}
}

func TestFamilyAt_LimitsOfDistanceKernels(t *testing.T) {
	for _, family := range Families {
		if family.Metric() != DotProduct && (family.At(0) != 1 || family.At(math.Inf(1)) != 0) {
			t.Errorf("%s is %g at 0 and %g at infinity, expected 1 and 0", family, family.At(0), family.At(math.Inf(1)))
		}
	}
}

func TestDescriptors_DerivativesMatchFiniteDifferences(t *testing.T) {
	const step = 1e-6
	for _, family := range Families {
		if !family.IsSmooth() {
			continue
		}
		for _, u := range []float64{0.01, 0.5, 3} {
			if expected := (family.At(u+step) - family.At(u-step)) / (2 * step); math.Abs(family.Derivative(u)-expected) > 1e-7 {
				t.Errorf("%s has the derivative %g at %g, expected %g", family, family.Derivative(u), u, expected)
			}
		}
	}
}

func TestDescriptors_UniqueIDs(t *testing.T) {
	familyByID := map[int]Family{}
	for _, family := range Families {
		if other, found := familyByID[family.ID()]; found {
			t.Errorf("%s and %s both have the id %d", family, other, family.ID())
		}
		familyByID[family.ID()] = family
	}
}

func TestFamily_UnknownNamePanics(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("Metric returned for an unknown family, expected a panic")
		}
	}()
	Family("gaussian").Metric()
}

func TestDiagonal_SpansSeveralTasks(t *testing.T) {
	const rowCount = 2000
	features := matrix.Features{Matrix: matrix.NewMatrix(matrix.Float64, rowCount, 1), Factor: 0.5}
	for row := range rowCount {
		features.Float64[row] = float64(row)
	}
	for _, family := range Families {
		k := Kernel{family, 0.25}
		diagonal := k.Diagonal(features)
		for row := range rowCount {
			x := []float64{0.5 * float64(row)}
			if expected := k.At(family.Metric().Evaluate(x, x)); diagonal[row] != expected {
				t.Fatalf("%s: k(x, x) of row %d is %g, expected %g", family, row, diagonal[row], expected)
			}
		}
	}
}
