package surrogate

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/backend/backendtest"
	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/kernelmean"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// Both sets of rows end within a block, and together they are large enough for the int16 screen.
func TestComputeKernelMeans_MatchesFloat64(t *testing.T) {
	const trainingCount, newCount, width = backend.BlockRows + 50, backend.BlockRows + 7, 48
	tolerance := kernelmean.DefaultTolerances().Witness
	for _, name := range []string{"float32", "bytes", "outliers"} {
		f := backendtest.GeneratorNamed(name).Generate(rand.New(rand.NewPCG(1, 1)), trainingCount+newCount, width)
		allRows := slice.Range(f.Len())
		gamma, gramRows := backendtest.SquaredDistances(f.Take(allRows[:20])).TypicalGamma(), slice.Make2D[float64](newCount, f.Len())
		for _, family := range []kernel.Family{kernel.RBF, kernel.Laplacian, kernel.Polynomial, kernel.Linear} {
			m := Model{Training: f.Take(allRows[:trainingCount]), Kernel: kernel.Kernel{Family: family, Gamma: gamma}}
			got, err := m.ComputeKernelMeans(t.Context(), f.Take(allRows[trainingCount:]), tolerance, func(float64) {})
			if err != nil {
				t.Fatal(err)
			}
			if err := cpu.New(f).Gram(t.Context(), m.Kernel, allRows[trainingCount:], gramRows); err != nil {
				t.Fatal(err)
			}
			maxError := tolerance * floats.Max(m.Kernel.Diagonal(m.Training))
			for row, gram := range gramRows {
				if expected := stat.Mean(gram[:trainingCount], nil); !(math.Abs(got[row]-expected) <= maxError) {
					t.Fatalf("%s, %s: the mean of row %d is %g, expected %g", name, family, row, got[row], expected)
				}
			}
		}
	}
}
