package ui

import (
	"net/http"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/web"
)

func redirectToTwoSample(c *echo.Context) error {
	return web.Redirect(c, "/two-samples/"+c.Param("id"))
}

func redirectToTwoSampleList(c *echo.Context) error { return web.Redirect(c, "/two-samples") }

func (h *handlers) confirmDeleteTwoSample(c *echo.Context) error {
	t, err := h.LoadPathTwoSample(c)
	if err != nil {
		return err
	}
	return c.Render(http.StatusOK, "twosample_delete", t)
}
