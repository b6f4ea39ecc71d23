package ui

import (
	"net/http"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/report/figure"
	"github.com/mmdcritic/mmdcritic/internal/report/mapview"
	"github.com/mmdcritic/mmdcritic/internal/web"
)

// A scatterResponse holds the scatter plot that map.js draws, and the status of the map's job for polling.
type scatterResponse struct {
	Map     *apitypes.Map   `json:"map"`
	Scatter *figure.Scatter `json:"scatter"`
}

func (h *handlers) sendScatter(c *echo.Context) error {
	ctx := c.Request().Context()
	subject, err := h.loadMapSubject(c)
	if err != nil {
		return err
	}
	view, err := mapview.BuildView(ctx, h.Store, subject, func(key model.MapKey) (repo.Map, error) { return h.Service.RequestMap(ctx, key) })
	if err != nil {
		return err
	}
	response := scatterResponse{Scatter: view.Scatter}
	if view.Map != nil {
		response.Map = new(apitypes.NewMap(*view.Map))
	}
	return c.JSON(http.StatusOK, response)
}

// loadMapSubject loads the runs or the two-sample test that the query parameters identify.
func (h *handlers) loadMapSubject(c *echo.Context) (mapview.Subject, error) {
	if c.QueryParams().Has("test") {
		f := web.NewFieldParser(c.QueryParams())
		id := f.ParseInt("test")
		if err := f.Err(); err != nil {
			return mapview.Subject{}, err
		}
		t, data, err := h.loader.LoadDoneTwoSample(c.Request().Context(), int64(id))
		return mapview.NewTwoSampleSubject(data, t), err
	}
	ids, err := web.ParseRequiredRunIDs(c.QueryParams())
	if err != nil {
		return mapview.Subject{}, err
	}
	runs, d, err := h.loader.LoadDoneRuns(c.Request().Context(), ids)
	if err != nil {
		return mapview.Subject{}, err
	}
	return mapview.NewRunsSubject(d, runs...), nil
}
