package db

import (
	"net"
	"net/url"
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/postgres/pgtest"
)

func assertMigrateError(t *testing.T, url, start, end string) {
	t.Helper()
	err := Migrate(t.Context(), newPool(t, url))
	if err == nil || !strings.HasPrefix(err.Error(), start) || !strings.HasSuffix(err.Error(), end) {
		t.Errorf("got %v", err)
	}
}

func TestMigrate_ReportsWrongPasswordFirst(t *testing.T) {
	t.Parallel()
	assertMigrateError(t, pgtest.NewDatabase(t)+"&password=wrong", "FATAL: password authentication failed", "check DATABASE_URL and the server's log")
}

func TestMigrate_ConnectTimeout(t *testing.T) {
	t.Parallel()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	address := "postgresql://me@" + listener.Addr().String() + "/db"
	if actual := newPool(t, address).Config().ConnConfig.ConnectTimeout; actual != connectTimeout {
		t.Errorf("by default it waits for %v", actual)
	}
	assertMigrateError(t, address+"?connect_timeout=1", "failed to connect", "running and reachable")
}

func TestMigrate_RejectsNonUTF8Database(t *testing.T) {
	t.Parallel()
	owner := pgtest.NewDatabase(t)
	latin, _ := url.Parse(owner)
	latin.Path += "latin"
	create := "CREATE DATABASE " + latin.Path[1:] + " ENCODING 'LATIN1' LOCALE_PROVIDER libc LOCALE 'C' TEMPLATE template0"
	if _, err := newPool(t, owner).Exec(t.Context(), create); err != nil {
		t.Fatal(err)
	}
	assertMigrateError(t, latin.String(), "its encoding is LATIN1", "TEMPLATE template0")
}
