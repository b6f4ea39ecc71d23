package api

import (
	"cmp"
	"net/http"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
	"github.com/mmdcritic/mmdcritic/internal/web"
)

type twoSampleList struct {
	Tests []apitypes.TwoSample `json:"tests"`
	Total int                  `json:"total"`
}

type twoSampleRequest struct {
	A string `json:"a"`
	B string `json:"b"`
	model.TwoSampleRequest
}

// parseTestListQuery parses the parameters of a list of tests or series.
func parseTestListQuery(c *echo.Context) (datasetID int64, offset, limit int, err error) {
	f := web.NewFieldParser(c.QueryParams())
	datasetID, offset, limit = int64(f.ParseInt("dataset")), f.ParseInt("offset"), min(cmp.Or(f.ParseInt("limit"), web.DefaultPageSize), maxPageSize)
	return datasetID, offset, limit, f.Err()
}

func (h *handlers) listTwoSamples(c *echo.Context) error {
	ctx := c.Request().Context()
	datasetID, offset, limit, err := parseTestListQuery(c)
	if err != nil {
		return err
	}
	tests, err := h.Store.ListTwoSamples(ctx, datasetID, offset, limit)
	if err != nil {
		return err
	}
	total, err := h.Store.CountTwoSamples(ctx, datasetID)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, twoSampleList{append([]apitypes.TwoSample{}, slice.Map(tests, apitypes.NewTwoSample)...), total})
}

func (h *handlers) startTwoSample(c *echo.Context) error {
	ctx := c.Request().Context()
	request := twoSampleRequest{TwoSampleRequest: model.DefaultTwoSampleRequest()}
	if err := decodeJSON(c, &request); err != nil {
		return err
	}
	sides, err := h.loadDatasetsByName(ctx, []string{request.A, request.B})
	if err != nil {
		return err
	}
	id, err := h.Service.SubmitTwoSample(ctx, sides[0], sides[1], request.TwoSampleRequest)
	if err != nil {
		return err
	}
	t, err := h.Store.TwoSampleByID(ctx, id)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusAccepted, apitypes.NewTwoSample(t))
}

func (h *handlers) getTwoSample(c *echo.Context) error {
	t, err := h.LoadPathTwoSample(c)
	if err != nil {
		return err
	}
	detail, err := apitypes.LoadTwoSampleReport(c.Request().Context(), h.Store, t)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, detail.JSON())
}

func sendNoContent(c *echo.Context) error { return c.NoContent(http.StatusNoContent) }
