package audit

import (
	"math"
	"slices"
	"strconv"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

// A column gives access to the unscaled cells of one column, or of one index of an array, that affects distances.
type column struct {
	name                       string
	firstFeature, featureCount int
	numberAt                   func(row int) float64 // nil for a category
	formatCell                 func(row int) string
	cells, levels              []string // of a category
}

// listColumns returns the columns of d in the order of scaler's features.
func listColumns(d *dataset.Dataset, scaler dataset.Scaler) (columns []column) {
	featureCount := 0
	add := func(c column) {
		c.firstFeature = featureCount
		columns, featureCount = append(columns, c), featureCount+c.featureCount
	}
	if d.Array != nil {
		bitSize := 64
		if d.Array.Precision() == matrix.Float32 {
			bitSize = 32
		}
		for i := range d.Array.Width {
			add(column{
				name: strconv.Itoa(i), featureCount: 1, numberAt: func(row int) float64 { return d.Array.At(row, i) },
				formatCell: func(row int) string { return dataset.FormatNumber(d.Array.At(row, i), bitSize) },
			})
		}
	}
	for _, c := range d.Columns {
		if c.Role == dataset.Feature {
			add(column{
				name: c.Name, featureCount: 1, numberAt: func(row int) float64 { return c.Numbers[row] },
				formatCell: func(row int) string {
					return dataset.Column{Numbers: c.Numbers[row : row+1], DateOrder: c.DateOrder}.Cells()[0]
				},
			})
		}
	}
	levels := scaler.Levels
	for _, c := range d.Columns {
		if c.Role == dataset.Category {
			add(column{name: c.Name, featureCount: len(levels[0]), cells: c.Text, levels: levels[0], formatCell: func(row int) string { return c.Text[row] }})
			levels = levels[1:]
		}
	}
	return columns
}

// A cellKey is equal for the cells of one column that are the same to a scaler.
type cellKey = uint64

func (c *column) keyAt(row int) cellKey {
	if c.numberAt == nil {
		if level, found := slices.BinarySearch(c.levels, dataset.Fold(c.cells[row])); found {
			return uint64(level)
		}
		return math.MaxUint64 // rare levels share a feature
	}
	if number := c.numberAt(row); !math.IsNaN(number) {
		return math.Float64bits(number + 0) // adding 0 turns -0 into 0
	}
	return math.MaxUint64
}

func (c *column) areEqual(row, other int) bool {
	return c.numberAt == nil && c.cells[row] == c.cells[other] || c.keyAt(row) == c.keyAt(other)
}
