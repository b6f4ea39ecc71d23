package dataset

import (
	"fmt"
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// ArrayAsColumns returns d with its array converted to columns x0, x1 and so on, for display. It returns d itself if the rows are
// images or the array is wider than maxWidth. The features are unchanged.
func (d *Dataset) ArrayAsColumns(imageLayout *ImageLayout, maxWidth int) *Dataset {
	if d.Array == nil || imageLayout != nil || d.Thumbnails != nil || d.Array.Width > maxWidth {
		return d
	}
	columns := d.Array.Columns()
	for i := range columns {
		columns[i].Name, columns[i].Role = FormatElementName(i), Feature
	}
	// Text columns are more informative than array elements, so they come first. That does not reorder the features.
	isText := func(c Column) bool { return c.Role == ID || c.Role == Ignored }
	columns = slices.Concat(slice.Filter(d.Columns, isText), columns, slices.DeleteFunc(slices.Clone(d.Columns), isText))
	return &Dataset{RowCount: d.RowCount, Columns: columns, SourceRows: d.SourceRows}
}

// FormatElementName returns the column name of the array element at index.
func FormatElementName(index int) string { return fmt.Sprintf("x%d", index) }

// HasOnlyArray reports whether the rows have an array and no ignored column, so that only a heatmap can display them.
func (d *Dataset) HasOnlyArray() bool {
	return d.Array != nil && !slices.ContainsFunc(d.Columns, func(c Column) bool { return c.Role == Ignored })
}

// HeatmapLayout returns the layout that draws each row as a one-pixel-high heatmap, so that similar embeddings look similar.
func (a *Array) HeatmapLayout() ImageLayout {
	layout := ImageLayout{Height: 1, Width: a.Width, ChannelCount: 1}
	values := make([]float64, a.Width)
	for row := range a.Len() {
		a.CopyRow(values, row)
		for _, v := range values {
			if !math.IsNaN(v) {
				layout.Black, layout.White = max(layout.Black, v), min(layout.White, v)
			}
		}
	}
	if layout.Black == layout.White {
		layout.Black++
	}
	return layout
}
