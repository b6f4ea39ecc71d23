package engine

import "github.com/mmdcritic/mmdcritic/internal/dataset"

// A labelClass is the rows that share a label, or that have none.
type labelClass struct {
	rows      []int // ascending
	passIndex int   // into the plan's passes, or noPass
}

const (
	noPass = -1
	// Summing a class of fewer rows than this takes less time than sending its pass to a GPU or another worker.
	minPassRowCount = 256
	// Summing a class of fewer rows than this takes less time than creating a back end.
	minBackendRowCount = 12
)

// groupRowsByLabel returns the classes in the order of the dataset's summary, followed by the rows without a label.
func groupRowsByLabel(d *dataset.Dataset) []labelClass {
	labelled := d.Summarize().Classes
	indexByLabel := map[string]int{"": len(labelled)}
	for i, c := range labelled {
		indexByLabel[dataset.Fold(c.Label)] = i
	}
	classes := make([]labelClass, len(labelled)+1)
	for row, label := range d.Labels() {
		c := &classes[indexByLabel[dataset.Fold(label)]]
		c.rows = append(c.rows, row)
	}
	if classes[len(labelled)].rows == nil {
		classes = classes[:len(labelled)]
	}
	passCount := 0
	for i := range classes {
		if classes[i].passIndex = noPass; len(classes[i].rows) >= minPassRowCount {
			classes[i].passIndex = passCount
			passCount++
		}
	}
	return classes
}
