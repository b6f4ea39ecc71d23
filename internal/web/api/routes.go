// Package api serves the JSON API under /api/, which openapi.yaml specifies.
//
// routes.go lists every URL. Each handler decodes and validates a request, calls one operation and encodes the result.
// Handlers return errors unchanged; package web converts them to responses.
package api

import (
	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/web"
)

// handlers holds the state that the API handlers share.
type handlers struct{ *web.Server }

// Register adds the API's routes and its JSON serializer to e. It is a [web.RegisterFunc].
func Register(s *web.Server, e *echo.Echo) error {
	e.JSONSerializer = prettySerializer{}
	h := &handlers{s}

	e.GET("/api/openapi.yaml", sendOpenAPI)
	e.GET("/api/datasets", h.listDatasets)
	s.AddUploadRoute(e, "/api/datasets", h.uploadDataset)
	e.GET("/api/datasets/:id", h.getDataset)
	e.DELETE("/api/datasets/:id", h.deleteDataset)
	e.GET("/api/runs", h.listRuns)
	e.POST("/api/runs", h.startRuns)
	e.GET("/api/runs/:id", h.getRun)
	e.DELETE("/api/runs/:id", h.deleteRun)
	e.POST("/api/runs/:id/cancel", h.cancelRun)
	e.POST("/api/runs/:id/retry", h.retryRun)
	e.GET("/api/runs/:id/export/:file", h.exportRun)
	e.GET("/api/compare/export/:file", h.exportComparison)
	e.GET("/api/runs/:id/predict", h.predictRows)
	s.AddUploadRoute(e, "/api/runs/:id/predict", h.predictRows)
	s.AddUploadRoute(e, "/api/datasets/:id/predictions", h.uploadPredictions)
	e.GET("/api/datasets/:id/map", h.getDatasetMap)
	e.GET("/api/runs/:id/map", h.getRunMap)
	e.GET("/api/two-samples/:id/map", h.getTwoSampleMap)
	e.GET("/api/maps/:id", h.getMap)
	e.GET("/api/maps/:id/points", h.getMapPoints)
	e.GET("/api/maps/:id/neighbours", h.getNeighbours)
	e.POST("/api/maps/:id/retry", h.retryMap)
	e.GET("/api/audits", h.listAudits)
	e.POST("/api/audits", h.startAudit)
	e.GET("/api/audits/:id", h.getAudit)
	e.DELETE("/api/audits/:id", h.deleteAudit)
	e.POST("/api/audits/:id/cancel", h.NewAuditHandler(h.CancelAudit, h.getAudit))
	e.POST("/api/audits/:id/retry", h.NewAuditHandler(h.Service.RetryAudit, h.getAudit))
	e.GET("/api/audits/:id/export/:file", h.exportAudit)
	e.GET("/api/queue", h.getQueue)
	e.GET("/api/two-samples", h.listTwoSamples)
	e.POST("/api/two-samples", h.startTwoSample)
	e.GET("/api/two-samples/:id", h.getTwoSample)
	e.DELETE("/api/two-samples/:id", h.NewTwoSampleHandler(h.DeleteTwoSample, sendNoContent))
	e.POST("/api/two-samples/:id/cancel", h.NewTwoSampleHandler(h.CancelTwoSample, h.getTwoSample))
	e.GET("/api/two-samples/:id/export/:file", h.exportTwoSample)
	e.POST("/api/two-samples/:id/retry", h.NewTwoSampleHandler(h.Service.RetryTwoSample, h.getTwoSample))
	e.GET("/api/series", h.listSeries)
	e.POST("/api/series", h.startSeries)
	e.GET("/api/series/:id", h.getSeries)
	e.DELETE("/api/series/:id", h.NewSeriesHandler(h.DeleteSeries, sendNoContent))
	e.POST("/api/series/:id/batches", h.joinSeries)
	e.POST("/api/series/:id/cancel", h.NewSeriesHandler(h.CancelSeries, h.getSeries))
	e.POST("/api/series/:id/retry", h.NewSeriesHandler(h.Service.RetrySeries, h.getSeries))
	e.GET("/api/events", h.streamProgress)
	return nil
}
