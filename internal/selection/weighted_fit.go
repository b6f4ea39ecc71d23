package selection

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/kernelmean"
	"github.com/mmdcritic/mmdcritic/internal/selection/nnls"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// gramCacheBytes limits a weighted method's cache of its prototypes' Gram rows. All weights change at every step,
// so the Gram rows of prototypes beyond the limit are recomputed at every step.
const gramCacheBytes = 1 << 30

// A weightedFit is a set of prototypes with the weights w ≥ 0 that maximize w·μ - wᵀKw/2, and therefore minimize MMD².
type weightedFit struct {
	problem       *Problem
	rows          []int
	excluded      []bool // prototypes and ineligible rows
	solution      nnls.Solution
	partialMMD2   []float64   // MMD² after each prototype, minus the mean of μ
	weightHistory [][]float64 // the weights after each prototype; recorded only for the linear kernel

	similarity    []float64   // Σ w k(z, p) for every row z
	cachedGram    [][]float64 // the Gram rows of the first prototypes
	cacheCapacity int         // in Gram rows
}

func newWeightedFit(problem *Problem, cacheBytes int) *weightedFit {
	rowCount := problem.RowCount()
	return &weightedFit{
		problem: problem, excluded: problem.newExclusionMask(), similarity: make([]float64, rowCount), cacheCapacity: cacheBytes / 8 / rowCount,
	}
}

// addPrototype adds row and solves for the weights. It returns the kernel values of row with the prototypes, itself last.
func (f *weightedFit) addPrototype(ctx context.Context, row int) ([]float64, error) {
	gram := make([]float64, len(f.excluded))
	if err := f.problem.ComputeGram(ctx, gram, row); err != nil {
		return nil, err
	}
	if len(f.cachedGram) < f.cacheCapacity {
		f.cachedGram = append(f.cachedGram, gram)
	}
	f.rows, f.excluded[row] = append(f.rows, row), true
	column := make([]float64, len(f.rows))
	for i, prototype := range f.rows {
		column[i] = gram[prototype]
	}
	f.solution = f.solution.Extend(column, f.problem.Value[row])
	f.partialMMD2 = append(f.partialMMD2, -2*f.solution.Objective()-f.solution.RidgePenalty())
	if f.problem.Kernel.Family == kernel.Linear {
		f.weightHistory = append(f.weightHistory, f.solution.Weights)
	}
	return column, nil
}

// A gramCombination is a linear combination of the prototypes' Gram rows: sums[z] = Σ coefficients[p] k(z, p).
type gramCombination struct{ sums, coefficients []float64 }

// similarityCombination returns the combination that updates f.similarity.
func (f *weightedFit) similarityCombination() gramCombination {
	return gramCombination{f.similarity, f.solution.Weights}
}

// addGramRange adds the term of one prototype to sums[from:to].
func (c gramCombination) addGramRange(prototypeIndex int, gram []float64, from, to int) {
	if coefficient := c.coefficients[prototypeIndex]; coefficient != 0 {
		floats.AddScaled(c.sums[from:to], coefficient, gram[from:to])
	}
}

// combineGramRows sets each combination to the sum of its terms for the first prototypes, whose Gram rows are gramRows.
func combineGramRows(ctx context.Context, gramRows [][]float64, combinations ...gramCombination) error {
	return kernelmean.ForEachRowRange(ctx, len(combinations[0].sums), func(from, to int) {
		for _, c := range combinations {
			clear(c.sums[from:to])
		}
		for prototypeIndex, gram := range gramRows {
			for _, c := range combinations {
				c.addGramRange(prototypeIndex, gram, from, to)
			}
		}
	})
}

// computeCombinations evaluates the combinations over all prototypes, reading each Gram row once.
func (f *weightedFit) computeCombinations(ctx context.Context, combinations ...gramCombination) error {
	if err := combineGramRows(ctx, f.cachedGram, combinations...); err != nil {
		return err
	}
	uncachedIndexes := slices.DeleteFunc(slice.Range(len(f.rows))[len(f.cachedGram):], func(index int) bool {
		return !slices.ContainsFunc(combinations, func(c gramCombination) bool { return c.coefficients[index] != 0 })
	})
	return f.problem.ForEachGram(ctx, slice.Map(uncachedIndexes, func(index int) int { return f.rows[index] }), func(i int, gram []float64) {
		for _, c := range combinations {
			c.addGramRange(uncachedIndexes[i], gram, 0, len(gram))
		}
	})
}

// finish returns the prototypes. The MMD² after each prototype is that of the optimal weights at that step.
func (f *weightedFit) finish(ctx context.Context) (Prototypes, error) {
	prototypes := Prototypes{Rows: f.rows, Weights: f.solution.Weights, MMD2: f.partialMMD2, Similarity: f.similarity}
	return f.problem.completeMMD2(ctx, prototypes, func(count int) []float64 { return f.weightHistory[count-1] })
}
