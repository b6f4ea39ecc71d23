package repotest

import "github.com/mmdcritic/mmdcritic/internal/dataset"

// RareGroupSize is the number of leading rows that NewTableWithRareGroup moves.
const RareGroupSize = 12

// NewTableWithRareGroup is NewTable with two features, in which the first RareGroupSize rows are a tight group far from the others.
// With at least 600 rows and at most 5 prototypes, it is an uncovered group. The ignored column "guess" predicts "class 0" for
// those rows, and the label for all others.
func NewTableWithRareGroup(rows int) *dataset.Dataset {
	d := NewTable(rows, 2)
	guesses := append([]string{}, d.Labels()...)
	for row := range RareGroupSize {
		for _, c := range d.Columns[:2] {
			c.Numbers[row] = 12 + c.Numbers[row]/10
		}
		d.Labels()[row], guesses[row] = "class 1", "class 0"
	}
	d.Columns = append(d.Columns, dataset.Column{Name: "guess", Role: dataset.Ignored, Text: guesses})
	return d
}
