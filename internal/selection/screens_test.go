package selection

import (
	"math/rand/v2"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/backend/backendtest"
	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

// drawWithNearDuplicates returns rows whose first duplicateCount are near-duplicates, close to the center of the others.
func drawWithNearDuplicates(rowCount, duplicateCount int, jitter float64) matrix.Features {
	const width = 6
	f := backendtest.GeneratorNamed("float64").Generate(rand.New(rand.NewPCG(2, 2)), rowCount, width)
	for i, v := range f.Float64[:duplicateCount*width] {
		f.Float64[i] = 0.3 + jitter*v
	}
	f.Factor = 0.5
	return f
}

func TestSelect_RecomputesFewNearDuplicates(t *testing.T) {
	t.Parallel()
	const rowCount, duplicateCount = 900, 600
	f := drawWithNearDuplicates(rowCount, duplicateCount, 1e-6)
	k := kernel.Kernel{Family: kernel.Matern52, Gamma: 0.2}
	got, problem := selectWithDefaults(t, cpu.New(f), f, k, 4, 2)
	got.assertMatches(t, selectByBruteForce(backendtest.SquaredDistances(f).Gram(k), 4, 2, f.RowsEqual), "near-duplicates")
	if problem.RecomputedCount > duplicateCount/2 {
		t.Errorf("%d means were recomputed", problem.RecomputedCount)
	}
}

func TestSelect_FlatKernelNeedsFewExactMeans(t *testing.T) {
	t.Parallel()
	const rowCount = 800
	for _, name := range []string{"bytes", "large offset"} {
		f := backendtest.GeneratorNamed(name).Generate(rand.New(rand.NewPCG(3, 3)), rowCount, 20)
		squared := backendtest.SquaredDistances(f)
		for _, family := range []kernel.Family{kernel.RBF, kernel.Matern52, kernel.Cauchy, kernel.IMQ} {
			k := kernel.Kernel{Family: family, Gamma: 1e-5 * squared.TypicalGamma()}
			got, problem := selectWithDefaults(t, cpu.New(f), f, k, 3, 0)
			got.assertMatches(t, selectByBruteForce(squared.Gram(k), 3, 0, f.RowsEqual), name)
			if problem.RecomputedCount > rowCount/4 {
				t.Errorf("%s, %s: %d means were recomputed", name, family, problem.RecomputedCount)
			}
		}
	}
}

// Here var(u) comes from the covariance matrix, and MMD² is too small to estimate from a sample of errors.
func TestSelect_NearlyFlatKernelOnNarrowDataNeedsFewExactMeans(t *testing.T) {
	t.Parallel()
	const rowCount = 700
	for _, name := range []string{"float64", "large offset"} {
		f := drawFeatures(name, rowCount, 5)
		squared := backendtest.SquaredDistances(f)
		for _, family := range []kernel.Family{kernel.RBF, kernel.Matern52, kernel.Cauchy, kernel.IMQ} {
			k := kernel.Kernel{Family: family, Gamma: 1e-3 * squared.TypicalGamma()}
			got, problem := selectWithDefaults(t, cpu.New(f), f, k, 5, 0)
			got.assertMatches(t, selectByBruteForce(squared.Gram(k), 5, 0, f.RowsEqual), name)
			if family == kernel.RBF && problem.RecomputedCount > rowCount/4 {
				t.Errorf("%s: %d means were recomputed", name, problem.RecomputedCount)
			}
		}
	}
}
