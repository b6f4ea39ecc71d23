package apitypes

import (
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// An UncoveredGroup is the JSON form of a model.UncoveredGroup.
type UncoveredGroup struct {
	SelectedRow
	MemberCount int      `json:"member_count"`
	MemberRows  []int32  `json:"member_rows"` // the first model.MaxListedRows
	Nearest     int      `json:"nearest_prototype"`
	Distance    float64  `json:"distance"`
	Profile     *Profile `json:"profile,omitzero"`
}

// A Profile is the JSON form of a model.Profile.
type Profile struct {
	Summary string        `json:"summary"`
	Columns model.Profile `json:"columns"`
}

// newProfile returns nil for an empty profile.
func newProfile(p model.Profile) *Profile {
	if len(p) == 0 {
		return nil
	}
	return &Profile{p.Summarize(), p}
}

// Disagreements is the JSON form of model.Disagreements.
type Disagreements struct {
	ErrorCounts
	Groups []DisagreementGroup `json:"groups"`
}

// ErrorCounts counts the rows whose prediction disagrees with their label, among those that have both.
type ErrorCounts struct {
	Count         int     `json:"count"`
	ComparedCount int     `json:"compared_count"`
	ErrorRate     float64 `json:"error_rate"`
}

// A DisagreementGroup is the JSON form of a model.DisagreementGroup.
type DisagreementGroup struct {
	Prototype int `json:"prototype"`
	ErrorCounts
	Rows []int32 `json:"rows"` // the first model.MaxListedRows
}

// setGroups sets the uncovered groups, the profiles and the disagreements. r must have its metrics and prototypes.
func (r Run) setGroups(groups []model.UncoveredGroup, profiles model.Profiles, disagreements *model.Disagreements) {
	for i, p := range r.Prototypes {
		r.Prototypes[i].Profile = newProfile(profiles[p.Row])
	}
	if r.UncoveredRows != nil {
		r.Uncovered = []UncoveredGroup{}
	}
	for _, g := range groups {
		r.Uncovered = append(r.Uncovered, UncoveredGroup{newSelectedRow(g.SelectedRow), g.MemberCount, truncateRows(g.MemberRows), g.Nearest, g.Distance, newProfile(profiles[g.Row])})
	}
	if d := disagreements; d != nil {
		r.Disagreements = &Disagreements{ErrorCounts{d.Count, d.ComparedCount, d.ErrorRate()}, append([]DisagreementGroup{}, slice.Map(d.Groups, newDisagreementGroup)...)}
	}
}

func newDisagreementGroup(g model.DisagreementGroup) DisagreementGroup {
	return DisagreementGroup{g.Prototype, ErrorCounts{len(g.Rows), g.ComparedCount, g.ErrorRate()}, truncateRows(g.Rows)}
}

func truncateRows(rows []int32) []int32 { return rows[:min(len(rows), model.MaxListedRows)] }
