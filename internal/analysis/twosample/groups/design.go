// Package groups divides two samples into random groups of equally many rows. If the samples come from one distribution, the
// groups are exchangeable, so a test that permutes whole groups has an exact level, at a cost that does not grow with the rows.
package groups

import (
	"math"
	"math/rand/v2"
	"slices"
)

// MaxCount is the largest number of groups in a Design.
const MaxCount = 256

// minCountPerSide is the number of groups that a side has at least, if it has that many rows.
const minCountPerSide = 16

// Unused is the group of a row that is in none.
const Unused = -1

// A Design assigns the pooled rows, those of A followed by those of B, to groups that each lie within one side. The groups are in
// random order, so that nothing computed from them depends on their sides, not even its rounding error.
type Design struct {
	Sizes    [2]int    // the row counts of the sides, including unused rows
	Rows     [][]int   // of each group, ascending
	GroupOf  []int16   // by pooled row
	Observed []float32 // the observed split: 1 for a group of B, and 0 for a group of A
	CountB   int       // the number of groups of B
}

// NewDesign draws a design for sides of the given sizes, which are at least 2.
func NewDesign(sizes [2]int, random *rand.Rand) *Design {
	groupSize, counts := chooseShape(sizes)
	d := &Design{Sizes: sizes, CountB: counts[1], GroupOf: slices.Repeat([]int16{Unused}, sizes[0]+sizes[1])}
	order := random.Perm(counts[0] + counts[1])
	d.Rows, d.Observed = make([][]int, len(order)), make([]float32, len(order))
	for side, size := range sizes {
		for i, row := range random.Perm(size)[:counts[side]*groupSize] {
			group := order[side*counts[0]+i/groupSize]
			d.GroupOf[side*sizes[0]+row], d.Observed[group] = int16(group), float32(side)
		}
	}
	for row, group := range d.GroupOf {
		if group != Unused {
			d.Rows[group] = append(d.Rows[group], row)
		}
	}
	return d
}

// chooseShape returns the group size and the sides' group counts that lose the least power. Rows are left over if the size does not
// divide a side, and if one side is over 15 times as large as the other, where more of its rows add little.
func chooseShape(sizes [2]int) (groupSize int, counts [2]int) {
	const fewGroupsPenalty = 8 // as in a t-test, few groups act like a larger variance
	smallerSize, minLoss := min(sizes[0], sizes[1]), math.Inf(1)
	for smallerCount := min(smallerSize, minCountPerSide); smallerCount <= min(smallerSize, MaxCount/2); smallerCount++ {
		size := smallerSize / smallerCount
		largerCount := min(max(sizes[0], sizes[1])/size, MaxCount-smallerCount)
		variance := (1/float64(smallerCount) + 1/float64(largerCount)) / float64(size)
		if loss := variance * (1 + fewGroupsPenalty/float64(smallerCount+largerCount)); loss < minLoss {
			minLoss, groupSize, counts = loss, size, [2]int{smallerCount, largerCount}
		}
	}
	if sizes[1] < sizes[0] {
		slices.Reverse(counts[:])
	}
	return groupSize, counts
}

// Count returns the number of groups.
func (d *Design) Count() int { return len(d.Rows) }

// GroupSize returns the number of rows in each group.
func (d *Design) GroupSize() int { return len(d.Rows[0]) }

// DrawSplit sets split to a uniformly random permutation of d.Observed.
func (d *Design) DrawSplit(split []float32, random *rand.Rand) {
	copy(split, d.Observed)
	random.Shuffle(len(split), func(i, j int) { split[i], split[j] = split[j], split[i] })
}

// MinPValue returns the smallest p-value that any permutation test of these groups can attain.
func (d *Design) MinPValue() float64 {
	pValue := math.Exp(-logBinomial(d.Count(), d.CountB))
	if 2*d.CountB == d.Count() { // exchanging the sides gives the same statistic
		pValue *= 2
	}
	return pValue
}

// SampleRows returns min(count, all) distinct pooled rows, in random order. The choice ignores the sides, so parameters that are
// fitted to these rows keep a test exact.
func (d *Design) SampleRows(count int, random *rand.Rand) []int {
	rowCount := len(d.GroupOf)
	rows, swapped := make([]int, min(count, rowCount)), map[int]int{}
	getRow := func(index int) int {
		if row, found := swapped[index]; found {
			return row
		}
		return index
	}
	for i := range rows { // the first steps of a Fisher-Yates shuffle
		j := i + random.IntN(rowCount-i)
		rows[i], swapped[j] = getRow(j), getRow(i)
	}
	return rows
}
