package api

import (
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/web"
)

// Progress is polled from the database, because the run may execute in another process.
const (
	minPollInterval   = 10 * time.Millisecond  // most runs are short
	maxPollInterval   = 250 * time.Millisecond // the limit of the backoff
	heartbeatInterval = 15 * time.Second       // stops a proxy from closing an idle stream
)

type progressEvent struct {
	ID       int64        `json:"id"`
	Status   model.Status `json:"status"`
	Step     string       `json:"step"`
	Fraction float64      `json:"fraction"`
}

// streamProgress sends server-sent events: "progress" when a task changes, and "end" when all have ended or been deleted.
func (h *handlers) streamProgress(c *echo.Context) error {
	ctx, kind := c.Request().Context(), repo.RunKind
	for _, other := range []repo.TaskKind{repo.TwoSampleKind, repo.SeriesKind, repo.AuditKind} {
		if c.QueryParams().Has(web.FormatTaskPlural(other)) {
			kind = other
		}
	}
	ids, err := web.ParseTaskIDs(c.QueryParams(), kind)
	if err != nil {
		return err
	}
	tasks, err := h.Store.TasksByID(ctx, kind, ids...)
	if err != nil {
		return err
	}
	if len(tasks) == 0 && len(ids) > 0 {
		return echo.NewHTTPError(http.StatusNotFound, fmt.Sprintf("there is no %s %d: see the list of %s", kind, ids[0], web.FormatTaskPlural(kind)))
	}
	c.Response().Header().Set("X-Accel-Buffering", "no")
	sent := make([]progressEvent, len(ids))
	heartbeats := time.Tick(heartbeatInterval)
	for pollInterval := minPollInterval; ; pollInterval = min(pollInterval+pollInterval/4, maxPollInterval) {
		allFinished := true
		for i, id := range ids {
			t, exists := tasks[id]
			allFinished = allFinished && (!exists || t.Status.IsFinished())
			if event := (progressEvent{id, t.Status, t.Progress.Step, t.Progress.Fraction}); exists && event != sent[i] {
				sent[i] = event
				if err := sendEvent(c, "progress", event); err != nil {
					return err
				}
			}
		}
		if allFinished {
			return sendEvent(c, "end", struct{}{})
		}
		select {
		case <-time.After(pollInterval):
		case <-heartbeats:
			clear(sent)
		case <-ctx.Done():
			return nil
		case <-h.ShutdownSignal:
			return nil
		}
		if tasks, err = h.Store.TasksByID(ctx, kind, ids...); err != nil {
			return err
		}
	}
}

func sendEvent(c *echo.Context, name string, data any) error {
	encoded, err := json.Marshal(data)
	if err != nil {
		return err
	}
	if err := web.SetWriteTimeout(c, web.WriteTimeout); err != nil {
		return err
	}
	c.Response().Header().Set(echo.HeaderContentType, "text/event-stream")
	if _, err := fmt.Fprintf(c.Response(), "event: %s\ndata: %s\n\n", name, encoded); err != nil {
		return err
	}
	return http.NewResponseController(c.Response()).Flush()
}
