package ui

import (
	"net/http"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
)

func (h *handlers) showQueue(c *echo.Context) error {
	queue, err := apitypes.LoadQueue(c.Request().Context(), h.Store)
	if err != nil {
		return err
	}
	return c.Render(http.StatusOK, "queue", queue)
}
