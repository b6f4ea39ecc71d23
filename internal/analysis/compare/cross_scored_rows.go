package compare

import "slices"

// ListCrossScoredRows returns, in ascending order, the rows whose witness under reference affects the cross-scores of runs: the
// prototypes of those that define MMD² differently.
func ListCrossScoredRows(runs []Run, reference Run) (rows []int) {
	for _, r := range runs {
		if r.mmdDefinition() == reference.mmdDefinition() {
			continue
		}
		for _, p := range r.Prototypes {
			rows = append(rows, p.Row)
		}
	}
	slices.Sort(rows)
	return slices.Compact(rows)
}
