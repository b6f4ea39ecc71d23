package ui

import (
	"context"
	"net/http"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/report"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

const membersPerPage = 60

type membersPage struct {
	memberList
	Run        model.Run
	Prototype  report.RowView
	Rank       int
	Share      float64
	Profile    profileView
	Pager      report.Pager
	HasClasses bool // the label is present and not continuous
}

// A memberList holds rows, each with the distance to its nearest prototype.
type memberList struct {
	report.RowsView
	Members []memberItem
}

type memberItem struct {
	report.RowView
	Distance         float64
	HasLabelMismatch bool // its label differs from the prototype's
}

// showMembers shows the rows whose nearest prototype is the one in the path.
func (h *handlers) showMembers(c *echo.Context) error {
	ctx := c.Request().Context()
	g, err := h.loadGroupRequest(c)
	if err != nil {
		return err
	}
	index := g.findPrototype()
	if index < 0 {
		return echo.ErrNotFound
	}
	r, d, prototype := g.run, g.dataset, g.selection.Prototypes[index]
	page := membersPage{
		Run: r, Rank: index + 1, Share: r.RowFraction(prototype.MemberCount),
		HasClasses: r.Metrics.Accuracy != nil,
		Pager:      report.NewPager(report.MembersPath(r.ID, prototype.Row), c.QueryParams(), "page", prototype.MemberCount, membersPerPage),
	}
	if page.Profile, err = h.loadProfile(ctx, g); err != nil {
		return err
	}
	scores, err := h.Store.ListMembers(ctx, r.ID, prototype.Row, page.Pager.Offset(), membersPerPage)
	if err != nil {
		return err
	}
	if page.memberList, err = h.loadMemberList(ctx, r, d, scores, prototype.Row); err != nil {
		return err
	}
	page.Prototype = page.Rows[len(scores)]
	for i, m := range page.Members {
		page.Members[i].HasLabelMismatch = page.HasClasses && dataset.Fold(m.Label) != dataset.Fold(page.Prototype.Label)
	}
	return c.Render(http.StatusOK, "members", page)
}

// loadMemberList loads the scored rows as Members. Rows holds them too, followed by extraRows.
func (h *handlers) loadMemberList(ctx context.Context, r model.Run, d repo.Dataset, scores []model.RowScore, extraRows ...int) (list memberList, err error) {
	if list.RowsView, err = h.loader.LoadRunRows(ctx, d, r, append(slice.Map(scores, func(score model.RowScore) int { return score.Row }), extraRows...)); err != nil {
		return list, err
	}
	for i, score := range scores {
		list.Members = append(list.Members, memberItem{RowView: list.Rows[i], Distance: score.Distance})
	}
	return list, nil
}
