package ui

import (
	"net/http"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/engine"
)

func (h *handlers) showSystem(c *echo.Context) error {
	h.gpuProbeMutex.Lock()
	diagnostics := engine.CollectDiagnostics(c.Request().Context())
	h.gpuProbeMutex.Unlock()
	return c.Render(http.StatusOK, "system", append(diagnostics, h.Database))
}
