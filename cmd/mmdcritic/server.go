package main

import (
	"context"

	"github.com/mmdcritic/mmdcritic/internal/cli"
	"github.com/mmdcritic/mmdcritic/internal/web"
	"github.com/mmdcritic/mmdcritic/internal/web/api"
	"github.com/mmdcritic/mmdcritic/internal/web/ui"
)

// httpServer implements cli.Server with the web packages.
type httpServer struct{ endpoint web.Endpoint }

// listen is the cli.ListenFunc of the executable.
func listen(address, token string) (cli.Server, error) {
	endpoint, err := web.Listen(address, token)
	if err != nil {
		return nil, err
	}
	return httpServer{endpoint}, nil
}

func (s httpServer) URL() string { return s.endpoint.URL() }

func (s httpServer) Token() string { return s.endpoint.Token }

func (s httpServer) Close() error { return s.endpoint.Close() }

func (s httpServer) ServeDashboard(ctx context.Context, config cli.ServerConfig) error {
	return web.Serve(ctx, s.endpoint, newWebConfig(config), ui.Register, api.Register)
}

func (s httpServer) ServeMetrics(ctx context.Context, config cli.ServerConfig) error {
	return web.ServeMetrics(ctx, s.endpoint, newWebConfig(config))
}

func newWebConfig(c cli.ServerConfig) web.Config {
	return web.Config{Store: c.Store, Jobs: c.Jobs, Console: c.Console, Database: c.Database, Logger: c.Logger}
}
