package web

import (
	"cmp"
	"log/slog"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/labstack/echo/v5"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/mmdcritic/mmdcritic/internal/jobs"
	"github.com/mmdcritic/mmdcritic/internal/version"
)

// The monitoring routes.
const (
	healthRoute  = "/healthz"
	metricsRoute = "/metrics"
)

// statusClientClosedRequest is logged, as in nginx, for a request whose client disconnected before any response.
const statusClientClosedRequest = 499

var knownMethods = []string{http.MethodGet, http.MethodHead, http.MethodPost, http.MethodDelete}

// serverMetrics holds the Prometheus metrics of one process, and their HTTP handler.
type serverMetrics struct {
	requestTimes *prometheus.HistogramVec
	http.Handler
}

func newServerMetrics(queue *jobs.Queue) serverMetrics {
	times := prometheus.NewHistogramVec(prometheus.HistogramOpts{
		Name: "mmdcritic_http_request_duration_seconds", Help: "How long each request took, to its last byte.",
		Buckets: []float64{0.005, 0.025, 0.1, 0.25, 1, 5, 30},
	}, []string{"method", "route", "status"})
	build := prometheus.NewGauge(prometheus.GaugeOpts{
		Name: "mmdcritic_build_info", Help: "Always 1.", ConstLabels: prometheus.Labels{"version": version.Get()},
	})
	build.Set(1)
	registry := prometheus.NewRegistry()
	registry.MustRegister(times, build, collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	registry.MustRegister(queue.Metrics()...)
	return serverMetrics{times, promhttp.HandlerFor(registry, promhttp.HandlerOpts{})}
}

// observeRequests logs and measures every request. It must be the outermost middleware.
func (s *Server) observeRequests(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c *echo.Context) error {
		defer s.recordRequest(c, time.Now()) // also runs when the response is aborted
		if err := next(c); err != nil {
			c.Echo().HTTPErrorHandler(c, err)
		}
		return nil
	}
}

// unwrapResponse returns Echo's response, with the status and size sent so far, from under any middleware's wrappers.
func unwrapResponse(c *echo.Context) *echo.Response {
	response, _ := echo.ResolveResponseStatus(c.Response(), nil)
	return response
}

// recordRequest identifies a request by its route and id only. The rest of a URL may contain user data, and has unbounded cardinality as a label.
func (s *Server) recordRequest(c *echo.Context, start time.Time) {
	seconds, method, route, status := time.Since(start).Seconds(), c.Request().Method, cmp.Or(c.Path(), "none"), unwrapResponse(c).Status
	if !slices.Contains(knownMethods, method) {
		method = "other"
	}
	if !unwrapResponse(c).Committed && c.Request().Context().Err() != nil {
		status = statusClientClosedRequest
	}
	s.metrics.requestTimes.WithLabelValues(method, route, strconv.Itoa(status)).Observe(seconds)

	level := slog.LevelInfo
	if status < http.StatusBadRequest && (route == healthRoute || route == metricsRoute || route == StaticRoute) {
		level = slog.LevelDebug
	}
	attrs := []slog.Attr{slog.String("method", method), slog.String("route", route)}
	if id, err := strconv.ParseInt(c.Param("id"), 10, 64); err == nil {
		attrs = append(attrs, slog.Int64("id", id))
	}
	attrs = append(attrs, slog.Int("status", status), slog.Int64("bytes", unwrapResponse(c).Size), slog.Float64("seconds", seconds))
	s.Logger.LogAttrs(c.Request().Context(), level, "request", attrs...)
}
