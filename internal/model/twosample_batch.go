package model

import (
	"cmp"
	"slices"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A BatchResult is the result of testing one batch of a series, as side B, against the reference. Its p-values are not corrected
// for the number of batches: see CorrectPValues.
type BatchResult struct {
	DriftSummary
	Gamma, MMD2 float64 // of the settings' kernel, under the scale and gamma fitted to the reference, and so comparable between batches
	Schema      []SchemaDifference
	Columns     []ColumnDifference // as in TwoSampleDifferences
	Notes       []string
	Time        time.Duration
}

// CorrectPValues adjusts the p-values of all batches of a series by Holm's method, and returns them in the same order. The
// probability that any batch without drift has a corrected p-value of at most alpha is at most alpha, although the batches share
// their reference. Call it again when a batch joins.
func CorrectPValues(pValues []float64) []float64 {
	order := slice.Range(len(pValues))
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(pValues[a], pValues[b]) })
	corrected, runningMax := make([]float64, len(pValues)), 0.0
	for rank, batch := range order {
		runningMax = max(runningMax, min(1, float64(len(pValues)-rank)*pValues[batch]))
		corrected[batch] = runningMax
	}
	return corrected
}
