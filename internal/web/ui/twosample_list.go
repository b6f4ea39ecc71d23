package ui

import (
	"net/http"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/report"
	"github.com/mmdcritic/mmdcritic/internal/slice"
	"github.com/mmdcritic/mmdcritic/internal/web"
)

type twoSamplesPage struct {
	Tests      []repo.TwoSample
	IsFiltered bool    // to one dataset's
	ActiveIDs  []int64 // those that are queued or running
	Pager      report.Pager

	Series      []seriesListItem
	SeriesPager report.Pager
}

type seriesListItem struct {
	repo.Series
	Verdict model.SeriesVerdict
}

// seriesPageSize is small, because the series are listed above the tests.
const seriesPageSize = 10

func (h *handlers) listTwoSamples(c *echo.Context) error {
	ctx, f := c.Request().Context(), web.NewFieldParser(c.QueryParams())
	datasetID := int64(f.ParseInt("dataset"))
	if err := f.Err(); err != nil {
		return err
	}
	total, err := h.Store.CountTwoSamples(ctx, datasetID)
	if err != nil {
		return err
	}
	page := twoSamplesPage{IsFiltered: datasetID != 0, Pager: report.NewPager("/two-samples", c.QueryParams(), "page", total, web.DefaultPageSize)}
	if page.Tests, err = h.Store.ListTwoSamples(ctx, datasetID, page.Pager.Offset(), web.DefaultPageSize); err != nil {
		return err
	}
	for _, t := range page.Tests {
		if !t.Status.IsFinished() {
			page.ActiveIDs = append(page.ActiveIDs, t.ID)
		}
	}
	seriesCount, _, err := h.Store.CountSeries(ctx, datasetID)
	if err != nil {
		return err
	}
	page.SeriesPager = report.NewPager("/two-samples", c.QueryParams(), "series-page", seriesCount, seriesPageSize)
	series, err := h.Store.ListSeries(ctx, datasetID, page.SeriesPager.Offset(), seriesPageSize)
	if err != nil {
		return err
	}
	page.Series = slice.Map(series, func(s repo.Series) seriesListItem {
		return seriesListItem{s, model.NewSeriesVerdict(s.ComputeVerdicts())}
	})
	return c.Render(http.StatusOK, "twosamples", page)
}
