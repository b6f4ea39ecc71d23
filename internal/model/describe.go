package model

import (
	"fmt"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// Preprocessing is what a run did to its dataset's columns and rows.
type Preprocessing struct {
	TransformedColumns, PooledColumns              []string
	RowCount, ExcludedRowCount, IneligibleRowCount int
}

// Describe returns a sentence each on the run's subset, the columns that it transformed or pooled, the rows that it excluded and those
// that it could not select.
func (p Preprocessing) Describe(s Settings) (sentences []string) {
	quoteNames := func(names []string) string { return strings.Join(slice.Map(names, strconv.Quote), ", ") }
	if s.FilteredRowCount > 0 {
		sentences = append(sentences, fmt.Sprintf("Uses %s of the %s, where %s.",
			format.Count(p.RowCount-s.FilteredRowCount), format.Plural(p.RowCount, "row"), format.Truncate(strings.Join(strings.Fields(s.Where), " "))))
	}
	if p.TransformedColumns != nil {
		sentences = append(sentences, "Transformed for outliers or a long tail: "+quoteNames(p.TransformedColumns)+".")
	}
	if p.PooledColumns != nil {
		sentences = append(sentences, fmt.Sprintf("Rare levels, beyond the %d most frequent, count as one level: %s.", dataset.MaxFrequentLevels, quoteNames(p.PooledColumns)))
	}
	if excludedRows := p.ExcludedRowCount - s.FilteredRowCount; excludedRows > 0 {
		reason := "without values"
		if s.Scale == dataset.Unit {
			reason = "without values other than 0"
		}
		sentences = append(sentences, fmt.Sprintf("Left out: %s %s.", format.Plural(excludedRows, "row"), reason))
	}
	if p.IneligibleRowCount > 0 {
		sentences = append(sentences, fmt.Sprintf("Counted but not selectable: %s with most values missing.", format.Plural(p.IneligibleRowCount, "row")))
	}
	return sentences
}

// DescribeCriticismShortfall explains why a run has fewer criticisms than were requested.
func DescribeCriticismShortfall(count, requested int) string {
	return fmt.Sprintf("Found %d of the %s requested: every other row repeats a selected row, lacks most of its values or has a witness of 0.",
		count, format.Plural(requested, "criticism"))
}

// DescribeWeightProblem returns a warning if a weighted method gave prototypes no weight, or else "". rowCount is the dataset's.
func DescribeWeightProblem(weights []float64, rowCount int) string {
	switch zeroWeightCount := len(slice.Filter(weights, func(w float64) bool { return w == 0 })); {
	case floats.Sum(weights) < 0.01/float64(rowCount): // a prototype that represents only itself has weight 1 / rowCount
		return "All prototype weights are negligible, so the selection is arbitrary: the rows' mean is zero under this kernel, " +
			"as centred numbers do under linear. Try another kernel or method."
	case zeroWeightCount > 0:
		return fmt.Sprintf("Disregard the prototypes of weight 0 (%d of %d): the others match the data as well without them.", zeroWeightCount, len(weights))
	}
	return ""
}
