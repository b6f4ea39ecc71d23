package model

import (
	"cmp"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A DisagreementGroup holds the members of one prototype whose prediction disagrees with their label.
type DisagreementGroup struct {
	Prototype     int     // its row
	ComparedCount int     // members that have both a label and a prediction
	Rows          []int32 // in descending order of the model's probability, then by index
}

// ErrorRate returns the share of the compared members that disagree.
func (g DisagreementGroup) ErrorRate() float64 {
	return float64(len(g.Rows)) / float64(g.ComparedCount)
}

// Disagreements lists a model's errors by prototype.
type Disagreements struct {
	Groups        []DisagreementGroup // those with an error, in descending order of error rate
	Count         int
	ComparedCount int
}

// ErrorRate returns the share of the compared rows that disagree.
func (d Disagreements) ErrorRate() float64 { return float64(d.Count) / float64(d.ComparedCount) }

// GroupDisagreements groups the rows whose output disagrees with their label by nearest prototype. labels may be nil if every row has
// one and some output disagrees. It returns nil if no prediction is comparable with a label, as with cluster IDs.
func GroupDisagreements(nearest []int32, outputs []dataset.ModelOutput, labels []string) *Disagreements {
	var all Disagreements
	isComparable := false
	groups := map[int32]*DisagreementGroup{}
	for row, output := range outputs {
		if nearest[row] == NoPrototype || output.Prediction == "" || labels != nil && labels[row] == "" {
			continue
		}
		isComparable = isComparable || output.Disagrees || labels == nil || dataset.Fold(labels[row]) == dataset.Fold(output.Prediction)
		group := groups[nearest[row]]
		if group == nil {
			group = &DisagreementGroup{Prototype: int(nearest[row])}
			groups[nearest[row]] = group
		}
		group.ComparedCount++
		if output.Disagrees {
			group.Rows = append(group.Rows, int32(row))
		}
	}
	if !isComparable {
		return nil
	}
	for _, group := range groups {
		slices.SortStableFunc(group.Rows, func(a, b int32) int { return cmp.Compare(outputs[b].Probability, outputs[a].Probability) })
		all.Groups, all.Count, all.ComparedCount = append(all.Groups, *group), all.Count+len(group.Rows), all.ComparedCount+group.ComparedCount
	}
	all.Groups = slice.Filter(all.Groups, func(g DisagreementGroup) bool { return g.Rows != nil })
	slices.SortFunc(all.Groups, func(a, b DisagreementGroup) int {
		return cmp.Or(cmp.Compare(b.ErrorRate(), a.ErrorRate()), cmp.Compare(len(b.Rows), len(a.Rows)), cmp.Compare(a.Prototype, b.Prototype))
	})
	return &all
}
