package selection

import (
	"context"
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
	"github.com/mmdcritic/mmdcritic/internal/selection/nnls"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A referenceFit scores rows from the whole Gram matrix, without screens or upper bounds.
type referenceFit struct {
	gram backendtest.PairMatrix
	mu   []float64
	rows []int
	nnls.Solution
}

func newReferenceFit(gram backendtest.PairMatrix) referenceFit {
	return referenceFit{gram: gram, mu: slice.Map(gram, func(gramRow []float64) float64 { return floats.SumCompensated(gramRow) / float64(len(gramRow)) })}
}

func (f referenceFit) withRow(row int) referenceFit {
	f.rows = append(slices.Clip(f.rows), row)
	f.Solution = f.Extend(f.column(row), f.mu[row])
	return f
}

func (f referenceFit) column(row int) []float64 {
	return slice.Map(f.rows, func(other int) float64 { return f.gram[row][other] })
}

func (f referenceFit) gradient(row int) float64 {
	return f.mu[row] - floats.Dot(f.column(row), f.Weights)
}

func (f referenceFit) gain(row int) float64 { return f.withRow(row).Objective() - f.Objective() }

func (f referenceFit) mmd2() float64 {
	total := floats.SumCompensated(f.mu) / float64(len(f.mu))
	for i, row := range f.rows {
		total -= f.Weights[i] * (f.mu[row] + f.gradient(row))
	}
	return total
}

var weightedMethods = map[string]struct {
	run   func(*weightedFit, context.Context, MethodParams) (Prototypes, error)
	score func(referenceFit, int) float64
}{
	"protodash":   {(*weightedFit).runProtoDash, referenceFit.gradient},
	"protogreedy": {(*weightedFit).runProtoGreedy, referenceFit.gain},
}

// assertWeightedMethodsMatchReference checks every step of both methods, with a cache of cachedCount Gram rows.
func assertWeightedMethodsMatchReference(t *testing.T, gram backendtest.PairMatrix, createProblem func() *Problem, count, cachedCount int, caseName string) {
	t.Helper()
	for name, method := range weightedMethods {
		problem, expected := createProblem(), newReferenceFit(gram)
		got, err := method.run(newWeightedFit(problem, 8*cachedCount*len(gram)), t.Context(), newMethodParams(count, 0))
		if err != nil || len(got.Rows) != count {
			t.Fatal(caseName, name, got.Rows, err)
		}
		roundingError, isExhausted := 1e-13*max(1, problem.MaxDiagonal), false
		for i, row := range got.Rows {
			scores := slices.Repeat([]float64{math.Inf(-1)}, len(gram))
			for z := range scores {
				if !slices.Contains(expected.rows, z) {
					scores[z] = method.score(expected, z)
				}
			}
			// After a step without gain, ProtoGreedy treats all rows as tied.
			if isExhausted {
				scores = slice.Map(scores, func(s float64) float64 { return min(s, 0) })
			}
			isExhausted = name == "protogreedy" && scores[row] <= kernel.TieTolerance*problem.Unit
			tie := problem.TieTolerance().Threshold(slices.Max(scores))
			if scores[row] < tie-roundingError || slices.ContainsFunc(scores[:row], func(s float64) bool { return s > tie+roundingError }) {
				t.Fatalf("%s: %s's prototype %d is row %d at %g, but row %d has %g", caseName, name, i, row, scores[row], floats.MaxIdx(scores), slices.Max(scores))
			}
			if expected = expected.withRow(row); !(math.Abs(got.MMD2[i]-expected.mmd2()) <= 1e-3*expected.mmd2()+roundingError) {
				t.Fatalf("%s: %s's MMD² after prototype %d is %g, expected %g", caseName, name, i, got.MMD2[i], expected.mmd2())
			}
		}
		if maxError := floats.Distance(got.ComputeWitness(problem), slice.Map(slice.Range(len(gram)), expected.gradient), math.Inf(1)); !(maxError <= 1e-5*problem.MaxDiagonal) {
			t.Fatalf("%s: a witness of %s is off by %g", caseName, name, maxError)
		}
	}
}

func TestWeightedMethods_MatchBruteForceForEveryKernel(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(21, 0))
	for trial := range 108 {
		family := kernel.Families[trial%len(kernel.Families)]
		s := newRandomCase(random, family)
		assertWeightedMethodsMatchReference(t, s.gram, s.problem, 14, random.IntN(20), fmt.Sprintf("trial %d under %s", trial, family))
	}
}

// On narrow data the Gram matrix is soon singular, weights return to 0, and ProtoGreedy depends on its dual bounds.
func TestWeightedMethods_MatchBruteForceOnNarrowData(t *testing.T) {
	t.Parallel()
	for width := 1; width <= 3; width++ {
		f, k := drawFeatures("float64", 400, width), kernel.Kernel{Family: kernel.RBF, Gamma: 0.2}
		for _, b := range []backend.Backend{cpu.New(f), noisyBackend{cpu.New(f), rand.New(rand.NewPCG(22, 0))}} {
			assertWeightedMethodsMatchReference(t, backendtest.SquaredDistances(f).Gram(k), func() *Problem { return newScreenedProblem(t, b, f, k) }, 30, 25, fmt.Sprintf("width %d, %T", width, b))
		}
	}
}

func TestWeightedMethods_MatchBruteForceWithLowRankBounds(t *testing.T) {
	t.Parallel()
	const count = 30
	f, k := drawFeatures("float64", 500, 2), kernel.Kernel{Family: kernel.RBF, Gamma: 0.1}
	assertWeightedMethodsMatchReference(t, backendtest.SquaredDistances(f).Gram(k), func() *Problem {
		problem := newScreenedProblem(t, cpu.New(f), f, k)
		problem.RecomputedCount = 3000 // enough to make a factorization worthwhile
		t.Cleanup(func() {
			if problem.MaxRankTried == 0 {
				t.Error("the Gram matrix was not factorized")
			}
		})
		return problem
	}, count, count, "two columns")
}

func TestProtoGreedy_ContinuesAfterGainIntervalContainsZero(t *testing.T) {
	// Row 0 wins the first step with an interval whose lower end is a gain of 0.
	f := matrix.Features{Width: 2, Float64: []float64{4, 1, -1, 0.5, 0, -1.5}, Factor: 1}
	k := kernel.Kernel{Family: kernel.Linear}
	sums := backend.Sums{Value: []float64{-5, -4.25, -2.25}, Bound: []float64{6, 0, 0}}
	assertWeightedMethodsMatchReference(t, backendtest.PairwiseMetrics(f, kernel.DotProduct).Gram(k), func() *Problem { return newProblem(cpu.New(f), f, nil, k, sums) }, 2, 2, "three rows")
}

func TestWeightedMethods_UselessPrototypesGetZeroWeight(t *testing.T) {
	f := matrix.Features{Width: 1, Float64: []float64{-1, 0, -2, 6}, Factor: 1}
	for name, expected := range map[string][]int{"protodash": {3, 1, 0}, "protogreedy": {3, 0, 1}} {
		problem := newScreenedProblem(t, cpu.New(f), f, kernel.Kernel{Family: kernel.Linear})
		got, err := weightedMethods[name].run(newWeightedFit(problem, gramCacheBytes), t.Context(), newMethodParams(3, 0))
		if err != nil || !slices.Equal(got.Rows, expected) || !floats.EqualApprox(got.Weights, []float64{0.125, 0, 0}, 1e-9) {
			t.Errorf("%s selected %v with weights %v and error %v, expected %v with only the first weighted", name, got.Rows, got.Weights, err, expected)
		}
	}
}
