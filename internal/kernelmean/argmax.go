package kernelmean

import (
	"cmp"
	"context"
	"iter"
	"math"
	"slices"
)

// A ScoreFunc returns the interval that contains a row's score, given its kernel mean ± bound.
// low equals high when bound is 0. A score of -Inf makes the row ineligible.
type ScoreFunc func(row int, mean, bound float64) (low, high float64)

// A scoreInterval says that the exact score of a row is in [low, high].
type scoreInterval struct {
	row       int
	low, high float64
}

// initialBatchSize is about as many means as a back end recomputes in the time of one.
const initialBatchSize = 8

// NoRow is the result of ArgMax when every row is excluded or scores -Inf.
const NoRow = -1

// ArgMax returns the row with the highest exact score among those not excluded, and the lowest index among ties.
// It recomputes means only while they could change the result.
func (m *Means) ArgMax(ctx context.Context, score ScoreFunc, ties TieTolerance, excluded []bool) (int, error) {
	return m.ArgMaxAmong(ctx, score, ties, func(yield func(int) bool) {
		for row, isExcluded := range excluded {
			if !isExcluded && !yield(row) {
				return
			}
		}
	})
}

// ArgMaxAmong is ArgMax over rows, which must be ascending.
func (m *Means) ArgMaxAmong(ctx context.Context, score ScoreFunc, ties TieTolerance, rows iter.Seq[int]) (int, error) {
	var candidates []scoreInterval
	threshold := -math.MaxFloat64 // a row that scores below this can neither win nor tie
	isPruned := func(c scoreInterval) bool { return c.high < threshold }
	addCandidate := func(row int) {
		if low, high := score(row, m.Value[row], m.Bound[row]); high >= threshold {
			if len(candidates) == cap(candidates) { // a higher threshold may have made room
				candidates = slices.DeleteFunc(candidates, isPruned)
				candidates = slices.Grow(candidates, len(candidates)/2+1)
			}
			candidates = append(candidates, scoreInterval{row, low, high})
			threshold = max(threshold, ties.Threshold(low))
		}
	}
	for row := range rows {
		addCandidate(row)
	}
	for batchSize, isRefined := initialBatchSize, false; len(candidates) > 0; {
		candidates = slices.DeleteFunc(candidates, isPruned)
		first := candidates[0]
		canBeatFirst := func(c scoreInterval) bool { return first.low < ties.Threshold(c.high) }
		if !math.IsInf(first.low, -1) && !slices.ContainsFunc(candidates[1:], canBeatFirst) {
			return first.row, nil
		}
		// Refining, where the screen allows it, alternates with recomputing batches that double.
		var err error
		if isRefined = !isRefined && len(m.listRefinedClasses()) > 0; isRefined {
			err = m.refineCandidates(ctx, candidates, score, ties)
		} else {
			err, batchSize = m.recomputeCandidates(ctx, candidates, batchSize), 2*batchSize
		}
		if err != nil {
			return 0, err
		}
		previous := candidates
		candidates, threshold = candidates[:0], -math.MaxFloat64
		for _, c := range previous {
			addCandidate(c.row)
		}
	}
	return NoRow, nil
}

// recomputeCandidates makes the means of up to count candidates exact.
func (m *Means) recomputeCandidates(ctx context.Context, candidates []scoreInterval, count int) error {
	batch := m.chooseRowsToRecompute(candidates, count)
	if len(batch) >= minNearDuplicateCount {
		if err := m.boundNearDuplicates(ctx, batch[1]); err != nil {
			return err
		}
	}
	return m.Recompute(ctx, batch)
}

// chooseRowsToRecompute returns up to count candidates whose means are not exact: the first, because it wins a tie,
// and then those with the highest upper bounds.
func (m *Means) chooseRowsToRecompute(candidates []scoreInterval, count int) []int {
	inexact := slices.DeleteFunc(slices.Clone(candidates), func(c scoreInterval) bool { return m.Bound[c.row] == 0 })
	slices.SortFunc(inexact[1:], func(a, b scoreInterval) int { return cmp.Compare(b.high, a.high) })
	rows := make([]int, min(count, len(inexact)))
	for i := range rows {
		rows[i] = inexact[i].row
	}
	return rows
}
