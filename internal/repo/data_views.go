package repo

import (
	"context"
	"fmt"
	"strconv"

	"github.com/jackc/pgx/v5"

	"github.com/mmdcritic/mmdcritic/internal/repo/query"
)

// Each dataset has a view in the schema data. Renaming or dropping a view needs an exclusive lock, which a user's open transaction can
// withhold indefinitely. So those changes give up after dataViewLockTimeout, and a later synchronization repeats them.
const dataViewLockTimeout = "100ms"

// SQLSTATE codes of a change to a view that must be repeated later.
const (
	codeLockNotAvailable      = "55P03"
	codeDependentObjectsExist = "2BP01"
)

// grantDataViewSQL generates the statements that give the view $1 to every role that can read dataset_rows, which has the same values.
const grantDataViewSQL = `
SELECT coalesce(string_agg(format('GRANT USAGE ON SCHEMA data TO %1$s; GRANT SELECT ON %2$s TO %1$s',
    CASE a.grantee WHEN 0 THEN 'PUBLIC' ELSE a.grantee::regrole::text END, $1::text), ';'), '')
FROM pg_class c, aclexplode(c.relacl) a
WHERE c.oid = 'public.dataset_rows'::regclass AND a.privilege_type = 'SELECT' AND a.grantee <> c.relowner`

// DataViewName returns the name of a dataset's view as a query must spell it, such as data.penguins.
func (s *Store) DataViewName(ctx context.Context, datasetID int64) (_ string, err error) {
	defer wrapError(&err, "load view name of dataset %d", datasetID)
	name, err := s.queries.GetDataViewName(ctx, datasetID)
	return name, replaceNoRows(err, newDatasetNotFoundError(datasetID))
}

// SyncDataViews creates, renames and drops views until the schema data matches the datasets. It costs one query if it already does.
func (s *Store) SyncDataViews(ctx context.Context) (err error) {
	defer wrapError(&err, "update the views in the schema data")
	if outdated, err := s.queries.ListOutdatedDataViews(ctx); err != nil || len(outdated) == 0 {
		return err
	}
	return s.withTransaction(ctx, func(tx transaction) error { return syncDataViews(ctx, tx, nil) })
}

// syncDataViews is SyncDataViews as the last step of tx. knownTypes has, by dataset id, the text types that need not be inferred from the
// stored cells.
func syncDataViews(ctx context.Context, tx transaction, knownTypes map[int64][]sqlType) error {
	// Package console takes the same lock to grant the views.
	if _, err := tx.Exec(ctx, "LOCK TABLE store.reader IN EXCLUSIVE MODE"); err != nil {
		return err
	}
	outdated, err := tx.ListOutdatedDataViews(ctx)
	if err != nil {
		return err
	}
	for _, v := range outdated {
		switch {
		case v.DatasetName == "":
			err = dropDataView(ctx, tx, v)
		case v.ViewName == "":
			err = createDataView(ctx, tx, v, knownTypes[v.DatasetID])
		default:
			err = renameDataView(ctx, tx, v)
		}
		if err != nil {
			return fmt.Errorf("view of dataset %d: %w", v.DatasetID, err)
		}
	}
	return nil
}

func createDataView(ctx context.Context, tx transaction, v query.ListOutdatedDataViewsRow, textTypes []sqlType) error {
	d, err := loadDataset(ctx, tx.Queries, v.DatasetID)
	if err == nil && textTypes == nil {
		textTypes, err = inferStoredTextTypes(ctx, tx, d)
	}
	if err != nil {
		return err
	}
	record, err := chooseDataViewName(ctx, tx, v)
	if err != nil {
		return err
	}
	name := pgx.Identifier{"data", record.name}.Sanitize()
	var grantSQL string
	if err := tx.QueryRow(ctx, grantDataViewSQL, name).Scan(&grantSQL); err != nil {
		return err
	}
	if _, err := tx.Exec(ctx, buildDataViewSQL(name, d, textTypes)+";"+grantSQL); err != nil {
		return err
	}
	return tx.UpsertDataView(ctx, v.DatasetID, record.name, record.datasetName)
}

func renameDataView(ctx context.Context, tx transaction, v query.ListOutdatedDataViewsRow) error {
	record, err := chooseDataViewName(ctx, tx, v)
	if err != nil {
		return err
	}
	if record.name != v.ViewName {
		sql := fmt.Sprintf("ALTER VIEW IF EXISTS %s RENAME TO %s", pgx.Identifier{"data", v.ViewName}.Sanitize(), pgx.Identifier{record.name}.Sanitize())
		if isRenamed, err := tryViewChange(ctx, tx, sql); err != nil || !isRenamed {
			return err
		}
	}
	return tx.UpsertDataView(ctx, v.DatasetID, record.name, record.datasetName)
}

func dropDataView(ctx context.Context, tx transaction, v query.ListOutdatedDataViewsRow) error {
	if isDropped, err := tryViewChange(ctx, tx, "DROP VIEW IF EXISTS "+pgx.Identifier{"data", v.ViewName}.Sanitize()); err != nil || !isDropped {
		return err
	}
	return tx.DeleteDataView(ctx, v.DatasetID)
}

// tryViewChange executes sql in a savepoint. It reports false if a query has locked the view, or if a user's object depends on it.
func tryViewChange(ctx context.Context, tx transaction, sql string) (isChanged bool, err error) {
	err = pgx.BeginFunc(ctx, tx.Tx, func(savepoint pgx.Tx) error {
		_, err := savepoint.Exec(ctx, "SET LOCAL lock_timeout = '"+dataViewLockTimeout+"';"+sql+"; SET LOCAL lock_timeout TO DEFAULT")
		return err
	})
	if hasSQLState(err, codeLockNotAvailable) || hasSQLState(err, codeDependentObjectsExist) {
		return false, nil
	}
	return err == nil, err
}

// A dataViewRecord is a row of store.data_views.
type dataViewRecord struct {
	name        string
	datasetName *string // nil if name is a substitute for one that is taken
}

// chooseDataViewName returns the dataset's name if it is a free identifier, and otherwise that name with the dataset's id as a suffix.
func chooseDataViewName(ctx context.Context, tx transaction, v query.ListOutdatedDataViewsRow) (dataViewRecord, error) {
	record, idSuffix, suffix := dataViewRecord{datasetName: &v.DatasetName}, "_"+strconv.FormatInt(v.DatasetID, 10), ""
	if len(v.DatasetName) > maxIdentifierBytes {
		suffix = idSuffix
	}
	for ; ; suffix, record.datasetName = suffix+idSuffix, nil {
		if record.name = truncateIdentifier(v.DatasetName, suffix); record.name == v.ViewName {
			return record, nil
		}
		if isTaken, err := tx.IsDataNameTaken(ctx, record.name); err != nil || !isTaken {
			return record, err
		}
	}
}
