package dataset

import (
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/slice"

	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

// Completeness classifies a row by how many of its feature and category columns have values.
type Completeness uint8

// The completeness classes. Imputed means are central, so without them a row with no values would be the most typical row.
const (
	Complete      Completeness = iota // at least half as many as the median row has
	MostlyMissing                     // fewer: the row is included in a run, but is never selected
	Empty                             // none: the row is excluded from a run
)

// Completeness returns the class of each row under scale, or nil if all are Complete. Under Unit, a row whose features are all 0
// has no direction, and is Empty.
func (d *Dataset) Completeness(scale Scale) []Completeness {
	missingCounts, columnCount := d.countMissingByRow()
	if missingCounts == nil && scale != Unit {
		return nil
	}
	rows := make([]Completeness, d.RowCount)
	typicalCount := typicalValueCount(missingCounts, columnCount)
	for row, count := range missingCounts {
		switch {
		case count == columnCount:
			rows[row] = Empty
		case 2*(columnCount-count) < typicalCount:
			rows[row] = MostlyMissing
		}
	}
	if scale == Unit {
		d.markZeroVectors(rows)
	}
	if !slices.ContainsFunc(rows, func(c Completeness) bool { return c != Complete }) {
		return nil
	}
	return rows
}

// typicalValueCount returns the median number of values in the rows that have any. It is columnCount unless most rows are
// incomplete, as with optional questions, where a count of all columns would bar ordinary rows from selection.
func typicalValueCount(missingCounts []int, columnCount int) int {
	var counts []float64
	for _, missing := range missingCounts {
		if missing < columnCount {
			counts = append(counts, float64(columnCount-missing))
		}
	}
	return int(math.Ceil(slice.Median(counts)))
}

// countMissingByRow returns each row's number of missing values in the compared columns, or nil if none is missing.
func (d *Dataset) countMissingByRow() (counts []int, columnCount int) {
	add := func(row, count int) {
		if counts == nil {
			counts = make([]int, d.RowCount)
		}
		counts[row] += count
	}
	if d.Array != nil {
		if columnCount = d.Array.Width; d.Array.CountMissing() > 0 {
			for row := range d.RowCount {
				values := matrix.Features{Matrix: d.Array.Matrix}.RowRange(row, row+1)
				add(row, matrix.CountNaN(values.Float32)+matrix.CountNaN(values.Float64))
			}
		}
	}
	for _, c := range d.Columns {
		if !c.Role.AffectsDistance() {
			continue
		}
		columnCount++
		for row, v := range c.Numbers {
			if math.IsNaN(v) {
				add(row, 1)
			}
		}
		for row, cell := range c.Text {
			if cell == "" {
				add(row, 1)
			}
		}
	}
	return counts, columnCount
}

// markZeroVectors marks as Empty the rows whose numbers are all 0. A category always has one feature that is 1.
func (d *Dataset) markZeroVectors(rows []Completeness) {
	if d.findColumnByRole(Category).Text != nil {
		return
	}
	numbers := d.newNumericView()
	values := make([]float64, numbers.width)
	for row := range rows {
		if numbers.readRow(values, row); !slices.ContainsFunc(values, func(v float64) bool { return v != 0 }) {
			rows[row] = Empty
		}
	}
}

// NonEmptyRows returns the indexes of the rows that are not Empty, or nil if that is all of them.
func NonEmptyRows(rows []Completeness) []int {
	if !slices.Contains(rows, Empty) {
		return nil
	}
	indexes := []int{}
	for row, c := range rows {
		if c != Empty {
			indexes = append(indexes, row)
		}
	}
	return indexes
}
