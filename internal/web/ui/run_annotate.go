package ui

import (
	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/report"
	"github.com/mmdcritic/mmdcritic/internal/web"
)

func (h *handlers) annotateRun(c *echo.Context) error {
	r, err := h.LoadPathRun(c)
	if err != nil {
		return err
	}
	fields, err := web.ParseForm(c)
	if err != nil {
		return err
	}
	name, note := fields.Get("name"), fields.Get("note")
	err = h.Store.AnnotateRun(c.Request().Context(), r.ID, name, note)
	if p, ok := web.AsUserError(err); ok {
		return h.renderRun(c, report.RunPage{Run: r, NewName: name, NewNote: note, ErrorMessage: p.Message}, p.Status)
	} else if err != nil {
		return err
	}
	return web.Redirect(c, report.RunPath(r.ID))
}
