package selection

import (
	"context"
	"errors"
	"fmt"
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
	"github.com/mmdcritic/mmdcritic/internal/model"
)

type selectionOutcome struct {
	prototypes, criticisms []int
	mmd2, witness          []float64
}

// selectByBruteForce evaluates every row at every step, and computes MMD² from its definition on the whole Gram matrix.
func selectByBruteForce(gram backendtest.PairMatrix, prototypes, criticisms int, areEqual func(a, b int) bool) (a selectionOutcome) {
	mu := make([]float64, len(gram))
	for row := range gram {
		mu[row] = floats.SumCompensated(gram[row]) / float64(len(gram))
	}
	average := floats.SumCompensated(mu) / float64(len(mu))
	mmd2 := func(set []int) float64 {
		var across, within float64
		for _, p := range set {
			across += mu[p]
			for _, q := range set {
				within += gram[p][q]
			}
		}
		m := float64(len(set))
		return average - 2*across/m + within/(m*m)
	}
	tolerance := func(float64) float64 { return kernel.TieTolerance }
	best := func(score func(row int) float64) int {
		scores := make([]float64, len(gram))
		for row := range scores {
			scores[row] = math.Inf(-1)
			if !slices.Contains(a.prototypes, row) && !slices.Contains(a.criticisms, row) {
				scores[row] = score(row)
			}
		}
		top := slices.Max(scores)
		return slices.IndexFunc(scores, func(s float64) bool { return s >= top-tolerance(top) && !math.IsInf(s, -1) })
	}
	for t := range prototypes {
		// Ties are defined on a score that is MMD² times -(t+1)/2, plus a constant.
		row := best(func(row int) float64 { return -mmd2(append(slices.Clip(a.prototypes), row)) * float64(t+1) / 2 })
		a.prototypes = append(a.prototypes, row)
		a.mmd2 = append(a.mmd2, mmd2(a.prototypes))
	}
	a.witness = slices.Clone(mu)
	for _, p := range a.prototypes {
		floats.AddScaled(a.witness, -1/float64(prototypes), gram[p])
	}
	tolerance = func(top float64) float64 { return 1e-10 * max(1, math.Abs(top)) }
	for range criticisms {
		row := best(func(row int) float64 {
			isDuplicate := slices.ContainsFunc(slices.Concat(a.prototypes, a.criticisms), func(other int) bool { return areEqual(row, other) })
			if isDuplicate || math.Abs(a.witness[row]) <= 1e-12 {
				return math.Inf(-1)
			}
			score := math.Log(math.Abs(a.witness[row]))
			for _, c := range a.criticisms {
				score += math.Log(max(1-gram[row][c], 1e-12))
			}
			return score
		})
		if row >= 0 {
			a.criticisms = append(a.criticisms, row)
		}
	}
	return a
}

func selectWithDefaults(t *testing.T, b backend.Backend, f matrix.Features, k kernel.Kernel, prototypes, criticisms int) (selectionOutcome, *Problem) {
	t.Helper()
	problem := newScreenedProblem(t, b, f, k)
	p, err := selectGreedy(t.Context(), problem, newMethodParams(prototypes, 0))
	if err != nil {
		t.Fatal(err)
	}
	c, err := criticismRules[model.Diverse].Select(t.Context(), problem, p, newCriticismParams(criticisms, 0))
	if err != nil {
		t.Fatal(err)
	}
	return selectionOutcome{p.Rows, c.Rows, p.MMD2, p.ComputeWitness(problem)}, problem
}

func (got selectionOutcome) assertMatches(t *testing.T, expected selectionOutcome, caseName string) {
	t.Helper()
	if !slices.Equal(got.prototypes, expected.prototypes) || !slices.Equal(got.criticisms, expected.criticisms) {
		t.Fatalf("%s: selected %v and %v, expected %v and %v", caseName, got.prototypes, got.criticisms, expected.prototypes, expected.criticisms)
	}
	for i, mmd2 := range expected.mmd2 {
		if !(math.Abs(got.mmd2[i]-mmd2) <= 1e-3*mmd2+1e-14) {
			t.Fatalf("%s: MMD² after prototype %d is %g, expected %g", caseName, i, got.mmd2[i], mmd2)
		}
	}
	if maxError := floats.Distance(got.witness, expected.witness, math.Inf(1)); !(maxError <= 1e-5) || floats.HasNaN(got.witness) {
		t.Fatalf("%s: a witness is off by %g", caseName, maxError)
	}
}

// A noisyBackend widens every bound and moves the sum to its edge, to show that the selection depends only on the bounds.
type noisyBackend struct {
	backend.Backend
	random *rand.Rand
}

func (b noisyBackend) Sums(ctx context.Context, kernels []kernel.Kernel, tiles backend.TileRange, progress func(float64)) ([]backend.Sums, error) {
	all, err := b.Backend.Sums(ctx, kernels, tiles, progress)
	for _, sums := range all {
		maxNoise := math.Pow(10, -1-5*b.random.Float64()) * float64(len(sums.Value))
		for row := range sums.Value {
			noise := maxNoise * b.random.Float64()
			sums.Value[row] += noise * float64(2*b.random.IntN(2)-1)
			sums.Bound[row] += noise
		}
	}
	return all, err
}

