package twosample

import (
	"context"
	"math/bits"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
)

// smallerSide returns the side that the subsets represent. The larger side's sums follow by subtraction without losing precision.
func (t PermutationTest) smallerSide() model.Side {
	if t.sideSize(model.SideB) < t.sideSize(model.SideA) {
		return model.SideB
	}
	return model.SideA
}

// drawSplits returns the rows of the smaller side: first the observed ones, and then those of each permutation.
func (t PermutationTest) drawSplits(ctx context.Context) (backend.Subsets, error) {
	rowCount := t.Features.Len()
	splits := backend.NewSubsets(1+t.PermutationCount, rowCount)
	first, end := t.rowRange(t.smallerSide())
	for row := first; row < end; row++ {
		splits.Add(0, row)
	}
	return splits, forEachSplit(ctx, splits, func(split int) {
		if split == 0 {
			return
		}
		// Selection sampling: a row is selected with probability remainingCount / rows left, so all subsets of this size are equally
		// likely.
		random, remainingCount := rand.NewPCG(t.Seed, uint64(split)), uint64(end-first)
		for from := 0; from < rowCount; from += backend.RowsPerWord {
			var word uint32
			for bit := range min(backend.RowsPerWord, rowCount-from) {
				draw, _ := bits.Mul64(random.Uint64(), uint64(rowCount-from-bit))
				_, isSelected := bits.Sub64(draw, remainingCount, 0) // 1 if draw < remainingCount; avoids an unpredictable branch
				word |= uint32(isSelected) << bit
				remainingCount -= isSelected
			}
			splits.Words[from/backend.RowsPerWord*splits.Count+split] = word
		}
	})
}

// computeStatistics returns the unbiased MMD² of each split.
func (t PermutationTest) computeStatistics(ctx context.Context, splits backend.Subsets, sums backend.SubsetSums) ([]float64, error) {
	m, n := float64(t.sideSize(t.smallerSide())), float64(t.sideSize(t.smallerSide().Other()))
	total, statistics := floats.SumCompensated(sums.Rows), make([]float64, splits.Count)
	return statistics, forEachSplit(ctx, splits, func(split int) {
		var rowSumTotal float64 // the sum over all pairs of the split's rows with any row
		for from := 0; from < len(sums.Rows); from += backend.RowsPerWord {
			var wordSum float64
			for word := splits.Words[from/backend.RowsPerWord*splits.Count+split]; word != 0; word &= word - 1 {
				wordSum += sums.Rows[from+bits.TrailingZeros32(word)]
			}
			rowSumTotal += wordSum
		}
		within := 2 * sums.Within[split]
		across := rowSumTotal - within
		statistics[split] = within/(m*(m-1)) + (total-within-2*across)/(n*(n-1)) - 2*across/(m*n)
	})
}

// forEachSplit calls visit for every split, in parallel.
func forEachSplit(ctx context.Context, splits backend.Subsets, visit func(split int)) error {
	const splitsPerTask = 32 // their words share cache lines
	return parallel.For(ctx, (splits.Count+splitsPerTask-1)/splitsPerTask, func() func(int) {
		return func(task int) {
			for split := task * splitsPerTask; split < min((task+1)*splitsPerTask, splits.Count); split++ {
				visit(split)
			}
		}
	})
}
