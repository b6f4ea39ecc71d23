package web

import (
	"net/http"

	"github.com/labstack/echo/v5"
	"github.com/labstack/echo/v5/middleware"
)

// StaticRoute is the route of the style sheet, scripts and icon. It requires no token, because the login page loads them.
const StaticRoute = "/static/:name"

// A RegisterFunc adds a group of routes to the router of a server that is starting.
type RegisterFunc func(*Server, *echo.Echo) error

// newRouter returns the router with the middleware, the login and monitoring routes, and the routes of each group.
func (s *Server) newRouter(groups []RegisterFunc) (*echo.Echo, error) {
	e := echo.NewWithConfig(echo.Config{Logger: s.Logger, HTTPErrorHandler: s.handleError})
	e.Use(s.observeRequests, middleware.RecoverWithConfig(middleware.RecoverConfig{DisableStackAll: true}))
	e.Use(setSecurityHeaders, requireSameOrigin, s.limitBodySize, s.selectAuthMiddleware())
	if s.token != "" {
		e.GET("/login", s.showLogin)
		e.POST("/login", s.submitLogin)
	}
	s.addMonitoringRoutes(e)
	for _, register := range groups {
		if err := register(s, e); err != nil {
			return nil, err
		}
	}
	return e, nil
}

// AddUploadRoute adds a POST route whose body limit is MaxUpload instead of maxBodyBytes. Only a RegisterFunc may call it.
func (s *Server) AddUploadRoute(e *echo.Echo, route string, handler echo.HandlerFunc) {
	s.uploadRoutes = append(s.uploadRoutes, route)
	e.POST(route, handler)
}

// newWorkerRouter returns the router of a worker, which has only the monitoring routes.
func (s *Server) newWorkerRouter() *echo.Echo {
	e := echo.NewWithConfig(echo.Config{Logger: s.Logger})
	e.Use(s.observeRequests, setSecurityHeaders, requireSameOrigin, s.selectAuthMiddleware())
	s.addMonitoringRoutes(e)
	return e
}

func (s *Server) addMonitoringRoutes(e *echo.Echo) {
	e.Match([]string{http.MethodGet, http.MethodHead}, healthRoute, s.checkHealth)
	e.GET(metricsRoute, echo.WrapHandler(s.metrics))
}
