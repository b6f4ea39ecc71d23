package infer

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// findHeader returns the header's cells, or nil if there is no header, and the index of the first data row. Rows above the header
// are titles.
func (s *TableSample) findHeader(mode raw.HeaderMode) (header []string, first int, err error) {
	top := max(slices.IndexFunc(s.Rows, s.spansTable), 0)
	numeric := s.findNumericColumns(top + 1)
	top = s.skipTitles(top, numeric)
	row := s.Rows[top]
	isMostlyText := row.countText(numeric) > len(row.parseIntegers(numeric))
	if !isMostlyText && mode != raw.HeaderNo && top > 0 {
		// A row of names directly above the data is not a title, but a header with too few names.
		above := s.Rows[top-1]
		if above.isAdjacentTo(row) && above.CountNonEmpty() > 1 && !above.isComment() && len(above.parseIntegers(numeric)) == 0 {
			return s.resolveShortHeader(top - 1)
		}
	}
	hasHeader := mode == raw.HeaderYes || mode == "" && isMostlyText
	if mode == "" && !isMostlyText {
		if hasHeader, err = s.isHeader(top, numeric); err != nil {
			return nil, 0, err
		}
	}
	if hasHeader {
		header, first = s.joinHeaderRows(top, numeric)
		if first < len(s.Rows) && s.Rows[first].isUnderline() {
			first++
		}
		return header, first, nil
	}
	// Without a header, a row of numbers is data even if it does not span the table.
	for top > 0 && s.Rows[top-1].countText(numeric) == 0 && len(s.Rows[top-1].parseIntegers(numeric)) > 0 {
		top--
	}
	return nil, top, nil
}

// joinHeaderRows merges a header of one or more rows, such as a pandas MultiIndex: "price" above "mean" becomes "price mean".
func (s *TableSample) joinHeaderRows(top int, numeric []int) (header []string, first int) {
	upper := s.Rows[top]
	header = slices.Clone(upper.Cells)
	hasDuplicates := upper.hasDuplicates()
	// pandas writes the index names in a separate row.
	isIndexNameRow := func(rowIndex int) bool {
		if rowIndex >= len(s.Rows) {
			return false
		}
		n := raw.TrimmedLength(s.Rows[rowIndex].Cells)
		return n < s.Width && slice.Count(s.Rows[rowIndex].Cells, raw.IsNonNumeric) == s.Rows[rowIndex].CountNonEmpty() && raw.TrimmedLength(upper.Cells[:min(n-1, len(header))]) == 0
	}
	for first = top + 1; first < len(s.Rows); first++ {
		row := s.Rows[first]
		if first > top+1 && isIndexNameRow(first) {
			copy(header, row.Cells[:raw.TrimmedLength(row.Cells)])
			return header, first + 1
		}
		isMostlyText := len(row.parseIntegers(numeric)) == 0 && 2*row.countText(numeric) > len(numeric)
		if isLevel := isMostlyText && (hasDuplicates || upper.Cell(0) == "" && row.Cell(0) == "") || hasDuplicates && isIndexNameRow(first+1) && first == top+1; !isLevel {
			break
		}
		for i, name := range header {
			if name != row.Cell(i) {
				header[i] = strings.TrimSpace(name + " " + row.Cell(i))
			}
		}
	}
	return header, first
}

// skipTitles advances top past titles that are as wide as a narrow table. The header is then a row of names that precedes all
// numbers and follows a blank line or a comment.
func (s *TableSample) skipTitles(top int, numeric []int) int {
	for i := top + 1; i < len(s.Rows) && len(s.Rows[i-1].parseIntegers(numeric)) == 0; i++ {
		above, row := s.Rows[i-1], s.Rows[i]
		if (!above.isAdjacentTo(row) || above.isComment()) && s.spansTable(row) && len(numeric) > 0 && row.countText(numeric) == len(numeric) {
			top = i
		}
	}
	return top
}

// spansTable reports whether row is as wide as the table and mostly non-empty. pandas leaves the cells above its index empty.
func (s *TableSample) spansTable(row SampleRow) bool {
	return len(row.Cells) >= s.Width && raw.TrimmedLength(row.Cells) <= s.Width &&
		(2*row.CountNonEmpty() > s.Width || raw.TrimmedLength(row.Cells) == s.Width && (s.Width == 2 || row.HasText() && row.hasDuplicates()))
}

// resolveShortHeader accepts a header with mostly empty names, or with no cell for the first column, as R writes it.
func (s *TableSample) resolveShortHeader(rowIndex int) (header []string, first int, err error) {
	row := s.Rows[rowIndex]
	switch {
	case len(row.Cells) >= s.Width && raw.TrimmedLength(row.Cells) <= s.Width:
		return row.Cells, rowIndex + 1, nil
	case len(row.Cells) == s.Width-1 && !slices.ContainsFunc(s.Rows[rowIndex+1:], func(r SampleRow) bool { return raw.TrimmedLength(r.Cells) != s.Width }):
		s.shortHeaderLine = row.Line
		return append([]string{""}, row.Cells...), rowIndex + 1, nil
	}
	return nil, 0, fmt.Errorf("line %d has %d names, but the rows below have %d cells: correct it, or pass --header no if it is a title", row.Line, len(row.Cells), s.Width)
}

