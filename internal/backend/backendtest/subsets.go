package backendtest

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
)

// randomSubsets returns count random subsets of the given size.
func randomSubsets(random *rand.Rand, count, size, rows int) backend.Subsets {
	subsets := backend.NewSubsets(count, rows)
	for s := range count {
		for _, row := range random.Perm(rows)[:size] {
			subsets.Add(s, row)
		}
	}
	return subsets
}

func listMembers(subsets backend.Subsets, subset, rows int) (memberRows []int) {
	for row := range rows {
		if subsets.Has(subset, row) {
			memberRows = append(memberRows, row)
		}
	}
	return memberRows
}

func (m PairMatrix) subsetSums(subsets backend.Subsets) backend.SubsetSums {
	sums := backend.NewSubsetSums(subsets.Count, len(m))
	for row, values := range m {
		sums.Rows[row] = floats.Sum(values[:row]) + floats.Sum(values[row+1:])
		for other, value := range values {
			if other != row && subsets.Has(0, other) {
				sums.First[row] += value
			}
		}
	}
	for s := range sums.Within {
		memberRows := listMembers(subsets, s, len(m))
		for i, x := range memberRows {
			var sum float64
			for _, y := range memberRows[:i] {
				sum += m[x][y]
			}
			sums.Within[s] += sum
		}
	}
	return sums
}

// computeSubsetSums calls SubsetSums on each tile range between the splits, and adds the results.
func computeSubsetSums(t *testing.T, b backend.Backend, k kernel.Kernel, subsets backend.Subsets, rows int, splits ...int) backend.SubsetSums {
	t.Helper()
	total, from := backend.NewSubsetSums(subsets.Count, rows), 0
	for _, to := range append(splits, backend.AllTiles(rows).To) {
		var progress progressLog
		part, err := b.SubsetSums(t.Context(), k, subsets, backend.TileRange{From: from, To: to}, progress.add)
		if err != nil {
			t.Fatal(err)
		}
		progress.check(t, b)
		total.Add(part)
		from = to
	}
	return total
}

func (tc conformanceCase) checkSubsets(t *testing.T, random *rand.Rand, k kernel.Kernel, count int) {
	t.Helper()
	rows := len(tc.squared)
	size := 1 + random.IntN(rows)
	subsets := randomSubsets(random, count, size, rows)
	expected, pairTolerance := tc.gram(k).subsetSums(subsets), 1e-5*floats.Max(k.Diagonal(tc.features))
	for _, b := range tc.backends {
		actual := computeSubsetSums(t, b, k, subsets, rows)
		if !allClose(actual.Within, expected.Within, pairTolerance*float64(size*(size-1)/2)) ||
			!allClose(actual.Rows, expected.Rows, pairTolerance*float64(rows-1)) || !allClose(actual.First, expected.First, pairTolerance*float64(size)) {
			t.Fatalf("%s, %s, %v: subsets of %d have the sums %v, expected %v", b.Device(), tc.shape, k, size, actual, expected)
		}
	}
}

func allClose(actual, expected []float64, tolerance float64) bool {
	return slices.EqualFunc(actual, expected, func(a, b float64) bool { return math.Abs(a-b) <= tolerance })
}

// computeMMD2 returns the unbiased MMD² between each subset and its complement.
func computeMMD2(sums backend.SubsetSums, subsets backend.Subsets) []float64 {
	all, mmd2 := floats.SumCompensated(sums.Rows)/2, make([]float64, subsets.Count)
	for s, withinSum := range sums.Within {
		memberRows, crossSum := listMembers(subsets, s, len(sums.Rows)), -2*withinSum
		for _, row := range memberRows {
			crossSum += sums.Rows[row]
		}
		m, n := float64(len(memberRows)), float64(len(sums.Rows)-len(memberRows))
		mmd2[s] = 2 * (withinSum/(m*(m-1)) + (all-withinSum-crossSum)/(n*(n-1)) - crossSum/(m*n))
	}
	return mmd2
}

// testSubsetSumsAreAdditive checks a permutation test's statistics against SubsetTieTolerance, over several tile ranges.
func testSubsetSumsAreAdditive(t *testing.T, open OpenFunc) {
	const rows = backend.BlockRows + 275
	random := rand.New(rand.NewPCG(7, 0))
	for i, name := range []string{"bytes", "float32", "lattice of ties"} {
		p := newConformanceCase(t, GeneratorNamed(name).Generate(random, rows, []int{20, 40, 2}[i]), open)
		for j, family := range []kernel.Family{kernel.RadialFamilies[i], kernel.Laplacian, kernel.Polynomial, kernel.Linear} {
			k, size := kernel.Kernel{Family: family, Gamma: p.metrics[family.Metric()].TypicalGamma()}, []int{rows / 2, 5, 200}[(i+j)%3]
			subsets := randomSubsets(random, []int{17, 1100, 65}[(i+j)%3], size, rows)
			sums := p.gram(k).subsetSums(subsets)
			expected, medianDiagonal := computeMMD2(sums, subsets), slices.Sorted(slices.Values(k.Diagonal(p.features)))[rows/2]
			tolerance := backend.SubsetTieTolerance * (1/float64(size) + 1/float64(rows-size)) * medianDiagonal
			for _, b := range p.backends {
				actual := computeSubsetSums(t, b, k, subsets, rows, 1, 2)
				if !allClose(actual.First, sums.First, 1e-5*medianDiagonal*float64(size)) {
					t.Errorf("%s, %s, %v: the rows' sums over the first subset are wrong", b.Device(), name, k)
				}
				if mmd2 := computeMMD2(actual, subsets); !allClose(mmd2, expected, tolerance/2) {
					t.Errorf("%s, %s, %v: MMD² is off by %g, and the tolerance is %g", b.Device(), name, k, floats.Distance(mmd2, expected, math.Inf(1)), tolerance)
				}
			}
		}
	}
}
