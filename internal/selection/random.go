package selection

import "context"

// selectRandom samples prototypes uniformly without replacement. It is the baseline for the other methods.
func selectRandom(ctx context.Context, problem *Problem, params MethodParams) (Prototypes, error) {
	defer params.newProgressFunc()(1)
	rows := problem.removeIneligible(params.newRandom().Perm(problem.RowCount()))
	return evaluatePrototypes(ctx, problem, rows[:params.Count:params.Count])
}
