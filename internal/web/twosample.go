package web

import (
	"context"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// A TwoSampleAction is an operation on a two-sample test that both the pages and the API offer.
type TwoSampleAction func(context.Context, repo.TwoSample) error

// CancelTwoSample cancels t if it is queued or running.
func (s *Server) CancelTwoSample(ctx context.Context, t repo.TwoSample) error {
	return s.Store.CancelTask(ctx, repo.TwoSampleKind, t.ID)
}

// DeleteTwoSample deletes t and its results.
func (s *Server) DeleteTwoSample(ctx context.Context, t repo.TwoSample) error {
	return s.Store.DeleteTwoSample(ctx, t.ID)
}

// NewTwoSampleHandler returns a handler that applies action to the test with the id in the path, then calls respond.
func (s *Server) NewTwoSampleHandler(action TwoSampleAction, respond echo.HandlerFunc) echo.HandlerFunc {
	return newActionHandler(s.LoadPathTwoSample, action, respond)
}
