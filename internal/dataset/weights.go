package dataset

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A ColumnWeight is the weight of one column, or of one array element, under the learned scale.
type ColumnWeight struct {
	Column string  `json:"column"` // an array element is named by its index, such as x17
	Weight float64 `json:"weight"` // from 0 to 1
}

// WithWeights returns s with weights: one for each numeric feature of d, then one for each category column.
func (s Scaler) WithWeights(d *Dataset, weights []float64) Scaler {
	names := d.ExcludeColumn(s.ExcludedColumn).listFeatureNames()
	s.Weights = slice.Map(slice.Range(len(weights)), func(i int) ColumnWeight { return ColumnWeight{names[i], weights[i]} })
	return s
}

// listFeatureNames returns the names of the array's elements, then of the Feature columns, then of the Category columns.
func (d *Dataset) listFeatureNames() (names []string) {
	if d.Array != nil {
		names = slice.Map(slice.Range(d.Array.Width), FormatElementName)
	}
	for _, role := range []Role{Feature, Category} {
		for _, c := range d.Columns {
			if c.Role == role {
				names = append(names, c.Name)
			}
		}
	}
	return names
}

// SortWeights returns a copy of weights in descending order.
func SortWeights(weights []ColumnWeight) []ColumnWeight {
	return slices.SortedStableFunc(slices.Values(weights), func(a, b ColumnWeight) int { return cmp.Compare(b.Weight, a.Weight) })
}

// SplitTopWeights returns the maxCount largest weights, and the rest. If there are more than maxCount, top omits zero weights.
func SplitTopWeights(weights []ColumnWeight, maxCount int) (top []ColumnWeight, rest RemainingWeights) {
	sorted := SortWeights(weights)
	if len(sorted) <= maxCount {
		return sorted, nil
	}
	top = slice.Filter(sorted[:maxCount], func(w ColumnWeight) bool { return w.Weight > 0 })
	return top, sorted[len(top):]
}

// RemainingWeights are the weights that are not displayed, in descending order.
type RemainingWeights []ColumnWeight

// String summarizes the weights. w must not be empty.
func (w RemainingWeights) String() string {
	if w[0].Weight == 0 {
		return format.Plural(len(w), "other column") + ": 0"
	}
	return fmt.Sprintf("%s: at most %.2f", format.Plural(len(w), "other column"), w[0].Weight)
}

// FindTopColumns returns the indices in columns of up to maxCount columns with the largest weights, in descending order of weight.
func FindTopColumns(columns []Column, weights []ColumnWeight, maxCount int) []int {
	top, _ := SplitTopWeights(weights, maxCount)
	indices := slice.Map(top, func(w ColumnWeight) int {
		return slices.IndexFunc(columns, func(c Column) bool { return c.Name == w.Column })
	})
	return slice.Filter(indices, func(index int) bool { return index >= 0 })
}
