package ui

import (
	"net/http"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/web"
)

type deleteDatasetPage struct {
	repo.Dataset
	RunCount, TestCount  int
	SeriesCount          int // that have it as the reference or in a batch
	ReferenceSeriesCount int
	AuditCount           int
	TestDataAuditCount   int // audits of other datasets, whose test data it is
}

func (h *handlers) confirmDeleteDataset(c *echo.Context) error {
	d, err := h.LoadPathDataset(c)
	if err != nil {
		return err
	}
	runs, err := h.Store.ListRuns(c.Request().Context(), repo.RunQuery{DatasetID: d.ID, Limit: 1})
	if err != nil {
		return err
	}
	tests, err := h.Store.CountTwoSamples(c.Request().Context(), d.ID)
	if err != nil {
		return err
	}
	page := deleteDatasetPage{Dataset: d, RunCount: runs.Total, TestCount: tests}
	if page.AuditCount, page.TestDataAuditCount, err = h.Store.CountAudits(c.Request().Context(), d.ID); err != nil {
		return err
	}
	if page.SeriesCount, page.ReferenceSeriesCount, err = h.Store.CountSeries(c.Request().Context(), d.ID); err != nil {
		return err
	}
	return c.Render(http.StatusOK, "dataset_delete", page)
}

func (h *handlers) deleteDataset(c *echo.Context) error {
	if err := h.ApplyToPathDataset(c, h.Store.DeleteDataset); err != nil {
		return err
	}
	return web.Redirect(c, "/datasets")
}
