// Package backendtest is the conformance suite of backend.Backend, with its test data and brute-force references.
package backendtest

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// An OpenFunc returns the back ends under test for some features, which share one expensive brute-force reference. They must stay
// valid only until the same test calls it again, so that one device can serve a whole test.
type OpenFunc func(*testing.T, matrix.Features) []backend.Backend

// Run tests back ends against the contract of backend.Backend.
func Run(t *testing.T, open OpenFunc) {
	// Sizes at and next to the likely multiples of vectors, strips, panels and summation blocks.
	shapes := [][2]int{{1, 1}, {2, 3}, {5, 17}, {6, 64}, {7, 65}, {47, 2}, {65, 67}, {97, 131}, {130, 16}, {259, 5}, {13, 1030}}
	for seed, kind := range Generators {
		t.Run(kind.Name, func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(1, uint64(seed)))
			for _, shape := range shapes {
				p := newConformanceCase(t, kind.Generate(random, shape[0], shape[1]), open)
				var mixed []kernel.Kernel
				for i, family := range kernel.Families {
					typical := kernel.Kernel{Family: family, Gamma: p.metrics[family.Metric()].TypicalGamma()}
					extreme := kernel.Kernel{Family: family, Gamma: typical.Gamma * []float64{1e-30, 1e-7, 30, 1e3, 1e12, 1e70}[(i+shape[0])%6]}
					if p.overflows(typical) {
						continue
					}
					if p.overflows(extreme) {
						extreme = typical
					}
					mixed = append(mixed, typical)
					p.checkSums(t, []kernel.Kernel{typical})
					p.checkSums(t, []kernel.Kernel{extreme, typical})
					p.checkWeighted(t, random, []kernel.Kernel{extreme, typical}[random.IntN(2):]...)
					p.checkExact(t, random, []kernel.Kernel{typical, extreme}[random.IntN(2)])
					p.checkSubsets(t, random, []kernel.Kernel{typical, extreme}[random.IntN(2)], 1+random.IntN(5))
				}
				random.Shuffle(len(mixed), func(i, j int) { mixed[i], mixed[j] = mixed[j], mixed[i] })
				p.checkSums(t, mixed)
				p.checkNearest(t, random)
				p.checkNeighbours(t, min(shape[0]-1, 1+random.IntN(100)))
			}
		})
	}
	for name, test := range map[string]func(*testing.T, OpenFunc){
		"SumsAreAdditive": testSumsAreAdditive, "BoundsAreTight": testBoundsAreTight, "Uint8Overflow": testUint8Overflow, "ExtremeGammas": testExtremeGammas,
		"Cancellation": testCancellation, "SubsetSumsAreAdditive": testSubsetSumsAreAdditive, "ManyNeighbours": testManyNeighbours,
		"WeightedShapes": testWeightedShapes,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, open)
		})
	}
}

type conformanceCase struct {
	backends []backend.Backend
	features matrix.Features
	metrics  map[kernel.Metric]PairMatrix
	squared  PairMatrix
	shape    string
}

func newConformanceCase(t *testing.T, f matrix.Features, open OpenFunc) conformanceCase {
	metrics := map[kernel.Metric]PairMatrix{}
	for _, m := range kernel.Metrics {
		metrics[m] = PairwiseMetrics(f, m)
	}
	return conformanceCase{open(t, f), f, metrics, metrics[kernel.SquaredEuclidean], fmt.Sprintf("%d × %d", f.Len(), f.Width)}
}

func (tc conformanceCase) gram(k kernel.Kernel) PairMatrix {
	return tc.metrics[k.Family.Metric()].Gram(k)
}

func (tc conformanceCase) overflows(k kernel.Kernel) bool {
	return !(floats.Max(k.Diagonal(tc.features)) < 1e300)
}

// featureNorms returns sqrt k(x, x) for every row x. The product of two bounds their kernel value, and scales its rounding error.
func (tc conformanceCase) featureNorms(k kernel.Kernel) []float64 {
	return slice.Map(k.Diagonal(tc.features), math.Sqrt)
}

// float64Tolerance is the relative error allowed to the exact methods and to the brute-force reference.
const float64Tolerance = 2e-14

// checkSums adds the sums of the tile ranges between the splits, and compares them with the reference. It returns the largest
// error bound of a mean, as a fraction of the largest diagonal value.
func (tc conformanceCase) checkSums(t *testing.T, kernels []kernel.Kernel, splits ...int) (maxBound float64) {
	t.Helper()
	rows := len(tc.squared)
	splits = slices.Concat([]int{0}, splits, []int{backend.AllTiles(rows).To})
	expected := make([][]float64, len(kernels))
	for i, k := range kernels {
		for row, values := range tc.gram(k) {
			values[row] = 0
			expected[i] = append(expected[i], floats.SumCompensated(values))
		}
	}
	for _, b := range tc.backends {
		total := computeSums(t, b, kernels, backend.TileRange{From: splits[0], To: splits[1]})
		for c := 2; c < len(splits); c++ {
			for i, part := range computeSums(t, b, kernels, backend.TileRange{From: splits[c-1], To: splits[c]}) {
				floats.Add(total[i].Value, part.Value)
				floats.Add(total[i].Bound, part.Bound)
			}
		}
		for i, actual := range total {
			featureNorms := tc.featureNorms(kernels[i])
			normSum := floats.Sum(featureNorms)
			for row, value := range actual.Value {
				scale := expected[i][row]
				if kernels[i].Family.Metric() == kernel.DotProduct {
					scale = featureNorms[row] * normSum
				}
				if !(math.Abs(value-expected[i][row]) <= actual.Bound[row]+float64Tolerance*scale) {
					t.Fatalf("%s, %s, %v: sum of row %d is %g ± %g, expected %g", b.Device(), tc.shape, kernels[i], row, value, actual.Bound[row], expected[i][row])
				}
			}
			maxBound = max(maxBound, floats.Max(actual.Bound)/float64(rows)/math.Pow(floats.Max(featureNorms), 2))
		}
	}
	return maxBound
}

