package compare

import (
	"cmp"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A ColumnContribution is one column's contribution to the squared distance between two rows.
type ColumnContribution struct {
	Column   int     // an index into the dataset's Columns
	Fraction float64 // fraction of the squared distance
}

// A column is reported if it is among the maxContributions largest, and at least minRelativeContribution of the largest.
const (
	maxContributions        = 3
	minRelativeContribution = 0.1
)

// TopContributions returns the columns in which rows a and b of d differ most after scaling, in descending order. A categorical
// column counts as one column. The result is empty if the rows have equal features.
func TopContributions(d *dataset.Dataset, scaler dataset.Scaler, a, b int) ([]ColumnContribution, error) {
	d = d.Take([]int{a, b}).ExcludeColumn(scaler.ExcludedColumn)
	features, err := scaler.Features(d)
	if err != nil {
		return nil, err
	}
	rows := slice.Make2D[float64](2, features.Width)
	features.CopyRow(rows[0], 0)
	features.CopyRow(rows[1], 1)
	deltas := floats.SubTo(rows[0], rows[0], rows[1])
	total := floats.Dot(deltas, deltas)

	// The feature order is: the array's values, the Feature columns, then the levels of each Category column.
	if d.Array != nil {
		deltas = deltas[d.Array.Width:]
	}
	var contributions []ColumnContribution
	consumeColumn := func(column, width int) {
		if squaredNorm := floats.Dot(deltas[:width], deltas[:width]); squaredNorm > 0 {
			contributions = append(contributions, ColumnContribution{column, squaredNorm / total})
		}
		deltas = deltas[width:]
	}
	for _, column := range columnIndexesWithRole(d, dataset.Feature) {
		consumeColumn(column, 1)
	}
	for i, column := range columnIndexesWithRole(d, dataset.Category) {
		consumeColumn(column, len(scaler.Levels[i]))
	}

	slices.SortStableFunc(contributions, func(a, b ColumnContribution) int { return cmp.Compare(b.Fraction, a.Fraction) })
	contributions = contributions[:min(len(contributions), maxContributions)]
	return slices.DeleteFunc(contributions, func(f ColumnContribution) bool { return f.Fraction < minRelativeContribution*contributions[0].Fraction }), nil
}

func columnIndexesWithRole(d *dataset.Dataset, role dataset.Role) []int {
	var indexes []int
	for i, c := range d.Columns {
		if c.Role == role {
			indexes = append(indexes, i)
		}
	}
	return indexes
}
