package selection

import (
	"cmp"
	"context"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/selection/nnls"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A gainSearch finds the row that increases the objective of a weightedFit most. Evaluating a row's gain means solving for the
// weights with that row added, which is expensive, so each row has an upper bound and is evaluated only if that could win.
type gainSearch struct {
	*weightedFit
	allRows    []int
	residual   []float64 // each row's squared distance from the span of the prototypes, in the kernel's feature space
	upperBound []float64 // on each row's gain

	bestRow        int     // the row with the highest proven gain so far
	bestLowerBound float64 // on the gain of bestRow

	gramBuffer, similarityBuffer []float64
}

func newGainSearch(fit *weightedFit) *gainSearch {
	buffers := slice.Make2D[float64](3, len(fit.excluded))
	return &gainSearch{
		weightedFit: fit, allRows: slice.Range(len(fit.excluded)), residual: slices.Clone(fit.problem.Diagonal),
		upperBound: buffers[0], gramBuffer: buffers[1], similarityBuffer: buffers[2],
	}
}

// findBestRow returns the row with the highest gain.
func (s *gainSearch) findBestRow(ctx context.Context) (int, error) {
	if err := s.updateUpperBounds(ctx); err != nil {
		return 0, err
	}
	// ArgMax scores a row again after each batch of recomputed means, but its gain changes only with its own interval.
	type evaluation struct{ maxMean, gain, slope float64 }
	evaluations := map[int]evaluation{}
	var evaluationErr error
	row, err := s.problem.ArgMax(ctx, func(row int, mean, bound float64) (low, high float64) {
		e, isEvaluated := evaluations[row]
		switch maxMean := s.problem.Value[row] + s.problem.Bound[row]; {
		case !s.isCandidate(row) || evaluationErr != nil:
			return -s.problem.Unit, -s.problem.Unit
		case s.upperBound[row] > 0 && (!isEvaluated || e.maxMean != maxMean):
			var trial nnls.Solution
			e.gain, trial, evaluationErr = s.evaluateGain(ctx, row)
			e.maxMean, e.slope = maxMean, trial.Weights[len(s.rows)]
			evaluations[row] = e
		}
		return e.gain - e.slope*(s.problem.Value[row]-mean+s.problem.Bound[row]+bound), e.gain
	}, s.problem.TieTolerance(), s.excluded)
	return row, cmp.Or(evaluationErr, err)
}

// isCandidate reports whether a row could beat bestRow, or tie with it and have a lower index.
func (s *gainSearch) isCandidate(row int) bool {
	return row == s.bestRow || s.upperBound[row] > s.bestLowerBound ||
		row < s.bestRow && s.upperBound[row] >= s.problem.TieTolerance().Threshold(s.bestLowerBound)
}

// maxGradient returns the upper end of the interval of a row's gradient.
func (s *gainSearch) maxGradient(row int) float64 {
	return s.problem.Value[row] + s.problem.Bound[row] - s.similarity[row]
}

// evaluateGain returns the gain and the solution with row added, taking its mean at the upper end of its interval.
// The gain is convex in the mean, with the row's weight as its slope, so the slope is highest there too.
func (s *gainSearch) evaluateGain(ctx context.Context, row int) (gain float64, trial nnls.Solution, err error) {
	column, err := s.computeGramColumn(ctx, row)
	trial = s.solution.Extend(column, s.problem.Value[row]+s.problem.Bound[row])
	gain = trial.Objective() - s.solution.Objective()
	if lowerBound := gain - 2*s.problem.Bound[row]*trial.Weights[len(s.rows)]; lowerBound > s.bestLowerBound {
		s.bestRow, s.bestLowerBound = row, lowerBound
	}
	return gain, trial, cmp.Or(err, ctx.Err())
}

// computeGramColumn returns the kernel values of row with each prototype, followed by k(row, row).
func (s *gainSearch) computeGramColumn(ctx context.Context, row int) ([]float64, error) {
	column := make([]float64, len(s.rows)+1)
	for i, gram := range s.cachedGram {
		column[i] = gram[row]
	}
	column[len(s.rows)] = s.problem.Diagonal[row]
	uncached := s.rows[len(s.cachedGram):]
	if len(uncached) == 0 {
		return column, nil
	}
	subsetBackend := s.problem.NewSubsetBackend(append(slices.Clip(uncached), row))
	return column, subsetBackend.Gram(ctx, s.problem.Kernel, []int{len(uncached)}, [][]float64{column[len(s.cachedGram):]})
}

// computeRelaxedGain returns the gain of a row with the given gradient under the relaxations that updateUpperBounds describes.
func (s *gainSearch) computeRelaxedGain(row int, gradient float64) float64 {
	ridge := nnls.Ridge * s.problem.Diagonal[row]
	return max(gradient, 0) * max(gradient, 0) / (2 * max(s.residual[row]-ridge, ridge))
}

// proveLikelyGain raises bestLowerBound by evaluating a likely winner with its exact mean. The intervals of the landmark screen
// are too wide to prove a gain otherwise.
func (s *gainSearch) proveLikelyGain(ctx context.Context, candidates []int) error {
	if len(s.problem.Refiners) == 0 {
		return nil
	}
	estimateGain := func(row int) float64 { return s.computeRelaxedGain(row, s.problem.Value[row]-s.similarity[row]) }
	row := slices.MaxFunc(candidates, func(a, b int) int { return cmp.Compare(estimateGain(a), estimateGain(b)) })
	if err := s.problem.EnsureExact(ctx, []int{row}); err != nil {
		return err
	}
	_, _, err := s.evaluateGain(ctx, row)
	return err
}

// updateUpperBounds resets the upper bounds, and then lowers them while that saves more work than it costs.
//
// A row's gain would be gradient² / (2 residual) if weights could be negative and no prototype had a negative gradient. Both
// relaxations can only raise it. That bound is tight on wide data. On narrow data the residuals soon reach 0, and the dual
// bounds do the pruning.
func (s *gainSearch) updateUpperBounds(ctx context.Context) error {
	s.bestRow, s.bestLowerBound = slices.Index(s.excluded, false), 0
	var candidates []int
	for row, isExcluded := range s.excluded {
		s.upperBound[row] = 0
		if gradient := s.maxGradient(row); !isExcluded && gradient > 0 && s.problem.Diagonal[row] > 0 {
			s.upperBound[row] = s.computeRelaxedGain(row, gradient)
			candidates = append(candidates, row)
		}
	}
	if len(candidates) == 0 {
		return nil
	}
	topCandidate := slices.MaxFunc(candidates, func(a, b int) int { return cmp.Compare(s.upperBound[a], s.upperBound[b]) })
	if _, _, err := s.evaluateGain(ctx, topCandidate); err != nil {
		return err
	}
	if err := s.proveLikelyGain(ctx, candidates); err != nil {
		return err
	}
	candidates, err := s.pruneByDualBounds(ctx, slice.Filter(candidates, s.isCandidate))
	if err != nil || len(candidates) <= s.dualBoundCost(len(s.excluded)) {
		return err
	}
	// Rows with a wide error bound cannot be pruned. Recompute those with bound > gradient/16; later iterations reuse the exact means.
	hasWideBound := func(row int) bool { return s.problem.Bound[row] > s.maxGradient(row)/16 }
	err = s.problem.Refine(ctx, candidates, func(row int) bool {
		s.upperBound[row] = min(s.upperBound[row], s.computeRelaxedGain(row, s.maxGradient(row)))
		return !s.isCandidate(row) || !hasWideBound(row)
	})
	if err != nil {
		return err
	}
	candidates = slice.Filter(candidates, s.isCandidate)
	if wideCount := slice.Count(candidates, hasWideBound); wideCount > 0 {
		if err := s.problem.BoundByLowRank(ctx, wideCount); err != nil {
			return err
		}
	}
	if err := s.problem.EnsureExact(ctx, slice.Filter(candidates, hasWideBound)); err != nil {
		return err
	}
	_, err = s.pruneByDualBounds(ctx, candidates)
	return err
}
