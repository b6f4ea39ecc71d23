// Package pgtest provides real databases for tests, on the embedded PostgreSQL server.
//
// A package that calls [NewDatabase] needs:
//
//	func TestMain(m *testing.M) { pgtest.Main(m) }
package pgtest

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/mmdcritic/mmdcritic/internal/postgres/embedded"
)

var (
	homeDir       string
	server        *embedded.Server
	databaseCount atomic.Int64

	startServer = sync.OnceValue(func() (err error) {
		if homeDir == "" {
			return errors.New("TestMain must call pgtest.Main")
		}
		server, err = embedded.Start(context.Background(), embedded.Options{Home: homeDir, Disposable: true})
		return err
	})
)

// Main runs a package's tests, then stops and removes the server if any of them used it.
func Main(m *testing.M) {
	if err := runTests(m); err != nil {
		fmt.Fprintln(os.Stderr, "pgtest:", err)
		os.Exit(1)
	}
}

func runTests(m *testing.M) (err error) {
	if homeDir, err = os.MkdirTemp("", "pgtest"); err != nil {
		return err
	}
	// cleanupProcess removes the home directory when its stdin closes, which also happens after a panic or a timeout.
	// PostgreSQL exits once its data directory is removed.
	cleanupProcess := exec.Command("sh", "-c", `trap "" INT; read _; rm -rf "$0"`, homeDir)
	input, err := cleanupProcess.StdinPipe()
	if err != nil {
		return err
	}
	if err := cleanupProcess.Start(); err != nil {
		return err
	}
	m.Run() // the testing package exits with its result when TestMain returns
	if server != nil {
		err = server.Close()
	}
	return errors.Join(err, input.Close(), cleanupProcess.Wait())
}

// NewDatabase creates an empty database for one test and returns the URL of its owner, which has CREATEROLE but is not a
// superuser.
func NewDatabase(t testing.TB) string {
	t.Helper()
	requireNoError(t, startServer())
	conn, err := pgx.Connect(t.Context(), server.URL())
	requireNoError(t, err)
	defer conn.Close(t.Context())
	name := fmt.Sprintf("test%d", databaseCount.Add(1))
	_, err = conn.Exec(t.Context(), "CREATE DATABASE "+name)
	requireNoError(t, err)
	u, err := url.Parse(server.URL())
	requireNoError(t, err)
	u.Path = "/" + name
	return u.String()
}

// NewHomeDir returns an empty directory for MMDCRITIC_HOME. At the end of the test it stops any server that a killed command
// left running there, and removes the directory.
func NewHomeDir(t testing.TB) string {
	t.Helper()
	dir := t.TempDir()
	t.Cleanup(func() {
		if _, err := os.Stat(filepath.Join(dir, "postgres", "data", "postmaster.pid")); err != nil {
			return
		}
		orphanedServer, err := embedded.Start(context.Background(), embedded.Options{Home: dir})
		requireNoError(t, err)
		requireNoError(t, orphanedServer.Close())
	})
	return dir
}

func requireNoError(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal("pgtest:", err)
	}
}
