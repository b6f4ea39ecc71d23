package api

import (
	"net/http"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
	"github.com/mmdcritic/mmdcritic/internal/report"
	"github.com/mmdcritic/mmdcritic/internal/slice"
	"github.com/mmdcritic/mmdcritic/internal/web"
)

type datasetList struct {
	Datasets []apitypes.Dataset `json:"datasets"`
}

func (h *handlers) listDatasets(c *echo.Context) error {
	all, err := h.Store.ListDatasets(c.Request().Context())
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, datasetList{append([]apitypes.Dataset{}, slice.Map(all, apitypes.NewDatasetListItem)...)})
}

func (h *handlers) uploadDataset(c *echo.Context) error {
	u, err := web.ReceiveUpload(c)
	if err != nil {
		return err
	}
	defer u.Close()
	if err := u.ValidateFieldNames(); err != nil {
		return err
	}
	imported, err := h.ImportUpload(c.Request().Context(), u, u.Fields)
	if err != nil {
		return err
	}
	if imported.Existed {
		return c.JSON(http.StatusOK, apitypes.NewDataset(imported.Dataset))
	}
	c.Response().Header().Set(echo.HeaderLocation, "/api"+report.DatasetPath(imported.ID))
	return c.JSON(http.StatusCreated, apitypes.NewDataset(imported.Dataset))
}

func (h *handlers) getDataset(c *echo.Context) error {
	d, err := h.LoadPathDataset(c)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, apitypes.NewDataset(d))
}

func (h *handlers) deleteDataset(c *echo.Context) error {
	if err := h.ApplyToPathDataset(c, h.Store.DeleteDataset); err != nil {
		return err
	}
	return c.NoContent(http.StatusNoContent)
}

func (h *handlers) uploadPredictions(c *echo.Context) error {
	d, err := h.LoadPathDataset(c)
	if err != nil {
		return err
	}
	added, err := h.AddPredictions(c, d)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusCreated, added)
}
