package infer

import (
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
)

// DecimalEvidence counts the cells that indicate each decimal mark.
type DecimalEvidence struct {
	pointCount, commaCount int    // cells that are numbers under one mark only
	ambiguousCell          string // the first cell that has a different value under each mark, such as 1,234
}

// AddCells adds cells to the counts.
func (e *DecimalEvidence) AddCells(cells []string) {
	for _, cell := range cells {
		if !strings.ContainsAny(cell, ".,") {
			continue
		}
		_, point := raw.ParseFormattedNumber(cell, '.')
		_, comma := raw.ParseFormattedNumber(cell, ',')
		switch {
		case point && !comma:
			e.pointCount++
		case comma && !point:
			e.commaCount++
		case point && e.ambiguousCell == "":
			e.ambiguousCell = cell
		}
	}
}

// InferTableMark returns the decimal mark of a table with this separator, or "" if it must be inferred for each column.
func (e *DecimalEvidence) InferTableMark(separator byte) raw.DecimalMark {
	switch {
	case e.commaCount > 0 && e.pointCount == 0:
		return raw.DecimalComma
	case separator == ',' || e.pointCount > 0 && e.commaCount == 0:
		return raw.DecimalPoint
	case separator == ';' || e.commaCount > 0 || strings.Contains(e.ambiguousCell, ","):
		return ""
	default:
		return raw.DecimalPoint
	}
}

// inferColumnMark returns the decimal mark of a column, given that of its table, or "" if it is ambiguous. It differs from the
// table's mark only if that changes no cell's value.
func (e *DecimalEvidence) inferColumnMark(table raw.DecimalMark) raw.DecimalMark {
	switch {
	case table != "" && (e.ambiguousCell != "" || e.pointCount > 0 && e.commaCount > 0):
		return table
	case e.commaCount > e.pointCount:
		return raw.DecimalComma
	case e.pointCount > 0 || e.ambiguousCell == "":
		return raw.DecimalPoint
	default:
		return ""
	}
}
