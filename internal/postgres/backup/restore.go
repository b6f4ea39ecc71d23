package backup

import (
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/mmdcritic/mmdcritic/db"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// Restore atomically replaces the store's contents with the backup and migrates them to the current schema. Unless replace is
// set, it fails if the store contains a dataset. It returns the names of the backup's tables that it skipped because no
// migration creates them, such as tables that a user added to the schema.
func (a *Archive) Restore(ctx context.Context, store *repo.Store, replace bool) (skippedTables []string, err error) {
	// A running job would write its results into the restored data.
	workers, err := store.ListWorkers(ctx)
	if len(workers) > 0 {
		err = fmt.Errorf("worker %s is using the database: stop every server and worker first", workers[0].Name)
	}
	if err == nil {
		err = db.Rebuild(ctx, store.Pool(), a.Schema,
			func(tx pgx.Tx) error { return checkRestoreTarget(ctx, tx, replace) },
			func(tx pgx.Tx) (err error) {
				skippedTables, err = a.loadTables(ctx, tx)
				return err
			})
	}
	if err != nil {
		return nil, fmt.Errorf("nothing was restored: %w", err)
	}
	return skippedTables, store.SyncDataViews(ctx)
}

// checkRestoreTarget locks the datasets table and, unless replace is set, fails if it has rows. Every other stored record
// belongs to a dataset.
func checkRestoreTarget(ctx context.Context, tx pgx.Tx, replace bool) error {
	if _, err := tx.Exec(ctx, copySettingsSQL+"; LOCK store.datasets"); err != nil || replace {
		return err
	}
	var datasetCount int
	if err := tx.QueryRow(ctx, "SELECT count(*) FROM store.datasets").Scan(&datasetCount); err != nil || datasetCount == 0 {
		return err
	}
	return fmt.Errorf("the database contains %s: use an empty one, or add --force to replace its contents", format.Plural(datasetCount, "dataset"))
}

func (a *Archive) loadTables(ctx context.Context, tx pgx.Tx) (skippedTables []string, err error) {
	pendingTables, err := listTables(ctx, tx)
	if err != nil {
		return nil, err
	}
	err = withoutForeignKeys(ctx, tx, func() error {
		for _, t := range a.Tables {
			index := slices.IndexFunc(pendingTables, func(pending manifestTable) bool { return pending.Name == t.Name })
			if index < 0 {
				skippedTables = append(skippedTables, t.Name)
				continue
			}
			pendingTables = slices.Delete(pendingTables, index, index+1)
			if err := a.loadTable(ctx, tx, t); err != nil {
				return fmt.Errorf("table %s: %w", t.Name, err)
			}
		}
		if len(pendingTables) > 0 {
			return fmt.Errorf("the backup is missing the table %s: use another backup", pendingTables[0].Name)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	for _, s := range a.Sequences {
		if err := s.restoreValue(ctx, tx); err != nil {
			return nil, err
		}
	}
	return skippedTables, nil
}

func (a *Archive) loadTable(ctx context.Context, tx pgx.Tx, t manifestTable) error {
	if _, err := tx.Exec(ctx, "TRUNCATE ONLY "+t.qualifiedName()); err != nil { // a migration may have inserted rows
		return err
	}
	err := a.readEntry(t.entryName(), func(rows io.Reader) error {
		_, err := tx.Conn().PgConn().CopyFrom(ctx, rows, t.copyStatement("FROM STDIN"))
		return err
	})
	if err == nil {
		_, err = tx.Exec(ctx, "ANALYZE "+t.qualifiedName())
	}
	return err
}
