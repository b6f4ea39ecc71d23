// Package db embeds the schema's migrations and applies them.
package db

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/rivermigrate"
)

// Schema is the PostgreSQL schema of all tables: the application's, River's and goose's.
const Schema = "store"

const (
	versionTable       = Schema + ".goose_db_version"
	migrationLockKey   = 0x6d6d64637269 // "mmdcri"
	codeUndefinedTable = "42P01"
)

//go:embed migrations/*.sql
var migrationFiles embed.FS

// A SchemaVersion counts the application's and River's migrations that a database has had. It is zero for a new database.
type SchemaVersion struct {
	App   int `json:"mmdcritic"`
	River int `json:"river"`
}

// listMigrations returns the names of the migration files in order. Version n consists of the first n.
func listMigrations() []string {
	names, _ := fs.Glob(migrationFiles, "migrations/*.sql") // the pattern is valid
	return names
}

// LatestVersion returns the version that Migrate produces.
func LatestVersion() (SchemaVersion, error) {
	migrator, err := newRiverMigrator(nil, Schema)
	if err != nil {
		return SchemaVersion{}, err
	}
	return SchemaVersion{len(listMigrations()), len(migrator.AllVersions())}, nil
}

// Migrate applies River's migrations and then the application's. It costs one query if the schema is current. Of concurrent processes, one
// migrates while the others wait.
func Migrate(ctx context.Context, pool *pgxpool.Pool) error {
	latest, err := LatestVersion()
	if err != nil {
		return err
	}
	v, err := ReadVersion(ctx, pool)
	if err == nil && v.App == 0 {
		err = checkEncoding(ctx, pool)
	}
	if err != nil || v.App == latest.App && v.River >= latest.River {
		return err
	}
	if err := WithMigrationLock(ctx, pool, func() error { return applyMigrations(ctx, pool) }); err != nil {
		return fmt.Errorf("%w: mmdcritic needs a database of its own, on PostgreSQL 15 or later, and to connect as its owner", err)
	}
	return nil
}

// ReadVersion returns a database's schema version. It returns an error if a newer program has migrated the database.
func ReadVersion(ctx context.Context, pool *pgxpool.Pool) (v SchemaVersion, err error) {
	const versions = `SELECT
		(SELECT coalesce(max(version_id), 0) FROM ` + versionTable + `),
		(SELECT coalesce(max(version), 0) FROM ` + Schema + `.river_migration)`
	err = pool.QueryRow(ctx, versions).Scan(&v.App, &v.River)
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok && pgErr.Code == codeUndefinedTable {
		return SchemaVersion{}, nil
	}
	if supported := len(listMigrations()); v.App > supported {
		return v, fmt.Errorf("its schema is at version %d and this program knows only %d: install a newer mmdcritic", v.App, supported)
	}
	return v, explainConnectError(err)
}

// WithMigrationLock calls action while holding the advisory lock that excludes other processes' schema changes.
func WithMigrationLock(ctx context.Context, pool *pgxpool.Pool, action func() error) error {
	// goose's own lock polls once a second, and would cover neither CREATE SCHEMA nor River's migrations. This lock is released when its
	// connection closes.
	lock, err := pgx.ConnectConfig(ctx, pool.Config().ConnConfig)
	if err != nil {
		return explainConnectError(err)
	}
	defer lock.Close(ctx)
	if _, err := lock.Exec(ctx, "SELECT pg_advisory_lock($1)", migrationLockKey); err != nil {
		return err
	}
	return action()
}

func applyMigrations(ctx context.Context, pool *pgxpool.Pool) error {
	if err := migrateRiver(ctx, pool, Schema, nil); err != nil {
		return err
	}
	migrationDir, err := fs.Sub(migrationFiles, "migrations")
	if err != nil {
		return err
	}
	sqlDB := stdlib.OpenDBFromPool(pool)
	defer sqlDB.Close()
	provider, err := goose.NewProvider(goose.DialectPostgres, sqlDB, migrationDir, goose.WithTableName(versionTable))
	if err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}

// migrateRiver applies River's migrations to schema, which it creates if necessary.
func migrateRiver(ctx context.Context, pool *pgxpool.Pool, schema string, options *rivermigrate.MigrateOpts) error {
	if _, err := pool.Exec(ctx, "CREATE SCHEMA IF NOT EXISTS "+schema); err != nil {
		return err
	}
	migrator, err := newRiverMigrator(pool, schema)
	if err != nil {
		return err
	}
	_, err = migrator.Migrate(ctx, rivermigrate.DirectionUp, options)
	return err
}

func newRiverMigrator(pool *pgxpool.Pool, schema string) (*rivermigrate.Migrator[pgx.Tx], error) {
	return rivermigrate.New(riverpgxv5.New(pool), &rivermigrate.Config{Schema: schema, Logger: slog.New(slog.DiscardHandler)})
}
