package ui

import (
	"net/http"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/report"
)

func (h *handlers) showRun(c *echo.Context) error {
	r, err := h.LoadPathRun(c)
	if err != nil {
		return err
	}
	return h.renderRun(c, report.RunPage{Run: r, NewName: r.Name, NewNote: r.Note}, http.StatusOK)
}

func (h *handlers) renderRun(c *echo.Context, page report.RunPage, status int) error {
	sweep, err := h.Store.ListRuns(c.Request().Context(), repo.RunQuery{SweepID: page.SweepID})
	if err != nil {
		return err
	}
	page.Sweep, page.RerunURL = sweep.Runs, buildRerunURL([]model.Run{page.Run})
	if page.Status == model.Done {
		if page.Results, err = h.loader.LoadRunResults(c.Request().Context(), page.Run, report.Pagination{Query: c.QueryParams(), PrototypePageSize: 60, CriticismPageSize: 20}); err != nil {
			return err
		}
	}
	return c.Render(status, "run", page)
}
