package ui

import (
	"net/http"
	"net/url"
	"strconv"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/report"
)

func (h *handlers) showTwoSample(c *echo.Context) error {
	t, err := h.LoadPathTwoSample(c)
	if err != nil {
		return err
	}
	page := report.TwoSamplePage{TwoSample: t, RerunURL: report.BuildURL(twoSampleFormPath, encodeTestForm(t))}
	if t.Status == model.Done {
		if page.Results, err = h.loader.LoadTwoSampleResults(c.Request().Context(), t); err != nil {
			return err
		}
	}
	return c.Render(http.StatusOK, "twosample", page)
}

// encodeTestForm returns the values of the two-sample form that repeat t.
func encodeTestForm(t repo.TwoSample) url.Values {
	values := EncodeTwoSampleForm(t.Settings.Request())
	values.Set("a", strconv.FormatInt(t.Sides[model.SideA].ID, 10))
	values.Set("b", strconv.FormatInt(t.Sides[model.SideB].ID, 10))
	return values
}

// repeatTwoSample starts a test like the one in the path, without the columns in the parameter "ignore".
func (h *handlers) repeatTwoSample(c *echo.Context) error {
	t, err := h.LoadPathTwoSample(c)
	if err != nil {
		return err
	}
	return h.repeatWithoutColumns(c, encodeTestForm(t))
}
