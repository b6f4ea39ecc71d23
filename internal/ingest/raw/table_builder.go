package raw

import (
	"context"
	"fmt"
	"math"
	"strings"
	"sync/atomic"
)

// TableBuilder builds a Table from the rows of delimited text, an ARFF file or a worksheet.
type TableBuilder struct {
	*TextFile    // nil for a worksheet
	Decimal      DecimalMark
	IsTextColumn []bool // for each column, whether to keep its cells instead of parsing them as plain numbers
	IsSparse     bool   // rows may omit cells
}

// RowWriter writes the rows of one span into a Table.
type RowWriter struct {
	*Table
	Span              BlockSpan
	firstRow, NextRow int // row indices in Table
	NonNumeric        []NonNumericCells
	cells             StringArena
}

// NonNumericCells records the kinds of non-numeric cell found in a column that is being parsed as numbers.
type NonNumericCells struct {
	hasText           atomic.Bool
	hasMissingMarkers atomic.Bool // such as "-" or "None", which mean missing only if the column also has numbers
}

// Scan builds the table by calling read on the spans in parallel.
func (t *TableBuilder) Scan(ctx context.Context, spans []BlockSpan, read func(c *RowWriter, content string) error) (*Table, error) {
	return t.ScanUntilTypesStable(func(seen []NonNumericCells) (*Table, error) { return t.scanOnce(ctx, spans, seen, read) })
}

// ScanUntilTypesStable calls scanOnce again, with the column as text, if a column that was parsed as numbers contains text.
func (t *TableBuilder) ScanUntilTypesStable(scanOnce func(seen []NonNumericCells) (*Table, error)) (*Table, error) {
	for {
		seen := make([]NonNumericCells, len(t.IsTextColumn))
		d, err := scanOnce(seen)
		if err != nil {
			return nil, err
		}
		needsRescan := false
		for i := range seen {
			if seen[i].hasText.Load() || seen[i].hasMissingMarkers.Load() && IsEmptyColumn(d.Columns[i]) {
				t.IsTextColumn[i], needsRescan = true, true
			}
		}
		if !needsRescan {
			return d, nil
		}
	}
}

func (t *TableBuilder) scanOnce(ctx context.Context, spans []BlockSpan, seen []NonNumericCells, read func(*RowWriter, string) error) (*Table, error) {
	writers, capacity := make([]*RowWriter, len(spans)), 0
	for i, s := range spans {
		writers[i] = &RowWriter{Span: s, firstRow: capacity, NextRow: capacity, NonNumeric: seen}
		if t.IsSparse {
			capacity += s.lineCount()
		} else {
			capacity += min(s.lineCount(), (s.size()+1)/len(t.IsTextColumn)) // a row has at least one line, and one byte per column
		}
	}
	d, err := NewTable(capacity, t.IsTextColumn, t.Budget)
	if err != nil {
		return nil, err
	}
	d.RowCount, d.LineNumbers, d.Decimal = 0, make([]int, capacity), t.Decimal
	if err := t.ParseSpans(ctx, spans, func(i int, content string) error {
		writers[i].Table = d
		return read(writers[i], content)
	}); err != nil {
		return nil, err
	}
	d.LineNumbers = compactRows(d.LineNumbers, writers)
	d.RowCount = len(d.LineNumbers)
	return d, RunParallel(ctx, len(d.Columns), func(i int) error {
		c := &d.Columns[i]
		c.Numbers, c.Text = compactRows(c.Numbers, writers), compactRows(c.Text, writers)
		return nil
	})
}

// AddRow adds a row, unless it is blank.
func (w *RowWriter) AddRow(line int, cells []string) error {
	length := TrimmedLength(cells)
	if length == 0 {
		return nil
	}
	if len(cells) < len(w.Columns) || length > len(w.Columns) {
		return &rowWidthError{line, len(cells), len(w.Columns)}
	}
	for i, cell := range cells[:len(w.Columns)] {
		w.SetCell(i, cell)
	}
	w.EndRow(line)
	return nil
}

// SetCell stores cell in column i of the current row, or records that it is not a number.
func (w *RowWriter) SetCell(i int, cell string) {
	cell = strings.TrimSpace(cell)
	if column := &w.Columns[i]; column.Text != nil {
		column.Text[w.NextRow] = w.cells.Store(cell)
	} else if value, ok := ParseLosslessNumber(cell, w.Decimal.Byte()); ok {
		column.Numbers[w.NextRow] = value
	} else if IsMissingNumber(cell) {
		column.Numbers[w.NextRow] = math.NaN()
		w.NonNumeric[i].hasMissingMarkers.Store(true)
	} else {
		w.NonNumeric[i].hasText.Store(true)
	}
}

// EndRow completes the current row, which starts at line.
func (w *RowWriter) EndRow(line int) {
	w.LineNumbers[w.NextRow] = line
	w.NextRow++
}

// TrimmedLength returns the number of cells up to the last that is not blank.
func TrimmedLength(cells []string) int {
	n := len(cells)
	for n > 0 && strings.TrimSpace(cells[n-1]) == "" {
		n--
	}
	return n
}

// compactRows moves the writers' rows together, removing the capacity that blank lines left unused.
func compactRows[T int | float64 | string](values []T, writers []*RowWriter) []T {
	if values == nil {
		return nil
	}
	compacted := values[:0]
	for _, c := range writers {
		if len(compacted) == c.firstRow {
			compacted = values[:c.NextRow]
		} else {
			compacted = append(compacted, values[c.firstRow:c.NextRow]...)
		}
	}
	return compacted
}

// rowWidthError reports a row whose cell count differs from the table's column count.
type rowWidthError struct{ line, cells, columns int }

func (e *rowWidthError) Error() string {
	hint := "fill or delete the line, or copy the file again if it is truncated"
	if e.cells > e.columns {
		hint = "put quotes around cells that contain the separator, or delete the line"
	}
	return fmt.Sprintf("line %d has a different number of cells (%d) than the table has columns (%d): %s", e.line, e.cells, e.columns, hint)
}
