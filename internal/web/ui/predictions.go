package ui

import (
	"net/http"
	"net/url"
	"strconv"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/report"
	"github.com/mmdcritic/mmdcritic/internal/web"
)

type predictionsPage struct {
	repo.Dataset
	IsForAudit bool // the upload leads to the audit form, and not to the run form
	Upload     uploadForm
	UserError  web.ErrorResponse
}

// RunFormURL returns the URL of the run form, prefilled to explain the named predictions.
func (p predictionsPage) RunFormURL(name string) string {
	return report.BuildURL("/runs/new", url.Values{"dataset": {strconv.FormatInt(p.ID, 10)}, "predictions": {name}})
}

func (h *handlers) newPredictionsPage(c *echo.Context, d repo.Dataset) predictionsPage {
	return predictionsPage{Dataset: d, IsForAudit: c.QueryParam("for") == "audit", Upload: h.newUploadForm()}
}

func (h *handlers) showPredictions(c *echo.Context) error {
	d, err := h.LoadPathDataset(c)
	if err != nil {
		return err
	}
	return c.Render(http.StatusOK, "predictions", h.newPredictionsPage(c, d))
}

func (h *handlers) uploadPredictions(c *echo.Context) error {
	d, err := h.LoadPathDataset(c)
	if err != nil {
		return err
	}
	page := h.newPredictionsPage(c, d)
	added, err := h.AddPredictions(c, d)
	if p, ok := web.AsUserError(err); ok && !web.ExpectsJSON(c) {
		page.UserError = p
		return c.Render(p.Status, "predictions", page)
	} else if err != nil {
		return err
	}
	if page.IsForAudit {
		return redirectAfterUpload(c, report.BuildURLWithParam(report.DatasetAuditsPath(d.ID), "predictions", added.Name))
	}
	return redirectAfterUpload(c, page.RunFormURL(added.Name))
}
