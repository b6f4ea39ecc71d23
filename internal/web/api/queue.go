package api

import (
	"net/http"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
)

func (h *handlers) getQueue(c *echo.Context) error {
	queue, err := apitypes.LoadQueue(c.Request().Context(), h.Store)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, queue)
}
