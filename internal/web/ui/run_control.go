package ui

import (
	"context"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/web"
)

func (h *handlers) cancelRuns(c *echo.Context) error { return controlRuns(c, h.Store.CancelRuns) }

func (h *handlers) retryRuns(c *echo.Context) error { return controlRuns(c, h.Service.RetryRuns) }

// controlRuns applies action to the runs that a form lists, and redirects to the form's page.
func controlRuns(c *echo.Context, action func(context.Context, ...int64) error) error {
	values, err := web.ParseForm(c)
	if err != nil {
		return err
	}
	ids, err := web.ParseRunIDs(values)
	if err != nil {
		return err
	}
	if err := action(c.Request().Context(), ids...); err != nil {
		return err
	}
	return web.Redirect(c, web.SanitizeRedirect(values.Get("next")))
}
