package columns

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

const (
	minLevelRows = 3    // rarer levels cannot be significant alone, and share one bin
	maxLevelBins = 2000 // only a label can have more levels
)

// A level is one value of a category.
type level struct {
	key, name string // folded, and as first spelled
	rowCount  int
}

// compareLevels completes c for a column of text, and returns scores that indicate its most frequent level, or nil if it has only
// one. An ignored column has one level, which stands for any value.
func (c *Comparison) compareLevels(h *histogram) (scores []float64) {
	levels, levelOf := listLevels(c.Text, c.Role == dataset.Ignored)
	order := slice.Range(len(levels))
	slices.SortFunc(order, func(i, j int) int {
		return cmp.Or(cmp.Compare(levels[j].rowCount, levels[i].rowCount), cmp.Compare(levels[i].key, levels[j].key))
	})
	frequentCount := min(maxLevelBins, slice.Count(levels, func(l level) bool { return l.rowCount >= minLevelRows }))
	if frequentCount == len(levels)-1 { // one rare level keeps its name
		frequentCount++
	}
	binOfLevel, names := make([]uint16, len(levels)), make([]string, frequentCount)
	for rank, index := range order {
		if binOfLevel[index] = uint16(min(rank, frequentCount)); rank < frequentCount {
			names[rank] = levels[index].name
		}
	}
	for row, index := range levelOf {
		if h.binOf[row] = uint16(frequentCount + 1); index >= 0 {
			h.binOf[row] = binOfLevel[index]
		}
	}
	h.count(frequentCount + 2)

	var conditions []condition
	for bin, name := range append(names, "a rare level") {
		conditions = append(conditions, condition{test: model.LevelTest, from: bin, to: bin + 1, format: func() string { return "is " + name }})
	}
	c.IsCategory = true
	c.finish(h, conditions, map[model.ColumnTest]float64{model.LevelTest: 1})
	c.setLevelBins(h, names)
	if frequentCount >= maxDrawnBins {
		c.compareLevelSet(h)
	}
	if len(levels) < 2 || frequentCount == 0 {
		return nil
	}
	const indicatorScore = 2 // gives a balanced indicator a variance of 1
	scores, c.scoreName = make([]float64, frequentCount+1), fmt.Sprintf("%q being %s", c.Name, names[0])
	scores[0] = indicatorScore
	return h.center(scores)
}

// listLevels returns the distinct values of cells, and each row's index among them, which is -1 for a missing value.
func listLevels(cells []string, mergeAll bool) (levels []level, levelOf []int32) {
	indexByCell, indexByKey := map[string]int32{}, map[string]int32{"": -1}
	levelOf = slice.Map(cells, func(cell string) int32 {
		if mergeAll && cell != "" {
			cell = "present"
		}
		index, found := indexByCell[cell]
		if !found {
			key := dataset.Fold(cell)
			if index, found = indexByKey[key]; !found {
				index, levels = int32(len(levels)), append(levels, level{key: key, name: strings.TrimSpace(cell)})
			}
			indexByCell[cell], indexByKey[key] = index, index
		}
		if index >= 0 {
			levels[index].rowCount++
		}
		return index
	})
	return levels, levelOf
}

// setLevelBins keeps the most frequent levels, and that of c.condition, for drawing. It raises c.Effect to the total variation
// distance over those bins, since that over many rare levels would be mostly noise.
func (c *Comparison) setLevelBins(h *histogram, names []string) {
	other := model.ColumnBin{Label: "other levels", RowCounts: h.sideCounts[len(names)]}
	for bin, name := range names {
		if bin < maxDrawnBins-1 || bin == c.condition.from {
			c.levelBins = append(c.levelBins, model.ColumnBin{Label: name, RowCounts: h.sideCounts[bin]})
		} else {
			other.RowCounts = addCounts(other.RowCounts, h.sideCounts[bin])
		}
	}
	c.levelBins = appendNonEmpty(c.levelBins, other, model.ColumnBin{Label: missingLabel, RowCounts: h.sideCounts[h.missingBin()]})
	var distance float64
	for _, bin := range c.levelBins {
		distance += computeShareGap(bin.RowCounts, c.sizes) / 2
	}
	c.Effect = min(1, max(c.Effect, distance))
}
