package selection

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A candidateSet is the rows that dual bounds are applied to, with their kernel values stored contiguously.
// It is compacted as rows are pruned.
type candidateSet struct {
	rows             []int
	backend          backend.Backend // for rows
	cachedGram       [][]float64     // for each prototype, its kernel values with rows
	candidateIndexes []int           // into rows; those that have not been pruned
}

func (s candidateSet) candidateRows() []int {
	return slice.Map(s.candidateIndexes, func(index int) int { return s.rows[index] })
}

// compact returns the set without its pruned rows.
func (s candidateSet) compact(ctx context.Context, problem *Problem) (candidateSet, error) {
	rows, cachedGram := s.candidateRows(), make([][]float64, len(s.cachedGram))
	const valuesPerTask = 1 << 15
	err := parallel.ForRange(ctx, len(cachedGram), valuesPerTask/len(rows)+1, func(from, to int) {
		for prototypeIndex := from; prototypeIndex < to; prototypeIndex++ {
			gram, compacted := s.cachedGram[prototypeIndex], make([]float64, len(rows))
			for i, index := range s.candidateIndexes {
				compacted[i] = gram[index]
			}
			cachedGram[prototypeIndex] = compacted
		}
	})
	return candidateSet{rows, problem.NewSubsetBackend(rows), cachedGram, slice.Range(len(rows))}, err
}

// dualBoundCost returns the approximate cost of applyDualBound on a set of rowCount rows, in calls of evaluateGain.
func (s *gainSearch) dualBoundCost(rowCount int) int { return 2 + rowCount/16/(len(s.rows)+64) }

// pruneByDualBounds applies the dual bounds of random candidates while they save more than they cost, and returns the remaining
// candidates. The random draws do not affect which row is selected.
func (s *gainSearch) pruneByDualBounds(ctx context.Context, candidates []int) ([]int, error) {
	random, set := rand.New(rand.NewPCG(0, 0)), candidateSet{s.allRows, s.problem.Backend, s.cachedGram, candidates}
	for budget := 8 * s.dualBoundCost(len(set.rows)); budget > 0 && len(set.candidateIndexes) > s.dualBoundCost(len(set.rows)); {
		if 2*len(set.candidateIndexes) < len(set.rows) && len(set.cachedGram) == len(s.rows) {
			var err error
			if set, err = set.compact(ctx, s.problem); err != nil {
				return nil, err
			}
		}
		previousCount, cost := len(set.candidateIndexes), s.dualBoundCost(len(set.rows))
		index := set.candidateIndexes[random.IntN(previousCount)]
		if err := s.applyDualBound(ctx, set, index); err != nil {
			return nil, err
		}
		set.candidateIndexes = slices.DeleteFunc(set.candidateIndexes, func(other int) bool { return other == index || !s.isCandidate(set.rows[other]) })
		budget = min(budget+previousCount-len(set.candidateIndexes)-cost, 8*s.dualBoundCost(len(s.allRows)))
	}
	return set.candidateRows(), nil
}

// applyDualBound evaluates the gain of set.rows[index], and uses that trial solution to lower the upper bounds of the candidates.
// If a row's gradient reaches 0 at a fraction of the step from the current weights to the trial's, then by duality its gain is at
// most that fraction of the trial's gain. A fraction above 1 is squared, and is valid while no prototype's gradient exceeds 0.
func (s *gainSearch) applyDualBound(ctx context.Context, set candidateSet, index int) error {
	const stepLimit = 8 // a longer step could amplify rounding error to the size of the tie tolerance
	gram, trialSimilarity := s.gramBuffer[:len(set.rows)], s.similarityBuffer[:len(set.rows)]
	if err := set.backend.Gram(ctx, s.problem.Kernel, []int{index}, [][]float64{gram}); err != nil {
		return err
	}
	gain, trial, err := s.evaluateGain(ctx, set.rows[index])
	if err != nil {
		return err
	}
	if combination := (gramCombination{trialSimilarity, trial.Weights}); len(set.cachedGram) == len(s.rows) {
		err = combineGramRows(ctx, set.cachedGram, combination)
	} else {
		err = s.computeCombinations(ctx, combination)
	}
	if err != nil {
		return err
	}
	weight, maxStep := trial.Weights[len(s.rows)], s.solution.MaxFeasibleStep(trial, stepLimit)
	for _, other := range set.candidateIndexes {
		row := set.rows[other]
		gradient, gradientDecrease := s.maxGradient(row), trialSimilarity[other]+weight*gram[other]-s.similarity[row]
		if gradient <= 0 {
			s.upperBound[row] = 0
		} else if gradientDecrease*maxStep >= gradient {
			fraction := gradient / gradientDecrease
			s.upperBound[row] = min(s.upperBound[row], max(gain, 0)*fraction*max(1, fraction))
		}
	}
	s.upperBound[set.rows[index]] = gain
	return nil
}
