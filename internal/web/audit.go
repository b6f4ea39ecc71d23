package web

import (
	"context"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// LoadPathAudit loads the audit with the id in the path.
func (s *Server) LoadPathAudit(c *echo.Context) (repo.Audit, error) {
	return loadByPathID(c, s.Store.AuditByID)
}

// CancelAudit cancels a if it is queued or running.
func (s *Server) CancelAudit(ctx context.Context, a repo.Audit) error {
	return s.Store.CancelTask(ctx, repo.AuditKind, a.ID)
}

// NewAuditHandler returns a handler that applies action to the audit with the id in the path, then calls respond.
func (s *Server) NewAuditHandler(action func(context.Context, repo.Audit) error, respond echo.HandlerFunc) echo.HandlerFunc {
	return newActionHandler(s.LoadPathAudit, action, respond)
}
