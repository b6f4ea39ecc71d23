package nnls

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/mmdcritic/mmdcritic/internal/slice"
)

func drawVector(random *rand.Rand, width int) []float64 {
	return slice.Map(make([]float64, width), func(float64) float64 { return random.NormFloat64() })
}

// computeGramColumn returns the dot products of the last vector with all vectors.
func computeGramColumn(vectors [][]float64) []float64 {
	return slice.Map(vectors, func(v []float64) float64 { return floats.Dot(v, vectors[len(vectors)-1]) })
}

// solveByEnumeration solves without constraints for every subset of vectors, and returns the best objective whose weights are all
// positive.
func solveByEnumeration(vectors [][]float64, target []float64) (best float64) {
	for set := 1; set < 1<<len(vectors); set++ {
		indexes := slice.Filter(slice.Range(len(vectors)), func(i int) bool { return set>>i&1 == 1 })
		if len(indexes) > len(target) {
			continue
		}
		a := mat.NewDense(len(indexes), len(target), slices.Concat(slice.Map(indexes, func(i int) []float64 { return vectors[i] })...))
		var weights, fitted mat.VecDense
		if mat.Cond(a, 2) < 1e10 && weights.SolveVec(a.T(), mat.NewVecDense(len(target), target)) == nil && mat.Min(&weights) > 0 {
			fitted.MulVec(a.T(), &weights)
			best = max(best, floats.Dot(fitted.RawVector().Data, target)-mat.Dot(&fitted, &fitted)/2)
		}
	}
	return best
}

func TestExtend_MatchesEnumeration(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 0))
	for trial := range 150 {
		target := drawVector(random, 1+random.IntN(9)) // with fewer columns than vectors, K is singular
		var vectors [][]float64
		var s Solution
		for n := range 8 {
			next := drawVector(random, len(target))
			if n > 0 && random.IntN(4) == 0 {
				next = floats.ScaleTo(next, float64(random.IntN(3)-1), vectors[random.IntN(n)])
			}
			vectors = append(vectors, next)
			earlier, weights := s, slices.Clone(s.Weights)
			s = s.Extend(computeGramColumn(vectors), floats.Dot(next, target))
			earlier.Extend(computeGramColumn(append(slices.Clone(vectors[:n]), target)), floats.Dot(target, target))
			if !slices.Equal(earlier.Weights, weights) {
				t.Fatalf("trial %d: Extend changed the solution that it started from", trial)
			}
			if expected := solveByEnumeration(vectors, target); floats.Min(s.Weights) < 0 || !(math.Abs(s.Objective()-expected) <= 1e-9+2*s.RidgePenalty()) {
				t.Fatalf("trial %d: weights %v have the value %.12g, expected %.12g", trial, s.Weights, s.Objective(), expected)
			}
		}
	}
}

func TestExtend_IdenticalRowsGetEqualWeights(t *testing.T) {
	s := Solution{}.Extend([]float64{1}, 0.6).Extend([]float64{1, 1}, 0.6).Extend([]float64{1, 1, 1}, 0.6)
	if !floats.EqualApprox(s.Weights, []float64{0.2, 0.2, 0.2}, 1e-5) {
		t.Errorf("got weights %v", s.Weights)
	}
}
