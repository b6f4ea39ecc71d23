package infer

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/floats/scalar"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

var (
	footnotePattern = raw.LazyRegexp(`(?i)^((data )?sources?|(foot)?notes?) ?:|^[*©†]+ ?\pL|^# `)
	totalsPattern   = raw.LazyRegexp(`(?i)^((grand )?totals?|sum):?$`)
)

// dropFooter removes footnotes: the trailing single-cell rows, from the first that follows a blank line or matches
// footnotePattern.
func dropFooter(d *raw.Table, opts raw.Options) {
	row, end := d.RowCount-1, d.RowCount
	for ; row > 0 && d.RowCount-row <= SampleRowCount; row-- {
		cells := listNonEmptyCells(d, row)
		if len(cells) != 1 || !raw.IsNonNumeric(cells[0]) {
			break
		}
		if footnotePattern().MatchString(cells[0]) || isDetachedRow(d, row) {
			end = row
		}
	}
	if end == d.RowCount || len(listNonEmptyCells(d, row)) < 2 {
		return // in a table of one column, every row looks like a note
	}
	opts.Notifyf("Skipped the rows from %s on as footnotes.", d.DescribeRow(end))
	d.Truncate(end)
}

func listNonEmptyCells(d *raw.Table, row int) (cells []string) {
	for _, c := range d.Columns {
		if c.Text != nil && c.Text[row] != "" {
			cells = append(cells, c.Text[row])
		} else if c.Numbers != nil && !math.IsNaN(c.Numbers[row]) {
			cells = append(cells, dataset.FormatNumber(c.Numbers[row], 64))
		}
	}
	return cells
}

// isDetachedRow reports whether row follows a blank line, unless the file has a blank line after every row.
func isDetachedRow(d *raw.Table, row int) bool {
	return followsBlankLine(d, row) && !followsBlankLine(d, 1)
}

func followsBlankLine(d *raw.Table, row int) bool {
	newlineCount := 0
	if !d.UsedSheetOption { // a worksheet's line numbers are row numbers, even if cells contain newlines
		newlineCount = strings.Count(strings.Join(listNonEmptyCells(d, row-1), ""), "\n")
	}
	return d.LineNumbers[row] > d.LineNumbers[row-1]+newlineCount+1
}

// dropTotalsRow removes a trailing row of totals, or the margin of a pandas pivot table, which would otherwise be selected as a
// criticism. A row that has the label of one, but neither a sum nor a preceding blank line, may be data and is an error.
func dropTotalsRow(d *raw.Table, opts raw.Options) error {
	last := d.RowCount - 1
	for i, c := range d.Columns {
		if last < 1 || c.Text == nil {
			continue
		}
		cell := c.Text[last]
		if hasTotalsLabel := totalsPattern().MatchString(cell) || i == 0 && cell == "All"; !hasTotalsLabel || slices.Contains(c.Text[:last], cell) {
			continue
		}
		if !isDetachedRow(d, last) && !slices.ContainsFunc(d.Columns, endsInSum) {
			return fmt.Errorf("%s looks like a row of totals: delete it, or reword %s if it is data", d.DescribeRow(last), raw.Quote(cell))
		}
		opts.Notifyf("Skipped the row of totals, %s.", d.DescribeRow(last))
		d.Truncate(last)
		break
	}
	return nil
}

// endsInSum reports whether the last number equals the sum of the preceding ones and differs from each of them.
func endsInSum(c dataset.Column) bool {
	if c.Numbers == nil {
		return false
	}
	above, last := c.Numbers[:len(c.Numbers)-1], c.Numbers[len(c.Numbers)-1]
	sum := floats.Sum(slice.Filter(above, func(v float64) bool { return !math.IsNaN(v) }))
	return !slices.Contains(above, last) && scalar.EqualWithinRel(sum, last, 1e-9)
}
