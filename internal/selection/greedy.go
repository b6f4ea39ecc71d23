package selection

import (
	"context"
	"iter"
	"math"
)

// selectGreedy is MMD-critic: each prototype is the row that minimizes MMD². With t prototypes so far, and s(z) the sum of
// k(z, p) over them, that is the row with the highest μ(z) - (s(z) + k(z, z)/2) / (t + 1).
func selectGreedy(ctx context.Context, problem *Problem, params MethodParams) (Prototypes, error) {
	accumulator, err := accumulateGreedy(ctx, problem.centerIfOffset(), params.Count, problem.newExclusionMask(), params.OnSelect)
	if err != nil {
		return Prototypes{}, err
	}
	return accumulator.finishFor(ctx, problem)
}

// accumulateGreedy selects count rows that are not excluded, and marks them in excluded.
func accumulateGreedy(ctx context.Context, problem *Problem, count int, excluded []bool, onSelect func()) (*mmdAccumulator, error) {
	accumulator := newMMDAccumulator(problem)
	gram := make([]float64, len(excluded))
	for range count {
		weight := 1 / (accumulator.count + 1)
		score := func(row int, mean, bound float64) (low, high float64) {
			value := accumulator.greedyScore(row, mean, weight)
			return value - bound, value + bound
		}
		row, err := problem.ArgMaxAmong(ctx, score, problem.TieTolerance(), accumulator.greedyCandidates(excluded, weight))
		if err != nil {
			return nil, err
		}
		if err := problem.ComputeGram(ctx, gram, row); err != nil {
			return nil, err
		}
		accumulator.addPrototype(row, gram)
		excluded[row] = true
		onSelect()
	}
	return accumulator, nil
}

// greedyCandidates yields the rows that are not excluded and whose score interval is not below that of an earlier row.
// This inlined filter is several times faster than calling a ScoreFunc on every row.
func (a *mmdAccumulator) greedyCandidates(excluded []bool, weight float64) iter.Seq[int] {
	return func(yield func(int) bool) {
		threshold, values, bounds, ties := math.Inf(-1), a.problem.Value, a.problem.Bound, a.problem.TieTolerance()
		similarity, diagonal := a.similarity, a.problem.Diagonal
		for row, isExcluded := range excluded {
			if score := computeGreedyScore(values[row], similarity[row], diagonal[row], weight); score+bounds[row] >= threshold && !isExcluded {
				if threshold = max(threshold, ties.Threshold(score-bounds[row])); !yield(row) {
					return
				}
			}
		}
	}
}

// greedyScore returns the score of row as the next prototype, where weight is 1 / (t + 1).
func (a *mmdAccumulator) greedyScore(row int, mean, weight float64) float64 {
	return computeGreedyScore(mean, a.similarity[row], a.problem.Diagonal[row], weight)
}

func computeGreedyScore(mean, similarity, diagonal, weight float64) float64 {
	return mean - (similarity+diagonal/2)*weight
}
