package dataset

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

// Summary describes a dataset without its rows.
type Summary struct {
	RowCount         int
	FeatureCount     int              // after one-hot encoding
	MissingCount     int              // missing cells, in the array and in every column
	Precision        matrix.Precision // of the array; "" for a table
	Shape            []int            // of one row of the array; nil for a table
	Columns          []ColumnSummary
	Classes          []Class      // nil without labels
	ImageLayout      *ImageLayout // nil unless the values are pixels
	HasThumbnails    bool         // each row has a thumbnail
	IsSampled        bool         // the rows are a sample of the input
	DefaultScale     Scale
	HasIdenticalRows bool // every row has the same features

	PredictionFiles []string // names of the prediction files that are stored with the dataset

	// These are set only in the summary of a Subset.
	SubsetKey        SubsetKey
	FilteredRowCount int // rows outside the subset, which RowCount includes
}

// WithoutFilteredRows returns the summary of a dataset that has only the rows of the subset.
func (s Summary) WithoutFilteredRows() Summary {
	s.RowCount, s.FilteredRowCount = s.RowCount-s.FilteredRowCount, 0
	return s
}

// HasImages reports whether the rows are displayed as images.
func (s Summary) HasImages() bool { return s.ImageLayout != nil || s.HasThumbnails }

// A ColumnSummary describes one column.
type ColumnSummary struct {
	Name         string
	Role         Role
	MissingCount int
	LevelCount   int // features of a category: its levels after pooling, including the missing value
	DateOrder    DateOrder
}

// Class is a label and its row count.
type Class struct {
	Label    string // as first spelled; compare labels with Fold
	RowCount int
}

// Summarize describes the dataset.
func (d *Dataset) Summarize() Summary {
	s := Summary{RowCount: d.RowCount, Classes: CountClasses(d.Labels()), ImageLayout: d.Image(), DefaultScale: Robust, HasIdenticalRows: d.newNumericView().isConstant()}
	s.HasThumbnails, s.IsSampled = d.Thumbnails != nil, d.SourceRows != nil
	if a := d.Array; a != nil {
		s.FeatureCount, s.MissingCount, s.Precision, s.Shape, s.DefaultScale = a.Width, a.CountMissing(), a.Precision(), a.Shape, None
	}
	if s.Precision == matrix.Uint8 || d.Array == nil && s.ImageLayout != nil {
		s.DefaultScale = Pixel
	}
	for _, c := range d.Columns {
		column := ColumnSummary{Name: c.Name, Role: c.Role, DateOrder: c.DateOrder, MissingCount: matrix.CountNaN(c.Numbers)}
		for _, cell := range c.Text {
			if cell == "" {
				column.MissingCount++
			}
		}
		switch c.Role {
		case Feature:
			s.FeatureCount++
		case Category:
			column.LevelCount = len(listLevels(c.Text))
			s.HasIdenticalRows = s.HasIdenticalRows && column.LevelCount == 1
		}
		s.FeatureCount += column.LevelCount
		s.MissingCount += column.MissingCount
		s.Columns = append(s.Columns, column)
	}
	return s
}

// CountClasses returns the non-missing labels with their row counts, in the order of CompareLabels.
func CountClasses(labels []string) []Class {
	var found []Class
	index := map[string]int{}
	for _, label := range labels {
		key := Fold(label)
		if key == "" {
			continue
		}
		if _, seen := index[key]; !seen {
			index[key] = len(found)
			found = append(found, Class{Label: strings.TrimSpace(label)})
		}
		found[index[key]].RowCount++
	}
	slices.SortFunc(found, func(a, b Class) int { return CompareLabels(a.Label, b.Label) })
	return found
}

// CompareLabels orders numeric labels by value, before all other labels.
func CompareLabels(a, b string) int {
	value := func(label string) float64 {
		if v, err := strconv.ParseFloat(label, 64); err == nil {
			return v
		}
		return math.Inf(1)
	}
	return cmp.Or(cmp.Compare(value(a), value(b)), cmp.Compare(Fold(a), Fold(b)))
}
