package twosample

import (
	"fmt"
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

const (
	// A row that occurs more than maxCopyCount times, or in more than maxCopyShare of its side, is a frequent value and not a duplicate.
	maxCopyCount, maxCopyShare = 10, 0.05
	// maxSharedRatio limits the repeated rows that both sides have, as a fraction of those expected if the rows are independent.
	maxSharedRatio = 0.1
	// maxOneSidedProbability limits the probability that independent rows would repeat only within their sides.
	maxOneSidedProbability = 0.05
)

// dropDuplicates returns the test without the rows that findDuplicates returns, and a note if there are any.
func (t DriftTest) dropDuplicates() (_ DriftTest, notes []string) {
	duplicates := findDuplicates(t.Features.Matrix, t.Sides.SizeA)
	if len(duplicates) == 0 {
		return t, nil
	}
	kept := slice.Filter(slice.Range(t.Features.Len()), func(row int) bool {
		_, isDuplicate := slices.BinarySearch(duplicates, row)
		return !isDuplicate
	})
	countA, _ := slices.BinarySearch(duplicates, t.Sides.SizeA)
	t.Sides, t.Features = t.Sides.Take(kept), t.Features.Take(kept)
	return t, []string{fmt.Sprintf("The verdict leaves out duplicates, which are not independent rows: %s of A and %s of B.",
		format.Plural(countA, "row"), format.Plural(len(duplicates)-countA, "row"))}
}

// findDuplicates returns, in ascending order, the rows that repeat an earlier row of their side, as after a join or a retry. A test
// would count each as new evidence. It returns none for discrete data, whose repeated rows occur on both sides.
func findDuplicates(rows matrix.Matrix, sizeA int) []int {
	sizes := [2]int{sizeA, rows.Len() - sizeA}
	shares := [2]float64{float64(sizes[0]) / float64(rows.Len()), float64(sizes[1]) / float64(rows.Len())}
	var duplicates []int
	var repeatedCount, sharedCount int
	oneSidedProbability := 1.0
	for _, equalRows := range groupRepeatedRows(rows) {
		repeatedCount += len(equalRows)
		side := model.SideA
		if equalRows[0] >= sizeA {
			side = model.SideB
		}
		switch {
		case side == model.SideA && equalRows[len(equalRows)-1] >= sizeA:
			sharedCount += len(equalRows)
		case len(equalRows) <= min(maxCopyCount, int(math.Ceil(maxCopyShare*float64(sizes[side])))):
			duplicates, oneSidedProbability = append(duplicates, equalRows[1:]...), oneSidedProbability*shares[side]
		}
	}
	expectedSharedCount := 2 * shares[0] * shares[1] * float64(repeatedCount)
	if oneSidedProbability > maxOneSidedProbability || float64(sharedCount) > maxSharedRatio*expectedSharedCount || hasSeparatingFeature(rows, sizeA) {
		return nil
	}
	slices.Sort(duplicates)
	return duplicates
}

// hasSeparatingFeature reports whether a feature has disjoint ranges on the two sides. No row can then occur on both, even in
// discrete data.
func hasSeparatingFeature(rows matrix.Matrix, sizeA int) bool {
	return slices.ContainsFunc(slice.Range(rows.Width), func(feature int) bool {
		low, high := [2]float64{math.Inf(1), math.Inf(1)}, [2]float64{math.Inf(-1), math.Inf(-1)}
		// Alternating between the sides finds an overlap within a few rows.
		for i := range max(sizeA, rows.Len()-sizeA) {
			for side, row := range [2]int{min(i, sizeA-1), min(sizeA+i, rows.Len()-1)} {
				value := rows.At(row, feature)
				low[side], high[side] = min(low[side], value), max(high[side], value)
			}
			if low[0] <= high[1] && low[1] <= high[0] {
				return false
			}
		}
		return true
	})
}

// groupRepeatedRows returns the ascending indexes of each row that occurs more than once, by the first of them.
func groupRepeatedRows(rows matrix.Matrix) map[int][]int {
	distinct, byFirstRow := rows.FindDistinctRows(slice.Range(rows.Len())), map[int][]int{}
	for row, index := range distinct.Indexes {
		if firstRow := distinct.FirstRows[index]; row != firstRow {
			if byFirstRow[firstRow] == nil {
				byFirstRow[firstRow] = []int{firstRow}
			}
			byFirstRow[firstRow] = append(byFirstRow[firstRow], row)
		}
	}
	return byFirstRow
}
