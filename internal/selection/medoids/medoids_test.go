package medoids

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/backend/backendtest"
	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

func newCPUBackend(features matrix.Features) backend.Backend { return cpu.New(features) }

func computeLoss(squaredDistances backendtest.PairMatrix, medoids []int) (total float64) {
	for _, distances := range squaredDistances {
		nearest := math.Inf(1)
		for _, medoid := range medoids {
			nearest = min(nearest, distances[medoid])
		}
		total += math.Sqrt(nearest)
	}
	return total
}

func TestFind_ReachesLocalOptimumOnSmallData(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 0))
	for _, kind := range backendtest.Generators {
		for _, count := range []int{1, 2, 7, 20} {
			f := kind.Generate(random, 20+random.IntN(100), 1+random.IntN(9))
			medoids, err := Find(t.Context(), newCPUBackend, f, make([]bool, f.Len()), count, random, func(float64) {})
			if err != nil || len(medoids) != count {
				t.Fatal(kind.Name, medoids, err)
			}
			squaredDistances := backendtest.SquaredDistances(f)
			foundLoss := computeLoss(squaredDistances, medoids)
			for slot := range medoids {
				for row := range squaredDistances {
					if other := computeLoss(squaredDistances, slices.Replace(slices.Clone(medoids), slot, slot+1, row)); other < foundLoss*(1-1e-9) {
						t.Fatalf("%s: %v have the loss %g, but row %d in slot %d gives %g", kind.Name, medoids, foundLoss, row, slot, other)
					}
				}
			}
		}
	}
}

func TestFind_ReturnsClusterCentersBySizeOnLargeData(t *testing.T) {
	t.Parallel()
	// There are too many rows for most to be candidates. Each cluster is evenly spaced, and far from the others.
	f, expected := matrix.Features{Width: 1, Factor: 1}, []int{10_000, 20_001 + 4_000, 28_002 + 2}
	for cluster, size := range []int{20_001, 8_001, 5} {
		f.Float64 = append(f.Float64, slice.Map(slice.Range(size), func(i int) float64 { return 1e9*float64(cluster) + float64(i) })...)
	}
	var reports []float64
	got, err := Find(t.Context(), newCPUBackend, f, make([]bool, f.Len()), 3, rand.New(rand.NewPCG(2, 0)), func(fraction float64) { reports = append(reports, fraction) })
	if err != nil || !slices.Equal(got, expected) || !slices.IsSorted(reports) || slices.Max(reports) > 1 {
		t.Errorf("got %v and error %v, expected %v and progress that rises to at most 1", got, err, expected)
	}
}
