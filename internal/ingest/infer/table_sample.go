package infer

import (
	"slices"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
)

// SampleRowCount is the number of leading rows from which a table's layout and column roles are inferred.
const SampleRowCount = 100

// TableSample holds the first rows of a table, from which its separator and its header are inferred.
type TableSample struct {
	Separator       byte
	Rows            []SampleRow // non-empty rows only
	Width           int         // column count, without trailing empty columns
	RegularRowCount int         // number of rows with the most frequent cell count

	shortHeaderLine int // line number of a header with one name fewer than the rows have cells; 0 if there is none
}

var decimalCommaPattern = raw.LazyRegexp(`^-?[\d.]+(,\d+)?$`)

// IsDecimalCommaColumn reports whether lines such as 1,5 are one number instead of two cells, given a header with one name or
// decimal.
func (s *TableSample) IsDecimalCommaColumn(decimal raw.DecimalMark) bool {
	if s.Width != 1 || len(s.Rows) < 2 {
		return false
	}
	top := s.Rows[0]
	hasName := raw.IsNonNumeric(top.Cell(0)) && !strings.Contains(top.Cell(0), ",") && !top.isComment() && top.isAdjacentTo(s.Rows[1]) && decimal != raw.DecimalPoint
	return (hasName || decimal == raw.DecimalComma) && !slices.ContainsFunc(s.Rows[1:], func(row SampleRow) bool {
		return !decimalCommaPattern().MatchString(row.Cell(0)) && !raw.IsMissingNumber(row.Cell(0))
	})
}
