package api

import (
	"context"
	"net/http"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/slice"
	"github.com/mmdcritic/mmdcritic/internal/web"
)

type seriesList struct {
	Series []apitypes.Series `json:"series"`
	Total  int               `json:"total"`
}

type batchesRequest struct {
	Batches []string `json:"batches"`
}

type seriesRequest struct {
	Reference string `json:"reference"`
	By        string `json:"by"`
	batchesRequest
	model.TwoSampleRequest
}

func (h *handlers) listSeries(c *echo.Context) error {
	datasetID, offset, limit, err := parseTestListQuery(c)
	if err != nil {
		return err
	}
	all, err := h.Store.ListSeries(c.Request().Context(), datasetID, offset, limit)
	if err != nil {
		return err
	}
	total, _, err := h.Store.CountSeries(c.Request().Context(), datasetID)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, seriesList{append([]apitypes.Series{}, slice.Map(all, apitypes.NewSeriesListItem)...), total})
}

func (h *handlers) startSeries(c *echo.Context) error {
	ctx, request := c.Request().Context(), seriesRequest{TwoSampleRequest: model.DefaultTwoSampleRequest()}
	if err := decodeJSON(c, &request); err != nil {
		return err
	}
	datasets, err := h.loadDatasetsByName(ctx, append([]string{request.Reference}, request.Batches...))
	if err != nil {
		return err
	}
	id, err := h.Service.SubmitSeries(ctx, datasets[0], datasets[1:], model.SeriesRequest{TwoSampleRequest: request.TwoSampleRequest, Split: model.ParseBatchSplit(request.By)})
	if err != nil {
		return err
	}
	return h.sendSeries(c, http.StatusAccepted, id, nil)
}

func (h *handlers) joinSeries(c *echo.Context) error {
	series, err := h.LoadPathSeries(c)
	if err != nil {
		return err
	}
	var request batchesRequest
	if err := decodeJSON(c, &request); err != nil {
		return err
	}
	datasets, err := h.loadDatasetsByName(c.Request().Context(), request.Batches)
	if err != nil {
		return err
	}
	indexes, err := h.Service.JoinSeries(c.Request().Context(), series, datasets)
	if err != nil {
		return err
	}
	return h.sendSeries(c, http.StatusAccepted, series.ID, indexes)
}

func (h *handlers) getSeries(c *echo.Context) error {
	id, err := web.ParsePathInt(c, "id")
	if err != nil {
		return err
	}
	return h.sendSeries(c, http.StatusOK, id, nil)
}

// sendSeries responds with a series and its batches at indexes, or all if indexes is nil.
func (h *handlers) sendSeries(c *echo.Context, status int, id int64, indexes []int) error {
	series, err := h.Store.SeriesByID(c.Request().Context(), id)
	if err != nil {
		return err
	}
	batches, err := h.Service.LoadBatchVerdicts(c.Request().Context(), series, indexes)
	if err != nil {
		return err
	}
	return c.JSON(status, apitypes.NewSeries(series, batches))
}

func (h *handlers) loadDatasetsByName(ctx context.Context, names []string) (_ []repo.Dataset, err error) {
	datasets := make([]repo.Dataset, len(names))
	for i, name := range names {
		if datasets[i], err = h.Store.DatasetByName(ctx, name); err != nil {
			return nil, err
		}
	}
	return datasets, nil
}
