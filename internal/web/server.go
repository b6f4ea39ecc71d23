// Package web is the HTTP server: the listener, authentication, middleware, error responses, health check and metrics.
// It also holds the request parsing and upload handling that its route groups, packages ui and api, share.
package web

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net/http"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/ingest"
	"github.com/mmdcritic/mmdcritic/internal/jobs"
	"github.com/mmdcritic/mmdcritic/internal/postgres/console"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/service"
)

// DefaultMaxUpload is the limit on an upload, in bytes, unless Config sets another or there is too little memory for it.
const DefaultMaxUpload = 4 << 30

// The server's default timeouts. Uploads, downloads and event streams extend their own deadlines.
const (
	readTimeout     = 30 * time.Second
	WriteTimeout    = time.Minute
	idleTimeout     = 2 * time.Minute
	shutdownTimeout = 2 * time.Second // for active requests to finish during shutdown
)

// Config holds the server's dependencies. The caller starts and stops the queue's workers.
type Config struct {
	Store     *repo.Store
	Jobs      *jobs.Queue
	Console   *console.Console
	Database  engine.Diagnostic // describes the database on the System page
	Logger    *slog.Logger      // receives each request, and internal errors
	MaxUpload int64             // in bytes; 0 is DefaultMaxUpload
}

// A Server is the state that the middleware and the handlers of all route groups share.
type Server struct {
	Config
	Service        *service.Service
	ShutdownSignal <-chan struct{} // closed when the server begins to shut down

	token        string
	metrics      serverMetrics
	featureCache featureCache
	subsetCache  subsetCache
	uploadRoutes []string
	cleanups     []func()
}

// OnShutdown registers cleanup to run after the last request. Only a RegisterFunc may call it.
func (s *Server) OnShutdown(cleanup func()) { s.cleanups = append(s.cleanups, cleanup) }

// Serve serves the given route groups until ctx is cancelled, then closes endpoint. Cancellation is not an error.
func Serve(ctx context.Context, endpoint Endpoint, config Config, groups ...RegisterFunc) error {
	budget, err := ingest.DefaultBudget()
	if err != nil {
		return errors.Join(err, endpoint.Close())
	}
	config.MaxUpload = cmp.Or(config.MaxUpload, min(DefaultMaxUpload, budget.MaxDataSize()))
	s := &Server{Config: config, token: endpoint.Token, metrics: newServerMetrics(config.Jobs), ShutdownSignal: ctx.Done()}
	s.Service = service.New(config.Store, config.Jobs)

	router, err := s.newRouter(groups)
	for _, cleanup := range s.cleanups {
		defer cleanup()
	}
	if err != nil {
		return errors.Join(err, endpoint.Close())
	}
	return s.serveUntilDone(ctx, endpoint, router)
}

// ServeMetrics is Serve for a worker: it serves only /healthz and /metrics, and does not use config.Console.
func ServeMetrics(ctx context.Context, endpoint Endpoint, config Config) error {
	s := &Server{Config: config, token: endpoint.Token, metrics: newServerMetrics(config.Jobs)}
	return s.serveUntilDone(ctx, endpoint, s.newWorkerRouter())
}

func (s *Server) serveUntilDone(ctx context.Context, endpoint Endpoint, routes http.Handler) error {
	httpServer := &http.Server{
		Handler:     routes,
		ReadTimeout: readTimeout, WriteTimeout: WriteTimeout, IdleTimeout: idleTimeout,
		ErrorLog: slog.NewLogLogger(s.Logger.Handler(), slog.LevelWarn),
	}
	serveErr := make(chan error, 1)
	go func() { serveErr <- httpServer.Serve(endpoint) }()
	select {
	case err := <-serveErr:
		return err
	case <-ctx.Done():
	}

	shutdownCtx, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTimeout)
	defer cancel()
	if httpServer.Shutdown(shutdownCtx) != nil {
		return httpServer.Close()
	}
	return nil
}
