package ui

import (
	"net/http"
	"slices"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/report"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

type uncoveredPage struct {
	memberList
	Run     model.Run
	Group   model.UncoveredGroup
	Rank    int
	Profile profileView
	Pager   report.Pager
}

// A profileView is the data of the "profile" template.
type profileView struct {
	model.Profile
	RunID    int64
	GroupRow int
}

// showUncovered shows the members of the uncovered group whose representative is in the path.
func (h *handlers) showUncovered(c *echo.Context) error {
	ctx := c.Request().Context()
	g, err := h.loadGroupRequest(c)
	if err != nil {
		return err
	}
	index := slices.IndexFunc(g.selection.Uncovered, func(u model.UncoveredGroup) bool { return u.Row == g.row })
	if index < 0 {
		return echo.ErrNotFound
	}
	page := uncoveredPage{Run: g.run, Group: g.selection.Uncovered[index], Rank: index + 1}
	page.Pager = report.NewPager(report.UncoveredPath(g.run.ID, g.row), c.QueryParams(), "page", page.Group.MemberCount, membersPerPage)
	if page.Profile, err = h.loadProfile(ctx, g); err != nil {
		return err
	}
	rows, err := h.Store.ListUncoveredMembers(ctx, g.run.ID, g.row, page.Pager.Offset(), membersPerPage)
	if err != nil {
		return err
	}
	if page.memberList, err = h.loadScoredRows(ctx, g, rows); err != nil {
		return err
	}
	return c.Render(http.StatusOK, "uncovered", page)
}

type disagreementsPage struct {
	memberList
	Run   model.Run
	Group model.DisagreementGroup
	Rank  int // of the prototype
	Pager report.Pager
}

// showDisagreements shows the model's errors among the members of the prototype in the path.
func (h *handlers) showDisagreements(c *echo.Context) error {
	ctx := c.Request().Context()
	g, err := h.loadGroupRequest(c)
	if err != nil {
		return err
	}
	all, err := h.Service.LoadDisagreements(ctx, g.dataset, g.run)
	if err != nil {
		return err
	}
	if all == nil {
		return echo.ErrNotFound
	}
	index := slices.IndexFunc(all.Groups, func(group model.DisagreementGroup) bool { return group.Prototype == g.row })
	if index < 0 {
		return echo.ErrNotFound
	}
	page := disagreementsPage{Run: g.run, Group: all.Groups[index], Rank: g.findPrototype() + 1}
	page.Pager = report.NewPager(report.DisagreementsPath(g.run.ID, g.row), c.QueryParams(), "page", len(page.Group.Rows), membersPerPage)
	rows := slice.Map(page.Group.Rows[page.Pager.Offset():page.Pager.End()], func(row int32) int { return int(row) })
	if page.memberList, err = h.loadScoredRows(ctx, g, rows); err != nil {
		return err
	}
	return c.Render(http.StatusOK, "disagreements", page)
}
