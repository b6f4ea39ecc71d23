package engine

import (
	"context"

	"github.com/mmdcritic/mmdcritic/internal/analysis/profile"
	"github.com/mmdcritic/mmdcritic/internal/analysis/uncovered"
	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/model"
)

// describeGroups sets the uncovered groups, the profiles and the disagreements of r, whose rows are already assigned.
func (p *SweepPlan) describeGroups(ctx context.Context, b backend.Backend, s model.Settings, r *model.RunResult) (err error) {
	scores := r.RowScores
	if s.UncoveredCount > 0 {
		groups, err := uncovered.Find(ctx, uncovered.Problem{Features: p.features, Backend: b, Distance: scores.Distance, IsEligible: p.subset.isEligible}, s.UncoveredCount)
		if err != nil {
			return err
		}
		r.UncoveredRowCount = new(0)
		for _, g := range groups {
			r.Uncovered = append(r.Uncovered, model.UncoveredGroup{
				SelectedRow: p.describeRow(g.Row, scores.Witness[g.Row]), Nearest: int(scores.Nearest[g.Row]), Distance: scores.Distance[g.Row],
				MemberCount: len(g.Members), MemberRows: g.Members,
			})
			*r.UncoveredRowCount += len(g.Members)
		}
	}
	if p.data.Predictions != nil && p.labels != nil {
		r.Disagreements = model.GroupDisagreements(scores.Nearest, p.data.Predictions.Outputs, p.labels)
	}
	r.Profiles, err = profile.Compute(ctx, p.data.Dataset.ExcludeColumn(s.ExcludedColumn()), scores.Nearest, r.Prototypes, r.Uncovered)
	return err
}

// renumberGroups is renumberResult for the results of describeGroups.
func (s rowSubset) renumberGroups(r *model.RunResult) {
	renumberRows := func(rows []int32) {
		for i, row := range rows {
			rows[i] = int32(s.included[row])
		}
	}
	for i := range r.Uncovered {
		g := &r.Uncovered[i]
		g.Row, g.Nearest = s.included[g.Row], s.included[g.Nearest]
		renumberRows(g.MemberRows)
	}
	if r.Disagreements != nil {
		for i := range r.Disagreements.Groups {
			g := &r.Disagreements.Groups[i]
			g.Prototype = s.included[g.Prototype]
			renumberRows(g.Rows)
		}
	}
	profiles := model.Profiles{}
	for row, columns := range r.Profiles {
		profiles[s.included[row]] = columns
	}
	r.Profiles = profiles
}
