package raw

import (
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// IsFeature reports whether c has the role Feature.
func IsFeature(c dataset.Column) bool { return c.Role == dataset.Feature }

// IsEmptyColumn reports whether every cell of c is missing.
func IsEmptyColumn(c dataset.Column) bool {
	return !slices.ContainsFunc(c.Numbers, func(v float64) bool { return !math.IsNaN(v) }) &&
		!slices.ContainsFunc(c.Text, func(cell string) bool { return !IsMissing(cell) })
}

// ListColumnNames returns the name of each column.
func ListColumnNames(columns []dataset.Column) []string {
	return slice.Map(columns, func(c dataset.Column) string { return c.Name })
}
