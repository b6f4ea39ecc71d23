package api

import (
	"cmp"
	"net/http"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/slice"
	"github.com/mmdcritic/mmdcritic/internal/web"
)

// maxPageSize caps the "limit" query parameter.
const maxPageSize = 1000

type runList struct {
	Runs  []apitypes.Run `json:"runs"`
	Total int            `json:"total"`
}

type startRunsRequest struct {
	Dataset string `json:"dataset"`
	Name    string `json:"name"`
	Note    string `json:"note"`
	Test    string `json:"test"` // a stored dataset's name
	model.Request
}

func (h *handlers) listRuns(c *echo.Context) error {
	f := web.NewFieldParser(c.QueryParams())
	q := f.ParseRunQuery()
	q.Offset, q.Limit = f.ParseInt("offset"), min(cmp.Or(f.ParseInt("limit"), web.DefaultPageSize), maxPageSize)
	if err := f.Err(); err != nil {
		return err
	}
	list, err := h.Store.ListRuns(c.Request().Context(), q)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, runList{append([]apitypes.Run{}, slice.Map(list.Runs, apitypes.NewRun)...), list.Total})
}

func (h *handlers) startRuns(c *echo.Context) error {
	ctx := c.Request().Context()
	request := startRunsRequest{Request: model.DefaultRequest()}
	if err := decodeJSON(c, &request); err != nil {
		return err
	}
	d, err := h.Store.DatasetByName(ctx, request.Dataset)
	if err != nil {
		return err
	}
	submission, err := h.NewSweepSubmission(ctx, d, request.Request)
	if err != nil {
		return err
	}
	var test repo.Dataset
	if request.Test != "" {
		if test, err = h.Store.DatasetByName(ctx, request.Test); err != nil {
			return err
		}
	}
	submission.Test, submission.Name, submission.Note = test.AsTestDataset(), request.Name, request.Note
	sweep, err := h.Service.SubmitSweep(ctx, submission)
	if err != nil {
		return err
	}
	runs, err := h.Store.RunsByID(ctx, sweep.RunIDs...)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusAccepted, runList{slice.Map(runs, apitypes.NewRun), len(runs)})
}

func (h *handlers) getRun(c *echo.Context) error {
	r, err := h.LoadPathRun(c)
	if err != nil {
		return err
	}
	full, err := apitypes.LoadRun(c.Request().Context(), h.Store, r)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, full)
}

func (h *handlers) cancelRun(c *echo.Context) error {
	if err := h.ApplyToPathRun(c, h.Store.CancelRuns); err != nil {
		return err
	}
	return h.getRun(c)
}

func (h *handlers) retryRun(c *echo.Context) error {
	if err := h.ApplyToPathRun(c, h.Service.RetryRuns); err != nil {
		return err
	}
	return h.getRun(c)
}

func (h *handlers) deleteRun(c *echo.Context) error {
	if err := h.ApplyToPathRun(c, h.Store.DeleteRuns); err != nil {
		return err
	}
	return c.NoContent(http.StatusNoContent)
}
