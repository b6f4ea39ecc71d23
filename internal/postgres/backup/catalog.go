package backup

import (
	"context"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/mmdcritic/mmdcritic/db"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// copySettingsSQL makes COPY's text output lossless and independent of the server's configuration, and disables its timeouts.
const copySettingsSQL = `
	SET LOCAL client_encoding = 'UTF8'; SET LOCAL extra_float_digits = 3; SET LOCAL bytea_output = hex;
	SET LOCAL DateStyle = ISO; SET LOCAL IntervalStyle = postgres; SET LOCAL TimeZone = 'UTC';
	SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0`

type manifestTable struct {
	Name    string   `json:"name"`
	Columns []string `json:"columns"`
}

// listTables reads the tables to back up from the system catalog, so new tables are included automatically. It excludes state
// that is specific to one server or to running processes: migration history, the reader role's password, the data views, the worker list, and
// every River table except river_job. It also excludes the cache of neighbours, which is large.
func listTables(ctx context.Context, tx pgx.Tx) ([]manifestTable, error) {
	rows, _ := tx.Query(ctx, `
		SELECT relname::text, array_agg(attname::text ORDER BY attnum)
		FROM pg_class c JOIN pg_attribute ON attrelid = c.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
		WHERE relnamespace = 'store'::regnamespace AND relkind = 'r'
			AND relname NOT IN ('goose_db_version', 'reader', 'data_views', 'workers', 'neighbour_graphs') AND (relname NOT LIKE 'river\_%' OR relname = 'river_job')
		GROUP BY relname ORDER BY relname`)
	return pgx.CollectRows(rows, pgx.RowToStructByPos[manifestTable])
}

func (t manifestTable) entryName() string { return t.Name + ".tsv" }

func (t manifestTable) qualifiedName() string { return pgx.Identifier{db.Schema, t.Name}.Sanitize() }

// copyStatement returns the COPY statement for the table's own rows, excluding those of child tables. direction is "TO STDOUT"
// or "FROM STDIN".
func (t manifestTable) copyStatement(direction string) string {
	columns := slice.Map(t.Columns, func(name string) string { return pgx.Identifier{name}.Sanitize() })
	return fmt.Sprintf("COPY %s (%s) %s", t.qualifiedName(), strings.Join(columns, ", "), direction)
}

// A manifestSequence records a sequence's last value, so that a restored database reuses no id, including those of deleted
// rows.
type manifestSequence struct {
	Name      string `json:"name"`
	LastValue int64  `json:"last"`
}

func listSequences(ctx context.Context, tx pgx.Tx) ([]manifestSequence, error) {
	rows, _ := tx.Query(ctx, `SELECT sequencename::text, last_value FROM pg_sequences
		WHERE schemaname = 'store' AND last_value IS NOT NULL AND sequencename NOT LIKE 'goose\_%' ORDER BY 1`)
	return pgx.CollectRows(rows, pgx.RowToStructByPos[manifestSequence])
}

func (s manifestSequence) restoreValue(ctx context.Context, tx pgx.Tx) error {
	_, err := tx.Exec(ctx, "SELECT setval(to_regclass($1), $2)", pgx.Identifier{db.Schema, s.Name}.Sanitize(), s.LastValue)
	return err
}

// withoutForeignKeys drops the foreign keys, calls load, and recreates them. load can therefore fill tables in any order, and
// each key is validated in one pass.
func withoutForeignKeys(ctx context.Context, tx pgx.Tx, load func() error) error {
	var dropSQL, addSQL string
	err := tx.QueryRow(ctx, `
		SELECT string_agg(format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname), ';'),
			string_agg(format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)), ';' ORDER BY oid)
		FROM pg_constraint WHERE connamespace = 'store'::regnamespace AND contype = 'f'`).Scan(&dropSQL, &addSQL)
	if err != nil {
		return err
	}
	if _, err := tx.Exec(ctx, dropSQL); err != nil {
		return err
	}
	if err := load(); err != nil {
		return err
	}
	_, err = tx.Exec(ctx, addSQL)
	return err
}
