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

type seriesPage struct {
	repo.Series
	Results   report.SeriesResults
	RerunURL  string
	Datasets  []repo.DatasetName
	Upload    uploadForm
	JoinError string // why the submitted batches were not added
}

func (h *handlers) showSeries(c *echo.Context) error {
	return h.renderSeries(c, web.ErrorResponse{Status: http.StatusOK})
}

func (h *handlers) renderSeries(c *echo.Context, joinError web.ErrorResponse) error {
	ctx := c.Request().Context()
	series, err := h.LoadPathSeries(c)
	if err != nil {
		return err
	}
	page := seriesPage{Series: series, RerunURL: report.BuildURL(twoSampleFormPath, encodeSeriesForm(series)), Upload: h.newUploadForm(), JoinError: joinError.Message}
	if page.Results, err = h.loader.LoadSeriesResults(ctx, series, c.QueryParams()); err != nil {
		return err
	}
	if page.Datasets, err = h.Store.ListDatasetNames(ctx); err != nil {
		return err
	}
	return c.Render(joinError.Status, "series", page)
}

// encodeSeriesForm returns the values of the two-sample form that repeat series.
func encodeSeriesForm(series repo.Series) url.Values {
	values := EncodeTwoSampleForm(series.Settings.Request())
	values.Set("series", "yes")
	values.Set("a", strconv.FormatInt(series.Reference.DatasetID, 10))
	values["b"] = formatIDs(series.ListBatchDatasetIDs())
	values.Set("by", encodeColumnName(series.Split.Column))
	values.Set("period", string(series.Split.Period))
	return values
}

func (h *handlers) showBatch(c *echo.Context) error {
	series, err := h.LoadPathSeries(c)
	if err != nil {
		return err
	}
	number, err := web.ParsePathInt(c, "batch")
	if err != nil {
		return err
	}
	page, err := h.loader.LoadBatchPage(c.Request().Context(), series, int(number))
	if err != nil {
		return err
	}
	return c.Render(http.StatusOK, "series_batch", page)
}

func (h *handlers) joinSeries(c *echo.Context) error {
	series, err := h.LoadPathSeries(c)
	if err != nil {
		return err
	}
	err = h.receiveBatches(c, series)
	if userError, ok := web.AsUserError(err); ok && !web.ExpectsJSON(c) {
		return h.renderSeries(c, userError)
	} else if err != nil {
		return err
	}
	return redirectAfterUpload(c, report.SeriesPath(series.ID))
}

// receiveBatches adds the request's files, or else its stored datasets, to series.
func (h *handlers) receiveBatches(c *echo.Context, series repo.Series) error {
	form, err := web.ReceiveForm(c, batchFilePart)
	if err != nil {
		return err
	}
	defer form.Close()
	ctx := c.Request().Context()
	if err := h.importSideFiles(ctx, form, "b", batchFilePart, series.Reference.DatasetID); err != nil {
		return err
	}
	datasets, err := h.loadFieldDatasets(ctx, form.Fields, "b")
	if err == nil {
		_, err = h.Service.JoinSeries(ctx, series, datasets)
	}
	return err
}

// repeatSeries starts a series like the one in the path, without the columns in the parameter "ignore".
func (h *handlers) repeatSeries(c *echo.Context) error {
	series, err := h.LoadPathSeries(c)
	if err != nil {
		return err
	}
	return h.repeatWithoutColumns(c, encodeSeriesForm(series))
}

func redirectToSeries(c *echo.Context) error { return web.Redirect(c, "/series/"+c.Param("id")) }

func (h *handlers) confirmDeleteSeries(c *echo.Context) error {
	series, err := h.LoadPathSeries(c)
	if err != nil {
		return err
	}
	return c.Render(http.StatusOK, "series_delete", series)
}
