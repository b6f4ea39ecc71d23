package ui

import (
	"net/http"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/report"
)

type datasetsPage struct {
	Datasets []repo.DatasetEntry
	Pager    report.Pager
	Upload   uploadForm
}

func (h *handlers) listDatasets(c *echo.Context) error {
	all, err := h.Store.ListDatasets(c.Request().Context())
	if err != nil {
		return err
	}
	pages := report.NewPager("/datasets", c.QueryParams(), "page", len(all), 50)
	return c.Render(http.StatusOK, "datasets", datasetsPage{all[pages.Offset():pages.End()], pages, h.newUploadForm()})
}
