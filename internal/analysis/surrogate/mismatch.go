package surrogate

import (
	"math"
	"slices"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A Mismatch describes the targets that no prototype can predict: classes absent from the training rows, or non-numeric values of a
// continuous target.
type Mismatch struct {
	Unmatched         []dataset.Class // nil if there are none
	Expected          []dataset.Class // the training classes; nil for a continuous target
	UnmatchedRowCount int
	TotalRowCount     int  // that have a target
	IsSystematic      bool // the two datasets encode the target differently, so a score would be meaningless
}

// FindMismatch compares the targets with the training targets. It returns the zero Mismatch for a nil scorer.
func (s *Scorer) FindMismatch() (m Mismatch) {
	if s == nil {
		return m
	}
	var unmatched []string
	if s.isContinuous {
		for row, value := range dataset.ParseNumbers(s.targets) {
			if math.IsNaN(value) {
				unmatched = append(unmatched, s.targets[row])
			}
		}
	} else {
		m.Expected = dataset.CountClasses(s.trainingTargets)
		known := collectKeys(s.trainingTargets)
		unmatched = slice.Filter(s.targets, func(target string) bool { return !known[dataset.Fold(target)] })
	}
	m.Unmatched, m.TotalRowCount = dataset.CountClasses(unmatched), len(s.scoredRows)
	for _, class := range m.Unmatched {
		m.UnmatchedRowCount += class.RowCount
	}
	if s.isContinuous {
		m.TotalRowCount += m.UnmatchedRowCount
	}
	m.IsSystematic = 2*m.UnmatchedRowCount > m.TotalRowCount || s.hasPunctuationVariant(m)
	return m
}

// hasPunctuationVariant reports whether a training class occurs among the targets only with different surrounding punctuation, as
// "yes." for "yes".
func (s *Scorer) hasPunctuationVariant(m Mismatch) bool {
	trimPunctuation := func(c dataset.Class) string { return strings.Trim(dataset.Fold(c.Label), `.,;:'" `) }
	present, unmatched := collectKeys(s.targets), collectKeys(slice.Map(m.Unmatched, trimPunctuation))
	return slices.ContainsFunc(m.Expected, func(c dataset.Class) bool { return !present[dataset.Fold(c.Label)] && unmatched[trimPunctuation(c)] })
}

// collectKeys returns the set of the case-folded cells.
func collectKeys(cells []string) map[string]bool {
	keys := map[string]bool{}
	for _, cell := range cells {
		keys[dataset.Fold(cell)] = true
	}
	return keys
}
