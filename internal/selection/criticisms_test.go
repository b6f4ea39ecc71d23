package selection

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/backend/backendtest"
	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/kernelmean"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A referenceScorer computes each rule's score of row z, given the earlier criticisms c, from the whole Gram matrix.
type referenceScorer struct {
	gram      backendtest.PairMatrix
	p         Prototypes
	diversity float64
	scoreUnit float64
}

func (s referenceScorer) normalizedKernel(x, y int) float64 {
	if s.gram[x][x] == 0 || s.gram[y][y] == 0 {
		return 0
	}
	return s.gram[x][y] / math.Sqrt(s.gram[x][x]*s.gram[y][y])
}

func (s referenceScorer) signedWitness(z int, c []int) float64 {
	var total, similarity float64
	m := float64(len(s.p.Rows))
	for i, p := range s.p.Rows {
		total, similarity = total+s.p.Weight(i), similarity+m*s.p.Weight(i)*s.gram[z][p]
	}
	for _, row := range c {
		similarity += total * s.gram[z][row]
	}
	return floats.SumCompensated(s.gram[z])/float64(len(s.gram)) - similarity/(m+float64(len(c)))
}

func (s referenceScorer) iterative(z int, c []int) float64 {
	if magnitude := math.Abs(s.signedWitness(z, c)) / s.scoreUnit; magnitude > 1e-12 {
		return magnitude
	}
	return math.Inf(-1)
}

func (s referenceScorer) witness(z int, _ []int) float64 { return s.iterative(z, nil) }

func (s referenceScorer) diverse(z int, c []int) float64 {
	score := math.Log(max(0, s.witness(z, nil)))
	for _, row := range c {
		score += math.Log(max(1-s.normalizedKernel(z, row), 1e-12))
	}
	return score
}

func (s referenceScorer) logdet(z int, c []int) float64 {
	if len(c) == 0 {
		return s.witness(z, nil)
	}
	within, across := mat.NewDense(len(c), len(c), nil), mat.NewVecDense(len(c), nil)
	within.Apply(func(i, j int, _ float64) float64 { return s.normalizedKernel(c[i], c[j]) }, within)
	for i, row := range c {
		across.SetVec(i, s.normalizedKernel(z, row))
	}
	var svd mat.SVD
	var solved mat.VecDense
	residual := 1.0
	if svd.Factorize(within, mat.SVDFull) && svd.Rank(1e-13) > 0 {
		svd.SolveVecTo(&solved, across, svd.Rank(1e-13))
		residual -= mat.Dot(across, &solved)
	}
	return s.witness(z, nil) + s.diversity*math.Log(max(residual, 1e-10))
}

// A randomCase is a random kernel, global or local, on a few rows, with random prototypes that may be weighted.
type randomCase struct {
	referenceScorer
	// problem returns a problem whose sums are at the edges of their wide bounds.
	problem func() *Problem
}

func newRandomCase(random *rand.Rand, family kernel.Family) randomCase {
	kind := []string{"bytes", "float32", "float64", "duplicates", "lattice of ties", "mostly blank"}[random.IntN(6)]
	rowCount := 20 + random.IntN(40)
	f := backendtest.GeneratorNamed(kind).Generate(random, rowCount, 2+random.IntN(12))
	k := kernel.Kernel{Family: family, Gamma: 1 / float64(f.Width)}
	measures := backendtest.PairwiseMetrics(f, family.Metric())
	if family.Metric() != kernel.DotProduct {
		k.Gamma = measures.TypicalGamma() * []float64{0.5, 2, 10}[random.IntN(3)]
	}
	b := referenceScorer{gram: measures.Gram(k), diversity: []float64{0, 0.01, 1}[random.IntN(3)]}

	var classes []int32
	if random.IntN(2) == 0 {
		classes = slice.Map(b.gram, func([]float64) int32 { return int32(random.IntN(1 + random.IntN(9))) })
	}
	sums := backend.Sums{Value: make([]float64, rowCount), Bound: make([]float64, rowCount)}
	for x, gramRow := range b.gram {
		for y := range gramRow {
			if classes != nil && classes[x] != classes[y] {
				gramRow[y] = 0
			}
		}
		sums.Bound[x] = random.Float64() * gramRow[x]
		sums.Value[x] = floats.SumCompensated(gramRow) - gramRow[x] + sums.Bound[x]*float64(2*random.IntN(2)-1)
	}

	if b.scoreUnit = 1; family == kernel.Linear {
		b.scoreUnit = floats.Sum(k.Diagonal(f)) / float64(rowCount)
	}
	b.p.Rows = random.Perm(rowCount)[:1+random.IntN(8)]
	if random.IntN(2) == 0 {
		b.p.Weights = slice.Map(b.p.Rows, func(int) float64 { return random.Float64() / 4 })
	}
	return randomCase{b, func() *Problem { return newProblem(cpu.New(f), f, classes, k, sums) }}
}

