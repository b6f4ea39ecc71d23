package web

import (
	"net"
	"net/http"
	"net/url"
	"strings"

	"github.com/labstack/echo/v5"
)

// contentSecurityPolicy allows no inline script or style, and nothing from another origin. Row images are data: URLs.
const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; " +
	"connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

func setSecurityHeaders(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c *echo.Context) error {
		header := c.Response().Header()
		header.Set("Content-Security-Policy", contentSecurityPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cross-Origin-Opener-Policy", "same-origin")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Cache-Control", "private, no-cache")
		return next(c)
	}
}

// selectAuthMiddleware returns token authentication or, without a token, the Host header check.
func (s *Server) selectAuthMiddleware() echo.MiddlewareFunc {
	if s.token == "" {
		return requireLoopbackHost
	}
	return s.requireToken
}

// requireLoopbackHost prevents DNS rebinding by rejecting a Host header that is not loopback.
// A server with a token does not need it, because browsers send the session cookie to no other host.
func requireLoopbackHost(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c *echo.Context) error {
		host := (&url.URL{Host: c.Request().Host}).Hostname()
		if !strings.EqualFold(host, "localhost") && !net.ParseIP(host).IsLoopback() {
			return echo.NewHTTPError(http.StatusForbidden, "this server accepts only the host name localhost: to reach it by another name, start it with a token")
		}
		return next(c)
	}
}

// requireSameOrigin rejects every cross-origin request except navigation to a page.
// It rejects even reads whose response the other site cannot see, because a query's duration can leak data.
func requireSameOrigin(next echo.HandlerFunc) echo.HandlerFunc {
	csrfProtection := http.NewCrossOriginProtection()
	return func(c *echo.Context) error {
		header := c.Request().Header
		isCrossOrigin := header.Get("Sec-Fetch-Site") == "cross-site" || header.Get("Sec-Fetch-Site") == "same-site"
		if csrfProtection.Check(c.Request()) != nil || isCrossOrigin && header.Get("Sec-Fetch-Dest") != "document" {
			return echo.NewHTTPError(http.StatusForbidden, "a cross-site request was rejected: use the dashboard's own pages")
		}
		return next(c)
	}
}
