package ui

import (
	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/templates"
)

func sendStatic(c *echo.Context) error {
	// Only versioned URLs are immutable. Scripts import each other without a version, and those responses must not outlive an upgrade.
	if c.QueryParam("v") != "" {
		c.Response().Header().Set(echo.HeaderCacheControl, "max-age=31536000, immutable")
	}
	return c.FileFS("static/"+c.Param("name"), templates.Files)
}
