package ui

import (
	"context"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"time"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/report"
	"github.com/mmdcritic/mmdcritic/internal/slice"
	"github.com/mmdcritic/mmdcritic/internal/web"
)

type runFormPage struct {
	formState
	Datasets []repo.DatasetEntry
	Estimate estimateView
	Subset   subsetFields
}

// An estimateView is the estimated cost of the sweep in a form, or the form's validation error.
type estimateView struct {
	model.Cost
	RunCount  int
	Dataset   repo.Dataset
	UserError web.ErrorResponse
}

// IsUnderOneSecond reports whether the estimated time is too short to show as a number.
func (e estimateView) IsUnderOneSecond() bool { return e.Time < time.Second }

// showRunForm fills the form from the query, so that any settings can be shared as a URL. Absent fields take their defaults.
func (h *handlers) showRunForm(c *echo.Context) error {
	datasets, err := h.Store.ListDatasets(c.Request().Context())
	if err != nil {
		return err
	}
	if len(datasets) == 0 {
		return c.Render(http.StatusOK, "run_form", runFormPage{})
	}
	datasetIndex := slices.IndexFunc(datasets, func(d repo.DatasetEntry) bool { return strconv.FormatInt(d.ID, 10) == c.QueryParam("dataset") })
	d, defaults := datasets[max(datasetIndex, 0)], model.DefaultRequest()
	defaults.PrototypeCount, defaults.CriticismCount = fitSelectionCounts(defaults.PrototypeCount, defaults.CriticismCount, d.RowCount)
	values := EncodeRunForm(d.ID, defaults)
	maps.Copy(values, c.QueryParams())
	if err := h.prefillScale(c.Request().Context(), values, c.QueryParam("dataset")); err != nil {
		return err
	}
	return h.renderRunForm(c, runFormPage{formState: formState{values, web.ErrorResponse{Status: http.StatusOK}}, Datasets: datasets})
}

func (h *handlers) renderRunForm(c *echo.Context, page runFormPage) (err error) {
	if page.Estimate, err = h.estimateCost(c.Request().Context(), page.Values); err != nil {
		return err
	}
	if page.Subset, err = h.loadSubsetFields(c.Request().Context(), page.formState); err != nil {
		return err
	}
	return c.Render(page.UserError.Status, "run_form", page)
}

func (h *handlers) showEstimate(c *echo.Context) error {
	e, err := h.estimateCost(c.Request().Context(), c.QueryParams())
	if err != nil {
		return err
	}
	return c.Render(http.StatusOK, "run_form#estimate", e)
}

func (h *handlers) estimateCost(ctx context.Context, values url.Values) (estimateView, error) {
	sub, err := parseRunForm(ctx, h.Store, values, h.PreviewSweepSubmission)
	if p, ok := web.AsUserError(err); ok {
		return estimateView{Dataset: sub.Dataset, UserError: p}, nil
	} else if err != nil {
		return estimateView{}, err
	}
	cost, err := h.Service.EstimateSweep(ctx, sub)
	return estimateView{Cost: cost, RunCount: len(sub.Settings), Dataset: sub.Dataset}, err
}

// ParseRunForm parses the run form's values and validates them against their dataset.
func ParseRunForm(ctx context.Context, s *web.Server, values url.Values) (repo.SweepSubmission, error) {
	return parseRunForm(ctx, s.Store, values, s.NewSweepSubmission)
}

func parseRunForm(
	ctx context.Context, store *repo.Store, values url.Values, newSubmission func(context.Context, repo.Dataset, model.Request) (repo.SweepSubmission, error),
) (repo.SweepSubmission, error) {
	parser := web.NewFieldParser(decodeRoleFields(values))
	datasetID, testID := int64(parser.ParseInt("dataset")), int64(parser.ParseInt("test"))
	request := parser.ParseRunRequest()
	if err := parser.Err(); err != nil {
		return repo.SweepSubmission{}, err
	}
	request.Scale = decodeScale(request.Scale, datasetID)
	d, err := store.DatasetByID(ctx, datasetID)
	if err != nil {
		return repo.SweepSubmission{}, err
	}
	var test repo.Dataset
	if testID != 0 {
		if test, err = store.DatasetByID(ctx, testID); err != nil {
			return repo.SweepSubmission{}, err
		}
	}
	submission, err := newSubmission(ctx, d, request)
	submission.Test, submission.Name, submission.Note = test.AsTestDataset(), values.Get("name"), values.Get("note")
	return submission, err
}

// EncodeRunForm returns the form values that request r on a dataset.
func EncodeRunForm(datasetID int64, request model.Request) url.Values {
	values := encodeRoleFields(request.FormValues())
	values.Set("dataset", strconv.FormatInt(datasetID, 10))
	return values
}

// buildRerunURL returns the URL of the run form, prefilled with the first run's settings and the methods, kernels and gammas of all runs.
func buildRerunURL(runs []model.Run) string {
	values := encodeRoleFields(model.SweepFormValues(slice.Map(runs, func(r model.Run) model.Settings { return r.Settings })))
	values.Set("dataset", strconv.FormatInt(runs[0].DatasetID, 10))
	if test := runs[0].Test.DatasetID; test != 0 {
		values.Set("test", strconv.FormatInt(test, 10))
	}
	return report.BuildURL("/runs/new", values)
}
