package api

import (
	"cmp"
	"fmt"
	"net/http"
	"time"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/report/export"
	"github.com/mmdcritic/mmdcritic/internal/web"
)

const (
	// maxPredictOperations limits new rows × training rows × features in one request to about a minute of computation.
	maxPredictOperations = 5e12
	predictTimeout       = 30 * time.Minute
)

// predictRows returns predictions for the stored dataset that a GET names, or for the file in a POST, which it does not store.
func (h *handlers) predictRows(c *echo.Context) error {
	ctx, f := c.Request().Context(), web.NewFieldParser(c.QueryParams())
	outputFormat := f.ParseChoice("format", []string{"json", "csv"})
	r, err := h.LoadPathRun(c)
	if err = cmp.Or(err, f.Err(), web.SetWriteTimeout(c, predictTimeout)); err != nil {
		return err
	}
	var assigned *engine.AssignedRows
	if c.Request().Method == http.MethodPost {
		assigned, _, _, err = h.AssignUploadedRows(c, r)
	} else if d, loadErr := h.Store.DatasetByName(ctx, c.QueryParam("dataset")); loadErr != nil {
		err = loadErr
	} else {
		assigned, err = h.Service.Predict(ctx, r, d)
	}
	if err != nil {
		return err
	}
	if maxRows := int(maxPredictOperations / assigned.MultiplicationsPerRow()); assigned.RowCount > maxRows {
		return web.InvalidInputError{Cause: fmt.Errorf("a request to this run may have %s, not %s: send fewer at a time, or use mmdcritic predict",
			format.Plural(maxRows, "row"), format.Count(assigned.RowCount))}
	}
	predictions, err := assigned.PredictRange(ctx, 0, assigned.RowCount, func(model.Progress) {})
	if err != nil {
		return err
	}
	predicted := apitypes.NewPredictResponse(r.Settings, assigned.MatchedDataset, assigned.ModelMetrics, predictions)
	if outputFormat != "csv" {
		return c.JSON(http.StatusOK, predicted)
	}
	return predicted.WriteCSV(web.NewAttachment(c, fmt.Sprintf("run-%d-answers.csv", r.ID), export.CSV.MediaType()))
}
