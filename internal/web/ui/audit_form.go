package ui

import (
	"context"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/report"
	"github.com/mmdcritic/mmdcritic/internal/web"
)

// auditsPerPage is small, so that the form stays near the top of the page.
const auditsPerPage = 5

// An auditsPage lists a dataset's audits, and has the form that starts one.
type auditsPage struct {
	formState
	Dataset      repo.Dataset
	TestDatasets []repo.DatasetName
	Audits       []repo.Audit
	ActiveIDs    []int64 // those that are queued or running
	Pager        report.Pager
}

// Checks returns the checks of an audit, for their titles.
func (auditsPage) Checks() []model.AuditCheck { return model.AuditMetrics{}.ListChecks() }

// Scale returns the field of that name, with only the scales that an audit may use.
func (p auditsPage) Scale() formField { return p.newScaleField(model.AuditScales) }

// encodeAuditForm returns the form values for an audit. testID is 0 without test data.
func encodeAuditForm(r model.AuditRequest, testID int64, predictions string) url.Values {
	values := url.Values{
		"top": {strconv.Itoa(r.Top)}, "scale": {r.Scale}, "seed": {strconv.FormatUint(r.Seed, 10)}, "backend": {r.Backend}, "predictions": {predictions},
	}
	if testID != 0 {
		values.Set("test", strconv.FormatInt(testID, 10))
	}
	return values
}

// showAudits fills the form from the query. Absent fields take their defaults.
func (h *handlers) showAudits(c *echo.Context) error {
	d, err := h.LoadPathDataset(c)
	if err != nil {
		return err
	}
	values := encodeAuditForm(model.DefaultAuditRequest(), 0, "")
	maps.Copy(values, c.QueryParams())
	return h.renderAudits(c, d, formState{values, web.ErrorResponse{Status: http.StatusOK}})
}

func (h *handlers) renderAudits(c *echo.Context, d repo.Dataset, form formState) error {
	ctx := c.Request().Context()
	datasets, err := h.Store.ListDatasetNames(ctx)
	if err != nil {
		return err
	}
	total, _, err := h.Store.CountAudits(ctx, d.ID)
	if err != nil {
		return err
	}
	page := auditsPage{
		formState: form, Dataset: d, TestDatasets: slices.DeleteFunc(datasets, func(other repo.DatasetName) bool { return other.ID == d.ID }),
		Pager: report.NewPager(report.DatasetAuditsPath(d.ID), c.QueryParams(), "page", total, auditsPerPage),
	}
	if page.Audits, err = h.Store.ListAudits(ctx, d.ID, page.Pager.Offset(), auditsPerPage); err != nil {
		return err
	}
	for _, a := range page.Audits {
		if !a.Status.IsFinished() {
			page.ActiveIDs = append(page.ActiveIDs, a.ID)
		}
	}
	return c.Render(form.UserError.Status, "audits", page)
}

func (h *handlers) startAudit(c *echo.Context) error {
	d, err := h.LoadPathDataset(c)
	if err != nil {
		return err
	}
	values, err := web.ParseForm(c)
	if err != nil {
		return err
	}
	id, err := h.submitAuditForm(c.Request().Context(), d, values)
	if userError, ok := web.AsUserError(err); ok {
		return h.renderAudits(c, d, formState{values, userError})
	} else if err != nil {
		return err
	}
	return web.Redirect(c, report.AuditPath(id))
}

func (h *handlers) submitAuditForm(ctx context.Context, d repo.Dataset, values url.Values) (id int64, err error) {
	f := web.NewFieldParser(values)
	testID := int64(f.ParseInt("test"))
	request := model.AuditRequest{Top: f.ParseInt("top"), Scale: values.Get("scale"), Seed: f.ParseUint64("seed"), Backend: values.Get("backend")}
	if err := f.Err(); err != nil {
		return 0, err
	}
	var test *repo.Dataset
	if testID != 0 {
		test = new(repo.Dataset)
		if *test, err = h.Store.DatasetByID(ctx, testID); err != nil {
			return 0, err
		}
	}
	return h.Service.SubmitAudit(ctx, d, test, values.Get("predictions"), request)
}
