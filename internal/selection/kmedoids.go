package selection

import (
	"context"

	"github.com/mmdcritic/mmdcritic/internal/selection/medoids"
)

// selectKMedoids minimizes the mean Euclidean distance from a row to its nearest prototype. The kernel only evaluates the result.
func selectKMedoids(ctx context.Context, problem *Problem, params MethodParams) (Prototypes, error) {
	progress := params.newProgressFunc()
	defer progress(1)
	rows, err := medoids.Find(ctx, problem.NewBackend, problem.Features, problem.newExclusionMask(), params.Count, params.newRandom(), progress)
	if err != nil {
		return Prototypes{}, err
	}
	return evaluatePrototypes(ctx, problem, rows)
}
