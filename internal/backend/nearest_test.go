package backend_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/backend/backendtest"
	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
)

func TestNearestByKernel_MatchesInducedDistance(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, kind := range []string{"bytes", "duplicates"} {
		f := backendtest.GeneratorNamed(kind).Generate(random, 200, 9)
		targets, euclidean := random.Perm(f.Len())[:37], backendtest.SquaredDistances(f)
		for _, family := range kernel.Families {
			k := kernel.Kernel{Family: family, Gamma: 0.2}
			gram := backendtest.PairwiseMetrics(f, family.Metric()).Gram(k)
			nearest, squared, err := backend.NearestByKernel(t.Context(), k, cpu.New(f), f, targets)
			if err != nil {
				t.Fatal(err)
			}
			for x := range gram {
				expected := slices.Min(targets)
				for _, p := range slices.Sorted(slices.Values(targets)) {
					if gram[p][p]-2*gram[x][p] < gram[expected][expected]-2*gram[x][expected]-1e-12 {
						expected = p
					}
				}
				if int(nearest[x]) != expected || math.Abs(squared[x]-euclidean[x][expected]) > 1e-12 {
					t.Fatalf("%s, %s: row %d is nearest to %d at %g, expected %d at %g", kind, family, x, nearest[x], squared[x], expected, euclidean[x][expected])
				}
			}
		}
	}
}
