package infer

import (
	"math"
	"slices"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// SampleRow is one of the first rows of a file: a title, the header or data.
type SampleRow struct {
	Cells        []string // trimmed
	Offset, Line int
}

// Cell returns the cell at index i, or "" if the row is shorter.
func (r SampleRow) Cell(i int) string {
	if i >= len(r.Cells) {
		return ""
	}
	return r.Cells[i]
}

func (r SampleRow) isAdjacentTo(next SampleRow) bool { return r.Line+1 == next.Line }

// isComment reports whether the row is a # comment or Excel's sep= directive.
func (r SampleRow) isComment() bool {
	return strings.HasPrefix(r.Cell(0), "#") || strings.HasPrefix(r.Cell(0), "sep=")
}

// isUnderline reports whether the row consists of dashes only, as under a header.
func (r SampleRow) isUnderline() bool { return strings.Trim(strings.Join(r.Cells, ""), "-") == "" }

// CountNonEmpty returns the number of non-empty cells.
func (r SampleRow) CountNonEmpty() int {
	return slice.Count(r.Cells, func(cell string) bool { return cell != "" })
}

// hasDuplicates reports whether a name occurs twice, as in the upper row of a multi-row header.
func (r SampleRow) hasDuplicates() bool {
	names := slices.DeleteFunc(slices.Clone(r.Cells), func(cell string) bool { return cell == "" })
	return CountDistinct(names, len(names)) < len(names)
}

// HasText reports whether any cell is neither a number nor missing.
func (r SampleRow) HasText() bool { return slices.ContainsFunc(r.Cells, raw.IsNonNumeric) }

func (r SampleRow) countText(columns []int) int {
	return slice.Count(columns, func(i int) bool { return raw.IsNonNumeric(r.Cell(i)) })
}

// parseIntegers returns the row's numbers in columns. A number that is not a plain integer is NaN.
func (r SampleRow) parseIntegers(columns []int) (numbers []float64) {
	for _, i := range columns {
		if raw.IsNumber(r.Cell(i)) {
			value, _ := raw.ParseNumberOrMissing(r.Cell(i), 0)
			numbers = append(numbers, value)
		}
	}
	return numbers
}

// parseValues returns the row's numbers in columns, including fractions with either decimal mark.
func (r SampleRow) parseValues(columns ...int) (values []float64) {
	for _, i := range columns {
		if value, ok := raw.ParseAnyNumber(r.Cell(i)); ok {
			values = append(values, value)
		}
	}
	return values
}

// isOutlier reports whether the row's numbers look like column names when compared with the rows below: they are distinct, and
// either this is the only monotonic row or none of them is plausible for its column.
func (r SampleRow) isOutlier(below []SampleRow, columns []int) bool {
	const minRowCount, minMonotonicRowCount = 5, 20
	values := r.parseValues(columns...)
	if len(below) < minRowCount || len(slices.Compact(slices.Sorted(slices.Values(values)))) < max(len(values), 1) {
		return false
	}
	if len(below) >= minMonotonicRowCount && len(values) > 2 && isMonotonic(values) &&
		!slices.ContainsFunc(below, func(other SampleRow) bool {
			v := other.parseValues(columns...)
			return len(v) >= len(values) && isMonotonic(v)
		}) {
		return true
	}
	return !slices.ContainsFunc(columns, func(i int) bool {
		var others []float64
		for _, other := range below {
			others = append(others, other.parseValues(i)...)
		}
		value, ok := raw.ParseAnyNumber(r.Cell(i))
		return ok && isPlausibleValue(value, others)
	})
}

// isPlausibleValue is false for a value far outside the range of others, and for an integer if others are all fractions.
func isPlausibleValue(value float64, others []float64) bool {
	isInteger := func(v float64) bool { return v == math.Trunc(v) }
	minValue, maxValue := slices.Min(others), slices.Max(others)
	return value >= 2*minValue-maxValue && value <= 2*maxValue-minValue && (!isInteger(value) || slices.ContainsFunc(others, isInteger))
}
