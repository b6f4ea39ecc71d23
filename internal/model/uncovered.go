package model

// MaxUncoveredCount is the limit on Settings.UncoveredCount.
const MaxUncoveredCount = 100

// MaxListedRows is the number of a group's rows that a run's JSON lists. SQL and exports have all of them.
const MaxListedRows = 1000

// An UncoveredGroup is a group of rows that are far from every prototype and separate from the other rows. Its SelectedRow is the
// member that represents it.
type UncoveredGroup struct {
	SelectedRow
	Nearest     int     // the row of the representative's nearest prototype
	Distance    float64 // to that prototype
	MemberCount int     // including the representative
	MemberRows  []int32 // nearest to the representative first; only the first MaxListedRows in a RunSelection
}

// DescribeMissingGroups explains why a run that is done has no uncovered groups.
func (metrics RunMetrics) DescribeMissingGroups() string {
	if metrics.UncoveredRowCount == nil {
		return "This run did not search for uncovered groups."
	}
	return "No separate group was found far from the prototypes. Single outliers are not groups."
}
