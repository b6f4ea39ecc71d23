package ui

import (
	"net/http"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/report"
	"github.com/mmdcritic/mmdcritic/internal/web"
)

func (h *handlers) showAudit(c *echo.Context) error {
	a, err := h.LoadPathAudit(c)
	if err != nil {
		return err
	}
	values := encodeAuditForm(a.Settings.Request(), a.Test.DatasetID, a.Predictions)
	page := report.AuditPage{Audit: a, RerunURL: report.BuildURL(report.DatasetAuditsPath(a.Dataset.ID), values) + "#new"}
	if a.Status == model.Done {
		if page.Results, err = h.loader.LoadAuditResults(c.Request().Context(), a, c.QueryParams()); err != nil {
			return err
		}
	}
	return c.Render(http.StatusOK, "audit", page)
}

func redirectToAudit(c *echo.Context) error { return web.Redirect(c, "/audits/"+c.Param("id")) }

func (h *handlers) confirmDeleteAudit(c *echo.Context) error {
	a, err := h.LoadPathAudit(c)
	if err != nil {
		return err
	}
	return c.Render(http.StatusOK, "audit_delete", a)
}

func (h *handlers) deleteAudit(c *echo.Context) error {
	a, err := h.LoadPathAudit(c)
	if err != nil {
		return err
	}
	if err := h.Store.DeleteAudit(c.Request().Context(), a.ID); err != nil {
		return err
	}
	return web.Redirect(c, report.DatasetAuditsPath(a.Dataset.ID))
}
