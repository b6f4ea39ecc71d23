package repo_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/repo/repotest"
)

func listDataViews(t *testing.T, store *repo.Store) []string {
	t.Helper()
	return queryColumn[string](t, store, "SELECT viewname::text FROM pg_views WHERE schemaname = 'data' ORDER BY 1")
}

func listViewColumns(t *testing.T, store *repo.Store, view, expression string) []string {
	t.Helper()
	return queryColumn[string](t, store, "SELECT "+expression+" FROM pg_attribute WHERE attrelid = '"+view+"'::regclass ORDER BY attnum")
}

func TestDataView_ReturnsExactValues(t *testing.T) {
	t.Parallel()
	store := repotest.OpenStore(t)
	for _, featureCount := range []int{2, 64, 65} { // 65 features are stored as bytes
		d := repotest.NewTable(600, featureCount)
		last := d.Columns[featureCount-1]
		copy(last.Numbers[250:], []float64{math.NaN(), 0, 5e-324, -2.2250738585072014e-308, math.MaxFloat64, -1, 1 << 53})
		d.Columns[featureCount].Text[300] = ""
		name := fmt.Sprint("t", featureCount)
		repotest.ImportDataset(t, store, name, d)
		suffix := " FROM data." + name + " ORDER BY row_index"
		for row, value := range queryColumn[*float64](t, store, "SELECT "+last.Name+suffix) {
			if expected := last.Numbers[row]; (value == nil) != math.IsNaN(expected) || value != nil && *value != expected {
				t.Errorf("%s, row %d: got %v, expected %v", name, row, value, expected)
			}
		}
		assertEqual(t, "ids", queryColumn[string](t, store, "SELECT key"+suffix), d.IDs())
		assertEqual(t, "missing", queryColumn[int](t, store, "SELECT row_index FROM data."+name+" WHERE colour IS NULL"), []int{300})
	}
}

func TestDataView_InfersTypesOfTextColumns(t *testing.T) {
	t.Parallel()
	store := repotest.OpenStore(t)
	d := &dataset.Dataset{RowCount: 2, Columns: []dataset.Column{{Name: "x", Role: dataset.Feature, Numbers: []float64{1, 2}}}}
	expected := []string{"integer", "double precision"}
	for _, c := range [][3]string{
		{"-7", "", "bigint"}, {"1", "2.5e-3", "double precision"}, {"True", "false", "boolean"}, {"2024-02-29", "1999-01-01", "date"},
		{"2024-02-29", "2024-03-01 10:30:00.5", "timestamp without time zone"}, {"2024-03-01T10:30:00Z", "2024-03-01 10:30:00+02", "timestamp with time zone"},
		{"", "", "text"}, {"007", "8", "text"}, {"12E3", "5", "text"}, {"9007199254740993", "0.5", "text"}, {"99999999999999999999", "1", "text"},
		{"1e-400", "1", "text"}, {"2023-02-29", "2023-02-28", "text"}, {"0000-01-01", "", "text"}, {"2024-03-01T10:30:00+23:00", "", "text"}, {"1-2", "", "text"},
	} {
		d.Columns = append(d.Columns, dataset.Column{Name: fmt.Sprint("c", len(expected)), Role: dataset.Ignored, Text: c[:2]})
		expected = append(expected, c[2])
	}
	repotest.ImportDataset(t, store, "typed", d)
	for _, origin := range []string{"imported", "recreated from the stored cells"} {
		assertEqual(t, origin, listViewColumns(t, store, "data.typed", "format_type(atttypid, NULL)"), expected)
		assertEqual(t, "readable rows", len(queryColumn[string](t, store, "SELECT t::text FROM data.typed t")), 2)
		_, err := store.Pool().Exec(t.Context(), "DROP VIEW data.typed; DELETE FROM store.data_views")
		must(t, err)
		must(t, store.SyncDataViews(t.Context()))
	}
}

func TestDataView_KeepsOrDisambiguatesNames(t *testing.T) {
	t.Parallel()
	store, long := repotest.OpenStore(t), strings.Repeat("é", 40)
	d := &dataset.Dataset{RowCount: 1}
	for _, name := range []string{`a"; $1 %s`, "Mass (g)", "row_index", "row_index_2", long + "a", long + "b", "position", "ctid"} {
		d.Columns = append(d.Columns, dataset.Column{Name: name, Role: dataset.Feature, Numbers: []float64{1}})
	}
	for _, name := range []string{"runs", `It's "x"`, long + "a", long + "b"} {
		repotest.ImportDataset(t, store, name, d)
	}
	assertEqual(t, "views", queryColumn[string](t, store, "SELECT data_view FROM datasets ORDER BY id"),
		[]string{"data.runs", `data."It's ""x"""`, `data."` + long[:60] + `_3"`, `data."` + long[:60] + `_4"`})
	assertEqual(t, "columns", listViewColumns(t, store, "data.runs", "attname::text"),
		[]string{"row_index", `a"; $1 %s`, "Mass (g)", "row_index_3", "row_index_2", long[:62], long[:60] + "_2", "position", "ctid"})
	assertEqual(t, "values", queryColumn[float64](t, store, "SELECT row_index + position + row_index_3 FROM data.runs"), []float64{2})
}

func TestDataView_KeepsLabelAndIDPastColumnLimit(t *testing.T) {
	t.Parallel()
	store := repotest.OpenStore(t)
	repotest.ImportDataset(t, store, "wide", repotest.NewTable(2, 1700))
	assertEqual(t, "last columns", listViewColumns(t, store, "data.wide", "attname::text")[1597:], []string{"x1596", "class", "key"})
}

func TestDataView_CatchesUpAfterLockIsReleased(t *testing.T) {
	t.Parallel()
	store, ctx := repotest.OpenStore(t), t.Context()
	deleted, renamed := repotest.ImportDataset(t, store, "a", repotest.NewTable(5, 1)), repotest.ImportDataset(t, store, "b", repotest.NewTable(6, 1))
	reader, err := store.Pool().Begin(ctx)
	must(t, err)
	defer reader.Rollback(ctx) //nolint:errcheck // it has already ended unless the test failed
	_, err = reader.Exec(ctx, "SELECT FROM data.a, data.b")
	must(t, err)

	must(t, store.DeleteDataset(ctx, deleted.ID))
	must(t, store.RenameDataset(ctx, renamed.ID, "c"))
	replacement := repotest.ImportDataset(t, store, "a", repotest.NewTable(7, 1))
	assertEqual(t, "while locked", listDataViews(t, store), []string{"a", "a_3", "b"})

	must(t, reader.Rollback(ctx))
	must(t, store.SyncDataViews(ctx))
	assertEqual(t, "row counts", queryColumn[int](t, store, "SELECT count(*) FROM data.a UNION ALL SELECT count(*) FROM data.c ORDER BY 1"), []int{6, 7})
	must(t, store.DeleteDataset(ctx, replacement.ID))
	must(t, store.RenameDataset(ctx, renamed.ID, "a"))
	assertEqual(t, "without locks", listDataViews(t, store), []string{"a"})
}
