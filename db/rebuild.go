package db

import (
	"context"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/riverqueue/river/rivermigrate"
)

// stagingSchema holds River's new tables until Rebuild renames it, because River's migrations cannot run in a shared transaction.
const stagingSchema = "mmdcritic_draft"

// Rebuild replaces the schema and all rows of an up-to-date database, in one transaction. If check accepts the old database, it creates
// the schema at version, which is at most LatestVersion, calls fill to insert rows, and applies the remaining migrations. The SQL
// console's login in store.reader is preserved. Later River migrations are left to the next Migrate.
func Rebuild(ctx context.Context, pool *pgxpool.Pool, version SchemaVersion, check, fill func(pgx.Tx) error) error {
	defer pool.Reset() // its connections cache descriptions of the old tables
	return WithMigrationLock(ctx, pool, func() error {
		const dropStaging = "DROP SCHEMA IF EXISTS " + stagingSchema + " CASCADE"
		if _, err := pool.Exec(ctx, dropStaging); err != nil {
			return err
		}
		defer pool.Exec(context.WithoutCancel(ctx), dropStaging) //nolint:errcheck // it holds no data, and the next rebuild drops it
		if err := migrateRiver(ctx, pool, stagingSchema, &rivermigrate.MigrateOpts{TargetVersion: version.River}); err != nil {
			return err
		}
		return pgx.BeginFunc(ctx, pool, func(tx pgx.Tx) error {
			if err := check(tx); err != nil {
				return err
			}
			return requireRelationsPreserved(ctx, tx, func() error { return replaceSchema(ctx, tx, version.App, fill) })
		})
	})
}

func replaceSchema(ctx context.Context, tx pgx.Tx, version int, fill func(pgx.Tx) error) error {
	// goose's version table is kept, since it records the latest version, at which this function ends.
	_, err := tx.Exec(ctx, `
		CREATE TEMPORARY TABLE old_reader ON COMMIT DROP AS TABLE store.reader;
		ALTER TABLE `+versionTable+` SET SCHEMA `+stagingSchema+`;
		DROP SCHEMA store CASCADE;
		ALTER SCHEMA `+stagingSchema+` RENAME TO store`)
	if err != nil {
		return err
	}
	if err := executeMigrations(ctx, tx, listMigrations()[:version]); err != nil {
		return err
	}
	if err := fill(tx); err != nil {
		return err
	}
	if err := executeMigrations(ctx, tx, listMigrations()[version:]); err != nil {
		return err
	}
	_, err = tx.Exec(ctx, "DELETE FROM store.reader; INSERT INTO store.reader TABLE old_reader")
	return err
}

// executeMigrations runs the named migration files as plain SQL.
func executeMigrations(ctx context.Context, tx pgx.Tx, names []string) error {
	for _, name := range names {
		sql, err := migrationFiles.ReadFile(name)
		if err == nil {
			_, err = tx.Exec(ctx, string(sql))
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

// requireRelationsPreserved calls change, and returns an error if that dropped a table or view, such as a user's view on the schema.
// The datasets' own views do not count, since package repo recreates them.
func requireRelationsPreserved(ctx context.Context, tx pgx.Tx, change func() error) error {
	const relations = `SELECT format('%s.%I', relnamespace::regnamespace, relname) FROM pg_class
		WHERE relkind IN ('r', 'p', 'v', 'm') AND relpersistence <> 't' AND relname NOT LIKE 'river\_%'
			AND (relnamespace::regnamespace::text, relname::text) NOT IN (SELECT 'data', name FROM store.data_views)`
	var before, lost []string
	if err := tx.QueryRow(ctx, "SELECT ARRAY("+relations+")").Scan(&before); err != nil {
		return err
	}
	if err := change(); err != nil {
		return err
	}
	err := tx.QueryRow(ctx, "SELECT ARRAY(SELECT unnest($1::text[]) EXCEPT "+relations+" ORDER BY 1)", before).Scan(&lost)
	if len(lost) > 0 {
		return fmt.Errorf("%s would be lost, and mmdcritic cannot recreate it: drop it first, or use a new database", strings.Join(lost, ", "))
	}
	return err
}
