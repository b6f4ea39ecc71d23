package dataset

import (
	"cmp"
	"maps"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A category with more than MaxUnpooledLevels levels gets one feature for each of its MaxFrequentLevels most frequent levels that
// occur more than once, and one that all other levels share.
const (
	MaxUnpooledLevels = 1000
	MaxFrequentLevels = 100
)

// pooledLevel is the level of the shared feature. No cell has it, since Fold returns no upper-case ASCII.
const pooledLevel = "OTHER"

// listLevels returns the level of each feature of a category, sorted. Levels are case-folded, and the missing value is the level "".
func listLevels(cells []string) []string {
	counts := map[string]int{}
	for _, cell := range slice.DeduplicateIfFew(cells) {
		counts[Fold(cell)] = 0
	}
	if _, hasMissing := counts[""]; len(counts) <= MaxUnpooledLevels || hasMissing && len(counts) == MaxUnpooledLevels+1 {
		return slices.Sorted(maps.Keys(counts))
	}
	for _, cell := range cells {
		counts[Fold(cell)]++
	}
	maps.DeleteFunc(counts, func(_ string, count int) bool { return count == 1 })
	frequent := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b)) })
	levels := slices.Concat(frequent[:min(len(frequent), MaxFrequentLevels)], []string{pooledLevel})
	slices.Sort(levels)
	return levels
}

// findLevel returns the index in levels of the feature that is 1 for cell. If found is false, all of the category's features are 0.
func findLevel(levels []string, cell string) (index int, found bool) {
	if index, found = slices.BinarySearch(levels, Fold(cell)); found {
		return index, true
	}
	return slices.BinarySearch(levels, pooledLevel)
}

// PooledColumns returns the names of the categories whose rare levels share a feature. columns describes the data that s was fitted to.
func (s Scaler) PooledColumns(columns []ColumnSummary) (names []string) {
	categories := slice.Filter(columns, func(c ColumnSummary) bool {
		return c.Role == Category && (s.ExcludedColumn == "" || c.Name != s.ExcludedColumn)
	})
	for i, levels := range s.Levels {
		if slices.Contains(levels, pooledLevel) {
			names = append(names, categories[i].Name)
		}
	}
	return names
}
