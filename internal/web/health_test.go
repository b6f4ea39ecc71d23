package web_test

import (
	"context"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strconv"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/mmdcritic/mmdcritic/internal/jobs"
	"github.com/mmdcritic/mmdcritic/internal/postgres/pgtest"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/web"
)

// A pausableWriter blocks each Write while pause is write-locked.
type pausableWriter struct {
	io.Writer
	pause *sync.RWMutex
}

func (w pausableWriter) Write(p []byte) (int, error) {
	w.pause.RLock()
	defer w.pause.RUnlock()
	return w.Writer.Write(p)
}

// startProxy returns the connection string of a TCP proxy to a new database. It forwards no request while pause is locked.
func startProxy(t *testing.T, pause *sync.RWMutex) string {
	config, listener := must(pgconn.ParseConfig(pgtest.NewDatabase(t))), must(net.Listen("tcp", "127.0.0.1:0"))
	t.Cleanup(func() { listener.Close() })
	network, targetURL := pgconn.NetworkAddress(config.Host, config.Port)
	forward := func(to io.Writer, from, closing net.Conn) {
		_, _ = io.Copy(to, from) // it ends when either side closes
		closing.Close()
	}
	go func() {
		for clientConn, err := listener.Accept(); err == nil; clientConn, err = listener.Accept() {
			serverConn := must(net.Dial(network, targetURL))
			go forward(pausableWriter{serverConn, pause}, clientConn, serverConn)
			go forward(clientConn, serverConn, clientConn)
		}
	}()
	return "host=127.0.0.1 sslmode=disable port=" + strconv.Itoa(listener.Addr().(*net.TCPAddr).Port) +
		" user=" + config.User + " password=" + config.Password + " dbname=" + config.Database
}

func TestServeMetrics_RespondsWhileDatabaseHangs(t *testing.T) {
	t.Parallel()
	var pause sync.RWMutex
	store, log := must(repo.Open(t.Context(), startProxy(t, &pause))), slog.New(slog.DiscardHandler)
	defer store.Close()
	endpoint := must(web.Listen("127.0.0.1:0", ""))
	ctx, stop := context.WithCancel(t.Context())
	var serving sync.WaitGroup
	serving.Go(func() {
		panicOnError(web.ServeMetrics(ctx, endpoint, web.Config{Store: store, Jobs: must(jobs.NewQueue(store, log, 0)), Logger: log}))
	})
	defer serving.Wait()
	defer stop()

	s := &testServer{t: t, url: endpoint.URL()}
	func() {
		pause.Lock()
		defer pause.Unlock()
		s.get("/healthz").assertStatus(http.StatusServiceUnavailable, "is not responding")
		s.get("/metrics").assertStatus(http.StatusOK, "mmdcritic_database_up 0", "go_goroutines")
	}()
	s.get("/healthz").assertStatus(http.StatusOK)
}
