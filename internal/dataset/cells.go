package dataset

import (
	"fmt"
	"math"
	"strconv"

	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// Cells returns the column as text, even if it was read as numbers.
func (c Column) Cells() []string {
	if c.Numbers == nil {
		return c.Text
	}
	if c.DateOrder != "" {
		return slice.Map(c.Numbers, FormatUnixTime)
	}
	return slice.Map(c.Numbers, func(v float64) string { return FormatNumber(v, 64) })
}

// Values returns the column as numbers, even if it was kept as text.
func (c Column) Values() ([]float64, error) {
	if c.Numbers != nil {
		return c.Numbers, nil
	}
	values := make([]float64, len(c.Text))
	for row, cell := range c.Text {
		value, ok := c.parseValue(cell)
		if !ok && cell != "" {
			return nil, c.newValueError(row)
		}
		values[row] = value
	}
	return values, nil
}

// parseValue parses a cell as a date if the column has a DateOrder, and otherwise as a number.
func (c Column) parseValue(cell string) (value float64, ok bool) {
	if c.DateOrder != "" {
		return c.DateOrder.ParseUnixTime(cell)
	}
	return ParseNumber(cell)
}

func (c Column) newValueError(row int) error {
	expected := "a number"
	if c.DateOrder != "" {
		expected = "a " + string(c.DateOrder) + " date"
	}
	return fmt.Errorf("row %d, column %q has %.40q, which is not %s", row, c.Name, c.Text[row], expected)
}

// FormatCell formats the cell in row for display, with a number rounded. A missing value becomes "".
func (c Column) FormatCell(row int) string {
	switch {
	case c.Role != Feature:
		return c.Text[row]
	case c.DateOrder != "" || math.IsNaN(c.Numbers[row]):
		return FormatUnixTime(c.Numbers[row])
	default:
		return format.Value(c.Numbers[row])
	}
}

// Columns returns a copy of the array as columns without names.
func (a *Array) Columns() []Column {
	columns, values := make([]Column, a.Width), make([]float64, a.Width)
	for row := range a.Len() {
		a.CopyRow(values, row)
		for i, v := range values {
			columns[i].Numbers = append(columns[i].Numbers, v)
		}
	}
	return columns
}

// FormatNumber returns the shortest representation that round-trips to v, a float of 32 or 64 bits. NaN becomes "".
func FormatNumber(v float64, bits int) string {
	switch magnitude := math.Abs(v); {
	case math.IsNaN(v):
		return ""
	case magnitude < 1e-6 || magnitude >= 1e21:
		return strconv.FormatFloat(v, 'g', -1, bits)
	default:
		return strconv.FormatFloat(v, 'f', -1, bits)
	}
}

// ParseNumber parses a plain finite number, or true and false as 1 and 0. It returns NaN and false for any other text.
func ParseNumber(cell string) (value float64, ok bool) {
	switch cell = Fold(cell); cell {
	case "true":
		return 1, true
	case "false":
		return 0, true
	}
	if value, err := strconv.ParseFloat(cell, 64); err == nil && math.Abs(value) <= math.MaxFloat64 {
		return value, true
	}
	return math.NaN(), false
}

// CanonicalizeCells replaces each cell by the equivalent element of known: Yes for yes, 1 for 1.0 or true. unknownCount is the
// number of non-empty cells without an equivalent, which are unchanged.
func CanonicalizeCells(cells, known []string) (canonical []string, unknownCount int) {
	byText, byValue := map[string]string{"": ""}, map[float64]string{}
	for _, cell := range known {
		key := Fold(cell)
		if _, seen := byText[key]; seen {
			continue
		}
		byText[key] = cell
		// Larger integers are codes, which rounding to float64 would merge.
		if value, ok := ParseNumber(cell); ok && byValue[value] == "" && math.Abs(value) < 1<<53 {
			byValue[value] = cell
		}
	}
	canonical = slice.Map(cells, func(cell string) string {
		if equivalent, ok := byText[Fold(cell)]; ok {
			return equivalent
		}
		if value, _ := ParseNumber(cell); byValue[value] != "" {
			return byValue[value]
		}
		unknownCount++
		return cell
	})
	return canonical, unknownCount
}

// IsFraction reports whether v is neither an integer nor NaN.
func IsFraction(v float64) bool { return math.Abs(v-math.Trunc(v)) > 0 }
