package ui

import (
	"context"
	"errors"
	"net/http"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/report"
	"github.com/mmdcritic/mmdcritic/internal/slice"
	"github.com/mmdcritic/mmdcritic/internal/web"
)

func (h *handlers) showComparison(c *echo.Context) error {
	ctx := c.Request().Context()
	ids, err := web.ParseRunIDs(c.QueryParams())
	if err != nil {
		return err
	}
	if len(c.QueryParams()["runs"]) > 1 {
		return web.Redirect(c, report.ComparisonPath(ids))
	}
	runs, err := h.loadExistingRuns(ctx, ids)
	if err != nil {
		return err
	}
	page := report.ComparisonPage{Runs: runs, MissingRunCount: len(ids) - len(runs)}
	if len(page.Runs.ActiveIDs()) == 0 {
		page.Comparison, err = h.loader.LoadComparison(ctx, slice.Filter(runs, func(r model.Run) bool { return r.Status == model.Done }))
		if err != nil && !errors.As(err, &page.Refusal) {
			return err
		}
	}
	if page.Comparison != nil {
		page.RerunURL = buildRerunURL(page.Comparison.StoredRuns)
	}
	return c.Render(http.StatusOK, "compare", page)
}

// loadExistingRuns omits deleted runs, so that a shared URL keeps working. It returns repo.ErrNotFound only if none exists.
func (h *handlers) loadExistingRuns(ctx context.Context, ids []int64) ([]model.Run, error) {
	if runs, err := h.Store.ExistingRunsByID(ctx, ids); err != nil || len(runs) > 0 {
		return runs, err
	}
	return h.Store.RunsByID(ctx, ids...)
}
