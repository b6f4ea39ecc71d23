package web

import (
	"context"
	"net/http"
	"time"

	"github.com/labstack/echo/v5"
)

// healthTimeout is how long a health check waits for the database.
const healthTimeout = 2 * time.Second

func (s *Server) checkHealth(c *echo.Context) error {
	ctx, cancel := context.WithTimeout(c.Request().Context(), healthTimeout)
	defer cancel()
	if err := s.Store.Ping(ctx); err != nil {
		s.Logger.Warn("health check failed", "error", err)
		return c.String(http.StatusServiceUnavailable, "the database is not responding\n")
	}
	return c.String(http.StatusOK, "ok\n")
}
