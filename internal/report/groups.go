package report

import (
	"context"
	"fmt"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// UncoveredPath returns the URL path of the page that lists an uncovered group's members.
func UncoveredPath(runID int64, groupRow int) string {
	return fmt.Sprintf("%s/uncovered/%d", RunPath(runID), groupRow)
}

// DisagreementsPath returns the URL path of the page that lists a model's errors among a prototype's members.
func DisagreementsPath(runID int64, prototypeRow int) string {
	return MembersPath(runID, prototypeRow) + "/disagreements"
}

// maxPreviewRows is the number of a group's rows that the run page shows.
const maxPreviewRows = 6

// An uncoveredView holds a run's uncovered groups. Its RowsView describes the columns.
type uncoveredView struct {
	RowsView
	Items []uncoveredItem
}

type uncoveredItem struct {
	RowView           // the representative
	Rank, MemberCount int
	Share             float64
	Summary           string
	MembersURL        string
	OtherMembers      []RowView // the nearest few, if the rows are images
	Nearest           RowView
}

func (l *Loader) loadUncovered(ctx context.Context, d repo.Dataset, detail model.RunDetail) (view uncoveredView, err error) {
	var rows []int
	listOtherMembers := func(g model.UncoveredGroup) []int32 {
		if !d.Summary.HasImages() {
			return nil
		}
		others := slice.Filter(g.MemberRows, func(row int32) bool { return int(row) != g.Row })
		return others[:min(len(others), maxPreviewRows-1)]
	}
	for _, g := range detail.Selection.Uncovered {
		rows = appendRows(append(rows, g.Row, g.Nearest), listOtherMembers(g))
	}
	if rows == nil {
		return view, nil
	}
	if view.RowsView, err = l.LoadRunRows(ctx, d, detail.Run, rows); err != nil {
		return view, err
	}
	remaining := view.Rows
	for i, g := range detail.Selection.Uncovered {
		end := 2 + len(listOtherMembers(g))
		item := uncoveredItem{
			RowView: remaining[0], Nearest: remaining[1], OtherMembers: remaining[2:end], Rank: i + 1, MemberCount: g.MemberCount,
			Share: detail.RowFraction(g.MemberCount), Summary: detail.Profiles[g.Row].Summarize(), MembersURL: UncoveredPath(detail.ID, g.Row),
		}
		item.Nearest.URL = MembersPath(detail.ID, g.Nearest)
		view.Items, remaining = append(view.Items, item), remaining[end:]
	}
	return view, nil
}

func appendRows(dst []int, rows []int32) []int {
	return append(dst, slice.Map(rows, func(row int32) int { return int(row) })...)
}

// A disagreementsView holds the groups with the highest error rates.
type disagreementsView struct {
	RowsView
	model.Disagreements
	Items        []disagreementItem
	OmittedCount int // groups that are not in Items
}

type disagreementItem struct {
	model.DisagreementGroup
	Rank         int     // of the prototype
	PrototypeRow RowView // its URL is that of its members' page
	Examples     []RowView
	URL          string // of the page that lists all the group's rows
}

// loadDisagreements returns nil if the run has no disagreements to count.
func (l *Loader) loadDisagreements(ctx context.Context, d repo.Dataset, detail model.RunDetail) (view *disagreementsView, err error) {
	const maxGroupCount = 60
	if detail.Disagreements == nil {
		return view, nil
	}
	view = &disagreementsView{Disagreements: *detail.Disagreements}
	groups := view.Groups[:min(len(view.Groups), maxGroupCount)]
	if len(groups) == 0 {
		return view, nil
	}
	var rows []int
	for _, g := range groups {
		rows = appendRows(append(rows, g.Prototype), g.Rows[:min(len(g.Rows), maxPreviewRows)])
	}
	if view.RowsView, err = l.LoadRunRows(ctx, d, detail.Run, rows); err != nil {
		return nil, err
	}
	remaining := view.Rows
	for _, g := range groups {
		end := 1 + min(len(g.Rows), maxPreviewRows)
		item := disagreementItem{DisagreementGroup: g, PrototypeRow: remaining[0], Examples: remaining[1:end], URL: DisagreementsPath(detail.ID, g.Prototype)}
		item.Rank = 1 + slices.IndexFunc(detail.Selection.Prototypes, func(p model.Prototype) bool { return p.Row == g.Prototype })
		item.PrototypeRow.URL = MembersPath(detail.ID, g.Prototype)
		view.Items, remaining = append(view.Items, item), remaining[end:]
	}
	view.OmittedCount = len(view.Groups) - len(groups)
	return view, nil
}
