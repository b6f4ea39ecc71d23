package selection

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/selection/nnls"
)

// selectProtoGreedy selects each prototype as the row with the highest gain in the objective after solving for the weights again.
// Once a gain is within the tie tolerance of 0, it selects the remaining rows in index order.
func selectProtoGreedy(ctx context.Context, problem *Problem, params MethodParams) (Prototypes, error) {
	return newWeightedFit(problem, gramCacheBytes).runProtoGreedy(ctx, params)
}

func (f *weightedFit) runProtoGreedy(ctx context.Context, params MethodParams) (Prototypes, error) {
	var factor nnls.Cholesky // of all prototypes, including those with weight 0
	search, projection := newGainSearch(f), make([]float64, len(f.excluded))
	for isImproving := true; len(f.rows) < params.Count; params.OnSelect() {
		row, previousValue := slices.Index(f.excluded, false), f.solution.Objective()
		if isImproving {
			err := f.recomputeAllIfCheaper(ctx, params.Count)
			if err != nil {
				return Prototypes{}, err
			}
			if row, err = search.findBestRow(ctx); err != nil {
				return Prototypes{}, err
			}
		}
		column, err := f.addPrototype(ctx, row)
		if err != nil {
			return Prototypes{}, err
		}
		isImproving = isImproving && f.solution.Objective()-previousValue > kernel.TieTolerance*f.problem.Unit
		factor = factor.Extend(column)
		if err := f.computeCombinations(ctx, f.similarityCombination(), gramCombination{projection, factor.LastInverseRow()}); err != nil {
			return Prototypes{}, err
		}
		floats.Mul(projection, projection)
		floats.Sub(search.residual, projection)
	}
	return f.finish(ctx)
}

// recomputeAllIfCheaper makes every mean exact if, at the rate so far, selecting count prototypes would recompute a third of them.
// Each mean that is recomputed on demand also costs several evaluations of gains that its error bound kept from being pruned.
// It waits until a low-rank bound has been tried, which is cheaper where it suffices.
func (f *weightedFit) recomputeAllIfCheaper(ctx context.Context, count int) error {
	const maxRowsPerRecomputed = 16 // limits the loss if the selection stops improving early
	recomputedCount, rowCount := f.problem.RecomputedCount, f.problem.RowCount()
	if f.problem.MaxRankTried == 0 || maxRowsPerRecomputed*recomputedCount < rowCount || 3*recomputedCount*count < rowCount*len(f.rows) {
		return nil
	}
	return f.problem.EnforceTolerance(ctx, 0)
}
