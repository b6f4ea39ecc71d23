package selection

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat/combin"

	"github.com/mmdcritic/mmdcritic/internal/backend/backendtest"
	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

func newSeededRandom(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

// equalMMD2 returns the MMD² of rows with equal weights.
func (f referenceFit) equalMMD2(rows []int) float64 {
	f.rows, f.Weights = rows, slices.Repeat([]float64{1 / float64(len(rows))}, len(rows))
	return f.mmd2()
}

func assertDistinctRows(t *testing.T, p Prototypes, err error, count int, caseName string) {
	t.Helper()
	if err != nil || len(p.Rows) != count || len(slices.Compact(slices.Sorted(slices.Values(p.Rows)))) != count {
		t.Fatalf("%s: selected %v with error %v, expected %d different rows", caseName, p.Rows, err, count)
	}
}

func TestSelectRefined_FindsOptimalSubsetForEveryKernel(t *testing.T) {
	t.Parallel()
	random := newSeededRandom(31)
	for trial := range 27 {
		s, caseName := newRandomCase(random, kernel.Families[trial%len(kernel.Families)]), fmt.Sprint("trial ", trial)
		reference, problem := newReferenceFit(s.gram), s.problem()
		got, err := selectRefined(t.Context(), problem, newMethodParams(3, trial))
		assertDistinctRows(t, got, err, 3, caseName)
		minMMD2, mmd2 := slices.Min(slice.Map(combin.Combinations(len(s.gram), 3), reference.equalMMD2)), reference.equalMMD2(got.Rows)
		if mmd2 > minMMD2+1e-9*problem.MaxDiagonal || math.Abs(got.MMD2[2]-mmd2) > 1e-3*mmd2+1e-13 {
			t.Errorf("%s: rows %v have MMD² %g, reported as %g, but the lowest is %g", caseName, got.Rows, mmd2, got.MMD2[2], minMMD2)
		}
	}
}

func TestSeededMethods_HandleEveryDataKind(t *testing.T) {
	t.Parallel()
	random := newSeededRandom(32)
	for _, kind := range backendtest.Generators {
		for _, count := range []int{1, 2, 7, 15, 16} {
			f, caseName := kind.Generate(random, 16, 1+random.IntN(3)), fmt.Sprintf("%d of %s", count, kind.Name)
			squared := backendtest.SquaredDistances(f)
			k := kernel.Kernel{Family: kernel.RBF, Gamma: squared.TypicalGamma() * []float64{1, 1e-15, 1e12}[random.IntN(3)]}
			problem, reference := newScreenedProblem(t, cpu.New(f), f, k), newReferenceFit(squared.Gram(k))
			medoids, err := selectKMedoids(t.Context(), problem, newMethodParams(count, random.Int()))
			assertDistinctRows(t, medoids, err, count, caseName)
			greedy, err := selectGreedy(t.Context(), problem, newMethodParams(count, 0))
			assertDistinctRows(t, greedy, err, count, caseName)
			refined, err := selectRefined(t.Context(), problem, newMethodParams(count, random.Int()))
			assertDistinctRows(t, refined, err, count, caseName)
			if got, greedyMMD2 := reference.equalMMD2(refined.Rows), reference.equalMMD2(greedy.Rows); got > greedyMMD2+1e-14 {
				t.Errorf("%s: refined has MMD² %g, above greedy's %g", caseName, got, greedyMMD2)
			}
		}
	}
}

// The pool is chosen from screened means, which differ between back ends. This test sets parallel.ThreadCount, so it is not parallel.
func TestSeededMethods_DependOnlyOnSeed(t *testing.T) {
	defer func(threads int) { parallel.ThreadCount = threads }(parallel.ThreadCount)
	f, k := drawFeatures("duplicates", maxPoolSize+500, 6), kernel.Kernel{Family: kernel.RBF, Gamma: 0.1}
	subset := f.Take(slice.Range(150))
	var selections [][]int
	for i, b := range append(cpu.NewForEachInstructionSet(f), noisyBackend{cpu.New(f), newSeededRandom(33)}) {
		parallel.ThreadCount = 1 + 2*i
		start, err := accumulateGreedy(t.Context(), newScreenedProblem(t, b, f, k), 10, make([]bool, f.Len()), func() {})
		if err != nil {
			t.Fatal(err)
		}
		swapIn, err := start.chooseSwapInRows(t.Context(), start.rows, newSeededRandom(1))
		variants := cpu.NewForEachInstructionSet(subset)
		problem := newScreenedProblem(t, variants[i%len(variants)], subset, k)
		refined, refinedErr := selectRefined(t.Context(), problem, newMethodParams(10, 1))
		medoids, medoidsErr := selectKMedoids(t.Context(), problem, newMethodParams(10, 1))
		if err := errors.Join(err, refinedErr, medoidsErr); err != nil {
			t.Fatal(err)
		}
		if selections = append(selections, slices.Concat(swapIn, refined.Rows, medoids.Rows)); !slices.Equal(selections[i], selections[0]) {
			t.Errorf("%T on %s gives other rows", b, b.Device())
		}
	}
}

func TestSelectRandom_IsUniform(t *testing.T) {
	t.Parallel()
	f, counts := drawFeatures("float64", 10, 2), make([]float64, 10)
	problem := newScreenedProblem(t, cpu.New(f), f, kernel.Kernel{Family: kernel.RBF, Gamma: 1})
	for seed := range 1000 {
		p, err := selectRandom(t.Context(), problem, newMethodParams(3, seed))
		assertDistinctRows(t, p, err, 3, "random")
		for _, row := range p.Rows {
			counts[row]++
		}
	}
	if slices.Min(counts) < 250 || slices.Max(counts) > 350 {
		t.Errorf("the rows were selected %v times, expected about 300 each", counts)
	}
}

func TestSeededMethods_StopWhenCancelled(t *testing.T) {
	t.Parallel()
	f := drawFeatures("float64", 300, 2)
	problem := newScreenedProblem(t, cpu.New(f), f, kernel.Kernel{Family: kernel.RBF, Gamma: 1})
	for _, name := range []model.Method{model.Refined, model.KMedoids} {
		ctx, cancel := context.WithCancel(t.Context())
		selectedCount := 0
		_, err := methods[name].Select(ctx, problem, MethodParams{Count: 10, Seed: 1, OnSelect: func() {
			if selectedCount++; selectedCount == 2 {
				cancel()
			}
		}})
		if cancel(); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v after cancelling", err)
		}
	}
}
