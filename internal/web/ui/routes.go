// Package ui serves the dashboard's HTML pages.
//
// routes.go lists every URL. Each handler parses a request, calls one operation and renders a template.
// Handlers return errors unchanged; package web converts them to responses.
package ui

import (
	"compress/gzip"
	"io"
	"sync"

	"github.com/labstack/echo/v5"
	"github.com/labstack/echo/v5/middleware"

	"github.com/mmdcritic/mmdcritic/internal/report"
	"github.com/mmdcritic/mmdcritic/internal/web"
)

// handlers holds the state that the page handlers share.
type handlers struct {
	*web.Server
	loader        *report.Loader
	uploads       uploadCache
	gpuProbeMutex sync.Mutex // serializes diagnostics, because each GPU probe allocates device memory
}

// Register adds the dashboard's routes and its template renderer to e. It is a [web.RegisterFunc].
func Register(s *web.Server, e *echo.Echo) error {
	renderer, err := report.NewRenderer()
	if err != nil {
		return err
	}
	e.Renderer = echoRenderer{renderer}
	h := &handlers{Server: s, loader: &report.Loader{Store: s.Store}}
	s.OnShutdown(h.uploads.clear)

	e.GET("/", h.showHome)
	e.GET(web.StaticRoute, sendStatic)

	s.AddUploadRoute(e, "/uploads", h.receiveUpload)
	e.GET("/uploads/:key", h.previewUpload)
	e.POST("/uploads/:key", h.previewUpload)
	e.POST("/uploads/:key/save", h.saveUpload)

	e.GET("/datasets", h.listDatasets)
	e.POST("/datasets/sample", h.importDemoDataset)
	e.GET("/datasets/:id", h.showDataset)
	e.GET("/datasets/:id/rows/:row", h.showRow)
	e.GET("/datasets/:id/predictions", h.showPredictions)
	s.AddUploadRoute(e, "/datasets/:id/predictions", h.uploadPredictions)
	e.POST("/datasets/:id/rename", h.renameDataset)
	e.GET("/datasets/:id/delete", h.confirmDeleteDataset)
	e.POST("/datasets/:id/delete", h.deleteDataset)

	e.GET("/runs", h.listRuns)
	e.GET("/runs/new", h.showRunForm)
	e.GET("/runs/estimate", h.showEstimate)
	e.GET("/runs/columns", h.showColumnPickers)
	e.POST("/runs", h.startRuns)
	e.POST("/runs/cancel", h.cancelRuns)
	e.POST("/runs/retry", h.retryRuns)
	e.GET("/runs/:id", h.showRun)
	e.GET("/runs/:id/prototypes/:row", h.showMembers)
	e.GET("/runs/:id/prototypes/:row/disagreements", h.showDisagreements)
	e.GET("/runs/:id/uncovered/:row", h.showUncovered)
	e.GET("/runs/:id/farthest", h.showFarthest)
	e.GET("/runs/:id/predict", h.showPredict)
	s.AddUploadRoute(e, "/runs/:id/predict", h.uploadToPredict)
	e.POST("/runs/:id/annotate", h.annotateRun)
	e.GET("/runs/:id/delete", h.confirmDeleteRun)
	e.POST("/runs/:id/delete", h.deleteRun)

	e.GET("/two-samples", h.listTwoSamples)
	e.GET("/two-samples/new", h.showTwoSampleForm)
	s.AddUploadRoute(e, "/two-samples", h.startTwoSample)
	e.GET("/two-samples/:id", h.showTwoSample)
	e.POST("/two-samples/:id/cancel", h.NewTwoSampleHandler(h.CancelTwoSample, redirectToTwoSample))
	e.POST("/two-samples/:id/retry", h.NewTwoSampleHandler(h.Service.RetryTwoSample, redirectToTwoSample))
	e.GET("/two-samples/:id/delete", h.confirmDeleteTwoSample)
	e.POST("/two-samples/:id/delete", h.NewTwoSampleHandler(h.DeleteTwoSample, redirectToTwoSampleList))
	e.POST("/two-samples/:id/repeat", h.repeatTwoSample)

	e.GET("/series/:id", h.showSeries)
	e.GET("/series/:id/batches/:batch", h.showBatch)
	s.AddUploadRoute(e, "/series/:id/batches", h.joinSeries)
	e.POST("/series/:id/repeat", h.repeatSeries)
	e.POST("/series/:id/cancel", h.NewSeriesHandler(h.CancelSeries, redirectToSeries))
	e.POST("/series/:id/retry", h.NewSeriesHandler(h.Service.RetrySeries, redirectToSeries))
	e.GET("/series/:id/delete", h.confirmDeleteSeries)
	e.POST("/series/:id/delete", h.NewSeriesHandler(h.DeleteSeries, redirectToTwoSampleList))

	e.GET("/datasets/:id/audits", h.showAudits)
	e.POST("/datasets/:id/audits", h.startAudit)
	e.GET("/audits/:id", h.showAudit)
	e.POST("/audits/:id/cancel", h.NewAuditHandler(h.CancelAudit, redirectToAudit))
	e.POST("/audits/:id/retry", h.NewAuditHandler(h.Service.RetryAudit, redirectToAudit))
	e.GET("/audits/:id/delete", h.confirmDeleteAudit)
	e.POST("/audits/:id/delete", h.deleteAudit)

	e.GET("/map", h.sendScatter, middleware.GzipWithConfig(middleware.GzipConfig{Level: gzip.HuffmanOnly}))
	e.GET("/map/glimpse/:row", h.showTooltip)
	e.GET("/map/relatives/:row", h.showRelatedRows)

	e.GET("/subset", h.openSubsetForm)
	e.GET("/subset.csv", h.downloadSubset)

	e.GET("/compare", h.showComparison)
	e.GET("/sql", h.showConsole)
	e.GET("/sql.csv", h.downloadCSV)
	e.GET("/queue", h.showQueue)
	e.GET("/system", h.showSystem)

	return nil
}

// echoRenderer adapts a report.Renderer to Echo. Echo passes it a buffer, so a template error never sends a partial page.
type echoRenderer struct{ renderer *report.Renderer }

func (r echoRenderer) Render(_ *echo.Context, w io.Writer, name string, data any) error {
	return r.renderer.Render(w, name, data)
}
