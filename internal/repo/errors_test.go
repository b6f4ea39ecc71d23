package repo_test

import (
	"context"
	"errors"
	"net"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/mmdcritic/mmdcritic/internal/postgres/pgtest"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/repo/repotest"
)

func TestIsConnectionError(t *testing.T) {
	t.Parallel()
	ctx := t.Context()
	conn, err := pgx.Connect(ctx, pgtest.NewDatabase(t))
	must(t, err)
	defer conn.Close(ctx)
	assertConnectionError := func(description string, err error, expected bool) {
		t.Helper()
		if err == nil || repo.IsConnectionError(err) != expected {
			t.Errorf("%s gave %v, expected IsConnectionError to be %v", description, err, expected)
		}
	}
	_, err = conn.Exec(ctx, "SELECT 1 / 0")
	assertConnectionError("a bad query", err, false)

	config := conn.Config()
	_, err = conn.Exec(ctx, "ALTER DATABASE "+config.Database+" CONNECTION LIMIT 1")
	must(t, err)
	_, err = pgx.ConnectConfig(ctx, config)
	assertConnectionError("too many connections", err, true)

	config.Host, config.Fallbacks = "database", nil
	config.LookupFunc = func(_ context.Context, name string) ([]string, error) {
		return nil, &net.DNSError{Name: name, IsNotFound: true}
	}
	_, err = pgx.ConnectConfig(ctx, config)
	assertConnectionError("a DNS failure", err, true)

	waiting, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	_, err = conn.Exec(ctx, "SET idle_in_transaction_session_timeout = 1; BEGIN")
	must(t, err)
	assertConnectionError("an idle transaction", conn.PgConn().WaitForNotification(waiting), true)
}

func TestWrapError(t *testing.T) {
	t.Parallel()
	store, ctx := repotest.OpenStore(t), t.Context()
	_, err := store.Pool().Exec(ctx, `
		ALTER TABLE store.histograms RENAME TO renamed;
		CREATE FUNCTION fail_disk_full() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
		CREATE TRIGGER disk_full BEFORE UPDATE ON store.datasets EXECUTE FUNCTION fail_disk_full()`)
	must(t, err)

	t.Run("NamesOperationAndID", func(t *testing.T) {
		_, err := store.LoadSelection(ctx, 7)
		if pgErr, ok := errors.AsType[*pgconn.PgError](err); !ok || err.Error() != "load selection of run 7: "+pgErr.Error() {
			t.Errorf("got %v", err)
		}
	})
	t.Run("KeepsUserMessage", func(t *testing.T) {
		err := store.DeleteRuns(ctx, 7)
		assertErrorIs(t, err, repo.ErrNotFound)
		assertEqual(t, "message", err.Error(), "there is no run 7: see the list of runs")
	})
	t.Run("ReplacesDiskFull", func(t *testing.T) {
		assertEqual(t, "error", store.RenameDataset(ctx, 7, "name"), repo.ErrDiskFull)
	})
}
