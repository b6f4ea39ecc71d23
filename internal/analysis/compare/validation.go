package compare

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// Limits on one comparison, whose cost is quadratic in each.
const (
	MaxRuns         = 64
	MaxSelectedRows = 5000 // prototypes and criticisms, summed over all runs
)

// An IncomparableReason classifies an IncomparableError.
type IncomparableReason string

// The reasons why runs cannot be compared.
const (
	ReasonTooFewRuns        IncomparableReason = "too-few"
	ReasonTooLarge          IncomparableReason = "too-many"
	ReasonDifferentDatasets IncomparableReason = "different-datasets"
	ReasonDifferentSubsets  IncomparableReason = "different-subsets"
)

// An IncomparableError reports that runs cannot be compared. Its message names the cause and the fix.
type IncomparableError struct {
	Reason  IncomparableReason
	Message string
}

func (e IncomparableError) Error() string { return e.Message }

// CheckRunCount returns an IncomparableError if runCount is out of range. Callers use it before they load the runs.
func CheckRunCount(runCount int) error {
	switch {
	case runCount < 2:
		return IncomparableError{ReasonTooFewRuns, "a comparison needs at least two runs: choose two or more finished runs on one dataset"}
	case runCount > MaxRuns:
		return IncomparableError{ReasonTooLarge, fmt.Sprintf("%d runs exceed the limit of %d in one comparison: choose fewer", runCount, MaxRuns)}
	}
	return nil
}

func checkComparable(runs []Run) error {
	if err := CheckRunCount(len(runs)); err != nil {
		return err
	}
	if datasets := groupRunsBy(runs, func(r Run) string { return r.DatasetName }); len(datasets) > 1 {
		examples := slice.Map(datasets, func(g []int) string { return fmt.Sprintf("run %d is on %q", runs[g[0]].ID, runs[g[0]].DatasetName) })
		return IncomparableError{ReasonDifferentDatasets, fmt.Sprintf(
			"runs on different datasets have no rows or scores in common (%s): choose runs on one dataset", strings.Join(examples, ", "))}
	}
	for _, r := range runs {
		if r.Settings.SubsetKey.Rows != runs[0].Settings.SubsetKey.Rows {
			return IncomparableError{ReasonDifferentSubsets, fmt.Sprintf(
				"runs %d and %d are on different subsets of the rows, so their scores describe different data: choose runs with the same condition", runs[0].ID, r.ID)}
		}
		if r.findLabelColumn() != runs[0].findLabelColumn() {
			return IncomparableError{ReasonDifferentSubsets, fmt.Sprintf(
				"runs %d and %d have different label columns, so their classes and scores do not correspond: choose runs with the same label", runs[0].ID, r.ID)}
		}
	}
	selectedCount := 0
	for _, r := range runs {
		selectedCount += len(r.Prototypes) + len(r.Criticisms)
	}
	if selectedCount > MaxSelectedRows {
		return IncomparableError{ReasonTooLarge, fmt.Sprintf("these runs have %d selected rows in total, which exceeds the limit of %d in one comparison: choose fewer or smaller runs", selectedCount, MaxSelectedRows)}
	}
	return nil
}

// findLabelColumn returns the index of the run's label column, or -1.
func (r Run) findLabelColumn() int {
	return slices.IndexFunc(r.Columns, func(c dataset.ColumnSummary) bool { return c.Role == dataset.Label })
}
