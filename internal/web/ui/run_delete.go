package ui

import (
	"net/http"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/web"
)

func (h *handlers) confirmDeleteRun(c *echo.Context) error {
	r, err := h.LoadPathRun(c)
	if err != nil {
		return err
	}
	return c.Render(http.StatusOK, "run_delete", r)
}

func (h *handlers) deleteRun(c *echo.Context) error {
	if err := h.ApplyToPathRun(c, h.Store.DeleteRuns); err != nil {
		return err
	}
	return web.Redirect(c, "/runs")
}
