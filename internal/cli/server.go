package cli

import (
	"context"
	"log/slog"

	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/jobs"
	"github.com/mmdcritic/mmdcritic/internal/postgres/console"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// A ListenFunc opens a listening socket at address. If token is empty and address is not loopback, it generates a token.
// The caller of Main supplies it, so that this package does not depend on the HTTP server.
type ListenFunc func(address, token string) (Server, error)

// A Server is an HTTP server that is listening, and handles requests once one of its Serve methods is called.
type Server interface {
	// URL returns the base URL for a browser on this machine.
	URL() string
	// Token returns the token that clients must send, or "" if none is required.
	Token() string
	// ServeDashboard serves the pages and the API until ctx is cancelled.
	ServeDashboard(ctx context.Context, config ServerConfig) error
	// ServeMetrics serves only /healthz and /metrics until ctx is cancelled.
	ServeMetrics(ctx context.Context, config ServerConfig) error
	// Close closes the socket.
	Close() error
}

// ServerConfig holds the dependencies of a Server. ServeMetrics uses neither Console nor Database.
type ServerConfig struct {
	Store    *repo.Store
	Jobs     *jobs.Queue
	Console  *console.Console
	Database engine.Diagnostic // describes the database on the System page
	Logger   *slog.Logger
}
