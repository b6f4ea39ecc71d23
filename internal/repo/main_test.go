package repo_test

import (
	"errors"
	"flag"
	"reflect"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/mmdcritic/mmdcritic/internal/postgres/pgtest"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/repo/repotest"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	pgtest.Main(m)
}

var must = repotest.Must

func assertEqual[T any](t *testing.T, description string, actual, expected T) {
	t.Helper()
	if !reflect.DeepEqual(actual, expected) {
		t.Errorf("%s: got %+v, expected %+v", description, actual, expected)
	}
}

func assertErrorIs(t *testing.T, err, kind error) {
	t.Helper()
	if !errors.Is(err, kind) {
		t.Errorf("got error %v, expected %v", err, kind)
	}
}

// queryColumn returns the single column of a query's result.
func queryColumn[T any](t testing.TB, store *repo.Store, sql string, args ...any) []T {
	t.Helper()
	rows, _ := store.Pool().Query(t.Context(), sql, args...)
	values, err := pgx.CollectRows(rows, pgx.RowTo[T])
	must(t, err)
	return values
}

func countRows(t *testing.T, store *repo.Store, table string) int {
	t.Helper()
	return queryColumn[int](t, store, "SELECT count(*) FROM "+table)[0]
}
