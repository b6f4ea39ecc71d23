package api

import (
	"cmp"
	"net/http"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/report"
	"github.com/mmdcritic/mmdcritic/internal/slice"
	"github.com/mmdcritic/mmdcritic/internal/web"
)

type auditList struct {
	Audits []apitypes.Audit `json:"audits"`
	Total  int              `json:"total"`
}

type auditRequest struct {
	Dataset     string `json:"dataset"`
	Test        string `json:"test"` // a stored dataset's name
	Predictions string `json:"predictions"`
	model.AuditRequest
}

func (h *handlers) listAudits(c *echo.Context) error {
	ctx, f := c.Request().Context(), web.NewFieldParser(c.QueryParams())
	datasetID, offset, limit := int64(f.ParseInt("dataset")), f.ParseInt("offset"), min(cmp.Or(f.ParseInt("limit"), web.DefaultPageSize), maxPageSize)
	if err := f.Err(); err != nil {
		return err
	}
	audits, err := h.Store.ListAudits(ctx, datasetID, offset, limit)
	if err != nil {
		return err
	}
	total, _, err := h.Store.CountAudits(ctx, datasetID)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, auditList{append([]apitypes.Audit{}, slice.Map(audits, apitypes.NewAudit)...), total})
}

func (h *handlers) startAudit(c *echo.Context) error {
	ctx, request := c.Request().Context(), auditRequest{AuditRequest: model.DefaultAuditRequest()}
	if err := decodeJSON(c, &request); err != nil {
		return err
	}
	d, err := h.Store.DatasetByName(ctx, request.Dataset)
	if err != nil {
		return err
	}
	var test *repo.Dataset
	if request.Test != "" {
		test = new(repo.Dataset)
		if *test, err = h.Store.DatasetByName(ctx, request.Test); err != nil {
			return err
		}
	}
	id, err := h.Service.SubmitAudit(ctx, d, test, request.Predictions, request.AuditRequest)
	if err != nil {
		return err
	}
	a, err := h.Store.AuditByID(ctx, id)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusAccepted, apitypes.NewAudit(a))
}

func (h *handlers) getAudit(c *echo.Context) error {
	a, err := h.LoadPathAudit(c)
	if err != nil {
		return err
	}
	detail, err := h.Service.LoadAuditDetail(c.Request().Context(), a)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, apitypes.NewAuditWithLists(detail))
}

func (h *handlers) deleteAudit(c *echo.Context) error {
	id, err := web.ParsePathInt(c, "id")
	if err != nil {
		return err
	}
	if err := h.Store.DeleteAudit(c.Request().Context(), id); err != nil {
		return err
	}
	return sendNoContent(c)
}

func (h *handlers) exportAudit(c *echo.Context) error {
	id, err := web.ParsePathInt(c, "id")
	if err != nil {
		return err
	}
	bundle, err := report.ExportAudit(c.Request().Context(), h.Store, id)
	if err != nil {
		return err
	}
	return sendBundleFile(c, bundle)
}
