package compare

import (
	"cmp"
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A Gallery holds the prototypes, or the criticisms, of all runs, aligned in columns.
type Gallery struct {
	// Cells has one slice per run, all of the same length. Similar rows are in the same column. A run that selected fewer rows
	// than the others has nil in the remaining columns.
	Cells [][]*GalleryCell
	// SharedRows are the rows that more than one run selected, in descending order of RunCount.
	SharedRows []SelectedRow
}

// A SelectedRow is a row with the number of runs that selected it.
type SelectedRow struct {
	Row      int
	Label    string
	RunCount int
}

// IsShared reports whether more than one run selected the row.
func (r SelectedRow) IsShared() bool { return r.RunCount > 1 }

// A GalleryCell is a row that one run selected.
type GalleryCell struct {
	SelectedRow
	Rank int // 1-based position in the run's selection order
}

func buildGallery(selections [][]indexedRow, d distanceMatrix) Gallery {
	selected := make([]SelectedRow, len(d))
	for _, p := range slices.Concat(selections...) {
		selected[p.index] = SelectedRow{p.Row, p.Label, selected[p.index].RunCount + 1}
	}
	var g Gallery
	for r, ranks := range alignSelections(selections, d) {
		g.Cells = append(g.Cells, slice.Map(ranks, func(rank int) *GalleryCell {
			if rank == noIndex {
				return nil
			}
			return &GalleryCell{selected[selections[r][rank].index], rank + 1}
		}))
	}
	g.SharedRows = slices.DeleteFunc(selected, func(p SelectedRow) bool { return !p.IsShared() })
	slices.SortStableFunc(g.SharedRows, func(a, b SelectedRow) int { return cmp.Compare(b.RunCount, a.RunCount) })
	return g
}

// noIndex marks a missing index.
const noIndex = -1

// alignSelections returns, for each run and column, an index into the run's selection, or noIndex. The first of the longest
// selections defines the columns, and each other run is matched to the rows assigned to them so far.
func alignSelections(selections [][]indexedRow, d distanceMatrix) [][]int {
	lengths := slice.Map(selections, func(selection []indexedRow) int { return len(selection) })
	first := slices.Index(lengths, slices.Max(lengths))
	columns := slice.Map(selections[first], func(p indexedRow) []int { return []int{p.index} })
	aligned := make([][]int, len(selections))
	for r, selection := range selections {
		aligned[r] = matchGreedily(len(columns), len(selection), func(column, item int) float64 { return d.assignmentCost(selection[item].index, columns[column]) })
		for column, item := range aligned[r] {
			if item != noIndex && r != first {
				columns[column] = append(columns[column], selection[item].index)
			}
		}
	}
	return aligned
}

// assignmentCost returns the mean squared distance from row to the rows of column or, if row is already in column, minus the
// number of its occurrences.
func (d distanceMatrix) assignmentCost(row int, column []int) float64 {
	var sum, occurrences float64
	for _, other := range column {
		sum += d[row][other]
		if other == row {
			occurrences++
		}
	}
	if occurrences > 0 {
		return -occurrences
	}
	return sum / float64(len(column))
}

// matchGreedily assigns each item to a distinct column, cheapest pair first, and returns each column's item or noIndex. Unlike
// a minimum-cost assignment, it never separates two equal rows to reduce the cost of the others.
func matchGreedily(columnCount, itemCount int, cost func(column, item int) float64) []int {
	matched, costs := slices.Repeat([]int{noIndex}, columnCount), make([]float64, columnCount)
	// Gale-Shapley: each item proposes to the cheapest column that would accept it, and a displaced item proposes again. Both
	// sides rank by the same cost, so the result equals that of sorting all pairs.
	for next := range itemCount {
		for item := next; item != noIndex; {
			best, bestCost := noIndex, math.Inf(1)
			for column, currentItem := range matched {
				if c := cost(column, item); c < bestCost && (currentItem == noIndex || c < costs[column]) {
					best, bestCost = column, c
				}
			}
			matched[best], costs[best], item = item, bestCost, matched[best]
		}
	}
	return matched
}