// checkRowNames verifies that the first column under a short header can be R's row names, which are present, unique and not
// fractions. Otherwise the missing name may belong to any column.
func (s *TableSample) checkRowNames(d *raw.Table) error {
	if s.shortHeaderLine == 0 {
		return nil
	}
	names := d.Columns[0].Cells()
	seen := make(map[string]bool, len(names))
	for row, name := range names {
		if name == "" || seen[name] || raw.IsNumber(name) && fractionPattern().MatchString(name) {
			return fmt.Errorf("line %d has %d names, but the rows below have %d cells, and the first column is not row names "+
				"(%s on %s is empty, repeated or a fraction): add the missing name to the header",
				s.shortHeaderLine, s.Width-1, s.Width, raw.Quote(name), d.DescribeRow(row))
		}
		seen[name] = true
	}
	return nil
}

// isHeader decides whether the row at rowIndex is a header, given that it has few non-numeric cells in the numeric columns. It
// returns an error if that is ambiguous.
func (s *TableSample) isHeader(rowIndex int, numeric []int) (bool, error) {
	row, below := s.Rows[rowIndex], s.Rows[rowIndex+1:]
	textCount, recurringCount := 0, 0
	for i, cell := range row.Cells {
		if raw.IsNonNumeric(cell) {
			textCount++
			if slices.ContainsFunc(below, func(r SampleRow) bool { return r.Cell(i) == cell }) {
				recurringCount++
			}
		}
	}
	numbers := row.parseIntegers(numeric)
	isIndexSequence := len(numbers) > 0 && numbers[0] == 0 && (len(numbers) == 1 || findConstantStep(numbers) == 1)                     // pandas' default column names
	isAxisSequence := textCount > 0 && (findConstantStep(numbers) > 0 && (len(numbers) > 2 || numbers[0] >= 1000) || areYears(numbers)) // years or wavelengths
	hasUnnamedIndex := row.Cell(0) == "" && row.CountNonEmpty() == s.Width-1 && len(below) > 1 && !slices.ContainsFunc(below, func(r SampleRow) bool { return r.Cell(0) == "" })
	isOutlier := s.Width > 1 && row.isOutlier(below, numeric)
	switch {
	case 2*recurringCount > textCount:
		return false, nil
	case len(numbers) == 0:
		return textCount > 0 && !slices.ContainsFunc(row.Cells, func(cell string) bool { return raw.IsNumber(cell) || cell != "" && raw.IsMissing(cell) }), nil
	case isIndexSequence && len(numbers) > 1 && (row.Cell(0) == "" || len(numbers) >= 10 || hasFractions(below, numeric)),
		hasUnnamedIndex && (isOutlier || below[0].Cell(0) == "0" && below[1].Cell(0) == "1"):
		return true, nil
	case isIndexSequence && (len(numbers) > 1 || s.Width == 1 && hasFractions(below, numeric) && row.Cell(0) == "0") || isAxisSequence || isOutlier || row.countText(numeric) > 0:
		return false, fmt.Errorf("line %d, %s, could be the header or a row of data: pass --header yes or --header no",
			row.Line, raw.Quote(strings.Join(row.Cells, string(s.Separator))))
	}
	return false, nil
}

// findNumericColumns returns the columns with more numeric than non-numeric cells, from the row at index from on. That row is
// skipped if there are others, since it may be a header.
func (s *TableSample) findNumericColumns(from int) (columns []int) {
	rows := s.Rows[from:]
	rows = rows[min(len(rows)/2, 1):]
	for i := range s.Width {
		balance := 0
		for _, row := range rows {
			if cell := row.Cell(i); raw.IsNumber(cell) {
				balance++
			} else if !raw.IsMissingNumber(cell) {
				balance--
			}
		}
		if balance > 0 {
			columns = append(columns, i)
		}
	}
	return columns
}

func hasFractions(rows []SampleRow, columns []int) bool {
	return slices.ContainsFunc(rows, func(r SampleRow) bool { return slices.ContainsFunc(r.parseIntegers(columns), math.IsNaN) })
}

func areYears(numbers []float64) bool {
	return isMonotonic(numbers) && slices.Min(numbers) >= 1800 && slices.Max(numbers) <= 2100
}

// isMonotonic reports whether there are at least two numbers and they strictly increase or strictly decrease.
func isMonotonic(numbers []float64) bool {
	for i := 1; i < len(numbers); i++ {
		if isSameDirection := (numbers[i]-numbers[i-1])*(numbers[1]-numbers[0]) > 0; !isSameDirection {
			return false
		}
	}
	return len(numbers) > 1
}

// findConstantStep returns the difference between evenly spaced numbers, or 0 if they are not.
func findConstantStep(numbers []float64) float64 {
	if len(numbers) < 2 {
		return 0
	}
	for i := 1; i < len(numbers); i++ {
		if numbers[i]-numbers[i-1] != numbers[1]-numbers[0] {
			return 0
		}
	}
	return numbers[1] - numbers[0]
}