func TestSelect_MatchesBruteForce(t *testing.T) {
	for seed, kind := range backendtest.Generators {
		t.Run(kind.Name, func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(7, uint64(seed)))
			for trial := range 24 {
				rows, width := 2+random.IntN(150), []int{1, 2, 3, 9, 20, 70}[random.IntN(6)]
				f := kind.Generate(random, rows, width)
				squared := backendtest.SquaredDistances(f)
				multiple := []float64{0.5, 0.5, 0.05, 5, 1e-5, 1e-15, 300, 1e12}[random.IntN(8)]
				k := kernel.Kernel{Family: kernel.RadialFamilies[trial%len(kernel.RadialFamilies)], Gamma: multiple * squared.TypicalGamma()}
				prototypes := 1 + random.IntN(min(rows, 25))
				criticisms := random.IntN(min(rows-prototypes, 8) + 1)
				expected := selectByBruteForce(squared.Gram(k), prototypes, criticisms, func(a, b int) bool { return squared[a][b] == 0 })
				for _, b := range append(cpu.NewForEachInstructionSet(f), noisyBackend{cpu.New(f), random}) {
					got, _ := selectWithDefaults(t, b, f, k, prototypes, criticisms)
					got.assertMatches(t, expected, fmt.Sprintf("trial %d, %T %s, %d × %d, %v", trial, b, b.Device(), rows, width, k))
				}
			}
		})
	}
}

func TestSelect_SmallMMD2IsAccurateFromSample(t *testing.T) {
	f, k := drawFeatures("float64", 1500, 3), kernel.Kernel{Family: kernel.RBF, Gamma: 0.1}
	expected := selectByBruteForce(backendtest.SquaredDistances(f).Gram(k), 60, 3, f.RowsEqual)
	got, problem := selectWithDefaults(t, cpu.New(f), f, k, 60, 3)
	got.assertMatches(t, expected, "60 prototypes")
	if last := expected.mmd2[59]; last > 3e-4 || problem.RecomputedCount > f.Len()/3 {
		t.Errorf("MMD² is %g after recomputing %d rows: expected one too small for the proven bound, from a sample", last, problem.RecomputedCount)
	}
}

func TestSelect_RecomputesIdenticalRowsOnce(t *testing.T) {
	f := drawFeatures("lattice of ties", 3000, 2)
	if _, problem := selectWithDefaults(t, cpu.New(f), f, kernel.Kernel{Family: kernel.RBF, Gamma: 20}, 9, 3); problem.RecomputedCount > 300 {
		t.Errorf("recomputed %d rows of data with 9 distinct ones", problem.RecomputedCount)
	}
}

func TestComputeAutoGamma(t *testing.T) {
	rare := make([]float64, 5000)
	rare[findRowOutsideSample(5000)] = 4
	for name, test := range map[string]struct {
		values   []float64
		expected float64
	}{
		"odd number of pairs":         {[]float64{0, 1, 3}, 1.0 / (2 * 4)},
		"even number of pairs":        {[]float64{0, 1, 3, 7}, 1.0 / (9 + 16)},
		"median of zero":              {[]float64{0, 0, 0, 0, 0, 2}, 1.0 / (2 * 4)},
		"rare row outside the sample": {rare, 1.0 / (2 * 16)},
	} {
		got, err := ComputeAutoGamma(t.Context(), cpu.New, matrix.Features{Width: 1, Float64: test.values, Factor: 1}, kernel.SquaredEuclidean)
		if err != nil || got != test.expected {
			t.Errorf("%s: got %g, %v, expected %g", name, got, err, test.expected)
		}
	}
	for _, values := range [][]float64{{3}, {3, 3, 3}} {
		_, err := ComputeAutoGamma(t.Context(), cpu.New, matrix.Features{Width: 1, Float64: values, Factor: 1}, kernel.SquaredEuclidean)
		if !errors.Is(err, model.ErrIdenticalRows) {
			t.Errorf("%v: got %v, expected ErrIdentical", values, err)
		}
	}
}

func findRowOutsideSample(rows int) (row int) {
	for sample := sampleRowsForGamma(rows); slices.Contains(sample, row); {
		row++
	}
	return row
}

func TestSampleRowsForGamma_ReturnsSmallestHashes(t *testing.T) {
	for _, rows := range []int{1, 999, 1000, 1001, 2001, 2500, 70_000, 400_003} {
		keyed := make([]uint64, rows)
		for row := range keyed {
			keyed[row] = uint64(row)*2654435761<<32 | uint64(row)
		}
		slices.Sort(keyed)
		sameRow := func(row int, key uint64) bool { return row == int(uint32(key)) }
		if !slices.EqualFunc(sampleRowsForGamma(rows), keyed[:min(rows, 1000)], sameRow) {
			t.Errorf("the sample of %d rows is wrong", rows)
		}
	}
}
