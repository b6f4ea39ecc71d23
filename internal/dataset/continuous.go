package dataset

import (
	"maps"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// maxDiscreteValues is the largest number of distinct integers that are classes whatever their frequencies.
const maxDiscreteValues = 20

// HasContinuousLabel reports whether the label is a measurement rather than a class.
func (s Summary) HasContinuousLabel() bool { return isContinuous(s.Classes) }

// IsUngroupable reports whether a label is continuous and has too many distinct values to group rows by, unlike a few doses.
func IsUngroupable(distinct []Class) bool {
	return len(distinct) > maxDiscreteValues && isContinuous(distinct)
}

// ParseIfContinuous returns ParseNumbers(cells) if the cells are continuous, and nil if they name classes. It applies the same
// rule to labels and to predictions.
func ParseIfContinuous(cells []string) []float64 {
	if !isContinuous(countCells(cells)) {
		return nil
	}
	return ParseNumbers(cells)
}

// ParseNumbers parses numbers with a decimal point or comma. A cell that is missing or not a number becomes NaN.
func ParseNumbers(cells []string) []float64 {
	return slice.Map(normalizeDecimalCommas(cells), func(cell string) float64 {
		value, _ := ParseNumber(cell)
		return value
	})
}

// countCells returns the row count of each distinct non-empty cell, in no particular order.
func countCells(cells []string) []Class {
	rowCounts := map[string]int{}
	for _, cell := range cells {
		rowCounts[Fold(cell)]++
	}
	delete(rowCounts, "")
	distinct := make([]Class, 0, len(rowCounts))
	for cell, rowCount := range rowCounts {
		distinct = append(distinct, Class{cell, rowCount})
	}
	return distinct
}

// isContinuous decides between a measurement and class codes, given each distinct cell's row count.
func isContinuous(distinct []Class) bool {
	const (
		maxPlaceholders = 3  // distinct non-numeric cells, such as "unknown", that a measurement may contain
		minRowsPerClass = 10 // on average
	)
	rowCounts, numericRows, placeholders, placeholderRows := map[float64]int{}, 0, 0, 0
	for i, value := range ParseNumbers(slice.Map(distinct, func(c Class) string { return c.Label })) {
		if rowCount := distinct[i].RowCount; math.IsNaN(value) {
			placeholders, placeholderRows = placeholders+1, placeholderRows+rowCount
		} else {
			rowCounts[value], numericRows = rowCounts[value]+rowCount, numericRows+rowCount
		}
	}
	values := slices.Sorted(maps.Keys(rowCounts))
	frequencies := slice.Map(values, func(value float64) float64 { return float64(rowCounts[value]) })
	switch hasFractions := slices.ContainsFunc(values, IsFraction); {
	case len(values) <= maxDiscreteValues:
		return hasFractions && placeholders == 0
	case placeholders > maxPlaceholders || placeholderRows >= numericRows:
		return false
	case hasFractions:
		return true
	case isOffsetRange(values, frequencies):
		return true
	case 2*numericRows >= minRowsPerClass*len(values) && areSparseCodes(values):
		return false
	case numericRows >= minRowsPerClass*len(values):
		return isSmoothHistogram(frequencies)
	default:
		return !areUniformCodes(values, frequencies)
	}
}

// isOffsetRange reports whether ascending integers fill a range unevenly and start where no numbering of classes does, as ages do.
func isOffsetRange(values, frequencies []float64) bool {
	first, span := values[0], values[len(values)-1]-values[0]
	return math.Abs(math.Mod(first, 100)) > 1 && 2*float64(len(values)) > span && floats.Max(frequencies) >= 4*floats.Min(frequencies)
}

// areSparseCodes reports whether ascending integers are far apart without being rounded to a common step.
// A measurement with such values would seldom repeat them.
func areSparseCodes(values []float64) bool {
	const minMeanGap = 20
	isUnrounded := func(v float64) bool { return math.Mod(v, 5) != 0 }
	return values[len(values)-1]-values[0] > minMeanGap*float64(len(values)) && 2*len(slice.Filter(values, isUnrounded)) > len(values)
}

// isSmoothHistogram reports whether the frequencies of ascending integers rise to a mode and fall smoothly, as those of ages
// or rounded prices do. The frequencies of adjacent class codes are unrelated, or descend from the first codes.
func isSmoothHistogram(frequencies []float64) bool {
	const minModeIndex, minAutocorrelation = 3, 0.8
	logs := slice.Map(frequencies, math.Log)
	return floats.MaxIdx(frequencies) >= minModeIndex && floats.Max(frequencies) >= 4*floats.Min(frequencies) &&
		stat.Correlation(logs[1:], logs[:len(logs)-1], nil) > minAutocorrelation
}

// areUniformCodes reports whether ascending integers look like a small sample of balanced classes numbered from 0 or 1:
// at least half of the codes occur, and the quartiles are near those of a uniform distribution.
func areUniformCodes(values, frequencies []float64) bool {
	const quartileTolerance = 0.12
	maxCode := values[len(values)-1]
	isUniformAt := func(p float64) bool {
		return math.Abs(stat.Quantile(p, stat.Empirical, values, frequencies)/maxCode-p) < quartileTolerance
	}
	return values[0] >= 0 && values[0] <= maxCode/maxDiscreteValues && 2*float64(len(values)) >= maxCode &&
		isUniformAt(0.25) && isUniformAt(0.75)
}
