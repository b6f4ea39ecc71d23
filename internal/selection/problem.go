// Package selection selects prototypes and criticisms. Its results are those of float64 arithmetic, although it reads most kernel
// means only as intervals from package kernelmean. It depends on the Backend interface, and on no implementation of it.
package selection

import (
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/kernelmean"
)

// A Problem is the input of every method and criticism rule.
type Problem struct {
	*kernelmean.Means
	Tolerances kernelmean.Tolerances
	// Ineligible marks the rows that count in the means but are never selected. It has an element for every row, or is nil.
	// A method must not be asked for more prototypes than there are eligible rows.
	Ineligible []bool
}

// removeIneligible deletes the ineligible rows from rows, in place.
func (p *Problem) removeIneligible(rows []int) []int {
	return slices.DeleteFunc(rows, func(row int) bool { return p.Ineligible != nil && p.Ineligible[row] })
}

// newExclusionMask returns a copy of Ineligible with an element for every row, in which a method marks its selected rows.
func (p *Problem) newExclusionMask() []bool {
	excluded := make([]bool, p.RowCount())
	copy(excluded, p.Ineligible)
	return excluded
}

// areDuplicates reports whether two rows have equal features and, under the local kernel, the same class.
func (p *Problem) areDuplicates(a, b int) bool {
	return p.Class(a) == p.Class(b) && p.Features.RowsEqual(a, b)
}

// excludeIfDuplicate reports whether row duplicates one of the selected rows. If so, it excludes row and all its duplicates.
func (p *Problem) excludeIfDuplicate(row int, selected []int, excluded []bool) bool {
	if !slices.ContainsFunc(selected, func(other int) bool { return p.areDuplicates(row, other) }) {
		return false
	}
	for other := range excluded {
		excluded[other] = excluded[other] || p.areDuplicates(row, other)
	}
	return true
}
