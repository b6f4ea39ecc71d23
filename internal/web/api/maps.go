package api

import (
	"cmp"
	"net/http"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/web"
)

const defaultNeighbourCount, maxNeighbourCount = 10, 100

type neighbourList struct {
	Neighbours []engine.Neighbour `json:"neighbours"`
}

func (h *handlers) getDatasetMap(c *echo.Context) error {
	d, err := h.LoadPathDataset(c)
	if err != nil {
		return err
	}
	f := web.NewFieldParser(c.QueryParams())
	key := model.MapKey{DatasetID: d.ID, Scale: cmp.Or(f.ParseChoice("scale", dataset.Scales), d.Summary.DefaultScale), Seed: f.ParseUint64("seed")}
	if err := f.Err(); err != nil {
		return err
	}
	return h.requestMap(c, key)
}

func (h *handlers) getRunMap(c *echo.Context) error {
	r, err := h.LoadPathRun(c)
	if err != nil {
		return err
	}
	return h.requestMap(c, r.MapKey())
}

func (h *handlers) getTwoSampleMap(c *echo.Context) error {
	t, err := h.LoadPathTwoSample(c)
	if err != nil {
		return err
	}
	return h.requestMap(c, t.MapKey())
}

func (h *handlers) requestMap(c *echo.Context, key model.MapKey) error {
	m, err := h.Service.RequestMap(c.Request().Context(), key)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, apitypes.NewMap(m))
}

func (h *handlers) getMap(c *echo.Context) error {
	m, err := h.LoadPathMap(c)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, apitypes.NewMap(m))
}

func (h *handlers) getMapPoints(c *echo.Context) error {
	m, err := h.LoadPathMap(c)
	if err != nil {
		return err
	}
	layout, err := h.Store.LoadLayout(c.Request().Context(), m.ID)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, apitypes.NewMap(m).WithLayout(layout))
}

func (h *handlers) getNeighbours(c *echo.Context) error {
	m, err := h.LoadPathMap(c)
	if err != nil {
		return err
	}
	f := web.NewFieldParser(c.QueryParams())
	row, count := f.ParseInt("row"), min(cmp.Or(f.ParseInt("count"), defaultNeighbourCount), maxNeighbourCount)
	if err := f.Err(); err != nil {
		return err
	}
	if c.QueryParam("row") == "" {
		return web.NewBadRequestError("the row parameter is missing: give row=0, or another")
	}
	neighbours, err := h.FindNeighbours(c.Request().Context(), m.MapKey, m.RowCount, row, count)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, neighbourList{neighbours})
}

func (h *handlers) retryMap(c *echo.Context) error {
	m, err := h.LoadPathMap(c)
	if err != nil {
		return err
	}
	if err := h.Service.RetryMap(c.Request().Context(), m); err != nil {
		return err
	}
	return h.getMap(c)
}
