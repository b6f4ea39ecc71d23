package profile

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

const (
	listedLevelCount = 3
	// A level sets a group apart only if at least this share of the group has it.
	minDistinctiveShare = 0.2
	// A column that needs more counters than this, one for each level and group, is omitted.
	maxCounterCount = 1 << 22
)

// levelCounts counts one level in every group.
type levelCounts struct {
	name    string // as first spelled
	byGroup []int32
	total   int
}

// countLevels returns the levels of cells in order of appearance, or nil if there are too many.
func (g grouping) countLevels(cells []string) (levels []*levelCounts) {
	byCell, byFoldedCell, isTooMany := map[string]*levelCounts{}, map[string]*levelCounts{}, false
	g.forEachMembership(func(group, row int) {
		level := byCell[cells[row]]
		if level == nil {
			if isTooMany = isTooMany || len(levels)*len(g.sizes) > maxCounterCount; isTooMany {
				return
			}
			folded := dataset.Fold(cells[row])
			if level = byFoldedCell[folded]; level == nil {
				level = &levelCounts{name: strings.TrimSpace(cells[row]), byGroup: make([]int32, len(g.sizes))}
				levels, byFoldedCell[folded] = append(levels, level), level
			}
			byCell[cells[row]] = level
		}
		level.byGroup[group]++
		if group < g.prototypeCount {
			level.total++
		}
	})
	if isTooMany {
		return nil
	}
	return levels
}

// describeLevels describes a categorical column.
func (g grouping) describeLevels(c dataset.Column) (entries []entry) {
	levels := g.countLevels(c.Text)
	for group, size := range g.sizes {
		present := slice.Filter(levels, func(l *levelCounts) bool { return l.byGroup[group] > 0 })
		if len(present) == 0 {
			continue
		}
		slices.SortStableFunc(present, func(a, b *levelCounts) int { return cmp.Compare(b.byGroup[group], a.byGroup[group]) })
		column, distinctiveIndex := model.ColumnProfile{Name: c.Name}, -1
		for i, level := range present[:min(len(present), listedLevelCount)] {
			share, overallShare := float64(level.byGroup[group])/float64(size), float64(level.total)/float64(g.rowCount)
			column.Levels = append(column.Levels, model.LevelProfile{Level: level.name, Share: share, OverallShare: overallShare})
			// One member's level is no evidence about the group, however rare it is.
			if share >= minDistinctiveShare && share > overallShare && level.byGroup[group] > 1 {
				if effect := (share - overallShare) / math.Sqrt(overallShare*(1-overallShare)); effect > column.Effect {
					column.Effect, distinctiveIndex = effect, i
				}
			}
		}
		if distinctiveIndex >= 0 {
			column.Levels[distinctiveIndex].IsDistinctive = true
		}
		entries = append(entries, entry{ColumnProfile: column, group: group, valueCount: size, isCompared: true})
	}
	return entries
}
