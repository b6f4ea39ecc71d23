package ui

import (
	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/report"
	"github.com/mmdcritic/mmdcritic/internal/web"
)

func (h *handlers) renameDataset(c *echo.Context) error {
	d, err := h.LoadPathDataset(c)
	if err != nil {
		return err
	}
	fields, err := web.ParseForm(c)
	if err != nil {
		return err
	}
	err = h.Store.RenameDataset(c.Request().Context(), d.ID, fields.Get("name"))
	if p, ok := web.AsUserError(err); ok {
		return h.renderDataset(c, datasetPage{Dataset: d, NewName: fields.Get("name"), UserError: p})
	} else if err != nil {
		return err
	}
	return web.Redirect(c, report.DatasetPath(d.ID))
}
