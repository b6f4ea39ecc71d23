package dataset

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/format"
)

// ReadOptions are the options that the user gave for reading a dataset's file. An empty field was not given.
// They are not part of the dataset's identity.
type ReadOptions struct {
	// These describe the content, and so apply to all new data that is matched to the dataset.
	Missing []string `json:"missing,omitempty"`
	Array   string   `json:"array,omitzero"`

	// These describe one file's format. A new file inherits them only if it cannot be read correctly without them.
	Sheet    string `json:"sheet,omitzero"`
	Encoding string `json:"encoding,omitzero"`
	Decimal  string `json:"decimal,omitzero"`
	Header   string `json:"header,omitzero"`
}

// ClearMissingCodes sets to missing, in place, each cell that equals one of the codes in any letter case or, if the code is a number,
// by value. parseCell reads a trimmed text cell as a number. It returns the number of cells that it cleared.
func (c Column) ClearMissingCodes(codes []string, parseCell func(string) (float64, bool)) (cleared int) {
	for _, code := range codes {
		folded := Fold(code)
		codeValue, err := strconv.ParseFloat(folded, 64)
		isNumeric := err == nil
		hasCodeValue := func(cell string) bool {
			value, ok := parseCell(strings.TrimSpace(cell))
			return ok && value == codeValue
		}
		for row, value := range c.Numbers {
			if isNumeric && value == codeValue {
				c.Numbers[row] = math.NaN()
				cleared++
			}
		}
		for row, cell := range c.Text {
			if cell != "" && (Fold(cell) == folded || isNumeric && hasCodeValue(cell)) {
				c.Text[row] = ""
				cleared++
			}
		}
	}
	return cleared
}

// applyMissingCodes returns a copy of other in which the training data's missing codes are missing values.
// If other.OverridesMissing is set, the cells keep their values. Either way a note counts the cells that have a code.
func (m *MatchedDataset) applyMissingCodes(other *Dataset) *Dataset {
	codes := m.training.ReadOptions.Missing
	if len(codes) == 0 {
		return other
	}
	parseCell := func(cell string) (float64, bool) {
		value, err := strconv.ParseFloat(cell, 64)
		return value, err == nil
	}
	cleared, trainingColumns, cellCount := *other, m.training.indexColumnsByName(), 0
	cleared.Columns = slices.Clone(other.Columns)
	for i, c := range cleared.Columns {
		c.Numbers, c.Text = slices.Clone(c.Numbers), slices.Clone(c.Text)
		count := c.ClearMissingCodes(codes, parseCell)
		if _, isKnown := trainingColumns[Fold(c.Name)]; isKnown {
			cellCount += count
		}
		cleared.Columns[i] = c
	}
	switch cells, listed := format.Plural(cellCount, "cell"), strings.Join(codes, ", "); {
	case cellCount == 0:
	case other.OverridesMissing:
		m.addNote("The training data's missing codes (%s) are read as values in %s, because --missing replaces them.", listed, cells)
	default:
		m.addNote("The training data's missing codes (%s) are read as missing in %s.", listed, cells)
	}
	if other.OverridesMissing {
		return other
	}
	return &cleared
}
