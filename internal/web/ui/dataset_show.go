package ui

import (
	"net/http"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/report"
	"github.com/mmdcritic/mmdcritic/internal/report/figure"
	"github.com/mmdcritic/mmdcritic/internal/web"
)

// Limits on a dataset's page.
const (
	maxDatasetRuns    = 10
	maxDatasetColumns = 1000
	rowsPerPage       = 20
)

type datasetPage struct {
	repo.Dataset
	IsDuplicate bool // the user has just uploaded data identical to this dataset
	Columns     []dataset.ColumnSummary
	Balance     figure.Figure
	Rows        report.RowsView
	Pager       report.Pager
	Runs        runTable
	RunCount    int
	NewName     string // as submitted
	UserError   web.ErrorResponse
}

func (h *handlers) showDataset(c *echo.Context) error {
	d, err := h.LoadPathDataset(c)
	if err != nil {
		return err
	}
	return h.renderDataset(c, datasetPage{Dataset: d, NewName: d.Name, UserError: web.ErrorResponse{Status: http.StatusOK}})
}

func (h *handlers) renderDataset(c *echo.Context, page datasetPage) error {
	ctx, summary := c.Request().Context(), page.Summary
	runs, err := h.Store.ListRuns(ctx, repo.RunQuery{DatasetID: page.ID, Limit: maxDatasetRuns})
	if err != nil {
		return err
	}
	page.Runs, page.RunCount = newRunTable(runs.Runs, true), runs.Total
	page.IsDuplicate = c.QueryParam("existed") != ""
	page.Columns = summary.Columns[:min(len(summary.Columns), maxDatasetColumns)]
	if summary.HasContinuousLabel() {
		page.Balance = figure.LabelHistogram(summary.Classes)
	} else {
		page.Balance = figure.ClassBalance(summary.Classes)
	}
	page.Pager = report.NewPager(report.DatasetPath(page.ID), c.QueryParams(), "rows", summary.RowCount, rowsPerPage)
	if page.Rows, err = h.loader.LoadRows(ctx, page.Dataset, page.Pager.Indexes()); err != nil {
		return err
	}
	return c.Render(page.UserError.Status, "dataset", page)
}
