package compare

import (
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
)

// rowClasses holds, for each selected row, the id of its class and that class's fraction of the whole dataset. Unlabelled rows
// form one class.
type rowClasses struct {
	ids       []int
	fractions []float64
}

func newRowClasses(selected *dataset.Dataset, summary dataset.Summary) rowClasses {
	c := rowClasses{make([]int, selected.RowCount), slices.Repeat([]float64{1}, selected.RowCount)}
	idByLabel, sizes := map[string]int{}, []int{summary.RowCount}
	for _, class := range summary.Classes {
		idByLabel[dataset.Fold(class.Label)] = len(sizes)
		sizes = append(sizes, class.RowCount)
		sizes[0] -= class.RowCount
	}
	for index, label := range selected.Labels() {
		c.ids[index] = idByLabel[dataset.Fold(label)]
		c.fractions[index] = float64(max(sizes[c.ids[index]], 1)) / float64(summary.RowCount)
	}
	return c
}
