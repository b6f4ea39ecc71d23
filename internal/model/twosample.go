package model

import (
	"time"

	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A Side identifies one of the two samples of a two-sample test.
type Side int

// The sides of a two-sample test.
const (
	SideA Side = iota
	SideB
)

// Sides lists both sides, in order.
var Sides = [2]Side{SideA, SideB}

// String returns "A" or "B".
func (s Side) String() string { return "AB"[s : s+1] }

// Other returns the opposite side.
func (s Side) Other() Side { return SideB - s }

// A TypicalRow is a row with an extreme witness value. Row is its index within its side.
type TypicalRow struct {
	Row     int
	Witness float64
}

// TypicalRowIndexes returns the row index of each element of rows.
func TypicalRowIndexes(rows []TypicalRow) []int {
	return slice.Map(rows, func(r TypicalRow) int { return r.Row })
}

// A TwoSampleMetrics holds the scalar results of a finished test.
type TwoSampleMetrics struct {
	DriftSummary
	Gamma, MMD2, MMDPValue    float64 // of the single kernel that the settings name
	Backend, Device, Fallback string  // as in RunMetrics
	Time                      time.Duration
	Notes                     []string // warnings, such as about excluded or converted columns
}

// TwoSampleDifferences describe where two samples differ.
type TwoSampleDifferences struct {
	PermutedMMD2 []float64       // MMD² after each permutation
	Typical      [2][]TypicalRow // by side, the most typical first
	Schema       []SchemaDifference
	// Columns are ordered by significance, and include the label. A table lists all of its compared columns, an array only the
	// leading ones, and pixels are not listed.
	Columns []ColumnDifference
}

// A TwoSampleResult is the complete result of a finished test.
type TwoSampleResult struct {
	TwoSampleMetrics
	TwoSampleDifferences
	Witness [2][]float64 // by side and row
}
