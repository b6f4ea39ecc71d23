package db

import (
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"golang.org/x/sync/errgroup"

	"github.com/mmdcritic/mmdcritic/internal/postgres/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

func newPool(t *testing.T, url string) *pgxpool.Pool {
	t.Helper()
	config, err := ParseURL(url)
	if err != nil {
		t.Fatal(err)
	}
	config.MaxConns = 1 // the lock must not take it
	pool, err := pgxpool.NewWithConfig(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(pool.Close)
	return pool
}

func TestMigrate_ConcurrentProcessesMigrateOnce(t *testing.T) {
	t.Parallel()
	url := pgtest.NewDatabase(t)
	var migrations errgroup.Group
	for range 4 {
		pool := newPool(t, url)
		migrations.Go(func() error { return Migrate(t.Context(), pool) })
	}
	if err := migrations.Wait(); err != nil {
		t.Fatal(err)
	}

	pool := newPool(t, url)
	if err := Migrate(t.Context(), pool); err != nil {
		t.Fatal(err)
	}
	if queries := pool.Stat().AcquireCount(); queries != 1 {
		t.Errorf("a later start made %d queries, expected 1", queries)
	}
}

func TestMigrate_RejectsNewerSchema(t *testing.T) {
	t.Parallel()
	pool := newPool(t, pgtest.NewDatabase(t))
	if err := Migrate(t.Context(), pool); err != nil {
		t.Fatal(err)
	}
	if _, err := pool.Exec(t.Context(), "INSERT INTO "+versionTable+" (version_id, is_applied) VALUES (99999, true)"); err != nil {
		t.Fatal(err)
	}
	if err := Migrate(t.Context(), pool); err == nil || !strings.Contains(err.Error(), "install a newer mmdcritic") {
		t.Errorf("got %v", err)
	}
}

func TestMigrate_RenamesFirstReleaseJobKind(t *testing.T) {
	t.Parallel()
	const jobKindMigration = 13
	pool := newPool(t, pgtest.NewDatabase(t))
	if err := Migrate(t.Context(), pool); err != nil {
		t.Fatal(err)
	}
	err := Rebuild(t.Context(), pool, SchemaVersion{App: jobKindMigration - 1}, func(pgx.Tx) error { return nil }, func(tx pgx.Tx) error {
		_, err := tx.Exec(t.Context(), `INSERT INTO store.river_job (kind, args, max_attempts) VALUES ('sweep', '{}', 1), ('task', '{"task": "map"}', 1)`)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	var jobs string
	err = pool.QueryRow(t.Context(), "SELECT string_agg(kind || ':' || (args->>'task'), ' ' ORDER BY id) FROM store.river_job").Scan(&jobs)
	if expected := "task:run task:map"; err != nil || jobs != expected {
		t.Errorf("jobs are %q with error %v, expected %q", jobs, err, expected)
	}
}
