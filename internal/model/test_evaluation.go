package model

import (
	"cmp"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A TestEvaluation holds a run's detailed results on held-out rows: against their labels, or else against their predictions.
type TestEvaluation struct {
	Rows           int             `json:"rows"`
	Curve          []float64       `json:"curve"`               // the score of the first prototype, of the first two, and so on
	ConfusionCells []ConfusionCell `json:"confusion,omitempty"` // nil for a continuous target
	Notes          []string        `json:"notes,omitempty"`     // on how the rows were matched to the training data
}

// ConfusionMatrix returns counts[actual][predicted]. counts is nil if there is no matrix, or if it has more than maxClasses classes.
func (t *TestEvaluation) ConfusionMatrix(maxClasses int) (classes []string, counts [][]int) {
	formatClass := func(predicted string) string { return cmp.Or(predicted, "(none)") }
	for _, c := range t.ConfusionCells {
		classes = append(classes, c.Actual, formatClass(c.Predicted))
	}
	slices.SortFunc(classes, dataset.CompareLabels)
	if classes = slices.Compact(classes); len(classes) > maxClasses {
		return classes, nil
	}
	counts = slice.Map(classes, func(string) []int { return make([]int, len(classes)) })
	for _, c := range t.ConfusionCells {
		counts[slices.Index(classes, c.Actual)][slices.Index(classes, formatClass(c.Predicted))] += c.RowCount
	}
	return classes, counts
}
