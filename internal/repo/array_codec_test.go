package repo_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/repo/repotest"
)

func assertArrayRoundTrip[T int32 | float32 | float64](t *testing.T, store *repo.Store, arrayType string, values []T, expectedText string) {
	t.Helper()
	var decoded []T
	var text string
	sql := fmt.Sprintf("SELECT $1::%s, coalesce($1::%[1]s::text, 'NULL')", arrayType)
	repotest.Must(t, store.Pool().QueryRow(t.Context(), sql, values).Scan(&decoded, &text))
	if text != expectedText || fmt.Sprintf("%#v", decoded) != fmt.Sprintf("%#v", values) {
		t.Errorf("%#v was stored as %s and read as %#v", values, text, decoded)
	}
}

func TestArrayCodec_RoundTrips(t *testing.T) {
	t.Parallel()
	store := repotest.OpenStore(t)
	assertArrayRoundTrip(t, store, "integer[]", []int32{-1, 0, math.MaxInt32}, "{-1,0,2147483647}")
	assertArrayRoundTrip(t, store, "real[]", []float32{0.1, float32(math.NaN())}, "{0.1,NaN}")
	assertArrayRoundTrip(t, store, "float8[]", []float64{-1e100, math.Inf(1)}, "{-1e+100,Infinity}")
	assertArrayRoundTrip(t, store, "float8[]", []float64{}, "{}")
	assertArrayRoundTrip(t, store, "integer[]", []int32(nil), "NULL")
	var decoded []int32
	if err := store.Pool().QueryRow(t.Context(), "SELECT '{1,NULL}'::integer[]").Scan(&decoded); err == nil {
		t.Errorf("a NULL element was read as %v", decoded)
	}
}
