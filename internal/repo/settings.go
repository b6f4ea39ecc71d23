package repo

import (
	"context"
	"reflect"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo/query"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A settingColumn maps a column of store.runs to a field of model.Settings. A nullable column stores the zero value as NULL.
type settingColumn struct {
	name          string
	settingsIndex []int // of the field in model.Settings
	rowIndex      []int // of the field in query.StoreRun
	isNullable    bool
}

// settingColumns is derived from the db tags of model.Settings, so that a new setting needs a migration but no code in this package.
var settingColumns = listSettingColumns(reflect.TypeFor[model.Settings](), "", nil)

// listSettingColumns returns the columns for the fields of structType, which is at parentIndex in model.Settings.
// The tag of a nested struct prefixes the names of its columns. It panics if a field has no column.
func listSettingColumns(structType reflect.Type, prefix string, parentIndex []int) (columns []settingColumn) {
	for field := range structType.Fields() {
		name, index := strings.Trim(prefix+"_"+field.Tag.Get("db"), "_"), slices.Concat(parentIndex, field.Index)
		if field.Type.Kind() == reflect.Struct {
			columns = append(columns, listSettingColumns(field.Type, name, index)...)
			continue
		}
		rowField, ok := reflect.TypeFor[query.StoreRun]().FieldByNameFunc(func(fieldName string) bool {
			return strings.EqualFold(fieldName, strings.ReplaceAll(name, "_", ""))
		})
		if !ok {
			panic("repo: the db tag of setting " + field.Name + " names no column of store.runs: add a migration and run go generate")
		}
		columns = append(columns, settingColumn{name, index, rowField.Index, rowField.Type.Kind() == reflect.Pointer})
	}
	return columns
}

// encode returns the column's value for settings, as a query argument.
func (c settingColumn) encode(settings model.Settings) any {
	switch value := reflect.ValueOf(settings).FieldByIndex(c.settingsIndex); {
	case c.isNullable && value.IsZero():
		return nil
	case value.Kind() == reflect.String:
		return escape(value.String())
	default:
		return value.Interface()
	}
}

func decodeSettings(row query.StoreRun) (settings model.Settings) {
	source, target := reflect.ValueOf(&row).Elem(), reflect.ValueOf(&settings).Elem()
	for _, column := range settingColumns {
		switch stored, field := reflect.Indirect(source.FieldByIndex(column.rowIndex)), target.FieldByIndex(column.settingsIndex); {
		case !stored.IsValid(): // NULL
		case stored.Kind() == reflect.String:
			field.SetString(unescape(stored.String()))
		default:
			field.Set(stored.Convert(field.Type()))
		}
	}
	return settings
}

// insertRuns inserts a queued run for each of submission's settings. It is not a generated query, because its columns follow settingColumns.
func insertRuns(ctx context.Context, tx pgx.Tx, sweepID, jobID int64, submission SweepSubmission) error {
	names := slices.Concat(
		[]string{"sweep_id", "dataset_id", "job_id", "name", "note", "test_dataset_id", "test_name", "variant", "gamma"},
		slice.Map(settingColumns, func(c settingColumn) string { return c.name }))
	rows := slice.Map(submission.Settings, func(settings model.Settings) []any {
		var resolvedGamma *float64 // a relative gamma is resolved when the run is computed
		if !settings.Gamma.Relative {
			resolvedGamma = &settings.Gamma.Value
		}
		return slices.Concat(
			[]any{
				sweepID, submission.Dataset.ID, jobID, submission.Name, submission.Note,
				orNull(submission.Test.DatasetID), orNull(submission.Test.Name), settings.FeatureKey(), resolvedGamma,
			},
			slice.Map(settingColumns, func(c settingColumn) any { return c.encode(settings) }))
	})
	_, err := tx.CopyFrom(ctx, pgx.Identifier{"store", "runs"}, names, pgx.CopyFromRows(rows))
	return err
}
