package ui

import (
	"strconv"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/analysis/compare"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/report"
	"github.com/mmdcritic/mmdcritic/internal/web"
)

// startRuns submits the form's sweep and redirects to its results page, which shows progress until the runs finish.
func (h *handlers) startRuns(c *echo.Context) error {
	ctx := c.Request().Context()
	values, err := web.ParseForm(c)
	if err != nil {
		return err
	}
	var sweep repo.Sweep
	sub, err := ParseRunForm(ctx, h.Server, values)
	if err == nil {
		sweep, err = h.Service.SubmitSweep(ctx, sub)
	}
	if p, ok := web.AsUserError(err); ok {
		datasets, err := h.Store.ListDatasets(ctx)
		if err != nil {
			return err
		}
		return h.renderRunForm(c, runFormPage{formState: formState{values, p}, Datasets: datasets})
	} else if err != nil {
		return err
	}

	switch runs := len(sweep.RunIDs); {
	case runs == 1:
		return web.Redirect(c, report.RunPath(sweep.RunIDs[0]))
	case runs <= compare.MaxRuns && runs*(sub.Settings[0].PrototypeCount+sub.Settings[0].CriticismCount) <= compare.MaxSelectedRows:
		return web.Redirect(c, report.ComparisonPath(sweep.RunIDs))
	default:
		return web.Redirect(c, report.BuildURLWithParam("/runs", "sweep", strconv.FormatInt(sweep.ID, 10)))
	}
}
