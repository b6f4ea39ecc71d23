package columns

import (
	"math"

	"github.com/mmdcritic/mmdcritic/internal/analysis/twosample/groups"
	"github.com/mmdcritic/mmdcritic/internal/model"
)

// compareLevelSet updates c with the share of rows in the set of levels that are more frequent in B. In a category with many levels,
// that shows a large change to which each level contributes little. The set is chosen on a random half of the groups and measured on
// the other half, because on the same rows noise alone would give a large gap.
func (c *Comparison) compareLevelSet(h *histogram) {
	binCounts, sizes := h.countByFold()
	if min(sizes[0][0], sizes[0][1], sizes[1][0], sizes[1][1]) == 0 {
		return
	}
	var matchCounts [2][2]int // by fold, then by side
	for _, counts := range binCounts {
		for fold := range counts {
			if shares := computeShares(counts[1-fold], sizes[1-fold]); shares[model.SideB] > shares[model.SideA] {
				matchCounts[fold] = addCounts(matchCounts[fold], counts[fold])
			}
		}
	}
	shares := computeShares(addCounts(matchCounts[0], matchCounts[1]), addCounts(sizes[0], sizes[1]))
	gap, logP := shares[model.SideB]-shares[model.SideA], groups.ComputeFisherLogP(matchCounts[0], sizes[0])
	if gap > c.Effect && logP < c.LogBound {
		c.condition = condition{format: func() string { return "is one of B's typical levels" }}
		for side, share := range shares {
			c.condition.rowCounts[side] = int(math.Round(share * float64(c.sizes[side])))
		}
	}
	c.Effect, c.LogBound = max(c.Effect, gap), min(c.LogBound, logP)+math.Ln2
}

// countByFold divides the groups into two folds. It returns the row counts by bin, fold and side, and their totals by fold and side.
func (h *histogram) countByFold() (binCounts [][2][2]int, sizes [2][2]int) {
	binCounts = make([][2][2]int, len(h.sideCounts))
	for bin := range binCounts {
		for group, side := range h.design.Observed {
			count := int(h.groupCounts[bin*h.design.Count()+group])
			binCounts[bin][group%2][int(side)] += count
			sizes[group%2][int(side)] += count
		}
	}
	return binCounts, sizes
}
