package web

import (
	"context"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// LoadPathSeries loads the series with the id in the path.
func (s *Server) LoadPathSeries(c *echo.Context) (repo.Series, error) {
	return loadByPathID(c, s.Store.SeriesByID)
}

// CancelSeries cancels series if it is queued or running. Its tested batches keep their results.
func (s *Server) CancelSeries(ctx context.Context, series repo.Series) error {
	return s.Store.CancelTask(ctx, repo.SeriesKind, series.ID)
}

// DeleteSeries deletes series and its results.
func (s *Server) DeleteSeries(ctx context.Context, series repo.Series) error {
	return s.Store.DeleteSeries(ctx, series.ID)
}

// NewSeriesHandler returns a handler that applies action to the series with the id in the path, then calls respond.
func (s *Server) NewSeriesHandler(action func(context.Context, repo.Series) error, respond echo.HandlerFunc) echo.HandlerFunc {
	return newActionHandler(s.LoadPathSeries, action, respond)
}
