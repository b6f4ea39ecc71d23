package backendtest

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

// GeneratorNamed returns the element of Generators with the given name.
func GeneratorNamed(name string) DataGenerator {
	return Generators[slices.IndexFunc(Generators, func(k DataGenerator) bool { return k.Name == name })]
}

func testSumsAreAdditive(t *testing.T, open OpenFunc) {
	random := rand.New(rand.NewPCG(2, 0))
	for name, rows := range map[string]int{"bytes": 2*backend.BlockRows + 1, "float32": 2 * backend.BlockRows} {
		p := newConformanceCase(t, GeneratorNamed(name).Generate(random, rows, 3), open)
		k := kernel.Kernel{Family: kernel.Cauchy, Gamma: p.squared.TypicalGamma()}
		p.checkSums(t, []kernel.Kernel{k, {Family: kernel.Linear}, {Family: kernel.Laplacian, Gamma: 1}, {Family: kernel.Polynomial, Gamma: 0.3}}, 1, 1, 2)
		p.checkExact(t, random, k)
		p.checkNearest(t, random)
	}
}

// testBoundsAreTight rejects a back end whose bounds are valid but so loose that every mean must be recomputed in float64.
func testBoundsAreTight(t *testing.T, open OpenFunc) {
	random := rand.New(rand.NewPCG(3, 0))
	for _, name := range []string{"bytes", "float32", "large offset", "near duplicates"} {
		for _, width := range []int{8, 200} {
			p := newConformanceCase(t, GeneratorNamed(name).Generate(random, 100, width), open)
			for _, family := range kernel.Families {
				k := kernel.Kernel{Family: family, Gamma: p.metrics[family.Metric()].TypicalGamma() / 2}
				if maxBound := max(p.checkSums(t, []kernel.Kernel{k}), p.checkWeighted(t, random, k)); maxBound > 1.5e-5 {
					t.Errorf("%s, %s, %s: a mean has the error bound %g", name, p.shape, family, maxBound)
				}
			}
		}
	}
}

// testUint8Overflow pairs all-0 rows with all-255 rows, on either side of the width at which their distance overflows an int32.
func testUint8Overflow(t *testing.T, open OpenFunc) {
	for _, width := range []int{33025, 33026, 70000} {
		f := matrix.Features{Matrix: matrix.NewMatrix(matrix.Uint8, 3, width), Factor: 1.0 / 255}
		copy(f.Uint8[width:], slices.Repeat([]uint8{255}, width+width/2))
		p := newConformanceCase(t, f, open)
		for _, family := range kernel.Families {
			k := kernel.Kernel{Family: family, Gamma: 1 / float64(width)}
			p.checkSums(t, []kernel.Kernel{k})
			p.checkExact(t, rand.New(rand.NewPCG(4, 0)), k)
			query := backend.WeightedSumQuery{Kernels: []backend.WeightedKernel{{Kernel: k}}, Rows: backend.RowSet{End: 3}, Sources: backend.ListRows([]int{2, 1})}
			CheckWeightedSums(t, p.backends, f, query)
		}
	}
}

func testExtremeGammas(t *testing.T, open OpenFunc) {
	random := rand.New(rand.NewPCG(5, 0))
	for _, name := range []string{"bytes", "duplicates", "wild outliers", "tiny"} {
		p := newConformanceCase(t, GeneratorNamed(name).Generate(random, 20, 20), open)
		for _, family := range kernel.Families {
			for _, gamma := range []float64{math.SmallestNonzeroFloat64, math.MaxFloat64} {
				if k := (kernel.Kernel{Family: family, Gamma: gamma}); !p.overflows(k) {
					p.checkSums(t, []kernel.Kernel{k})
					p.checkExact(t, random, k)
					p.checkWeighted(t, random, k)
				}
			}
		}
	}
}

func testCancellation(t *testing.T, open OpenFunc) {
	const rows = 40 * backend.BlockRows
	k := kernel.Kernel{Family: kernel.Cauchy, Gamma: 1}
	for _, b := range open(t, GeneratorNamed("float32").Generate(rand.New(rand.NewPCG(6, 0)), rows, 2)) {
		ctx, cancel := context.WithCancel(t.Context())
		var lastProgress float64
		_, sumsErr := b.Sums(ctx, []kernel.Kernel{k}, backend.AllTiles(rows), func(done float64) {
			lastProgress = done
			cancel()
		})
		if lastProgress == 1 {
			t.Errorf("%s: Sums ran to the end after it was cancelled", b.Device())
		}
		_, meansErr := b.Means(ctx, k, []int{0})
		_, _, nearestErr := b.Nearest(ctx, []int{0})
		_, subsetsErr := b.SubsetSums(ctx, k, backend.NewSubsets(1, rows), backend.AllTiles(rows), func(float64) {})
		_, neighboursErr := b.Neighbours(ctx, 1, func(float64) {})
		all := backend.RowSet{End: rows}
		_, weightedErr := b.WeightedSums(ctx, backend.WeightedSumQuery{Kernels: []backend.WeightedKernel{{Kernel: k}}, Rows: all, Sources: all}, nil)
		dst := newNaNMatrix(1, rows)
		for i, err := range []error{
			sumsErr, meansErr, nearestErr, subsetsErr, neighboursErr, weightedErr,
			b.Gram(ctx, k, []int{0}, dst), b.Distances(ctx, []int{0}, dst), b.Manhattan(ctx, []int{0}, dst),
		} {
			if !errors.Is(err, context.Canceled) {
				t.Errorf("%s: call %d returned %v, expected context.Canceled", b.Device(), i, err)
			}
		}
	}
}
