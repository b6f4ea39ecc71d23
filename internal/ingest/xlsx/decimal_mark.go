package xlsx

import (
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/ingest/infer"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
)

// alignDecimals returns the decimal mark of the sheet's string cells. Numeric cells are always stored with a point, so if the mark
// is a comma it converts them too. Otherwise the string 3.650 and the number 3.65 would be indistinguishable.
func (s *worksheet) alignDecimals(requested raw.DecimalMark) raw.DecimalMark {
	if requested == raw.DecimalPoint || requested == "" && !s.hasDecimalCommas() {
		return raw.DecimalPoint
	}
	for row, cells := range s.rows {
		for i, cell := range cells {
			hasThousands := raw.GroupedNumberPatterns[',']().MatchString(strings.TrimPrefix(cell, "-")) && s.isStringCell(row, i)
			if _, isPlain := raw.ParseNumber(cell, '.'); isPlain && !hasThousands {
				cells[i] = strings.Replace(cell, ".", ",", 1)
			}
		}
	}
	return raw.DecimalComma
}

// hasDecimalCommas reports whether the strings of the first rows have decimal commas.
func (s *worksheet) hasDecimalCommas() bool {
	var evidence infer.DecimalEvidence
	for row, cells := range s.rows[:min(len(s.rows), infer.SampleRowCount)] {
		for i := range cells {
			if s.isStringCell(row, i) {
				evidence.AddCells(cells[i : i+1])
			}
		}
	}
	return evidence.InferTableMark(',') == raw.DecimalComma
}

func (s *worksheet) isStringCell(row, column int) bool {
	return column < len(s.isString[row]) && s.isString[row][column] // filling a merged range may have extended the row
}
