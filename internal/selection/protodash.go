package selection

import "context"

// selectProtoDash selects each prototype as the row with the highest gradient μ(z) - Σ w k(z, p), and then solves for the weights.
// If no gradient is positive it still selects the highest, which gets weight 0.
func selectProtoDash(ctx context.Context, problem *Problem, params MethodParams) (Prototypes, error) {
	return newWeightedFit(problem, gramCacheBytes).runProtoDash(ctx, params)
}

func (f *weightedFit) runProtoDash(ctx context.Context, params MethodParams) (Prototypes, error) {
	gradient := func(row int, mean, bound float64) (low, high float64) {
		value := mean - f.similarity[row]
		return value - bound, value + bound
	}
	for range params.Count {
		if err := f.problem.BoundByLowRank(ctx, 0); err != nil {
			return Prototypes{}, err
		}
		row, err := f.problem.ArgMax(ctx, gradient, f.problem.TieTolerance(), f.excluded)
		if err != nil {
			return Prototypes{}, err
		}
		if _, err := f.addPrototype(ctx, row); err != nil {
			return Prototypes{}, err
		}
		if err := f.computeCombinations(ctx, f.similarityCombination()); err != nil {
			return Prototypes{}, err
		}
		params.OnSelect()
	}
	return f.finish(ctx)
}
