package ui

import (
	"net/http"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/demodata"
	"github.com/mmdcritic/mmdcritic/internal/ingest"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/report"
	"github.com/mmdcritic/mmdcritic/internal/web"
)

type uploadForm struct {
	Formats          string
	Limit            int64
	SizeLimitMessage string
}

func (h *handlers) newUploadForm() uploadForm {
	return uploadForm{ingest.SupportedFormats, h.MaxUpload, web.DescribeSizeLimit(h.MaxUpload)}
}

func (h *handlers) receiveUpload(c *echo.Context) error {
	u, err := web.ReceiveUpload(c)
	if err != nil {
		return err
	}
	return redirectAfterUpload(c, "/uploads/"+h.uploads.put(u))
}

// redirectAfterUpload sends the client to next: with 201 and a Location header for the upload script, and otherwise with a redirect.
func redirectAfterUpload(c *echo.Context, next string) error {
	if web.ExpectsJSON(c) {
		// XMLHttpRequest would follow a redirect itself, so the preview would parse the file twice.
		c.Response().Header().Set(echo.HeaderLocation, next)
		return c.NoContent(http.StatusCreated)
	}
	return web.Redirect(c, next)
}

func (h *handlers) saveUpload(c *echo.Context) error {
	u, fields, err := h.loadCachedUpload(c)
	if err != nil {
		return err
	}
	imported, err := h.ImportUpload(c.Request().Context(), u, fields)
	if p, ok := web.AsUserError(err); ok {
		return renderPreview(c, u, fields, p)
	} else if err != nil {
		return err
	}
	h.uploads.remove(c.Param("key"))
	if imported.Existed {
		return web.Redirect(c, report.BuildURLWithParam(report.DatasetPath(imported.ID), "existed", "yes"))
	}
	return web.Redirect(c, report.DatasetPath(imported.ID))
}

func (h *handlers) importDemoDataset(c *echo.Context) error {
	d, err := demodata.Load()
	if err != nil {
		return err
	}
	imported, err := h.Store.ImportDataset(c.Request().Context(), d, repo.ImportNames{Default: demodata.Name})
	if err != nil {
		return err
	}
	return web.Redirect(c, report.DatasetPath(imported.ID))
}
