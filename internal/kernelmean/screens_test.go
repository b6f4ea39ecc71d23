package kernelmean

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/backend/backendtest"
	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

var finiteCurvatureFamilies = []kernel.Family{kernel.RBF, kernel.Matern52, kernel.Cauchy, kernel.IMQ}

func newCPUSource(f matrix.Features, k kernel.Kernel) Source {
	return Source{Features: f, Kernel: k, Backend: cpu.New(f), NewBackend: func(f matrix.Features) backend.Backend { return cpu.New(f) }}
}

// newUninformedMeans returns the means of a global kernel and of a local one with two classes. Their intervals contain [0, 1].
func newUninformedMeans(f matrix.Features, k kernel.Kernel) (global, local *Means) {
	sums := backend.Sums{Value: make([]float64, f.Len()), Bound: slices.Repeat([]float64{float64(f.Len())}, f.Len())}
	localSource := newCPUSource(f, k)
	localSource.Classes = slice.Map(slice.Range(f.Len()), func(row int) int32 { return int32(row % 2) })
	return New(newCPUSource(f, k), sums), New(localSource, sums)
}

func drawFeatures(kind string, rowCount, width int) matrix.Features {
	return backendtest.GeneratorNamed(kind).Generate(rand.New(rand.NewPCG(8, 0)), rowCount, width)
}

// assertContainsExactMeans checks every interval, without the rounding error that setInterval allows.
func assertContainsExactMeans(t *testing.T, m *Means, caseName string) {
	t.Helper()
	exactMeans, err := m.Backend.Means(t.Context(), m.Kernel, slice.Range(m.RowCount()))
	if err != nil {
		t.Fatal(err)
	}
	for row, expected := range exactMeans {
		if !(math.Abs(m.Value[row]-expected) <= m.Bound[row]+1e-15) {
			t.Fatalf("%s, %v: the mean of row %d is %.17g ± %g, expected %.17g", caseName, m.Kernel, row, m.Value[row], m.Bound[row], expected)
		}
	}
}

func TestBoundByLowRank_ContainsExactMeans(t *testing.T) {
	t.Parallel()
	for _, kind := range []string{"float64", "near duplicates", "lattice of ties", "outliers"} {
		for _, family := range []kernel.Family{kernel.RBF, kernel.Matern52, kernel.Cauchy, kernel.Laplacian} {
			global, local := newUninformedMeans(drawFeatures(kind, 300, 2), kernel.Kernel{Family: family, Gamma: 0.1})
			for _, m := range []*Means{global, local} {
				if err := m.BoundByLowRank(t.Context(), 10_000); err != nil {
					t.Fatal(kind, family, err)
				}
				assertContainsExactMeans(t, m, kind)
			}
			if maxBound := floats.Max(global.Bound); family == kernel.RBF && maxBound > 1e-9 {
				t.Errorf("%s: the largest bound is %g, expected at most 1e-9", kind, maxBound)
			}
		}
	}
}

func TestBoundNearDuplicates_ContainsExactMeans(t *testing.T) {
	t.Parallel()
	const rowCount, duplicateCount, width = 300, 200, 6
	for _, family := range slice.Filter(kernel.RadialFamilies, kernel.Family.IsSmooth) {
		for jitter, gamma := range map[float64]float64{0: math.MaxFloat64, 1e-6: 0.2, 1e-2: 3} {
			f := drawFeatures("float64", rowCount, width)
			for i, value := range f.Float64[:duplicateCount*width] {
				f.Float64[i] = 0.3 + jitter*value
			}
			f.Factor = 0.5
			global, local := newUninformedMeans(f, kernel.Kernel{Family: family, Gamma: gamma})
			for _, m := range []*Means{global, local} {
				if err := m.boundNearDuplicates(t.Context(), 0); err != nil {
					t.Fatal(err)
				}
				if m.Bound[2] > 0.1 {
					t.Errorf("%v: the bound of a near-duplicate is %g, expected at most 0.1", m.Kernel, m.Bound[2])
				}
				if err := m.Recompute(t.Context(), slice.Range(rowCount)); err != nil {
					t.Errorf("%v: %v", m.Kernel, err)
				}
			}
		}
	}
}

// For one column whose centered values have equal norms, var(u) attains its upper bound.
func TestBoundFlatKernel_IsTightAtMaximumVariance(t *testing.T) {
	t.Parallel()
	f := matrix.Features{Width: 1, Float64: []float64{1, 3, 1, 3}, Factor: 0.5}
	for _, family := range finiteCurvatureFamilies {
		k := kernel.Kernel{Family: family, Gamma: 1e-3}
		m := New(newCPUSource(f, k), backend.Sums{Value: slices.Repeat([]float64{3}, 4), Bound: slices.Repeat([]float64{0.01}, 4)})
		if ratio := math.Abs(m.Value[0]-(1+k.At(1))/2) / m.Bound[0]; !(0.8 < ratio && ratio <= 1) {
			t.Errorf("%s: the error is %g times the bound, expected nearly 1", family, ratio)
		}
	}
}

// With 700 rows of 5 columns, var(u) comes from the covariance matrix.
func TestBoundFlatKernel_ContainsExactMeansOnNarrowData(t *testing.T) {
	t.Parallel()
	for _, kind := range []string{"float64", "large offset"} {
		f := drawFeatures(kind, 700, 5)
		gamma := 1e-3 * backendtest.SquaredDistances(f).TypicalGamma()
		for _, family := range finiteCurvatureFamilies {
			source := newCPUSource(f, kernel.Kernel{Family: family, Gamma: gamma})
			sums, err := source.Backend.Sums(t.Context(), []kernel.Kernel{source.Kernel}, backend.AllTiles(f.Len()), func(float64) {})
			if err != nil {
				t.Fatal(err)
			}
			assertContainsExactMeans(t, New(source, sums[0]), kind)
		}
	}
}