func TestCriticismRule_MatchesDefinition(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(11, 0))
	for trial := range 135 {
		family := kernel.Families[trial%len(kernel.Families)]
		s := newRandomCase(random, family)
		references := map[model.CriticismRule]struct {
			score     func(z int, c []int) float64
			tolerance float64 // the logarithm of a small remainder magnifies rounding
		}{
			model.Witness: {s.witness, 0}, model.Diverse: {s.diverse, 0},
			model.Iterative: {s.iterative, 0}, model.LogDet: {s.logdet, 1e-7},
		}
		for _, name := range model.CriticismRules {
			reference := references[name]
			problem, caseName := s.problem(), fmt.Sprintf("trial %d, %s under %s", trial, name, family)
			p, err := s.p.WithKernelOf(t.Context(), problem)
			if err != nil {
				t.Fatal(caseName, err)
			}
			got, err := criticismRules[name].Select(t.Context(), problem, p, newCriticismParams(6, s.diversity))
			if err != nil {
				t.Fatal(caseName, got, err)
			}
			for i := range min(len(got.Rows)+1, 6) {
				scores := slice.Map(slice.Range(len(s.gram)), func(z int) float64 { return reference.score(z, got.Rows[:i]) })
				for _, selected := range slices.Concat(p.Rows, got.Rows[:i]) {
					for z := range scores {
						if problem.areDuplicates(z, selected) {
							scores[z] = math.Inf(-1)
						}
					}
				}
				top, ties := slices.Max(scores), kernelmean.TieTolerance{Relative: 1e-12, Unit: 1}
				if name == model.Diverse {
					ties.Relative = 1e-10
				}
				if i == len(got.Rows) {
					if !math.IsInf(top, -1) {
						t.Fatalf("%s: only %d criticisms, but row %d scores %g", caseName, i, floats.MaxIdx(scores), top)
					}
					break
				}
				row := got.Rows[i]
				if expected := slices.IndexFunc(scores, func(v float64) bool { return v >= ties.Threshold(top) }); row != expected && scores[row] <= top-reference.tolerance {
					t.Fatalf("%s: criticism %d is row %d at %g, expected row %d at %g", caseName, i, row, scores[row], expected, top)
				}
				if expected := s.signedWitness(row, nil); math.Abs(got.Witness[i]-expected) > 1e-12*problem.MaxDiagonal {
					t.Fatalf("%s: row %d has witness %g, expected %g", caseName, row, got.Witness[i], expected)
				}
			}
		}
	}
}

func TestSelectGreedy_MatchesBruteForceForEveryKernel(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(12, 0))
	for trial := range 90 {
		s := newRandomCase(random, kernel.Families[trial%len(kernel.Families)])
		problem, expected := s.problem(), selectByBruteForce(s.gram, 9, 0, nil)
		p, err := selectGreedy(t.Context(), problem, newMethodParams(9, 0))
		if err != nil {
			t.Fatal(err)
		}
		got := selectionOutcome{prototypes: p.Rows, mmd2: p.MMD2, witness: p.ComputeWitness(problem)}
		floats.Scale(1/max(1, problem.MaxDiagonal), got.witness)
		floats.Scale(1/max(1, problem.MaxDiagonal), expected.witness)
		got.assertMatches(t, expected, fmt.Sprint("trial ", trial))
	}
}
