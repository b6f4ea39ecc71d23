package landmark

import (
	"context"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernelmean"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

const (
	// checkpointSeconds is the estimated time of refinement between two calls of Screen.Checkpoint.
	checkpointSeconds = 10
	// longStepMeans is the cost, in exact means, from which a step calls RefinementTarget.BeforeLongStep.
	longStepMeans = 256
	// maxCallRows limits the temporary memory of a call of the back end.
	maxCallRows = 1 << 18
)

// Refine implements kernelmean.Refiner. It raises the unresolved rows one level at a time, from the lowest.
func (s *Screen) Refine(ctx context.Context, target kernelmean.RefinementTarget, rows []int, isResolved func(row int) bool) error {
	rowsByLevel := make([][]int, s.lastLevel()+1)
	for _, row := range rows {
		rowsByLevel[s.state.Levels[row]] = append(rowsByLevel[s.state.Levels[row]], row)
	}
	var pending []int // the unresolved rows below level
	for level := 1; level <= s.lastLevel(); level++ {
		pending = append(pending, rowsByLevel[level-1]...)
		if s.costs.sumSeconds(len(pending), s.incrementSize(level)) > longStepMeans*s.costs.exactMeanSeconds() {
			if err := target.BeforeLongStep(); err != nil {
				return err
			}
			pending = slices.DeleteFunc(pending, isResolved)
		}
		raised := slice.Filter(pending, func(row int) bool { return s.canRaise(row, level) })
		distinct := target.Features.FindDistinctRows(raised)
		seconds := s.estimateLevelSeconds(level, len(distinct.FirstRows))
		// A level may not resolve its rows, so unless it is the last it must be much faster than recomputing them.
		if exactSeconds := float64(len(distinct.FirstRows)) * s.costs.exactMeanSeconds(); seconds >= exactSeconds || level < s.lastLevel() && 3*seconds > exactSeconds {
			continue
		}
		if s.spentSeconds+seconds > s.MaxSeconds {
			return s.Complete(ctx, target)
		}
		if err := s.raise(ctx, target, level, raised, distinct.FirstRows, distinct.Indexes); err != nil {
			return err
		}
		pending = slices.DeleteFunc(pending, isResolved)
	}
	return nil
}

// canRaise reports whether a row may go to level next, and would gain from it.
func (s *Screen) canRaise(row, level int) bool {
	// About the bound that the last level gives. Recomputing is the only way below it.
	const lastLevelBound = 4e-6
	if level == s.lastLevel() {
		_, bound := s.interval(row)
		return bound > 2*lastLevelBound
	}
	return int(s.state.Levels[row]) == level-1 && s.samplingBound(row) > float64(s.state.RoundingBounds[row])
}

// estimateLevelSeconds returns the time to raise rowCount rows to a level, including that to draw its increment.
func (s *Screen) estimateLevelSeconds(level, rowCount int) float64 {
	seconds := s.costs.sumSeconds(rowCount, s.incrementSize(level)+s.LandmarkCount())
	if level < s.lastLevel() && s.increments[level].sources == nil {
		const expectedUseCount = 4
		seconds += s.costs.exactSumSeconds(s.LandmarkCount(), s.incrementSize(level)) / expectedUseCount
	}
	return seconds
}

// raise moves rows to level. The row rows[i] has the features of distinct[indexes[i]].
func (s *Screen) raise(ctx context.Context, target kernelmean.RefinementTarget, level int, rows, distinct, indexes []int) error {
	query, err := s.newLevelQuery(ctx, target.Backend, level)
	if err != nil {
		return err
	}
	var sums backend.Sums
	next, batchSize := 0, min(maxCallRows, int(checkpointSeconds/s.costs.sumSeconds(1024, query.Sources.Len())*1024)+1024)
	for batch := range slices.Chunk(distinct, batchSize) {
		query.Rows = backend.ListRows(batch)
		batchSums, err := target.Backend.WeightedSums(ctx, query, nil)
		if err != nil {
			return err
		}
		sums.Value, sums.Bound = append(sums.Value, batchSums[0].Value...), append(sums.Bound, batchSums[0].Bound...)
		for ; next < len(rows) && indexes[next] < len(sums.Value); next++ {
			s.addIncrement(rows[next], level, sums.Value[indexes[next]], sums.Bound[indexes[next]])
			mean, bound := s.interval(rows[next])
			if err := target.Narrow(rows[next], mean, bound); err != nil {
				return err
			}
		}
		if s.spentSeconds += s.costs.sumSeconds(len(batch), query.Sources.Len()); s.Checkpoint != nil && s.IsCheckpointDue() {
			if err := s.Checkpoint(ctx); err != nil {
				return err
			}
		}
	}
	return nil
}

// newLevelQuery returns the query, without its Rows, whose sums addIncrement takes.
func (s *Screen) newLevelQuery(ctx context.Context, b backend.Backend, level int) (backend.WeightedSumQuery, error) {
	query := backend.WeightedSumQuery{Kernels: []backend.WeightedKernel{{Kernel: s.Kernel()}}, Sources: backend.RowSet{End: s.rowCount()}}
	if level == s.lastLevel() {
		return query, nil
	}
	if s.increments[level].sources == nil {
		if err := drawIncrements(ctx, b, []*Screen{s}, level); err != nil {
			return query, err
		}
	}
	query.Sources, query.Kernels[0].Weights = backend.RowSet{Indices: s.increments[level].sources}, s.increments[level].weights
	return query, nil
}

// addIncrement averages a row's sum over the increment at level into its estimate.
func (s *Screen) addIncrement(row, level int, sum, bound float64) {
	if level == s.lastLevel() {
		s.setEstimate(row, level, sum/float64(s.rowCount()), bound/float64(s.rowCount()))
		return
	}
	weight := float64(s.incrementSize(level)) / float64(s.sampleSizes[level])
	s.setEstimate(row, level, (1-weight)*float64(s.state.Means[row])+weight*sum,
		(1-weight)*float64(s.state.RoundingBounds[row])+weight*(bound+s.basis.roundingError))
}

// Complete implements kernelmean.Refiner.
func (s *Screen) Complete(ctx context.Context, target kernelmean.RefinementTarget) error {
	sums, err := s.SumAllPairs(ctx)
	if err != nil {
		return err
	}
	s.isComplete = true
	for row, sum := range sums.Value {
		s.addIncrement(row, s.lastLevel(), sum+1, sums.Bound[row])
		if err := target.Narrow(row, (sum+1)/float64(s.rowCount()), sums.Bound[row]/float64(s.rowCount())); err != nil {
			return err
		}
	}
	return nil
}
