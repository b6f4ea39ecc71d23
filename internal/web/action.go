package web

import (
	"context"

	"github.com/labstack/echo/v5"
)

// newActionHandler returns a handler that applies action to the value that load finds for the request, then calls respond.
func newActionHandler[T any](load func(*echo.Context) (T, error), action func(context.Context, T) error, respond echo.HandlerFunc) echo.HandlerFunc {
	return func(c *echo.Context) error {
		target, err := load(c)
		if err != nil {
			return err
		}
		if err := action(c.Request().Context(), target); err != nil {
			return err
		}
		return respond(c)
	}
}
