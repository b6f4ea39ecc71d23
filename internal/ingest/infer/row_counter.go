package infer

import (
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
)

// minCounterLength is the minimum length of a row counter. Fewer consecutive integers may be a sorted measurement.
const minCounterLength = 10

// DemoteRowCounters changes the role of an inferred feature that is a row counter to ID, or to Ignored if d has an ID column. A
// counter remains a feature if no other column distinguishes the rows.
func DemoteRowCounters(d *raw.Table, opts raw.Options) {
	if d.Embedding != nil {
		return
	}
	requests, trainingRole := opts.RoleRequests(), NewTrainingRoleLookup(opts)
	var counters []*dataset.Column
	hasOtherFeatures := false
	for i, c := range d.Columns {
		if isRowCounter(c.Numbers) && requests[dataset.Fold(c.Name)].Role == "" && trainingRole(c.Name) == "" && d.DeclaredTypes[c.Name] == raw.TypeInferred {
			counters = append(counters, &d.Columns[i])
		} else if !hasOtherFeatures {
			hasOtherFeatures = c.Role.AffectsDistance() && hasDistinctValues(c)
		}
	}
	if !hasOtherFeatures {
		return
	}
	for _, c := range counters {
		role := dataset.ID
		if d.IDs() != nil {
			role = dataset.Ignored
		}
		*c = dataset.Column{Name: c.Name, Role: role, Text: c.Cells()}
		opts.Notifyf("Column %s numbers the rows, so it is not a feature. Pass --feature %q to compare rows by it.", raw.Quote(c.Name), c.Name)
	}
}

// isRowCounter reports whether most values are present, and are integers that increase by 1 in file order.
// A row with a missing value may or may not have been counted, and up to a tenth of the increments may skip deleted rows.
func isRowCounter(values []float64) bool {
	presentCount, gapCount, previousRow := 0, 0, 0
	for row, value := range values {
		if math.IsNaN(value) {
			continue
		}
		increment := value - values[previousRow]
		if value != math.Trunc(value) || presentCount > 0 && increment < 1 {
			return false
		}
		if presentCount > 0 && increment > float64(row-previousRow) {
			gapCount++
		}
		presentCount, previousRow = presentCount+1, row
	}
	return presentCount >= minCounterLength && 2*presentCount > len(values) && 10*gapCount <= presentCount
}

// hasDistinctValues reports whether a column has at least two different numbers or levels.
func hasDistinctValues(c dataset.Column) bool {
	first := slices.IndexFunc(c.Numbers, func(v float64) bool { return !math.IsNaN(v) })
	return CountDistinct(c.Text, 1) > 1 || slices.ContainsFunc(c.Numbers, func(v float64) bool { return !math.IsNaN(v) && v != c.Numbers[first] })
}
