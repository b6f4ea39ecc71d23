package api

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/report"
	"github.com/mmdcritic/mmdcritic/internal/report/export"
	"github.com/mmdcritic/mmdcritic/internal/report/mapview"
	"github.com/mmdcritic/mmdcritic/internal/web"
)

// exportTimeout is the time allowed to generate a file, including any wait for a map, and to send it.
const exportTimeout = time.Hour

func (h *handlers) exportRun(c *echo.Context) error {
	r, err := h.LoadPathRun(c)
	if err != nil {
		return err
	}
	return h.exportRuns(c, r.ID)
}

func (h *handlers) exportComparison(c *echo.Context) error {
	ids, err := web.ParseRequiredRunIDs(c.QueryParams())
	if err != nil {
		return err
	}
	return h.exportRuns(c, ids...)
}

func (h *handlers) exportRuns(c *echo.Context, ids ...int64) error {
	ctx := c.Request().Context()
	bundle, err := report.ExportRuns(ctx, h.Store, ids, h.newWaitingMapFinder(ctx))
	if err != nil {
		return err
	}
	return sendBundleFile(c, bundle)
}

func (h *handlers) exportTwoSample(c *echo.Context) error {
	ctx := c.Request().Context()
	id, err := web.ParsePathInt(c, "id")
	if err != nil {
		return err
	}
	bundle, err := report.ExportTwoSample(ctx, h.Store, id, h.newWaitingMapFinder(ctx))
	if err != nil {
		return err
	}
	return sendBundleFile(c, bundle)
}

// sendBundleFile sends the file of bundle that the path parameter "file" names.
func sendBundleFile(c *echo.Context, bundle export.Bundle) error {
	if err := web.SetWriteTimeout(c, exportTimeout); err != nil {
		return err
	}
	name := c.Param("file")
	if name == report.ArchiveName {
		files, err := bundle.Select(nil, nil)
		if err != nil {
			return err
		}
		if _, err := bundle.LoadScatter(); err != nil { // fail before the response is committed
			return err
		}
		return export.WriteZip(web.NewAttachment(c, bundle.Name+".zip", "application/zip"), bundle.Name, files)
	}
	part, format, _ := strings.Cut(name, ".")
	files, err := bundle.Select([]string{part}, []export.Format{export.Format(format)})
	if err != nil {
		return echo.NewHTTPError(http.StatusNotFound, err.Error())
	}
	return files[0].Write(web.NewAttachment(c, bundle.Name+"-"+name, files[0].Format.MediaType()))
}

// newWaitingMapFinder returns a finder that waits while a worker computes the map, so that an export never contains the interim PCA layout.
func (h *handlers) newWaitingMapFinder(ctx context.Context) mapview.MapLoader {
	const queuedMapTimeout, mapPollInterval = 10 * time.Second, 50 * time.Millisecond
	return func(key model.MapKey) (repo.Map, error) {
		m, err := h.Service.RequestMap(ctx, key)
		for start := time.Now(); err == nil && m.Status != model.Done; m, err = h.Store.MapByID(ctx, m.ID) {
			if m.Status.IsFinished() {
				return m, mapUnavailableError(fmt.Sprintf("the map is %s (%s): retry it on its page", m.Status, m.Error))
			}
			if m.Status == model.Queued && time.Since(start) > queuedMapTimeout {
				return m, mapUnavailableError("the map is waiting for a worker: try again when its page shows it, or start one with mmdcritic worker")
			}
			time.Sleep(mapPollInterval)
		}
		return m, err
	}
}

// A mapUnavailableError says why an export has no map. It matches repo.ErrConflict.
type mapUnavailableError string

func (e mapUnavailableError) Error() string { return string(e) }

func (mapUnavailableError) Is(target error) bool { return target == repo.ErrConflict }