func computeSums(t *testing.T, b backend.Backend, kernels []kernel.Kernel, tiles backend.TileRange) []backend.Sums {
	t.Helper()
	var progress progressLog
	result, err := b.Sums(t.Context(), kernels, tiles, progress.add)
	if err != nil || len(result) != len(kernels) {
		t.Fatalf("%s: %d sums for %d kernels, error %v", b.Device(), len(result), len(kernels), err)
	}
	if tiles.From < tiles.To {
		progress.check(t, b)
	}
	return result
}

type progressLog []float64

func (l *progressLog) add(done float64) { *l = append(*l, done) }

func (l *progressLog) check(t *testing.T, b backend.Backend) {
	t.Helper()
	if !slices.IsSorted(*l) || !slices.Contains(*l, 1) {
		t.Fatalf("%s: progress was %v, expected it to rise to 1", b.Device(), *l)
	}
}

func (tc conformanceCase) checkExact(t *testing.T, random *rand.Rand, k kernel.Kernel) {
	t.Helper()
	rowCount := len(tc.squared)
	rows := make([]int, []int{1, 3, 17, 70}[random.IntN(4)])
	var expectedMetrics PairMatrix
	for i := range rows {
		rows[i] = random.IntN(rowCount)
		expectedMetrics = append(expectedMetrics, tc.metrics[k.Family.Metric()][rows[i]])
	}
	expectedGram, featureNorms := expectedMetrics.Gram(k), tc.featureNorms(k)
	if k.Family == kernel.Polynomial {
		floats.Scale(math.Sqrt(3), featureNorms) // cubing triples a relative error
	}
	for _, b := range tc.backends {
		squared, manhattan, gram := newNaNMatrix(len(rows), rowCount), newNaNMatrix(len(rows), rowCount), newNaNMatrix(len(rows), rowCount)
		means, err := b.Means(t.Context(), k, rows)
		err = errors.Join(err, b.Distances(t.Context(), rows, squared), b.Manhattan(t.Context(), rows, manhattan), b.Gram(t.Context(), k, rows, gram))
		if err != nil {
			t.Fatal(err)
		}
		for i, row := range rows {
			assertClose := func(label string, actual, expected, scale float64) {
				if !(math.Abs(actual-expected) <= float64Tolerance*scale) {
					t.Fatalf("%s, %s, %v: %s of row %d is %g, expected %g", b.Device(), tc.shape, k, label, row, actual, expected)
				}
			}
			assertClose("the mean", means[i], floats.SumCompensated(expectedGram[i])/float64(rowCount),
				featureNorms[row]*floats.Sum(featureNorms)/float64(rowCount))
			if k.Family.Metric() != kernel.DotProduct {
				assertClose("the kernel with itself", gram[i][row], 1, 0)
			}
			for x, expected := range tc.metrics[kernel.Manhattan][row] {
				assertClose("an L1 distance", manhattan[i][x], expected, expected)
			}
			for x, expected := range tc.squared[row] {
				assertClose("a squared distance", squared[i][x], expected, expected)
				assertClose("a kernel value", gram[i][x], expectedGram[i][x], featureNorms[row]*featureNorms[x])
			}
		}
	}
}

func newNaNMatrix(rows, width int) PairMatrix {
	m := make(PairMatrix, rows)
	for i := range m {
		m[i] = slices.Repeat([]float64{math.NaN()}, width)
	}
	return m
}

func (tc conformanceCase) checkNearest(t *testing.T, random *rand.Rand) {
	t.Helper()
	targets := random.Perm(len(tc.squared))[:1+random.IntN(min(len(tc.squared), 100))]
	ascending := slices.Sorted(slices.Values(targets))
	for _, b := range tc.backends {
		nearest, squared, err := b.Nearest(t.Context(), targets)
		if err != nil {
			t.Fatal(err)
		}
		for row, all := range tc.squared {
			expected := ascending[0]
			for _, target := range ascending {
				if all[target] < all[expected]*(1-kernel.TieTolerance) {
					expected = target
				}
			}
			if int(nearest[row]) != expected || !(math.Abs(squared[row]-all[expected]) <= float64Tolerance*all[expected]) {
				t.Fatalf("%s, %s: row %d is nearest to %d at %g, expected %d at %g", b.Device(), tc.shape, row, nearest[row], squared[row], expected, all[expected])
			}
		}
	}
}
