package model

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A RunSelection holds the rows that a run selected, and the distribution of the witness.
type RunSelection struct {
	Prototypes []Prototype      // in selection order
	Criticisms []Criticism      // in selection order
	Uncovered  []UncoveredGroup // by rank
	Witness    Histogram        // of all rows
}

// ListUncoveredRows returns the row that represents each uncovered group.
func (s RunSelection) ListUncoveredRows() []int {
	return slice.Map(s.Uncovered, func(g UncoveredGroup) int { return g.Row })
}

// DescribeRole returns a phrase such as "criticism 2" if row was selected, and otherwise "".
func (s RunSelection) DescribeRole(row int) string {
	if index := slices.IndexFunc(s.Prototypes, func(p Prototype) bool { return p.Row == row }); index >= 0 {
		return fmt.Sprintf("prototype %d", index+1)
	}
	var roles []string
	if index := slices.IndexFunc(s.Criticisms, func(c Criticism) bool { return c.Row == row }); index >= 0 {
		roles = append(roles, fmt.Sprintf("criticism %d", index+1))
	}
	if index := slices.Index(s.ListUncoveredRows(), row); index >= 0 {
		roles = append(roles, fmt.Sprintf("uncovered group %d", index+1))
	}
	return strings.Join(roles, ", ")
}

// A Histogram counts values in equal-width bins from Low, their minimum, to High, their maximum. If those are equal it has one bin.
type Histogram struct {
	Low, High float64
	Counts    []int
}

// NewHistogram counts the values that are not NaN.
func NewHistogram(values []float64) (h Histogram) {
	const binCount = 40
	if h.Low, h.High = matrix.MinMax(values); h.Low == h.High {
		h.Counts = []int{len(values) - matrix.CountNaN(values)}
		return h
	}
	h.Counts = make([]int, binCount)
	for _, v := range values {
		if !math.IsNaN(v) {
			h.Counts[min(int((v-h.Low)/(h.High-h.Low)*binCount), binCount-1)]++
		}
	}
	return h
}

// A RowScore holds a run's witness and nearest prototype for one row.
type RowScore struct {
	Row      int
	Witness  float64 // to the precision of a float32
	Nearest  int     // the row of its nearest prototype
	Distance float64
}
